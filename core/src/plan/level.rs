//! Decides which pyramid levels are searched and where their windows lie. It follows OpenCV's rules exactly, including
//! its choice of f32 or f64 for each value.

use super::Params;
use crate::{Cascade, Error, Rect, Result, Size, limits, limits::check_size};

/// One level of the image pyramid: the frame, shrunk so that objects of one size fill the cascade's window.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// The number of frame pixels per level pixel.
    pub scale: f32,
    /// The size of the shrunken frame.
    pub size: Size,
    /// The size of this level's windows, in frame pixels.
    pub box_size: Size,
    /// The distance between neighbouring windows, in level pixels. It is 2 below a scale of 2, and otherwise 1.
    pub step: u32,
    /// The number of windows in each row.
    pub columns: u32,
    /// The number of rows of windows.
    pub rows: u32,
}

/// Rounds to the nearest whole number, ties to even. Adding 2^52 does that without the library call that
/// `round_ties_even` compiles to on some targets.
fn round(value: f32) -> u32 {
    (f64::from(value.clamp(0.0, 2e9)) + 4_503_599_627_370_496.0).to_bits() as u32
}

impl Level {
    /// Returns the levels that a search visits on a `frame` of this size, with the smallest boxes first.
    pub fn all(cascade: &Cascade, frame: Size, params: &Params) -> Result<Vec<Self>> {
        check_size(frame)?;
        Self::of_view(cascade, frame, frame, params)
    }

    /// Returns the levels of a view whose picture has the size `frame`, and which shows a `region` that may be rotated.
    /// Size limits that are given as shares refer to the region.
    pub(crate) fn of_view(cascade: &Cascade, frame: Size, region: Size, params: &Params) -> Result<Vec<Self>> {
        params.validate()?;
        let window = cascade.window();
        let mut levels = Vec::new();
        let mut factor = 1.0_f64;
        let fits = |factor: f64, side: u32, room: u32| (f64::from(side) * factor).round_ties_even() <= f64::from(room);
        while fits(factor, window.width, frame.width) && fits(factor, window.height, frame.height) {
            if levels.len() == limits::LEVELS {
                return Err(Error::Invalid(format!(
                    "a scale factor of {} gives more than {} pyramid levels on a {frame} frame: use a larger one",
                    params.kind.scale_factor,
                    limits::LEVELS
                )));
            }
            levels.push(Self::new(factor as f32, window, frame));
            factor *= params.kind.scale_factor;
        }

        let (min, max) = params.sizes_up_to(region, frame);
        let distance = |level: &Self| {
            let squared = |a: u32, b: u32| u128::from(a.abs_diff(b)).pow(2);
            squared(level.box_size.width, min.width) + squared(level.box_size.height, min.height)
        };
        let nearest = levels.iter().copied().min_by_key(distance);
        levels.retain(|Self { box_size, .. }| {
            (min.width..=max.width).contains(&box_size.width) && (min.height..=max.height).contains(&box_size.height)
        });
        // If the size limits exclude every level, OpenCV scans the one that is nearest to the minimum.
        if levels.is_empty() {
            levels.extend(nearest);
        }

        // OpenCV divides each level's rows into stripes for its threads. It rounds the stripes' height in a way that
        // can leave out the last row, and so must this code.
        let positions = |side: u32, window: u32| (side + 1).saturating_sub(window);
        let stripes = levels.first().map_or(1, |first| positions(first.size.width, window.width).div_ceil(32).max(1));
        for level in &mut levels {
            let down = positions(level.size.height, window.height);
            level.columns = positions(level.size.width, window.width).div_ceil(level.step);
            level.rows = down.div_ceil(level.step).min(stripes * (down / level.step).div_ceil(stripes).max(1));
        }
        levels.retain(|level| level.windows() > 0);
        Ok(levels)
    }

    fn new(scale: f32, window: Size, frame: Size) -> Self {
        Self {
            scale,
            size: Size::new(round(frame.width as f32 / scale), round(frame.height as f32 / scale)),
            box_size: Size::new(round(window.width as f32 * scale), round(window.height as f32 * scale)),
            step: if scale >= 2.0 { 1 } else { 2 },
            columns: 0,
            rows: 0,
        }
    }

    /// Creates a tiny level of 3×3 windows that lie two pixels apart, as a vote scans around each candidate.
    pub(crate) fn patch(window: Size, scale: f64) -> Self {
        let size = Size::new(window.width + 4, window.height + 4);
        Self { size, step: 2, columns: 3, rows: 3, ..Self::new(scale as f32, window, size) }
    }

    /// The number of window positions.
    pub fn windows(&self) -> usize {
        self.columns as usize * self.rows as usize
    }

    /// Returns a window's rectangle in the frame. It can overhang the right and bottom edges a little.
    pub fn frame_rect(&self, column: u32, row: u32) -> Rect {
        let place = |index: u32| round(index.saturating_mul(self.step) as f32 * self.scale) as i32;
        Rect::new(place(column), place(row), self.box_size.width, self.box_size.height)
    }

    /// Returns the column and row of the window whose centre is nearest to a point of the frame.
    pub fn window_at(&self, frame_x: f32, frame_y: f32) -> (u32, u32) {
        let index = |centre: f32, side: u32, count: u32| {
            round((centre - side as f32 / 2.0) / (self.scale * self.step as f32)).min(count.saturating_sub(1))
        };
        (index(frame_x, self.box_size.width, self.columns), index(frame_y, self.box_size.height, self.rows))
    }

    /// Returns the rows of windows that cover any of these pixel rows.
    pub(crate) fn rows_over(&self, pixels: std::ops::Range<u32>, window: Size) -> std::ops::Range<u32> {
        (pixels.start + 1).saturating_sub(window.height).div_ceil(self.step)
            ..pixels.end.div_ceil(self.step).min(self.rows)
    }

    /// Returns how many pixel rows of the level lie under `rows` consecutive rows of windows.
    pub(crate) fn pixel_rows(&self, rows: u32, window: Size) -> u32 {
        (rows - 1) * self.step + window.height
    }
}
