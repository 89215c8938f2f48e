//! The hidden file in an output folder that says what the folder is for, and which of its files haarscope has written.
//!
//! It is JSON lines: a head, and then a line for each file. No line names a file, so the record gives nothing away.

use std::{
    collections::{HashMap, HashSet},
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use walkdir::{DirEntry, WalkDir};

use super::{
    FOLDER_JOURNAL,
    digest::{Digest, Stamp},
    old_journal::OldJournal,
};
use crate::paths::real_path;

pub const NAME: &str = ".haarscope-output";
const VERSION: u32 = 1;
/// No more of a record is read. That is room for five million files.
const MAX_BYTES: u64 = 512 << 20;
/// The lines of files that are gone are removed once the record has this many, and twice as many as there are files.
const LEAST_LINES_TO_TIDY: usize = 1000;
/// A search for one of the record's files looks at no more than this many of the folder's.
const MOST_SEARCHED: usize = 100_000;

/// What kind of outputs a folder holds. The two kinds never share one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holds {
    /// Copies that are meant to be sent to others.
    HiddenCopies,
    /// Crops, annotated pictures or anything else that may show a face.
    #[default]
    OtherOutputs,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Head {
    version: u32,
    holds: Holds,
    /// True if the folder had no picture or video of the user's, and few other files, when haarscope first wrote into it.
    is_dedicated: bool,
}

/// The line for one file.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Written {
    pub bytes: u64,
    pub contents: Digest,
    /// The digest of the job's settings, if they are known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub settings: Option<Digest>,
}

impl Written {
    pub fn of_file(path: &Path, settings: Option<Digest>) -> io::Result<Self> {
        Self::read_from(&File::open(path)?, settings)
    }

    pub fn read_from(file: &File, settings: Option<Digest>) -> io::Result<Self> {
        let mut hasher = blake3::Hasher::new();
        hasher.update_reader(file)?;
        Ok(Self { bytes: hasher.count(), contents: Digest::finish(&hasher), settings })
    }
}

fn is_visible(entry: &DirEntry) -> bool {
    entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// Yields the files in and below a folder, apart from the hidden ones.
fn visible_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(Path::new(".").join(folder)).min_depth(1).into_iter().filter_entry(is_visible);
    entries.flatten().filter(|entry| !entry.file_type().is_dir()).map(DirEntry::into_path)
}

/// A folder's record, as it was when it was read.
pub struct FolderRecord {
    head: Head,
    /// The files by their lengths, so that few have to be read to recognise them.
    by_length: HashMap<u64, HashMap<Digest, Option<Digest>>>,
    line_count: usize,
    /// False if all that is left are files of other lengths, as after the user has resized them.
    has_own_files: bool,
    /// The real paths of the files that only an [`OldJournal`] names.
    old_files: HashSet<PathBuf>,
}

impl FolderRecord {
    /// Returns `None` if the folder has no record, or if the user has removed all the files that it lists.
    pub fn read(folder: &Path) -> Option<Self> {
        let path = folder.join(NAME);
        Self::read_from(folder, Stamp::of(&path).and_then(|_| File::open(path).ok()).as_ref())
    }

    fn read_from(folder: &Path, file: Option<&File>) -> Option<Self> {
        let mut lines =
            file.into_iter().flat_map(|file| BufReader::new(file.take(MAX_BYTES)).split(b'\n')).map_while(Result::ok);
        let Some(head) = lines.next().and_then(|line| serde_json::from_slice(&line).ok()) else {
            return Self::from_old_journal(folder);
        };
        let mut record = Self::empty(head);
        // A line that a crash has cut short is passed over.
        for written in lines.filter_map(|line| serde_json::from_slice(&line).ok()) {
            record.insert(written);
        }
        let has_known_length =
            |path: PathBuf| Stamp::of(&path).is_some_and(|stamp| record.by_length.contains_key(&stamp.bytes));
        let has_own_files = visible_files(folder).take(MOST_SEARCHED).any(has_known_length);
        let may_hold_edited_copies = record.claims_as_hidden(false) && visible_files(folder).next().is_some();
        (has_own_files || may_hold_edited_copies).then_some(Self { has_own_files, ..record })
    }

    fn from_old_journal(folder: &Path) -> Option<Self> {
        let old = OldJournal::read(&folder.join(FOLDER_JOURNAL)).filter(|old| !old.files.is_empty())?;
        let holds = if old.is_of_hiding { Holds::HiddenCopies } else { Holds::OtherOutputs };
        let is_dedicated = visible_files(folder).all(|path| old.files.contains(&real_path(&path)));
        Some(Self { old_files: old.files, ..Self::empty(Head { version: VERSION, holds, is_dedicated }) })
    }

    fn empty(head: Head) -> Self {
        Self { head, by_length: HashMap::new(), line_count: 0, has_own_files: true, old_files: HashSet::new() }
    }

    fn insert(&mut self, written: Written) {
        self.by_length.entry(written.bytes).or_default().insert(written.contents, written.settings);
        self.line_count += 1;
    }

    /// Returns true if the folder has the empty record with which the first release marked a new output folder.
    pub fn has_old_mark(folder: &Path) -> bool {
        Stamp::of(&folder.join(NAME)).is_some_and(|stamp| stamp.bytes == 0)
    }

