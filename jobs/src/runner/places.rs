//! The files and folders that a job writes.

use std::path::{Path, PathBuf};

use haarscope_media::ownership::{FOLDER_JOURNAL, Holds};

#[derive(Clone, Debug, Default)]
pub struct Places {
    /// The folders in which the outputs mirror the inputs' tree.
    pub folders: Vec<PathBuf>,
    /// The one output of a job with one input.
    pub file: Option<PathBuf>,
    /// True if its one input goes out as a stream.
    pub is_stream: bool,
    /// The file for the results' text. Without one, that is reported in events.
    pub results: Option<PathBuf>,
    /// The record that `--resume` reads.
    pub record: Option<PathBuf>,
    /// The kind of its pictures and videos.
    pub holds: Holds,
    /// True if those are numbered, and not named after their inputs.
    pub numbers_outputs: bool,
}

impl Places {
    /// Returns the places of a job whose only outputs are in one folder.
    pub fn in_folder(folder: &Path) -> Self {
        Self { folders: vec![folder.to_owned()], record: Some(folder.join(FOLDER_JOURNAL)), ..Self::default() }
    }

    pub fn saves_files(&self) -> bool {
        !self.folders.is_empty() || self.file.is_some()
    }

    pub fn writes(&self) -> bool {
        self.saves_files() || self.results.is_some()
    }
}
