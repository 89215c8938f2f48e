//! The parameters of a search, and the presets that fill them in.

use std::{ops::RangeInclusive, sync::Arc};

use crate::{Error, Result, Size, filter::Filter};

named_enum! {
    /// A ready-made choice of how thoroughly to search for faces.
    #[derive(Default)]
    pub enum Preset {
        /// One upright scan, with exactly OpenCV's answer.
        #[default]
        OpenCv = "opencv",
        /// Finds heads that lean up to ±45°. A rotation search proposes candidates, and several cascades vote on each.
        Accurate = "accurate",
        /// Like [`Accurate`](Self::Accurate), for heads at any angle.
        AnyAngle = "any-angle",
    }
}

impl Preset {
    /// The name of the bundled cascade that the preset is meant to be run with.
    pub const fn cascade(self) -> &'static str {
        match self {
            Self::OpenCv => "frontalface_default",
            Self::Accurate | Self::AnyAngle => "frontalface_alt",
        }
    }

    /// The confidence that a face needs by default, or `None` if the preset takes no vote.
    pub const fn min_confidence(self) -> Option<f64> {
        match self {
            Self::OpenCv => None,
            Self::Accurate => Some(0.55),
            Self::AnyAngle => Some(0.45),
        }
    }

    /// How far its rotation search turns in either direction, in degrees.
    pub const fn max_angle(self) -> f64 {
        match self {
            Self::OpenCv => 0.0,
            Self::Accurate => 40.0,
            Self::AnyAngle => 180.0,
        }
    }

    /// The distance between the angles of its rotation search, in degrees.
    pub const fn angle_step(self) -> f64 {
        match self {
            Self::OpenCv => 15.0,
            Self::Accurate | Self::AnyAngle => 20.0,
        }
    }
}

/// What to search for, with the meanings and defaults of OpenCV's `detectMultiScale`.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Params {
    pub(crate) scale_factor: f64,
    pub(crate) min_neighbors: u32,
    min_size: SizeLimit,
    max_size: SizeLimit,
    pub(crate) max_angle: f64,
    pub(crate) angle_step: f64,
    pub(crate) mirror: bool,
    pub(crate) min_confidence: Option<f64>,
    pub(crate) filters: Arc<[Filter]>,
}

/// A lower or upper limit on the size of boxes. A size of 0 means no limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SizeLimit {
    Pixels(Size),
    /// A fraction of the frame's shorter side.
    Share(f64),
}

impl SizeLimit {
    pub const NONE: Self = Self::Pixels(Size::new(0, 0));

    pub fn in_frame(self, frame: Size) -> Size {
        match self {
            Self::Pixels(size) => size,
            Self::Share(0.0) => Size::new(0, 0),
            Self::Share(share) => {
                let side = (share * f64::from(frame.width.min(frame.height))).round().max(1.0) as u32;
                Size::new(side, side)
            }
        }
    }
}

impl Default for Params {
    fn default() -> Self {
        Self {
            scale_factor: 1.1,
            min_neighbors: 3,
            min_size: SizeLimit::NONE,
            max_size: SizeLimit::NONE,
            max_angle: Preset::OpenCv.max_angle(),
            angle_step: Preset::OpenCv.angle_step(),
            mirror: false,
            min_confidence: None,
            filters: Arc::default(),
        }
    }
}

impl Params {
    /// The defaults: a scale factor of 1.1, 3 neighbours and no size limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// The defaults, with a preset's angles and vote. Search with the cascade that [`Preset::cascade`] names.
    pub fn from_preset(preset: Preset) -> Self {
        let max_angle = preset.max_angle();
        let angle_step = preset.angle_step();
        Self { max_angle, angle_step, min_confidence: preset.min_confidence(), ..Self::default() }
    }

    /// Sets how much the window grows from one pyramid level to the next. It must be above 1.
    pub fn scale_factor(self, scale_factor: f64) -> Self {
        Self { scale_factor, ..self }
    }

    /// Keeps only the detections that have more than this many hits. 0 returns the raw hits, ungrouped.
    pub fn min_neighbors(self, min_neighbors: u32) -> Self {
        Self { min_neighbors, ..self }
    }

    /// Leaves out the levels whose boxes are smaller than this. If no level remains, the nearest one is scanned, as in
    /// OpenCV.
    pub fn min_size(self, width: u32, height: u32) -> Self {
        Self { min_size: SizeLimit::Pixels(Size::new(width, height)), ..self }
    }

    /// Leaves out the levels whose boxes are larger than this. A side of 0 means no limit.
    pub fn max_size(self, width: u32, height: u32) -> Self {
        Self { max_size: SizeLimit::Pixels(Size::new(width, height)), ..self }
    }

