//! The journal that `--resume` reads: a hidden file of JSON lines, with the job first and then each finished input.
//!
//! An input's line is added only after its results and files are on disk. So a kill loses only the latest inputs,
//! and the results can be truncated to the length that the journal accounts for.
//!
//! Paths are stored with their links resolved, relative to the journal's folder. So a job can be resumed when its paths
//! are spelt differently, or when its inputs and outputs have been moved together.
//!
//! The journal in a folder of hidden copies is private: it holds no path, name, box or correction. An input is known
//! there by one digest of all of those, together with its length and its time, which a recipient cannot guess.

mod earlier;
mod lines;
mod naming;
mod resuming;
mod version_1;

use std::{
    fs::{self, File, TryLockError},
    io::{Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use haarscope_media::ownership::Digest;

use self::{
    earlier::Earlier,
    lines::{Closing, TextSum, Unfinished, to_line},
    naming::Naming,
    resuming::Text,
};
pub use self::{
    lines::{Ending, JobRecord, PerInput, checksum},
    resuming::Resumed,
};
use super::item::Item;

pub struct Journal {
    file: File,
    path: PathBuf,
    naming: Naming,
    /// True if an earlier run had left a journal.
    pub existed: bool,
    pub has_entries: bool,
    /// The lines that wait until the results which they account for are on disk.
    pending: Vec<u8>,
    /// The length of the finished inputs' text in the results.
    end: u64,
    /// The text that has been written since the last finished input.
    since: TextSum,
    /// The text that has been written since the last entry that is in the file.
    unrecorded: TextSum,
    /// The length of the lines in the file, without the one about that text.
    length: u64,
}

impl Journal {
    /// Opens and locks the journal. Nothing is written until the run [starts anew](Self::start_anew) or is
    /// [resumed](Self::resume).
    ///
    /// `root` is the folder whose tree the outputs mirror, if there are any.
    pub fn open(path: &Path, record: &JobRecord, root: Option<&Path>) -> Result<Self> {
        let existed = path.exists();
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let file = file.with_context(|| format!("cannot write {}", path.display()))?;
        // Other errors are ignored, because some network file systems do not support locks.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("another haarscope is writing the same output, and holds {}", path.display());
        }
        Ok(Self {
            file,
            path: path.to_owned(),
            naming: Naming::new(path.canonicalize()?.with_file_name(""), record, root),
            existed,
            has_entries: false,
            pending: Vec::new(),
            end: 0,
            since: TextSum::default(),
            unrecorded: TextSum::default(),
            length: 0,
        })
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.path.display())
    }

    /// Returns true if the earlier run wrote the file `results`, and it is unchanged.
    pub fn vouches_for(&self, results: &Path) -> bool {
        Earlier::vouches_for(&self.file, &self.path, results)
    }

    /// Replaces the earlier run's lines with the first line of this run's.
    pub fn start_anew(&mut self) -> Result<()> {
        self.replace_lines(&to_line(&self.naming.head)?)
    }

    fn replace_lines(&mut self, lines: &[u8]) -> Result<()> {
        self.length = 0;
        self.append(lines)
    }

    /// Writes after the lines that stay, in the place of any line about unfinished text.
    fn write_last(&mut self, lines: &[u8]) -> Result<()> {
        let written = self.file.seek(SeekFrom::Start(self.length)).and_then(|_| self.file.write_all(lines));
        written.and_then(|()| self.file.set_len(self.length + lines.len() as u64)).with_context(|| self.failure())
    }

    fn append(&mut self, lines: &[u8]) -> Result<()> {
        self.write_last(lines)?;
        self.length += lines.len() as u64;
        Ok(())
    }

    /// Keeps the lines, and the text in the file `text`, of the earlier run's inputs that need not be done again. The
    /// text starts with `header`. Returns `None` if there is no earlier run.
    pub fn resume(
        &mut self,
        items: &mut [Item],
        text: Option<&Path>,
        header: &str,
        overwrite: bool,
    ) -> Result<Option<Resumed>> {
        let Some(kept) =
            resuming::sift(&self.file, &self.path, &self.naming, items, Text { path: text, header, overwrite })?
        else {
            return Ok(None);
        };
        match kept.changed_lines {
            Some(lines) => self.replace_lines(&lines)?,
            None => self.length = kept.journal_bytes,
        }

        self.end = kept.text_bytes;
        self.has_entries = kept.has_entries;
        Ok(Some(kept.resumed))
    }

    /// Returns a file's path relative to the journal.
    pub fn name_of(&self, path: &Path) -> String {
        self.naming.name_of(path)
    }

    /// Accounts for text that is about to be written to the results. After a kill, that tells it from the user's own.
    pub fn announce_text(&mut self, text: &[u8]) -> Result<()> {
        let before = self.unrecorded;
        self.since.add(text);
        self.unrecorded.add(text);
        self.write_last(&to_line(&Unfinished { unfinished: [before, self.unrecorded] })?)
    }

    /// Forgets the current input's text, and returns the length of the finished inputs' text.
    pub fn forget_unfinished(&mut self) -> u64 {
        self.since = TextSum::default();
        self.unrecorded = self.since;
        self.end
    }

    /// Notes a finished input. Its line is written by the next [`flush`](Self::flush).
    pub fn add(&mut self, item: &Item, files: Vec<String>, ending: &Ending) -> Result<()> {
        let text = std::mem::take(&mut self.since);
        self.pending.extend(to_line(&self.naming.entry(item, text, files, ending.clone()))?);
        self.end += text.bytes;
        self.has_entries = true;
        Ok(())
    }

    pub fn has_pending_lines(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn flush(&mut self) -> Result<()> {
        let lines = std::mem::take(&mut self.pending);
        self.append(&lines)?;
        self.unrecorded = self.since;
        if self.since.bytes > 0 { self.announce_text(&[]) } else { Ok(()) }
    }

    /// Marks the run as having ended in order, so that any later change to its results is known to be the user's.
    pub fn close(&mut self, results: Option<Digest>) -> Result<()> {
        self.pending.extend(to_line(&Closing { closed: true, results })?);
        self.flush()?;
        self.file.sync_data().with_context(|| self.failure())
    }
}

impl Drop for Journal {
    /// A run that has written nothing leaves nothing behind.
    fn drop(&mut self) {
        if self.file.metadata().is_ok_and(|metadata| metadata.len() == 0) {
            let _ = fs::remove_file(&self.path);
        }
    }
}
