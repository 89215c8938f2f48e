//! The worker thread: it takes the newest frame and the newest request, and makes a [`Shot`] of them.

mod cascades;
mod filtering;
pub mod heat;
pub mod inspect;
pub mod integrals;
mod scanner;
mod shared_frame;

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use eframe::{egui, egui_wgpu::RenderState};
use haarscope_core::{Device, analysis::Report};

use self::scanner::Scanner;
use super::sheet::Sheet;
use crate::{
    pipeline::{Finder, Found},
    settings::Settings,
    source::Picture,
};

/// How often cascade files are looked at for changes.
const WATCH: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub settings: Settings,
    pub extra: Extra,
}

/// What the current view needs besides detections. It concerns the first cascade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extra {
    Nothing,
    Integrals {
        table: integrals::Table,
        detrend: bool,
    },
    Level(usize),
    /// Of one level, or of all.
    Heat(Option<usize>),
    Inspect {
        probe: Option<inspect::Probe>,
        try_settings: bool,
    },
    Outcomes,
    /// The filters' result, or one of its channels, beside the original.
    Filtered {
        channel: Option<usize>,
    },
}

pub enum Insight {
    Nothing,
    Integrals(Arc<haarscope_core::analysis::Integrals>, Sheet),
    Level(usize, Sheet),
    Heat(heat::Heat),
    Inspection(Box<inspect::Inspection>),
    /// With the values at the ends of its colours, unless those are 0 and 255.
    Filtered {
        before: Arc<Sheet>,
        after: Arc<Sheet>,
        range: Option<[f32; 2]>,
    },
    /// Why the view has nothing to show.
    Unavailable(String),
}

/// One frame with everything that was found in it, so that boxes are always drawn on the frame they came from.
pub struct Shot {
    pub request: Request,
    pub original: Picture,
    pub filtered: Option<Arc<filtering::Filtered>>,
    /// Why the filters could not run, so that the original was scanned.
    pub filter_trouble: Option<String>,
    /// What the detector saw.
    pub picture: Picture,
    pub sheet: Arc<Sheet>,
    pub finder: Finder,
    pub found: Vec<Found>,
    /// What tracking does not report yet.
    pub held_back: Vec<Found>,
    /// Of the first cascade.
    pub report: Arc<Report>,
    pub insight: Insight,
    pub device: Device,
    pub pace: Pace,
    /// How the device in use before this one did on the frame at which they were switched.
    pub comparison: Option<Comparison>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// Smoothed over a stream.
    pub detection_ms: f64,
    pub last_ms: f64,
    pub frames_per_second: f64,
    /// From the frame's arrival to its shot being ready.
    pub delay: Duration,
    pub shown: u64,
    pub dropped: u64,
}

#[derive(Clone, Debug)]
pub struct Comparison {
    pub before: (Device, f64),
    pub now_ms: f64,
    pub agree: bool,
}

/// What the worker has to say since it was last asked.
#[derive(Default)]
pub struct Progress {
    pub shot: Option<Arc<Shot>>,
    pub busy: bool,
    pub trouble: Option<String>,
    pub notices: Vec<String>,
}

#[derive(Default)]
struct Desk {
    /// Counts the inputs opened, so that frames and shots of an earlier one are ignored.
    feed: u64,
    picture: Option<Picture>,
    arrived: Option<Instant>,
    request: Option<Request>,
    changed: bool,
    closed: bool,
    discarded: Vec<Arc<Shot>>,
    progress: Progress,
}

#[derive(Default)]
struct Shared {
    desk: Mutex<Desk>,
    bell: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Desk> {
        crate::locked(&self.desk)
    }
}

pub struct Worker {
    shared: Arc<Shared>,
    thread: Option<thread::JoinHandle<()>>,
}

/// Where a player puts its frames. One that the worker has not started on is replaced by the next.
pub struct Feed(Arc<Shared>, u64);

impl Feed {
    pub fn put(&self, picture: Picture) {
        let mut desk = self.0.lock();
        if desk.feed == self.1 {
            (desk.picture, desk.changed, desk.progress.busy) = (Some(picture), true, true);
            desk.arrived = Some(Instant::now());
            self.0.bell.notify_all();
        }
    }

