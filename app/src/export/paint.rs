//! Paints marks on a picture or a video frame in its own pixel format. Samples outside the marks are not touched.

use std::{ops::Range, sync::LazyLock};

use haarscope_core::Size;
use image::DynamicImage;

pub use super::marks::{Cover, layer_color};
use super::marks::{Mark, Paint};
use crate::source::planar::{ColorTags, HdrTransfer, PlanarFrame, Planes};

/// A covered region is reduced to this many averages across and down. Unlike a Gaussian blur, that cannot be undone.
const CELLS: usize = 4;
/// The number of positions across a covered region for which the cells' weights are tabulated.
const STEPS: usize = 1024;

/// Where a frame lies inside the canvas that is painted, if the frame has been scaled.
#[derive(Clone, Copy)]
pub struct Placement {
    pub scale: [f64; 2],
    pub offset: [f64; 2],
}

impl Placement {
    pub const UNSCALED: Self = Self { scale: [1.0; 2], offset: [0.0; 2] };
}

/// Where the samples of one channel are in a buffer.
#[derive(Clone, Copy)]
struct Channel {
    /// The index of the first sample. `step` is the distance to the next, which is 1 in a plane of its own.
    start: usize,
    step: usize,
    size: Size,
    /// How many of the canvas's pixels one sample covers, across and down.
    subsampling: [u32; 2],
    is_alpha: bool,
}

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
        match self.is_deep {
            true => self.bytes.as_chunks_mut().0[index] = value.to_le_bytes(),
            false => self.bytes[index] = value as u8,
        }
    }
}

/// A mark's region in the samples of one channel.
///
/// A point is given by its distances from the region's centre, along the region's own two axes, in the frame's pixels.
struct Region {
    channel: Channel,
    /// Half the region's width and height.
    half: [f64; 2],
    /// The point at the centre of the channel's first sample, and how it changes with each column and each row.
    origin: [f64; 2],
    per_column: [f64; 2],
    per_row: [f64; 2],
}

impl Region {
    fn new(mark: &Mark, channel: Channel, placement: Placement) -> Self {
        let (half, (sin, cos)) =
            ([mark.rect.width, mark.rect.height].map(|side| f64::from(side) / 2.0), mark.angle.to_radians().sin_cos());
        let centre = [f64::from(mark.rect.x) + half[0], f64::from(mark.rect.y) + half[1]];
        let along_axes = |[right, down]: [f64; 2]| [right * cos + down * sin, down * cos - right * sin];
        let pitch = [0, 1].map(|axis| f64::from(channel.subsampling[axis]) / placement.scale[axis]);
        let first =
            [0, 1].map(|axis| pitch[axis] / 2.0 - placement.offset[axis] / placement.scale[axis] - centre[axis]);
        let (per_column, per_row) = (along_axes([pitch[0], 0.0]), along_axes([0.0, pitch[1]]));
        Self { channel, half, origin: along_axes(first), per_column, per_row }
    }

    fn point(&self, column: u32, row: u32) -> [f64; 2] {
        [0, 1].map(|axis| {
            self.origin[axis] + f64::from(column) * self.per_column[axis] + f64::from(row) * self.per_row[axis]
        })
    }

    fn sample_index(&self, column: u32, row: u32) -> usize {
        self.channel.start + (row as usize * self.channel.size.width as usize + column as usize) * self.channel.step
    }

    /// Returns the columns of `row` whose centres lie inside the region, at least `inset` pixels from its edge.
    fn columns(&self, row: u32, inset: f64) -> Range<u32> {
        let (mut first, mut last) = (0.0_f64, f64::from(self.channel.size.width) - 1.0);
        for (axis, start) in self.point(0, row).into_iter().enumerate() {
            let (reach, slope) = (self.half[axis] - inset, self.per_column[axis]);
            if reach < 0.0 || slope.abs() < 1e-9 && start.abs() > reach {
                return 0..0;
            } else if slope.abs() >= 1e-9 {
                let (a, b) = ((-reach - start) / slope, (reach - start) / slope);
                (first, last) = (first.max(a.min(b)), last.min(a.max(b)));
            }
        }
        if first <= last { first.ceil() as u32..last as u32 + 1 } else { 0..0 }
    }

