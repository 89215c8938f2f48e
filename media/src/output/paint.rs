//! Paints marks on a picture or a video frame in its own pixel format. Visible samples beyond a cover's soft edge are not touched.

use std::sync::{Arc, LazyLock};

use haarscope_core::Size;
use image::DynamicImage;

use super::{
    invisible::{clear_invisible, clear_invisible_samples},
    marks::{Cover, Mark, Paint},
    region::{Channel, Piece, Placement, Region, STEPS, Spot},
};
use crate::source::{
    Pixels,
    planar::{PlanarFrame, Planes},
};

/// A covered region is reduced to this many averages across and down. Unlike a Gaussian blur, that cannot be undone.
const CELLS: usize = 4;
/// A value that changes along a piece is kept with this many bits after the point.
const FRACTION_BITS: u32 = 10;

/// A buffer of 8-bit or 16-bit samples.
struct Samples<'a> {
    bytes: &'a mut [u8],
    is_deep: bool,
}

impl Samples<'_> {
    fn get(&self, index: usize) -> u16 {
        if self.is_deep { u16::from_le_bytes(self.bytes.as_chunks().0[index]) } else { self.bytes[index].into() }
    }

    fn set(&mut self, index: usize, value: u16) {
        if self.is_deep {
            self.bytes.as_chunks_mut().0[index] = value.to_le_bytes();
        } else {
            self.bytes[index] = value as u8;
        }
    }

    /// Sets a piece's samples, which are `step` apart, to values that go evenly from `from` towards `to`.
    fn fill(&mut self, piece: Piece, step: usize, from: f32, to: f32) {
        let to_fixed = |value: f32| (value * (1 << FRACTION_BITS) as f32) as i32;
        let mut value = to_fixed(from + 0.5);
        let slope = to_fixed(to - from) / piece.length as i32;
        for count in 0..piece.length {
            self.set(piece.start + count * step, (value >> FRACTION_BITS) as u16);
            value += slope;
        }
    }
}

/// The averages of a covered region's cells, row by row.
type Cells = [[f32; CELLS]; CELLS];

/// Returns the row or the column of the cell that holds a position.
fn cell_at(position: usize) -> usize {
    position * CELLS / STEPS
}

/// The samples that have been seen in a cell.
#[derive(Clone, Copy, Default)]
struct Total {
    sum: u64,
    count: u64,
}

impl Total {
    fn add(&mut self, sum: u64, count: usize) {
        self.sum += sum;
        self.count += count as u64;
    }

    fn average(self) -> Option<f32> {
        (self.count > 0).then(|| (self.sum as f64 / self.count as f64) as f32)
    }
}

/// Returns the average of each cell. A cell outside the frame gets the average of the whole region.
fn cell_averages(region: &Region, samples: &Samples) -> Cells {
    let mut cells = [[Total::default(); CELLS]; CELLS];
    let mut whole = Total::default();
    // Rows are skipped in a large region. An odd step takes both fields of an interlaced frame.
    let row_step = region.smooth_length() | 1;
    region.for_each_piece(row_step, region.smooth_length(), |Piece { start, length, from, .. }| {
        let sum = (0..length).map(|at| u64::from(samples.get(start + at * region.channel.step))).sum();
        cells[cell_at(from.down)][cell_at(from.across)].add(sum, length);
        whole.add(sum, length);
    });
    cells.map(|row| row.map(|cell| cell.average().or(whole.average()).unwrap_or_default()))
}

/// Fills a region with the cover that `value` gives for each position, in even pieces of at most `piece_length` samples.
fn fill_region(region: &Region, samples: &mut Samples, piece_length: usize, value: impl Fn(Spot) -> f32) {
    region.for_each_edge_sample(|index, spot, opacity| {
        let under = f32::from(samples.get(index));
        samples.set(index, (under + (value(spot) - under) * opacity + 0.5) as u16);
    });
    region.for_each_piece(1, piece_length, |piece| {
        samples.fill(piece, region.channel.step, value(piece.from), value(piece.to));
    });
}

