//! Reads the Hide task's corrections, and saves each one as it is made.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use haarscope_jobs::hide::{Corrections, Edits};
use haarscope_media::{output, source::Input};

use super::save_queue::SaveQueue;
use crate::viewer::model::{notice::Topic, review::FileCorrections};

/// Finds the corrections of each input.
///
/// New corrections go in the deepest folder that holds all the inputs. An earlier run may have opened a folder above
/// or below that one, so every folder above an input is searched, the nearest first.
pub struct CorrectionsReader {
    root: PathBuf,
    /// Each corrections file by its path, or `None` if it cannot be read.
    opened: HashMap<PathBuf, Option<Corrections>>,
}

impl CorrectionsReader {
    pub fn new(inputs: &[Input]) -> Self {
        let paths: Vec<_> = inputs.iter().filter_map(Input::path).map(Path::to_owned).collect();
        Self { root: output::root(&paths), opened: HashMap::new() }
    }

    /// `warn` is called once for each corrections file that cannot be read.
    pub fn read(&mut self, input: &Input, warn: impl Fn(String)) -> FileCorrections {
        let Some(path) = input.path() else { return FileCorrections::default() };
        let earlier = Corrections::possible_paths(path).into_iter().find_map(|file| {
            let open = || Corrections::open(&file).inspect_err(|error| warn(format!("{error:#}"))).ok();
            let edits = self.opened.entry(file.clone()).or_insert_with(open).as_ref()?.get(path);
            (!edits.is_empty()).then_some((edits, file))
        });
        let (edits, file) = earlier.unwrap_or_else(|| (Edits::default(), Corrections::default_path(&self.root)));
        FileCorrections { edits, saved_in: Some(file) }
    }
}

/// Saves the corrections of some inputs.
pub fn save_corrections<'a>(queue: &SaveQueue, changes: impl Iterator<Item = (&'a Input, &'a FileCorrections)>) {
    let mut by_file = HashMap::<PathBuf, Vec<(PathBuf, Edits)>>::new();
    for (input, FileCorrections { edits, saved_in }) in changes {
        if let Some((input, file)) = input.path().zip(saved_in.clone()) {
            by_file.entry(file).or_default().push((input.to_owned(), edits.clone()));
        }
    }
    for (file, changes) in by_file {
        queue.push(move |sender| {
            // The file is read again each time, so that what another window has saved in it is kept.
            let saved = Corrections::open(&file).and_then(|mut corrections| {
                for (input, edits) in changes {
                    corrections.set(&input, edits);
                }
                corrections.save()
            });
            if let Err(error) = saved {
                let text = format!("your corrections cannot be saved, and last only until you quit: {error:#}");
                sender.warn(Topic::Corrections, &text);
            }
        });
    }
}
