//! Expands folders into the input files that they hold.

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::formats::{PREVIEWS, RAW_FRAMES, is_input};
use crate::{
    ownership::FolderRecord,
    paths::{has_extension, path_text, real_path},
};

/// Why an entry of a folder is not an input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SkipReason {
    NotMedia,
    CameraRaw,
    Hidden,
    OutputFolder,
    Output,
}

/// Finds the input files in folders, and counts the files that it skips.
#[derive(Default)]
pub struct Walk {
    /// True if the inputs are headerless raw frames, and not pictures or videos.
    raw: bool,
    /// The canonical paths of this run's own output folders.
    output_folders: HashSet<PathBuf>,
    /// For each reason, how many files were skipped, and the first of them.
    skipped: BTreeMap<SkipReason, (u64, PathBuf)>,
}

impl Walk {
    /// With `raw`, it looks for files of headerless frames. `outputs` are the folders that this run writes to.
    pub fn new(raw: bool, outputs: &[PathBuf]) -> Self {
        Self { raw, skipped: BTreeMap::new(), output_folders: outputs.iter().map(|folder| real_path(folder)).collect() }
    }

    /// Returns the pictures and videos under `path` in sorted order, or `path` itself if it is not a folder.
    ///
    /// Hidden files are skipped, and so are earlier runs' outputs, unless `path` is the folder that they were written to
    /// and this run writes elsewhere. A link to a folder is followed once, unless it points into the same tree or above it.
    /// A folder that cannot be listed, or a `path` with no inputs, is returned too, so that opening it gives the error.
    pub fn expand(&mut self, path: &Path) -> Vec<PathBuf> {
        if path == Path::new("-") || !path.is_dir() {
            return vec![path.to_owned()];
        }
        let root = real_path(path);
        let mut entered = HashSet::new();
        // The records of the folders on the way to the present entry that hold the user's files among their outputs.
        let own_record =
            FolderRecord::read(path).filter(|record| self.output_folders.contains(&root) && !record.is_dedicated());
        let mut records = Vec::from_iter(own_record.map(|record| (path.to_owned(), record)));
        let mut files = Vec::new();
        let mut entries = WalkDir::new(path).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            if let Ok(entry) = &entry {
                records.retain(|(folder, _)| entry.path().starts_with(folder));
            }
            match entry {
                Ok(folder) if folder.file_type().is_dir() => {
                    let is_new = !self.skips_as_hidden(folder.path())
                        && !leads_back(&folder, &root)
                        && entered.insert(real_path(folder.path()));
                    if !is_new {
                        entries.skip_current_dir();
                        continue;
                    }
                    let record = FolderRecord::read(folder.path());
                    if record.as_ref().is_some_and(FolderRecord::is_of_output_folder)
                        || FolderRecord::has_old_mark(folder.path())
                    {
                        self.skip_output(SkipReason::OutputFolder, folder.path(), folder.path());
                        entries.skip_current_dir();
                    } else {
                        records.extend(record.map(|record| (folder.path().to_owned(), record)));
                    }
                }
                Ok(file) if let Some((folder, _)) = records.iter().find(|(_, record)| record.lists(file.path())) => {
                    self.skip_output(SkipReason::Output, folder, file.path());
                }
                Ok(file) => files.extend(self.take(file.path(), file.file_type().is_file())),
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) => match error.path() {
                    Some(unlisted) if unlisted.is_dir() => files.push(unlisted.to_owned()),
                    // A broken link is judged by its name.
                    Some(link) => files.extend(self.take(link, true)),
                    None => files.push(path.to_owned()),
                },
            }
        }
        if files.is_empty() { vec![path.to_owned()] } else { files }
    }

    /// Returns the path if it is an input, and else counts it as skipped.
    fn take(&mut self, path: &Path, is_regular: bool) -> Option<PathBuf> {
        if self.skips_as_hidden(path) {
            return None;
        }
        let is_raw_frames = || has_extension(path, RAW_FRAMES) || has_extension(path, &["y4m"]);
        if is_regular && if self.raw { is_raw_frames() } else { is_input(path) } {
            return Some(path.to_owned());
        }
        let reason = if has_extension(path, PREVIEWS) { SkipReason::CameraRaw } else { SkipReason::NotMedia };
        self.count_skipped(reason, path);
        None
    }

    fn skips_as_hidden(&mut self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        let is_hidden = name.starts_with(b".");
        // A job's own record, marker and unfinished files are of no interest to the user.
        if is_hidden && !name.starts_with(b".haarscope") && !name.ends_with(b".resume") {
            self.count_skipped(SkipReason::Hidden, path);
        }
        is_hidden
    }

    /// Counts an earlier output in `folder`. That a run does not read its own goes without saying.
    fn skip_output(&mut self, reason: SkipReason, folder: &Path, path: &Path) {
        if !self.output_folders.contains(&real_path(folder)) {
            self.count_skipped(reason, path);
        }
    }

    fn count_skipped(&mut self, reason: SkipReason, path: &Path) {
        let (count, _) = self.skipped.entry(reason).or_insert_with(|| (0, path.to_owned()));
        *count += 1;
    }

    /// Returns a message that counts the files skipped so far, or `None` if there were none.
    pub fn skipped_message(&self) -> Option<String> {
        let skipped = &self.skipped;
        let describe = |(reason, (count, first)): (&SkipReason, &(u64, PathBuf))| {
            let what = match reason {
                SkipReason::NotMedia if self.raw => "not named like raw frames",
                SkipReason::NotMedia => "not recognised as a picture or video",
                SkipReason::CameraRaw => "in a camera's raw or thumbnail format",
                SkipReason::Hidden => "hidden",
                SkipReason::OutputFolder => "with an earlier run's outputs, which you can name as an input",
                SkipReason::Output => "written by an earlier run",
            };
            format!("{count} {what} ({}{})", path_text(first), if *count > 1 { ", …" } else { "" })
        };
        let total: u64 = skipped.values().map(|(count, _)| count).sum();
        let has_folders = skipped.contains_key(&SkipReason::OutputFolder);
        let files = match (total, has_folders) {
            (1, false) => "file",
            (1, true) => "folder",
            (_, false) => "files",
            (_, true) => "files or folders",
        };
        let reasons = Vec::from_iter(skipped.iter().map(describe));
        (total > 0).then(|| format!("skipped {total} {files}: {}", reasons.join("; ")))
    }
}

/// Returns whether a folder is a link into the tree under `root`, or to a folder above that tree or above the link.
fn leads_back(folder: &DirEntry, root: &Path) -> bool {
    if !folder.path_is_symlink() {
        return false;
    }
    let target = real_path(folder.path());
    let place = real_path(folder.path().parent().unwrap_or(root));
    target.starts_with(root) || root.starts_with(&target) || place.starts_with(&target)
}
