//! What appears over the picture: the welcome, troubles, notices, the list of keys and the path prompt.

use std::time::Instant;

use eframe::egui::{self, Align2, Area, FontId, Grid, Id, Key, Modal, Rect, RichText, Ui, vec2};

use crate::viewer::{chores::Question, command::Command, state::State, theme};

pub fn banners(ui: &mut Ui, area: Rect, state: &mut State) {
    let width = (area.width() - 48.0).min(560.0);
    let card = |name: &str, anchor: Align2, add: &mut dyn FnMut(&mut Ui)| {
        let at = anchor.pos_in_rect(&area.shrink(12.0));
        Area::new(Id::unique(name)).pivot(anchor).fixed_pos(at).constrain_to(area).show(ui.ctx(), |ui| {
            ui.set_width(width);
            add(ui);
        });
    };
    let trouble = state.playback.trouble.clone().or(state.trouble.clone());
    if let Some(trouble) = &trouble {
        card("trouble", if state.shot.is_some() { Align2::CENTER_TOP } else { Align2::CENTER_CENTER }, &mut |ui| {
            theme::card().stroke((1.0, theme::WARNING)).show(ui, |ui| {
                ui.take_available_width();
                ui.colored_label(theme::WARNING, trouble);
                if state.playback.trouble.is_some() {
                    ways_in(ui, state);
                } else if ui.button("Go back to the default settings").clicked() {
                    state.stored.settings = Default::default();
                }
            });
        });
    } else if state.shot.is_none() {
        let name = state.input().map(|input| input.name()).unwrap_or_default();
        ui.painter_at(area).text(
            area.center(),
            Align2::CENTER_CENTER,
            format!("Opening {name}…"),
            FontId::proportional(15.0),
            theme::FAINT,
        );
    }

    let now = Instant::now();
    state.notices.retain(|notice| notice.until.is_none_or(|until| until > now));
    state
        .notices
        .iter()
        .filter_map(|notice| notice.until)
        .for_each(|until| ui.ctx().request_repaint_after(until - now));
    let welcome = state.welcome && state.view == Default::default();
    if welcome || !state.notices.is_empty() {
        card("notices", Align2::CENTER_BOTTOM, &mut |ui| {
            state.notices.retain(|notice| !closable(ui, |ui| drop(ui.label(&notice.text))));
            let ways = if state.can_drop { "Drop or paste" } else { "Paste" };
            let body = |ui: &mut Ui| {
                ui.label(format!("This is a sample. {ways} your own photos, videos or cascades, or:"));
                ways_in(ui, state);
            };
            if welcome && closable(ui, body) {
                state.welcome = false;
            }
        });
    }
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        ui.painter().rect_filled(area, 0.0, theme::SHADE);
        ui.painter().text(
            area.center(),
            Align2::CENTER_CENTER,
            "Drop to open",
            FontId::proportional(22.0),
            theme::ACCENT,
        );
    }
}

fn ways_in(ui: &mut Ui, state: &mut State) {
    ui.horizontal_wrapped(|ui| {
        if !state.is_camera() {
            Command::OpenCamera.button(ui, state);
        }
        Command::AskToOpen.button_with(ui, state, "Open a file…");
        ui.menu_button("Pick a sample", |ui| super::bars::samples(ui, state));
    });
}

/// A card with a close button. True when that is clicked.
fn closable(ui: &mut Ui, body: impl FnOnce(&mut Ui)) -> bool {
    let contents = |ui: &mut Ui| {
        let width = ui.available_width() - 30.0;
        ui.allocate_ui_with_layout(vec2(width, 0.0), egui::Layout::top_down(egui::Align::Min), |ui| {
            ui.set_width(width);
            body(ui);
        });
        ui.small_button("×").accessible_name("Dismiss").clicked()
    };
    theme::card().show(ui, |ui| ui.horizontal_top(contents).inner).inner
}

