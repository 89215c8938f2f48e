//! Draws the copy as it will be written, with the box editor over it and the buttons for the selected face.

use eframe::egui::{Align2, Color32, Rect, Ui, vec2};
use haarscope_core::TurnedBox;
use haarscope_jobs::hide::{Edit, Mask, MaskId, MaskState};

use crate::viewer::{
    analysis::result::{FrameResult, ViewData},
    model::{action::Action, command::Command, findings::Findings},
    ui::{
        box_editor::{self, BoxEdit, EditableBox},
        canvas::{Canvas, Drag},
        context::DrawContext,
        icons, overlay, theme,
        widgets::{flat, float, hint, tooltip},
    },
};

/// On a narrower canvas than this, the buttons for the selected face go to the top, clear of the zoom readout.
const NARROW: f32 = 600.0;

/// A picture whose file has not been searched yet lies under black of this opacity.
pub const UNSEARCHED_SHADE: u8 = 170;

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult) {
    let session = cx.session;
    let canvas = Canvas::new(ui, cx, ui.max_rect(), "Canvas", &result.picture, Drag::Selects);
    let banner = |text: &str, color| {
        overlay::tag(&canvas.painter, canvas.response.rect.center(), Align2::CENTER_CENTER, text.to_owned(), color)
    };
    let ViewData::HiddenCopy(copy) = &result.view else {
        // The picture is darkened, so that nobody takes it for the copy. A slide does not show it at all.
        if !cx.is_slide {
            canvas.paint_picture(&result.texture);
        }
        canvas.painter.rect_filled(canvas.frame_on_screen(), 0.0, Color32::from_black_alpha(UNSEARCHED_SHADE));
        return banner(
            if session.reviewed().has_failed() { "This file will be left out" } else { "Looking for faces…" },
            Color32::WHITE,
        );
    };
    canvas.paint_picture(if session.window.shows_original { &result.texture } else { copy });
    if cx.is_slide {
        return;
    }
    let masks = session.masks_on_screen();
    let findings = session.reviewed().findings.as_deref();
    let boxes: Vec<_> = masks.iter().map(|mask| editable(mask, findings)).collect();
    let edit = cx.edit(&session.review.editor, Command::SetBoxEditor, |cx, state| {
        box_editor::show(ui, cx, &canvas, &boxes, state)
    });
    if let Some(edit) = edit.and_then(|edit| to_correction(edit, &masks)) {
        cx.push(Command::EditMask(edit));
    }
    if session.window.shows_original {
        let at = canvas.response.rect.left_top() + vec2(12.0, 12.0);
        overlay::tag(&canvas.painter, at, Align2::LEFT_TOP, "The original".to_owned(), theme::INK.unsure);
    }
    if let Some(mask) = masks.iter().find(|mask| session.review.editor.selected == Some(mask.id)) {
        let covers_it =
            |other: &Mask| other.state == MaskState::Hidden && other.face.rect().intersect(mask.face.rect()).is_some();
        let is_under_mask = mask.state == MaskState::Spared && masks.iter().any(covers_it);
        selection(ui, cx, canvas.response.rect, mask, is_under_mask);
    }
}

/// A mask shows by itself, and a weak doubt is seldom a face. Neither has an outline until it is pointed at.
fn editable(mask: &Mask, findings: Option<&Findings>) -> EditableBox<MaskId> {
    let is_to_check =
        || findings.is_some_and(|findings| findings.checks.iter().any(|check| check.concern.mask == Some(mask.id)));
    let (color, is_quiet, click_hint) = match mask.state {
        MaskState::Hidden => (theme::INK.accent, matches!(mask.id, MaskId::Found(_)), "Click to leave visible"),
        MaskState::Spared => (theme::INK.chosen, false, "Click to hide"),
        MaskState::Doubtful => (theme::INK.unsure, !is_to_check(), "Click to hide"),
    };
    let is_suggestion = mask.state == MaskState::Doubtful;
    EditableBox {
        id: mask.id,
        rect: mask.face.rect(),
        angle: mask.face.angle,
        color,
        is_suggestion,
        is_quiet,
        click_hint,
    }
}

fn to_correction(edit: BoxEdit<MaskId>, masks: &[Mask]) -> Option<Edit> {
    let mask = |id| masks.iter().find(|mask| mask.id == id);
    Some(match edit {
        BoxEdit::Add(rect) => Edit::Add(rect.into()),
        BoxEdit::Place(id, rect) => Edit::Place(id, TurnedBox::new(rect, mask(id)?.face.angle)),
        BoxEdit::Click(id) if mask(id)?.state == MaskState::Hidden => Edit::Spare(id),
        BoxEdit::Click(id) => Edit::Hide(id),
        BoxEdit::Delete(id) => Edit::Remove(id),
    })
}

fn selection(ui: &Ui, cx: &mut DrawContext, canvas: Rect, mask: &Mask, is_under_mask: bool) {
    let origin = match (mask.confidence, mask.id) {
        (Some(confidence), _) => format!("{:.0}% sure", 100.0 * confidence),
        (None, MaskId::Drawn(_)) if mask.is_key_frame => "Drawn by you".to_owned(),
        (None, MaskId::Drawn(_)) => "Followed".to_owned(),
        (None, MaskId::Found(_)) if mask.is_guessed => "Guessed".to_owned(),
        (None, MaskId::Found(_)) => "Found".to_owned(),
    };
    let toggle =
        if mask.state == MaskState::Hidden { (icons::VISIBLE, "Leave visible") } else { (icons::HIDDEN, "Hide it") };
    let remove = (icons::REMOVE, if matches!(mask.id, MaskId::Drawn(_)) { "Remove" } else { "Not a face" });
    let actions = [Some((Action::ToggleMask, toggle)), (!mask.is_guessed).then_some((Action::RemoveBox, remove))];
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding = vec2(theme::GAP, 6.0);
        for (action, (icon, text)) in actions.into_iter().flatten() {
            if ui.add(flat(icon, text)).accessible_name(text).on_hover_text(tooltip(ui, action)).clicked() {
                cx.push(action);
            }
        }
        ui.add_space(theme::GAP);
        hint(ui, if is_under_mask { "Partly under another mask" } else { &origin });
        ui.add_space(theme::GAP);
    };
    let anchor = if canvas.width() < NARROW { Align2::LEFT_TOP } else { Align2::LEFT_BOTTOM };
    float(ui, "selection", canvas, anchor, |ui| _ = theme::of(ui).floating().show(ui, |ui| ui.horizontal(buttons)));
}
