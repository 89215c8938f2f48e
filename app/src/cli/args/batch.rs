//! The inputs and options of the commands that process many files.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use clap::Args;

use super::source::SourceArgs;
use crate::{
    batch::{Batch, Job, Work},
    cli::usage::BadUsage,
    settings::Settings,
    source::{Input, files},
};

#[derive(Args)]
pub struct BatchArgs {
    /// Pictures, videos or folders; - reads standard input
    #[arg(value_name = "INPUT", required_unless_present_any = ["camera", "files_from"], help_heading = None::<&str>)]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    source: SourceArgs,
    /// Stop each input after this many frames
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    frames: Option<u64>,
    /// Also take the inputs listed here, one a line or each ended by a NUL; - reads standard input
    #[arg(long, value_name = "FILE|-", conflicts_with = "camera", help_heading = "Batch")]
    files_from: Option<PathBuf>,
    /// Go on where an earlier run with the same -o and the same settings stopped
    #[arg(long, conflicts_with = "camera", help_heading = "Batch")]
    pub resume: bool,
    /// Share the inputs among the ranks of an MPI job
    #[arg(long, conflicts_with = "camera", help_heading = "Batch")]
    pub mpi: bool,
    /// All ranks see the same file system, so each reads its own inputs and writes its own outputs
    #[arg(long, requires = "mpi", help_heading = "Batch")]
    pub shared_files: bool,
}

impl BatchArgs {
    /// Lists the inputs and builds the batch. `results` is the file for its text output, if that is not stdout.
    pub fn plan(&self, settings: Settings, work: Work, results: Option<PathBuf>) -> Result<Batch> {
        let job = Job { settings, raw: self.source.raw(), most_frames: self.frames, work };
        if self.inputs.iter().chain(&self.files_from).filter(|path| *path == Path::new("-")).count() > 1 {
            return Err(BadUsage(anyhow!("standard input can be read only once")).into());
        }
        if self.resume && self.inputs.iter().any(|path| path == Path::new("-")) {
            return Err(BadUsage(anyhow!("--resume cannot tell what of standard input has been done")).into());
        }
        let mut named = self.inputs.clone();
        named.extend(self.files_from.as_deref().map(files::listed).transpose()?.unwrap_or_default());
        let inputs = self.source.inputs(&named, &job.folders());
        // Stop before the results file is overwritten if no input exists, as after a typo or with an unmounted disk.
        let is_no_file = |input: &Input| input.path().is_some_and(|path| path.is_dir() || !path.exists());
        if results.is_some() && inputs.iter().all(is_no_file) {
            match (named.first(), &self.files_from) {
                (Some(first), _) if first.is_dir() => {
                    bail!("{}: no picture or video can be read in it", first.display())
                }
                (Some(first), _) => bail!("{}: there is no such file or folder", first.display()),
                (None, list) => bail!("{}: the list is empty", list.clone().unwrap_or_default().display()),
            }
        }
        job.folders().into_iter().try_for_each(|folder| files::mark_output(folder, &named))?;
        let detectors = job.settings.searches.iter().filter_map(|search| search.detector.file_on_disk());
        let also_read = detectors.chain(self.files_from.clone()).collect();
        Ok(Batch { inputs, also_read, job, root: crate::export::root(&named), results, resume: self.resume })
    }
}
