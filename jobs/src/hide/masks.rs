//! Combines a survey with the user's edits, to give the masks of any frame.

use std::{collections::HashMap, ops::RangeInclusive};

use anyhow::Result;
use haarscope_core::{Sides, TurnedBox, Vec2};
use haarscope_media::output::{Cover, Mark, Paint, Shape};
use serde::{Deserialize, Serialize};

use super::{
    edits::{Action, Attachment, Correction, Edits, MaskId},
    key_frame::{KeyFrame, keys_around},
    sighting::Belief,
    survey::Survey,
    tracks::Track,
};
use crate::{margin::validate_margin, search::Seam};

/// Corrections are indexed by runs of this many frames, so that a frame is compared only with those near it.
const FRAMES_PER_RUN: u64 = 32;

/// How a face is covered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MaskOptions {
    /// What the face is covered with.
    pub style: Cover,
    /// The outline of the cover.
    pub shape: Shape,
    /// The share of the face's size that is added on each side, up to [`MAX_MARGIN`](crate::MAX_MARGIN).
    pub margin: f64,
}

impl Default for MaskOptions {
    fn default() -> Self {
        Self { style: Cover::Blur, shape: Shape::Oval, margin: 0.3 }
    }
}

impl MaskOptions {
    /// Fails if the margin is out of its range.
    pub fn validate(&self) -> Result<()> {
        validate_margin(self.margin)
    }
}

/// Whether a face is covered in the copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MaskState {
    /// It is covered.
    Hidden,
    /// The user has chosen to leave it visible.
    Spared,
    /// It may be a face, but is left visible unless the user accepts it.
    Doubtful,
}

/// One face in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mask {
    /// What identifies the face in every frame.
    pub id: MaskId,
    /// Whether the face is covered.
    pub state: MaskState,
    /// The face itself, without the margin.
    pub face: TurnedBox,
    /// What is painted if the face is hidden.
    pub mark: Mark,
    /// True if the face was not detected in this frame, so that its place comes from other frames.
    pub is_guessed: bool,
    /// True if the user placed the box in this very frame.
    pub is_key_frame: bool,
    /// The network's confidence, if it detected the face in this frame.
    pub confidence: Option<f64>,
    /// The seam of a panorama, across which the mark goes on.
    seam: Option<Seam>,
}

impl Mask {
    fn new(id: MaskId, state: MaskState, face: TurnedBox, options: &MaskOptions) -> Self {
        let rect = face.scaled(1.0 + 2.0 * options.margin).rect();
        let mark = Mark { rect, angle: face.angle, paint: Paint::Cover(options.style, options.shape) };
        Self { id, state, face, mark, is_guessed: false, is_key_frame: false, confidence: None, seam: None }
    }
}

/// Returns what is painted for these masks.
pub fn marks(masks: &[Mask]) -> Vec<Mark> {
    let hidden = masks.iter().filter(|mask| mask.state == MaskState::Hidden);
    hidden
        .flat_map(|mask| [Some(mask.mark), mask.seam.and_then(|seam| seam.continuation(mask.mark))])
        .flatten()
        .collect()
}

/// Returns `face`, moved and scaled as the user moved and scaled the track's box at the key frames around `frame`.
fn adjusted(track: &Track, face: TurnedBox, keys: &[KeyFrame], frame: u64) -> Option<TurnedBox> {
    let as_at = |key: KeyFrame| {
        let Some(then) = track.place(key.frame).map(|place| place.face) else { return face };
        let growth = Sides::new(face.size.width / then.size.width, face.size.height / then.size.height);
        let moved = key.face.centre - then.centre;
        TurnedBox {
            centre: face.centre + Vec2::new(moved.x * growth.width, moved.y * growth.height),
            size: Sides::new(key.face.size.width * growth.width, key.face.size.height * growth.height),
            angle: face.angle + key.face.angle - then.angle,
        }
        .rounded()
    };
    let ([before, after], share) = keys_around(keys, frame)?;
    Some(as_at(before).towards(as_at(after), share).rounded())
}

/// A survey with each correction matched to its face.
pub(super) struct Corrected<'a> {
    survey: &'a Survey,
    pub corrections: &'a [Correction],
    /// It is `None` for a drawn box, and for a correction whose face the survey lacks.
    pub attachments: Vec<Option<Attachment>>,
    /// The indices of the corrections that reach into each run of frames.
    by_run: HashMap<u64, Vec<usize>>,
}

impl<'a> Corrected<'a> {
    pub fn new(survey: &'a Survey, edits: &'a Edits) -> Self {
        let attachments = edits.attachments(survey);
        let mut corrected = Self { survey, corrections: &edits.faces, attachments, by_run: HashMap::new() };
        for index in 0..edits.faces.len() {
            let (start, end) = corrected.frames_of(index).into_inner();
            for run in start / FRAMES_PER_RUN..=end.min(survey.frame_count()) / FRAMES_PER_RUN {
                corrected.by_run.entry(run).or_default().push(index);
            }
        }
        corrected
    }

    fn frames_of(&self, index: usize) -> RangeInclusive<u64> {
        self.attachments[index].as_ref().map_or_else(|| self.corrections[index].span(), |own| own.frames.clone())
    }

