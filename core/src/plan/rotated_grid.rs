//! Maps the pixels and windows of a rotated picture into the frame.

use std::ops::Range;

use super::Level;
use crate::{Point, Rect, Sides, Size, Vec2};

/// A grid in integers: the first pixel's position, then the whole and the fractional part of the step from one column
/// to the next, then the same for rows. Each entry is an (x, y) pair.
pub(crate) type Steps = [[i32; 2]; 5];

/// Computes the taps of `count` columns or rows from a start and a step. `along` in the `pyramid` kernels does the same
/// arithmetic.
pub(super) fn taps(count: u32, start: [i32; 2], whole: [i32; 2], fraction: [i32; 2]) -> Vec<[i32; 2]> {
    let part = |index: u32, axis: usize| {
        start[axis] + index as i32 * whole[axis] + ((i64::from(index) * i64::from(fraction[axis])) >> 16) as i32
    };
    (0..count).map(|index| [part(index, 0), part(index, 1)]).collect()
}

/// A picture that is laid over the frame at any position, scale and angle, and perhaps mirrored.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RotatedGrid {
    size: Size,
    /// The picture's centre in the frame, whose first pixel spans 0 to 1.
    centre: Point,
    /// The step through the frame from one of the picture's columns to the next.
    across: Vec2,
    /// The step through the frame from one of the picture's rows to the next.
    down: Vec2,
}

impl RotatedGrid {
    /// `pixel` is the width and height of one of the picture's pixels, in frame pixels. An object that leans `degrees`
    /// clockwise in the frame appears upright in the picture.
    pub fn new(size: Size, centre: Point, pixel: Sides, degrees: f64, mirror: bool) -> Self {
        let rightwards = Vec2::from_angle(degrees.to_radians());
        let width = if mirror { -pixel.width } else { pixel.width };
        Self { size, centre, across: width * rightwards, down: pixel.height * rightwards.turn_90() }
    }

    /// Converts a point of the picture into frame coordinates.
    pub fn point(&self, in_picture: Point) -> Point {
        let from_centre = in_picture - Sides::from(self.size).to_vec2() / 2.0;
        self.centre + from_centre.x * self.across + from_centre.y * self.down
    }

    /// Converts the grid to integers, so that every backend computes exactly the same taps. Positions are relative to
    /// `region`, in 256ths of a pixel, and a step's fractional part is in 65,536ths of that unit.
    pub fn steps(&self, region: Rect) -> Steps {
        let Point { x, y } = self.point(Point::new(0.5, 0.5));
        // Adding 1.5 × 2^52 rounds to the nearest whole number without a library call.
        let fixed = |value: f64| (value * 256.0 + 6_755_399_441_055_744.0).to_bits().wrapping_sub(0x4338 << 48) as i64;
        let first = [x - f64::from(region.x) - 0.5, y - f64::from(region.y) - 0.5].map(|place| fixed(place) as i32);
        let [across, down] = [self.across, self.down].map(|step| [step.x, step.y].map(|part| fixed(part * 65_536.0)));
        let whole = |part: i64| (part >> 16) as i32;
        let fraction = |part: i64| (part & 0xffff) as i32;
        [first, across.map(whole), across.map(fraction), down.map(whole), down.map(fraction)]
    }

    /// Returns the centre of the window at `column`, `row` in frame coordinates.
    pub fn window_centre(&self, level: &Level, window: Size, column: f64, row: f64) -> Point {
        let middle = |index: f64, side: u32| index * f64::from(level.step) + f64::from(side) / 2.0;
        self.point(Point::new(middle(column, window.width), middle(row, window.height)))
    }

    /// Returns the columns of one row of windows whose centres lie in `region`. The others fall in the empty corners of
    /// the rotated picture.
    pub fn live_columns(&self, level: &Level, window: Size, region: Rect, row: u32) -> Range<u32> {
        let first = self.window_centre(level, window, 0.0, row.into());
        let mut span = [0.0, f64::from(level.columns - 1)];
        let axes = [
            (first.x, self.across.x, [region.x, region.right()]),
            (first.y, self.across.y, [region.y, region.bottom()]),
        ];
        for (start, across, ends) in axes {
            // If the row does not move along this axis, the tiny divisor makes its span unbounded when it is inside the
            // region, and empty when it is outside.
            let step = across * f64::from(level.step);
            let [a, b] = ends.map(|end| (f64::from(end) - start) / if step == 0.0 { 1e-300 } else { step });
            span = [f64::max(span[0], a.min(b)), f64::min(span[1], a.max(b))];
        }
        if span[0] <= span[1] { span[0].ceil() as u32..span[1] as u32 + 1 } else { 0..0 }
    }
}
