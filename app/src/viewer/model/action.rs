//! Lists the named things that a user can ask for. Buttons, menus, keys and the help all take their words from here.

use eframe::egui::{Key, KeyboardShortcut, Modifiers};

use super::{
    box_editor::Direction,
    export::{DetectionExport, Export},
    view::Task,
};

/// Something to try a task on, which needs no file of the user's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Example {
    Video,
    Filters,
    Score,
    Training,
}

/// A command that has a label, and perhaps a key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    ShowTask(Task),
    NextView,
    PreviousView,
    AskToOpen,
    AskToOpenFolder,
    OpenExample(Example),
    ForgetRecentFiles,
    OpenCamera,
    AskForAddress,
    PreviousFile,
    NextFile,
    PreviousMistake,
    NextMistake,
    PreviousConcern,
    NextConcern,
    ToggleMask,
    RemoveBox,
    SplitMask,
    StartMaskHere,
    EndMaskHere,
    TravelInHistory(Direction),
    StartOrStopTraining,
    UseOpenPhotosAsBackgrounds,
    AskForTrainingFolder,
    OpenLabelledPictures,
    UseTrainedCascade,
    HideTrainedObjects,
    PlayOrPause,
    StepBack,
    StepForward,
    Fit,
    ActualSize,
    ToggleRawHits,
    ToggleMethod,
    TogglePanels,
    ToggleSearchPanel,
    ToggleHelp,
    AskToExport(Export),
    ShowSavedFolder,
    CopyJson,
    CopyCommandLine,
}

impl Action {
    /// Returns the actions that have a key, in the order of the help.
    ///
    /// A key without Shift also matches while Shift is held, so a key with Shift must be listed before the same one
    /// without it.
    pub fn shortcuts() -> impl Iterator<Item = (Self, KeyboardShortcut)> {
        let plain = Modifiers::NONE;
        let control = Modifiers::COMMAND;
        let tasks = Task::ALL.into_iter().zip([Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6]);
        let picture_with_boxes = Export::Detections(DetectionExport::Picture);
        let others = [
            (Self::PreviousView, Modifiers::SHIFT, Key::V),
            (Self::NextView, plain, Key::V),
            (Self::AskToOpen, control, Key::O),
            (Self::OpenCamera, plain, Key::C),
            (Self::PreviousFile, plain, Key::PageUp),
            (Self::NextFile, plain, Key::PageDown),
            (Self::PreviousMistake, plain, Key::P),
            (Self::NextMistake, plain, Key::N),
            (Self::PreviousConcern, plain, Key::P),
            (Self::NextConcern, plain, Key::N),
            (Self::ToggleMask, plain, Key::Enter),
            (Self::StartOrStopTraining, plain, Key::T),
            (Self::RemoveBox, plain, Key::Delete),
            (Self::SplitMask, plain, Key::X),
            (Self::StartMaskHere, plain, Key::OpenBracket),
            (Self::EndMaskHere, plain, Key::CloseBracket),
            (Self::TravelInHistory(Direction::Redo), control | Modifiers::SHIFT, Key::Z),
            (Self::TravelInHistory(Direction::Undo), control, Key::Z),
            (Self::PlayOrPause, plain, Key::Space),
            (Self::StepBack, plain, Key::ArrowLeft),
            (Self::StepForward, plain, Key::ArrowRight),
            (Self::Fit, plain, Key::F),
            (Self::ActualSize, plain, Key::A),
            (Self::ToggleRawHits, plain, Key::R),
            (Self::ToggleMethod, plain, Key::M),
            (Self::ToggleSearchPanel, plain, Key::S),
            (Self::TogglePanels, plain, Key::H),
            (Self::AskToExport(Export::Slide), control | Modifiers::SHIFT, Key::S),
            (Self::AskToExport(picture_with_boxes), control, Key::S),
            (Self::AskToExport(Export::HiddenCopies), control, Key::S),
            (Self::CopyJson, plain, Key::J),
            (Self::CopyCommandLine, plain, Key::L),
            (Self::ToggleHelp, plain, Key::Questionmark),
        ];
        let all = tasks.map(move |(task, key)| (Self::ShowTask(task), plain, key)).chain(others);
        all.map(|(action, modifiers, key)| (action, KeyboardShortcut::new(modifiers, key)))
    }