    /// Returns the correction that decides each track in a frame, and the indices of those that are shown as drawn boxes.
    fn in_force(&self, frame: u64) -> (HashMap<usize, &'a Correction>, Vec<usize>) {
        let near = self.by_run.get(&(frame / FRAMES_PER_RUN)).into_iter().flatten().copied();
        let mut indices: Vec<_> = near.filter(|&index| self.frames_of(index).contains(&frame)).collect();
        // Of two corrections that disagree about one face, the one that hides it wins. If the other has placed a box, that
        // stays too.
        indices.sort_by_key(|&index| self.corrections[index].action);
        let mut by_track = HashMap::new();
        let mut drawn = Vec::new();
        for index in indices {
            let correction = &self.corrections[index];
            match &self.attachments[index] {
                Some(own) if !by_track.contains_key(&own.track) => _ = by_track.insert(own.track, correction),
                Some(_) if correction.boxes.is_empty() => {}
                _ => drawn.push(index),
            }
        }
        (by_track, drawn)
    }

    /// Returns the user's decision about a track in one frame, if there is any.
    pub fn decision(&self, track: usize, frame: u64) -> Option<Action> {
        self.in_force(frame).0.get(&track).map(|correction| correction.action).filter(|&action| action != Action::Keep)
    }

    fn add_found(
        &self,
        masks: &mut Vec<Mask>,
        index: usize,
        correction: Option<&Correction>,
        frame: u64,
        options: &MaskOptions,
    ) {
        let track = &self.survey.tracks[index];
        let Some(place) = track.place(frame) else { return };
        let state = match correction.map_or(Action::Keep, |correction| correction.action) {
            Action::Remove => return,
            Action::Spare => MaskState::Spared,
            Action::Dismiss if place.belief == Belief::Doubtful => return,
            Action::Keep if place.belief == Belief::Doubtful => MaskState::Doubtful,
            Action::Hide | Action::Keep | Action::Dismiss => MaskState::Hidden,
        };
        let keys = correction.map_or(&[][..], |correction| &correction.boxes);
        let face = adjusted(track, place.face, keys, frame).unwrap_or(place.face);
        let id = MaskId::Found(index);
        masks.push(Mask {
            is_guessed: place.is_guessed,
            is_key_frame: keys.iter().any(|key| key.frame == frame),
            confidence: place.confidence,
            ..Mask::new(id, state, face, options)
        });
        if correction.is_some_and(|correction| correction.only_adds) && face != place.face {
            masks.push(Mask::new(id, state, place.face, options));
        }
    }

    fn add_drawn(&self, masks: &mut Vec<Mask>, index: usize, frame: u64, options: &MaskOptions) {
        let correction = &self.corrections[index];
        let state = match correction.action {
            Action::Hide => MaskState::Hidden,
            Action::Spare if correction.found.is_none() => MaskState::Spared,
            Action::Keep | Action::Dismiss | Action::Spare | Action::Remove => return,
        };
        let Some(([before, after], share)) = keys_around(correction.own_keys(), frame) else { return };
        let gliding = before.face.towards(after.face, share).rounded();
        let followed =
            correction.path.as_ref().and_then(|path| path.places.get((frame - correction.frames[0]) as usize));
        let face = followed.copied().unwrap_or(gliding);
        let id = MaskId::Drawn(index);
        let shape = if correction.found.is_none() { Shape::Box } else { options.shape };
        let options = &MaskOptions { shape, ..*options };
        masks.push(Mask { is_key_frame: before.frame == frame, ..Mask::new(id, state, face, options) });
        if correction.also_glides && face != gliding {
            masks.push(Mask::new(id, state, gliding, options));
        }
    }

    pub fn masks(&self, frame: u64, options: &MaskOptions) -> Vec<Mask> {
        let Some(surveyed) = self.survey.frames.get(frame as usize) else { return Vec::new() };
        let (by_track, drawn) = self.in_force(frame);
        let mut masks = Vec::new();
        for &track in &surveyed.tracks {
            self.add_found(&mut masks, track, by_track.get(&track).copied(), frame, options);
        }
        for index in drawn {
            self.add_drawn(&mut masks, index, frame, options);
        }
        for mask in &mut masks {
            mask.seam = surveyed.seam;
        }
        // A doubtful box on a hidden face is not left visible, and would only be in the user's way.
        let hidden = Vec::from_iter(masks.iter().filter(|mask| mask.state == MaskState::Hidden).map(|mask| mask.face));
        let is_covered_by = |inner: TurnedBox, outer: TurnedBox| {
            let is_smaller = inner.size.max_side() <= outer.size.max_side();
            // With its centre in the inner half of the margin, most of the box lies under the mask.
            let reach = outer.size.min_side() / 2.0 * (1.0 + options.margin);
            is_smaller && inner.centre.distance(outer.centre) <= reach
        };
        masks.retain(|mask| {
            mask.state != MaskState::Doubtful || !hidden.iter().any(|&outer| is_covered_by(mask.face, outer))
        });
        // The largest go on top, so that the finer cells of a small mask cannot show more of a large face.
        masks.sort_by_key(|mask| mask.mark.rect.size().area());
        masks
    }
}

impl Survey {
    /// Returns the masks of one frame, in the order of painting.
    pub fn masks(&self, frame: u64, edits: &Edits, options: &MaskOptions) -> Vec<Mask> {
        Corrected::new(self, edits).masks(frame, options)
    }
}
