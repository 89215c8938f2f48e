//! Changes which pictures, videos or camera are open, and which of them is on screen.

use std::{path::PathBuf, time::UNIX_EPOCH};

use eframe::egui::ViewportCommand;
use haarscope_media::source::Input;

use super::Viewer;
use crate::viewer::model::{notice::Topic, review::Review, view::View};

impl Viewer {
    pub(super) fn open_paths(&mut self, paths: Vec<PathBuf>) {
        self.session.notices.clear(&[Topic::Opening]);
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
        self.background.hide_surveys.stop();
        self.select(0);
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
        session.camera_preset.begin_input(session.is_camera(), &mut session.stored.settings);
        if session.window.view == View::Hide {
            self.pause();
        }
    }

    pub(super) fn pause(&self) {
        if let Some(player) = &self.background.player {
            player.play(false);
        }
    }
}
