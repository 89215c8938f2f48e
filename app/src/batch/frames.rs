//! The loop over the frames of one input, which all kinds of job share.

use std::{
    ops::ControlFlow,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::Result;
use haarscope_core::Detector;

use super::{
    detectors::Detectors,
    job::Job,
    progress::StatusLine,
    task::{Chunk, SendChunk, Task},
};
use crate::{
    export::Outputs,
    pipeline::{Finder, Found},
    source::{Input, Picture, Pull, Source, ffmpeg::Killed},
};

/// What all the tasks in one process share.
pub struct RunContext<'a> {
    pub job: &'a Job,
    pub outputs: &'a Outputs,
    pub detectors: Detectors,
    stop: &'a AtomicBool,
    /// Where a long task says how far it has come.
    pub status: StatusLine,
}

impl<'a> RunContext<'a> {
    pub fn new(job: &'a Job, detector: Detector, outputs: &'a Outputs, stop: &'a AtomicBool) -> Self {
        Self { job, outputs, detectors: Detectors::new(detector), stop, status: StatusLine::default() }
    }

    /// Returns true after Ctrl-C or a fatal error.
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub fn check_not_stopped(&self) -> Result<()> {
        anyhow::ensure!(!self.is_stopped(), "it was interrupted");
        Ok(())
    }

    /// Runs `work` with a detector locked, and adds that detector's notices of fallbacks to `chunk`.
    pub fn with_detector<T>(&self, chunk: &mut Chunk, work: impl FnOnce(&mut Detector) -> Result<T>) -> Result<T> {
        self.detectors.take_turn(&mut chunk.notices, work)
    }

    pub fn find(&self, finder: &Finder, picture: &Picture, chunk: &mut Chunk) -> Result<Vec<Found>> {
        let reduced = finder.reduce(picture);
        self.with_detector(chunk, |detector| finder.find(detector, &reduced))
    }
}

/// The frames of one task's input.
pub struct Frames<'a> {
    pub context: &'a RunContext<'a>,
    pub task: &'a Task,
    pub source: Box<dyn Source>,
}

/// The result of one pull from a source, and the source's frame rate at that moment.
type Pulled = (Result<Pull>, Option<f64>);

impl Frames<'_> {
    /// Calls `visit` with each frame, the frame rate and a chunk to fill, and then sends that chunk.
    ///
    /// The outer error means that the task failed. The inner error means that the input is damaged from some frame on,
    /// so the caller should still finish the outputs of the earlier frames.
    pub fn for_each(
        self,
        send: &mut SendChunk,
        mut visit: impl FnMut(Picture, Option<f64>, &mut Chunk) -> Result<ControlFlow<()>>,
    ) -> Result<Result<()>> {
        let Self { context, task, mut source } = self;
        let is_camera = matches!(task.input, Input::Camera(_));
        let reads_ahead = !task.input.is_live() && source.rate().is_some();
        let mut pulls = std::iter::repeat_with(move || (source.pull(), source.rate()));
        let mut visit_all = |pulls: &mut dyn Iterator<Item = Pulled>| {
            let mut count = 0;
            let mut last_camera_error = String::new();
            while count < context.job.most_frames.unwrap_or(u64::MAX) && !context.is_stopped() {
                let mut chunk = Chunk::default();
                let mut flow = Ok(ControlFlow::Continue(()));
                match pulls.next() {
                    Some((Ok(Pull::Picture(picture)), rate)) => {
                        count += 1;
                        last_camera_error = String::new();
                        chunk.notices.extend(picture.warning.map(|warning| format!("{}: {warning}", task.label())));
                        flow = visit(picture, rate, &mut chunk);
                    }
                    Some((Ok(Pull::Waiting(notice)), _)) => chunk.notices.extend(notice),
                    // A camera that has already given frames may come back, so its errors are only warnings.
                    Some((Err(error), _)) if count > 0 && is_camera => {
                        if std::mem::replace(&mut last_camera_error, error.to_string()) != last_camera_error {
                            chunk.notices.push(format!("{}: {error:#}", task.label()));
                        }
                    }
                    Some((Err(error), _)) if error.is::<Killed>() => return Err(error),
                    Some((Err(error), _)) => return Ok(Err(error)),
                    Some((Ok(Pull::End), _)) | None => break,
                }
                let is_empty = chunk.text.is_empty() && chunk.files.is_empty() && chunk.notices.is_empty();
                if !is_empty || chunk.detections > 0 {
                    send(chunk)?;
                }
                if flow?.is_break() {
                    break;
                }
            }
            // Ctrl-C is the normal way to end a camera's recording.
            if !is_camera {
                context.check_not_stopped()?;
            }
            Ok(Ok(()))
        };
        if !reads_ahead {
            return visit_all(&mut pulls);
        }
        // A second thread decodes a video's next frame while this one processes the current frame.
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::sync_channel(0);
            scope.spawn(move || {
                pulls.all(|pulled| {
                    let has_more = matches!(pulled.0, Ok(Pull::Picture(_)));
                    sender.send(pulled).is_ok() && has_more
                })
            });
            visit_all(&mut receiver.into_iter())
        })
    }
}
