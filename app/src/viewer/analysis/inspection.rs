//! Explains why a cascade did or did not find something at one spot of the picture.

use anyhow::{Context, Result};
use eframe::egui::{self, Pos2, TextureHandle, TextureOptions};
use haarscope_core::{
    Cascade, Detection, Rect,
    analysis::{Level, Outcome, Report, Trace},
};
use haarscope_jobs::settings::Settings;
use haarscope_media::source::Picture;

use super::heat_map::stages_passed;
use crate::viewer::{geometry::to_egui, texture};

/// A detection and a window are in the same place if their intersection over union is at least this.
pub const SAME_PLACE: f64 = 0.3;
/// The size of a head with its hair and ears, as a multiple of the size of its face's box.
const HEAD_SIZE: f32 = 1.4;

/// The spot that the user asks about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Probe {
    /// The spot, in frame pixels.
    pub spot: Pos2,
    /// The width of the window to explain, in frame pixels. With `None` the inspector chooses the window.
    pub width: Option<u32>,
}

/// What happened at the spot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// There is a detection, which merges this many hits.
    Found(u32),
    /// The preset decides by a vote. If no candidate was proposed here, nothing is elected.
    Vote { elected: bool },
    /// The chosen size is below the cascade's own window.
    SmallerThanWindow,
    /// The minimum or the maximum size excludes this window.
    OutsideSizeLimits,
    /// Windows passed every stage here, but only this many of them.
    TooFewNeighbors(usize),
    /// No window passed here, and this is the outcome of the one that is explained.
    Window(Outcome),
}

impl Verdict {
    pub fn is_found(self) -> bool {
        matches!(self, Self::Found(_) | Self::Vote { elected: true })
    }
}

pub struct Inspection {
    pub probe: Probe,
    pub verdict: Verdict,
    /// The index, among the report's ballots, of the vote on the candidate at the spot.
    pub ballot: Option<usize>,
    /// The window that is explained, in frame pixels.
    pub window: Rect,
    /// That window's way through the stages.
    pub trace: Trace,
    /// That window's pixels, at the cascade's own size.
    pub pixels: TextureHandle,
}

/// A finished scan by one cascade, with every window's outcome in its report.
pub struct CascadeScan<'a> {
    pub picture: &'a Picture,
    pub settings: &'a Settings,
    pub cascade: &'a Cascade,
    pub report: &'a Report,
}

/// A window, given by its pyramid level, its column and its row.
type Window = (Level, u32, u32);

/// Returns the detection that a click at `spot` means. Of several, it takes the one whose centre is nearest.
///
/// A head is larger than its face's box. So if no box contains the spot, one that it lies just outside counts too.
pub fn detection_at(detections: &[Detection], spot: Pos2) -> Option<&Detection> {
    let distance = |found: &Detection| to_egui(found.rect).center().distance(spot);
    [1.0, HEAD_SIZE].into_iter().find_map(|factor| {
        let here = detections.iter().filter(|found| to_egui(found.rect).scale_from_center(factor).contains(spot));
        here.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    })
}

/// Returns the strongest detection that is in the same place as `window`.
pub fn detection_over(detections: &[Detection], window: Rect) -> Option<&Detection> {
    detections.iter().filter(|found| found.rect.overlap(window) >= SAME_PLACE).max_by_key(|found| found.neighbors)
}

