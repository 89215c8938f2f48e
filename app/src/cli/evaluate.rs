//! `haarscope evaluate`: how well some settings find what is labelled, and which settings would do best.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{
    ArgMatches, Args,
    builder::{PathBufValueParser, TypedValueParser},
};
use haarscope_core::{Detection, Detector, Params};
use serde_json::json;

use super::{
    BadUsage, announce,
    args::{LabelArgs, SearchArgs},
};
use crate::{
    batch::{Progress, say},
    evaluate::{
        Matching, Tally, USUAL_OVERLAP,
        chart::{self, Curve},
        percent,
        truth::{Label, Labelled},
    },
    export::{self, Name, Outputs},
    pipeline::Finder,
    settings::Settings,
    source::{Input, Pull, files::has_extension},
};

const SCALE_FACTORS: [f64; 6] = [1.03, 1.05, 1.1, 1.15, 1.2, 1.3];
const MOST_NEIGHBORS: u32 = 100;
const FEW_LABELS: usize = 30;

#[derive(Args)]
pub struct Evaluate {
    /// The labels: JSON lines, a COCO file, or a list for opencv_createsamples
    #[arg(long, value_name = "FILE")]
    truth: PathBuf,
    #[command(flatten)]
    labels: LabelArgs,
    /// The intersection over union at which a box has found a label
    #[arg(long, default_value_t = USUAL_OVERLAP, value_name = "SHARE", value_parser = share)]
    overlap: f64,
    /// Also try other scale factors and thresholds, and name the best
    #[arg(long)]
    sweep: bool,
    /// Draw recall against false positives, as the neighbours or the confidence vary
    #[arg(long, value_name = "FILE.svg", value_parser = PathBufValueParser::new().try_map(svg))]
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

fn svg(path: PathBuf) -> Result<PathBuf> {
    Some(path).filter(|path| has_extension(path, &["svg"])).context("end its name in .svg")
}

fn share(text: &str) -> Result<f64> {
    text.parse().ok().filter(|share| (0.01..=1.0).contains(share)).context("give a number from 0.01 to 1")
}

/// What decides whether a box is reported. Raising it only takes boxes away, so one loose scan serves every threshold.
#[derive(Clone, Copy)]
enum Threshold {
    Neighbors(u32),
    Confidence(f64),
}

impl Threshold {
    fn of(settings: &Settings) -> Self {
        settings.confidence().map_or(Self::Neighbors(settings.min_neighbors), Self::Confidence)
    }

    /// The others of its kind, from the strictest to the loosest. Raw hits have none.
    fn range(self) -> Vec<Self> {
        match self {
            Self::Neighbors(0) => vec![self],
            Self::Neighbors(own) => {
                (1..=MOST_NEIGHBORS).chain((own > MOST_NEIGHBORS).then_some(own)).rev().map(Self::Neighbors).collect()
            }
            Self::Confidence(_) => (1..100).rev().map(|percent| Self::Confidence(f64::from(percent) / 100.0)).collect(),
        }
    }

    fn loosened(self, params: Params) -> Params {
        match self {
            Self::Neighbors(own) => params.min_neighbors(own.min(1)),
            Self::Confidence(_) => params.min_confidence(0.0),
        }
    }

    fn passes(self, found: &Detection) -> bool {
        match self {
            Self::Neighbors(least) => found.neighbors > least,
            Self::Confidence(least) => found.confidence >= Some(least),
        }
    }

    fn key_and_value(self) -> (&'static str, serde_json::Value) {
        match self {
            Self::Neighbors(least) => ("min_neighbors", least.into()),
            Self::Confidence(least) => ("min_confidence", least.into()),
        }
    }

    fn option(self) -> String {
        let (key, value) = self.key_and_value();
        format!("--{} {value}", key.replace('_', "-"))
    }
}

/// One scale factor's totals at each threshold.
struct Trial {
    scale_factor: f64,
    totals: Vec<(Threshold, Tally)>,
}

impl Trial {
    /// The middle one of those with the highest F1, which is the furthest from where it falls off.
    fn best(&self) -> (Threshold, Tally) {
        let highest = self.totals.iter().map(|(_, tally)| tally.f1()).fold(0.0, f64::max);
        let equals: Vec<_> = self.totals.iter().filter(|(_, tally)| tally.f1() == highest).collect();
        *equals[equals.len() / 2]
    }
}

struct Scoring<'a> {
    args: &'a Evaluate,
    finder: Finder,
    detector: Detector,
    outputs: Outputs,
    threshold: Threshold,
    /// The first has the settings' own scale factor.
    trials: Vec<Trial>,
    total: Tally,
    pictures: usize,
}

