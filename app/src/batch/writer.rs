//! Puts each input's pieces in their places: text in the results, files under their names, and a line in the journal.

use std::{collections::HashSet, io::IsTerminal, sync::mpsc::Receiver};

use anyhow::{Result, anyhow, bail};

use super::{
    journal::checksum,
    progress::{Progress, say},
    results::Results,
    worker::{Failure, Piece, Task},
};
use crate::source::path_text;

pub struct Writer<'a> {
    results: &'a mut Results,
    pub progress: Progress,
    /// Hashes of the files written so far, by this run or the one that it goes on with.
    written: HashSet<u64>,
}

impl<'a> Writer<'a> {
    pub fn new(results: &'a mut Results, progress: Progress) -> Self {
        let written = results.journal.as_mut().map(|journal| std::mem::take(&mut journal.files)).unwrap_or_default();
        Self { results, progress, written }
    }

    /// Writes all that one input gives. Fails only if the run cannot go on.
    pub fn write(&mut self, task: &Task, pieces: &Receiver<Piece>) -> Result<()> {
        let (mut files, mut failure, mut has_text) = (Vec::new(), None, false);
        loop {
            let Ok(piece) = pieces.recv() else { bail!("interrupted") };
            piece.notices.iter().for_each(|notice| self.progress.aside(|| say(notice)));
            self.progress.detections.iter_mut().for_each(|total| *total += piece.detections);
            has_text |= !piece.text.is_empty();
            if self.results.is_printed() && std::io::stdout().is_terminal() && !piece.text.is_empty() {
                self.progress.aside(|| self.results.write(&piece.text))?;
            } else if !piece.text.is_empty() {
                self.results.write(&piece.text)?;
            }
            for file in piece.files {
                let journal = self.results.journal.as_ref();
                let name = journal.map_or_else(|| path_text(&file.target), |journal| journal.name_of(&file.target));
                let committed = match self.written.insert(checksum(name.as_bytes())) {
                    true => file.commit(),
                    false => Err(anyhow!(
                        "not writing {}: another output has that name. Rename one of the inputs",
                        file.target.display()
                    )),
                };
                match committed {
                    Ok(()) => files.push(name),
                    Err(error) => failure = failure.or(Some(Failure::from(&error))),
                }
            }
            failure = failure.or(piece.failure);
            if let Some(Failure { cause, is_fatal: true, .. }) = failure {
                bail!(cause);
            }
            if piece.is_last {
                break;
            }
        }
        failure.iter().for_each(|failure| self.progress.fail(&task.label(), &failure.cause));
        // Any failure but that of a video which breaks off leaves no results, and the next run tries the input again.
        let counts = failure.as_ref().is_none_or(|failure| failure.is_damage && (has_text || !files.is_empty()));
        match &mut self.results.journal {
            Some(journal) if counts => journal.add(task, files, failure.map(|failure| failure.cause))?,
            _ => self.results.cut_back()?,
        }
        self.progress.advance();
        Ok(())
    }
}
