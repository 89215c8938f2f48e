//! Finds the files of a list whose paths were written on another computer, such as `D:\project\pos\1.jpg`.

use std::{
    collections::{BTreeMap, HashMap, HashSet, VecDeque},
    path::{Path, PathBuf},
};

use haarscope_media::paths::{path_text, real_path};

use crate::warnings::Warnings;

/// The most files and folders that are looked through for the listed ones.
const SEARCHED_ENTRIES: usize = 500_000;

/// Splits a path of any system into its folders and its file name, in lower case.
fn parts(path: &Path) -> (Vec<String>, String) {
    let text = path.to_string_lossy().to_lowercase();
    let mut parts: Vec<_> =
        text.split(['/', '\\']).filter(|part| !["", "."].contains(part)).map(String::from).collect();
    let name = parts.pop().unwrap_or_default();
    (parts, name)
}

/// A folder on this computer.
struct Folder {
    path: PathBuf,
    /// The parts of its absolute path, in lower case.
    parts: Vec<String>,
    /// Its files, by their names in lower case.
    files: HashMap<String, PathBuf>,
}

/// Lists some folders and all that lie under them, each once.
fn folders_under(roots: &[PathBuf]) -> Vec<Folder> {
    let mut found = Vec::new();
    let mut seen = HashSet::new();
    let mut left = SEARCHED_ENTRIES;
    let mut waiting: VecDeque<_> = roots.iter().cloned().collect();
    while let Some(folder) = waiting.pop_front() {
        let real = real_path(&Path::new(".").join(&folder));
        let mut files = HashMap::new();
        if !seen.insert(real.clone()) {
            continue;
        }
        for entry in real.read_dir().into_iter().flatten().flatten().take(left) {
            let path = folder.join(entry.file_name());
            let name = entry.file_name().to_string_lossy().to_lowercase();
            left -= 1;
            if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                files.insert(name, path);
            } else if !name.starts_with('.') {
                waiting.push_back(path);
            }
        }
        found.push(Folder { path: folder, parts: parts(&real.join("file")).0, files });
    }
    found
}

/// Replaces each listed path with that of its file. A path with no file is left as if it lay in the first of `folders`.
///
/// A path is first tried as it is, in each of `folders`. If none of the files of a listed folder is found that way, they
/// are looked for under `roots`, in the folder whose path ends most like the listed one. All files of one listed folder
/// come from one real folder, so that a missing `pos/1.jpg` is never replaced by `neg/1.jpg`. Taking a subfolder of
/// another name is a guess, which gives a warning.
pub fn locate(paths: &mut [&mut PathBuf], folders: &[PathBuf], roots: &[PathBuf], warnings: &mut Warnings) {
    let mut by_folder = BTreeMap::<_, Vec<_>>::new();
    for (index, path) in paths.iter_mut().enumerate() {
        let (folder, name) = parts(path);
        let spellings = [path.clone(), path.to_string_lossy().replace('\\', "/").into()];
        let mut places = folders.iter().flat_map(|folder| spellings.iter().map(|spelling| folder.join(spelling)));
        let found = places.find(|place| place.is_file());
        by_folder.entry(folder).or_default().push((index, name, found.is_some()));
        **path = found.unwrap_or_else(|| folders[0].join(&**path));
    }
    by_folder.retain(|_, files| files.iter().all(|(.., is_found)| !is_found));
    if by_folder.is_empty() {
        return;
    }
    let known = folders_under(roots);
    let mut by_last_part = HashMap::<_, Vec<_>>::new();
    for folder in &known {
        by_last_part.entry(folder.parts.last()).or_default().push(folder);
    }
    for (listed, files) in by_folder {
        let merit = |folder: &Folder| {
            let alike = folder.parts.iter().rev().zip(listed.iter().rev()).take_while(|(a, b)| a == b).count();
            (alike, files.iter().filter(|(_, name, _)| folder.files.contains_key(name)).count())
        };
        let rank = |folders: &mut dyn Iterator<Item = _>| {
            let mut ranked: Vec<(_, &Folder)> = folders.map(|folder| (merit(folder), folder)).collect();
            ranked.retain(|((_, count), _)| *count > 0);
            ranked.sort_unstable_by_key(|(merit, _)| *merit);
            ranked
        };
        let mut ranked = rank(&mut by_last_part.get(&listed.last()).into_iter().flatten().copied());
        if ranked.is_empty() {
            ranked = rank(&mut known.iter());
        }
        // Between two equally likely folders, nothing is guessed.
        let best = ranked.pop().filter(|(best, _)| ranked.last().is_none_or(|(next, _)| next < best));
        let Some(((alike, _), folder)) = best else { continue };
        if alike == 0 && !roots.contains(&folder.path) {
            let case = format!("{} for {}", path_text(&folder.path), listed.join("/"));
            warnings.add("took folders of another name, which have the listed files' names", case);
        }
        for (index, name, _) in files {
            if let Some(path) = folder.files.get(&name) {
                paths[index].clone_from(path);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_computers_paths_are_found_by_their_endings_and_never_in_the_wrong_folder() {
        let root = tempfile::tempdir().unwrap();
        for name in
            ["data/pos/1.jpg", "data/pos/2.JPG", "neg/1.jpg", "neg/2.jpg", "neg/3.jpg", "a/x.png", "b/x.png", "c/y.png"]
        {
            std::fs::create_dir_all(root.path().join(name).parent().unwrap()).unwrap();
            std::fs::write(root.path().join(name), "").unwrap();
        }
        let cases = [
            (r"D:\project\Pos\1.jpg", Some("data/pos/1.jpg")),
            (r"D:\project\Pos\2.jpg", Some("data/pos/2.JPG")),
            (r"D:\project\Pos\3.jpg", None),
            ("/home/ann/neg/3.jpg", Some("neg/3.jpg")),
            (r"neg\1.jpg", Some("neg/1.jpg")),
            ("/renamed/y.png", Some("c/y.png")),
            ("/ambiguous/x.png", None),
        ];
        let mut paths = cases.map(|(listed, _)| PathBuf::from(listed));
        let folders = [root.path().to_owned()];
        let mut warnings = Warnings::default();
        locate(&mut paths.each_mut(), &folders, &folders, &mut warnings);
        assert!(matches!(&warnings.take()[..], [warning] if warning.ends_with("c for renamed")));
        for (path, (listed, expected)) in paths.into_iter().zip(cases) {
            assert_eq!(
                Some(path).filter(|path| path.is_file()),
                expected.map(|name| root.path().join(name)),
                "{listed}"
            );
        }
    }
}
