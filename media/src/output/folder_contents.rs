//! Finds what an output folder holds besides one job's own files.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{recording::unfinished_prefix, whole_file::UNFINISHED};
use crate::{
    ownership::{Digest, FOLDER_JOURNAL, FOLDER_RECORD, FolderRecord, Holds},
    paths::hidden_beside,
    source::formats::is_named_like_media,
};

/// A folder with this many files that are no pictures or videos, such as a note, can still be one for outputs.
const MOST_NOTES: usize = 8;
/// The search for strangers ends after this many files that are no outputs, since the folder may be a whole disk.
const MOST_FOREIGN_FILES: usize = 10_000;

/// What lies in a folder before a job writes there.
#[derive(Default)]
pub(super) struct FolderContents {
    /// True if it is a folder of the user's own, and not one that was made for outputs.
    pub has_users_files: bool,
    /// Something that another job has left, and that may show faces: a journal, an unfinished recording or a folder.
    pub other_output: Option<PathBuf>,
}

/// Returns true for the recording with hidden faces of a job that is running or was killed.
fn is_unfinished_copy(name: &str) -> bool {
    name.starts_with(unfinished_prefix(Holds::HiddenCopies))
}

/// Returns true for an empty picture or video, such as one that holds the name of a recording which is being finished.
fn is_placeholder(entry: &DirEntry) -> bool {
    is_named_like_media(entry.path()) && entry.metadata().is_ok_and(|file| file.len() == 0)
}

impl FolderContents {
    pub fn of(folder: &Path) -> Self {
        let mut contents = Self::default();
        let is_dedicated = FolderRecord::read(folder).is_some_and(|record| record.is_dedicated());
        let mut note_count = 0;
        let mut entries = WalkDir::new(folder).min_depth(1).into_iter();
        while let Some(Ok(entry)) = entries.next() {
            let name = entry.file_name().to_string_lossy();
            if entry.file_type().is_dir() {
                let record = FolderRecord::read(entry.path()).filter(FolderRecord::is_dedicated);
                if record.as_ref().is_some_and(|record| record.holds() == Holds::OtherOutputs) {
                    contents.other_output = Some(entry.path().to_owned());
                }
                if name.starts_with('.') || record.is_some() {
                    entries.skip_current_dir();
                }
            } else if name.starts_with('.') {
                if name.ends_with(".resume") && name != FOLDER_JOURNAL {
                    contents.other_output.get_or_insert(entry.into_path());
                }
            } else if hidden_beside(entry.path(), ".resume").exists()
                || name.starts_with(unfinished_prefix(Holds::OtherOutputs))
            {
                contents.other_output = Some(entry.into_path());
            } else if !is_dedicated && !is_unfinished_copy(&name) && !is_placeholder(&entry) {
                note_count += 1;
                contents.has_users_files = note_count > MOST_NOTES || is_named_like_media(entry.path());
                if contents.has_users_files {
                    break;
                }
            }
        }
        contents
    }
}

/// The files in a folder of hidden copies that the last job's settings have not made. The paths are sorted.
#[derive(Debug, Default)]
pub struct Strangers {
    /// The copies that an earlier job has made with other settings.
    pub with_other_settings: Vec<PathBuf>,
    /// The files that are no copies at all, or that have been changed. In a folder of the user's own, only pictures and
    /// videos are listed.
    pub not_copies: Vec<PathBuf>,
}

impl Strangers {
    /// `verdict` says whether the job would have given a file its name, and whether it has just written that file.
    pub(super) fn find(folder: &Path, settings: Option<Digest>, verdict: impl Fn(&Path) -> NameVerdict) -> Self {
        let mut strangers = Self::default();
        let Some(record) = FolderRecord::read(folder) else { return strangers };
        let is_dedicated = record.is_dedicated();
        // The records of the folders on the way to the present entry.
        let mut records = vec![(folder.to_owned(), record)];
        let mut foreign_count = 0;
        let entries = WalkDir::new(folder).min_depth(1).into_iter().filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy();
            let is_record = name == FOLDER_JOURNAL || name == FOLDER_RECORD || name.starts_with(UNFINISHED);
            !is_record && !is_unfinished_copy(&name) && (is_dedicated || !name.starts_with('.'))
        });
        for entry in entries.flatten() {
            records.retain(|(folder, _)| entry.path().starts_with(folder));
            if entry.file_type().is_dir() {
                let inner = FolderRecord::read(entry.path()).filter(|record| record.holds() == Holds::HiddenCopies);
                records.extend(inner.map(|record| (entry.into_path(), record)));
                continue;
            }
            let path = entry.path().strip_prefix(".").unwrap_or(entry.path()).to_owned();
            let has_same_settings =
                records.iter().filter_map(|(_, record)| record.was_made_with(&path, settings)).max();
            match (verdict(&path), has_same_settings) {
                (NameVerdict::JustWritten, _) | (NameVerdict::Fitting, Some(true)) => {}
                (_, Some(_)) => strangers.with_other_settings.push(path),
                (_, None) if foreign_count == MOST_FOREIGN_FILES => break,
                (_, None) => {
                    foreign_count += 1;
                    strangers.not_copies.extend((is_dedicated || is_named_like_media(&path)).then_some(path));
                }
            }
        }
        strangers.with_other_settings.sort();
        strangers.not_copies.sort();
        strangers
    }
}

/// What a job knows of a file by its name.
#[derive(Clone, Copy, Debug)]
pub enum NameVerdict {
    /// This run has written it.
    JustWritten,
    /// The job could have given it this name.
    Fitting,
    /// The job numbers its copies, and this is no number.
    Unfitting,
}
