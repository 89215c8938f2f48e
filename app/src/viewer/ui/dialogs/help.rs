//! Lists the keys that work in the current task, in groups.

use eframe::egui::{Align2, Rect, Sense, Sides, StrokeKind, Ui, vec2};

use super::parts::scrolling_body;
use crate::viewer::{
    model::{action::Action, view::Task},
    ui::{
        context::DrawContext,
        icons, theme,
        widgets::{described, icon_button, paint_line, shortcut_text, strong},
    },
};

const GROUPS: [&str; 6] = ["Tasks", "Files", "Picture", "Video", "Boxes", "Window"];
const LEAST_COLUMN_WIDTH: f32 = 260.0;
const ROW_HEIGHT: f32 = 20.0;

/// The keys and the gestures that are no actions, each with its group.
const OTHERS: [(&str, &str, &str); 7] = [
    ("Files", "Ctrl+V", "Paste a picture or a path"),
    ("Picture", "+  −", "Zoom in or out"),
    ("Picture", "Ctrl+Arrows", "Move the selection, or pan"),
    ("Picture", "Hold O", "The original"),
    ("Window", "Esc", "Bring the panels back"),
    ("Window", "Tab", "Go to the next control"),
    ("Window", "Ctrl +  −", "Size of the interface"),
];
const BOX_KEYS: [(&str, &str, &str); 4] = [
    ("Boxes", "B", "Add a box"),
    ("Boxes", ",  .", "Previous or next box"),
    ("Boxes", "Ctrl+Shift+Arrows", "Resize it"),
    ("Boxes", "Shift+Drag", "Add a box inside another"),
];

fn group_of(action: Action) -> &'static str {
    use Action::*;
    match action {
        ShowTask(_) | NextView | PreviousView | StartOrStopTraining => "Tasks",
        AskToOpen | OpenCamera | PreviousFile | NextFile | AskToExport(_) | CopyJson | CopyCommandLine => "Files",
        Fit | ActualSize | ToggleRawHits => "Picture",
        PlayOrPause | StepBack | StepForward | SplitMask | StartMaskHere | EndMaskHere => "Video",
        ToggleMethod | TogglePanels | ToggleSearchPanel | ToggleHelp => "Window",
        _ => "Boxes",
    }
}

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let task = cx.session.window.view.task();
    let title = |ui: &mut Ui| ui.heading(format!("Keys in {}", task.label()));
    if Sides::new()
        .height(theme::CONTROL_HEIGHT)
        .show(ui, title, |ui| icon_button(ui, icons::CLOSE, "Close"))
        .1
        .clicked()
    {
        cx.push(Action::ToggleHelp);
    }
    let rows = rows(ui, task);
    let groups: Vec<_> = GROUPS.into_iter().filter(|group| rows.iter().any(|(own, ..)| own == group)).collect();
    let column_count = ((ui.available_width() / LEAST_COLUMN_WIDTH) as usize).max(1);
    scrolling_body(ui, 140.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(28.0, 4.0);
        for band in groups.chunks(column_count) {
            ui.columns(column_count, |columns| {
                for (ui, group) in columns.iter_mut().zip(band) {
                    ui.label(strong(*group));
                    rows.iter().filter(|(own, ..)| own == group).for_each(|(_, key, label)| key_row(ui, key, label));
                }
            });
            ui.add_space(theme::PADDING);
        }
    });
}

fn rows(ui: &Ui, task: Task) -> Vec<(&'static str, String, &'static str)> {
    let actions = Action::shortcuts().filter(|(action, _)| action.applies_to(task));
    let mut rows: Vec<_> = actions
        .map(|(action, key)| (group_of(action), shortcut_text(ui, &key), action.label().trim_end_matches('…')))
        .collect();
    let others = OTHERS.iter().chain(BOX_KEYS.iter().filter(|_| task.edits_boxes()));
    rows.extend(others.map(|&(group, key, label)| (group, key.to_owned(), label)));
    rows
}

fn key_row(ui: &mut Ui, key: &str, label: &str) {
    let palette = theme::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    let text = ui.painter().layout_no_wrap(key.to_owned(), theme::small(), palette.text);
    let cap =
        Rect::from_x_y_ranges(rect.right() - (text.size().x + 12.0).max(ROW_HEIGHT)..=rect.right(), rect.y_range());
    ui.painter().rect(cap, 4.0, palette.raised, (1.0, palette.line), StrokeKind::Inside);
    ui.painter().galley(cap.center() - text.size() / 2.0, text, palette.text);
    paint_line(
        ui.painter(),
        rect.with_max_x(cap.left() - 4.0),
        Align2::LEFT_CENTER,
        label,
        theme::text(),
        palette.faint,
    );
    described(ui, response, &format!("{label}: {key}"));
}
