//! Writes each item's chunks: appends their text to the results, commits their files, updates the journal, and reports
//! what happens.

use std::{
    collections::HashSet,
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Duration,
};

use anyhow::{Result, anyhow, ensure};
use haarscope_media::{
    output::{Outputs, WholeFile},
    paths::path_text,
};

use super::{
    item::{Chunk, Failure, Item},
    journal::{Ending, checksum},
    results::Results,
};
use crate::events::{Cancelled, Event, Report, Summary};

/// The longest that an event of progress waits while the writer waits for a chunk.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

pub struct Writer<'a, 'r> {
    results: &'a mut Results,
    outputs: &'a Outputs,
    progress: Receiver<Event>,
    report: &'a mut Report<'r>,
    pub summary: Summary,
    /// Checksums of the names of the files written so far, by this run or by the run that it resumes.
    written: HashSet<u64>,
}

impl<'a, 'r> Writer<'a, 'r> {
    pub fn new(
        results: &'a mut Results,
        outputs: &'a Outputs,
        progress: Receiver<Event>,
        report: &'a mut Report<'r>,
    ) -> Self {
        let written = results.journal.as_mut().map(|journal| std::mem::take(&mut journal.files)).unwrap_or_default();
        Self { results, outputs, progress, report, summary: Summary::default(), written }
    }

    /// Reports again how an input ended in an earlier run.
    pub fn repeat(&mut self, input: String, ending: Ending) {
        if let Some(cause) = ending.failure {
            self.summary.failed += 1;
            (self.report)(Event::Failed { input, error: anyhow!(cause) });
        }
        for to_check in ending.to_check {
            (self.report)(Event::ToCheck(to_check));
        }
    }

    /// Waits for an item's next chunk, and reports the progress of all workers meanwhile.
    fn next_chunk(&mut self, chunks: &Receiver<Chunk>) -> Result<Chunk> {
        loop {
            let received = chunks.recv_timeout(PROGRESS_INTERVAL);
            for event in self.progress.try_iter() {
                (self.report)(event);
            }
            match received {
                Ok(chunk) => return Ok(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Cancelled.into()),
            }
        }
    }

    /// Gives a file its final name, and returns that name as the journal has it.
    fn commit(&mut self, file: WholeFile) -> Result<String> {
        let journal = self.results.journal.as_ref();
        let name = journal.map_or_else(|| path_text(&file.target), |journal| journal.name_of(&file.target));
        ensure!(
            self.written.insert(checksum(name.as_bytes())),
            "not writing {}: another output has that name. Rename one of the inputs",
            file.target.display()
        );
        self.outputs.check_derived_name(&file)?;
        file.commit()?;
        Ok(name)
    }

    /// Writes all the chunks of one item. An error means that the run must stop.
    pub fn write(&mut self, item: &Item, chunks: &Receiver<Chunk>) -> Result<()> {
        let mut files = Vec::new();
        let mut to_check = Vec::new();
        let mut failure = None::<Failure>;
        let mut detections = 0;
        let mut has_text = false;
        loop {
            let chunk = self.next_chunk(chunks)?;
            let fallbacks = chunk.fallbacks.into_iter().map(Event::Fallback);
            for event in fallbacks.chain(chunk.warnings.into_iter().map(Event::Warning)) {
                (self.report)(event);
            }
            detections += chunk.detections;
            to_check.extend(chunk.to_check);
            if !chunk.text.is_empty() {
                has_text = true;
                self.results.write(&chunk.text, self.report)?;
            }
            for file in chunk.files {
                match self.commit(file) {
                    Ok(name) => files.push(name),
                    Err(error) => _ = failure.get_or_insert(error.into()),
                }
            }
            failure = failure.or(chunk.failure);
            if let Some(fatal) = failure.take_if(|failure| failure.is_fatal) {
                return Err(fatal.error);
            }
            if chunk.is_last {
                break;
            }
        }

        let file_count = files.len();
        // A damaged input that gave some frames counts as finished. After any other failure, the input's results are
        // removed, so that `--resume` tries it again.
        if failure.as_ref().is_none_or(|failure| failure.is_damage && (has_text || file_count > 0)) {
            let ending = Ending { failure: failure.as_ref().map(|failure| format!("{:#}", failure.error)), to_check };
            self.results.mark_finished(item, files, &ending)?;
            for to_check in ending.to_check {
                (self.report)(Event::ToCheck(to_check));
            }
        } else {
            self.results.discard_unfinished()?;
        }
        if let Some(Failure { error, .. }) = failure {
            self.summary.failed += 1;
            (self.report)(Event::Failed { input: item.label(), error });
        }
        self.summary.files += file_count;
        (self.report)(Event::Finished { detections, files: file_count });
        Ok(())
    }
}
