//! Runs each frame of the viewer, and is the only module that changes the session.
//!
//! A frame applies the threads' events and the user's keys, draws the window, and applies the commands that drawing
//! pushed. All of them pass through [`Viewer::update`].

mod actions;
mod classifiers;
mod command_line;
mod commands;
mod events;
mod examples;
mod exports;
mod gallery;
mod hiding;
mod inputs;
mod training;

use std::path::PathBuf;

use eframe::{egui, egui_wgpu::RenderState};
use haarscope_core::Device;
use haarscope_jobs::labels::Labelled;
use haarscope_media::source::Input;

#[cfg(test)]
pub use self::command_line::command_line;
use super::{
    analysis::inspection::Probe,
    background::{Background, is_input},
    geometry::{to_egui, to_vector},
    model::{
        command::Command,
        event::Event,
        kernel_editor::KernelEditor,
        labels::Score,
        notice::Topic,
        session::{Hardware, Session},
        stored::Stored,
        view::View,
    },
    ui,
};

/// The thumbnails of this many inputs before and after the visible ones are kept.
const THUMBNAILS_KEPT: usize = 500;

/// What the command line asks to be shown.
pub struct Start {
    pub inputs: Vec<Input>,
    pub labels: Option<Vec<Labelled>>,
    /// Whether the command line named a preset, which the viewer then leaves alone.
    pub has_preset: bool,
    /// Whether it named a cascade or a network.
    pub has_detector: bool,
}

/// What the computer and its desktop offer to the viewer.
pub struct Machine {
    /// The window's GPU device, which the detector may share.
    pub render_state: Option<RenderState>,
    pub devices: Vec<Device>,
    pub accepts_dropped_files: bool,
    /// If false, the window always asks for a typed path.
    pub uses_system_dialogs: bool,
    /// Where the examples that need files are written.
    pub examples_folder: PathBuf,
}

pub enum Message {
    Command(Command),
    Event(Event),
}

pub struct Viewer {
    ctx: egui::Context,
    session: Session,
    background: Background,
    examples_folder: PathBuf,
    /// What was last written for the next run.
    saved: Option<Stored>,
}

impl Viewer {
    pub fn new(ctx: &egui::Context, machine: Machine, mut stored: Stored, start: Start) -> Self {
        ui::theme::install(ctx);
        let Machine { render_state, devices, accepts_dropped_files, uses_system_dialogs, examples_folder } = machine;
        let drafts = std::mem::take(&mut stored.drafts);
        let load_error = stored.load_error.take();
        let session = Session {
            stored,
            hardware: Hardware { devices, cameras: None, accepts_dropped_files },
            kernel_editor: KernelEditor::with_drafts(drafts),
            ..Session::default()
        };
        let background = Background::new(ctx, render_state, uses_system_dialogs);
        let mut viewer = Self { ctx: ctx.clone(), session, background, examples_folder, saved: None };
        viewer.session.automatic_preset.user_has_chosen = start.has_preset || viewer.session.stored.prefers_fast;
        viewer.set_theme(viewer.session.stored.theme);
        // Even the user's own kernel waits for consent, or one that hangs would hang every later start.
        viewer.hold_back_kernels();

        // A detector, settings, labels or a kernel among the arguments is loaded as if it had been dropped on the window.
        let is_alone = start.inputs.len() == 1;
        let is_loaded = |input: &Input| matches!(input, Input::File(path, _) if !is_input(path, is_alone));
        let (to_load, mut inputs): (Vec<_>, Vec<_>) = start.inputs.into_iter().partition(is_loaded);
        viewer.background.open_paths(to_load.iter().filter_map(|input| Some(input.path()?.to_owned())).collect());
        viewer
            .session
            .stored
            .remember(&Vec::from_iter(inputs.iter().filter_map(|input| Some(input.path()?.to_owned()))));
        let shows_welcome = inputs.is_empty() && start.labels.is_none();
        if shows_welcome {
            inputs.push(crate::viewer::samples::sample(haarscope_assets::GROUP_PHOTO));
        }
        let opened = start.labels.map_or(Event::InputsFound(inputs), |labels| Event::LabelsLoaded(labels.into()));
        let warning = load_error.map(|error| Event::Warning(Topic::StoredSettings, error));
        viewer.apply_event(opened);
        if shows_welcome {
            viewer.welcome(start.has_detector || !to_load.is_empty());
        }
        viewer.update(warning.map(Message::Event));
        viewer
    }

