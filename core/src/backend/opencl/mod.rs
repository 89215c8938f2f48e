//! The `opencl` backend. This file lists and opens its devices.
//!
//! The OpenCL library is loaded at run time, so on a machine without one the backend just has no devices.

mod build_log;
mod driver;
mod pinned;
mod translate;
mod user_kernel;

use std::sync::Mutex;

use opencl3::{
    device::{CL_DEVICE_TYPE_ALL, CL_DEVICE_TYPE_CPU, Device as ClDevice},
    error_codes::{CL_PLATFORM_NOT_FOUND_KHR, ClError},
    platform::{Platform, get_platforms},
};

use super::{Backend, Device, DeviceKind, candidate::Candidate, gpu::GpuEngine};
use crate::Error;

pub(super) fn candidates() -> Vec<Candidate> {
    // Drivers initialise themselves on first use, and some fail if two threads make them do so at once.
    static LISTING: Mutex<()> = Mutex::new(());
    let _alone = LISTING.lock();
    let problem = match get_platforms() {
        Ok(platforms) => {
            let of_platform = |platform: Platform| {
                let ids = platform.get_devices(CL_DEVICE_TYPE_ALL).unwrap_or_default();
                ids.into_iter().map(move |id| (platform, ClDevice::new(id)))
            };
            let found: Vec<_> = platforms.into_iter().flat_map(of_platform).enumerate().map(candidate).collect();
            if !found.is_empty() {
                return found;
            }
            "no installed OpenCL driver has a device"
        }
        Err(ClError(CL_PLATFORM_NOT_FOUND_KHR)) => "no OpenCL driver is installed",
        Err(_) => "the OpenCL library is not installed",
    };
    vec![Candidate::missing(Backend::OpenCl, problem.to_owned())]
}

/// Describes one device, and checks that it can run the kernels.
fn candidate((index, (platform, device)): (usize, (Platform, ClDevice))) -> Candidate {
    let kind = match (device.dev_type().unwrap_or_default() & CL_DEVICE_TYPE_CPU, device.host_unified_memory()) {
        (1.., _) => DeviceKind::Software,
        (0, Ok(false)) => DeviceKind::DiscreteGpu,
        (0, _) => DeviceKind::IntegratedGpu,
    };
    let language = device.opencl_c_version().unwrap_or_default();
    let checks = [
        (device.available() == Ok(true), "the driver says that it is not available"),
        (device.compiler_available() == Ok(true), "its driver has no compiler"),
        (!language.contains("C 1.0") && !language.contains("C 1.1"), "it lacks OpenCL C 1.2"),
        (device.endian_little() == Ok(cfg!(target_endian = "little")), "its byte order differs from the CPU's"),
        (device.max_work_group_size().is_ok_and(|size| size >= 32), "its work-groups hold fewer than 32 items"),
    ];
    let info = Device {
        backend: Backend::OpenCl,
        index,
        name: device.name().unwrap_or_default().trim().to_owned(),
        kind,
        driver: format!("{} {}", platform.name().unwrap_or_default(), device.driver_version().unwrap_or_default()),
        problem: checks.iter().find(|(passed, _)| !passed).map(|(_, problem)| (*problem).to_owned()),
    };
    Candidate::new(info, move |options| {
        let driver = driver::OpenCl::open(device, kind, options)?;
        Ok(Box::new(GpuEngine::new(driver, &options.tuning)))
    })
}

/// Converts an OpenCL error code into a device error.
fn failure(error: ClError) -> Error {
    Error::Device(format!("OpenCL reported {error}"))
}
