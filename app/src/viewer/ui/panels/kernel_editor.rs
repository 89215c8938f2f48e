//! Draws the editor for the OpenCL kernel of the open filter step.

use eframe::egui::{
    Align, Button, Color32, Key, Label, Layout, Modifiers, Panel, RichText, ScrollArea, TextBuffer, TextEdit,
    TextFormat, Ui, text::LayoutJob,
};
use haarscope_jobs::settings::UserKernelSource;

use crate::viewer::{
    model::{
        action::Action,
        command::Command,
        export::Export,
        kernel_editor::{KernelEditor, example},
    },
    ui::{
        context::DrawContext,
        theme,
        widgets::{code, hint, menu, row},
    },
};

/// Draws the editor as a panel under the canvas, if the open filter step has a kernel.
pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let Some((_, is_enabled)) = cx.session.edited_kernel() else { return };
    let editor = &cx.session.kernel_editor;
    let messages = editor.failure.as_ref().map(|(_, messages)| messages.as_str());
    let height = (ui.available_height() * 0.45).min(290.0);
    let panel = Panel::bottom("editor").frame(theme::of(ui).bar()).resizable(true).default_size(height).min_size(120.0);
    let typed = (editor.draft.clone(), editor.macros_text.clone());
    let command = |(draft, macros_text)| Command::EditKernel { draft, macros_text };
    panel.show(ui, |ui| {
        cx.edit(&typed, command, |cx, (draft, macros_text)| {
            row(ui, |ui| {
                header(ui, cx, draft, macros_text);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| build_status(ui, editor, is_enabled));
            });
            if let Some(messages) = messages {
                compiler_messages(ui, messages);
            }
            ScrollArea::both().auto_shrink(false).show(ui, |ui| source(ui, cx, draft, messages.unwrap_or_default()));
        });
    });
}

fn header(ui: &mut Ui, cx: &mut DrawContext, draft: &mut UserKernelSource, macros_text: &mut String) {
    menu(ui, Button::new("Examples"), "Examples", |ui| {
        hint(ui, "Each replaces the text. Ctrl+Z in the text undoes that.");
        for (index, (name, _)) in haarscope_assets::KERNELS.iter().enumerate() {
            if ui.button(*name).clicked() {
                *draft = example(index);
                *macros_text = String::new();
            }
        }
    });
    if ui.button("Save…").on_hover_text("Save this text as a .cl file  (Ctrl+S while typing)").clicked() {
        cx.push(Action::AskToExport(Export::Kernel));
    }
    let mut field = |text: &mut String, placeholder: &str, name: &str| {
        let field = ui.add(TextEdit::singleline(text).hint_text(placeholder).desired_width(80.0).margin(8));
        field.accessible_name(name).on_hover_text(name).changed()
    };
    let mut entry = draft.entry.clone().unwrap_or_default();
    if field(&mut entry, "function", "The kernel function to run, if not the first") {
        draft.entry = Some(entry.trim().to_owned()).filter(|entry| !entry.is_empty());
    }
    if field(macros_text, "macros", "Macros to define, as A=1; B=2") {
        draft.defines =
            macros_text.split(';').filter(|text| !text.trim().is_empty()).map(UserKernelSource::define).collect();
    }
}

fn build_status(ui: &mut Ui, editor: &KernelEditor, is_enabled: bool) {
    let palette = theme::of(ui);
    let (status, color) = match (is_enabled, editor.has_failed()) {
        (false, _) => ("Switched off", palette.faint),
        (true, true) if editor.is_edited() => ("No build: the last good kernel is running", palette.error),
        (true, true) => ("It does not build", palette.error),
        (true, false) if editor.needs_build() => ("Building…", palette.faint),
        (true, false) => ("Running", palette.accent),
    };
    ui.add(Label::new(RichText::new(status).color(color)).truncate());
}

/// Shows the messages without their first line, which only says that the kernel does not build.
fn compiler_messages(ui: &mut Ui, messages: &str) {
    let palette = theme::of(ui);
    let text = code(messages.split_once(":\n").map_or(messages, |(_, rest)| rest)).color(palette.error);
    Panel::bottom("log").frame(theme::of(ui).bar().inner_margin(4)).resizable(false).exact_size(72.0).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| ui.label(text));
    });
}

/// Draws the text beside its line numbers. Comments are faint, and the lines that the compiler names are marked.
fn source(ui: &mut Ui, cx: &mut DrawContext, draft: &mut UserKernelSource, messages: &str) {
    let palette = theme::of(ui);
    let prefix = format!("{}:", if draft.name.is_empty() { "kernel" } else { &draft.name });
    let lines_at_fault: Vec<usize> =
        messages.split(&prefix).filter_map(|rest| rest.split(':').next()?.parse().ok()).collect();
    let format = |line: usize, color: Color32| {
        let is_at_fault = lines_at_fault.contains(&line);
        let background = if is_at_fault { palette.error.gamma_multiply(0.22) } else { Color32::TRANSPARENT };
        TextFormat { background, ..TextFormat::simple(theme::code(), color) }
    };
    ui.horizontal_top(|ui| {
        let mut numbers = LayoutJob::default();
        for line in 1..=draft.source.split('\n').count() {
            numbers.append(&format!("{line:>3}\n"), 0.0, format(line, palette.faint));
        }
        ui.vertical(|ui| {
            ui.add_space(2.0);
            ui.label(numbers);
        });
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
            let mut job = LayoutJob::default();
            for (line, text) in (1..).zip(text.as_str().split_inclusive('\n')) {
                let (code, comment) = text.split_at(text.find("//").unwrap_or(text.len()));
                job.append(code, 0.0, format(line, palette.text));
                job.append(comment, 0.0, format(line, palette.accent));
            }
            ui.painter().layout_job(job)
        };
        let field = TextEdit::multiline(&mut draft.source).code_editor().desired_width(f32::INFINITY).desired_rows(12);
        let field = ui.add(field.layouter(&mut layouter)).accessible_name("Kernel source");
        if field.has_focus() && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S)) {
            cx.push(Action::AskToExport(Export::Kernel));
        }
        // An example that has been changed loses the example's name.
        if field.changed() && haarscope_assets::KERNELS.iter().any(|(name, _)| *name == draft.name) {
            draft.name = "kernel.cl".to_owned();
        }
    });
}
