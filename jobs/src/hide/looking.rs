//! Decides which passes of a network each frame gets, and gives the frame's sightings.
//!
//! A photo is searched thoroughly: mirrored too, and turned. In a video, only the first frame of each scene and two
//! frames a second are. In between, a face that the plain pass loses is kept in sight by second looks.

use std::sync::Arc;

use anyhow::Result;
use haarscope_core::{ModelView, Size, TurnedBox};
use haarscope_media::source::Picture;

use super::{
    bodies::doubt_clasped_hands,
    candidates::{Candidate, LEAST_FOR_SECOND_LOOK, SAME_FACE_OVERLAP, weigh, without_repeats},
    evidence::{LEAST_CONFIDENCE, Standard},
    sighting::{Belief, Sighting},
};
use crate::search::{
    CLOSE_PIXELS, Find, Network, PROBE_INTERVAL, PROBE_PIXELS, Probe, Query, Seam, Searches, halvings_to_fit,
    probe_halvings,
};

const DIAGONALS: [f64; 4] = [45.0, 135.0, -135.0, -45.0];
const EIGHTH_TURNS: [f64; 7] = [45.0, 90.0, 135.0, 180.0, -135.0, -90.0, -45.0];
/// A turned box of this confidence shows that the picture has turned faces.
const TURNED_FACE_CONFIDENCE: f64 = 0.85;
/// A face is remembered for this many seconds after a pass has last proposed it.
const MEMORY: f64 = 2.0 * PROBE_INTERVAL;
/// A box of the user's own searches is dropped only if it overlaps a better one by this much.
const REPEAT_OVERLAP: f64 = 0.5;

/// How hard one frame is searched.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Effort {
    /// Only the ways up that are known.
    Plain,
    /// Also the mirror image, and small turned copies.
    Thorough,
    /// Also large turned copies, if the small ones leave a doubt.
    Utmost,
}

/// What the search of a source's frames needs.
#[derive(Clone, Debug)]
pub struct Lookout {
    pub searches: Searches,
    pub standard: Standard,
    /// It is `None` if only `searches` run.
    pub network: Option<Network>,
    /// True if `searches` do more than the network's passes here.
    pub runs_searches: bool,
}

/// The search of one source, which takes its frames in order.
pub struct Looking {
    lookout: Arc<Lookout>,
    /// The angles that the scene's faces should have.
    ways: Vec<f64>,
    /// The time of the last thorough search.
    probed_at: f64,
    /// The faces that were believed lately, each with the time at which a pass last proposed it.
    remembered: Vec<(TurnedBox, f64)>,
}

impl Looking {
    pub fn new(lookout: &Arc<Lookout>) -> Self {
        Self { lookout: lookout.clone(), ways: Vec::new(), probed_at: 0.0, remembered: Vec::new() }
    }

    /// Finds the faces in the next frame, also as it looks on white and on black.
    pub fn look(&mut self, find: &mut Find, picture: &Picture, starts_scene: bool) -> Result<Vec<Sighting>> {
        let now = picture.time.unwrap_or_default();
        let effort = self.effort_at(now, starts_scene);
        let seam = Seam::of(picture);
        let frame = picture.size();
        let Lookout { searches, standard, network, runs_searches } = &*self.lookout.clone();
        let mut own = Vec::new();
        let mut users = Vec::new();
        for view in [picture.clone()].into_iter().chain(picture.on_backgrounds()) {
            let view = seam.map(|seam| seam.extend(&view)).unwrap_or(view);
            if let Some(network) = network {
                own.extend(self.search(network, find, &view, frame, effort)?);
            }
            if *runs_searches {
                users.extend(standard.judge_all(searches, &find(&view, Query::Settings)?, frame));
            }
        }
        // A photo has one chance. In a video, a real face is certain now and then, and that keeps it hidden in between.
        if effort < Effort::Utmost {
            doubt_clasped_hands(own.iter_mut().map(|(sighting, _)| sighting), frame);
        }
        own.sort_by(|(a, _), (b, _)| b.strength.total_cmp(&a.strength));
        let own = without_repeats(own, |(sighting, _)| sighting.face, SAME_FACE_OVERLAP, |_, _| true);
        self.remember(&own, now);

        let mut sightings: Vec<_> = own.into_iter().map(|(sighting, _)| sighting).collect();
        users.sort_by(|a, b| b.strength.total_cmp(&a.strength));
        sightings.extend(users);
        if let Some(seam) = seam {
            let fold = |sighting: Sighting| Some(Sighting { face: seam.fold(sighting.face)?, ..sighting });
            sightings = sightings.into_iter().filter_map(fold).collect();
        }
        let adds_nothing =
            |kept: &Sighting, other: &Sighting| kept.belief > Belief::Doubtful || other.belief == Belief::Doubtful;
        Ok(without_repeats(sightings, |sighting| sighting.face, REPEAT_OVERLAP, adds_nothing))
    }

