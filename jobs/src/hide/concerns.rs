//! The list of what a person should look at before sharing a copy.

use std::{
    collections::{HashMap, HashSet},
    ops::RangeInclusive,
};

use haarscope_core::{Size, TurnedBox};
use haarscope_media::text::clock;

use super::{
    edits::{Action, Edits, MaskId},
    masks::{Corrected, MaskOptions, MaskState},
    sighting::{Belief, largeness},
    survey::Survey,
    tracks::Place,
};

/// A doubtful face is worth a look from this strength up. Nearly all weaker boxes are false.
const NOTABLE_STRENGTH: f64 = 0.7;
/// Nobody can be recognised in a face of fewer pixels than this.
const NOTABLE_SIDE: f64 = 16.0;
/// In a video, the strength of a track is that which it has for this many seconds.
const NOTABLE_TIME: f64 = 0.2;
/// A mask may be false if it has this largeness, and if the network's confidence in it is below this in this share of
/// its sightings.
const CONSPICUOUS_LARGENESS: f64 = 0.5;
const CONVINCING_CONFIDENCE: f64 = 0.7;
const UNCONVINCING_SHARE: f64 = 0.75;
/// A file's summary names at most this many faces for each kind of concern.
const MOST_NAMED: usize = 3;

/// The names of the ninths of a frame.
const PLACES: [[&str; 3]; 3] =
    [["top left", "top", "top right"], ["left", "middle", "right"], ["bottom left", "bottom", "bottom right"]];

/// The reasons to look, from the most urgent down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ConcernKind {
    /// The file has changed since its corrections were made.
    Changed,
    /// No face is hidden in the whole file, or on a page of it.
    NothingHidden,
    /// Something that may be a face is left visible.
    Doubtful,
    /// A drawn box could not be followed, so what it was drawn over may have left it.
    Lost,
    /// A correction is for a face that this survey lacks.
    Unmatched,
    /// The user has spared a face, or removed a box that is seldom false. It is listed in case that was a slip.
    Uncovered,
    /// A large mask may cover something that is not a face.
    MaybeFalse,
}

/// One reason to look at a file, or at one track in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Concern {
    /// The reason.
    pub kind: ConcernKind,
    /// The first and the last frame that it applies to.
    pub frames: RangeInclusive<u64>,
    /// The frame that shows it best.
    pub best_frame: u64,
    /// The mask that it is about.
    pub mask: Option<MaskId>,
    /// Where its face is in the best frame.
    pub face: Option<TurnedBox>,
    /// Of two concerns of one kind, that with the higher urgency is the likelier to need a correction.
    pub urgency: f64,
    pub(super) moment: Moment,
    /// Where it is in its frame. It is only a rough word, because it is also stored beside the copies.
    pub(super) place: Option<&'static str>,
}

/// When in its file a concern is, as the user would look for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Moment {
    WholeFile,
    Page,
    /// The times of the first and the last frame.
    Times([f64; 2]),
}

fn place_of(face: TurnedBox, frame: Size) -> &'static str {
    let third = |at: f64, side: u32| ((3.0 * at / f64::from(side)) as usize).min(2);
    PLACES[third(face.centre.y, frame.height)][third(face.centre.x, frame.width)]
}

impl Concern {
    pub(super) fn of_whole_file(kind: ConcernKind, frame_count: u64) -> Self {
        let frames = 0..=frame_count.saturating_sub(1);
        Self {
            kind,
            frames,
            best_frame: 0,
            mask: None,
            face: None,
            urgency: 0.0,
            moment: Moment::WholeFile,
            place: None,
        }
    }

    /// Returns a phrase such as "perhaps a face is visible (0:01.20-0:01.50 top left)".
    pub fn describe(&self) -> String {
        describe_together(&[self])
    }

    fn time_and_place(&self) -> String {
        let moment = match self.moment {
            Moment::WholeFile => None,
            Moment::Page => Some(format!("page {}", self.best_frame + 1)),
            Moment::Times([first, last]) if first == last => Some(clock(first)),
            Moment::Times([first, last]) => Some(format!("{}-{}", clock(first), clock(last))),
        };
        Vec::from_iter(moment.as_deref().into_iter().chain(self.place)).join(" ")
    }
}

