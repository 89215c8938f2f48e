//! Gives the sightings in each frame of a source. It follows the way up from frame to frame, and adds the passes that
//! this needs.

use std::sync::Arc;

use anyhow::Result;
use haarscope_media::source::Picture;

use super::{
    candidates::{Candidate, SAME_FACE_OVERLAP, without_repeats},
    judge::{Judge, Proposal, ProposedView},
    passes::{FirstPasses, Lookout, PassedView},
    schedule::Effort,
    sighting::Sighting,
};
use crate::search::{CLOSE_PIXELS, Find, Network, halvings_to_fit, probe_halvings};

const EIGHTH_TURNS: [f64; 7] = [45.0, 90.0, 135.0, 180.0, -135.0, -90.0, -45.0];
/// A turned box of this confidence shows that the picture has turned faces.
const TURNED_FACE_CONFIDENCE: f64 = 0.85;

/// The search of one source, which takes its frames in order.
pub struct Looking {
    pub lookout: Arc<Lookout>,
    /// The angles that the scene's faces should have.
    ways: Vec<f64>,
    judge: Judge,
}

impl Looking {
    pub fn new(lookout: &Arc<Lookout>) -> Self {
        let judge = Judge::new(lookout.network.clone(), lookout.standard);
        Self { lookout: lookout.clone(), ways: Vec::new(), judge }
    }

    /// Finds the faces in the next frame.
    pub fn look(&mut self, find: &mut Find, picture: &Picture, effort: Effort) -> Result<Vec<Sighting>> {
        let passes = self.lookout.first_passes(find, picture, effort)?;
        self.conclude(find, picture, passes)
    }

    /// Like [`look`](Self::look), for a caller that runs each frame's first passes itself.
    pub fn conclude(&mut self, find: &mut Find, picture: &Picture, passes: FirstPasses) -> Result<Vec<Sighting>> {
        let FirstPasses { effort, views, users } = passes;
        let starts_scene = effort == Effort::Afresh;
        if starts_scene {
            self.ways = vec![0.0];
        }
        let mut proposal = Proposal { starts_scene, views: Vec::new(), users };
        if let Some(network) = &self.lookout.clone().network {
            for view in views {
                proposal.views.push(self.add_turned_passes(network, find, view, effort)?);
            }
        }
        self.judge.judge(find, picture, proposal)
    }

    fn add_turned_passes(
        &mut self,
        network: &Network,
        find: &mut Find,
        PassedView { picture, mut found, ways }: PassedView,
        effort: Effort,
    ) -> Result<ProposedView> {
        if let Some(ways) = ways {
            self.ways = ways;
        }
        for &angle in self.ways.iter().filter(|&&angle| angle != 0.0) {
            found.extend(self.lookout.search_way(network, find, &picture, angle, effort)?);
        }
        let mut candidates: Vec<_> = found.iter().map(Candidate::from).collect();
        let close = halvings_to_fit(picture.size(), CLOSE_PIXELS);
        let may_look_closer = effort == Effort::Afresh && close < probe_halvings(picture.size());
        if may_look_closer && shows_turned_faces(&candidates, &self.ways) {
            candidates.extend(network.search_turned(find, &picture, &EIGHTH_TURNS, close)?.iter().map(Candidate::from));
        }
        Ok(ProposedView { picture, ways: self.ways.clone(), candidates })
    }
}

/// Returns true if a face is seen well only in a pass that is far from the way up, or if there are several ways up.
fn shows_turned_faces(candidates: &[Candidate], ways: &[f64]) -> bool {
    let mut good: Vec<_> = candidates.iter().filter(|own| own.confidence >= Some(TURNED_FACE_CONFIDENCE)).collect();
    good.sort_by(|a, b| a.turn_from(ways).total_cmp(&b.turn_from(ways)));
    let faces = without_repeats(good, |candidate| candidate.face, SAME_FACE_OVERLAP, |_, _| true);
    ways.len() > 1 || faces.iter().any(|face| face.turn_from(ways) > 0.0)
}
