//! Sums up each face of a file over time, for a person who reviews it.

use std::{collections::HashMap, ops::RangeInclusive};

use haarscope_core::TurnedBox;

use super::{
    edits::{Action, Edit, Edits, MaskId},
    masks::{Corrected, MaskOptions, MaskState},
    parts::change,
    sighting::Belief,
    survey::Survey,
    tracks::{Track, sureness},
};
use crate::search::SURE_CONFIDENCE;

/// One face, or one drawn box, through the frames in which it has a mask.
#[derive(Clone, Debug, PartialEq)]
pub struct Lane {
    /// Its mask in each of those frames.
    pub id: MaskId,
    /// There is at least one, and they are in order. Frames that the user has removed lie in none.
    pub appearances: Vec<Appearance>,
    /// The runs of frames in which the face was not seen, in order.
    pub guesses: Vec<RangeInclusive<u64>>,
    /// The frames in which the user has placed its box.
    pub key_frames: Vec<u64>,
    /// True if the network was never sure of it, as it is not of hands.
    pub is_weak: bool,
}

/// A stretch of a lane in which the face is followed without a break, and that is hidden or left visible as a whole.
#[derive(Clone, Debug, PartialEq)]
pub struct Appearance {
    /// Its first and its last frame.
    pub frames: RangeInclusive<u64>,
    /// Whether it is covered.
    pub state: MaskState,
    /// The frame that shows it best, with the face's box there. It is `None` if the face is only guessed here.
    pub best: Option<(u64, TurnedBox)>,
    /// The frame that looks least like that one, if the look changes much. A turning head does that, but so does a slow
    /// dissolve to someone else. So whoever spares the appearance should be shown both frames.
    pub unlike: Option<(u64, TurnedBox)>,
}

impl Lane {
    /// Returns its first and its last frame.
    pub fn frames(&self) -> RangeInclusive<u64> {
        *self.appearances[0].frames.start()..=*self.appearances[self.appearances.len() - 1].frames.end()
    }

    /// Returns the index of the appearance that holds a frame.
    pub fn appearance_at(&self, frame: u64) -> Option<usize> {
        self.appearances.iter().position(|appearance| appearance.frames.contains(&frame))
    }
}

/// Returns the runs of frames in which a track's place is a guess.
fn guesses_of(track: &Track) -> Vec<RangeInclusive<u64>> {
    let mut runs = Vec::new();
    let mut start = track.first as u64;
    for run in track.places.chunk_by(|a, b| a.is_guessed == b.is_guessed) {
        let next = start + run.len() as u64;
        if run[0].is_guessed {
            runs.push(start..=next - 1);
        }
        start = next;
    }
    runs
}

fn appearance(track: &Track, frames: RangeInclusive<u64>, state: MaskState) -> Appearance {
    let sightings = track.places_in(frames.clone()).filter(|(_, place)| !place.is_guessed);
    let best = sightings.max_by(|(_, a), (_, b)| sureness(a.confidence).total_cmp(&sureness(b.confidence)));
    let best = best.map(|(frame, place)| (frame, place.face));
    let first = *track.part_around(*frames.start()).start();
    let last = *track.part_around(*frames.end()).end();
    let before = |frame: u64| track.looks.partition_point(|(own, _)| (*own as u64) < frame);
    let unlike = best.and_then(|(frame, _)| {
        let (best_frame, best_look) = track.looks.get(before(*track.part_around(frame).start()))?;
        let others = track.looks[before(first)..before(last + 1)].iter().filter(|(frame, _)| frame != best_frame);
        let &(frame, _) = others.max_by(|(_, a), (_, b)| change(best_look, a).total_cmp(&change(best_look, b)))?;
        Some((frame as u64, track.place(frame as u64)?.face))
    });
    Appearance { frames, state, best, unlike }
}

impl Survey {
    /// Returns a lane for each face and each drawn box, in the order of their first frames.
    pub fn lanes(&self, edits: &Edits) -> Vec<Lane> {
        let corrected = Corrected::new(self, edits);
        let mut corrections_by_track = HashMap::<usize, Vec<usize>>::new();
        let mut drawn = Vec::new();
        for (index, attachment) in corrected.attachments.iter().enumerate() {
            match attachment {
                Some(attachment) => corrections_by_track.entry(attachment.track).or_default().push(index),
                None => drawn.extend(self.drawn_lane(&corrected, index)),
            }
        }
        let found = (0..self.tracks.len()).filter_map(|track| {
            self.found_lane(&corrected, track, corrections_by_track.get(&track).map_or(&[], Vec::as_slice))
        });
        let mut lanes: Vec<_> = found.chain(drawn).collect();
        lanes.sort_by_key(|lane| *lane.frames().start());
        lanes
    }

