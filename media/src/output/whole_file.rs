//! Atomic output files: each is written under a hidden name, synced to disk, and only then renamed.

use std::{
    ffi::OsStr,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
};

use anyhow::{Context, Result};
use tempfile::{NamedTempFile, TempPath};
use walkdir::WalkDir;

use super::syncing::{Syncer, sync};
use crate::ownership::{Digest, Stamp, Written};

/// The start of the name of every unfinished file, and of every [`JobLock`].
pub(super) const UNFINISHED: &str = ".haarscope-part-";
/// The number of random characters that follow [`UNFINISHED`] in a lock's name.
const LOCK_ID_LENGTH: usize = 8;

/// An empty file that a job keeps locked while it has unfinished files in the same folder.
///
/// The names of those files start with the lock's name. That lets [`remove_abandoned_files`] tell a running job's files
/// from a killed job's, without the job having to keep each of them open.
pub(super) type JobLock = NamedTempFile;

pub(super) fn new_job_lock(folder: &Path) -> io::Result<JobLock> {
    loop {
        let lock = tempfile::Builder::new().prefix(UNFINISHED).rand_bytes(LOCK_ID_LENGTH).tempfile_in(folder)?;
        // Some network file systems do not support locks. Another job may remove the file just before it is locked.
        if lock.as_file().lock().is_err() || lock.path().exists() {
            return Ok(lock);
        }
    }
}

/// Removes the unfinished files that killed jobs have left in `folder` and below it. Those of running jobs stay.
pub fn remove_abandoned_files(folder: &Path) {
    for entry in WalkDir::new(folder).into_iter().flatten() {
        let name = entry.file_name().to_string_lossy();
        if name.starts_with(UNFINISHED) && !entry.file_type().is_dir() {
            let lock_name = name.get(..UNFINISHED.len() + LOCK_ID_LENGTH).unwrap_or(&name);
            let lock = File::open(entry.path().with_file_name(lock_name));
            let is_abandoned = match &lock {
                Ok(lock) => lock.try_lock_shared().is_ok(),
                Err(error) => error.kind() == io::ErrorKind::NotFound,
            };
            if is_abandoned {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

/// A file beside its target, which is hidden unless it is a recording. [`Outputs::commit`](super::Outputs::commit) renames
/// it to the target. Dropping it removes it, unless it is a recording that holds frames.
#[must_use]
pub struct WholeFile {
    temporary: TempPath,
    /// The path that the file gets when it is committed.
    pub target: PathBuf,
    /// The file at the target, as it was when it was found to be replaceable.
    pub(super) replaceable: Option<Stamp>,
    /// True if it holds what a camera, a live stream or a pipe has shown.
    is_recording: bool,
    /// Gives the outcome of a sync that has been started on another thread.
    syncing: Option<mpsc::Receiver<io::Result<Written>>>,
    _lock: Arc<JobLock>,
}

impl WholeFile {
    /// Creates an empty file in the folder of `lock`. One with a `recording_prefix` is never removed as abandoned.
    pub(super) fn create(target: &Path, lock: Arc<JobLock>, recording_prefix: Option<&str>) -> io::Result<Self> {
        let prefix = recording_prefix.map_or(lock.path().file_name().unwrap_or_default(), OsStr::new);
        // The extension is kept, because ffmpeg chooses the format by it.
        let suffix = format!(".{}", target.extension().unwrap_or_default().to_string_lossy());
        // Unlike `tempfile`'s own way to create a file, this gives it the usual permissions.
        let create = |path: &Path| File::create_new(path);
        let file =
            tempfile::Builder::new().prefix(prefix).suffix(&suffix).make_in(lock.path().with_file_name(""), create)?;
        Ok(Self {
            temporary: file.into_temp_path(),
            target: target.to_owned(),
            replaceable: None,
            is_recording: recording_prefix.is_some(),
            syncing: None,
            _lock: lock,
        })
    }

    /// Returns the path at which the contents are written.
    pub fn path(&self) -> &Path {
        &self.temporary
    }

    /// Returns the start of an error message about writing this file.
    pub fn failure(&self) -> String {
        format!("cannot write {}", self.target.display())
    }

    /// If it is a recording, it now stays when it is dropped. Returns true in that case.
    pub(super) fn keep_if_recording(&mut self) -> bool {
        self.temporary.disable_cleanup(self.is_recording);
        self.is_recording
    }

    /// Like [`failure`](Self::failure). It now stays when it is dropped only if it is a recording that holds anything.
    pub(super) fn keep_after_failure(&mut self) -> String {
        let stays = self.is_recording && self.path().metadata().is_ok_and(|file| file.len() > 0);
        self.temporary.disable_cleanup(stays);
        self.failure()
    }

    pub(super) fn start_sync(&mut self, syncer: &Syncer) {
        self.syncing = Some(syncer.request(self.path()));
    }

    pub(super) fn finish_sync(&mut self, settings: Option<Digest>) -> Result<Written> {
        let started = self.syncing.take().and_then(|receiver| receiver.recv().ok());
        started.unwrap_or_else(|| sync(self.path(), settings)).with_context(|| self.failure())
    }

    pub(super) fn rename(self) -> io::Result<()> {
        self.temporary.persist(&self.target).map_err(|error| error.error)
    }
}
