//! A batch over MPI. Rank 0 runs it as usual, and the other ranks take tasks from its queue, as encoded files.
//!
//! A worker always speaks first, and rank 0 always answers, so two ranks never wait on each other's sends. Both sides
//! poll and sleep, because a blocking MPI call would spin on a core that could be decoding.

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
    Batch, Helpers, Job, Queue, STOP, say, serve_one,
    worker::{Failure, Piece, Task, Worker},
};
use crate::{
    export::{Name, Outputs},
    locked,
    settings::Compute,
    source::Input,
};

/// Rank 0 does a larger file itself, and never holds it in memory.
const LARGEST_SENT: u64 = 1 << 30;
/// MPI counts a message's bytes in an `int`.
const PART: usize = 64 << 20;
const NAP: Duration = Duration::from_micros(200);
/// How long a worker that was given nothing waits before it asks again.
const PATIENCE: Duration = Duration::from_millis(10);

/// From a worker. With an outcome come its text and its files.
#[derive(Serialize, Deserialize)]
struct Request {
    wants_task: bool,
    outcome: Option<Outcome>,
}

#[derive(Default, Serialize, Deserialize)]
struct Outcome {
    id: u64,
    targets: Vec<OsString>,
    notices: Vec<String>,
    detections: u64,
    failure: Option<Failure>,
}

#[derive(Serialize, Deserialize)]
enum Answer {
    /// With the file.
    Task {
        id: u64,
        source: OsString,
        name: Name,
    },
    Nothing,
    Stop,
}

type Blobs = Vec<Vec<u8>>;

fn send(to: i32, head: &impl Serialize, blobs: &[Vec<u8>]) -> Result<()> {
    let (world, lengths) = (SimpleCommunicator::world(), blobs.iter().map(Vec::len).collect::<Vec<_>>());
    let head = serde_json::to_vec(&(head, lengths))?;
    let parts = [&head[..]].into_iter().chain(blobs.iter().flat_map(|blob| blob.chunks(PART)));
    parts.for_each(|part| world.process_at_rank(to).send(part));
    Ok(())
}

fn receive<T: DeserializeOwned>(from: i32) -> Result<(T, Blobs)> {
    let world = SimpleCommunicator::world();
    let process = world.process_at_rank(from);
    while process.immediate_probe().is_none() {
        thread::sleep(NAP);
    }
    let (head, lengths): (T, Vec<usize>) = serde_json::from_slice(&process.receive_vec::<u8>().0)?;
    let mut blobs: Blobs = lengths.into_iter().map(|length| vec![0; length]).collect();
    blobs.iter_mut().flat_map(|blob| blob.chunks_mut(PART)).for_each(|part| _ = process.receive_into(part));
    Ok((head, blobs))
}

/// One rank that gave up quietly would leave the others waiting for ever.
fn abort(error: &anyhow::Error) -> ! {
    say(format_args!("rank {}: {error:#}", SimpleCommunicator::world().rank()));
    SimpleCommunicator::world().abort(1)
}

/// Runs on every rank. Only rank 0 calls `plan`, and so only it reads any file that the command line names.
///
/// `launched` is how many ranks the launcher says that it has started.
pub fn run(
    launched: u32,
    plan: impl FnOnce() -> Result<Batch>,
    open: impl FnOnce(Options) -> Result<Detector>,
) -> Result<bool> {
    let (universe, threading) =
        mpi::initialize_with_threading(Threading::Serialized).context("MPI could not be started")?;
    ensure!(threading >= Threading::Serialized, "this MPI library cannot be called from a second thread");
    let world = universe.world();
    let hint = "the launcher does not fit this MPI library; use its mpirun, or srun --mpi=pmix";
    ensure!(launched < 2 || world.size() > 1, "each of {launched} ranks believes that it is alone: {hint}");
    let host = world.split_shared(0);
    let (turn, cores) = (host.rank() as usize, thread::available_parallelism().map_or(1, usize::from));
    let share = (cores / host.size() as usize).max(1);
    let place = |job: &mut Job| {
        job.settings.compute.threads =
            Some(job.settings.compute.threads).filter(|&threads| threads > 0).unwrap_or(share);
        let (options, rank) = (job.settings.options().rank(turn), world.rank());
        move || {
            let detector = open(options)?;
            let (device, host) = (detector.device(), mpi::environment::processor_name().unwrap_or_default());
            say(format_args!("rank {rank} on {host} uses {} #{}, {}", device.backend, device.index, device.name));
            Ok(detector)
        }
    };
    let done = if world.rank() == 0 {
        plan().and_then(|mut batch| {
            batch.job.load(None)?;
            let ((job, cascades), mut workers) = (batch.job.portable(), 0);
            for rank in 1..world.size() {
                send(rank, &(&job, &batch.job.settings.compute), &cascades)?;
            }
            for rank in 1..world.size() {
                workers += receive::<usize>(rank)?.0;
            }
            let open = place(&mut batch.job);
            let serve =
                |queue: &Queue, worker: &Worker| lead_ranks(queue, worker).unwrap_or_else(|error| abort(&error));
            batch.run(open, Some(Helpers { workers, serve: &serve }))
        })
    } else {
        receive::<(Job, Compute)>(0).and_then(|((mut job, compute), cascades)| {
            job.settings.compute = compute;
            let (open, outputs) = (place(&mut job), Outputs::elsewhere());
            send(0, &job.settings.compute.threads, &[])?;
            follow(&Worker::new(&job, job.load(Some(&cascades))?, open()?, &outputs, &STOP)).map(|()| true)
        })
    };
    Ok(done.unwrap_or_else(|error| abort(&error)))
}

