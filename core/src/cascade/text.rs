//! Turns a file's bytes into XML text, and recognises other files that people save in a cascade's place by mistake.

use std::{
    borrow::Cow,
    io::{self, Read},
};

use encoding_rs::UTF_8;
use quick_xml::encoding::detect_encoding;

use crate::{CascadeError, limits};

/// Decompresses the bytes if they are gzipped, and checks their size either way.
pub(super) fn decompress(bytes: &[u8]) -> Result<Cow<'_, [u8]>, CascadeError> {
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        return check_length(bytes.len() as u64).map(|()| bytes.into());
    }
    let damaged = |error| CascadeError::new(format!("the gzip data is damaged or cut short: {error}"));
    read_limited(flate2::read::MultiGzDecoder::new(bytes), damaged).map(Cow::Owned)
}

/// Decodes UTF-8 or UTF-16, and fails if the text is not XML. Invalid bytes are replaced, which is enough for legacy
/// encodings too, because only a cascade's comments hold anything but ASCII.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, CascadeError> {
    let (text, ..) = detect_encoding(bytes).map_or(UTF_8, |detected| detected.encoding()).decode(bytes);
    match why_not_xml(&text) {
        Some(cause) => Err(CascadeError::new(cause)),
        None => Ok(text),
    }
}

/// Reads everything, but stops and fails just past the size limit. `failure` describes an I/O error.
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

/// Returns an explanation if the text is plainly not cascade XML, such as a web page or a Git LFS pointer.
fn why_not_xml(text: &str) -> Option<&'static str> {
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
