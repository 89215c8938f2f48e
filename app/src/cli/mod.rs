//! The command line, with a module for each command. Results go to stdout and messages to stderr.

mod args;
mod bench;
mod cameras;
mod crop;
mod detect;
mod devices;
mod evaluate;
mod filter;
mod hide;
mod inspect;
mod launch;
mod messages;
mod models;
mod print;
mod printer;
mod progress;
mod scores;
mod timing;
mod train;
mod usage;
mod view;

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow};
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use haarscope_jobs::InvalidOption;

use self::{
    bench::Bench,
    crop::Crop,
    detect::Detect,
    evaluate::Evaluate,
    filter::Filter,
    hide::Hide,
    inspect::Inspect,
    launch::run_job,
    messages::{say, without_secrets},
    models::Models,
    train::Train,
    usage::{FirstWord, classify_first_word},
    view::View,
};

/// Finds, hides and crops faces, and trains detectors for your own objects. It gives OpenCV's answers, far faster.
///
/// With no command it opens the viewer.
#[derive(Parser)]
#[command(name = "haarscope", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    view: View,
}

#[derive(Subcommand)]
enum Command {
    /// Print the detections in pictures, videos, folders or a camera's frames
    Detect(Box<Detect>),
    /// Copy pictures and videos with their faces hidden, and list what to check
    Hide(Box<Hide>),
    /// Cut a portrait around each face
    Crop(Box<Crop>),
    /// Convolve, find edges, blur, equalise, or run your own OpenCL kernel
    Filter(Box<Filter>),
    /// Score settings against labelled pictures, or find the best ones
    Evaluate(Box<Evaluate>),
    /// Train a cascade that finds your own kind of object
    Train(Box<Train>),
    /// List every device, its backend, and why one cannot be used
    Devices {
        /// Also check each device's answers against the reference, and time it
        #[arg(long)]
        check: bool,
    },
    /// List the cameras and their modes
    Cameras,
    /// Describe a cascade or a neural network, or list the bundled cascades
    Inspect(Inspect),
    /// List the neural networks that --model can name, or download one
    Models(Models),
    /// Time detection on one picture, from a frame in memory to grouped rectangles
    Bench(Box<Bench>),
    /// Print a script that makes a shell complete haarscope's commands and options
    Completions { shell: clap_complete::Shell },
    /// Write the man pages into a folder; for packagers, and not a stable command
    #[command(hide = true)]
    ManPages { folder: PathBuf },
}

/// Runs the program.
pub fn main() -> u8 {
    match run() {
        Ok(true) => 0,
        Ok(false) => 1,
        // A reader that closes the pipe early, as `head` does, is not an error.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            0
        }
        Err(error) => {
            say(format_args!("{error:#}"));
            if error.is::<InvalidOption>() { 2 } else { 1 }
        }
    }
}

/// Parses the arguments. A mistyped or misplaced command is an error, where it would otherwise be an input for the viewer.
fn parse_arguments() -> Result<(Cli, ArgMatches)> {
    // Windows shells leave patterns such as *.jpg to the program. Elsewhere these are the plain arguments.
    let arguments: Vec<_> = wild::args_os().collect();
    // This comes before parsing, which would otherwise blame the options of the command that was meant.
    if let Some(FirstWord::Unknown(error)) = arguments.get(1).map(|word| classify_first_word::<Command>(word)) {
        return Err(error.into());
    }
    let matches = Cli::command().try_get_matches_from(arguments).unwrap_or_else(|error| {
        // The parser's own message would quote an address with its password.
        let message = without_secrets(error.to_string());
        if message != error.to_string() {
            clap::Error::raw(error.kind(), message.trim_start_matches("error: ")).exit()
        } else {
            error.exit()
        }
    });
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let Some(input) = cli.view.inputs.first() else { return Ok((cli, matches)) };
    match classify_first_word::<Command>(input.as_os_str()) {
        FirstWord::Input => Ok((cli, matches)),
        FirstWord::Command => Err(InvalidOption(anyhow!(
            "the command goes before its options: haarscope {} --OPTION ...",
            input.display()
        ))
        .into()),
        FirstWord::Unknown(error) => Err(error.into()),
    }
}

/// Runs the command. Returns false if part of it failed, which has then been reported.
fn run() -> Result<bool> {
    let (cli, matches) = parse_arguments()?;
    let matches = matches.subcommand().map_or(&matches, |(_, matches)| matches);
    match cli.command {
        None => view::run(&cli.view, matches).map(|()| true),
        Some(Command::Detect(args)) => run_job(&*args, matches),
        Some(Command::Hide(args)) => run_job(&*args, matches),
        Some(Command::Crop(args)) => run_job(&*args, matches),
        Some(Command::Filter(args)) => run_job(&*args, matches),
        Some(Command::Evaluate(args)) => evaluate::run(&args, matches),
        Some(Command::Train(args)) => train::run(*args).map(|()| true),
        Some(Command::Bench(args)) => bench::run(&args, matches).map(|()| true),
        Some(Command::Devices { check }) => devices::run(check),
        Some(Command::Cameras) => cameras::run().map(|()| true),
        Some(Command::Inspect(args)) => inspect::run(args).map(|()| true),
        Some(Command::Models(args)) => models::run(&args).map(|()| true),
        Some(Command::Completions { shell }) => {
            // The generator panics on a write error, so it writes to memory first.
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
