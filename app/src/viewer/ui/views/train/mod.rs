//! Draws the Train task: the picture with its labels and what the cascade finds, and beside it the project.

mod progress;

use eframe::egui::{Align2, Button, Color32, TextEdit, Ui, vec2};
use haarscope_core::Rect;
use haarscope_jobs::evaluate::USUAL_OVERLAP;

use crate::{
    viewer::{
        analysis::result::FrameResult,
        geometry::to_egui,
        model::{
            action::{Action, Example},
            command::Command,
            training::BoxId,
        },
        ui::{
            box_editor,
            box_editor::{BoxEdit, EditableBox},
            canvas::Drag,
            context::DrawContext,
            icons, overlay, theme,
            widgets::{
                action_button, empty_state, headline, hint, link, open_button, row, section, section_with, short_path,
                tooltip, wide_button,
            },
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
    let is_tried = result.was_searched() && (cx.is_slide || result.request == session.request());
    let found: Vec<_> =
        result.found.iter().filter(|_| is_tried).take(MOST_DETECTIONS).map(|found| found.rect).collect();
    let is_labelled = session.labels_on_screen().is_some();
    let labels = session.labels_on_screen().cloned().unwrap_or_default();
    let has_match = |rect: Rect, others: &[Rect]| others.iter().any(|other| other.overlap(rect) >= USUAL_OVERLAP);
    let label = |(index, &rect): (usize, &Rect)| {
        let (color, click_hint) = match (is_tried, has_match(rect, &found)) {
            (true, false) => (theme::INK.chosen, "Missed"),
            (true, true) => (theme::INK.accent, "Found"),
            (false, _) => (theme::INK.accent, "Drag to move"),
        };
        EditableBox {
            id: BoxId::Label(index),
            rect,
            angle: 0.0,
            color,
            is_suggestion: false,
            is_quiet: false,
            click_hint,
        }
    };
    let detection = |(index, &rect): (usize, &Rect)| EditableBox {
        id: BoxId::Detection(index),
        rect,
        angle: 0.0,
        color: if is_labelled { theme::INK.unsure } else { theme::INK.accent },
        is_suggestion: true,
        is_quiet: false,
        click_hint: if is_labelled { "Counts as a mistake. Click if it is right" } else { "Click if it is right" },
    };
    let unmatched = found.iter().enumerate().filter(|(_, rect)| !has_match(**rect, &labels));
    let boxes: Vec<_> = labels.iter().enumerate().map(label).chain(unmatched.map(detection)).collect();
    let editor = |cx: &mut DrawContext, state: &mut _| box_editor::show(ui, cx, &canvas, &boxes, state);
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

pub fn panel(ui: &mut Ui, cx: &mut DrawContext) {
    let training = &cx.session.training;
    let pictures = || training.pictures().into_iter().flat_map(|pictures| pictures.values());
    let objects = pictures().map(Vec::len).sum();
    let backgrounds = pictures().filter(|boxes| boxes.is_empty()).count();
    let is_empty = pictures().next().is_none();
    if is_empty {
        headline(ui, "No objects yet", "Teach a cascade your own kind of object.");
    } else {
        let mut about = format!("In {}", counted(pictures().count() - backgrounds, "picture"));
        if backgrounds > 0 {
            about += &format!(", with {}", counted(backgrounds, "background"));
        }
        headline(ui, counted(objects, "object"), about);
    }
    if cx.is_slide {
        return training.run.iter().for_each(|run| progress::show(ui, cx, run));
    }
    if is_empty {
        let text = "Open photos or a video, and drag a box around every one of your objects in a picture.";
        empty_state(ui, cx, text, Example::Training, open_button(icons::FOLDER, "Open photos…"));
    } else {
        train_buttons(ui, cx, objects);
    }
    if let Some(run) = &training.run {
        progress::show(ui, cx, run);
    }
    section(ui, "This picture");
    frame_buttons(ui, cx);
    project(ui, cx);
}

fn advice(objects: usize, has_cascade: bool) -> &'static str {
    match objects {
        _ if has_cascade => {
            "Dashed boxes are what else it finds. Click the right ones, delete the others, and train again."
        }
        ..ENOUGH_OBJECTS => {
            "Box every object in a picture, since the rest of it is learnt as background. Aim for 30 or more."
        }
        _ => "That is enough to train.",
    }
}

fn train_buttons(ui: &mut Ui, cx: &mut DrawContext, objects: usize) {
    let training = &cx.session.training;
    let action = Action::StartOrStopTraining;
    let has_cascade = training.finished_cascade().is_some();
    let (icon, text) = match (training.is_running(), has_cascade) {
        (true, _) => (icons::STOP, "Stop"),
        (false, true) => (icons::TRAIN, "Train again"),
        (false, false) => (icons::TRAIN, "Start training"),
    };
    let button = ui.add_enabled_ui(objects > 0 || training.is_running(), |ui| wide_button(ui, icon, text)).inner;
    if button.on_hover_text(tooltip(ui, action)).on_disabled_hover_text("Box an object first").clicked() {
        cx.push(action);
    }
    if has_cascade {
        let size = vec2((ui.available_width() - theme::GAP) / 2.0, theme::CONTROL_HEIGHT);
        row(ui, |ui| {
            for action in [Action::UseTrainedCascade, Action::HideTrainedObjects] {
                if ui.add_sized(size, Button::new(action.label())).clicked() {
                    cx.push(action);
                }
            }
        });
    }
    if !training.is_running() {
        hint(ui, advice(objects, has_cascade));
    }
}

fn frame_buttons(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    let labels = session.labels_on_screen();
    let size = vec2((ui.available_width() - theme::GAP) / 2.0, theme::CONTROL_HEIGHT);
    let buttons = [
        (
            "Nothing here",
            "Learn this whole picture as a background",
            labels.is_none_or(|boxes| !boxes.is_empty()),
            Some(Vec::new()),
        ),
        ("Leave out", "Do not use this picture at all", labels.is_some(), None),
    ];
    row(ui, |ui| {
        for (text, about, is_enabled, boxes) in buttons {
            let button = ui.add_enabled_ui(is_enabled, |ui| ui.add_sized(size, Button::new(text))).inner;
            if let Some(result) = session.result.as_ref().filter(|_| button.on_hover_text(about).clicked()) {
                cx.push(Command::LabelFrame(result.original.clone(), boxes));
            }
        }
    });
    if session.inputs.all.len() > 1 {
        action_button(ui, cx, Action::UseOpenPhotosAsBackgrounds);
    }
}

fn project(ui: &mut Ui, cx: &mut DrawContext) {
    let training = &cx.session.training;
    let Some(project) = &training.project else { return };
    section_with(ui, "Project", |ui| {
        let action = Action::AskForTrainingFolder;
        if link(ui, action.label()).on_hover_text("Use a folder for each kind of object").clicked() {
            cx.push(action);
        }
    });
    row(ui, |ui| {
        ui.label("Name");
        cx.edit(&cx.session.trained_name(), Command::NameTrainedCascade, |_, name| {
            ui.add(TextEdit::singleline(name).desired_width(f32::INFINITY).margin(8))
                .accessible_name("Name of the cascade");
        });
    });
    hint(ui, format!("Saved in {}", short_path(&project.folder)));
    if training.pictures().is_some_and(|pictures| !pictures.is_empty()) {
        action_button(ui, cx, Action::OpenLabelledPictures);
    }
}
