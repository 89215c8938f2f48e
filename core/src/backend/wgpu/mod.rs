//! The `wgpu` backend, which reaches Vulkan, Metal and Direct3D 12. This file lists and opens its devices.

mod context;
mod driver;
mod pipeline;
mod queue;
mod receipts;

use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, DownlevelFlags, Features, Instance, InstanceDescriptor,
    InstanceFlags, Limits,
};

use super::{Backend, Device, DeviceKind, Options, candidate::Candidate, gpu::GpuEngine, options::LentDevice};
use crate::Error;

/// Asks for the adapter's full limits, and for timestamps and f64 where it has them.
pub(crate) fn device_descriptor(adapter: &Adapter) -> DeviceDescriptor<'static> {
    DeviceDescriptor {
        label: Some("haarscope"),
        required_features: adapter.features() & (Features::TIMESTAMP_QUERY | Features::SHADER_F64),
        required_limits: adapter.limits(),
        ..DeviceDescriptor::default()
    }
}

/// Returns why the kernels cannot run within these limits, if they cannot.
fn problem(adapter: &Adapter, limits: &Limits) -> Option<String> {
    let checks = [
        (adapter.get_downlevel_capabilities().flags.contains(DownlevelFlags::COMPUTE_SHADERS), "compute shaders"),
        (limits.max_storage_buffers_per_shader_stage >= 7, "seven storage buffers in a shader"),
        (limits.max_compute_invocations_per_workgroup >= 32, "workgroups of 32 threads"),
        (limits.max_compute_workgroup_storage_size >= 4096, "4 KiB of workgroup memory"),
    ];
    checks.iter().find(|(passed, _)| !passed).map(|(_, lack)| format!("it does not support {lack}"))
}

/// Returns the process's one wgpu instance. Sharing it means that drivers are loaded once, and are never unloaded while
/// another thread uses them.
fn instance() -> &'static Instance {
    static INSTANCE: std::sync::OnceLock<Instance> = std::sync::OnceLock::new();
    INSTANCE.get_or_init(|| {
        // Validation layers would slow a debug build's first frame by seconds. WGPU_VALIDATION=1 still turns them on.
        let backends = Backends::PRIMARY;
        let flags = InstanceFlags::empty();
        Instance::new(
            InstanceDescriptor { backends, flags, ..InstanceDescriptor::new_without_display_handle() }.with_env(),
        )
    })
}

pub(super) fn candidates(options: &Options) -> Vec<Candidate> {
    let adapters = pollster::block_on(instance().enumerate_adapters(Backends::all()));
    if adapters.is_empty() {
        return vec![Candidate::missing(Backend::Wgpu, "no Vulkan, Metal or Direct3D 12 driver has a device".into())];
    }
    let mut lent_device =
        options.lent_device.clone().filter(|lent| problem(&lent.adapter, &lent.device.limits()).is_none());
    let each = |(index, adapter): (usize, Adapter)| {
        let lent = lent_device.take_if(|lent| lent.adapter.get_info() == adapter.get_info());
        candidate(index, adapter, lent)
    };
    adapters.into_iter().enumerate().map(each).collect()
}

fn candidate(index: usize, adapter: Adapter, lent_device: Option<LentDevice>) -> Candidate {
    let info = adapter.get_info();
    let kind = match info.device_type {
        DeviceType::DiscreteGpu => DeviceKind::DiscreteGpu,
        DeviceType::Cpu => DeviceKind::Software,
        _ => DeviceKind::IntegratedGpu,
    };
    let driver = format!("{:?} {} {}", info.backend, info.driver, info.driver_info).trim().to_owned();
    let problem = problem(&adapter, &adapter.limits());
    Candidate::new(Device { backend: Backend::Wgpu, index, name: info.name, kind, driver, problem }, move |options| {
        let (device, queue) = match lent_device {
            Some(LentDevice { device, queue, .. }) => (device, queue),
            None => {
                let plain = options.tuning.default_limits == Some(1);
                let descriptor = if plain { DeviceDescriptor::default() } else { device_descriptor(&adapter) };
                let opened = pollster::block_on(adapter.request_device(&descriptor));
                opened.map_err(|error| Error::Device(format!("it could not be opened: {error}")))?
            }
        };
        let lent = options.lent_device.as_ref().is_some_and(|lent| lent.device == device);
        let driver = context::Wgpu::new(device, queue, kind, lent, options)?;
        Ok(Box::new(GpuEngine::new(driver, &options.tuning)))
    })
}
