//! The devices on this machine, and the options that pick one.

use std::{fmt, num::NonZeroUsize};

use super::{Engine, cpu, reference::Reference};
use crate::{Error, Result, unstable::Tuning};

named! {
    /// A way of running the detector. All of them give the same answers.
    #[derive(Default)]
    pub enum Backend {
        /// The best hardware GPU that passes a check, else [`Cpu`](Self::Cpu). The only choice that falls back.
        #[default]
        Auto = "auto",
        /// A GPU through Vulkan, Metal or Direct3D 12.
        Wgpu = "wgpu",
        /// A device with an OpenCL driver.
        OpenCl = "opencl",
        /// The CPU, with SIMD and threads.
        Cpu = "cpu",
        /// Plain scalar code that defines the right answer. Slow.
        Reference = "reference",
    }
}

/// What sort of hardware a device is, the most capable first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum DeviceKind {
    /// A GPU with its own memory.
    DiscreteGpu,
    /// A GPU that shares the CPU's memory, or one of unknown build.
    IntegratedGpu,
    /// The CPU, used directly.
    Cpu,
    /// A GPU interface that runs on the CPU, such as lavapipe or PoCL.
    Software,
}

impl fmt::Display for DeviceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::DiscreteGpu => "discrete GPU",
            Self::IntegratedGpu => "integrated GPU",
            Self::Cpu => "CPU",
            Self::Software => "software",
        })
    }
}

/// A device as one backend sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Device {
    /// The backend that drives it. Never [`Backend::Auto`].
    pub backend: Backend,
    /// Its place among that backend's devices, from 0.
    pub index: usize,
    /// Its name, as the driver gives it.
    pub name: String,
    /// What sort of hardware it is.
    pub kind: DeviceKind,
    /// The interface and driver, or the instruction set and thread count.
    pub driver: String,
    /// Why it cannot be used, if it cannot.
    pub problem: Option<String>,
}

impl Device {
    /// Stands in for a backend that found nothing.
    pub(super) fn missing(backend: Backend, problem: String) -> Self {
        let (name, driver, kind) = ("none".to_owned(), String::new(), DeviceKind::Software);
        Self { backend, index: 0, name, kind, driver, problem: Some(problem) }
    }

    pub(super) fn is_gpu(&self) -> bool {
        self.kind <= DeviceKind::IntegratedGpu
    }

    pub(super) fn matches(&self, text: &str) -> bool {
        match text.to_lowercase().as_str() {
            "gpu" => self.is_gpu(),
            "cpu" => !self.is_gpu(),
            text => match text.strip_prefix('#').and_then(|index| index.parse::<usize>().ok()) {
                Some(index) => index == self.index,
                None => format!("{} {}", self.name, self.driver).to_lowercase().contains(text),
            },
        }
    }
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.backend, self.name)
    }
}

/// Where a [`Detector`](crate::Detector) should run.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) backend: Backend,
    pub(crate) device: Option<String>,
    pub(crate) opencl_first: bool,
    pub(crate) rank: usize,
    pub(crate) threads: Option<NonZeroUsize>,
    #[cfg(feature = "wgpu")]
    pub(crate) borrowed: Option<super::wgpu::Borrowed>,
    pub(crate) tuning: Tuning,
}

impl Options {
    /// [`Backend::Auto`], any device, and a thread per core.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this backend, even on a software device, or fails.
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Takes only a device whose name or driver contains `text`, in any case.
    /// `gpu` and `cpu` name a kind instead, and `#1` a [`Device::index`].
    pub fn device(self, text: impl Into<String>) -> Self {
        Self { device: Some(text.into()), ..self }
    }

    /// Has [`Backend::Auto`] try OpenCL before wgpu, so that a chain with a user's kernel stays on one device.
    pub fn opencl_first(self, opencl_first: bool) -> Self {
        Self { opencl_first, ..self }
    }

    /// Spreads processes over a host's best devices: those of ranks 0, 1, 2, … take them in turn.
    pub fn rank(self, rank: usize) -> Self {
        Self { rank, ..self }
    }

    /// The number of threads for the `cpu` backend, at most 1024. 0 means one per core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZeroUsize::new(threads.min(1024)), ..self }
    }
}

/// Every device of every backend. A backend that finds none is listed once, with the reason as its problem.
pub fn devices() -> Vec<Device> {
    let of = |&backend| candidates(backend, &Options::new()).into_iter().map(|candidate| candidate.device);
    Backend::ALL.iter().flat_map(of).collect()
}

type Opener = Box<dyn FnOnce(&Options) -> Result<Box<dyn Engine>> + Send>;

/// A device that has been found but not opened.
pub(super) struct Candidate {
    pub device: Device,
    opener: Opener,
}

impl Candidate {
    pub fn new(device: Device, open: impl FnOnce(&Options) -> Result<Box<dyn Engine>> + Send + 'static) -> Self {
        Self { device, opener: Box::new(open) }
    }

    pub fn missing(backend: Backend, problem: String) -> Self {
        Self::new(Device::missing(backend, problem.clone()), |_| Err(Error::NoDevice(problem)))
    }

    pub fn open(self, options: &Options) -> Result<Box<dyn Engine>> {
        match self.device.problem {
            Some(problem) => Err(Error::NoDevice(problem)),
            None => (self.opener)(options),
        }
    }
}

/// The devices of one backend.
pub(super) fn candidates(backend: Backend, options: &Options) -> Vec<Candidate> {
    match backend {
        Backend::Auto => Vec::new(),
        #[cfg(feature = "wgpu")]
        Backend::Wgpu => super::wgpu::candidates(options),
        #[cfg(feature = "opencl")]
        Backend::OpenCl => super::opencl::candidates(),
        Backend::Cpu => vec![cpu::candidate(options)],
        Backend::Reference => {
            let (name, driver) = (cpu::processor_name(), "scalar, 1 thread".to_owned());
            let device = Device { backend, index: 0, name, kind: DeviceKind::Cpu, driver, problem: None };
            vec![Candidate::new(device, |_| Ok(Box::new(Reference)))]
        }
        #[cfg(not(all(feature = "opencl", feature = "wgpu")))]
        _ => vec![Candidate::missing(backend, format!("this build lacks the `{backend}` feature"))],
    }
}
