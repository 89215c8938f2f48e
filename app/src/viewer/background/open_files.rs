//! Opens the files that the user drops or chooses. It loads classifiers, settings, labels and kernels, and lists the rest.

use std::path::{Path, PathBuf};

use anyhow::Result;
use haarscope_core::limits;
use haarscope_jobs::{
    labels::LabelSet,
    settings::{ClassifierName, Settings, UserKernelSource},
};
use haarscope_media::{
    paths::has_extension,
    source::{Address, Input, Walk},
    text,
};

use super::event_sender::EventSender;
use crate::viewer::model::{event::Event, notice::Topic};

enum FileKind {
    /// A picture, a video or a folder.
    Input,
    /// A cascade or a network.
    Detector,
    Settings,
    Labels,
    Kernel,
}

/// Tells a file's kind by its extension. Labels bring their own pictures, so they count only if they are opened alone.
fn kind_of(path: &Path, is_alone: bool) -> FileKind {
    let is = |extensions: &[&str]| has_extension(path, extensions);
    if is(&["xml", "onnx"]) || is(&["gz"]) && has_extension(&path.with_extension(""), &["xml"]) {
        FileKind::Detector
    } else if is(&["toml"]) {
        FileKind::Settings
    } else if is(&["cl"]) {
        FileKind::Kernel
    } else if is_alone && is(&["jsonl", "json", "dat", "lst", "txt", "info", "csv", "yaml", "yml"]) {
        FileKind::Labels
    } else {
        FileKind::Input
    }
}

/// Whether a path names something to look at, and not a detector, settings, labels or a kernel.
pub fn is_input(path: &Path, is_alone: bool) -> bool {
    matches!(kind_of(path, is_alone), FileKind::Input)
}

/// Sends an event or a warning for each file that it loads, and then one event with all the inputs.
pub fn open(paths: Vec<PathBuf>, sender: &EventSender) {
    let mut inputs = Vec::new();
    let mut walk = Walk::default();
    let is_alone = paths.len() == 1;
    for path in paths {
        if let Some(address) = Address::parse(&path) {
            inputs.push(Input::Address(address));
            continue;
        }
        let loaded = match kind_of(&path, is_alone) {
            FileKind::Input => {
                inputs.extend(walk.expand(&path).into_iter().map(Input::file));
                continue;
            }
            FileKind::Detector => load_classifier(path),
            FileKind::Settings => Settings::open(&path).map(|settings| Event::SettingsLoaded(path, Box::new(settings))),
            FileKind::Labels => load_labels(&path, sender),
            FileKind::Kernel => load_kernel(&path),
        };
        sender.send(loaded.unwrap_or_else(|error| Event::Warning(Topic::Opening, format!("{error:#}"))));
    }
    if let Some(message) = walk.skipped_message() {
        sender.warn(Topic::Opening, &message);
    }
    if !inputs.is_empty() {
        sender.send(Event::InputsFound(inputs));
    }
}

/// Checks that a cascade or a network loads. Its path is made absolute, because it is stored for later runs.
fn load_classifier(path: PathBuf) -> Result<Event> {
    let name = ClassifierName::from_path(std::path::absolute(&path).unwrap_or(path));
    name.load()?;
    Ok(Event::ClassifierLoaded(name))
}

fn load_labels(path: &Path, sender: &EventSender) -> Result<Event> {
    let labels = LabelSet::new(path).read(&mut |event| {
        if let Some(warning) = event.message() {
            sender.warn(Topic::Opening, &warning);
        }
    })?;
    Ok(Event::LabelsLoaded(labels.into()))
}

fn load_kernel(path: &Path) -> Result<Event> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let source = text::read(path, limits::SOURCE_BYTES)?.replace('\r', "");
    Ok(Event::KernelLoaded(UserKernelSource { name, source, ..UserKernelSource::default() }))
}
