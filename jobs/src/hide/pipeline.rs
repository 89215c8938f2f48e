//! Surveys the frames of a file. For a video on a GPU, several frames' first passes are under way at once, and another
//! thread concludes each frame in order. That keeps the GPU busy, and changes no result.

use std::{
    ops::ControlFlow,
    panic::resume_unwind,
    sync::{
        Arc,
        mpsc::{self, SyncSender},
    },
    thread::{Scope, ScopedJoinHandle},
};

use anyhow::Result;
use haarscope_media::source::Picture;

use super::{
    looking::Looking,
    passes::{FirstPasses, Lookout},
    placing::Placed,
    scene_cuts::Step,
    schedule::Schedule,
    sighting::Sighting,
    survey::SurveyBuilder,
};
use crate::runner::{Chunk, RunContext};

/// How many frames may wait to be concluded. They even out the thorough searches, which come twice a second.
const FRAMES_AHEAD: usize = 8;

struct Frame {
    picture: Picture,
    rate: Option<f64>,
    step: Step,
    given: Placed,
}

/// A frame's first passes, unless nothing is searched, and the detector's notices.
struct Passed {
    passes: Option<FirstPasses>,
    fallbacks: Vec<String>,
}

/// The frames that have been concluded.
pub struct Concluded<'a> {
    context: &'a RunContext<'a>,
    looking: Option<Looking>,
    pub builder: SurveyBuilder,
    /// It collects the detector's notices.
    pub chunk: Chunk,
}

impl Concluded<'_> {
    fn add(&mut self, Frame { picture, rate, step, given }: Frame, Passed { passes, fallbacks }: Passed) -> Result<()> {
        self.chunk.fallbacks.extend(fallbacks);
        let mut sightings = match self.looking.as_mut().zip(passes) {
            Some((looking, passes)) => looking.conclude(&mut self.context.finder(&mut self.chunk), &picture, passes)?,
            None => Vec::new(),
        };
        sightings.extend(given.seen.into_iter().map(Sighting::given));
        self.builder.add(&picture, rate, step, sightings);
        for face in given.exact {
            self.builder.add_exact_box(face);
        }
        Ok(())
    }
}

type Task<'scope, T> = ScopedJoinHandle<'scope, Result<T>>;

fn join<T>(task: Task<T>) -> Result<T> {
    task.join().unwrap_or_else(|panic| resume_unwind(panic))
}

/// Where frames are concluded.
enum Concluding<'scope, 'a> {
    Here(Box<Concluded<'a>>),
    OnThread(SyncSender<(Frame, Task<'scope, Passed>)>, Task<'scope, Concluded<'a>>),
}

pub struct Pipeline<'scope, 'env, 'a> {
    scope: &'scope Scope<'scope, 'env>,
    context: &'a RunContext<'a>,
    /// It is `None` if nothing is searched.
    lookout: Option<Arc<Lookout>>,
    schedule: Schedule,
    concluding: Concluding<'scope, 'a>,
}

impl<'scope, 'env, 'a: 'scope> Pipeline<'scope, 'env, 'a> {
    /// `first` is the file's first frame, which must still be added.
    pub fn start(
        scope: &'scope Scope<'scope, 'env>,
        context: &'a RunContext<'a>,
        looking: Option<Looking>,
        first: &Picture,
    ) -> Self {
        let lookout = looking.as_ref().map(|looking| looking.lookout.clone());
        let mut concluded = Concluded { context, looking, builder: SurveyBuilder::default(), chunk: Chunk::default() };
        let is_video = first.time.is_some() && !first.is_page();
        let concluding = if is_video && lookout.is_some() && context.overlaps_searches() {
            let (sender, frames) = mpsc::sync_channel(FRAMES_AHEAD);
            let thread = scope.spawn(move || {
                for (frame, passed) in frames {
                    concluded.add(frame, join(passed)?)?;
                }
                Ok(concluded)
            });
            Concluding::OnThread(sender, thread)
        } else {
            Concluding::Here(concluded.into())
        };
        Self { scope, context, lookout, schedule: Schedule::default(), concluding }
    }

    /// Adds the next frame, with the boxes that are given for it. It breaks if a thread has failed, whose error
    /// [`finish`](Self::finish) then gives.
    pub fn add(&mut self, picture: Picture, rate: Option<f64>, given: Placed) -> Result<ControlFlow<()>> {
        let (step, effort) = self.schedule.next(&picture);
        let context = self.context;
        let lookout = self.lookout.clone();
        let frame = Frame { picture: picture.clone(), rate, step, given };
        let run_first_passes = move || {
            let mut chunk = Chunk::default();
            let passes = lookout.map(|lookout| lookout.first_passes(&mut context.finder(&mut chunk), &picture, effort));
            anyhow::Ok(Passed { passes: passes.transpose()?, fallbacks: chunk.fallbacks })
        };
        match &mut self.concluding {
            Concluding::Here(concluded) => concluded.add(frame, run_first_passes()?).map(ControlFlow::Continue),
            Concluding::OnThread(sender, _) => {
                let sent = sender.send((frame, self.scope.spawn(run_first_passes)));
                Ok(sent.map_or(ControlFlow::Break(()), ControlFlow::Continue))
            }
        }
    }

    pub fn finish(self) -> Result<Concluded<'a>> {
        match self.concluding {
            Concluding::Here(concluded) => Ok(*concluded),
            Concluding::OnThread(sender, thread) => {
                drop(sender);
                join(thread)
            }
        }
    }
}
