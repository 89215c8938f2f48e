//! Filters and scans frames. It caches each step's output, and repeats only the steps whose inputs have changed.

use std::{sync::Arc, time::Instant};

use anyhow::Result;
use eframe::{egui, egui_wgpu::RenderState};
use haarscope_core::{AsFrame, Backend, Detector, DeviceKind, Frame, Search, analysis::Detail, interop};
use haarscope_jobs::{
    search::{Found, Searches, Tracker},
    settings::{Compute, Settings, Step},
};
use haarscope_media::source::{Picture, Pixels};

use super::{
    classifier_cache::ClassifierCache,
    comparison::{Comparison, Side},
    filtering::Filtered,
    live_copy::LiveCopy,
    method::MethodMaker,
    request::{Request, ViewRequest, upright_scan},
    result::{CascadeReport, DeviceComparison, FirstScan, FrameResult, FrameStatistics, ViewData},
    shared_frame::SharedFrame,
    timing::{smoothed, timed, timed_scan},
    view_data::{self, ViewCache},
    yuv_texture::YuvTextures,
};
use crate::viewer::texture::TiledTexture;

/// A jump of more frames than this counts as a seek, after which tracking starts again.
const LONGEST_SKIP: u64 = 30;

pub struct Analyzer {
    ctx: egui::Context,
    pub classifiers: ClassifierCache,
    /// The detector's announcements of fallbacks, until they are taken.
    pub fallbacks: Vec<String>,
    shared_frame: Option<SharedFrame>,
    yuv_textures: Option<YuvTextures>,
    /// It is kept only while the Hide task shows a live source.
    live_copy: Option<LiveCopy>,
    /// The detector, with the choice of device that it was made for.
    detector: Option<(Compute, Detector)>,
    device_comparison: Option<DeviceComparison>,
    frame: Option<CachedFrame>,
    /// The tracker as it was before the current frame. A new scan of the same frame starts from it again.
    tracker_before: Tracker,
    tracker_after: Tracker,
    statistics: FrameStatistics,
    /// The moving average of the other detector's time in the Compare view.
    rival_ms: f64,
    method: MethodMaker,
}

/// The frame that was analysed last.
struct CachedFrame {
    /// Tells apart the inputs that have been opened.
    input_id: u64,
    original: Picture,
    arrived: Instant,
    filtered: Option<CachedFiltering>,
}

/// What the filter steps made of that frame on one device.
struct CachedFiltering {
    steps: Vec<Step>,
    compute: Compute,
    outcome: Result<Option<Arc<Filtered>>, String>,
    /// The picture that the detector sees: the filters' result, or else the original.
    picture: Picture,
    texture: Arc<TiledTexture>,
    /// Whether the detector can read the picture from the window's GPU buffer.
    is_shared: bool,
    view_cache: ViewCache,
    scan: Option<CachedScan>,
}

/// What a scan with one set of settings found in that picture.
struct CachedScan {
    settings: Settings,
    classifiers_version: u64,
    detail: Detail,
    first_scan: Arc<FirstScan>,
    found: Vec<Found>,
}

/// Runs the first search, and keeps its details.
fn scan_first(searches: &Searches, detector: &mut Detector, frame: &Frame, detail: Detail) -> Result<FirstScan> {
    Ok(match searches.first() {
        Search::Cascade(cascade, params) => {
            let report = detector.analyze(cascade, frame, params, detail)?;
            FirstScan::Cascade(CascadeReport { cascade: cascade.clone(), report })
        }
        Search::Model(model, params) => {
            FirstScan::Network(model.clone(), detector.analyze_faces(model, frame, params, detail)?)
        }
    })
}

impl Analyzer {
    /// With the window's render state, the wgpu backend shares the window's device.
    pub fn new(ctx: &egui::Context, window: Option<RenderState>) -> Self {
        Self {
            ctx: ctx.clone(),
            classifiers: ClassifierCache::default(),
            fallbacks: Vec::new(),
            yuv_textures: window.as_ref().and_then(YuvTextures::for_window),
            live_copy: None,
            shared_frame: window.map(SharedFrame::new),
            detector: None,
            device_comparison: None,
            frame: None,
            tracker_before: Tracker::default(),
            tracker_after: Tracker::default(),
            statistics: FrameStatistics::default(),
            rival_ms: 0.0,
            method: MethodMaker::default(),
        }
    }

