//! Runs many frames through one detector. Several batches are in flight at once, and the results come out in order.
//!
//! A cascade's batch holds as many small frames as keep a GPU busy, and a network's holds one frame.

use std::{
    collections::VecDeque,
    iter::Fuse,
    panic::resume_unwind,
    sync::Arc,
    thread::{self, JoinHandle},
};

use super::{
    Detector,
    network_jobs::{NetworkPasses, StartedPasses},
};
use crate::{
    AsFrame, Cascade, Frame, Model, ModelParams, Result, Search,
    backend::{Detail, Job, Pending, Ticket},
    plan::{Params, Pass, Plan, View, passes},
    report::{
        Detection, Report,
        faces::{FaceReport, least_useful_confidence},
    },
};

/// A cascade's batch is submitted once it holds this many pixels, which is enough to keep a large GPU busy.
const BATCH_PIXELS: u64 = 2_000_000;
const BATCH_FRAMES: usize = 256;
/// Each frame in flight has its own feature maps, which are large. With two, one is sent while the other runs.
const NETWORKS_IN_FLIGHT: usize = 2;

/// Turning this many of a network's cells into detections takes far longer than starting a thread for it.
const MANY_CELLS: usize = 1000;
/// The most batches that have left the device, and whose results have not been yielded.
const MOST_COLLECTED: usize = 4;

/// The iterator that [`Detector::stream`] returns. A frame that fails does not end it.
#[must_use = "a stream does nothing until it is iterated"]
pub struct Stream<'a, I: Iterator> {
    detector: &'a mut Detector,
    search: Search,
    own_search: fn(&I::Item) -> Option<&Search>,
    frames: Fuse<I>,
    /// A frame that has been read, but could not join the last batch.
    held: Option<I::Item>,
    in_flight: VecDeque<Batch<I::Item>>,
    collected: VecDeque<Collected<I::Item>>,
}

/// A frame that has left the device.
enum Collected<T> {
    Finished(T, Result<Vec<Detection>>),
    /// Another thread is turning a crowd's cells into detections, while the device goes on.
    Finishing(T, JoinHandle<Vec<Detection>>),
}

impl<T> Collected<T> {
    fn is_ready(&self) -> bool {
        match self {
            Self::Finished(..) => true,
            Self::Finishing(_, thread) => thread.is_finished(),
        }
    }

    fn wait(self) -> (T, Result<Vec<Detection>>) {
        match self {
            Self::Finished(frame, result) => (frame, result),
            Self::Finishing(frame, thread) => (frame, Ok(thread.join().unwrap_or_else(|panic| resume_unwind(panic)))),
        }
    }
}

/// Frames that are submitted together. They are kept until their result arrives, so that they can be redone if it fails.
struct Batch<T> {
    search: Search,
    frames: Vec<T>,
    /// `None` if the frames could not be submitted, and have to be detected one at a time.
    submitted: Option<Submitted>,
}

enum Submitted {
    Scan { plan: Arc<Plan>, ticket: Ticket<Pending>, stages: usize, min_neighbors: u32 },
    Network { passes: Vec<Pass>, ticket: Ticket<StartedPasses>, params: ModelParams },
}

impl Detector {
    fn submit_scan(&mut self, cascade: &Cascade, frames: &[Frame], params: &Params) -> Option<Submitted> {
        // Frames that need filters or a rotation search cannot share a scan.
        if !params.filters.is_empty() || params.is_rotation_search() {
            return None;
        }
        let views: Vec<_> =
            frames.iter().enumerate().map(|(index, frame)| View::upright(index, frame.size())).collect();
        let plan = self.plan(cascade, frames, &views, params).ok()?;
        let job = Job { cascade, plan: &plan, frames, detail: Detail::Hits };
        let ticket = self.selector.submit(job.pixels(), |engine| engine.submit(&job))?;
        Some(Submitted::Scan { plan, ticket, stages: cascade.stages().len(), min_neighbors: params.kind.min_neighbors })
    }

    fn submit_network(&mut self, model: &Model, frame: &Frame, params: &ModelParams) -> Option<Submitted> {
        if !params.filters.is_empty() {
            return None;
        }
        let passes = passes(frame.size(), params).ok()?;
        let min_confidence = least_useful_confidence(params) as f32;
        let to_run = NetworkPasses { model, passes: &passes, min_confidence, timed: false };
        let ticket = self.selector.submit(frame.size().area(), |engine| to_run.start(engine, frame))?;
        Some(Submitted::Network { passes, ticket, params: params.clone() })
    }
}

