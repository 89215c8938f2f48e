//! Paints marks on a picture or a video frame in its own pixel format. Samples outside the marks are not touched.

use std::{ops::Range, sync::LazyLock};

use haarscope_core::Size;
use image::DynamicImage;

use super::marks::{Cover, Mark, Paint, Shape};
use crate::source::planar::{PlanarFrame, Planes};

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
        if self.is_deep {
            self.bytes.as_chunks_mut().0[index] = value.to_le_bytes();
        } else {
            self.bytes[index] = value as u8;
        }
    }

    /// Sets a piece's samples, which are `step` apart, to values that go evenly from `from` towards `to`.
    fn fill(&mut self, piece: Piece, step: usize, [from, to]: [f32; 2]) {
        let mut value = ((from + 0.5) * 1024.0) as i32;
        let slope = ((to - from) * 1024.0) as i32 / piece.length as i32;
        for count in 0..piece.length {
            self.set(piece.start + count * step, (value >> 10) as u16);
            value += slope;
        }
    }
}

/// Some neighbouring samples in one row of a region.
#[derive(Clone, Copy)]
struct Piece {
    /// The index of the first sample.
    start: usize,
    length: usize,
    /// The position of the first sample and of the one after the last, across and down the region, from 0 to [`STEPS`].
    ends: [[usize; 2]; 2],
}

/// A mark's region in the samples of one channel.
///
/// A point is given by its distances from the region's centre, along the region's own two axes, in the frame's pixels.
struct Region {
    channel: Channel,
    /// Half the region's width and height.
    half: [f64; 2],
    is_oval: bool,
    /// The point at the centre of the channel's first sample, and how it changes with each column and each row.
    origin: [f64; 2],
    per_column: [f64; 2],
    per_row: [f64; 2],
    /// The rows that the region can touch.
    rows: Range<u32>,
}

impl Region {
    fn new(mark: &Mark, channel: Channel, placement: Placement) -> Self {
        let half = [mark.rect.width, mark.rect.height].map(|side| f64::from(side) / 2.0);
        let (sin, cos) = mark.angle.to_radians().sin_cos();
        let centre = [f64::from(mark.rect.x) + half[0], f64::from(mark.rect.y) + half[1]];
        let along_axes = |[right, down]: [f64; 2]| [right * cos + down * sin, down * cos - right * sin];
        let pitch = [0, 1].map(|axis| f64::from(channel.subsampling[axis]) / placement.scale[axis]);
        let first =
            [0, 1].map(|axis| pitch[axis] / 2.0 - placement.offset[axis] / placement.scale[axis] - centre[axis]);
        let per_column = along_axes([pitch[0], 0.0]);
        let per_row = along_axes([0.0, pitch[1]]);
        let reach = half[0] * sin.abs() + half[1] * cos.abs();
        let [top, bottom] = [-reach, reach].map(|down| (down - first[1]) / pitch[1]);
        let rows = top.floor() as u32..((bottom.ceil() + 1.0) as u32).min(channel.size.height);
        let is_oval = matches!(mark.paint, Paint::Cover(_, Shape::Oval));
        Self { channel, half, is_oval, origin: along_axes(first), per_column, per_row, rows }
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
        let mut first = 0.0_f64;
        let mut last = f64::from(self.channel.size.width) - 1.0;
        for (axis, start) in self.point(0, row).into_iter().enumerate() {
            let reach = self.half[axis] - inset;
            let slope = self.per_column[axis];
            if reach < 0.0 || slope.abs() < 1e-9 && start.abs() > reach {
                return 0..0;
            } else if slope.abs() >= 1e-9 {
                let a = (-reach - start) / slope;
                let b = (reach - start) / slope;
                first = first.max(a.min(b));
                last = last.min(a.max(b));
            }
        }
        if self.is_oval {
            // Scaled by the half axes the ellipse is the unit circle, which the row crosses at the roots of a quadratic.
            let [start, step] =
                [self.point(0, row), self.per_column].map(|[x, y]| [x / self.half[0], y / self.half[1]]);
            let dot = |a: [f64; 2], b: [f64; 2]| a[0] * b[0] + a[1] * b[1];
            let middle = -dot(start, step) / dot(step, step);
            let squared_reach = middle * middle - (dot(start, start) - 1.0) / dot(step, step);
            if squared_reach < 0.0 {
                return 0..0;
            }
            first = first.max(middle - squared_reach.sqrt());
            last = last.min(middle + squared_reach.sqrt());
        }
        if first <= last { first.ceil() as u32..last as u32 + 1 } else { 0..0 }
    }

