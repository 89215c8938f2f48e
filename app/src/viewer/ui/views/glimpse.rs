//! Draws a small key frame in the picture's place, while a seek is still decoding the wanted frame.

use eframe::egui::{Color32, Pos2, Rect, Ui};
use haarscope_core::TurnedBox;
use haarscope_jobs::hide;

use super::hide::UNSEARCHED_SHADE;
use crate::viewer::{
    analysis::result::FrameResult,
    geometry::to_egui,
    model::{playback::Glimpse, view::View},
    ui::{
        canvas::{Canvas, Drag},
        context::DrawContext,
    },
};

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, glimpse: &Glimpse) {
    let session = cx.session;
    let canvas = Canvas::new(ui, cx, ui.max_rect(), "Canvas", &result.picture, Drag::Pans);
    canvas.paint_texture(glimpse.texture.id(), Rect::from_min_size(Pos2::ZERO, canvas.frame_size), Color32::WHITE);
    if session.window.view != View::Hide {
        return;
    }
    // Plain boxes stand in for the masks.
    let Some(masking) = session.masking(session.inputs.selected) else {
        canvas.painter.rect_filled(canvas.frame_on_screen(), 0.0, Color32::from_black_alpha(UNSEARCHED_SHADE));
        return;
    };
    for mark in hide::marks(&masking.masks(glimpse.frame)) {
        let turned = TurnedBox::new(mark.rect, mark.angle);
        let covered = canvas.rect_on_screen(to_egui(TurnedBox { size: turned.extent(), angle: 0.0, ..turned }.rect()));
        canvas.painter.rect_filled(covered.intersect(canvas.frame_on_screen()), 0.0, Color32::DARK_GRAY);
    }
}
