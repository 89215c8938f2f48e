//! Image filters that give OpenCV's results on every backend, and users' own OpenCL kernels.
//!
//! ```
//! use haarscope_core::{Cascade, Detector, Params, filter::{Depth, Direction, Filter, Image}};
//! # std::env::set_current_dir("../assets/files")?;
//!
//! let photo = image::open("astronaut.png")?;
//! let mut detector = Detector::new()?;
//!
//! // The pixels stay on the device between the steps of a chain.
//! let chain = [Filter::gray(), Filter::blur(1.0), Filter::sobel(Direction::X, 1.0).depth(Depth::I16)];
//! let edges = detector.filter(&Image::from_frame(&photo), &chain)?;
//! assert_eq!((edges.channels(), edges.depth()), (1, Depth::I16));
//!
//! // They also stay there when the chain runs before a detection.
//! let params = Params::new().filters([Filter::equalize()]);
//! assert!(!detector.detect(&Cascade::bundled("frontalface_default")?, &photo, &params)?.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Integer results are rounded to the nearest, ties to even, and saturate.

mod image;
mod kernel;
mod kernel_text;
mod pass;
mod user_kernel;

use std::time::Duration;

pub use self::{
    image::{Depth, Image, Samples},
    kernel::Kernel,
    user_kernel::{KernelArg, UserKernel},
};
pub(crate) use self::{
    image::{Layout, Pixels},
    pass::{Correlation, Op, Pass, Sum, equalizing_table, plan},
};
use crate::{Device, Rect, Result, Size};

/// What a filter reads beyond the edge of a row `abcd`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = crate::Error, parse_err_fn = crate::unknown_name::<Border>)]
#[non_exhaustive]
pub enum Border {
    /// `00|abcd|00`
    Constant,
    /// `aa|abcd|dd`
    Replicate,
    /// `ba|abcd|dc`
    Reflect,
    /// `cb|abcd|cb`
    #[default]
    Reflect101,
    /// `cd|abcd|ab`
    Wrap,
}

impl Border {
    /// Maps `index` in a row of `length` pixels to the real pixel that is read for it, or to `None` if 0 is read. The
    /// `pad` kernels have the same function.
    pub(crate) fn inside(self, index: i32, length: u32) -> Option<u32> {
        let last = length as i32 - 1;
        let folded = |period: i32, mirror: i32| {
            let index = index.rem_euclid(period.max(1));
            if index > last { mirror - index } else { index }
        };
        let index = match self {
            Self::Constant => Some(index).filter(|index| (0..=last).contains(index))?,
            Self::Replicate => index.clamp(0, last),
            Self::Reflect => folded(2 * last + 2, 2 * last + 1),
            Self::Reflect101 => folded(2 * last, 2 * last),
            Self::Wrap => folded(last + 1, 0),
        };
        Some(index as u32)
    }
}

/// Which gradient [`Filter::sobel`] gives.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = crate::Error, parse_err_fn = crate::unknown_name::<Direction>)]
#[non_exhaustive]
pub enum Direction {
    /// The length of the gradient, `sqrt(x² + y²)`.
    #[default]
    Magnitude,
    /// The horizontal gradient, which is positive where the picture gets brighter to the right.
    X,
    /// The vertical gradient, which is positive where the picture gets brighter downwards.
    Y,
}

/// How [`Filter::log`] builds its kernel.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = crate::Error, parse_err_fn = crate::unknown_name::<LogForm>)]
#[non_exhaustive]
pub enum LogForm {
    /// The true two-dimensional kernel.
    #[default]
    Full,
    /// The one-dimensional kernel along the middle row, plus the same along the middle column.
    Cross,
}

/// One step of a filter chain. Its values are checked when it runs, or by [`validate`](Self::validate).
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Filter {
    kind: Kind,
    border: Border,
    depth: Option<Depth>,
    region: Option<Rect>,
    isolated: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    Convolve { kernel: Kernel, delta: f64 },
    Sobel { direction: Direction, scale: f64 },
    Log { size: u32, sigma: f64, form: LogForm },
    Blur { sigma: f64 },
    Gray,
    Equalize,
    User(UserKernel),
    Copy,
}

impl Filter {
    fn new(kind: Kind) -> Self {
        Self { kind, border: Border::default(), depth: None, region: None, isolated: false }
    }

    /// OpenCV's `filter2D`: `delta` plus the sum of each tap times the pixel under it. The kernel is not flipped, and
    /// every channel is filtered, alpha too.
    pub fn convolve(kernel: Kernel, delta: f64) -> Self {
        Self::new(Kind::Convolve { kernel, delta })
    }

    /// The 3×3 Sobel gradient of each channel, times `scale`. Alpha is kept.
    pub fn sobel(direction: Direction, scale: f64) -> Self {
        Self::new(Kind::Sobel { direction, scale })
    }

    /// The Laplacian of Gaussian of each channel, with the kernel of [`Kernel::log`]. Alpha is kept.
    pub fn log(size: u32, sigma: f64, form: LogForm) -> Self {
        Self::new(Kind::Log { size, sigma, form })
    }

    /// OpenCV's `GaussianBlur`, with the size that it picks for `sigma`. From 8 bits to 8 bits it is exact.
    pub fn blur(sigma: f64) -> Self {
        Self::new(Kind::Blur { sigma })
    }

    /// Converts to one channel of brightness, as OpenCV's `cvtColor` does.
    pub fn gray() -> Self {
        Self::new(Kind::Gray)
    }

    /// OpenCV's `equalizeHist`. A colour picture is converted to grey first. The samples must be 8-bit.
    pub fn equalize() -> Self {
        Self::new(Kind::Equalize)
    }

    /// A user's kernel. Whatever the backend, it runs on an OpenCL device: the best GPU that builds it, or else a CPU.
    pub fn opencl(kernel: UserKernel) -> Self {
        Self::new(Kind::User(kernel))
    }

    /// Only copies its input. Its time is the floor for the times of the other filters.
    pub fn copy() -> Self {
        Self::new(Kind::Copy)
    }

    /// Sets what is read beyond the edges. The default is [`Border::Reflect101`].
    pub fn border(self, border: Border) -> Self {
        Self { border, ..self }
    }

    /// Sets the depth of the result. The default is the depth of the input.
    pub fn depth(self, depth: Depth) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Computes only this part of the result. Near the region's edges, the real pixels around it are read.
    pub fn region(self, region: Rect) -> Self {
        Self { region: Some(region), isolated: false, ..self }
    }

    /// Filters this part as if it were the whole picture, like OpenCV's `BORDER_ISOLATED`.
    pub fn isolated_region(self, region: Rect) -> Self {
        Self { region: Some(region), isolated: true, ..self }
    }

    pub(crate) fn has_region(&self) -> bool {
        self.region.is_some()
    }

    /// Checks everything that does not depend on the picture. It does not build a user's kernel.
    pub fn validate(&self) -> Result<()> {
        let any = Layout { size: Size::new(1, 1), channels: 1, depth: Depth::U8 };
        plan(&[Self { region: None, ..self.clone() }], any, None).map(drop)
    }
}

/// The result of a chain, with the time and the device of each step.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Timed {
    /// The result.
    pub image: Image,
    /// Each step's median time, without transfers, by the device's own clock. `None` if the device has no clock.
    pub times: Vec<Option<Duration>>,
    /// The device on which each step ran.
    pub devices: Vec<Device>,
}
