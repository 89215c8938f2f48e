//! Describes what the viewer can save, and the file dialogs that ask where.

use std::{path::PathBuf, sync::Arc};

use haarscope_jobs::{crop::CropOptions, detect::Format, hide::Reviewed, settings::Settings};
use haarscope_media::source::Input;

use super::{
    hide_choices::HideChoices,
    labels::Labels,
    slide::{Scene, SlideOptions},
    training::LabelledPictures,
};
use crate::viewer::analysis::result::FrameResult;

/// An entry of the Export menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Detections(DetectionExport),
    /// A copy of every open file, with the masks of the Hide task.
    HiddenCopies,
    /// The crops of `haarscope crop`, of every open file.
    Portraits,
    /// A picture of what the current view shows.
    Slide,
    SweepAnimation,
    /// The Score task's totals and mistakes.
    Score,
    TrainedCascade,
    TrainingLabels,
    Settings,
    /// The text in the OpenCL editor, whether it builds or not.
    Kernel,
}

/// An export that is made from a frame's result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DetectionExport {
    /// This frame with its boxes drawn.
    Picture,
    /// The whole video with its boxes drawn.
    Video,
    Crops,
    /// The detections as a table. For a video it covers every frame.
    Records(Format),
    /// What the filters made of this frame.
    Filtered,
}

impl Export {
    pub fn label(self) -> &'static str {
        use DetectionExport::{Crops, Filtered, Picture, Records, Video};
        match self {
            Self::Detections(Picture) => "Save the picture with boxes…",
            Self::Detections(Video) => "Save the video with boxes…",
            Self::Detections(Crops) => "Save crops of the faces…",
            Self::Detections(Records(Format::Csv)) => "Save detections as CSV…",
            Self::Detections(Records(_)) => "Save detections as JSON…",
            Self::Detections(Filtered) => "Save the filtered picture…",
            Self::HiddenCopies => "Export the copies…",
            Self::Portraits => "Save portraits of all files…",
            Self::Slide => "Save this view as a slide…",
            Self::SweepAnimation => "Save the sweep as an animation…",
            Self::Score => "Save the score and its mistakes…",
            Self::TrainedCascade => "Save the cascade…",
            Self::TrainingLabels => "Save the labels…",
            Self::Settings => "Save settings…",
            Self::Kernel => "Save the kernel…",
        }
    }
}

/// Everything that one export writes, captured at the moment when the user asked for it.
///
/// While a dialog is open a video plays on, and other exports may begin, so each request carries its own content.
#[derive(Clone)]
pub enum ExportContent {
    Detections {
        export: DetectionExport,
        result: Arc<FrameResult>,
        input: Input,
    },
    AllFiles(Arc<[Input]>, Arc<ExportAll>),
    Slide(Arc<Scene>, SlideOptions),
    Score(Labels),
    /// A cascade's file, and the name that the user has given it.
    Cascade(PathBuf, String),
    TrainingLabels(LabelledPictures),
    Settings(Box<Settings>),
    KernelSource(String),
}

/// What to write for each of the open files.
pub enum ExportAll {
    HiddenCopies {
        reviews: Vec<Reviewed>,
        choices: HideChoices,
        /// What the files were surveyed with.
        settings: Box<Settings>,
    },
    Portraits {
        settings: Box<Settings>,
        options: CropOptions,
    },
}

impl ExportContent {
    /// Whether the user chooses a folder for it, and not a file.
    pub fn is_folder(&self) -> bool {
        matches!(self, Self::Detections { export: DetectionExport::Crops, .. } | Self::AllFiles(..))
    }
}

/// A dialog that comes before an export.
#[derive(Clone, Debug, PartialEq)]
pub enum ExportDialog {
    /// It says what is still unchecked, before the copies are written in this folder.
    HiddenCopies(PathBuf),
    Slide(SlideOptions),
}

/// What a file dialog is asking for.
#[derive(Clone)]
pub enum FileQuestion {
    Open,
    OpenFolder,
    /// It is always typed.
    Address,
    TrainingFolder,
    /// Another folder for the hidden copies than this one.
    CopiesFolder(PathBuf),
    Save {
        content: ExportContent,
        suggested_path: PathBuf,
    },
}

impl FileQuestion {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Open => "Open pictures, videos, a cascade, labels or settings",
            Self::OpenFolder => "Open a folder",
            Self::Address => "Open a network camera or stream",
            Self::TrainingFolder => "Choose a folder for the labels and the cascade",
            Self::CopiesFolder(_) => "Choose a folder for the copies",
            Self::Save { content, .. } if content.is_folder() => "Save in this folder",
            Self::Save { .. } => "Save as",
        }
    }
}

/// A file question that the window asks itself, because the desktop has no file dialog.
pub struct PathPrompt {
    pub question: FileQuestion,
    /// The path as typed so far.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExportProgress {
    /// This many frames of a video have been searched or written, of a total if that is known.
    Frames { done: u64, total: Option<u64> },
    /// The file with this number, counted from 1, is being written, and this share of the whole job is done.
    Files { number: usize, count: usize, share: f32 },
}

/// The report of an export that has ended.
pub struct Exported {
    /// A sentence that says what was written, and where.
    pub summary: String,
    /// False if it was cancelled, has stopped early or has written nothing.
    pub is_complete: bool,
    pub warnings: Vec<String>,
    /// The files of the user's that were not replaced.
    pub spared: Vec<PathBuf>,
}

/// An export that has met files of the user's, and waits for leave to replace them.
pub struct ReplaceQuestion {
    pub content: ExportContent,
    pub path: PathBuf,
    pub files: Vec<PathBuf>,
}

/// Tells apart exports that run at the same time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ExportId(pub u64);
