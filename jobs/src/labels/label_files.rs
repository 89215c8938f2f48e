//! Reads YOLO and Pascal VOC labels, which have a file for each picture, and pairs each file with its picture.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    ffi::OsStr,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use haarscope_media::{
    paths::{has_extension, path_text},
    source::{Input, formats::PICTURES},
    text,
};
use rayon::prelude::*;

use super::{
    classes,
    label::{Label, LabelKind, Labelled},
    voc, yolo,
};
use crate::warnings::Warnings;

/// The folders that hold the pictures, beside the folder of labels.
const PICTURE_FOLDERS: [&str; 5] = ["images", "JPEGImages", "Images", "img", "imgs"];
const FILE_BYTES: usize = 32 << 20;
/// How many levels of folders are searched for files of labels.
const DEPTH: usize = 4;

enum Boxes {
    Pixels(Vec<voc::ClassedLabel>),
    /// YOLO's boxes, which are in shares of the picture's size.
    Shares(Vec<(String, [f64; 4])>),
}

pub fn recognises(text: &str) -> bool {
    voc::recognises(text) || yolo::recognises(text)
}

fn sorted_entries(folder: &Path) -> Vec<PathBuf> {
    let names = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
    let visible: BTreeSet<_> = names.filter(|name| !name.as_encoded_bytes().starts_with(b".")).collect();
    visible.into_iter().map(|name| folder.join(name)).collect()
}

/// Lists the text and XML files in and under a folder, or `path` itself if it is a file.
fn candidates(path: &Path, depth: usize) -> Vec<PathBuf> {
    if path.is_dir() {
        return sorted_entries(path)
            .iter()
            .filter(|_| depth < DEPTH)
            .flat_map(|path| candidates(path, depth + 1))
            .collect();
    }
    let is_name_list = yolo::NAME_LISTS.iter().any(|name| path.ends_with(name));
    Vec::from_iter((depth == 0 || has_extension(path, &["txt", "xml"]) && !is_name_list).then(|| path.to_owned()))
}

/// The pictures of each folder that has been looked in, by their names in lower case and without the extension.
#[derive(Default)]
struct Pictures(HashMap<PathBuf, HashMap<String, PathBuf>>);

