//! Carries out the commands that the user interface pushes.

use eframe::egui::{Pos2, ThemePreference};
use haarscope_core::Preset;
use haarscope_jobs::settings::Settings;

use super::Viewer;
use crate::viewer::{
    analysis::inspection::Probe,
    geometry::to_egui,
    model::{
        command::Command,
        export::{ExportDialog, FileQuestion},
        labels::Mistake,
        notice::Topic,
        stored::ThemeChoice,
        view::{Task, View},
        view_state::InspectorState,
    },
};

impl Viewer {
    pub(super) fn run_command(&mut self, command: Command) {
        let session = &mut self.session;
        match command {
            Command::Action(action) => self.run_action(action),

            Command::OpenPaths(paths) => self.open_paths(paths),
            Command::Open(inputs) => {
                session.notices.clear(&[Topic::Opening]);
                self.open(inputs);
            }
            Command::Select(index) => {
                session.notices.clear(&[Topic::Opening]);
                self.select(index);
            }
            Command::ListCameras => self.background.list_cameras(),
            Command::Seek(index) => self.background.player.iter().for_each(|player| player.seek(index)),
            Command::SetSpeed(speed) => session.inputs.speed = Some(speed),
            Command::SetLooping(loops) => session.stored.loop_video = loops,
            Command::SetCameraMirrored(is_mirrored) => session.stored.mirror_camera = is_mirrored,

            Command::SetSettings(settings) => self.set_settings(*settings),
            Command::ChoosePreset(preset) => {
                let mut settings = session.settings().clone();
                settings.choose(preset);
                session.automatic_preset.user_has_chosen = true;
                session.stored.prefers_fast = preset == Preset::OpenCv && !settings.has_model();
                self.set_settings(settings);
            }
            Command::ChooseClassifier(kind) => self.choose_classifier(kind),
            Command::AnswerDownload { accepted: true } => self.accept_download(),
            Command::AnswerDownload { accepted: false } => self.decline_download(),
            Command::EditKernel { draft, macros_text } => {
                session.kernel_editor.draft = draft;
                session.kernel_editor.macros_text = macros_text;
            }
            Command::ConsentToKernels(consents) => {
                for index in session.kernels_awaiting_consent.drain(..) {
                    if let Some(step) = session.stored.settings.filters.get_mut(index) {
                        step.enabled = consents;
                    }
                }
            }

            Command::Show(view) => self.show(view),
            Command::Inspect(spot) => self.inspect(spot),
            Command::ShowMistake(mistake) => self.show_mistake(mistake),
            Command::SetZoom(zoom) => session.window.zoom = zoom,
            Command::SetInspector(state) => session.views.inspector = state,
            Command::SetHeatMap(state) => session.views.heat_map = state,
            Command::SetSweep(state) => session.views.sweep = state,
            Command::AdvanceSweep { seconds, windows } if !session.views.sweep.is_paused => {
                session.views.sweep.advance(seconds, windows);
            }
            Command::AdvanceSweep { .. } => {}
            Command::SetPyramidLevel(level) => session.views.pyramid_level = Some(level),
            Command::SetIntegrals(state) => session.views.integrals = state,
            Command::SetCascadeStage(stage) => session.views.cascade_stage = stage,
            Command::SetConfidence(state) => session.views.confidence = state,
            Command::SetFilters(state) => session.views.filters = state,

            Command::SetHideChoices(choices) => self.set_hide_choices(choices),
            Command::SetBoxEditor(state) => {
                session.review.editor = state;
                self.pause();
            }
            Command::EditMask(edit) => self.edit_mask(edit),
            Command::EditMaskAt(frame, edit) => self.edit_mask_at(frame, edit),
            Command::ShowCheck(key) => self.show_check(key),
            Command::AnswerChecks(keys, answer) => self.answer_checks(&keys, answer),
            Command::ShowMask { file, frame, id } => self.show_mask(file, frame, id),
            Command::PickFaces(faces) => session.review.picked = faces,
            Command::HideOrSpare { faces, hides } => self.hide_or_spare(&faces, hides),
            Command::SetReviewLayout(layout) => {
                session.review.layout = layout;
                session.review.editor = Default::default();
                self.pause();
            }
            Command::SetLaneSpan(span) => session.review.lane_span = span,
            Command::SetAlsoHidden(cascades) => session.stored.also_hidden = cascades,
            Command::SetPreviewsInView(keys) => session.previews.in_view = keys,
            Command::SetPortraitOptions(options) => session.stored.portraits = options,

            Command::SetLabelEditor(state) => {
                session.training.editor = state;
                state.gesture.inspect(|_| self.pause());
            }
            Command::LabelFrame(frame, boxes) => self.label_frame(frame, boxes),
            Command::ChooseTrainedStage(stage) => session.training.chosen_stage = Some(stage),

            Command::NameTrainedCascade(name) => self.name_trained_cascade(name),
            Command::SetTheme(theme) => self.set_theme(theme),
            Command::PointAt(pointer) => session.window.pointer = pointer,
            Command::ShowOriginal(is_held) => session.window.shows_original = is_held,
            Command::SetVisibleThumbnails(visible) => session.inputs.visible_thumbnails = visible,
            Command::SetExportDialog(dialog) => session.export_dialog = dialog,
            Command::AskForCopiesFolder => {
                if let Some(ExportDialog::HiddenCopies(folder)) = &session.export_dialog {
                    self.background.ask_for_files(FileQuestion::CopiesFolder(folder.clone()));
                }
            }
            Command::AcceptExportDialog => self.accept_export_dialog(),
            Command::EditPathPrompt(text) => {
                if let Some(prompt) = session.path_prompts.front_mut() {
                    prompt.text.clone_from(&text);
                }
            }
            Command::ClosePathPrompt { accepted } => {
                if let Some(prompt) = session.path_prompts.pop_front().filter(|_| accepted) {
                    self.use_chosen_files(prompt.question, vec![prompt.text.into()]);
                }
            }
            Command::CancelExport(id) => self.background.exports.cancel(id),
            Command::AnswerReplaceQuestion(replaces) => self.answer_replace_question(replaces),
            Command::DismissWarnings => session.notices.warnings.clear(),
            Command::DismissSaved => session.notices.saved = None,
            Command::DismissWelcome => session.window.shows_welcome = false,
        }
    }

