//! "Why not here?": one window's fate, the cause of a miss, and a setting that is seen to mend it.

use anyhow::Result;
use eframe::egui::{self, Pos2, TextureHandle, TextureOptions};
use haarscope_core::{
    Cascade, Detection, Detector, Preset, Rect,
    analysis::{Level, Outcome, Report, Trace},
};

use super::{cascades::Cascades, heat::depth};
use crate::{
    settings::{CascadeName, Search, Settings, SizeLimit},
    source::Picture,
    viewer::{canvas::to_egui, sheet, theme::counted},
};

/// A detection is "here" if it overlaps the window this much.
const SAME_PLACE: f64 = 0.3;
/// Up to this size, a trial may search every size.
const QUICK_PIXELS: u64 = 2_100_000;
const PROFILE: &str = "profileface";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Probe {
    pub centre: Pos2,
    /// The window's width in frame pixels. `None` takes the window nearby, of any size, that got furthest.
    pub width: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// With this many neighbours.
    Found(u32),
    /// A vote decides, whether or not there was a candidate here.
    Vote {
        elected: bool,
    },
    SmallerThanWindow,
    OutsideSizeLimits,
    /// Only this many hits.
    TooFewNeighbors(usize),
    /// The window's own fate is the cause.
    Window(Outcome),
}

impl Verdict {
    pub fn is_found(self) -> bool {
        matches!(self, Self::Found(_) | Self::Vote { elected: true })
    }
}

pub struct Inspection {
    /// The place among the report's ballots of the most confident one at the spot.
    pub ballot: Option<usize>,
    pub spot: Pos2,
    pub rect: Rect,
    pub trace: Trace,
    pub pixels: TextureHandle,
    pub verdict: Verdict,
    /// A change that was tried and finds it. `Some(None)` if none of those tried does.
    pub fix: Option<Option<(String, Settings)>>,
}

pub struct Scene<'a> {
    pub picture: &'a Picture,
    pub settings: &'a Settings,
    pub cascade: &'a Cascade,
    pub report: &'a Report,
}

fn here(detections: &[Detection], rect: Rect) -> Option<&Detection> {
    detections.iter().filter(|found| found.rect.overlap(rect) >= SAME_PLACE).max_by_key(|found| found.neighbors)
}

/// The profile cascade goes first, where the inspector looks, and the other searches stay. A vote would turn it down.
fn profile_trials(now: &Settings) -> Vec<(String, Settings)> {
    let (mut settings, mut trials) = (now.clone(), Vec::new());
    let mut advice = "Search the mirror image too".to_owned();
    if settings.searches.iter().all(|search| search.cascade.label() != PROFILE) {
        settings.choose(Preset::OpenCv);
        settings.searches.iter_mut().for_each(|search| search.inside = search.inside.map(|outer| outer + 1));
        settings.searches.insert(0, Search { cascade: CascadeName(PROFILE.into()), inside: None });
        let unvoted = if now.confidence().is_some() { ", with no vote" } else { "" };
        trials.push((format!("Add {PROFILE}{unvoted}"), settings.clone()));
        advice = format!("Add {PROFILE}, mirrored{unvoted}");
    }
    trials.extend((!now.mirror).then_some((advice, Settings { mirror: true, ..settings })));
    trials
}

