//! What a batch does to each input. It can be written down, for other ranks and for a later `--resume`.

use std::{ffi::OsString, path::Path};

use anyhow::Result;
use haarscope_core::{Cascade, Rect, filter::Filter};
use serde::{Deserialize, Serialize};

use crate::{
    export::{Treatment, records::Format},
    pipeline::Finder,
    settings::{CascadeName, Compute, Settings},
    source::RawFormat,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    pub settings: Settings,
    pub raw: Option<RawFormat>,
    pub most_frames: Option<u64>,
    pub work: Work,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Work {
    Detect(Detecting),
    Filter(Filtering),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Detecting {
    pub report: Report,
    /// Each with its folder.
    pub copies: Vec<(Treatment, OsString)>,
    pub crops: Option<OsString>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Report {
    Records(Format),
    /// The names of the inputs in which something is found, or nothing is, each followed by `end`.
    Names {
        with_faces: bool,
        end: u8,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Filtering {
    pub target: Target,
    /// Whether 16-bit pictures are read by their high bytes, as for detection.
    pub eight_bit: bool,
    /// For the first filter: x, y, width and height.
    pub region: Option<(i32, i32, u32, u32)>,
    pub isolated: bool,
    pub split_channels: bool,
    /// How many times to run for the timings, and whether to print those as JSON.
    pub timing: Option<(u32, bool)>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    Nowhere,
    File(OsString),
    /// With the extension that every output gets, if one was chosen.
    Folder(OsString, Option<String>),
}

/// The contents of each search's cascade file, or nothing for a bundled one.
pub type CascadeFiles = Vec<Vec<u8>>;

impl Job {
    pub fn folders(&self) -> Vec<&Path> {
        match &self.work {
            Work::Detect(work) => {
                work.copies.iter().map(|(_, folder)| folder).chain(&work.crops).map(Path::new).collect()
            }
            Work::Filter(Filtering { target: Target::Folder(folder, _), .. }) => vec![Path::new(folder)],
            Work::Filter(_) => Vec::new(),
        }
    }

    pub fn saves_files(&self) -> bool {
        !self.folders().is_empty() || matches!(self.work, Work::Filter(Filtering { target: Target::File(_), .. }))
    }

    /// The job without anything of this machine: no device, and cascades by label and contents.
    pub fn portable(&self) -> (Self, CascadeFiles) {
        let (mut job, mut files) = (self.clone(), Vec::new());
        job.settings.compute = Compute::default();
        if let Work::Filter(_) = job.work {
            job.settings = Settings { filters: job.settings.filters, ..Settings::default() };
        }
        let labels = job.settings.labels();
        for (name, label) in job.settings.searches.iter_mut().map(|search| &mut search.cascade).zip(labels) {
            files.push(name.file().and_then(|path| std::fs::read(path).ok()).unwrap_or_default());
            name.0 = label.into();
        }
        (job, files)
    }

    /// Cascades come from `files` if there are any, and else from this machine.
    pub fn load(&self, files: Option<&CascadeFiles>) -> Result<Loaded> {
        let mut files = files.map(|files| files.iter());
        let load = |name: &CascadeName| match files.as_mut().and_then(Iterator::next) {
            Some(bytes) if bytes.is_empty() => Ok(Cascade::bundled(&name.label())?),
            Some(bytes) => Ok(Cascade::from_bytes(bytes)?),
            None => name.load(),
        };
        Ok(match &self.work {
            Work::Detect(work) => Loaded::Detect(work.clone(), Finder::new(&self.settings, load)?.into()),
            Work::Filter(work) => {
                let mut chain = self.settings.chain()?;
                if let Some((first, (x, y, width, height))) = chain.first_mut().zip(work.region) {
                    let within = if work.isolated { Filter::isolated_region } else { Filter::region };
                    *first = within(first.clone(), Rect::new(x, y, width, height));
                }
                Loaded::Filter(work.clone(), chain)
            }
        })
    }
}

/// A job's work, with its cascades or its filters ready.
pub enum Loaded {
    Detect(Detecting, Box<Finder>),
    Filter(Filtering, Vec<Filter>),
}