    /// Replaces the settings, and removes the warnings that were about the old ones.
    pub(super) fn set_settings(&mut self, mut settings: Settings) {
        let session = &mut self.session;
        session.automatic_preset.make_way(&mut settings);
        if settings.searches != session.settings().searches {
            session.set_aside = None;
        }
        session.notices.clear(&[Topic::Preset, Topic::StoredSettings]);
        if settings.compute != session.settings().compute {
            session.notices.clear(&[Topic::Device]);
        }
        session.recent_classifiers.remember(&session.stored.settings);
        session.stored.settings = settings;
    }

    pub(super) fn set_theme(&mut self, theme: ThemeChoice) {
        self.session.stored.theme = theme;
        self.ctx.set_theme(match theme {
            ThemeChoice::System => ThemePreference::System,
            ThemeChoice::Light => ThemePreference::Light,
            ThemeChoice::Dark => ThemePreference::Dark,
        });
    }

    /// Switches off the user's kernels in settings that came from a file, until the user consents to run them.
    pub(super) fn hold_back_kernels(&mut self) {
        let steps = self.session.stored.settings.filters.iter_mut().enumerate();
        self.session.kernels_awaiting_consent = steps
            .filter_map(|(index, step)| (step.is_user_kernel() && std::mem::take(&mut step.enabled)).then_some(index))
            .collect();
    }

    pub(super) fn show(&mut self, view: View) {
        let window = &mut self.session.window;
        window.view = view;
        window.pointer = None;
        if view.task() == Task::Explain {
            window.last_explain_view = Some(view);
        }
        // The sweep animates one frame, and boxes are edited in one, so the video must stand still.
        if matches!(view, View::Sweep | View::Hide) && !self.session.hides_live() {
            self.pause();
        }
    }

    /// Opens the inspector on a spot. A window size that the user has set is kept, unless the spot is inside a box.
    pub(super) fn inspect(&mut self, spot: Pos2) {
        let session = &mut self.session;
        let mut boxes = session.result.iter().flat_map(|result| &result.found);
        let is_in_box = boxes.any(|found| found.search == 0 && to_egui(found.rect).contains(spot));
        let width = session.views.inspector.probe.and_then(|probe| probe.width).filter(|_| !is_in_box);
        session.views.inspector = InspectorState { probe: Some(Probe { spot, width }), ..Default::default() };
        self.show(View::Inspector);
    }

    pub(super) fn show_mistake(&mut self, mistake: Mistake) {
        if let Some(labels) = &mut self.session.labels {
            labels.current_mistake = Some(mistake);
        }
        self.show(View::Score);
        if mistake.picture != self.session.inputs.selected {
            self.select(mistake.picture);
        }
    }
}
