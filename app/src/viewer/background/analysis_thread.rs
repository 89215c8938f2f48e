//! Runs the analysis on its own thread, always on the newest frame and the newest request.
//!
//! Frames, requests and results each have one slot and no queue. A newer one replaces an older one that has not been
//! taken yet, so a slow device never falls behind a live source. A file's next frame waits for its turn instead.

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use eframe::egui_wgpu::RenderState;
use haarscope_media::source::Picture;

use super::event_sender::{EventSender, wait_briefly};
use crate::viewer::{
    analysis::{analyzer::Analyzer, request::Request, result::FrameResult},
    model::{
        event::{AnalysisStatus, Event},
        notice::Topic,
    },
};

/// How often the cascades' and networks' files in use are checked for changes.
const WATCH_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Slots {
    /// Counts the inputs that have been opened, so that frames and results of an earlier one can be ignored.
    input_id: u64,
    /// The newest frame, and when it arrived.
    frame: Option<(Picture, Instant)>,
    /// Whether the thread has yet to take that frame.
    is_frame_waiting: bool,
    request: Option<Request>,
    /// Whether the frame or the request is newer than the last one that the thread took.
    has_changed: bool,
    is_closed: bool,
    /// Results that the window no longer shows, for this thread to free.
    discarded: Vec<Arc<FrameResult>>,
    result: Option<Arc<FrameResult>>,
    /// Whether anything was found in each frame of a file, by its index, since the window last took a result. A slow
    /// window misses some of those frames' results.
    searched: BTreeMap<u64, bool>,
    status: AnalysisStatus,
}

impl Slots {
    /// Hands a result to the window, unless another input has been opened meanwhile.
    fn publish(&mut self, input_id: u64, result: FrameResult) {
        if self.input_id != input_id {
            return;
        }
        if self.result.as_ref().is_some_and(|old| old.request.settings != result.request.settings) {
            self.searched.clear();
        }
        let picture = &result.picture;
        if result.was_searched() && picture.time.is_some() && !result.original.is_live {
            self.searched.insert(picture.index, !result.found.is_empty());
        }
        self.result = Some(Arc::new(result));
    }
}

#[derive(Default)]
struct Shared {
    slots: Mutex<Slots>,
    changed: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Slots> {
        crate::viewer::locking::locked(&self.slots)
    }

    /// Marks the frame or the request in `slots` as new, and wakes the thread.
    fn wake(&self, slots: &mut Slots) {
        slots.has_changed = true;
        slots.status.is_busy = true;
        self.changed.notify_all();
    }
}

pub struct AnalysisThread {
    shared: Arc<Shared>,
    thread: thread::JoinHandle<()>,
}

/// Takes the frames of one input. Once another input has been opened, it ignores them.
pub struct FrameSink {
    shared: Arc<Shared>,
    input_id: u64,
}

impl FrameSink {
    /// Waits until the last frame has been taken, so that the next cannot replace it.
    pub fn wait_for_room(&self) {
        let is_full = |slots: &mut Slots| slots.is_frame_waiting && slots.input_id == self.input_id && !slots.is_closed;
        drop(self.shared.changed.wait_while(self.shared.lock(), is_full));
    }

    pub fn put(&self, frame: Picture) {
        let mut slots = self.shared.lock();
        if slots.input_id == self.input_id {
            slots.is_frame_waiting = true;
            slots.frame = Some((frame, Instant::now()));
            self.shared.wake(&mut slots);
        }
    }
}

impl AnalysisThread {
    pub fn start(sender: EventSender, window: Option<RenderState>) -> Self {
        let shared = Arc::<Shared>::default();
        let threads_own = shared.clone();
        Self { shared, thread: thread::spawn(move || run(&threads_own, &sender, Analyzer::new(&sender.ctx, window))) }
    }

    /// Forgets the frames of the last input, and returns the sink for those of the next.
    pub fn new_input(&self) -> FrameSink {
        let mut slots = self.shared.lock();
        slots.input_id += 1;
        slots.frame = None;
        slots.is_frame_waiting = false;
        self.shared.changed.notify_all();
        slots.result = None;
        slots.searched.clear();
        FrameSink { shared: self.shared.clone(), input_id: slots.input_id }
    }

