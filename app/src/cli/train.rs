//! `haarscope train`: trains a cascade, and prints a line for each stage.

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Instant,
};

use anyhow::{Context, Result};
use clap::{ArgGroup, Args, builder::BoolishValueParser};
use haarscope_core::train::{Ending, FeatureKind, StageSummary};
use haarscope_jobs::{Cancel, Event, TrainingEvent, settings::Compute, train::Training};
use haarscope_media::{paths::path_text, text};

use super::{
    args::{DeviceArgs, OverwriteArg, value_parsers::one_of},
    messages::say,
};
use crate::wording::counted;

/// On less background than this, even a poor cascade often gives no false positive.
const LEAST_TELLING_MEGAPIXELS: f64 = 0.1;

const OVERRIDES: &str = "Overrides (the trainer chooses these itself)";

#[derive(Args)]
#[command(group = ArgGroup::new("objects").required(true).multiple(true))]
pub struct Train {
    /// Labelled pictures: info.dat, COCO, JSON lines, or a folder of YOLO text or Pascal VOC XML
    #[arg(long, value_name = "LABELS", group = "objects")]
    truth: Option<PathBuf>,
    /// Pictures that are each cropped to one object, or a file from opencv_createsamples; can be repeated
    #[arg(long, value_name = "DIR|FILE.vec", group = "objects")]
    positives: Vec<PathBuf>,
    /// Pictures or videos that do not show the object, or a list of them; can be repeated
    #[arg(long, value_name = "DIR|LIST")]
    backgrounds: Vec<PathBuf>,
    /// The cascade to write. If it is stopped, the same command resumes it
    #[arg(short, long, value_name = "FILE.xml")]
    output: PathBuf,
    /// Where the pictures of the labels and lists are [default: beside them]
    #[arg(long, value_name = "DIR")]
    images: Option<PathBuf>,
    /// The class of the labels to learn [default: the only one, or face]
    #[arg(long, visible_alias = "class", value_name = "NAME", requires = "truth")]
    category: Option<String>,
    /// Do not use the rest of the labelled pictures as backgrounds, because some objects in them have no label
    #[arg(long)]
    only_backgrounds: bool,
    /// The smallest object that the cascade can find
    #[arg(long, value_name = "WxH", help_heading = OVERRIDES, value_parser = window)]
    window: Option<(u32, u32)>,
    /// Haar is usually more accurate, and LBP scans faster
    #[arg(long, help_heading = OVERRIDES, value_parser = one_of::<FeatureKind>(), ignore_case = true)]
    features: Option<FeatureKind>,
    /// Stop after this many stages [default: when the negatives run out]
    #[arg(long, value_name = "N", help_heading = OVERRIDES)]
    stages: Option<usize>,
    /// Positive samples for each stage; they are varied copies, so any number works
    #[arg(long, value_name = "N", help_heading = OVERRIDES)]
    num_positives: Option<usize>,
    /// Negative samples for each stage
    #[arg(long, value_name = "N", help_heading = OVERRIDES)]
    num_negatives: Option<usize>,
    /// The share of its positives that each stage must pass
    #[arg(long, value_name = "SHARE", help_heading = OVERRIDES)]
    min_hit_rate: Option<f64>,
    /// The share of its negatives that each stage may pass
    #[arg(long, value_name = "SHARE", help_heading = OVERRIDES)]
    max_false_alarm_rate: Option<f64>,
    /// Whether mirror images count as the object [default: if it is about symmetric on average]
    #[arg(long, value_name = "yes|no", help_heading = OVERRIDES, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    mirror: Option<bool>,
    /// With one seed, every backend writes the same file
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = OVERRIDES)]
    seed: u64,
    #[command(flatten)]
    overwrite: OverwriteArg,
    #[command(flatten)]
    device: DeviceArgs,
}

fn window(text: &str) -> Result<(u32, u32)> {
    text::parse_size(text).context("give a width and a height, such as 24x24")
}

const HEADING: &str = "stage  trees  positives  passed  negatives  passed  windows per negative  seconds";

fn stage_line(stage: &StageSummary, seconds: f64) -> String {
    format!(
        "{:5}  {:5}  {:9}  {:5.1}%  {:9}  {:5.1}%  {:20.0}  {seconds:7.1}",
        stage.number,
        stage.trees,
        stage.positives,
        100.0 * stage.hit_rate,
        stage.negatives,
        100.0 * stage.false_alarm_rate,
        stage.false_hit_rate.recip()
    )
}

pub fn run(args: Train) -> Result<()> {
    let mut compute = Compute::default();
    args.device.options().apply(&mut compute);
    let training = Training {
        output: args.output,
        overwrite: args.overwrite.overwrite,
        truth: args.truth,
        positives: args.positives,
        backgrounds: args.backgrounds,
        images: args.images,
        category: args.category,
        only_backgrounds: args.only_backgrounds,
        window: args.window,
        features: args.features,
        stages: args.stages,
        num_positives: args.num_positives,
        num_negatives: args.num_negatives,
        min_hit_rate: args.min_hit_rate,
        max_false_alarm_rate: args.max_false_alarm_rate,
        mirror: args.mirror,
        seed: args.seed,
        compute,
        ..Training::default()
    };
    let name = path_text(&training.output);
    let start = Instant::now();
    let mut has_heading = false;
    // Progress goes to stderr, and a reader that has gone must not stop the training.
    let show = |line: String| _ = writeln!(io::stderr(), "{line}");
    let outcome = training.run(&Cancel::new(), &mut |event| match event {
        Event::Training(TrainingEvent::Begun { objects, backgrounds, device, recipe }) => {
            show(format!(
                "Training from {} and {}, with {device}.",
                counted(objects, "object"),
                counted(backgrounds, "background")
            ));
            show(recipe.to_string());
        }
        Event::Training(TrainingEvent::Resumed(stages)) => show(format!("Resuming after stage {stages} of {name}.")),
        Event::Training(TrainingEvent::Stage(stage, _)) => {
            if !std::mem::replace(&mut has_heading, true) {
                show(HEADING.into());
            }
            show(stage_line(&stage, start.elapsed().as_secs_f64()));
        }
        other => {
            if let Some(message) = other.message() {
                say(message);
            }
        }
    })?;
    let mut out = io::stdout().lock();

    let seconds = start.elapsed().as_secs_f64();
    let advice =
        if outcome.ending == Ending::NegativesRanOut { " More backgrounds would let it go further." } else { "" };
    writeln!(out, "{}{advice}", outcome.ending)?;
    let stages = counted(outcome.stages, "stage");
    writeln!(
        out,
        "Wrote {} in {seconds:.1} s. It has {stages}, and finds objects from {} pixels up.",
        text::printable(&name),
        outcome.window
    )?;
    writeln!(out, "{}", outcome.score)?;
    if outcome.score.backgrounds > 0 && outcome.score.megapixels < LEAST_TELLING_MEGAPIXELS {
        writeln!(out, "That is too little background to judge false positives by, so give more --backgrounds.")?;
    }
    Ok(writeln!(out, "Use it with: haarscope detect --cascade {} PICTURE", text::quoted(&name))?)
}
