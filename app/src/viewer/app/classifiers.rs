//! Changes the first search's classifier, and asks before it downloads a network's weights.

use haarscope_jobs::{
    settings::{ClassifierName, Settings},
    weights::Weights,
};

use super::Viewer;
use crate::viewer::model::{
    classifier_choice::{ClassifierKind, with_first_classifier},
    download::{DownloadPrompt, DownloadState},
    view::View,
};

impl Viewer {
    pub(super) fn choose_classifier(&mut self, kind: ClassifierKind) {
        let settings = self.session.automatic_preset.users_own(self.session.settings());
        self.set_settings(self.session.recent_classifiers.switched(&settings, kind));
        self.apply_automatic_preset();
    }

    /// Makes a cascade's or a network's file the first search, and offers it in the menus from now on.
    pub(super) fn use_detector_file(&mut self, name: ClassifierName) {
        let stored = &mut self.session.stored;
        match &name {
            ClassifierName::Cascade(file) if !stored.cascade_files.contains(file) => {
                stored.cascade_files.push(file.clone())
            }
            ClassifierName::Model(file) if !stored.network_files.contains(file) => {
                stored.network_files.push(file.clone())
            }
            _ => {}
        }
        let settings = self.session.automatic_preset.users_own(self.session.settings());
        self.set_settings(with_first_classifier(&settings, name));
    }

    /// Moves from a view that explains the other kind of classifier to the nearest one that applies.
    pub(super) fn leave_inapplicable_view(&mut self) {
        let view = self.session.window.view.nearest_for(self.session.classifier_kind());
        if view != self.session.window.view {
            self.show(view);
        }
    }

    /// Opens the download dialog if the settings or the view need weights that are not on this computer.
    pub(super) fn ask_for_missing_weights(&mut self) {
        let session = &mut self.session;
        let request = session.request();
        for weights in request.all_settings().flat_map(Settings::known_weights) {
            if session.download.is_some() || session.weights_found.contains(&weights.name) {
                continue;
            }
            match weights.find() {
                Some(_) => session.weights_found.push(weights.name),
                None => {
                    session.download =
                        Some(DownloadPrompt { weights, url: weights.download_url(), state: DownloadState::Asking });
                }
            }
        }
    }

    /// Starts the download, unless the user has put the file in place since the dialog opened.
    pub(super) fn accept_download(&mut self) {
        self.session.download.take_if(|prompt| prompt.weights.find().is_some());
        if let Some(prompt) = self.session.download.as_mut().filter(|prompt| prompt.url.is_some()) {
            prompt.state = DownloadState::Running(0);
            self.background.download(prompt.weights);
        }
    }

    /// Closes the dialog, and removes from the settings and the view all that needs the weights.
    pub(super) fn decline_download(&mut self) {
        let Some(DownloadPrompt { weights, .. }) = self.session.download.take() else { return };
        let needs_weights = |settings: &Settings| settings.known_weights().any(|known| known.name == weights.name);
        if needs_weights(self.session.settings()) {
            let mut settings =
                self.session.recent_classifiers.switched(self.session.settings(), ClassifierKind::Cascade);
            if needs_weights(&settings) {
                settings.set_searches(settings.searches[..1].to_vec());
            }
            self.set_settings(settings);
            self.apply_automatic_preset();
        }
        if matches!(self.session.window.view, View::Compare | View::Hide) {
            self.session.window.last_explain_view.take_if(|view| *view == View::Compare);
            self.show(View::Find);
        }
    }

    pub(super) fn report_download(&mut self, weights: &Weights, outcome: Result<(), String>) {
        let session = &mut self.session;
        match (outcome, &mut session.download) {
            (Ok(()), prompt) => {
                *prompt = None;
                session.notices.confirm(format!("Downloaded {}.", weights.file_name));
            }
            (Err(error), Some(prompt)) => prompt.state = DownloadState::Failed(error),
            (Err(_), None) => {}
        }
    }
}
