//! Compiles a kernel into a wgpu pipeline.

use wgpu::BufferBindingType;

use crate::backend::gpu::KernelSource;

#[derive(Clone)]
pub(super) struct Pipeline {
    pub name: &'static str,
    pub layout: wgpu::BindGroupLayout,
    pub pipeline: wgpu::ComputePipeline,
}

impl Pipeline {
    /// Compiles a kernel. Binding 0 is its uniform arguments, and its storage buffers follow in order.
    pub fn new(device: &wgpu::Device, source: &KernelSource) -> Self {
        let label = Some(source.name);
        let descriptor = wgpu::ShaderModuleDescriptor { label, source: wgpu::ShaderSource::Wgsl(source.wgsl().into()) };
        #[allow(unsafe_code, reason = "bounds checks would cost the scan more than its look-ups")]
        // SAFETY: every index in the shaders comes from a validated cascade, or from the schedule or plane for which
        // the buffers were sized. Every loop is bounded by those same values.
        let module = unsafe { device.create_shader_module_trusted(descriptor, wgpu::ShaderRuntimeChecks::unchecked()) };

        let storage = source.writes.iter().map(|&writes| BufferBindingType::Storage { read_only: !writes });
        let entry = |(binding, ty)| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::COMPUTE,
            ty: wgpu::BindingType::Buffer { ty, has_dynamic_offset: binding == 0, min_binding_size: None },
            count: None,
        };
        let entries: Vec<_> = (0..).zip([BufferBindingType::Uniform].into_iter().chain(storage)).map(entry).collect();
        let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label, entries: &entries });
        let layouts = wgpu::PipelineLayoutDescriptor { label, bind_group_layouts: &[Some(&layout)], immediate_size: 0 };
        let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label,
            layout: Some(&device.create_pipeline_layout(&layouts)),
            module: &module,
            entry_point: label,
            compilation_options: wgpu::PipelineCompilationOptions {
                zero_initialize_workgroup_memory: false,
                ..Default::default()
            },
            cache: None,
        });
        Self { name: source.name, layout, pipeline }
    }
}
