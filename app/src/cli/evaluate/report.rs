//! The output of `evaluate`: a table, JSON, and the chart.

use std::io::{self, Write};

use serde_json::json;

use super::scoring::{Scoring, Trial};
use crate::evaluate::{
    Tally, Threshold,
    chart::{self, Curve},
    percent,
};

/// Returns the command-line options that select a scale factor, if there is one, and a threshold.
fn options(scale_factor: Option<f64>, threshold: Threshold) -> String {
    scale_factor.map(|factor| format!("--scale-factor {factor} ")).unwrap_or_default() + &threshold.option()
}

/// Prints the figures for people. With `sweep`, it adds the best threshold for each scale factor.
pub fn print_table(scoring: &Scoring, sweep: bool, out: &mut impl Write) -> io::Result<()> {
    let total = scoring.total;
    writeln!(out, "pictures         {}", scoring.pictures)?;
    writeln!(out, "found            {} of {}", total.found, total.labels())?;
    writeln!(out, "recall           {}\nprecision        {}", percent(total.recall()), percent(total.precision()))?;
    writeln!(out, "false positives  {}", total.false_positives)?;
    if let Some(average) = scoring.ranking.average_precision() {
        writeln!(out, "\naverage precision {average:.3}, over every threshold")?;
    }
    let Some((scale_factor, threshold, best)) = scoring.best().filter(|_| sweep) else {
        return if sweep { writeln!(out, "\nno setting finds any of the labels") } else { Ok(()) };
    };
    writeln!(out, "\nscale factor  its best threshold     recall  precision  false     F1")?;
    let mut trials: Vec<_> = scoring.trials.iter().collect();
    trials.sort_by(|a, b| a.scale_factor.unwrap_or(0.0).total_cmp(&b.scale_factor.unwrap_or(0.0)));
    for (factor, (threshold, tally)) in trials.into_iter().map(|trial| (trial.scale_factor, trial.best())) {
        let factor = factor.map_or("-".to_owned(), |factor| factor.to_string());
        let option = threshold.option();
        let recall = percent(tally.recall());
        let precision = percent(tally.precision());
        writeln!(
            out,
            "{factor:<13} {option:<21} {recall:>7} {precision:>10} {:>6} {:>6.3}",
            tally.false_positives,
            tally.f1()
        )?;
    }
    let remark = if best.f1() > total.f1() { "" } else { " (as you have it)" };
    writeln!(out, "\nbest by F1: {}{remark}", options(scale_factor, threshold))
}

/// Prints the figures as one JSON object.
pub fn print_json(scoring: &Scoring, sweep: bool, out: &mut impl Write) -> io::Result<()> {
    let figures = |scale_factor: Option<f64>, threshold: Threshold, tally: Tally| {
        let (key, value) = threshold.key_and_value();
        json!({
            "scale_factor": scale_factor, key: value, "labels": tally.labels(), "found": tally.found,
            "false_positives": tally.false_positives, "recall": tally.recall(), "precision": tally.precision(),
        })
    };
    let mut all = figures(scoring.trials[0].scale_factor, scoring.threshold, scoring.total);
    all["pictures"] = scoring.pictures.into();
    all["average_precision"] = scoring.ranking.average_precision().into();
    let points = scoring
        .trials
        .iter()
        .flat_map(|trial| trial.totals.iter().map(|&(threshold, tally)| figures(trial.scale_factor, threshold, tally)));
    all["curve"] = points.collect();
    if let Some((scale_factor, threshold, tally)) = scoring.best().filter(|_| sweep) {
        all["best"] = figures(scale_factor, threshold, tally);
    }
    writeln!(out, "{all}")
}

/// Returns an SVG chart with one curve for each scale factor.
pub fn curves(scoring: &Scoring, sweep: bool, title: &str) -> String {
    let curve = |trial: &Trial| {
        let (threshold, chosen) = if sweep { trial.best() } else { (scoring.threshold, scoring.total) };
        let name = options(trial.scale_factor, threshold);
        Curve { name, points: trial.totals.iter().map(|(_, tally)| *tally).collect(), chosen }
    };
    chart::svg(title, &scoring.trials.iter().map(curve).collect::<Vec<_>>())
}
