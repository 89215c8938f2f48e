//! Uploads a frame once for both the window and the detector, when they share a device.

use std::sync::{Arc, Mutex};

use eframe::{egui::TextureId, egui_wgpu::RenderState};
use haarscope_core::{Backend, Device, Frame, PixelFormat, interop};
use haarscope_media::source::Picture;
use wgpu::{BufferUsages, TextureUsages};

use crate::viewer::texture::{BASE_SIDE, TiledTexture};

/// Textures that are no longer shown, and can hold another frame of the same size.
type Spares = Arc<Mutex<Vec<(wgpu::Texture, TextureId)>>>;

pub struct SharedFrame {
    pub window: RenderState,
    /// The last picture as RGBA. Its rows are padded to the alignment that a copy into a texture needs.
    pixels: Vec<u8>,
    stride: usize,
    buffer: Option<wgpu::Buffer>,
    spares: Spares,
}

/// Returns a texture to the spares once the result that shows it is dropped.
struct Lease((wgpu::Texture, TextureId), Spares);

impl Drop for Lease {
    fn drop(&mut self) {
        crate::viewer::locking::locked(&self.1).push(self.0.clone());
    }
}

impl SharedFrame {
    pub fn new(window: RenderState) -> Self {
        Self { window, pixels: Vec::new(), stride: 0, buffer: None, spares: Spares::default() }
    }

    /// Whether `device` is the window's device and the picture is shown at full size. A larger picture is shown from a
    /// reduced copy, which the detector cannot use.
    pub fn can_share(&self, device: &Device, picture: &Picture) -> bool {
        let fits = picture.size().width.max(picture.size().height) <= BASE_SIDE;
        fits && device.backend == Backend::Wgpu && device.name == self.window.adapter.get_info().name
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

        let extent = wgpu::Extent3d { width: image.width(), height: image.height(), depth_or_array_layers: 1 };
        let (texture, id) = take_texture(&self.window, &self.spares, extent);
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(self.stride as u32), rows_per_image: None };
        let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        encoder.copy_buffer_to_texture(wgpu::TexelCopyBufferInfo { buffer, layout }, texture.as_image_copy(), extent);
        queue.submit([encoder.finish()]);
        TiledTexture::with_texture(picture.image.clone(), id, Box::new(Lease((texture, id), self.spares.clone())))
    }

    /// Returns the picture that was last uploaded, as a frame that the detector reads from the GPU buffer.
    pub fn frame(&self, picture: &Picture) -> Option<Frame<'_>> {
        let frame =
            Frame::new(&self.pixels, picture.size().width, picture.size().height, self.stride, PixelFormat::Rgba)
                .ok()?;
        Some(interop::resident(frame, self.buffer.as_ref()?))
    }
}

/// Takes a spare texture of this size or makes one. Spares of other sizes are freed on the way.
fn take_texture(window: &RenderState, spares: &Spares, size: wgpu::Extent3d) -> (wgpu::Texture, TextureId) {
    while let Some((texture, id)) = { crate::viewer::locking::locked(spares).pop() } {
        if texture.size() == size {
            return (texture, id);
        }
        window.renderer.write().free_texture(&id);
    }
    let texture = window.device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8Unorm,
        usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
        view_formats: &[],
    });
    let view = texture.create_view(&wgpu::TextureViewDescriptor::default());
    let id = window.renderer.write().register_native_texture(&window.device, &view, wgpu::FilterMode::Linear);
    (texture, id)
}
