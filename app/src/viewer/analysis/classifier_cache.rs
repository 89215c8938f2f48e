//! Keeps the cascades and networks in use loaded, and loads one again when its file changes.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::{Result, anyhow};
use haarscope_jobs::{
    search::Searches,
    settings::{ClassifierName, LoadedClassifier, Settings},
};

/// A file's modification time and length, or `None` if it does not exist.
type Stamp = Option<(SystemTime, u64)>;

struct Entry {
    classifier: Result<LoadedClassifier, String>,
    /// The user's file and its stamp when it was loaded. A bundled cascade and a known network have none.
    file: Option<(PathBuf, Stamp)>,
    /// Why the file's newest contents cannot be used, while an earlier version stays in use.
    reload_error: Option<String>,
}

#[derive(Default)]
pub struct ClassifierCache {
    entries: HashMap<ClassifierName, Entry>,
    /// Counts the reloads, so that results from before one can be told to be out of date.
    pub version: u64,
}

fn stamp(path: &Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

impl ClassifierCache {
    /// Returns a searches without the settings' filters. Those run as a step of their own, since their result is shown too.
    pub fn searches(&mut self, settings: &Settings) -> Result<Searches> {
        Searches::new(&Settings { filters: Vec::new(), ..settings.clone() }, |name| self.get(name))
    }

    pub fn get(&mut self, name: &ClassifierName) -> Result<LoadedClassifier> {
        let entry = self.entries.entry(name.clone()).or_insert_with(|| Entry {
            file: name.file().map(|path| (path.to_owned(), stamp(path))),
            classifier: name.load().map_err(|error| format!("{error:#}")),
            reload_error: None,
        });
        entry.classifier.clone().map_err(|error| anyhow!(error))
    }

    /// Stops watching the files that none of these settings use. It also forgets that a network's weights were missing,
    /// since they may have been downloaded since.
    pub fn keep_for<'a>(&mut self, all_settings: impl Iterator<Item = &'a Settings>) {
        let used: Vec<_> =
            all_settings.flat_map(|settings| &settings.searches).map(|search| &search.classifier).collect();
        self.entries
            .retain(|name, entry| if entry.file.is_some() { used.contains(&name) } else { entry.classifier.is_ok() });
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
        for (name, Entry { classifier, file, reload_error }) in &mut self.entries {
            let Some((path, known)) = file else { continue };
            if std::mem::replace(known, stamp(path)) == *known {
                continue;
            }
            self.version += 1;
            match name.load() {
                Ok(new) => {
                    *classifier = Ok(new);
                    *reload_error = None;
                    reloaded.push(name.label());
                }
                Err(error) if classifier.is_ok() => {
                    let kind = if name.is_model() { "network" } else { "cascade" };
                    *reload_error = Some(format!("Keeping the last good {kind}. {error:#}"));
                }
                Err(error) => *classifier = Err(format!("{error:#}")),
            }
        }
        reloaded
    }
}
