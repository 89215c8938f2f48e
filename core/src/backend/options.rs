//! The options that choose a detector's backend and device.

use std::num::NonZeroUsize;

use super::{device::Backend, tuning::Tuning, workload::Workload};

/// Where a [`Detector`](crate::Detector) should run.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) backend: Backend,
    pub(crate) device: Option<String>,
    pub(crate) workload: Workload,
    pub(crate) is_quiet_without_gpu: bool,
    pub(crate) start_on_cpu: bool,
    pub(crate) rank: usize,
    pub(crate) threads: Option<NonZeroUsize>,
    pub(crate) busy_cores: bool,
    #[cfg(feature = "wgpu")]
    pub(crate) lent_device: Option<LentDevice>,
    pub(crate) has_lent_device: bool,
    pub(crate) tuning: Tuning,
}

impl Options {
    /// The defaults: [`Backend::Auto`], any device, and one thread per core.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this backend, even on a software device. If it cannot be used, opening the detector fails.
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Accepts only a device whose name or driver contains `text`, ignoring case. The words `gpu` and `cpu` select a
    /// kind of device instead, and `#1` selects a [`Device::index`](crate::Device::index).
    pub fn device(self, text: impl Into<String>) -> Self {
        Self { device: Some(text.into()), ..self }
    }

    /// Describes the work ahead, so that [`Backend::Auto`] can choose where and when to open a GPU.
    pub fn workload(self, workload: Workload) -> Self {
        Self { workload, ..self }
    }

    /// Leaves out the notice that no GPU was found, for a program that shows its [device](crate::Detector::device) anyway.
    pub fn quiet_without_gpu(self, is_quiet_without_gpu: bool) -> Self {
        Self { is_quiet_without_gpu, ..self }
    }

    /// Makes [`Backend::Auto`] never wait for a GPU. The CPU does each job until other threads have opened the GPU and
    /// compiled that job's kernels, and a single job opens no GPU at all. It has no effect with a [`device`](Self::device).
    ///
    /// Cascades give the same results whenever the move happens. Networks and float filters round differently on each
    /// backend, so their results then depend on timing. Some drivers crash if the process runs its exit handlers while
    /// they compile, which a [`BackgroundPause`](crate::BackgroundPause) prevents.
    pub fn start_on_cpu(self, start_on_cpu: bool) -> Self {
        Self { start_on_cpu, ..self }
    }

    /// Spreads processes over a machine's best devices. With `n` equally good devices, rank `r` takes number `r % n`.
    pub fn rank(self, rank: usize) -> Self {
        Self { rank, ..self }
    }

    /// Sets the number of threads of the `cpu` backend, up to 1024. 0 means one per core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZeroUsize::new(threads.min(1024)), ..self }
    }

    /// Says that the program needs its cores for other work between frames, such as decoding. The helper threads that
    /// copy frames to a GPU then sleep meanwhile. Otherwise they spin, so that the next frame need not wake them.
    pub fn busy_cores(self, busy_cores: bool) -> Self {
        Self { busy_cores, ..self }
    }
}

/// A wgpu device that the calling program owns, and has offered through `interop::lend_device`.
#[cfg(feature = "wgpu")]
#[derive(Clone, Debug)]
pub(crate) struct LentDevice {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
}
