//! Carries out what the user does in the Train task, and takes in the training's progress.

use std::{collections::HashSet, path::PathBuf};

use haarscope_core::{Preset, Rect};
use haarscope_jobs::settings::CascadeName;
use haarscope_media::{
    paths::has_extension,
    source::{Input, Picture, formats::PICTURES},
};

use super::Viewer;
use crate::viewer::{
    background::{TrainingThread, training_labels},
    model::{
        box_editor::{Direction, EditorState},
        notice::Topic,
        training::{BoxId, Labelling, Project, Run, Training, TrainingNews, cascade_path},
        view::View,
    },
};

impl Viewer {
    /// Opens the last project when the Train task is first shown, or else one in the user's home folder.
    pub(super) fn open_usual_project(&mut self) {
        if self.session.window.view == View::Train && self.session.training.project.is_none() {
            let usual = || std::env::home_dir().unwrap_or_default().join("haarscope-training");
            self.open_project(self.session.stored.training_folder.clone().unwrap_or_else(usual));
        }
    }

    pub(super) fn open_project(&mut self, folder: PathBuf) {
        let session = &mut self.session;
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        let project = Some(Project { folder: folder.clone(), pictures: None, has_cascade: false });
        session.training = Training { project, opened_at: session.training.opened_at, ..Training::default() };
        session.stored.training_folder = Some(folder.clone());
        session.notices.clear(&[Topic::Training]);
        self.background.training = None;
        training_labels::open(&self.background.saving, folder);
    }

    /// Replaces the labels of a frame of the input on screen. `None` takes the frame out of the project.
    pub(super) fn label_frame(&mut self, frame: Picture, boxes: Option<Vec<Rect>>) {
        self.pause();
        let training = &self.session.training;
        let Some(file) = self.session.input().and_then(|input| training.file_of(input, &frame)) else { return };
        let Some(before) = training.pictures().map(|pictures| pictures.get(&file).cloned()) else { return };
        if before != boxes {
            self.session.training.history.record(vec![(file.clone(), before)]);
            self.set_labels([(file.clone(), boxes)], Some((file, frame)));
        }
    }

    fn set_labels(&mut self, changes: impl IntoIterator<Item = Labelling>, frame: Option<(PathBuf, Picture)>) {
        let training = &mut self.session.training;
        let Some(Project { folder, pictures: Some(pictures), .. }) = &mut training.project else { return };
        let mut changed = HashSet::new();
        for (file, boxes) in changes {
            pictures.remove(&file);
            changed.insert(file.clone());
            pictures.extend(boxes.map(|boxes| (file, boxes)));
        }
        training.editor = EditorState::default();
        training_labels::save(&self.background.saving, folder.clone(), pictures.clone(), changed, frame);
    }

    /// Makes a background of each open photo that has no labels.
    pub(super) fn use_open_photos_as_backgrounds(&mut self) {
        let photos =
            self.session.inputs.all.iter().filter_map(Input::path).filter(|path| has_extension(path, PICTURES));
        let mut files: Vec<_> = photos.filter_map(|path| std::path::absolute(path).ok()).collect();
        files.retain(|file| self.session.training.pictures().is_some_and(|pictures| !pictures.contains_key(file)));
        self.session.training.history.record(files.iter().map(|file| (file.clone(), None)).collect());
        self.set_labels(files.into_iter().map(|file| (file, Some(Vec::new()))), None);
    }

    pub(super) fn remove_selected_label(&mut self) {
        let (Some(selected), Some(result)) = (self.session.training.editor.selected, &self.session.result) else {
            return;
        };
        let mut boxes = self.session.labels_on_screen().cloned().unwrap_or_default();
        let removed = match selected {
            BoxId::Label(index) if index < boxes.len() => Some(boxes.remove(index)),
            _ => None,
        };
        // A picture that loses its last label may still show the object, so it does not become a background.
        self.label_frame(result.original.clone(), Some(boxes).filter(|boxes| removed.is_none() || !boxes.is_empty()));
    }

