//! Paints egui's triangles into a texture, and reads that back.

use std::sync::mpsc;

use anyhow::{Context, Result, ensure};
use eframe::{
    egui::{ClippedPrimitive, TexturesDelta},
    egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor},
};
use image::RgbImage;
use wgpu::{BufferUsages, TextureUsages};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const PIXEL_BYTES: u32 = 4;

/// The window's graphics device.
#[derive(Clone)]
pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
}

pub struct Offscreen {
    gpu: Gpu,
    renderer: Renderer,
    target: wgpu::Texture,
}

impl Offscreen {
    pub fn new(gpu: Gpu, [width, height]: [u32; 2]) -> Result<Self> {
        let limit = gpu.device.limits().max_texture_dimension_2d;
        ensure!(width.max(height) <= limit, "this graphics device draws at most {limit} pixels a side");
        let target = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
            view_formats: &[],
        });
        let options = RendererOptions { dithering: false, ..RendererOptions::default() };
        Ok(Self { renderer: Renderer::new(&gpu.device, FORMAT, options), gpu, target })
    }

    /// Uploads a pass's new textures. None is freed before the whole renderer is.
    pub fn update_textures(&mut self, delta: &mut TexturesDelta) {
        for (id, images) in delta.set.drain() {
            for image in images {
                self.renderer.update_texture(&self.gpu.device, &self.gpu.queue, id, &image);
            }
        }
        delta.clear();
    }

    pub fn paint(&mut self, primitives: &[ClippedPrimitive], pixels_per_point: f32) -> Result<RgbImage> {
        let Gpu { device, queue } = &self.gpu;
        let size = self.target.size();
        let screen = ScreenDescriptor { size_in_pixels: [size.width, size.height], pixels_per_point };
        let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        self.renderer.update_buffers(device, queue, &mut encoder, primitives, &screen);
        let view = self.target.create_view(&wgpu::TextureViewDescriptor::default());
        let attachment = wgpu::RenderPassColorAttachment {
            view: &view,
            resolve_target: None,
            ops: wgpu::Operations::default(),
            depth_slice: None,
        };
        let descriptor = wgpu::RenderPassDescriptor { color_attachments: &[Some(attachment)], ..Default::default() };
        self.renderer.render(&mut encoder.begin_render_pass(&descriptor).forget_lifetime(), primitives, &screen);

        let stride = (size.width * PIXEL_BYTES).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(stride) * u64::from(size.height),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride), rows_per_image: None };
        encoder.copy_texture_to_buffer(
            self.target.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            size,
        );
        queue.submit([encoder.finish()]);

        let (mapped, outcome) = mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |result| _ = mapped.send(result));
        device.poll(wgpu::PollType::wait_indefinitely())?;
        outcome.recv()?.context("the slide cannot be read from the graphics device")?;
        let bytes = buffer.get_mapped_range(..)?;
        Ok(RgbImage::from_fn(size.width, size.height, |x, y| {
            let at = (y * stride + x * PIXEL_BYTES) as usize;
            [bytes[at], bytes[at + 1], bytes[at + 2]].into()
        }))
    }
}
