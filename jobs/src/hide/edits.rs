//! The user's corrections to one file.
//!
//! A correction names its face by a box in a frame, and never by an index. So it still applies after the file has been
//! surveyed with other settings. The fields here are those of the corrections file.

use std::{
    collections::HashMap,
    ops::{Range, RangeInclusive},
    sync::Arc,
};

use haarscope_core::TurnedBox;
use serde::{Deserialize, Serialize};

use super::{fingerprint::Fingerprint, key_frame::KeyFrame, survey::Survey, tracks::Track};

/// Names a mask in every frame of one [`Survey`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MaskId {
    /// A face that the detector found.
    Found(usize),
    /// A box of the user's. Removing one changes the ids of those that were drawn later.
    Drawn(usize),
}

/// One change that the user makes while looking at a frame. For a found face, it lasts only for as long as that is surely
/// the same person's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Draws a box, whose mask is a rectangle. In a video it follows what is under it, for the whole scene.
    Add(TurnedBox),
    /// Moves or resizes a box, which makes this frame one of its key frames. A doubtful face becomes hidden.
    Place(MaskId, TurnedBox),
    /// Deletes a box that is not a face.
    Remove(MaskId),
    /// Deletes a doubtful box. If other settings take it for a face, it is hidden after all.
    Dismiss(MaskId),
    /// Leaves a face visible on purpose.
    Spare(MaskId),
    /// Accepts a doubtful face, or hides a spared one again.
    Hide(MaskId),
    /// Makes a mask start at this frame. That of a found face can only be shortened.
    StartAt(MaskId),
    /// Makes a mask end at this frame. That of a found face can only be shortened.
    EndAt(MaskId),
    /// Splits a found face's track before this frame, so that each side can be corrected alone.
    Split(MaskId),
    /// Declares that the corrections are right for the file, although it has changed since they were made.
    Confirm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Action {
    Hide,
    /// It changes nothing, and only records where a track was split.
    Keep,
    Dismiss,
    Spare,
    Remove,
}

impl Action {
    pub fn uncovers(self) -> bool {
        matches!(self, Self::Spare | Self::Remove)
    }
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
    /// The first and the last frame of a drawn box, or of the part of a found face's track that was corrected.
    #[serde(default = "unstated_frames")]
    pub frames: [u64; 2],
    /// True if the face also stays covered where it was found, although its box has been moved. The viewer never saves it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub only_adds: bool,
    /// True if a drawn box also covers the straight way between its key frames, which is all that version 1 covered.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub also_glides: bool,
    /// Where a drawn box is in each of its frames, once it has been followed.
    #[serde(skip)]
    pub path: Option<Arc<FollowedPath>>,
}

/// The way that a drawn box takes.
#[derive(Debug, PartialEq)]
pub(super) struct FollowedPath {
    /// Its place in each of its frames.
    pub places: Vec<TurnedBox>,
    /// The longest stretch in which what is under it was not seen, unless that is too short to matter.
    pub longest_loss: Option<RangeInclusive<u64>>,
}

/// The track and the frames that a correction of a found face applies to.
#[derive(Clone)]
pub(super) struct Attachment {
    pub track: usize,
    pub frames: RangeInclusive<u64>,
}

/// Returns the track's box in the frame of `frames` that is nearest to `near`. A sighting is preferred, because it is the
/// place most likely to be the same in another survey.
fn anchor(track: &Track, frames: RangeInclusive<u64>, near: u64) -> Option<KeyFrame> {
    let (frame, place) = track.places_in(frames).min_by_key(|(at, place)| (place.is_guessed, at.abs_diff(near)))?;
    Some(KeyFrame { frame, face: place.face })
}

/// Stands for `frames` in a file that leaves it out, until the file has been read.
pub(super) fn unstated_frames() -> [u64; 2] {
    [u64::MAX, 0]
}

impl Correction {
    fn new(action: Action, found: Option<KeyFrame>, boxes: Vec<KeyFrame>, frames: RangeInclusive<u64>) -> Self {
        let frames = frames.into_inner().into();
        Self { action, found, boxes, frames, only_adds: false, also_glides: false, path: None }
    }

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
        self.faces.iter().any(|face| face.found.is_some() && face.action.uncovers())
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

    /// Returns what each correction applies to. Stale corrections apply to no track, so they can uncover nothing.
    pub(super) fn attachments(&self, survey: &Survey) -> Vec<Option<Attachment>> {
        self.attachments_in(survey, 0..usize::MAX)
    }

