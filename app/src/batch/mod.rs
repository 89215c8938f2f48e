//! Runs a job on many inputs.
//!
//! Workers process whole inputs in parallel, on this machine's threads or on other MPI ranks. A single thread writes
//! their results in the order of the inputs, so the output does not depend on which worker did what.

#[cfg(feature = "mpi")]
pub mod cluster;
mod crop;
mod detect;
mod detectors;
mod filter;
mod frames;
mod hide;
mod job;
mod journal;
mod progress;
mod results;
mod task;
mod worker;
mod writer;

use std::{
    collections::VecDeque,
    path::PathBuf,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
};

use anyhow::{Result, anyhow};
use haarscope_core::{Backend, Detector, DeviceKind, Options};
pub use job::{Cropping, Detecting, Filtering, Hiding, Job, Report, Target, Work};
pub use progress::{Progress, print_notices, say};

use self::{
    frames::RunContext,
    results::Results,
    task::{Chunk, Task},
    worker::Worker,
    writer::Writer,
};
use crate::{
    export::{MISSED_FACE_WARNING, Name, Outputs},
    locked,
    settings::Settings,
    source::{
        Input,
        files::{PICTURES, has_extension},
    },
};

/// How many chunks of one input may wait for the writer. That is a few seconds of video, and more than a photo gives.
const CHUNKS_AHEAD: usize = 128;
/// How many inputs each worker may start beyond the one that is being written.
const INPUTS_AHEAD: usize = 8;

/// Tells the workers to stop. It is set by Ctrl-C, and by an error that ends the run.
static STOP: AtomicBool = AtomicBool::new(false);

/// A job with the inputs to run it on.
pub struct Batch {
    pub job: Job,
    pub inputs: Vec<Input>,
    /// The other files that the job reads, such as cascades. Like the inputs, they are never overwritten.
    pub also_read: Vec<PathBuf>,
    /// The folder whose tree the output folders mirror.
    pub root: PathBuf,
    /// The file for the results, or `None` for standard output.
    pub results: Option<PathBuf>,
    pub resume: bool,
}

/// The tasks that wait for a worker, in output order. Each comes with the channel that takes its chunks to the writer.
type Queue = Mutex<Receiver<(Task, SyncSender<Chunk>)>>;

/// The workers on other MPI ranks, which take tasks from the same queue as the local threads.
pub struct RemoteWorkers<'a> {
    /// The total number of their threads.
    workers: usize,
    /// Passes tasks to them and collects their results, until the queue is closed.
    serve: &'a (dyn Fn(&Queue, &Worker) + Sync),
}

/// Returns the number of worker threads, which is one for each core unless the settings give another.
fn thread_count(job: &Job) -> usize {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    Some(job.settings.compute.threads).filter(|&threads| threads > 0).unwrap_or_else(cores)
}

fn run_task(worker: &Worker, (task, chunks): (Task, SyncSender<Chunk>)) {
    if !worker.context.is_stopped() {
        worker.run(&task, &mut |chunk| chunks.send(chunk).map_err(|_| anyhow!("the run has stopped")));
    }
}

/// Returns whether a job searches so many inputs on so many threads that it could keep both the cores and a GPU busy. It
/// then uses no helper threads for uploads. A network also gets a second detector, which takes a few hundred photos' time
/// to open.
fn is_long_search(job: &Job, inputs: usize) -> bool {
    !matches!(job.work, Work::Filter(_)) && thread_count(job) >= 8 && inputs >= 1000
}

/// Prints the list of what to look at. For hidden copies it adds that a short list proves nothing.
fn print_review(review: &[String], has_hidden_copies: bool, settings: &Settings) {
    if has_hidden_copies && !review.is_empty() {
        say("look at these first:");
    }
    review.iter().for_each(say);
    if (has_hidden_copies || !review.is_empty()) && settings.angles().0 < 90.0 {
        say("tip: if any heads lie sideways or upside down, run it again with --preset any-angle");
    }
    if has_hidden_copies {
        say(MISSED_FACE_WARNING);
    }
}

impl Batch {
    /// Returns the options for the detector. Under `auto`, one photo never waits for a GPU, unless it is to be timed there
    /// or needs OpenCL.
    pub fn options(&self) -> Options {
        let Job { settings, work, .. } = &self.job;
        let options = self.job.settings.quick_starting_options();
        let is_one_photo =
            matches!(&self.inputs[..], [input] if input.path().is_some_and(|path| has_extension(path, PICTURES)));
        let needs_gpu = matches!(work, Work::Filter(Filtering { timing: Some(_), .. }))
            || settings.filters.iter().any(|step| step.enabled && step.is_user_kernel());
        let is_automatic = settings.compute.backend == Backend::Auto && settings.compute.device.is_none();
        if is_one_photo && is_automatic && !needs_gpu && !settings.is_exact_on_every_backend() {
            options.backend(Backend::Cpu)
        } else {
            options.busy_cores(is_long_search(&self.job, self.inputs.len()))
        }
    }

