//! Reads an earlier run's journal, and checks its results against it.

use std::{
    fs::File,
    io::{BufRead, BufReader, Read, Seek},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use haarscope_media::{
    ownership::{Digest, Stamp},
    paths::hidden_beside,
};
use serde_json::Value;

use super::{
    lines::{Closing, Entry, PerInput, TextSum, Unfinished, VERSION},
    version_1,
};

/// The longest line that is read. A video's line names each of its crops, so it can be long.
const LINE_BYTES: u64 = 128 << 20;

/// How JSON lines and CSV of ours begin.
const OPENINGS: [&[u8]; 2] = [b"{\"source\":", b"source,frame,"];

/// How the text in the results compares with the entries that have been read.
#[derive(Clone, Copy, PartialEq)]
pub enum TextState {
    Matches,
    /// It ends at or inside an input's last line, as it can after a power cut.
    CutShort,
    Edited,
}

pub struct Earlier<'a> {
    lines: BufReader<&'a File>,
    path: &'a Path,
    text: Option<BufReader<File>>,
    /// The first line, in the present version.
    pub head: Value,
    /// It is set for a journal of version 1, which had that in its first line.
    pub old_per_input: Option<PerInput>,
    /// The length of the first line and of the entries that have been returned.
    pub read_bytes: u64,
    pub text_state: TextState,
    has_matched_text: bool,
    /// It is known once all the entries have been read.
    closing: Option<Closing>,
    /// What a killed run had said of the text after that of its entries.
    unfinished: Option<Unfinished>,
}

impl<'a> Earlier<'a> {
    /// Reads the first line, or returns `None` if there is none. `text` is the file that the entries account for.
    pub fn open(mut file: &'a File, path: &'a Path, text: Option<&Path>) -> Result<Option<Self>> {
        file.rewind()?;
        let mut earlier = Self {
            lines: BufReader::new(file),
            path,
            text: text.and_then(|path| File::open(path).ok()).map(BufReader::new),
            head: Value::Null,
            old_per_input: None,
            read_bytes: 0,
            text_state: TextState::Matches,
            has_matched_text: false,
            closing: None,
            unfinished: None,
        };
        let Some(line) = earlier.next_line()? else { return Ok(None) };
        earlier.read_bytes = line.len() as u64;
        earlier.head = serde_json::from_slice(&line).with_context(|| format!("{} is damaged", path.display()))?;
        if earlier.head["version"] == 1 {
            earlier.old_per_input = Some(version_1::upgrade_head(&mut earlier.head));
        }
        let version = &earlier.head["version"];
        ensure!(
            *version == VERSION,
            "{} is of version {version}, and this haarscope reads up to version {VERSION}",
            path.display()
        );
        Ok(Some(earlier))
    }

    fn next_line(&mut self) -> Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        let length = self.lines.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line)?;
        ensure!(
            (length as u64) < LINE_BYTES,
            "{} has a line that is too long: the limit is {} MiB",
            self.path.display(),
            LINE_BYTES >> 20
        );
        Ok(line.ends_with(b"\n").then_some(line))
    }

    /// Returns the next entry with its text. It ends at the first that is damaged, or whose text does not match.
    pub fn next_entry(&mut self) -> Result<Option<(Entry, Vec<u8>)>> {
        let Some(line) = self.next_line()? else { return Ok(None) };
        let Ok(mut entry) = serde_json::from_slice::<Entry>(&line) else {
            self.closing = serde_json::from_slice(&line).ok();
            self.unfinished = serde_json::from_slice(&line).ok();
            return Ok(None);
        };
        version_1::upgrade_entry(&mut entry);
        let mut text = Vec::new();
        if let Some(results) = &mut self.text {
            results.take(entry.text.bytes).read_to_end(&mut text)?;
        }
        if TextSum::of(&text) != entry.text {
            let ends_a_record = text.ends_with(b"\n") || text.ends_with(b"]}");
            let is_another_file =
                !self.has_matched_text && !text.is_empty() && !OPENINGS.iter().any(|opening| text.starts_with(opening));
            let is_cut = (text.len() as u64) < entry.text.bytes && !ends_a_record && !is_another_file;
            self.text_state = if is_cut { TextState::CutShort } else { TextState::Edited };
            return Ok(None);
        }
        self.has_matched_text |= !text.is_empty();
        self.read_bytes += line.len() as u64;
        Ok(Some((entry, text)))
    }

    /// Reads the text that follows that of all the entries, and returns true unless a killed run has written it.
    pub fn has_foreign_text(&mut self) -> bool {
        let mut rest = TextSum::default();
        while let Some(text) = &mut self.text
            && let Ok(block @ [_, ..]) = text.fill_buf()
        {
            let length = block.len();
            rest.add(block);
            text.consume(length);
        }
        rest.bytes > 0 && !self.unfinished.as_ref().is_some_and(|line| line.unfinished.contains(&rest))
    }

    /// Returns true if the journal's run wrote the file `results`, and it is unchanged.
    pub fn vouches_for(file: &File, path: &Path, results: &Path) -> bool {
        let Ok(Some(mut earlier)) = Earlier::open(file, path, Some(results)) else { return false };
        let is_old = earlier.old_per_input.is_some();
        let is_converted =
            earlier.head.pointer("/job/work/detect/report/records").is_some_and(|format| format == "Coco");
        if is_converted {
            // The entries account for the records that wait beside the results.
            earlier.text = File::open(hidden_beside(results, ".jsonl")).ok().map(BufReader::new);
        }
        while let Ok(Some(_)) = earlier.next_entry() {}
        if let Some(closing) = &earlier.closing {
            return closing.results.is_some_and(|digest| Digest::of_file(results).is_ok_and(|now| now == digest));
        }
        if is_converted {
            return is_old
                && Stamp::of(results).zip(Stamp::of(path)).is_some_and(|(own, journals)| !own.is_later_than(journals));
        }
        earlier.text_state == TextState::Matches && !earlier.has_foreign_text()
    }
}
