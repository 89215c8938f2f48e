//! Compares and prints the paths of files.

use std::{
    collections::HashMap,
    ffi::OsString,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use crate::address::Address;

/// Returns whether a path ends in one of these extensions, in upper or lower case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

/// Returns the absolute form of a path, without links or `..`. Unlike `canonicalize`, it works for a missing path too.
pub fn real_path(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    let split = |part: &Path| Some((part.canonicalize().ok()?, path.strip_prefix(part).ok()?));
    let (mut real, rest) = path.ancestors().find_map(split).unwrap_or((PathBuf::new(), &path));
    for part in rest {
        if part == ".." {
            _ = real.pop()
        } else {
            real.push(part)
        };
    }
    real
}

/// Returns a path as text, or an address without its secrets. Bytes that are not UTF-8 are written like `\xE9`, so that
/// different paths stay different.
pub fn path_text(path: &Path) -> String {
    if let Some(address) = Address::parse(path) {
        return address.to_string();
    }
    let part = |chunk: std::str::Utf8Chunk| {
        chunk.invalid().iter().fold(chunk.valid().to_owned(), |text, byte| text + &format!("\\x{byte:02X}"))
    };
    path.as_os_str().as_encoded_bytes().utf8_chunks().map(part).collect()
}

/// Returns the folder that a file lies in, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Returns the path of the hidden file `.NAME` + `ending` beside `path`.
pub fn hidden_beside(path: &Path, ending: &str) -> PathBuf {
    path.with_file_name(OsString::from_iter([".".as_ref(), path.file_name().unwrap_or_default(), ending.as_ref()]))
}

/// Remembers the [`real_path`] of folders, since finding one takes a system call for each of its parts.
#[derive(Default)]
pub struct RealFolders(Mutex<HashMap<PathBuf, Arc<Path>>>);

impl RealFolders {
    /// Returns the real path that `folder` had when it was first asked for.
    pub fn get(&self, folder: &Path) -> Arc<Path> {
        let mut known = crate::locked(&self.0);
        if let Some(real) = known.get(folder) {
            return real.clone();
        }
        known.entry(folder.to_owned()).or_insert(real_path(folder).into()).clone()
    }
}

/// Returns the path for which [`path_text`] gives this text, taking each `\xE9` for a byte that is not UTF-8.
pub fn path_from_text(text: &str) -> PathBuf {
    #[cfg(unix)]
    {
        let mut parts = text.split("\\x");
        let mut bytes = Vec::from(parts.next().unwrap_or_default());
        for part in parts {
            match part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()).filter(|byte| !byte.is_ascii()) {
                Some(byte) => bytes.extend([&[byte], &part.as_bytes()[2..]].concat()),
                None => bytes.extend([b"\\x", part.as_bytes()].concat()),
            }
        }
        let path = PathBuf::from(<OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes));
        if path_text(&path) == text {
            return path;
        }
    }
    text.into()
}
