//! The files and folders that a job writes.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

#[derive(Clone, Debug, Default)]
pub struct Places {
    /// The folders in which the outputs mirror the inputs' tree.
    pub folders: Vec<PathBuf>,
    /// The one output of a job with one input.
    pub file: Option<PathBuf>,
    /// The file for the results' text. Without one, that is reported in events.
    pub results: Option<PathBuf>,
    /// The record that `--resume` reads.
    pub record: Option<PathBuf>,
}

impl Places {
    /// Returns the places of a job whose only outputs are in one folder.
    pub fn in_folder(folder: &Path) -> Self {
        Self { folders: vec![folder.to_owned()], record: Some(folder.join(".haarscope.resume")), ..Self::default() }
    }

    /// Returns the path of the hidden file `.NAME` + `ending` beside `path`.
    pub fn hidden_beside(path: &Path, ending: &str) -> PathBuf {
        path.with_file_name(OsString::from_iter([".".as_ref(), path.file_name().unwrap_or_default(), ending.as_ref()]))
    }

    pub fn saves_files(&self) -> bool {
        !self.folders.is_empty() || self.file.is_some()
    }

    pub fn writes(&self) -> bool {
        self.saves_files() || self.results.is_some()
    }
}
