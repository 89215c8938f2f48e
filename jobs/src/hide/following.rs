//! Makes each drawn box follow what is under it, forwards and backwards from each of its key frames.

use std::{collections::HashSet, ops::Range};

use anyhow::Result;
use haarscope_core::TurnedBox;
use haarscope_media::source::Input;

use super::{
    edits::{Correction, Edits, FollowedPath},
    grey_frames::{GreyFrame, GreyFrames},
    key_frame::{KeyFrame, keys_around},
    survey::Survey,
    template::{SIDE, Template},
};

/// A box has arrived at a key frame if it overlaps the user's box there by this much.
const ARRIVAL_OVERLAP: f64 = 0.4;
/// The user is told if a box is lost for more seconds than this.
const LONGEST_HARMLESS_LOSS: f64 = 0.3;

/// One drawn box on its way through the video, in one direction.
struct Sweep<'a> {
    keys: &'a [KeyFrame],
    /// The frames of the box and of its keys.
    frames: Range<u64>,
    template: Option<Template>,
    /// Where it was seen in each of those frames.
    seen: Vec<Option<TurnedBox>>,
    /// The frames of the keys that it has arrived at, coming from the key before.
    arrivals: HashSet<u64>,
}

impl<'a> Sweep<'a> {
    fn new(keys: &'a [KeyFrame], frames: Range<u64>) -> Self {
        Self { keys, seen: vec![None; frames.clone().count()], frames, template: None, arrivals: HashSet::new() }
    }

    fn step(&mut self, frame: u64, picture: &GreyFrame) {
        let mut seen = self.template.as_mut().and_then(|template| template.follow(picture));
        if let Ok(index) = self.keys.binary_search_by_key(&frame, |key| key.frame) {
            let drawn = self.keys[index].face;
            if seen.is_some_and(|seen| seen.rect().overlap(drawn.rect()) >= ARRIVAL_OVERLAP) {
                self.arrivals.insert(frame);
            }
            self.template = Some(Template::new(picture, drawn));
            seen = Some(drawn);
        }
        self.seen[(frame - self.frames.start) as usize] = seen;
    }
}

/// Returns where a box is in one frame, going by the sweeps that saw it there. One that has arrived at the next key
/// frame is trusted over one that has strayed. If both have strayed, that from the nearer key frame is.
fn best_of(forward: &Sweep, backward: &Sweep, frame: u64) -> Option<TurnedBox> {
    let [from_before, from_after] = [forward, backward].map(|sweep| sweep.seen[(frame - sweep.frames.start) as usize]);
    let ([before, after], share) = keys_around(forward.keys, frame)?;
    if before.frame == after.frame || before.frame == frame {
        return from_before.or(from_after);
    }
    match (forward.arrivals.contains(&after.frame), backward.arrivals.contains(&before.frame)) {
        (true, true) => from_before.zip(from_after).map(|(a, b)| a.towards(b, share)).or(from_before).or(from_after),
        (true, false) => from_before,
        (false, true) => from_after,
        (false, false) if share < 0.5 => from_before.or(from_after),
        (false, false) => from_after.or(from_before),
    }
}

/// Joins the two sweeps of a box into its path through `frames`. Where neither saw it, it glides or stays.
fn join(forward: &Sweep, backward: &Sweep, frames: Range<u64>, survey: &Survey) -> FollowedPath {
    let seen_at = |frame| Some(KeyFrame { frame, face: best_of(forward, backward, frame)? });
    let mut known: Vec<_> = forward.frames.clone().filter_map(seen_at).collect();
    let mut losses = Vec::new();
    let mut unseen_from = frames.start;
    for frame in known.iter().map(|key| key.frame).filter(|frame| frames.contains(frame)).chain([frames.end]) {
        losses.push(unseen_from..frame);
        unseen_from = frame + 1;
    }
    let longest = losses.into_iter().max_by_key(|loss| loss.end - loss.start);
    let longest = longest.filter(|loss| (loss.end - loss.start) as f64 > LONGEST_HARMLESS_LOSS * survey.rate);

    known.extend(forward.keys.iter().filter(|key| key.frame >= forward.frames.end));
    let place = |frame| {
        let ([before, after], share) = keys_around(&known, frame)?;
        let face = before.face.towards(after.face, share);
        Some(survey.frames[frame as usize].seam.map_or(face, |seam| seam.wrap(face)).rounded())
    };
    FollowedPath {
        places: frames.filter_map(place).collect(),
        longest_loss: longest.map(|loss| loss.start..=loss.end - 1),
    }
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
                face.path = Some(
                    join(forward, backward, face.frames[0]..frames.end.min(face.frames[1].saturating_add(1)), survey)
                        .into(),
                );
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
    let capacity = pictures.capacity;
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
                sweep.step(frame, &loaded[(frame - first) as usize]);
            }
        }
    }
    Ok(())
}
