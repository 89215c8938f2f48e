//! Runs a batch over MPI. Rank 0 runs the batch as usual, and sends the other ranks tasks with their input files.
//! On a shared file system only the paths travel, and rank 0 just gives the finished files their names.
//!
//! Every exchange is a request from a worker rank and an answer from rank 0, so two ranks never block on sending to each
//! other. Both sides poll and sleep, because a blocking MPI call would spin on a core that could be decoding.

use std::{
    collections::HashMap,
    ffi::OsString,
    fs,
    path::Path,
    sync::{Mutex, mpsc},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use haarscope_core::{Detector, Options};
use mpi::{Threading, topology::SimpleCommunicator, traits::*};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Batch, Job, Queue, RemoteWorkers, STOP,
    frames::RunContext,
    run_task, say,
    task::{Chunk, Failure, Task},
    worker::Worker,
};
use crate::{
    export::{Name, Outputs, WholeFile},
    locked,
    settings::Compute,
    source::Input,
};

/// The size of the largest file that is sent to another rank. Rank 0 processes larger files itself, from disk.
const LARGEST_SENT: u64 = 1 << 30;
/// Files are sent in parts of this size, because MPI holds a message's length in an `int`.
const MESSAGE_BYTES: usize = 64 << 20;
const POLL_INTERVAL: Duration = Duration::from_micros(200);
/// How long a worker rank waits before it asks again, when rank 0 had no task for it.
const RETRY_INTERVAL: Duration = Duration::from_millis(10);

/// A worker rank's message to rank 0. If it has an outcome, that task's files and then its text follow as blobs. The
/// files are left out on a shared file system.
#[derive(Serialize, Deserialize)]
struct Request {
    wants_task: bool,
    outcome: Option<Outcome>,
}

/// The results of a whole task, apart from the contents of its files and its text.
#[derive(Default, Serialize, Deserialize)]
struct Outcome {
    id: u64,
    /// The final path of each file, and its [`WholeFile::has_derived_name`].
    targets: Vec<(OsString, bool)>,
    /// On a shared file system, the hidden path at which each file has been written.
    written: Vec<OsString>,
    notices: Vec<String>,
    review: Vec<String>,
    detections: u64,
    failure: Option<Failure>,
}

/// Rank 0's reply to a [`Request`].
#[derive(Serialize, Deserialize)]
enum Answer {
    /// A task to run. Its input file follows as a blob, unless the file system is shared.
    Task {
        id: u64,
        source: OsString,
        name: Name,
    },
    Nothing,
    Stop,
}

/// Byte strings that are sent after a message's JSON.
type Blobs = Vec<Vec<u8>>;

fn send(to: i32, head: &impl Serialize, blobs: &[Vec<u8>]) -> Result<()> {
    let world = SimpleCommunicator::world();
    let lengths = blobs.iter().map(Vec::len).collect::<Vec<_>>();
    let head = serde_json::to_vec(&(head, lengths))?;
    let parts = [&head[..]].into_iter().chain(blobs.iter().flat_map(|blob| blob.chunks(MESSAGE_BYTES)));
    for part in parts {
        world.process_at_rank(to).send(part);
    }
    Ok(())
}

fn receive<T: DeserializeOwned>(from: i32) -> Result<(T, Blobs)> {
    let world = SimpleCommunicator::world();
    let process = world.process_at_rank(from);
    while process.immediate_probe().is_none() {
        thread::sleep(POLL_INTERVAL);
    }
    let (head, lengths): (T, Vec<usize>) = serde_json::from_slice(&process.receive_vec::<u8>().0)?;
    let mut blobs: Blobs = lengths.into_iter().map(|length| vec![0; length]).collect();
    for part in blobs.iter_mut().flat_map(|blob| blob.chunks_mut(MESSAGE_BYTES)) {
        _ = process.receive_into(part);
    }
    Ok((head, blobs))
}

/// Prints the error and ends all ranks. If only this rank exited, the others would wait for it for ever.
fn abort(error: &anyhow::Error) -> ! {
    say(format_args!("rank {}: {error:#}", SimpleCommunicator::world().rank()));
    SimpleCommunicator::world().abort(1)
}