    /// Calls `visit` for each piece of every `row_step`th row. A piece has at most `most` samples.
    fn for_each_piece(&self, row_step: usize, most: usize, mut visit: impl FnMut(Piece)) {
        let to_steps = self.half.map(|half| STEPS as f64 / (2.0 * half));
        let stride = [0, 1].map(|axis| (self.per_column[axis] * to_steps[axis]) as f32);
        for row in self.rows.clone().step_by(row_step) {
            let columns = self.columns(row, 0.0);
            let point = self.point(columns.start, row);
            let start = self.sample_index(columns.start, row);
            let first = [0, 1].map(|axis| ((point[axis] + self.half[axis]) * to_steps[axis]) as f32);
            let position = |count: usize| {
                let step = |axis: usize| (first[axis] + count as f32 * stride[axis]) as i32;
                [step(0), step(1)].map(|step| step.clamp(0, STEPS as i32 - 1) as usize)
            };
            for count in (0..columns.len()).step_by(most) {
                let start = start + count * self.channel.step;
                let length = most.min(columns.len() - count);
                visit(Piece { start, length, ends: [position(count), position(count + length)] });
            }
        }
    }

    /// Returns how many samples lie within a 32nd of the region's shorter side. A blur changes little over so few.
    fn detail(&self) -> usize {
        ((self.half[0].min(self.half[1]) / 16.0 / self.per_column[0].hypot(self.per_column[1])) as usize).max(1)
    }

    /// Returns the average of each cell, row by row. A cell outside the frame gets the average of the whole region.
    fn cell_averages(&self, samples: &Samples) -> [[f32; CELLS]; CELLS] {
        let mut cells = [[(0_u64, 0_u64); CELLS]; CELLS];
        // Rows are skipped in a large region. An odd step takes both fields of an interlaced frame.
        self.for_each_piece(self.detail() | 1, self.detail(), |Piece { start, length, ends: [[across, down], _] }| {
            let (sum, count) = &mut cells[down * CELLS / STEPS][across * CELLS / STEPS];
            *sum += (0..length).map(|at| u64::from(samples.get(start + at * self.channel.step))).sum::<u64>();
            *count += length as u64;
        });
        let whole = cells.as_flattened().iter().fold((0, 0), |total, cell| (total.0 + cell.0, total.1 + cell.1));
        let average = |(sum, count): (u64, u64)| (sum as f64 / count.max(1) as f64) as f32;
        cells.map(|row| row.map(|cell| average(if cell.1 > 0 { cell } else { whole })))
    }

    fn cover(&self, samples: &mut Samples, cells: &[[f32; CELLS]; CELLS], cover: Cover, black: u16) {
        let step = self.channel.step;
        match cover {
            Cover::Pixelate => self.for_each_piece(1, 1, |piece @ Piece { ends: [[across, down], _], .. }| {
                samples.fill(piece, step, [cells[down * CELLS / STEPS][across * CELLS / STEPS]; 2])
            }),
            Cover::Solid => self.for_each_piece(1, usize::MAX, |piece| samples.fill(piece, step, [black.into(); 2])),
            Cover::Blur => {
                let dot = |a: &[f32; CELLS], b: &[f32; CELLS]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
                let weights = &*BLUR_WEIGHTS;
                let columns: [[f32; CELLS]; CELLS] = std::array::from_fn(|column| cells.map(|row| row[column]));
                let rows = weights.map(|weights| columns.map(|column| dot(&column, &weights)));
                self.for_each_piece(1, 2 * self.detail(), |piece| {
                    samples.fill(piece, step, piece.ends.map(|[across, down]| dot(&rows[down], &weights[across])))
                });
            }
        }
    }

