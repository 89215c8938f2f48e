//! Lists the detections in each input, and can save copies with their boxes drawn, and crops of them.

mod coco;
mod crops;
mod label_files;
mod outlines;
mod processor;
mod records;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use haarscope_media::{
    output::CopyOptions,
    paths::{has_extension, hidden_beside},
    source::formats::is_media,
};

use self::processor::DetectPlan;
pub use self::{
    crops::crop_files,
    outlines::{outlines, search_color},
    processor::Listed,
    records::{Format, Record},
};
use crate::{
    events::Report,
    job::{Destination, Listing, Planning, Work},
    runner::Places,
    settings::Settings,
};

/// The options of `haarscope detect`.
#[derive(Clone, Debug, Default)]
pub struct Detect {
    /// What the results list. By default they are records, in the format that the file's name suggests.
    pub listed: Option<Listed>,
    /// The file for the results, or their folder if they have a file for each picture. Without one, they come as [`Event::Results`](crate::Event::Results).
    pub results: Option<PathBuf>,
    /// True if that file appears only once it is whole, with no record beside it. The job then cannot be resumed.
    pub is_whole_or_nothing: bool,
    /// Where each input's copy with its boxes drawn goes.
    pub annotate: Option<Destination>,
    /// How those copies are encoded.
    pub copy_options: CopyOptions,
    /// The folder for a picture of each detection.
    pub crops: Option<PathBuf>,
}

/// Chooses the format of the results from the extension of their file.
fn format_of(path: &Path) -> Format {
    if has_extension(path, &["csv"]) {
        Format::Csv
    } else if has_extension(path, &["txt"]) {
        Format::Table
    } else {
        Format::Jsonl
    }
}

impl Detect {
    /// Returns the format, if it has a file for each picture.
    fn format_with_files(&self) -> Option<Format> {
        match self.listed {
            Some(Listed::Records(format)) if format.has_a_file_for_each_picture() => Some(format),
            _ => None,
        }
    }
}

impl Work for Detect {
    fn validate(&self) -> Result<()> {
        if let Some(format) = self.format_with_files() {
            let is_folder =
                |path: &PathBuf| path.is_dir() || !path.exists() && !has_extension(path, &["txt", "xml", "xmp"]);
            ensure!(
                self.results.as_ref().is_some_and(is_folder),
                "{format} has a file for each picture, so give -o a folder"
            );
        } else if let Some(path) = &self.results {
            ensure!(!has_extension(path, &["xmp"]), "{}: for XMP, give --format xmp -o DIR", path.display());
            let hint =
                "-o names the file for the results, such as faces.jsonl; --annotate DIR saves pictures with boxes";
            ensure!(!path.is_dir() && !is_media(path), "{}: {hint}", path.display());
        }
        if let Some(file @ Destination::File(_)) = &self.annotate {
            file.validate()?;
        }
        self.copy_options.validate()
    }
}

impl Planning for Detect {
    type Plan = DetectPlan;

    const CANNOT_RESUME: &str = "--resume goes on from a file of results: give this run, and the first, -o faces.jsonl";

    const TRACKS: bool = true;

    fn places(&self) -> Places {
        let mut places = self.annotate.as_ref().map(Destination::places).unwrap_or_default();
        places.folders.extend(self.crops.clone());
        if let Some(folder) = self.format_with_files().and(self.results.as_ref()) {
            places.folders.insert(0, folder.clone());
            return Places { record: Places::in_folder(folder).record, ..places };
        }
        places.results = self.results.clone();
        let resumable = self.results.as_ref().filter(|_| !self.is_whole_or_nothing);
        places.record = resumable.map(|results| hidden_beside(results, ".resume"));
        places
    }

    fn plan(&self, _: &mut Settings, _: &mut Listing, _: &mut Report) -> Result<DetectPlan> {
        let by_name = Listed::Records(self.results.as_deref().map(format_of).unwrap_or_default());
        Ok(DetectPlan {
            report: self.listed.unwrap_or(by_name),
            annotate: self.annotate.clone(),
            copy_options: self.copy_options,
            crops: self.crops.clone().map(Into::into),
            labels: self.format_with_files().and(self.results.clone()).map(Destination::Folder),
        })
    }
}