    /// Calls `visit` with the index of each sample in the region, and its position across and down, from 0 to [`STEPS`].
    fn for_each_sample(&self, mut visit: impl FnMut(usize, [usize; 2])) {
        let to_steps = self.half.map(|half| STEPS as f64 / (2.0 * half));
        let stride = [0, 1].map(|axis| (self.per_column[axis] * to_steps[axis]) as f32);
        for row in 0..self.channel.size.height {
            let columns = self.columns(row, 0.0);
            let (point, start) = (self.point(columns.start, row), self.sample_index(columns.start, row));
            let first = [0, 1].map(|axis| ((point[axis] + self.half[axis]) * to_steps[axis]) as f32);
            for count in 0..columns.len() as u32 {
                let step = |axis: usize| {
                    ((first[axis] + count as f32 * stride[axis]) as i32).clamp(0, STEPS as i32 - 1) as usize
                };
                visit(start + count as usize * self.channel.step, [step(0), step(1)]);
            }
        }
    }

    /// Returns the average of each cell, row by row. A cell outside the frame gets the average of the whole region.
    fn cell_averages(&self, samples: &Samples) -> [[f32; CELLS]; CELLS] {
        let mut cells = [[(0_u64, 0_u64); CELLS]; CELLS];
        self.for_each_sample(|index, [across, down]| {
            let (sum, count) = &mut cells[down * CELLS / STEPS][across * CELLS / STEPS];
            (*sum, *count) = (*sum + u64::from(samples.get(index)), *count + 1);
        });
        let whole = cells.as_flattened().iter().fold((0, 0), |total, cell| (total.0 + cell.0, total.1 + cell.1));
        let average = |(sum, count): (u64, u64)| (sum as f64 / count.max(1) as f64) as f32;
        cells.map(|row| row.map(|cell| average(if cell.1 > 0 { cell } else { whole })))
    }

    fn cover(&self, samples: &mut Samples, cells: &[[f32; CELLS]; CELLS], cover: Cover) {
        let dot = |a: &[f32; CELLS], b: &[f32; CELLS]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        match cover {
            Cover::Pixelate => self.for_each_sample(|index, [across, down]| {
                samples.set(index, (cells[down * CELLS / STEPS][across * CELLS / STEPS] + 0.5) as u16)
            }),
            Cover::Blur => {
                let weights = &*BLUR_WEIGHTS;
                let columns: [[f32; CELLS]; CELLS] = std::array::from_fn(|column| cells.map(|row| row[column]));
                let rows = weights.map(|weights| columns.map(|column| dot(&column, &weights)));
                self.for_each_sample(|index, [across, down]| {
                    samples.set(index, (dot(&rows[down], &weights[across]) + 0.5) as u16)
                });
            }
        }
    }

