//! How settings name a cascade, and how that name is loaded.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use haarscope_core::Cascade;
use serde::{Deserialize, Serialize};

/// A bundled cascade's name, or the path of a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CascadeName(pub PathBuf);

impl CascadeName {
    /// Returns the path, or `None` for a bundled cascade. An existing file wins over a bundled cascade of the same name.
    pub fn file(&self) -> Option<&Path> {
        let bare = self.0.components().count() == 1;
        let stock_file = || self.0.to_str().is_some_and(Cascade::is_bundled);
        let bundled = bare && !self.0.is_file() && (self.0.extension().is_none() || stock_file());
        (!bundled).then_some(&self.0)
    }

    pub fn load(&self) -> Result<Cascade> {
        let xml = self.0.with_extension("xml");
        if self.file().is_none() && !Cascade::is_bundled(&self.label()) && xml.is_file() {
            bail!("no bundled cascade is called `{self}`; for the file, write {}", xml.display());
        }
        Ok(self.file().map_or_else(|| Cascade::bundled(&self.0.to_string_lossy()), Cascade::open)?)
    }

    /// Returns the label for its detections: the bundled name, or the file's name without `.xml` and `.gz`.
    pub fn label(&self) -> String {
        let name = self.0.file_name().unwrap_or_default().to_string_lossy();
        name.trim_end_matches(".gz").trim_end_matches(".xml").to_owned()
    }
}

impl fmt::Display for CascadeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}
