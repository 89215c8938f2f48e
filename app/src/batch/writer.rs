//! Writes each task's chunks: appends their text to the results, commits their files, and updates the journal.

use std::{collections::HashSet, io::IsTerminal, sync::mpsc::Receiver};

use anyhow::{Result, anyhow, bail};

use super::{
    journal::{Ending, checksum},
    progress::{Progress, say},
    results::Results,
    task::{Chunk, Failure, Task},
};
use crate::{export::Outputs, source::path_text};

pub struct Writer<'a> {
    results: &'a mut Results,
    outputs: &'a Outputs,
    pub progress: Progress,
    /// What the user should look at in the finished inputs' outputs.
    pub review: Vec<String>,
    /// Checksums of the names of the files written so far, by this run or by the run that it resumes.
    written: HashSet<u64>,
}

impl<'a> Writer<'a> {
    pub fn new(results: &'a mut Results, outputs: &'a Outputs, progress: Progress) -> Self {
        let written = results.journal.as_mut().map(|journal| std::mem::take(&mut journal.files)).unwrap_or_default();
        Self { results, outputs, progress, review: Vec::new(), written }
    }

    /// Writes all the chunks of one task, and prints its failure if it has one. An error means that the run must stop.
    pub fn write(&mut self, task: &Task, chunks: &Receiver<Chunk>) -> Result<()> {
        let mut files = Vec::new();
        let mut review = Vec::new();
        let mut failure = None;
        let mut has_text = false;
        loop {
            let Ok(chunk) = chunks.recv() else { bail!("interrupted") };
            for notice in &chunk.notices {
                self.progress.aside(|| say(notice));
            }
            if let Some(total) = &mut self.progress.detections {
                *total += chunk.detections;
            }
            review.extend(chunk.review);
            has_text |= !chunk.text.is_empty();
            if self.results.is_printed() && std::io::stdout().is_terminal() && !chunk.text.is_empty() {
                self.progress.aside(|| self.results.write(&chunk.text))?;
            } else if !chunk.text.is_empty() {
                self.results.write(&chunk.text)?;
            }
            for file in chunk.files {
                let journal = self.results.journal.as_ref();
                let name = journal.map_or_else(|| path_text(&file.target), |journal| journal.name_of(&file.target));
                let committed = if self.written.insert(checksum(name.as_bytes())) {
                    self.outputs.check_derived_name(&file).and_then(|()| file.commit())
                } else {
                    Err(anyhow!(
                        "not writing {}: another output has that name. Rename one of the inputs",
                        file.target.display()
                    ))
                };
                match committed {
                    Ok(()) => files.push(name),
                    Err(error) => failure = failure.or(Some(Failure::from(&error))),
                }
            }
            failure = failure.or(chunk.failure);
            if let Some(Failure { cause, is_fatal: true, .. }) = failure {
                bail!(cause);
            }
            if chunk.is_last {
                break;
            }
        }
        if let Some(failure) = &failure {
            self.progress.fail(&task.label(), &failure.cause);
        }
        // A damaged input that gave some frames counts as finished. After any other failure, the input's results are
        // removed, so that `--resume` tries it again.
        if failure.as_ref().is_none_or(|failure| failure.is_damage && (has_text || !files.is_empty())) {
            let ending = Ending { failure: failure.map(|failure| failure.cause), review };
            self.results.mark_finished(task, files, &ending)?;
            self.review.extend(ending.review);
        } else {
            self.results.discard_unfinished()?
        }
        self.progress.advance();
        Ok(())
    }
}
