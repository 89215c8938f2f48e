//! The cascades in use. One whose file changes is loaded again.

use std::{collections::HashMap, time::SystemTime};

use anyhow::{Result, anyhow};
use haarscope_core::Cascade;

use crate::settings::{CascadeName, Settings};

/// A file's time and length, if it exists.
type Stamp = Option<(SystemTime, u64)>;

struct Entry {
    cascade: Result<Cascade, String>,
    /// `None` for a bundled cascade.
    file: Option<(std::path::PathBuf, Stamp)>,
}

#[derive(Default)]
pub struct Cascades {
    entries: HashMap<CascadeName, Entry>,
    /// Counts reloads, which make earlier results stale.
    pub version: u64,
}

fn stamp(path: &std::path::Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

impl Cascades {
    pub fn get(&mut self, name: &CascadeName) -> Result<Cascade> {
        let entry = self.entries.entry(name.clone()).or_insert_with(|| Entry {
            file: name.file().map(|path| (path.to_owned(), stamp(path))),
            cascade: name.load().map_err(|error| format!("{error:#}")),
        });
        entry.cascade.clone().map_err(|error| anyhow!(error))
    }

    /// Stops watching the files that these settings do not use.
    pub fn keep_for(&mut self, settings: &Settings) {
        self.entries.retain(|name, entry| {
            entry.file.is_none() || settings.searches.iter().any(|search| search.cascade == *name)
        });
    }

    pub fn has_files(&self) -> bool {
        self.entries.values().any(|entry| entry.file.is_some())
    }

    /// Whether any file has changed. While one is broken, its last good version stays in use.
    pub fn reload_changed(&mut self, notices: &mut Vec<String>) -> bool {
        let before = self.version;
        for (name, Entry { cascade, file }) in &mut self.entries {
            let Some((path, known)) = file else { continue };
            if std::mem::replace(known, stamp(path)) == *known {
                continue;
            }
            self.version += 1;
            match Cascade::open(path) {
                Ok(new) => {
                    *cascade = Ok(new);
                    notices.push(format!("reloaded {}, which changed on disk.", name.label()));
                }
                Err(error) if cascade.is_ok() => notices.push(format!("keeping the last good cascade. {error}")),
                Err(error) => *cascade = Err(error.to_string()),
            }
        }
        self.version != before
    }
}
