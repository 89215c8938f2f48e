//! The rotation search: scans a frame at several angles and in its mirror image, and merges the hits of all those
//! views.

use std::{slice::from_ref, time::Instant};

use super::{Detector, vote::VOTE_BLUR_SIGMA};
use crate::{
    Cascade, Frame, Rect, Result, TurnedBox,
    backend::{Detail, Scan},
    filter::Filter,
    plan::{Params, RotatedGrid, View, angles},
    report::{
        Detection, Report,
        group::cluster_means,
        proposal::{Proposal, find_suppressors, merge_alike, sort_by_strength},
        sort_in_reading_order,
    },
};

/// The views are divided among at most this many scans, so that the host can group the hits of one scan while the
/// device runs the next.
const MAX_SCANS: usize = 6;

/// Converts a detection in a view, which has this grid and angle, into the frame's coordinates.
pub(super) fn box_in_frame(grid: &RotatedGrid, angle: f64, found: &Detection) -> Proposal {
    let upright = TurnedBox::from(found.rect);
    let shape = TurnedBox { centre: grid.point(upright.centre), angle, ..upright };
    Proposal { shape, hits: found.neighbors, best_view_hits: found.neighbors, score: found.score }
}

/// Returns a view's hits as boxes in the frame. Similar hits are merged, unless `raw` is set.
fn boxes_of_view(view: &View, report: &Report, raw: bool) -> impl Iterator<Item = Proposal> {
    let hits = report.scored_rects();
    let grid = view.grid(view.size());
    let alone = || hits.iter().map(|&(rect, score)| Detection::upright(rect, 1, score)).collect();
    (if raw { alone() } else { cluster_means(&hits, 0) })
        .into_iter()
        .map(move |found| box_in_frame(&grid, view.degrees, &found))
}

impl Detector {
    /// Scans the views. Returns the boxes of all of them, and the first view's report with the timings of all.
    fn scan_views(
        &mut self,
        cascade: &Cascade,
        frame: &Frame,
        views: &[View],
        params: &Params,
        detail: Detail,
    ) -> Result<(Vec<Proposal>, Report)> {
        let parts: Vec<_> = views.chunks(views.len().div_ceil(MAX_SCANS)).collect();
        let mut boxes = Vec::new();
        let mut first = None;
        let mut times = Scan::default();
        let job = |detector: &mut Self, part: usize| {
            Ok((cascade.clone(), detector.plan(cascade, from_ref(frame), parts[part], params)?))
        };
        self.scan_pipelined(frame, (parts.len(), detail), job, |part, plan, mut scan| {
            for (pass, time) in scan.timings.drain(..) {
                times.add_time(pass, time);
            }
            let start = Instant::now();
            let reports = Report::all(plan, scan, cascade.stages().len());
            boxes.extend(
                parts[part]
                    .iter()
                    .zip(&reports)
                    .flat_map(|(view, report)| boxes_of_view(view, report, params.gives_raw_hits())),
            );
            first = first.take().or(reports.into_iter().next());
            times.add_time("group", start.elapsed());
        })?;
        let mut first: Report = first.expect("a sweep has the upright view");
        first.timings = if detail == Detail::Timings { times.timings } else { Vec::new() };
        Ok((boxes, first))
    }

    /// Searches a region at every angle, and takes a vote if `params` ask for one. Returns the upright view's report,
    /// but with the detections of all views, in the frame's coordinates.
    pub(super) fn rotation_search(
        &mut self,
        cascade: &Cascade,
        frame: &Frame,
        region: Rect,
        params: &Params,
        detail: Detail,
    ) -> Result<Report> {
        params.validate()?;
        let mirrors = &[false, true][..1 + usize::from(params.mirror)];
        let view = |degrees| mirrors.iter().map(move |&mirror| View { degrees, mirror, ..View::upright(0, region) });
        let views: Vec<_> = angles(params.max_angle, params.angle_step).into_iter().flat_map(view).collect();
        let upright = |detector: &mut Self| {
            Ok(detector.ungrouped_reports(cascade, from_ref(frame), &views[..1], params, detail)?.swap_remove(0))
        };
        if region.size().area() == 0 {
            return upright(self);
        }
        let start = Instant::now();
        let softening = params.min_confidence.map(|_| Filter::blur(VOTE_BLUR_SIGMA));
        let proposer = if softening.is_some() { self.low_contrast_copy(cascade)? } else { cascade.clone() };
        let filtered = self.filter_for_reuse(frame, &params.filters, softening.as_slice())?;
        // Only the upright view's outcomes are reported, so they are recorded by a separate scan below.
        let filtering = start.elapsed();
        let scan_detail = if detail == Detail::Outcomes { Detail::Hits } else { detail };
        let (mut boxes, first) = self.scan_views(&proposer, &filtered.frame(), &views, params, scan_detail)?;
        let start = Instant::now();
        if !params.gives_raw_hits() {
            boxes = merge_alike(boxes, 1.5 * params.angle_step.max(15.0));
        }
        let merging = start.elapsed();
        let ballots =
            params.min_confidence.map(|least| self.vote(&filtered.frame(), region, &boxes, least)).transpose()?;

        let mut report = if detail == Detail::Outcomes { upright(self)? } else { first };
        report.detections = match &ballots {
            Some(ballots) => {
                ballots.iter().filter(|ballot| ballot.is_elected()).map(|ballot| ballot.candidate).collect()
            }
            None if params.gives_raw_hits() => boxes.iter().map(Proposal::detection).collect(),
            None => strongest(boxes, params.kind.min_neighbors),
        };
        sort_in_reading_order(&mut report.detections);
        if detail == Detail::Timings {
            report.timings.extend([("filter", filtering), ("merge", merging)]);
            report.timings.extend(ballots.as_ref().map(|_| ("vote", start.elapsed() - merging)));
        }
        report.ballots = ballots.unwrap_or_default();
        Ok(report)
    }
}

/// Keeps the boxes that have more than `min_neighbors` hits, unless a stronger box of about the same size covers them.
///
/// Only the hits of a box's best view count. Otherwise each additional angle would let more false boxes through.
fn strongest(mut boxes: Vec<Proposal>, min_neighbors: u32) -> Vec<Detection> {
    for found in &mut boxes {
        found.hits = found.best_view_hits;
    }
    boxes.retain(|found| found.hits > min_neighbors);
    sort_by_strength(&mut boxes);
    let covered = find_suppressors(&boxes, 2, |strong, weak| {
        strong.covers(weak) && (0.4..2.5).contains(&(weak.side() / strong.side()))
    });
    boxes.iter().zip(covered).filter(|(_, covered)| covered.is_none()).map(|(found, _)| found.detection()).collect()
}
