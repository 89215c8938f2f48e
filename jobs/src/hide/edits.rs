//! The user's corrections to one file.
//!
//! A correction names its face by a box in a frame, and never by an index. So it still applies after the file has been
//! surveyed with other settings. The fields here are those of the corrections file.

use std::ops::RangeInclusive;

use haarscope_core::TurnedBox;
use serde::{Deserialize, Serialize};

use super::{fingerprint::Fingerprint, key_frame::KeyFrame, survey::Survey};

/// Names a mask in every frame of one [`Survey`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MaskId {
    /// A face that the detector found.
    Found(usize),
    /// A box of the user's. Removing one changes the ids of those that were drawn later.
    Drawn(usize),
}

/// One change that the user makes while looking at a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Draws a box. In a video it lasts for the whole scene.
    Add(TurnedBox),
    /// Moves or resizes a box, which makes this frame one of its key frames. A doubtful face becomes hidden.
    Place(MaskId, TurnedBox),
    /// Deletes a box that is not a face.
    Remove(MaskId),
    /// Leaves a face visible on purpose.
    Spare(MaskId),
    /// Accepts a doubtful face, or hides a spared one again.
    Hide(MaskId),
    /// Makes a drawn box start at this frame.
    StartAt(MaskId),
    /// Makes a drawn box end at this frame.
    EndAt(MaskId),
    /// Declares that the corrections are right for the file, although it has changed since they were made.
    Confirm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Action {
    Hide,
    Spare,
    Remove,
}

/// All that the user has decided about one face.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Correction {
    pub action: Action,
    /// Where the detector had the face, or `None` for a drawn box.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub found: Option<KeyFrame>,
    /// Where the user has put the box, in the order of the frames.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub boxes: Vec<KeyFrame>,
    /// The first and the last frame of a drawn box, or of a found face when it was corrected.
    #[serde(default = "unstated_frames")]
    pub frames: [u64; 2],
    /// True if the face also stays covered where it was found, although its box has been moved. The viewer never saves it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub only_adds: bool,
}

/// Stands for `frames` in a file that leaves it out, until the file has been read.
pub(super) fn unstated_frames() -> [u64; 2] {
    [u64::MAX, 0]
}

impl Correction {
    pub fn span(&self) -> RangeInclusive<u64> {
        self.frames[0]..=self.frames[1]
    }

    /// Returns the key frames that place the box when there is no face for it to follow.
    pub fn own_keys(&self) -> &[KeyFrame] {
        if self.boxes.is_empty() { self.found.as_slice() } else { &self.boxes }
    }

    /// Makes it a drawn box.
    fn detach(&mut self) {
        self.boxes = self.own_keys().to_vec();
        self.found = None;
    }

    fn set_key(&mut self, key: KeyFrame) {
        match self.boxes.binary_search_by_key(&key.frame, |known| known.frame) {
            Ok(index) => self.boxes[index] = key,
            Err(index) => self.boxes.insert(index, key),
        }
    }
}

/// The user's corrections to one file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edits {
    /// The file as it was when the corrections were made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) contents: Option<Fingerprint>,
    pub(super) faces: Vec<Correction>,
}

impl Edits {
    /// Returns true if nothing has been corrected.
    pub fn is_empty(&self) -> bool {
        self.faces.is_empty()
    }

    /// Returns true if any correction spares or removes a face that was found.
    pub(super) fn uncovers(&self) -> bool {
        self.faces.iter().any(|face| face.found.is_some() && face.action != Action::Hide)
    }

    /// Adds those of `other`'s corrections that hide more. Returns true if it has any.
    pub(super) fn add_hiding(&mut self, other: Self) -> bool {
        let hiding: Vec<_> = other.faces.into_iter().filter(|face| face.action == Action::Hide).collect();
        if self.is_empty() {
            self.contents.clone_from(&other.contents);
        }
        for face in &hiding {
            let mut face = Correction { only_adds: true, ..face.clone() };
            if other.contents != self.contents {
                face.detach();
            }
            if !self.faces.contains(&face) {
                self.faces.push(face);
            }
        }
        !hiding.is_empty()
    }

    /// True if the corrections were made for other contents than those that were surveyed.
    pub(super) fn are_stale(&self, survey: &Survey) -> bool {
        !self.is_empty() && self.contents.as_ref().zip(survey.contents.as_ref()).is_some_and(|(old, new)| old != new)
    }

