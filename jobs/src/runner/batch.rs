//! Starts the workers, keeps them a bounded way ahead of the writer, and ends the run.

use std::{
    collections::{HashSet, VecDeque},
    path::PathBuf,
    sync::{
        Mutex,
        mpsc::{self, Sender, SyncSender},
    },
    thread,
};

use anyhow::{Result, anyhow};
use haarscope_core::Detector;
use haarscope_media::{
    output::{Name, Outputs, Policy},
    ownership::Holds,
    paths::path_text,
    source::{Input, Splitting},
};

use super::{
    item::{Chunk, Item},
    journal::{Ending, JobRecord},
    places::Places,
    processor::Processor,
    results::Results,
    worker::{Queue, Worker},
    writer::Writer,
};
use crate::events::{Cancel, Event, Report, Resumable, Summary};

/// How many chunks of one input may wait for the writer. That is a few seconds of video, and more than a photo gives.
const CHUNKS_AHEAD: usize = 128;
/// How many inputs each worker may start beyond the one that is being written. They cover the wait for a sync.
const INPUTS_AHEAD: usize = 48;

/// One decoder of video keeps about this many threads busy, so a lone video gets a decoder for each such group.
const THREADS_PER_DECODER: usize = 4;
const MOST_DECODERS: usize = 8;

/// The inputs of one run, and where their outputs go.
pub struct Batch {
    pub inputs: Vec<Input>,
    /// The other files that the job reads, such as cascades. Like the inputs, they are never overwritten.
    pub also_read: Vec<PathBuf>,
    /// The folder whose tree the output folders mirror.
    pub root: PathBuf,
    pub places: Places,
    /// What is stored for `--resume`, if the places have a record.
    pub record: Option<JobRecord>,
    pub resume: bool,
    /// True if outputs may replace files that haarscope has not written.
    pub overwrite: bool,
    pub threads: usize,
    pub may_decode_in_hardware: bool,
    /// The number of frames after which each input stops.
    pub most_frames: Option<u64>,
}

/// The workers on other MPI ranks, which take items from the same queue as the local threads.
pub struct RemoteWorkers<'a> {
    /// The total number of their threads.
    pub threads: usize,
    /// Passes items to them and collects their results, until the queue is closed.
    pub serve: &'a (dyn Fn(&Queue, &Worker) -> Result<()> + Sync),
}

impl Batch {
    /// Runs the batch, and reports its events on this thread.
    pub fn run(
        mut self,
        processor: &dyn Processor,
        mut detector: Detector,
        remote: Option<RemoteWorkers>,
        cancel: &Cancel,
        report: &mut Report,
    ) -> Result<Summary> {
        for notice in detector.take_notices() {
            report(Event::Fallback(notice));
        }
        let outputs = self.outputs();
        outputs.check_folders()?;
        let mut items = self.take_items();
        let input_count = items.len();
        let record = self.record.as_ref().map(|record| (record, self.root.as_path()));
        let to_resume = self.resume.then_some(&mut items[..]);
        let (mut results, resumed) =
            Results::open(&self.places, processor.results_form(), record, to_resume, &outputs)?;
        if let Some((path, text)) =
            processor.shared_file().filter(|(path, text)| std::fs::read(path).ok().as_deref() != Some(text.as_bytes()))
        {
            outputs.save(&path, text.as_bytes())?;
        }
        if self.places.numbers_outputs {
            number(&mut items);
        }
        let (to_do, done_before) = self.skip_finished(items, resumed.finished);
        report(Event::Started { inputs: to_do.len(), done_before: input_count - to_do.len() });

        let decoders = self.threads / THREADS_PER_DECODER / to_do.len().max(1);
        let splitting =
            Splitting { decoders: decoders.min(MOST_DECODERS), may_use_hardware: self.may_decode_in_hardware };
        let (progress_sender, progress) = mpsc::channel();
        let worker = Worker::new(processor, detector, &outputs, self.most_frames, splitting, cancel, progress_sender);
        let mut writer = Writer::new(&mut results, &outputs, progress, report, resumed.files);
        for (input, ending) in done_before {
            writer.repeat(input, ending);
        }
        let outcome = work_and_write(to_do, self.threads, &worker, remote, &mut writer);
        let summary = Summary { inputs: input_count, ..writer.summary };
        if outcome.is_ok() && self.places.holds == Holds::HiddenCopies {
            for folder in &self.places.folders {
                writer.announce_strangers(folder, self.places.numbers_outputs);
            }
        }

        for path in outputs.unfinished_recordings() {
            report(Event::Warning(format!("what was recorded stays in {}", path_text(&path))));
        }
        if let Err(error) = outcome {
            let _ = results.stop(&outputs);
            let can_resume = results.journal.as_ref().is_some_and(|journal| journal.has_entries);
            return Err(if can_resume { error.context(Resumable) } else { error });
        }
        let is_whole_or_nothing = self.places.results.is_some() && self.places.record.is_none();
        if summary.failed == 0 || !is_whole_or_nothing {
            results.finish(&outputs, report)?;
        }
        Ok(summary)
    }

