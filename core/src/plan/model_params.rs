//! The settings of a search with a network.

use std::sync::Arc;

use super::params::{Preset, SizeLimit, check_ranges, check_shares_and_filters};
use crate::{Error, Result, Size, filter::Filter};

impl Preset {
    /// The confidence that a [`Model`](crate::Model)'s face needs by default.
    pub const fn model_min_confidence(self) -> f64 {
        match self {
            Self::OpenCv => 0.9,
            Self::Accurate | Self::AnyAngle => 0.7,
        }
    }

    /// How far a [`Model`](crate::Model)'s passes turn either way, in degrees.
    pub const fn model_max_angle(self) -> f64 {
        match self {
            Self::OpenCv | Self::Accurate => 0.0,
            Self::AnyAngle => 180.0,
        }
    }

    /// The degrees from one of a [`Model`](crate::Model)'s turned passes to the next.
    pub const fn model_angle_step(self) -> f64 {
        30.0
    }
}

/// What a [`Model`](crate::Model) searches for.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct ModelParams {
    /// Whether the frame is searched at several scales, and the boxes that agree on a face are averaged.
    pub(crate) has_pyramid: bool,
    pub(crate) min_confidence: f64,
    min_size: SizeLimit,
    max_size: SizeLimit,
    pub(crate) max_angle: f64,
    pub(crate) angle_step: f64,
    pub(crate) mirror: bool,
    pub(crate) max_overlap: f64,
    pub(crate) top_k: usize,
    pub(crate) filters: Arc<[Filter]>,
}

impl Default for ModelParams {
    fn default() -> Self {
        Self::from_preset(Preset::Accurate)
    }
}

impl ModelParams {
    /// The settings of [`Preset::Accurate`].
    pub fn new() -> Self {
        Self::default()
    }

    /// The settings of a preset.
    ///
    /// - [`Preset::OpenCv`] is one pass, with the answer and the defaults of OpenCV's `FaceDetectorYN`. It finds faces
    ///   of about 10 to 300 pixels.
    /// - [`Preset::Accurate`] also searches halved copies of the frame, until the largest face fits. It averages the
    ///   boxes that agree on a face.
    /// - [`Preset::AnyAngle`] also turns each of those copies all the way round.
    pub fn from_preset(preset: Preset) -> Self {
        Self {
            has_pyramid: preset != Preset::OpenCv,
            min_confidence: preset.model_min_confidence(),
            min_size: SizeLimit::NONE,
            max_size: SizeLimit::NONE,
            max_angle: preset.model_max_angle(),
            angle_step: preset.model_angle_step(),
            mirror: false,
            max_overlap: 0.3,
            top_k: if preset == Preset::OpenCv { 5000 } else { usize::MAX },
            filters: Arc::default(),
        }
    }

    /// Keeps the faces of this confidence or more, from 0 to 1. Raising it removes faces, and changes no other face.
    pub fn min_confidence(self, min_confidence: f64) -> Self {
        Self { min_confidence, ..self }
    }

    /// Leaves out the boxes that are narrower or lower than this.
    ///
    /// Except with [`Preset::OpenCv`], a size from 1 to 9 also enlarges the frame, to find faces that small: twice from
    /// 5 up, and four times below that. A size of 128 or more saves time, because the finest passes are left out.
    pub fn min_size(self, width: u32, height: u32) -> Self {
        Self { min_size: SizeLimit::Pixels(Size::new(width, height)), ..self }
    }

    /// Leaves out the boxes that are wider or higher than this. A side of 0 means no limit.
    pub fn max_size(self, width: u32, height: u32) -> Self {
        Self { max_size: SizeLimit::Pixels(Size::new(width, height)), ..self }
    }

    /// Sets [`min_size`](Self::min_size) as a share, from 0 to 1, of each frame's shorter side.
    pub fn min_size_share(self, share: f64) -> Self {
        Self { min_size: SizeLimit::Share(share), ..self }
    }

    /// Sets [`max_size`](Self::max_size) as a share, from 0 to 1, of each frame's shorter side.
    pub fn max_size_share(self, share: f64) -> Self {
        Self { max_size: SizeLimit::Share(share), ..self }
    }

    /// Adds passes that are turned up to this many degrees either way. 180 is the full circle.
    pub fn max_angle(self, max_angle: f64) -> Self {
        Self { max_angle, ..self }
    }

    /// The most degrees from one turned pass to the next, from 1 to 180. The default is 30.
    pub fn angle_step(self, angle_step: f64) -> Self {
        Self { angle_step, ..self }
    }

    /// Adds the mirror image of every pass. The network is not symmetric, so this finds a few more faces.
    pub fn mirror(self, mirror: bool) -> Self {
        Self { mirror, ..self }
    }

    /// A box is suppressed if its intersection over union with a more confident one is above this, from 0 to 1. It is
    /// OpenCV's `nms_threshold`, and the default is 0.3.
    pub fn max_overlap(self, max_overlap: f64) -> Self {
        Self { max_overlap, ..self }
    }

    /// Considers only this many of the most confident candidates. The default is 5000 with [`Preset::OpenCv`], and no
    /// limit otherwise.
    pub fn top_k(self, top_k: usize) -> Self {
        Self { top_k, ..self }
    }

    /// Filters each frame first. A result that is not 8-bit is rounded and saturated.
    pub fn filters(self, filters: impl IntoIterator<Item = Filter>) -> Self {
        Self { filters: filters.into_iter().collect(), ..self }
    }

    /// The least and the greatest box size in a frame of this size. Without a limit, the greatest is `u32::MAX` a side.
    pub fn size_range(&self, frame: Size) -> (Size, Size) {
        let most = self.max_size.in_frame(frame);
        (self.min_size.in_frame(frame), if most.area() == 0 { Size::new(u32::MAX, u32::MAX) } else { most })
    }

    /// Checks the values, as every search does before it starts.
    pub fn validate(&self) -> Result<()> {
        check_ranges([
            ("the greatest angle", self.max_angle, 0.0..=180.0),
            ("the angle step", self.angle_step, 1.0..=180.0),
            ("the minimum confidence", self.min_confidence, 0.0..=1.0),
            ("the greatest overlap", self.max_overlap, 0.0..=1.0),
        ])?;
        if self.top_k == 0 {
            return Err(Error::Invalid("top_k is 0, but must be at least 1".into()));
        }
        check_shares_and_filters([self.min_size, self.max_size], &self.filters)
    }
}
