//! How settings name a classifier, which is a cascade or a neural network, and how that name is loaded.

use std::{
    collections::BTreeMap,
    fmt,
    path::{Path, PathBuf},
    sync::Mutex,
};

use anyhow::{Context, Result, bail};
use haarscope_core::{Cascade, Model, Search};
use haarscope_media::paths::has_extension;
use serde::{Deserialize, Serialize};

use crate::{events::Report, locked, weights::Weights};

/// The classifier that a search runs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ClassifierName {
    /// A Haar or LBP cascade.
    Cascade(CascadeName),
    /// A neural network.
    Model(ModelName),
}

/// A classifier that has been read into memory.
#[derive(Clone, Debug)]
pub enum LoadedClassifier {
    /// A Haar or LBP cascade.
    Cascade(Cascade),
    /// A neural network.
    Model(Model),
}

impl LoadedClassifier {
    /// Parses the contents of the file that `name` stands for. Those of a bundled cascade are empty.
    pub fn from_bytes(name: &ClassifierName, contents: &[u8]) -> Result<Self> {
        Ok(match name {
            ClassifierName::Model(_) => Self::Model(Model::from_bytes(contents)?),
            ClassifierName::Cascade(name) if contents.is_empty() => Self::Cascade(bundled_cascade(&name.label())?),
            ClassifierName::Cascade(_) => Self::Cascade(Cascade::from_bytes(contents)?),
        })
    }
}

impl From<&Search> for LoadedClassifier {
    fn from(search: &Search) -> Self {
        match search {
            Search::Cascade(cascade, _) => Self::Cascade(cascade.clone()),
            Search::Model(model, _) => Self::Model(model.clone()),
        }
    }
}

/// Returns a bundled cascade. Each is parsed once, so that a detector also compiles its kernels only once.
fn bundled_cascade(name: &str) -> Result<Cascade> {
    static PARSED: Mutex<BTreeMap<String, Cascade>> = Mutex::new(BTreeMap::new());
    if let Some(cascade) = locked(&PARSED).get(name) {
        return Ok(cascade.clone());
    }
    let cascade = Cascade::bundled(name)?;
    Ok(locked(&PARSED).entry(name.to_owned()).or_insert(cascade).clone())
}

impl ClassifierName {
    /// Tells the kind from the name alone, where no option says it: a network is a known name or an `.onnx` file.
    pub fn from_path(path: PathBuf) -> Self {
        let is_model = has_extension(&path, &["onnx"]) || ModelName(path.clone()).weights().is_some();
        if is_model { ModelName(path).into() } else { CascadeName(path).into() }
    }

    /// Returns whether it is a neural network.
    pub fn is_model(&self) -> bool {
        matches!(self, Self::Model(_))
    }

    /// Returns the name or the path, as the user gave it.
    pub fn as_path(&self) -> &Path {
        let (Self::Cascade(CascadeName(path)) | Self::Model(ModelName(path))) = self;
        path
    }

    /// Replaces the name or the path, and keeps the kind.
    pub fn set_path(&mut self, new: PathBuf) {
        let (Self::Cascade(CascadeName(path)) | Self::Model(ModelName(path))) = self;
        *path = new;
    }

    /// Returns the path if the user named a file, and `None` for a bundled cascade or a known network.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Cascade(name) => name.file(),
            Self::Model(name) => name.weights().is_none().then_some(&name.0),
        }
    }

    /// Returns the file that [`load`](Self::load) reads, which for a known network is wherever its weights are.
    pub fn file_on_disk(&self) -> Option<PathBuf> {
        match self {
            Self::Cascade(name) => name.file().map(Into::into),
            Self::Model(name) => name.locate().ok(),
        }
    }

    /// Returns the file to read, after downloading a known network's weights if they are missing. A bundled cascade has none.
    pub fn fetch(&self, report: &mut Report) -> Result<Option<PathBuf>> {
        match self {
            Self::Cascade(name) => Ok(name.file().map(Into::into)),
            Self::Model(name) => name.fetch(report).map(Some),
        }
    }

    /// Reads the classifier, after downloading its weights if they are missing.
    pub fn fetch_and_load(&self, report: &mut Report) -> Result<LoadedClassifier> {
        self.fetch(report)?;
        self.load()
    }

    /// Reads the classifier. This never downloads anything.
    pub fn load(&self) -> Result<LoadedClassifier> {
        match self {
            Self::Cascade(name) => name.load().map(LoadedClassifier::Cascade),
            Self::Model(name) => name.load().map(LoadedClassifier::Model),
        }
    }

    /// Returns the label for its detections.
    pub fn label(&self) -> String {
        match self {
            Self::Cascade(name) => name.label(),
            Self::Model(name) => name.label(),
        }
    }
}