    /// Returns the maker of this run's files, which protects all that the run reads.
    fn outputs(&self) -> Outputs {
        if !self.places.writes() {
            return Outputs::new(Policy::default(), []);
        }
        let policy = Policy {
            overwrite: self.overwrite,
            holds: self.places.holds,
            is_precious: false,
            folders: self.places.folders.clone(),
            settings: self.record.as_ref().filter(|record| record.is_private).map(JobRecord::settings_digest),
        };
        let also_read: Vec<_> = self.also_read.iter().map(Input::file).collect();
        Outputs::new(policy, self.inputs.iter().chain(&also_read))
    }

    fn take_items(&mut self) -> Vec<Item> {
        let names = if self.places.saves_files() { Name::all(&self.inputs, &self.root) } else { Vec::new() };
        let mut names = names.into_iter();
        let inputs = std::mem::take(&mut self.inputs).into_iter();
        inputs.map(|input| Item::new(input, names.next().unwrap_or_default())).collect()
    }

    /// Returns the items that an earlier run has not finished, and the label and the messages of each that it has.
    fn skip_finished(
        &self,
        items: Vec<Item>,
        finished: Vec<Option<Box<Ending>>>,
    ) -> (Vec<Item>, Vec<(String, Ending)>) {
        let mut finished = finished.into_iter();
        let mut to_do = Vec::new();
        let mut done_before = Vec::new();
        for item in items {
            match finished.next().flatten() {
                None => to_do.push(Item { index: to_do.len(), ..item }),
                Some(ending) if *ending == Ending::default() => {}
                Some(mut ending) => {
                    if self.places.holds == Holds::HiddenCopies {
                        for to_check in &mut ending.to_check {
                            to_check.file = path_text(&self.places.folders[0].join(&to_check.file));
                        }
                    }
                    done_before.push((item.label(), *ending));
                }
            }
        }
        (to_do, done_before)
    }
}

/// Gives each item the lowest free number, unless it has one from an earlier run.
fn number(items: &mut [Item]) {
    let taken: HashSet<_> = items.iter().filter_map(|item| item.name.number).collect();
    let mut free = (1..).filter(|number| !taken.contains(number));
    for item in items.iter_mut().filter(|item| item.name.number.is_none()) {
        item.name.number = free.next();
    }
}

/// Runs the workers on other threads, and the writer on this one.
fn work_and_write(
    to_do: Vec<Item>,
    threads: usize,
    worker: &Worker,
    remote: Option<RemoteWorkers>,
    writer: &mut Writer,
) -> Result<()> {
    let (sender, queue) = mpsc::channel();
    let queue = Mutex::new(queue);
    let threads = threads.min(to_do.len());
    let ahead = INPUTS_AHEAD * (threads + remote.as_ref().map_or(0, |remote| remote.threads));
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| worker.work_through(&queue));
        }
        let serving = remote.as_ref().map(|remote| scope.spawn(|| (remote.serve)(&queue, worker)));
        let written = write_in_order(to_do, ahead, sender, writer);
        if written.is_err() {
            worker.context.abort();
        }
        // A failure to serve other ranks is what has made the writer fail, so it comes first.
        if let Some(serving) = serving {
            serving.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        }
        written
    })
}

/// Queues up to `ahead` items, and writes each in its turn. Its return closes the queue.
fn write_in_order(
    to_do: Vec<Item>,
    ahead: usize,
    queue: Sender<(Item, SyncSender<Chunk>)>,
    writer: &mut Writer,
) -> Result<()> {
    let mut items = to_do.into_iter();
    let mut under_way = VecDeque::new();
    loop {
        for item in items.by_ref().take(ahead - under_way.len()) {
            let (sender, chunks) = mpsc::sync_channel(CHUNKS_AHEAD);
            under_way.push_back((item.clone(), chunks));
            queue.send((item, sender)).map_err(|_| anyhow!("the workers have stopped"))?;
        }
        let Some((item, chunks)) = under_way.pop_front() else { return Ok(()) };
        writer.write(&item, &chunks)?;
    }
}
