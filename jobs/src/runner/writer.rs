//! Writes each item's chunks: appends their text to the results, commits their files, updates the journal, and reports
//! what happens.

use std::{
    collections::HashSet,
    path::Path,
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Duration,
};

use anyhow::{Result, anyhow, ensure};
use haarscope_media::{
    output::{NameVerdict, Outputs, Strangers, WholeFile},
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

/// A message names at most this many files.
const MOST_NAMED: usize = 20;

pub struct Writer<'a, 'r> {
    results: &'a mut Results,
    outputs: &'a Outputs,
    progress: Receiver<Event>,
    report: &'a mut Report<'r>,
    pub summary: Summary,
    /// Checksums of the names of the files written so far by this run, and by the run that it resumes.
    written: HashSet<u64>,
    resumed: HashSet<u64>,
}

impl<'a, 'r> Writer<'a, 'r> {
    pub fn new(
        results: &'a mut Results,
        outputs: &'a Outputs,
        progress: Receiver<Event>,
        report: &'a mut Report<'r>,
        resumed: HashSet<u64>,
    ) -> Self {
        Self { results, outputs, progress, report, summary: Summary::default(), written: HashSet::new(), resumed }
    }

    /// Returns a file's name as the journal has it.
    fn name_of(&self, path: &Path) -> String {
        self.results.journal.as_ref().map_or_else(|| path_text(path), |journal| journal.name_of(path))
    }

    /// Names the files in a folder of hidden copies that this job's settings have not made.
    pub fn announce_strangers(&mut self, folder: &Path, are_copies_numbered: bool) {
        let verdict = |path: &Path| {
            let name = checksum(self.name_of(path).as_bytes());
            let is_number = path.file_stem().is_some_and(|stem| stem.as_encoded_bytes().iter().all(u8::is_ascii_digit));
            if self.written.contains(&name) {
                NameVerdict::JustWritten
            } else if are_copies_numbered && !is_number {
                NameVerdict::Unfitting
            } else {
                NameVerdict::Fitting
            }
        };
        let Strangers { with_other_settings, not_copies } = self.outputs.strangers_in(folder, verdict);
        for (paths, what) in [
            (with_other_settings, "that were made with other settings, or by an earlier version"),
            (not_copies, "that hide did not write, or that were changed since"),
        ] {
            if !paths.is_empty() {
                let names = Vec::from_iter(paths.iter().take(MOST_NAMED).map(|path| path_text(path))).join(", ");
                let more = paths.len().checked_sub(MOST_NAMED + 1).map(|rest| format!(" and {} more", rest + 1));
                let folder = path_text(folder);
                (self.report)(Event::Warning(format!(
                    "{folder} also holds files {what}: {names}{}",
                    more.unwrap_or_default()
                )));
            }
        }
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
                Err(RecvTimeoutError::Timeout) => self.results.sync_if_due()?,
                Err(RecvTimeoutError::Disconnected) => return Err(Cancelled.into()),
            }
        }
    }

    /// Gives a file its final name, and returns that name as the journal has it.
    fn commit(&mut self, file: WholeFile) -> Result<String> {
        let name = self.name_of(&file.target);
        let sum = checksum(name.as_bytes());
        ensure!(
            !self.resumed.contains(&sum) && self.written.insert(sum),
            "not writing {}: another output has that name. Rename one of the inputs",
            file.target.display()
        );
        self.outputs.commit(file)?;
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