    /// Attaches only the corrections whose faces were found in these frames.
    fn attachments_in(&self, survey: &Survey, frames: Range<usize>) -> Vec<Option<Attachment>> {
        let are_stale = self.are_stale(survey);
        let is_wanted = |found: &KeyFrame| !are_stale && frames.contains(&(found.frame as usize));
        let tracks: Vec<_> = self.faces.iter().map(|face| survey.track_at(face.found.filter(is_wanted)?)).collect();
        let mut counts = HashMap::<_, usize>::new();
        for &track in tracks.iter().flatten() {
            *counts.entry(track).or_default() += 1;
        }
        let attach = |(face, track): (&Correction, Option<usize>)| {
            let track = track?;
            let (part_start, part_end) = survey.tracks[track].part_around(face.found?.frame).into_inner();
            let [start, end] = face.frames;
            // Other settings can make a track longer, or divide it otherwise. Then more is hidden, and never less.
            let frames = match face.action {
                Action::Dismiss | Action::Spare | Action::Remove => start.max(part_start)..=end.min(part_end),
                Action::Hide if counts[&track] == 1 => start.min(part_start)..=end.max(part_end),
                Action::Hide | Action::Keep => start..=end,
            };
            Some(Attachment { track, frames })
        };
        self.faces.iter().zip(tracks).map(attach).collect()
    }

    /// Makes one change at `frame`. Returns the id of the mask that it made or changed, if that mask still exists.
    pub fn apply(&mut self, survey: &Survey, frame: u64, edit: Edit) -> Option<MaskId> {
        let mut id = match edit {
            Edit::Add(_) | Edit::Confirm => MaskId::Drawn(self.faces.len()),
            Edit::Split(MaskId::Drawn(_)) | Edit::Dismiss(MaskId::Drawn(_)) => return None,
            Edit::StartAt(id @ MaskId::Found(_)) => {
                self.apply_throughout(survey, 0..=frame.checked_sub(1)?, Edit::Remove(id));
                return Some(id);
            }
            Edit::EndAt(id @ MaskId::Found(_)) => {
                self.apply_throughout(survey, frame + 1..=u64::MAX, Edit::Remove(id));
                return Some(id);
            }
            Edit::Place(id, _) | Edit::Remove(id) | Edit::Spare(id) | Edit::Hide(id) => id,
            Edit::Dismiss(id) | Edit::StartAt(id) | Edit::EndAt(id) | Edit::Split(id) => id,
        };
        if edit != Edit::Confirm {
            self.keep_only_what_is_shown(survey, [&mut id]);
        }
        self.contents = survey.contents.clone();
        if let Edit::Add(face) = edit {
            let boxes = vec![KeyFrame { frame, face }];
            self.faces.push(Correction::new(Action::Hide, None, boxes, survey.scene_around(frame)));
        }
        let index = match id {
            MaskId::Found(track) => self.correction_of(survey, track, frame)?,
            MaskId::Drawn(index) => self.faces.get_mut(index).map(Correction::detach).map(|()| index)?,
        };
        let correction = &mut self.faces[index];
        if matches!(edit, Edit::Place(..) | Edit::StartAt(_) | Edit::EndAt(_)) {
            correction.path = None;
            correction.also_glides = false;
        }
        match edit {
            Edit::Split(MaskId::Found(track)) => _ = self.split(index, &survey.tracks[track], frame),
            Edit::Add(_) | Edit::Confirm | Edit::Split(MaskId::Drawn(_)) => {}
            Edit::Place(_, face) => {
                correction.set_key(KeyFrame { frame, face });
                if matches!(correction.action, Action::Keep | Action::Dismiss) {
                    correction.action = Action::Hide;
                }
            }
            Edit::Remove(MaskId::Drawn(_)) => _ = self.faces.remove(index),
            Edit::Remove(_) => correction.action = Action::Remove,
            Edit::Dismiss(_) => correction.action = Action::Dismiss,
            Edit::Spare(_) => correction.action = Action::Spare,
            Edit::Hide(_) => correction.action = Action::Hide,
            Edit::StartAt(_) => correction.frames = [frame, correction.frames[1].max(frame)],
            Edit::EndAt(_) => correction.frames = [correction.frames[0].min(frame), frame],
        }
        (!matches!(edit, Edit::Remove(_) | Edit::Dismiss(_))).then_some(id)
    }

