//! Turns folders into the files in them.

use std::path::{Path, PathBuf};

pub(super) const PICTURES: &[&str] =
    &["jpg", "jpeg", "jpe", "jfif", "png", "webp", "tif", "tiff", "bmp", "gif", "pgm", "ppm", "pbm", "pnm", "pam"];
const OTHERS: &[&str] =
    &["mp4", "m4v", "mov", "mkv", "webm", "avi", "mpg", "mpeg", "wmv", "mts", "3gp", "y4m", "avif", "heic"];

pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

/// `path` itself, or if it is a folder, the pictures and videos under it in sorted order.
///
/// Hidden files and links to folders are passed over. A folder that cannot be listed, or an empty `path`, stays in the
/// list, so that opening it reports the trouble.
pub fn expand(path: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    walk(path, &mut files);
    if files.is_empty() { vec![path.to_owned()] } else { files }
}

fn walk(path: &Path, files: &mut Vec<PathBuf>) {
    let Ok(entries) = path.read_dir() else { return files.push(path.to_owned()) };
    let mut entries: Vec<_> =
        entries.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")).collect();
    entries.sort_by_cached_key(std::fs::DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            walk(&path, files);
        } else if has_extension(&path, PICTURES) || has_extension(&path, OTHERS) {
            files.push(path);
        }
    }
}
