//! A picture of any size, ready to be drawn at any zoom.
//!
//! A small copy is always on the GPU. Sharper tiles of the visible part are made as they are needed, so the picture may
//! be larger than any texture.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use eframe::egui::{self, Color32, ColorImage, Pos2, Rect, TextureHandle, TextureId, TextureOptions, vec2};
use image::{DynamicImage, ImageBuffer, Pixel};

use super::canvas::Place;

/// The longest side of the copy that is always on the GPU.
pub const BASE_SIDE: u32 = 2048;
const TILE: u32 = 512;
/// Each takes a fraction of a millisecond. The rest follow in later frames.
const TILES_PER_FRAME: usize = 12;
const TILES_KEPT: usize = 96;
/// From this many screen pixels to a picture pixel, pixels are drawn as sharp squares.
const SHARP_FROM: f32 = 3.0;

pub struct Sheet {
    /// The picture, then each halving of it down to the base.
    levels: Vec<Arc<DynamicImage>>,
    base: TextureId,
    /// Keeps the base texture alive.
    _owner: Box<dyn Send + Sync>,
    /// By level, sharpness, column and row.
    tiles: Mutex<HashMap<(usize, bool, u32, u32), TextureHandle>>,
}

/// A part of a picture as egui wants it. Alpha is left out, as the detector leaves it out.
pub fn colors(image: &DynamicImage, [x, y, width, height]: [u32; 4]) -> ColorImage {
    let channels = usize::from(image.color().channel_count());
    let mut pixels = Vec::with_capacity(width as usize * height as usize);
    for row in image.as_bytes().chunks(image.width() as usize * channels).skip(y as usize).take(height as usize) {
        let row = row[x as usize * channels..][..width as usize * channels].chunks_exact(channels);
        match channels {
            1 => pixels.extend(row.map(|pixel| Color32::from_gray(pixel[0]))),
            _ => pixels.extend(row.map(|pixel| Color32::from_rgb(pixel[0], pixel[1], pixel[2]))),
        }
    }
    ColorImage::new([width as usize, height as usize], pixels)
}

pub fn texture(ctx: &egui::Context, image: &DynamicImage, options: TextureOptions) -> TextureHandle {
    ctx.load_texture("picture", colors(image, [0, 0, image.width(), image.height()]), options)
}

fn halved(image: &DynamicImage) -> DynamicImage {
    fn halve<P: Pixel<Subpixel = u8>>(image: &ImageBuffer<P, Vec<u8>>) -> ImageBuffer<P, Vec<u8>> {
        let (channels, (width, height)) = (usize::from(P::CHANNEL_COUNT), image.dimensions());
        let mut half = ImageBuffer::<P, Vec<u8>>::new(width.div_ceil(2), height.div_ceil(2));
        let row = width as usize * channels;
        for (out, rows) in half.chunks_exact_mut(width.div_ceil(2) as usize * channels).zip(image.chunks(2 * row)) {
            let pairs = rows[..row].chunks(2 * channels).zip(rows[rows.len() - row..].chunks(2 * channels));
            for (out, (top, bottom)) in out.chunks_exact_mut(channels).zip(pairs) {
                let right = top.len() - channels;
                for (at, out) in out.iter_mut().enumerate() {
                    *out = (([top[at], top[right + at], bottom[at], bottom[right + at]]
                        .map(u16::from)
                        .iter()
                        .sum::<u16>()
                        + 2)
                        / 4) as u8;
                }
            }
        }
        half
    }
    match image {
        DynamicImage::ImageLuma8(gray) => halve(gray).into(),
        DynamicImage::ImageRgb8(rgb) => halve(rgb).into(),
        other => halve(other.as_rgba8().unwrap_or(&ImageBuffer::default())).into(),
    }
}

impl Sheet {
    /// Slow for a large picture, so not for the UI thread.
    pub fn new(ctx: &egui::Context, image: Arc<DynamicImage>) -> Self {
        let longest = if image.width().max(image.height()) > BASE_SIDE { BASE_SIDE / 2 } else { BASE_SIDE };
        let smaller =
            |image: &Arc<DynamicImage>| (image.width().max(image.height()) > longest).then(|| Arc::new(halved(image)));
        let levels: Vec<_> = std::iter::successors(Some(image), smaller).collect();
        let base = texture(ctx, &levels[levels.len() - 1], TextureOptions::LINEAR);
        Self { levels, base: base.id(), _owner: Box::new(base), tiles: Mutex::default() }
    }

    /// For a picture that is already in a texture, which lives as long as `owner`.
    pub fn with_texture(image: Arc<DynamicImage>, base: TextureId, owner: Box<dyn Send + Sync>) -> Self {
        Self { levels: vec![image], base, _owner: owner, tiles: Mutex::default() }
    }

    pub fn base(&self) -> TextureId {
        self.base
    }

    pub fn image(&self) -> &DynamicImage {
        &self.levels[0]
    }

    /// Stretches it over the whole of the place's frame.
    pub fn paint(&self, place: &Place) {
        let whole = Rect::from_min_size(Pos2::ZERO, place.frame);
        place.image(self.base, whole, Color32::WHITE);
        let ctx = place.painter.ctx();
        let zoom = place.scale * ctx.pixels_per_point() * place.frame.x / self.image().width() as f32;
        let (level, sharp) = ((-zoom.log2()).max(0.0) as usize, zoom >= SHARP_FROM);
        if level + 1 >= self.levels.len() && !sharp {
            return;
        }

        let image = &self.levels[level];
        let to_frame = place.frame / vec2(image.width() as f32, image.height() as f32);
        let visible = place.visible().intersect(whole);
        let span = |from: f32, to: f32, size: u32| from as u32 / TILE..=(to as u32).min(size - 1) / TILE;
        let (mut tiles, mut made) = (crate::locked(&self.tiles), 0);
        let [columns, rows] = [(0, image.width()), (1, image.height())]
            .map(|(axis, size)| span(visible.min[axis] / to_frame[axis], visible.max[axis] / to_frame[axis], size));
        if tiles.len() > TILES_KEPT {
            tiles
                .retain(|key, _| (key.0, key.1) == (level, sharp) && columns.contains(&key.2) && rows.contains(&key.3));
        }
        for (column, row) in rows.flat_map(|row| columns.clone().map(move |column| (column, row))) {
            let (x, y, key) = (column * TILE, row * TILE, (level, sharp, column, row));
            let (width, height) = (TILE.min(image.width() - x), TILE.min(image.height() - y));
            made += usize::from(!tiles.contains_key(&key));
            if made > TILES_PER_FRAME && !tiles.contains_key(&key) {
                ctx.request_repaint();
                continue;
            }
            let options = if sharp { TextureOptions::NEAREST } else { TextureOptions::LINEAR };
            let tile = tiles
                .entry(key)
                .or_insert_with(|| ctx.load_texture("tile", colors(image, [x, y, width, height]), options));
            let part = Rect::from_min_size(
                (vec2(x as f32, y as f32) * to_frame).to_pos2(),
                vec2(width as f32, height as f32) * to_frame,
            );
            place.image(tile.id(), part, Color32::WHITE);
        }
    }
}
