//! Text files as editors save them: UTF-8, or UTF-16 with its byte-order mark.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Result, ensure};

pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Errors name the file.
pub fn read(path: &Path, most_bytes: usize) -> Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("{}: cannot read it", path.display()))?;
    ensure!(bytes.len() <= most_bytes, "{}: it is too large: the limit is {} MiB", path.display(), most_bytes >> 20);
    Ok(decode(&bytes))
}
