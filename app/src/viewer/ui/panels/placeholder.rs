//! Fills the canvas while there is no picture to show, and while files are being dragged over the window.

use eframe::egui::{Align2, Button, Rect, Ui};

use haarscope_media::source::Input;

use super::{menus, notices};
use crate::viewer::{
    model::action::Action,
    ui::{
        context::DrawContext,
        icons, theme,
        widgets::{action_button, float, menu, note, paint_line, short_name},
    },
};

pub fn show(ui: &mut Ui, area: Rect, cx: &mut DrawContext) {
    let session = cx.session;
    let palette = theme::of(ui);
    let playback_error = session.inputs.playback.error.as_ref();
    match (&session.result, playback_error.or(session.analysis.error.as_ref())) {
        _ if session.shows_hide_grid() => {}
        (Some(_), _) => {}
        (None, Some(error)) => float(ui, "error", area, Align2::CENTER_CENTER, |ui| {
            palette.floating().inner_margin(theme::PADDING).show(ui, |ui| {
                ui.set_width((area.width() - 64.0).clamp(120.0, 480.0));
                note(ui, icons::ERROR, palette.error, error);
                if playback_error.is_some() { other_inputs(ui, cx) } else { notices::reset_button(ui, cx) }
            });
        }),
        (None, None) => {
            let text = format!("Opening {}…", session.input().map(short_name).unwrap_or_default());
            paint_line(ui.painter(), area, Align2::CENTER_CENTER, &text, theme::text(), palette.faint);
        }
    }
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        ui.painter().rect_filled(area, 0.0, theme::SHADE);
        ui.painter().text(
            area.center(),
            Align2::CENTER_CENTER,
            "Drop to open",
            theme::strong(theme::HEADLINE_SIZE),
            theme::INK.accent,
        );
    }
}

fn other_inputs(ui: &mut Ui, cx: &mut DrawContext) {
    ui.horizontal_wrapped(|ui| {
        let is_address = matches!(cx.session.input(), Some(Input::Address(_)));
        action_button(ui, cx, if is_address { Action::AskForAddress } else { Action::AskToOpen });
        menu(ui, Button::new("Pick a sample"), "Pick a sample", |ui| menus::samples(ui, cx));
    });
}
