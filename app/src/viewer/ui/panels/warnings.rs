//! Draws the bar of errors and warnings. It has its own place under the picture, and never covers it.

use eframe::egui::{Color32, Panel, ScrollArea, Ui};
use haarscope_jobs::settings::Settings;

use crate::viewer::{
    model::command::Command,
    ui::{context::DrawContext, theme, widgets::closable},
};

const BACKGROUND: Color32 = Color32::from_rgb(66, 43, 35);
/// More warnings than fit in this many points are scrolled.
const GREATEST_HEIGHT: f32 = 72.0;

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    // While there is no picture, the placeholder shows these two errors in the picture's place.
    let has_picture = session.result.is_some();
    let playback_error = session.inputs.playback.error.as_ref().filter(|_| has_picture);
    let analysis_error = session.analysis.error.as_ref().filter(|_| has_picture);
    // These errors describe the present state and go away with it, so they cannot be dismissed.
    let errors: Vec<_> =
        playback_error.into_iter().chain(analysis_error).chain(&session.analysis.reload_errors).collect();
    let warnings = &session.notices.warnings;
    if errors.is_empty() && warnings.is_empty() {
        return;
    }
    Panel::bottom("warnings").resizable(false).frame(theme::bar().fill(BACKGROUND)).show(ui, |ui| {
        for error in errors {
            _ = ui.label(error);
        }
        if analysis_error.is_some() {
            reset_button(ui, cx);
        }
        let newest_first = |ui: &mut Ui| {
            let area = ScrollArea::vertical().min_scrolled_height(GREATEST_HEIGHT).max_height(GREATEST_HEIGHT);
            area.show(ui, |ui| warnings.iter().rev().for_each(|warning| _ = ui.label(&warning.text)));
        };
        if !warnings.is_empty() && closable(ui, newest_first) {
            cx.push(Command::DismissWarnings);
        }
    });
}

/// Adds the way out of settings that cannot run.
pub fn reset_button(ui: &mut Ui, cx: &mut DrawContext) {
    if ui.button("Go back to the default settings").clicked() {
        cx.push(Settings::default());
    }
}
