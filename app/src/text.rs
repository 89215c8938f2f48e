//! Text as people write it: files in UTF-8 or in UTF-16 with its byte-order mark, and sizes.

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

/// Reads `30`, `30x40` or `30,40`.
pub fn parse_size(text: &str) -> Option<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X', '×', ',']).unwrap_or((text, text));
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}
