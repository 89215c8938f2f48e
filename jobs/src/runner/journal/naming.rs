//! How a journal describes its job, and names its inputs and outputs.

use std::path::{Path, PathBuf};

use haarscope_media::{
    ownership::Digest,
    paths::{RealFolders, path_text, real_path},
};
use serde_json::{Value, json};

use super::lines::{CopyName, Ending, Entry, JobRecord, PerInput, TextSum, VERSION, checksum, replace_folders};
use crate::runner::item::Item;

pub struct Naming {
    /// The journal's folder, with its links resolved.
    pub folder: PathBuf,
    /// The first line, which describes the job.
    pub head: Value,
    pub per_input: PerInput,
    pub is_private: bool,
    real_folders: RealFolders,
}

impl Naming {
    pub fn new(folder: PathBuf, record: &JobRecord, root: Option<&Path>) -> Self {
        let mut naming = Self {
            folder,
            head: Value::Null,
            per_input: record.per_input.clone(),
            is_private: record.is_private,
            real_folders: RealFolders::default(),
        };
        let name_of_folder = |folder: &Path| naming.name_of(&real_path(folder));
        let input_folder = root.filter(|_| !record.is_private).map(name_of_folder);
        let mut job = record.job.clone();
        replace_folders(&mut job, &name_of_folder);
        let cascades: Vec<_> = record.classifier_files.iter().map(|file| checksum(file)).collect();
        naming.head = json!({"version": VERSION, "job": job, "cascades": cascades, "input folder": input_folder});
        naming
    }

    /// Returns a file's path relative to the journal. The file need not exist.
    ///
    /// Links to folders are resolved. A link to the file itself is not, because it counts as a separate input.
    pub fn name_of(&self, path: &Path) -> String {
        let unfollowed =
            path.parent().zip(path.file_name()).map(|(folder, name)| self.real_folders.get(folder).join(name));
        let real = unfollowed.unwrap_or_else(|| real_path(path));
        let shared = real.iter().zip(&self.folder).take_while(|(a, b)| a == b).count();
        let up = self.folder.iter().skip(shared).map(|_| "..".as_ref());
        path_text(&up.chain(real.iter().skip(shared)).collect::<PathBuf>())
    }

    /// Returns what an entry has as its `input`.
    pub fn key_of(&self, item: &Item) -> String {
        let path = self.name_of(item.source.as_ref());
        if !self.is_private {
            return path;
        }
        let name = path_text(item.name.path());
        Digest::of(json!([path, name, item.stamp, self.per_input.of(&name)]).to_string().as_bytes()).to_string()
    }

    pub fn entry(&self, item: &Item, text: TextSum, files: Vec<String>, ending: Ending) -> Entry {
        let mut entry =
            Entry { input: self.key_of(item), stamp: item.stamp, text, files, copy: None, review: Vec::new(), ending };
        if self.is_private {
            let extension = entry.files.pop().and_then(|name| Some(name.rsplit_once('.')?.1.to_owned()));
            entry.copy = extension.map(|extension| CopyName { extension, number: item.name.number });
            entry.stamp = None;
            for to_check in &mut entry.ending.to_check {
                to_check.file.clear();
            }
        }
        entry
    }
}
