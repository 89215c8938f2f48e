//! The Hugging Face cache on disk, which this program shares with Hugging Face's own tools.
//!
//! A file of a repository `OWNER/NAME` is at `models--OWNER--NAME/snapshots/REVISION/FILE`.

use std::{env, fs, io::Write, path::PathBuf};

use anyhow::{Context, Result};

use super::known::Weights;

pub struct Cache {
    root: PathBuf,
}

/// Expands a leading `~`, which a shell leaves as it is in quotes and in a file of variables.
pub fn with_home(path: PathBuf) -> PathBuf {
    path.strip_prefix("~").ok().and_then(|rest| Some(env::home_dir()?.join(rest))).unwrap_or(path)
}

impl Cache {
    /// Locates the cache by the same environment variables, in the same order, as Hugging Face's tools.
    pub fn from_env() -> Result<Self> {
        let folder =
            |variable| env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from).map(with_home);
        let root = folder("HF_HUB_CACHE")
            .or_else(|| Some(folder("HF_HOME")?.join("hub")))
            .or_else(|| Some(folder("XDG_CACHE_HOME")?.join("huggingface/hub")))
            .or_else(|| Some(env::home_dir()?.join(".cache/huggingface/hub")));
        Ok(Self { root: root.context("there is no home folder for the cache, and HF_HOME is not set")? })
    }

    fn snapshots(&self, weights: &Weights) -> PathBuf {
        self.root.join(format!("models--{}", weights.repository.replace('/', "--"))).join("snapshots")
    }

    /// Yields the file's path in each cached revision that has it.
    fn copies(&self, weights: &Weights) -> impl Iterator<Item = PathBuf> {
        let revisions = self.snapshots(weights).read_dir().into_iter().flatten().flatten();
        revisions.map(|revision| revision.path().join(weights.file_name)).filter(|path| path.is_file())
    }

    /// Returns a copy with the published checksum, from any revision.
    pub fn find(&self, weights: &Weights) -> Option<PathBuf> {
        self.copies(weights).find(|path| weights.is_intact(path))
    }

    pub fn damaged_copies(&self, weights: &Weights) -> Vec<PathBuf> {
        self.copies(weights).filter(|path| !weights.is_intact(path)).collect()
    }

    /// Saves the file atomically, so that another process never reads a part of it.
    ///
    /// The file is identified by its checksum and not by a commit, so the checksum takes the place of the revision.
    /// Hugging Face's tools list that as a detached revision, and can delete it.
    pub fn store(&self, weights: &Weights, contents: &[u8]) -> Result<PathBuf> {
        const COMMIT_DIGITS: usize = 40;
        let folder = self.snapshots(weights).join(&weights.sha256[..COMMIT_DIGITS]);
        let path = folder.join(weights.file_name);
        let write = || {
            fs::create_dir_all(&folder)?;
            // A cache may be shared among users, so the file gets the usual permissions and not a temporary file's.
            let mut file = tempfile::Builder::new().make_in(&folder, |path| fs::File::create_new(path))?;
            file.write_all(contents)?;
            file.persist(&path).map_err(|error| error.error)
        };
        write().with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::weights::known::tests::ABC;

    #[test]
    fn a_stored_file_is_found_again_and_a_damaged_one_is_skipped() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { root: folder.path().join("hub") };
        let other_revision = cache.root.join("models--someone--letters/snapshots/0123/abc.onnx");
        fs::create_dir_all(other_revision.parent().unwrap()).unwrap();
        fs::write(&other_revision, "abd").unwrap();
        assert_eq!((cache.find(&ABC), cache.damaged_copies(&ABC)), (None, vec![other_revision.clone()]));

        let stored = cache.store(&ABC, b"abc").unwrap();
        assert_eq!(cache.find(&ABC).as_ref(), Some(&stored));
        assert_eq!(stored.parent().unwrap().read_dir().unwrap().count(), 1);

        fs::rename(stored, &other_revision).unwrap();
        assert_eq!(cache.find(&ABC), Some(other_revision));
    }
}