    /// Sets the request, and returns whether it differs from the one before.
    pub fn request(&self, request: Request) -> bool {
        let mut slots = self.shared.lock();
        let differs = slots.request.as_ref() != Some(&request);
        if differs {
            slots.request = Some(request);
            self.shared.wake(&mut slots);
        }
        differs
    }

    /// Frees a result on the analysis thread, because freeing a large picture takes milliseconds.
    pub fn discard(&self, result: Option<Arc<FrameResult>>) {
        self.shared.lock().discarded.extend(result);
        self.shared.changed.notify_all();
    }

    /// Returns the newest result if it has not been taken yet, the frames that were searched up to it, and the status.
    pub fn take_events(&self) -> impl Iterator<Item = Event> + use<> {
        let mut slots = self.shared.lock();
        let result = slots.result.take().map(Event::FrameAnalyzed);
        let searched = Event::FramesSearched(std::mem::take(&mut slots.searched));
        result.into_iter().chain([searched, Event::AnalysisStatus(slots.status.clone())])
    }
}

impl Drop for AnalysisThread {
    /// Drivers can crash if the process exits in the middle of a call, so a short scan is waited for.
    fn drop(&mut self) {
        self.shared.lock().is_closed = true;
        self.shared.changed.notify_all();
        wait_briefly(|| self.thread.is_finished());
    }
}

fn run(shared: &Shared, sender: &EventSender, mut analyzer: Analyzer) {
    loop {
        let timeout = if analyzer.classifiers.has_files() { WATCH_INTERVAL } else { Duration::from_hours(24) };
        let is_idle = |slots: &mut Slots| !slots.has_changed && !slots.is_closed && slots.discarded.is_empty();
        let waited = shared.changed.wait_timeout_while(shared.lock(), timeout, is_idle);
        let mut slots = waited.unwrap_or_else(PoisonError::into_inner).0;
        if slots.is_closed {
            return;
        }
        let has_changed = std::mem::take(&mut slots.has_changed);
        let discarded = std::mem::take(&mut slots.discarded);
        let input_id = slots.input_id;
        let (frame, arrived) = slots.frame.clone().unzip();
        slots.is_frame_waiting = false;
        shared.changed.notify_all();
        let request = slots.request.clone();
        drop((slots, discarded));

        let classifiers_version = analyzer.classifiers.version;
        for label in analyzer.classifiers.reload_changed() {
            sender.send(Event::Confirmation(format!("Reloaded {label}, which changed on disk.")));
        }
        if !has_changed && analyzer.classifiers.version == classifiers_version {
            continue;
        }
        let analyze = || {
            let Some(request) = request else { return Ok(None) };
            if let Some(result) = frame.as_ref().and_then(|frame| analyzer.provisional(input_id, frame, &request)) {
                shared.lock().publish(input_id, result);
                sender.ctx.request_repaint();
            }
            analyzer.analyze(input_id, frame, request)
        };
        let outcome = catch_unwind(AssertUnwindSafe(analyze))
            .unwrap_or_else(|_| Err(anyhow::anyhow!("The scan stopped on a bug in haarscope.")));
        for fallback in analyzer.fallbacks.drain(..) {
            sender.warn(Topic::Device, &fallback);
        }

        let mut slots = shared.lock();
        slots.status = AnalysisStatus {
            is_busy: slots.has_changed,
            error: outcome.as_ref().err().map(|error| format!("{error:#}")),
            reload_errors: analyzer.classifiers.reload_errors(),
        };
        if let Ok(Some(mut result)) = outcome {
            let arrived = result.original.arrived.or(arrived);
            result.statistics.latency = arrived.map(|arrived| arrived.elapsed()).unwrap_or_default();
            slots.publish(input_id, result);
        }
        drop(slots);
        sender.ctx.request_repaint();
    }
}
