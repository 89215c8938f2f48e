//! Turns key presses, pasted data and dropped files into commands.

use std::{path::PathBuf, sync::Arc};

use eframe::egui::{self, Event, Key, Modifiers, Popup, Vec2};
use haarscope_media::source::{Address, Input};
use image::RgbaImage;
use url::Url;

use super::context::Nudge;
use crate::viewer::model::{action::Action, command::Command, session::Session};

/// How far one press of an arrow key moves something, in points.
const NUDGE: f32 = 8.0;

pub(super) fn is_typing(ctx: &egui::Context, session: &Session) -> bool {
    ctx.text_edit_focused() || session.has_dialog()
}

pub(super) fn nudge(ctx: &egui::Context) -> Option<Nudge> {
    let arrows = [
        (Key::ArrowLeft, Vec2::LEFT),
        (Key::ArrowRight, Vec2::RIGHT),
        (Key::ArrowUp, Vec2::UP),
        (Key::ArrowDown, Vec2::DOWN),
    ];
    let as_nudge = |event: &Event| match event {
        Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => {
            let (_, direction) = arrows.iter().find(|(arrow, _)| arrow == key)?;
            Some(Nudge { step: *direction * NUDGE, resizes: modifiers.shift })
        }
        _ => None,
    };
    ctx.input(|input| input.events.iter().find_map(as_nudge))
}

pub fn commands(ctx: &egui::Context, session: &Session) -> Vec<Command> {
    let is_typing = is_typing(ctx, session);
    let has_overlay = Popup::is_any_open(ctx) || session.window.shows_help;
    let has_focus = ctx.memory(|memory| memory.focused().is_some());
    let task = session.window.view.task();
    ctx.input_mut(|input| {
        let mut commands = Vec::new();
        // While the window is being captured, no slip of a finger may show a face.
        if session.shows_picture_alone() {
            let leaves = input.key_pressed(Key::Escape) || input.key_pressed(Key::H);
            return Vec::from_iter(leaves.then_some(Action::TogglePanels.into()));
        }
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
        if input.key_pressed(Key::Escape) && !has_overlay {
            commands.extend(session.window.panels_hidden.then_some(Action::TogglePanels.into()));
            commands.push(Command::PickFaces(Vec::new()));
        }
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

/// Returns the command that opens a pasted picture, or the files and addresses that pasted text names.
fn pasted(event: &Event) -> Option<Command> {
    match event {
        Event::PasteImage(image) => {
            let pixels = image.pixels().iter().flat_map(egui::Color32::to_srgba_unmultiplied).collect();
            let image = RgbaImage::from_raw(image.width() as u32, image.height() as u32, pixels)?;
            Some(Command::Open(vec![Input::Pasted(Arc::new(image.into()))]))
        }
        Event::Paste(text) => {
            let can_be_opened = |path: &PathBuf| path.exists() || Address::parse(path).is_some();
            let paths: Vec<_> = text.lines().map(|line| path_in(line.trim())).filter(can_be_opened).collect();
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
