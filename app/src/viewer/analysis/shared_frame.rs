//! Uploads a frame once for both the window and the detector, when they share a device.

use eframe::egui_wgpu::RenderState;
use haarscope_core::{Backend, Device, Frame, PixelFormat, interop};
use haarscope_media::source::{Picture, Pixels};
use wgpu::{BufferUsages, TextureUsages};

use super::texture_pool::TexturePool;
use crate::viewer::texture::{BASE_SIDE, TiledTexture};

pub struct SharedFrame {
    pub window: RenderState,
    /// The last picture as RGBA. Its rows are padded to the alignment that a copy into a texture needs.
    pixels: Vec<u8>,
    stride: usize,
    buffer: Option<wgpu::Buffer>,
    pool: TexturePool,
}

impl SharedFrame {
    pub fn new(window: RenderState) -> Self {
        Self { window, pixels: Vec::new(), stride: 0, buffer: None, pool: TexturePool::new(TextureUsages::COPY_DST) }
    }

    /// Whether `device` is the window's device and the picture is shown at full size. A larger picture is shown from a
    /// reduced copy, which the detector cannot use. YUV is less to send twice than RGBA is to send once.
    pub fn can_share(&self, device: &Device, picture: &Picture) -> bool {
        let fits = picture.size().width.max(picture.size().height) <= BASE_SIDE;
        fits && matches!(picture.image, Pixels::Image(_))
            && device.backend == Backend::Wgpu
            && device.name == self.window.adapter.get_info().name
    }

    /// Copies a picture into a GPU buffer for the detector, and from there into a texture for the window.
    pub fn upload(&mut self, picture: &Picture) -> TiledTexture {
        let RenderState { device, queue, .. } = &self.window;
        let image = &*picture.image;
        let width = image.width() as usize;
        let channels = usize::from(image.color().channel_count());
        self.stride = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT as usize);
        self.pixels.resize(self.stride * image.height() as usize, 0);
        for (out, row) in self.pixels.chunks_exact_mut(self.stride).zip(image.as_bytes().chunks_exact(width * channels))
        {
            for (out, pixel) in out.as_chunks_mut().0.iter_mut().zip(row.chunks_exact(channels)) {
                *out = if channels == 1 {
                    [pixel[0], pixel[0], pixel[0], 255]
                } else {
                    [pixel[0], pixel[1], pixel[2], 255]
                };
            }
        }
        let size = self.pixels.len() as u64;
        let usage = BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST;
        self.buffer.take_if(|buffer| buffer.size() < size);
        let buffer = self.buffer.get_or_insert_with(|| {
            device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
        });
        queue.write_buffer(buffer, 0, &self.pixels);

        let lease = self.pool.take(&self.window, picture.size());
        let texture = &lease.texture;
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(self.stride as u32), rows_per_image: None };
        let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        encoder.copy_buffer_to_texture(
            wgpu::TexelCopyBufferInfo { buffer, layout },
            texture.as_image_copy(),
            texture.size(),
        );
        queue.submit([encoder.finish()]);
        lease.showing(picture.image.clone())
    }

    /// Returns the picture that was last uploaded, as a frame that the detector reads from the GPU buffer.
    pub fn frame(&self, picture: &Picture) -> Option<Frame<'_>> {
        let frame =
            Frame::new(&self.pixels, picture.size().width, picture.size().height, self.stride, PixelFormat::Rgba)
                .ok()?;
        Some(interop::resident(frame, self.buffer.as_ref()?))
    }
}
