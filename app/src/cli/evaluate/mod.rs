//! `haarscope evaluate`: measures how well some settings find what is labelled, and which settings would do best.

mod report;
mod scoring;

use std::{io, path::PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::{
    ArgMatches, Args,
    builder::{PathBufValueParser, TypedValueParser},
};

use self::scoring::Scoring;
use super::{
    args::{LabelArgs, SearchArgs},
    models::download_missing,
    usage::BadUsage,
};
use crate::{
    batch::{Progress, print_notices, say},
    evaluate::{USUAL_OVERLAP, truth::Labelled},
    export::{self, Name, Outputs},
    settings::Settings,
    source::{Input, files::has_extension},
};

/// With fewer labels than this, `--sweep` warns that its choice may be overfitted.
const FEW_LABELS: usize = 30;

#[derive(Args)]
pub struct Evaluate {
    /// The labels: JSON lines, COCO, WIDER FACE, info.dat, or a folder of YOLO text or Pascal VOC XML
    #[arg(long, value_name = "LABELS")]
    truth: PathBuf,
    #[command(flatten)]
    labels: LabelArgs,
    /// The intersection over union at which a box has found a label
    #[arg(long, default_value_t = USUAL_OVERLAP, value_name = "SHARE", value_parser = overlap_share)]
    overlap: f64,
    /// Also try other thresholds and a cascade's other scale factors, and name the best
    #[arg(long)]
    sweep: bool,
    /// Draw recall against false positives, as the neighbours or the confidence vary
    #[arg(long, value_name = "FILE.svg", value_parser = PathBufValueParser::new().try_map(svg_path))]
    curve: Option<PathBuf>,
    /// Save what was missed in DIR/missed, and the false positives that lie clear of every label in DIR/false
    #[arg(long, value_name = "DIR")]
    crops: Option<PathBuf>,
    /// How to print the figures
    #[arg(long, default_value = "table", value_parser = ["table", "json"])]
    format: String,
    #[command(flatten)]
    search: SearchArgs,
}

fn svg_path(path: PathBuf) -> Result<PathBuf> {
    Some(path).filter(|path| has_extension(path, &["svg"])).context("end its name in .svg")
}

fn overlap_share(text: &str) -> Result<f64> {
    text.parse().ok().filter(|share| (0.01..=1.0).contains(share)).context("give a number from 0.01 to 1")
}

/// Returns false if a picture could not be scored, which has then been reported.
pub fn run(args: &Evaluate, matches: &ArgMatches) -> Result<bool> {
    let settings = args.search.settings(Settings::default(), matches)?;
    if settings.searches.len() > 1 {
        return Err(BadUsage(anyhow!(
            "labels are of one kind of object, so give one --cascade or --model, and no --inside"
        ))
        .into());
    }
    if args.sweep && settings.confidence().is_none() && settings.min_neighbors == 0 {
        return Err(BadUsage(anyhow!("--sweep tries the neighbours itself, so leave out --min-neighbors 0")).into());
    }
    let mut folders = args.crops.iter().flat_map(|folder| ["missed", "false"].map(|kind| folder.join(kind)));
    if let Some(folder) = folders.find(|folder| folder.read_dir().is_ok_and(|mut entries| entries.next().is_some())) {
        say(format_args!("{} holds crops already, and this run's are added to them", folder.display()));
    }
    let labelled = args.labels.read(&args.truth)?;
    let paths: Vec<_> = labelled.iter().map(|picture| picture.path.clone()).collect();
    let inputs: Vec<_> = paths.iter().map(|path| Input::File(path.clone(), None)).collect();
    let outputs = Outputs::sparing(inputs.iter().chain([&Input::File(args.truth.clone(), None)]));

    download_missing(&settings)?;
    let mut scoring = Scoring::new(&settings, args.overlap, args.sweep)?;
    let mut detector = args.search.device.open(settings.quick_starting_options())?;
    let mut progress = Progress::new(inputs.len(), 0, false, false);
    for ((input, name), Labelled { labels, .. }) in
        inputs.iter().zip(Name::all(&inputs, &export::root(&paths))).zip(&labelled)
    {
        let done = scoring
            .add(&mut detector, input, labels)
            .and_then(|scored| args.crops.iter().try_for_each(|folder| scored.save_mistakes(folder, &name, &outputs)));
        if let Err(error) = done {
            progress.fail(&input.name(), &format!("{error:#}"));
        }
        progress.aside(|| print_notices(&mut detector));
        progress.advance();
    }
    let all_scored = progress.failed == 0;
    if !all_scored {
        progress
            .aside(|| say(format_args!("the figures leave out {} of the {} pictures", progress.failed, inputs.len())));
    }
    drop(progress);

    if args.sweep && scoring.total.labels() < FEW_LABELS {
        say(format_args!("with under {FEW_LABELS} labels, what does best here may well not do best on other pictures"));
    }

    let preset = settings.confidence().map(|_| format!(" with the {} preset", settings.preset)).unwrap_or_default();
    let title = format!("{}{preset} on {} labels", settings.searches[0].detector.label(), scoring.total.labels());
    let drawn = args
        .curve
        .iter()
        .try_for_each(|path| outputs.write(path, &[report::curves(&scoring, args.sweep, &title).as_bytes()])?.commit());
    let print = if args.format == "json" { report::print_json } else { report::print_table };
    print(&scoring, args.sweep, &mut io::stdout().lock())?;
    drawn.map(|()| all_scored)
}
