//! Draws the Hide task: the copy as it will be written with the box editor over it, and beside it what to check.

mod checklist;
mod options;
mod selection;

use eframe::egui::{Align2, Button, Color32, Panel, ProgressBar, RichText, ScrollArea, Sides, Ui, vec2};
use haarscope_core::TurnedBox;
use haarscope_jobs::hide::{Edit, Mask, MaskId, MaskState};

use crate::{
    viewer::{
        analysis::result::{FrameResult, ViewData},
        model::{action::Action, command::Command, export::Export, review::SurveyState, session::Session},
        ui::{
            box_editor,
            box_editor::{BoxEdit, EditableBox},
            canvas::{Canvas, Drag},
            context::DrawContext,
            overlay, theme,
            widgets::{hint, history_buttons, tooltip},
        },
    },
    wording::{capitalized, counted},
};

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult) {
    let session = cx.session;
    let canvas = Canvas::new(ui, cx, ui.max_rect(), "Canvas", &result.picture, Drag::Selects);
    let banner = |text: &str, color| {
        let at = canvas.response.rect.center_top() + vec2(0.0, 16.0);
        overlay::tag(&canvas.painter, at, Align2::CENTER_TOP, text.to_owned(), color);
    };
    let ViewData::HiddenCopy(copy) = &result.view else {
        // The picture is darkened, so that nobody takes it for the copy.
        canvas.paint_picture(&result.texture);
        canvas.painter.rect_filled(canvas.frame_on_screen(), 0.0, Color32::from_black_alpha(170));
        return match &session.review.files[session.inputs.selected].survey {
            SurveyState::Failed(_) => banner("This file will be left out", theme::WARNING),
            SurveyState::Running(frames @ 2..) => banner(&format!("Looking for faces: frame {frames}"), Color32::WHITE),
            _ => banner("Looking for faces…", Color32::WHITE),
        };
    };
    canvas.paint_picture(if session.window.shows_original { &result.texture } else { copy });
    let masks = session.masks_on_screen();
    let boxes: Vec<_> = masks.iter().map(editable).collect();
    let edit =
        cx.edit(&session.review.editor, Command::SetBoxEditor, |_, state| box_editor::show(ui, &canvas, &boxes, state));
    if let Some(edit) = edit.and_then(|edit| to_correction(edit, &masks)) {
        cx.push(Command::EditMask(edit));
    }
    if session.window.shows_original {
        banner("The original", theme::WARNING);
    }
}

/// Returns the words and the colour for the state of a mask.
fn describe(mask: &Mask) -> (&'static str, Color32) {
    match mask.state {
        MaskState::Hidden if mask.is_guessed => ("Hidden, by a guess", theme::ACCENT.gamma_multiply(0.7)),
        MaskState::Hidden => ("Hidden", theme::ACCENT),
        MaskState::Spared => ("Left visible", theme::BLUE),
        MaskState::Doubtful => ("Perhaps a face", theme::WARNING),
    }
}

fn editable(mask: &Mask) -> EditableBox<MaskId> {
    EditableBox {
        id: mask.id,
        rect: mask.face.rect(),
        angle: mask.face.angle,
        color: describe(mask).1,
        is_suggestion: mask.state == MaskState::Doubtful,
        click_hint: if mask.state == MaskState::Hidden { "Click to leave visible" } else { "Click to hide" },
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

/// Draws the whole side panel. The export button stays at its foot, and the rest scrolls.
pub fn panel(ui: &mut Ui, cx: &mut DrawContext) {
    Panel::bottom("export all").frame(theme::bar().inner_margin(vec2(0.0, 8.0))).show(ui, |ui| export_button(ui, cx));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.add_space(6.0);
        headline(ui, cx);
        checklist::show(ui, cx);
        selection::show(ui, cx);
        options::show(ui, cx);
    });
}

fn headline(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    let masks = session.masks_on_screen();
    let survey = &session.review.files[session.inputs.selected].survey;
    let count = |state| masks.iter().filter(|mask| mask.state == state).count();
    let (text, color) = match (survey, count(MaskState::Hidden)) {
        (SurveyState::Failed(_), _) => ("Left out".to_owned(), theme::WARNING),
        (SurveyState::Done(_), hidden) if session.result.is_some() => {
            (format!("{hidden} hidden"), if hidden == 0 { theme::WARNING } else { theme::ACCENT })
        }
        _ => ("Looking…".to_owned(), theme::FAINT),
    };
    let title = |ui: &mut Ui| ui.label(RichText::new(text).size(22.0).color(color));
    Sides::new().height(26.0).show(ui, title, |ui| history_buttons(ui, cx, &session.review.history));
    match survey {
        SurveyState::Failed(error) => _ = ui.colored_label(theme::WARNING, format!("{}.", capitalized(error))),
        _ => hint(ui, "Drag to add a box. Click a face to leave it visible, or to hide it. Hold O for the original."),
    }
}

fn export_button(ui: &mut Ui, cx: &mut DrawContext) {
    let Session { review, exports, .. } = cx.session;
    let settled = review.files_settled();
    let count = review.files.len();
    let size = vec2(ui.available_width(), 30.0);
    if settled < count {
        let bar = ProgressBar::new(settled as f32 / count as f32).desired_height(size.y).corner_radius(3);
        ui.add(bar.text(format!("Looking for faces: {settled} of {}", counted(count, "file"))));
        return;
    }
    let action = Action::AskToExport(Export::HiddenCopies);
    let button = Button::new(RichText::new(action.label()).size(15.0)).selected(true);
    let about = format!("{}\nWrites a copy of every open file into a folder", tooltip(ui, action));
    if ui.add_enabled_ui(exports.is_empty(), |ui| ui.add_sized(size, button)).inner.on_hover_text(about).clicked() {
        cx.push(action);
    }
}
