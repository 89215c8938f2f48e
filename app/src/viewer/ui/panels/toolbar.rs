//! Draws the toolbar with its menus and the tasks' tabs, and the row of the current task's views below it.

use eframe::egui::{self, Button, RichText, ScrollArea, Ui, vec2};
use haarscope_jobs::detect::Format;
use haarscope_media::source::{Input, camera};

use crate::viewer::{
    model::{
        action::Action,
        command::Command,
        export::{DetectionExport, Export},
        view::Task,
    },
    ui::{
        context::DrawContext,
        theme,
        widgets::{action_button, action_button_with, hint, menu_entry, tooltip},
    },
};

/// The width of the View and Export menus and the help button together, with the gaps between them.
const RIGHT_GROUP_WIDTH: f32 = 152.0;

/// Every item is in one row that wraps, so that none can overlap another however narrow the window is.
pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let right_edge = ui.max_rect().right();
    ui.spacing_mut().interact_size.y = 26.0;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.horizontal_wrapped(|ui| {
        action_button(ui, cx, Action::AskToOpen);
        if ui.menu_button("Camera", |ui| cameras(ui, cx)).response.clicked() {
            cx.push(Command::ListCameras);
        }
        ui.menu_button("Samples", |ui| samples(ui, cx));
        // Where there is room, the tabs begin above the canvas's left edge.
        let is_wide = right_edge > 800.0;
        ui.add_space(if is_wide { (theme::VIEW_PANEL_WIDTH + 8.0 - ui.cursor().left()).max(0.0) } else { 4.0 });
        ui.spacing_mut().item_spacing.x = 2.0;
        for task in Task::ALL {
            let text = RichText::new(task.label()).size(15.0);
            let tab = Button::selectable(cx.session.window.view.task() == task, text).min_size(vec2(62.0, 0.0));
            let about = format!("{}\n{}", tooltip(ui, Action::ShowTask(task)), task.purpose());
            if ui.add(tab).on_hover_text(about).clicked() {
                cx.push(Action::ShowTask(task));
            }
        }
        ui.spacing_mut().item_spacing.x = 8.0;
        ui.add_space((right_edge - RIGHT_GROUP_WIDTH - ui.cursor().left()).max(4.0));
        ui.menu_button("View", |ui| view_menu(ui, cx));
        ui.menu_button("Export", |ui| ScrollArea::vertical().show(ui, |ui| exports(ui, cx)));
        action_button_with(ui, cx, Action::ToggleHelp, "?");
    });
}

pub fn view_tabs(ui: &mut Ui, cx: &mut DrawContext) {
    let current = cx.session.window.view;
    let is_wide = ui.max_rect().right() > 800.0;
    ui.horizontal_wrapped(|ui| {
        ui.add_space(if is_wide { theme::VIEW_PANEL_WIDTH + 8.0 - ui.cursor().left() } else { 0.0 });
        ui.spacing_mut().item_spacing.x = 2.0;
        for view in current.task().views(cx.session.classifier_kind()) {
            let tab = Button::selectable(view == current, view.label()).wrap_mode(egui::TextWrapMode::Extend);
            if ui.add(tab).on_hover_text(view.purpose()).clicked() {
                cx.push(Command::Show(view));
            }
        }
    });
}

/// Adds a menu entry for each bundled photo.
pub fn samples(ui: &mut Ui, cx: &mut DrawContext) {
    for (index, sample) in haarscope_assets::SAMPLES.iter().enumerate() {
        if ui.button(sample.title).on_hover_text(sample.credit).clicked() {
            cx.push(Command::Open(vec![crate::viewer::samples::sample(index)]));
        }
    }
}

fn cameras(ui: &mut Ui, cx: &mut DrawContext) {
    let cameras = cx.session.hardware.cameras.as_deref();
    match cameras {
        None => hint(ui, "Looking for cameras…"),
        Some([]) => hint(ui, "No camera was found. Plug one in and open this menu again."),
        Some(_) => {}
    }
    for camera in cameras.unwrap_or_default() {
        let open = |mode| {
            Command::Open(vec![Input::Camera(camera::Request { camera: Some(camera.info.index.to_string()), mode })])
        };
        if ui.button(&camera.info.name).clicked() {
            cx.push(open(None));
        }
        let modes = |ui: &mut Ui| {
            for mode in camera.modes.iter().filter(|mode| ui.button(mode.to_string()).clicked()) {
                cx.push(open(Some(mode.clone())));
            }
        };
        ui.add_enabled_ui(!camera.modes.is_empty(), |ui| {
            ui.menu_button("    in another mode", |ui| ScrollArea::vertical().show(ui, modes));
        });
    }
}

fn view_menu(ui: &mut Ui, cx: &mut DrawContext) {
    for action in [Action::Fit, Action::ActualSize, Action::TogglePanels] {
        menu_entry(ui, cx, action);
    }
    ui.separator();
    hint(ui, "Size of the interface");
    egui::gui_zoom::zoom_menu_buttons(ui);
}

fn exports(ui: &mut Ui, cx: &mut DrawContext) {
    use DetectionExport::{Crops, Filtered, Picture, Records, Video};
    let session = cx.session;
    ui.set_max_width(310.0);
    if session.window.view.task() == Task::Hide {
        // The panels are not offered, because their thumbnails and close-ups show the faces.
        let entries = [Export::HiddenCopies, Export::View { with_panel: false }];
        return entries.into_iter().for_each(|export| menu_entry(ui, cx, Action::AskToExport(export)));
    }
    ui.add_enabled_ui(session.searched_result().is_some(), |ui| {
        let is_video = session.is_moving() && session.input().is_some_and(|input| !input.is_live());
        let is_filtered = session.result.as_ref().is_some_and(|result| result.filtered.is_some());
        for export in [Picture].into_iter().chain(is_video.then_some(Video)) {
            menu_entry(ui, cx, Action::AskToExport(Export::Detections(export)));
        }
        hint(ui, "To blur the faces, use Hide. It finds far more of them, and lets you correct it.");
        ui.separator();
        let others = [Crops, Records(Format::Jsonl), Records(Format::Csv)];
        for export in others.into_iter().chain(is_filtered.then_some(Filtered)) {
            menu_entry(ui, cx, Action::AskToExport(Export::Detections(export)));
        }
        menu_entry(ui, cx, Action::AskToExport(Export::Portraits));
        for with_panel in [false, true] {
            menu_entry(ui, cx, Action::AskToExport(Export::View { with_panel }));
        }
    });
    ui.separator();
    for action in [Action::AskToExport(Export::Settings), Action::CopyJson, Action::CopyCommandLine] {
        menu_entry(ui, cx, action);
    }
}
