//! Where a job's pictures or videos go.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use haarscope_media::source::formats::is_media;
use serde::{Deserialize, Serialize};

use crate::runner::Places;

/// Where a job's pictures or videos go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredDestination", from = "StoredDestination")]
pub enum Destination {
    /// A folder, in which the outputs mirror the inputs' tree.
    Folder(PathBuf),
    /// One file, for one input. Its extension chooses the format.
    File(PathBuf),
}

impl Destination {
    /// Takes a path for a file if it has an extension, unless it ends in a slash or is an existing folder.
    pub fn guess(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        let last_byte = path.as_os_str().as_encoded_bytes().last();
        let ends_in_slash = last_byte.is_some_and(|&last| std::path::is_separator(last.into()));
        if path.is_dir() || ends_in_slash || path.extension().is_none() { Self::Folder(path) } else { Self::File(path) }
    }

    /// Fails for a folder that is named like a picture, and for a file without an extension.
    pub fn validate(&self) -> Result<()> {
        match self {
            Self::Folder(path) => validate_folder(path),
            Self::File(path) => {
                let is_file = path.extension().is_some() && !path.is_dir();
                ensure!(is_file, "{}: the target is a file's name, whose extension chooses the format", path.display());
                Ok(())
            }
        }
    }

    /// Returns the path of the output that is called `name` in a folder.
    pub(crate) fn path_for(&self, name: &Path) -> PathBuf {
        match self {
            Self::Folder(folder) => folder.join(name),
            Self::File(path) => path.clone(),
        }
    }

    /// Returns the places of a job that writes only here.
    pub(crate) fn places(&self) -> Places {
        match self {
            Self::Folder(folder) => Places::in_folder(folder),
            Self::File(path) => Places { file: Some(path.clone()), ..Places::default() },
        }
    }
}

fn validate_folder(path: &Path) -> Result<()> {
    ensure!(
        path.is_dir() || !is_media(path),
        "{}: give a folder: each output is named after its input",
        path.display()
    );
    Ok(())
}

/// Serde takes only a `PathBuf` that is Unicode, but any `OsString`.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredDestination {
    Folder(OsString),
    File { file: OsString },
}

impl From<Destination> for StoredDestination {
    fn from(destination: Destination) -> Self {
        match destination {
            Destination::Folder(folder) => Self::Folder(folder.into()),
            Destination::File(file) => Self::File { file: file.into() },
        }
    }
}

impl From<StoredDestination> for Destination {
    fn from(stored: StoredDestination) -> Self {
        match stored {
            StoredDestination::Folder(folder) => Self::Folder(folder.into()),
            StoredDestination::File { file } => Self::File(file.into()),
        }
    }
}