    /// Runs the batch, and returns false if any input failed. Those failures have already been printed.
    ///
    /// `open` makes a detector. It is called only after the cascades or filters have loaded, because it can be slow.
    pub fn run(self, open: impl Fn() -> Result<Detector> + Sync, remote: Option<RemoteWorkers>) -> Result<bool> {
        let Self { job, inputs, also_read, root, results, resume } = self;
        let loaded = job.load(None)?;
        let mut detector = open()?;
        print_notices(&mut detector);
        let writes = job.saves_files() || results.is_some();
        let also_read: Vec<_> = also_read.into_iter().map(|path| Input::File(path, None)).collect();
        let outputs = Outputs::sparing(inputs.iter().chain(&also_read).filter(|_| writes));
        let mut results = Results::open(&job, &root, results.as_deref(), resume, &outputs)?;
        if writes || inputs.iter().any(|input| matches!(input, Input::Camera(_))) {
            // The first Ctrl-C lets the workers remove their unfinished files. A second one exits at once.
            ctrlc::set_handler(|| {
                if STOP.swap(true, Ordering::Relaxed) {
                    crate::exit::exit(130);
                }
            })?;
        }

        let mut names = if job.saves_files() { Name::all(&inputs, &root) } else { Vec::new() }.into_iter();
        let count = inputs.len();
        let mut failures = Vec::new();
        let mut review = Vec::new();
        let mut inputs: Vec<_> = inputs.into_iter().map(|input| (input, names.next().unwrap_or_default())).collect();
        drop(names);
        if let Some(journal) = results.journal.as_mut().filter(|_| resume) {
            inputs.retain(|(input, name)| {
                let task = Task::new(input.clone(), name.clone());
                let Some(ending) = journal.take_finished(&task) else { return true };
                failures.extend(ending.failure.map(|cause| (task.label(), cause)));
                review.extend(ending.review);
                false
            });
            let is_related = !journal.has_entries || inputs.len() < count || journal.has_lost_files;
            anyhow::ensure!(
                is_related,
                "cannot resume: none of the inputs that the earlier run finished is among these"
            );
        }
        let detects = matches!(job.work, Work::Detect(_));
        let hides = matches!(job.work, Work::Hide(_));
        let mut progress = Progress::new(inputs.len(), count - inputs.len(), detects, hides);
        for (input, cause) in &failures {
            progress.fail(input, cause);
        }

        let is_on_gpu = matches!(detector.device().kind, DeviceKind::DiscreteGpu | DeviceKind::IntegratedGpu);
        let opens_second =
            is_long_search(&job, inputs.len()) && is_on_gpu && job.settings.has_model() && remote.is_none();
        let mut worker = Worker::new(RunContext::new(&job, detector, &outputs, &STOP), loaded);
        worker.context.status = progress.status_line();
        let (sender, queue) = mpsc::channel();
        let queue = Mutex::new(queue);
        let threads = thread_count(&job).min(inputs.len());
        let ahead = INPUTS_AHEAD * (threads + remote.as_ref().map_or(0, |remote| remote.workers));
        let mut writer = Writer::new(&mut results, &outputs, progress);
        let done = thread::scope(|scope| {
            for _ in 0..threads {
                scope.spawn(|| {
                    std::iter::from_fn(|| locked(&queue).recv().ok()).for_each(|taken| run_task(&worker, taken))
                });
            }
            if opens_second {
                scope.spawn(|| worker.context.detectors.add_second(open()));
            }
            if let Some(remote) = &remote {
                scope.spawn(|| (remote.serve)(&queue, &worker));
            }
            let mut inputs = inputs.into_iter();
            let mut window = VecDeque::new();
            let sender = sender;
            let mut write_all = || loop {
                for (input, name) in inputs.by_ref().take(ahead - window.len()) {
                    let (chunks, receiver) = mpsc::sync_channel(CHUNKS_AHEAD);
                    window.push_back((Task::new(input.clone(), name.clone()), receiver));
                    sender.send((Task::new(input, name), chunks)).map_err(|_| anyhow!("the workers have stopped"))?;
                }
                let Some((task, chunks)) = window.pop_front() else { return Ok(()) };
                writer.write(&task, &chunks)?;
            };
            write_all().inspect_err(|_: &anyhow::Error| STOP.store(true, Ordering::Relaxed))
        });
        let all_well = writer.progress.failed == 0;
        review.append(&mut writer.review);
        let has_copies = hides && done.is_ok() && writer.progress.failed < count as u64;
        drop(writer);
        print_review(&review, has_copies, &job.settings);
        if let Err(error) = done {
            let _ = results.discard_unfinished();
            let can_resume = results.journal.as_ref().is_some_and(|journal| journal.has_entries);
            return Err(if can_resume { anyhow!("{error:#}. Add --resume to go on from here") } else { error });
        }
        results.finish(&job, &outputs).map(|()| all_well)
    }
}
