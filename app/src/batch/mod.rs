//! Does a job to many inputs. Workers take whole inputs in parallel, on this machine's threads or on other ranks. One
//! thread takes their pieces in the inputs' order and writes them, so the output never depends on who did what.

#[cfg(feature = "mpi")]
pub mod cluster;
mod detect;
mod filter;
mod job;
mod journal;
mod progress;
mod results;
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
use haarscope_core::Detector;
pub use job::{Detecting, Filtering, Job, Report, Target, Work};
pub use progress::{Progress, say};

use self::{
    results::Results,
    worker::{Piece, Task, Worker},
    writer::Writer,
};
use crate::{
    export::{Name, Outputs},
    locked,
    source::Input,
};

/// Pieces that an input may have waiting for its turn: a few seconds of a video. A photo never fills them.
const PIECES_AHEAD: usize = 128;
/// Inputs that may be ahead of the one being written, for each worker.
const INPUTS_AHEAD: usize = 8;

/// Set by Ctrl-C, and when a run ends early.
static STOP: AtomicBool = AtomicBool::new(false);

pub struct Batch {
    pub job: Job,
    pub inputs: Vec<Input>,
    /// Other files of the user's, such as cascades, which no output may replace.
    pub also_read: Vec<PathBuf>,
    /// The folder that the outputs mirror.
    pub root: PathBuf,
    /// Where the text goes, if not to standard output.
    pub results: Option<PathBuf>,
    pub resume: bool,
}

/// Tasks in the order in which they will be written, each with the way back for its pieces.
type Queue = Mutex<Receiver<(Task, SyncSender<Piece>)>>;

/// Other ranks that take tasks from the same queue.
pub struct Helpers<'a> {
    workers: usize,
    /// Runs until the queue is closed.
    serve: &'a (dyn Fn(&Queue, &Worker) + Sync),
}

/// One thread per core, unless the settings say how many.
fn thread_count(job: &Job) -> usize {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    Some(job.settings.compute.threads).filter(|&threads| threads > 0).unwrap_or_else(cores)
}

fn serve_one(worker: &Worker, (task, pieces): (Task, SyncSender<Piece>)) {
    if !worker.is_stopped() {
        worker.run(&task, &mut |piece| pieces.send(piece).map_err(|_| anyhow!("the run has stopped")));
    }
}

impl Batch {
    /// False if an input failed and has been reported. `open` is called once the job is known to be sound.
    pub fn run(self, open: impl FnOnce() -> Result<Detector>, helpers: Option<Helpers>) -> Result<bool> {
        let Self { job, inputs, also_read, root, results, resume } = self;
        let (loaded, detector) = (job.load(None)?, open()?);
        let writes = job.saves_files() || results.is_some();
        let also_read: Vec<_> = also_read.into_iter().map(|path| Input::File(path, None)).collect();
        let outputs = Outputs::sparing(inputs.iter().chain(&also_read).filter(|_| writes));
        let mut results = Results::open(&job, &root, results.as_deref(), resume, &outputs)?;
        if writes || inputs.iter().any(|input| matches!(input, Input::Camera(_))) {
            // Ctrl-C ends the run in good order, leaving no half-written file. A second one stops at once.
            ctrlc::set_handler(|| {
                if STOP.swap(true, Ordering::Relaxed) {
                    std::process::exit(130);
                }
            })?;
        }

        let mut names = if job.saves_files() { Name::all(&inputs, &root) } else { Vec::new() }.into_iter();
        let (count, mut failures) = (inputs.len(), Vec::new());
        let mut inputs: Vec<_> = inputs.into_iter().map(|input| (input, names.next().unwrap_or_default())).collect();
        drop(names);
        if let Some(journal) = results.journal.as_mut().filter(|_| resume) {
            inputs.retain(|(input, name)| {
                let task = task(input.clone(), name.clone());
                journal
                    .take_finished(&task)
                    .map(|failure| failures.extend(failure.map(|cause| (task.label(), cause))))
                    .is_none()
            });
            let is_related = !journal.has_entries || inputs.len() < count || journal.has_lost_files;
            anyhow::ensure!(
                is_related,
                "cannot resume: none of the inputs that the earlier run finished is among these"
            );
        }
        let mut progress = Progress::new(inputs.len(), count - inputs.len(), matches!(job.work, Work::Detect(_)));
        failures.iter().for_each(|(input, cause)| progress.fail(input, cause));

        let (worker, (sender, queue)) = (Worker::new(&job, loaded, detector, &outputs, &STOP), mpsc::channel());
        let (queue, threads) = (Mutex::new(queue), thread_count(&job).min(inputs.len()));
        let ahead = INPUTS_AHEAD * (threads + helpers.as_ref().map_or(0, |helpers| helpers.workers));
        let mut writer = Writer::new(&mut results, progress);
        let done = thread::scope(|scope| {
            for _ in 0..threads {
                scope.spawn(|| {
                    std::iter::from_fn(|| locked(&queue).recv().ok()).for_each(|taken| serve_one(&worker, taken))
                });
            }
            if let Some(helpers) = &helpers {
                scope.spawn(|| (helpers.serve)(&queue, &worker));
            }
            let (mut inputs, mut window, sender) = (inputs.into_iter(), VecDeque::new(), sender);
            let mut write_all = || loop {
                for (input, name) in inputs.by_ref().take(ahead - window.len()) {
                    let (pieces, receiver) = mpsc::sync_channel(PIECES_AHEAD);
                    window.push_back((task(input.clone(), name.clone()), receiver));
                    sender.send((task(input, name), pieces)).map_err(|_| anyhow!("the workers have stopped"))?;
                }
                let Some((task, pieces)) = window.pop_front() else { return Ok(()) };
                writer.write(&task, &pieces)?;
            };
            write_all().inspect_err(|_: &anyhow::Error| STOP.store(true, Ordering::Relaxed))
        });
        let all_well = writer.progress.failed == 0;
        drop(writer);
        if let Err(error) = done {
            let _ = results.cut_back();
            let can_resume = results.journal.as_ref().is_some_and(|journal| journal.has_entries);
            return Err(if can_resume { anyhow!("{error:#}. Add --resume to go on from here") } else { error });
        }
        results.finish(&job, &outputs).map(|()| all_well)
    }
}

fn task(input: Input, name: Name) -> Task {
    Task { source: input.path().map_or_else(|| input.name().into(), Into::into), input, name }
}