    pub fn holds(&self) -> Holds {
        self.head.holds
    }

    /// Returns true if the folder was made for outputs. Otherwise the user's own files lie in it or below it.
    pub fn is_dedicated(&self) -> bool {
        self.head.is_dedicated
    }

    /// Returns true if the folder was made for outputs, and still holds some.
    pub fn is_of_output_folder(&self) -> bool {
        self.is_dedicated() && self.has_own_files
    }

    /// Returns true if haarscope has written this file, and it is unchanged.
    pub fn lists(&self, path: &Path) -> bool {
        self.is_old(path) || self.line_of(path).is_some()
    }

    fn is_old(&self, path: &Path) -> bool {
        !self.old_files.is_empty() && self.old_files.contains(&real_path(path))
    }

    fn line_of(&self, path: &Path) -> Option<Written> {
        let bytes = Stamp::of(path)?.bytes;
        let alike = self.by_length.get(&bytes)?;
        let contents = Digest::of_file(path).ok()?;
        Some(Written { bytes, contents, settings: *alike.get(&contents)? })
    }

    /// Returns whether a file was made with these settings, or `None` if it is not listed. The file is read only if its
    /// length does not decide that.
    pub fn was_made_with(&self, path: &Path, settings: Option<Digest>) -> Option<bool> {
        if self.is_old(path) {
            return Some(false);
        }
        let alike = self.by_length.get(&Stamp::of(path)?.bytes)?;
        if alike.values().all(|own| *own == settings) {
            return Some(true);
        }
        Some(self.line_of(path)?.settings == settings)
    }
}

/// Returns the folder of hidden copies that a file in `folder` would be a part of, if there is one.
pub fn hidden_folder_around(folder: &Path) -> Option<PathBuf> {
    let folder = real_path(folder);
    let claims_it = |above: &&Path| FolderRecord::read(above).is_some_and(|record| record.claims_as_hidden(false));
    folder.ancestors().filter(claims_it).last().map(Path::to_owned)
}

impl FolderRecord {
    /// Returns true if the folder is one of hidden copies. A few copies on a desktop make it one only `even_among_others`.
    pub fn claims_as_hidden(&self, even_among_others: bool) -> bool {
        self.holds() == Holds::HiddenCopies && (even_among_others || self.is_dedicated())
    }
}

/// Adds files to a folder's record. Several jobs can do that at once.
pub struct RecordWriter {
    file: File,
    record: FolderRecord,
}

/// Holds a file's lock until it is dropped.
struct Locked<'a>(&'a File);

impl<'a> Locked<'a> {
    fn new(file: &'a File) -> Self {
        // Some network file systems do not support locks.
        let _ = file.lock();
        Self(file)
    }

    fn append(&self, line: &impl Serialize) -> io::Result<()> {
        let mut file = self.0;
        file.seek(SeekFrom::End(0))?;
        file.write_all((serde_json::to_string(line)? + "\n").as_bytes())
    }

    fn rewrite(&self, head: Head, lines: impl IntoIterator<Item = Written>) -> io::Result<FolderRecord> {
        let lines = Vec::from_iter(lines);
        self.0.set_len(0)?;
        self.append(&head)?;
        let mut record = FolderRecord::empty(head);
        for written in lines {
            self.append(&written)?;
            record.insert(written);
        }
        Ok(record)
    }
}

impl Drop for Locked<'_> {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

impl RecordWriter {
    /// Opens the record, or starts one for outputs of this kind. `is_dedicated` is asked only then.
    pub fn open(folder: &Path, holds: Holds, is_dedicated: impl FnOnce() -> bool) -> io::Result<Self> {
        let file = File::options().read(true).write(true).create(true).truncate(false).open(folder.join(NAME))?;
        let locked = Locked::new(&file);
        let record = match FolderRecord::read_from(folder, Some(&file)) {
            None => locked.rewrite(Head { version: VERSION, holds, is_dedicated: is_dedicated() }, [])?,
            Some(record) if !record.old_files.is_empty() => locked
                .rewrite(record.head, record.old_files.iter().filter_map(|path| Written::of_file(path, None).ok()))?,
            Some(record) if is_untidy(&record, folder) => {
                locked.rewrite(record.head, visible_files(folder).filter_map(|path| record.line_of(&path)))?
            }
            Some(record) => record,
        };
        drop(locked);
        Ok(Self { file, record })
    }

    pub fn holds(&self) -> Holds {
        self.record.holds()
    }

    /// Lists a file, and then calls `publish` to give it its name. So no kill can leave a file that is not listed.
    pub fn add(&mut self, written: Written, publish: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        let locked = Locked::new(&self.file);
        let listed = self.record.by_length.get(&written.bytes).and_then(|alike| alike.get(&written.contents));
        if listed != Some(&written.settings) {
            locked.append(&written)?;
            self.record.insert(written);
        }
        publish()
    }
}

impl Drop for RecordWriter {
    fn drop(&mut self) {
        let _ = self.file.sync_data();
    }
}

fn is_untidy(record: &FolderRecord, folder: &Path) -> bool {
    let half = record.line_count / 2;
    record.line_count >= LEAST_LINES_TO_TIDY && visible_files(folder).take(half).count() < half
}
