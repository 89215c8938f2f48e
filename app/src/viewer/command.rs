//! Everything that the user can ask for. Buttons, menus, keys and the help all come from here.

use std::path::PathBuf;

use eframe::egui::{self, Key, KeyboardShortcut, Modifiers, Ui};

use super::{state::State, views::View};
use crate::{
    export::{Treatment, paint::Cover, records::Format},
    source::Input,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    AskToOpen,
    OpenCamera,
    /// Pictures, videos, folders or cascades.
    OpenPaths(Vec<PathBuf>),
    Open(Vec<Input>),
    OpenLabels(std::sync::Arc<[crate::evaluate::truth::Labelled]>),
    /// Goes this many mistakes on.
    Mistake(isize),
    /// One of the open inputs.
    Select(usize),
    Neighbour(isize),
    ListCameras,
    Show(View),
    PlayOrPause,
    Step(i64),
    Seek(u64),
    Fit,
    ActualSize,
    ToggleHits,
    TogglePanels,
    Help,
    AskToExport(Export),
    Export(Export, PathBuf),
    CancelExport,
    CopyJson,
    CopyCliLine,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Frame(Treatment),
    Video(Treatment),
    Crops,
    /// Of every frame.
    Records(Format),
    /// What the filters made of this frame.
    Filtered,
    Settings,
    /// The text in the OpenCL editor, whether it builds or not.
    Kernel,
}

impl Command {
    /// Those that have a key, in the order of the help.
    pub fn with_keys() -> impl Iterator<Item = (Self, KeyboardShortcut)> {
        let (plain, control) =
            (|key| KeyboardShortcut::new(Modifiers::NONE, key), |key| KeyboardShortcut::new(Modifiers::COMMAND, key));
        let digits =
            [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];
        let others = [
            (Self::AskToOpen, control(Key::O)),
            (Self::OpenCamera, plain(Key::C)),
            (Self::Neighbour(-1), plain(Key::PageUp)),
            (Self::Neighbour(1), plain(Key::PageDown)),
            (Self::Mistake(-1), plain(Key::P)),
            (Self::Mistake(1), plain(Key::N)),
            (Self::PlayOrPause, plain(Key::Space)),
            (Self::Step(-1), plain(Key::ArrowLeft)),
            (Self::Step(1), plain(Key::ArrowRight)),
            (Self::Fit, plain(Key::F)),
            (Self::ActualSize, plain(Key::A)),
            (Self::ToggleHits, plain(Key::R)),
            (Self::TogglePanels, plain(Key::H)),
            (Self::AskToExport(Export::Frame(Treatment::Annotate)), control(Key::S)),
            (Self::CopyJson, plain(Key::J)),
            (Self::CopyCliLine, plain(Key::L)),
            (Self::Help, plain(Key::Questionmark)),
        ];
        View::ALL.into_iter().zip(digits).map(move |(view, key)| (Self::Show(view), plain(key))).chain(others)
    }

    pub fn label(&self) -> &'static str {
        match self {
            Self::AskToOpen | Self::OpenPaths(_) | Self::Open(_) | Self::OpenLabels(_) | Self::Select(_) => "Open…",
            Self::Mistake(..0) => "Previous mistake",
            Self::Mistake(_) => "Next mistake",
            Self::OpenCamera | Self::ListCameras => "Use the camera",
            Self::Neighbour(..0) => "Previous file",
            Self::Neighbour(_) => "Next file",
            Self::Show(view) => view.label(),
            Self::PlayOrPause => "Play or pause",
            Self::Step(..0) => "Step back",
            Self::Step(_) | Self::Seek(_) => "Step forward",
            Self::Fit => "Fit",
            Self::ActualSize => "Actual size",
            Self::ToggleHits => "Show raw hits",
            Self::TogglePanels => "Hide or show the panels",
            Self::Help => "Keys",
            Self::AskToExport(export) | Self::Export(export, _) => match export {
                Export::Frame(Treatment::Annotate) => "Save the picture with boxes…",
                Export::Frame(Treatment::Hide(Cover::Blur)) => "Save the picture with faces blurred…",
                Export::Frame(Treatment::Hide(Cover::Pixelate)) => "Save the picture with faces pixelated…",
                Export::Video(Treatment::Annotate) => "Save the video with boxes…",
                Export::Video(Treatment::Hide(Cover::Blur)) => "Save the video with faces blurred…",
                Export::Video(Treatment::Hide(Cover::Pixelate)) => "Save the video with faces pixelated…",
                Export::Filtered => "Save the filtered picture…",
                Export::Settings => "Save settings…",
                Export::Kernel => "Save the kernel…",
                Export::Crops => "Save crops of the faces…",
                Export::Records(Format::Csv) => "Save detections as CSV…",
                Export::Records(_) => "Save detections as JSON…",
            },
            Self::CancelExport => "Cancel",
            Self::CopyJson => "Copy JSON",
            Self::CopyCliLine => "Copy command",
        }
    }

    /// The label, and the key if it has one.
    pub fn tip(&self, ctx: &egui::Context) -> String {
        let key = Self::with_keys()
            .find(|(command, _)| command == self)
            .map(|(_, key)| format!("  ({})", ctx.format_shortcut(&key)));
        format!("{}{}", self.label(), key.unwrap_or_default())
    }

    pub fn button(self, ui: &mut Ui, state: &mut State) {
        let label = self.label();
        self.button_with(ui, state, label);
    }

    pub fn button_with(self, ui: &mut Ui, state: &mut State, text: &str) {
        let button = ui.button(text).on_hover_text(self.tip(ui.ctx()));
        let is_symbol = !text.contains(char::is_alphabetic);
        if (if is_symbol { button.accessible_name(self.label()) } else { button }).clicked() {
            state.commands.push(self);
        }
    }
}
