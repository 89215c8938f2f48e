//! Holds the Train task's project, which is a folder of labels and a cascade, and how its training stands.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use eframe::egui::TextureHandle;
use haarscope_core::{
    Cascade, Rect,
    train::{Ending, Recipe, Score, StageSummary},
};
use haarscope_media::source::{Input, Picture};

use super::box_editor::{EditorState, History};

/// The boxes of each labelled picture. A picture with none is a background.
pub type LabelledPictures = BTreeMap<PathBuf, Vec<Rect>>;

/// A picture, with its boxes if it is labelled.
pub type Labelling = (PathBuf, Option<Vec<Rect>>);

#[derive(Default)]
pub struct Training {
    /// `None` until the Train task is first shown.
    pub project: Option<Project>,
    /// Whether the project is the example, which is closed when the user opens pictures of their own.
    pub is_example: bool,
    pub editor: EditorState<BoxId>,
    pub history: History<Vec<Labelling>>,
    pub run: Option<Run>,
    /// The stage whose features are shown. `None` follows the newest.
    pub chosen_stage: Option<usize>,
    /// When the input on screen was opened, in milliseconds since 1970. It tells one camera's frames from another's.
    pub opened_at: u128,
}

#[derive(Clone)]
pub struct Project {
    /// An absolute path. The folder is made when the first label is saved.
    pub folder: PathBuf,
    /// `None` while the labels are being read, or if they cannot be. Nothing can be edited then, so nothing is lost.
    pub pictures: Option<LabelledPictures>,
    pub has_cascade: bool,
}

/// A box in the editor: a label, or a detection that matches no label. Each has its index in its list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoxId {
    Label(usize),
    Detection(usize),
}

/// A training that is running or has ended.
#[derive(Clone, Default)]
pub struct Run {
    /// Whether the project had a cascade already. That one stays unless this run finishes.
    pub replaces_one: bool,
    pub recipe: Option<Recipe>,
    /// One of the objects, to draw the features on.
    pub example: Option<TextureHandle>,
    pub stages: Vec<StageSummary>,
    pub cascade: Option<Cascade>,
    /// `None` while it runs. The error is a message, also for a run that the user has stopped.
    pub outcome: Option<Result<(Ending, Score), String>>,
}

/// What the training thread reports.
pub enum TrainingNews {
    Begun(Recipe, Option<TextureHandle>),
    /// A stage has been added, which gives this cascade.
    Stage(StageSummary, Cascade),
    Ended(Result<(Ending, Score), String>),
}

pub fn labels_path(folder: &Path) -> PathBuf {
    folder.join("haarscope-labels.jsonl")
}

pub fn cascade_path(folder: &Path) -> PathBuf {
    folder.join("haarscope-cascade.xml")
}

impl Training {
    pub fn is_running(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.outcome.is_none())
    }

    /// Returns the file of the cascade to try out, unless there is none or it is being trained.
    pub fn finished_cascade(&self) -> Option<PathBuf> {
        let project = self.project.as_ref().filter(|project| project.has_cascade && !self.is_running())?;
        Some(cascade_path(&project.folder))
    }

    pub fn pictures(&self) -> Option<&LabelledPictures> {
        self.project.as_ref()?.pictures.as_ref()
    }

    /// Returns the file that a frame's labels belong to. That is a photo's own file. Any other frame gets a file in the
    /// project's folder, so that its labels can be used without the video or the camera.
    pub fn file_of(&self, input: &Input, frame: &Picture) -> Option<PathBuf> {
        let path = input.path().filter(|_| !input.is_live()).and_then(|path| std::path::absolute(path).ok());
        let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let name = match (path, input) {
            (Some(path), _) if frame.time.is_none() => return Some(path),
            (Some(path), _) => {
                // Videos in different folders may have the same name.
                let digest = ring::digest::digest(&ring::digest::SHA256, path.as_os_str().as_encoded_bytes());
                digest.as_ref()[..3].iter().fold(stem(&path) + "-", |name, byte| format!("{name}{byte:02x}"))
            }
            (None, Input::Memory(name, _)) => stem(Path::new(name)),
            (None, _) => self.opened_at.to_string(),
        };
        Some(self.project.as_ref()?.folder.join("frames").join(format!("{name}-{:06}.png", frame.index)))
    }
}
