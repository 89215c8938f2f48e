//! Turns key presses, pasted data and dropped files into commands.

use std::{path::PathBuf, sync::Arc};

use eframe::egui::{self, Event, Key, Modifiers};
use haarscope_media::source::Input;
use image::RgbaImage;
use url::Url;

use crate::viewer::model::{action::Action, command::Command, session::Session};

pub fn commands(ctx: &egui::Context, session: &Session) -> Vec<Command> {
    let is_typing = ctx.text_edit_focused() || session.has_dialog();
    let has_focus = ctx.memory(|memory| memory.focused().is_some());
    let task = session.window.view.task();
    ctx.input_mut(|input| {
        let mut commands = Vec::new();
        let holds_key = !is_typing && input.key_down(Key::O) && input.modifiers.is_none();
        if holds_key != session.window.shows_original {
            commands.push(Command::ShowOriginal(holds_key));
        }
        let dropped: Vec<_> = input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect();
        if !dropped.is_empty() {
            commands.push(Command::OpenPaths(dropped));
        }
        if is_typing {
            return commands;
        }
        commands.extend(input.events.iter().filter_map(pasted));
        for (action, shortcut) in Action::shortcuts().filter(|(action, _)| action.applies_to(task)) {
            let operates_controls =
                [Key::Space, Key::Enter, Key::ArrowLeft, Key::ArrowRight].contains(&shortcut.logical_key);
            if !(has_focus && operates_controls) {
                let presses = input.count_and_consume_key(shortcut.modifiers, shortcut.logical_key);
                commands.extend((0..presses).map(|_| Command::Action(action)));
            }
        }
        // The key that Macs call Delete is Backspace.
        if task.edits_boxes() && input.consume_key(Modifiers::NONE, Key::Backspace) {
            commands.push(Action::RemoveBox.into());
        }
        commands
    })
}

/// Returns the command that opens a pasted picture, or the files that pasted text names.
fn pasted(event: &Event) -> Option<Command> {
    match event {
        Event::PasteImage(image) => {
            let pixels = image.pixels().iter().flat_map(egui::Color32::to_srgba_unmultiplied).collect();
            let image = RgbaImage::from_raw(image.width() as u32, image.height() as u32, pixels)?;
            Some(Command::Open(vec![Input::Pasted(Arc::new(image.into()))]))
        }
        Event::Paste(text) => {
            let paths: Vec<_> = text.lines().map(|line| path_in(line.trim())).filter(|path| path.exists()).collect();
            (!paths.is_empty()).then_some(Command::OpenPaths(paths))
        }
        _ => None,
    }
}

/// Reads a line as a path. File managers copy files as `file:` URLs.
fn path_in(line: &str) -> PathBuf {
    let url = Url::parse(line).ok().filter(|url| url.scheme() == "file");
    url.and_then(|url| url.to_file_path().ok()).unwrap_or_else(|| line.into())
}
