//! Draws the modal dialogs.

mod download;
mod export;
mod help;
mod parts;
mod questions;

use eframe::egui;

use self::parts::modal;
use super::context::DrawContext;
use crate::viewer::model::{action::Action, command::Command, export::ExportDialog};

pub fn show(ctx: &egui::Context, cx: &mut DrawContext) {
    let session = cx.session;
    if session.window.shows_help && modal(ctx, "help", 820.0, |ui| help::show(ui, cx)).should_close() {
        cx.push(Action::ToggleHelp);
    }
    if !session.kernels_awaiting_consent.is_empty() {
        modal(ctx, "consent", 780.0, |ui| questions::kernel_consent(ui, cx));
    }
    if let Some(prompt) = &session.download
        && modal(ctx, "download", 460.0, |ui| download::show(ui, cx, prompt)).should_close()
    {
        cx.push(Command::AnswerDownload { accepted: false });
    }
    if let Some(question) = &session.replace_question {
        let shown = modal(ctx, "replace", 460.0, |ui| questions::replace(ui, &question.files));
        if let Some(replaces) = shown.inner.or(shown.should_close().then_some(false)) {
            cx.push(Command::AnswerReplaceQuestion(replaces));
        }
    }
    if let Some(prompt) = session.path_prompts.front() {
        let shown = modal(ctx, "path", 460.0, |ui| questions::path(ui, cx, prompt));
        if let Some(accepted) = shown.inner.or(shown.should_close().then_some(false)) {
            cx.push(Command::ClosePathPrompt { accepted });
        }
    } else if let Some(dialog) = &session.export_dialog {
        let shown = modal(ctx, "export", 440.0, |ui| match dialog {
            ExportDialog::HiddenCopies(folder) => export::hidden_copies(ui, cx, folder),
            ExportDialog::Slide(options) => export::slide(ui, cx, options),
        });
        match shown.inner.or(shown.should_close().then_some(false)) {
            Some(true) => cx.push(Command::AcceptExportDialog),
            Some(false) => cx.push(Command::SetExportDialog(None)),
            None => {}
        }
    }
}
