//! Draws boxes on a picture, or hides what is in them.

use haarscope_core::{Rect, Result, Size};
use image::{DynamicImage, GenericImage, GenericImageView, Rgba, imageops::FilterType};

use crate::pipeline::{Found, Turned};

/// One colour per search, in the viewer and in exports. They stay distinct with the common kinds of colour blindness.
pub fn layer_color(layer: usize) -> [u8; 3] {
    const COLORS: [[u8; 3]; 6] =
        [[61, 220, 151], [255, 176, 32], [86, 180, 255], [255, 122, 200], [245, 240, 110], [255, 255, 255]];
    COLORS[layer % COLORS.len()]
}

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
pub enum Cover {
    /// A smooth smear
    #[default]
    Blur,
    /// Coarse blocks
    Pixelate,
}

fn grown(rect: Rect, by: u32) -> Rect {
    Rect::new(rect.x - by as i32, rect.y - by as i32, rect.width + 2 * by, rect.height + 2 * by)
}

fn bounds(image: &DynamicImage) -> Rect {
    Size::new(image.width(), image.height()).into()
}

pub fn annotate(image: &DynamicImage, found: &[Found]) -> DynamicImage {
    let mut image = if image.color().has_color() { image.clone() } else { image.to_rgb8().into() };
    let (frame, line) = (bounds(&image), (image.width().min(image.height()) / 400).max(2));
    let mut outline = |found: &Found, margin: u32, thickness: u32, [red, green, blue]: [u8; 3]| {
        let outer = Turned::new(grown(found.rect, margin), found.angle);
        let is_edge = |own: &[f64; 2]| (0..2).any(|axis| own[axis].abs() > outer.half[axis] - f64::from(thickness));
        for (x, y, _) in outer.pixels(frame).filter(|(.., own)| is_edge(own)) {
            image.put_pixel(x, y, Rgba([red, green, blue, 255]));
        }
    };
    // A dark edge on both sides makes the line read on any background.
    found.iter().for_each(|found| outline(found, line / 2 + 1, line + 2, [16; 3]));
    found.iter().for_each(|found| outline(found, line / 2, line, layer_color(found.layer)));
    image
}

/// A face is reduced to this many averages each way. Unlike a Gaussian blur, that cannot be undone.
const COVER_CELLS: u32 = 4;

/// Covers each box and a margin for the hair and chin. With tracking, that is both the steadied box and the one seen.
pub fn hide(original: &DynamicImage, found: &[Found], cover: Cover) -> Result<DynamicImage> {
    let mut image = original.clone();
    let boxes = found.iter().flat_map(|found| {
        let steadied = (found.rect, found.angle);
        found.seen.filter(|seen| *seen != steadied).into_iter().chain([steadied])
    });
    // The largest go last, so that the finer cells of an eye's box cannot show through a face's.
    let mut areas: Vec<_> = boxes.map(|(rect, angle)| (grown(rect, rect.width.max(rect.height) / 8), angle)).collect();
    areas.sort_by_key(|(area, _)| area.size().area());
    for (area @ Rect { width, height, .. }, angle) in areas {
        let cells = area.crop(original, angle)?.thumbnail_exact(COVER_CELLS.min(width), COVER_CELLS.min(height));
        let filter = if cover == Cover::Blur { FilterType::Gaussian } else { FilterType::Nearest };
        let (smear, turned) = (cells.resize_exact(width, height, filter), Turned::new(area, angle));
        for (x, y, [across, down]) in turned.pixels(bounds(original)) {
            let (column, row) = ((across + turned.half[0]) as u32, (down + turned.half[1]) as u32);
            image.put_pixel(x, y, smear.get_pixel(column.min(width - 1), row.min(height - 1)));
        }
    }
    Ok(image)
}
