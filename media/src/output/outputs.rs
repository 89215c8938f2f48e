//! The one way in which a job creates files and gives them their names.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, OnceLock, Weak},
};

use anyhow::{Context, Result, bail};

use super::{
    folder_contents::{FolderContents, NameVerdict, Strangers},
    guard::{Guard, Policy, mixing_error},
    recording::unfinished_name,
    syncing::Syncer,
    whole_file::{JobLock, WholeFile, new_job_lock, remove_abandoned_files},
};
use crate::{
    locked,
    ownership::{Digest, Holds, Stamp, Written},
    paths::{folder_of, path_text},
    source::Input,
};

/// Creates one job's files, and refuses those that would replace a file of the user's or lie in the wrong folder.
pub struct Outputs {
    guard: Option<Guard>,
    /// True if files are created in the system's temporary folder, because they will be sent to another machine.
    pub uses_temporary_folder: bool,
    /// This job's lock in each folder where it has unfinished files.
    locks: Mutex<HashMap<PathBuf, Weak<JobLock>>>,
    /// The newest of those is kept, so that it is not made again for each file.
    newest_lock: Mutex<Option<Arc<JobLock>>>,
    syncer: OnceLock<Syncer>,
    /// The path at which each of its recordings was started.
    recordings: Mutex<Vec<PathBuf>>,
}

