//! What `--resume` goes on from: a hidden file of JSON lines, with the job first and then a line for each finished input.
//!
//! A line is added only after the input's results and files are in place. So a kill at any moment loses at most the work
//! in hand, and the results can be cut back to the last line's length.

use std::{
    collections::HashMap,
    fs::{File, TryLockError},
    hash::{BuildHasher, RandomState},
    io::{BufRead, BufReader, Seek, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Job, worker::Task};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Entry {
    input: String,
    /// Its place under the output folders.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
    /// The length of the results after it.
    end: u64,
    /// The last file that it made, from the output folder. If that is gone, the input is done again.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<String>,
}

pub struct Journal {
    file: File,
    path: PathBuf,
    /// Whether an earlier run had left one.
    pub existed: bool,
    pub has_entries: bool,
    /// The length of the results after the last finished input.
    pub end: u64,
    /// By a hash of its input and name: how often it was finished, and how it failed if it did.
    finished: HashMap<u64, (u32, Option<Box<str>>)>,
    hasher: RandomState,
}

/// FNV-1a, which unlike the standard library's hashes is the same in every release.
fn checksum(bytes: &[u8]) -> String {
    let hash = bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}

/// The key at which two values first differ.
fn difference(old: &Value, new: &Value) -> Option<String> {
    let (Some(old), Some(new)) = (old.as_object(), new.as_object()) else { return (old != new).then(String::new) };
    let inner = |key: &String| difference(old.get(key).unwrap_or(&Value::Null), new.get(key).unwrap_or(&Value::Null));
    old.keys()
        .chain(new.keys())
        .find_map(|key| inner(key).map(|inner| if inner.is_empty() { key.clone() } else { inner }))
}

impl Journal {
    /// With `results`, the length of the results so far, it goes on from an earlier run. Without, it starts afresh.
    pub fn open(path: &Path, job: &Job, results: Option<u64>) -> Result<Self> {
        let failure = || format!("cannot write {}", path.display());
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path).with_context(failure)?;
        // Some network file systems have no locks.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("another haarscope is writing the same output");
        }
        let (mut job, cascades) = job.portable();
        if let super::Work::Filter(super::Filtering { target: super::Target::Folder(folder, _), .. }) = &mut job.work {
            folder.clear();
        }
        let head = json!({"version": VERSION, "job": job, "cascades": cascades.iter().map(|file| checksum(file)).collect::<Vec<_>>()});
        let existed = file.metadata()?.len() > 0;
        let mut journal = Self {
            file,
            path: path.to_owned(),
            existed,
            has_entries: false,
            end: 0,
            finished: HashMap::new(),
            hasher: RandomState::new(),
        };
        let kept = results.map(|results| journal.read(&head, results)).transpose()?.unwrap_or(0);
        journal.file.set_len(kept).and_then(|()| journal.file.seek(std::io::SeekFrom::End(0))).with_context(failure)?;
        if kept == 0 {
            journal.write(&head)?;
        }
        Ok(journal)
    }

    /// Takes in the whole lines that the results bear out, and gives their length.
    fn read(&mut self, head: &Value, results: u64) -> Result<u64> {
        let (mut lines, mut line, mut kept) = (BufReader::new(&self.file), Vec::new(), 0);
        while lines.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
            if kept == 0 {
                let old: Value =
                    serde_json::from_slice(&line).with_context(|| format!("{} is damaged", self.path.display()))?;
                if let Some(key) = difference(&old, head) {
                    bail!(
                        "cannot resume: the earlier run had other settings (`{key}` differs). Repeat them, or leave out --resume to start again"
                    );
                }
            } else {
                let Some(entry) = serde_json::from_slice::<Entry>(&line).ok().filter(|entry| entry.end <= results)
                else {
                    break;
                };
                (self.end, self.has_entries) = (entry.end, true);
                if entry.file.is_none_or(|file| self.path.with_file_name(file).exists()) {
                    let finished = self.finished.entry(self.hasher.hash_one((entry.input, entry.name))).or_default();
                    *finished = (finished.0 + 1, entry.failure.map(Into::into));
                }
            }
            kept += std::mem::take(&mut line).len() as u64;
        }
        ensure!(
            kept > 0 || results == 0,
            "cannot resume: {} is missing, so the settings of the results are not known",
            self.path.display()
        );
        Ok(kept)
    }

    fn write(&mut self, line: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(line)? + "\n";
        self.file.write_all(line.as_bytes()).with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn name(task: &Task) -> String {
        crate::source::path_text(&task.name.ending_in(""))
    }

    /// If an earlier run finished this task, how it failed, if it did. Each of that run's lines answers once.
    pub fn take_finished(&mut self, task: &Task) -> Option<Option<String>> {
        let (count, failure) = self.finished.get_mut(&self.hasher.hash_one((task.label(), Self::name(task))))?;
        *count = count.checked_sub(1)?;
        Some(failure.as_deref().map(str::to_owned))
    }

    pub fn add(&mut self, task: &Task, end: u64, file: Option<&Path>, failure: Option<String>) -> Result<()> {
        let file = file
            .zip(self.path.parent())
            .and_then(|(file, folder)| Some(file.strip_prefix(folder).ok()?.to_str()?.to_owned()));
        self.write(&Entry { input: task.label(), name: Self::name(task), end, file, failure })?;
        (self.end, self.has_entries) = (end, true);
        Ok(())
    }
}
