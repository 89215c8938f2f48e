//! The inputs and options of the commands that process many files.

use std::path::PathBuf;

use clap::Args;
use haarscope_jobs::{Inputs, Job, Work, settings::Settings};

use super::source::SourceArgs;

#[derive(Args)]
pub struct OverwriteArg {
    /// Also replace files that haarscope did not write, or that were changed since. An input is never replaced
    #[arg(long, help_heading = "Output")]
    pub overwrite: bool,
}

#[derive(Args)]
pub struct BatchArgs {
    /// Pictures, videos, folders or addresses such as rtsp://…; - reads standard input
    #[arg(value_name = "INPUT", required_unless_present_any = ["camera", "files_from"], help_heading = None::<&str>)]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    source: SourceArgs,
    /// Stop each input after this many frames
    #[arg(long, value_name = "N")]
    frames: Option<u64>,
    /// Also take the inputs listed here, one a line or each ended by a NUL; - reads standard input
    #[arg(long, value_name = "FILE|-", conflicts_with = "camera", help_heading = "Batch")]
    files_from: Option<PathBuf>,
    /// Go on where an earlier run with the same -o and the same settings stopped
    #[arg(long, conflicts_with = "camera", help_heading = "Batch")]
    resume: bool,
    #[command(flatten)]
    overwrite: OverwriteArg,
    /// Share the inputs among the ranks of an MPI job
    #[arg(long, conflicts_with = "camera", help_heading = "Batch")]
    pub mpi: bool,
    /// All ranks see the same file system, so each reads its own inputs and writes its own outputs
    #[arg(long, requires = "mpi", help_heading = "Batch")]
    pub shared_files: bool,
}

impl BatchArgs {
    /// Builds the job. It never replaces the `settings_file`.
    pub fn job<W: Work>(&self, work: W, settings: Settings, settings_file: &Option<PathBuf>) -> Job<W> {
        let inputs = Inputs {
            list: self.files_from.clone(),
            most_frames: self.frames,
            protected: settings_file.iter().cloned().collect(),
            ..self.source.inputs(&self.inputs)
        };
        Job { resume: self.resume, overwrite: self.overwrite.overwrite, ..Job::with_inputs(work, settings, inputs) }
    }
}
