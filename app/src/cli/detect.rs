//! `haarscope detect`: turns its options into a job that detects in each input.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{ArgMatches, Args};
use haarscope_jobs::{
    Destination, Job, Work,
    detect::{self, Format, Listed},
};

use super::{
    args::{BatchArgs, CopyArgs, SearchArgs, TrackArg, value_parsers::described},
    launch::JobCommand,
};

#[derive(Args)]
#[command(mut_arg("quality", |arg| arg.requires("annotate")), mut_arg("keep_metadata", |arg| arg.requires("annotate")))]
pub struct Detect {
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    track: TrackArg,
    #[command(flatten)]
    batch: BatchArgs,
    /// Write the results to this file, so that --resume can go on with it. For yolo, voc and xmp it is a folder
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    /// How to write the results [default: by the extension of -o, else table]
    #[arg(long, value_parser = described::<Format>(), help_heading = "Output", group = "report")]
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
    #[command(flatten)]
    copy: CopyArgs,
}

impl Detect {
    fn results_file(&self) -> Option<PathBuf> {
        self.output.clone().filter(|path| path != Path::new("-"))
    }
}

impl JobCommand for Detect {
    type Work = detect::Detect;

    fn batch(&self) -> &BatchArgs {
        &self.batch
    }

    #[cfg(feature = "mpi")]
    fn prints_results(&self) -> bool {
        self.results_file().is_none()
    }

    fn job(&self, matches: &ArgMatches) -> Result<Job<Self::Work>> {
        let listed = if self.files_with_faces || self.files_without_faces {
            Some(Listed::Names { with_faces: self.files_with_faces, end: if self.null { 0 } else { b'\n' } })
        } else {
            self.format.map(Listed::Records)
        };
        let work = detect::Detect {
            listed,
            results: self.results_file(),
            annotate: self.annotate.clone().map(Destination::Folder),
            copy_options: self.copy.options(),
            crops: self.crops.clone(),
            ..detect::Detect::default()
        };
        let settings = self.track.applied_to(self.search.settings(Self::Work::default_settings(), matches)?);
        Ok(self.batch.job(work, settings, &self.search.settings))
    }
}
