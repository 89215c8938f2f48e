//! Decides whether an output may be written, and records each one that is.
//!
//! An output never replaces an input. It replaces another file only if that is empty, if haarscope wrote it and it is
//! unchanged, or if the user allows it. Hidden copies never share a folder with outputs that may show a face.

use std::{
    collections::{HashMap, HashSet, hash_map::Entry},
    fmt,
    hash::{BuildHasher, RandomState},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, OnceLock},
};

use anyhow::{Context, Result, bail, ensure};

use super::folder_contents::FolderContents;
use crate::{
    locked,
    ownership::{
        Digest, FolderRecord, Holds, OldJournal, RecordWriter, Stamp, Written, add_to_user_list, read_user_list,
    },
    paths::{RealFolders, folder_of, path_text, real_path},
    source::Input,
};

/// What one job may write.
#[derive(Clone, Debug, Default)]
pub struct Policy {
    /// True if any file but an input may be replaced.
    pub overwrite: bool,
    /// The kind of its outputs.
    pub holds: Holds,
    /// Its output folders, each of which gets a record. Any other output is listed in the user's own list.
    pub folders: Vec<PathBuf>,
    /// True if no later job of another kind may take its outputs for replaceable, as for a trained cascade.
    pub is_precious: bool,
    /// A digest of all that decides what the outputs look like.
    pub settings: Option<Digest>,
}

/// The error for an output whose name is taken by a file of the user's.
#[derive(Debug)]
pub struct WouldReplace(pub PathBuf);

impl WouldReplace {
    /// Returns the message without the way out, which depends on the front end.
    pub fn cause(&self) -> String {
        format!("not replacing {}: haarscope did not write it, or it has been changed since", path_text(&self.0))
    }
}

impl fmt::Display for WouldReplace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. Check where the output should go, or add --overwrite", self.cause())
    }
}

impl std::error::Error for WouldReplace {}

/// The records that apply to the files in one folder, from that folder's own upwards.
type RecordsAbove = Vec<(PathBuf, Arc<FolderRecord>)>;

pub struct Guard {
    policy: Policy,
    /// Hashes of the inputs' canonical paths. A million hashes take far less memory than a million paths.
    inputs: HashSet<u64>,
    hasher: RandomState,
    real_folders: RealFolders,
    /// The record of each real folder that has been looked at, as it was then.
    records: Mutex<HashMap<PathBuf, Option<Arc<FolderRecord>>>>,
    user_list: OnceLock<HashSet<Digest>>,
    /// The contents that this job has written.
    own: Mutex<HashSet<Digest>>,
    /// The open record of each of the policy's folders that has been written to.
    writers: Mutex<HashMap<PathBuf, RecordWriter>>,
}

