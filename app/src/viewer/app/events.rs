//! Applies the events that the background threads send.

use haarscope_core::filter::KernelArg;
use haarscope_jobs::settings::{Operation, Settings, Step, UserKernelSource};
use haarscope_media::source::Input;

use super::Viewer;
use crate::viewer::{
    analysis::result::FrameResult,
    model::{
        download::DownloadState,
        event::Event,
        export::{FileQuestion, PathPrompt},
        labels::Labels,
        notice::Topic,
        view::View,
    },
};

impl Viewer {
    pub(super) fn apply_event(&mut self, event: Event) {
        let session = &mut self.session;
        match event {
            Event::Playback(playback) => session.inputs.playback = playback,
            Event::FrameAnalyzed(result) => {
                if result.was_searched() && result.picture.time.is_some() {
                    self.note_search(&result);
                }
                self.background.analysis.discard(self.session.result.replace(result));
            }
            Event::FramesSearched(frames) => {
                let marks = &mut session.inputs.frames_with_detections;
                for (index, has_detections) in frames {
                    let index = index as usize;
                    marks.resize(marks.len().max(index + 1), None);
                    marks[index] = Some(has_detections);
                }
            }
            Event::AnalysisStatus(status) => session.analysis = status,
            Event::CamerasListed(cameras) => session.hardware.cameras = Some(cameras),
            Event::Thumbnail(index, thumbnail) => _ = session.inputs.thumbnails.insert(index, thumbnail),
            Event::PictureScored(scored) => {
                if let Some(labels) = &mut session.labels {
                    labels.score.add(scored);
                }
            }
            // After a change of settings they are read again, but those in memory may be newer than the file's.
            Event::CorrectionsRead(file, read) => _ = session.review.files[file].corrections.get_or_insert(read),
            Event::HideSurvey(file, state) => self.accept_survey(file, state),
            Event::Findings(file, findings) => self.accept_findings(file, findings),
            Event::Preview(key, texture) => session.previews.insert(key, texture),
            Event::TrainingExampleReady(folder, pictures) => self.open_training_example(folder, pictures),
            Event::BoxesFollowed { file, before, followed } => self.accept_followed(file, &before, followed),
            Event::ProjectOpened(project) => {
                // The user may have chosen another folder in the meantime.
                if let Some(awaited) = session.training.project.as_mut().filter(|open| open.folder == project.folder) {
                    *awaited = project;
                }
            }
            Event::Training(news) => self.accept_training_news(news),
            Event::KernelBuilt(draft, parameters) => self.accept_build(draft, parameters),

            Event::FilesChosen(question, paths) => self.use_chosen_files(question, paths),
            Event::NoFileDialog(question) => {
                let text = match &question {
                    FileQuestion::Open
                    | FileQuestion::OpenFolder
                    | FileQuestion::TrainingFolder
                    | FileQuestion::Address => String::new(),
                    FileQuestion::CopiesFolder(suggested_path) | FileQuestion::Save { suggested_path, .. } => {
                        suggested_path.to_string_lossy().into_owned()
                    }
                };
                session.path_prompts.push_back(PathPrompt { question, text });
            }
            Event::InputsFound(inputs) => self.open(inputs),
            Event::ClassifierLoaded(name) => self.use_detector_file(name),
            Event::LabelsLoaded(pictures) => {
                self.open(pictures.iter().map(|picture| Input::file(picture.path.clone())).collect());
                self.session.labels = Some(Labels::new(pictures));
                self.show(View::Score);
            }
            Event::SettingsLoaded(path, settings) => {
                // A settings file says what to search for. The choice of device stays the user's.
                let settings = Settings { compute: session.settings().compute.clone(), ..*settings };
                session.notices.confirm(format!("Opened the settings in {}.", path.display()));
                session.settings_file = Some((path, settings.clone()));
                session.views.filters.open_step = None;
                session.automatic_preset.user_has_chosen = true;
                self.set_settings(settings);
                self.hold_back_kernels();
            }
            Event::KernelLoaded(kernel) => {
                let steps = &mut session.stored.settings.filters;
                session.views.filters.open_step = Some(steps.len());
                session.kernels_awaiting_consent.push(steps.len());
                steps.push(Step { enabled: false, ..Step::new(Operation::Opencl(kernel)) });
                self.show(View::Filters);
            }
            Event::DownloadProgress(bytes) => {
                if let Some(prompt) = &mut session.download {
                    prompt.state = DownloadState::Running(bytes);
                }
            }
            Event::DownloadEnded(weights, outcome) => self.report_download(weights, outcome),

            Event::ExportProgress(id, progress) => _ = session.exports.insert(id, progress),
            Event::ExportEnded { id, content, path, outcome } => {
                session.exports.remove(&id);
                self.report_export(content, path, outcome);
            }

            Event::Warning(topic, text) => session.notices.warn(topic, text),
            Event::WarningsOutdated(topic) => session.notices.clear(&[topic]),
            Event::Confirmation(text) => session.notices.confirm(text),
        }
    }

    /// Clears the timeline if a new result has other settings, and lets the trial of the automatic preset see the time.
    fn note_search(&mut self, result: &FrameResult) {
        let session = &mut self.session;
        if session.result.as_ref().is_none_or(|old| old.request.settings != result.request.settings) {
            session.inputs.frames_with_detections.clear();
        }
        let elapsed_ms = result.statistics.last_detection_ms;
        if result.request.settings == session.stored.settings
            && let Some(notice) = session.automatic_preset.observe(elapsed_ms, &mut session.stored.settings)
        {
            session.notices.warn(Topic::Preset, notice);
        }
    }

    /// Runs a draft that has built, or records why it has not. The build of a draft that has changed since is ignored.
    fn accept_build(&mut self, draft: UserKernelSource, parameters: Result<Vec<KernelArg>, String>) {
        let session = &mut self.session;
        let is_awaited = session.edited_kernel().is_some() && draft == session.kernel_editor.draft;
        let index = session.views.filters.open_step.filter(|_| is_awaited);
        let step = index.and_then(|index| session.stored.settings.filters.get_mut(index));
        let Some(Step { operation: Operation::Opencl(kernel), .. }) = step else { return };
        match parameters {
            Ok(parameters) => session.kernel_editor.accept_draft(parameters, kernel),
            Err(messages) => session.kernel_editor.failure = Some((draft, messages)),
        }
    }
}
