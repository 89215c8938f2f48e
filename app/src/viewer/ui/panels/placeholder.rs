//! Fills the canvas while there is no picture to show, and while files are being dragged over the window.

use eframe::egui::{Align2, Area, FontId, Id, Rect, Ui};

use super::{toolbar, warnings};
use crate::viewer::{
    model::action::Action,
    ui::{
        context::DrawContext,
        theme,
        widgets::{action_button, action_button_with},
    },
};

pub fn show(ui: &mut Ui, area: Rect, cx: &mut DrawContext) {
    let session = cx.session;
    let playback_error = session.inputs.playback.error.as_ref();
    match (&session.result, playback_error.or(session.analysis.error.as_ref())) {
        (Some(_), _) => {}
        (None, Some(error)) => {
            let card = Area::new(Id::unique("error")).pivot(Align2::CENTER_CENTER).fixed_pos(area.center());
            card.constrain_to(area).show(ui.ctx(), |ui| {
                theme::card().stroke((1.0, theme::WARNING)).show(ui, |ui| {
                    ui.set_width((area.width() - 64.0).clamp(120.0, 540.0));
                    ui.colored_label(theme::WARNING, error);
                    if playback_error.is_some() { other_inputs(ui, cx) } else { warnings::reset_button(ui, cx) }
                });
            });
        }
        (None, None) => {
            let text = format!("Opening {}…", session.input().map(|input| input.name()).unwrap_or_default());
            let font = FontId::proportional(15.0);
            ui.painter_at(area).text(area.center(), Align2::CENTER_CENTER, text, font, theme::FAINT);
        }
    }
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        let font = FontId::proportional(22.0);
        ui.painter().rect_filled(area, 0.0, theme::SHADE);
        ui.painter().text(area.center(), Align2::CENTER_CENTER, "Drop to open", font, theme::ACCENT);
    }
}

fn other_inputs(ui: &mut Ui, cx: &mut DrawContext) {
    ui.horizontal_wrapped(|ui| {
        action_button_with(ui, cx, Action::AskToOpen, "Open a file…");
        if !cx.session.is_camera() {
            action_button(ui, cx, Action::OpenCamera);
        }
        ui.menu_button("Pick a sample", |ui| toolbar::samples(ui, cx));
    });
}
