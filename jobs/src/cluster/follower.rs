//! The other ranks' side: each asks rank 0 for items, and sends back their outcomes.

use std::{
    fs,
    path::Path,
    sync::{Mutex, mpsc},
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use haarscope_media::{
    output::WholeFile,
    source::{Input, RawFormat},
};
use tempfile::NamedTempFile;

use super::messages::{Answer, Blobs, Outcome, Request, SentFailure, SentFile, SentItem, receive, send};
use crate::{
    locked,
    runner::{Item, Worker},
};

/// How long a rank waits before it asks again, when rank 0 had no item for it.
const RETRY_INTERVAL: Duration = Duration::from_millis(10);
/// How long a rank that has enough items waits for an outcome, before it asks whether the run has stopped.
const BUSY_INTERVAL: Duration = Duration::from_secs(1);

/// An item that is done.
#[derive(Default)]
struct Done {
    outcome: Option<Outcome>,
    blobs: Blobs,
    /// The files that rank 0 is to take over. Dropping one removes it, so they are kept until rank 0 has answered.
    files: Vec<WholeFile>,
}

/// Writes an input that rank 0 has sent. It keeps its extension, because a few formats have no signature.
fn temporary_copy(source: &Path, contents: &[u8]) -> std::io::Result<NamedTempFile> {
    let suffix = format!(".{}", source.extension().unwrap_or_default().to_string_lossy());
    let copy = tempfile::Builder::new().suffix(&suffix).tempfile()?;
    fs::write(copy.path(), contents)?;
    Ok(copy)
}

fn run_sent_item(worker: &Worker, sent: SentItem, file: Blobs, raw: Option<RawFormat>) -> Result<Done> {
    let SentItem { index, source, name } = sent;
    let copy = file.into_iter().next().map(|contents| temporary_copy(source.as_ref(), &contents));
    let copy = copy.transpose().context("cannot write a temporary file")?;
    let path = copy.as_ref().map_or(source.as_ref(), |copy| copy.path()).to_owned();
    let mut outcome = Outcome { index, ..Outcome::default() };
    let mut done = Done::default();
    let mut text = Vec::new();
    worker.run(&Item { index, input: Input::File(path, raw), source, name, stamp: None }, &mut |chunk| {
        for file in chunk.files {
            let mut sent = SentFile { target: file.target.clone().into(), written_at: None };
            if worker.context.outputs.uses_temporary_folder {
                done.blobs.push(fs::read(file.path())?);
            } else {
                sent.written_at = Some(file.path().into());
                done.files.push(file);
            }
            outcome.files.push(sent);
        }
        text.extend(chunk.text);
        outcome.fallbacks.extend(chunk.fallbacks);
        outcome.warnings.extend(chunk.warnings);
        outcome.to_check.extend(chunk.to_check);
        outcome.detections += chunk.detections;
        outcome.failure = chunk.failure.map(|failure| SentFailure {
            cause: format!("{:#}", failure.error),
            is_fatal: failure.is_fatal,
            is_damage: failure.is_damage,
        });
        Ok(())
    });
    done.blobs.push(text);
    Ok(Done { outcome: Some(outcome), ..done })
}

/// Asks rank 0 for an item whenever a thread is free, until rank 0 answers `Stop`.
pub fn work_for_rank_0(worker: &Worker, threads: usize, raw: Option<RawFormat>) -> Result<()> {
    let (items, queue) = mpsc::channel();
    let queue = Mutex::new(queue);
    let (finished, outcomes) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                loop {
                    let Ok((item, file)) = locked(&queue).recv() else { return };
                    let _ = finished.send(run_sent_item(worker, item, file, raw));
                }
            });
        }
        let exchanged = exchange(items, &outcomes, threads);
        worker.context.abort();
        exchanged
    })
}

/// Sends each outcome to rank 0, and queues the items that it answers with. Its return closes the queue.
fn exchange(
    items: mpsc::Sender<(SentItem, Blobs)>,
    outcomes: &mpsc::Receiver<Result<Done>>,
    threads: usize,
) -> Result<()> {
    // The rank holds one item more than it has threads, so that a free thread need not wait for the network.
    let room = threads + 1;
    let mut held = 0;
    let mut wait = Duration::ZERO;
    loop {
        let Done { outcome, blobs, files: _kept } = outcomes.recv_timeout(wait).ok().transpose()?.unwrap_or_default();
        if outcome.is_some() {
            held -= 1;
        }
        send(0, &Request { wants_item: held < room, outcome }, &blobs)?;
        wait = match receive(0)? {
            (Answer::Item(item), file) => {
                items.send((item, file)).ok().context("the workers have stopped")?;
                held += 1;
                Duration::ZERO
            }
            (Answer::Nothing, _) => RETRY_INTERVAL,
            (Answer::Stop, _) => return Ok(()),
        };
        if held == room {
            wait = BUSY_INTERVAL;
        }
    }
}
