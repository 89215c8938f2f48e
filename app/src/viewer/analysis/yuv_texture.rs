//! Sends a video frame's planes to the window's GPU, and converts them to a texture there.

use std::sync::Arc;

use eframe::egui_wgpu::RenderState;
use haarscope_core::{YuvImage, interop};
use haarscope_media::source::Pixels;
use wgpu::{BufferUsages, TextureUsages};

use super::texture_pool::{Lease, TexturePool};
use crate::viewer::texture::TiledTexture;

/// The width and the height of a workgroup in yuv_texture.wgsl.
const GROUP_WIDTH: u32 = 16;
const GROUP_HEIGHT: u32 = 8;
/// A larger frame is converted on the host, and shown in tiles.
const LONGEST_SIDE: u32 = 4096;

pub struct YuvTextures {
    window: RenderState,
    pipeline: wgpu::ComputePipeline,
    arguments: wgpu::Buffer,
    planes: wgpu::Buffer,
    pool: TexturePool,
}

fn buffer(device: &wgpu::Device, size: usize, usage: BufferUsages) -> wgpu::Buffer {
    let usage = usage | BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: None, size: size as u64, usage, mapped_at_creation: false })
}

impl YuvTextures {
    /// Returns `None` if the device has no compute shaders, or only imitates a GPU, more slowly than the host converts.
    pub fn for_window(window: &RenderState) -> Option<Self> {
        let limits = window.device.limits();
        let can_compute = limits.max_storage_textures_per_shader_stage > 0
            && limits.max_compute_invocations_per_workgroup >= GROUP_WIDTH * GROUP_HEIGHT
            && limits.max_texture_dimension_2d >= LONGEST_SIDE;
        let is_hardware = window.adapter.get_info().device_type != wgpu::DeviceType::Cpu;
        (can_compute && is_hardware).then(|| Self::new(window.clone()))
    }

    fn new(window: RenderState) -> Self {
        let device = &window.device;
        let source = wgpu::ShaderSource::Wgsl([interop::YUV_WGSL, include_str!("yuv_texture.wgsl")].concat().into());
        let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: None,
            layout: None,
            module: &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source }),
            entry_point: None,
            compilation_options: Default::default(),
            cache: None,
        });
        Self {
            pipeline,
            arguments: buffer(device, size_of::<[u32; 8]>(), BufferUsages::UNIFORM),
            planes: buffer(device, size_of::<u32>(), BufferUsages::STORAGE),
            pool: TexturePool::new(TextureUsages::STORAGE_BINDING | TextureUsages::COPY_SRC),
            window,
        }
    }

    /// Returns `None` for a frame that is too large.
    pub fn upload(&mut self, image: &Arc<YuvImage>) -> Option<TiledTexture> {
        let fits = image.size().width.max(image.size().height) <= LONGEST_SIDE;
        fits.then(|| self.convert(image).showing(Pixels::Yuv(image.clone())))
    }

    fn convert(&mut self, image: &YuvImage) -> Lease {
        let RenderState { device, queue, .. } = &self.window;
        let (words, rest) = image.planes().as_chunks::<4>();
        let mut last_word = [0; 4];
        last_word[..rest.len()].copy_from_slice(rest);
        let bytes = size_of_val(words) + last_word.len();
        if self.planes.size() < bytes as u64 {
            self.planes = buffer(device, bytes, BufferUsages::STORAGE);
        }
        queue.write_buffer(&self.planes, 0, words.as_flattened());
        queue.write_buffer(&self.planes, size_of_val(words) as u64, &last_word);
        queue.write_buffer(&self.arguments, 0, bytemuck::bytes_of(&interop::yuv_arguments(image)));

        let lease = self.pool.take(&self.window, image.size());
        let view = lease.texture.create_view(&wgpu::TextureViewDescriptor::default());
        let resources = [
            self.arguments.as_entire_binding(),
            self.planes.as_entire_binding(),
            wgpu::BindingResource::TextureView(&view),
        ];
        let entries =
            Vec::from_iter((0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }));
        let layout = &self.pipeline.get_bind_group_layout(0);
        let group = device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries });
        let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        let mut pass = encoder.begin_compute_pass(&wgpu::ComputePassDescriptor::default());
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.dispatch_workgroups(
            image.size().width.div_ceil(GROUP_WIDTH),
            image.size().height.div_ceil(GROUP_HEIGHT),
            1,
        );
        drop(pass);
        queue.submit([encoder.finish()]);
        lease
    }
}

#[cfg(test)]
mod tests {
    use haarscope_tests::pictures;

    use super::*;
    use crate::viewer::tests::driver::render_state;

    #[test]
    fn the_texture_holds_the_pixels_that_the_detector_sees() {
        const ROW_BYTES: usize = 256;
        let window = render_state();
        let mut textures = YuvTextures::new(window.clone());
        for format in pictures::YUV_FORMATS {
            let image = pictures::as_yuv(&pictures::sample("astronaut.png").crop_imm(200, 180, 37, 21), format);
            let texture = &textures.convert(&image).texture;
            let copy = buffer(&window.device, 21 * ROW_BYTES, BufferUsages::MAP_READ);
            let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(ROW_BYTES as u32), ..Default::default() };
            let mut encoder = window.device.create_command_encoder(&Default::default());
            let target = wgpu::TexelCopyBufferInfo { buffer: &copy, layout };
            encoder.copy_texture_to_buffer(texture.as_image_copy(), target, texture.size());
            encoder.map_buffer_on_submit(&copy, wgpu::MapMode::Read, .., Result::unwrap);
            window.queue.submit([encoder.finish()]);
            window.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
            let rows = copy.get_mapped_range(..).unwrap();
            let pixels = Vec::from_iter(rows.chunks(ROW_BYTES).flat_map(|row| row[..4 * 37].to_vec()));
            assert!(pixels == image.as_rgb().to_rgba8().into_raw(), "{format:?}");
        }
    }
}
