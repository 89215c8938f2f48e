//! The command line. Results go to stdout and messages to stderr.

mod args;
mod bench;
mod detect;
mod evaluate;
mod filter;
mod listings;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Context, Result, anyhow};
use clap::{CommandFactory, FromArgMatches};
use haarscope_core::Detector;

use self::args::{BatchArgs, Cli, Command, DeviceArgs};
use crate::batch::{Batch, say};

/// An error in what was typed, which exits with 2 like those that clap finds.
#[derive(Debug)]
struct BadUsage(anyhow::Error);

impl Display for BadUsage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:#}", self.0)
    }
}

impl std::error::Error for BadUsage {}

fn announce(detector: &mut Detector) {
    detector.take_notices().into_iter().for_each(say);
}

/// Runs the program.
pub fn main() -> ExitCode {
    match run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        // Whoever was reading, such as `head`, has had enough.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            say(format_args!("{error:#}"));
            ExitCode::from(if error.is::<BadUsage>() { 2 } else { 1 })
        }
    }
}

/// False if something failed and has been reported.
fn run() -> Result<bool> {
    let matches = Cli::command().get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let matches = matches.subcommand().map_or(&matches, |(_, matches)| matches);
    match cli.command {
        #[cfg(feature = "viewer")]
        None => {
            let labels = cli.truth.as_deref().map(|path| cli.labels.read(path)).transpose()?;
            let start = crate::viewer::Start {
                inputs: cli.source.inputs(&cli.inputs, &[]),
                labels,
                has_preset: cli.search.preset.is_some(),
            };
            crate::viewer::run(start, |stored| cli.search.settings(stored, matches)).map(|()| true)
        }
        #[cfg(not(feature = "viewer"))]
        None => Err(BadUsage(anyhow!("this build has no viewer; `haarscope detect FILE` prints what it finds")).into()),
        Some(Command::Detect(args)) => run_batch(&args.batch, &args.search.device, || args.plan(matches)),
        Some(Command::Filter(args)) => run_batch(&args.common().batch, &args.common().device, || args.plan()),
        Some(Command::Evaluate(args)) => evaluate::run(&args, matches),
        Some(Command::Bench(args)) => bench::run(&args, matches).map(|()| true),
        Some(Command::Devices { check }) => listings::devices(check),
        Some(Command::Cameras) => listings::cameras(),
        Some(Command::Inspect { cascade }) => listings::inspect(cascade).map(|()| true),
        Some(Command::Completions { shell }) => {
            // The generator panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "haarscope", &mut script);
            Ok(io::stdout().write_all(&script).map(|()| true)?)
        }
        Some(Command::ManPages { folder }) => {
            let written = clap_mangen::generate_to(Cli::command(), &folder);
            written.map(|()| true).with_context(|| format!("{}: cannot write there", folder.display()))
        }
    }
}

/// How many copies of this command a launcher has started, and the variable that says so.
fn ranks() -> Option<(u32, &'static str)> {
    let count = |name| Some((std::env::var(name).ok()?.parse().ok()?, name));
    ["OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"].into_iter().filter_map(count).max()
}

fn run_batch(args: &BatchArgs, device: &DeviceArgs, plan: impl FnOnce() -> Result<Batch>) -> Result<bool> {
    #[cfg(feature = "mpi")]
    if args.mpi {
        return crate::batch::cluster::run(ranks().map_or(1, |(count, _)| count), plan, |options| device.open(options));
    }
    let way_out =
        if cfg!(feature = "mpi") { "add --mpi" } else { "build haarscope with `--features mpi`, and add --mpi" };
    if let Some((count @ 2.., variable)) = ranks() {
        let cause =
            format!("this is one of {count} ranks ({variable} says so), which would overwrite each other's output");
        return Err(BadUsage(anyhow!("{cause}: {way_out}")).into());
    }
    if args.mpi {
        return Err(BadUsage(anyhow!("this build has no MPI: build haarscope with `--features mpi`")).into());
    }
    let batch = plan()?;
    let options = batch.job.settings.options();
    batch.run(|| device.open(options), None)
}
