//! Shows the desktop's file dialog.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use super::event_sender::EventSender;
use crate::viewer::model::{event::Event, export::FileQuestion};

/// On a desktop with no file dialog, the dialog seems to be cancelled at once. No person cancels as fast as this.
const INSTANT_CANCEL: Duration = Duration::from_millis(400);

/// Blocks until the user has answered, and reports the answer.
pub fn ask(question: FileQuestion, sender: &EventSender) {
    let start = Instant::now();
    match show(&question) {
        Some(paths) => _ = sender.send(Event::FilesChosen(question, paths)),
        None if start.elapsed() < INSTANT_CANCEL => _ = sender.send(Event::NoFileDialog(question)),
        None => {}
    }
}

fn show(question: &FileQuestion) -> Option<Vec<PathBuf>> {
    let dialog = rfd::FileDialog::new().set_title(question.title());
    let (content, suggested_path) = match question {
        FileQuestion::Address => return None,
        FileQuestion::Open => return dialog.pick_files(),
        FileQuestion::OpenFolder | FileQuestion::TrainingFolder => return Some(vec![dialog.pick_folder()?]),
        FileQuestion::CopiesFolder(current) => {
            return Some(vec![dialog.set_directory(current.with_file_name("")).pick_folder()?]);
        }
        FileQuestion::Save { content, suggested_path } => (content, suggested_path),
    };
    let dialog = dialog.set_directory(suggested_path.parent().unwrap_or(Path::new(".")));
    let chosen = if content.is_folder() {
        dialog.pick_folder()
    } else {
        dialog.set_file_name(suggested_path.file_name()?.to_string_lossy()).save_file()
    };
    chosen.map(|path| vec![path])
}
