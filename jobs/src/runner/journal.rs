//! The journal that `--resume` reads: a hidden file of JSON lines, with the job first and then each finished input.
//!
//! An input's line is added only after its results and files are written. So a kill loses only the inputs in progress,
//! and the results can be truncated to the length that the journal accounts for.
//!
//! Paths are stored with their links resolved, relative to the journal's folder. So a job can be resumed when its paths
//! are spelt differently, or when its inputs and outputs have been moved together.

use std::{
    collections::{HashMap, HashSet},
    ffi::OsString,
    fs::{File, TryLockError},
    io::{BufRead, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use haarscope_media::paths::{path_text, real_path};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{item::Item, old_records};
use crate::events::ToCheck;

const VERSION: u64 = 2;
/// The longest line that is read. A video's line names each of its crops, so it can be long.
const LINE_BYTES: u64 = 128 << 20;
/// The checksum of no bytes.
const EMPTY_SUM: u64 = 0xcbf2_9ce4_8422_2325;

/// What a journal keeps of its job, so that another job cannot resume it.
pub struct JobRecord {
    pub job: Value,
    /// The contents of the file of each search's cascade or network.
    pub classifier_files: Vec<Vec<u8>>,
}

/// The line for one finished input.
#[derive(Serialize, Deserialize)]
struct Entry {
    input: String,
    /// The length of the input's text in the results. `sum` is the checksum of that text.
    bytes: u64,
    sum: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    files: Vec<String>,
    /// Version 1 had this in the place of `to_check`.
    #[serde(default, skip_serializing)]
    review: Vec<String>,
    #[serde(flatten)]
    ending: Ending,
}

/// The messages about a finished input, which a resumed run repeats.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    /// The error, if the input was damaged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
    /// What the user should look at in its outputs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub to_check: Vec<ToCheck>,
}

pub struct Journal {
    file: File,
    path: PathBuf,
    /// The journal's folder, with its links resolved.
    folder: PathBuf,
    /// The first line, which describes the job.
    head: Value,
    /// The length of the part of an earlier run's journal that is kept.
    resumed_bytes: u64,
    /// True if an earlier run had left a journal.
    pub existed: bool,
    pub has_entries: bool,
    /// True if a finished input must be processed again, because one of its output files is missing.
    pub has_lost_files: bool,
    /// The checksums of the names of the finished inputs' output files.
    pub files: HashSet<u64>,
    /// Maps the checksum of an input's name to how many times it was finished, and to its messages if it has any.
    finished: HashMap<u64, (u32, Option<Box<Ending>>)>,
    /// The length of the finished inputs' text in the results.
    end: u64,
    /// The length and the checksum of the text that has been written since the last finished input.
    since: (u64, u64),
}

/// Adds `bytes` to an FNV-1a checksum. The standard library's hashes may change between releases, so cannot be stored.
fn add_to_checksum(sum: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(sum, |sum, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

pub fn checksum(bytes: &[u8]) -> u64 {
    add_to_checksum(EMPTY_SUM, bytes)
}

/// Returns the innermost key at which two JSON values first differ, or `None` if they are equal.
fn difference(old: &Value, new: &Value) -> Option<String> {
    let (Some(old), Some(new)) = (old.as_object(), new.as_object()) else { return (old != new).then(String::new) };
    let inner = |key: &String| difference(old.get(key).unwrap_or(&Value::Null), new.get(key).unwrap_or(&Value::Null));
    old.keys()
        .chain(new.keys())
        .find_map(|key| inner(key).map(|inner| if inner.is_empty() { key.clone() } else { inner }))
}

impl Journal {
    /// Opens and locks the journal. With `resume`, it also loads the earlier run's entries and checks them against the
    /// job and `results`. Nothing is written until [`start_writing`](Self::start_writing).
    ///
    /// `root` is the folder whose tree the outputs mirror, if there are any.
    pub fn open(
        path: &Path,
        record: &JobRecord,
        root: Option<&Path>,
        results: Option<&Path>,
        resume: bool,
    ) -> Result<Self> {
        let failure = || format!("cannot write {}", path.display());
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path).with_context(failure)?;
        // Other errors are ignored, because some network file systems do not support locks.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("another haarscope is writing the same output");
        }
        let existed = file.metadata()?.len() > 0;
        let folder = path.canonicalize()?.with_file_name("");
        let (files, finished) = Default::default();
        let path = path.to_owned();
        let since = (0, EMPTY_SUM);
        let mut journal = Self {
            file,
            path,
            folder,
            head: Value::Null,
            resumed_bytes: 0,
            existed,
            has_entries: false,
            has_lost_files: false,
            files,
            finished,
            end: 0,
            since,
        };

        let input_folder = root.map(|root| journal.name_of(&real_path(root)));
        let mut job = record.job.clone();
        journal.name_folders(&mut job);
        let cascades: Vec<_> = record.classifier_files.iter().map(|file| checksum(file)).collect();
        let head = json!({"version": VERSION, "job": job, "cascades": cascades, "input folder": input_folder});
        journal.resumed_bytes = if resume { journal.read(&head, results)? } else { 0 };
        journal.head = head;
        Ok(journal)
    }

    /// Returns true if the journal at `path` is that of a `hide` job.
    pub fn is_of_hiding(path: &Path) -> bool {
        let first_line = |file: File| BufReader::new(file.take(LINE_BYTES)).lines().next()?.ok();
        let head =
            File::open(path).ok().and_then(first_line).and_then(|line| serde_json::from_str::<Value>(&line).ok());
        head.is_some_and(|head| head["job"]["work"].get("hide").is_some())
    }

    /// Returns true if this run continues an earlier one.
    pub fn is_resumed(&self) -> bool {
        self.resumed_bytes > 0
    }

    /// Removes the earlier run's lines that are not resumed, and writes the first line if the journal is then empty.
    pub fn start_writing(&mut self) -> Result<()> {
        let truncated = self.file.set_len(self.resumed_bytes).and_then(|()| self.file.seek(SeekFrom::End(0)));
        truncated.with_context(|| format!("cannot write {}", self.path.display()))?;
        if self.is_resumed() { Ok(()) } else { self.write(&self.head.clone()) }
    }

    /// Loads the entries whose checksums match the results file, and returns the length of the lines that were loaded.
    fn read(&mut self, head: &Value, results: Option<&Path>) -> Result<u64> {
        let mut lines = BufReader::new(&self.file);
        let mut line = Vec::new();
        let mut kept = 0;
        let mut part = Vec::new();
        let mut text = results.and_then(|path| File::open(path).ok()).map(BufReader::new);
        let has_text = results.is_some_and(|path| path.metadata().is_ok_and(|metadata| metadata.len() > 0));
        while lines.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
            if kept == 0 {
                let mut old: Value =
                    serde_json::from_slice(&line).with_context(|| format!("{} is damaged", self.path.display()))?;
                if old["version"] == 1 {
                    old_records::upgrade_head(&mut old);
                }
                ensure!(
                    old["version"] == VERSION,
                    "cannot resume: {} is of version {}, and this haarscope reads up to version {VERSION}",
                    self.path.display(),
                    old["version"]
                );
                if let Some(key) = difference(&old, head) {
                    bail!(
                        "cannot resume: the earlier run had other settings (`{key}` differs). Repeat them, or leave out --resume to start again"
                    );
                }
            } else {
                let Ok(mut entry) = serde_json::from_slice::<Entry>(&line) else { break };
                entry.ending.to_check.extend(entry.review.iter().map(|line| old_records::upgrade_review(line)));
                part.clear();
                text.as_mut().map(|text| text.take(entry.bytes).read_to_end(&mut part)).transpose()?;
                // Results that a crash truncated end here or in the middle of a line. Any other mismatch is an edit.
                if (part.len() as u64) < entry.bytes && !part.ends_with(b"\n") {
                    break;
                }
                ensure!(
                    checksum(&part) == entry.sum,
                    "cannot resume: the results have been changed since they were written"
                );
                self.end += entry.bytes;
                self.has_entries = true;
                // An input with a missing file is redone only if there is no results file, where it would appear twice.
                let is_gone = |name: &String| !name.contains("\\x") && !self.folder.join(name).exists();
                if results.is_none() && entry.files.iter().any(is_gone) {
                    self.has_lost_files = true;
                } else {
                    self.files.extend(entry.files.iter().map(|name| checksum(name.as_bytes())));
                    let finished = self.finished.entry(checksum(entry.input.as_bytes())).or_default();
                    *finished = (finished.0 + 1, (entry.ending != Ending::default()).then(|| entry.ending.into()));
                }
            }
            kept += std::mem::take(&mut line).len() as u64;
        }
        ensure!(
            (line.len() as u64) < LINE_BYTES,
            "cannot resume: {} has a line that is too long: the limit is {} MiB",
            self.path.display(),
            LINE_BYTES >> 20
        );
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

    /// Replaces each folder in a job's JSON with its [`name_of`](Self::name_of). Folders are the job's only `OsString`s.
    fn name_folders(&self, value: &mut Value) {
        match (OsString::deserialize(&*value), value) {
            (Ok(folder), value @ Value::Object(_)) => *value = self.name_of(&real_path(folder.as_ref())).into(),
            (_, Value::Object(fields)) => fields.values_mut().for_each(|field| self.name_folders(field)),
            (_, Value::Array(items)) => items.iter_mut().for_each(|item| self.name_folders(item)),
            _ => {}
        }
    }

    /// Returns a file's path relative to the journal. The file need not exist.
    ///
    /// Links to folders are resolved. A link to the file itself is not, because it counts as a separate input.
    pub fn name_of(&self, path: &Path) -> String {
        let unfollowed = path.parent().zip(path.file_name()).map(|(folder, name)| real_path(folder).join(name));
        let real = unfollowed.unwrap_or_else(|| real_path(path));
        let shared = real.iter().zip(&self.folder).take_while(|(a, b)| a == b).count();
        let up = self.folder.iter().skip(shared).map(|_| "..".as_ref());
        path_text(&up.chain(real.iter().skip(shared)).collect::<PathBuf>())
    }

    /// Returns the item's messages if an earlier run finished it.
    ///
    /// Each entry is used up by one call, so an input that is listed twice must have been finished twice.
    pub fn take_finished(&mut self, item: &Item) -> Option<Ending> {
        let (count, ending) = self.finished.get_mut(&checksum(self.name_of(item.source.as_ref()).as_bytes()))?;
        *count = count.checked_sub(1)?;
        Some(ending.as_deref().cloned().unwrap_or_default())
    }

    /// Adds text that was just written to the results to the length and checksum of the current input.
    pub fn count_text(&mut self, text: &[u8]) {
        self.since = (self.since.0 + text.len() as u64, add_to_checksum(self.since.1, text));
    }

    /// Forgets the current input's text, and returns the length of the finished inputs' text.
    pub fn forget_unfinished(&mut self) -> u64 {
        self.since = (0, EMPTY_SUM);
        self.end
    }

    /// Appends the entry for a finished input.
    pub fn add(&mut self, item: &Item, files: Vec<String>, ending: &Ending) -> Result<()> {
        let (bytes, sum) = self.since;
        self.write(&Entry {
            input: self.name_of(item.source.as_ref()),
            bytes,
            sum,
            files,
            review: Vec::new(),
            ending: ending.clone(),
        })?;
        self.end += bytes;
        self.since = (0, EMPTY_SUM);
        self.has_entries = true;
        Ok(())
    }
}
