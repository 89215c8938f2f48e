//! The `Report` of a search, which turns a backend's raw hits into detections in the frame's coordinates.

mod crop;
mod detection;
pub(crate) mod faces;
pub(crate) mod group;
pub(crate) mod proposal;
mod trace;

use std::time::Duration;

pub(crate) use self::detection::sort_in_reading_order;
use self::group::group;
pub use self::{
    detection::Detection,
    trace::{StageTrace, Trace},
};
use crate::{
    Rect, Size,
    backend::{Hit, Outcome, Scan},
    plan::{Level, Plan},
};

/// The result of the vote on one candidate.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ballot {
    /// The candidate with its confidence, placed at the mean of the voters' hits. Its `neighbors` is the number of hits
    /// that it had in the rotation search.
    pub candidate: Detection,
    /// The name of each voting cascade, and how many of the windows it accepted.
    pub votes: Vec<(&'static str, u32)>,
    /// How many windows each voting cascade evaluated.
    pub windows: u32,
    /// Whether its confidence reaches the minimum.
    pub is_confident: bool,
    /// The index of a more confident ballot that covers the same place, if there is one.
    pub yields_to: Option<usize>,
}

impl Ballot {
    /// Whether it became a detection.
    pub fn is_elected(&self) -> bool {
        self.is_confident && self.yields_to.is_none()
    }
}

/// The full result of scanning one frame. After a rotation search, its levels, hits and outcomes are those of the
/// upright view.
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
        scan.discard_dead_windows(plan);
        // Each view's rows are contiguous in the plan. Splitting the views off from the back lets the first view keep
        // the original vectors, without a copy.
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
            for hit in &mut report.hits {
                hit.level -= rows.start;
            }
            report
        };
        let mut reports: Vec<_> = (0..plan.views.len()).rev().map(report).collect();
        reports.reverse();
        reports
    }

    /// Sorts the hits by level, row and column. Grouping does not depend on their order, so only reports that are
    /// returned to the user are sorted.
    pub(crate) fn with_sorted_hits(mut self) -> Self {
        self.hits.sort_unstable_by_key(|hit| (hit.level, hit.row, hit.column));
        self
    }

    /// Returns each hit's rectangle in the frame, with its score.
    pub(crate) fn scored_rects(&self) -> Vec<(Rect, f64)> {
        self.hits.iter().map(|hit| (self.hit_rect(hit), hit.score)).collect()
    }

    /// Groups the hits into detections. As in OpenCV, hits are grouped unclipped, and only the results are clipped to
    /// the frame.
    pub(crate) fn group(&mut self, frame: Size, min_neighbors: u32) {
        let mut found = match min_neighbors {
            0 => self.hits.iter().map(|hit| Detection::upright(self.hit_rect(hit), 1, hit.score)).collect(),
            _ => group(&self.scored_rects(), min_neighbors),
        };
        found.retain_mut(|found| found.rect.intersect(frame.into()).map(|clipped| found.rect = clipped).is_some());
        sort_in_reading_order(&mut found);
        self.detections = found;
    }

    /// The objects found, from the top of the frame down, then from left to right.
    pub fn detections(&self) -> &[Detection] {
        &self.detections
    }

    /// The result for every candidate of a vote, the most confident first. It is empty if no vote was taken.
    pub fn ballots(&self) -> &[Ballot] {
        &self.ballots
    }

    /// The raw hits, sorted by level, row and column.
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

    /// The name and time of each pass. A GPU's times come from its own clock, and a CPU's are summed over its threads.
    /// Empty unless [`Detail::Timings`](crate::analysis::Detail::Timings) was asked for.
    pub fn timings(&self) -> &[(&'static str, Duration)] {
        &self.timings
    }
}
