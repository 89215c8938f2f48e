//! Chooses which class of a labelled data set is meant.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};

use super::entry::Listing;
use crate::warnings::Warnings;

const USUAL_CLASS: &str = "face";

/// Names that differ only in case are one class, because labellers type them.
fn is_same(class: &str, other: &str) -> bool {
    class.to_lowercase() == other.to_lowercase()
}

impl Listing {
    fn used_classes(&self) -> BTreeSet<&str> {
        self.entries.iter().flat_map(|entry| &entry.boxes).filter_map(|own| own.class.as_deref()).collect()
    }

    /// Keeps only the boxes of this class.
    pub fn keep_class(&mut self, wanted: &str) -> Result<()> {
        let mut known = self.used_classes();
        known.extend(self.declared_classes.iter().map(String::as_str));
        ensure!(!known.is_empty(), "its format has no categories for --category");
        if !known.iter().any(|class| is_same(class, wanted)) {
            bail!("pick one of its categories with --category: {}", Vec::from_iter(known).join(", "));
        }
        for entry in &mut self.entries {
            entry.boxes.retain(|own| own.class.as_ref().is_none_or(|class| is_same(class, wanted)));
        }
        Ok(())
    }

    /// Keeps the class that is named, or else the only one in use, or else `face`.
    pub fn keep_one_class(&mut self, named: Option<&str>, warnings: &mut Warnings) -> Result<()> {
        let used = self.used_classes();
        let has_one = used.iter().all(|class| used.first().is_some_and(|first| is_same(class, first)));
        match named {
            None if has_one || self.has_search_labels => Ok(()),
            Some(named) => self.keep_class(named),
            None => {
                for class in used.into_iter().filter(|class| !is_same(class, USUAL_CLASS)) {
                    warnings.add("took only the faces, and skipped other classes", format!("`{class}`"));
                }
                self.keep_class(USUAL_CLASS)
            }
        }
    }
}
