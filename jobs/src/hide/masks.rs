//! Combines a survey with the user's edits, to give the masks of any frame.

use std::collections::HashMap;

use anyhow::Result;
use haarscope_core::{Rect, Sides, TurnedBox, Vec2};
use haarscope_media::output::{Cover, Mark, Paint, Shape};
use serde::{Deserialize, Serialize};

use super::{
    edits::{Action, Correction, Edits, MaskId},
    key_frame::{KeyFrame, keys_around},
    sighting::Belief,
    survey::Survey,
    tracks::Track,
};
use crate::margin::validate_margin;

/// A doubtful face is worth a look from this confidence up. Nearly all weaker boxes are false.
const NOTABLE_CONFIDENCE: f64 = 0.3;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// True if the evidence for a face is good enough to trouble the user with doubts about it.
    pub(super) is_notable: bool,
}

impl Mask {
    fn new(id: MaskId, state: MaskState, face: TurnedBox, options: &MaskOptions) -> Self {
        let rect = face.scaled(1.0 + 2.0 * options.margin).rect();
        let mark = Mark { rect, angle: face.angle, paint: Paint::Cover(options.style, options.shape) };
        Self { id, state, face, mark, is_guessed: false, is_key_frame: false, confidence: None, is_notable: false }
    }
}

/// Returns what is painted for these masks.
pub fn marks(masks: &[Mask]) -> Vec<Mark> {
    masks.iter().filter(|mask| mask.state == MaskState::Hidden).map(|mask| mask.mark).collect()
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
    /// The correction of each track, with its index in the edits.
    by_track: HashMap<usize, (usize, &'a Correction)>,
    /// The drawn boxes, and the corrections whose face the survey lacks, each with its index in the edits.
    pub unattached: Vec<(usize, &'a Correction)>,
}

impl<'a> Corrected<'a> {
    pub fn new(survey: &'a Survey, edits: &'a Edits) -> Self {
        let mut by_track = HashMap::<_, (_, &Correction)>::new();
        let mut unattached = Vec::new();
        for ((index, correction), track) in edits.faces.iter().enumerate().zip(edits.matched_tracks(survey)) {
            let mut own = (index, correction);
            if let Some(track) = track {
                let Some(known) = by_track.get_mut(&track) else {
                    by_track.insert(track, own);
                    continue;
                };
                // Of two corrections that disagree about one face, the one that hides it wins. If the other has placed
                // a box, that stays too.
                if correction.action < known.1.action {
                    std::mem::swap(known, &mut own);
                }
                if own.1.boxes.is_empty() {
                    continue;
                }
            }
            unattached.push(own);
        }
        Self { survey, by_track, unattached }
    }

    fn found_mask(&self, index: usize, frame: u64, options: &MaskOptions) -> Option<Mask> {
        let track = &self.survey.tracks[index];
        let correction = self.by_track.get(&index).map(|own| own.1);
        let state = match correction.map(|correction| correction.action) {
            Some(Action::Remove) => return None,
            Some(Action::Spare) => MaskState::Spared,
            None if track.belief == Belief::Doubtful => MaskState::Doubtful,
            Some(Action::Hide) | None => MaskState::Hidden,
        };
        let place = track.place(frame)?;
        let keys = correction.map_or(&[][..], |correction| &correction.boxes);
        let face = adjusted(track, place.face, keys, frame).unwrap_or(place.face);
        Some(Mask {
            is_guessed: place.is_guessed,
            is_key_frame: keys.iter().any(|key| key.frame == frame),
            confidence: place.confidence,
            is_notable: track.belief == Belief::Certain || place.confidence >= Some(NOTABLE_CONFIDENCE),
            ..Mask::new(MaskId::Found(index), state, face, options)
        })
    }

    /// Returns the mask where a face was found, if a correction has moved its box but may only add to what is hidden.
    fn unmoved_mask(&self, index: usize, frame: u64, options: &MaskOptions) -> Option<Mask> {
        self.by_track.get(&index).filter(|(_, correction)| correction.only_adds && !correction.boxes.is_empty())?;
        let face = self.survey.tracks[index].place(frame)?.face;
        Some(Mask::new(MaskId::Found(index), MaskState::Hidden, face, options))
    }

    /// Returns how many found faces of a frame are spared, or were removed although they are seldom false.
    pub fn uncovered_count(&self, frame: u64) -> usize {
        let is_uncovered = |&&track: &&usize| match self.by_track.get(&track).map(|own| own.1.action) {
            Some(Action::Spare) => true,
            Some(Action::Remove) => self.survey.tracks[track].belief == Belief::Certain,
            Some(Action::Hide) | None => false,
        };
        self.survey.tracks_in(frame).iter().filter(is_uncovered).count()
    }

    pub fn masks(&self, frame: u64, options: &MaskOptions) -> Vec<Mask> {
        let drawn_mask = |&(index, correction): &(usize, &Correction)| {
            let state = match correction.action {
                Action::Hide => MaskState::Hidden,
                Action::Spare if correction.found.is_none() => MaskState::Spared,
                Action::Spare | Action::Remove => return None,
            };
            let ([before, after], share) = keys_around(correction.own_keys(), frame)?;
            let mask =
                Mask::new(MaskId::Drawn(index), state, before.face.towards(after.face, share).rounded(), options);
            let is_shown = correction.span().contains(&frame) && frame < self.survey.frame_count();
            is_shown.then_some(Mask { is_key_frame: before.frame == frame, ..mask })
        };
        let found = self.survey.tracks_in(frame).iter().filter_map(|&track| self.found_mask(track, frame, options));
        let mut masks: Vec<_> = found.chain(self.unattached.iter().filter_map(drawn_mask)).collect();
        masks.extend(self.survey.tracks_in(frame).iter().filter_map(|&track| self.unmoved_mask(track, frame, options)));
        // A doubtful box inside a hidden face's box is not left visible, and would only be in the user's way.
        let hidden = Vec::from_iter(masks.iter().filter(|mask| mask.state == MaskState::Hidden).map(|mask| mask.face));
        let is_inside =
            |inner: Rect, outer: &TurnedBox| outer.angle == 0.0 && outer.rect().intersect(inner) == Some(inner);
        masks.retain(|mask| {
            mask.state != MaskState::Doubtful || !hidden.iter().any(|outer| is_inside(mask.face.rect(), outer))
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
