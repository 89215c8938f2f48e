//! OpenCV's cascade detector, with exactly the answers of OpenCV 4.14's `detectMultiScale`, on GPUs and SIMD CPUs.
//!
//! ```
//! use haarscope_core::{Cascade, Detector, Params};
//!
//! let cascade = Cascade::bundled("frontalface_default")?;
//! let mut detector = Detector::new()?;
//! let photo = image::load_from_memory(haarscope_assets::SAMPLES[0].bytes)?;
//! let faces = detector.detect(&cascade, &photo, &Params::new())?;
//!
//! assert_eq!(faces[0].rect, haarscope_core::Rect::new(177, 66, 95, 95));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - [`Frame`] views pixels that live in a slice, and [`Options`] chooses the device.
//! - [`Detector::stream`] keeps several frames in flight.
//! - [`filter`] has convolution, edges, equalisation and users' OpenCL kernels, alone or before detection.
//! - [`analysis`] shows the algorithm at work: pyramid levels, integral images, the fate of each window.
//!
//! The library never prints or exits. What it has to say about fallbacks waits in [`Detector::take_notices`].

// The GPU design is shared by two features, and the paths to it by a third case: neither.
#![cfg_attr(not(all(feature = "opencl", feature = "wgpu")), allow(dead_code, unused_imports))]

#[macro_use]
mod named;

mod backend;
mod cascade;
mod detect;
mod error;
pub mod filter;
mod frame;
mod geometry;
#[cfg(feature = "wgpu")]
pub mod interop;
pub mod limits;
mod recent;
#[doc(hidden)]
pub mod unstable;

pub use backend::{Backend, Device, DeviceKind, Options, devices};
pub use cascade::{Cascade, Feature, Stage};
pub use detect::{Detection, Detector, Params, Preset, Stream};
pub use error::{CascadeError, Error, Result};
pub use frame::{AsFrame, Frame, PixelFormat};
pub use geometry::{Rect, Size};

/// A look inside a scan, for teaching and for debugging cascades.
pub mod analysis {
    pub use crate::detect::{Ballot, Detail, Hit, Integrals, Level, Outcome, Report, StageTrace, Trace, Vote};
}

/// A panic in another thread leaves none of this crate's locked values half changed.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
