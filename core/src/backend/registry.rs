//! Lists the devices of each backend. This is the one file that names every backend, so a new one is added here.

use strum::VariantArray;

use super::{
    candidate::Candidate,
    cpu,
    device::{Backend, Device, DeviceKind},
    options::Options,
    process,
    reference::Reference,
};

/// Lists every device of every backend. A backend that finds none is listed once, with the reason in
/// [`Device::problem`].
pub fn devices() -> Vec<Device> {
    let of = |&backend| candidates(backend, &Options::new()).into_iter().map(|candidate| candidate.device);
    Backend::VARIANTS.iter().flat_map(of).collect()
}

/// Lists the devices of one backend, without opening them.
pub(super) fn candidates(backend: Backend, options: &Options) -> Vec<Candidate> {
    if matches!(backend, Backend::Wgpu | Backend::OpenCl) {
        process::note_drivers_loaded();
    }
    match backend {
        Backend::Auto => Vec::new(),
        #[cfg(feature = "wgpu")]
        Backend::Wgpu => super::wgpu::candidates(options),
        #[cfg(feature = "opencl")]
        Backend::OpenCl => super::opencl::candidates(),
        Backend::Cpu => vec![cpu::candidate(options)],
        Backend::Reference => {
            let name = cpu::processor_name();
            let driver = "scalar, 1 thread".to_owned();
            let device = Device { backend, index: 0, name, kind: DeviceKind::Cpu, driver, problem: None };
            vec![Candidate::new(device, |_| Ok(Box::new(Reference)))]
        }
        #[cfg(not(all(feature = "opencl", feature = "wgpu")))]
        _ => vec![Candidate::missing(backend, format!("this build lacks the `{backend}` feature"))],
    }
}
