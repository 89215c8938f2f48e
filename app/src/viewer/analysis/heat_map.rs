//! Computes how many stages the windows around each spot passed, and how many windows reached each stage.

use eframe::egui::{Color32, ColorImage};
use haarscope_core::{
    Size,
    analysis::{Outcome, Report},
};

use rayon::prelude::*;

use crate::viewer::colormap;

/// The map has at most about this many cells along its longer side.
const MOST_CELLS: u32 = 720;

/// Each thread fills a map of its own, so more of them would spend their time on merging those.
const MOST_THREADS: usize = 12;

pub struct HeatMap {
    /// The side of one cell of the map, in frame pixels.
    pub cell: u32,
    /// The map's size in cells.
    pub size: Size,
    /// For each cell, 1 + the most stages passed by a window centred there, or 0 if none was tested.
    pub depths: Vec<u16>,
    /// How many windows were tested by each stage. The last entry counts the hits.
    pub funnel: Vec<u64>,
    /// How many windows had too little contrast to be tested.
    pub flat: u64,
    /// How many windows OpenCV's scan jumps over.
    pub skipped: u64,
}

/// Returns the number of stages that a window passed, or `None` if no stage tested it.
pub fn stages_passed(outcome: Outcome, stages: usize) -> Option<usize> {
    match outcome {
        Outcome::Rejected(stage) => Some(stage),
        Outcome::Hit => Some(stages),
        _ => None,
    }
}

/// Returns the colour for a number of stages passed. Early stages get more of the scale, since most windows end there.
pub fn stage_color(passed: usize, stages: usize) -> Color32 {
    colormap::sequential((passed as f32 / stages as f32).powf(0.8))
}

impl HeatMap {
    /// Colours the map, with `shade` of the number of stages passed. A place that no window has tested is black.
    pub fn colored(&self, shade: impl Fn(usize) -> Color32) -> ColorImage {
        let stages = self.funnel.len() - 1;
        let palette: Vec<_> = [Color32::BLACK].into_iter().chain((0..=stages).map(shade)).collect();
        let pixels = self.depths.iter().map(|&depth| palette[usize::from(depth)]).collect();
        ColorImage::new([self.size.width as usize, self.size.height as usize], pixels)
    }

    /// Builds the map from all the pyramid levels of a report with outcomes, or from `only_level`.
    pub fn new(report: &Report, frame: Size, stages: usize, only_level: Option<usize>) -> Self {
        Self::with_cells(report, frame, stages, only_level, MOST_CELLS)
    }

    /// Builds a map that has at most about `most_cells` along its longer side.
    pub fn with_cells(report: &Report, frame: Size, stages: usize, only_level: Option<usize>, most_cells: u32) -> Self {
        let cell = frame.width.max(frame.height).div_ceil(most_cells).max(2);
        let size = Size::new(frame.width.div_ceil(cell), frame.height.div_ceil(cell));
        let empty = || Self {
            cell,
            size,
            depths: vec![0; size.area() as usize],
            funnel: vec![0; stages + 1],
            flat: 0,
            skipped: 0,
        };
        let last_level = report.levels().len().saturating_sub(1);
        let levels =
            only_level.map_or(0..report.levels().len(), |level| level.min(last_level)..level.min(last_level) + 1);
        // The first levels are by far the largest, so each thread takes every so many.
        let threads = rayon::current_num_threads().min(MOST_THREADS);
        let share = |first: usize| {
            let mut heat = empty();
            for index in levels.clone().skip(first).step_by(threads) {
                heat.add_level(report, index);
            }
            heat
        };
        let mut heat = (0..threads).into_par_iter().map(share).reduce_with(Self::merged).unwrap_or_else(empty);
        for stage in (0..stages).rev() {
            heat.funnel[stage] += heat.funnel[stage + 1];
        }
        heat
    }

    fn merged(mut self, other: Self) -> Self {
        raise(&mut self.depths, &other.depths);
        for (count, more) in self.funnel.iter_mut().zip(other.funnel) {
            *count += more;
        }
        Self { flat: self.flat + other.flat, skipped: self.skipped + other.skipped, ..self }
    }

    /// Adds a level's windows. In the funnel, each is counted only at the stage where it ended.
    fn add_level(&mut self, report: &Report, index: usize) {
        let Self { cell, size, .. } = *self;
        let stages = self.funnel.len() - 1;
        let level = &report.levels()[index];
        // Each window colours the cells from halfway to the window before it to halfway to the next.
        let stride = level.scale * level.step as f32;
        let span = |place: u32, side: u32, cells: u32| {
            let [from, to] = [-0.5, 0.5]
                .map(|half| (((place as f32 + half) * stride + side as f32 / 2.0) / cell as f32).round() as u32);
            from.min(cells - 1) as usize..to.max(from + 1).min(cells) as usize
        };
        let columns: Vec<_> = (0..level.columns).map(|column| span(column, level.box_size.width, size.width)).collect();
        let mut outcomes = report.outcomes(index);
        let mut line = vec![0; size.width as usize];
        for row in 0..level.rows {
            line.fill(0);
            for (cells, outcome) in columns.iter().zip(&mut outcomes) {
                match stages_passed(outcome, stages) {
                    Some(depth) => {
                        self.funnel[depth] += 1;
                        for cell in &mut line[cells.clone()] {
                            *cell = (depth as u16 + 1).max(*cell);
                        }
                    }
                    None if outcome == Outcome::Flat => self.flat += 1,
                    None => self.skipped += 1,
                }
            }
            for y in span(row, level.box_size.height, size.height) {
                raise(&mut self.depths[y * line.len()..], &line);
            }
        }
    }
}

/// Raises each of `depths` to the one at its place in `least`.
fn raise(depths: &mut [u16], least: &[u16]) {
    for (depth, least) in depths.iter_mut().zip(least) {
        *depth = (*depth).max(*least);
    }
}
