//! An open wgpu device: it creates buffers, and turns wgpu's errors and panics into `Error` values.

use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind},
};

use wgpu::{BufferUsages, ErrorFilter};

use super::pipeline::Pipeline;
use crate::{
    DeviceKind, Error, Options, Result,
    backend::{
        gpu::{BackgroundCompiler, KernelSource, Limits, UploadThreads},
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
            // The device's limit may be all the memory of a compute unit, and two smaller tiles at once are faster than
            // one large tile. So a kernel uses half of it, but at least 16 KiB where that is offered.
            workgroup_bytes: (workgroup_bytes / 2).max(workgroup_bytes.min(16 << 10)),
            workgroup_threads: offered.max_compute_invocations_per_workgroup.min(offered.max_compute_workgroup_size_x),
            buffer_bytes: offered
                .max_storage_buffer_binding_size
                .min(offered.max_buffer_size)
                .try_into()
                .unwrap_or(usize::MAX),
            software: kind == DeviceKind::Software && options.tuning.shaders.is_none(),
            direct3d: device.adapter_info().backend == wgpu::Backend::Dx12,
            has_f64: device.features().contains(wgpu::Features::SHADER_F64),
            submission_work: Limits::usual_submission_work(kind),
        };
        // Only Metal hides a failure. Receipts cost a small frame a tenth of its time on a discrete GPU, so those are spared
        // elsewhere.
        let needs_receipts =
            cfg!(target_vendor = "apple") || kind != DeviceKind::DiscreteGpu || options.tuning.drop_after.is_some();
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

/// Runs wgpu calls, and returns their first failure as an error. It uses error scopes, so that a lent device keeps
/// its owner's error handler. It catches panics because `poll` reports a lost device with one.
pub(super) fn catch_errors<T>(device: &wgpu::Device, calls: impl FnOnce() -> Result<T>) -> Result<T> {
    let filters = [ErrorFilter::Validation, ErrorFilter::Internal, ErrorFilter::OutOfMemory];
    let scopes = filters.map(|filter| device.push_error_scope(filter));
    let result = catch_unwind(AssertUnwindSafe(calls));
    let errors = scopes.into_iter().rev().map(|scope| pollster::block_on(scope.pop()));
    match errors.fold(None, Option::or) {
        Some(wgpu::Error::OutOfMemory { .. }) => Err(Error::Device("it is out of memory".into())),
        Some(error) => Err(Error::Device(error.to_string().trim().to_owned())),
        None => result.unwrap_or_else(|_| Err(device_lost())),
    }
}
