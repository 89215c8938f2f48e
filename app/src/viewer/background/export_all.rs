//! Writes an export of every open file into a folder: copies with their faces hidden, or portraits.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use haarscope_jobs::{Cancelled, Inputs, Job, crop::Crop, hide::Hide, settings::Settings};
use haarscope_media::{
    output::{self, CopyOptions, WouldReplace},
    source::Input,
};

use super::export_progress::{JobLog, Reporter};
use crate::{
    viewer::model::export::{ExportAll, Exported},
    wording::counted,
};

/// Returns a folder beside the inputs' own, or inside it for a single file, that has the job's `name`.
pub fn suggested_folder(inputs: &[Input], name: &str) -> PathBuf {
    let paths = paths(inputs);
    let root = if paths.is_empty() { std::env::home_dir().unwrap_or_default() } else { output::root(&paths) };
    match root.file_name().filter(|_| inputs.len() > 1) {
        Some(folder) => root.with_file_name(format!("{}-{name}", folder.display())),
        None => root.join(name),
    }
}

fn paths(inputs: &[Input]) -> Vec<PathBuf> {
    inputs.iter().filter_map(Input::path).map(Path::to_owned).collect()
}

/// Writes each file whole or not at all. One that fails is named in a warning, and the others are still written.
pub fn save(inputs: &[Input], export: &ExportAll, folder: &Path, reporter: &Reporter) -> Result<Exported> {
    let mut log = JobLog::default();
    let (outcome, noun) = match export {
        ExportAll::HiddenCopies { reviews, choices, settings } => {
            let copy_options = CopyOptions { no_sound: choices.drops_sound, ..CopyOptions::default() };
            let work = Hide {
                masks: choices.masks,
                rename: choices.renames,
                copy_options,
                reviews: Some(reviews.clone()),
                ..Hide::new(folder)
            };
            let inputs = Inputs { listed: inputs.to_vec(), ..Inputs::default() };
            let outcome = reporter.run(Job::with_inputs(work, Settings::clone(settings), inputs), &mut log);
            // The review has shown these already.
            log.to_check.clear();
            (outcome, "file")
        }
        ExportAll::Portraits { settings, options } => {
            let (live, listed): (Vec<_>, _) = inputs.iter().cloned().partition(Input::is_live);
            log.failures.extend(live.iter().map(|input| (input.name(), anyhow!("a camera or a pipe has no end"))));
            let work = Crop { folder: folder.to_owned(), options: *options };
            let inputs = Inputs { listed, ..Inputs::default() };
            (reporter.run(Job::with_inputs(work, Settings::clone(settings), inputs), &mut log), "portrait")
        }
    };
    let mut warnings: Vec<_> = log.warnings.iter().chain(&log.to_check).map(|warning| format!("{warning}.")).collect();
    let mut spared = Vec::new();
    for (input, error) in log.failures {
        match error.downcast() {
            Ok(WouldReplace(path)) => spared.push(path),
            Err(error) => warnings.push(format!("{input} was left out: {error:#}.")),
        }
    }
    let is_complete = outcome.is_ok() && log.files > 0;
    let verb = match outcome {
        Ok(()) => "Saved",
        Err(error) if error.is::<Cancelled>() => "Cancelled after saving",
        Err(error) if log.files == 0 => return Err(error),
        Err(error) => {
            warnings.push(format!("The export has stopped: {}.", error.root_cause()));
            "Stopped after saving"
        }
    };
    Ok(Exported {
        summary: format!("{verb} {} in {}.", counted(log.files, noun), folder.display()),
        is_complete,
        warnings,
        spared,
    })
}