/// Runs this rank's part of the batch. Only rank 0 calls `plan`, so only it reads the files on the command line.
///
/// `launched` is the number of ranks according to the launcher's environment variables.
pub fn run(
    launched: u32,
    shares_files: bool,
    plan: impl FnOnce() -> Result<Batch>,
    open: impl Fn(Options) -> Result<Detector> + Sync,
) -> Result<bool> {
    let (universe, threading) =
        mpi::initialize_with_threading(Threading::Serialized).context("MPI could not be started")?;
    ensure!(threading >= Threading::Serialized, "this MPI library cannot be called from a second thread");
    let world = universe.world();
    let hint = "the launcher does not fit this MPI library; use its mpirun, or srun --mpi=pmix";
    ensure!(launched < 2 || world.size() > 1, "each of {launched} ranks believes that it is alone: {hint}");
    let host = world.split_shared(0);
    let turn = host.rank() as usize;
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let share = (cores / host.size() as usize).max(1);
    let place = |job: &mut Job| {
        job.settings.compute.threads =
            Some(job.settings.compute.threads).filter(|&threads| threads > 0).unwrap_or(share);
        let options = job.settings.options().rank(turn);
        let rank = world.rank();
        let open = &open;
        move || {
            let detector = open(options.clone())?;
            let device = detector.device();
            let host = mpi::environment::processor_name().unwrap_or_default();
            say(format_args!("rank {rank} on {host} uses {} #{}, {}", device.backend, device.index, device.name));
            Ok(detector)
        }
    };
    let done = if world.rank() == 0 {
        plan().and_then(|mut batch| {
            batch.job.load(None)?;
            let (job, cascades) = batch.job.portable();
            let mut workers = 0;
            let shared_folder = shares_files.then(std::env::current_dir).transpose()?.map(OsString::from);
            for rank in 1..world.size() {
                send(rank, &(&job, &batch.job.settings.compute, &shared_folder), &cascades)?;
            }
            for rank in 1..world.size() {
                workers += receive::<usize>(rank)?.0;
            }
            let open = place(&mut batch.job);
            let serve = |queue: &Queue, worker: &Worker| {
                serve_ranks(queue, worker, shares_files).unwrap_or_else(|error| abort(&error))
            };
            batch.run(open, Some(RemoteWorkers { workers, serve: &serve }))
        })
    } else {
        receive::<(Job, Compute, Option<OsString>)>(0).and_then(|((mut job, compute, shared_folder), cascades)| {
            if let Some(folder) = &shared_folder {
                let failure = || format!("--shared-files needs rank 0's folder {} on every rank", folder.display());
                std::env::set_current_dir(folder).with_context(failure)?;
            }
            job.settings.compute = compute;
            let outputs = if shared_folder.is_some() { Outputs::default() } else { Outputs::in_temporary_folder() };
            let open = place(&mut job);
            send(0, &job.settings.compute.threads, &[])?;
            let work = job.load(Some(&cascades))?;
            work_for_rank_0(&Worker::new(RunContext::new(&job, open()?, &outputs, &STOP), work)).map(|()| true)
        })
    };
    Ok(done.unwrap_or_else(|error| abort(&error)))
}

/// Answers the requests of the other ranks, until the queue is closed and each of them has been told to stop.
fn serve_ranks(queue: &Queue, worker: &Worker, shares_files: bool) -> Result<()> {
    let world = SimpleCommunicator::world();
    let mut active_ranks = world.size() - 1;
    let mut sent_tasks = HashMap::<u64, mpsc::SyncSender<Chunk>>::new();
    let mut last_id = 0;
    thread::scope(|scope| {
        while active_ranks > 0 {
            if worker.context.is_stopped() {
                sent_tasks.clear();
            }
            let Some(rank) = world.any_process().immediate_probe().map(|status| status.source_rank()) else {
                thread::sleep(POLL_INTERVAL);
                continue;
            };
            let (Request { wants_task, outcome }, blobs) = receive(rank)?;
            if let Some((chunks, outcome)) =
                outcome.and_then(|outcome| Some((sent_tasks.remove(&outcome.id)?, outcome)))
            {
                let _ = chunks.send(chunk_from(outcome, blobs, worker.context.outputs));
            }
            // A local thread holds the lock while it waits for a task, so a locked queue can be treated as empty.
            let taken = wants_task.then(|| queue.try_lock().ok()).flatten().map(|queue| queue.try_recv());
            let (answer, file) = match taken {
                _ if worker.context.is_stopped() => (Answer::Stop, Blobs::new()),
                Some(Err(mpsc::TryRecvError::Disconnected)) => (Answer::Stop, Blobs::new()),
                Some(Ok((task, chunks))) => match blobs_of(&task.input, shares_files) {
                    Some(file) => {
                        last_id += 1;
                        sent_tasks.insert(last_id, chunks);
                        (Answer::Task { id: last_id, source: task.source, name: task.name }, file)
                    }
                    None => {
                        scope.spawn(move || run_task(worker, (task, chunks)));
                        (Answer::Nothing, Blobs::new())
                    }
                },
                _ => (Answer::Nothing, Blobs::new()),
            };
            active_ranks -= i32::from(matches!(answer, Answer::Stop));
            send(rank, &answer, &file)?;
        }
        Ok(())
    })
}

/// Returns the blobs to send with a task, or `None` if another rank cannot do it.
fn blobs_of(input: &Input, shares_files: bool) -> Option<Blobs> {
    let (path, metadata) = input.path().and_then(|path| Some((path, path.metadata().ok()?)))?;
    // A path such as /dev/stdin or /dev/fd/3 means another file in another process.
    match metadata.is_file() {
        true if shares_files && !path.starts_with("/dev") && !path.starts_with("/proc") => Some(Blobs::new()),
        true if metadata.len() <= LARGEST_SENT => fs::read(path).ok().map(|bytes| vec![bytes]),
        _ => None,
    }
}