/// Describes concerns of one kind in one phrase, which names the first few.
fn describe_together(concerns: &[&Concern]) -> String {
    let what = match concerns[0].kind {
        ConcernKind::Changed => {
            "it has changed since it was corrected, so the corrections that would uncover a face are not applied"
        }
        ConcernKind::NothingHidden => "nothing is hidden",
        ConcernKind::Doubtful => "perhaps a face is visible",
        ConcernKind::Lost => "a drawn box has lost what was under it",
        ConcernKind::Unmatched => "a correction is for a face that is no longer found",
        ConcernKind::Uncovered => "a correction leaves a face visible",
        ConcernKind::MaybeFalse => "a large mask may not be on a face",
    };
    let mut named = Vec::new();
    for where_it_is in concerns.iter().map(|concern| concern.time_and_place()) {
        if named.len() < MOST_NAMED && !named.contains(&where_it_is) {
            named.push(where_it_is);
        }
    }
    match named.join(", ").as_str() {
        "" => what.to_owned(),
        all if named.len() == concerns.len() => format!("{what} ({all})"),
        some => format!("{what} ({some}; {} in all)", concerns.len()),
    }
}

/// Returns one phrase for each kind of concern that a file has, the most urgent first.
pub fn summary(concerns: &[Concern]) -> Vec<String> {
    let mut sorted = Vec::from_iter(concerns);
    sorted.sort_by(|a, b| a.kind.cmp(&b.kind).then(b.urgency.total_cmp(&a.urgency)));
    sorted.chunk_by(|a, b| a.kind == b.kind).map(describe_together).collect()
}

impl Survey {
    /// Returns what to look at in the file.
    pub fn concerns(&self, edits: &Edits) -> Vec<Concern> {
        let corrected = Corrected::new(self, edits);
        let mut concerns = self.without_masks(&corrected);
        if edits.are_stale(self) {
            concerns.insert(0, Concern::of_whole_file(ConcernKind::Changed, self.frame_count()));
        } else {
            concerns.extend((0..edits.faces.len()).filter_map(|index| self.about_correction(&corrected, index)));
        }
        let mut shown = HashMap::<u64, HashSet<MaskId>>::new();
        let mut is_shown = |id: MaskId, frame: u64| {
            let masks = || corrected.masks(frame, &MaskOptions::default()).iter().map(|mask| mask.id).collect();
            shown.entry(frame).or_insert_with(masks).contains(&id)
        };
        let hands = self.likely_hands();
        for (index, track) in self.tracks.iter().enumerate() {
            let is_listed =
                |concern: &Concern| concern.kind != ConcernKind::Doubtful || hands.binary_search(&index).is_err();
            // A track's parts in a row make one concern, as long as the user has decided nothing about them.
            let state =
                |&(frame, place): &(u64, Place)| (place.belief == Belief::Doubtful, corrected.decision(index, frame));
            let places: Vec<_> = (track.first as u64..).zip(track.places.iter().copied()).collect();
            let undecided = places.chunk_by(|a, b| state(a) == state(b)).filter(|run| state(&run[0]).1.is_none());
            concerns.extend(undecided.filter_map(|run| self.about_run(index, run, &mut is_shown)).filter(is_listed));
        }
        concerns
    }

    fn concern_at(
        &self,
        kind: ConcernKind,
        frames: RangeInclusive<u64>,
        best_frame: u64,
        face: Option<TurnedBox>,
    ) -> Concern {
        let last = (*frames.end()).min(self.frame_count() - 1);
        let moment = match self.time(*frames.start()).zip(self.time(last)) {
            Some(times) => Moment::Times(times.into()),
            None if self.is_document => Moment::Page,
            None => Moment::WholeFile,
        };
        let place = face.zip(self.frames.get(best_frame as usize)).map(|(face, frame)| place_of(face, frame.size));
        Concern { kind, frames, best_frame, mask: None, face, urgency: 0.0, moment, place }
    }

    /// Returns a concern if nothing is hidden in the file, or one for each such page.
    fn without_masks(&self, corrected: &Corrected) -> Vec<Concern> {
        let is_bare = |&frame: &u64| {
            corrected.masks(frame, &MaskOptions::default()).iter().all(|mask| mask.state != MaskState::Hidden)
        };
        let mut frames = 0..self.frame_count();
        if self.is_document {
            return frames
                .filter(is_bare)
                .map(|page| self.concern_at(ConcernKind::NothingHidden, page..=page, page, None))
                .collect();
        }
        let is_all_bare = frames.all(|frame| is_bare(&frame));
        Vec::from_iter(is_all_bare.then(|| Concern::of_whole_file(ConcernKind::NothingHidden, self.frame_count())))
    }

