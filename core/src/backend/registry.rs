//! Lists the devices of each backend. This is the one file that names every backend, so a new one is added here.

use super::{
    candidate::Candidate,
    cpu,
    device::{Backend, Device, DeviceKind},
    options::Options,
    reference::Reference,
};

/// Lists every device of every backend. A backend that finds none is listed once, with the reason in
/// [`Device::problem`].
pub fn devices() -> Vec<Device> {
    let of = |&backend| candidates(backend, &Options::new()).into_iter().map(|candidate| candidate.device);
    Backend::ALL.iter().flat_map(of).collect()
}

/// Lists the devices of one backend, without opening them.
pub(super) fn candidates(backend: Backend, options: &Options) -> Vec<Candidate> {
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

/// The backends that `auto` tries. The preferred one comes last, so that the caller can pop them.
pub(super) fn auto_backends(options: &Options) -> Vec<Backend> {
    // OpenCL scans faster and compiles more slowly, which does not matter if nothing waits for it. Apple has deprecated it.
    let suits_opencl = options.starts_on_cpu() && !options.has_lent_device() && !cfg!(target_os = "macos");
    if options.opencl_first || suits_opencl {
        vec![Backend::Cpu, Backend::Wgpu, Backend::OpenCl]
    } else {
        vec![Backend::Cpu, Backend::OpenCl, Backend::Wgpu]
    }
}