    /// Returns the upright scan's answer for a new photo, if a vote is asked for and there is no GPU to make that quick.
    pub fn provisional(&mut self, input_id: u64, frame: &Picture, request: &Request) -> Option<FrameResult> {
        let is_new_photo = frame.time.is_none() && self.frame.as_ref().is_none_or(|known| known.input_id != input_id);
        let has_gpu = self.detector.as_ref().is_some_and(|(_, detector)| detector.device().kind < DeviceKind::Cpu);
        let shows_boxes = matches!(request.view, ViewRequest::Nothing | ViewRequest::Method { .. });
        if !is_new_photo || has_gpu || !shows_boxes || !request.settings.has_vote() {
            return None;
        }
        let quick = Request { settings: upright_scan(&request.settings), view: ViewRequest::Nothing };
        // The real request meets the same error, and reports it.
        let result = self.analyze(input_id, Some(frame.clone()), quick).ok()??;
        Some(FrameResult { is_provisional: true, ..result })
    }

    /// Answers a request about a frame. With no frame yet, it only opens the device and loads the classifiers.
    pub fn analyze(&mut self, input_id: u64, frame: Option<Picture>, request: Request) -> Result<Option<FrameResult>> {
        let settings = &request.settings;
        self.classifiers.keep_for(request.all_settings());
        let searches = self.classifiers.searches(settings)?;
        let mut detector = self.take_detector(&settings.compute, &searches, frame.as_ref())?;
        let live_copy = self.live_copy.take().filter(|copy| copy.is_for(input_id, settings));
        let result = match (frame, &request.view) {
            (None, _) => Ok(None),
            (Some(frame), ViewRequest::LiveCopy { .. }) => {
                self.hide_live(&mut detector, live_copy, input_id, frame, searches, request.clone())
            }
            (Some(frame), _) => self.analyze_frame(&mut detector, input_id, frame, searches, request.clone()).map(Some),
        };
        self.fallbacks.extend(detector.take_notices());
        self.detector = Some((request.settings.compute, detector));
        result
    }

    /// Takes the detector for a choice of device. When the choice changes, the old and the new detector both scan the
    /// frame, so that their times and their boxes can be compared.
    fn take_detector(&mut self, compute: &Compute, searches: &Searches, frame: Option<&Picture>) -> Result<Detector> {
        if let Some((_, detector)) = self.detector.take_if(|(known, _)| known == compute) {
            return Ok(detector);
        }
        let lend = |options, SharedFrame { window, .. }: &SharedFrame| {
            interop::lend_device(options, &window.adapter, &window.device, &window.queue)
        };
        let mut new = Detector::with_options(self.shared_frame.iter().fold(compute.interactive_options()?, lend))?;
        // While the CPU stands in for a GPU, the time would not be that device's.
        let old = self.detector.take().filter(|_| !new.is_starting());
        self.device_comparison = old.zip(frame).and_then(|((_, mut old), frame)| {
            let (expected, previous_ms) = timed(|| searches.find(&mut old, frame)).ok()?;
            let (found, mut current_ms) = timed(|| searches.find(&mut new, frame)).ok()?;
            // A GPU backend's first scan includes compiling its kernels, so a second scan is timed.
            if matches!(new.device().backend, Backend::Wgpu | Backend::OpenCl) {
                current_ms = timed(|| searches.find(&mut new, frame)).ok()?.1;
            }
            let previous_device = old.device().clone();
            Some(DeviceComparison { previous_device, previous_ms, current_ms, boxes_agree: found == expected })
        });
        Ok(new)
    }

    fn analyze_frame(
        &mut self,
        detector: &mut Detector,
        input_id: u64,
        original: Picture,
        searches: Searches,
        request: Request,
    ) -> Result<FrameResult> {
        let same_frame = self.frame.take_if(|frame| frame.original.image.is(&original.image));
        let is_new_frame = same_frame.is_none();
        let mut frame = same_frame.unwrap_or_else(|| self.begin_frame(input_id, original.clone()));
        let settings = &request.settings;
        let cached =
            frame.filtered.take().filter(|old| old.steps == settings.filters && old.compute == settings.compute);
        let mut filtered = cached.unwrap_or_else(|| self.filter(detector, &original, settings));

        let result = self.scan(detector, &mut filtered, &searches, &request, is_new_frame).and_then(|scan| {
            let mut result = FrameResult {
                request,
                original,
                filtered: filtered.outcome.clone().unwrap_or_default(),
                filter_error: filtered.outcome.clone().err(),
                picture: filtered.picture.clone(),
                texture: filtered.texture.clone(),
                searches,
                found: scan.found.clone(),
                first_scan: scan.first_scan.clone(),
                view: ViewData::Nothing,
                is_provisional: false,
                device: detector.device().clone(),
                statistics: self.statistics,
                device_comparison: self.device_comparison.clone(),
            };
            filtered.scan = Some(scan);
            result.view = match &result.request.view {
                ViewRequest::Comparison(rival) => self.compare(detector, &result, rival, is_new_frame)?,
                ViewRequest::HiddenCopy(Some(masking)) => {
                    ViewData::HiddenCopy(self.texture(&masking.preview(&result.picture)))
                }
                &ViewRequest::Method { is_playing } => ViewData::Method(self.method.make(
                    &self.ctx,
                    &result,
                    detector,
                    self.classifiers.version,
                    is_playing,
                )?),
                _ => view_data::compute(&self.ctx, &result, &mut filtered.view_cache, detector, &mut self.classifiers)?,
            };
            Ok(result)
        });
        self.frame = Some(CachedFrame { filtered: Some(filtered), ..frame });
        result
    }

