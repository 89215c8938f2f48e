//! The description of what a batch does to each input.
//!
//! It is sent to other MPI ranks, and stored for `--resume`. So the names of its fields and variants are part of a
//! stored format, and a new field must be left out of the JSON when it has its default value.

use std::{collections::BTreeMap, ffi::OsString, path::Path};

use anyhow::Result;
use haarscope_core::{Cascade, Model, Rect, filter::Filter};
use serde::{Deserialize, Serialize};

use crate::{
    crop::CropOptions,
    export::{CopyOptions, Treatment, records::Format},
    hide::{Edits, KeyFrame, MaskOptions, Scanner},
    pipeline::Finder,
    settings::{Compute, DetectorName, LoadedDetector, Settings},
    source::RawFormat,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    pub settings: Settings,
    pub raw: Option<RawFormat>,
    /// The number of frames after which each input stops.
    pub most_frames: Option<u64>,
    pub work: Work,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Work {
    Detect(Detecting),
    Filter(Filtering),
    Hide(Hiding),
    Crop(Cropping),
}

/// The options of a `detect` job.
#[derive(Clone, Serialize, Deserialize)]
pub struct Detecting {
    pub report: Report,
    /// The copies to write of each input: what is painted on each, and its folder.
    pub copies: Vec<(Treatment, OsString)>,
    #[serde(default, skip_serializing_if = "CopyOptions::is_default")]
    pub copy_options: CopyOptions,
    /// The folder for the crops.
    pub crops: Option<OsString>,
}

/// The text that `detect` writes.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Report {
    Records(Format),
    /// Only the names of the inputs with detections, or of those without. The byte `end` follows each name.
    Names {
        with_faces: bool,
        end: u8,
    },
}

/// The options of a `hide` job.
#[derive(Clone, Serialize, Deserialize)]
pub struct Hiding {
    pub folder: OsString,
    pub masks: MaskOptions,
    pub copy_options: CopyOptions,
    /// True if no detector runs, so that only the given boxes are hidden.
    pub only_boxes: bool,
    /// The viewer's corrections, and another tool's boxes. The key is an input's path inside the output folder.
    pub edits: BTreeMap<String, Edits>,
    pub boxes: BTreeMap<String, Vec<KeyFrame>>,
}

/// The options of a `crop` job.
#[derive(Clone, Serialize, Deserialize)]
pub struct Cropping {
    pub folder: OsString,
    pub options: CropOptions,
}

/// The options of a `filter` job.
#[derive(Clone, Serialize, Deserialize)]
pub struct Filtering {
    pub target: Target,
    /// True if 16-bit pictures are reduced to their high bytes, as they are for detection.
    pub eight_bit: bool,
    /// The x, y, width and height of the part of the picture that the first filter works on.
    pub region: Option<(i32, i32, u32, u32)>,
    /// True if the filter treats the region's edge as the picture's edge, and reads nothing outside it.
    pub isolated: bool,
    pub split_channels: bool,
    /// The number of timed runs, and whether the timings are printed as JSON.
    pub timing: Option<(u32, bool)>,
}

/// Where `filter` saves its results.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    Nowhere,
    File(OsString),
    /// A folder, and the extension for all the files in it if the user chose one.
    Folder(OsString, Option<String>),
}

/// The contents of each search's cascade file or network file. The entry for a bundled cascade is empty.
pub type DetectorFiles = Vec<Vec<u8>>;

impl Job {
    /// Returns the folders that the job saves files in.
    pub fn folders(&self) -> Vec<&Path> {
        match &self.work {
            Work::Detect(work) => {
                work.copies.iter().map(|(_, folder)| folder).chain(&work.crops).map(Path::new).collect()
            }
            Work::Filter(Filtering { target: Target::Folder(folder, _), .. })
            | Work::Hide(Hiding { folder, .. })
            | Work::Crop(Cropping { folder, .. }) => vec![Path::new(folder)],
            Work::Filter(_) => Vec::new(),
        }
    }

    pub fn saves_files(&self) -> bool {
        !self.folders().is_empty() || matches!(self.work, Work::Filter(Filtering { target: Target::File(_), .. }))
    }

    /// Returns a form of the job that does not depend on this machine, and the contents of its detectors' files.
    ///
    /// The choice of device is removed, and each detector's path is replaced with its label.
    pub fn portable(&self) -> (Self, DetectorFiles) {
        let mut job = self.clone();
        let mut files = Vec::new();
        job.settings.compute = Compute::default();
        if let Work::Filter(_) = job.work {
            job.settings = Settings { filters: job.settings.filters, ..Settings::default() };
        }
        let labels = job.settings.labels();
        for (name, label) in job.settings.searches.iter_mut().map(|search| &mut search.detector).zip(labels) {
            files.push(name.file_on_disk().and_then(|path| std::fs::read(path).ok()).unwrap_or_default());
            // The extension keeps a network's file from being taken for the known network of the same name.
            name.set_path(if name.is_model() && name.file().is_some() { label + ".onnx" } else { label }.into());
        }
        (job, files)
    }

    /// Loads the job's detectors or filters. Detectors are parsed from `files` if it is given, and else read from disk.
    pub fn load(&self, files: Option<&DetectorFiles>) -> Result<LoadedWork> {
        let mut files = files.map(|files| files.iter());
        let load = |name: &DetectorName| match files.as_mut().and_then(Iterator::next) {
            Some(bytes) if name.is_model() => Ok(LoadedDetector::Model(Model::from_bytes(bytes)?)),
            Some(bytes) if bytes.is_empty() => Ok(LoadedDetector::Cascade(Cascade::bundled(&name.label())?)),
            Some(bytes) => Ok(LoadedDetector::Cascade(Cascade::from_bytes(bytes)?)),
            None => name.load(),
        };
        Ok(match &self.work {
            Work::Detect(work) => LoadedWork::Detect(work.clone(), Finder::new(&self.settings, load)?.into()),
            Work::Hide(work) if work.only_boxes => LoadedWork::Hide(work.clone(), None),
            Work::Hide(work) => LoadedWork::Hide(work.clone(), Some(Scanner::new(&self.settings, load)?.into())),
            Work::Crop(work) => LoadedWork::Crop(work.clone(), Finder::new(&self.settings, load)?.into()),
            Work::Filter(work) => {
                let mut chain = self.settings.chain()?;
                if let Some((first, (x, y, width, height))) = chain.first_mut().zip(work.region) {
                    let within = if work.isolated { Filter::isolated_region } else { Filter::region };
                    *first = within(first.clone(), Rect::new(x, y, width, height));
                }
                LoadedWork::Filter(work.clone(), chain)
            }
        })
    }
}

/// A job's options, together with its loaded detectors or filters.
pub enum LoadedWork {
    Detect(Detecting, Box<Finder>),
    Filter(Filtering, Vec<Filter>),
    Hide(Hiding, Option<Box<Scanner>>),
    Crop(Cropping, Box<Finder>),
}
