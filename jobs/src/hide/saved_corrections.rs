//! Applies the corrections that the viewer has saved beside the inputs, as far as they hide more.

use std::{
    collections::{BTreeSet, HashMap},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use haarscope_media::paths::real_path;

use super::{corrections::Corrections, edits::Edits};
use crate::events::Event;

#[derive(Default)]
pub(super) struct SavedCorrections {
    /// The real paths of the files that the user has named, and that are therefore applied in full.
    named: Vec<PathBuf>,
    /// Each place where corrections may be, with those that are there.
    opened: HashMap<PathBuf, Option<Corrections>>,
    /// The files that have been applied, and those of them that also have corrections which uncover a face.
    applied: BTreeSet<PathBuf>,
    uncovering: BTreeSet<PathBuf>,
}

impl SavedCorrections {
    pub fn apart_from(named: &[PathBuf]) -> Self {
        Self { named: named.iter().map(|path| real_path(path)).collect(), ..Self::default() }
    }

    /// Adds the corrections of `input` to `edits`. It fails for a damaged file, which may have hidden something.
    pub fn add_to(&mut self, edits: &mut Edits, input: &Path) -> Result<()> {
        self.add_from_above(edits, input)?;
        // An input that is reached through a link has a second place.
        let real = real_path(input);
        if Corrections::possible_paths(&real) != Corrections::possible_paths(input) {
            self.add_from_above(edits, &real)?;
        }
        Ok(())
    }

    fn add_from_above(&mut self, edits: &mut Edits, input: &Path) -> Result<()> {
        for place in Corrections::possible_paths(input) {
            if !self.opened.contains_key(&place) {
                let is_wanted = place.is_file() && !self.named.contains(&real_path(&place));
                let corrections = is_wanted.then(|| Corrections::open(&place)).transpose();
                self.opened.insert(place.clone(), corrections.context("the viewer's corrections cannot be applied")?);
            }
            let Some(corrections) = &self.opened[&place] else { continue };
            let saved = corrections.get(input);
            if saved.uncovers() {
                self.uncovering.insert(place.clone());
            }
            if edits.add_hiding(saved) {
                self.applied.insert(place);
            }
        }
        Ok(())
    }

    /// Yields what the user must be told of the files that were found.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        let applied =
            self.applied.iter().map(|path| Event::Remark(format!("applying the corrections in {}", path.display())));
        applied.chain(self.uncovering.iter().cloned().map(Event::UnappliedCorrections))
    }
}