impl Scoring<'_> {
    /// A picture that cannot be read or scanned counts for nothing.
    fn add(&mut self, input: &Input, name: &Name, labels: &[Label]) -> Result<()> {
        let Pull::Picture(picture) = input.open()?.pull()? else { bail!("it holds no frames") };
        ensure!(picture.time.is_none(), "it is a video, and labels are of pictures");
        let outside = labels.iter().find(|label| label.rect.intersect(picture.size().into()).is_none());
        ensure!(outside.is_none(), "one of its labels lies outside its {} pixels", picture.size());
        let params = self.threshold.loosened(self.finder.params.clone());
        let scan = |trial: &Trial| {
            self.detector.detect(self.finder.first(), &picture, &params.clone().scale_factor(trial.scale_factor))
        };
        let scans = self.trials.iter().map(scan).collect::<Result<Vec<_>, _>>()?;
        let matched = |found: &[Detection], threshold: Threshold| {
            let kept: Vec<_> = found.iter().filter(|found| threshold.passes(found)).copied().collect();
            (Matching::new(labels, kept.iter().map(|found| (found.rect, found.angle)), self.args.overlap), kept)
        };
        for (trial, found) in self.trials.iter_mut().zip(&scans) {
            trial
                .totals
                .iter_mut()
                .for_each(|(threshold, total)| *total = *total + matched(found, *threshold).0.tally(labels));
        }
        let (matching, kept) = matched(&scans[0], self.threshold);
        (self.total, self.pictures) = (self.total + matching.tally(labels), self.pictures + 1);

        let Some(folder) = &self.args.crops else { return Ok(()) };
        let missed =
            (1..).zip(matching.missed(labels)).map(|(number, label)| ("missed", number, label.rect, label.angle));
        // A second box on a face, or a poorly placed one, is no example of what is not a face.
        let is_clear = |found: &Detection| labels.iter().all(|label| label.rect.overlap(found.rect) < 0.1);
        let wrong = kept.iter().zip(&matching.is_false).filter(|(found, is_false)| **is_false && is_clear(found));
        let wrong = (1..).zip(wrong).map(|(number, (found, _))| ("false", number, found.rect, found.angle));
        for (kind, number, rect, angle) in missed.chain(wrong) {
            let path = folder.join(kind).join(name.ending_in(&format!("-{number}.png")));
            export::picture_file(&rect.crop(&picture.image, angle)?, &path, &self.outputs)?.commit()?;
        }
        Ok(())
    }

    /// Among equals, the settings as they were given, or else the scale factor nearest to theirs.
    fn best(&self) -> Option<(f64, Threshold, Tally)> {
        let own = self.trials[0].scale_factor;
        let bests = self.trials.iter().map(|trial| (trial.scale_factor, trial.best().0, trial.best().1));
        bests
            .chain([(own, self.threshold, self.total)])
            .max_by(|a, b| a.2.f1().total_cmp(&b.2.f1()).then((b.0 - own).abs().total_cmp(&(a.0 - own).abs())))
            .filter(|best| self.args.sweep && best.2.found > 0)
    }

    fn print_table(&self, out: &mut impl Write) -> io::Result<()> {
        let total = self.total;
        writeln!(out, "pictures         {}", self.pictures)?;
        writeln!(out, "found            {} of {}", total.found, total.labels())?;
        writeln!(out, "recall           {}\nprecision        {}", percent(total.recall()), percent(total.precision()))?;
        writeln!(out, "false positives  {}", total.false_positives)?;
        let Some((scale_factor, threshold, best)) = self.best() else {
            return if self.args.sweep { writeln!(out, "\nno setting finds any of the labels") } else { Ok(()) };
        };
        writeln!(out, "\nscale factor  its best threshold     recall  precision  false     F1")?;
        let mut trials: Vec<_> = self.trials.iter().collect();
        trials.sort_by(|a, b| a.scale_factor.total_cmp(&b.scale_factor));
        for (factor, (threshold, tally)) in trials.into_iter().map(|trial| (trial.scale_factor, trial.best())) {
            let (option, recall, precision) = (threshold.option(), percent(tally.recall()), percent(tally.precision()));
            writeln!(
                out,
                "{factor:<13} {option:<21} {recall:>7} {precision:>10} {:>6} {:>6.3}",
                tally.false_positives,
                tally.f1()
            )?;
        }
        let remark = if best.f1() > total.f1() { "" } else { " (as you have it)" };
        writeln!(out, "\nbest by F1: --scale-factor {scale_factor} {}{remark}", threshold.option())
    }

    fn print_json(&self, out: &mut impl Write) -> io::Result<()> {
        let figures = |scale_factor: f64, threshold: Threshold, tally: Tally| {
            let (key, value) = threshold.key_and_value();
            json!({
                "scale_factor": scale_factor, key: value, "labels": tally.labels(), "found": tally.found,
                "false_positives": tally.false_positives, "recall": tally.recall(), "precision": tally.precision(),
            })
        };
        let mut all = figures(self.trials[0].scale_factor, self.threshold, self.total);
        all["pictures"] = self.pictures.into();
        let points = self.trials.iter().flat_map(|trial| {
            trial.totals.iter().map(|&(threshold, tally)| figures(trial.scale_factor, threshold, tally))
        });
        all["curve"] = points.collect();
        if let Some((scale_factor, threshold, tally)) = self.best() {
            all["best"] = figures(scale_factor, threshold, tally);
        }
        writeln!(out, "{all}")
    }

    fn draw(&self, path: &Path, title: &str) -> Result<()> {
        let curve = |trial: &Trial| {
            let (threshold, chosen) = if self.args.sweep { trial.best() } else { (self.threshold, self.total) };
            let name = format!("--scale-factor {} {}", trial.scale_factor, threshold.option());
            Curve { name, points: trial.totals.iter().map(|(_, tally)| *tally).collect(), chosen }
        };
        let svg = chart::svg(title, &self.trials.iter().map(curve).collect::<Vec<_>>());
        self.outputs.write(path, &[svg.as_bytes()])?.commit()
    }
}

