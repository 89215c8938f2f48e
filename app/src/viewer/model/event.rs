//! Lists everything that the background threads can report. `app/events.rs` applies each event.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use eframe::egui::TextureHandle;
use haarscope_core::filter::KernelArg;
use haarscope_jobs::{
    hide::Edits,
    labels::Labelled,
    settings::{ClassifierName, Settings, UserKernelSource},
    weights::Weights,
};
use haarscope_media::source::{Input, camera};

use super::{
    export::{ExportContent, ExportId, ExportProgress, Exported, FileQuestion},
    findings::Findings,
    labels::PictureScore,
    notice::Topic,
    playback::Playback,
    preview::PreviewKey,
    review::{FileCorrections, SurveyState},
    training::{Project, TrainingNews},
};
use crate::viewer::analysis::result::FrameResult;

pub enum Event {
    Playback(Playback),
    FrameAnalyzed(Arc<FrameResult>),
    /// Whether anything was found in the file's frames with these indices, under the newest result's settings.
    FramesSearched(BTreeMap<u64, bool>),
    AnalysisStatus(AnalysisStatus),
    CamerasListed(Vec<Camera>),
    /// The filmstrip's entry for the input with this index is ready.
    Thumbnail(usize, Result<Thumbnail, String>),
    PictureScored(Result<PictureScore, String>),
    /// The stored corrections of the input with this index have been read.
    CorrectionsRead(usize, FileCorrections),
    /// The Hide task's scan of the input with this index has got further, or has ended.
    HideSurvey(usize, SurveyState),
    /// The review of the input with this index has been summed up.
    Findings(usize, Arc<Findings>),
    Preview(PreviewKey, Option<TextureHandle>),
    /// The Train task's example is in this folder, and has these pictures.
    TrainingExampleReady(PathBuf, Vec<Input>),
    /// The drawn boxes of the input with this index have been followed through it.
    BoxesFollowed {
        file: usize,
        before: Edits,
        followed: Edits,
    },
    ProjectOpened(Project),
    Training(TrainingNews),
    /// A kernel has been built, and takes these scalar arguments, or it has failed with these messages.
    KernelBuilt(UserKernelSource, Result<Vec<KernelArg>, String>),

    /// The user has chosen these paths in a file dialog.
    FilesChosen(FileQuestion, Vec<PathBuf>),
    /// The desktop has no file dialog to ask this question with.
    NoFileDialog(FileQuestion),
    InputsFound(Vec<Input>),
    ClassifierLoaded(ClassifierName),
    LabelsLoaded(Arc<[Labelled]>),
    SettingsLoaded(PathBuf, Box<Settings>),
    KernelLoaded(UserKernelSource),
    /// The download of a network's weights has received this many bytes.
    DownloadProgress(u64),
    DownloadEnded(&'static Weights, Result<(), String>),

    ExportProgress(ExportId, ExportProgress),
    ExportEnded {
        id: ExportId,
        content: ExportContent,
        path: PathBuf,
        outcome: anyhow::Result<Exported>,
    },

    Warning(Topic, String),
    /// The cause of the warnings about this topic has gone.
    WarningsOutdated(Topic),
    Confirmation(String),
}

/// How the analysis thread stands.
#[derive(Clone, Debug, Default)]
pub struct AnalysisStatus {
    /// Whether it has a newer frame or request in hand than the last result answers.
    pub is_busy: bool,
    /// Why the last request could not be answered.
    pub error: Option<String>,
    /// Describes each cascade's or network's file that is broken, and whose last good version is in use instead.
    pub reload_errors: Vec<String>,
}

pub struct Camera {
    pub info: camera::Info,
    pub modes: Vec<camera::Mode>,
}

pub struct Thumbnail {
    pub texture: TextureHandle,
    /// The number of boxes that the first search finds in the input's first frame, if it was run.
    pub detections: Option<usize>,
}
