//! Runs one item from start to end, on any thread of any MPI rank.

use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Condvar, Mutex, PoisonError,
        mpsc::{Receiver, Sender, SyncSender},
    },
};

use anyhow::anyhow;
use haarscope_core::Detector;
use haarscope_media::{
    output::Outputs,
    source::{Decoding, Splitting},
};

use super::{
    frames::{Frames, Reading, RunContext},
    item::{Chunk, Failure, Item, SendChunk},
    processor::Processor,
    shared_detector::{BUG, SharedDetector},
};
use crate::{
    events::{Cancel, Cancelled, Event},
    locked,
};

/// The most pixels that all threads together may hold in decoded photos. A larger photo is decoded alone.
const PIXEL_BUDGET: u64 = 256_000_000;

/// The items that wait for a worker, in output order. Each comes with the channel that takes its chunks to the writer.
pub type Queue = Mutex<Receiver<(Item, SyncSender<Chunk>)>>;

/// Runs items. All the threads of a process share one.
pub struct Worker<'a> {
    pub context: RunContext<'a>,
    processor: &'a dyn Processor,
    pixels_in_use: Mutex<u64>,
    pixels_freed: Condvar,
}

impl<'a> Worker<'a> {
    pub fn new(
        processor: &'a dyn Processor,
        detector: Detector,
        outputs: &'a Outputs,
        most_frames: Option<u64>,
        splitting: Splitting,
        cancel: &'a Cancel,
        progress: Sender<Event>,
    ) -> Self {
        let detector = SharedDetector::new(detector, processor.searches());
        let context = RunContext { outputs, detector, most_frames, splitting, cancel, abort: Cancel::new(), progress };
        Self { context, processor, pixels_in_use: Mutex::new(0), pixels_freed: Condvar::new() }
    }

    /// Runs items from the queue until that is closed.
    pub(super) fn work_through(&self, queue: &Queue) {
        loop {
            let Ok((item, chunks)) = locked(queue).recv() else { return };
            self.run_queued(&item, &chunks);
        }
    }

    /// Runs an item for the writer of this process, unless the run has stopped.
    pub fn run_queued(&self, item: &Item, chunks: &SyncSender<Chunk>) {
        if !self.context.is_stopped() {
            self.run(item, &mut |mut chunk| {
                for file in &mut chunk.files {
                    self.context.outputs.start_sync(file);
                }
                chunks.send(chunk).map_err(|_| Cancelled.into())
            });
        }
    }

    /// Processes `item` and sends its results, ending with a chunk that has `is_last` set.
    ///
    /// An item that is interrupted sends no such chunk, so it is not recorded as finished. A live input is the exception,
    /// because an interruption is its normal end.
    pub fn run(&self, item: &Item, send: &mut SendChunk) {
        let reserved = Cell::new(0);
        let reserve = |pixels| {
            self.free_pixels(reserved.replace(pixels));
            self.wait_for_pixels(pixels);
        };
        let open =
            || item.input.open_with(Decoding { keep_samples: self.processor.keeps_samples(), reserve: &reserve });
        let work = || self.processor.process(Frames { context: &self.context, item, open: &open }, send);
        let result = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(anyhow!(BUG)));
        self.free_pixels(reserved.get());
        let was_cut_short = !item.input.is_live() || result.as_ref().is_err_and(|error| error.is::<Cancelled>());
        if self.context.is_stopped() && was_cut_short {
            return;
        }
        let failure = match result {
            Ok(Reading::Whole) => None,
            Ok(Reading::Damaged(error)) => Some(Failure { is_damage: true, ..error.into() }),
            Err(error) => Some(error.into()),
        };
        let _ = send(Chunk { failure, is_last: true, ..Chunk::default() });
    }

    fn wait_for_pixels(&self, pixels: u64) {
        let is_full = |used: &mut u64| *used > 0 && *used + pixels > PIXEL_BUDGET;
        let in_use = self.pixels_freed.wait_while(locked(&self.pixels_in_use), is_full);
        *in_use.unwrap_or_else(PoisonError::into_inner) += pixels;
    }

    fn free_pixels(&self, pixels: u64) {
        *locked(&self.pixels_in_use) -= pixels;
        self.pixels_freed.notify_all();
    }
}
