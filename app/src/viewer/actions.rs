//! Changes to the state: news from the other threads, the user's input, and commands.

use std::{path::PathBuf, sync::Arc};

use eframe::egui::{self, Event, ViewportCommand};
use image::RgbaImage;

use super::{
    Viewer,
    canvas::{Zoom, to_egui},
    chores::{News, Question},
    command::{Command, Export},
    player::Player,
    scoring::Mistake,
    views::View,
};
use crate::{
    export::records::Record,
    settings::{Operation, Search, Settings, Step},
    source::{Input, camera},
};

impl Viewer {
    pub(super) fn receive(&mut self, ctx: &egui::Context) {
        let state = &mut self.state;
        let progress = self.worker.progress();
        (state.busy, state.trouble) = (progress.busy, progress.trouble);
        progress.notices.into_iter().for_each(|notice| state.notify(super::theme::sentence(&notice)));
        state.playback = state.player.as_ref().map(Player::playback).unwrap_or_default();
        if let Some(shot) = progress.shot {
            if state.shot.as_ref().is_none_or(|old| old.request.settings != shot.request.settings) {
                state.marks.clear();
            }
            if let Some(notice) = state.keeping_up.observe(shot.pace.last_ms, &mut state.stored.settings) {
                state.notify(notice);
            }
            state.marks.resize(state.playback.times.len(), None);
            state
                .marks
                .get_mut(shot.picture.index as usize)
                .into_iter()
                .for_each(|mark| *mark = Some(!shot.found.is_empty()));
            self.worker.discard(state.shot.replace(shot));
        }
        while let Some(news) = self.chores.news() {
            match news {
                News::Cameras(cameras) => state.cameras = Some(cameras),
                News::Film(index, film) => _ = state.films.insert(index, film),
                News::Do(command) => state.commands.push(command),
                News::NoDialog(question) => state.question = Some((question.clone(), question.suggestion())),
                News::Cascade(name) => {
                    let files = &mut state.stored.cascade_files;
                    files.extend((!files.contains(&name)).then(|| name.clone()));
                    state.stored.settings.searches[0] = Search { cascade: name, inside: None };
                }
                News::Settings { path, settings, opened } => {
                    let settings = Settings { compute: state.stored.settings.compute.clone(), ..*settings };
                    state.settings_file = Some((path.clone(), settings.clone()));
                    if opened {
                        (state.stored.settings, state.views.filters.selected) = (settings, None);
                        state.keeping_up.user_has_chosen = true;
                        state.hold_back_kernels();
                        state.confirm(format!("Opened the settings in {}.", path.display()));
                    }
                }
                News::Program(program) => {
                    let filters = &mut state.stored.settings.filters;
                    (state.view, state.views.filters.selected) = (View::Filters, Some(filters.len()));
                    state.held_back.push(filters.len());
                    filters.push(Step { enabled: false, ..Step::new(Operation::Opencl(program)) });
                }
                News::Progress(progress) => state.export_progress = progress,
                News::Notice(notice) => state.notify(notice),
                News::Done(notice) => state.confirm(notice),
            }
        }
        self.read_input(ctx);
    }

    fn read_input(&mut self, ctx: &egui::Context) {
        let typing = ctx.text_edit_focused() || self.state.question.is_some() || !self.state.held_back.is_empty();
        self.state.shows_original =
            !typing && ctx.input(|input| input.key_down(egui::Key::O) && input.modifiers.is_none());
        // Space and the arrows belong to a control that has the focus.
        let focused = ctx.memory(|memory| memory.focused().is_some());
        let commands = &mut self.state.commands;
        ctx.input_mut(|input| {
            let dropped: Vec<_> = input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect();
            commands.extend((!dropped.is_empty()).then_some(Command::OpenPaths(dropped)));
            if typing {
                return;
            }
            commands.extend(input.events.iter().filter_map(pasted));
            let free = Command::with_keys()
                .filter(|(command, _)| !focused || !matches!(command, Command::PlayOrPause | Command::Step(_)));
            commands.extend(free.flat_map(|(command, key)| {
                std::iter::repeat_n(command, input.count_and_consume_key(key.modifiers, key.logical_key))
            }));
        });
    }

