//! Combines a scan with the user's edits, to give the masks of any frame.

use std::collections::HashMap;

use haarscope_core::Rect;
use serde::{Deserialize, Serialize};

use super::{
    edits::{Action, Correction, Edits, MaskId},
    face_box::{FaceBox, KeyFrame, keys_around},
    scan::Scan,
    sighting::Belief,
    tracks::Track,
};
use crate::export::marks::{Cover, Mark, Paint, Shape};

pub const MAX_MARGIN: f64 = 2.0;
/// A doubtful face is worth a look from this confidence up. Nearly all weaker boxes are false.
const NOTABLE_CONFIDENCE: f64 = 0.3;

/// How a face is covered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MaskOptions {
    pub style: Cover,
    pub shape: Shape,
    /// The share of the face's size that is added on each side, up to [`MAX_MARGIN`].
    pub margin: f64,
}

impl Default for MaskOptions {
    fn default() -> Self {
        Self { style: Cover::Blur, shape: Shape::Oval, margin: 0.3 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MaskState {
    Hidden,
    /// The user has chosen to leave it visible.
    Spared,
    /// It may be a face, but is left visible unless the user accepts it.
    Doubtful,
}

/// One face in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mask {
    pub id: MaskId,
    pub state: MaskState,
    pub face: FaceBox,
    /// What is painted if the face is hidden.
    pub mark: Mark,
    /// True if the face was not detected in this frame, so that its place comes from other frames.
    pub is_guessed: bool,
    /// True if the user placed the box in this very frame.
    pub is_key_frame: bool,
    pub confidence: Option<f64>,
    /// True if the evidence for a face is good enough to trouble the user with doubts about it.
    pub(super) is_notable: bool,
}

impl Mask {
    fn new(id: MaskId, state: MaskState, face: FaceBox, options: &MaskOptions) -> Self {
        let FaceBox { rect, angle } = face.scaled(1.0 + 2.0 * options.margin);
        let mark = Mark { rect, angle, paint: Paint::Cover(options.style, options.shape) };
        Self { id, state, face, mark, is_guessed: false, is_key_frame: false, confidence: None, is_notable: false }
    }
}

/// Returns what is painted for these masks.
pub fn marks(masks: &[Mask]) -> Vec<Mark> {
    masks.iter().filter(|mask| mask.state == MaskState::Hidden).map(|mask| mask.mark).collect()
}

/// Returns `face`, moved and scaled as the user moved and scaled the track's box at the key frames around `frame`.
fn adjusted(track: &Track, face: FaceBox, keys: &[KeyFrame], frame: u64) -> Option<FaceBox> {
    let as_at = |key: KeyFrame| {
        let Some(then) = track.place(key.frame).map(|place| place.face) else { return face };
        let scale = [0, 1].map(|axis| face.size()[axis] / then.size()[axis]);
        let centre =
            [0, 1].map(|axis| face.centre()[axis] + (key.face.centre()[axis] - then.centre()[axis]) * scale[axis]);
        let size = [0, 1].map(|axis| key.face.size()[axis] * scale[axis]);
        FaceBox::around(centre, size, face.angle + key.face.angle - then.angle)
    };
    keys_around(keys, frame).map(|([before, after], share)| as_at(before).towards(as_at(after), share))
}

/// A scan with each correction matched to its face.
pub(super) struct Corrected<'a> {
    scan: &'a Scan,
    /// The correction of each track, with its index in the edits.
    by_track: HashMap<usize, (usize, &'a Correction)>,
    /// The drawn boxes, and the corrections whose face the scan lacks, each with its index in the edits.
    pub unattached: Vec<(usize, &'a Correction)>,
}

impl<'a> Corrected<'a> {
    pub fn new(scan: &'a Scan, edits: &'a Edits) -> Self {
        let mut by_track = HashMap::<_, (_, &Correction)>::new();
        let mut unattached = Vec::new();
        for ((index, correction), track) in edits.faces.iter().enumerate().zip(edits.matched_tracks(scan)) {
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
        Self { scan, by_track, unattached }
    }

    fn found_mask(&self, index: usize, frame: u64, options: &MaskOptions) -> Option<Mask> {
        let track = &self.scan.tracks[index];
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

    /// Returns how many found faces of a frame are spared, or were removed although they are seldom false.
    pub fn uncovered_count(&self, frame: u64) -> usize {
        let is_uncovered = |&&track: &&usize| match self.by_track.get(&track).map(|own| own.1.action) {
            Some(Action::Spare) => true,
            Some(Action::Remove) => self.scan.tracks[track].belief == Belief::Certain,
            Some(Action::Hide) | None => false,
        };
        self.scan.tracks_in(frame).iter().filter(is_uncovered).count()
    }

    pub fn masks(&self, frame: u64, options: &MaskOptions) -> Vec<Mask> {
        let drawn_mask = |&(index, correction): &(usize, &Correction)| {
            let state = match correction.action {
                Action::Hide => MaskState::Hidden,
                Action::Spare if correction.found.is_none() => MaskState::Spared,
                Action::Spare | Action::Remove => return None,
            };
            let ([before, after], share) = keys_around(correction.own_keys(), frame)?;
            let mask = Mask::new(MaskId::Drawn(index), state, before.face.towards(after.face, share), options);
            let is_shown = correction.span().contains(&frame) && frame < self.scan.frame_count();
            is_shown.then_some(Mask { is_key_frame: before.frame == frame, ..mask })
        };
        let found = self.scan.tracks_in(frame).iter().filter_map(|&track| self.found_mask(track, frame, options));
        let mut masks: Vec<_> = found.chain(self.unattached.iter().filter_map(drawn_mask)).collect();
        // A doubtful box inside a hidden face's box is not left visible, and would only be in the user's way.
        let hidden = Vec::from_iter(masks.iter().filter(|mask| mask.state == MaskState::Hidden).map(|mask| mask.face));
        let is_inside = |inner: Rect, outer: &FaceBox| outer.angle == 0.0 && outer.rect.intersect(inner) == Some(inner);
        masks.retain(|mask| {
            mask.state != MaskState::Doubtful || !hidden.iter().any(|outer| is_inside(mask.face.rect, outer))
        });
        // The largest go on top, so that the finer cells of a small mask cannot show more of a large face.
        masks.sort_by_key(|mask| mask.mark.rect.size().area());
        masks
    }
}

impl Scan {
    /// Returns the masks of one frame, in the order of painting.
    pub fn masks(&self, frame: u64, edits: &Edits, options: &MaskOptions) -> Vec<Mask> {
        Corrected::new(self, edits).masks(frame, options)
    }
}
