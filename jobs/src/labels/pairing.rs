//! Pairs a file of labels with its picture, by the folders in which tools keep them.

use std::{
    collections::HashMap,
    ffi::OsStr,
    path::{Path, PathBuf},
};

use haarscope_media::{paths::has_extension, source::formats::PICTURES};
use walkdir::WalkDir;

/// The folders that hold the pictures, beside the folder of labels.
const PICTURE_FOLDERS: [&str; 5] = ["images", "JPEGImages", "Images", "img", "imgs"];

/// Lists the files with these extensions in a folder and down to `depth` levels under it, in order.
pub fn files_in(folder: &Path, depth: usize, extensions: &[&str]) -> Vec<PathBuf> {
    let start = Path::new(".").join(folder);
    let walk = WalkDir::new(&start).min_depth(1).max_depth(depth).follow_links(true).sort_by_file_name();
    let visible = walk.into_iter().filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let files =
        visible.flatten().filter(|entry| entry.file_type().is_file() && has_extension(entry.path(), extensions));
    files.filter_map(|entry| Some(folder.join(entry.path().strip_prefix(&start).ok()?))).collect()
}

/// Replaces the last folder called `from` in a path by `to`, as Ultralytics does with `images` and `labels`. Returns the
/// path up to and with that folder, and the rest.
pub fn swap_folder(path: &Path, from: &str, to: &str) -> Option<(PathBuf, PathBuf)> {
    let found = path.ancestors().find(|folder| folder.file_name() == Some(from.as_ref()))?;
    Some((found.with_file_name(to), path.strip_prefix(found).ok()?.to_owned()))
}

/// Returns the folder that lies `levels` above `folder`.
fn above(folder: &Path, levels: usize) -> PathBuf {
    let up =
        |folder: PathBuf, _| if folder.file_name().is_some() { folder.with_file_name("") } else { folder.join("..") };
    (0..levels).fold(folder.to_owned(), up)
}

/// The pictures of each folder that has been looked in, by their names in lower case, with and without the extension.
#[derive(Default)]
pub struct Pictures(HashMap<PathBuf, HashMap<String, Vec<PathBuf>>>);

fn key(name: Option<&OsStr>) -> String {
    haarscope_media::paths::path_text(name.unwrap_or_default().as_ref()).to_lowercase()
}

impl Pictures {
    /// Looks for the picture of a file of labels under `root`: the one with the file's own name, or else the one that
    /// it has `named`. `images` is where the user says that the pictures are. There are several only if their names differ in
    /// nothing but their extensions.
    pub fn find(&mut self, file: &Path, named: &Path, root: &Path, images: Option<&Path>) -> Vec<PathBuf> {
        let folder = file.with_file_name("");
        let folders = match images {
            Some(images) if images.is_file() && file == root => return vec![images.to_owned()],
            Some(images) => vec![images.join(folder.strip_prefix(root).unwrap_or(Path::new(""))), images.to_owned()],
            // The pictures of `labels/train` are in `images/train`, and those of `Annotations` in `JPEGImages`.
            None => {
                let own_name = folder.file_name().unwrap_or_default();
                let none = OsStr::new("");
                let within = |levels, tail| PICTURE_FOLDERS.map(|name| above(&folder, levels).join(name).join(tail));
                let mirrored =
                    Vec::from_iter(swap_folder(&folder, "labels", "images").map(|(top, rest)| top.join(rest)));
                [&[folder.clone()][..], &mirrored, &within(1, none), &within(2, own_name), &within(0, none)].concat()
            }
        };
        let named = named.to_str().map_or_else(|| named.to_owned(), |text| text.replace('\\', "/").into());
        let keys = [key(file.file_stem()), key(named.file_name()), key(named.file_stem())];
        let mut places = keys.iter().flat_map(|key| folders.iter().map(move |folder| (key, folder)));
        let mut found = places.find_map(|(key, folder)| self.in_folder(folder).get(key).cloned()).unwrap_or_default();
        keep_if_any(&mut found, |path| path.file_name() == named.file_name());
        keep_if_any(&mut found, |path| path.file_stem() == file.file_stem());

        // A picture of the same name in some folder nearby is less likely than the one whose path the file states.
        let is_beside_file = found.iter().any(|path| path.with_file_name("") == folder);
        let states_its_place = named.iter().count() > 1 && named.file_stem() == file.file_stem();
        let may_use_stated = images.is_none() && (found.is_empty() || states_its_place && !is_beside_file);
        let stated = [folder.join(&named), named].into_iter().find(|path| may_use_stated && path.is_file());
        stated.map_or(found, |path| vec![path])
    }

    fn in_folder(&mut self, folder: &Path) -> &HashMap<String, Vec<PathBuf>> {
        self.0.entry(folder.to_owned()).or_insert_with(|| {
            let mut by_name = HashMap::<_, Vec<_>>::new();
            for path in files_in(folder, 1, PICTURES) {
                by_name.entry(key(path.file_stem())).or_default().push(path.clone());
                by_name.entry(key(path.file_name())).or_default().push(path);
            }
            by_name
        })
    }
}

/// Keeps only the paths that pass a test, unless none does.
fn keep_if_any(paths: &mut Vec<PathBuf>, passes: impl Fn(&PathBuf) -> bool) {
    if paths.iter().any(&passes) {
        paths.retain(passes);
    }
}
