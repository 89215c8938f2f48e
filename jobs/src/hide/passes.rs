//! Runs the passes over a frame that need nothing from earlier frames.

use anyhow::Result;
use haarscope_core::ModelView;
use haarscope_media::source::Picture;

use super::{
    candidates::{Candidate, LEAST_FOR_SECOND_LOOK},
    evidence::{LEAST_CONFIDENCE, Standard},
    schedule::Effort,
    sighting::Sighting,
};
use crate::search::{
    CLOSE_PIXELS, Find, Found, Network, PROBE_PIXELS, Probe, Query, Seam, Searches, halvings_to_fit, probe_halvings,
};

const DIAGONALS: [f64; 4] = [45.0, 135.0, -135.0, -45.0];

/// What the first passes over one frame have found.
pub struct FirstPasses {
    pub effort: Effort,
    pub views: Vec<PassedView>,
    /// The sightings of the user's own searches.
    pub users: Vec<Sighting>,
}

/// One way in which a frame can look, and the network's boxes in it.
pub struct PassedView {
    pub picture: Picture,
    pub found: Vec<Found>,
    /// The angles that its faces should have, if it was probed and that was convincing.
    pub ways: Option<Vec<f64>>,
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

impl Lookout {
    /// Searches a frame, also as it looks on white and on black. Several frames can be searched at once.
    pub fn first_passes(&self, find: &mut Find, picture: &Picture, effort: Effort) -> Result<FirstPasses> {
        let seam = Seam::of(picture);
        let mut passes = FirstPasses { effort, views: Vec::new(), users: Vec::new() };
        for view in [picture.clone()].into_iter().chain(picture.on_backgrounds()) {
            let view = seam.map(|seam| seam.extend(&view)).unwrap_or(view);
            if self.runs_searches {
                let found = find(&view, Query::Settings)?;
                passes.users.extend(self.standard.judge_all(&self.searches, &found, picture.size()));
            }
            if let Some(network) = &self.network {
                passes.views.push(self.search_view(network, find, view, effort)?);
            }
        }
        Ok(passes)
    }

    fn search_view(&self, network: &Network, find: &mut Find, picture: Picture, effort: Effort) -> Result<PassedView> {
        // The stored way is always searched in full, so that a wrong guess of the way up cannot lose a clear face.
        let mut found = self.search_way(network, find, &picture, 0.0, effort)?;
        if effort == Effort::Plain {
            return Ok(PassedView { picture, found, ways: None });
        }
        let may_look_closer = effort == Effort::Afresh && !found.iter().any(|found| Candidate::from(found).is_sure());
        let probe = Probe::run(network, find, &picture, may_look_closer)?;
        let ways = probe.likely_angles();
        let halvings = if ways.is_none() && may_look_closer {
            halvings_to_fit(picture.size(), PROBE_PIXELS)
        } else {
            probe_halvings(picture.size())
        };
        found.extend(probe.found.into_iter().filter(|found| found.angle != 0.0));
        found.extend(network.search_turned(find, &picture, &DIAGONALS, halvings)?);
        Ok(PassedView { picture, found, ways })
    }

    /// Searches a picture in full for faces at one angle.
    pub fn search_way(
        &self,
        network: &Network,
        find: &mut Find,
        picture: &Picture,
        angle: f64,
        effort: Effort,
    ) -> Result<Vec<Found>> {
        let plain = ModelView { angle, ..ModelView::default() };
        let mirrored = ModelView { angle, mirrored: true, halvings: halvings_to_fit(picture.size(), CLOSE_PIXELS) };
        let (views, least): (&[_], _) = match effort {
            Effort::Plain => (&[plain], LEAST_CONFIDENCE),
            Effort::Thorough | Effort::Afresh => (&[plain, mirrored], LEAST_FOR_SECOND_LOOK),
        };
        network.search(find, picture, views, least.min(self.standard.least_believed()))
    }
}