    fn about_correction(&self, corrected: &Corrected, index: usize) -> Option<Concern> {
        let correction = &corrected.corrections[index];
        if let Some(path) = &correction.path {
            let frames = path.longest_loss.clone().filter(|_| correction.action == Action::Hide)?;
            let first = *frames.start();
            let face = path.places.get((first - correction.frames[0]) as usize).copied();
            return Some(Concern {
                mask: Some(MaskId::Drawn(index)),
                ..self.concern_at(ConcernKind::Lost, frames, first, face)
            });
        }
        let found = correction.found.filter(|found| found.frame < self.frame_count())?;
        let Some(attachment) = &corrected.attachments[index] else {
            // An accepted face that is no longer found keeps its box, which is all that it needs in a still picture.
            let matters =
                correction.action == Action::Spare || correction.action == Action::Hide && self.time(0).is_some();
            let frames = found.frame..=found.frame;
            return matters.then(|| self.concern_at(ConcernKind::Unmatched, frames, found.frame, Some(found.face)));
        };
        let is_seldom_false = self.tracks[attachment.track].place(found.frame)?.belief == Belief::Certain;
        let is_in_force = corrected.decision(attachment.track, found.frame) == Some(correction.action);
        let uncovers = correction.action == Action::Spare || correction.action == Action::Remove && is_seldom_false;
        let concern = self.concern_at(ConcernKind::Uncovered, attachment.frames.clone(), found.frame, Some(found.face));
        (is_in_force && uncovers).then_some(Concern { mask: Some(MaskId::Found(attachment.track)), ..concern })
    }

    /// Judges some frames in a row of one track, which is either hidden in all of them or doubtful in all.
    fn about_run(
        &self,
        track: usize,
        run: &[(u64, Place)],
        is_shown: &mut dyn FnMut(MaskId, u64) -> bool,
    ) -> Option<Concern> {
        let frames = run[0].0..=run[run.len() - 1].0;
        let mut by_strength: Vec<_> = run.iter().filter(|(_, place)| !place.is_guessed).collect();
        by_strength.sort_by(|a, b| b.1.strength.total_cmp(&a.1.strength));
        let &(best_frame, best) = *by_strength.first()?;
        let (kind, urgency) = if best.belief == Belief::Doubtful {
            // A doubtful box is not shown where a mask covers it, and such frames give no cause to look.
            by_strength
                .retain(|(frame, place)| place.strength < NOTABLE_STRENGTH || is_shown(MaskId::Found(track), *frame));
            let scene_length = self.scene_around(best_frame).count();
            let held_for = ((NOTABLE_TIME * self.rate) as usize).clamp(1, scene_length.div_ceil(2));
            // A shorter glimpse counts too, if a photo of it would have been hidden throughout.
            let weakest = by_strength.last().filter(|(_, place)| by_strength.len() > 1 && place.strength >= 1.0);
            let strength = by_strength.get(held_for - 1).or(weakest)?.1.strength;
            (strength >= NOTABLE_STRENGTH && best.face.size.max_side() >= NOTABLE_SIDE)
                .then_some((ConcernKind::Doubtful, strength))?
        } else {
            let is_large = largeness(best.face, self.frames[best_frame as usize].size) >= CONSPICUOUS_LARGENESS;
            let is_weak = |place: &Place| place.strength.is_finite() && place.confidence < Some(CONVINCING_CONFIDENCE);
            let weak_count = by_strength.iter().filter(|(_, place)| is_weak(place)).count();
            let is_ever_sure =
                by_strength.iter().any(|(_, place)| place.confidence >= Some(crate::search::SURE_CONFIDENCE));
            (is_large && !is_ever_sure && weak_count as f64 >= UNCONVINCING_SHARE * by_strength.len() as f64)
                .then_some((ConcernKind::MaybeFalse, -best.strength))?
        };
        let &(best_frame, best) = by_strength.into_iter().find(|(frame, _)| is_shown(MaskId::Found(track), *frame))?;
        let concern = self.concern_at(kind, frames, best_frame, Some(best.face));
        Some(Concern { mask: Some(MaskId::Found(track)), urgency, ..concern })
    }
}
