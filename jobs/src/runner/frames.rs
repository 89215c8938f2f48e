//! The loop over the frames of one input, which all kinds of job share.

use std::{
    ops::ControlFlow,
    sync::mpsc::{self, Sender},
    thread,
};

use anyhow::{Error, Result};
use haarscope_core::Detector;
use haarscope_media::{
    output::Outputs,
    source::{Killed, Mapped, Patient, Picture, Pull, Source, Splitting},
};

use super::{
    item::{Chunk, Item, SendChunk},
    shared_detector::SharedDetector,
};
use crate::{
    events::{Cancel, Cancelled, Event, Phase},
    search::{Found, FrameFacts, Query},
};

/// How many decoded frames may wait. They keep the decoder going while one frame takes longer than most.
const FRAMES_AHEAD: usize = 4;

/// What all the items in one process share.
pub struct RunContext<'a> {
    pub outputs: &'a Outputs,
    pub(super) detector: SharedDetector,
    /// The number of frames after which each input stops.
    pub(super) most_frames: Option<u64>,
    pub(super) splitting: Splitting,
    /// The caller's way to stop the run.
    pub(super) cancel: &'a Cancel,
    /// The runner's own, after an error that ends the run.
    pub(super) abort: Cancel,
    /// Takes the events of progress, which do not wait for their input's turn as chunks do.
    pub(super) progress: Sender<Event>,
}

impl RunContext<'_> {
    pub fn abort(&self) {
        self.abort.cancel();
    }

    pub fn reads_every_frame(&self) -> bool {
        self.most_frames.is_none()
    }

    /// Returns true if two searches at once take less time than one after the other. On the CPU, one takes every thread.
    pub fn overlaps_searches(&self) -> bool {
        !self.detector.is_on_cpu
    }

    pub fn is_stopped(&self) -> bool {
        self.cancel.is_cancelled() || self.abort.is_cancelled()
    }

    /// Reports how far an item has come, and fails if the run has stopped.
    pub fn report_progress(&self, item: &Item, phase: Phase, frames: u64, total: Option<u64>) -> Result<()> {
        let _ = self.progress.send(Event::Progress { input: item.index, phase, frames, total });
        if self.is_stopped() { Err(Cancelled.into()) } else { Ok(()) }
    }

    /// Runs the job's searches on a picture.
    pub fn find(&self, picture: &Picture, chunk: &mut Chunk) -> Result<Vec<Found>> {
        self.finder(chunk)(picture, Query::Settings)
    }

    /// Returns a way to run any search on pictures.
    pub(crate) fn finder(&self, chunk: &mut Chunk) -> impl FnMut(&Picture, Query) -> Result<Vec<Found>> {
        |picture, query| self.detector.find(picture, query, &mut chunk.fallbacks)
    }

    /// Does any other work with the detector.
    pub fn with_detector<T>(&self, chunk: &mut Chunk, work: impl FnOnce(&mut Detector) -> Result<T>) -> Result<T> {
        self.detector.take_turn(&mut chunk.fallbacks, work)
    }
}

/// How much of an input could be read.
#[must_use]
pub enum Reading {
    Whole,
    /// It is damaged from some frame on. The outputs of the earlier frames are still worth finishing.
    Damaged(Error),
}

impl Reading {
    pub fn is_whole(&self) -> bool {
        matches!(self, Self::Whole)
    }

    /// Treats damage as a failure, for work that makes nothing of a part of an input.
    pub fn require_whole(self) -> Result<()> {
        match self {
            Self::Whole => Ok(()),
            Self::Damaged(error) => Err(error),
        }
    }
}

/// The frames of one item's input.
pub struct Frames<'a> {
    pub context: &'a RunContext<'a>,
    pub item: &'a Item,
    pub(super) open: &'a dyn Fn() -> Result<Box<dyn Source>>,
}

/// The result of one pull from a source, and its frame rate at that moment.
struct Pulled {
    outcome: Result<Pull>,
    rate: Option<f64>,
}

/// A frame without its pixels, and what the job's searches have found in it.
pub struct Searched {
    pub frame: FrameFacts,
    pub found: Vec<Found>,
}

/// Is called with a frame, the frame rate and a chunk to fill. It says whether it wants the next frame.
type Visit<'a> = dyn FnMut(Picture, Option<f64>, &mut Chunk) -> Result<ControlFlow<()>> + 'a;

