//! The input and the output of one scan on a backend.

use std::{sync::Arc, time::Duration};

use crate::{Cascade, Frame, plan::Plan};

/// The input of one scan: one cascade, any number of frames, and a plan that covers any number of views of them.
pub(crate) struct Job<'a> {
    pub cascade: &'a Cascade,
    pub plan: &'a Arc<Plan>,
    pub frames: &'a [Frame<'a>],
    pub detail: Detail,
}

impl Job<'_> {
    /// Returns the number of pixels in its frames.
    pub fn pixels(&self) -> u64 {
        self.frames.iter().map(|frame| frame.size().area()).sum()
    }
}

/// The raw output of one job.
#[derive(Default)]
pub(crate) struct Scan {
    /// The hits, in any order. Here their `level` is an index into the plan's rows.
    pub hits: Vec<Hit>,
    /// Filled only for [`Detail::Outcomes`]. For each window of the plan, it holds the window's depth: the number of
    /// stages that it passed, or `FLAT`, or `SKIPPED`.
    pub depths: Vec<u16>,
    pub timings: Vec<(&'static str, Duration)>,
}

impl Scan {
    /// Removes the hits of windows whose centres lie outside their view's region, and marks those windows as skipped.
    /// Only rotated views have such windows, and a backend is free to scan them or not.
    pub fn discard_dead_windows(&mut self, plan: &Plan) {
        self.hits.retain(|hit| plan.live_columns(&plan.rows[hit.level], hit.row..hit.row + 1).contains(&hit.column));
        let has_depths = !self.depths.is_empty();
        for row in plan.rows.iter().filter(|row| has_depths && row.has_dead_windows) {
            let depths =
                self.depths[row.first_window..][..row.level.windows()].chunks_exact_mut(row.level.columns as usize);
            for (index, depths) in (0..).zip(depths) {
                let live = plan.live_columns(row, index..index + 1);
                depths[..live.start as usize].fill(SKIPPED);
                depths[live.end as usize..].fill(SKIPPED);
            }
        }
    }

    /// Adds `time` to the total of the pass with this name.
    pub fn add_time(&mut self, pass: &'static str, time: Duration) {
        add_time(&mut self.timings, pass, time);
    }
}

/// Adds `time` to the total with this name, which keeps its place in the list.
pub(crate) fn add_time(timings: &mut Vec<(&'static str, Duration)>, step: &'static str, time: Duration) {
    match timings.iter_mut().find(|(name, _)| *name == step) {
        Some((_, total)) => *total += time,
        None => timings.push((step, time)),
    }
}

/// A window that passed every stage.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// Its level, as an index into [`Report::levels`](crate::analysis::Report::levels).
    pub level: usize,
    /// Its column among that level's windows.
    pub column: u32,
    /// Its row among that level's windows.
    pub row: u32,
    /// The last stage's sum minus its threshold.
    pub score: f64,
}

/// What a scan decided about one window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The window was not evaluated. Either it follows one that failed the first stage, and OpenCV skips it, or it
    /// belongs to a rotated view and lies outside the frame.
    Skipped,
    /// The window has too little contrast for a Haar cascade: its standard deviation is 10 or less.
    Flat,
    /// The window failed the stage with this index, after it passed all earlier ones.
    Rejected(usize),
    /// The window passed every stage.
    Hit,
}

/// The depth that backends record for [`Outcome::Flat`]. An ordinary depth is the number of stages passed.
pub(crate) const FLAT: u16 = 0xffff;
/// The depth that backends record for [`Outcome::Skipped`].
pub(crate) const SKIPPED: u16 = 0xfffe;

impl Outcome {
    pub(crate) fn decode(depth: u16, stages: usize) -> Self {
        match depth {
            FLAT => Self::Flat,
            SKIPPED => Self::Skipped,
            _ if usize::from(depth) == stages => Self::Hit,
            _ => Self::Rejected(depth.into()),
        }
    }
}

/// What a [`Report`](crate::analysis::Report) holds besides levels, hits and detections.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// Nothing more. This costs the same as [`Detector::detect`](crate::Detector::detect).
    Hits,
    /// The outcome of every window.
    Outcomes,
    /// The time that each pass took.
    Timings,
}
