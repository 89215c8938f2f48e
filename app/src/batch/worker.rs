//! Runs one task from start to end, on any thread of any MPI rank: opens its input, and calls the job's own code.

use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Condvar, Mutex, PoisonError},
};

use anyhow::anyhow;

use super::{
    crop, detect, filter,
    frames::{Frames, RunContext},
    hide,
    job::LoadedWork,
    task::{Chunk, Failure, SendChunk, Task},
};
use crate::{
    locked,
    source::{Decoding, Input},
};

/// The most pixels that all threads together may hold in decoded photos. A larger photo is decoded alone.
const PIXEL_BUDGET: u64 = 256_000_000;

/// Runs tasks. All the threads of a process share one.
pub struct Worker<'a> {
    pub context: RunContext<'a>,
    work: LoadedWork,
    pixels_in_use: Mutex<u64>,
    pixels_freed: Condvar,
}

impl<'a> Worker<'a> {
    pub fn new(context: RunContext<'a>, work: LoadedWork) -> Self {
        Self { context, work, pixels_in_use: Mutex::new(0), pixels_freed: Condvar::new() }
    }

    /// Processes `task` and sends its results, ending with a chunk that has `is_last` set.
    ///
    /// A task that is interrupted sends no such chunk, so it is not recorded as finished. A camera is the exception,
    /// because an interruption is its normal end.
    pub fn run(&self, task: &Task, send: &mut SendChunk) {
        let reserved = Cell::new(0);
        let reserve = |pixels| {
            *locked(&self.pixels_in_use) -= reserved.replace(pixels);
            let is_full = |used: &mut u64| *used > 0 && *used + pixels > PIXEL_BUDGET;
            let in_use = self.pixels_freed.wait_while(locked(&self.pixels_in_use), is_full);
            *in_use.unwrap_or_else(PoisonError::into_inner) += pixels;
        };
        let work = AssertUnwindSafe(|| {
            let keep_samples = matches!(&self.work, LoadedWork::Filter(work, _) if !work.eight_bit);
            let source = task.input.open_with(Decoding { keep_samples, reserve: &reserve })?;
            let frames = Frames { context: &self.context, task, source };
            match &self.work {
                LoadedWork::Detect(work, finder) => detect::run(work, finder, frames, send),
                LoadedWork::Filter(work, chain) => filter::run(work, chain, frames, send),
                LoadedWork::Hide(work, scanner) => hide::run(work, scanner.as_deref(), frames, send).map(Ok),
                LoadedWork::Crop(work, finder) => crop::run(work, finder, frames, send),
            }
        });
        let result = catch_unwind(work).unwrap_or_else(|_| Err(anyhow!("it met a bug in haarscope")));
        *locked(&self.pixels_in_use) -= reserved.get();
        self.pixels_freed.notify_all();
        if !self.context.is_stopped() || matches!(task.input, Input::Camera(_)) {
            let failure = match &result {
                Ok(read) => read.as_ref().err().map(|error| Failure { is_damage: true, ..error.into() }),
                Err(error) => Some(error.into()),
            };
            let _ = send(Chunk { failure, is_last: true, ..Chunk::default() });
        }
    }
}
