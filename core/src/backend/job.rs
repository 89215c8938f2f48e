//! What a backend is asked to scan, and what it gives back.

use std::{sync::Arc, time::Duration};

use crate::{Cascade, Frame, plan::Plan};

/// One scan: any number of frames, and of views of them, under one cascade.
pub(crate) struct Job<'a> {
    pub cascade: &'a Cascade,
    pub plan: &'a Arc<Plan>,
    pub frames: &'a [Frame<'a>],
    pub detail: Detail,
}

#[derive(Default)]
pub(crate) struct Scan {
    /// In any order. Their `level` counts the plan's rows.
    pub hits: Vec<Hit>,
    /// For [`Detail::Outcomes`], each of the plan's windows as stages passed, `FLAT` or `SKIPPED`.
    pub depths: Vec<u16>,
    pub timings: Vec<(&'static str, Duration)>,
}

impl Scan {
    /// Takes out whatever a backend made of the windows that are not live.
    pub fn strike_dead_windows(&mut self, plan: &Plan) {
        self.hits.retain(|hit| plan.live(&plan.rows[hit.level], hit.row..hit.row + 1).contains(&hit.column));
        let has_depths = !self.depths.is_empty();
        for row in plan.rows.iter().filter(|row| has_depths && row.has_corners) {
            let depths =
                self.depths[row.first_window..][..row.level.windows()].chunks_exact_mut(row.level.columns as usize);
            for (index, depths) in (0..).zip(depths) {
                let live = plan.live(row, index..index + 1);
                depths[..live.start as usize].fill(SKIPPED);
                depths[live.end as usize..].fill(SKIPPED);
            }
        }
    }

    pub fn add_time(&mut self, pass: &'static str, time: Duration) {
        match self.timings.iter_mut().find(|(name, _)| *name == pass) {
            Some((_, total)) => *total += time,
            None => self.timings.push((pass, time)),
        }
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
    /// The last stage's sum less its threshold.
    pub score: f64,
}

/// What became of one window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Never looked at: OpenCV jumps over the window after one that fails the first stage. In a turned view, the
    /// window lies outside the frame.
    Skipped,
    /// Too little contrast for a Haar cascade: a standard deviation of 10 or less.
    Flat,
    /// Failed the stage with this index, and passed all before it.
    Rejected(usize),
    /// Passed every stage.
    Hit,
}

/// Backends record a window as the number of stages it passed, or as one of these.
pub(crate) const FLAT: u16 = 0xffff;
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
