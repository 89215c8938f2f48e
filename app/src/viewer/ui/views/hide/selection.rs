//! Draws the Hide task's close-up of the selected face, and the buttons that correct it.

use eframe::egui::{Color32, Rect, RichText, Sense, StrokeKind, Ui, Vec2, emath::RectTransform};
use haarscope_jobs::hide::{ConcernKind, Edit, Mask, MaskId, MaskState};

use super::describe;
use crate::viewer::{
    analysis::result::FrameResult,
    geometry::{to_egui, to_vector},
    model::{action::Action, command::Command},
    ui::{
        context::DrawContext,
        theme,
        widgets::{WHOLE_TEXTURE, action_button_with, hint},
    },
};

const CLOSE_UP_SIDE: f32 = 104.0;
/// The close-up shows this many times the face's size, so that it can be recognised from what is around it.
const CONTEXT: f32 = 2.4;

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    let is_here = |kind, file| kind == ConcernKind::Changed && file == session.inputs.selected;
    if session.review.concerns.keys().any(|key| is_here(key.kind, key.file)) {
        theme::card().stroke((1.0, theme::WARNING)).show(ui, |ui| {
            ui.label("This file has changed since you corrected it. Only the corrections that hide more are in use.");
            if ui.button("Use all my corrections").clicked() {
                cx.push(Command::EditMask(Edit::Confirm));
            }
        });
    }
    let (Some(mask), Some(result)) = (session.selected_mask(), &session.result) else { return };
    ui.add_space(4.0);
    theme::card().fill(theme::CANVAS).inner_margin(6).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            close_up(ui, result, &mask);
            ui.vertical(|ui| buttons(ui, cx, &mask));
        });
        if session.is_moving() {
            video_controls(ui, cx, &mask);
        }
    });
}

/// Draws the part of the original that is around a face.
fn close_up(ui: &mut Ui, result: &FrameResult, mask: &Mask) {
    let (area, _) = ui.allocate_exact_size(Vec2::splat(CLOSE_UP_SIDE), Sense::hover());
    let face = to_egui(mask.face.rect());
    let painter = ui.painter_at(area);
    let side = face.size().max_elem() * CONTEXT;
    let shown = Rect::from_center_size(face.center(), Vec2::new(side / result.picture.pixel_aspect as f32, side));
    let to_screen = RectTransform::from_to(shown, area);
    let zoom = CLOSE_UP_SIDE / side * ui.ctx().pixels_per_point();
    // The zoom is capped below that at which pixels are drawn as squares, because a tiny face is easier to read smoothed.
    for (texture, rect) in result.texture.pieces(ui.ctx(), to_vector(result.picture.size()), shown, zoom.min(1.0)) {
        painter.image(texture, to_screen.transform_rect(rect), WHOLE_TEXTURE, Color32::WHITE);
    }
    painter.rect_stroke(to_screen.transform_rect(face), 0.0, (1.0, describe(mask).1), StrokeKind::Outside);
}

fn buttons(ui: &mut Ui, cx: &mut DrawContext, mask: &Mask) {
    let (state, color) = describe(mask);
    ui.label(RichText::new(state).color(color));
    match (mask.confidence, mask.id) {
        (Some(confidence), _) => hint(ui, format!("{:.0}% sure", 100.0 * confidence)),
        (None, MaskId::Drawn(_)) => hint(ui, "Drawn by you"),
        (None, MaskId::Found(_)) => hint(ui, "Not seen in this frame"),
    }
    let toggle = if mask.state == MaskState::Hidden { "Leave visible" } else { "Hide it" };
    action_button_with(ui, cx, Action::ToggleMask, toggle);
    // A guess may stand on an empty place, but removing it would uncover its face in the frames where that is seen.
    if mask.is_guessed {
        return;
    }
    let remove = if matches!(mask.id, MaskId::Drawn(_)) { "Remove" } else { "Not a face" };
    action_button_with(ui, cx, Action::RemoveBox, remove);
}

fn video_controls(ui: &mut Ui, cx: &mut DrawContext, mask: &Mask) {
    if let MaskId::Found(_) = mask.id {
        if ui
            .button("Split here")
            .on_hover_text("Lets you correct the face before and after this frame apart")
            .clicked()
        {
            cx.push(Command::EditMask(Edit::Split(mask.id)));
        }
        return hint(ui, "A correction lasts for as long as this is surely the same face.");
    }
    ui.horizontal(|ui| {
        for (text, edit) in [("Starts here", Edit::StartAt(mask.id)), ("Ends here", Edit::EndAt(mask.id))] {
            if ui.button(text).clicked() {
                cx.push(Command::EditMask(edit));
            }
        }
        if mask.is_key_frame {
            hint(ui, "Key frame");
        }
    });
    hint(ui, "It follows what is under it. If it strays, move it back in that frame.");
}