    pub(super) fn travel_in_label_history(&mut self, direction: Direction) {
        let Training { history, project, .. } = &mut self.session.training;
        let Some(pictures) = project.as_ref().and_then(|project| project.pictures.as_ref()) else { return };
        let present = |(file, _): &Labelling| (file.clone(), pictures.get(file).cloned());
        let restored = history.go(direction, |changed| changed.iter().map(present).collect());
        if let Some(restored) = restored {
            self.set_labels(restored, None);
        }
    }

    pub(super) fn open_labelled_pictures(&mut self) {
        let files = self.session.training.pictures().into_iter().flat_map(|pictures| pictures.keys());
        let inputs: Vec<_> = files.map(|file| Input::file(file.clone())).collect();
        if !inputs.is_empty() {
            let is_example = std::mem::take(&mut self.session.training.is_example);
            self.open(inputs);
            self.session.training.is_example = is_example;
        }
    }

    pub(super) fn start_or_stop_training(&mut self) {
        let session = &mut self.session;
        if session.training.is_running() {
            return self.accept_training_news(TrainingNews::Ended(Err("stopped".to_owned())));
        }
        let Some(Project { folder, pictures: Some(pictures), has_cascade }) = &session.training.project else { return };
        let run = Run { replaces_one: *has_cascade, ..Run::default() };
        let queue = &self.background.saving;
        let compute = session.settings().compute.clone();
        self.background.training =
            Some(TrainingThread::start(&self.ctx, queue, pictures.clone(), cascade_path(folder), compute));
        session.training.run = Some(run);
        session.training.chosen_stage = None;
        session.notices.clear(&[Topic::Training]);
    }

    pub(super) fn accept_training_news(&mut self, news: TrainingNews) {
        let Training { run: Some(run), project: Some(project), .. } = &mut self.session.training else { return };
        let is_hidden = self.session.stored.also_hidden.contains(&CascadeName(cascade_path(&project.folder)));
        if is_hidden && matches!(news, TrainingNews::Ended(_)) {
            // The surveys were made with the old cascade.
            self.background.hide_surveys.stop();
        }
        match news {
            TrainingNews::Begun(recipe, example) => (run.recipe, run.example) = (Some(recipe), example),
            TrainingNews::Stage(stage, cascade) => {
                run.stages.push(stage);
                run.cascade = Some(cascade);
                project.has_cascade = true;
            }
            TrainingNews::Ended(Err(cause)) if run.replaces_one => {
                *run = Run { outcome: Some(Err(format!("{cause}. The earlier cascade is kept"))), ..Run::default() };
                self.background.training = None;
            }
            TrainingNews::Ended(outcome) => (run.outcome, self.background.training) = (Some(outcome), None),
        }
    }

    /// Makes the trained cascade Find's only search. The presets that vote are for faces, so the plain one is chosen.
    pub(super) fn use_trained_cascade(&mut self) {
        let Some(path) = self.session.training.finished_cascade() else { return };
        let mut settings = self.session.settings().clone();
        settings.choose(Preset::OpenCv);
        self.set_settings(settings);
        self.give_trained_cascade_a_name();
        self.use_detector_file(CascadeName(path).into());
        self.show(View::Find);
    }

    /// Makes the Hide task hide the trained cascade's objects as well as the faces.
    pub(super) fn hide_trained_objects(&mut self) {
        let Some(cascade) = self.session.training.finished_cascade().map(CascadeName) else { return };
        self.give_trained_cascade_a_name();
        let stored = &mut self.session.stored;
        for list in [&mut stored.also_hidden, &mut stored.cascade_files] {
            if !list.contains(&cascade) {
                list.push(cascade.clone());
            }
        }
        self.show(View::Hide);
    }

    pub(super) fn name_trained_cascade(&mut self, name: String) {
        if let Some(project) = &self.session.training.project {
            self.session.stored.cascade_names.insert(cascade_path(&project.folder), name);
        }
    }

    /// Every project's cascade has the same file name, so one that leaves the Train task is called as that shows it.
    fn give_trained_cascade_a_name(&mut self) {
        self.name_trained_cascade(self.session.trained_name());
    }
}
