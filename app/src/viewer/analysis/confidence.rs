//! Turns a network's confidence maps into a picture that can be laid over the frame.

use eframe::egui::{self, Pos2, TextureHandle, TextureOptions};
use haarscope_core::analysis::{ConfidenceMap, ModelPass};
use image::{DynamicImage, Rgb, RgbImage, imageops::FilterType};

use crate::viewer::{colormap, texture, texture::BASE_SIDE};

pub struct ConfidencePicture {
    /// The index of the pass that is shown.
    pub pass: usize,
    pub texture: TextureHandle,
    /// Where the texture's corners lie in the frame, from its top left corner clockwise. A pass may be turned or mirrored.
    pub corners: [Pos2; 4],
}

/// Returns the confidence of the cell that covers a point of its pass, or 0 outside the map.
fn cell_confidence(map: &ConfidenceMap, [x, y]: [f32; 2]) -> f32 {
    let column = x as u32 / map.stride;
    let row = y as u32 / map.stride;
    let is_inside = x >= 0.0 && y >= 0.0 && column < map.columns && row < map.rows;
    if is_inside { map.confidences[(row * map.columns + column) as usize] } else { 0.0 }
}

/// Returns the confidence at a point of a pass, at one stride or else the greatest of all strides.
fn confidence_in_pass(pass: &ModelPass, stride: Option<u32>, point: [f32; 2]) -> f32 {
    let maps = pass.maps.iter().filter(|map| stride.is_none_or(|only| only == map.stride));
    maps.map(|map| cell_confidence(map, point)).fold(0.0, f32::max)
}

/// Returns a pass's confidence at a point of the frame, at one stride or else the greatest of all strides.
pub fn confidence_at(pass: &ModelPass, stride: Option<u32>, in_frame: Pos2) -> f32 {
    confidence_in_pass(pass, stride, pass.from_frame(in_frame.into()))
}

impl ConfidencePicture {
    /// Draws one pixel for each cell of a stride. With no stride, it draws the greatest confidence on the finest cells.
    pub fn new(ctx: &egui::Context, passes: &[ModelPass], index: usize, stride: Option<u32>) -> Option<Self> {
        let index = index.min(passes.len().checked_sub(1)?);
        let pass = &passes[index];
        let cell = stride.or(pass.maps.first().map(|finest| finest.stride))?;
        let columns = pass.size.width.div_ceil(cell);
        let rows = pass.size.height.div_ceil(cell);
        let in_pass = |column: u32, row: u32| [(column * cell) as f32, (row * cell) as f32];
        let mut image = DynamicImage::from(RgbImage::from_fn(columns, rows, |column, row| {
            let color = colormap::sequential(confidence_in_pass(pass, stride, in_pass(column, row)));
            Rgb([color.r(), color.g(), color.b()])
        }));
        if columns.max(rows) > BASE_SIDE {
            image = image.resize(BASE_SIDE, BASE_SIDE, FilterType::Triangle);
        }
        let corners = [(0, 0), (columns, 0), (columns, rows), (0, rows)];
        let corners = corners.map(|(column, row)| pass.to_frame(in_pass(column, row)).into());
        Some(Self { pass: index, texture: texture::upload(ctx, &image, TextureOptions::NEAREST), corners })
    }
}
