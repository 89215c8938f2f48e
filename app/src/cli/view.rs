//! `haarscope` with no command: opens the viewer.

use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgMatches, Args};

use super::args::{LabelArgs, SearchArgs, SourceArgs, TrackArg};

#[derive(Args)]
pub struct View {
    /// Pictures, videos, folders or addresses such as rtsp://… to show [default: a bundled sample]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// Open the pictures of a file of labels, and step through what is missed or false
    #[arg(long, value_name = "FILE", conflicts_with_all = ["inputs", "camera"])]
    truth: Option<PathBuf>,
    #[command(flatten)]
    labels: LabelArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    track: TrackArg,
    #[command(flatten)]
    source: SourceArgs,
}

#[cfg(feature = "viewer")]
pub fn run(args: &View, matches: &ArgMatches) -> Result<()> {
    use super::printer::printing;
    let labels = args.truth.as_deref().map(|path| printing(|report| args.labels.set(path).read(report))).transpose()?;
    let inputs = printing(|report| args.source.inputs(&args.inputs).expand(report))?;
    let start = crate::viewer::Start { inputs, labels, has_preset: args.search.preset.is_some(), has_detector: false };
    crate::viewer::run(start, |stored| Ok(args.track.applied_to(args.search.settings(stored, matches)?)))
}

#[cfg(not(feature = "viewer"))]
pub fn run(_: &View, _: &ArgMatches) -> Result<()> {
    let error = anyhow::anyhow!("this build has no viewer; `haarscope detect FILE` prints what it finds");
    Err(haarscope_jobs::InvalidOption(error).into())
}
