//! The parameters that a search has with a cascade and with a network alike.

use std::{ops::RangeInclusive, sync::Arc};

use crate::{Error, Result, Size, filter::Filter};

/// The parameters of a search. Use it as [`Params`](crate::Params) for a cascade, and as
/// [`ModelParams`](crate::ModelParams) for a network. `Kind` holds what only one of the two has.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct SearchParams<Kind> {
    pub(super) min_size: SizeLimit,
    pub(super) max_size: SizeLimit,
    pub(crate) max_angle: f64,
    pub(crate) angle_step: f64,
    pub(crate) mirror: bool,
    /// A cascade has one only if a vote is taken.
    pub(crate) min_confidence: Option<f64>,
    pub(crate) filters: Arc<[Filter]>,
    pub(crate) kind: Kind,
}

/// A lower or upper limit on the size of boxes. A size of 0 means no limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SizeLimit {
    Pixels(Size),
    /// A fraction of the frame's shorter side.
    Share(f64),
}

impl SizeLimit {
    const NONE: Self = Self::Pixels(Size::new(0, 0));

    fn in_frame(self, frame: Size) -> Size {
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

impl<Kind> SearchParams<Kind> {
    /// Returns an upright search without limits or filters.
    pub(super) fn upright(kind: Kind, angle_step: f64) -> Self {
        Self {
            min_size: SizeLimit::NONE,
            max_size: SizeLimit::NONE,
            max_angle: 0.0,
            angle_step,
            mirror: false,
            min_confidence: None,
            filters: Arc::default(),
            kind,
        }
    }

    /// Leaves out the boxes that are smaller than this.
    ///
    /// If that leaves a cascade no level, the nearest one is scanned, as in OpenCV.
    ///
    /// For a network, except with [`Preset::OpenCv`](crate::Preset::OpenCv), a size from 1 to 9 also enlarges the frame
    /// to find faces that small: twice from 5 up, and four times below that. A size of 128 or more saves time, because
    /// the finest passes are left out.
    pub fn min_size(self, width: u32, height: u32) -> Self {
        Self { min_size: SizeLimit::Pixels(Size::new(width, height)), ..self }
    }

    /// Leaves out the boxes that are larger than this. A side of 0 means no limit.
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

    /// Also searches for objects that lean up to this many degrees in either direction, in turned views of the frame.
    /// This is called a rotation search. 180 covers the full circle.
    pub fn max_angle(self, max_angle: f64) -> Self {
        Self { max_angle, ..self }
    }

    /// Sets the greatest distance between the angles of a rotation search, from 1 to 180 degrees. The default is 15 for
    /// a cascade, and 30 for a network.
    pub fn angle_step(self, angle_step: f64) -> Self {
        Self { angle_step, ..self }
    }

    /// Also searches the frame's mirror image. A cascade that was trained on one profile then finds both, and a network
    /// finds a few more faces.
    pub fn mirror(self, mirror: bool) -> Self {
        Self { mirror, ..self }
    }

    /// Keeps the faces that reach this confidence, from 0 to 1.
    ///
    /// A cascade has no confidence of its own, so the bundled frontal-face cascades then vote on what it finds. The vote
    /// replaces [`min_neighbors`](crate::Params::min_neighbors).
    pub fn min_confidence(self, min_confidence: f64) -> Self {
        Self { min_confidence: Some(min_confidence), ..self }
    }

    /// Filters each frame before it is searched, on the same device. A result that is not 8-bit is rounded and
    /// saturated to 8 bits.
    pub fn filters(self, filters: impl IntoIterator<Item = Filter>) -> Self {
        Self { filters: filters.into_iter().collect(), ..self }
    }

    /// Returns the least and the greatest box size in a frame. The greatest is `unlimited` if none was set.
    pub(crate) fn sizes_up_to(&self, frame: Size, unlimited: Size) -> (Size, Size) {
        let greatest = self.max_size.in_frame(frame);
        (self.min_size.in_frame(frame), if greatest.area() == 0 { unlimited } else { greatest })
    }

    pub(super) fn validate_shared(&self) -> Result<()> {
        check_range("the greatest angle", self.max_angle, 0.0..=180.0)?;
        check_range("the angle step", self.angle_step, 1.0..=180.0)?;
        check_range("the minimum confidence", self.min_confidence.unwrap_or(0.0), 0.0..=1.0)?;
        if self.filters.iter().any(Filter::has_region) {
            return Err(Error::Invalid("a filter before detection cannot have a region: use `detect_within`".into()));
        }
        for limit in [self.min_size, self.max_size] {
            if let SizeLimit::Share(share) = limit
                && !(0.0..=1.0).contains(&share)
            {
                return Err(Error::Invalid(format!("a size of {}% is not from 0% to 100%", share * 100.0)));
            }
        }
        Ok(())
    }
}

/// Fails if a named value lies outside its range.
pub(crate) fn check_range(name: &str, value: f64, range: RangeInclusive<f64>) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Error::Invalid(format!("{name} is {value}, but must be from {} to {}", range.start(), range.end())))
}
