//! Reads the formats that have a file for each picture: YOLO, Pascal VOC and LabelMe.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use haarscope_media::{
    paths::{folder_of, has_extension, path_text},
    source::{formats::PICTURES, read_list},
    text,
};

use super::{
    entry::{Entry, Listing, Units},
    labelme,
    pairing::{Pictures, files_in, swap_folder},
    ultralytics::{DataSet, NAME_LISTS, Split},
    voc, yolo,
};
use crate::warnings::Warnings;

/// LabelMe keeps the picture itself in the file.
const MOST_FILE_BYTES: usize = 256 << 20;

pub fn recognises(text: &str) -> bool {
    voc::recognises(text) || labelme::recognises(text) || yolo::recognises(text)
}

pub struct LabelFiles<'a> {
    /// A YOLO class with this number is named by the number, so that it can be chosen by it.
    category: Option<&'a str>,
    /// The description of the labels in each folder.
    data_sets: HashMap<PathBuf, DataSet>,
}

impl<'a> LabelFiles<'a> {
    pub fn new(category: Option<&'a str>) -> Self {
        Self { category, data_sets: HashMap::new() }
    }

    /// Reads one file. What is wrong with it becomes the entry's fault, and only a bad description is an error.
    fn read(&mut self, path: &Path, described: Option<&DataSet>) -> Result<Entry> {
        let faulty =
            |error: anyhow::Error| Entry { fault: Some(format!("{}: {error:#}", path_text(path))), ..Entry::default() };
        let bytes = std::fs::File::open(path)
            .context("cannot read it")
            .and_then(|file| text::read_bytes(file, MOST_FILE_BYTES));
        let text = match bytes {
            Ok(bytes) => text::decode(&bytes),
            Err(error) => return Ok(faulty(error)),
        };
        if text.trim_start().starts_with('<') || has_extension(path, &["xml"]) {
            return Ok(voc::parse(&text, self.category).unwrap_or_else(faulty));
        } else if text.trim_start().starts_with('{') || has_extension(path, &["json"]) {
            return Ok(labelme::parse(&text).unwrap_or_else(faulty));
        }
        let folder = folder_of(path);
        if described.is_none() && !self.data_sets.contains_key(folder) {
            self.data_sets.insert(folder.to_owned(), DataSet::near(folder)?);
        }
        let data_set = described.unwrap_or_else(|| &self.data_sets[folder]);
        let name = |class: usize| {
            let number = class.to_string();
            data_set.names.get(&class).filter(|_| self.category != Some(&number)).cloned().unwrap_or(number)
        };
        let entry = yolo::parse(&text, data_set.has_keypoints).map(|boxes| {
            let boxes = boxes.into_iter().map(|(class, listed)| listed.of_class(&name(class))).collect();
            Entry { units: Units::Shares, boxes, ..Entry::default() }
        });
        Ok(entry.unwrap_or_else(faulty))
    }

    /// Reads the pictures of one split of an Ultralytics data set, and their labels.
    pub fn of_yaml(&mut self, yaml: &Path, split: Split) -> Result<Listing> {
        let data_set = DataSet::open(yaml)?;
        let mut pictures = BTreeSet::new();
        for place in data_set.places(&yaml.with_file_name(""), split)? {
            if place.is_dir() {
                pictures.extend(files_in(&place, usize::MAX, PICTURES));
                continue;
            }
            let find = |listed: PathBuf| {
                Some(place.with_file_name("").join(&listed)).filter(|path| path.exists()).unwrap_or(listed)
            };
            pictures.extend(read_list(&place)?.into_iter().map(find));
        }
        let mut entries = Vec::new();
        for picture in pictures {
            let mirrored = swap_folder(&picture, "images", "labels").map(|(top, rest)| top.join(rest));
            let mut files = mirrored.iter().chain([&picture]).map(|path| path.with_extension("txt"));
            let entry = files.find(|file| file.is_file()).map(|file| self.read(&file, Some(&data_set))).transpose()?;
            entries.push(Entry { path: picture.clone(), ..entry.unwrap_or_default() });
        }
        ensure!(
            entries.iter().any(|entry| entry.units == Units::Shares || entry.fault.is_some()),
            "none of its pictures has a file of labels"
        );
        Ok(Listing { declared_classes: data_set.names.into_values().collect(), is_located: true, ..entries.into() })
    }

