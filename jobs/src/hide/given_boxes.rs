//! Reads what `hide --boxes` names, and finds each input's share of it: the viewer's corrections, or another tool's boxes.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use haarscope_media::paths::{path_text, real_path};
use serde::de::IgnoredAny;

use super::{corrections::Corrections, fingerprint::Fingerprint};
use crate::{
    labels::{self, Entry, Label, LabelKind, Listing, Reader, Split},
    warnings::Warnings,
};

pub enum BoxesFile {
    Corrections(Corrections),
    Boxes(GivenBoxes),
}

fn is_corrections(text: &str) -> bool {
    let opens_with = |key| text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(key));
    match serde_json::from_str::<HashMap<String, IgnoredAny>>(text) {
        Ok(keys) => keys.contains_key("corrections"),
        Err(_) => opens_with("\"version\"") && !text.contains("\"shapes\""),
    }
}

impl BoxesFile {
    /// Reads a file or a folder. Without a `category`, the boxes of every class are taken.
    pub fn read(path: &Path, category: Option<&str>) -> Result<Self> {
        let text = labels::text_of(path)?;
        let name = || path.display().to_string();
        if let Some(text) = text.as_ref().filter(|text| is_corrections(text)) {
            return Corrections::parse(path, text).map(Self::Corrections).with_context(name);
        }
        // The warnings are about pictures that have no labels, and the inputs decide which pictures matter here.
        let reader = Reader { images: None, category, split: Split::All };
        let mut listing = reader.read(path, text.as_deref(), &mut Warnings::default())?;
        // Nearly any text passes for a list of pictures without labels.
        let has_boxes = listing.entries.iter().any(|entry| !entry.boxes.is_empty() || entry.fault.is_some());
        ensure!(has_boxes || listing.is_from_detect || listing.is_located, "{}: no box can be read from it", name());
        category.map(|category| listing.keep_class(category)).transpose().with_context(name)?;
        Ok(Self::Boxes(GivenBoxes::new(listing, path)))
    }
}

/// Another tool's boxes, which can be looked up by an input's path although the tool ran in another folder.
#[derive(Default)]
pub struct GivenBoxes {
    /// The entries of each listed path.
    listed: Vec<Vec<Entry>>,
    /// By the files that a listed path names, from the current folder or from that of the boxes.
    by_real_path: HashMap<PathBuf, Vec<usize>>,
    /// The listed paths that name no file here: by every ending, and whole. A stem has no extension.
    by_ending: HashMap<PathBuf, Vec<usize>>,
    by_listed_path: HashMap<PathBuf, Vec<usize>>,
    by_stem: HashMap<PathBuf, Vec<usize>>,
}

/// Yields a path, then the path without its first part, and so on down to its file name.
fn endings(path: &Path) -> impl Iterator<Item = PathBuf> {
    (0..path.iter().count()).map(|skipped| path.iter().skip(skipped).collect())
}

/// Replaces the boxes of an entry by a fault if one of them is unsound, since a face would then stay visible.
fn checked(mut entry: Entry, file: &Path) -> Entry {
    let is_unsound = |label: Label| label.kind == LabelKind::Malformed;
    if let Some(index) = entry.boxes.iter().map(|own| own.to_label()).position(is_unsound) {
        entry.fault = Some(format!("{}: its box number {} has no place and size", path_text(file), index + 1));
        entry.boxes.clear();
    }
    entry
}

impl GivenBoxes {
    fn new(listing: Listing, file: &Path) -> Self {
        let mut given = Self::default();
        let mut indices = HashMap::new();
        for mut entry in listing.entries.into_iter().filter(|entry| !entry.boxes.is_empty() || entry.fault.is_some()) {
            let index = *indices.entry((entry.path.clone(), entry.is_stem)).or_insert(given.listed.len());
            if index == given.listed.len() {
                given.listed.push(Vec::new());
                if !given.add_path(&entry, index, (!listing.is_located).then(|| file.with_file_name(""))) {
                    entry.fault = Some(format!(
                        "{}: its {} may be the one beside it or the one in the current folder: run the command in the pictures' folder, with the boxes in it",
                        path_text(file),
                        path_text(&entry.path)
                    ));
                }
            }
            given.listed[index].push(checked(entry, file));
        }
        given
    }

    /// `folder` is that of a list, in which a relative path may also lie. Returns false if the path may name files that differ.
    fn add_path(&mut self, entry: &Entry, index: usize, folder: Option<PathBuf>) -> bool {
        if entry.is_stem {
            self.by_stem.entry(entry.path.clone()).or_default().push(index);
            return true;
        }
        let slashed = entry.path.to_str().map_or_else(|| entry.path.clone(), |text| text.replace('\\', "/").into());
        let slashed = slashed.strip_prefix(".").unwrap_or(&slashed);
        let places =
            [entry.path.clone(), slashed.to_owned()].into_iter().chain(folder.map(|folder| folder.join(slashed)));
        let mut real: Vec<_> = places.filter(|place| place.is_file()).map(|place| real_path(&place)).collect();
        real.dedup();
        if real.is_empty() {
            self.by_listed_path.entry(slashed.to_owned()).or_default().push(index);
            for ending in endings(slashed) {
                self.by_ending.entry(ending).or_default().push(index);
            }
        }
        for place in &real {
            self.by_real_path.entry(place.clone()).or_default().push(index);
        }
        real.array_windows().all(|[a, b]| Fingerprint::of_file(a).ok() == Fingerprint::of_file(b).ok())
    }

    /// Yields each listed path that has boxes.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.listed.iter().map(|entries| entries[0].path.as_path())
    }

    /// Returns the indices of an input's listed paths. `name` is its path from the folder of all the inputs.
    pub fn matches(&self, input: &Path, name: &Path) -> &[usize] {
        let real = real_path(input);
        let by_stem =
            |ending: PathBuf| self.by_stem.get(&ending).or_else(|| self.by_stem.get(&ending.with_extension("")));
        let found = (self.by_real_path.get(&real))
            .or_else(|| self.by_ending.get(name))
            .or_else(|| endings(&real).find_map(|ending| self.by_listed_path.get(&ending)))
            .or_else(|| endings(&real).find_map(by_stem));
        found.map_or(&[], Vec::as_slice)
    }

    /// Returns true if a listed path is a stem that is exactly an input's path from the folder of all the inputs.
    pub fn is_stem_of(&self, index: usize, name: &Path) -> bool {
        let entry = &self.listed[index][0];
        entry.is_stem && (entry.path == name || entry.path == name.with_extension(""))
    }

    pub fn entries(&self, index: usize) -> &[Entry] {
        &self.listed[index]
    }
}
