//! The digests of the last single outputs that this user's haarscope has written, one on each line. It holds no paths.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use super::digest::Digest;

/// The list keeps at least this many digests, and at most twice as many.
const KEPT: usize = 5_000;
/// The length of a digest's line.
const LINE_BYTES: usize = 33;

fn path() -> Option<PathBuf> {
    Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("haarscope").join("written-1"))
}

/// A list that cannot be read is empty, which makes haarscope replace less.
pub fn read_user_list() -> HashSet<Digest> {
    let text = path().and_then(|path| fs::read_to_string(path).ok()).unwrap_or_default();
    text.lines().filter_map(|line| line.parse().ok()).collect()
}

pub fn add_to_user_list(digest: Digest) -> io::Result<()> {
    let path = path().ok_or(io::ErrorKind::NotFound)?;
    fs::create_dir_all(path.with_file_name(""))?;
    add(&path, digest)
}

fn add(path: &Path, digest: Digest) -> io::Result<()> {
    let mut list = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    // Some network file systems do not support locks.
    let _ = list.lock();
    if list.metadata()?.len() >= (2 * KEPT * LINE_BYTES) as u64 {
        let mut text = Vec::new();
        list.read_to_end(&mut text)?;
        list.set_len(0)?;
        list.rewind()?;
        list.write_all(&text[text.len().saturating_sub(KEPT * LINE_BYTES)..])?;
    }
    list.seek(SeekFrom::End(0))?;
    list.write_all(format!("{digest}\n").as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_is_bounded_and_keeps_the_newest() {
        let list = tempfile::NamedTempFile::new().unwrap();
        let digest = |number: usize| Digest::of(&number.to_le_bytes());
        let count = 2 * KEPT + 7;
        for number in 0..count {
            add(list.path(), digest(number)).unwrap();
        }
        let kept: Vec<Digest> =
            fs::read_to_string(list.path()).unwrap().lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(kept, Vec::from_iter((KEPT..count).map(digest)));
    }
}