    /// `corrections` are the indices of those that apply to the track.
    fn found_lane(&self, corrected: &Corrected, index: usize, corrections: &[usize]) -> Option<Lane> {
        let track = &self.tracks[index];
        let own = track.frames().start as u64..=track.frames().end as u64;
        let mut bounds = vec![*own.start(), *own.end()];
        bounds.extend(track.part_starts.iter().map(|&start| start as u64));
        for attachment in corrections.iter().filter_map(|&index| corrected.attachments[index].as_ref()) {
            bounds.extend([*attachment.frames.start(), attachment.frames.end().saturating_add(1)]);
        }
        bounds.retain(|bound| own.contains(bound));
        bounds.sort_unstable();
        bounds.dedup();

        let mut stretches = Vec::<(RangeInclusive<u64>, MaskState)>::new();
        for &[start, next] in bounds.array_windows() {
            let is_doubtful = track.place(start)?.belief == Belief::Doubtful;
            let state = match corrected.decision(index, start) {
                Some(Action::Remove) => continue,
                Some(Action::Spare) => MaskState::Spared,
                Some(Action::Dismiss) if is_doubtful => continue,
                None if is_doubtful => MaskState::Doubtful,
                Some(Action::Hide | Action::Keep | Action::Dismiss) | None => MaskState::Hidden,
            };
            let is_gradual = track.gradual_starts.binary_search(&(start as usize)).is_ok();
            match stretches.last_mut() {
                Some((frames, last)) if is_gradual && *last == state && frames.end() + 1 == start => {
                    *frames = *frames.start()..=next - 1
                }
                _ => stretches.push((start..=next - 1, state)),
            }
        }
        let appearances: Vec<_> =
            stretches.into_iter().map(|(frames, state)| appearance(track, frames, state)).collect();
        let keys = corrections.iter().flat_map(|&index| &corrected.corrections[index].boxes);
        let key_frames = keys.map(|key| key.frame).collect();
        (!appearances.is_empty()).then(|| Lane {
            id: MaskId::Found(index),
            appearances,
            guesses: guesses_of(track),
            key_frames,
            is_weak: track.places.iter().all(|place| place.is_guessed || sureness(place.confidence) < SURE_CONFIDENCE),
        })
    }

    fn drawn_lane(&self, corrected: &Corrected, index: usize) -> Option<Lane> {
        let correction = &corrected.corrections[index];
        let id = MaskId::Drawn(index);
        let [first, last] = correction.frames.map(|frame| frame.min(self.frame_count() - 1));
        let frame = correction.own_keys().first()?.frame.clamp(first, last);
        let mask = corrected.masks(frame, &MaskOptions::default()).into_iter().find(|mask| mask.id == id)?;
        Some(Lane {
            id,
            appearances: vec![Appearance {
                frames: first..=last,
                state: mask.state,
                best: Some((frame, mask.face)),
                unlike: None,
            }],
            guesses: correction.path.iter().filter_map(|path| path.longest_loss.clone()).collect(),
            key_frames: correction.boxes.iter().map(|key| key.frame).collect(),
            is_weak: false,
        })
    }
}

impl Edits {
    /// Hides some appearances, or leaves them visible. `chosen` has their indices, with the lane that they are in.
    ///
    /// A gap in which the face was only guessed is left visible just while the appearances on both sides of it are.
    pub fn hide_or_spare(&mut self, survey: &Survey, chosen: &[(&Lane, Vec<usize>)], hides: bool) {
        let mut ids = Vec::from_iter(chosen.iter().map(|(lane, _)| lane.id));
        self.keep_only_what_is_shown(survey, &mut ids);
        for (id, (lane, appearances)) in ids.into_iter().zip(chosen) {
            self.apply_to_appearances(survey, lane, appearances, if hides { Edit::Hide(id) } else { Edit::Spare(id) });
        }
    }

    fn apply_to_appearances(&mut self, survey: &Survey, lane: &Lane, chosen: &[usize], edit: Edit) {
        let hides = matches!(edit, Edit::Hide(_));
        let ends_spared = |index: usize| chosen.contains(&index) || lane.appearances[index].state == MaskState::Spared;
        for (index, appearance) in lane.appearances.iter().enumerate() {
            let is_seen = |other: &usize| lane.appearances[*other].best.is_some();
            let sides = || [(0..index).rfind(is_seen), (index + 1..lane.appearances.len()).find(is_seen)];
            let follows_its_sides = || {
                let is_beside_chosen = sides().iter().flatten().any(|side| chosen.contains(side));
                let is_between_spared = sides().iter().all(|side| side.is_some_and(ends_spared));
                is_beside_chosen && if hides { appearance.state == MaskState::Spared } else { is_between_spared }
            };
            if chosen.contains(&index) || appearance.best.is_none() && follows_its_sides() {
                self.apply_throughout(survey, appearance.frames.clone(), edit);
            }
        }
    }
}