    fn outline(&self, samples: &mut Samples, thickness: u32, value: u16) {
        for row in 0..self.channel.size.height {
            let (outer, inner) = (self.columns(row, 0.0), self.columns(row, thickness.into()));
            let inner = if inner.is_empty() { outer.end..outer.end } else { inner };
            (outer.start..inner.start)
                .chain(inner.end..outer.end)
                .for_each(|column| samples.set(self.sample_index(column, row), value));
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
        // A cover leaves alpha as it is, so that it never shows what was invisible.
        let marks = marks.iter().filter(|mark| !channel.is_alpha || matches!(mark.paint, Paint::Outline { .. }));
        // All the averages are taken first, so that they are those of the original where covers overlap.
        let prepare = |mark: &Mark| {
            let region = Region::new(mark, channel, placement);
            let cells =
                if let Paint::Cover(_) = mark.paint { region.cell_averages(&samples) } else { Default::default() };
            (mark.paint, region, cells)
        };
        for (paint, region, cells) in Vec::from_iter(marks.map(prepare)) {
            match paint {
                Paint::Cover(cover) => region.cover(&mut samples, &cells, cover),
                Paint::Outline { color, thickness } => {
                    region.outline(&mut samples, thickness, sample_values(color)[number])
                }
            }
        }
    }
}

/// Returns `image` with `marks` painted on it. Grey becomes RGB if a mark has a colour, and floats become 16 bits.
pub fn painted(image: &DynamicImage, marks: &[Mark]) -> DynamicImage {
    let (color, size) = (image.color(), Size::new(image.width(), image.height()));
    let has_color = color.has_color() || marks.iter().any(|mark| matches!(mark.paint, Paint::Outline { .. }));
    let is_deep = color.bytes_per_pixel() > color.channel_count();
    let mut image: DynamicImage = match (has_color, color.has_alpha(), is_deep) {
        (false, ..) => image.clone(),
        (true, false, false) => image.to_rgb8().into(),
        (true, true, false) => image.to_rgba8().into(),
        (true, false, true) => image.to_rgb16().into(),
        (true, true, true) => image.to_rgba16().into(),
    };
    let step = usize::from(image.color().channel_count());
    let channel =
        |start| Channel { start, step, size, subsampling: [1, 1], is_alpha: color.has_alpha() && start == step - 1 };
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
        [red, green, blue, 255].map(|byte| u16::from(byte) * if is_deep { 257 } else { 1 })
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

/// Converts an sRGB colour to Y, U and V samples of this depth, with the video's own matrix and range.
fn yuv_values(color: [u8; 3], tags: &ColorTags, depth: u8, size: Size) -> [u16; 3] {
    // In HDR a full signal is dazzling, so white is put at the reference level of ITU-R BT.2408.
    let white = match tags.hdr_transfer() {
        Some(HdrTransfer::Hlg) => 0.75,
        Some(HdrTransfer::Pq) => 0.58,
        None => 1.0,
    };
    let [red, green, blue] = color.map(|byte| white * f64::from(byte) / 255.0);
    // Players assume BT.709 for untagged HD video, and BT.601 for smaller sizes.
    let (red_weight, blue_weight) = match tags.matrix.as_deref() {
        Some("bt2020nc" | "bt2020c") => (0.2627, 0.0593),
        Some("bt709") => (0.2126, 0.0722),
        None if size.height >= 720 => (0.2126, 0.0722),
        _ => (0.299, 0.114),
    };
    let luma = red_weight * red + (1.0 - red_weight - blue_weight) * green + blue_weight * blue;
    let (u, v) = ((blue - luma) / (2.0 - 2.0 * blue_weight), (red - luma) / (2.0 - 2.0 * red_weight));
    let (black, luma_span, chroma_span) =
        if tags.is_full_range == Some(true) { (0.0, 255.0, 254.0) } else { (16.0, 219.0, 224.0) };
    let in_8_bits = [black + luma * luma_span, 128.0 + u * chroma_span, 128.0 + v * chroma_span];
    in_8_bits.map(|value| (value * f64::from(1_u32 << (depth - 8))).round() as u16)
}

/// Paints `marks` on a video frame. `placement` says where the frame that they refer to lies in it.
pub fn paint_frame(frame: &mut PlanarFrame, marks: &[Mark], placement: Placement) {
    let (PlanarFrame { format, size, bytes }, mut channels, mut start) = (frame, Vec::new(), 0);
    let pixels = format.pixels;
    for (size, subsampling) in pixels.plane_sizes(*size).zip(pixels.subsampling()) {
        channels.push(Channel { start, step: 1, size, subsampling, is_alpha: channels.len() == 3 });
        start += size.area() as usize;
    }
    let most = (1_u32 << pixels.depth) - 1;
    let sample_values = |color @ [red, green, blue]: [u8; 3]| {
        let [first, second, third] = match pixels.planes {
            Planes::Gbr => [green, blue, red].map(|byte| (u32::from(byte) * most / 255) as u16),
            _ => yuv_values(color, &format.color, pixels.depth, *size),
        };
        [first, second, third, most as u16]
    };
    paint(Samples { bytes, is_deep: pixels.depth > 8 }, &channels, marks, placement, sample_values);
}

#[cfg(test)]
mod tests {
    use haarscope_core::Rect;

    use super::*;

    #[test]
    fn a_cover_changes_exactly_the_pixels_of_its_turned_box() {
        let checkers = DynamicImage::from(image::GrayImage::from_fn(60, 50, |x, y| [((x + y) % 2 * 255) as u8].into()));
        for (rect, angle) in
            [(Rect::new(9, 7, 30, 24), 0.0), (Rect::new(-6, 20, 41, 44), 33.0), (Rect::new(30, 3, 40, 20), -90.0)]
        {
            let image = painted(&checkers, &[Mark { rect, angle, paint: Paint::Cover(Cover::Blur) }]).into_luma8();
            let changed =
                image.enumerate_pixels().filter(|(.., pixel)| (1..255).contains(&pixel[0])).map(|(x, y, _)| (x, y));
            let (half, (sin, cos)) =
                ([rect.width, rect.height].map(|side| f64::from(side) / 2.0), f64::to_radians(angle).sin_cos());
            let is_inside = |&(x, y): &(u32, u32)| {
                let (right, down) = (
                    f64::from(x) + 0.5 - f64::from(rect.x) - half[0],
                    f64::from(y) + 0.5 - f64::from(rect.y) - half[1],
                );
                (right * cos + down * sin).abs() <= half[0] && (down * cos - right * sin).abs() <= half[1]
            };
            assert!(changed.eq(image.enumerate_pixels().map(|(x, y, _)| (x, y)).filter(is_inside)), "{angle}");
        }
    }
}
