//! The options that choose a backend and a device.

use anyhow::Result;
use clap::Args;
use haarscope_core::{Backend, Detector, Options, testing};

use super::value_parsers::one_of;
use crate::{batch::print_notices, settings::Compute};

#[derive(Args)]
pub struct DeviceArgs {
    /// Only auto falls back; a named backend is used even on a software device, or fails [default: auto]
    #[arg(long, help_heading = "Device", value_parser = one_of::<Backend>())]
    backend: Option<Backend>,
    /// Part of a name from `haarscope devices`, or gpu, cpu or #INDEX
    #[arg(long, value_name = "TEXT", help_heading = "Device")]
    device: Option<String>,
    /// Threads for the cpu backend, and for reading and writing files [default: one per core]
    #[arg(long, value_name = "N", help_heading = "Device", value_parser = clap::value_parser!(u16).range(..=1024))]
    threads: Option<u16>,
    /// For this project's benchmarks; not a stable option
    #[arg(long, hide = true)]
    tune: Option<testing::Tuning>,
}

impl DeviceArgs {
    /// Overrides `compute` with the options that were given. A backend or a device replaces both stored choices.
    pub fn apply(&self, compute: &mut Compute) {
        if self.backend.is_some() || self.device.is_some() {
            compute.backend = self.backend.unwrap_or_default();
            compute.device = self.device.clone();
        }
        compute.threads = self.threads.map_or(compute.threads, usize::from);
    }

    /// Adds the hidden tuning option to `options`.
    pub fn tuned(&self, options: Options) -> Options {
        testing::tuned(options, self.tune.clone().unwrap_or_default())
    }

    /// Opens the device, and leaves the messages about fallbacks in the detector for the caller to print.
    pub fn open_quietly(&self, options: Options) -> Result<Detector> {
        Ok(Detector::with_options(self.tuned(options))?)
    }

    /// Opens the device, and prints a message for each fallback.
    pub fn open(&self, options: Options) -> Result<Detector> {
        let mut detector = self.open_quietly(options)?;
        print_notices(&mut detector);
        Ok(detector)
    }
}
