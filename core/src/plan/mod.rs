//! Turns search parameters into a plan: the list of pyramid levels to scan, and how to resample each.
//!
//! The plan's scale table has one row for each level of each view. A view is a region of a frame, perhaps mirrored or
//! rotated, so batches, searches within boxes and rotation searches all just add rows.
//!
//! Two terms recur. A tap is the source position of one pixel column or pixel row of a level. A window is live if its
//! centre lies inside the view's region, and only the corners of a rotated view hold dead ones.

mod angles;
mod level;
mod live_patches;
mod model_params;
mod params;
mod passes;
mod preset;
mod rotated_grid;
mod search_params;
mod warp;

use std::{borrow::Cow, ops::Range};

pub(crate) use self::{
    angles::angles,
    live_patches::LivePatches,
    passes::{Pass, Tile, Tiling, level_size, padded_area, passes},
    rotated_grid::{RotatedGrid, Steps},
    search_params::check_range,
    warp::Warp,
};
pub use self::{
    level::Level,
    model_params::{ForModel, ModelParams, ModelView},
    params::{ForCascade, Params},
    preset::Preset,
    search_params::SearchParams,
};
use crate::{Cascade, Rect, Result, Sides, Size, TurnedBox, limits::check_size};

/// A part of one of a job's frames, scanned as if it were a picture of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The index of the frame within the job.
    pub frame: usize,
    /// The part of that frame. It must lie inside the frame.
    pub region: Rect,
    /// Whether left and right are swapped.
    pub mirror: bool,
    /// The view's rotation. An object that leans this far clockwise in the frame appears upright in the view.
    pub degrees: f64,
    /// For a rotated view, the box that it shows, before that box is rotated about its centre. `None` shows the whole
    /// region.
    pub shown: Option<Rect>,
}

impl View {
    /// A view of a region that is neither rotated nor mirrored.
    pub fn upright(frame: usize, region: impl Into<Rect>) -> Self {
        Self { frame, region: region.into(), mirror: false, degrees: 0.0, shown: None }
    }

    /// The size of the picture that the view shows. Without `shown`, a rotated view is just large enough to hold the
    /// whole region.
    pub fn size(&self) -> Size {
        if let Some(shown) = self.shown {
            return shown.size();
        }
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        let side = |along: u32, across: u32| (f64::from(along) * cos.abs() + f64::from(across) * sin.abs()).round();
        let Rect { width, height, .. } = self.region;
        Size::new(side(width, height) as u32, side(height, width) as u32)
    }

    /// Returns the mapping from the view's picture, resampled to `size`, into the frame.
    pub(crate) fn grid(&self, size: Size) -> RotatedGrid {
        let centre = TurnedBox::from(self.shown.unwrap_or(self.region)).centre;
        let full = Sides::from(self.size());
        let pixel = Sides::new(full.width / f64::from(size.width), full.height / f64::from(size.height));
        RotatedGrid::new(size, centre, pixel, self.degrees, self.mirror)
    }
}

/// One row of the scale table: one pyramid level of one view.
#[derive(Debug)]
pub(crate) struct ScaleRow {
    pub view: usize,
    pub level: Level,
    /// Where its taps start in [`Plan::taps`]: one for each pixel column, then one for each pixel row. A rotated level
    /// stores its grid's `Steps` there instead.
    pub first_tap: usize,
    /// The index of its first window among all the windows of the plan.
    pub first_window: usize,
    /// Set only for a rotated level. OpenCV has no such levels, so its rule of skipping the window after a first-stage
    /// failure does not apply to them.
    pub grid: Option<RotatedGrid>,
    /// Whether the centres of some of its windows lie outside the region.
    pub has_dead_windows: bool,
}

/// Everything that a backend needs to know about the levels of a job. It does not depend on the pixels, so it is cached
/// and reused.
#[derive(Debug)]
pub(crate) struct Plan {
    pub window: Size,
    params: Params,
    pub views: Vec<View>,
    /// The scale table, sorted by view.
    pub rows: Vec<ScaleRow>,
    pub taps: Vec<[i32; 2]>,
    /// The number of windows in all rows together.
    pub windows: usize,
}

/// Says where a level's pixels come from. Pixel (x, y) is the bilinear sample at `columns[x] + rows[y]`. That point is
/// measured in 256ths of a pixel from the centre of the region's first pixel, and is clamped to the region.
pub(crate) struct Sampler<'a> {
    pub region: Rect,
    /// If false, `columns` vary only in x and `rows` only in y, and both already lie inside the region.
    pub rotated: bool,
    pub columns: Cow<'a, [[i32; 2]]>,
    pub rows: Cow<'a, [[i32; 2]]>,
}

impl Plan {
    pub fn new(cascade: &Cascade, views: &[View], params: &Params) -> Result<Self> {
        let mut plan = Self::empty(cascade.window(), views, params);
        for (index, view) in views.iter().enumerate() {
            let part = view.shown.unwrap_or(view.region).size();
            check_size(part)?;
            for level in Level::of_view(cascade, view.size(), part, params)? {
                plan.push(index, level, (view.degrees != 0.0).then(|| view.grid(level.size)));
            }
        }
        Ok(plan)
    }