    /// Tells the other threads what is wanted now. They act only if it has changed.
    pub(super) fn send(&mut self) {
        let state = &mut self.state;
        state.busy |= self.worker.request(state.request());
        state.player.iter().for_each(|player| player.set_pace(state.views.speed, state.stored.loop_video));
        self.chores.want_films(&state.inputs, state.films_in_view.clone(), &state.stored.settings, &mut state.films);
    }

    pub(super) fn run(&mut self, ctx: &egui::Context, command: Command) {
        let state = &mut self.state;
        match command {
            Command::AskToOpen => self.chores.ask(Question::Open),
            Command::OpenCamera => self.run(ctx, Command::Open(vec![Input::Camera(camera::Request::default())])),
            Command::OpenPaths(paths) => self.chores.sort_out(paths),
            Command::Open(inputs) => {
                (state.inputs, state.welcome, state.films_in_view) = (inputs.into(), false, 0..0);
                state.views.labels = Default::default();
                self.run(ctx, Command::Select(0));
            }
            Command::OpenLabels(labelled) => {
                self.run(
                    ctx,
                    Command::Open(labelled.iter().map(|picture| Input::File(picture.path.clone(), None)).collect()),
                );
                (self.state.views.labels.labelled, self.state.view) = (Some(labelled), View::Labels);
            }
            Command::Mistake(by) => {
                let Some(picture) = state.views.labels.step(by) else { return };
                state.view = View::Labels;
                state.commands.extend((picture != state.selected).then_some(Command::Select(picture)));
            }
            Command::Select(index) => {
                let Some(input) = state.inputs.get(index) else { return };
                ctx.send_viewport_cmd(ViewportCommand::Title(format!("{} - haarscope", input.name())));
                state.player = Some(Player::start(ctx, input.clone(), self.worker.new_feed()));
                (state.selected, state.zoom, state.playback) = (index, Zoom::default(), Default::default());
                state.views.forget_places();
                let is_camera = state.is_camera();
                state.keeping_up.open(is_camera, &mut state.stored.settings);
                self.worker.discard(state.shot.take());
            }
            Command::Neighbour(by) => {
                let Some(index) = state.selected.checked_add_signed(by) else { return };
                self.run(ctx, Command::Select(index));
            }
            Command::ListCameras => self.chores.list_cameras(),
            Command::Show(view) => {
                let from_labels = (state.view, view) == (View::Labels, View::Inspect);
                let mistake =
                    state.views.labels.current.filter(|mistake| from_labels && mistake.picture == state.selected);
                if let Some(Mistake { rect, .. }) = mistake {
                    state.views.inspect.look_at(to_egui(rect).center());
                }
                state.view = view;
                state.player.iter().filter(|_| view == View::Sweep).for_each(|player| player.play(false));
            }
            Command::PlayOrPause if state.view == View::Sweep => state.views.sweep.paused ^= true,
            Command::PlayOrPause => state.player.iter().for_each(|player| player.play(!state.playback.is_playing)),
            Command::Step(by) if state.view == View::Sweep => state.views.sweep.step(by),
            Command::Step(by) if !state.is_moving() => state.commands.push(Command::Neighbour(by as isize)),
            Command::Step(by) => {
                let shown = state.shot.as_ref().map(|shot| shot.picture.index);
                let from = state.playback.sought.or(shown);
                state.commands.extend(from.map(|from| Command::Seek(from.saturating_add_signed(by))));
            }
            Command::Seek(index) => state.player.iter().for_each(|player| player.seek(index)),
            Command::Fit => state.zoom = Zoom::default(),
            Command::ActualSize => state.zoom.scale = Some(1.0 / ctx.pixels_per_point()),
            Command::ToggleHits => state.stored.show_hits ^= true,
            Command::TogglePanels => state.panels_hidden ^= true,
            Command::Help => state.help_open ^= true,
            Command::AskToExport(export) => {
                let subject = state.shot.clone().zip(state.input().cloned());
                let Some((shot, input)) = subject.filter(|_| state.export_progress.is_none()) else { return };
                self.chores.ask(Question::Export(export, super::saving::suggested_path(&input, export)));
                state.export_subject = Some((shot, input));
            }
            Command::Export(Export::Kernel, path) => {
                state.export_subject = None;
                self.chores.save_kernel(path, state.views.filters.editor.draft.source.clone(), state.inputs.clone());
            }
            Command::Export(export, path) => {
                let Some((shot, input)) = state.export_subject.take() else { return };
                let drafts = state.views.filters.editor.drafts(&state.stored.settings.filters);
                if export == Export::Settings && !drafts.is_empty() {
                    let notice =
                        "The settings hold the last kernel that built. Save… in the editor keeps what you typed.";
                    state.notify(notice.to_owned());
                }
                self.chores.export(export, path, shot, input, state.inputs.clone());
            }
            Command::CopyJson => {
                let (Some(shot), Some(input)) = (&state.shot, state.input()) else { return };
                ctx.copy_text(
                    serde_json::to_string(&Record::new(&input.name(), &shot.picture, &shot.finder, &shot.found))
                        .unwrap_or_default(),
                );
                state.confirm("Copied this frame's detections as JSON.".to_owned());
            }
            Command::CopyCliLine => {
                let settings = &state.stored.settings;
                let saved = state.settings_file.as_ref().filter(|(_, saved)| saved == settings);
                let by_file = || saved.map(|(path, _)| vec!["--settings".to_owned(), path.display().to_string()]);
                let Some(words) = settings.arguments().or_else(by_file) else {
                    return state
                        .notify("These filters need a settings file: save one from the Export menu first.".to_owned());
                };
                let line = command_line(words, state.input());
                state.confirm(format!("Copied: {line}"));
                ctx.copy_text(line);
            }
            Command::CancelExport => self.chores.cancel_export(),
        }
    }
}

