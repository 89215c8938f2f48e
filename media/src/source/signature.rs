//! Reads the start of a file, by which its format is recognised.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Result, ensure};

/// How many bytes are enough to recognise a format.
const HEAD_BYTES: u64 = 512;

/// Reads the first bytes of an input, which are enough to recognise its format.
pub(super) fn head(reader: impl Read) -> Result<Vec<u8>> {
    let mut head = Vec::new();
    reader.take(HEAD_BYTES).read_to_end(&mut head).context("cannot read it")?;
    ensure!(!head.is_empty(), "it is empty");
    Ok(head)
}

/// Returns the first bytes of a file, or none if it cannot be read.
pub(super) fn head_of(path: &Path) -> Vec<u8> {
    File::open(path).ok().and_then(|file| head(file).ok()).unwrap_or_default()
}