    /// Searches a live source's newest frame. The result holds an earlier one, with its masks painted.
    fn hide_live(
        &mut self,
        detector: &mut Detector,
        kept: Option<LiveCopy>,
        input_id: u64,
        newest: Picture,
        searches: Searches,
        request: Request,
    ) -> Result<Option<FrameResult>> {
        let ViewRequest::LiveCopy { options, delay, is_playing } = request.view else { return Ok(None) };
        if !self.frame.as_ref().is_some_and(|frame| frame.original.image.is(&newest.image)) {
            self.frame = Some(self.begin_frame(input_id, newest.clone()));
        }
        let copy = self.live_copy.insert(kept.map_or_else(|| LiveCopy::new(input_id, &request.settings), Ok)?);
        copy.adjust(options, delay);
        let rate = Some(self.statistics.frames_per_second).filter(|&rate| rate > 0.0);
        let (shown, elapsed_ms) = timed(|| copy.update(detector, &newest, rate, is_playing))?;
        self.statistics.detection_ms = self.averaged(self.statistics.detection_ms, elapsed_ms, true);
        Ok(shown.map(|(picture, faces)| FrameResult {
            request,
            original: picture.clone(),
            filtered: None,
            filter_error: None,
            texture: Arc::new(self.texture(&picture)),
            picture,
            searches,
            found: Vec::new(),
            first_scan: Arc::new(FirstScan::Skipped),
            view: ViewData::LiveCopy(faces),
            is_provisional: false,
            device: detector.device().clone(),
            statistics: self.statistics,
            device_comparison: None,
        }))
    }

    /// Uploads a picture for the window alone.
    fn texture(&mut self, picture: &Picture) -> TiledTexture {
        let converted = match (&picture.image, &mut self.yuv_textures) {
            (Pixels::Yuv(image), Some(textures)) => textures.upload(image),
            _ => None,
        };
        converted
            .unwrap_or_else(|| TiledTexture::new(&self.ctx, picture.image.clone()))
            .smoothed_for(&self.ctx, picture)
    }

    /// Runs the other kind of detector on a result's picture, and compares the two.
    fn compare(
        &mut self,
        detector: &mut Detector,
        result: &FrameResult,
        rival: &Settings,
        is_new_frame: bool,
    ) -> Result<ViewData> {
        let searches = self.classifiers.searches(rival)?;
        let picture = &result.picture;
        let ours = result.first_scan.detections();
        let (theirs, elapsed_ms) =
            timed_scan(detector, picture, |detector| Ok(searches.first().detect(detector, picture)?))?;
        self.rival_ms = self.averaged(self.rival_ms, elapsed_ms, is_new_frame);
        let own = Side::new(&result.searches.all[0].label, result.statistics.detection_ms, ours, &theirs);
        let other = Side::new(&searches.all[0].label, self.rival_ms, &theirs, ours);
        let (cascade, network) = if result.cascade_scan().is_some() { (own, other) } else { (other, own) };
        Ok(ViewData::Comparison(Comparison { cascade, network }))
    }

    /// Adds a time to a moving average. The average starts again when the same frame is scanned with new settings, and it
    /// leaves out a video's first frames, which include warming up.
    fn averaged(&self, average_ms: f64, elapsed_ms: f64, is_new_frame: bool) -> f64 {
        if is_new_frame && self.statistics.frames_shown > 2 { smoothed(average_ms, elapsed_ms) } else { elapsed_ms }
    }

