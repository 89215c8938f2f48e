//! Lists everything that the user interface can ask for. `app/commands.rs` carries each command out.

use std::{ops::Range, path::PathBuf};

use eframe::egui::Pos2;
use haarscope_core::Preset;
use haarscope_jobs::{
    crop::CropOptions,
    hide::{Edit, MaskId},
    settings::{CascadeName, Settings, UserKernelSource},
};
use haarscope_media::source::{Input, Picture};

use super::{
    action::Action,
    box_editor::EditorState,
    classifier_choice::ClassifierKind,
    export::{ExportDialog, ExportId},
    hide_choices::HideChoices,
    labels::Mistake,
    preview::PreviewKey,
    review::{Answer, CheckKey, FaceKey, ReviewLayout},
    stored::ThemeChoice,
    training::BoxId,
    view::View,
    view_state::{ConfidenceState, FiltersState, HeatMapState, InspectorState, IntegralsState, SweepState, Zoom},
};

pub enum Command {
    /// A command that has a label, and perhaps a key.
    Action(Action),

    /// Opens pictures, videos and folders, and loads any classifiers, labels, settings and kernels among the paths.
    OpenPaths(Vec<PathBuf>),
    Open(Vec<Input>),
    /// Shows the open input with this index.
    Select(usize),
    ListCameras,
    /// Pauses the video at the frame with this index.
    Seek(u64),
    SetSpeed(f64),
    SetLooping(bool),
    SetCameraMirrored(bool),

    SetSettings(Box<Settings>),
    ChoosePreset(Preset),
    ChooseClassifier(ClassifierKind),
    /// Answers whether a network's weights may be downloaded. If not, the viewer goes back to a cascade.
    AnswerDownload {
        accepted: bool,
    },
    /// Replaces the text in the kernel editor.
    EditKernel {
        draft: UserKernelSource,
        macros_text: String,
    },
    /// Answers whether the kernels that came from a file may run.
    ConsentToKernels(bool),

    Show(View),
    /// Opens the inspector on a spot, given in frame pixels.
    Inspect(Pos2),
    ShowMistake(Mistake),
    SetZoom(Zoom),
    SetInspector(InspectorState),
    SetHeatMap(HeatMapState),
    SetSweep(SweepState),
    /// Lets the sweep play on for this many seconds, through a scan of this many windows.
    AdvanceSweep {
        seconds: f64,
        windows: usize,
    },
    SetPyramidLevel(usize),
    SetIntegrals(IntegralsState),
    SetCascadeStage(usize),
    SetConfidence(ConfidenceState),
    SetFilters(FiltersState),

    SetHideChoices(HideChoices),
    SetBoxEditor(EditorState<MaskId>),
    /// Corrects a mask in the frame on screen.
    EditMask(Edit),
    /// Corrects a mask in another frame of the file on screen.
    EditMaskAt(u64, Edit),
    ShowCheck(CheckKey),
    AnswerChecks(Vec<CheckKey>, Answer),
    /// Shows a frame of the input with this index in the Hide task, with a mask selected.
    ShowMask {
        file: usize,
        frame: u64,
        id: Option<MaskId>,
    },
    PickFaces(Vec<FaceKey>),
    HideOrSpare {
        faces: Vec<FaceKey>,
        hides: bool,
    },
    SetReviewLayout(ReviewLayout),
    SetLaneSpan(Option<Range<f64>>),
    SetAlsoHidden(Vec<CascadeName>),
    /// Reports which small pictures the Hide task has in view.
    SetPreviewsInView(Vec<PreviewKey>),
    SetPortraitOptions(CropOptions),

    SetLabelEditor(EditorState<BoxId>),
    /// Replaces the Train task's labels of a frame of the input on screen. `None` takes the frame out of the project.
    LabelFrame(Picture, Option<Vec<haarscope_core::Rect>>),
    ChooseTrainedStage(usize),
    NameTrainedCascade(String),
    SetTheme(ThemeChoice),

    /// Reports the frame pixel that is under the pointer.
    PointAt(Option<Pos2>),
    /// Reports whether the key that shows the original picture is held down.
    ShowOriginal(bool),
    /// Reports which inputs the filmstrip has in view.
    SetVisibleThumbnails(Range<usize>),
    SetExportDialog(Option<ExportDialog>),
    AskForCopiesFolder,
    /// Goes ahead with the export that the dialog describes.
    AcceptExportDialog,
    EditPathPrompt(String),
    ClosePathPrompt {
        accepted: bool,
    },
    CancelExport(ExportId),
    /// Says whether an export may replace the user's own files.
    AnswerReplaceQuestion(bool),
    DismissWarnings,
    DismissSaved,
    DismissWelcome,
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl From<Settings> for Command {
    fn from(settings: Settings) -> Self {
        Self::SetSettings(Box::new(settings))
    }
}
