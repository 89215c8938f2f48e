//! Reads a list of paths.

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::text;

/// The most paths in a list.
const LIST_PATHS: usize = 10_000_000;
/// How many paths of a longer list are tried, to see whether it is a list of files at all.
const LIST_SAMPLE: usize = 10_000;
/// The size of the largest list of paths.
const LIST_BYTES: usize = 256 << 20;
/// The length of the longest path that any supported system allows.
const PATH_BYTES: usize = 32 << 10;

/// Reads a list of paths from a file, or from standard input if `list` is `-`. Newlines or NULs separate the paths.
pub fn read_list(list: &Path) -> Result<Vec<PathBuf>> {
    let mut bytes = if list == Path::new("-") {
        text::read_bytes(io::stdin(), LIST_BYTES).context("the list on standard input")?
    } else {
        text::read_file_bytes(list, LIST_BYTES)?
    };
    if encoding_rs::Encoding::for_bom(&bytes).is_some() {
        bytes = text::decode(&bytes).into_bytes();
    }
    let ends: &[u8] = if bytes.contains(&0) { b"\0" } else { b"\r\n" };
    let path = |name: &[u8]| {
        // "Copy as path" on Windows puts quotes around each path.
        let quoted = name.strip_prefix(b"\"").and_then(|name| name.strip_suffix(b"\""));
        let path = quoted.filter(|_| !from_bytes(name).exists()).map_or_else(|| from_bytes(name), from_bytes);
        if path == Path::new("-") { Path::new(".").join(path) } else { path }
    };
    let names = bytes.split(|byte| ends.contains(byte)).filter(|name| !name.trim_ascii().is_empty());
    ensure!(
        names.clone().all(|name| name.len() <= PATH_BYTES),
        "{}: it is not a list of paths: the limit for a line is {} KiB",
        list.display(),
        PATH_BYTES >> 10
    );
    let count = names.clone().take(LIST_PATHS + 1).count();
    ensure!(
        count <= LIST_PATHS,
        "{}: it has too many lines: the limit is {} million",
        list.display(),
        LIST_PATHS / 1_000_000
    );
    // A log or a table that is given by mistake would otherwise fill the memory, and give an error for each line.
    let mut sample = names.clone().step_by((count / LIST_SAMPLE).max(1)).map(path);
    ensure!(
        count <= LIST_SAMPLE || sample.any(|path| path.exists()),
        "{}: it is not a list of files: it has {count} lines, and none of a sample of {LIST_SAMPLE} names one",
        list.display()
    );
    Ok(names.map(path).collect())
}

fn from_bytes(name: &[u8]) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(name).into();
    #[cfg(not(unix))]
    return String::from_utf8_lossy(name).into_owned().into();
}
