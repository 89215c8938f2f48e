//! Makes shots, and redoes only the part whose inputs have changed.

use std::{sync::Arc, time::Instant};

use anyhow::Result;
use eframe::{egui, egui_wgpu::RenderState};
use haarscope_core::{
    AsFrame, Detector,
    analysis::{Detail, Integrals, Report},
    interop,
};

use super::{
    Comparison, Extra, Insight, Pace, Request, Shot,
    cascades::Cascades,
    filtering::{self, Filtered},
    heat::Heat,
    inspect, integrals,
    shared_frame::SharedFrame,
};
use crate::{
    pipeline::{Finder, Found, Tracker},
    settings::{Compute, Settings, Step},
    source::Picture,
    viewer::sheet::Sheet,
};

/// A stream that moves on by more frames than this has been sought, and tracking starts afresh.
const LONGEST_SKIP: u64 = 30;

pub struct Scanner {
    ctx: egui::Context,
    pub cascades: Cascades,
    pub notices: Vec<String>,
    shared: Option<SharedFrame>,
    detector: Option<(Compute, Detector)>,
    comparison: Option<Comparison>,
    current: Option<Current>,
    /// The tracker as it was before the current picture, and after.
    trackers: [Tracker; 2],
    pace: Pace,
}

/// What is known about the picture last seen.
struct Current {
    feed: u64,
    picture: Picture,
    arrived: Instant,
    /// The original, once the filter view has drawn it beside the result.
    before: Option<Arc<Sheet>>,
    seen: Option<Seen>,
}

/// What is known about the picture that the filters made of it.
struct Seen {
    key: (Vec<Step>, Compute),
    filtered: Result<Option<Arc<Filtered>>, String>,
    picture: Picture,
    sheet: Arc<Sheet>,
    is_shared: bool,
    integrals: Option<Arc<Integrals>>,
    scan: Option<Scan>,
}

struct Scan {
    key: (Settings, u64),
    detail: Detail,
    report: Arc<Report>,
    found: Vec<Found>,
    held_back: Vec<Found>,
}

fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, f64)> {
    let start = Instant::now();
    Ok((work()?, start.elapsed().as_secs_f64() * 1e3))
}

fn smoothed(old: f64, new: f64) -> f64 {
    if old == 0.0 { new } else { old + (new - old) * 0.1 }
}

impl Scanner {
    pub fn new(ctx: &egui::Context, window: Option<RenderState>) -> Self {
        let (cascades, notices, trackers, pace) = Default::default();
        Self {
            ctx: ctx.clone(),
            cascades,
            notices,
            shared: window.map(SharedFrame::new),
            detector: None,
            comparison: None,
            current: None,
            trackers,
            pace,
        }
    }

    /// With no picture yet, it only gets the device and the cascades ready.
    pub fn shoot(&mut self, feed: u64, picture: Option<Picture>, request: Request) -> Result<Option<Shot>> {
        let settings = &request.settings;
        self.cascades.keep_for(settings);
        // The filters run on their own here, since their result is shown too.
        let finder =
            Finder::new(&Settings { filters: Vec::new(), ..settings.clone() }, |name| self.cascades.get(name))?;
        let mut detector = self.detector_for(&settings.compute, &finder, picture.as_ref())?;
        let shot =
            picture.map(|picture| self.shoot_with(&mut detector, feed, picture, finder, request.clone())).transpose();
        self.notices.extend(super::notices(&mut detector));
        self.detector = Some((request.settings.compute, detector));
        shot
    }

    /// On a change of device, both the old and the new one scan the picture, for the comparison.
    fn detector_for(&mut self, compute: &Compute, finder: &Finder, picture: Option<&Picture>) -> Result<Detector> {
        if let Some((_, detector)) = self.detector.take_if(|(known, _)| known == compute) {
            return Ok(detector);
        }
        let lend = |options, SharedFrame { window, .. }: &SharedFrame| {
            interop::lend_device(options, &window.adapter, &window.device, &window.queue)
        };
        let mut new = Detector::with_options(self.shared.iter().fold(compute.options(), lend))?;
        self.comparison = self.detector.take().zip(picture).and_then(|((_, mut old), picture)| {
            let (expected, old_ms) = timed(|| finder.find(&mut old, picture)).ok()?;
            let (found, cold_ms) = timed(|| finder.find(&mut new, picture)).ok()?;
            // A GPU's first scan includes compiling its kernels.
            let compiles =
                matches!(new.device().backend, haarscope_core::Backend::Wgpu | haarscope_core::Backend::OpenCl);
            let now_ms = if compiles { timed(|| finder.find(&mut new, picture)).ok()?.1 } else { cold_ms };
            Some(Comparison { before: (old.device().clone(), old_ms), now_ms, agree: found == expected })
        });
        Ok(new)
    }