    pub fn notice(&self, notice: String) {
        self.0.lock().progress.notices.push(notice);
    }
}

impl Worker {
    pub fn start(ctx: &egui::Context, window: Option<RenderState>) -> Self {
        let (shared, ctx) = (Arc::<Shared>::default(), ctx.clone());
        let theirs = shared.clone();
        Self { shared, thread: Some(thread::spawn(move || work(&theirs, &ctx, Scanner::new(&ctx, window)))) }
    }

    pub fn new_feed(&self) -> Feed {
        let mut desk = self.shared.lock();
        (desk.feed, desk.picture, desk.progress.shot) = (desk.feed + 1, None, None);
        Feed(self.shared.clone(), desk.feed)
    }

    /// Whether it differs from the request before.
    pub fn request(&self, request: Request) -> bool {
        let mut desk = self.shared.lock();
        let differs = desk.request.as_ref() != Some(&request);
        if differs {
            (desk.request, desk.changed, desk.progress.busy) = (Some(request), true, true);
            self.shared.bell.notify_all();
        }
        differs
    }

    /// Freeing a large picture takes milliseconds, so the worker does it.
    pub fn discard(&self, shot: Option<Arc<Shot>>) {
        self.shared.lock().discarded.extend(shot);
        self.shared.bell.notify_all();
    }

    pub fn progress(&self) -> Progress {
        let progress = &mut self.shared.lock().progress;
        Progress {
            shot: progress.shot.take(),
            busy: progress.busy,
            trouble: progress.trouble.clone(),
            notices: std::mem::take(&mut progress.notices),
        }
    }
}

impl Drop for Worker {
    /// Drivers can crash if the process exits in the middle of a call, so a short scan is waited for.
    fn drop(&mut self) {
        self.shared.lock().closed = true;
        self.shared.bell.notify_all();
        let Some(thread) = self.thread.take() else { return };
        (0..200).take_while(|_| !thread.is_finished()).for_each(|_| thread::sleep(Duration::from_millis(10)));
    }
}

/// A detector's fallbacks. The status line always shows the device, so the usual lack of a GPU needs no banner.
pub fn notices(detector: &mut haarscope_core::Detector) -> impl Iterator<Item = String> + use<> {
    detector.take_notices().into_iter().filter(|notice| !notice.starts_with("no usable hardware GPU"))
}

fn work(shared: &Shared, ctx: &egui::Context, mut scanner: Scanner) {
    loop {
        let patience = if scanner.cascades.has_files() { WATCH } else { Duration::from_secs(86_400) };
        let idle = |desk: &mut Desk| !desk.changed && !desk.closed && desk.discarded.is_empty();
        let mut desk =
            shared.bell.wait_timeout_while(shared.lock(), patience, idle).unwrap_or_else(PoisonError::into_inner).0;
        let (changed, discarded) = (std::mem::take(&mut desk.changed), std::mem::take(&mut desk.discarded));
        let (feed, picture, request, closed) = (desk.feed, desk.picture.clone(), desk.request.clone(), desk.closed);
        let arrived = desk.arrived;
        drop((desk, discarded));
        if closed {
            return;
        }
        if !(scanner.cascades.reload_changed(&mut scanner.notices) | changed) {
            continue;
        }
        let shoot = AssertUnwindSafe(|| request.and_then(|request| scanner.shoot(feed, picture, request).transpose()));
        let result = catch_unwind(shoot)
            .unwrap_or_else(|_| Some(Err(anyhow::anyhow!("The scan stopped on a bug in haarscope."))));

        let mut desk = shared.lock();
        let is_current = desk.feed == feed;
        desk.progress.busy = desk.changed;
        desk.progress.notices.append(&mut scanner.notices);
        desk.progress.trouble =
            result.as_ref().and_then(|result| result.as_ref().err()).map(|error| format!("{error:#}"));
        if let (Some(Ok(mut shot)), true) = (result, is_current) {
            shot.pace.delay = arrived.map(|arrived| arrived.elapsed()).unwrap_or_default();
            desk.progress.shot = Some(Arc::new(shot));
        }
        drop(desk);
        ctx.request_repaint();
    }
}
