//! Output files appear whole or not at all, and never in the place of an input.

use std::{
    collections::HashSet,
    fs,
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tempfile::TempPath;

use crate::source::Input;

const UNFINISHED: &str = ".haarscope-part-";

/// Makes output files.
#[derive(Default)]
pub struct Outputs {
    /// Hashes of the inputs' real paths, which take far less memory than a million paths.
    protected: HashSet<u64>,
    hasher: RandomState,
    /// Whether files are made in the system's temporary folder, to be sent to another machine.
    elsewhere: bool,
}

impl Outputs {
    /// Standard input counts too, where it has been redirected from a file.
    pub fn sparing<'a>(inputs: impl IntoIterator<Item = &'a Input>) -> Self {
        let path = |input: &Input| {
            input.path().or(matches!(input, Input::File(..)).then_some(Path::new("/dev/stdin")))?.canonicalize().ok()
        };
        let hasher = RandomState::new();
        let protected = inputs.into_iter().filter_map(path).map(|path| hasher.hash_one(path)).collect();
        Self { protected, hasher, elsewhere: false }
    }

    #[cfg(feature = "mpi")]
    pub fn elsewhere() -> Self {
        Self { elsewhere: true, ..Self::default() }
    }

    pub fn check(&self, target: &Path) -> Result<()> {
        let is_input = target.canonicalize().is_ok_and(|target| self.protected.contains(&self.hasher.hash_one(target)));
        ensure!(!is_input, "not writing {}: it is an input, so choose another folder or name", target.display());
        Ok(())
    }

    pub fn create(&self, target: &Path) -> Result<WholeFile> {
        self.check(target)?;
        let beside = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let folder = if self.elsewhere { std::env::temp_dir() } else { beside.to_owned() };
        // ffmpeg picks the format by the extension. Creating the file ourselves gives it the usual permissions.
        let suffix = format!(".{}", target.extension().unwrap_or_default().to_string_lossy());
        let make = || {
            tempfile::Builder::new()
                .prefix(UNFINISHED)
                .suffix(&suffix)
                .make_in(&folder, |path| fs::File::create_new(path))
        };
        let file = fs::create_dir_all(&folder).and_then(|()| make());
        let file = file.with_context(|| format!("cannot write in {}", folder.display()))?;
        Ok(WholeFile { temporary: file.into_temp_path(), target: target.to_owned() })
    }

    pub fn write(&self, target: &Path, parts: &[&[u8]]) -> Result<WholeFile> {
        let file = self.create(target)?;
        let fill = |mut out: fs::File| parts.iter().try_for_each(|part| std::io::Write::write_all(&mut out, part));
        fs::File::create(file.path()).and_then(fill).with_context(|| file.failure())?;
        Ok(file)
    }
}

/// Removes what a killed run left unfinished under `folder`.
pub fn sweep(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            sweep(&entry.path());
        } else if entry.file_name().as_encoded_bytes().starts_with(UNFINISHED.as_bytes()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A hidden file beside the target, which takes the target's place on [`commit`](Self::commit) and is removed otherwise.
#[must_use]
pub struct WholeFile {
    temporary: TempPath,
    pub target: PathBuf,
}

impl WholeFile {
    pub fn path(&self) -> &Path {
        &self.temporary
    }

    pub fn failure(&self) -> String {
        format!("cannot write {}", self.target.display())
    }

    pub fn commit(self) -> Result<()> {
        let failure = self.failure();
        self.temporary.persist(&self.target).map_err(|error| error.error).context(failure)
    }
}
