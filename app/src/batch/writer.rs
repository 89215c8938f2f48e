//! Puts each input's pieces in their places: text in the results, files under their names, and a line in the journal.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    io::IsTerminal,
    sync::mpsc::Receiver,
};

use anyhow::{Result, anyhow, bail};

use super::{
    progress::{Progress, say},
    results::Results,
    worker::{Failure, Piece, Task},
};

pub struct Writer<'a> {
    results: &'a mut Results,
    pub progress: Progress,
    /// Hashes of the files written so far.
    written: HashSet<u64>,
    hasher: RandomState,
}

impl<'a> Writer<'a> {
    pub fn new(results: &'a mut Results, progress: Progress) -> Self {
        Self { results, progress, written: HashSet::new(), hasher: RandomState::new() }
    }

    /// Writes all that one input gives. Fails only if the run cannot go on.
    pub fn write(&mut self, task: &Task, pieces: &Receiver<Piece>) -> Result<()> {
        let (before, mut last_file, mut failure) = (self.results.length, None, None);
        loop {
            let Ok(piece) = pieces.recv() else { bail!("interrupted") };
            piece.notices.iter().for_each(|notice| self.progress.aside(|| say(notice)));
            self.progress.detections.iter_mut().for_each(|total| *total += piece.detections);
            if self.results.is_printed() && std::io::stdout().is_terminal() && !piece.text.is_empty() {
                self.progress.aside(|| self.results.write(&piece.text))?;
            } else if !piece.text.is_empty() {
                self.results.write(&piece.text)?;
            }
            for file in piece.files {
                let target = file.target.clone();
                let committed = match self.written.insert(self.hasher.hash_one(&target)) {
                    true => file.commit(),
                    false => Err(anyhow!("not writing {}: another output has that name", target.display())),
                };
                match committed {
                    Ok(()) => last_file = Some(target),
                    Err(error) => failure = failure.or(Some(Failure::from(&error))),
                }
            }
            failure = failure.or(piece.failure);
            if let Some(Failure { cause, is_fatal: true }) = failure {
                bail!(cause);
            }
            if piece.is_last {
                break;
            }
        }
        let cause = failure.map(|failure| failure.cause);
        cause.iter().for_each(|cause| self.progress.fail(&task.label(), cause));
        // An input that gave nothing at all is tried again by the next run.
        let has_results = !self.results.is_printed();
        let counts = cause.is_none() || has_results && self.results.length > before;
        if let Some(journal) = self.results.journal.as_mut().filter(|_| counts) {
            let end = if has_results { self.results.length } else { 0 };
            journal.add(task, end, last_file.as_deref().filter(|_| !has_results), cause)?;
        }
        self.progress.advance();
        Ok(())
    }
}
