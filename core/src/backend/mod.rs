//! Backends run scans, networks and filter passes on a device. They take frames and a plan, and return raw results.
//!
//! The files form three layers, and imports point down only:
//!
//! - `rule` decides where work runs. `fallbacks` opens the devices in that order, and `selector`, `filter_chain` and
//!   `kernel_hosts` give each job to one. They find devices through `registry`, the one file that names every backend.
//! - `reference`, `cpu`, `wgpu` and `opencl` each provide an `Engine`. The last two share the code in `gpu`.
//! - `engine`, `job`, `network_job`, `ranking`, `candidate`, `device`, `options`, `workload` and `tuning` hold the
//!   trait and the plain types that all share.

mod candidate;
pub(crate) mod cpu;
mod device;
mod engine;
mod fallbacks;
mod fast_paths;
mod filter_chain;
mod gpu;
mod integrals;
mod job;
mod kernel_hosts;
mod known_answer;
mod network_job;
#[cfg(feature = "opencl")]
mod opencl;
pub(crate) mod options;
mod process;
pub(crate) mod ranking;
pub(crate) mod reference;
mod registry;
mod rule;
mod selector;
pub(crate) mod tuning;
#[cfg(feature = "wgpu")]
pub(crate) mod wgpu;
mod workload;

pub use self::{
    device::{Backend, Device, DeviceKind},
    integrals::Integrals,
    job::{Detail, Hit, Outcome},
    options::Options,
    process::BackgroundPause,
    registry::devices,
    workload::{Amount, Workload},
};
pub(crate) use self::{
    engine::{Engine, Filtered, Pending},
    job::{FLAT, Job, SKIPPED, Scan, add_time},
    network_job::{Cell, NetworkInput, NetworkJob, NetworkOutput},
    selector::{Selector, Ticket},
};
