//! Makes each drawn box follow what is under it, forwards and backwards from each of its key frames.

use std::ops::Range;

use anyhow::Result;
use haarscope_core::TurnedBox;
use haarscope_media::source::Input;
use image::GrayImage;

use super::{
    edits::{Correction, Edits},
    grey_frames::GreyFrames,
    key_frame::{KeyFrame, keys_around},
    survey::Survey,
    template::{SIDE, Template},
};

/// One drawn box on its way through the video, in one direction.
struct Sweep<'a> {
    keys: &'a [KeyFrame],
    /// The frames of the box and of its keys.
    frames: Range<u64>,
    template: Option<Template>,
    /// Where it was seen in each of those frames.
    seen: Vec<Option<TurnedBox>>,
}

impl<'a> Sweep<'a> {
    fn new(keys: &'a [KeyFrame], frames: Range<u64>) -> Self {
        Self { keys, seen: vec![None; frames.clone().count()], frames, template: None }
    }

    fn step(&mut self, frame: u64, picture: &GrayImage, reduction: u32) {
        self.seen[(frame - self.frames.start) as usize] = match self.keys.binary_search_by_key(&frame, |key| key.frame)
        {
            Ok(index) => {
                self.template = Some(Template::new(picture, reduction, self.keys[index].face));
                Some(self.keys[index].face)
            }
            Err(_) => self.template.as_mut().and_then(|template| template.follow(picture)),
        };
    }
}

/// Joins the two sweeps of a box into its place in each of `frames`. Where neither saw it, it glides or stays.
fn join(forward: &Sweep, backward: &Sweep, frames: Range<u64>) -> Vec<TurnedBox> {
    let mut known = Vec::new();
    for (frame, seen) in forward.frames.clone().zip(forward.seen.iter().zip(&backward.seen)) {
        let face = match seen {
            (Some(from_before), Some(from_after)) => {
                let share = keys_around(forward.keys, frame).map_or(0.0, |(_, share)| share);
                Some(from_before.towards(*from_after, share))
            }
            (only, None) | (None, only) => *only,
        };
        known.extend(face.map(|face| KeyFrame { frame, face }));
    }
    known.extend(forward.keys.iter().filter(|key| key.frame >= forward.frames.end));
    let place =
        |frame| keys_around(&known, frame).map(|([before, after], share)| before.face.towards(after.face, share));
    frames.filter_map(place).map(TurnedBox::rounded).collect()
}

impl Correction {
    /// Returns the frames that must be read to follow it, or `None` if it needs no following.
    fn frames_to_follow(&self, survey: &Survey) -> Option<Range<u64>> {
        let is_drawn_in_video = self.found.is_none() && survey.time(0).is_some();
        let [first_key, last_key] = [self.boxes.first()?.frame, self.boxes.last()?.frame];
        let start = self.frames[0].min(first_key);
        let end = self.frames[1].max(last_key).min(survey.frame_count() - 1) + 1;
        let has_frames_without_keys = end.saturating_sub(start) > self.boxes.len() as u64;
        (is_drawn_in_video && has_frames_without_keys && self.path.is_none()).then_some(start..end)
    }
}

impl Edits {
    /// Returns true if a drawn box has yet to be [followed](Self::followed). Until then, it glides between its key frames.
    pub fn need_following(&self, survey: &Survey) -> bool {
        self.faces.iter().any(|face| face.frames_to_follow(survey).is_some())
    }

    /// Returns the edits with each drawn box followed through the video, which is read again for that. `progress` is
    /// called for each frame, and cancels by returning an error.
    pub fn followed(&self, survey: &Survey, input: &Input, progress: &mut dyn FnMut() -> Result<()>) -> Result<Self> {
        let mut followed = self.clone();
        // Each box is followed in pictures that are reduced for its own size, so that its path depends on no other box.
        let reduction_for = |face: &Correction| {
            let smallest = face.boxes.iter().map(|key| key.face.size.min_side()).fold(f64::MAX, f64::min);
            1 << ((smallest / SIDE as f64) as u32).max(1).ilog2()
        };
        let mut wanted: Vec<_> = (self.faces.iter().enumerate())
            .filter_map(|(index, face)| Some((reduction_for(face), index, face.frames_to_follow(survey)?)))
            .collect();
        wanted.sort_by_key(|&(reduction, ..)| reduction);
        let pixels = survey.frames.iter().map(|frame| frame.size.area()).max().unwrap_or_default();
        for group in wanted.chunk_by(|a, b| a.0 == b.0) {
            let mut pictures = GreyFrames::new(input, pixels, group[0].0);
            let start = || {
                group.iter().map(|(_, index, frames)| Sweep::new(&self.faces[*index].boxes, frames.clone())).collect()
            };
            let [mut forward, mut backward]: [Vec<_>; 2] = [start(), start()];
            sweep(&mut forward, &mut pictures, false, progress)?;
            sweep(&mut backward, &mut pictures, true, progress)?;
            for ((_, index, frames), (forward, backward)) in group.iter().zip(forward.iter().zip(&backward)) {
                let face = &mut followed.faces[*index];
                face.path = Some(join(forward, backward, face.frames[0]..frames.end).into());
            }
        }
        Ok(followed)
    }
}

/// Takes boxes through the video together, in stretches that fit the memory.
fn sweep(
    sweeps: &mut [Sweep],
    pictures: &mut GreyFrames,
    is_backward: bool,
    progress: &mut dyn FnMut() -> Result<()>,
) -> Result<()> {
    let start = sweeps.iter().map(|sweep| sweep.frames.start).min().unwrap_or_default();
    let end = sweeps.iter().map(|sweep| sweep.frames.end).max().unwrap_or_default();
    let GreyFrames { capacity, reduction, .. } = *pictures;
    let in_order = |frames: Range<u64>, step: u64| {
        let mut frames: Vec<_> = frames.step_by(step as usize).collect();
        if is_backward {
            frames.reverse();
        }
        frames
    };
    for first in in_order(start..end, capacity) {
        let stretch = first..end.min(first + capacity);
        // Each direction has nothing to do until it meets a key frame.
        let within = |sweep: &Sweep| {
            let from = if is_backward { sweep.frames.start } else { sweep.keys[0].frame };
            let to =
                if is_backward { sweep.keys[sweep.keys.len() - 1].frame.saturating_add(1) } else { sweep.frames.end };
            from.max(stretch.start)..to.min(sweep.frames.end).min(stretch.end)
        };
        if sweeps.iter().all(|sweep| within(sweep).is_empty()) {
            continue;
        }
        let loaded = pictures.load(stretch.clone(), progress)?;
        for sweep in sweeps.iter_mut() {
            for frame in in_order(within(sweep), 1) {
                progress()?;
                sweep.step(frame, &loaded[(frame - first) as usize], reduction);
            }
        }
    }
    Ok(())
}
