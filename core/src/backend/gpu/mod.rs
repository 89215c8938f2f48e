//! The GPU design, shared by the `wgpu` and `opencl` backends. Each of those adds a [`Driver`] and the kernels' text.
//!
//! A scan is three dispatches, whatever the number of levels and frames:
//!
//! 1. `pyramid` resamples every row of the scale table from the uploaded frames.
//! 2. `scan` gives each tile of each level to a workgroup, which builds the tile's integral images in workgroup memory
//!    and puts its windows through the cascade.
//! 3. `finish` strikes out the hits that OpenCV's skip would have jumped over.

mod copiers;
mod driver;
mod engine;
mod filter;
mod integrals;
mod lane;
mod schedule;
mod shape;
mod source;
mod table;
mod unroll;

pub(super) use copiers::Copiers;
pub(super) use driver::{Command, Driver, Kernel, Limits, Upload};
pub(super) use engine::GpuEngine;
pub(super) use source::{Dialect, Source};
