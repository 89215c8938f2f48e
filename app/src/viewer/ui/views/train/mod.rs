//! Draws the Train task: the picture with its labels and what the cascade finds, and beside it the project.

mod progress;

use eframe::egui::{Align2, Button, Color32, Panel, RichText, ScrollArea, Sides, Ui, vec2};
use haarscope_core::Rect;
use haarscope_jobs::evaluate::USUAL_OVERLAP;

use crate::{
    viewer::{
        analysis::result::FrameResult,
        geometry::to_egui,
        model::{action::Action, command::Command, training::BoxId},
        ui::{
            box_editor,
            box_editor::{BoxEdit, EditableBox},
            canvas::Drag,
            context::DrawContext,
            overlay, theme,
            widgets::{action_button, hint, history_buttons, section, tooltip},
        },
    },
    wording::counted,
};

/// The most detections that are offered in the editor.
const MOST_DETECTIONS: usize = 300;
/// With fewer objects than this, the panel asks for more.
const ENOUGH_OBJECTS: usize = 30;

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult) {
    let session = cx.session;
    let canvas = overlay::picture_in(ui, cx, result, ui.max_rect(), Drag::Selects);
    let is_tried = result.was_searched() && result.request == session.request();
    let found: Vec<_> =
        result.found.iter().filter(|_| is_tried).take(MOST_DETECTIONS).map(|found| found.rect).collect();
    let is_labelled = session.labels_on_screen().is_some();
    let labels = session.labels_on_screen().cloned().unwrap_or_default();
    let has_match = |rect: Rect, others: &[Rect]| others.iter().any(|other| other.overlap(rect) >= USUAL_OVERLAP);
    let label = |(index, &rect): (usize, &Rect)| {
        let (color, click_hint) = match (is_tried, has_match(rect, &found)) {
            (true, false) => (theme::BLUE, "Missed"),
            (true, true) => (theme::ACCENT, "Found"),
            (false, _) => (theme::ACCENT, "Drag to move"),
        };
        EditableBox { id: BoxId::Label(index), rect, angle: 0.0, color, is_suggestion: false, click_hint }
    };
    let detection = |(index, &rect): (usize, &Rect)| EditableBox {
        id: BoxId::Detection(index),
        rect,
        angle: 0.0,
        color: if is_labelled { theme::WARNING } else { theme::ACCENT },
        is_suggestion: true,
        click_hint: if is_labelled { "Counts as a mistake. Click if it is right" } else { "Click if it is right" },
    };
    let unmatched = found.iter().enumerate().filter(|(_, rect)| !has_match(**rect, &labels));
    let boxes: Vec<_> = labels.iter().enumerate().map(label).chain(unmatched.map(detection)).collect();
    let editor = |_: &mut _, state: &mut _| box_editor::show(ui, &canvas, &boxes, state);
    if let Some(labels) = cx
        .edit(&session.training.editor, Command::SetLabelEditor, editor)
        .and_then(|edit| edited(labels.clone(), edit, &found))
    {
        cx.push(Command::LabelFrame(result.original.clone(), labels));
    }
    for EditableBox { rect, color, click_hint, .. } in boxes[..labels.len()].iter().filter(|_| is_tried) {
        let below = canvas.point_on_screen(to_egui(*rect).center_bottom()) + vec2(0.0, 4.0);
        overlay::tag(&canvas.painter, below, Align2::CENTER_TOP, (*click_hint).to_owned(), *color);
    }
    if is_labelled && labels.is_empty() {
        let at = canvas.response.rect.center_top() + vec2(0.0, 16.0);
        overlay::tag(&canvas.painter, at, Align2::CENTER_TOP, "A background".to_owned(), Color32::WHITE);
    }
}

/// Returns a frame's labels after an edit. Deleting a detection changes none of them, but it makes the frame a labelled
/// one, so that the next training learns to reject all that has no label in it. Deleting the last label leaves the frame
/// unlabelled, because it may still show the object. The outer `None` means that nothing has changed.
fn edited(mut labels: Vec<Rect>, edit: BoxEdit<BoxId>, found: &[Rect]) -> Option<Option<Vec<Rect>>> {
    match edit {
        BoxEdit::Add(rect) => labels.push(rect),
        BoxEdit::Click(BoxId::Detection(index)) => labels.push(*found.get(index)?),
        BoxEdit::Place(BoxId::Label(index), rect) => *labels.get_mut(index)? = rect,
        BoxEdit::Delete(BoxId::Label(_)) if labels.len() == 1 => return Some(None),
        BoxEdit::Delete(BoxId::Label(index)) => _ = labels.remove(index),
        BoxEdit::Delete(BoxId::Detection(_)) => {}
        BoxEdit::Click(BoxId::Label(_)) | BoxEdit::Place(BoxId::Detection(_), _) => return None,
    }
    Some(Some(labels))
}

