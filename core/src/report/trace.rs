//! Explains why one window passed or failed, by running it through the reference evaluator.

use image::GrayImage;
use rayon::prelude::*;

use crate::{
    AsFrame, Cascade, Error, Result,
    backend::{
        Outcome,
        reference::{TreeTrace, Window, integrals, resample, scan_row},
    },
    plan::{Level, Plan},
};

/// The result of every stage of a cascade on one window.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trace {
    /// The outcome that a scan gives this window.
    pub outcome: Outcome,
    /// The window's grey pixels, at the size that the cascade sees them.
    pub pixels: GrayImage,
    /// The standard deviation of those pixels, without a border of one pixel.
    pub deviation: f64,
    /// Every stage, including those that a scan would not reach. It is empty if the window is too flat to be evaluated.
    pub stages: Vec<StageTrace>,
}

/// The result of one stage on one window.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StageTrace {
    /// The sum of the trees' leaves.
    pub sum: f64,
    /// The least sum that passes.
    pub threshold: f64,
    /// What each tree adds to the sum, and why.
    pub trees: Vec<TreeTrace>,
}

impl StageTrace {
    /// Whether the window gets past this stage.
    pub fn passed(&self) -> bool {
        self.sum >= self.threshold
    }
}

impl Trace {
    /// Evaluates the window at `column`, `row` of a level that [`Level::all`] gave for this cascade and frame.
    pub fn new(cascade: &Cascade, frame: impl AsFrame, level: &Level, column: u32, row: u32) -> Result<Self> {
        let frame = frame.as_frame();
        let tables = cascade.tables();
        let size = cascade.window();
        let x = column.saturating_mul(level.step);
        let y = row.saturating_mul(level.step);
        let fits = |at: u32, side: u32, room: u32| at.saturating_add(side) <= room;
        if frame.size().area() == 0
            || !fits(x, size.width, level.size.width)
            || !fits(y, size.height, level.size.height)
        {
            return Err(Error::Invalid(format!("the level has no window at column {column}, row {row}")));
        }

        // The whole row is scanned, because whether a window is skipped depends on all those to its left.
        let plan = Plan::of_level(size, frame.size(), *level);
        let strip = resample(&frame, plan.sampler(&plan.rows[0]), y..y + size.height);
        let integrals = integrals(&strip);
        let (depth, _) = scan_row(tables, &integrals, level.step, 0, true).nth(column as usize).unwrap_or_default();

        let window = Window::new(tables, &integrals, x, 0);
        let stage = |window: &Window, index: usize| StageTrace {
            sum: window.stage_sum(index),
            threshold: tables.stages[index].threshold.into(),
            trees: tables.trees_of(index).map(|tree| window.walk(tree)).collect(),
        };
        let pixels = image::imageops::crop_imm(&strip, x, 0, size.width, size.height).to_image();
        let (sum, squares) = self::integrals(&pixels).sums(tables.inset());
        let [mean, mean_square] = [sum, squares].map(|total| total as f64 / tables.inset().size().area() as f64);
        Ok(Self {
            outcome: Outcome::decode(depth, tables.stages.len()),
            pixels,
            deviation: (mean_square - mean * mean).max(0.0).sqrt(),
            stages: window
                .iter()
                .flat_map(|window| (0..tables.stages.len()).map(|index| stage(window, index)))
                .collect(),
        })
    }
}

impl Level {
    /// Returns the shrunken grey frame that this level's windows slide over.
    pub fn pixels(&self, frame: impl AsFrame) -> GrayImage {
        let frame = frame.as_frame();
        if frame.size().area() == 0 {
            return GrayImage::default();
        }
        let plan = Plan::of_level(self.size, frame.size(), *self);
        let mut pixels = GrayImage::new(self.size.width, self.size.height);
        pixels.par_chunks_mut(self.size.width.max(1) as usize).zip(0..self.size.height).for_each(|(row, y)| {
            row.copy_from_slice(&resample(&frame, plan.sampler(&plan.rows[0]), y..y + 1));
        });
        pixels
    }
}