fn paint_cover(region: &Region, samples: &mut Samples, cells: &Cells, cover: Cover, black: u16) {
    match cover {
        Cover::Pixelate => fill_region(region, samples, 1, |spot| cells[cell_at(spot.down)][cell_at(spot.across)]),
        Cover::Solid => fill_region(region, samples, usize::MAX, |_| black.into()),
        Cover::Blur => {
            // The blur is separable, so it is first applied down each column of cells, for every position.
            let dot = |a: &[f32; CELLS], b: &[f32; CELLS]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
            let weights = &*BLUR_WEIGHTS;
            let columns: Cells = std::array::from_fn(|column| cells.map(|row| row[column]));
            let rows = weights.map(|weights| columns.map(|column| dot(&column, &weights)));
            let value = |spot: Spot| dot(&rows[spot.down], &weights[spot.across]);
            fill_region(region, samples, 2 * region.smooth_length(), value);
        }
    }
}

fn paint_outline(region: &Region, samples: &mut Samples, thickness: u32, value: u16) {
    for row in region.rows.clone() {
        for column in region.columns_between(row, 0.0, thickness.into()) {
            samples.set(region.sample_index(column, row), value);
        }
    }
}

/// For each position across a region, the weight of each cell in a blur: a Gaussian with a deviation of half a cell.
static BLUR_WEIGHTS: LazyLock<[[f32; CELLS]; STEPS]> = LazyLock::new(|| {
    std::array::from_fn(|step| {
        let position = (step as f32 + 0.5) * CELLS as f32 / STEPS as f32;
        let weights: [f32; CELLS] = std::array::from_fn(|cell| (-2.0 * (cell as f32 + 0.5 - position).powi(2)).exp());
        weights.map(|weight| weight / weights.iter().sum::<f32>())
    })
});

/// Paints `marks` on each of `channels`. `sample_values` converts an sRGB colour to a value for each channel.
fn paint(
    mut samples: Samples,
    channels: &[Channel],
    marks: &[Mark],
    placement: Placement,
    sample_values: impl Fn([u8; 3]) -> [u16; 4],
) {
    for (number, &channel) in channels.iter().enumerate() {
        // Alpha is covered like any channel, because a face can show in it.
        // All the averages are taken first, so that they are those of the original where covers overlap.
        let prepare = |mark: &Mark| {
            let region = Region::new(mark, channel, placement);
            let cells = if let Paint::Cover(Cover::Blur | Cover::Pixelate, _) = mark.paint {
                cell_averages(&region, &samples)
            } else {
                Default::default()
            };
            (mark.paint, region, cells)
        };
        for (paint, region, cells) in Vec::from_iter(marks.iter().map(prepare)) {
            match paint {
                Paint::Cover(cover, _) => {
                    paint_cover(&region, &mut samples, &cells, cover, sample_values([0; 3])[number])
                }
                Paint::Outline { color, thickness } => {
                    paint_outline(&region, &mut samples, thickness, sample_values(color)[number])
                }
            }
        }
    }
}

/// Returns `image` with `marks` painted on it, and with no colour under wholly transparent pixels.
///
/// Grey becomes RGB if a mark has a colour, and floats become 16 bits.
pub fn painted(image: &DynamicImage, marks: &[Mark]) -> DynamicImage {
    let color = image.color();
    let size = Size::new(image.width(), image.height());
    let has_color = color.has_color() || marks.iter().any(|mark| matches!(mark.paint, Paint::Outline { .. }));
    let is_deep = color.bytes_per_pixel() > color.channel_count();
    let mut image: DynamicImage = match (has_color, color.has_alpha(), is_deep) {
        (false, ..) => image.clone(),
        (true, false, false) => image.to_rgb8().into(),
        (true, true, false) => image.to_rgba8().into(),
        (true, false, true) => image.to_rgb16().into(),
        (true, true, true) => image.to_rgba16().into(),
    };
    clear_invisible(&mut image);
    let step = usize::from(image.color().channel_count());
    let channel = |start| Channel { start, step, size, subsampling: [1, 1] };
    let bytes: &mut [u8] = match &mut image {
        DynamicImage::ImageLuma8(buffer) => buffer,
        DynamicImage::ImageLumaA8(buffer) => buffer,
        DynamicImage::ImageRgb8(buffer) => buffer,
        DynamicImage::ImageRgba8(buffer) => buffer,
        DynamicImage::ImageLuma16(buffer) => bytemuck::cast_slice_mut(buffer),
        DynamicImage::ImageLumaA16(buffer) => bytemuck::cast_slice_mut(buffer),
        DynamicImage::ImageRgb16(buffer) => bytemuck::cast_slice_mut(buffer),
        DynamicImage::ImageRgba16(buffer) => bytemuck::cast_slice_mut(buffer),
        _ => unreachable!("only colour images hold floats, and those were converted"),
    };
    let sample_values = |[red, green, blue]: [u8; 3]| {
        let bytes = if has_color { [red, green, blue, u8::MAX] } else { [red, u8::MAX, 0, 0] };
        bytes.map(|byte| u16::from(byte) * if is_deep { 257 } else { 1 })
    };
    paint(
        Samples { bytes, is_deep },
        &Vec::from_iter((0..step).map(channel)),
        marks,
        Placement::UNSCALED,
        sample_values,
    );
    image
}

