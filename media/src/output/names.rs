//! Chooses the paths of output files. They mirror the inputs' folder tree, and no two inputs get the same path.

use std::{
    collections::{HashMap, HashSet},
    ffi::{OsStr, OsString},
    hash::{BuildHasher, RandomState},
    path::{Component, Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::copy_formats::CopyFormats;
use crate::source::{Input, formats::is_media};

/// An input's path relative to an output folder, from which the paths of its outputs are made.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Name {
    /// The relative path, with the input's own extension.
    path: OsString,
    /// True if another input differs only in its extension. A new extension is then appended, as in `a.webp.png`.
    shares_stem: bool,
    /// The number that takes the place of the path in a hidden copy's name, if the copies are renamed.
    pub number: Option<u32>,
}

fn joined(path: &Path, ending: impl AsRef<OsStr>) -> PathBuf {
    OsString::from_iter([path.as_os_str(), ending.as_ref()]).into()
}

/// Makes `path` absolute and removes each `..` without following links, so that no output can land outside its folder.
fn absolute_without_dots(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_default().components() {
        match part {
            Component::ParentDir => _ = normal.pop(),
            part => normal.push(part),
        }
    }
    normal
}

/// Returns the deepest folder that contains all these files and folders.
pub fn root(named: &[PathBuf]) -> PathBuf {
    let folder = |path: &PathBuf| absolute_without_dots(&if path.is_dir() { path.clone() } else { path.join("..") });
    let shared = |a: PathBuf, b: PathBuf| a.iter().zip(&b).take_while(|(a, b)| a == b).map(|(a, _)| a).collect();
    named.iter().filter(|path| *path != Path::new("-")).map(folder).reduce(shared).unwrap_or_default()
}

/// Makes a file's name of the last part of an address. A host's dots are replaced, or it would seem to have an extension.
fn name_of_address(last_part: &str) -> String {
    let keeps_dots = is_media(last_part.as_ref());
    let name =
        last_part.replace(|sign: char| !(sign.is_alphanumeric() || sign == '_' || sign == '.' && keeps_dots), "-");
    if name.is_empty() { "stream".to_owned() } else { name }
}

impl Name {
    /// Returns the name for a single input: its file name, or one made up for a camera or standard input.
    pub fn of(input: &Input) -> Self {
        let made_up = || match input {
            Input::File(..) if input.name() == "-" => "stdin".to_owned(),
            Input::Address(address) => name_of_address(address.file_name()),
            _ => input.name().replace([' ', '/', '\\', ':'], "-"),
        };
        Self {
            path: input.path().and_then(Path::file_name).map_or_else(|| made_up().into(), Into::into),
            shares_stem: false,
            number: None,
        }
    }

    /// Returns a distinct name for each input, based on its path relative to `root`.
    pub fn all(inputs: &[Input], root: &Path) -> Vec<Self> {
        let place = |input: &Input| {
            let path = absolute_without_dots(input.path()?);
            let parts = path.strip_prefix(root).ok()?.components().filter(|part| matches!(part, Component::Normal(_)));
            Some(parts.collect::<PathBuf>()).filter(|place| place.file_name().is_some())
        };
        // Names are compared in lower case, because some file systems ignore case.
        let hasher = RandomState::new();
        let key = |path: &Path| hasher.hash_one(crate::paths::path_text(path).to_lowercase());
        let mut taken = HashSet::new();
        let mut stems = HashMap::<_, u32>::new();
        let mut names = Vec::with_capacity(inputs.len());
        let mut repeats = HashMap::new();
        for wanted in inputs.iter().map(|input| place(input).unwrap_or_else(|| Self::of(input).path.into())) {
            let mut own = wanted.clone();
            while !taken.insert(key(&own)) {
                let number = *repeats.entry(key(&wanted)).and_modify(|number| *number += 1).or_insert(2);
                own = joined(&wanted.with_extension(""), format!("-{number}"));
                own = wanted.extension().map_or(own.clone(), |extension| joined(&joined(&own, "."), extension));
            }
            *stems.entry(key(&own.with_extension(""))).or_default() += 1;
            names.push(Self { path: own.into(), shares_stem: false, number: None });
        }
        for name in &mut names {
            name.shares_stem = stems[&key(&Path::new(&name.path).with_extension(""))] > 1;
        }
        names
    }

    /// Returns the input's path from the folder of all the inputs.
    pub fn path(&self) -> &Path {
        self.path.as_ref()
    }

    /// Returns the path with `ending` in the place of its extension.
    pub fn ending_in(&self, ending: &str) -> PathBuf {
        let own = Path::new(&self.path);
        joined(&if self.shares_stem { own.to_owned() } else { own.with_extension("") }, ending)
    }

    /// Returns the path unchanged if it has one of these extensions, and else with the first of them.
    pub fn with_one_of(&self, extensions: &[&str]) -> PathBuf {
        let is_kept = crate::paths::has_extension(Path::new(&self.path), extensions);
        if is_kept { self.path.clone().into() } else { self.ending_in(&format!(".{}", extensions[0])) }
    }

    /// Returns the path for a copy in one of these formats. It keeps the input's extension if that is among them.
    pub fn for_copy(&self, formats: CopyFormats) -> PathBuf {
        self.with_one_of(formats.0)
    }

    /// Like [`for_copy`](Self::for_copy), for `hide`, which can number its copies.
    pub fn for_hidden_copy(&self, formats: CopyFormats) -> PathBuf {
        let path = self.for_copy(formats);
        self.for_hidden_copy_as(&path.extension().unwrap_or_default().to_string_lossy())
    }

    /// Returns the path of a hidden copy that has this extension.
    pub fn for_hidden_copy_as(&self, extension: &str) -> PathBuf {
        match self.number {
            Some(number) => format!("{number:04}.{}", extension.to_lowercase()).into(),
            None => self.with_one_of(&[extension]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outputs_mirror_the_inputs_and_never_share_a_name() {
        let named = ["t/1/a.jpg", "t/2/a.jpg", "t/2/a.webp", "t/2/../2/b.bmp", "t/1/A.JPG", "t/1/a.jpg", "-"]
            .map(PathBuf::from);
        let names = Name::all(&named.clone().map(Input::file), &root(&named));
        let copies = ["1/a.jpg", "2/a.jpg", "2/a.webp.png", "2/b.png", "1/A-2.JPG", "1/a-3.jpg", "stdin.png"];
        assert_eq!(
            names.iter().map(|name| name.for_copy(CopyFormats::PHOTO)).collect::<Vec<_>>(),
            copies.map(PathBuf::from)
        );
        assert_eq!(names[1].with_one_of(&["npy"]), Path::new("2/a.jpg.npy"));
    }
}