impl Guard {
    /// The inputs include a file that standard input is redirected from.
    pub fn new<'a>(policy: Policy, inputs: impl IntoIterator<Item = &'a Input>) -> Self {
        let hasher = RandomState::new();
        let mut hashes = HashSet::new();
        for input in inputs {
            let path = input.path().or(matches!(input, Input::File(..)).then_some(Path::new("/dev/stdin")));
            hashes.extend(path.and_then(|path| path.canonicalize().ok()).map(|real| hasher.hash_one(real)));
        }
        Self {
            policy,
            inputs: hashes,
            hasher,
            records: Mutex::default(),
            real_folders: RealFolders::default(),
            user_list: OnceLock::new(),
            own: Mutex::default(),
            writers: Mutex::default(),
        }
    }

    pub fn policy(&self) -> &Policy {
        &self.policy
    }

    fn records_above(&self, real_folder: &Path) -> RecordsAbove {
        let mut records = locked(&self.records);
        let mut found = Vec::new();
        for folder in real_folder.ancestors() {
            let record = records.entry(folder.to_owned()).or_insert_with(|| FolderRecord::read(folder).map(Arc::new));
            found.extend(record.clone().map(|record| (folder.to_owned(), record)));
        }
        found
    }

    /// Fails if this job's outputs do not belong in `folder`.
    pub fn check_folder(&self, folder: &Path) -> Result<()> {
        let real = self.real_folders.get(folder);
        for (above, record) in self.records_above(&real) {
            let is_this_folder = above == *real;
            // A single file may go among the user's own files, even if outputs of the other kind lie there too.
            let is_jobs_folder = is_this_folder && !self.policy.folders.is_empty();
            let clashes = match self.policy.holds {
                Holds::OtherOutputs => record.claims_as_hidden(is_jobs_folder),
                Holds::HiddenCopies => {
                    record.holds() == Holds::OtherOutputs && (is_jobs_folder || is_this_folder && record.is_dedicated())
                }
            };
            ensure!(!clashes, mixing_error(if is_this_folder { folder } else { &above }, record.holds()));
        }
        Ok(())
    }

    /// Fails if `target` is an input, or lies in the wrong kind of folder.
    pub fn check_place(&self, target: &Path) -> Result<()> {
        let is_input = target.canonicalize().is_ok_and(|real| self.inputs.contains(&self.hasher.hash_one(real)));
        ensure!(!is_input, "not writing {}: it is an input, so choose another folder or name", path_text(target));
        self.check_folder(folder_of(target))
    }

    /// Returns true if haarscope has written this file, and it is unchanged.
    pub fn has_written(&self, path: &Path) -> bool {
        if self.records_above(&self.real_folders.get(folder_of(path))).iter().any(|(_, record)| record.lists(path)) {
            return true;
        }
        let Some(contents) = Stamp::of(path).and_then(|_| Digest::of_file(path).ok()) else { return false };
        locked(&self.own).contains(&contents) || self.user_list.get_or_init(read_user_list).contains(&contents)
    }

    /// Fails with [`WouldReplace`] if there is a file at `target` that must stay.
    pub fn check_replacing(&self, target: &Path) -> Result<()> {
        let is_free = target.symlink_metadata().is_err() || Stamp::of(target).is_some_and(|stamp| stamp.bytes == 0);
        if is_free || self.policy.overwrite || self.has_written(target) {
            return Ok(());
        }
        bail!(WouldReplace(target.to_owned()))
    }

    /// Records a file, and calls `publish` to give it the name `target`.
    pub fn record(&self, target: &Path, written: Written, publish: impl FnOnce() -> io::Result<()>) -> Result<()> {
        locked(&self.own).insert(written.contents);
        let folders = self.policy.folders.iter().filter(|folder| target.starts_with(folder));
        let Some(folder) = folders.max_by_key(|folder| folder.components().count()) else {
            // If the list cannot be written, a later run asks for `--overwrite`, which is all that is lost.
            if !self.policy.is_precious {
                let _ = add_to_user_list(written.contents);
            }
            return Ok(publish()?);
        };
        self.with_writer(folder, |writer| writer.add(written, publish))
    }

    fn with_writer(&self, folder: &Path, write: impl FnOnce(&mut RecordWriter) -> io::Result<()>) -> Result<()> {
        let mut writers = locked(&self.writers);
        let writer = match writers.entry(folder.to_owned()) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(vacant) => {
                let is_dedicated = || !FolderContents::of(folder).has_users_files;
                vacant.insert(RecordWriter::open(folder, self.policy.holds, is_dedicated)?)
            }
        };
        // Another job may have taken the folder since it was checked.
        ensure!(writer.holds() == self.policy.holds, mixing_error(folder, writer.holds()));
        Ok(write(writer)?)
    }

    /// Lists the outputs that a journal of version 1 names in their folders' records, since that journal will change.
    pub fn adopt_outputs_of(&self, journal: &Path) -> Result<()> {
        let Some(old) = OldJournal::read(journal) else { return Ok(()) };
        for folder in &self.policy.folders {
            let real = real_path(folder);
            for path in old.files.iter().filter(|path| path.starts_with(&real)) {
                let written =
                    Written::of_file(path, None).with_context(|| format!("cannot read {}", path_text(path)))?;
                locked(&self.own).insert(written.contents);
                self.with_writer(folder, |writer| writer.add(written, || Ok(())))?;
            }
        }
        Ok(())
    }
}

/// Explains why a job cannot write into a folder that holds the other kind of output.
pub(super) fn mixing_error(folder: &Path, holds: Holds) -> String {
    let cause = match holds {
        Holds::HiddenCopies => "copies with hidden faces, and must stay safe to send",
        Holds::OtherOutputs => "crops, annotated pictures or results, which give the faces away",
    };
    format!("not writing into {}: it holds {cause}. Choose another folder", path_text(folder))
}
