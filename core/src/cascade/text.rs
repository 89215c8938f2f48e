//! Turns a file's bytes into XML text, and recognises the things that get saved in a cascade's place.

use std::{
    borrow::Cow,
    io::{self, Read},
};

use crate::{CascadeError, limits};

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, CascadeError> {
    let text = if bytes.starts_with(&[0x1f, 0x8b]) {
        let damaged = |error| CascadeError::new(format!("the gzip data is damaged or cut short: {error}"));
        let plain = read_limited(flate2::read::MultiGzDecoder::new(bytes), damaged)?;
        Cow::Owned(String::from_utf8(plain).map_or_else(|e| unicode(e.as_bytes()).into_owned(), without_nuls))
    } else {
        check_length(bytes.len() as u64)?;
        unicode(bytes)
    };
    match impostor(&text) {
        Some(cause) => Err(CascadeError::new(cause)),
        None => Ok(text),
    }
}

/// Reads to the end, or to just past the size limit.
pub(super) fn read_limited(reader: impl Read, failure: fn(io::Error) -> CascadeError) -> Result<Vec<u8>, CascadeError> {
    let mut bytes = Vec::new();
    let read = reader.take(limits::CASCADE_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(failure)?;
    check_length(bytes.len() as u64)?;
    Ok(bytes)
}

pub(super) fn check_length(bytes: u64) -> Result<(), CascadeError> {
    if bytes > limits::CASCADE_BYTES as u64 {
        let limit = limits::CASCADE_BYTES >> 20;
        return Err(CascadeError::new(format!("the file is too large for a cascade: the limit is {limit} MiB")));
    }
    Ok(())
}

/// UTF-16 without a byte-order mark is also valid UTF-8, full of NULs.
fn without_nuls(text: String) -> String {
    if text.bytes().take(2).any(|byte| byte == 0) { unicode(text.as_bytes()).into_owned() } else { text }
}

/// Only comments hold anything but ASCII, so a legacy encoding can be read lossily.
fn unicode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        Cow::Owned(String::from_utf16_lossy(&units))
    };
    match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => utf16(u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed),
    }
}

fn impostor(text: &str) -> Option<&'static str> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let head = text[..text.floor_char_boundary(2048)].to_ascii_lowercase();
    let before_root = head.split("<opencv_storage").next().unwrap_or_default();
    if head.is_empty() {
        Some("the file is empty")
    } else if head.starts_with("version https://git-lfs") {
        Some("this is a Git LFS pointer, not the cascade itself: run `git lfs pull`, or download the raw file")
    } else if before_root.contains("<!doctype html") || before_root.contains("<html") {
        Some("this is an HTML page, not cascade XML: download the raw file (on GitHub, the Raw button)")
    } else if head.starts_with("%yaml") || head.starts_with('{') {
        Some("this is YAML or JSON; only cascades saved as XML can be read")
    } else if !head.starts_with('<') {
        Some("this is not an XML file, so not an OpenCV cascade")
    } else {
        None
    }
}
