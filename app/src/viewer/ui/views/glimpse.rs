//! Draws a small key frame in the picture's place, while a seek is still decoding the wanted frame.

use eframe::egui::{Color32, Pos2, Rect, TextureHandle, Ui};

use crate::viewer::{
    analysis::result::FrameResult,
    model::view::View,
    ui::{
        canvas::{Canvas, Drag},
        context::DrawContext,
    },
};

/// In the Hide task a glimpse is this dark, so that nobody takes it for the copy.
const UNMASKED_TINT: Color32 = Color32::from_gray(85);

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, glimpse: &TextureHandle) {
    let canvas = Canvas::new(ui, cx, ui.max_rect(), "Canvas", &result.picture, Drag::Pans);
    let tint = if cx.session.window.view == View::Hide { UNMASKED_TINT } else { Color32::WHITE };
    canvas.paint_texture(glimpse.id(), Rect::from_min_size(Pos2::ZERO, canvas.frame_size), tint);
}