pub fn dialogs(ctx: &egui::Context, state: &mut State) {
    if state.help_open
        && Modal::new(Id::unique("help")).frame(theme::card().inner_margin(18)).show(ctx, help).should_close()
    {
        state.help_open = false;
    }
    if !state.held_back.is_empty() {
        Modal::new(Id::unique("consent")).frame(theme::card().inner_margin(18)).show(ctx, |ui| consent(ui, state));
    }
    let Some((question, text)) = &mut state.question else { return };
    let modal = Modal::new(Id::unique("path")).frame(theme::card().inner_margin(18)).show(ctx, |ui| {
        ui.set_width(460.0);
        let (title, verb) =
            if *question == Question::Open { ("Open a file or folder", "Open") } else { ("Save as", "Save") };
        ui.heading(title);
        theme::hint(ui, "This desktop has no file dialog (installing zenity adds one), so type the path.");
        let field = ui.add(egui::TextEdit::singleline(text).desired_width(f32::INFINITY)).accessible_name("Path");
        let replaces = verb == "Save" && std::path::Path::new(text).is_file();
        if replaces {
            ui.colored_label(theme::WARNING, "This file exists, and saving replaces it.");
        }
        let entered = ui.input(|input| input.key_pressed(Key::Enter));
        field.request_focus();
        ui.horizontal(|ui| {
            let accepted = (ui.button(verb).clicked() || entered) && !text.is_empty();
            state.commands.extend(question.answer(vec![text.as_str().into()]).filter(|_| accepted));
            ui.button("Cancel").clicked() || accepted
        })
        .inner
    });
    if modal.inner || modal.should_close() {
        state.question = None;
    }
}

/// A kernel is a program, and on a CPU device it runs with this one's rights.
fn consent(ui: &mut Ui, state: &mut State) {
    ui.set_width(780.0);
    ui.heading("Run this OpenCL code?");
    ui.label("It comes from a file, or from the last time. A kernel is a program: run it only if you trust whoever wrote it.");
    let steps = &mut state.stored.settings.filters;
    egui::ScrollArea::vertical().max_height(340.0).auto_shrink([false, true]).show(ui, |ui| {
        for step in state.held_back.iter().filter_map(|&index| steps.get(index)) {
            let crate::settings::Operation::Opencl(program) = &step.operation else { continue };
            let defines: String =
                program.defines.iter().map(|(name, value)| format!("#define {name} {value}\n")).collect();
            ui.strong(&program.name);
            let text = RichText::new(defines + program.source.trim_end()).font(theme::digits());
            theme::card().fill(theme::CANVAS).show(ui, |ui| ui.add(egui::Label::new(text).wrap()));
        }
    });
    ui.horizontal(|ui| {
        if ui.button("Leave it switched off").clicked() {
            state.held_back.clear();
        }
        if ui.button("Run it").clicked() {
            state
                .held_back
                .drain(..)
                .for_each(|index| steps.get_mut(index).into_iter().for_each(|step| step.enabled = true));
        }
    });
}

fn help(ui: &mut Ui) {
    ui.heading("Keys");
    let keys = Command::with_keys().map(|(command, key)| {
        (ui.ctx().format_shortcut(&key).replace("Questionmark", "?"), command.label().trim_end_matches('…'))
    });
    let pointer = [
        ("Hold O", "The picture without its filters"),
        ("Wheel", "Zoom at the pointer"),
        ("Drag", "Pan"),
        ("Click", "Inspect that spot"),
        ("Ctrl+V", "Paste a picture or a path"),
    ];
    let rows: Vec<_> = keys.chain(pointer.map(|(key, label)| (key.to_owned(), label))).collect();
    let (left, right) = rows.split_at(rows.len().div_ceil(2));
    Grid::new("keys").spacing([20.0, 4.0]).show(ui, |ui| {
        for (index, row) in left.iter().enumerate() {
            for (key, label) in [row].into_iter().chain(right.get(index)) {
                ui.label(RichText::new(key).font(theme::digits()).color(theme::ACCENT));
                ui.label(*label);
            }
            ui.end_row();
        }
    });
}