    /// Returns the track that each correction applies to. Stale corrections apply to none, so they can uncover nothing.
    pub(super) fn matched_tracks(&self, survey: &Survey) -> Vec<Option<usize>> {
        let are_stale = self.are_stale(survey);
        self.faces.iter().map(|face| survey.track_at(face.found.filter(|_| !are_stale)?)).collect()
    }

    /// Makes one change at `frame`. Returns the id of the mask that it made or changed, if that mask still exists.
    pub fn apply(&mut self, survey: &Survey, frame: u64, edit: Edit) -> Option<MaskId> {
        let mut id = match edit {
            Edit::Add(_) | Edit::Confirm => MaskId::Drawn(self.faces.len()),
            Edit::StartAt(MaskId::Found(_)) | Edit::EndAt(MaskId::Found(_)) => return None,
            Edit::Place(id, _) | Edit::Remove(id) | Edit::Spare(id) | Edit::Hide(id) => id,
            Edit::StartAt(id) | Edit::EndAt(id) => id,
        };
        if self.are_stale(survey) && edit != Edit::Confirm {
            id = self.keep_only_what_is_shown(id);
        }
        self.contents = survey.contents.clone();
        if let Edit::Add(face) = edit {
            let frames = survey.scene_around(frame).into_inner().into();
            let boxes = vec![KeyFrame { frame, face }];
            self.faces.push(Correction { action: Action::Hide, found: None, boxes, frames, only_adds: false });
        }
        let index = match id {
            MaskId::Found(track) => self.correction_of(survey, track, frame)?,
            MaskId::Drawn(index) => self.faces.get_mut(index).map(Correction::detach).map(|()| index)?,
        };
        let correction = &mut self.faces[index];
        match edit {
            Edit::Add(_) | Edit::Confirm => {}
            Edit::Place(_, face) => correction.set_key(KeyFrame { frame, face }),
            Edit::Remove(MaskId::Drawn(_)) => _ = self.faces.remove(index),
            Edit::Remove(_) => correction.action = Action::Remove,
            Edit::Spare(_) => correction.action = Action::Spare,
            Edit::Hide(_) => correction.action = Action::Hide,
            Edit::StartAt(_) => correction.frames = [frame, correction.frames[1].max(frame)],
            Edit::EndAt(_) => correction.frames = [correction.frames[0].min(frame), frame],
        }
        (!matches!(edit, Edit::Remove(_))).then_some(id)
    }

    /// Turns stale corrections into the drawn boxes that they are shown as, and drops the rest. Returns the new `id`.
    fn keep_only_what_is_shown(&mut self, id: MaskId) -> MaskId {
        let is_shown = |face: &Correction| face.found.is_none() || face.action == Action::Hide;
        let id = match id {
            MaskId::Drawn(index) => MaskId::Drawn(self.faces.iter().take(index).filter(|face| is_shown(face)).count()),
            found => found,
        };
        self.faces.retain(is_shown);
        self.faces.iter_mut().for_each(Correction::detach);
        id
    }

    /// Returns the index of the one correction for a track, which is made if there is none.
    fn correction_of(&mut self, survey: &Survey, track: usize, frame: u64) -> Option<usize> {
        // Several can apply to one track, if other settings had split it. They become one, which keeps all their keys.
        let mut matched = self.matched_tracks(survey).into_iter();
        let own = Vec::from_iter((0..self.faces.len()).filter(|_| matched.next() == Some(Some(track))));
        if let Some((&first, others)) = own.split_first() {
            for &other in others.iter().rev() {
                let other = self.faces.remove(other);
                self.faces[first].action = self.faces[first].action.min(other.action);
                for key in other.boxes {
                    self.faces[first].set_key(key);
                }
            }
            return Some(first);
        }
        // The nearest sighting is the place most likely to be the same in another survey.
        let track = survey.tracks.get(track)?;
        let places = (track.first as u64..).zip(&track.places);
        let (at, place) = places.min_by_key(|(at, place)| (place.is_guessed, at.abs_diff(frame)))?;
        let found = Some(KeyFrame { frame: at, face: place.face });
        let frames = track.frames();
        let frames = [frames.start as u64, frames.end as u64 - 1];
        self.faces.push(Correction { action: Action::Hide, found, boxes: Vec::new(), frames, only_adds: false });
        Some(self.faces.len() - 1)
    }
}
