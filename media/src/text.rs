//! Reads text inputs within a size limit, parses sizes such as `640x480`, and writes times and shell words.

use std::{borrow::Cow, fs::File, io::Read, path::Path};

use anyhow::{Context, Result, ensure};

/// How much of a file is checked for binary data before the rest is read.
const HEAD_BYTES: u64 = 16 << 10;

/// Decodes UTF-8, or UTF-16 with a byte-order mark. Invalid bytes become replacement characters.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Returns true if `head` has control characters that do not occur in text. NUL is not one, as it can separate names.
pub fn is_binary(head: &[u8]) -> bool {
    decode(head).bytes().any(|byte| matches!(byte, 1..=8 | 14..=25))
}

/// Reads all of `reader`, unless it starts with binary data or is longer than `limit` allows for its first bytes.
/// If its `length` is known, nothing more is read of an input that is too large.
fn read_within(mut reader: impl Read, length: u64, limit: impl Fn(&[u8]) -> usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes).context("cannot read it")?;
    let most_bytes = limit(&bytes);
    let check = |length: u64| {
        ensure!(length <= most_bytes as u64, "it is too large: the limit is {} MiB", most_bytes >> 20);
        Ok(())
    };
    check(length)?;
    let is_all_zeros = bytes.len() as u64 == HEAD_BYTES && bytes.iter().all(|&byte| byte == 0);
    ensure!(!is_binary(&bytes) && !is_all_zeros, "it is not a text file");
    let rest = (most_bytes + 1).saturating_sub(bytes.len());
    reader.take(rest as u64).read_to_end(&mut bytes).context("cannot read it")?;
    check(bytes.len() as u64).map(|()| bytes)
}

fn read_file_within(path: &Path, limit: impl Fn(&[u8]) -> usize) -> Result<Vec<u8>> {
    let read = || {
        let file = File::open(path).context("cannot read it")?;
        read_within(&file, file.metadata().context("cannot read it")?.len(), limit)
    };
    read().with_context(|| path.display().to_string())
}

/// Reads all of `reader`, unless it is longer than `most_bytes` or starts with binary data.
pub fn read_bytes(reader: impl Read, most_bytes: usize) -> Result<Vec<u8>> {
    read_within(reader, 0, |_| most_bytes)
}

/// Like [`read_bytes`], for a file. One that is too large is refused without being read, and errors name the file.
pub fn read_file_bytes(path: &Path, most_bytes: usize) -> Result<Vec<u8>> {
    read_file_within(path, |_| most_bytes)
}

/// Reads and decodes a text file of at most `most_bytes`. Errors name the file.
pub fn read(path: &Path, most_bytes: usize) -> Result<String> {
    read_file_bytes(path, most_bytes).map(|bytes| decode(&bytes))
}

/// Like [`read`], where `limit` chooses the most bytes by how the text starts.
pub fn read_with_limit_by_start(path: &Path, limit: impl Fn(&str) -> usize) -> Result<String> {
    read_file_within(path, |head| limit(&decode(head))).map(|bytes| decode(&bytes))
}

/// Parses `30`, `30x40` or `30,40` as a width and a height.
pub fn parse_size(text: &str) -> Option<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X', '×', ',']).unwrap_or((text, text));
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// Quotes a word for a POSIX shell, or for PowerShell on Windows. The word is as [`path_text`](crate::paths::path_text)
/// gives it, and the result has no control character.
pub fn quoted(word: &str) -> Cow<'_, str> {
    let bytes = crate::paths::path_from_text(word).into_os_string().into_encoded_bytes();
    if cfg!(unix) && (bytes != word.as_bytes() || word.contains(is_unprintable)) {
        return format!("$'{}'", bytes.escape_ascii()).into();
    }
    // Quoting fails only for a NUL byte, which no argument or file name can hold.
    match shlex::try_quote(word).unwrap_or_default() {
        Cow::Owned(_) if cfg!(windows) => format!("'{}'", word.replace('\'', "''")).into(),
        quoted => quoted,
    }
}

/// Formats seconds as `1:07.25`.
pub fn clock(seconds: f64) -> String {
    let hundredths = (seconds * 100.0).round() as u64;
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

/// Returns true for a control character, and for one that reverses the order in which text is shown.
fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Escapes control characters, so that a file's name cannot send commands to the terminal or start a line of its own.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_unprintable(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// Like [`printable`], for text of several lines.
pub fn printable_lines(text: &str) -> String {
    Vec::from_iter(text.split('\n').map(printable)).join("\n")
}
