//! Asks whether files may be replaced and whether a kernel may run, and asks for a typed path.

use std::path::PathBuf;

use eframe::egui::{Key, Label, Margin, TextEdit, Ui};
use haarscope_jobs::settings::Operation;

use super::parts::{buttons, scrolling_body};
use crate::{
    viewer::{
        model::{
            command::Command,
            export::{FileQuestion, PathPrompt},
        },
        ui::{
            context::DrawContext,
            theme,
            widgets::{code, hint, strong},
        },
    },
    wording::counted,
};

/// Returns whether the files may be replaced, once the user has decided.
pub fn replace(ui: &mut Ui, files: &[PathBuf]) -> Option<bool> {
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
    buttons(ui, "Keep mine", "Replace").map(|keeps| !keeps)
}

/// Returns whether the path was accepted, once the user has decided.
pub fn path(ui: &mut Ui, cx: &mut DrawContext, prompt: &PathPrompt) -> Option<bool> {
    let accept = match prompt.question {
        FileQuestion::Open | FileQuestion::OpenFolder | FileQuestion::Address => "Open",
        FileQuestion::TrainingFolder | FileQuestion::CopiesFolder(_) => "Choose",
        FileQuestion::Save { .. } => "Save",
    };
    ui.heading(prompt.question.title());
    if let FileQuestion::Address = prompt.question {
        hint(ui, "Such as rtsp://user:password@192.168.1.20/stream. It is not stored.");
    } else {
        hint(ui, "This desktop has no file dialog, so type the path. Installing zenity adds one.");
    }
    cx.edit(&prompt.text, Command::EditPathPrompt, |_, text| {
        let field = TextEdit::singleline(text).desired_width(f32::INFINITY).margin(Margin::same(theme::GAP as i8));
        let field = ui.add(field).accessible_name("Path");
        let is_entered = (field.has_focus() || field.lost_focus()) && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        buttons(ui, accept, "Cancel").or(is_entered.then_some(true)).filter(|&accepted| !accepted || !text.is_empty())
    })
}

/// Shows the kernels that wait for consent. On a CPU device a kernel runs with all of this program's rights.
pub fn kernel_consent(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    ui.heading("Run this OpenCL code?");
    ui.label("It comes from a file, or from the last time. A kernel is a program: run it only if you trust whoever wrote it.");
    scrolling_body(ui, 220.0).show(ui, |ui| {
        for step in session.kernels_awaiting_consent.iter().filter_map(|&index| session.settings().filters.get(index)) {
            let Operation::Opencl(kernel) = &step.operation else { continue };
            let macros: String =
                kernel.defines.iter().map(|(name, value)| format!("#define {name} {value}\n")).collect();
            ui.label(strong(&kernel.name));
            theme::of(ui).card().show(ui, |ui| ui.add(Label::new(code(macros + kernel.source.trim_end())).wrap()));
        }
    });
    if let Some(declines) = buttons(ui, "Leave it switched off", "Run it") {
        cx.push(Command::ConsentToKernels(!declines));
    }
}