    /// Whether the action's key works in a task. Actions that never apply to the same task may share a key.
    pub fn applies_to(self, task: Task) -> bool {
        match self {
            Self::PreviousConcern | Self::NextConcern | Self::ToggleMask | Self::AskToExport(Export::HiddenCopies) => {
                task == Task::Hide
            }
            Self::SplitMask | Self::StartMaskHere | Self::EndMaskHere => task == Task::Hide,
            Self::ToggleMethod | Self::AskToExport(Export::Detections(_)) => task == Task::Find,
            Self::PreviousMistake | Self::NextMistake => matches!(task, Task::Score | Task::Explain),
            Self::RemoveBox | Self::TravelInHistory(_) => task.edits_boxes(),
            Self::StartOrStopTraining => task == Task::Train,
            // These are about Find's search, which does not run in Hide or Train.
            Self::ToggleRawHits | Self::ToggleSearchPanel | Self::CopyJson | Self::CopyCommandLine => {
                !task.edits_boxes()
            }
            _ => true,
        }
    }

    pub fn shortcut(self) -> Option<KeyboardShortcut> {
        Self::shortcuts().find(|(action, _)| *action == self).map(|(_, shortcut)| shortcut)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::ShowTask(task) => task.label(),
            Self::NextView => "Next view in Explain",
            Self::PreviousView => "Previous view in Explain",
            Self::AskToOpen => "Open files…",
            Self::AskToOpenFolder => "Open a folder…",
            Self::OpenExample(Example::Video) => "Try a moving sample",
            Self::OpenExample(Example::Filters) => "Try an example: edges made sharper",
            Self::OpenExample(Example::Score) => "Try an example: four labelled photos",
            Self::OpenExample(Example::Training) => "Try an example: warning signs",
            Self::ForgetRecentFiles => "Clear this list",
            Self::SplitMask => "Split the lane here",
            Self::StartMaskHere => "Start the mask here",
            Self::EndMaskHere => "End the mask here",
            Self::HideTrainedObjects => "Use it in Hide",
            Self::ToggleMethod => "Fold or unfold the steps",
            Self::ShowSavedFolder => "Show the folder",
            Self::OpenCamera => "Use the camera",
            Self::AskForAddress => "A network camera or stream…",
            Self::PreviousFile => "Previous file",
            Self::NextFile => "Next file",
            Self::PreviousMistake => "Previous mistake",
            Self::NextMistake => "Next mistake",
            Self::PreviousConcern => "Previous thing to check",
            Self::NextConcern => "Next thing to check",
            Self::ToggleMask => "Hide or show the selected face",
            Self::RemoveBox => "Remove the selected box",
            Self::StartOrStopTraining => "Start or stop training",
            Self::UseOpenPhotosAsBackgrounds => "Use unlabelled photos as backgrounds",
            Self::AskForTrainingFolder => "Another folder…",
            Self::OpenLabelledPictures => "Show its pictures",
            Self::UseTrainedCascade => "Use it in Find",
            Self::TravelInHistory(Direction::Undo) => "Undo",
            Self::TravelInHistory(Direction::Redo) => "Redo",
            Self::PlayOrPause => "Play or pause",
            Self::StepBack => "Step back",
            Self::StepForward => "Step forward",
            Self::Fit => "Fit",
            Self::ActualSize => "Actual size",
            Self::ToggleRawHits => "Show raw hits",
            Self::TogglePanels => "Hide or show the panels",
            Self::ToggleSearchPanel => "Search settings",
            Self::ToggleHelp => "Keys",
            Self::AskToExport(export) => export.label(),
            Self::CopyJson => "Copy JSON",
            Self::CopyCommandLine => "Copy command",
        }
    }
}