/// Turns another rank's outcome into a single chunk, and writes or takes over its files.
fn chunk_from(outcome: Outcome, mut blobs: Blobs, outputs: &Outputs) -> Chunk {
    let Outcome { targets, written, notices, review, detections, failure, .. } = outcome;
    let mut chunk = Chunk {
        text: blobs.pop().unwrap_or_default(),
        notices,
        review,
        detections,
        failure,
        is_last: true,
        files: Vec::new(),
    };
    for (index, (target, has_derived_name)) in targets.into_iter().enumerate() {
        let take_over = |path| {
            let file = outputs.create(target.as_ref())?;
            fs::rename(path, file.path()).with_context(|| format!("{} from another rank", file.failure()))?;
            Ok(file)
        };
        match written.get(index).map_or_else(|| outputs.write(target.as_ref(), &[&blobs[index]]), take_over) {
            Ok(file) => chunk.files.push(file.with_derived_name(has_derived_name)),
            Err(error) => _ = chunk.failure.get_or_insert(Failure::from(&error)),
        }
    }
    chunk
}

/// Runs a task, on a temporary copy of its input if that was sent. Returns the outcome, its blobs, and the files that
/// rank 0 is to take over.
fn run_sent_task(
    worker: &Worker,
    id: u64,
    source: OsString,
    name: Name,
    file: Blobs,
) -> Result<(Outcome, Blobs, Vec<WholeFile>)> {
    // The copy keeps the extension, because a few formats cannot be recognised by their contents.
    let suffix = format!(".{}", Path::new(&source).extension().unwrap_or_default().to_string_lossy());
    let make_copy = |bytes| {
        let copy = tempfile::Builder::new().suffix(&suffix).tempfile()?;
        fs::write(copy.path(), bytes).map(|()| copy)
    };
    let copy = file.into_iter().next().map(make_copy).transpose().context("cannot write a temporary file")?;
    let path = copy.as_ref().map_or(source.as_ref(), |copy| copy.path()).to_owned();
    let mut outcome = Outcome { id, ..Outcome::default() };
    let mut blobs = Vec::new();
    let mut text = Vec::new();
    let mut files = Vec::new();
    worker.run(&Task { input: Input::File(path, worker.context.job.raw), source, name }, &mut |chunk| {
        for file in chunk.files {
            outcome.targets.push((file.target.clone().into(), file.has_derived_name));
            if worker.context.outputs.uses_temporary_folder {
                blobs.push(fs::read(file.path())?);
            } else {
                outcome.written.push(file.path().into());
                files.push(file);
            }
        }
        text.extend(chunk.text);
        outcome.notices.extend(chunk.notices);
        outcome.review.extend(chunk.review);
        outcome.detections += chunk.detections;
        outcome.failure = chunk.failure;
        Ok(())
    });
    blobs.push(text);
    Ok((outcome, blobs, files))
}

/// Asks rank 0 for a task whenever a thread is free, until rank 0 answers `Stop`.
fn work_for_rank_0(worker: &Worker) -> Result<()> {
    let threads = worker.context.job.settings.compute.threads;
    let (tasks, queue) = mpsc::channel();
    let (finished, outcomes) = mpsc::channel();
    let queue = Mutex::new(queue);
    thread::scope(|scope| {
        for _ in 0..threads {
            let taken = std::iter::from_fn(|| locked(&queue).recv().ok());
            scope.spawn(|| {
                taken
                    .map(|(id, source, name, file)| run_sent_task(worker, id, source, name, file))
                    .all(|done| finished.send(done).is_ok())
            });
        }
        // The rank holds one task more than it has threads, so that a free thread need not wait for the network.
        let tasks = tasks;
        let mut held_tasks = 0;
        let mut wait = Duration::ZERO;
        loop {
            // Dropping a file removes it, so the files are kept until rank 0 has answered.
            let (outcome, (blobs, _files)) = match outcomes.recv_timeout(wait).ok().transpose()? {
                Some((outcome, blobs, files)) => (Some(outcome), (blobs, files)),
                None => Default::default(),
            };
            held_tasks -= usize::from(outcome.is_some());
            send(0, &Request { wants_task: held_tasks <= threads, outcome }, &blobs)?;
            wait = match receive(0)? {
                (Answer::Task { id, source, name }, file) => {
                    tasks.send((id, source, name, file)).ok().context("the workers have stopped")?;
                    held_tasks += 1;
                    if held_tasks <= threads { Duration::ZERO } else { 100 * RETRY_INTERVAL }
                }
                (Answer::Nothing, _) => {
                    if held_tasks <= threads {
                        RETRY_INTERVAL
                    } else {
                        100 * RETRY_INTERVAL
                    }
                }
                (Answer::Stop, _) => {
                    STOP.store(true, std::sync::atomic::Ordering::Relaxed);
                    return Ok(());
                }
            };
        }
    })
}
