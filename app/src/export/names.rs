//! Where each input's outputs go: a mirror of the inputs' tree, in which no two inputs share a name.

use std::{
    collections::{HashMap, HashSet},
    ffi::{OsStr, OsString},
    hash::{BuildHasher, RandomState},
    path::{Component, Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::source::Input;

/// An input's place under an output folder.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Name {
    /// With the input's own extension.
    own: OsString,
    /// Whether another input differs only in its extension. Then a new one goes after the old: `a.webp.png`.
    crowded: bool,
}

fn joined(path: &Path, ending: impl AsRef<OsStr>) -> PathBuf {
    OsString::from_iter([path.as_os_str(), ending.as_ref()]).into()
}

/// Absolute, and with each `..` taken off by name, so that nothing can lead out of an output folder.
fn normal(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_default().components() {
        match part {
            Component::ParentDir => _ = normal.pop(),
            part => normal.push(part),
        }
    }
    normal
}

/// The deepest folder that holds all these files and folders.
pub fn root(named: &[PathBuf]) -> PathBuf {
    let folder = |path: &PathBuf| normal(&if path.is_dir() { path.clone() } else { path.join("..") });
    let shared = |a: PathBuf, b: PathBuf| a.iter().zip(&b).take_while(|(a, b)| a == b).map(|(a, _)| a).collect();
    named.iter().filter(|path| *path != Path::new("-")).map(folder).reduce(shared).unwrap_or_default()
}

impl Name {
    /// For an input on its own.
    pub fn of(input: &Input) -> Self {
        let made_up =
            || if input.name() == "-" { "stdin".to_owned() } else { input.name().replace([' ', '/', '\\', ':'], "-") };
        Self {
            own: input.path().and_then(Path::file_name).map_or_else(|| made_up().into(), Into::into),
            crowded: false,
        }
    }

    /// Places count from `root`.
    pub fn all(inputs: &[Input], root: &Path) -> Vec<Self> {
        let place = |input: &Input| {
            let path = normal(input.path()?);
            let parts = path.strip_prefix(root).ok()?.components().filter(|part| matches!(part, Component::Normal(_)));
            Some(parts.collect::<PathBuf>()).filter(|place| place.file_name().is_some())
        };
        // Some file systems ignore case.
        let hasher = RandomState::new();
        let key = |path: &Path| hasher.hash_one(crate::source::path_text(path).to_lowercase());
        let (mut taken, mut stems, mut names) =
            (HashSet::new(), HashMap::<_, u32>::new(), Vec::with_capacity(inputs.len()));
        let mut repeats = HashMap::new();
        for wanted in inputs.iter().map(|input| place(input).unwrap_or_else(|| Self::of(input).own.into())) {
            let mut own = wanted.clone();
            while !taken.insert(key(&own)) {
                let number = *repeats.entry(key(&wanted)).and_modify(|number| *number += 1).or_insert(2);
                own = joined(&wanted.with_extension(""), format!("-{number}"));
                own = wanted.extension().map_or(own.clone(), |extension| joined(&joined(&own, "."), extension));
            }
            *stems.entry(key(&own.with_extension(""))).or_default() += 1;
            names.push(Self { own: own.into(), crowded: false });
        }
        names.iter_mut().for_each(|name| name.crowded = stems[&key(&Path::new(&name.own).with_extension(""))] > 1);
        names
    }

    /// The name without an extension, and then `ending`.
    pub fn ending_in(&self, ending: &str) -> PathBuf {
        let own = Path::new(&self.own);
        joined(&if self.crowded { own.to_owned() } else { own.with_extension("") }, ending)
    }

    /// The input's own name if it has one of these extensions, else one with the first of them.
    pub fn with_one_of(&self, extensions: &[&str]) -> PathBuf {
        let is_kept = crate::source::files::has_extension(Path::new(&self.own), extensions);
        if is_kept { self.own.clone().into() } else { self.ending_in(&format!(".{}", extensions[0])) }
    }

    /// The name for a copy: the input's own if that is a format which is written well, else with `.png` or `.mp4`.
    pub fn of_copy(&self, moving: bool) -> PathBuf {
        self.with_one_of(if moving { &["mp4", "mkv", "mov"] } else { &["png", "jpg", "jpeg"] })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outputs_mirror_the_inputs_and_never_share_a_name() {
        let named = ["t/1/a.jpg", "t/2/a.jpg", "t/2/a.webp", "t/2/../2/b.bmp", "t/1/A.JPG", "t/1/a.jpg", "-"]
            .map(PathBuf::from);
        let names = Name::all(&named.clone().map(|path| Input::File(path, None)), &root(&named));
        let copies = ["1/a.jpg", "2/a.jpg", "2/a.webp.png", "2/b.png", "1/A-2.JPG", "1/a-3.jpg", "stdin.png"];
        assert_eq!(names.iter().map(|name| name.of_copy(false)).collect::<Vec<_>>(), copies.map(PathBuf::from));
        assert_eq!(names[1].with_one_of(&["npy"]), Path::new("2/a.jpg.npy"));
    }
}
