//! The parameters that only a search with a cascade has.

use super::{preset::Preset, search_params::SearchParams};
use crate::{Error, Result, Size};

/// What a [`Cascade`](crate::Cascade) searches for, with the meanings and defaults of OpenCV's `detectMultiScale`.
pub type Params = SearchParams<ForCascade>;

/// The part of [`Params`] that a network lacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ForCascade {
    pub(crate) scale_factor: f64,
    pub(crate) min_neighbors: u32,
}

impl Default for Params {
    fn default() -> Self {
        Self::from_preset(Preset::OpenCv)
    }
}

impl Params {
    /// How much the window grows from one level to the next, unless that is set.
    pub const DEFAULT_SCALE_FACTOR: f64 = 1.1;
    /// How many hits a detection must exceed, unless that is set.
    pub const DEFAULT_MIN_NEIGHBORS: u32 = 3;

    /// OpenCV's defaults, with no size limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// The defaults, with a preset's angles and vote. Search with the cascade that [`Preset::cascade`] names.
    pub fn from_preset(preset: Preset) -> Self {
        let kind = ForCascade { scale_factor: Self::DEFAULT_SCALE_FACTOR, min_neighbors: Self::DEFAULT_MIN_NEIGHBORS };
        let upright = Self::upright(kind, preset.angle_step());
        Self { max_angle: preset.max_angle(), min_confidence: preset.min_confidence(), ..upright }
    }

    /// Sets how much the window grows from one pyramid level to the next. It must be above 1.
    pub fn scale_factor(mut self, scale_factor: f64) -> Self {
        self.kind.scale_factor = scale_factor;
        self
    }

    /// Keeps only the detections that have more than this many hits. 0 returns the raw hits, ungrouped.
    pub fn min_neighbors(mut self, min_neighbors: u32) -> Self {
        self.kind.min_neighbors = min_neighbors;
        self
    }

    /// Returns whether the search needs more than OpenCV's one upright scan. A mirror image or a vote also takes the
    /// path of the rotation search, even if its only angle is 0.
    pub(crate) fn is_rotation_search(&self) -> bool {
        self.max_angle != 0.0 || self.mirror || self.min_confidence.is_some()
    }

    pub(crate) fn gives_raw_hits(&self) -> bool {
        self.kind.min_neighbors == 0 && self.min_confidence.is_none()
    }

    /// Returns whether both parameter sets give the same pyramid levels.
    pub(crate) fn has_same_levels(&self, other: &Self) -> bool {
        self.kind.scale_factor == other.kind.scale_factor
            && self.min_size == other.min_size
            && self.max_size == other.max_size
    }

    /// Returns the least and the greatest box size, in pixels, for a frame of this size.
    pub fn size_range(&self, frame: Size) -> (Size, Size) {
        self.sizes_up_to(frame, frame)
    }

    /// Checks the values, as every search does before it starts.
    pub fn validate(&self) -> Result<()> {
        let scale_factor = self.kind.scale_factor;
        if !(scale_factor.is_finite() && scale_factor > 1.0) {
            return Err(Error::Invalid(format!(
                "the scale factor is {scale_factor}, but must be a number above 1, such as 1.1"
            )));
        }
        self.validate_shared()
    }
}
