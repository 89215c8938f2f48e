//! OpenCV's cascade detector, with exactly the answers of OpenCV 4.14's `detectMultiScale`, on GPUs and SIMD CPUs.
//!
//! ```
//! use haarscope_core::{Cascade, Detector, Params, Rect};
//! # std::env::set_current_dir("../assets/files")?;
//!
//! let cascade = Cascade::bundled("frontalface_default")?;
//! let mut detector = Detector::new()?;
//! let photo = image::open("astronaut.png")?;
//! let faces = detector.detect(&cascade, &photo, &Params::new())?;
//!
//! assert_eq!(faces[0].rect, Rect::new(177, 66, 95, 95));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - [`Params`] says what to search for, and [`Options`] on which device.
//! - Pictures come from version 0.25 of the [`image`] crate, which is re-exported, or from any slice through [`Frame`].
//! - A [`Model`] is the network YuNet, which finds far more faces. Every search takes one in the place of a cascade.
//! - [`Detector::stream`] keeps several frames in flight.
//! - [`filter`] has convolution, edges, equalisation and users' OpenCL kernels, alone or before detection.
//! - [`train`] makes a cascade for any object.
//! - [`analysis`] shows the algorithm at work: pyramid levels, integral images and the outcome of each window.
//!
//! The library never prints or exits. [`Detector::take_notices`] returns a sentence for each fallback.
//!
//! # Features
//!
//! These are on by default, and the `cpu` and `reference` backends need none. Turning a feature off removes no item
//! from the API except `interop`. A call that needs a missing feature fails at run time, and its error names it.
//!
//! | Feature | What it adds |
//! | --- | --- |
//! | `wgpu` | [`Backend::Wgpu`], and the `interop` module |
//! | `opencl` | [`Backend::OpenCl`], and users' kernels |
//! | `bundled-cascades` | The cascades of [`Cascade::bundled`], which a vote also needs |

// The GPU backends share code, and the engines have passes that only tests run alone. So part of the code is unused
// unless all these features are on.
#![cfg_attr(not(all(feature = "opencl", feature = "testing", feature = "wgpu")), allow(dead_code, unused_imports))]

mod backend;
mod cascade;
mod close_ups;
mod detector;
mod error;
pub mod filter;
mod frame;
mod geometry;
mod halving;
#[cfg(feature = "wgpu")]
pub mod interop;
mod isa;
pub mod limits;
mod lru_cache;
mod names;
mod network;
pub mod opencv;
mod plan;
mod report;
mod search;
#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod testing;
pub mod train;
mod turned_box;
mod yuv;

pub use backend::{Amount, Backend, BackgroundPause, Device, DeviceKind, Options, Workload, devices};
pub use cascade::Cascade;
pub use close_ups::CloseUps;
pub use detector::{Detector, Stream};
pub use error::{CascadeError, Error, Result};
pub use frame::{AsFrame, Frame, PixelFormat};
pub use geometry::{Point, Rect, Sides, Size, Vec2};
pub use image;
pub use names::unknown_name;
pub use network::Model;
pub use plan::{ForCascade, ForModel, ModelParams, ModelView, Params, Preset, SearchParams};
pub use report::Detection;
pub use search::{Classifier, Search};
pub use turned_box::{TurnedBox, round_to_tenth, wrap_degrees};
pub use yuv::{Subsampling, YuvFormat, YuvImage, YuvMatrix};

/// Types that expose the inside of a cascade and of a scan, for teaching and debugging. Start from [`Cascade::stages`],
/// [`Detector::analyze`] or [`Trace::new`](analysis::Trace::new), and for a network from [`Detector::analyze_faces`].
pub mod analysis {
    pub use crate::{
        backend::{Detail, Hit, Integrals, Outcome, reference::TreeTrace},
        cascade::{Feature, Stage},
        network::LayerSummary,
        plan::Level,
        report::{
            Ballot, Report, StageTrace, Trace,
            faces::{Candidate, ConfidenceMap, FaceReport, Fate, ModelPass},
        },
    };
}

/// Locks a mutex even if it is poisoned. No code in this crate leaves a locked value half changed when it panics.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
