//! The public descriptions of backends and devices.

use std::fmt;

/// A way of running the detector. All of them give the same answers.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = crate::Error, parse_err_fn = crate::unknown_name::<Backend>)]
#[non_exhaustive]
pub enum Backend {
    /// The best hardware GPU that passes a self-test, or else [`Cpu`](Self::Cpu). Only this choice falls back to
    /// another device after a failure.
    #[default]
    Auto,
    /// A GPU through Vulkan, Metal or Direct3D 12.
    Wgpu,
    /// A device with an OpenCL driver.
    OpenCl,
    /// The CPU, with SIMD and threads.
    Cpu,
    /// Plain scalar code that defines the right answer. It is slow.
    Reference,
}

/// What sort of hardware a device is. The kinds are ordered from the most capable to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum DeviceKind {
    /// A GPU with its own memory.
    DiscreteGpu,
    /// A GPU that shares the CPU's memory, or one whose driver does not say.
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
    /// Its index among that backend's devices, counted from 0.
    pub index: usize,
    /// Its name, as the driver gives it.
    pub name: String,
    /// What sort of hardware it is.
    pub kind: DeviceKind,
    /// For a GPU, the graphics API and the driver. For the CPU, the instruction set and the number of threads.
    pub driver: String,
    /// Why it cannot be used, if it cannot.
    pub problem: Option<String>,
}

impl Device {
    /// The placeholder that is listed for a backend that found no device.
    pub(super) fn missing(backend: Backend, problem: String) -> Self {
        let name = "none".to_owned();
        let driver = String::new();
        let kind = DeviceKind::Software;
        Self { backend, index: 0, name, kind, driver, problem: Some(problem) }
    }

    pub(super) fn is_gpu(&self) -> bool {
        self.kind <= DeviceKind::IntegratedGpu
    }

    /// Returns whether `text` selects this device, by the rules of `Options::device`.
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