/// Answers the other ranks until the queue closes and each has been told to stop.
fn lead_ranks(queue: &Queue, worker: &Worker) -> Result<()> {
    let world = SimpleCommunicator::world();
    let (mut following, mut away, mut last_id) = (world.size() - 1, HashMap::<u64, mpsc::SyncSender<Piece>>::new(), 0);
    thread::scope(|scope| {
        while following > 0 {
            if worker.is_stopped() {
                away.clear();
            }
            let Some(rank) = world.any_process().immediate_probe().map(|status| status.source_rank()) else {
                thread::sleep(NAP);
                continue;
            };
            let (Request { wants_task, outcome }, blobs) = receive(rank)?;
            if let Some((pieces, outcome)) = outcome.and_then(|outcome| Some((away.remove(&outcome.id)?, outcome))) {
                let _ = pieces.send(unpacked(outcome, blobs, worker.outputs));
            }
            // One of this rank's own threads holds the lock while it waits, and then the queue is empty.
            let taken = wants_task.then(|| queue.try_lock().ok()).flatten().map(|queue| queue.try_recv());
            let (answer, file) = match taken {
                _ if worker.is_stopped() => (Answer::Stop, None),
                Some(Err(mpsc::TryRecvError::Disconnected)) => (Answer::Stop, None),
                Some(Ok((task, pieces))) => match readable(&task.input) {
                    Some(file) => {
                        last_id += 1;
                        away.insert(last_id, pieces);
                        (Answer::Task { id: last_id, source: task.source, name: task.name }, Some(file))
                    }
                    None => {
                        scope.spawn(move || serve_one(worker, (task, pieces)));
                        (Answer::Nothing, None)
                    }
                },
                _ => (Answer::Nothing, None),
            };
            following -= i32::from(matches!(answer, Answer::Stop));
            send(rank, &answer, file.as_slice())?;
        }
        Ok(())
    })
}

fn readable(input: &Input) -> Option<Vec<u8>> {
    let is_small =
        |path: &&Path| path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() <= LARGEST_SENT);
    fs::read(input.path().filter(is_small)?).ok()
}

/// The one piece that stands for all that a worker made of a task.
fn unpacked(outcome: Outcome, mut blobs: Blobs, outputs: &Outputs) -> Piece {
    let Outcome { targets, notices, detections, failure, .. } = outcome;
    let mut piece =
        Piece { text: blobs.pop().unwrap_or_default(), notices, detections, failure, is_last: true, files: Vec::new() };
    for (target, bytes) in targets.iter().zip(blobs) {
        match outputs.write(target.as_ref(), &[&bytes]) {
            Ok(file) => piece.files.push(file),
            Err(error) => _ = piece.failure.get_or_insert(Failure::from(&error)),
        }
    }
    piece
}

/// Works on a copy of the file. Gives the outcome, with its files and then its text.
fn work_on(worker: &Worker, id: u64, source: OsString, name: Name, file: Blobs) -> Result<(Outcome, Blobs)> {
    // Some files are known by their extension.
    let suffix = format!(".{}", Path::new(&source).extension().unwrap_or_default().to_string_lossy());
    let copy = tempfile::Builder::new().suffix(&suffix).tempfile().context("cannot make a temporary file")?;
    file.into_iter().try_for_each(|bytes| fs::write(copy.path(), bytes)).context("cannot write a temporary file")?;
    let (mut outcome, mut blobs, mut text) = (Outcome { id, ..Outcome::default() }, Vec::new(), Vec::new());
    worker.run(&Task { input: Input::File(copy.path().to_owned(), worker.job.raw), source, name }, &mut |piece| {
        for file in piece.files {
            blobs.push(fs::read(file.path())?);
            outcome.targets.push(file.target.into());
        }
        text.extend(piece.text);
        outcome.notices.extend(piece.notices);
        (outcome.detections, outcome.failure) = (outcome.detections + piece.detections, piece.failure);
        Ok(())
    });
    blobs.push(text);
    Ok((outcome, blobs))
}

/// Asks rank 0 for a task whenever a thread is free, until it says to stop.
fn follow(worker: &Worker) -> Result<()> {
    let (threads, (tasks, queue), (finished, outcomes)) =
        (worker.job.settings.compute.threads, mpsc::channel(), mpsc::channel());
    let queue = Mutex::new(queue);
    thread::scope(|scope| {
        for _ in 0..threads {
            let taken = std::iter::from_fn(|| locked(&queue).recv().ok());
            scope.spawn(|| {
                taken
                    .map(|(id, source, name, file)| work_on(worker, id, source, name, file))
                    .all(|done| finished.send(done).is_ok())
            });
        }
        // One more than there are threads, so that none waits for the network.
        let (tasks, mut in_hand, mut wait) = (tasks, 0, Duration::ZERO);
        loop {
            let (outcome, blobs) = outcomes.recv_timeout(wait).ok().transpose()?.unzip();
            in_hand -= usize::from(outcome.is_some());
            send(0, &Request { wants_task: in_hand <= threads, outcome }, &blobs.unwrap_or_default())?;
            wait = match receive(0)? {
                (Answer::Task { id, source, name }, file) => {
                    tasks.send((id, source, name, file)).ok().context("the workers have stopped")?;
                    in_hand += 1;
                    if in_hand <= threads { Duration::ZERO } else { 100 * PATIENCE }
                }
                (Answer::Nothing, _) => {
                    if in_hand <= threads {
                        PATIENCE
                    } else {
                        100 * PATIENCE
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
