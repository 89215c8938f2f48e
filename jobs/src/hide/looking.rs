//! Decides which passes of a network each frame gets, and gives the frame's sightings.
//!
//! A photo is searched thoroughly: mirrored too, and turned. In a video, only the first frame of each scene and two
//! frames a second are. In between, a face that the plain pass loses is kept in sight by second looks.

use std::sync::Arc;

use anyhow::Result;
use haarscope_core::ModelView;
use haarscope_media::source::Picture;

use super::{
    candidates::{Candidate, LEAST_FOR_SECOND_LOOK, SAME_FACE_OVERLAP, without_repeats},
    evidence::{LEAST_CONFIDENCE, Standard},
    judge::{Judge, Proposal, ProposedView},
    sighting::Sighting,
};
use crate::search::{
    CLOSE_PIXELS, Find, Network, PROBE_INTERVAL, PROBE_PIXELS, Probe, Query, Seam, Searches, halvings_to_fit,
    probe_halvings,
};

const DIAGONALS: [f64; 4] = [45.0, 135.0, -135.0, -45.0];
const EIGHTH_TURNS: [f64; 7] = [45.0, 90.0, 135.0, 180.0, -135.0, -90.0, -45.0];
/// A turned box of this confidence shows that the picture has turned faces.
const TURNED_FACE_CONFIDENCE: f64 = 0.85;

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
    pub proposer: Proposer,
    pub judge: Judge,
}

impl Looking {
    pub fn new(lookout: &Arc<Lookout>) -> Self {
        let proposer = Proposer { lookout: lookout.clone(), ways: Vec::new(), probed_at: 0.0 };
        Self { proposer, judge: Judge::new(lookout.network.clone(), lookout.standard) }
    }

    /// Finds the faces in the next frame.
    pub fn look(&mut self, find: &mut Find, picture: &Picture, starts_scene: bool) -> Result<Vec<Sighting>> {
        let proposal = self.proposer.propose(find, picture, starts_scene)?;
        self.judge.judge(find, picture, proposal)
    }
}

/// The first half of the search, which runs the passes over whole frames. It needs nothing from the second half, so it
/// can work ahead of that.
pub struct Proposer {
    lookout: Arc<Lookout>,
    /// The angles that the scene's faces should have.
    ways: Vec<f64>,
    /// The time of the last thorough search.
    probed_at: f64,
}

impl Proposer {
    /// Searches the next frame, also as it looks on white and on black.
    pub fn propose(&mut self, find: &mut Find, picture: &Picture, starts_scene: bool) -> Result<Proposal> {
        let effort = self.effort_at(picture.time.unwrap_or_default(), starts_scene);
        let seam = Seam::of(picture);
        let Lookout { searches, standard, network, runs_searches } = &*self.lookout.clone();
        let mut proposal = Proposal { starts_scene, views: Vec::new(), users: Vec::new() };
        for view in [picture.clone()].into_iter().chain(picture.on_backgrounds()) {
            let view = seam.map(|seam| seam.extend(&view)).unwrap_or(view);
            if *runs_searches {
                proposal.users.extend(standard.judge_all(searches, &find(&view, Query::Settings)?, picture.size()));
            }
            if let Some(network) = network {
                let candidates = self.run_passes(network, find, &view, effort)?;
                proposal.views.push(ProposedView { picture: view, ways: self.ways.clone(), candidates });
            }
        }
        Ok(proposal)
    }

    fn effort_at(&mut self, now: f64, starts_scene: bool) -> Effort {
        if starts_scene {
            self.ways = vec![0.0];
            self.probed_at = now;
            return Effort::Utmost;
        }
        if (now - self.probed_at).abs() < PROBE_INTERVAL {
            return Effort::Plain;
        }
        self.probed_at = now;
        Effort::Thorough
    }

    /// Runs the passes over the whole picture.
    fn run_passes(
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
}

/// Returns true if a face is seen well only in a pass that is far from the way up, or if there are several ways up.
fn shows_turned_faces(candidates: &[Candidate], ways: &[f64]) -> bool {
    let mut good: Vec<_> = candidates.iter().filter(|own| own.confidence >= Some(TURNED_FACE_CONFIDENCE)).collect();
    good.sort_by(|a, b| a.turn_from(ways).total_cmp(&b.turn_from(ways)));
    let faces = without_repeats(good, |candidate| candidate.face, SAME_FACE_OVERLAP, |_, _| true);
    ways.len() > 1 || faces.iter().any(|face| face.turn_from(ways) > 0.0)
}
