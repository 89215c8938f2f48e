//! Holds a picture of any size in GPU textures, so that it can be drawn at any zoom.
//!
//! A reduced copy of the whole picture is always on the GPU. Sharper tiles of the visible part are uploaded as they are
//! needed, so the picture may be larger than the largest texture.

use std::{collections::HashMap, sync::Mutex};

use eframe::egui::{self, Color32, ColorImage, Pos2, Rect, TextureHandle, TextureId, TextureOptions, Vec2, vec2};
use haarscope_media::source::{Picture, Pixels};
use image::{DynamicImage, ImageBuffer, Pixel};

/// The longest side of the copy that is always on the GPU.
pub const BASE_SIDE: u32 = 2048;
const TILE_SIDE: u32 = 512;
/// The most tiles that are uploaded in one frame. Each takes a fraction of a millisecond; the rest follow later.
const TILES_PER_FRAME: usize = 12;
/// Once more tiles than this are on the GPU, those that are out of view are freed.
const TILES_KEPT: usize = 96;
/// Once a picture pixel is this many screen pixels wide, it is drawn as a sharp square.
const SHARP_FROM: f32 = 3.0;

/// Below this many screen pixels to one of its own, the base would look grainy.
const HALF_BELOW: f32 = 0.56;

pub struct TiledTexture {
    /// The mipmap: the picture, then copies of half the size each, down to the one in `base`.
    levels: Vec<Pixels>,
    base: TextureId,
    /// A copy of half the base's size, which a photo gets so that it stays smooth when it is shown small.
    half: Option<TextureHandle>,
    /// Keeps the base texture alive.
    _owner: Box<dyn Send + Sync>,
    /// The uploaded tiles, keyed by their level, whether they are drawn sharp, their column and their row.
    tiles: Mutex<HashMap<(usize, bool, u32, u32), TextureHandle>>,
}

/// Converts a part of a picture to egui's pixels. Alpha is ignored, because the detector ignores it too.
fn to_color_image(image: &DynamicImage, [x, y, width, height]: [u32; 4]) -> ColorImage {
    let channels = usize::from(image.color().channel_count());
    let mut pixels = Vec::with_capacity(width as usize * height as usize);
    for row in image.as_bytes().chunks(image.width() as usize * channels).skip(y as usize).take(height as usize) {
        let row = &row[x as usize * channels..][..width as usize * channels];
        // Each arm has pixels of a fixed length, so that its loop is vectorised.
        match channels {
            1 => pixels.extend(row.iter().map(|&level| Color32::from_gray(level))),
            3 => pixels.extend(row.as_chunks().0.iter().map(|&[red, green, blue]| Color32::from_rgb(red, green, blue))),
            _ => pixels
                .extend(row.as_chunks().0.iter().map(|&[red, green, blue, _]| Color32::from_rgb(red, green, blue))),
        }
    }
    ColorImage::new([width as usize, height as usize], pixels)
}

/// Uploads a picture that is small enough for one texture.
pub fn upload(ctx: &egui::Context, image: &DynamicImage, options: TextureOptions) -> TextureHandle {
    ctx.load_texture("picture", to_color_image(image, [0, 0, image.width(), image.height()]), options)
}

