//! What a scan found, from a backend's hits to rectangles in the frame.

mod crop;
pub(crate) mod group;
pub(crate) mod spot;
mod trace;

use std::time::Duration;

use self::group::group;
pub use self::trace::{StageTrace, Trace};
use crate::{
    Rect, Size,
    backend::{Hit, Outcome, Scan},
    plan::{Level, Plan},
};

/// One object found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Detection {
    /// Where it is, before it is turned about its centre. A plain search clips it to the frame, and a sweep does not.
    pub rect: Rect,
    /// How many hits were merged into it. A sweep without a vote counts those at its best angle.
    pub neighbors: u32,
    /// The last stage's sum less its threshold: the largest among those hits.
    pub score: f64,
    /// How far it leans, in degrees clockwise on screen, from −180 to 180. Only a sweep finds any but 0.
    pub angle: f64,
    /// After a vote, from 0 to 1.
    pub confidence: Option<f64>,
}

impl Detection {
    pub(crate) fn upright(rect: Rect, neighbors: u32, score: f64) -> Self {
        Self { rect, neighbors, score, angle: 0.0, confidence: None }
    }
}

/// From the top down, then from left to right.
pub(crate) fn in_reading_order(found: &mut [Detection]) {
    let key = |d: &Detection| (d.rect.y, d.rect.x, d.rect.width, d.rect.height, d.neighbors);
    found.sort_unstable_by(|a, b| {
        key(a).cmp(&key(b)).then(a.score.total_cmp(&b.score)).then(a.angle.total_cmp(&b.angle))
    });
}

/// One candidate of a vote, and how it fared.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ballot {
    /// Where the voters' hits put it, with its confidence. Its `neighbors` are its hits in the sweep.
    pub candidate: Detection,
    /// Each voter's name, and how many of its windows passed.
    pub votes: Vec<(&'static str, u32)>,
    /// How many windows each voter tried.
    pub windows: u32,
    /// Whether its confidence reaches the minimum.
    pub is_confident: bool,
    /// The more confident ballot that covers the same place, if one does.
    pub yields_to: Option<usize>,
}

impl Ballot {
    /// Whether it became a detection.
    pub fn is_elected(&self) -> bool {
        self.is_confident && self.yields_to.is_none()
    }
}

/// The full result of scanning one frame. After a sweep, its levels, hits and outcomes are those of the upright search.
#[derive(Clone, Debug)]
pub struct Report {
    levels: Vec<Level>,
    hits: Vec<Hit>,
    pub(crate) detections: Vec<Detection>,
    pub(crate) ballots: Vec<Ballot>,
    stages: usize,
    depths: Vec<u16>,
    pub(crate) timings: Vec<(&'static str, Duration)>,
}

impl Report {
    /// Splits a scan into one report per view, with no detections yet.
    pub(crate) fn all(plan: &Plan, mut scan: Scan, stages: usize) -> Vec<Self> {
        scan.strike_dead_windows(plan);
        // Views are contiguous in the plan. Taking them from the back leaves the first with the original buffers.
        if plan.views.len() > 1 {
            scan.hits.sort_unstable_by_key(|hit| hit.level);
        }
        fn tail<T>(items: &mut Vec<T>, from: usize) -> Vec<T> {
            if from == 0 { std::mem::take(items) } else { items.split_off(from.min(items.len())) }
        }
        let report = |view: usize| {
            let rows = plan.rows_of(view);
            let first_hit = scan.hits.partition_point(|hit| hit.level < rows.start);
            let mut report = Self {
                levels: plan.rows[rows.clone()].iter().map(|row| row.level).collect(),
                hits: tail(&mut scan.hits, first_hit),
                detections: Vec::new(),
                ballots: Vec::new(),
                stages,
                depths: tail(&mut scan.depths, plan.rows.get(rows.start).map_or(plan.windows, |row| row.first_window)),
                timings: scan.timings.clone(),
            };
            report.hits.iter_mut().for_each(|hit| hit.level -= rows.start);
            report
        };
        let mut reports: Vec<_> = (0..plan.views.len()).rev().map(report).collect();
        reports.reverse();
        reports
    }

    /// Grouping does not depend on the order of the hits, so only a report that is handed out pays for this.
    pub(crate) fn with_sorted_hits(mut self) -> Self {
        self.hits.sort_unstable_by_key(|hit| (hit.level, hit.row, hit.column));
        self
    }

    pub(crate) fn scored_rects(&self) -> Vec<(Rect, f64)> {
        self.hits.iter().map(|hit| (self.hit_rect(hit), hit.score)).collect()
    }

    /// OpenCV groups the rectangles as they are, and clips only the results.
    pub(crate) fn group(&mut self, frame: Size, min_neighbors: u32) {
        let mut found = match min_neighbors {
            0 => self.hits.iter().map(|hit| Detection::upright(self.hit_rect(hit), 1, hit.score)).collect(),
            _ => group(&self.scored_rects(), min_neighbors),
        };
        found.retain_mut(|found| found.rect.intersect(frame.into()).map(|clipped| found.rect = clipped).is_some());
        in_reading_order(&mut found);
        self.detections = found;
    }

    /// The objects found, from the top of the frame down, then from left to right.
    pub fn detections(&self) -> &[Detection] {
        &self.detections
    }

    /// After a vote, every candidate and how it fared, the most confident first.
    pub fn ballots(&self) -> &[Ballot] {
        &self.ballots
    }

    /// The raw hits, by level, row and column.
    pub fn hits(&self) -> &[Hit] {
        &self.hits
    }

    /// Where one of this report's hits lies in the frame, before clipping.
    pub fn hit_rect(&self, hit: &Hit) -> Rect {
        self.levels[hit.level].frame_rect(hit.column, hit.row)
    }

    /// The pyramid levels that were scanned.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The outcome of each window of a level, row by row. Empty unless [`Detail::Outcomes`] was asked for.
    ///
    /// [`Detail::Outcomes`]: crate::analysis::Detail::Outcomes
    pub fn outcomes(&self, level: usize) -> impl ExactSizeIterator<Item = Outcome> + '_ {
        self.depths_of(level).iter().map(|&depth| Outcome::decode(depth, self.stages))
    }

    /// The outcome of one window, if there is such a window and [`Detail::Outcomes`] was asked for.
    ///
    /// [`Detail::Outcomes`]: crate::analysis::Detail::Outcomes
    pub fn outcome(&self, level: usize, column: u32, row: u32) -> Option<Outcome> {
        let row = self.depths_of(level).chunks(self.levels.get(level)?.columns as usize).nth(row as usize)?;
        Some(Outcome::decode(*row.get(column as usize)?, self.stages))
    }

    fn depths_of(&self, level: usize) -> &[u16] {
        let first = self.levels.iter().take(level).map(Level::windows).sum::<usize>();
        self.depths.get(first..first + self.levels.get(level).map_or(0, Level::windows)).unwrap_or_default()
    }

    /// Each pass with its time, by the device's own clock on a GPU, and summed over threads on a CPU.
    /// Empty unless [`Detail::Timings`](crate::analysis::Detail::Timings) was asked for.
    pub fn timings(&self) -> &[(&'static str, Duration)] {
        &self.timings
    }
}
