//! Draws the messages for the user. Errors and warnings have a bar of their own, and never cover the picture. The progress
//! of an export and the news of its end float over it.

use eframe::egui::{Align2, Panel, Rect, ScrollArea, Sides, Ui};
use haarscope_jobs::settings::Settings;

use crate::viewer::{
    model::{
        action::Action,
        command::Command,
        export::{ExportId, ExportProgress},
        notice::Saved,
        session::Session,
    },
    ui::{
        context::DrawContext,
        icons, theme,
        widgets::{action_button, float, hint, link, meter, note, small_icon_button},
    },
};

/// More warnings than fit in this many points are scrolled.
const GREATEST_HEIGHT: f32 = 72.0;
const CARD_WIDTH: f32 = 360.0;

pub fn warnings(ui: &mut Ui, cx: &mut DrawContext) {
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
    let palette = theme::of(ui);
    let fill = palette.tinted(if errors.is_empty() { palette.unsure } else { palette.error });
    Panel::bottom("warnings").resizable(false).frame(palette.bar().fill(fill)).show(ui, |ui| {
        for error in errors {
            note(ui, icons::ERROR, palette.error, error);
        }
        if analysis_error.is_some() {
            reset_button(ui, cx);
        }
        let newest_first = |ui: &mut Ui| {
            let area = ScrollArea::vertical().min_scrolled_height(GREATEST_HEIGHT).max_height(GREATEST_HEIGHT);
            area.show(ui, |ui| {
                warnings.iter().rev().for_each(|warning| note(ui, icons::WARNING, palette.unsure, &warning.text))
            });
        };
        if !warnings.is_empty() && closable(ui, newest_first) {
            cx.push(Command::DismissWarnings);
        }
    });
}

/// Adds `body` with a close button at its right, and returns whether that button was clicked.
pub fn closable(ui: &mut Ui, body: impl FnOnce(&mut Ui)) -> bool {
    const BUTTON_SIDE: f32 = 24.0;
    let corner = Align2::RIGHT_TOP
        .anchor_size(ui.available_rect_before_wrap().right_top() + [4.0, -4.0].into(), [BUTTON_SIDE; 2].into());
    ui.scope(|ui| {
        ui.set_width(ui.available_width() - BUTTON_SIDE);
        body(ui);
    });
    let mut in_corner = ui.new_child(eframe::egui::UiBuilder::new().max_rect(corner));
    small_icon_button(&mut in_corner, icons::CLOSE, "Dismiss").clicked()
}

/// Adds the way out of settings that cannot run.
pub fn reset_button(ui: &mut Ui, cx: &mut DrawContext) {
    if ui.button("Go back to the default settings").clicked() {
        cx.push(Settings::default());
    }
}

pub fn floating(ui: &Ui, canvas: Rect, cx: &mut DrawContext) {
    let Session { exports, notices, window, .. } = cx.session;
    if window.panels_hidden {
        float(ui, "way back", canvas, Align2::RIGHT_BOTTOM, |ui| {
            if ui.button("Show the panels  (Esc)").clicked() {
                cx.push(Action::TogglePanels);
            }
        });
    }
    if exports.is_empty() && notices.saved.is_none() {
        return;
    }
    let card = |ui: &mut Ui| {
        ui.set_width(CARD_WIDTH.min(canvas.width() - 48.0).max(160.0));
        for (&id, &progress) in exports {
            running(ui, cx, id, progress);
        }
        if let Some(news) = &notices.saved {
            saved(ui, cx, news);
        }
    };
    float(ui, "exports", canvas, Align2::RIGHT_TOP, |ui| _ = theme::of(ui).floating().inner_margin(12).show(ui, card));
}

fn running(ui: &mut Ui, cx: &mut DrawContext, id: ExportId, progress: ExportProgress) {
    let known_frames = cx.session.inputs.playback.times.len() as u64;
    let (text, share) = match progress {
        ExportProgress::Frames { done, total: Some(total) } => {
            (format!("Writing frame {done} of {total}"), done as f32 / total as f32)
        }
        ExportProgress::Frames { done, total: None } => {
            (format!("Searching frame {done}"), done as f32 / known_frames.max(done + 1) as f32)
        }
        ExportProgress::Files { count: 1, share, .. } => (format!("Exporting: {:.0}%", 100.0 * share), share),
        ExportProgress::Files { number, count, share } => {
            (format!("Exporting {number} of {count}: {:.0}%", 100.0 * share), share)
        }
    };
    if Sides::new().show(ui, |ui| ui.label(text), |ui| link(ui, "Cancel")).1.clicked() {
        cx.push(Command::CancelExport(id));
    }
    meter(ui, share, theme::of(ui).accent);
}

fn saved(ui: &mut Ui, cx: &mut DrawContext, Saved { summary, advice, .. }: &Saved) {
    if closable(ui, |ui| note(ui, icons::DONE, theme::of(ui).accent, summary)) {
        cx.push(Command::DismissSaved);
    }
    if let Some(advice) = advice {
        hint(ui, advice);
    }
    action_button(ui, cx, Action::ShowSavedFolder);
}
