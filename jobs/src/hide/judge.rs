//! Turns the boxes that a frame's passes have proposed into its sightings, with a second look at the doubtful ones and
//! at the faces of the last frames.

use anyhow::Result;
use haarscope_core::{Size, TurnedBox};
use haarscope_media::source::Picture;

use super::{
    bodies::doubt_clasped_hands,
    candidates::{Candidate, SAME_FACE_OVERLAP, weigh, without_repeats},
    evidence::{LEAST_CONFIDENCE, Standard},
    sighting::{Belief, Sighting},
};
use crate::search::{Find, Network, PROBE_INTERVAL, Seam};

/// A face is remembered for this many seconds after a pass has last proposed it.
const MEMORY: f64 = 2.0 * PROBE_INTERVAL;
/// A box of the user's own searches is dropped only if it overlaps a better one by this much.
const REPEAT_OVERLAP: f64 = 0.5;

/// What the passes over one frame have found.
pub struct Proposal {
    pub starts_scene: bool,
    pub views: Vec<ProposedView>,
    /// The sightings of the user's own searches.
    pub users: Vec<Sighting>,
}

/// One way in which a frame can look, and the network's boxes in it.
pub struct ProposedView {
    pub picture: Picture,
    /// The angles that its faces should have.
    pub ways: Vec<f64>,
    pub candidates: Vec<Candidate>,
}

/// A sighting of the network's.
struct Judged {
    sighting: Sighting,
    /// True if only a second look has seen it.
    is_remembered: bool,
}

/// Takes the frames of one source in order.
pub struct Judge {
    network: Option<Network>,
    standard: Standard,
    /// The faces that were believed lately, each with the time at which a pass last proposed it.
    remembered: Vec<(TurnedBox, f64)>,
}

impl Judge {
    pub fn new(network: Option<Network>, standard: Standard) -> Self {
        Self { network, standard, remembered: Vec::new() }
    }

    pub fn judge(&mut self, find: &mut Find, picture: &Picture, proposal: Proposal) -> Result<Vec<Sighting>> {
        let Proposal { starts_scene, views, mut users } = proposal;
        let frame = picture.size();
        if starts_scene {
            self.remembered.clear();
        }
        let mut own = Vec::new();
        for view in views {
            own.extend(self.judge_view(find, view, frame)?);
        }
        // A photo has one chance. In a video, a real face is certain now and then, and that keeps it hidden in between.
        if !starts_scene {
            doubt_clasped_hands(own.iter_mut().map(|own| &mut own.sighting), frame);
        }
        own.sort_by(|a, b| b.sighting.strength.total_cmp(&a.sighting.strength));
        let own = without_repeats(own, |own| own.sighting.face, SAME_FACE_OVERLAP, |_, _| true);
        self.remember(&own, picture.time.unwrap_or_default());

        let mut sightings: Vec<_> = own.into_iter().map(|own| own.sighting).collect();
        users.sort_by(|a, b| b.strength.total_cmp(&a.strength));
        sightings.extend(users);
        if let Some(seam) = Seam::of(picture) {
            let fold = |sighting: Sighting| Some(Sighting { face: seam.fold(sighting.face)?, ..sighting });
            sightings = sightings.into_iter().filter_map(fold).collect();
        }
        let adds_nothing =
            |kept: &Sighting, other: &Sighting| kept.belief > Belief::Doubtful || other.belief == Belief::Doubtful;
        Ok(without_repeats(sightings, |sighting| sighting.face, REPEAT_OVERLAP, adds_nothing))
    }

    fn judge_view(&self, find: &mut Find, view: ProposedView, frame: Size) -> Result<Vec<Judged>> {
        let ProposedView { picture, ways, mut candidates } = view;
        let Some(network) = &self.network else { return Ok(Vec::new()) };
        candidates.extend(self.remembered.iter().map(|&(face, _)| Candidate { face, confidence: None }));
        let mut sightings = Vec::new();
        for weighed in weigh(network, find, &picture, frame, &ways, candidates)? {
            let sighting = self.standard.judge(weighed.face, weighed.confidence, weighed.support, frame);
            let is_upright = weighed.face.angle == 0.0 || ways.contains(&weighed.face.angle);
            let is_worth_keeping =
                weighed.support >= LEAST_CONFIDENCE || is_upright && weighed.confidence >= LEAST_CONFIDENCE;
            if sighting.belief > Belief::Doubtful || is_worth_keeping {
                sightings.push(Judged { sighting, is_remembered: weighed.is_remembered });
            }
        }
        Ok(sightings)
    }

    /// Keeps the believed faces for the next frames, with those that have only just been lost.
    fn remember(&mut self, sightings: &[Judged], now: f64) {
        let mut faces = Vec::new();
        for &Judged { sighting: Sighting { face, belief, .. }, is_remembered } in sightings {
            let is_same =
                |(known, _): &&(TurnedBox, f64)| known.levelled().overlap(face.levelled()) > SAME_FACE_OVERLAP;
            if is_remembered {
                faces.extend(self.remembered.iter().find(is_same).map(|&(_, proposed_at)| (face, proposed_at)));
            } else if belief > Belief::Doubtful {
                faces.push((face, now));
            }
        }
        faces.append(&mut self.remembered);
        faces.retain(|(_, proposed_at)| (now - proposed_at).abs() <= MEMORY);
        self.remembered = without_repeats(faces, |&(face, _)| face, SAME_FACE_OVERLAP, |_, _| true);
    }
}
