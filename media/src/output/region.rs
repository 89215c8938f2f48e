//! Finds the samples of one channel that a mark's turned box or oval covers.

use std::ops::Range;

use haarscope_core::{Size, TurnedBox, Vec2};

use super::marks::{Mark, Paint, Shape};

/// The number of positions across a region, and down it, that a [`Spot`] tells apart.
pub const STEPS: usize = 1024;
/// A blur changes little over this share of the region's shorter side.
const SMOOTH_SHARE: f64 = 1.0 / 32.0;
/// A row that moves less than this along an axis, in pixels for each column, is parallel to the other axis.
const LEAST_SLOPE: f64 = 1e-9;

/// Where a frame lies inside the canvas that is painted, if the frame has been scaled.
#[derive(Clone, Copy)]
pub struct Placement {
    pub scale: Vec2,
    pub offset: Vec2,
}

impl Placement {
    pub const UNSCALED: Self = Self { scale: Vec2::new(1.0, 1.0), offset: Vec2::ZERO };
}

/// Where the samples of one channel are in a buffer.
#[derive(Clone, Copy)]
pub struct Channel {
    /// The index of the first sample.
    pub start: usize,
    /// The distance to the next sample, which is 1 in a plane of its own.
    pub step: usize,
    pub size: Size,
    /// How many of the canvas's pixels one sample covers, across and down.
    pub subsampling: [u32; 2],
}

/// A position along the region's own sides. Both numbers are below [`STEPS`].
#[derive(Clone, Copy)]
pub struct Spot {
    pub across: usize,
    pub down: usize,
}

/// Some neighbouring samples in one row of a region.
#[derive(Clone, Copy)]
pub struct Piece {
    /// The index of the first sample.
    pub start: usize,
    pub length: usize,
    /// The positions of the first sample, and of the one after the last.
    pub from: Spot,
    pub to: Spot,
}

/// A mark's region in the samples of one channel.
///
/// An offset is measured from the region's centre, along the region's own sides, in the frame's pixels.
pub struct Region {
    pub channel: Channel,
    /// The rows that the region can touch.
    pub rows: Range<u32>,
    /// Half the region's width and height.
    half: Vec2,
    is_oval: bool,
    /// The offset of the centre of the channel's first sample, and how it changes with each column and each row.
    origin: Vec2,
    per_column: Vec2,
    per_row: Vec2,
}

/// A stretch of a row, in columns. It is empty if `first` lies after `last`.
#[derive(Clone, Copy)]
struct Span {
    first: f64,
    last: f64,
}

impl Span {
    const EMPTY: Self = Self { first: f64::INFINITY, last: f64::NEG_INFINITY };
    const WHOLE: Self = Self { first: f64::NEG_INFINITY, last: f64::INFINITY };

    /// Returns the columns at which `start + column * slope` lies within `reach` of 0.
    fn between_sides(start: f64, slope: f64, reach: f64) -> Self {
        if reach < 0.0 {
            return Self::EMPTY;
        }
        if slope.abs() < LEAST_SLOPE {
            return if start.abs() > reach { Self::EMPTY } else { Self::WHOLE };
        }
        let at_one_side = (-reach - start) / slope;
        let at_other_side = (reach - start) / slope;
        Self { first: at_one_side.min(at_other_side), last: at_one_side.max(at_other_side) }
    }

    /// Returns the columns at which `start + column * step` lies in the unit circle. They end at a quadratic's roots.
    fn in_unit_circle(start: Vec2, step: Vec2) -> Self {
        let middle = -start.dot(step) / step.hypot2();
        let squared_reach = middle * middle - (start.hypot2() - 1.0) / step.hypot2();
        if squared_reach < 0.0 {
            return Self::EMPTY;
        }
        Self { first: middle - squared_reach.sqrt(), last: middle + squared_reach.sqrt() }
    }