impl Scene<'_> {
    /// The window centred within a sixth of its own size of `centre` that passed the most stages, and then is nearest.
    fn best_nearby(&self, centre: Pos2) -> Option<(Level, u32, u32)> {
        let stages = self.cascade.stages().len();
        let nearby = self.report.levels().iter().enumerate().flat_map(|(index, level)| {
            let (column, row) = level.window_at(centre.x, centre.y);
            let reach = self.cascade.window().width / 6 / level.step;
            let around = move |at: u32, count: u32| at.saturating_sub(reach)..(at + reach + 1).min(count);
            around(row, level.rows).flat_map(move |y| around(column, level.columns).map(move |x| (index, *level, x, y)))
        });
        let rank = |&(index, level, x, y): &(usize, Level, u32, u32)| {
            let rect = to_egui(level.frame_rect(x, y));
            let passed = self.report.outcome(index, x, y).and_then(|outcome| depth(outcome, stages));
            (rect.contains(centre), passed, -(rect.center().distance(centre) * 16.0) as i32)
        };
        nearby.max_by_key(rank).map(|(_, level, x, y)| (level, x, y))
    }

    pub fn inspect(&self, ctx: &egui::Context, probe: Probe) -> Result<Inspection> {
        // The levels that are scanned, and then those that the size limits leave out.
        let all = Level::all(self.cascade, self.picture.size(), &self.settings.nested_params())?;
        let sized = |width: u32| {
            let level =
                *self.report.levels().iter().chain(&all).min_by_key(|level| level.box_size.width.abs_diff(width))?;
            let (column, row) = level.window_at(probe.centre.x, probe.centre.y);
            Some((level, column, row))
        };
        let window = probe.width.map_or_else(|| self.best_nearby(probe.centre), sized);
        let (level, column, row) = window.ok_or_else(|| anyhow::anyhow!("no window fits in this picture"))?;
        let (trace, rect) =
            (Trace::new(self.cascade, self.picture, &level, column, row)?, level.frame_rect(column, row));

        let hits = self.report.hits().iter().filter(|hit| self.report.hit_rect(hit).overlap(rect) >= 0.5).count();
        // The upright window says little about a leaning face, so what holds the spot itself comes first.
        let holds = |found: &Detection| to_egui(found.rect).contains(probe.centre);
        let ballot = self.report.ballots().iter().position(|ballot| holds(&ballot.candidate));
        let leaning = self.report.detections().iter().find(|found| found.angle != 0.0 && holds(found));
        let verdict = match leaning.or(here(self.report.detections(), rect)) {
            _ if self.settings.confidence().is_some()
                && (ballot.is_some() || self.report.levels().contains(&level)) =>
            {
                Verdict::Vote { elected: ballot.is_some_and(|ballot| self.report.ballots()[ballot].is_elected()) }
            }
            Some(found) => Verdict::Found(found.neighbors),
            None if probe.width.is_some_and(|width| width < self.cascade.window().width) => Verdict::SmallerThanWindow,
            None if !self.report.levels().contains(&level) => Verdict::OutsideSizeLimits,
            None if hits > 0 => Verdict::TooFewNeighbors(hits),
            None => Verdict::Window(trace.outcome),
        };
        let pixels = sheet::texture(ctx, &trace.pixels.clone().into(), TextureOptions::NEAREST);
        Ok(Inspection { ballot, spot: probe.centre, rect, trace, pixels, verdict, fix: None })
    }

    /// Runs the detector with one setting changed at a time, the mildest first, until it finds something here.
    pub fn try_settings(
        &self,
        inspection: &mut Inspection,
        detector: &mut Detector,
        cascades: &mut Cascades,
    ) -> Result<()> {
        if inspection.verdict.is_found() {
            return Ok(());
        }
        let candidate = inspection.ballot.map(|ballot| self.report.ballots()[ballot].candidate);
        let (now, rect) = (self.settings, candidate.map_or(inspection.rect, |candidate| candidate.rect));
        let mut trials = Vec::new();
        if let Some(least @ 0.05..) =
            candidate.and_then(|candidate| candidate.confidence).map(|sure| (sure * 100.0).floor() / 100.0)
        {
            trials.push((
                format!("Lower the minimum confidence to {least}"),
                Settings { min_confidence: Some(least), ..now.clone() },
            ));
        }
        let (min, max) = now.params().size_range(self.picture.size());
        let (low, high) = (rect.width.min(rect.height) * 2 / 3, rect.width.max(rect.height) * 3 / 2);
        if min.width > low {
            trials.push((
                format!("Lower the minimum size to {low} px"),
                Settings { min_size: Some(SizeLimit::Pixels(low, low)), ..now.clone() },
            ));
        }
        if now.max_size.is_some() && max.width < high {
            trials.push(("Remove the maximum size".to_owned(), Settings { max_size: None, ..now.clone() }));
        }
        let fewer = match inspection.verdict {
            Verdict::TooFewNeighbors(hits) => (hits as u32).min(now.min_neighbors),
            _ => 0,
        };
        let neighbors = |count: u32| {
            (
                format!("Ask for {}", counted(count as usize, "neighbour")),
                Settings { min_neighbors: count, ..now.clone() },
            )
        };
        trials.extend((1..fewer).rev().take(3).map(neighbors));
        for scale_factor in [1.05, 1.02].into_iter().filter(|&factor| factor < now.scale_factor) {
            trials
                .push((format!("Lower the scale factor to {scale_factor}"), Settings { scale_factor, ..now.clone() }));
        }
        let current = now.searches[0].cascade.label();
        let finds_faces = current.contains("face") && !current.contains("cat");
        for name in ["frontalface_default", "frontalface_alt2", "frontalface_alt"] {
            if finds_faces && current != name {
                let mut settings = now.clone();
                settings.searches[0].cascade = CascadeName(name.into());
                trials.push((format!("Use {name} instead"), settings));
            }
        }
        for (preset, name) in [(Preset::Accurate, "Accurate"), (Preset::AnyAngle, "Any angle")] {
            if current.contains("frontalface") && now.angles().0 < preset.max_angle() {
                let mut settings = now.clone();
                settings.choose(preset);
                trials.push((format!("Use the {name} preset"), settings));
            }
        }
        if finds_faces {
            trials.extend(profile_trials(now));
        }
        trials.extend((fewer > 0).then(|| neighbors(0)));

        inspection.fix = Some(None);
        for (advice, settings) in trials {
            let (min, max) = settings.params().size_range(self.picture.size());
            // The best upright window says little of the size of a face that leans or is turned away.
            let looks_anew = settings.angles() != now.angles() || settings.searches[0].cascade.label() == PROFILE;
            // Otherwise only sizes near this one can matter. Leaving out the small ones saves most of the time.
            let least = match looks_anew {
                true if self.picture.size().area() <= QUICK_PIXELS => 0,
                true => low / 2,
                false => low * 3 / 4,
            };
            let most = if looks_anew { u32::MAX } else { 2 * high };
            let params = settings.params().min_size(min.width.max(least), min.height.max(least));
            let params = params.max_size(max.width.min(most), max.height.min(most));
            let found = detector.detect(&cascades.get(&settings.searches[0].cascade)?, self.picture, &params)?;
            let holds_it = |found: &&Detection| looks_anew && to_egui(found.rect).contains(inspection.spot);
            if let Some(found) = found.iter().find(holds_it).or(here(&found, rect)) {
                let lean = (found.angle.abs() >= 15.0).then(|| format!(": it leans {:.0}°", found.angle.abs()));
                inspection.fix = Some(Some((advice + &lean.unwrap_or_default(), settings)));
                break;
            }
        }
        Ok(())
    }
}