    /// Replaces [`min_size`](Self::min_size) with a fraction, from 0 to 1, of each frame's shorter side.
    pub fn min_size_share(self, share: f64) -> Self {
        Self { min_size: SizeLimit::Share(share), ..self }
    }

    /// Replaces [`max_size`](Self::max_size) with a fraction, from 0 to 1, of each frame's shorter side.
    pub fn max_size_share(self, share: f64) -> Self {
        Self { max_size: SizeLimit::Share(share), ..self }
    }

    /// Also searches for objects that lean up to this many degrees in either direction, by scanning rotated views of
    /// the frame. This is called a rotation search. 180 covers the full circle.
    pub fn max_angle(self, max_angle: f64) -> Self {
        Self { max_angle, ..self }
    }

    /// Sets the greatest distance between the angles of a rotation search, from 1 to 180 degrees. The default is 15.
    pub fn angle_step(self, angle_step: f64) -> Self {
        Self { angle_step, ..self }
    }

    /// Also searches the frame's mirror image, so that a cascade that was trained on one profile finds both.
    pub fn mirror(self, mirror: bool) -> Self {
        Self { mirror, ..self }
    }

    /// Makes the bundled frontal-face cascades vote on the candidates that the searching cascade finds, and keeps the
    /// faces that reach this confidence, from 0 to 1. The vote replaces [`min_neighbors`](Self::min_neighbors).
    pub fn min_confidence(self, min_confidence: f64) -> Self {
        Self { min_confidence: Some(min_confidence), ..self }
    }

    /// Returns whether the search needs more than OpenCV's one upright scan. A mirror image or a vote also takes the
    /// path of the rotation search, even if its only angle is 0.
    pub(crate) fn is_rotation_search(&self) -> bool {
        self.max_angle != 0.0 || self.mirror || self.min_confidence.is_some()
    }

    pub(crate) fn gives_raw_hits(&self) -> bool {
        self.min_neighbors == 0 && self.min_confidence.is_none()
    }

    /// Filters each frame before it is scanned, on the same device. A result that is not 8-bit is rounded and saturated
    /// to 8 bits.
    pub fn filters(self, filters: impl IntoIterator<Item = Filter>) -> Self {
        Self { filters: filters.into_iter().collect(), ..self }
    }

    /// Returns whether both parameter sets give the same pyramid levels.
    pub(crate) fn has_same_levels(&self, other: &Self) -> bool {
        (self.scale_factor, self.min_size, self.max_size) == (other.scale_factor, other.min_size, other.max_size)
    }

    /// Returns the least and the greatest box size, in pixels, for a frame of this size.
    pub fn size_range(&self, frame: Size) -> (Size, Size) {
        self.sizes_in_view(frame, frame)
    }

    /// Like `size_range`, for a rotated `view` whose size differs from the frame's. Shares refer to the frame, and the
    /// default maximum is the view's size.
    pub(crate) fn sizes_in_view(&self, frame: Size, view: Size) -> (Size, Size) {
        let max = self.max_size.in_frame(frame);
        (self.min_size.in_frame(frame), if max.area() == 0 { view } else { max })
    }

    /// Checks the values, as every search does before it starts.
    pub fn validate(&self) -> Result<()> {
        if !(self.scale_factor.is_finite() && self.scale_factor > 1.0) {
            return Err(Error::Invalid(format!(
                "the scale factor is {}, but must be a number above 1, such as 1.1",
                self.scale_factor
            )));
        }
        check_ranges([
            ("the greatest angle", self.max_angle, 0.0..=180.0),
            ("the angle step", self.angle_step, 1.0..=180.0),
            ("the minimum confidence", self.min_confidence.unwrap_or(0.0), 0.0..=1.0),
        ])?;
        check_shares_and_filters([self.min_size, self.max_size], &self.filters)
    }
}

/// Fails at the first named value that lies outside its range.
pub(crate) fn check_ranges(values: impl IntoIterator<Item = (&'static str, f64, RangeInclusive<f64>)>) -> Result<()> {
    for (name, value, range) in values {
        if !range.contains(&value) {
            return Err(Error::Invalid(format!(
                "{name} is {value}, but must be from {} to {}",
                range.start(),
                range.end()
            )));
        }
    }
    Ok(())
}

/// Fails for a size that is no share of a frame, and for a filter that cannot run before a search.
pub(super) fn check_shares_and_filters(limits: [SizeLimit; 2], filters: &[Filter]) -> Result<()> {
    if filters.iter().any(Filter::has_region) {
        return Err(Error::Invalid("a filter before detection cannot have a region: use `detect_within`".into()));
    }
    for limit in limits {
        if let SizeLimit::Share(share) = limit
            && !(0.0..=1.0).contains(&share)
        {
            return Err(Error::Invalid(format!("a size of {}% is not from 0% to 100%", share * 100.0)));
        }
    }
    Ok(())
}