    fn effort_at(&mut self, now: f64, starts_scene: bool) -> Effort {
        if starts_scene {
            *self = Self { ways: vec![0.0], probed_at: now, ..Self::new(&self.lookout) };
            return Effort::Utmost;
        }
        if (now - self.probed_at).abs() < PROBE_INTERVAL {
            return Effort::Plain;
        }
        self.probed_at = now;
        Effort::Thorough
    }

    /// Returns each sighting in one view, and whether only a second look has seen it.
    fn search(
        &mut self,
        network: &Network,
        find: &mut Find,
        picture: &Picture,
        frame: Size,
        effort: Effort,
    ) -> Result<Vec<(Sighting, bool)>> {
        let mut candidates = self.propose(network, find, picture, effort)?;
        candidates.extend(self.remembered.iter().map(|&(face, _)| Candidate { face, confidence: None }));
        let mut sightings = Vec::new();
        for weighed in weigh(network, find, picture, frame, &self.ways, candidates)? {
            let sighting = self.lookout.standard.judge(weighed.face, weighed.confidence, weighed.support, frame);
            let is_worth_keeping = weighed.support >= LEAST_CONFIDENCE
                || [&self.ways[..], &[0.0]].concat().contains(&weighed.face.angle)
                    && weighed.confidence >= LEAST_CONFIDENCE;
            if sighting.belief > Belief::Doubtful || is_worth_keeping {
                sightings.push((sighting, weighed.is_remembered));
            }
        }
        Ok(sightings)
    }

    /// Runs the passes over the whole picture.
    fn propose(
        &mut self,
        network: &Network,
        find: &mut Find,
        picture: &Picture,
        effort: Effort,
    ) -> Result<Vec<Candidate>> {
        let close = halvings_to_fit(picture.size(), CLOSE_PIXELS);
        let least = if effort == Effort::Plain { LEAST_CONFIDENCE } else { LEAST_FOR_SECOND_LOOK };
        let least = least.min(self.lookout.standard.least_believed());
        let search_way = |find: &mut Find, angle: f64| {
            let plain = ModelView { angle, ..ModelView::default() };
            let views = [plain, ModelView { angle, mirrored: true, halvings: close }];
            network.search(find, picture, if effort == Effort::Plain { &views[..1] } else { &views }, least)
        };
        // The stored way is always searched in full, so that a wrong guess of the way up cannot lose a clear face.
        let mut found = search_way(find, 0.0)?;
        if effort > Effort::Plain {
            let may_look_closer =
                effort == Effort::Utmost && !found.iter().any(|found| Candidate::from(found).is_sure());
            let probe = Probe::run(network, find, picture, may_look_closer)?;
            let mut halvings = probe_halvings(picture.size());
            match probe.likely_angles() {
                Some(ways) => self.ways = ways,
                None if may_look_closer => halvings = halvings_to_fit(picture.size(), PROBE_PIXELS),
                None => {}
            }
            found.extend(probe.found.into_iter().filter(|found| found.angle != 0.0));
            found.extend(network.search_turned(find, picture, &DIAGONALS, halvings)?);
        }
        for &angle in self.ways.iter().filter(|&&angle| angle != 0.0) {
            found.extend(search_way(find, angle)?);
        }
        let mut candidates: Vec<_> = found.iter().map(Candidate::from).collect();
        if effort == Effort::Utmost
            && close < probe_halvings(picture.size())
            && shows_turned_faces(&candidates, &self.ways)
        {
            candidates.extend(network.search_turned(find, picture, &EIGHTH_TURNS, close)?.iter().map(Candidate::from));
        }
        Ok(candidates)
    }

    /// Keeps the believed faces for the next frames, with those that have only just been lost.
    fn remember(&mut self, sightings: &[(Sighting, bool)], now: f64) {
        let mut faces = Vec::new();
        for &(Sighting { face, belief, .. }, is_remembered) in sightings {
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

/// Returns true if a face is seen well only in a pass that is far from the way up, or if there are several ways up.
fn shows_turned_faces(candidates: &[Candidate], ways: &[f64]) -> bool {
    let mut good: Vec<_> = candidates.iter().filter(|own| own.confidence >= Some(TURNED_FACE_CONFIDENCE)).collect();
    good.sort_by(|a, b| a.turn_from(ways).total_cmp(&b.turn_from(ways)));
    let faces = without_repeats(good, |candidate| candidate.face, SAME_FACE_OVERLAP, |_, _| true);
    ways.len() > 1 || faces.iter().any(|face| face.turn_from(ways) > 0.0)
}
