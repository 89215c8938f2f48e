//! An open wgpu device: it creates buffers and pipelines, and turns wgpu's errors and panics into `Error` values.

use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind},
};

use wgpu::{BufferBindingType, BufferUsages, ErrorFilter};

use crate::{
    DeviceKind, Error, Result,
    backend::{
        gpu::{KernelSource, Limits, UploadThreads},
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
}

pub(super) struct Pipeline {
    pub name: &'static str,
    pub layout: wgpu::BindGroupLayout,
    pub pipeline: wgpu::ComputePipeline,
}

impl Wgpu {
    pub fn new(device: wgpu::Device, queue: wgpu::Queue, kind: DeviceKind, lent: bool, tuning: &Tuning) -> Self {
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
            software: kind == DeviceKind::Software,
            has_f64: device.features().contains(wgpu::Features::SHADER_F64),
        };
        Self {
            device,
            queue,
            limits,
            kind,
            upload_threads: UploadThreads::new(limits, tuning),
            lent,
            buffers_made: Cell::new(0),
        }
    }

    /// Runs wgpu calls, and returns their first failure as an error. It uses error scopes, so that a lent device keeps
    /// its owner's error handler. It catches panics because `poll` reports a lost device with one.
    pub fn catch_errors<T>(&self, calls: impl FnOnce() -> Result<T>) -> Result<T> {
        let filters = [ErrorFilter::Validation, ErrorFilter::Internal, ErrorFilter::OutOfMemory];
        let scopes = filters.map(|filter| self.device.push_error_scope(filter));
        let result = catch_unwind(AssertUnwindSafe(calls));
        let errors = scopes.into_iter().rev().map(|scope| pollster::block_on(scope.pop()));
        match errors.fold(None, Option::or) {
            Some(wgpu::Error::OutOfMemory { .. }) => Err(Error::Device("it is out of memory".into())),
            Some(error) => Err(Error::Device(error.to_string().trim().to_owned())),
            None => result.unwrap_or_else(|_| Err(device_lost())),
        }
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

    /// Compiles a kernel. Binding 0 is its uniform arguments, and its storage buffers follow in order.
    pub fn create_pipeline(&self, source: &KernelSource) -> Pipeline {
        let constants = source.constants.iter().map(|(name, value)| format!("const {name} = {value}u;\n"));
        let text: String = [source.text.clone()].into_iter().chain(constants).collect();
        let label = Some(source.name);
        let descriptor = wgpu::ShaderModuleDescriptor { label, source: wgpu::ShaderSource::Wgsl(text.into()) };
        #[allow(unsafe_code, reason = "bounds checks would cost the scan more than its look-ups")]
        // SAFETY: every index in the shaders comes from a validated cascade, or from the schedule or plane for which
        // the buffers were sized. Every loop is bounded by those same values.
        let module =
            unsafe { self.device.create_shader_module_trusted(descriptor, wgpu::ShaderRuntimeChecks::unchecked()) };

        let storage = source.writes.iter().map(|&writes| BufferBindingType::Storage { read_only: !writes });
        let entry = |(binding, ty)| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::COMPUTE,
            ty: wgpu::BindingType::Buffer { ty, has_dynamic_offset: binding == 0, min_binding_size: None },
            count: None,
        };
        let entries: Vec<_> = (0..).zip([BufferBindingType::Uniform].into_iter().chain(storage)).map(entry).collect();
        let layout =
            self.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label, entries: &entries });
        let layouts = wgpu::PipelineLayoutDescriptor { label, bind_group_layouts: &[Some(&layout)], immediate_size: 0 };
        let pipeline = self.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label,
            layout: Some(&self.device.create_pipeline_layout(&layouts)),
            module: &module,
            entry_point: label,
            compilation_options: wgpu::PipelineCompilationOptions {
                zero_initialize_workgroup_memory: false,
                ..Default::default()
            },
            cache: None,
        });
        Pipeline { name: source.name, layout, pipeline }
    }
}

pub(super) fn device_lost() -> Error {
    Error::Device("the device was lost".into())
}
