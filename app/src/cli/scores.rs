//! Prints the scores of `evaluate`, as a table or as JSON.

use std::io::{self, Write};

use haarscope_jobs::evaluate::{Outcome, Scores, Trial, percent};
use serde_json::{Value, json};

/// Prints the figures for people. With `sweep`, it adds the best threshold for each scale factor.
pub fn print_table(scores: &Scores, sweep: bool, out: &mut impl Write) -> io::Result<()> {
    let total = scores.total;
    writeln!(out, "pictures         {}", scores.pictures)?;
    writeln!(out, "found            {} of {}", total.found, total.labels())?;
    writeln!(out, "recall           {}", percent(total.recall()))?;
    writeln!(out, "precision        {}", percent(total.precision()))?;
    writeln!(out, "false positives  {}", total.false_positives)?;
    if let Some(average) = scores.average_precision() {
        writeln!(out, "\naverage precision {average:.3}, over every threshold")?;
    }
    if !sweep {
        return Ok(());
    }
    let Some(best) = scores.best() else { return writeln!(out, "\nno setting finds any of the labels") };
    writeln!(out, "\nscale factor  its best threshold     recall  precision  false     F1")?;
    let mut bests: Vec<_> = scores.trials.iter().map(Trial::best).collect();
    bests.sort_by(|a, b| a.scale_factor.unwrap_or(0.0).total_cmp(&b.scale_factor.unwrap_or(0.0)));
    for Outcome { scale_factor, threshold, tally } in bests {
        let factor = scale_factor.map_or("-".to_owned(), |factor| factor.to_string());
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
    let remark = if best.tally.f1() > total.f1() { "" } else { " (as you have it)" };
    writeln!(out, "\nbest by F1: {}{remark}", best.options())
}

fn as_json(&Outcome { scale_factor, threshold, tally }: &Outcome) -> Value {
    let (key, value) = threshold.key_and_value();
    json!({
        "scale_factor": scale_factor, key: value, "labels": tally.labels(), "found": tally.found,
        "false_positives": tally.false_positives, "recall": tally.recall(), "precision": tally.precision(),
    })
}

/// Prints the figures as one JSON object.
pub fn print_json(scores: &Scores, sweep: bool, out: &mut impl Write) -> io::Result<()> {
    let mut all = as_json(&scores.own());
    all["pictures"] = scores.pictures.into();
    all["average_precision"] = scores.average_precision().into();
    all["curve"] = scores.trials.iter().flat_map(|trial| &trial.outcomes).map(as_json).collect();
    if let Some(best) = scores.best().filter(|_| sweep) {
        all["best"] = as_json(&best);
    }
    writeln!(out, "{all}")
}
