//! `haarscope models`: lists the networks that can be named, and downloads their weights.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use indicatif::{ProgressBar, ProgressStyle};

use super::print::print_table;
use crate::{batch::say, settings::Settings, source::path_text, weights::Weights};

#[derive(Args)]
pub struct Models {
    /// Download this network's weights, unless they are here already, and print their path
    #[arg(long, value_name = "NAME", value_parser = known_weights(), ignore_case = true)]
    fetch: Option<&'static Weights>,
}

fn known_weights() -> impl TypedValueParser<Value = &'static Weights> {
    let names = PossibleValuesParser::new(Weights::ALL.iter().map(|weights| weights.name));
    names.try_map(|name| Weights::named(&name).ok_or("no network has this name"))
}

/// Returns the path of the weights, after downloading them with a progress bar if they are not on disk.
pub fn find_or_download(weights: &Weights) -> Result<PathBuf> {
    if let Some(path) = weights.find() {
        return Ok(path);
    }
    for path in weights.damaged_copies() {
        say(format_args!("{} has the wrong checksum, so it is not used", path.display()));
    }
    if let Some(url) = weights.download_url() {
        say(format_args!("downloading {} ({} kB) from {url}", weights.name, weights.bytes.div_ceil(1000)));
    }
    let bar = ProgressBar::new(weights.bytes).with_style(ProgressStyle::with_template("{wide_bar} {percent}%")?);
    let downloaded = weights.download(|bytes| bar.set_position(bytes));
    bar.finish_and_clear();
    downloaded.inspect(|path| say(format_args!("saved it as {}", path.display())))
}

/// Downloads the weights of each known network in `settings` that is not on disk.
pub fn download_missing(settings: &Settings) -> Result<()> {
    settings.known_weights().try_for_each(|weights| find_or_download(weights).map(drop))
}

pub fn run(args: &Models) -> Result<()> {
    if let Some(weights) = args.fetch {
        return Ok(writeln!(io::stdout(), "{}", path_text(&find_or_download(weights)?))?);
    }
    for weights in Weights::ALL {
        let on_disk = match weights.find() {
            Some(path) if weights.is_intact(&path) => path_text(&path),
            Some(path) => format!("{}, which differs from the published file", path_text(&path)),
            None => format!("no; `haarscope models --fetch {}` downloads it", weights.name),
        };
        let Weights { name, description, repository, file_name, bytes, .. } = *weights;
        let source = format!("{file_name} ({} kB) in {repository} on Hugging Face", bytes.div_ceil(1000));
        let rows = [[name, description], ["source", &source], ["on disk", &on_disk]];
        print_table(&rows.map(|row| row.map(String::from)))?;
    }
    Ok(())
}