impl Outputs {
    /// Follows `policy`, and never replaces one of `inputs`.
    pub fn new<'a>(policy: Policy, inputs: impl IntoIterator<Item = &'a Input>) -> Self {
        Self { guard: Some(Guard::new(policy, inputs)), ..Self::unguarded() }
    }

    /// Checks and records nothing. It is for files that the program has loaded and saves back, such as corrections, and
    /// for files that another process commits.
    pub fn unguarded() -> Self {
        Self {
            guard: None,
            uses_temporary_folder: false,
            locks: Mutex::default(),
            newest_lock: Mutex::default(),
            syncer: OnceLock::new(),
            recordings: Mutex::default(),
        }
    }

    /// Creates every file in the temporary folder, for an MPI rank that sends its files to rank 0.
    pub fn in_temporary_folder() -> Self {
        Self { uses_temporary_folder: true, ..Self::unguarded() }
    }

    fn settings(&self) -> Option<Digest> {
        self.guard.as_ref()?.policy().settings
    }

    /// Returns true if the user allows their own files to be replaced.
    pub fn overwrites(&self) -> bool {
        self.guard.as_ref().is_some_and(|guard| guard.policy().overwrite)
    }

    /// Fails if one of the policy's folders holds the other kind of output. Call it before any work.
    pub fn check_folders(&self) -> Result<()> {
        let Some(guard) = &self.guard else { return Ok(()) };
        for folder in &guard.policy().folders {
            guard.check_folder(folder)?;
            if guard.policy().holds == Holds::HiddenCopies {
                let FolderContents { has_users_files, other_output } = FolderContents::of(folder);
                if has_users_files {
                    continue;
                }
                if let Some(other) = other_output {
                    bail!("{}, or move {}", mixing_error(folder, Holds::OtherOutputs), path_text(&other));
                }
                // A killed job of another kind may have left a part of a copy that shows faces.
                remove_abandoned_files(folder);
            }
        }
        Ok(())
    }

    /// Fails if `target` is an input, or lies in the wrong kind of folder. It does not ask what is at `target`.
    pub fn check_place(&self, target: &Path) -> Result<()> {
        self.guard.as_ref().map_or(Ok(()), |guard| guard.check_place(target))
    }

    /// Fails if `target` cannot be written. For a file of the user's, the error is a [`WouldReplace`](super::WouldReplace).
    pub fn check(&self, target: &Path) -> Result<()> {
        self.check_place(target)?;
        self.guard.as_ref().map_or(Ok(()), |guard| guard.check_replacing(target))
    }

    /// Returns true if haarscope has written this file, and it is unchanged.
    pub fn has_written(&self, path: &Path) -> bool {
        self.guard.as_ref().is_some_and(|guard| guard.has_written(path))
    }

    /// Takes over the outputs that a journal of version 1 names. Call it before that journal is changed.
    pub fn adopt_outputs_of(&self, journal: &Path) -> Result<()> {
        self.guard.as_ref().map_or(Ok(()), |guard| guard.adopt_outputs_of(journal))
    }

    fn lock_in(&self, folder: &Path) -> io::Result<Arc<JobLock>> {
        let mut locks = locked(&self.locks);
        if let Some(lock) = locks.get(folder).and_then(Weak::upgrade) {
            return Ok(lock);
        }
        fs::create_dir_all(folder)?;
        let lock = Arc::new(new_job_lock(folder)?);
        *locked(&self.newest_lock) = Some(lock.clone());
        locks.retain(|_, lock| lock.strong_count() > 0);
        locks.insert(folder.to_owned(), Arc::downgrade(&lock));
        Ok(lock)
    }

    /// Creates an empty hidden file that will become `target`, and the folders that lead to it.
    pub fn create(&self, target: &Path) -> Result<WholeFile> {
        self.create_over(target, self.checked_stamp(target)?)
    }

    /// Like [`create`](Self::create), for the frames of a camera, a live stream or a pipe. It outlasts a failed or killed job.
    pub(super) fn create_recording(&self, target: &Path) -> Result<WholeFile> {
        // A file that is to be sent to another machine must not stay behind on this one.
        if self.uses_temporary_folder {
            return self.create(target);
        }
        let holds = self.guard.as_ref().map_or(Holds::OtherOutputs, |guard| guard.policy().holds);
        let file = self.create_file(target, self.checked_stamp(target)?, Some(&unfinished_name(holds, target)))?;
        locked(&self.recordings).push(file.path().to_owned());
        Ok(file)
    }

    /// Returns the recordings that this job has started, and has neither committed nor removed.
    pub fn unfinished_recordings(&self) -> Vec<PathBuf> {
        locked(&self.recordings).iter().filter(|path| path.exists()).cloned().collect()
    }

    /// Fails if `target` cannot be written, and otherwise describes any file that is there.
    fn checked_stamp(&self, target: &Path) -> Result<Option<Stamp>> {
        let mut existing = None;
        if target.symlink_metadata().is_ok() {
            existing = Stamp::of(target);
            self.check(target)?;
        } else if let Some(guard) = &self.guard {
            guard.check_folder(folder_of(target))?;
        }
        Ok(existing)
    }

    /// Like [`create`](Self::create), for a caller that has checked `target` itself when it was as `replaceable` says.
    pub fn create_over(&self, target: &Path, replaceable: Option<Stamp>) -> Result<WholeFile> {
        self.create_file(target, replaceable, None)
    }

    fn create_file(
        &self,
        target: &Path,
        replaceable: Option<Stamp>,
        recording_prefix: Option<&str>,
    ) -> Result<WholeFile> {
        let folder = if self.uses_temporary_folder { std::env::temp_dir() } else { folder_of(target).to_owned() };
        let file = self.lock_in(&folder).and_then(|lock| WholeFile::create(target, lock, recording_prefix));
        let mut file = file.with_context(|| format!("cannot write in {}", folder.display()))?;
        file.replaceable = replaceable;
        Ok(file)
    }

    /// Creates a file for `target` that holds `parts`, one after the other.
    pub fn write(&self, target: &Path, parts: &[&[u8]]) -> Result<WholeFile> {
        let file = self.create(target)?;
        let fill = |mut out: File| parts.iter().try_for_each(|part| out.write_all(part));
        File::options().write(true).open(file.path()).and_then(fill).with_context(|| file.failure())?;
        Ok(file)
    }

    /// Writes and commits a file.
    pub fn save(&self, target: &Path, contents: &[u8]) -> Result<()> {
        self.commit(self.write(target, &[contents])?)
    }

    /// Starts to sync a complete file on another thread, so that [`commit`](Self::commit) need not wait for the disk.
    pub fn start_sync(&self, file: &mut WholeFile) {
        file.start_sync(self.syncer.get_or_init(|| Syncer::start(self.settings())));
    }

    /// Syncs a complete file, records it, and moves it to its target.
    pub fn commit(&self, mut file: WholeFile) -> Result<()> {
        let failure = file.keep_after_failure();
        let written = file.finish_sync(self.settings())?;
        let Some(guard) = &self.guard else { return file.rename().context(failure) };
        // The user may have put a file there, or changed it, while this one was being made.
        if Stamp::of(&file.target) != file.replaceable {
            guard.check_replacing(&file.target)?;
        }
        guard.record(&file.target.clone(), written, || file.rename()).context(failure)
    }

    /// Records a file that the job has written in its place, and returns the digest of its contents.
    pub fn remember(&self, path: &Path) -> Result<Digest> {
        let written = Written::of_file(path, None)?;
        if let Some(guard) = &self.guard {
            guard.record(path, written, || Ok(()))?;
        }
        Ok(written.contents)
    }

    /// Finds the files in `folder` that were not made with this job's settings.
    pub fn strangers_in(&self, folder: &Path, verdict: impl Fn(&Path) -> NameVerdict) -> Strangers {
        Strangers::find(folder, self.settings(), verdict)
    }
}