    /// Updates the frame statistics for a new frame, and resets tracking after a seek or on another input.
    fn begin_frame(&mut self, input_id: u64, original: Picture) -> CachedFrame {
        let previous = self.frame.take().filter(|previous| previous.input_id == input_id);
        let advance = previous.as_ref().and_then(|previous| original.index.checked_sub(previous.original.index));
        let statistics = &mut self.statistics;
        match (previous, advance) {
            (Some(previous), Some(advance @ 1..=LONGEST_SKIP)) => {
                let rate = statistics.frames_per_second;
                let average_interval = if rate > 0.0 { rate.recip() } else { 0.0 };
                let interval = previous.arrived.elapsed().as_secs_f64().min(1.0);
                statistics.frames_per_second = smoothed(average_interval, interval).recip();
                statistics.frames_dropped += advance - 1;
                self.tracker_before = std::mem::take(&mut self.tracker_after);
            }
            (Some(_), _) => (self.tracker_before, self.tracker_after) = Default::default(),
            (None, _) => (self.tracker_before, self.tracker_after, *statistics) = Default::default(),
        }
        statistics.frames_shown += 1;
        CachedFrame { input_id, original, arrived: Instant::now(), filtered: None }
    }

    /// Runs the filters on a frame, and uploads the picture that the detector will see.
    fn filter(&mut self, detector: &mut Detector, original: &Picture, settings: &Settings) -> CachedFiltering {
        let run = |chain: Vec<_>| {
            (!chain.is_empty()).then(|| Filtered::new(detector, original, &chain).map(Arc::new)).transpose()
        };
        let outcome = settings.chain().and_then(run).map_err(|error| format!("{error:#}"));
        let picture = if let Ok(Some(filtered)) = &outcome { &filtered.seen } else { original }.clone();
        let shared = self.shared_frame.as_mut().filter(|shared| shared.can_share(detector.device(), &picture));
        let is_shared = shared.is_some();
        let texture = match shared {
            Some(shared) => shared.upload(&picture).smoothed_for(&self.ctx, original),
            None => self.texture(&Picture { time: original.time, ..picture.clone() }),
        };
        CachedFiltering {
            steps: settings.filters.clone(),
            compute: settings.compute.clone(),
            outcome,
            picture,
            texture: Arc::new(texture),
            is_shared,
            view_cache: ViewCache::default(),
            scan: None,
        }
    }

    /// Takes the cached scan if it answers the request. Otherwise it runs every search, and then the tracker.
    fn scan(
        &mut self,
        detector: &mut Detector,
        filtered: &mut CachedFiltering,
        searches: &Searches,
        request: &Request,
        is_new_frame: bool,
    ) -> Result<CachedScan> {
        let settings = &request.settings;
        let picture = &filtered.picture;
        let classifiers_version = self.classifiers.version;
        let detail = if request.view.needs_outcomes() { Detail::Outcomes } else { Detail::Hits };
        if matches!(request.view, ViewRequest::HiddenCopy(_) | ViewRequest::PictureOnly) {
            let settings = settings.clone();
            let first_scan = Arc::new(FirstScan::Skipped);
            let found = Vec::new();
            return Ok(CachedScan { settings, classifiers_version, detail, first_scan, found });
        }
        let answers_request = |scan: &CachedScan| {
            let has_detail = scan.detail == detail || scan.detail == Detail::Outcomes;
            let was_run = !matches!(*scan.first_scan, FirstScan::Skipped);
            was_run && has_detail && scan.settings == *settings && scan.classifiers_version == classifiers_version
        };
        if let Some(scan) = filtered.scan.take().filter(answers_request) {
            return Ok(scan);
        }

        let on_gpu = self.shared_frame.as_ref().filter(|_| filtered.is_shared).and_then(|shared| shared.frame(picture));
        let frame = on_gpu.unwrap_or_else(|| picture.as_frame());
        let ((mut found, first_scan), elapsed_ms) = timed_scan(detector, picture, |detector| {
            let first_scan = scan_first(searches, detector, &frame, detail)?;
            Ok((searches.complete(detector, &frame, first_scan.detections())?, first_scan))
        })?;
        self.statistics.detection_ms = self.averaged(self.statistics.detection_ms, elapsed_ms, is_new_frame);
        self.statistics.last_detection_ms = elapsed_ms;

        let tracks = settings.track && picture.time.is_some();
        self.tracker_after = if tracks { self.tracker_before.clone() } else { Tracker::default() };
        if tracks {
            found = self.tracker_after.follow(found);
        }
        Ok(CachedScan {
            settings: settings.clone(),
            classifiers_version,
            detail,
            first_scan: Arc::new(first_scan),
            found,
        })
    }
}
