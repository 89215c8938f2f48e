//! Takes an export from the user's request, through the file dialog, to the message that it has ended.

use std::path::PathBuf;

use haarscope_jobs::hide::{MISSED_FACE_WARNING, Reviewed};
use haarscope_media::output::WouldReplace;

use super::Viewer;
use crate::{
    viewer::{
        background::suggested_path,
        model::{
            export::{Export, ExportAll, ExportContent, Exported, FileQuestion, ReplaceQuestion},
            notice::Topic,
            review::{ReviewedFile, SurveyState},
            session::Session,
        },
    },
    wording::capitalized,
};

impl Viewer {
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
            // The question is asked once the screenshot has arrived.
            Export::View { with_panel } => return session.window.capture_with_panel = Some(with_panel),
        };
        self.ask_where_to_save(content);
    }

    pub(super) fn ask_where_to_save(&self, content: ExportContent) {
        let Some(input) = self.session.input() else { return };
        let suggested_path = suggested_path(input, &content, self.session.window.view);
        self.background.ask_for_files(FileQuestion::Save { content, suggested_path });
    }

    /// Acts on the answer to a file dialog, or to the prompt that stands in for one.
    pub(super) fn use_chosen_files(&mut self, question: FileQuestion, mut paths: Vec<PathBuf>) {
        match question {
            FileQuestion::Open => self.open_paths(paths),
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
        let Exported { summary, warnings, spared } = match outcome.map_err(anyhow::Error::downcast) {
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
        let hides_faces = match content {
            ExportContent::AllFiles(_, job) => matches!(*job, ExportAll::HiddenCopies { .. }),
            ExportContent::Settings(settings) => {
                *settings_file = Some((path, *settings));
                false
            }
            ExportContent::Detections { .. } | ExportContent::ViewPicture(_) | ExportContent::KernelSource(_) => false,
        };
        if hides_faces {
            notices.warn(Topic::Export, format!("{summary} {}.", capitalized(MISSED_FACE_WARNING)))
        } else {
            notices.confirm(summary)
        }
    }
}
