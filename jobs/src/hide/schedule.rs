//! Decides how hard each frame is searched.
//!
//! A photo is searched thoroughly: mirrored too, and turned. In a video, only the first frame of each scene and two
//! frames a second are. In between, a face that the plain pass loses is kept in sight by second looks.

use haarscope_media::source::Picture;

use super::scene_cuts::{SceneWatch, Step};
use crate::search::PROBE_INTERVAL;

/// How hard one frame is searched.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Only the ways up that are known.
    Plain,
    /// Also the mirror image, and small turned copies.
    Thorough,
    /// Also large turned copies, if the small ones leave a doubt. It is for a photo, or a scene that starts or resumes.
    Afresh,
}

/// Takes the frames of one source in order.
#[derive(Default)]
pub struct Schedule {
    scenes: SceneWatch,
    /// The time of the last thorough search.
    probed_at: f64,
}

impl Schedule {
    /// Returns how the next frame follows the last one, and how hard it is to be searched.
    pub fn next(&mut self, picture: &Picture) -> (Step, Effort) {
        let step = self.scenes.next(picture);
        let now = picture.time.unwrap_or_default();
        let effort = if step.needs_new_search() {
            Effort::Afresh
        } else if (now - self.probed_at).abs() < PROBE_INTERVAL {
            Effort::Plain
        } else {
            Effort::Thorough
        };
        if effort != Effort::Plain {
            self.probed_at = now;
        }
        (step, effort)
    }
}