/// False if a picture could not be scored, and has been reported.
pub fn run(args: &Evaluate, matches: &ArgMatches) -> Result<bool> {
    let (settings, finder, detector) = args.search.prepare(matches)?;
    if settings.searches.len() > 1 {
        return Err(
            BadUsage(anyhow!("labels are of one kind of object, so give one --cascade, and no --inside")).into()
        );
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

    let threshold = Threshold::of(&settings);
    let others = SCALE_FACTORS.into_iter().filter(|&factor| args.sweep && factor != settings.scale_factor);
    let trial = |scale_factor| Trial {
        scale_factor,
        totals: threshold.range().into_iter().map(|each| (each, Tally::default())).collect(),
    };
    let trials = [settings.scale_factor].into_iter().chain(others).map(trial).collect();
    let mut scoring =
        Scoring { args, finder, detector, outputs, threshold, trials, total: Tally::default(), pictures: 0 };
    let mut progress = Progress::new(inputs.len(), 0, false);
    for ((input, name), Labelled { labels, .. }) in
        inputs.iter().zip(Name::all(&inputs, &export::root(&paths))).zip(&labelled)
    {
        if let Err(error) = scoring.add(input, &name, labels) {
            progress.fail(&input.name(), &format!("{error:#}"));
        }
        progress.aside(|| announce(&mut scoring.detector));
        progress.advance();
    }
    let all_well = progress.failed == 0;
    drop(progress);

    if args.sweep && scoring.total.labels() < FEW_LABELS {
        say(format_args!("with under {FEW_LABELS} labels, what does best here may well not do best on other pictures"));
    }

    let preset = settings.confidence().map(|_| format!(" with the {} preset", settings.preset)).unwrap_or_default();
    let title = format!("{}{preset} on {} labels", settings.searches[0].cascade.label(), scoring.total.labels());
    let drawn = args.curve.iter().try_for_each(|path| scoring.draw(path, &title));
    let mut out = io::stdout().lock();
    if args.format == "json" { scoring.print_json(&mut out) } else { scoring.print_table(&mut out) }?;
    drawn.map(|()| all_well)
}