impl Frames<'_> {
    /// Opens the input, calls `visit` with each frame, and sends each chunk that it has filled.
    pub fn for_each(
        &self,
        send: &mut SendChunk,
        mut visit: impl FnMut(Picture, Option<f64>, &mut Chunk) -> Result<ControlFlow<()>>,
    ) -> Result<Reading> {
        self.read((self.open)()?, send, &mut visit)
    }

    /// Like [`for_each`](Self::for_each), for work that needs only what is found. A long video is decoded and searched in
    /// several parts at once.
    pub fn for_each_searched(
        &self,
        send: &mut SendChunk,
        mut visit: impl FnMut(Searched, &mut Chunk) -> Result<()>,
    ) -> Result<Reading> {
        let Self { context, item, .. } = *self;
        let search = |picture: &Picture, chunk: &mut Chunk| {
            anyhow::Ok(Searched { frame: FrameFacts::of(picture), found: context.find(picture, chunk)? })
        };
        let source = (self.open)()?;
        let mut done = 0;
        if let Some(parts) = context.reads_every_frame().then(|| source.parts(context.splitting)).flatten() {
            let work = |picture: &Picture| {
                let mut chunk = Chunk::default();
                Ok((search(picture, &mut chunk)?, chunk))
            };
            let outcome = parts.map(&work, &mut |mapped| match mapped {
                Mapped::Notice(notice) => send(Chunk { fallbacks: vec![notice], ..Chunk::default() }),
                Mapped::Frame((mut searched, mut chunk)) => {
                    searched.frame.index = done;
                    done += 1;
                    context.report_progress(item, Phase::Reading, done, None)?;
                    visit(searched, &mut chunk)?;
                    if chunk.is_empty() { Ok(()) } else { send(chunk) }
                }
            })?;
            let Err(cause) = outcome else { return Ok(Reading::Whole) };
            if !context.is_stopped() {
                let notice = format!(
                    "{}: from frame {done} on it cannot be decoded in parts ({cause:#}); using one decoder",
                    item.label()
                );
                send(Chunk { fallbacks: vec![notice], ..Chunk::default() })?;
            }
        }
        self.read(source, send, &mut |picture, _, chunk| {
            if picture.index >= done {
                visit(search(&picture, chunk)?, chunk)?;
            }
            Ok(ControlFlow::Continue(()))
        })
    }

    fn read(&self, source: Box<dyn Source>, send: &mut SendChunk, visit: &mut Visit) -> Result<Reading> {
        let mut source = Patient::new(source, self.item.label());
        let reads_ahead = !self.item.input.is_live() && source.rate().is_some();
        let mut pulls = std::iter::repeat_with(move || Pulled { outcome: source.pull(), rate: source.rate() });
        if !reads_ahead {
            return self.visit_all(&mut pulls, send, visit);
        }
        // A second thread decodes a video's next frames while this one processes the current frame.
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::sync_channel(FRAMES_AHEAD);
            scope.spawn(move || {
                for pulled in pulls {
                    let has_more = matches!(pulled.outcome, Ok(Pull::Picture(_)));
                    if sender.send(pulled).is_err() || !has_more {
                        break;
                    }
                }
            });
            self.visit_all(&mut receiver.into_iter(), send, visit)
        })
    }

    fn visit_all(
        &self,
        pulls: &mut dyn Iterator<Item = Pulled>,
        send: &mut SendChunk,
        visit: &mut Visit,
    ) -> Result<Reading> {
        let Self { context, item, .. } = *self;
        let mut count = 0;
        let mut is_recording = false;
        while count < context.most_frames.unwrap_or(u64::MAX) && !context.is_stopped() {
            let Some(Pulled { outcome, rate }) = pulls.next() else { break };
            let mut chunk = Chunk::default();
            let mut flow = Ok(ControlFlow::Continue(()));
            match outcome {
                Ok(Pull::Picture(picture)) => {
                    count += 1;
                    is_recording = picture.is_live;
                    if let Some(warning) = picture.warning {
                        chunk.warnings.push(format!("{}: {warning}", item.label()));
                    }
                    if picture.time.is_some() {
                        // The loop's own test sees a stop.
                        let _ = context.report_progress(item, Phase::Reading, count, None);
                    }
                    flow = visit(picture, rate, &mut chunk);
                }
                // Ctrl-C also ends the ffmpeg that reads a feed, which is no news.
                Ok(Pull::Waiting(notice)) => chunk.warnings.extend(notice.filter(|_| !context.is_stopped())),
                Ok(Pull::End) => break,
                // Ctrl-C may also end the program that feeds a pipe, in the middle of a frame.
                Err(_) if is_recording && context.is_stopped() => break,
                Err(error) if error.is::<Killed>() => return Err(error),
                Err(error) => return Ok(Reading::Damaged(error)),
            }
            if !chunk.is_empty() {
                send(chunk)?;
            }
            if flow?.is_break() {
                break;
            }
        }
        // Cancelling is the normal way to end the recording of a camera, a live stream or a pipe.
        if context.is_stopped() && !is_recording { Err(Cancelled.into()) } else { Ok(Reading::Whole) }
    }
}
