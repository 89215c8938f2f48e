//! Takes an export from the user's request, through the file dialog, to the message that it has ended.

use std::path::PathBuf;

use haarscope_jobs::hide::{MISSED_FACE_WARNING, Reviewed};
use haarscope_media::{output::WouldReplace, paths::folder_of};

use super::Viewer;
use crate::{
    viewer::{
        background::{suggested_folder, suggested_path},
        model::{
            export::{Export, ExportAll, ExportContent, ExportDialog, Exported, FileQuestion, ReplaceQuestion},
            hide_choices::HideChoices,
            notice::{Saved, Topic},
            review::{ReviewedFile, SurveyState},
            session::Session,
            slide::SlideOptions,
            view::View,
        },
    },
    wording::capitalized,
};

const SLIDE_SIZE: [u32; 2] = [1920, 1080];
/// An animation is smaller, since it has many frames.
const ANIMATION_SIZE: [u32; 2] = [1280, 720];

fn hidden_copies(session: &Session) -> ExportContent {
    let review = |(index, file): (usize, &ReviewedFile)| match (session.masking(index), &file.survey) {
        (Some(masking), _) => Reviewed::Done(masking.survey, masking.edits),
        (None, SurveyState::Failed(error)) => Reviewed::Failed(error.clone()),
        (None, _) => Reviewed::Failed("it has not been searched".to_owned()),
    };
    let copies = ExportAll::HiddenCopies {
        reviews: session.review.files.iter().enumerate().map(review).collect(),
        choices: session.stored.hide,
        settings: Box::new(session.hide_settings()),
    };
    ExportContent::AllFiles(session.inputs.all.clone(), copies.into())
}

/// Suggests where the hidden copies go. Numbered copies get a new folder, since they would replace an earlier batch.
fn copies_folder(session: &Session) -> PathBuf {
    let named = |name: String| suggested_folder(&session.inputs.all, &name);
    let mut folder = named("hidden".to_owned());
    let mut number = 1;
    while session.stored.hide.renames && folder.exists() {
        number += 1;
        folder = named(format!("hidden-{number}"));
    }
    folder
}

impl Viewer {
    /// The folder in the export's dialog follows the choices, unless the user has picked it.
    pub(super) fn set_hide_choices(&mut self, choices: HideChoices) {
        let session = &mut self.session;
        let is_suggested =
            matches!(&session.export_dialog, Some(ExportDialog::HiddenCopies(own)) if *own == copies_folder(session));
        session.stored.hide = choices;
        if is_suggested {
            session.export_dialog = Some(ExportDialog::HiddenCopies(copies_folder(session)));
        }
    }

    /// Captures what is to be saved as it is now, and asks where to save it.
    pub(super) fn begin_export(&mut self, export: Export) {
        let session = &mut self.session;
        session.notices.clear(&[Topic::Export]);
        let content = match export {
            Export::Detections(export) => {
                let (Some(result), Some(input)) = (session.searched_result().cloned(), session.input().cloned()) else {
                    return;
                };
                ExportContent::Detections { export, result, input }
            }
            Export::HiddenCopies if !session.review.is_surveyed() => {
                return session.notices.confirm("The files can be exported once all have been searched.".to_owned());
            }
            Export::HiddenCopies => {
                session.export_dialog = Some(ExportDialog::HiddenCopies(copies_folder(session)));
                return self.pause();
            }
            Export::Slide | Export::SweepAnimation => {
                let is_animation = export == Export::SweepAnimation;
                let size = if is_animation { ANIMATION_SIZE } else { SLIDE_SIZE };
                let is_dark = self.ctx.theme() == eframe::egui::Theme::Dark;
                // The Hide task's panel shows the faces.
                let has_panel = session.window.view != View::Hide;
                session.export_dialog =
                    Some(ExportDialog::Slide(SlideOptions { size, is_dark, has_panel, is_animation }));
                return self.pause();
            }
            Export::Score => {
                let Some(labels) = &session.labels else { return };
                ExportContent::Score(labels.clone())
            }
            Export::TrainedCascade => {
                let Some(file) = session.training.finished_cascade() else { return };
                ExportContent::Cascade(file, session.trained_name())
            }
            Export::TrainingLabels => {
                ExportContent::TrainingLabels(session.training.pictures().cloned().unwrap_or_default())
            }
            Export::Portraits => {
                let settings = Box::new(session.settings().clone());
                let options = session.stored.portraits;
                ExportContent::AllFiles(session.inputs.all.clone(), ExportAll::Portraits { settings, options }.into())
            }
            Export::Settings => {
                if !session.kernel_editor.unbuilt_drafts(&session.settings().filters).is_empty() {
                    let text =
                        "The settings hold the last kernel that built. Save… in the editor keeps what you typed.";
                    session.notices.warn(Topic::Export, text.to_owned());
                }
                ExportContent::Settings(Box::new(session.settings().clone()))
            }
            Export::Kernel => ExportContent::KernelSource(session.kernel_editor.draft.source.clone()),
        };
        self.ask_where_to_save(content);
    }

