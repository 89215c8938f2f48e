//! Draws the dialog that asks before a network's weights are downloaded.

use eframe::egui::{Button, Label, ProgressBar, Ui};

use crate::viewer::{
    model::{
        action::Action,
        command::Command,
        download::{DownloadPrompt, DownloadState},
        view::View,
    },
    ui::{
        context::DrawContext,
        theme,
        widgets::{hint, monospace},
    },
};

pub fn show(ui: &mut Ui, cx: &mut DrawContext, DownloadPrompt { weights, url, state }: &DownloadPrompt) {
    ui.heading("Download the neural network?");
    let kilobytes = weights.bytes.div_ceil(1000);
    ui.label(format!(
        "It is one file of {kilobytes} kB, and is needed only once. Your pictures never leave this computer."
    ));
    hint(ui, format!("{}.", weights.description));
    match (url, state) {
        (None, _) => {
            let text = format!("HF_HUB_OFFLINE forbids downloads. {}.", weights.manual_instructions());
            ui.add(Label::new(text).selectable(true));
        }
        (Some(url), DownloadState::Asking) => {
            _ = ui.add(Label::new(monospace(url).color(theme::FAINT)).selectable(true))
        }
        (_, DownloadState::Running(bytes)) => {
            _ = ui.add(ProgressBar::new(*bytes as f32 / weights.bytes as f32).show_percentage())
        }
        (_, DownloadState::Failed(error)) => {
            ui.add(Label::new(eframe::egui::RichText::new(format!("{error}.")).color(theme::WARNING)).selectable(true));
        }
    }
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        let accept = match (url, state) {
            (None, _) => "Look again",
            (_, DownloadState::Failed(_)) => "Try again",
            _ => "Download",
        };
        let is_idle = !matches!(state, DownloadState::Running(_));
        if ui.add_enabled(is_idle, Button::new(accept).selected(true)).clicked() {
            cx.push(Command::AnswerDownload { accepted: true });
        }
        if ui.button("Open an ONNX file…").on_hover_text("If you have the file already").clicked() {
            cx.push(Command::AnswerDownload { accepted: false });
            cx.push(Action::AskToOpen);
        }
        if ui.button(if cx.session.window.view == View::Hide { "Not now" } else { "Use the cascade" }).clicked() {
            cx.push(Command::AnswerDownload { accepted: false });
        }
    });
}
