//! Describes where the player stands in the input that is open.

use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Playback {
    /// Whether the input's frames have times, as those of a video or a camera do.
    pub is_moving: bool,
    pub is_playing: bool,
    /// Each frame's time in seconds. It is empty if the input cannot seek.
    pub times: Arc<[f64]>,
    /// The frame that was last asked for, until playing resumes.
    pub seek_target: Option<u64>,
    /// Why the input gives no frames.
    pub error: Option<String>,
}
