//! Carries out the actions, which are the commands that have a label or a key.

use haarscope_jobs::{detect::Record, hide::Edit};
use haarscope_media::source::{Input, camera};

use super::{Viewer, command_line::command_line};
use crate::viewer::{
    geometry::to_egui,
    model::{
        action::Action,
        command::Command,
        export::{FileQuestion, PathPrompt},
        notice::Topic,
        view::{Task, View},
        view_state::Zoom,
    },
};

impl Viewer {
    pub(super) fn run_action(&mut self, action: Action) {
        let session = &mut self.session;
        match action {
            Action::ShowTask(task) => self.show_task(task),
            Action::NextView => self.show_explain_view_after(1),
            Action::PreviousView => self.show_explain_view_after(-1),
            Action::AskToOpen => self.background.ask_for_files(FileQuestion::Open),
            Action::AskToOpenFolder => self.background.ask_for_files(FileQuestion::OpenFolder),
            Action::OpenExample(example) => self.open_example(example),
            Action::ForgetRecentFiles => session.stored.recent.clear(),
            Action::OpenCamera => self.run_command(Command::Open(vec![Input::Camera(camera::Request::default())])),
            Action::AskForAddress => {
                session.path_prompts.push_back(PathPrompt { question: FileQuestion::Address, text: String::new() })
            }
            Action::PreviousFile => self.select_file_after(-1),
            Action::NextFile => self.select_file_after(1),
            Action::PreviousMistake => self.show_mistake_after(-1),
            Action::NextMistake => self.show_mistake_after(1),
            Action::PreviousConcern => self.show_check_beside(false),
            Action::NextConcern => self.show_check_beside(true),
            Action::ToggleMask => self.toggle_selected_mask(),
            Action::RemoveBox if session.window.view == View::Train => self.remove_selected_label(),
            Action::RemoveBox => self.remove_selected_mask(),
            Action::TravelInHistory(direction) if session.window.view == View::Train => {
                self.travel_in_label_history(direction)
            }
            Action::TravelInHistory(direction) => self.travel_in_history(direction),
            Action::SplitMask => self.edit_selected_mask(Edit::Split),
            Action::StartMaskHere => self.edit_selected_mask(Edit::StartAt),
            Action::EndMaskHere => self.edit_selected_mask(Edit::EndAt),
            Action::HideTrainedObjects => self.hide_trained_objects(),
            Action::StartOrStopTraining => self.start_or_stop_training(),
            Action::UseOpenPhotosAsBackgrounds => self.use_open_photos_as_backgrounds(),
            Action::AskForTrainingFolder => self.background.ask_for_files(FileQuestion::TrainingFolder),
            Action::OpenLabelledPictures => self.open_labelled_pictures(),
            Action::UseTrainedCascade => self.use_trained_cascade(),
            Action::PlayOrPause if session.window.view == View::Sweep => session.views.sweep.is_paused ^= true,
            Action::PlayOrPause => {
                if let Some(player) = &self.background.player {
                    player.play(!session.inputs.playback.is_playing);
                }
            }
            Action::StepBack => self.step(-1),
            Action::StepForward => self.step(1),
            Action::Fit => session.window.zoom = Zoom::default(),
            Action::ActualSize => session.window.zoom.scale = Some(1.0 / self.ctx.pixels_per_point()),
            Action::ToggleRawHits => session.stored.show_hits ^= true,
            Action::ToggleMethod => session.stored.folds_method ^= true,
            Action::TogglePanels => {
                session.window.panels_hidden ^= true;
                // No key can start a picture that is shown alone.
                if let Some(player) = self.background.player.as_ref().filter(|_| session.shows_picture_alone()) {
                    player.play(true);
                }
            }
            Action::ToggleSearchPanel => session.window.shows_search_panel ^= true,
            Action::ToggleHelp => session.window.shows_help ^= true,
            Action::AskToExport(export) => self.begin_export(export),
            Action::ShowSavedFolder => {
                session.notices.saved.iter().for_each(|saved| self.background.show_folder(saved.folder.clone()))
            }
            Action::CopyJson => self.copy_json(),
            Action::CopyCommandLine => self.copy_command_line(),
        }
    }

    /// Shows a task's view. Explain returns to the view that it showed last, or explains the highlighted mistake.
    fn show_task(&mut self, task: Task) {
        let session = &self.session;
        let mistake = session.labels.as_ref().and_then(|labels| labels.current_mistake);
        let on_screen = mistake.filter(|mistake| mistake.picture == session.inputs.selected);
        if let (Task::Explain, View::Score, Some(mistake)) = (task, session.window.view, on_screen) {
            return self.inspect(to_egui(mistake.rect).center());
        }
        let last = session.window.last_explain_view.filter(|view| view.task() == task);
        if let Some(view) = last.or(task.views(session.classifier_kind()).next()) {
            self.show(view);
        }
    }

    /// Moves `by` tabs along the views of Explain, wrapping round. From another task it only switches to Explain.
    fn show_explain_view_after(&mut self, by: isize) {
        let views: Vec<_> = Task::Explain.views(self.session.classifier_kind()).collect();
        match views.iter().position(|&view| view == self.session.window.view) {
            Some(index) => self.show(views[(index as isize + by).rem_euclid(views.len() as isize) as usize]),
            None => self.show_task(Task::Explain),
        }
    }

    fn select_file_after(&mut self, by: isize) {
        if let Some(index) = self.session.inputs.selected.checked_add_signed(by) {
            self.run_command(Command::Select(index));
        }
    }

    fn show_mistake_after(&mut self, by: isize) {
        if let Some(mistake) = self.session.labels.as_ref().and_then(|labels| labels.mistake_after(by)) {
            self.show_mistake(mistake);
        }
    }

    /// Steps by windows in the sweep, by frames in a video, and by files otherwise.
    fn step(&mut self, by: i64) {
        let session = &mut self.session;
        if session.window.view == View::Sweep {
            return session.views.sweep.step(by);
        }
        if !session.is_moving() {
            return self.select_file_after(by as isize);
        }
        let Some(player) = &self.background.player else { return };
        // The player knows of a seek that the session has not heard of yet, so quick key presses all count.
        let shown = session.result.as_ref().map(|result| result.picture.index);
        if let Some(from) = player.playback().seek_target.or(shown) {
            player.seek(from.saturating_add_signed(by));
        }
    }

    fn copy_json(&mut self) {
        let (Some(result), Some(input)) = (self.session.searched_result(), self.session.input()) else { return };
        let name = input.name();
        let record = Record::new(&name, &result.picture, &result.searches, &result.found);
        self.ctx.copy_text(serde_json::to_string(&record).unwrap_or_default());
        self.session.notices.confirm("Copied this frame's detections as JSON.".to_owned());
    }

    /// Copies the `detect` command for what is on screen. Most filters have no option, and need a saved settings file.
    fn copy_command_line(&mut self) {
        let session = &mut self.session;
        let saved = session.settings_file.as_ref().filter(|(_, saved)| saved == session.settings());
        let by_file = || saved.map(|(path, _)| vec!["--settings".to_owned(), path.display().to_string()]);
        let Some(options) = crate::viewer::model::arguments::arguments(session.settings()).or_else(by_file) else {
            let advice = "These filters need a settings file: save one from the Export menu first.";
            return session.notices.warn(Topic::Export, advice.to_owned());
        };
        let line = command_line(options, session.input());
        session.notices.confirm(format!("Copied: {line}"));
        self.ctx.copy_text(line);
    }
}
