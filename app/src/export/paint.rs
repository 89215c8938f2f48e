//! Draws boxes on a picture, or hides what is in them.

use haarscope_core::{Rect, Size};
use image::{DynamicImage, GenericImage, Rgba, imageops::FilterType};

use crate::pipeline::Found;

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
    let mut outline = |outer: Rect, thickness: u32, [red, green, blue]: [u8; 3]| {
        let (right, bottom) = (outer.right() - thickness as i32, outer.bottom() - thickness as i32);
        let (across, down) = (Rect { height: thickness, ..outer }, Rect { width: thickness, ..outer });
        for side in [across, down, Rect { y: bottom, ..across }, Rect { x: right, ..down }]
            .iter()
            .filter_map(|side| side.intersect(frame))
        {
            for (x, y) in (side.y..side.bottom()).flat_map(|y| (side.x..side.right()).map(move |x| (x, y))) {
                image.put_pixel(x as u32, y as u32, Rgba([red, green, blue, 255]));
            }
        }
    };
    // A dark edge on both sides makes the line read on any background.
    found.iter().for_each(|found| outline(grown(found.rect, line / 2 + 1), line + 2, [16; 3]));
    found.iter().for_each(|found| outline(grown(found.rect, line / 2), line, layer_color(found.layer)));
    image
}

/// A face is reduced to this many averages each way. Unlike a Gaussian blur, that cannot be undone.
const COVER_CELLS: u32 = 4;

/// Covers each box and a margin for the hair and chin. With tracking, that is both the steadied box and the one seen.
pub fn hide(original: &DynamicImage, found: &[Found], cover: Cover) -> DynamicImage {
    let mut image = original.clone();
    let boxes =
        found.iter().flat_map(|found| [found.seen.filter(|seen| *seen != found.rect), Some(found.rect)]).flatten();
    // The largest go last, so that the finer cells of an eye's box cannot show through a face's.
    let mut areas: Vec<_> =
        boxes.filter_map(|rect| grown(rect, rect.width.max(rect.height) / 8).intersect(bounds(original))).collect();
    areas.sort_by_key(|area| area.size().area());
    for Rect { x, y, width, height } in areas {
        let cells = original
            .crop_imm(x as u32, y as u32, width, height)
            .thumbnail_exact(COVER_CELLS.min(width), COVER_CELLS.min(height));
        let filter = if cover == Cover::Blur { FilterType::Gaussian } else { FilterType::Nearest };
        image::imageops::replace(&mut image, &cells.resize_exact(width, height, filter), x.into(), y.into());
    }
    image
}
