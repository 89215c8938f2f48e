//! The command line. Results go to stdout and messages to stderr.

mod args;
mod bench;
mod detect;
mod listings;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches};
use haarscope_core::Detector;

use self::args::{Cli, Command};
use crate::{export::records::printable, viewer};

/// An error in what was typed, which exits with 2 like those that clap finds.
#[derive(Debug)]
struct BadUsage(anyhow::Error);

impl Display for BadUsage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:#}", self.0)
    }
}

impl std::error::Error for BadUsage {}

fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "haarscope: {}", printable(&message.to_string()));
}

fn announce(detector: &mut Detector) {
    detector.take_notices().into_iter().for_each(say);
}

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
        None => {
            let inputs = cli.source.inputs(&cli.inputs);
            let settings = |stored| Ok(cli.search.settings(stored, matches).map_err(BadUsage)?);
            viewer::run(inputs, settings).map(|()| true)
        }
        Some(Command::Detect(args)) => detect::run(&args, matches),
        Some(Command::Bench(args)) => bench::run(&args, matches).map(|()| true),
        Some(Command::Devices { check }) => listings::devices(check),
        Some(Command::Cameras) => listings::cameras(),
        Some(Command::Inspect { cascade }) => listings::inspect(cascade).map(|()| true),
    }
}
