//! The toolbar above and the status line below.

use eframe::egui::{Align, Button, Label, Layout, RichText, Sides, Ui};

use crate::{
    export::{self, Treatment, paint::Cover, records::Format},
    source::{Input, camera},
    viewer::{
        command::{Command, Export},
        state::State,
        theme,
        views::View,
    },
};

pub fn toolbar(ui: &mut Ui, state: &mut State) {
    ui.horizontal(|ui| {
        Command::AskToOpen.button(ui, state);
        if ui.menu_button("Camera", |ui| cameras(ui, state)).response.clicked() {
            state.commands.push(Command::ListCameras);
        }
        ui.menu_button("Samples", |ui| samples(ui, state));
        ui.add_space((theme::CONTROLS_WIDTH - ui.cursor().left()).max(0.0));
        ui.spacing_mut().item_spacing.x = 2.0;
        for view in View::ALL {
            let tip = format!("{}\n{}", Command::Show(view).tip(ui.ctx()), view.purpose());
            if ui.selectable_label(state.view == view, view.label()).on_hover_text(tip).clicked() {
                state.commands.push(Command::Show(view));
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 8.0;
            Command::Help.button_with(ui, state, "?");
            ui.add_enabled_ui(state.shot.is_some(), |ui| ui.menu_button("Export", |ui| exports(ui, state)));
        });
    });
}

pub(super) fn samples(ui: &mut Ui, state: &mut State) {
    for (index, sample) in haarscope_assets::SAMPLES.iter().enumerate() {
        if ui.button(sample.title).on_hover_text(sample.credit).clicked() {
            state.commands.push(Command::Open(vec![Input::sample(index)]));
        }
    }
}

fn cameras(ui: &mut Ui, state: &mut State) {
    match state.cameras.as_deref() {
        None => theme::hint(ui, "Looking for cameras…"),
        Some([]) => theme::hint(ui, "No camera was found. Plug one in and open this menu again."),
        Some(_) => {}
    }
    for entry in state.cameras.iter().flatten() {
        let open = |mode| {
            Command::Open(vec![Input::Camera(camera::Request { camera: Some(entry.info.index.to_string()), mode })])
        };
        if ui.button(&entry.info.name).clicked() {
            state.commands.push(open(None));
        }
        ui.add_enabled_ui(!entry.modes.is_empty(), |ui| {
            ui.menu_button("    in another mode", |ui| {
                eframe::egui::ScrollArea::vertical().show(ui, |ui| {
                    let chosen = entry.modes.iter().filter(|mode| ui.button(mode.to_string()).clicked()).last();
                    state.commands.extend(chosen.map(|mode| open(Some(mode.clone()))));
                });
            });
        });
    }
}

fn exports(ui: &mut Ui, state: &mut State) {
    ui.set_max_width(280.0);
    let treatments = [Treatment::Annotate, Treatment::Hide(Cover::Blur), Treatment::Hide(Cover::Pixelate)];
    let is_video = state.is_moving() && state.input().is_some_and(|input| !input.is_live());
    let videos = treatments.map(Export::Video).into_iter().filter(|_| is_video);
    let others = [Export::Crops, Export::Records(Format::Jsonl), Export::Records(Format::Csv)];
    for export in treatments.map(Export::Frame).into_iter().chain(videos).chain(others) {
        let command = Command::AskToExport(export);
        if ui.add_enabled(state.export_progress.is_none(), Button::new(command.label())).clicked() {
            state.commands.push(command);
        }
    }
    ui.separator();
    if state.shot.as_ref().is_some_and(|shot| shot.filtered.is_some()) {
        Command::AskToExport(Export::Filtered).button(ui, state);
    }
    Command::AskToExport(Export::Settings).button(ui, state);
    ui.separator();
    theme::hint(ui, format!("{}.", theme::sentence(export::MISSED_FACE_WARNING)));
}

pub fn status(ui: &mut Ui, state: &mut State) {
    let (name, shot, playing) =
        (state.input().map(Input::name).unwrap_or_default(), state.shot.clone(), state.is_playing());
    let digits = |text: String| RichText::new(text).font(theme::digits());
    let left = |ui: &mut Ui| {
        let size = shot.as_ref().map(|shot| format!("{}×{}   ", shot.picture.size().width, shot.picture.size().height));
        ui.add(Label::new(digits(size.unwrap_or_default() + &name).color(theme::FAINT)).truncate());
    };
    let right = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        if let Some(shot) = &shot {
            if playing {
                ui.label(digits(format!("{:>4} dropped", shot.pace.dropped)))
                    .on_hover_text("Frames that were passed over because a newer one had arrived");
                ui.label(digits(format!("{:>5.1} frames/s", shot.pace.frames_per_second))).on_hover_text(format!(
                    "The rate at which frames are shown, each {} ms after it arrives",
                    shot.pace.delay.as_millis()
                ));
            }
            ui.label(digits(format!("detection {:>7.2} ms", shot.pace.detection_ms)))
                .on_hover_text("From the frame in memory to grouped boxes");
            if let Some(filtered) = &shot.filtered {
                let text = format!("after {}", theme::counted(filtered.steps.len(), "filter"));
                ui.label(digits(text)).on_hover_text("The detector sees the filtered picture. Hold O for the original");
            } else if let Some(trouble) = &shot.filter_trouble {
                ui.label(digits("filters left out".into()).color(theme::WARNING)).on_hover_text(trouble);
            }
            let tip = format!("{}, {}", shot.device.kind, shot.device.driver);
            let name: String = shot.device.to_string().chars().take(40).collect();
            ui.label(digits(name).color(theme::ACCENT)).on_hover_text(tip);
        }
        if let Some(progress) = state.export_progress.clone() {
            Command::CancelExport.button(ui, state);
            ui.label(digits(progress));
        } else if state.busy && !playing {
            ui.label(digits("working…".into()).color(theme::FAINT));
        }
    };
    Sides::new().shrink_left().show(ui, left, right);
}
