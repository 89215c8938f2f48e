//! Draws the dialog that asks before a network's weights are downloaded.

use eframe::egui::{Label, RichText, Ui};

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
        widgets::{from_right, hint, meter, primary, row},
    },
};

pub fn show(ui: &mut Ui, cx: &mut DrawContext, DownloadPrompt { weights, url, state }: &DownloadPrompt) {
    let palette = theme::of(ui);
    ui.heading("Download the neural network?");
    let kilobytes = weights.bytes.div_ceil(1000);
    ui.label(format!(
        "It is one file of {kilobytes} kB, and is needed only once. Your pictures never leave this computer."
    ));
    hint(ui, format!("{}.", weights.description));
    let selectable = |text: RichText| Label::new(text).selectable(true);
    match (url, state) {
        (None, _) => {
            ui.add(selectable(format!("HF_HUB_OFFLINE forbids downloads. {}.", weights.manual_instructions()).into()))
        }
        (Some(url), DownloadState::Asking) => ui.add(selectable(RichText::new(url).small().weak())),
        (_, DownloadState::Running(bytes)) => meter(ui, *bytes as f32 / weights.bytes as f32, palette.accent),
        (_, DownloadState::Failed(error)) => {
            ui.add(selectable(RichText::new(format!("{error}.")).color(palette.error)))
        }
    };
    let accept = match (url, state) {
        (None, _) => "Look again",
        (_, DownloadState::Failed(_)) => "Try again",
        _ => "Download",
    };
    ui.add_space(theme::GAP);
    let buttons = |ui: &mut Ui| {
        if ui.add_enabled(!matches!(state, DownloadState::Running(_)), primary(ui, None, accept)).clicked() {
            cx.push(Command::AnswerDownload { accepted: true });
        }
        if ui.button(if cx.session.window.view == View::Hide { "Not now" } else { "Use the cascade" }).clicked() {
            cx.push(Command::AnswerDownload { accepted: false });
        }
        if ui.button("Open an ONNX file…").on_hover_text("If you have the file already").clicked() {
            cx.push(Command::AnswerDownload { accepted: false });
            cx.push(Action::AskToOpen);
        }
    };
    row(ui, |ui| from_right(ui, buttons));
}