impl Pictures {
    fn key(path: &Path) -> String {
        path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// Looks for the picture of a file of labels: the one with the file's own name, or else the one that it `names`.
    fn find(&mut self, file: &Path, named: Option<&str>, root: &Path, images: Option<&Path>) -> Option<PathBuf> {
        let folder = file.with_file_name("");
        let folders = match images {
            Some(images) if images.is_file() && file == root => return Some(images.to_owned()),
            Some(images) => vec![images.join(folder.strip_prefix(root).unwrap_or(Path::new(""))), images.to_owned()],
            // The pictures of `labels/train` are in `images/train`, and those of `Annotations` in `JPEGImages`.
            None => {
                let own_name = folder.file_name().unwrap_or_default();
                let none = OsStr::new("");
                let within = |levels, tail| PICTURE_FOLDERS.map(|name| above(&folder, levels).join(name).join(tail));
                [&[folder.clone()][..], &within(1, none), &within(2, own_name), &within(0, none)].concat()
            }
        };
        let named = named.and_then(|name| name.trim().rsplit(['/', '\\']).next());
        let keys = [Some(file), named.map(Path::new)].into_iter().flatten().map(Self::key);
        keys.flat_map(|key| folders.iter().map(move |folder| (key.clone(), folder))).find_map(|(key, folder)| {
            let pictures = self.0.entry(folder.clone()).or_insert_with(|| {
                let all = sorted_entries(folder).into_iter().filter(|path| has_extension(path, PICTURES));
                all.map(|path| (Self::key(&path), path)).collect()
            });
            pictures.get(&key).cloned()
        })
    }
}

/// Returns the folder that lies `levels` above `folder`.
fn above(folder: &Path, levels: usize) -> PathBuf {
    let up =
        |folder: PathBuf, _| if folder.file_name().is_some() { folder.with_file_name("") } else { folder.join("..") };
    (0..levels).fold(folder.to_owned(), up)
}

/// Reads one file of labels, or all in and under a folder.
pub fn read(
    root: &Path,
    images: Option<&Path>,
    category: Option<&str>,
    warnings: &mut Warnings,
) -> Result<Vec<Labelled>> {
    let mut pictures = Pictures::default();
    let mut data_sets = HashMap::new();
    let mut files = Vec::new();
    let mut seen = HashSet::new();
    let mut first_orphan = None;
    for path in candidates(root, 0) {
        let mut parse = || {
            let text =
                text::decode(&text::read_bytes(std::fs::File::open(&path).context("cannot read it")?, FILE_BYTES)?);
            if voc::recognises(&text) {
                return voc::parse(&text).map(|(name, boxes)| (name, Boxes::Pixels(boxes)));
            }
            let data_set =
                data_sets.entry(path.with_file_name("")).or_insert_with_key(|folder| yolo::DataSet::near(folder));
            // A class can be chosen by its number too.
            let name = |class: usize| {
                data_set
                    .names
                    .get(&class)
                    .filter(|_| category != Some(&class.to_string()))
                    .cloned()
                    .unwrap_or_else(|| class.to_string())
            };
            Ok((
                None,
                Boxes::Shares(
                    yolo::parse(&text, data_set.has_keypoints)?
                        .into_iter()
                        .map(|(class, shares)| (name(class), shares))
                        .collect(),
                ),
            ))
        };
        match parse() {
            Err(error) if path == root => return Err(error),
            Err(error) => warnings
                .add("skipped files that are not YOLO or VOC labels", format!("{} ({error:#})", path_text(&path))),
            Ok((name, boxes)) => match pictures.find(&path, name.as_deref(), root, images) {
                Some(picture) if seen.insert(picture.clone()) => files.push((picture, boxes)),
                Some(_) => warnings.add("skipped files whose picture has labels already", path_text(&path)),
                None => {
                    warnings.add("skipped labels whose picture is missing", path_text(&path));
                    first_orphan.get_or_insert(path);
                }
            },
        }
    }
    if let Some(path) = first_orphan.filter(|_| files.is_empty()) {
        bail!(
            "YOLO and VOC labels belong to the picture of the same name, and there is no {}.jpg or the like beside them or in \
             a sibling folder called images or JPEGImages; --images names the pictures' folder, or one picture",
            path.file_stem().unwrap_or_default().display()
        );
    }
    ensure!(
        !files.is_empty(),
        "it holds no YOLO text or Pascal VOC XML; give other labels as a file, not as its folder"
    );
    if root.is_dir() {
        let used = pictures.0.values().filter(|folder| folder.values().any(|picture| seen.contains(picture)));
        let unlabelled: BTreeSet<_> =
            used.flat_map(HashMap::values).filter(|picture| !seen.contains(*picture)).collect();
        for path in unlabelled {
            warnings.add("skipped pictures that have no file of labels", path_text(path));
        }
    }

    let mut used = BTreeSet::new();
    for (_, boxes) in &files {
        match boxes {
            Boxes::Pixels(boxes) => used.extend(boxes.iter().map(|(class, _)| class.as_str())),
            Boxes::Shares(boxes) => used.extend(boxes.iter().map(|(class, _)| class.as_str())),
        }
    }
    let class = classes::choose(&used, category)?;
    Ok(files
        .par_iter()
        .map(|(path, boxes)| Labelled { path: path.clone(), labels: boxes.of_class(class, path) })
        .collect())
}

impl Boxes {
    /// Returns the boxes of one class, in pixels. A picture that cannot be read gets none, and fails when it is used.
    fn of_class(&self, class: Option<&str>, picture: &Path) -> Vec<Label> {
        fn chosen<T: Copy>(boxes: &[(String, T)], class: Option<&str>) -> Vec<T> {
            boxes.iter().filter(|(own, _)| classes::is_chosen(own, class)).map(|&(_, value)| value).collect()
        }
        let shares = match self {
            Self::Pixels(boxes) => return chosen(boxes, class),
            Self::Shares(boxes) => chosen(boxes, class),
        };
        let read = || Input::file(picture.to_owned()).first_picture().ok();
        let Some(size) = (!shares.is_empty()).then(read).flatten().map(|picture| picture.size()) else {
            return Vec::new();
        };
        let sides = [size.width, size.height, size.width, size.height].map(f64::from);
        let label =
            |shares: [f64; 4]| Label::new(std::array::from_fn(|at| shares[at] * sides[at]), 0.0, LabelKind::Required);
        shares.into_iter().map(label).collect()
    }
}
