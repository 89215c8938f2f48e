//! `haarscope models`: lists the networks that can be named, and downloads their weights.

use std::io::{self, Write};

use anyhow::Result;
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use haarscope_jobs::weights::Weights;
use haarscope_media::paths::path_text;

use super::{print::print_table, printer::printing};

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

pub fn run(args: &Models) -> Result<()> {
    if let Some(weights) = args.fetch {
        let path = printing(|report| weights.find_or_download(report))?;
        return Ok(writeln!(io::stdout(), "{}", path_text(&path))?);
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