    fn outline(&self, samples: &mut Samples, thickness: u32, value: u16) {
        for row in self.rows.clone() {
            let outer = self.columns(row, 0.0);
            let inner = self.columns(row, thickness.into());
            let inner = if inner.is_empty() { outer.end..outer.end } else { inner };
            for column in (outer.start..inner.start).chain(inner.end..outer.end) {
                samples.set(self.sample_index(column, row), value);
            }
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
            let cells = if let Paint::Cover(Cover::Blur | Cover::Pixelate, _) = mark.paint {
                region.cell_averages(&samples)
            } else {
                Default::default()
            };
            (mark.paint, region, cells)
        };
        for (paint, region, cells) in Vec::from_iter(marks.map(prepare)) {
            match paint {
                Paint::Cover(cover, _) => region.cover(&mut samples, &cells, cover, sample_values([0; 3])[number]),
                Paint::Outline { color, thickness } => {
                    region.outline(&mut samples, thickness, sample_values(color)[number])
                }
            }
        }
    }
}

/// Returns `image` with `marks` painted on it. Grey becomes RGB if a mark has a colour, and floats become 16 bits.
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

/// Paints `marks` on a video frame. `placement` says where the frame that they refer to lies in it.
pub fn paint_frame(frame: &mut PlanarFrame, marks: &[Mark], placement: Placement) {
    let PlanarFrame { format, size, bytes } = frame;
    let mut channels = Vec::new();
    let mut start = 0;
    let pixels = format.pixels;
    for (size, subsampling) in pixels.plane_sizes(*size).zip(pixels.subsampling()) {
        channels.push(Channel { start, step: 1, size, subsampling, is_alpha: channels.len() == 3 });
        start += size.area() as usize;
    }
    let most = (1_u32 << pixels.depth) - 1;
    let sample_values = |color @ [red, green, blue]: [u8; 3]| {
        let [first, second, third] = match pixels.planes {
            Planes::Gbr => [green, blue, red].map(|byte| (u32::from(byte) * most / 255) as u16),
            _ => format.color.yuv_of(color, pixels.depth, *size),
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
    fn a_cover_changes_exactly_the_pixels_of_its_turned_box_or_oval() {
        let checkers = DynamicImage::from(image::GrayImage::from_fn(60, 50, |x, y| [((x + y) % 2 * 255) as u8].into()));
        let boxes =
            [(Rect::new(9, 7, 30, 24), 0.0), (Rect::new(-6, 20, 41, 44), 33.0), (Rect::new(30, 3, 40, 20), -90.0)];
        for ((rect, angle), shape) in boxes.into_iter().flat_map(|own| [(own, Shape::Box), (own, Shape::Oval)]) {
            let image =
                painted(&checkers, &[Mark { rect, angle, paint: Paint::Cover(Cover::Blur, shape) }]).into_luma8();
            let changed =
                image.enumerate_pixels().filter(|(.., pixel)| (1..255).contains(&pixel[0])).map(|(x, y, _)| (x, y));
            let half = [rect.width, rect.height].map(|side| f64::from(side) / 2.0);
            let (sin, cos) = f64::to_radians(angle).sin_cos();
            let is_inside = |&(x, y): &(u32, u32)| {
                let right = f64::from(x) + 0.5 - f64::from(rect.x) - half[0];
                let down = f64::from(y) + 0.5 - f64::from(rect.y) - half[1];
                let across = (right * cos + down * sin) / half[0];
                let down = (down * cos - right * sin) / half[1];
                1.0 >= if shape == Shape::Oval { across.hypot(down) } else { across.abs().max(down.abs()) }
            };
            assert!(changed.eq(image.enumerate_pixels().map(|(x, y, _)| (x, y)).filter(is_inside)), "{angle}");
        }
    }
}
