//! Runs the second half of a file's search. For a video on a GPU it has a thread of its own, so that the next frames'
//! passes run while a frame's close-ups are made and searched.

use std::{
    ops::ControlFlow,
    panic::resume_unwind,
    sync::mpsc::{self, SyncSender},
    thread::{Scope, ScopedJoinHandle},
};

use anyhow::Result;
use haarscope_core::TurnedBox;
use haarscope_media::source::Picture;

use super::{
    judge::{Judge, Proposal},
    scene_cuts::Step,
    sighting::Sighting,
    survey::SurveyBuilder,
};
use crate::runner::{Chunk, RunContext};

/// How many frames may wait for the thread. They even out the thorough searches, which come twice a second.
const FRAMES_AHEAD: usize = 6;

pub struct ProposedFrame {
    pub picture: Picture,
    pub rate: Option<f64>,
    pub step: Step,
    /// It is `None` if nothing is searched.
    pub proposal: Option<Proposal>,
    /// Given boxes that are followed like sightings, and those that are covered exactly as they are.
    pub seen: Vec<TurnedBox>,
    pub exact: Vec<TurnedBox>,
}

struct Progress<'a> {
    context: &'a RunContext<'a>,
    judge: Option<Judge>,
    builder: SurveyBuilder,
    /// It collects the detector's notices.
    chunk: Chunk,
}

impl Progress<'_> {
    fn add(&mut self, ProposedFrame { picture, rate, step, proposal, seen, exact }: ProposedFrame) -> Result<()> {
        let mut sightings = match self.judge.as_mut().zip(proposal) {
            Some((judge, proposal)) => judge.judge(&mut self.context.finder(&mut self.chunk), &picture, proposal)?,
            None => Vec::new(),
        };
        sightings.extend(seen.into_iter().map(Sighting::given));
        self.builder.add_seen(&picture, rate, step, sightings);
        for face in exact {
            self.builder.add_exact_box(face);
        }
        Ok(())
    }
}

pub struct Judging<'scope, 'a> {
    /// It is `None` once it has moved to the thread.
    here: Option<Progress<'a>>,
    thread: Option<(SyncSender<ProposedFrame>, ScopedJoinHandle<'scope, Result<Progress<'a>>>)>,
}

impl<'scope, 'a: 'scope> Judging<'scope, 'a> {
    pub fn new(context: &'a RunContext<'a>, judge: Option<Judge>) -> Self {
        let progress = Progress { context, judge, builder: SurveyBuilder::default(), chunk: Chunk::default() };
        Self { here: Some(progress), thread: None }
    }

    /// It breaks if the thread has failed, whose error [`finish`](Self::finish) then gives.
    pub fn add(&mut self, scope: &'scope Scope<'scope, '_>, frame: ProposedFrame) -> Result<ControlFlow<()>> {
        let is_video = frame.picture.time.is_some() && !frame.picture.is_page();
        if let Some(mut progress) = self.here.take_if(|progress| is_video && progress.context.overlaps_searches()) {
            let (sender, frames) = mpsc::sync_channel(FRAMES_AHEAD);
            let work = move || frames.into_iter().try_for_each(|frame| progress.add(frame)).map(|()| progress);
            self.thread = Some((sender, scope.spawn(work)));
        }
        if let Some(progress) = &mut self.here {
            return progress.add(frame).map(ControlFlow::Continue);
        }
        let is_taken = self.thread.as_ref().is_some_and(|(sender, _)| sender.send(frame).is_ok());
        Ok(if is_taken { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    }

    /// Returns what was seen in all the frames, and the detector's notices.
    pub fn finish(self) -> Result<(SurveyBuilder, Vec<String>)> {
        let progress = match self.thread {
            Some((sender, thread)) => {
                drop(sender);
                thread.join().unwrap_or_else(|panic| resume_unwind(panic))?
            }
            None => self.here.expect("it leaves only for the thread"),
        };
        Ok((progress.builder, progress.chunk.fallbacks))
    }
}
