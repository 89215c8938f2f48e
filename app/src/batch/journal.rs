//! What `--resume` goes on from: a hidden file of JSON lines, with the job first and then a line for each finished input.
//!
//! A line is added only after the input's results and files are in place. So a kill at any moment loses at most the work
//! in hand, and the results can be cut back to what the lines account for.
//!
//! Paths are real ones, counted from the journal's folder. So it does not matter how they are typed, or whether the
//! inputs and outputs have been moved together.

use std::{
    collections::{HashMap, HashSet},
    ffi::OsString,
    fs::{File, TryLockError},
    io::{BufRead, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Job, worker::Task};
use crate::source::{files::real_path, path_text};

const VERSION: u64 = 1;
const EMPTY_SUM: u64 = 0xcbf2_9ce4_8422_2325;

#[derive(Serialize, Deserialize)]
struct Entry {
    input: String,
    /// The length and the checksum of its part of the results.
    bytes: u64,
    sum: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    files: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<String>,
}

pub struct Journal {
    file: File,
    path: PathBuf,
    /// The real path of its folder.
    folder: PathBuf,
    /// Whether an earlier run had left one.
    pub existed: bool,
    pub has_entries: bool,
    /// Whether a finished input has to be done again, because an output of it is gone.
    pub has_lost_files: bool,
    /// The checksums of the names of the finished inputs' files.
    pub files: HashSet<u64>,
    /// By the checksum of an input's name: how often it was finished, and how it failed if it did.
    finished: HashMap<u64, (u32, Option<Box<str>>)>,
    /// The length of the finished inputs' results, and the length and checksum of what has followed.
    end: u64,
    since: (u64, u64),
}

/// FNV-1a, which unlike the standard library's hashes is the same in every release.
fn summed(sum: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(sum, |sum, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

pub fn checksum(bytes: &[u8]) -> u64 {
    summed(EMPTY_SUM, bytes)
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
    /// `root` is the folder that the outputs mirror. Unless it is to `resume`, it starts afresh.
    pub fn open(path: &Path, job: &Job, root: &Path, results: Option<&Path>, resume: bool) -> Result<Self> {
        let failure = || format!("cannot write {}", path.display());
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path).with_context(failure)?;
        // Some network file systems have no locks.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("another haarscope is writing the same output");
        }
        let (existed, folder) = (file.metadata()?.len() > 0, path.canonicalize()?.with_file_name(""));
        let ((files, finished), path, since) = (Default::default(), path.to_owned(), (0, EMPTY_SUM));
        let mut journal = Self {
            file,
            path,
            folder,
            existed,
            has_entries: false,
            has_lost_files: false,
            files,
            finished,
            end: 0,
            since,
        };

        let (job, cascades) = job.portable();
        let input_folder = job.saves_files().then(|| journal.name_of(&real_path(root)));
        let mut job = json!(job);
        journal.name_folders(&mut job);
        let cascades: Vec<_> = cascades.iter().map(|file| checksum(file)).collect();
        let head = json!({"version": VERSION, "job": job, "cascades": cascades, "input folder": input_folder});
        let kept = if resume { journal.read(&head, results)? } else { 0 };
        journal.file.set_len(kept).and_then(|()| journal.file.seek(SeekFrom::End(0))).with_context(failure)?;
        if kept == 0 {
            journal.write(&head)?;
        }
        Ok(journal)
    }

    /// Takes in the whole lines that the results bear out, and gives their length.
    fn read(&mut self, head: &Value, results: Option<&Path>) -> Result<u64> {
        let (mut lines, mut line, mut kept, mut part) = (BufReader::new(&self.file), Vec::new(), 0, Vec::new());
        let mut text = results.and_then(|path| File::open(path).ok()).map(BufReader::new);
        let has_text = results.is_some_and(|path| path.metadata().is_ok_and(|metadata| metadata.len() > 0));
        while lines.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
            if kept == 0 {
                let old: Value =
                    serde_json::from_slice(&line).with_context(|| format!("{} is damaged", self.path.display()))?;
                ensure!(
                    old["version"] == VERSION,
                    "cannot resume: {} is of version {}, and this haarscope reads version {VERSION}",
                    self.path.display(),
                    old["version"]
                );
                if let Some(key) = difference(&old, head) {
                    bail!(
                        "cannot resume: the earlier run had other settings (`{key}` differs). Repeat them, or leave out --resume to start again"
                    );
                }
            } else {
                let Ok(entry) = serde_json::from_slice::<Entry>(&line) else { break };
                part.clear();
                text.as_mut().map(|text| text.take(entry.bytes).read_to_end(&mut part)).transpose()?;
                // Results that were cut short end in nothing or in mid-line.
                if (part.len() as u64) < entry.bytes && !part.ends_with(b"\n") {
                    break;
                }
                ensure!(
                    checksum(&part) == entry.sum,
                    "cannot resume: the results have been changed since they were written"
                );
                (self.end, self.has_entries) = (self.end + entry.bytes, true);
                // Where there are results, doing an input again would double them.
                let is_gone = |name: &String| !name.contains("\\x") && !self.folder.join(name).exists();
                if results.is_none() && entry.files.iter().any(is_gone) {
                    self.has_lost_files = true;
                } else {
                    self.files.extend(entry.files.iter().map(|name| checksum(name.as_bytes())));
                    let finished = self.finished.entry(checksum(entry.input.as_bytes())).or_default();
                    *finished = (finished.0 + 1, entry.failure.map(Into::into));
                }
            }
            kept += std::mem::take(&mut line).len() as u64;
        }
        ensure!(
            kept > 0 || !has_text,
            "cannot resume: {} is missing, so the settings of the results are not known",
            self.path.display()
        );
        Ok(kept)
    }

    fn write(&mut self, line: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(line)? + "\n";
        self.file.write_all(line.as_bytes()).with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// Replaces each folder in a job, which is as it was typed and in this system's encoding, with its name.
    fn name_folders(&self, value: &mut Value) {
        match (OsString::deserialize(&*value), value) {
            (Ok(folder), value @ Value::Object(_)) => *value = self.name_of(&real_path(folder.as_ref())).into(),
            (_, Value::Object(fields)) => fields.values_mut().for_each(|field| self.name_folders(field)),
            (_, Value::Array(items)) => items.iter_mut().for_each(|item| self.name_folders(item)),
            _ => {}
        }
    }

    /// What the journal calls a file. The file itself need not exist, and a link to one has a name of its own.
    pub fn name_of(&self, path: &Path) -> String {
        let unfollowed = path.parent().zip(path.file_name()).map(|(folder, name)| real_path(folder).join(name));
        let real = unfollowed.unwrap_or_else(|| real_path(path));
        let shared = real.iter().zip(&self.folder).take_while(|(a, b)| a == b).count();
        let up = self.folder.iter().skip(shared).map(|_| "..".as_ref());
        path_text(&up.chain(real.iter().skip(shared)).collect::<PathBuf>())
    }

    /// If an earlier run finished this task, how it failed, if it did. Each of that run's lines answers once.
    pub fn take_finished(&mut self, task: &Task) -> Option<Option<String>> {
        let (count, failure) = self.finished.get_mut(&checksum(self.name_of(task.source.as_ref()).as_bytes()))?;
        *count = count.checked_sub(1)?;
        Some(failure.as_deref().map(str::to_owned))
    }

    /// Hears of text that has been added to the results.
    pub fn note(&mut self, text: &[u8]) {
        self.since = (self.since.0 + text.len() as u64, summed(self.since.1, text));
    }

    /// Gives the length of the finished inputs' results.
    pub fn forget_unfinished(&mut self) -> u64 {
        self.since = (0, EMPTY_SUM);
        self.end
    }

    pub fn add(&mut self, task: &Task, files: Vec<String>, failure: Option<String>) -> Result<()> {
        let (bytes, sum) = self.since;
        self.write(&Entry { input: self.name_of(task.source.as_ref()), bytes, sum, files, failure })?;
        (self.end, self.since, self.has_entries) = (self.end + bytes, (0, EMPTY_SUM), true);
        Ok(())
    }
}
