//! `haarscope evaluate`: measures how well some settings find what is labelled, and which settings would do best.

use std::{io, path::PathBuf};

use anyhow::Result;
use clap::{ArgMatches, Args};
use haarscope_jobs::{
    Cancel,
    evaluate::{Evaluation, USUAL_OVERLAP},
    settings::Settings,
};

use super::{
    args::{LabelArgs, OverwriteArg, SearchArgs},
    printer::printing,
    scores::{print_json, print_table},
};

#[derive(Args)]
pub struct Evaluate {
    /// The labels: JSON lines, COCO, WIDER FACE, info.dat, or a folder of YOLO text or Pascal VOC XML
    #[arg(long, value_name = "LABELS")]
    truth: PathBuf,
    #[command(flatten)]
    labels: LabelArgs,
    /// The intersection over union at which a box has found a label
    #[arg(long, default_value_t = USUAL_OVERLAP, value_name = "SHARE")]
    overlap: f64,
    /// Also try other thresholds and a cascade's other scale factors, and name the best
    #[arg(long)]
    sweep: bool,
    /// Draw recall against false positives, as the neighbours or the confidence vary
    #[arg(long, value_name = "FILE.svg")]
    curve: Option<PathBuf>,
    /// Save what was missed in DIR/missed, and the false positives that lie clear of every label in DIR/false
    #[arg(long, value_name = "DIR")]
    crops: Option<PathBuf>,
    /// How to print the figures
    #[arg(long, default_value = "table", value_parser = ["table", "json"])]
    format: String,
    #[command(flatten)]
    overwrite: OverwriteArg,
    #[command(flatten)]
    search: SearchArgs,
}

/// Returns false if a picture could not be scored, which has then been reported.
pub fn run(args: &Evaluate, matches: &ArgMatches) -> Result<bool> {
    let evaluation = Evaluation {
        truth: args.labels.set(&args.truth),
        settings: args.search.settings(Settings::default(), matches)?,
        min_overlap: args.overlap,
        sweep: args.sweep,
        curve: args.curve.clone(),
        crops: args.crops.clone(),
        overwrite: args.overwrite.overwrite,
    };
    let (scores, summary) = printing(|report| evaluation.run(&Cancel::new(), report))?;
    let print = if args.format == "json" { print_json } else { print_table };
    print(&scores, args.sweep, &mut io::stdout().lock())?;
    Ok(summary.failed == 0)
}
