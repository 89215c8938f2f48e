//! Draws the modal dialogs: the list of keys, the consents to a kernel and a download, and the prompt for a typed path.

use std::path::PathBuf;

use eframe::egui::{self, Grid, Id, Key, Label, Modal, ModalResponse, ScrollArea, TextEdit, Ui};
use haarscope_jobs::settings::Operation;

use super::download;
use crate::{
    viewer::{
        model::{
            action::Action,
            command::Command,
            export::{FileQuestion, PathPrompt, TRAINING_FOLDER_TITLE},
            view::Task,
        },
        ui::{
            context::DrawContext,
            theme,
            widgets::{hint, monospace, shortcut_text},
        },
    },
    wording::counted,
};

pub fn show(ctx: &egui::Context, cx: &mut DrawContext) {
    let session = cx.session;
    if session.window.shows_help && modal(ctx, "help", 640.0, |ui| help(ui, session.window.view.task())).should_close()
    {
        cx.push(Action::ToggleHelp);
    }
    if !session.kernels_awaiting_consent.is_empty() {
        modal(ctx, "consent", 780.0, |ui| kernel_consent(ui, cx));
    }
    if let Some(prompt) = &session.download
        && modal(ctx, "download", 480.0, |ui| download::show(ui, cx, prompt)).should_close()
    {
        cx.push(Command::AnswerDownload { accepted: false });
    }
    if let Some(question) = &session.replace_question {
        let shown = modal(ctx, "replace", 460.0, |ui| replace_question(ui, &question.files));
        if let Some(replaces) = shown.inner.or(shown.should_close().then_some(false)) {
            cx.push(Command::AnswerReplaceQuestion(replaces));
        }
    }
    if let Some(prompt) = session.path_prompts.front() {
        let shown = modal(ctx, "path", 460.0, |ui| path_prompt(ui, cx, prompt));
        if let Some(accepted) = shown.inner.or(shown.should_close().then_some(false)) {
            cx.push(Command::ClosePathPrompt { accepted });
        }
    }
}

/// Shows a dialog that is `width` points wide, or less if the window is narrow.
fn modal<T>(ctx: &egui::Context, name: &str, width: f32, body: impl FnOnce(&mut Ui) -> T) -> ModalResponse<T> {
    Modal::new(Id::unique(name)).frame(theme::card().inner_margin(18)).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 60.0));
        body(ui)
    })
}

/// Returns a scroll area that leaves room in the window for a dialog's title and buttons.
fn scrolling_body(ui: &Ui, reserved_height: f32) -> ScrollArea {
    let height = (ui.ctx().content_rect().height() - reserved_height).max(60.0);
    ScrollArea::vertical().min_scrolled_height(height).max_height(height).auto_shrink([false, true])
}

/// Returns whether the files may be replaced, once the user has decided.
fn replace_question(ui: &mut Ui, files: &[PathBuf]) -> Option<bool> {
    const MOST_NAMED: usize = 5;
    ui.heading(format!("Replace {} of your own?", counted(files.len(), "file")));
    ui.label(
        "haarscope replaces only what it has written itself, and what is unchanged since. It has not saved these:",
    );
    for file in files.iter().take(MOST_NAMED) {
        hint(ui, file.display().to_string());
    }
    if files.len() > MOST_NAMED {
        hint(ui, format!("and {} more", files.len() - MOST_NAMED));
    }
    let buttons = ui.horizontal(|ui| {
        let keeps = ui.button("Keep mine").clicked();
        let replaces = ui.button("Replace").clicked();
        (keeps || replaces).then_some(replaces)
    });
    buttons.inner
}

/// Returns whether the path was accepted, once the user has decided.
fn path_prompt(ui: &mut Ui, cx: &mut DrawContext, prompt: &PathPrompt) -> Option<bool> {
    let saves = matches!(prompt.question, FileQuestion::Save { .. });
    ui.heading(match &prompt.question {
        FileQuestion::Open => "Open a file or folder",
        FileQuestion::TrainingFolder => TRAINING_FOLDER_TITLE,
        FileQuestion::Save { content, .. } if content.is_folder() => "Save in this folder",
        FileQuestion::Save { .. } => "Save as",
    });
    hint(ui, "This desktop has no file dialog (installing zenity adds one), so type the path.");
    cx.edit(&prompt.text, Command::EditPathPrompt, |_, text| {
        ui.add(TextEdit::singleline(text).desired_width(f32::INFINITY)).accessible_name("Path").request_focus();
        let entered = ui.input(|input| input.key_pressed(Key::Enter));
        let buttons = ui.horizontal(|ui| {
            let accepted = (ui.button(if saves { "Save" } else { "Open" }).clicked() || entered) && !text.is_empty();
            (ui.button("Cancel").clicked() || accepted).then_some(accepted)
        });
        buttons.inner
    })
}

/// Shows the kernels that wait for consent. On a CPU device a kernel runs with all of this program's rights.
fn kernel_consent(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    ui.heading("Run this OpenCL code?");
    ui.label("It comes from a file, or from the last time. A kernel is a program: run it only if you trust whoever wrote it.");
    scrolling_body(ui, 220.0).show(ui, |ui| {
        for step in session.kernels_awaiting_consent.iter().filter_map(|&index| session.settings().filters.get(index)) {
            let Operation::Opencl(kernel) = &step.operation else { continue };
            let macros: String =
                kernel.defines.iter().map(|(name, value)| format!("#define {name} {value}\n")).collect();
            ui.strong(&kernel.name);
            let text = monospace(macros + kernel.source.trim_end());
            theme::card().fill(theme::CANVAS).show(ui, |ui| ui.add(Label::new(text).wrap()));
        }
    });
    ui.horizontal(|ui| {
        for (answer, consents) in [("Leave it switched off", false), ("Run it", true)] {
            if ui.button(answer).clicked() {
                cx.push(Command::ConsentToKernels(consents));
            }
        }
    });
}

fn help(ui: &mut Ui, task: Task) {
    ui.heading("Keys");
    let keys = Action::shortcuts()
        .filter(|(action, _)| action.applies_to(task))
        .map(|(action, shortcut)| (shortcut_text(ui, &shortcut), action.label().trim_end_matches('…')));
    let others = [
        ("Hold O", "The original picture"),
        ("Ctrl+V", "Paste a picture or a path"),
        ("Ctrl+Plus", "Enlarge the interface"),
        ("Wheel", "Zoom at the pointer"),
    ];
    let mouse: &[_] = match task {
        Task::Hide | Task::Train => {
            &[("Drag", "Add, move or resize a box"), ("Shift+drag", "Add a box inside another"), ("Right drag", "Pan")]
        }
        _ => &[("Drag", "Pan"), ("Click", "Explain that spot")],
    };
    let rows: Vec<_> = keys.chain(others.iter().chain(mouse).map(|&(key, label)| (key.to_owned(), label))).collect();
    let per_column = if ui.available_width() < 600.0 { rows.len() } else { rows.len().div_ceil(2) };
    let grid = |ui: &mut Ui| {
        for first in 0..per_column {
            for (key, label) in rows.iter().skip(first).step_by(per_column) {
                ui.label(monospace(key).color(theme::ACCENT));
                ui.label(*label);
            }
            ui.end_row();
        }
    };
    scrolling_body(ui, 100.0).show(ui, |ui| Grid::new("keys").spacing([20.0, 2.0]).show(ui, grid));
}
