//! The options that choose a backend and a device.

use clap::Args;
use haarscope_core::Backend;
use haarscope_jobs::settings::DeviceOptions;

use super::value_parsers::one_of;

#[derive(Args)]
pub struct DeviceArgs {
    /// Only auto falls back; a named backend is used even on a software device, or fails [default: auto]
    #[arg(long, help_heading = "Device", value_parser = one_of::<Backend>())]
    backend: Option<Backend>,
    /// Part of a name from `haarscope devices`, or gpu, cpu or #INDEX
    #[arg(long, value_name = "TEXT", help_heading = "Device")]
    device: Option<String>,
    /// Threads for the cpu backend, and for reading and writing files [default: one per core]
    #[arg(long, value_name = "N", help_heading = "Device")]
    threads: Option<usize>,
    /// Overrides of the backends' own choices, written name=value,…
    #[cfg(feature = "tuning")]
    #[arg(long, hide = true)]
    tune: Option<String>,
}

impl DeviceArgs {
    pub fn options(&self) -> DeviceOptions {
        DeviceOptions {
            backend: self.backend,
            device: self.device.clone(),
            threads: self.threads,
            #[cfg(feature = "tuning")]
            tuning: self.tune.clone(),
        }
    }
}
