//! Finds what an output folder holds besides one job's own files.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::{
    ownership::{Digest, FolderRecord, Holds, visible_files},
    paths::hidden_beside,
    source::formats::is_named_like_media,
};

/// The search for strangers ends after this many files that are no outputs, since the folder may be a whole disk.
const MOST_FOREIGN_FILES: usize = 10_000;

/// What lies in a folder that has no record yet.
#[derive(Default)]
pub(super) struct FolderContents {
    pub has_users_files: bool,
    /// True if another job's results, or its folder of outputs that may show faces, came before any file of the user's.
    pub has_other_outputs: bool,
}

impl FolderContents {
    pub fn of(folder: &Path) -> Self {
        let mut contents = Self::default();
        let mut entries = WalkDir::new(Path::new(".").join(folder)).min_depth(1).into_iter();
        let own_record = FolderRecord::read(folder);
        while let Some(Ok(entry)) = entries.next() {
            let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            if entry.file_type().is_dir() {
                let record = FolderRecord::read(entry.path()).filter(FolderRecord::is_dedicated);
                contents.has_other_outputs |=
                    record.as_ref().is_some_and(|record| record.holds() == Holds::OtherOutputs);
                if is_hidden || record.is_some() {
                    entries.skip_current_dir();
                }
            } else if hidden_beside(entry.path(), ".resume").exists() {
                contents.has_other_outputs = true;
            } else if !is_hidden && !own_record.as_ref().is_some_and(FolderRecord::is_dedicated) {
                contents.has_users_files = true;
                break;
            }
        }
        contents
    }
}

/// The pictures and videos in a folder of hidden copies that the last job's settings have not made. The paths are sorted.
#[derive(Debug, Default)]
pub struct Strangers {
    /// The copies that an earlier job has made with other settings.
    pub with_other_settings: Vec<PathBuf>,
    /// The files that are no copies at all, or that have been changed.
    pub not_copies: Vec<PathBuf>,
}

impl Strangers {
    /// Looks at each file for which `is_own` is false.
    pub(super) fn find(folder: &Path, settings: Option<Digest>, is_own: impl Fn(&Path) -> bool) -> Self {
        let mut strangers = Self::default();
        let Some(record) = FolderRecord::read(folder) else { return strangers };
        let mut foreign_count = 0;
        for path in visible_files(folder) {
            let path = path.strip_prefix(".").unwrap_or(&path).to_owned();
            match record.was_made_with(&path, settings) {
                Some(true) => {}
                _ if is_own(&path) => {}
                Some(false) => strangers.with_other_settings.push(path),
                None if foreign_count == MOST_FOREIGN_FILES => break,
                None => {
                    foreign_count += 1;
                    strangers.not_copies.extend(is_named_like_media(&path).then_some(path));
                }
            }
        }
        strangers.with_other_settings.sort();
        strangers.not_copies.sort();
        strangers
    }
}
