//! Runs many frames through one detector. Small frames are batched, several batches are in flight at once, and the
//! results come out in order.

use std::{collections::VecDeque, iter::Fuse, sync::Arc};

use super::Detector;
use crate::{
    AsFrame, Cascade, Result,
    backend::{Detail, Job, Ticket},
    plan::{Params, Plan, View},
    report::{Detection, Report},
};

/// A batch is submitted once it holds this many pixels, which is enough to keep a large GPU busy.
const BATCH_PIXELS: u64 = 2_000_000;
const BATCH_FRAMES: usize = 256;

/// The iterator that [`Detector::stream`] returns. A frame that fails does not end it.
#[must_use = "a stream does nothing until it is iterated"]
pub struct Stream<'a, I: Iterator> {
    detector: &'a mut Detector,
    cascade: Cascade,
    params: Params,
    frames: Fuse<I>,
    in_flight: VecDeque<Batch<I::Item>>,
    finished: VecDeque<(I::Item, Result<Vec<Detection>>)>,
}

/// Frames that share one scan. They are kept until its result arrives, so that they can be redone if it fails.
struct Batch<T> {
    frames: Vec<T>,
    /// `None` if the frames could not be submitted together, and have to be detected one at a time.
    submitted: Option<(Arc<Plan>, Ticket)>,
}

impl<'a, I: Iterator<Item: AsFrame>> Stream<'a, I> {
    pub(super) fn new(detector: &'a mut Detector, cascade: Cascade, frames: I, params: Params) -> Self {
        Self { detector, cascade, params, frames: frames.fuse(), in_flight: VecDeque::new(), finished: VecDeque::new() }
    }

    /// Returns the detector, so that you can read its device and notices, or search a yielded frame further.
    pub fn detector(&mut self) -> &mut Detector {
        self.detector
    }

    fn submit_batch(&mut self) -> Option<Batch<I::Item>> {
        let mut frames = Vec::new();
        let mut pixels = 0;
        while pixels < BATCH_PIXELS && frames.len() < BATCH_FRAMES {
            let Some(frame) = self.frames.next() else { break };
            pixels += frame.as_frame().size().area();
            frames.push(frame);
        }
        if frames.is_empty() {
            return None;
        }
        let borrowed: Vec<_> = frames.iter().map(AsFrame::as_frame).collect();
        let views: Vec<_> =
            borrowed.iter().enumerate().map(|(index, frame)| View::upright(index, frame.size())).collect();
        // Frames that need filters or a rotation search cannot share a scan.
        let plan = (self.params.filters.is_empty() && !self.params.is_rotation_search())
            .then(|| self.detector.plan(&self.cascade, &borrowed, &views, &self.params));
        let submitted = plan.and_then(Result::ok).and_then(|plan| {
            let job = Job { cascade: &self.cascade, plan: &plan, frames: &borrowed, detail: Detail::Hits };
            let ticket = self.detector.selector.submit(&job)?;
            Some((plan, ticket))
        });
        drop(borrowed);
        Some(Batch { frames, submitted })
    }

    fn collect_batch(&mut self, Batch { frames, submitted }: Batch<I::Item>) {
        let scanned = submitted.and_then(|(plan, ticket)| Some((plan, self.detector.selector.collect(ticket)?)));
        if let Some((plan, scan)) = scanned {
            let mut reports = Report::all(&plan, scan, self.cascade.stages().len());
            for (report, view) in reports.iter_mut().zip(&plan.views) {
                report.group(view.size(), self.params.min_neighbors);
            }
            self.finished.extend(frames.into_iter().zip(reports.into_iter().map(|report| Ok(report.detections))));
        } else {
            // The frames are detected one at a time, so that a bad frame gets its own error and the others succeed.
            for frame in frames {
                let result = self.detector.detect(&self.cascade, &frame, &self.params);
                self.finished.push_back((frame, result));
            }
        }
    }
}

impl<I: Iterator<Item: AsFrame>> Iterator for Stream<'_, I> {
    type Item = (I::Item, Result<Vec<Detection>>);

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished.is_empty() {
            while self.in_flight.len() < self.detector.selector.in_flight() {
                let Some(batch) = self.submit_batch() else { break };
                self.in_flight.push_back(batch);
            }
            let batch = self.in_flight.pop_front()?;
            self.collect_batch(batch);
        }
        self.finished.pop_front()
    }
}
