//! Output files appear whole or not at all, and never in the place of an input.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tempfile::TempPath;

use crate::source::Input;

/// The files that must not be overwritten.
#[derive(Clone, Default)]
pub struct Protected(HashSet<PathBuf>);

impl Protected {
    /// Standard input counts too, where it has been redirected from a file.
    pub fn new(inputs: &[Input]) -> Self {
        let path = |input: &Input| {
            input.path().or(matches!(input, Input::File(..)).then_some(Path::new("/dev/stdin")))?.canonicalize().ok()
        };
        Self(inputs.iter().filter_map(path).collect())
    }
}

/// A hidden file beside the target, which takes the target's place on [`commit`](Self::commit) and is removed otherwise.
pub struct WholeFile {
    temporary: TempPath,
    target: PathBuf,
}

impl WholeFile {
    pub fn create(target: &Path, protected: &Protected) -> Result<Self> {
        let is_input = target.canonicalize().is_ok_and(|target| protected.0.contains(&target));
        ensure!(!is_input, "not writing {}: it is an input, so choose another folder or name", target.display());
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // ffmpeg picks the format by the extension. Creating the file ourselves gives it the usual permissions.
        let suffix = format!(".{}", target.extension().unwrap_or_default().to_string_lossy());
        let make = || {
            tempfile::Builder::new()
                .prefix(".haarscope-")
                .suffix(&suffix)
                .make_in(folder, |path| fs::File::create_new(path))
        };
        let file = fs::create_dir_all(folder)
            .and_then(|()| make())
            .with_context(|| format!("cannot write in {}", folder.display()))?;
        Ok(Self { temporary: file.into_temp_path(), target: target.to_owned() })
    }

    pub fn write(target: &Path, bytes: &[u8], protected: &Protected) -> Result<()> {
        let file = Self::create(target, protected)?;
        fs::write(file.path(), bytes).with_context(|| file.failure())?;
        file.commit()
    }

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
