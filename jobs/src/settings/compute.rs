//! The user's choice of backend, device and threads.

use anyhow::{Result, ensure};
use haarscope_core::{Amount, Backend, Options, Workload};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

/// The most threads that can be asked for.
const MAX_THREADS: usize = 1024;

/// The backend and the device that detection runs on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Compute {
    /// With [`Backend::Auto`], the work decides.
    #[serde(with = "As::<DisplayFromStr>")]
    pub backend: Backend,
    /// A text for [`Options::device`].
    pub device: Option<String>,
    /// The number of CPU threads, or 0 for one per core.
    pub threads: usize,
    /// True if the lack of a GPU is not announced, for a front end that shows the device anyway.
    #[serde(skip)]
    pub is_quiet_without_gpu: bool,
    /// Overrides of the backends' own choices, written `name=value,…`.
    #[cfg(feature = "tuning")]
    #[serde(skip)]
    pub tuning: String,
}

impl Compute {
    /// Fails if there are too many threads.
    pub fn validate(&self) -> Result<()> {
        ensure!(self.threads <= MAX_THREADS, "there can be at most {MAX_THREADS} threads, not {}", self.threads);
        Ok(())
    }

    /// Returns the options for a detector whose every answer someone is waiting for, as in a preview or a script. That
    /// front end shows the device when it is asked, so the lack of a GPU is not announced.
    pub fn interactive_options(&self) -> Result<Options> {
        Ok(self.options(Workload { is_interactive: true, ..Workload::default() })?.quiet_without_gpu(true))
    }

    /// Returns the options for opening a detector for some work.
    pub(crate) fn options(&self, workload: Workload) -> Result<Options> {
        self.validate()?;
        let mut options = Options::new()
            .backend(self.backend)
            .threads(self.threads)
            .quiet_without_gpu(self.is_quiet_without_gpu)
            // The other cores decode, and no thread may spin while it waits for them.
            .busy_cores(matches!(workload.amount, Amount::Files(1)))
            .workload(workload);
        if let Some(device) = &self.device {
            options = options.device(device);
        }
        #[cfg(feature = "tuning")]
        let options = haarscope_core::testing::tuned(options, self.tuning.parse()?);
        Ok(options)
    }

    /// Returns the number of threads that read and write files.
    pub(crate) fn thread_count(&self) -> usize {
        if self.threads > 0 { self.threads } else { std::thread::available_parallelism().map_or(1, usize::from) }
    }
}

/// Changes to a [`Compute`]. A field that is `None` changes nothing.
#[derive(Clone, Debug, Default)]
pub struct DeviceOptions {
    /// See [`Compute::backend`].
    pub backend: Option<Backend>,
    /// See [`Compute::device`].
    pub device: Option<String>,
    /// See [`Compute::threads`].
    pub threads: Option<usize>,
    /// See [`Compute::tuning`].
    #[cfg(feature = "tuning")]
    pub tuning: Option<String>,
}

impl DeviceOptions {
    /// Makes the changes. A backend or a device replaces both earlier choices, because a device belongs to its backend.
    pub fn apply(&self, compute: &mut Compute) {
        if self.backend.is_some() || self.device.is_some() {
            compute.backend = self.backend.unwrap_or_default();
            compute.device = self.device.clone();
        }
        compute.threads = self.threads.unwrap_or(compute.threads);
        #[cfg(feature = "tuning")]
        self.tuning.clone().unwrap_or_default().clone_into(&mut compute.tuning);
    }
}