impl<'a, I: Iterator<Item: AsFrame>> Stream<'a, I> {
    pub(super) fn new(detector: &'a mut Detector, search: Search, frames: I) -> Self {
        Self {
            detector,
            search,
            own_search: |_| None,
            frames: frames.fuse(),
            held: None,
            in_flight: VecDeque::new(),
            collected: VecDeque::new(),
        }
    }

    /// Lets a frame bring a search of its own, which runs in the place of the stream's.
    pub fn with_own_searches(self, own_search: fn(&I::Item) -> Option<&Search>) -> Self {
        Self { own_search, ..self }
    }

    /// Returns the detector, so that you can read its device and notices, or search a yielded frame further.
    pub fn detector(&mut self) -> &mut Detector {
        self.detector
    }

    fn batches_in_flight(&self) -> usize {
        let for_scans = self.detector.selector.in_flight();
        match self.search {
            Search::Cascade(..) => for_scans,
            Search::Model(..) => for_scans.min(NETWORKS_IN_FLIGHT),
        }
    }

    fn take_frames(&mut self) -> Vec<I::Item> {
        let most = if matches!(self.search, Search::Cascade(..)) { BATCH_FRAMES } else { 1 };
        let mut frames = Vec::new();
        let mut pixels = 0;
        while pixels < BATCH_PIXELS && frames.len() < most {
            let Some(frame) = self.held.take().or_else(|| self.frames.next()) else { break };
            if (self.own_search)(&frame).is_some() {
                if frames.is_empty() {
                    return vec![frame];
                }
                self.held = Some(frame);
                break;
            }
            pixels += frame.as_frame().size().area();
            frames.push(frame);
        }
        frames
    }

    fn submit_batch(&mut self) -> Option<Batch<I::Item>> {
        let frames = self.take_frames();
        let search = (self.own_search)(frames.first()?).unwrap_or(&self.search).clone();
        let borrowed: Vec<_> = frames.iter().map(AsFrame::as_frame).collect();
        let submitted = match &search {
            Search::Cascade(cascade, params) => self.detector.submit_scan(cascade, &borrowed, params),
            Search::Model(model, params) => self.detector.submit_network(model, &borrowed[0], params),
        };
        drop(borrowed);
        Some(Batch { search, frames, submitted })
    }

    fn collect_batch(&mut self, Batch { search, mut frames, submitted }: Batch<I::Item>) {
        let selector = &mut self.detector.selector;
        match submitted {
            Some(Submitted::Scan { plan, ticket, stages, min_neighbors }) => {
                if let Some(scan) = selector.collect(ticket, |engine, pending| engine.collect(pending)) {
                    let reports = Report::all(&plan, scan, stages).into_iter().zip(&plan.views);
                    for (frame, (mut report, view)) in frames.drain(..).zip(reports) {
                        report.group(view.size(), min_neighbors);
                        self.collected.push_back(Collected::Finished(frame, Ok(report.detections)));
                    }
                }
            }
            Some(Submitted::Network { passes, ticket, params }) => {
                if let Some(found) = selector.collect(ticket, |engine, started| started.finish(engine)) {
                    let frame = frames.remove(0);
                    let size = frame.as_frame().size();
                    let is_worth_a_thread = found.cells.len() >= MANY_CELLS && !self.in_flight.is_empty();
                    let finish = move || FaceReport::new(size, passes, found.cells, &params, false).detections;
                    self.collected.push_back(if is_worth_a_thread {
                        Collected::Finishing(frame, thread::spawn(finish))
                    } else {
                        Collected::Finished(frame, Ok(finish()))
                    });
                }
            }
            None => {}
        }
        // The frames that remain are detected one at a time, so that a bad one gets its own error and the others succeed.
        for frame in frames {
            let result = search.detect(self.detector, &frame);
            self.collected.push_back(Collected::Finished(frame, result));
        }
    }
}

impl<I: Iterator<Item: AsFrame>> Iterator for Stream<'_, I> {
    type Item = (I::Item, Result<Vec<Detection>>);

    fn next(&mut self) -> Option<Self::Item> {
        while self.collected.len() < MOST_COLLECTED && !self.collected.front().is_some_and(Collected::is_ready) {
            while self.in_flight.len() < self.batches_in_flight() {
                let Some(batch) = self.submit_batch() else { break };
                self.in_flight.push_back(batch);
            }
            let Some(batch) = self.in_flight.pop_front() else { break };
            self.collect_batch(batch);
        }
        self.collected.pop_front().map(Collected::wait)
    }
}