/// Halves a picture's width and height by averaging each 2×2 block of pixels.
fn halved(image: &DynamicImage) -> DynamicImage {
    fn halve<P: Pixel<Subpixel = u8>>(image: &ImageBuffer<P, Vec<u8>>) -> ImageBuffer<P, Vec<u8>> {
        let channels = usize::from(P::CHANNEL_COUNT);
        let (width, height) = image.dimensions();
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

impl TiledTexture {
    /// Builds the mipmap and uploads its smallest level. That is slow for a large picture, so keep it off the UI thread.
    pub fn new(ctx: &egui::Context, image: impl Into<Pixels>) -> Self {
        let image = image.into();
        let longest = if image.width().max(image.height()) > BASE_SIDE { BASE_SIDE / 2 } else { BASE_SIDE };
        let smaller = |image: &Pixels| (image.width().max(image.height()) > longest).then(|| halved(image).into());
        let levels: Vec<_> = std::iter::successors(Some(image), smaller).collect();
        let base = upload(ctx, &levels[levels.len() - 1], TextureOptions::LINEAR);
        Self { levels, base: base.id(), half: None, _owner: Box::new(base), tiles: Mutex::default() }
    }

    /// Wraps a picture that is already in the texture `base`, which lives as long as `owner` does.
    pub fn with_texture(image: Pixels, base: TextureId, owner: Box<dyn Send + Sync>) -> Self {
        Self { levels: vec![image], base, half: None, _owner: owner, tiles: Mutex::default() }
    }

    /// Adds the copy of half the size, if the frame is a photo. A video's frames are not worth the time.
    pub fn smoothed_for(self, ctx: &egui::Context, frame: &Picture) -> Self {
        let half = || upload(ctx, &halved(&self.levels[self.levels.len() - 1]), TextureOptions::LINEAR);
        Self { half: frame.time.is_none().then(half), ..self }
    }

    /// Returns the texture that holds the whole picture, perhaps reduced.
    pub fn base(&self) -> TextureId {
        self.base
    }

    pub fn image(&self) -> &Pixels {
        &self.levels[0]
    }

    /// Returns the textures that show the picture stretched over a frame of size `frame`, in the order to draw them.
    ///
    /// Each comes with the rectangle that it covers. Those and `visible` are in frame pixels, and `zoom` is the number
    /// of screen pixels to a frame pixel.
    pub fn pieces(&self, ctx: &egui::Context, frame: Vec2, visible: Rect, zoom: f32) -> Vec<(TextureId, Rect)> {
        let whole = Rect::from_min_size(Pos2::ZERO, frame);
        let base_zoom = zoom * frame.x / self.levels[self.levels.len() - 1].size().width as f32;
        let half = self.half.as_ref().filter(|_| base_zoom < HALF_BELOW);
        let mut pieces = vec![(half.map_or(self.base, TextureHandle::id), whole)];
        let zoom = zoom * frame.x / self.image().size().width as f32;
        let level = (-zoom.log2()).max(0.0) as usize;
        let sharp = zoom >= SHARP_FROM;
        if level + 1 >= self.levels.len() && !sharp {
            return pieces;
        }

        let image = &self.levels[level];
        let to_frame = frame / vec2(image.width() as f32, image.height() as f32);
        let visible = visible.intersect(whole);
        let span = |from: f32, to: f32, size: u32| from as u32 / TILE_SIDE..=(to as u32).min(size - 1) / TILE_SIDE;
        let [columns, rows] = [(0, image.width()), (1, image.height())]
            .map(|(axis, size)| span(visible.min[axis] / to_frame[axis], visible.max[axis] / to_frame[axis], size));
        let mut tiles = crate::viewer::locking::locked(&self.tiles);
        let mut missing = 0;
        if tiles.len() > TILES_KEPT {
            tiles
                .retain(|key, _| (key.0, key.1) == (level, sharp) && columns.contains(&key.2) && rows.contains(&key.3));
        }
        for (column, row) in rows.flat_map(|row| columns.clone().map(move |column| (column, row))) {
            let x = column * TILE_SIDE;
            let y = row * TILE_SIDE;
            let key = (level, sharp, column, row);
            let width = TILE_SIDE.min(image.width() - x);
            let height = TILE_SIDE.min(image.height() - y);
            missing += usize::from(!tiles.contains_key(&key));
            if missing > TILES_PER_FRAME && !tiles.contains_key(&key) {
                ctx.request_repaint();
                continue;
            }
            let options = if sharp { TextureOptions::NEAREST } else { TextureOptions::LINEAR };
            let tile = tiles
                .entry(key)
                .or_insert_with(|| ctx.load_texture("tile", to_color_image(image, [x, y, width, height]), options));
            let corner = (vec2(x as f32, y as f32) * to_frame).to_pos2();
            pieces.push((tile.id(), Rect::from_min_size(corner, vec2(width as f32, height as f32) * to_frame)));
        }
        pieces
    }
}
