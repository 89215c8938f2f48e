//! Lends textures of the window's device, so that a playing video makes no new ones.

use std::sync::{Arc, Mutex};

use eframe::{egui::TextureId, egui_wgpu::RenderState};
use haarscope_core::Size;
use haarscope_media::source::Pixels;
use wgpu::TextureUsages;

use crate::viewer::{locking::locked, texture::TiledTexture};

/// Textures that are no longer shown, and can hold another frame of the same size.
type Spares = Arc<Mutex<Vec<(wgpu::Texture, TextureId)>>>;

pub struct TexturePool {
    usage: TextureUsages,
    spares: Spares,
}

/// A texture that returns to its pool when it is dropped.
pub struct Lease {
    pub texture: wgpu::Texture,
    id: TextureId,
    spares: Spares,
}

impl Lease {
    /// Wraps the texture, once it has been filled with `pixels`.
    pub fn showing(self, pixels: Pixels) -> TiledTexture {
        TiledTexture::with_texture(pixels, self.id, Box::new(self))
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        locked(&self.spares).push((self.texture.clone(), self.id));
    }
}

impl TexturePool {
    /// `usage` is what filling the textures needs.
    pub fn new(usage: TextureUsages) -> Self {
        Self { usage: usage | TextureUsages::TEXTURE_BINDING, spares: Spares::default() }
    }

    /// Takes a spare texture of this size or makes one. Spares of other sizes are freed on the way.
    pub fn take(&self, window: &RenderState, Size { width, height }: Size) -> Lease {
        let size = wgpu::Extent3d { width, height, depth_or_array_layers: 1 };
        let spares = self.spares.clone();
        while let Some((texture, id)) = { locked(&self.spares).pop() } {
            if texture.size() == size {
                return Lease { texture, id, spares };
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
            usage: self.usage,
            view_formats: &[],
        });
        let view = texture.create_view(&wgpu::TextureViewDescriptor::default());
        let id = window.renderer.write().register_native_texture(&window.device, &view, wgpu::FilterMode::Linear);
        Lease { texture, id, spares }
    }
}