/// A pasted picture, or pasted text that names files.
fn pasted(event: &Event) -> Option<Command> {
    match event {
        Event::PasteImage(image) => {
            let pixels = image.pixels().iter().flat_map(egui::Color32::to_srgba_unmultiplied).collect();
            let image = RgbaImage::from_raw(image.width() as u32, image.height() as u32, pixels)?;
            Some(Command::Open(vec![Input::Pasted(Arc::new(image.into()))]))
        }
        Event::Paste(text) => {
            let paths: Vec<_> = text
                .lines()
                .map(|line| PathBuf::from(line.trim().trim_start_matches("file://")))
                .filter(|path| path.exists())
                .collect();
            (!paths.is_empty()).then_some(Command::OpenPaths(paths))
        }
        _ => None,
    }
}

/// The `detect` command that repeats what is on screen, quoted for a shell.
pub(super) fn command_line(mut words: Vec<String>, input: Option<&Input>) -> String {
    match input {
        Some(Input::Camera(camera::Request { camera, mode })) => {
            words.extend(mode.iter().flat_map(|mode| ["--camera-mode".to_owned(), mode.to_string()]));
            words.extend(["--camera".to_owned()].into_iter().chain(camera.clone()));
        }
        Some(input) => {
            if let Input::File(_, Some(raw)) = input {
                let (size, layout) =
                    (format!("{}x{}", raw.width, raw.height), format!("{:?}", raw.layout).to_lowercase());
                words.extend([
                    "--raw".into(),
                    size,
                    "--pixel-format".into(),
                    layout,
                    "--fps".into(),
                    raw.rate.to_string(),
                ]);
            }
            words.extend(input.name().starts_with('-').then(|| "--".to_owned()).into_iter().chain([input.name()]));
        }
        None => {}
    }
    let quoted = |word: &String| match word.chars().all(|c| c.is_ascii_alphanumeric() || "-_./:@%".contains(c))
        && !word.is_empty()
    {
        true => format!(" {word}"),
        false if cfg!(windows) => format!(" '{}'", word.replace('\'', "''")),
        false => format!(" '{}'", word.replace('\'', r"'\''")),
    };
    format!("haarscope detect{}", words.iter().map(quoted).collect::<String>())
}
