//! Where a job's pictures or videos go.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail, ensure};
use haarscope_media::{
    output::StreamTarget,
    source::{
        Address,
        formats::{is_media, is_named_like_video},
    },
};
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
    /// Standard output or a virtual camera, for one input. Only `hide` writes there.
    Stream(StreamTarget),
}

impl Destination {
    /// Takes a path for a file if it has an extension, unless it ends in a slash or is an existing folder.
    pub fn guess(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        if path.is_dir() || ends_in_slash(&path) || path.extension().is_none() {
            Self::Folder(path)
        } else {
            Self::File(path)
        }
    }

    /// Reads the `-o` of `hide`: a stream, a file if it has a picture's or a video's extension, and otherwise a folder.
    pub fn for_hiding(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        match (StreamTarget::named(&path), Self::guess(&path)) {
            (Some(target), _) => Self::Stream(target),
            (None, file @ Self::File(_)) if is_media(&path) || is_named_like_video(&path) => file,
            (None, _) => Self::Folder(path),
        }
    }

    /// Fails for a folder that is named like a picture, for a file without an extension, and for a stream or an address.
    pub fn validate(&self) -> Result<()> {
        if let Self::Folder(path) | Self::File(path) = self {
            check_is_on_disk(path)?;
        }
        match self {
            Self::Folder(path) => validate_folder(path),
            Self::File(path) => {
                let is_file = path.extension().is_some() && !path.is_dir();
                ensure!(is_file, "{}: the target is a file's name, whose extension chooses the format", path.display());
                Ok(())
            }
            Self::Stream(target) => bail!("only `hide` can send its pictures to {target}"),
        }
    }

    /// Returns the path of the output that is called `name` in a folder.
    pub(crate) fn path_for(&self, name: &Path) -> PathBuf {
        match self {
            Self::Folder(folder) => folder.join(name),
            Self::File(path) => path.clone(),
            Self::Stream(_) => unreachable!("a stream is written without a path"),
        }
    }

    /// Returns the places of a job that writes only here.
    pub(crate) fn places(&self) -> Places {
        match self {
            Self::Folder(folder) => Places::in_folder(folder),
            Self::File(path) => Places { file: Some(path.clone()), ..Places::default() },
            Self::Stream(_) => Places { is_stream: true, ..Places::default() },
        }
    }
}

/// Fails for a name that the user cannot have meant as that of a new file or folder.
pub(crate) fn check_is_on_disk(path: &Path) -> Result<()> {
    if let Some(address) = Address::parse(path) {
        bail!("{address}: nothing is sent to an address: pipe `hide … -o -` into ffmpeg for that");
    }
    StreamTarget::named(path).map_or(Ok(()), |target| Destination::Stream(target).validate())
}

fn ends_in_slash(path: &Path) -> bool {
    path.as_os_str().as_encoded_bytes().last().is_some_and(|&last| std::path::is_separator(last.into()))
}

fn validate_folder(path: &Path) -> Result<()> {
    ensure!(
        path.is_dir() || ends_in_slash(path) || !is_media(path),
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
    Stream { stream: StreamTarget },
}

impl From<Destination> for StoredDestination {
    fn from(destination: Destination) -> Self {
        match destination {
            Destination::Folder(folder) => Self::Folder(folder.into()),
            Destination::File(file) => Self::File { file: file.into() },
            Destination::Stream(stream) => Self::Stream { stream },
        }
    }
}

impl From<StoredDestination> for Destination {
    fn from(stored: StoredDestination) -> Self {
        match stored {
            StoredDestination::Folder(folder) => Self::Folder(folder.into()),
            StoredDestination::File { file } => Self::File(file.into()),
            StoredDestination::Stream { stream } => Self::Stream(stream),
        }
    }
}
