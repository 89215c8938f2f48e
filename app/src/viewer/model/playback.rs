//! Describes where the player stands in the input that is open.

use std::sync::Arc;

use eframe::egui::TextureHandle;

/// A seek of fewer frames than this is left to show its own picture, so that stepping does not flicker.
const SHORT_SEEK: u64 = 20;

/// A small picture of a key frame.
#[derive(Clone)]
pub struct Glimpse {
    pub frame: u64,
    pub texture: TextureHandle,
}

#[derive(Clone, Default)]
pub struct Playback {
    /// Whether the input's frames have times, as those of a video or a camera do.
    pub is_moving: bool,
    /// Whether they come from a camera or a live stream.
    pub is_real_time: bool,
    pub is_playing: bool,
    /// Each frame's time in seconds. It is empty if the input cannot seek.
    pub times: Arc<[f64]>,
    /// The frame that was last asked for, until playing resumes.
    pub seek_target: Option<u64>,
    pub glimpses: Arc<Vec<Glimpse>>,
    /// Why the input gives no frames.
    pub error: Option<String>,
}

impl Playback {
    /// Returns a picture that is nearer to the frame that is sought than the one that is `shown`, if there is any.
    pub fn glimpse(&self, shown: u64) -> Option<&Glimpse> {
        let target = self.seek_target.filter(|target| target.abs_diff(shown) >= SHORT_SEEK && self.error.is_none())?;
        let nearest = self.glimpses.iter().min_by_key(|glimpse| glimpse.frame.abs_diff(target))?;
        (nearest.frame.abs_diff(target) < shown.abs_diff(target)).then_some(nearest)
    }
}
