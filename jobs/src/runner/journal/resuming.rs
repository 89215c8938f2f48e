//! Decides which of an earlier run's inputs are still finished, and removes the others from its journal and its results.

use std::{
    collections::{HashMap, HashSet},
    fs::File,
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use haarscope_media::{
    output::Outputs,
    ownership::Stamp,
    paths::{path_from_text, path_text},
};
use serde_json::Value;

use super::{
    earlier::{Earlier, TextState},
    lines::{CopyName, Ending, Entry, PerInput, TextSum, checksum, to_line},
    naming::Naming,
};
use crate::runner::item::Item;

/// What a resumed run takes over.
#[derive(Default)]
pub struct Resumed {
    /// For each item, its messages if it is finished. The files in those of a private journal are named from its folder.
    pub finished: Vec<Option<Box<Ending>>>,
    /// The checksums of the names of the finished inputs' outputs.
    pub files: HashSet<u64>,
}

/// What remains of an earlier run.
#[derive(Default)]
pub struct Kept {
    pub resumed: Resumed,
    pub has_entries: bool,
    pub text_bytes: u64,
    /// The length of the journal's lines that remain, unless there are `changed_lines` to take the place of them all.
    pub journal_bytes: u64,
    pub changed_lines: Option<Vec<u8>>,
}

/// Returns the innermost key at which two JSON values first differ, or `None` if they are equal.
fn difference(old: &Value, new: &Value) -> Option<String> {
    let (Some(old), Some(new)) = (old.as_object(), new.as_object()) else { return (old != new).then(String::new) };
    old.keys().chain(new.keys()).find_map(|key| {
        let inner = difference(old.get(key).unwrap_or(&Value::Null), new.get(key).unwrap_or(&Value::Null))?;
        Some(if inner.is_empty() { key.clone() } else { inner })
    })
}

/// Matches an earlier run's entries with this run's items.
struct Sifter<'a> {
    naming: &'a Naming,
    items: &'a mut [Item],
    /// The indices of the items that have no entry yet, by the checksums of their keys, the last one first. An input
    /// that is listed twice must have been finished twice.
    unmatched: HashMap<u64, Vec<usize>>,
    /// For a journal of version 1, the time of its last line and what it said of single inputs.
    old: Option<(Stamp, PerInput)>,
    resumed: Resumed,
    has_matched: bool,
}

impl<'a> Sifter<'a> {
    fn new(naming: &'a Naming, items: &'a mut [Item], old: Option<(Stamp, PerInput)>) -> Self {
        let mut unmatched = HashMap::<_, Vec<_>>::new();
        for (index, item) in items.iter().enumerate().rev() {
            let key = if old.is_some() { naming.name_of(item.source.as_ref()) } else { naming.key_of(item) };
            unmatched.entry(checksum(key.as_bytes())).or_default().push(index);
        }
        let resumed = Resumed { finished: vec![None; items.len()], files: HashSet::new() };
        Self { naming, items, unmatched, old, resumed, has_matched: false }
    }

    fn is_unchanged(&self, entry: &Entry, item: &Item) -> bool {
        let Some((written, per_input)) = &self.old else {
            // An entry has no stamp if it is private, or if it was of version 1 and its input was not listed since.
            return entry.stamp.is_none_or(|stamp| Some(stamp) == item.stamp);
        };
        let name = path_text(item.name.path());
        item.stamp.is_none_or(|stamp| !stamp.is_later_than(*written))
            && per_input.of(&name) == self.naming.per_input.of(&name)
    }

    /// Returns the entry in the present version if it is to stay.
    fn sift(&mut self, mut entry: Entry) -> Option<Entry> {
        let Some(index) = self.unmatched.get_mut(&checksum(entry.input.as_bytes())).and_then(Vec::pop) else {
            // The input is not among this run's. A private entry may as well be of one that has changed.
            self.resumed
                .files
                .extend(entry.files.iter().filter(|_| !self.naming.is_private).map(|name| checksum(name.as_bytes())));
            return (!self.naming.is_private).then_some(entry);
        };
        self.has_matched = true;
        let mut item = self.items[index].clone();
        let mut paths: Vec<_> = entry.files.iter().map(|name| path_from_text(name)).collect();
        if let Some(CopyName { extension, number }) = &entry.copy {
            item.name.number = *number;
            paths = vec![item.name.for_hidden_copy_as(extension)];
            entry.files = vec![path_text(&paths[0])];
        }
        let is_there = |path: &PathBuf| Stamp::of(&self.naming.folder.join(path)).is_some_and(|stamp| stamp.bytes > 0);
        if !self.is_unchanged(&entry, &item) || !paths.iter().all(is_there) {
            return None;
        }
        if self.naming.is_private {
            let copy = entry.files.first()?;
            if *copy != path_text(&item.name.for_hidden_copy_as(copy.rsplit_once('.')?.1)) {
                return None;
            }
            for to_check in &mut entry.ending.to_check {
                to_check.file.clone_from(copy);
            }
        }
        self.resumed.files.extend(entry.files.iter().map(|name| checksum(name.as_bytes())));
        self.resumed.finished[index] = Some(entry.ending.clone().into());
        self.items[index].name.number = item.name.number;
        Some(self.naming.entry(&item, entry.text, entry.files, entry.ending))
    }
}

