//! Buffers and pipelines on a wgpu device, with its errors turned into values.

use std::{
    any::Any,
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind},
    time::Duration,
};

use wgpu::{BufferBindingType, BufferUsages, ErrorFilter};

use super::queue::Queue;
use crate::{
    DeviceKind, Error, Result,
    backend::gpu::{Command, Copiers, Dialect, Driver, Kernel, Limits, Source},
    unstable::Tuning,
};

pub(super) struct Wgpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub limits: Limits,
    pub kind: DeviceKind,
    pub copiers: Copiers,
    /// Only a lent device can have buffers that were made elsewhere.
    lent: bool,
    buffers_made: Cell<usize>,
}

pub(super) struct Program {
    pub name: &'static str,
    pub layout: wgpu::BindGroupLayout,
    pub pipeline: wgpu::ComputePipeline,
}

impl Wgpu {
    pub fn new(device: wgpu::Device, queue: wgpu::Queue, kind: DeviceKind, lent: bool, tuning: &Tuning) -> Self {
        let offered = device.limits();
        let workgroup_bytes = offered.max_compute_workgroup_storage_size;
        let limits = Limits {
            // The limit can be all that a compute unit has, and two smaller tiles at once beat one large one.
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
        Self { device, queue, limits, kind, copiers: Copiers::new(limits, tuning), lent, buffers_made: Cell::new(0) }
    }

    /// Runs wgpu calls. Error scopes leave a lent device's own handlers alone; `poll` reports a lost device by panic.
    fn guarded<T>(&self, calls: impl FnOnce() -> Result<T>) -> Result<T> {
        let filters = [ErrorFilter::Validation, ErrorFilter::Internal, ErrorFilter::OutOfMemory];
        let scopes = filters.map(|filter| self.device.push_error_scope(filter));
        let result = catch_unwind(AssertUnwindSafe(calls));
        let errors = scopes.into_iter().rev().map(|scope| pollster::block_on(scope.pop()));
        match errors.fold(None, Option::or) {
            Some(wgpu::Error::OutOfMemory { .. }) => Err(Error::Device("it is out of memory".into())),
            Some(error) => Err(Error::Device(error.to_string().trim().to_owned())),
            None => result.unwrap_or_else(|_| Err(lost())),
        }
    }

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

    fn program(&self, source: &Source) -> Program {
        let constants = source.constants.iter().map(|(name, value)| format!("const {name} = {value}u;\n"));
        let text: String = [source.text.clone()].into_iter().chain(constants).collect();
        let label = Some(source.name);
        let descriptor = wgpu::ShaderModuleDescriptor { label, source: wgpu::ShaderSource::Wgsl(text.into()) };
        #[allow(unsafe_code, reason = "bounds checks would cost the scan more than its look-ups")]
        // SAFETY: every index comes from a validated cascade, or a schedule or plane that the buffers are sized for, and
        // every loop is bounded by those.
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
        Program { name: source.name, layout, pipeline }
    }
}

pub(super) fn lost() -> Error {
    Error::Device("the device was lost".into())
}

impl Driver for Wgpu {
    type Buffer = wgpu::Buffer;
    type Program = Program;
    type UserProgram = std::convert::Infallible;
    type Queue = Queue;

    const DIALECT: Dialect = Dialect::Wgsl;

    fn limits(&self) -> Limits {
        self.limits
    }

    fn compile(&self, source: &Source) -> Result<Kernel<Program>> {
        self.guarded(|| Ok(Kernel::Built(self.program(source))))
    }

    fn buffer(&self, bytes: usize) -> Result<wgpu::Buffer> {
        self.guarded(|| {
            Ok(self.make_buffer(bytes, BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST))
        })
    }

    fn adopt(&self, handle: &dyn Any, bytes: usize) -> Option<wgpu::Buffer> {
        let fits = |buffer: &&wgpu::Buffer| {
            let sizes = bytes.next_multiple_of(4) as u64..=self.limits.buffer_bytes as u64;
            sizes.contains(&buffer.size())
                && buffer.size().is_multiple_of(4)
                && buffer.usage().contains(BufferUsages::STORAGE)
        };
        handle.downcast_ref::<wgpu::Buffer>().filter(|_| self.lent).filter(fits).cloned()
    }

    fn queue(&self) -> Result<Queue> {
        Ok(Queue::default())
    }

    fn submit(&self, queue: &mut Queue, commands: &[Command<Self>], timed: bool) -> Result<()> {
        self.guarded(|| queue.submit(self, commands, timed))
    }

    fn wait(&self, queue: &mut Queue, read: &mut dyn FnMut(&[u32])) -> Result<Vec<(&'static str, Duration)>> {
        self.guarded(|| queue.wait(self, read))
    }

    fn buffers_made(&self) -> usize {
        self.buffers_made.get()
    }
}
