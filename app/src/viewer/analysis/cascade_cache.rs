//! Keeps the cascades in use loaded, and loads one again when its file changes.

use std::{collections::HashMap, time::SystemTime};

use anyhow::{Result, anyhow};
use haarscope_core::Cascade;

use crate::settings::{CascadeName, DetectorName, LoadedDetector, Settings};

/// A file's modification time and length, or `None` if it does not exist.
type Stamp = Option<(SystemTime, u64)>;

struct Entry {
    cascade: Result<Cascade, String>,
    /// The file and its stamp when it was loaded. A bundled cascade has no file.
    file: Option<(std::path::PathBuf, Stamp)>,
    /// Why the file's newest contents cannot be used, while an earlier version stays in use.
    reload_error: Option<String>,
}

#[derive(Default)]
pub struct CascadeCache {
    entries: HashMap<CascadeName, Entry>,
    /// Counts the reloads, so that results from before one can be told to be out of date.
    pub version: u64,
}

fn stamp(path: &std::path::Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

impl CascadeCache {
    pub fn get(&mut self, name: &CascadeName) -> Result<Cascade> {
        let entry = self.entries.entry(name.clone()).or_insert_with(|| Entry {
            file: name.file().map(|path| (path.to_owned(), stamp(path))),
            cascade: name.load().map_err(|error| format!("{error:#}")),
            reload_error: None,
        });
        entry.cascade.clone().map_err(|error| anyhow!(error))
    }

    /// Returns a cascade from the cache, or reads a network from its file.
    pub fn load(&mut self, name: &DetectorName) -> Result<LoadedDetector> {
        match name {
            DetectorName::Cascade(name) => self.get(name).map(LoadedDetector::Cascade),
            DetectorName::Model(_) => name.load(),
        }
    }

    /// Stops watching the files that these settings do not use.
    pub fn keep_for(&mut self, settings: &Settings) {
        self.entries.retain(|name, entry| {
            entry.file.is_none() || settings.searches.iter().any(|search| search.detector == name.clone().into())
        });
    }

    pub fn has_files(&self) -> bool {
        self.entries.values().any(|entry| entry.file.is_some())
    }

    /// Describes each file that is broken just now, and whose last good version is in use instead.
    pub fn reload_errors(&self) -> Vec<String> {
        self.entries.values().filter_map(|entry| entry.reload_error.clone()).collect()
    }

    /// Loads again each file that has changed, and returns the labels of those that loaded well.
    pub fn reload_changed(&mut self) -> Vec<String> {
        let mut reloaded = Vec::new();
        for (name, Entry { cascade, file, reload_error }) in &mut self.entries {
            let Some((path, known)) = file else { continue };
            if std::mem::replace(known, stamp(path)) == *known {
                continue;
            }
            self.version += 1;
            match Cascade::open(path) {
                Ok(new) => {
                    (*cascade, *reload_error) = (Ok(new), None);
                    reloaded.push(name.label());
                }
                Err(error) if cascade.is_ok() => {
                    *reload_error = Some(format!("Keeping the last good cascade. {error}"))
                }
                Err(error) => *cascade = Err(error.to_string()),
            }
        }
        reloaded
    }
}