impl From<CascadeName> for ClassifierName {
    fn from(name: CascadeName) -> Self {
        Self::Cascade(name)
    }
}

impl From<ModelName> for ClassifierName {
    fn from(name: ModelName) -> Self {
        Self::Model(name)
    }
}

impl fmt::Display for ClassifierName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_path().display().fmt(f)
    }
}

/// A known network's name, such as `yunet`, or the path of an ONNX file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ModelName(pub PathBuf);

impl ModelName {
    /// Returns the known network that this names. An existing file wins over a known network of the same name.
    pub fn weights(&self) -> Option<&'static Weights> {
        Weights::named(self.0.to_str()?).filter(|_| !self.0.is_file())
    }

    /// Returns the path of the ONNX file, or an error that says how to get it.
    pub fn locate(&self) -> Result<PathBuf> {
        if let Some(weights) = self.weights() {
            let advice = || format!("the weights of {} are not here. {}", weights.name, weights.manual_instructions());
            return weights.find().with_context(advice);
        }
        if self.0.components().count() == 1 && self.0.extension().is_none() && !self.0.exists() {
            bail!("no network or file is called `{}`; `haarscope models` lists the networks", self.0.display());
        }
        Ok(self.0.clone())
    }

    /// Like [`locate`](Self::locate), but downloads a known network's weights if they are missing.
    pub fn fetch(&self, report: &mut Report) -> Result<PathBuf> {
        match self.weights() {
            Some(weights) => weights.find_or_download(report),
            None => self.locate(),
        }
    }

    /// Reads the network.
    pub fn load(&self) -> Result<Model> {
        Ok(Model::open(self.locate()?)?)
    }

    /// Returns the label for its detections: the known name, or the file's name without `.onnx`.
    pub fn label(&self) -> String {
        let name = if has_extension(&self.0, &["onnx"]) { self.0.file_stem() } else { self.0.file_name() };
        self.weights()
            .map_or_else(|| name.unwrap_or_default().to_string_lossy().into_owned(), |known| known.name.into())
    }
}

/// A bundled cascade's name, or the path of a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CascadeName(pub PathBuf);

impl CascadeName {
    /// Returns the path, or `None` for a bundled cascade. An existing file wins over a bundled cascade of the same name.
    pub fn file(&self) -> Option<&Path> {
        let bare = self.0.components().count() == 1;
        let stock_file = || self.0.to_str().is_some_and(Cascade::is_bundled);
        let bundled = bare && !self.0.is_file() && (self.0.extension().is_none() || stock_file());
        (!bundled).then_some(&self.0)
    }

    /// Reads the cascade.
    pub fn load(&self) -> Result<Cascade> {
        if ClassifierName::from_path(self.0.clone()).is_model() {
            bail!("{self} is a neural network, and not a cascade: use --model {self}");
        }
        let xml = self.0.with_extension("xml");
        if self.file().is_none() && !Cascade::is_bundled(&self.label()) && xml.is_file() {
            bail!("no bundled cascade is called `{self}`; for the file, write {}", xml.display());
        }
        match self.file() {
            Some(path) => Ok(Cascade::open(path)?),
            None => bundled_cascade(&self.0.to_string_lossy()),
        }
    }

    /// Returns the label for its detections: the bundled name, or the file's name without `.xml` and `.gz`.
    pub fn label(&self) -> String {
        let name = self.0.file_name().unwrap_or_default().to_string_lossy();
        name.trim_end_matches(".gz").trim_end_matches(".xml").to_owned()
    }
}

impl fmt::Display for CascadeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}