    /// Creates a plan for one level of a whole frame.
    pub fn of_level(window: Size, frame: Size, level: Level) -> Self {
        let mut plan = Self::empty(window, &[View::upright(0, frame)], &Params::new());
        plan.push(0, level, None);
        plan
    }

    /// Creates a plan whose levels are placed anywhere, at any angle, over a region of the first frame.
    pub fn of_grids(window: Size, region: Rect, levels: impl Iterator<Item = (Level, RotatedGrid)>) -> Self {
        let mut plan = Self::empty(window, &[View::upright(0, region)], &Params::new());
        for (level, grid) in levels {
            plan.push(0, level, Some(grid));
        }
        plan
    }

    fn empty(window: Size, views: &[View], params: &Params) -> Self {
        Self { window, params: params.clone(), views: views.to_vec(), rows: Vec::new(), taps: Vec::new(), windows: 0 }
    }

    /// Returns whether [`Plan::new`] would give this same plan for these arguments.
    pub fn is_plan_for(&self, cascade: &Cascade, views: &[View], params: &Params) -> bool {
        self.window == cascade.window() && self.params.has_same_levels(params) && self.views == views
    }

    /// Appends a row to the scale table, with its taps.
    fn push(&mut self, view: usize, level: Level, grid: Option<RotatedGrid>) {
        let View { region, mirror, .. } = self.views[view];
        let is_cut = |grid: RotatedGrid, row| grid.live_columns(&level, self.window, region, row) != (0..level.columns);
        let has_dead_windows = grid.is_some_and(|grid| is_cut(grid, 0) || is_cut(grid, level.rows - 1));
        self.rows.push(ScaleRow {
            view,
            level,
            first_tap: self.taps.len(),
            first_window: self.windows,
            grid,
            has_dead_windows,
        });
        self.windows += level.windows();
        if let Some(grid) = grid {
            return self.taps.extend(grid.steps(region));
        }
        let flip = |x| if mirror { (region.width as i32 - 1) * 256 - x } else { x };
        self.taps.extend(exact_linear_taps(region.width, level.size.width).map(|x| [flip(x), 0]));
        self.taps.extend(exact_linear_taps(region.height, level.size.height).map(|y| [0, y]));
    }

    pub fn sampler(&self, row: &ScaleRow) -> Sampler<'_> {
        let taps = &self.taps[row.first_tap..];
        let Size { width, height } = row.level.size;
        let (columns, rows) = match row.grid {
            Some(_) => (
                rotated_grid::taps(width, [0; 2], taps[1], taps[2]).into(),
                rotated_grid::taps(height, taps[0], taps[3], taps[4]).into(),
            ),
            None => (taps[..width as usize].into(), taps[width as usize..][..height as usize].into()),
        };
        Sampler { region: self.views[row.view].region, rotated: row.grid.is_some(), columns, rows }
    }

    /// Returns the range of columns that hold a live window in any of these `rows` of a level's windows. A backend need
    /// not scan the other columns, nor compute their pixels.
    pub fn live_columns(&self, row: &ScaleRow, rows: Range<u32>) -> Range<u32> {
        let Some(grid) = row.grid.as_ref().filter(|_| row.has_dead_windows) else { return 0..row.level.columns };
        let spans = rows.map(|index| grid.live_columns(&row.level, self.window, self.views[row.view].region, index));
        spans.filter(|span| !span.is_empty()).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0)
    }

    /// Returns the part of pixel row `y` that lies under live windows, counting only the rows of windows from `first`
    /// on.
    pub fn covered_pixels(&self, row: &ScaleRow, first: u32, y: u32) -> Range<usize> {
        let over = row.level.rows_over(y..y + 1, self.window);
        let step = row.level.step;
        let live = self.live_columns(row, over.start.max(first)..over.end);
        (live.start * step) as usize..live.last().map_or(0, |last| last * step + self.window.width) as usize
    }

    /// Returns the rows of the scale table that belong to one view.
    pub fn rows_of(&self, view: usize) -> Range<usize> {
        self.rows.partition_point(|row| row.view < view)..self.rows.partition_point(|row| row.view <= view)
    }
}

/// Yields the source positions that OpenCV's `INTER_LINEAR_EXACT` samples, in 256ths of a pixel. The operations are in
/// OpenCV's order, because that decides how ties are rounded.
fn exact_linear_taps(source: u32, target: u32) -> impl Iterator<Item = i32> {
    let ratio = 1.0 / (f64::from(target) / f64::from(source));
    (0..target).map(move |index| {
        let position = ratio * (f64::from(index) + 0.5) - 0.5;
        // Adding 1.5 × 2^52 rounds to the nearest whole number, ties to even, without a library call.
        let rounded = (position * 256.0 + 6_755_399_441_055_744.0).to_bits() as i32;
        rounded.clamp(0, (source as i32 - 1) * 256)
    })
}
