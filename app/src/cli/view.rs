//! `haarscope` with no command: opens the viewer.

use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgMatches, Args};

use super::args::{LabelArgs, SearchArgs, SourceArgs};

#[derive(Args)]
pub struct View {
    /// Pictures, videos or folders to show [default: a bundled sample]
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
    source: SourceArgs,
}

#[cfg(feature = "viewer")]
pub fn run(args: &View, matches: &ArgMatches) -> Result<()> {
    let labels = args.truth.as_deref().map(|path| args.labels.read(path)).transpose()?;
    let start = crate::viewer::Start {
        inputs: args.source.inputs(&args.inputs, &[]),
        labels,
        has_preset: args.search.preset.is_some(),
    };
    crate::viewer::run(start, |stored| args.search.settings(stored, matches))
}

#[cfg(not(feature = "viewer"))]
pub fn run(_: &View, _: &ArgMatches) -> Result<()> {
    let error = anyhow::anyhow!("this build has no viewer; `haarscope detect FILE` prints what it finds");
    Err(super::usage::BadUsage(error).into())
}