impl CascadeScan<'_> {
    /// Explains the box under the spot if there is one. Otherwise it explains the window nearby that came closest to
    /// being a hit. If the probe has a width, it explains the window of that width instead.
    pub fn inspect(&self, ctx: &egui::Context, probe: Probe) -> Result<Inspection> {
        let report = self.report;
        let clicked_box = detection_at(report.detections(), probe.spot);
        let window = match (probe.width, clicked_box) {
            (Some(width), _) => self.window_of_width(probe.spot, width)?,
            (None, Some(found)) => self.window_behind(found)?,
            (None, None) => self.furthest_window_near(probe.spot),
        };
        let (level, column, row) = window.context("no window fits in this picture")?;
        let trace = Trace::new(self.cascade, self.picture, &level, column, row)?;
        let window = level.frame_rect(column, row);

        // An upright window of the user's size says nothing about a leaning box, so such a box always counts.
        let found = match probe.width {
            None => clicked_box,
            Some(_) => clicked_box.filter(|found| found.angle != 0.0).or(detection_over(report.detections(), window)),
        };
        let ballot = self.ballot_at(clicked_box.map_or(probe.spot, |found| to_egui(found.rect).center()));
        let is_surveyed = report.levels().contains(&level);
        let hits = report.hits().iter().filter(|hit| report.hit_rect(hit).overlap(window) >= 0.5).count();
        let verdict = match found {
            _ if self.settings.has_vote() && (ballot.is_some() || is_surveyed) => {
                Verdict::Vote { elected: ballot.is_some_and(|ballot| report.ballots()[ballot].is_elected()) }
            }
            Some(found) => Verdict::Found(found.neighbors),
            None if probe.width.is_some_and(|width| width < self.cascade.window().width) => Verdict::SmallerThanWindow,
            None if !is_surveyed => Verdict::OutsideSizeLimits,
            None if hits > 0 => Verdict::TooFewNeighbors(hits),
            None => Verdict::Window(trace.outcome),
        };
        let pixels = texture::upload(ctx, &trace.pixels.clone().into(), TextureOptions::NEAREST);
        Ok(Inspection { probe, verdict, ballot, window, trace, pixels })
    }

    /// Returns the index of the ballot whose candidate contains `spot`: an elected one, or else the most confident.
    fn ballot_at(&self, spot: Pos2) -> Option<usize> {
        let ballots = self.report.ballots().iter().enumerate();
        let here = ballots.filter(|(_, ballot)| to_egui(ballot.candidate.rect).contains(spot));
        here.min_by_key(|(_, ballot)| !ballot.is_elected()).map(|(index, _)| index)
    }

    /// Returns the window around `centre` whose width is nearest to `width`, even if the size limits exclude it.
    fn window_of_width(&self, centre: Pos2, width: u32) -> Result<Option<Window>> {
        let unlimited = Level::all(self.cascade, self.picture.size(), &self.settings.nested_params())?;
        let levels = self.report.levels().iter().chain(&unlimited);
        Ok(levels.min_by_key(|level| level.box_size.width.abs_diff(width)).map(|level| {
            let (column, row) = level.window_at(centre.x, centre.y);
            (*level, column, row)
        }))
    }

    /// Returns the hit that best matches a detection's box. A box that was found only in a turned or mirrored picture
    /// has no upright hit, and gets the window of its own size and place.
    fn window_behind(&self, found: &Detection) -> Result<Option<Window>> {
        let hits = self.report.hits().iter().map(|hit| (hit, self.report.hit_rect(hit).overlap(found.rect)));
        match hits.filter(|(_, overlap)| *overlap >= SAME_PLACE).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((hit, _)) => Ok(Some((self.report.levels()[hit.level], hit.column, hit.row))),
            None => self.window_of_width(to_egui(found.rect).center(), found.rect.width),
        }
    }

    /// Returns the window of any size that passed the most stages, among those whose centre is within a sixth of their
    /// own width of `spot`. A tie goes to the nearest.
    fn furthest_window_near(&self, spot: Pos2) -> Option<Window> {
        let stages = self.cascade.stages().len();
        let nearby = self.report.levels().iter().enumerate().flat_map(|(index, level)| {
            let (column, row) = level.window_at(spot.x, spot.y);
            let reach = self.cascade.window().width / 6 / level.step;
            let around = move |at: u32, count: u32| at.saturating_sub(reach)..(at + reach + 1).min(count);
            around(row, level.rows).flat_map(move |y| around(column, level.columns).map(move |x| (index, *level, x, y)))
        });
        let rank = |&(index, level, x, y): &(usize, Level, u32, u32)| {
            let rect = to_egui(level.frame_rect(x, y));
            let passed = self.report.outcome(index, x, y).and_then(|outcome| stages_passed(outcome, stages));
            (rect.contains(spot), passed, -(rect.center().distance(spot) * 16.0) as i32)
        };
        nearby.max_by_key(rank).map(|(_, level, x, y)| (level, x, y))
    }
}
