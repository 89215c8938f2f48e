//! Runs everything slow off the UI thread. The threads report back only through [`Event`]s.

mod analysis_thread;
mod box_following;
mod corrections;
mod event_sender;
pub mod examples;
mod export;
mod export_all;
mod export_progress;
mod export_threads;
mod file_dialog;
mod first_frame;
mod hide_survey;
mod kernel_build;
mod label_scoring;
mod open_files;
mod player;
mod previews;
mod save_queue;
mod summing_up;
mod thumbnails;
pub mod training_labels;
mod training_thread;

use std::{
    path::PathBuf,
    sync::{Arc, mpsc},
};

use eframe::{egui, egui_wgpu::RenderState};
use haarscope_jobs::weights::Weights;
use haarscope_media::source::{Input, camera};

use self::{
    analysis_thread::AnalysisThread, box_following::BoxFollowing, event_sender::EventSender,
    export_threads::ExportThreads, hide_survey::HideSurveys, kernel_build::KernelBuilder, label_scoring::LabelScoring,
    player::Player, previews::PreviewMaker, save_queue::SaveQueue, summing_up::SummingUp, thumbnails::ThumbnailMaker,
};
pub use self::{
    corrections::save_corrections, export::suggested_path, export_all::suggested_folder, open_files::is_input,
    training_thread::TrainingThread,
};
use super::model::{
    event::{Camera, Event},
    export::FileQuestion,
    notice::Topic,
};

use super::slides::Gpu;

/// The handles of all the threads. Dropping it stops them.
pub struct Background {
    sender: EventSender,
    events: mpsc::Receiver<Event>,
    uses_system_dialogs: bool,
    pub player: Option<Player>,
    pub analysis: AnalysisThread,
    pub thumbnails: ThumbnailMaker,
    pub scoring: LabelScoring,
    pub hide_surveys: HideSurveys,
    pub summing_up: SummingUp,
    pub previews: PreviewMaker,
    pub following: BoxFollowing,
    pub saving: SaveQueue,
    pub training: Option<TrainingThread>,
    pub kernel_builder: KernelBuilder,
    pub exports: ExportThreads,
}

impl Background {
    pub fn new(ctx: &egui::Context, window: Option<RenderState>, uses_system_dialogs: bool) -> Self {
        let (sender, events) = EventSender::channel(ctx);
        Self {
            events,
            uses_system_dialogs,
            player: None,
            analysis: AnalysisThread::start(sender.clone(), window.clone()),
            thumbnails: ThumbnailMaker::new(ctx),
            scoring: LabelScoring::new(ctx),
            hide_surveys: HideSurveys::new(ctx),
            summing_up: SummingUp::start(ctx),
            previews: PreviewMaker::start(ctx, Arc::default()),
            following: BoxFollowing::new(ctx),
            saving: SaveQueue::start(sender.clone()),
            training: None,
            kernel_builder: KernelBuilder::new(sender.clone()),
            exports: ExportThreads::new(
                sender.clone(),
                window.map(|window| Gpu { device: window.device, queue: window.queue }),
            ),
            sender,
        }
    }

    /// Takes all that the threads have reported since the last call.
    ///
    /// The events about the open inputs come first, since a later event may replace those inputs.
    pub fn take_events(&self) -> Vec<Event> {
        let playback = self.player.as_ref().map(|player| Event::Playback(player.playback()));
        let about_input = playback.into_iter().chain(self.analysis.take_events());
        let queued =
            self.thumbnails.take_events().chain(self.scoring.take_events()).chain(self.hide_surveys.take_events());
        let training = self.training.iter().flat_map(TrainingThread::take_events);
        about_input
            .chain(queued)
            .chain(self.summing_up.take_events())
            .chain(self.previews.take_events())
            .chain(self.following.take_events())
            .chain(training)
            .chain(self.events.try_iter())
            .collect()
    }

    /// Closes the input that is playing, and starts to feed another one to the analysis thread.
    pub fn play(&mut self, input: Input) {
        self.player = Some(Player::start(self.sender.clone(), input, self.analysis.new_input()));
    }

    pub fn list_cameras(&self) {
        let with_modes = |info: camera::Info| Camera { modes: camera::modes(info.index).unwrap_or_default(), info };
        self.sender.spawn(move |sender| {
            sender.send(Event::CamerasListed(camera::list().into_iter().map(with_modes).collect()));
        });
    }

    pub fn ask_for_files(&self, question: FileQuestion) {
        if self.uses_system_dialogs {
            self.sender.spawn(|sender| file_dialog::ask(question, sender))
        } else {
            _ = self.sender.send(Event::NoFileDialog(question));
        }
    }

    pub fn download(&self, weights: &'static Weights) {
        self.sender.spawn(move |sender| {
            let outcome = weights.download(|step| {
                if let haarscope_jobs::DownloadEvent::Received(bytes) = step {
                    sender.send(Event::DownloadProgress(bytes));
                }
            });
            sender.send(Event::DownloadEnded(weights, outcome.map(drop).map_err(|error| format!("{error:#}"))));
        });
    }

    pub fn open_paths(&self, paths: Vec<PathBuf>) {
        self.sender.spawn(|sender| open_files::open(paths, sender));
    }

    /// Stops all that was being done for the review of the last inputs.
    pub fn begin_review(&mut self, inputs: &Arc<[Input]>) {
        self.hide_surveys.stop();
        self.summing_up = SummingUp::start(&self.sender.ctx);
        self.restart_previews(inputs);
    }

    pub fn restart_previews(&mut self, inputs: &Arc<[Input]>) {
        self.previews = PreviewMaker::start(&self.sender.ctx, inputs.clone());
    }

    /// Runs one of the functions of [`examples`], and reports its event.
    pub fn open_example(&self, make: impl FnOnce() -> anyhow::Result<Event> + Send + 'static) {
        self.sender.spawn(|sender| match make() {
            Ok(event) => _ = sender.send(event),
            Err(error) => sender.warn(Topic::Opening, &format!("the example cannot be opened: {error:#}")),
        });
    }

    /// Opens a folder in the desktop's file manager.
    pub fn show_folder(&self, folder: PathBuf) {
        self.sender.spawn(move |sender| {
            if let Err(error) = open::that(&folder) {
                sender
                    .warn(Topic::Export, &format!("this desktop cannot show the folder {}: {error}", folder.display()));
            }
        });
    }
}
