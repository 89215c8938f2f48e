//! The GPU code that the `wgpu` and `opencl` backends share. Each of them adds a [`Driver`]. The kernels are WGSL,
//! in `shaders`, which the `opencl` backend translates.
//!
//! A scan takes three kernels, whatever the number of levels and frames:
//!
//! 1. `pyramid` resamples every level of the plan from the uploaded frames.
//! 2. `scan` gives each tile of each level to a workgroup, which builds the tile's integral images in workgroup memory
//!    and runs its windows through the cascade.
//! 3. `finish` removes the hits that OpenCV would not have evaluated. OpenCV skips the window after one that fails the
//!    first stage, and that earlier window may lie in another tile.

mod background;
mod buffer;
mod cascade_kernels;
mod driver;
mod engine;
mod filter;
mod frame_upload;
mod integrals;
mod job_slot;
mod kernel;
mod limits;
mod network;
mod node_table;
mod ranking;
mod schedule;
mod shader_files;
mod source;
mod streaming_copy;
mod stump_batches;
mod tile_shape;
mod unroll;
mod upload_threads;

pub(super) use self::{
    background::BackgroundCompiler,
    driver::{Command, Compilation, Driver, Upload},
    engine::GpuEngine,
    limits::{Compiler, Limits},
    source::KernelSource,
    streaming_copy::copy_to_staging,
    upload_threads::UploadThreads,
};
