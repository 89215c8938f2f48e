//! An open wgpu device: it creates buffers, and turns wgpu's errors and the loss of the device into `Error` values.

use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
};

use wgpu::{BufferUsages, ErrorFilter};

use super::pipeline::Pipeline;
use crate::{
    DeviceKind, Error, Options, Result,
    backend::{
        gpu::{BackgroundCompiler, Compiler, KernelSource, Limits, UploadThreads},
        tuning::Tuning,
    },
};

pub(super) struct Wgpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub limits: Limits,
    pub kind: DeviceKind,
    pub upload_threads: UploadThreads,
    /// Whether the calling program lent this device. Only then can a frame name a buffer that was created elsewhere.
    pub lent: bool,
    pub buffers_made: Cell<usize>,
    pub background: BackgroundCompiler<Pipeline>,
    /// It is `None` on a device that needs no receipts.
    pub receipt_kernel: Option<Pipeline>,
    pub tuning: Tuning,
}

impl Wgpu {
    pub fn new(
        device: wgpu::Device,
        queue: wgpu::Queue,
        kind: DeviceKind,
        lent: bool,
        options: &Options,
    ) -> Result<Self> {
        let offered = device.limits();
        let workgroup_bytes = offered.max_compute_workgroup_storage_size;
        let limits = Limits {
            // The device's limit may be all the memory of a compute unit, as it is with NVIDIA's Vulkan driver, and two
            // smaller tiles at once are faster than one large tile. So a kernel uses half of it, but at least 16 KiB
            // where that is offered.
            workgroup_bytes: (workgroup_bytes / 2).max(workgroup_bytes.min(16 << 10)),
            workgroup_threads: offered.max_compute_invocations_per_workgroup.min(offered.max_compute_workgroup_size_x),
            buffer_bytes: offered
                .max_storage_buffer_binding_size
                .min(offered.max_buffer_size)
                .try_into()
                .unwrap_or(usize::MAX),
            software: kind == DeviceKind::Software && options.tuning.shaders.is_none(),
            compiler: match device.adapter_info().backend {
                wgpu::Backend::Dx12 => Compiler::Direct3d,
                _ => Compiler::VulkanOrMetal,
            },
            has_f64: device.features().contains(wgpu::Features::SHADER_F64),
            submission_work: Limits::usual_submission_work(kind),
        };
        // Only Metal hides a failure. Receipts cost a small frame a tenth of its time on a discrete GPU, so those are spared
        // elsewhere.
        let needs_receipts = cfg!(target_vendor = "apple") || kind != DeviceKind::DiscreteGpu;
        #[cfg(feature = "testing")]
        let needs_receipts = needs_receipts || options.tuning.drop_after.is_some();
        let compile = || catch_errors(&device, || Ok(Pipeline::new(&device, &KernelSource::receipt())));
        save_shader(&options.tuning, &KernelSource::receipt())?;
        Ok(Self {
            receipt_kernel: needs_receipts.then(compile).transpose()?,
            device,
            queue,
            limits,
            kind,
            upload_threads: UploadThreads::new(limits, options),
            lent,
            buffers_made: Cell::new(0),
            background: BackgroundCompiler::new(options),
            tuning: options.tuning.clone(),
        })
    }

    /// Creates a buffer. One that the host can write to starts out mapped.
    pub fn make_buffer(&self, bytes: usize, usage: BufferUsages) -> wgpu::Buffer {
        self.buffers_made.update(|count| count + 1);
        let mapped_at_creation = usage.contains(BufferUsages::MAP_WRITE);
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: bytes as u64,
            usage,
            mapped_at_creation,
        })
    }
}

/// Saves a shader if the tuning asks for that, under its name and a checksum.
pub(super) fn save_shader(tuning: &Tuning, source: &KernelSource) -> Result<()> {
    let Some(folder) = &tuning.shaders else { return Ok(()) };
    let text = source.wgsl();
    let mut checksum = flate2::Crc::new();
    checksum.update(text.as_bytes());
    let path = folder.join(format!("{}-{:08x}.wgsl", source.name, checksum.sum()));
    std::fs::write(&path, text).map_err(|error| Error::Invalid(format!("{}: {error}", path.display())))
}

pub(super) fn device_lost() -> Error {
    Error::Device("the device was lost".into())
}

/// Runs wgpu calls, and returns their result or their panic, with the first error that wgpu has reported. It uses error
/// scopes, so that a lent device keeps its owner's error handler.
fn run_scoped<T>(device: &wgpu::Device, calls: impl FnOnce() -> T) -> (std::thread::Result<T>, Option<wgpu::Error>) {
    let filters = [ErrorFilter::Validation, ErrorFilter::Internal, ErrorFilter::OutOfMemory];
    let scopes = filters.map(|filter| device.push_error_scope(filter));
    let result = catch_unwind(AssertUnwindSafe(calls));
    let errors = scopes.into_iter().rev().map(|scope| pollster::block_on(scope.pop()));
    (result, errors.fold(None, Option::or))
}

/// Returns whether the device can no longer make even a tiny buffer. wgpu tells of a loss only through a callback, and
/// that of a lent device belongs to its owner.
fn is_lost(device: &wgpu::Device) -> bool {
    let tiny =
        wgpu::BufferDescriptor { label: None, size: 4, usage: BufferUsages::MAP_WRITE, mapped_at_creation: true };
    let (is_mapped, _) = run_scoped(device, || device.create_buffer(&tiny).get_mapped_range_mut(..).is_ok());
    !is_mapped.unwrap_or(false)
}

/// Runs wgpu calls, and returns their first failure as an error.
///
/// A lost device shows as a panic or as a validation error. On a device that still works, both are our own bugs.
pub(super) fn catch_errors<T>(device: &wgpu::Device, calls: impl FnOnce() -> Result<T>) -> Result<T> {
    match run_scoped(device, calls) {
        (Ok(result), None) => result,
        (_, Some(wgpu::Error::OutOfMemory { .. })) => Err(Error::Device("it is out of memory".into())),
        _ if is_lost(device) => Err(device_lost()),
        (_, Some(error @ wgpu::Error::Validation { .. })) => {
            Err(Error::Device(format!("it met a bug in haarscope: {}", error.to_string().trim())))
        }
        (_, Some(error)) => Err(Error::Device(error.to_string().trim().to_owned())),
        (Err(panic), None) => resume_unwind(panic),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_or_a_misuse_counts_as_a_loss_only_on_a_lost_device() {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let Ok(adapter) = pollster::block_on(instance.request_adapter(&Default::default())) else {
            let may_skip = std::env::var_os("CI").is_none() || std::env::var_os("HAARSCOPE_TEST_WITHOUT").is_some();
            assert!(may_skip, "there is no wgpu device");
            return std::io::Write::write_all(&mut std::io::stderr(), b"skipped wgpu: it has no device\n").unwrap();
        };
        let (device, _queue) = pollster::block_on(adapter.request_device(&Default::default())).unwrap();
        let panicking = || catch_errors::<()>(&device, || panic!("a bug"));
        let usage = BufferUsages::empty();
        let useless = wgpu::BufferDescriptor { label: None, size: 4, usage, mapped_at_creation: false };

        assert!(catch_unwind(AssertUnwindSafe(panicking)).is_err());
        let misuse = catch_errors(&device, || Ok(device.create_buffer(&useless))).unwrap_err();
        assert!(misuse.to_string().starts_with("it met a bug in haarscope"), "{misuse}");
        device.destroy();
        assert_eq!(panicking().unwrap_err().to_string(), "the device was lost");
    }
}
