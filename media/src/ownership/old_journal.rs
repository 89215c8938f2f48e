//! Reads which outputs a journal of version 1 names. Folders from that time have no other record.

use std::{
    collections::HashSet,
    fs::File,
    io::BufReader,
    path::{Path, PathBuf},
};

use serde_json::Value;

use super::digest::Stamp;
use crate::paths::{path_from_text, real_path};

pub struct OldJournal {
    pub is_of_hiding: bool,
    /// The real paths of the outputs that have not been changed since the journal was written.
    pub files: HashSet<PathBuf>,
}

impl OldJournal {
    /// Returns `None` unless there is a journal of version 1 at `path`.
    pub fn read(path: &Path) -> Option<Self> {
        let written = Stamp::of_last_touch(path)?;
        let reader = BufReader::new(File::open(path).ok()?);
        let mut lines = serde_json::Deserializer::from_reader(reader).into_iter::<Value>().map_while(Result::ok);
        let head = lines.next().filter(|head| head["version"] == 1)?;
        let mut files = HashSet::new();
        for entry in lines {
            for name in entry["files"].as_array().into_iter().flatten().filter_map(Value::as_str) {
                let file = path.with_file_name(path_from_text(name));
                if Stamp::of_last_touch(&file).is_some_and(|stamp| !stamp.is_later_than(written)) {
                    files.insert(real_path(&file));
                }
            }
        }
        Some(Self { is_of_hiding: head["job"]["work"].get("hide").is_some(), files })
    }
}