/// The text that the entries account for.
pub struct Text<'a> {
    pub path: Option<&'a Path>,
    pub header: &'a str,
    /// True if what does not match the entries may be dropped.
    pub overwrite: bool,
}

/// Returns `None` if there is no earlier run.
pub fn sift(file: &File, path: &Path, naming: &Naming, items: &mut [Item], text: Text) -> Result<Option<Kept>> {
    let Text { path: text, header, overwrite } = text;
    let Some(mut earlier) = Earlier::open(file, path, text).context("cannot resume")? else {
        let has_text = text.and_then(Stamp::of).is_some_and(|stamp| stamp.bytes > 0);
        ensure!(
            !has_text,
            "cannot resume: {} is missing, so the settings of the results are not known. To start again, give --overwrite in the place of --resume",
            path.display()
        );
        return Ok(None);
    };
    if let Some(key) = difference(&earlier.head, &naming.head) {
        bail!(
            "cannot resume: the earlier run had other settings (`{key}` differs). Repeat them, or leave out --resume to start again"
        );
    }

    let old = Stamp::of(path).zip(earlier.old_per_input.take());
    let is_old = old.is_some();
    let mut is_changed = is_old;
    let mut sifter = Sifter::new(naming, items, old);
    let mut kept = Kept::default();
    let mut lines = to_line(&naming.head)?;
    let mut stays = Vec::new();
    let mut has_dropped_text = false;
    while let Some((entry, own_text)) = earlier.next_entry().context("cannot resume")? {
        let entry = sifter.sift(entry);
        stays.push(entry.is_some());
        let Some(mut entry) = entry else {
            is_changed = true;
            has_dropped_text |= !own_text.is_empty();
            continue;
        };
        // The header counts as a part of the first text, so it passes to the first one that stays.
        if has_dropped_text && kept.text_bytes == 0 && !own_text.is_empty() {
            entry.text = TextSum::of(&[header.as_bytes(), &own_text].concat());
        }
        kept.text_bytes += entry.text.bytes;
        kept.has_entries = true;
        lines.extend(to_line(&entry)?);
    }
    // Version 1 does not account for a killed run's unfinished text, but there can be none if every input is finished.
    let may_be_unfinished = is_old && sifter.resumed.finished.iter().any(Option::is_none);
    let is_edited = match earlier.text_state {
        TextState::Matches => earlier.has_foreign_text() && !may_be_unfinished,
        TextState::CutShort => false,
        TextState::Edited => true,
    };
    ensure!(
        !is_edited || overwrite,
        "cannot resume: the results have been changed since they were written. With --overwrite, all from the first change on is done again"
    );
    ensure!(
        sifter.has_matched || stays.is_empty() || naming.is_private,
        "cannot resume: none of the inputs that the earlier run finished is among these"
    );

    if let Some(text) = text.filter(|_| has_dropped_text) {
        keep_only(&stays, file, path, text, header)?;
    }
    Ok(Some(Kept {
        resumed: sifter.resumed,
        journal_bytes: earlier.read_bytes,
        changed_lines: is_changed.then_some(lines),
        ..kept
    }))
}

/// Replaces the file `text` with one that has only the text of the entries that stay.
fn keep_only(stays: &[bool], journal: &File, path: &Path, text: &Path, header: &str) -> Result<()> {
    let mut earlier = Earlier::open(journal, path, Some(text))?.context("the journal has changed")?;
    let outputs = Outputs::unguarded();
    let shorter = outputs.create(&text.canonicalize()?)?;
    let mut out = BufWriter::new(File::create(shorter.path())?);
    let mut has_dropped = false;
    let mut has_written = false;
    for &stays in stays {
        let (_, own_text) = earlier.next_entry()?.context("the journal has changed")?;
        if own_text.is_empty() {
            continue;
        }
        has_dropped |= !stays;
        if stays {
            let start = if has_dropped && !has_written { header } else { "" };
            out.write_all(&[start.as_bytes(), &own_text].concat()).with_context(|| shorter.failure())?;
            has_written = true;
        }
    }
    out.flush().with_context(|| shorter.failure())?;
    drop((out, earlier));
    outputs.commit(shorter)
}
