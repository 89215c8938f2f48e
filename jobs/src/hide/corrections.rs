//! The corrections file: versioned JSON with the [`Edits`] of many inputs.
//!
//! An input is named by its path from the file's folder, so a folder can be moved with its corrections in it. An input
//! that was renamed or moved away is recognised by its contents.

use std::{
    collections::{BTreeMap, HashMap},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use haarscope_media::{
    output,
    output::Outputs,
    ownership::hidden_folder_around,
    paths::{path_text, real_path},
    text,
};
use serde::{Deserialize, Serialize};

use super::{
    edits::{Edits, unstated_frames},
    fingerprint::Fingerprint,
};

const FILE_NAME: &str = ".haarscope-corrections.json";
/// Version 1 had no split tracks, and its drawn boxes did not follow the picture.
const VERSION: u64 = 2;
const MAX_BYTES: usize = 64 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<T> {
    version: u64,
    corrections: T,
}

/// A corrections file: the [`Edits`] of each input that has any.
#[derive(Clone, Debug)]
pub struct Corrections {
    path: PathBuf,
    files: BTreeMap<String, Edits>,
    /// The keys of `files` by the length of their contents, so that few inputs have to be read to look for a renamed one.
    by_length: HashMap<u64, Vec<String>>,
}

impl Corrections {
    /// Returns where the viewer keeps the corrections for the inputs under `root`. That is never in a folder of hidden
    /// copies, which must stay safe to send.
    pub fn default_path(root: &Path) -> PathBuf {
        let hidden = hidden_folder_around(root);
        hidden.as_deref().and_then(Path::parent).unwrap_or(root).join(FILE_NAME)
    }

    /// Returns each place where the viewer may have kept the corrections of `input`, the nearest first.
    pub fn possible_paths(input: &Path) -> Vec<PathBuf> {
        output::root(&[input.to_owned()]).ancestors().map(|folder| folder.join(FILE_NAME)).collect()
    }

    /// Reads the file. If it does not exist, there are no corrections yet.
    pub fn open(path: &Path) -> Result<Self> {
        if !path.try_exists().with_context(|| format!("{}: cannot read it", path.display()))? {
            return Ok(Self::empty(path));
        }
        Self::parse(path, &text::read(path, MAX_BYTES)?).with_context(|| path.display().to_string())
    }

    fn empty(path: &Path) -> Self {
        Self { path: path.to_owned(), files: BTreeMap::new(), by_length: HashMap::new() }
    }

    pub(super) fn parse(path: &Path, text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let damaged = "it is not a whole corrections file";
        let Versioned { version } = serde_json::from_str(text).context(damaged)?;
        ensure!(
            (1..=VERSION).contains(&version),
            "it is of version {version}, and this haarscope reads up to version {VERSION}"
        );
        let stored: Stored<BTreeMap<String, Edits>> = serde_json::from_str(text).context(damaged)?;
        let mut corrections = Self::empty(path);
        for (name, mut edits) in stored.corrections {
            for face in &mut edits.faces {
                face.boxes.sort_by_key(|key| key.frame);
                ensure!(!face.own_keys().is_empty(), "a correction of {name} has neither `found` nor `boxes`");
                let keys = face.own_keys().iter().map(|key| key.frame);
                // A file that was written by hand may leave out `frames`.
                if face.frames == unstated_frames() {
                    let between_keys = [keys.clone().min(), keys.max()].map(Option::unwrap_or_default);
                    let lasts_for_its_part = face.found.is_some() && face.action.uncovers();
                    face.frames = if lasts_for_its_part { [0, u64::MAX] } else { between_keys };
                }
                face.also_glides |= version == 1 && face.found.is_none() && face.frames[0] < face.frames[1];
                ensure!(!face.span().is_empty(), "a correction of {name} ends before it starts");
            }
            corrections.insert(name, edits);
        }
        Ok(corrections)
    }

    /// Returns the number of inputs that have corrections.
    pub fn count(&self) -> usize {
        self.files.values().filter(|edits| !edits.is_empty()).count()
    }

    /// Returns an input's path from the file's folder, with `/` between its parts on every system.
    fn name_of(&self, input: &Path) -> String {
        let real_folder = |path: &Path| real_path(path.parent().unwrap_or(path));
        let own = real_folder(&self.path);
        let inputs = real_folder(input);
        let shared = own.iter().zip(&inputs).take_while(|(a, b)| a == b).count();
        let up = own.iter().skip(shared).map(|_| "..".to_owned());
        let down = inputs.iter().skip(shared).chain(input.file_name()).map(|part| path_text(part.as_ref()));
        Vec::from_iter(up.chain(down)).join("/")
    }

    /// Returns an input's edits, which are empty if it has none.
    pub fn get(&self, input: &Path) -> Edits {
        let name = self.name_of(input);
        let own = self.files.get(&name);
        let renamed = || {
            let alike = self.by_length.get(&input.metadata().ok().filter(|file| file.is_file())?.len())?;
            alike.iter().find(|other| **other != name)?;
            let contents = Some(Fingerprint::of_file(input).ok()?);
            let is_for_it = |edits: &&Edits| edits.contents == contents;
            own.filter(|own| own.contents.is_none() || is_for_it(own))
                .or_else(|| alike.iter().map(|other| &self.files[other]).find(is_for_it))
        };
        renamed().or(own).cloned().unwrap_or_default()
    }

    /// Replaces the edits of one input. The file is not written until it is saved.
    pub fn set(&mut self, input: &Path, edits: Edits) {
        self.insert(self.name_of(input), edits);
    }

    fn insert(&mut self, name: String, edits: Edits) {
        let is_listed =
            |length| self.files.get(&name).and_then(|old| Some(old.contents.as_ref()?.bytes)) == Some(length);
        if let Some(length) = edits.contents.as_ref().map(|contents| contents.bytes).filter(|&own| !is_listed(own)) {
            self.by_length.entry(length).or_default().push(name.clone());
        }
        self.files.insert(name, edits);
    }

    /// Replaces the file in one step, so that a crash leaves either the old corrections or the new.
    pub fn save(&self) -> Result<()> {
        let text = serde_json::to_string_pretty(&Stored { version: VERSION, corrections: &self.files })? + "\n";
        Outputs::unguarded().save(&self.path, text.as_bytes())
    }
}
