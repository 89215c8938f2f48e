//! Finds the files of a list whose paths were written on another computer, such as `D:\project\pos\1.jpg`.

use std::{
    collections::{HashMap, VecDeque},
    path::{Path, PathBuf},
};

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

/// Lists the files under some folders by their lower-case names, the shallowest first.
fn files_by_name(roots: &[PathBuf]) -> HashMap<String, Vec<PathBuf>> {
    let (mut files, mut left) = (HashMap::<_, Vec<_>>::new(), SEARCHED_ENTRIES);
    let mut folders: VecDeque<_> = roots.iter().cloned().collect();
    while let Some(folder) = folders.pop_front() {
        for entry in Path::new(".").join(&folder).read_dir().into_iter().flatten().flatten().take(left) {
            let (path, name) = (folder.join(entry.file_name()), entry.file_name().to_string_lossy().to_lowercase());
            left -= 1;
            if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                files.entry(name).or_default().push(path);
            } else if !name.starts_with('.') && !roots.contains(&path) {
                folders.push_back(path);
            }
        }
    }
    files
}

/// Replaces each listed path with that of its file. A path with no file is left as if it lay in the first of `folders`.
///
/// A path is first tried as it is, in each of `folders`. If none of the files of a listed folder is found that way, they
/// are looked for under `roots`, in the folder whose path ends most like the listed one. All files of one listed folder
/// come from one real folder, so that a missing `pos/1.jpg` is never replaced by `neg/1.jpg`.
pub fn locate(paths: &mut [&mut PathBuf], folders: &[PathBuf], roots: &[PathBuf]) {
    let mut by_folder = HashMap::<_, Vec<_>>::new();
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
    let known = files_by_name(roots);
    for (listed, files) in by_folder {
        let mut candidates = HashMap::<_, Vec<_>>::new();
        for (index, name, _) in files {
            for path in known.get(&name).into_iter().flatten() {
                candidates.entry(path.parent()).or_default().push((index, path));
            }
        }
        let merit = |files: &Vec<(usize, &PathBuf)>| {
            let real = parts(&super::files::real_path(files[0].1)).0;
            (real.iter().rev().zip(listed.iter().rev()).take_while(|(a, b)| a == b).count(), files.len())
        };
        let mut ranked: Vec<_> = candidates.into_values().map(|files| (merit(&files), files)).collect();
        ranked.sort_unstable();
        // Between two equally likely folders, nothing is guessed.
        if let Some((_, files)) = ranked.pop().filter(|(best, _)| ranked.last().is_none_or(|(next, _)| next < best)) {
            files.into_iter().for_each(|(index, path)| paths[index].clone_from(path));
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
        let (mut paths, folders) = (cases.map(|(listed, _)| PathBuf::from(listed)), [root.path().to_owned()]);
        locate(&mut paths.each_mut(), &folders, &folders);
        for (path, (listed, expected)) in paths.into_iter().zip(cases) {
            assert_eq!(
                Some(path).filter(|path| path.is_file()),
                expected.map(|name| root.path().join(name)),
                "{listed}"
            );
        }
    }
}