    fn intersect(self, other: Self) -> Self {
        Self { first: self.first.max(other.first), last: self.last.min(other.last) }
    }
}

/// Divides each component of a vector by that of another.
fn divided(vector: Vec2, divisors: Vec2) -> Vec2 {
    Vec2::new(vector.x / divisors.x, vector.y / divisors.y)
}

impl Region {
    pub fn new(mark: &Mark, channel: Channel, placement: Placement) -> Self {
        let place = TurnedBox::new(mark.rect, mark.angle);
        let [across, down] = channel.subsampling;
        let pitch = divided(Vec2::new(across.into(), down.into()), placement.scale);
        let to_first_sample = pitch / 2.0 - divided(placement.offset, placement.scale) - place.centre.to_vec2();
        let reach = place.extent().height / 2.0;
        let top = ((-reach - to_first_sample.y) / pitch.y).floor();
        let bottom = ((reach - to_first_sample.y) / pitch.y).ceil();
        Self {
            channel,
            rows: top as u32..((bottom + 1.0) as u32).min(channel.size.height),
            half: place.size.to_vec2() / 2.0,
            is_oval: matches!(mark.paint, Paint::Cover(_, Shape::Oval)),
            origin: place.along_sides(to_first_sample),
            per_column: place.along_sides(Vec2::new(pitch.x, 0.0)),
            per_row: place.along_sides(Vec2::new(0.0, pitch.y)),
        }
    }

    fn offset(&self, column: u32, row: u32) -> Vec2 {
        self.origin + f64::from(column) * self.per_column + f64::from(row) * self.per_row
    }

    pub fn sample_index(&self, column: u32, row: u32) -> usize {
        self.channel.start + (row as usize * self.channel.size.width as usize + column as usize) * self.channel.step
    }

    /// Returns the columns of `row` whose centres lie inside the region, at least `inset` pixels from its edge.
    pub fn columns(&self, row: u32, inset: f64) -> Range<u32> {
        let start = self.offset(0, row);
        let mut span = Span { first: 0.0, last: f64::from(self.channel.size.width) - 1.0 }
            .intersect(Span::between_sides(start.x, self.per_column.x, self.half.x - inset))
            .intersect(Span::between_sides(start.y, self.per_column.y, self.half.y - inset));
        if self.is_oval {
            // Divided by its half axes, the ellipse is the unit circle.
            span = span.intersect(Span::in_unit_circle(divided(start, self.half), divided(self.per_column, self.half)));
        }
        if span.first <= span.last { span.first.ceil() as u32..span.last as u32 + 1 } else { 0..0 }
    }

    /// Calls `visit` for each piece of every `row_step`th row. A piece has at most `most` samples.
    pub fn for_each_piece(&self, row_step: usize, most: usize, mut visit: impl FnMut(Piece)) {
        let step_size = self.half * 2.0 / STEPS as f64;
        let stride = divided(self.per_column, step_size);
        let to_step = |position: f64| (position as i32).clamp(0, STEPS as i32 - 1) as usize;
        for row in self.rows.clone().step_by(row_step) {
            let columns = self.columns(row, 0.0);
            let first_index = self.sample_index(columns.start, row);
            let first_position = divided(self.offset(columns.start, row) + self.half, step_size);
            let spot = |count: usize| {
                let position = first_position + stride * count as f64;
                Spot { across: to_step(position.x), down: to_step(position.y) }
            };
            for count in (0..columns.len()).step_by(most) {
                let start = first_index + count * self.channel.step;
                let length = most.min(columns.len() - count);
                visit(Piece { start, length, from: spot(count), to: spot(count + length) });
            }
        }
    }

    /// Returns a number of samples, at least 1, over which a blur changes little.
    pub fn smooth_length(&self) -> usize {
        let shorter_side = 2.0 * self.half.x.min(self.half.y);
        ((shorter_side * SMOOTH_SHARE / self.per_column.length()) as usize).max(1)
    }
}
