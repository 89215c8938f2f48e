//! Finds the samples of one channel that a mark's turned box or oval covers.

use std::ops::{Range, RangeInclusive};

use haarscope_core::{Size, TurnedBox, Vec2};

use super::marks::{Mark, Paint, Shape};

/// The number of positions across a region, and down it, that a [`Spot`] tells apart.
pub const STEPS: usize = 1024;
/// A blur changes little over this share of the region's shorter side.
const SMOOTH_SHARE: f64 = 1.0 / 32.0;
/// A row that moves less than this along an axis, in pixels for each column, is parallel to the other axis.
const LEAST_SLOPE: f64 = 1e-9;

/// A cover fades out over this share of its shorter side, but within these numbers of pixels.
const SOFT_EDGE_SHARE: f64 = 0.04;
const SOFT_EDGE_PIXELS: RangeInclusive<f64> = 1.5..=16.0;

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

impl Spot {
    fn nearest(position: Vec2) -> Self {
        let to_step = |position: f64| (position as i32).clamp(0, STEPS as i32 - 1) as usize;
        Self { across: to_step(position.x), down: to_step(position.y) }
    }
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
    /// The width of the soft edge outside the region, in the frame's pixels.
    soft_edge: f64,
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
        let soft_edge =
            (SOFT_EDGE_SHARE * place.size.min_side()).clamp(*SOFT_EDGE_PIXELS.start(), *SOFT_EDGE_PIXELS.end());
        let reach = place.extent().height / 2.0 + 2.0 * soft_edge;
        let top = ((-reach - to_first_sample.y) / pitch.y).floor();
        let bottom = ((reach - to_first_sample.y) / pitch.y).ceil();
        Self {
            channel,
            rows: top as u32..((bottom + 1.0) as u32).min(channel.size.height),
            half: place.size.to_vec2() / 2.0,
            is_oval: matches!(mark.paint, Paint::Cover(_, Shape::Oval)),
            soft_edge,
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

    /// Returns the columns of `row` whose centres lie inside the region, at least `inset` pixels from its edge. A
    /// negative `inset` reaches beyond the edge.
    pub fn columns(&self, row: u32, inset: f64) -> Range<u32> {
        let start = self.offset(0, row);
        let mut span = Span { first: 0.0, last: f64::from(self.channel.size.width) - 1.0 }
            .intersect(Span::between_sides(start.x, self.per_column.x, self.half.x - inset))
            .intersect(Span::between_sides(start.y, self.per_column.y, self.half.y - inset));
        if self.is_oval {
            // Divided by its half axes, the ellipse is the unit circle.
            let half = self.half - Vec2::new(inset, inset);
            span = span.intersect(Span::in_unit_circle(divided(start, half), divided(self.per_column, half)));
        }
        if span.first <= span.last { span.first.ceil() as u32..span.last as u32 + 1 } else { 0..0 }
    }

    /// Calls `visit` for each piece of every `row_step`th row. A piece has at most `most` samples.
    pub fn for_each_piece(&self, row_step: usize, most: usize, mut visit: impl FnMut(Piece)) {
        let step_size = self.half * 2.0 / STEPS as f64;
        let stride = divided(self.per_column, step_size);
        for row in self.rows.clone().step_by(row_step) {
            let columns = self.columns(row, 0.0);
            let first_index = self.sample_index(columns.start, row);
            let first_position = divided(self.offset(columns.start, row) + self.half, step_size);
            let spot = |count: usize| Spot::nearest(first_position + stride * count as f64);
            for count in (0..columns.len()).step_by(most) {
                let start = first_index + count * self.channel.step;
                let length = most.min(columns.len() - count);
                visit(Piece { start, length, from: spot(count), to: spot(count + length) });
            }
        }
    }

    /// Calls `visit` for each sample of the soft edge, with its index, the nearest position in the region, and the cover's
    /// opacity there.
    pub fn for_each_edge_sample(&self, mut visit: impl FnMut(usize, Spot, f32)) {
        let steps_per_pixel = divided(Vec2::splat(STEPS as f64 / 2.0), self.half);
        for row in self.rows.clone() {
            for column in self.columns_between(row, -self.soft_edge, 0.0) {
                let offset = self.offset(column, row);
                let beyond_sides = Vec2::new(offset.x.abs(), offset.y.abs()) - self.half;
                let distance = if self.is_oval {
                    offset.hypot2().sqrt() * (1.0 - divided(offset, self.half).hypot2().sqrt().recip())
                } else {
                    beyond_sides.x.max(beyond_sides.y)
                };
                let position = offset + self.half;
                let spot = Spot::nearest(Vec2::new(position.x * steps_per_pixel.x, position.y * steps_per_pixel.y));
                visit(self.sample_index(column, row), spot, (1.0 - distance / self.soft_edge).clamp(0.0, 1.0) as f32);
            }
        }
    }

    /// Yields the columns of `row` that lie between two insets from the region's edge.
    pub fn columns_between(&self, row: u32, outer_inset: f64, inner_inset: f64) -> impl Iterator<Item = u32> + use<> {
        let outer = self.columns(row, outer_inset);
        let inner = self.columns(row, inner_inset);
        let inner = if inner.is_empty() { outer.end..outer.end } else { inner };
        (outer.start..inner.start).chain(inner.end..outer.end)
    }

    /// Returns a number of samples, at least 1, over which a blur changes little.
    pub fn smooth_length(&self) -> usize {
        let shorter_side = 2.0 * self.half.x.min(self.half.y);
        ((shorter_side * SMOOTH_SHARE / self.per_column.length()) as usize).max(1)
    }
}
