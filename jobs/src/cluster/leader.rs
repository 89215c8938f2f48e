//! Rank 0's side: it hands out items, and passes their outcomes on to its writer.

use std::{
    collections::HashMap,
    fs,
    sync::mpsc::{SyncSender, TryRecvError},
    thread,
};

use anyhow::{Context, Result, anyhow};
use haarscope_media::{
    output::{Outputs, WholeFile},
    source::Input,
};
use mpi::{topology::SimpleCommunicator, traits::*};

use super::messages::{Answer, Blobs, Outcome, POLL_INTERVAL, Request, SentFailure, SentFile, SentItem, receive, send};
use crate::runner::{Chunk, Failure, Queue, Worker};

/// The size of the largest file that is sent to another rank. Rank 0 processes larger files itself, from disk.
const LARGEST_SENT: u64 = 1 << 30;

/// Answers the requests of the other ranks, until the queue is closed and each of them has been told to stop.
pub fn serve_ranks(queue: &Queue, worker: &Worker, shares_files: bool) -> Result<()> {
    let world = SimpleCommunicator::world();
    let mut active_ranks = world.size() - 1;
    let mut sent_items = HashMap::<usize, SyncSender<Chunk>>::new();
    thread::scope(|scope| {
        while active_ranks > 0 {
            if worker.context.is_stopped() {
                sent_items.clear();
            }
            let Some(rank) = world.any_process().immediate_probe().map(|status| status.source_rank()) else {
                thread::sleep(POLL_INTERVAL);
                continue;
            };
            let (Request { wants_item, outcome }, blobs) = receive(rank)?;
            if let Some(outcome) = outcome
                && let Some(chunks) = sent_items.remove(&outcome.index)
            {
                let _ = chunks.send(chunk_from(outcome, blobs, worker.context.outputs));
            }
            // A local thread holds the lock while it waits for an item, so a locked queue can be treated as empty.
            let taken = wants_item.then(|| queue.try_lock().ok()).flatten().map(|queue| queue.try_recv());
            let (answer, file) = match taken {
                _ if worker.context.is_stopped() => (Answer::Stop, Blobs::new()),
                Some(Err(TryRecvError::Disconnected)) => (Answer::Stop, Blobs::new()),
                Some(Ok((item, chunks))) => match blobs_of(&item.input, shares_files) {
                    Some(file) => {
                        sent_items.insert(item.index, chunks);
                        (Answer::Item(SentItem { index: item.index, source: item.source, name: item.name }), file)
                    }
                    None => {
                        scope.spawn(move || worker.run_queued(&item, &chunks));
                        (Answer::Nothing, Blobs::new())
                    }
                },
                Some(Err(TryRecvError::Empty)) | None => (Answer::Nothing, Blobs::new()),
            };
            if let Answer::Stop = answer {
                active_ranks -= 1;
            }
            send(rank, &answer, &file)?;
        }
        Ok(())
    })
}

/// Returns the blobs to send with an item, or `None` if another rank cannot do it.
fn blobs_of(input: &Input, shares_files: bool) -> Option<Blobs> {
    let path = input.path()?;
    let metadata = path.metadata().ok().filter(|metadata| metadata.is_file())?;
    // A path such as /dev/stdin or /dev/fd/3 means another file in another process.
    if shares_files && !path.starts_with("/dev") && !path.starts_with("/proc") {
        return Some(Blobs::new());
    }
    if metadata.len() > LARGEST_SENT {
        return None;
    }
    Some(vec![fs::read(path).ok()?])
}

/// Writes a file that another rank has sent, or takes over one that it has written.
fn take_file(sent: SentFile, contents: Option<&Vec<u8>>, outputs: &Outputs) -> Result<WholeFile> {
    let mut file = match sent.written_at {
        Some(path) => {
            let file = outputs.create(sent.target.as_ref())?;
            fs::rename(path, file.path()).with_context(|| format!("{} from another rank", file.failure()))?;
            file
        }
        None => outputs.write(sent.target.as_ref(), &[contents.context("another rank has sent too few files")?])?,
    };
    outputs.start_sync(&mut file);
    Ok(file)
}

/// Turns another rank's outcome into a single chunk.
fn chunk_from(outcome: Outcome, mut blobs: Blobs, outputs: &Outputs) -> Chunk {
    let Outcome { files, fallbacks, warnings, to_check, detections, failure, .. } = outcome;
    let failure = failure.map(|SentFailure { cause, is_fatal, is_damage }| Failure {
        error: anyhow!(cause),
        is_fatal,
        is_damage,
    });
    let text = blobs.pop().unwrap_or_default();
    let mut chunk =
        Chunk { text, files: Vec::new(), fallbacks, warnings, to_check, detections, failure, is_last: true };
    for (index, sent) in files.into_iter().enumerate() {
        match take_file(sent, blobs.get(index), outputs) {
            Ok(file) => chunk.files.push(file),
            Err(error) => _ = chunk.failure.get_or_insert(error.into()),
        }
    }
    chunk
}