/// Like [`painted`], but YUV stays YUV.
pub fn painted_pixels(pixels: &Pixels, marks: &[Mark]) -> Pixels {
    let Pixels::Yuv(image) = pixels else { return painted(pixels, marks).into() };
    let mut frame = PlanarFrame::from_yuv(image);
    paint_frame(&mut frame, marks, Placement::UNSCALED);
    Arc::new(frame).into_pixels().expect("painting keeps the format")
}

/// Paints `marks` on a video frame. `placement` says where the frame that they refer to lies in it.
pub fn paint_frame(frame: &mut PlanarFrame, marks: &[Mark], placement: Placement) {
    let format = frame.format.clone();
    let size = frame.size;
    let mut channels = Vec::new();
    let mut start = 0;
    let pixels = format.pixels;
    for (size, subsampling) in pixels.plane_sizes(size).zip(pixels.subsampling()) {
        channels.push(Channel { start, step: 1, size, subsampling });
        start += size.area() as usize;
    }
    let most = (1_u32 << pixels.depth) - 1;
    let sample_values = |color @ [red, green, blue]: [u8; 3]| {
        let [first, second, third] = match pixels.planes {
            Planes::Gbr => [green, blue, red].map(|byte| (u32::from(byte) * most / 255) as u16),
            _ => format.color.yuv_of(color, pixels.depth, size),
        };
        [first, second, third, most as u16]
    };
    clear_invisible_samples(frame, sample_values([0; 3]));
    paint(Samples { bytes: &mut frame.bytes, is_deep: pixels.depth > 8 }, &channels, marks, placement, sample_values);
}

#[cfg(test)]
mod tests {
    use haarscope_core::Rect;

    use super::*;
    use crate::output::Shape;

    #[test]
    fn a_cover_fills_its_turned_box_or_oval_and_fades_out_just_beyond() {
        let white = DynamicImage::from(image::GrayImage::from_pixel(60, 50, [255].into()));
        let boxes =
            [(Rect::new(9, 7, 30, 24), 0.0), (Rect::new(-6, 20, 41, 44), 33.0), (Rect::new(30, 3, 40, 20), -90.0)];
        for ((rect, angle), shape) in boxes.into_iter().flat_map(|own| [(own, Shape::Box), (own, Shape::Oval)]) {
            let image = painted(&white, &[Mark { rect, angle, paint: Paint::Cover(Cover::Solid, shape) }]).into_luma8();
            let half = [rect.width, rect.height].map(|side| f64::from(side) / 2.0);
            let (sin, cos) = f64::to_radians(angle).sin_cos();
            let is_within = |x: u32, y: u32, beyond: f64| {
                let right = f64::from(x) + 0.5 - f64::from(rect.x) - half[0];
                let down = f64::from(y) + 0.5 - f64::from(rect.y) - half[1];
                let across = (right * cos + down * sin) / (half[0] + beyond);
                let down = (down * cos - right * sin) / (half[1] + beyond);
                1.0 >= if shape == Shape::Oval { across.hypot(down) } else { across.abs().max(down.abs()) }
            };
            for (x, y, level) in image.enumerate_pixels() {
                match level[0] {
                    0 => assert!(is_within(x, y, 0.1), "{x} {y}"),
                    255 => assert!(!is_within(x, y, 1.0), "{x} {y}"),
                    _ => assert!(is_within(x, y, 2.0) && !is_within(x, y, 0.0), "{x} {y}"),
                }
            }
        }
    }
}