    /// Keeps the books on a new picture.
    fn take_in(&mut self, feed: u64, picture: Picture) -> Current {
        let before = self.current.take().filter(|before| before.feed == feed);
        let step = before
            .as_ref()
            .and_then(|before| picture.index.checked_sub(before.picture.index))
            .filter(|step| (1..=LONGEST_SKIP).contains(step));
        match (before, step) {
            (Some(before), Some(step)) => {
                let interval = smoothed(
                    if self.pace.frames_per_second > 0.0 { self.pace.frames_per_second.recip() } else { 0.0 },
                    before.arrived.elapsed().as_secs_f64().min(1.0),
                );
                (self.pace.frames_per_second, self.pace.dropped) = (interval.recip(), self.pace.dropped + step - 1);
                self.trackers.swap(0, 1);
            }
            (Some(_), None) => self.trackers = Default::default(),
            (None, _) => (self.trackers, self.pace) = Default::default(),
        }
        self.pace.shown += 1;
        Current { feed, picture, arrived: Instant::now(), before: None, seen: None }
    }

    /// Filters a picture, and gets the result ready to be drawn.
    fn see(&mut self, detector: &mut Detector, original: &Picture, settings: &Settings) -> Seen {
        let run = |chain: Vec<_>| {
            (!chain.is_empty()).then(|| Filtered::new(detector, original, &chain).map(Arc::new)).transpose()
        };
        let filtered = settings.chain().and_then(run).map_err(|error| format!("{error:#}"));
        let picture = filtered.iter().flatten().next().map_or(original, |filtered| &filtered.seen).clone();
        let shared = self.shared.as_mut().filter(|shared| shared.suits(detector.device(), &picture));
        let (key, is_shared) = ((settings.filters.clone(), settings.compute.clone()), shared.is_some());
        let sheet =
            shared.map_or_else(|| Sheet::new(&self.ctx, picture.image.clone()), |shared| shared.upload(&picture));
        Seen { key, filtered, picture, sheet: Arc::new(sheet), is_shared, integrals: None, scan: None }
    }

