//! Draws the zoom readout in the canvas's corner, and zooms and pans by keys.

use eframe::egui::{Align2, Button, Key, Modifiers, Ui, vec2};

use crate::viewer::{
    model::{action::Action, command::Command, view_state::Zoom},
    ui::{
        canvas::LARGEST_SCALE,
        context::DrawContext,
        icons, theme,
        widgets::{float, sized_icon_button, tooltip},
    },
};

/// One step zooms by this factor.
const STEP: f32 = std::f32::consts::SQRT_2;
const SMALLEST_SCALE: f32 = 0.01;
const BUTTON_SIDE: f32 = 28.0;

pub fn show(ui: &Ui, cx: &mut DrawContext) {
    let Some((canvas, scale)) = cx.canvas else { return };
    let zoom = cx.session.window.zoom;
    let zoomed = |factor: f32| {
        Command::SetZoom(Zoom { scale: Some((scale * factor).clamp(SMALLEST_SCALE, LARGEST_SCALE)), ..zoom })
    };
    for (key, factor) in [(Key::Plus, STEP), (Key::Equals, STEP), (Key::Minus, STEP.recip())] {
        if cx.accepts_keys && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
            cx.push(zoomed(factor));
        }
    }
    if let Some(nudge) = cx.nudge.take() {
        cx.push(Command::SetZoom(Zoom { pan: zoom.pan + 4.0 * nudge.step / scale, ..zoom }));
    }
    if cx.session.window.panels_hidden {
        return;
    }
    let percent = format!("{:.0}%", 100.0 * scale * ui.ctx().pixels_per_point());
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding = vec2(0.0, 0.0);
        let icon = |ui: &mut Ui, icon, name, about: &str| {
            sized_icon_button(ui, icon, name, BUTTON_SIDE, false).on_hover_text(about).clicked()
        };
        if icon(ui, icons::MINUS, "Zoom out", "Zoom out  (−)") {
            cx.push(zoomed(STEP.recip()));
        }
        let readout = ui.add_sized([48.0, BUTTON_SIDE], Button::new(&percent).frame_when_inactive(false));
        if readout.accessible_name(format!("Zoom: {percent}")).on_hover_text(tooltip(ui, Action::ActualSize)).clicked()
        {
            cx.push(Action::ActualSize);
        }
        if icon(ui, icons::PLUS, "Zoom in", "Zoom in  (+)") {
            cx.push(zoomed(STEP));
        }
        let about = tooltip(ui, Action::Fit);
        if icon(ui, icons::FIT, Action::Fit.label(), &about) {
            cx.push(Action::Fit);
        }
    };
    float(ui, "zoom", canvas, Align2::RIGHT_BOTTOM, |ui| {
        _ = theme::of(ui).floating().show(ui, |ui| ui.horizontal(buttons))
    });
}