    /// Reads one file, or all in and under a folder. A file whose picture is not found gives an entry with only a stem.
    pub fn under(&mut self, root: &Path, images: Option<&Path>, warnings: &mut Warnings) -> Result<Listing> {
        let is_folder = root.is_dir();
        let mut files =
            if is_folder { files_in(root, usize::MAX, &["txt", "xml", "json"]) } else { vec![root.to_owned()] };
        files.retain(|file| !is_folder || !NAME_LISTS.iter().any(|name| file.ends_with(name)));
        let mut pictures = Pictures::default();
        let mut entries = Vec::new();
        let mut picture_trees = BTreeSet::new();
        for file in files {
            let entry = self.read(&file, None)?;
            if let Some(fault) = entry.fault.as_ref().filter(|_| !is_folder) {
                anyhow::bail!("{}", fault.strip_prefix(&format!("{}: ", path_text(root))).unwrap_or(fault));
            }
            let found = pictures.find(&file, &entry.path, root, images);
            let Some(picture) = found.first() else {
                let name =
                    if is_folder { file.strip_prefix(root)? } else { file.file_name().unwrap_or_default().as_ref() };
                entries.push(Entry { path: name.with_extension(""), is_stem: true, ..entry });
                continue;
            };
            if entry.units == Units::Shares && is_folder {
                picture_trees.extend(picture_tree(&file, root, images).filter(|tree| picture.starts_with(tree)));
            }
            entries.extend(found.into_iter().map(|path| Entry { path, ..entry.clone() }));
        }
        ensure!(
            entries.iter().any(|entry| entry.fault.is_none() || !entry.is_stem),
            "it holds no YOLO, Pascal VOC or LabelMe files; give other labels as a file, not as its folder"
        );
        if is_folder {
            add_unlabelled(&mut entries, &picture_trees, warnings);
        }
        let declared_classes = self.data_sets.values().flat_map(|set| set.names.values().cloned()).collect();
        Ok(Listing { declared_classes, is_located: true, ..entries.into() })
    }
}

/// Returns the folder of pictures that mirrors `root`, if `file` lies in a data set of Ultralytics' layout.
fn picture_tree(file: &Path, root: &Path, images: Option<&Path>) -> Option<PathBuf> {
    let (top, _) = swap_folder(file, "labels", "images")?;
    let within_root = root.strip_prefix(top.with_file_name("labels")).unwrap_or(Path::new(""));
    Some(images.map_or_else(|| top.join(within_root), Path::to_owned))
}

/// Adds the pictures in `trees` that have no labels, which Ultralytics takes for backgrounds. Those beside any other
/// labelled pictures may just not have been labelled yet, and are skipped.
fn add_unlabelled(entries: &mut Vec<Entry>, trees: &BTreeSet<PathBuf>, warnings: &mut Warnings) {
    let mut known: HashSet<_> = entries.iter().filter(|entry| !entry.is_stem).map(|entry| entry.path.clone()).collect();
    let folders: BTreeSet<_> = known.iter().map(|picture| picture.with_file_name("")).collect();
    for path in
        trees.iter().flat_map(|tree| files_in(tree, usize::MAX, PICTURES)).filter(|path| known.insert(path.clone()))
    {
        entries.push(Entry { path, ..Entry::default() });
    }
    for path in folders.iter().flat_map(|folder| files_in(folder, 1, PICTURES)).filter(|path| !known.contains(path)) {
        warnings.add("skipped pictures that have no file of labels", path_text(&path));
    }
}