    fn shoot_with(
        &mut self,
        detector: &mut Detector,
        feed: u64,
        picture: Picture,
        finder: Finder,
        request: Request,
    ) -> Result<Shot> {
        let same = self.current.take_if(|current| Arc::ptr_eq(&current.picture.image, &picture.image));
        let is_new = same.is_none();
        let (mut current, original) = (same.unwrap_or_else(|| self.take_in(feed, picture.clone())), picture);
        let known = current
            .seen
            .take()
            .filter(|seen| (&seen.key.0, &seen.key.1) == (&request.settings.filters, &request.settings.compute));
        let seen = known.unwrap_or_else(|| self.see(detector, &original, &request.settings));
        let Current { before, seen: current, .. } = self.current.insert(current);
        let current = current.insert(seen);
        let (picture, filtered) = (current.picture.clone(), current.filtered.clone().unwrap_or_default());
        let frame = self
            .shared
            .as_ref()
            .filter(|_| current.is_shared)
            .and_then(|shared| shared.frame(&picture))
            .unwrap_or_else(|| picture.as_frame());

        let key = (request.settings.clone(), self.cascades.version);
        let wants_outcomes = matches!(request.extra, Extra::Heat(_) | Extra::Inspect { .. } | Extra::Outcomes);
        let scan = match current
            .scan
            .take()
            .filter(|scan| scan.key == key && (scan.detail == Detail::Outcomes || !wants_outcomes))
        {
            Some(scan) => scan,
            None => {
                let is_hardware_gpu = detector.device().kind < haarscope_core::DeviceKind::Cpu;
                let detail = if wants_outcomes { Detail::Outcomes } else { Detail::Hits };
                let mut scan = || {
                    let report = detector.analyze(finder.first(), &frame, &finder.params, detail)?;
                    Ok((finder.complete(detector, &frame, report.detections())?, report))
                };
                let ((mut found, report), mut ms) = timed(&mut scan)?;
                // A GPU's first scan of a photo may be mostly compiling, which says nothing of its speed.
                if picture.time.is_none() && ms > 20.0 && is_hardware_gpu {
                    ms = timed(&mut scan)?.1;
                }
                self.pace.last_ms = ms;
                self.pace.detection_ms =
                    smoothed(if is_new && self.pace.shown > 2 { self.pace.detection_ms } else { 0.0 }, ms);
                self.trackers[1] = if request.settings.track && picture.time.is_some() {
                    self.trackers[0].clone()
                } else {
                    Tracker::default()
                };
                let tracks = request.settings.track && picture.time.is_some();
                let held_back = if tracks { self.trackers[1].update(&mut found) } else { Vec::new() };
                Scan { key, detail, report: Arc::new(report), found, held_back }
            }
        };
        let (report, found, held_back) = (scan.report.clone(), scan.found.clone(), scan.held_back.clone());
        current.scan = Some(scan);

        let insight = match request.extra {
            Extra::Integrals { .. } if picture.size().area() > integrals::MOST_PIXELS => Insight::Unavailable(format!(
                "Integral images are shown for pictures of up to {} megapixels.",
                integrals::MOST_PIXELS / 1_000_000
            )),
            Extra::Integrals { table, detrend } => {
                let tables = current.integrals.take().map_or_else(|| detector.integrals(&frame).map(Arc::new), Ok)?;
                let sheet = Sheet::new(&self.ctx, Arc::new(integrals::picture(&tables, table, detrend).into()));
                Insight::Integrals(current.integrals.insert(tables).clone(), sheet)
            }
            Extra::Filtered { channel } => match &filtered {
                Some(filtered) => {
                    let sheet = |image| Arc::new(Sheet::new(&self.ctx, image));
                    let (after, range) = match channel.filter(|&channel| channel < filtered.result.channels()) {
                        None if filtered.result.depth().bytes() == 1 => (current.sheet.clone(), None),
                        channel => filtering::shown(&filtered.result, channel)
                            .map(|(image, range)| (sheet(Arc::new(image)), range))?,
                    };
                    Insight::Filtered {
                        before: before.get_or_insert_with(|| sheet(original.image.clone())).clone(),
                        after,
                        range,
                    }
                }
                None => Insight::Nothing,
            },
            _ if report.levels().is_empty() => Insight::Unavailable(format!(
                "The picture is smaller than the cascade's {} window.",
                finder.first().window()
            )),
            Extra::Level(index) => {
                let index = index.min(report.levels().len() - 1);
                Insight::Level(
                    index,
                    Sheet::new(&self.ctx, Arc::new(report.levels()[index].pixels(picture.as_frame().to_gray()).into())),
                )
            }
            Extra::Heat(level) => {
                Insight::Heat(Heat::new(&report, picture.size(), finder.first().stages().len(), level))
            }
            Extra::Inspect { probe: Some(probe), try_settings } => {
                let scene = inspect::Scene {
                    picture: &picture,
                    settings: &request.settings,
                    cascade: finder.first(),
                    report: &report,
                };
                let mut inspection = scene.inspect(&self.ctx, probe)?;
                if try_settings {
                    scene.try_settings(&mut inspection, detector, &mut self.cascades)?;
                }
                Insight::Inspection(Box::new(inspection))
            }
            Extra::Nothing | Extra::Outcomes | Extra::Inspect { .. } => Insight::Nothing,
        };
        let (sheet, device, comparison) = (current.sheet.clone(), detector.device().clone(), self.comparison.clone());
        drop(frame);
        let filter_trouble = current.filtered.clone().err();
        Ok(Shot {
            request,
            original,
            filtered,
            filter_trouble,
            picture,
            sheet,
            finder,
            found,
            held_back,
            report,
            insight,
            device,
            pace: self.pace,
            comparison,
        })
    }
}