/// Draws the whole side panel. The button that trains stays at its foot, and the rest scrolls.
pub fn panel(ui: &mut Ui, cx: &mut DrawContext) {
    let training = &cx.session.training;
    let pictures = || training.pictures().into_iter().flat_map(|pictures| pictures.values());
    let objects = pictures().map(Vec::len).sum();
    let backgrounds = pictures().filter(|boxes| boxes.is_empty()).count();
    Panel::bottom("train")
        .frame(theme::bar().inner_margin(vec2(0.0, 8.0)))
        .show(ui, |ui| train_button(ui, cx, objects));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.add_space(6.0);
        let title = RichText::new(counted(objects, "object")).size(22.0).color(if objects > 0 {
            theme::ACCENT
        } else {
            theme::FAINT
        });
        Sides::new().height(26.0).show(ui, |ui| ui.label(title), |ui| history_buttons(ui, cx, &training.history));
        ui.label(format!(
            "in {}, and {}",
            counted(pictures().count() - backgrounds, "picture"),
            counted(backgrounds, "background")
        ));
        hint(ui, advice(objects, training.finished_cascade().is_some()));
        frame_buttons(ui, cx);
        if let Some(run) = &training.run {
            progress::show(ui, cx, run);
        }
        project(ui, cx);
    });
}

fn advice(objects: usize, has_cascade: bool) -> &'static str {
    match objects {
        _ if has_cascade => {
            "Dashed boxes are what else it finds. Click the right ones, delete the wrong ones, box what it missed, and train again."
        }
        0 => "Open photos, a video or the camera. Drag a box around every one of your objects in a picture.",
        1..ENOUGH_OBJECTS => {
            "Box every object in each picture that you use: the rest of it is learnt as background. Aim for 30 or more."
        }
        _ => "That is enough to train. Pictures without the object make it raise fewer false alarms.",
    }
}

fn frame_buttons(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    let (labels, Some(result)) = (session.labels_on_screen(), &session.result) else { return };
    ui.horizontal_wrapped(|ui| {
        let buttons = [
            (
                "Nothing here",
                "Learn this whole picture as a background",
                labels.is_none_or(|boxes| !boxes.is_empty()),
                Some(Vec::new()),
            ),
            ("Leave out", "Do not use this picture at all", labels.is_some(), None),
        ];
        for (text, about, is_enabled, boxes) in buttons {
            if ui.add_enabled(is_enabled, Button::new(text)).on_hover_text(about).clicked() {
                cx.push(Command::LabelFrame(result.original.clone(), boxes));
            }
        }
        if session.inputs.all.len() > 1 {
            action_button(ui, cx, Action::UseOpenPhotosAsBackgrounds);
        }
    });
}

fn project(ui: &mut Ui, cx: &mut DrawContext) {
    let training = &cx.session.training;
    let Some(project) = &training.project else { return };
    section(ui, "Project");
    let in_home = std::env::home_dir().and_then(|home| project.folder.strip_prefix(home).ok());
    let folder = in_home.map_or_else(|| project.folder.clone(), |rest| std::path::Path::new("~").join(rest));
    hint(
        ui,
        format!("The labels and the cascade are saved in {}. Use a folder for each kind of object.", folder.display()),
    );
    ui.horizontal_wrapped(|ui| {
        action_button(ui, cx, Action::AskForTrainingFolder);
        let has_pictures = training.pictures().is_some_and(|pictures| !pictures.is_empty());
        ui.add_enabled_ui(has_pictures, |ui| action_button(ui, cx, Action::OpenLabelledPictures));
    });
}

fn train_button(ui: &mut Ui, cx: &mut DrawContext, objects: usize) {
    let training = &cx.session.training;
    let action = Action::StartOrStopTraining;
    let has_cascade = training.finished_cascade().is_some();
    let text = match (training.is_running(), has_cascade) {
        (true, _) => "Stop",
        (false, true) => "Train again",
        (false, false) => "Start training",
    };
    ui.horizontal(|ui| {
        let size = vec2(if has_cascade { (ui.available_width() - 8.0) / 2.0 } else { ui.available_width() }, 30.0);
        let button = Button::new(RichText::new(text).size(15.0)).selected(!training.is_running());
        let button = ui.add_enabled_ui(objects > 0 || training.is_running(), |ui| ui.add_sized(size, button)).inner;
        if button.on_hover_text(tooltip(ui, action)).on_disabled_hover_text("Box an object first").clicked() {
            cx.push(action);
        }
        if has_cascade
            && ui.add_sized(size, Button::new(RichText::new(Action::UseTrainedCascade.label()).size(15.0))).clicked()
        {
            cx.push(Action::UseTrainedCascade);
        }
    });
}
