//! `haarscope detect`: turns its options into a batch that detects in each input.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::{ArgMatches, Args};

use super::{
    args::{BatchArgs, SearchArgs},
    models::download_missing,
    usage::BadUsage,
};
use crate::{
    batch::{Batch, Detecting, Report, Work, say},
    export::{self, CopyOptions, Treatment, marks::Cover, records::Format},
    settings::Settings,
    source::files::{has_extension, is_media, real_path},
};

#[derive(Args)]
#[command(group = clap::ArgGroup::new("copies").args(["annotate", "blur"]).multiple(true))]
pub struct Detect {
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub batch: BatchArgs,
    /// Write the results to this file, so that --resume can go on with it
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    /// How to write the results [default: by the extension of -o, else table]
    #[arg(long, value_enum, help_heading = "Output", group = "report")]
    format: Option<Format>,
    /// Print only the names of the inputs in which something is found
    #[arg(long, help_heading = "Output", groups = ["report", "names"])]
    files_with_faces: bool,
    /// Print only the names of the inputs in which nothing is found
    #[arg(long, help_heading = "Output", groups = ["report", "names"])]
    files_without_faces: bool,
    /// End each of those names with a NUL, for xargs -0
    #[arg(short = '0', long, requires = "names", help_heading = "Output")]
    null: bool,
    /// Save each input with its boxes drawn
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    annotate: Option<PathBuf>,
    /// Save each detection as a picture of its own
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    crops: Option<PathBuf>,
    /// Save each input with its detections hidden. A face that is missed stays visible
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    blur: Option<PathBuf>,
    /// How --blur hides them
    #[arg(long, value_enum, default_value_t, value_name = "STYLE", requires = "blur", help_heading = "Output")]
    blur_style: Cover,
    /// The quality of JPEG and video copies, from 1 to 100 [default: about that of the input]
    #[arg(long, value_name = "N", requires = "copies", help_heading = "Output", value_parser = clap::value_parser!(u8).range(1..=100))]
    quality: Option<u8>,
    /// Keep metadata in copies, such as the date, the place and a 360° tag, but never a thumbnail
    #[arg(long, requires = "copies", help_heading = "Output")]
    keep_metadata: bool,
}

/// Chooses the format of the results from the extension of their file.
fn format_of(path: &Path) -> Format {
    let by_extension = [(&["csv"][..], Format::Csv), (&["txt"], Format::Table)];
    by_extension.iter().find(|(extensions, _)| has_extension(path, extensions)).map_or(Format::Jsonl, |known| known.1)
}

impl Detect {
    /// Checks the options, and builds the batch.
    pub fn plan(&self, matches: &ArgMatches) -> Result<Batch> {
        let is_inside_blur_folder =
            |folder: &PathBuf| self.blur.as_ref().is_some_and(|blur| real_path(folder).starts_with(real_path(blur)));
        if self.annotate.iter().chain(&self.crops).any(is_inside_blur_folder) {
            return Err(
                BadUsage(anyhow!("give --blur a folder of its own: --annotate and --crops show the faces")).into()
            );
        }
        let results = self.output.clone().filter(|path| path != Path::new("-"));
        if self.batch.resume && results.is_none() {
            return Err(BadUsage(anyhow!(
                "--resume goes on from a file of results: give this run, and the first, -o faces.jsonl"
            ))
            .into());
        }
        if let Some(path) = results.as_ref().filter(|path| path.is_dir() || is_media(path)) {
            let hint =
                "-o names the file for the results, such as faces.jsonl; --annotate DIR saves pictures with boxes";
            return Err(BadUsage(anyhow!("{}: {hint}", path.display())).into());
        }
        let settings = self.search.settings(Settings::default(), matches)?;
        let report = if self.files_with_faces || self.files_without_faces {
            Report::Names { with_faces: self.files_with_faces, end: if self.null { 0 } else { b'\n' } }
        } else {
            Report::Records(self.format.or(results.as_deref().map(format_of)).unwrap_or_default())
        };
        let wanted = [(Treatment::Annotate, &self.annotate), (Treatment::Hide(self.blur_style), &self.blur)];
        let copies =
            wanted.into_iter().filter_map(|(treatment, folder)| Some((treatment, folder.clone()?.into()))).collect();
        if self.blur.is_some() {
            say(export::MISSED_FACE_WARNING);
        }
        let copy_options = CopyOptions { quality: self.quality, keep_metadata: self.keep_metadata };
        let work = Work::Detect(Detecting { report, copies, copy_options, crops: self.crops.clone().map(Into::into) });
        download_missing(&settings)?;
        let mut batch = self.batch.plan(settings, work, results)?;
        batch.also_read.extend(self.search.settings.clone());
        Ok(batch)
    }
}