    /// Hides, spares, dismisses or removes a found face in exactly these frames, even if they may show several people. Any other
    /// change is made at the first of them.
    pub fn apply_throughout(&mut self, survey: &Survey, frames: RangeInclusive<u64>, edit: Edit) {
        let (Edit::Hide(MaskId::Found(track_index))
        | Edit::Spare(MaskId::Found(track_index))
        | Edit::Dismiss(MaskId::Found(track_index))
        | Edit::Remove(MaskId::Found(track_index))) = edit
        else {
            self.apply(survey, *frames.start(), edit);
            return;
        };
        let Some(track) = survey.tracks.get(track_index) else { return };
        let last = (*frames.end()).min(track.frames().end as u64 - 1);
        let mut frame = (*frames.start()).max(track.first as u64);
        while frame <= last {
            self.apply(survey, frame, Edit::Split(MaskId::Found(track_index)));
            let Some(index) = self.correction_of(survey, track_index, frame) else { return };
            self.split(index, track, last + 1);
            self.apply(survey, frame, edit);
            frame = self.faces[index].frames[1].max(frame) + 1;
        }
    }

    /// Turns stale corrections into the drawn boxes that they are shown as, and drops the rest. `ids` are kept valid.
    pub(super) fn keep_only_what_is_shown<'a>(
        &mut self,
        survey: &Survey,
        ids: impl IntoIterator<Item = &'a mut MaskId>,
    ) {
        if !self.are_stale(survey) {
            return;
        }
        let is_shown = |face: &Correction| face.found.is_none() || face.action == Action::Hide;
        for id in ids {
            if let MaskId::Drawn(index) = id {
                *index = self.faces.iter().take(*index).filter(|face| is_shown(face)).count();
            }
        }
        self.faces.retain(is_shown);
        self.faces.iter_mut().for_each(Correction::detach);
        self.contents = survey.contents.clone();
    }

    /// Splits a correction before `frame`, if it has frames on both sides. Returns the index of the piece from there on.
    fn split(&mut self, index: usize, track: &Track, frame: u64) -> usize {
        let whole = self.faces[index].clone();
        let [start, end] = whole.frames;
        if frame <= start || frame > end {
            return index;
        }
        let piece = |start, end| {
            let found = anchor(track, start..=end, whole.found?.frame);
            found.map(|_| Correction { found, frames: [start, end], ..whole.clone() })
        };
        let Some((before, after)) = piece(start, frame - 1).zip(piece(frame, end)) else { return index };
        self.faces[index] = before;
        self.faces.push(after);
        self.faces.len() - 1
    }

    /// Returns the index of the one correction for the part of a track that holds `frame`. It is made if there is none.
    fn correction_of(&mut self, survey: &Survey, track_index: usize, frame: u64) -> Option<usize> {
        let track = survey.tracks.get(track_index)?;
        let (mut start, mut end) = track.part_around(frame).into_inner();
        let frame = frame.clamp(start, end);
        let mut covering = Vec::new();
        for (index, attachment) in self.attachments_in(survey, track.frames()).into_iter().enumerate() {
            let Some(Attachment { frames, .. }) = attachment.filter(|own| own.track == track_index) else { continue };
            if frames.contains(&frame) {
                covering.push(index);
            } else if *frames.end() < frame {
                start = start.max(frames.end() + 1);
            } else {
                end = end.min(frames.start() - 1);
            }
            if !frames.is_empty() {
                self.faces[index].frames = frames.into_inner().into();
            }
        }
        let Some((&first, others)) = covering.split_first() else {
            self.faces.push(Correction::new(Action::Keep, anchor(track, start..=end, frame), Vec::new(), start..=end));
            return Some(self.faces.len() - 1);
        };
        // Several can apply to one frame, if other settings had split the track. They become one, with all their keys.
        for &other in others.iter().rev() {
            let other = self.faces.remove(other);
            let own = &mut self.faces[first];
            own.action = own.action.min(other.action);
            if own.action == Action::Hide {
                own.frames = [own.frames[0].min(other.frames[0]), own.frames[1].max(other.frames[1])];
            }
            for key in other.boxes {
                own.set_key(key);
            }
        }
        let from_start = self.split(first, track, start);
        self.split(from_start, track, end + 1);
        Some(from_start)
    }
}