    pub(super) fn accept_export_dialog(&mut self) {
        let session = &mut self.session;
        match session.export_dialog.take() {
            Some(ExportDialog::HiddenCopies(folder)) => {
                self.background.exports.start(hidden_copies(session), folder, session.inputs.all.clone(), false);
            }
            Some(ExportDialog::Slide(options)) => {
                if let Some(scene) = session.scene(if options.is_animation { View::Sweep } else { session.window.view })
                {
                    self.ask_where_to_save(ExportContent::Slide(scene.into(), options));
                }
            }
            None => {}
        }
    }

    fn ask_where_to_save(&self, content: ExportContent) {
        let Some(input) = self.session.input() else { return };
        let suggested_path = suggested_path(input, &content);
        self.background.ask_for_files(FileQuestion::Save { content, suggested_path });
    }

    /// Acts on the answer to a file dialog, or to the prompt that stands in for one.
    pub(super) fn use_chosen_files(&mut self, question: FileQuestion, mut paths: Vec<PathBuf>) {
        match question {
            FileQuestion::Open | FileQuestion::OpenFolder | FileQuestion::Address => self.open_paths(paths),
            FileQuestion::CopiesFolder(_) => {
                if let (Some(ExportDialog::HiddenCopies(folder)), Some(chosen)) =
                    (&mut self.session.export_dialog, paths.pop())
                {
                    *folder = chosen;
                }
            }
            FileQuestion::TrainingFolder => paths.pop().into_iter().for_each(|folder| self.open_project(folder)),
            FileQuestion::Save { content, .. } => {
                let Some(path) = paths.pop() else { return };
                self.background.exports.start(content, path, self.session.inputs.all.clone(), false);
            }
        }
    }

    /// Runs the export again with leave to replace the user's files, or forgets it.
    pub(super) fn answer_replace_question(&mut self, replaces: bool) {
        if let Some(ReplaceQuestion { content, path, .. }) = self.session.replace_question.take().filter(|_| replaces) {
            self.session.notices.clear(&[Topic::Export]);
            self.background.exports.start(content, path, self.session.inputs.all.clone(), true);
        }
    }

    pub(super) fn report_export(&mut self, content: ExportContent, path: PathBuf, outcome: anyhow::Result<Exported>) {
        let Session { notices, settings_file, replace_question, .. } = &mut self.session;
        let Exported { summary, is_complete, warnings, spared } = match outcome.map_err(anyhow::Error::downcast) {
            Ok(exported) => exported,
            Err(Ok(WouldReplace(file))) => {
                return *replace_question = Some(ReplaceQuestion { content, path, files: vec![file] });
            }
            Err(Err(error)) => return notices.warn(Topic::Export, format!("Nothing was saved: {error:#}")),
        };
        if !spared.is_empty() {
            *replace_question = Some(ReplaceQuestion { content: content.clone(), path: path.clone(), files: spared });
        }
        for warning in warnings {
            notices.warn(Topic::Export, warning);
        }
        let folder = if content.is_folder() { &path } else { folder_of(&path) }.to_owned();
        let mut advice = None;
        match content {
            ExportContent::AllFiles(_, job) if matches!(*job, ExportAll::HiddenCopies { .. }) => {
                advice = Some(format!("{}.", capitalized(MISSED_FACE_WARNING)));
            }
            ExportContent::Settings(settings) => *settings_file = Some((path, *settings)),
            _ => {}
        }
        if is_complete {
            notices.saved = Some(Saved { summary, advice, folder });
        } else {
            notices.warn(Topic::Export, summary);
        }
    }
}
