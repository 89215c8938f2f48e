//! Fills the top bar's menus.

use eframe::egui::{self, Button, Ui};
use haarscope_jobs::detect::Format;
use haarscope_media::source::{Input, camera};

use crate::viewer::{
    model::{
        action::{Action, Example},
        classifier_choice::ClassifierKind,
        command::Command,
        event::Camera,
        export::{DetectionExport, Export},
        stored::ThemeChoice,
        view::Task,
    },
    ui::{
        context::DrawContext,
        widgets::{hint, menu_entry, menu_title, short_path},
    },
};

pub fn open(ui: &mut Ui, cx: &mut DrawContext) {
    menu_entry(ui, cx, Action::AskToOpen);
    menu_entry(ui, cx, Action::AskToOpenFolder);
    let recent = &cx.session.stored.recent;
    if !recent.is_empty() {
        menu_title(ui, "Recent");
        for path in recent {
            let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
            if ui.add(Button::new(name).truncate()).on_hover_text(short_path(path)).clicked() {
                cx.push(Command::OpenPaths(vec![path.clone()]));
            }
        }
        if ui.button(egui::RichText::new(Action::ForgetRecentFiles.label()).weak()).clicked() {
            cx.push(Action::ForgetRecentFiles);
        }
    }
    menu_title(ui, "Samples");
    samples(ui, cx);
}

/// Adds an entry for each bundled photo, and for the moving sample.
pub fn samples(ui: &mut Ui, cx: &mut DrawContext) {
    for (index, sample) in haarscope_assets::SAMPLES.iter().enumerate() {
        if ui.button(sample.title).on_hover_text(sample.credit).clicked() {
            cx.push(Command::Open(vec![crate::viewer::samples::sample(index)]));
        }
    }
    if ui.button("A moving sample").on_hover_text("Pans over three of those photos").clicked() {
        cx.push(Action::OpenExample(Example::Video));
    }
}

pub fn cameras(ui: &mut Ui, cx: &mut DrawContext) {
    let cameras = cx.session.hardware.cameras.as_deref();
    match cameras {
        None => hint(ui, "Looking for cameras…"),
        Some([]) => {
            egui::Frame::NONE
                .inner_margin(8)
                .show(ui, |ui| hint(ui, "No webcam was found. Plug one in and open this menu again."));
            menu_entry(ui, cx, Action::OpenExample(Example::Video));
        }
        Some(_) => {}
    }
    let cameras = cameras.unwrap_or_default();
    let open = |camera: &Camera, mode| {
        Command::Open(vec![Input::Camera(camera::Request { camera: Some(camera.info.index.to_string()), mode })])
    };
    for camera in cameras.iter().filter(|camera| ui.button(&camera.info.name).clicked()) {
        cx.push(open(camera, None));
    }
    menu_entry(ui, cx, Action::AskForAddress);
    for camera in cameras.iter().filter(|camera| !camera.modes.is_empty()) {
        menu_title(ui, &format!("{} in another mode", camera.info.name));
        for mode in camera.modes.iter().filter(|mode| ui.button(mode.to_string()).clicked()) {
            cx.push(open(camera, Some(mode.clone())));
        }
    }
}

pub fn view(ui: &mut Ui, cx: &mut DrawContext) {
    for action in [Action::Fit, Action::ActualSize, Action::TogglePanels, Action::AskToExport(Export::Slide)] {
        menu_entry(ui, cx, action);
    }
    menu_title(ui, "Theme");
    cx.edit(&cx.session.stored.theme, Command::SetTheme, |_, theme| {
        for (choice, name) in
            [(ThemeChoice::System, "As the system"), (ThemeChoice::Light, "Light"), (ThemeChoice::Dark, "Dark")]
        {
            ui.selectable_value(theme, choice, name);
        }
    });
    menu_title(ui, "Size of the interface");
    egui::gui_zoom::zoom_menu_buttons(ui);
    menu_title(ui, "Set in Inter, with Phosphor's icons");
}

/// Adds the exports of the current task. One that has nothing to save yet is greyed.
pub fn exports(ui: &mut Ui, cx: &mut DrawContext) {
    use DetectionExport::{Crops, Filtered, Picture, Records, Video};
    let session = cx.session;
    let result = session.searched_result();
    let has_result = result.is_some();
    let entry = |ui: &mut Ui, cx: &mut DrawContext, export, is_enabled| {
        ui.add_enabled_ui(is_enabled, |ui| menu_entry(ui, cx, Action::AskToExport(export)));
    };
    let task = session.window.view.task();
    match task {
        Task::Find => {
            entry(ui, cx, Export::Detections(Picture), has_result);
            if session.is_moving() && session.input().is_some_and(|input| !input.is_live()) {
                entry(ui, cx, Export::Detections(Video), has_result);
            }
            entry(ui, cx, Export::Detections(Crops), has_result);
            entry(ui, cx, Export::Portraits, has_result);
            ui.separator();
            entry(ui, cx, Export::Detections(Records(Format::Jsonl)), has_result);
            entry(ui, cx, Export::Detections(Records(Format::Csv)), has_result);
            menu_entry(ui, cx, Action::CopyJson);
        }
        Task::Filters => {
            entry(ui, cx, Export::Detections(Filtered), result.is_some_and(|result| result.filtered.is_some()));
            entry(ui, cx, Export::Kernel, session.edited_kernel().is_some());
        }
        Task::Score => {
            let is_scored =
                session.labels.as_ref().is_some_and(|labels| labels.score.pictures_done == labels.pictures.len());
            entry(ui, cx, Export::Score, is_scored);
        }
        Task::Train => {
            entry(ui, cx, Export::TrainedCascade, session.training.finished_cascade().is_some());
            entry(
                ui,
                cx,
                Export::TrainingLabels,
                session.training.pictures().is_some_and(|pictures| !pictures.is_empty()),
            );
        }
        Task::Explain | Task::Hide => {}
    }
    if task != Task::Explain {
        ui.separator();
    }
    entry(ui, cx, Export::Slide, session.result.is_some());
    if task == Task::Explain {
        entry(ui, cx, Export::SweepAnimation, has_result && session.classifier_kind() == ClassifierKind::Cascade);
    } else if task != Task::Train {
        entry(ui, cx, Export::Settings, true);
        menu_entry(ui, cx, Action::CopyCommandLine);
    }
}
