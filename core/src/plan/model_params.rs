//! The parameters that only a search with a network has.

use std::sync::Arc;

use super::{
    preset::Preset,
    search_params::{SearchParams, check_range},
};
use crate::{Error, Result, Size};

/// The defaults of `nms_threshold` and `top_k` in OpenCV's `FaceDetectorYN`.
const OPENCV_MAX_OVERLAP: f64 = 0.3;
const OPENCV_TOP_K: usize = 5000;
/// This many halvings leave nothing of the largest frame.
const MOST_HALVINGS: f64 = 20.0;

/// What a [`Model`](crate::Model) searches for.
pub type ModelParams = SearchParams<ForModel>;

/// The part of [`ModelParams`] that a cascade lacks.
#[derive(Clone, Debug, PartialEq)]
pub struct ForModel {
    /// Whether the frame is searched at several scales, and the boxes that agree on a face are averaged.
    pub(crate) has_pyramid: bool,
    pub(crate) max_overlap: f64,
    pub(crate) top_k: usize,
    /// If there are any, they take the place of the angles and the mirror image.
    pub(crate) views: Arc<[ModelView]>,
}

/// One way to show a frame to a network, for [`ModelParams::views`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ModelView {
    /// It shows upright what leans this many degrees clockwise.
    pub angle: f64,
    /// Whether left and right are swapped.
    pub mirrored: bool,
    /// How many times the frame is halved first, at least. Each halving doubles the size of the smallest face found.
    pub halvings: u8,
}

impl Default for ModelParams {
    fn default() -> Self {
        Self::from_preset(Preset::Accurate)
    }
}

impl ModelParams {
    /// The network finds few faces smaller than this many pixels. A lower minimum size enlarges the frame.
    pub const SMALLEST_FACE: u32 = 10;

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
        let kind = ForModel {
            has_pyramid: preset != Preset::OpenCv,
            max_overlap: OPENCV_MAX_OVERLAP,
            top_k: if preset == Preset::OpenCv { OPENCV_TOP_K } else { usize::MAX },
            views: Arc::default(),
        };
        Self::upright(kind, preset.model_angle_step())
            .max_angle(preset.model_max_angle())
            .min_confidence(preset.model_min_confidence())
    }

    /// A box is suppressed if its intersection over union with a more confident one is above this, from 0 to 1. It is
    /// OpenCV's `nms_threshold`, and the default is 0.3.
    pub fn max_overlap(mut self, max_overlap: f64) -> Self {
        self.kind.max_overlap = max_overlap;
        self
    }

    /// Considers only this many of the most confident candidates. The default is 5000 with [`Preset::OpenCv`], and no
    /// limit otherwise.
    pub fn top_k(mut self, top_k: usize) -> Self {
        self.kind.top_k = top_k;
        self
    }

    /// Searches exactly these views, in the place of those that the angles and the mirror image give.
    pub fn views(mut self, views: impl IntoIterator<Item = ModelView>) -> Self {
        self.kind.views = views.into_iter().collect();
        self
    }

    pub(crate) fn needed_confidence(&self) -> f64 {
        self.min_confidence.unwrap_or_default()
    }

    /// The least and the greatest box size in a frame of this size. Without a limit, the greatest is `u32::MAX` a side.
    pub fn size_range(&self, frame: Size) -> (Size, Size) {
        self.sizes_up_to(frame, Size::new(u32::MAX, u32::MAX))
    }

    /// Checks the values, as every search does before it starts.
    pub fn validate(&self) -> Result<()> {
        check_range("the greatest overlap", self.kind.max_overlap, 0.0..=1.0)?;
        if self.kind.top_k == 0 {
            return Err(Error::Invalid("top_k is 0, but must be at least 1".into()));
        }
        for view in self.kind.views.iter() {
            check_range("a view's angle", view.angle, -180.0..=180.0)?;
            check_range("a view's number of halvings", view.halvings.into(), 0.0..=MOST_HALVINGS)?;
        }
        self.validate_shared()
    }
}