    #[cfg(test)]
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Applies commands and events to the session, and then tells the threads what the new state needs from them.
    pub fn update(&mut self, messages: impl IntoIterator<Item = Message>) {
        for message in messages {
            match message {
                Message::Command(command) => self.run_command(command),
                Message::Event(event) => self.apply_event(event),
            }
        }
        self.leave_inapplicable_view();
        self.give_inspector_a_spot();
        self.open_usual_project();
        self.ask_for_missing_weights();
        if self.session.download.is_some() {
            return;
        }
        self.request_pending_seek();
        self.request_survey();
        self.request_previews();
        self.request_analysis();
        self.request_thumbnails();
        self.request_scoring();
        self.request_kernel_build();
    }

    /// Points the inspector at the first detection, or else at the middle, until the user has clicked somewhere.
    fn give_inspector_a_spot(&mut self) {
        let Session { window, views, result: Some(result), .. } = &mut self.session else { return };
        if window.view == View::Inspector && views.inspector.probe.is_none() {
            let middle = (to_vector(result.picture.size()) / 2.0).to_pos2();
            let spot = result.found.first().map_or(middle, |found| to_egui(found.rect).center());
            views.inspector.probe = Some(Probe { spot, width: None });
        }
    }

    fn request_pending_seek(&mut self) {
        let inputs = &mut self.session.inputs;
        let frame = inputs.pending_seek.take_if(|_| !inputs.playback.times.is_empty());
        if let (Some(frame), Some(player)) = (frame, &self.background.player) {
            player.seek(frame);
        }
    }

    fn request_analysis(&mut self) {
        let session = &mut self.session;
        session.analysis.is_busy |= self.background.analysis.request(session.request());
        if let Some(player) = &self.background.player {
            player.set_speed_and_looping(session.speed(), session.stored.loop_video);
        }
    }

    fn request_thumbnails(&mut self) {
        // The Hide and Train tasks show counts of their own.
        let settings = Some(&self.session.stored.settings).filter(|_| !self.session.window.view.task().edits_boxes());
        let inputs = &mut self.session.inputs;
        let maker = &mut self.background.thumbnails;
        let visible = inputs.visible_thumbnails.clone();
        if maker.stop_if_outdated(&inputs.all, settings) {
            inputs.thumbnails.clear();
        }
        inputs.thumbnails.retain(|index, _| index.abs_diff(visible.start) < THUMBNAILS_KEPT);
        maker.request(&inputs.all, settings, visible, |index| inputs.thumbnails.contains_key(&index));
    }

    /// Scoring scans every picture, so a change of settings starts it again only while the Score view is shown.
    fn request_scoring(&mut self) {
        let Session { labels, window, stored, .. } = &mut self.session;
        let Some(labels) = labels else { return self.background.scoring.stop() };
        if window.view == View::Score && self.background.scoring.request(&labels.pictures, &stored.settings) {
            labels.score = Score::default();
        }
    }

    fn request_kernel_build(&mut self) {
        let edited = self.session.edited_kernel().map(|(kernel, is_enabled)| (kernel.clone(), is_enabled));
        let editor = &mut self.session.kernel_editor;
        if let Some((kernel, _)) = &edited {
            editor.open(kernel);
        }
        let needs_build = edited.is_some_and(|(_, is_enabled)| is_enabled) && editor.needs_build();
        self.background.kernel_builder.request(needs_build.then_some(&editor.draft));
    }

    /// Returns what is kept for the next run.
    pub fn to_stored(&self) -> Stored {
        let mut stored = self.session.stored.clone();
        stored.settings = self.session.automatic_preset.users_own(&stored.settings);
        if let Some(own) = self.session.settings_set_aside() {
            stored.settings = own;
        }
        stored.drafts = self.session.kernel_editor.unbuilt_drafts(&stored.settings.filters);
        stored
    }

    /// Saves each finished change at once, because a window whose GPU is lost ends without another chance.
    pub fn save_changes(&mut self, storage: &mut dyn eframe::Storage) {
        let stored = self.to_stored();
        if self.saved.as_ref() != Some(&stored) && !self.ctx.input(|input| input.pointer.any_down()) {
            stored.save(storage);
            storage.flush();
            self.saved = Some(stored);
        }
    }
}

impl eframe::App for Viewer {
    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        let events = self.background.take_events().into_iter().map(Message::Event);
        let keys = ui::input::commands(&self.ctx, &self.session).into_iter().map(Message::Command);
        self.update(events.chain(keys));

        let commands = ui::draw(ui, &self.session);
        if !commands.is_empty() {
            self.update(commands.into_iter().map(Message::Command));
            self.ctx.request_repaint();
        }
        if let Some(storage) = frame.storage_mut() {
            self.save_changes(storage);
        }
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        self.to_stored().save(storage);
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
