//! Changes which pictures, videos or camera are open, and which of them is on screen.

use std::{path::PathBuf, time::UNIX_EPOCH};

use eframe::egui::ViewportCommand;
use haarscope_jobs::settings::Settings;
use haarscope_media::source::Input;

use super::Viewer;
use crate::viewer::model::{notice::Topic, preview::Previews, review::Review, training::Training, view::View};

impl Viewer {
    pub(super) fn open_paths(&mut self, paths: Vec<PathBuf>) {
        self.session.notices.clear(&[Topic::Opening]);
        self.session.stored.remember(&paths);
        self.background.open_paths(paths);
    }

    /// Replaces the open inputs, and shows the first.
    pub(super) fn open(&mut self, inputs: Vec<Input>) {
        let session = &mut self.session;
        session.inputs.all = inputs.into();
        session.inputs.visible_thumbnails = 0..0;
        session.labels = None;
        session.window.shows_welcome = false;
        session.review = Review::new(session.inputs.all.len());
        session.notices.clear(&[Topic::Corrections]);
        session.previews = Previews::default();
        session.export_dialog = None;
        if let Some(own) = session.settings_set_aside() {
            session.stored.settings = own;
            session.set_aside = None;
        }
        if session.training.is_example && !session.training.is_running() {
            session.training = Training::default();
        }
        self.background.begin_review(&session.inputs.all);
        self.select(0);
    }

    /// Greets the user on the sample, which is searched for faces even if a cascade of their own was used last. Their settings
    /// come back with their own pictures.
    pub(super) fn welcome(&mut self, has_named_detector: bool) {
        let session = &mut self.session;
        session.window.shows_welcome = true;
        let settings = &mut session.stored.settings;
        let first = &settings.searches[0].classifier;
        if !has_named_detector && !first.is_model() && first.file().is_some() {
            let usual = Settings {
                compute: settings.compute.clone(),
                filters: settings.filters.clone(),
                ..Settings::default()
            };
            session.set_aside = Some(std::mem::replace(settings, usual));
            self.apply_automatic_preset();
        }
    }

    pub(super) fn apply_automatic_preset(&mut self) {
        let session = &mut self.session;
        let suits_accurate = session.is_camera() || session.input().is_some_and(Input::is_named_like_a_picture);
        session.automatic_preset.apply(suits_accurate, &mut session.stored.settings);
    }

    /// Shows the open input with this index, and forgets all that belonged to the one before.
    pub(super) fn select(&mut self, index: usize) {
        let session = &mut self.session;
        let Some(input) = session.inputs.all.get(index) else { return };
        self.ctx.send_viewport_cmd(ViewportCommand::Title(format!("{} - haarscope", input.name())));
        self.background.play(input.clone());
        self.background.analysis.discard(session.result.take());
        session.inputs.selected = index;
        (session.inputs.playback, session.window.zoom, session.window.pointer) = Default::default();
        (session.inputs.pending_seek, session.review.editor, session.training.editor) = Default::default();
        session.training.opened_at = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        session.views.forget_places();
        session.notices.clear(&[Topic::Input, Topic::Preset, Topic::Export]);
        session.review.lane_span = None;
        session.inputs.frames_with_detections.clear();
        self.apply_automatic_preset();
        if self.session.window.view == View::Hide && !self.session.hides_live() {
            self.pause();
        }
    }

    pub(super) fn pause(&self) {
        if let Some(player) = &self.background.player {
            player.play(false);
        }
    }
}
