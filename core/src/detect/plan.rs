//! The scale table: one row per pyramid level of each view, with all that a backend needs to resample it.

use std::ops::Range;

use super::{Level, Params};
use crate::{Cascade, Rect, Result, Size};

/// A part of one of a job's frames, scanned as if it were a picture of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// Which frame.
    pub frame: usize,
    /// The part. It lies inside the frame.
    pub region: Rect,
    /// Whether left and right are swapped.
    pub mirror: bool,
    /// The view shows upright what leans this far clockwise in the frame.
    pub degrees: f64,
}

impl View {
    /// A region as it is.
    pub fn upright(frame: usize, region: impl Into<Rect>) -> Self {
        Self { frame, region: region.into(), mirror: false, degrees: 0.0 }
    }

    /// The size of the picture it shows. A turned view is just large enough to hold the whole region.
    pub fn size(&self) -> Size {
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        let side = |along: u32, across: u32| (f64::from(along) * cos.abs() + f64::from(across) * sin.abs()).round();
        let Rect { width, height, .. } = self.region;
        Size::new(side(width, height) as u32, side(height, width) as u32)
    }
}

/// One row of the scale table.
#[derive(Debug)]
pub(crate) struct Row {
    pub view: usize,
    pub level: Level,
    /// Where its taps start in [`Plan::taps`]: one per pixel column, then one per pixel row.
    pub first_tap: usize,
    /// The place of its first window among all the plan's.
    pub first_window: usize,
}

#[derive(Debug)]
pub(crate) struct Plan {
    pub window: Size,
    params: Params,
    pub views: Vec<View>,
    /// Sorted by view.
    pub rows: Vec<Row>,
    pub taps: Vec<[i32; 2]>,
    pub windows: usize,
}

/// Where a level's pixels come from. Pixel (x, y) is the bilinear sample at `columns[x] + rows[y]`, a point counted
/// in 256ths of a pixel from the centre of the region's first pixel and clamped to the region.
#[derive(Clone, Copy)]
pub(crate) struct Sampler<'a> {
    pub region: Rect,
    /// If not, columns move only across and rows only down, and both stay inside the region.
    pub turned: bool,
    pub columns: &'a [[i32; 2]],
    pub rows: &'a [[i32; 2]],
}

impl Plan {
    pub fn new(cascade: &Cascade, views: &[View], params: &Params) -> Result<Self> {
        let mut plan = Self::empty(cascade.window(), views, params);
        for (index, view) in views.iter().enumerate() {
            for level in Level::all(cascade, view.size(), params)? {
                plan.push(index, level);
            }
        }
        Ok(plan)
    }

    /// A plan for one level of a whole frame.
    pub fn of_level(window: Size, frame: Size, level: Level) -> Self {
        let mut plan = Self::empty(window, &[View::upright(0, frame)], &Params::new());
        plan.push(0, level);
        plan
    }

    fn empty(window: Size, views: &[View], params: &Params) -> Self {
        Self { window, params: params.clone(), views: views.to_vec(), rows: Vec::new(), taps: Vec::new(), windows: 0 }
    }

    /// Whether [`Plan::new`] would give this same plan.
    pub fn serves(&self, cascade: &Cascade, views: &[View], params: &Params) -> bool {
        self.window == cascade.window() && self.params.has_levels_of(params) && self.views == views
    }

    fn push(&mut self, view: usize, level: Level) {
        self.rows.push(Row { view, level, first_tap: self.taps.len(), first_window: self.windows });
        self.windows += level.windows();
        let view = &self.views[view];
        if view.degrees == 0.0 {
            let Rect { width, height, .. } = view.region;
            let flip = |x| if view.mirror { (width as i32 - 1) * 256 - x } else { x };
            self.taps.extend(exact_linear_taps(width, level.size.width).map(|x| [flip(x), 0]));
            self.taps.extend(exact_linear_taps(height, level.size.height).map(|y| [0, y]));
        } else {
            self.taps.extend(turned_taps(view, level.size));
        }
    }

    pub fn sampler(&self, row: &Row) -> Sampler<'_> {
        let (columns, rest) = self.taps[row.first_tap..].split_at(row.level.size.width as usize);
        let View { region, degrees, .. } = self.views[row.view];
        Sampler { region, turned: degrees != 0.0, columns, rows: &rest[..row.level.size.height as usize] }
    }

    /// The rows of one view.
    pub fn rows_of(&self, view: usize) -> Range<usize> {
        self.rows.partition_point(|row| row.view < view)..self.rows.partition_point(|row| row.view <= view)
    }
}

/// The positions that `INTER_LINEAR_EXACT` samples. The order of the operations decides ties, so it is OpenCV's.
fn exact_linear_taps(source: u32, target: u32) -> impl Iterator<Item = i32> {
    let ratio = 1.0 / (f64::from(target) / f64::from(source));
    (0..target).map(move |index| {
        let position = ratio * (f64::from(index) + 0.5) - 0.5;
        // Adding 1.5 × 2^52 rounds to the nearest whole number, ties to even, without a library call.
        let rounded = (position * 256.0 + 6_755_399_441_055_744.0).to_bits() as i32;
        rounded.clamp(0, (source as i32 - 1) * 256)
    })
}

fn turned_taps(view: &View, level: Size) -> impl Iterator<Item = [i32; 2]> {
    let (sin, cos) = view.degrees.to_radians().sin_cos();
    let offsets = |shown: u32, count: u32| {
        (0..count).map(move |index| ((f64::from(index) + 0.5) / f64::from(count) - 0.5) * f64::from(shown))
    };
    let fixed = |point: [f64; 2]| point.map(|value| (value * 256.0).round() as i32);
    let [centre_x, centre_y] = [view.region.width, view.region.height].map(|side| f64::from(side) / 2.0 - 0.5);
    let sign = if view.mirror { -1.0 } else { 1.0 };
    let columns = offsets(view.size().width, level.width).map(move |u| fixed([sign * u * cos, sign * u * sin]));
    let rows = offsets(view.size().height, level.height).map(move |v| fixed([centre_x - v * sin, centre_y + v * cos]));
    columns.chain(rows)
}
