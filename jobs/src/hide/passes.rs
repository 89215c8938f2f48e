//! Decides which passes of a network each frame gets, and runs those that need nothing from earlier frames.
//!
//! A photo is searched thoroughly: mirrored too, and turned. In a video, only the first frame of each scene and two
//! frames a second are. In between, a face that the plain pass loses is kept in sight by second looks.

use anyhow::Result;
use haarscope_core::ModelView;
use haarscope_media::source::Picture;

use super::{
    candidates::{Candidate, LEAST_FOR_SECOND_LOOK},
    evidence::{LEAST_CONFIDENCE, Standard},
    sighting::Sighting,
};
use crate::search::{
    CLOSE_PIXELS, Find, Found, Network, PROBE_INTERVAL, PROBE_PIXELS, Probe, Query, Seam, Searches, halvings_to_fit,
    probe_halvings,
};

const DIAGONALS: [f64; 4] = [45.0, 135.0, -135.0, -45.0];

/// How hard one frame is searched.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Effort {
    /// Only the ways up that are known.
    Plain,
    /// Also the mirror image, and small turned copies.
    Thorough,
    /// Also large turned copies, if the small ones leave a doubt. It is for the first frame of a scene.
    Utmost,
}

/// Gives each frame of one source its effort.
#[derive(Default)]
pub struct Schedule {
    /// The time of the last thorough search.
    probed_at: f64,
}

impl Schedule {
    pub fn next(&mut self, picture: &Picture, starts_scene: bool) -> Effort {
        let now = picture.time.unwrap_or_default();
        if !starts_scene && (now - self.probed_at).abs() < PROBE_INTERVAL {
            return Effort::Plain;
        }
        self.probed_at = now;
        if starts_scene { Effort::Utmost } else { Effort::Thorough }
    }
}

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
        let may_look_closer = effort == Effort::Utmost && !found.iter().any(|found| Candidate::from(found).is_sure());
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
            Effort::Thorough | Effort::Utmost => (&[plain, mirrored], LEAST_FOR_SECOND_LOOK),
        };
        network.search(find, picture, views, least.min(self.standard.least_believed()))
    }
}
