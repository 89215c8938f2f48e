//! Does a job to one input, on any thread of any rank, and hands the outcome over in pieces.

use std::{
    cell::Cell,
    ffi::OsString,
    io,
    ops::ControlFlow,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Condvar, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::{Result, anyhow};
use haarscope_core::Detector;
use serde::{Deserialize, Serialize};

use super::job::{Job, Loaded};
use crate::{
    export::{Name, Outputs, WholeFile},
    locked,
    source::{Decoding, Input, Picture, Pull, Source, ffmpeg::Killed, path_text},
};

/// Photos are decoded side by side only while they hold no more than this in all. A larger one has the turn alone.
const PIXELS_AT_ONCE: u64 = 256_000_000;

pub struct Task {
    pub input: Input,
    /// The input as the user named it. On another rank, `input` is a copy.
    pub source: OsString,
    pub name: Name,
}

impl Task {
    pub fn label(&self) -> String {
        path_text(self.source.as_ref())
    }
}

/// Some of what an input gives: a frame's worth, or its end.
#[derive(Default)]
pub struct Piece {
    pub text: Vec<u8>,
    pub files: Vec<WholeFile>,
    pub notices: Vec<String>,
    pub detections: u64,
    pub failure: Option<Failure>,
    pub is_last: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub cause: String,
    /// Whether every other input would fail too, so that the run should stop.
    pub is_fatal: bool,
    /// Whether the input broke off part-way, so that what it gave is all there is to be had.
    pub is_damage: bool,
}

impl From<&anyhow::Error> for Failure {
    fn from(error: &anyhow::Error) -> Self {
        use haarscope_core::Error::{Device, NoDevice, UserKernel};
        use io::ErrorKind::{FileTooLarge, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        let cause = format!("{error:#}");
        let is_fatal = error.chain().any(|error| {
            let kind = error.downcast_ref().map(io::Error::kind);
            matches!(kind, Some(StorageFull | QuotaExceeded | FileTooLarge | ReadOnlyFilesystem))
                || matches!(error.downcast_ref(), Some(UserKernel(_) | NoDevice(_) | Device(_)))
        });
        // ffmpeg's errors arrive as text.
        Self { is_fatal: is_fatal || cause.ends_with("No space left on device"), cause, is_damage: false }
    }
}

/// Hands a piece over. It fails when nobody wants any more.
pub type Sink<'a> = dyn FnMut(Piece) -> Result<()> + 'a;

pub struct Worker<'a> {
    pub job: &'a Job,
    loaded: Loaded,
    /// One scan or filter at a time has the device, while other threads decode and encode.
    detector: Mutex<Detector>,
    pub outputs: &'a Outputs,
    stop: &'a AtomicBool,
    pixels_in_use: (Mutex<u64>, Condvar),
}

impl<'a> Worker<'a> {
    pub fn new(job: &'a Job, loaded: Loaded, detector: Detector, outputs: &'a Outputs, stop: &'a AtomicBool) -> Self {
        Self { job, loaded, detector: Mutex::new(detector), outputs, stop, pixels_in_use: Default::default() }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Adds any fallbacks to the piece.
    pub fn with_detector<T>(&self, piece: &mut Piece, work: impl FnOnce(&mut Detector) -> Result<T>) -> Result<T> {
        let mut detector = locked(&self.detector);
        let result = work(&mut detector);
        piece.notices.extend(detector.take_notices());
        result
    }

    /// The last piece says so. An input that is cut short by a stop has no last piece, unless it is a camera.
    pub fn run(&self, task: &Task, sink: &mut Sink) {
        let (held, (in_use, freed)) = (Cell::new(0), &self.pixels_in_use);
        let admit = |pixels| {
            let is_full = |used: &mut u64| *used > 0 && *used + pixels > PIXELS_AT_ONCE;
            *freed.wait_while(locked(in_use), is_full).unwrap_or_else(std::sync::PoisonError::into_inner) += pixels;
            held.set(pixels);
        };
        let work = AssertUnwindSafe(|| {
            let source = task.input.open_with(Decoding {
                keep_samples: matches!(&self.loaded, Loaded::Filter(work, _) if !work.eight_bit),
                admit: &admit,
            })?;
            let frames = Frames { worker: self, task, source };
            match &self.loaded {
                Loaded::Detect(work, finder) => super::detect::run(work, finder, frames, sink),
                Loaded::Filter(work, chain) => super::filter::run(work, chain, frames, sink),
            }
        });
        let result = catch_unwind(work).unwrap_or_else(|_| Err(anyhow!("it met a bug in haarscope")));
        *locked(in_use) -= held.get();
        freed.notify_all();
        if !self.is_stopped() || matches!(task.input, Input::Camera(_)) {
            let failure = match &result {
                Ok(read) => read.as_ref().err().map(|error| Failure { is_damage: true, ..error.into() }),
                Err(error) => Some(error.into()),
            };
            let _ = sink(Piece { failure, is_last: true, ..Piece::default() });
        }
    }
}

/// The frames of one input.
pub struct Frames<'a> {
    pub worker: &'a Worker<'a>,
    pub task: &'a Task,
    source: Box<dyn Source>,
}

type Pulled = (Result<Pull>, Option<f64>);

impl Frames<'_> {
    /// Shows `visit` each frame, its rate, and a piece to fill. The outer error is `visit`'s. The inner one is the
    /// source's, after which what has been made of the earlier frames is still worth finishing.
    pub fn each(
        mut self,
        sink: &mut Sink,
        mut visit: impl FnMut(Picture, Option<f64>, &mut Piece) -> Result<ControlFlow<()>>,
    ) -> Result<Result<()>> {
        let (worker, task, reads_ahead) =
            (self.worker, self.task, !self.task.input.is_live() && self.source.rate().is_some());
        let mut pulls = std::iter::repeat_with(move || (self.source.pull(), self.source.rate()));
        let mut take = |pulls: &mut dyn Iterator<Item = Pulled>| {
            let (mut count, mut last_trouble) = (0, String::new());
            while count < worker.job.most_frames.unwrap_or(u64::MAX) && !worker.is_stopped() {
                let (mut piece, mut flow) = (Piece::default(), Ok(ControlFlow::Continue(())));
                match pulls.next() {
                    Some((Ok(Pull::Picture(picture)), rate)) => {
                        (count, last_trouble) = (count + 1, String::new());
                        piece.notices.extend(picture.warning.map(|warning| format!("{}: {warning}", task.label())));
                        flow = visit(picture, rate, &mut piece);
                    }
                    Some((Ok(Pull::Waiting(notice)), _)) => piece.notices.extend(notice),
                    // A camera that has worked is waited for.
                    Some((Err(error), _)) if count > 0 && matches!(task.input, Input::Camera(_)) => {
                        if std::mem::replace(&mut last_trouble, error.to_string()) != last_trouble {
                            piece.notices.push(format!("{}: {error:#}", task.label()));
                        }
                    }
                    Some((Err(error), _)) if error.is::<Killed>() => return Err(error),
                    Some((Err(error), _)) => return Ok(Err(error)),
                    Some((Ok(Pull::End), _)) | None => break,
                }
                if !(piece.text.is_empty()
                    && piece.files.is_empty()
                    && piece.notices.is_empty()
                    && piece.detections == 0)
                {
                    sink(piece)?;
                }
                if flow?.is_break() {
                    break;
                }
            }
            anyhow::ensure!(!worker.is_stopped() || matches!(task.input, Input::Camera(_)), "it was interrupted");
            Ok(Ok(()))
        };
        if !reads_ahead {
            return take(&mut pulls);
        }
        // A video's next frame is decoded while this one is worked on.
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::sync_channel(0);
            scope.spawn(move || {
                pulls.all(|pulled| {
                    let goes_on = matches!(pulled.0, Ok(Pull::Picture(_)));
                    sender.send(pulled).is_ok() && goes_on
                })
            });
            take(&mut receiver.into_iter())
        })
    }
}
