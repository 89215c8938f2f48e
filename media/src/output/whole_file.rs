//! Atomic output files: each is written under a hidden name and then renamed, and none may replace a user's input.

use std::{
    collections::{HashMap, HashSet},
    fs::{self, File},
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, BufReader, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, Weak},
};

use anyhow::{Context, Result, ensure};
use tempfile::{NamedTempFile, TempPath};
use walkdir::WalkDir;

use crate::{locked, source::Input};

/// The start of the name of every unfinished file, and of every [`JobLock`].
const UNFINISHED: &str = ".haarscope-part-";
/// The number of random characters that follow [`UNFINISHED`] in a lock's name.
const LOCK_ID_LENGTH: usize = 8;

/// An empty file that a job keeps locked while it has unfinished files in the same folder.
///
/// The names of those files start with the lock's name. That lets [`remove_abandoned_files`] tell a running job's files
/// from a killed job's, without the job having to keep each of them open.
type JobLock = NamedTempFile;

fn new_job_lock(folder: &Path) -> io::Result<JobLock> {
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

/// Creates output files, and refuses those that would replace a file of the user's.
#[derive(Default)]
pub struct Outputs {
    /// Hashes of the inputs' canonical paths. A million hashes take far less memory than a million paths.
    inputs: HashSet<u64>,
    /// Hashes of the canonical paths of the folders that directly hold an input.
    input_folders: HashSet<u64>,
    hasher: RandomState,
    /// True if files are created in the system's temporary folder, because they will be sent to another machine.
    pub uses_temporary_folder: bool,
    /// This job's lock in each folder where it has unfinished files.
    locks: Mutex<HashMap<PathBuf, Weak<JobLock>>>,
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn have_equal_contents(a: &Path, b: &Path) -> io::Result<bool> {
    let mut a = BufReader::new(File::open(a)?);
    let mut b = BufReader::new(File::open(b)?);
    loop {
        let left = a.fill_buf()?;
        let right = b.fill_buf()?;
        let length = left.len().min(right.len());
        if length == 0 || left[..length] != right[..length] {
            return Ok(left.is_empty() && right.is_empty());
        }
        a.consume(length);
        b.consume(length);
    }
}

impl Outputs {
    /// Protects `inputs` from being overwritten. That includes a file which standard input is redirected from.
    pub fn sparing<'a>(inputs: impl IntoIterator<Item = &'a Input>) -> Self {
        let mut outputs = Self::default();
        let mut last_folder = None;
        for input in inputs {
            let path = input.path().or(matches!(input, Input::File(..)).then_some(Path::new("/dev/stdin")));
            let Some((path, real)) = path.and_then(|path| Some((path, path.canonicalize().ok()?))) else { continue };
            outputs.inputs.insert(outputs.hasher.hash_one(&real));
            // An input that is a link has two folders: the link's, and that of the file which it points to.
            outputs.input_folders.insert(outputs.hasher.hash_one(folder_of(&real)));
            if last_folder.replace(folder_of(path)) != Some(folder_of(path)) {
                outputs.input_folders.extend(outputs.hash_of(folder_of(path)));
            }
        }
        outputs
    }

    /// Creates every file in the temporary folder, for an MPI rank that sends its files to rank 0.
    pub fn in_temporary_folder() -> Self {
        Self { uses_temporary_folder: true, ..Self::default() }
    }

    fn hash_of(&self, path: &Path) -> Option<u64> {
        path.canonicalize().ok().map(|real| self.hasher.hash_one(real))
    }

    /// Fails if `target` is one of the inputs.
    pub fn check(&self, target: &Path) -> Result<()> {
        let is_input = self.hash_of(target).is_some_and(|hash| self.inputs.contains(&hash));
        ensure!(!is_input, "not writing {}: it is an input, so choose another folder or name", target.display());
        Ok(())
    }

    /// Fails if `file` has a derived name and would replace a different file in an input's folder.
    ///
    /// The copy of `p.bmp` is called `p.png`. Beside `p.bmp`, a file of that name is probably another of the user's photos.
    pub fn check_derived_name(&self, file: &WholeFile) -> Result<()> {
        let target = &file.target;
        let is_beside_input = || self.hash_of(folder_of(target)).is_some_and(|hash| self.input_folders.contains(&hash));
        let would_replace = file.has_derived_name && target.symlink_metadata().is_ok() && is_beside_input();
        ensure!(
            !would_replace || target.is_file() && have_equal_contents(file.path(), target).unwrap_or(false),
            "not writing {}: it would replace another file in an input's folder, so choose another folder",
            target.display()
        );
        Ok(())
    }

    fn lock_in(&self, folder: &Path) -> io::Result<Arc<JobLock>> {
        let mut locks = locked(&self.locks);
        if let Some(lock) = locks.get(folder).and_then(Weak::upgrade) {
            return Ok(lock);
        }
        fs::create_dir_all(folder)?;
        let lock = Arc::new(new_job_lock(folder)?);
        locks.retain(|_, lock| lock.strong_count() > 0);
        locks.insert(folder.to_owned(), Arc::downgrade(&lock));
        Ok(lock)
    }

    /// Creates an empty hidden file that will become `target`, and the folders that lead to it.
    pub fn create(&self, target: &Path) -> Result<WholeFile> {
        self.check(target)?;
        let folder = if self.uses_temporary_folder { std::env::temp_dir() } else { folder_of(target).to_owned() };
        // The extension is kept, because ffmpeg chooses the format by it.
        let suffix = format!(".{}", target.extension().unwrap_or_default().to_string_lossy());
        let file = self.lock_in(&folder).and_then(|lock| {
            let prefix = lock.path().file_name().unwrap_or_default();
            // Unlike `tempfile`'s own way to create a file, this gives it the usual permissions.
            let create = |path: &Path| File::create_new(path);
            let temporary = tempfile::Builder::new().prefix(prefix).suffix(&suffix).make_in(&folder, create)?;
            let temporary = temporary.into_temp_path();
            let target = target.to_owned();
            Ok(WholeFile { temporary, target, has_derived_name: false, _lock: lock })
        });
        file.with_context(|| format!("cannot write in {}", folder.display()))
    }

    /// Creates a file for `target` that holds `parts`, one after the other.
    pub fn write(&self, target: &Path, parts: &[&[u8]]) -> Result<WholeFile> {
        let file = self.create(target)?;
        let fill = |mut out: File| parts.iter().try_for_each(|part| out.write_all(part));
        File::create(file.path()).and_then(fill).with_context(|| file.failure())?;
        Ok(file)
    }
}

/// A hidden file beside its target. [`commit`](Self::commit) renames it to the target, and dropping it removes it.
#[must_use]
pub struct WholeFile {
    temporary: TempPath,
    /// The path that the file gets when it is committed.
    pub target: PathBuf,
    /// True if the target's name was made from an input's name, and was not typed by the user.
    pub has_derived_name: bool,
    _lock: Arc<JobLock>,
}

impl WholeFile {
    /// Returns the hidden path at which the contents are written.
    pub fn path(&self) -> &Path {
        &self.temporary
    }

    /// Records whether the program chose the file's name. Otherwise the user did.
    pub fn with_derived_name(self, has_derived_name: bool) -> Self {
        Self { has_derived_name, ..self }
    }

    /// Returns the start of an error message about writing this file.
    pub fn failure(&self) -> String {
        format!("cannot write {}", self.target.display())
    }

    /// Moves the complete file to its target.
    pub fn commit(self) -> Result<()> {
        let failure = self.failure();
        self.temporary.persist(&self.target).map_err(|error| error.error).context(failure)
    }
}
