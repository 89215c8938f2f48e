//! Writes an export of every open file into a folder: copies with their faces hidden, or portraits.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use haarscope_core::Detector;

use super::export_progress::Reporter;
use crate::{
    crop::Cropper,
    export::{self, CopyOptions, Name, Outputs},
    hide::HiddenCopy,
    pipeline::Finder,
    source::{Input, files},
    viewer::{
        analysis::masking::Masking,
        model::export::{ExportAll, ExportProgress, Exported},
    },
    wording::counted,
};

/// Returns a folder beside the inputs' own, or inside it for a single file, that is named for the job.
pub fn suggested_folder(inputs: &[Input], job: &ExportAll) -> PathBuf {
    let name = if matches!(job, ExportAll::HiddenCopies { .. }) { "hidden" } else { "portraits" };
    let root = export::root(&paths(inputs));
    match root.file_name().filter(|_| inputs.len() > 1) {
        Some(folder) => root.with_file_name(format!("{}-{name}", folder.display())),
        None => root.join(name),
    }
}

fn paths(inputs: &[Input]) -> Vec<PathBuf> {
    inputs.iter().filter_map(Input::path).map(Path::to_owned).collect()
}

/// Writes each file whole or not at all. One that fails is named in a warning, and the others are still written.
pub fn save(inputs: &[Input], job: &ExportAll, folder: &Path, reporter: &Reporter) -> Result<Exported> {
    let outputs = Outputs::sparing(inputs);
    let named = paths(inputs);
    let root = export::root(&named);
    files::mark_output(folder, std::slice::from_ref(&root))?;
    let mut run = Run { inputs, names: Name::all(inputs, &root), reporter, warnings: Vec::new() };
    let (written, noun) = match job {
        ExportAll::HiddenCopies { maskings, .. } => {
            let frame_count = |index: usize| maskings[index].as_ref().ok().map(|masking| masking.scan.frame_count());
            let written = run.each(frame_count, |index, name, progress| {
                let Masking { scan, edits, options } =
                    maskings[index].as_ref().map_err(|error| anyhow::anyhow!("{error}"))?;
                let copy = HiddenCopy { scan, edits, masks: *options, encoding: CopyOptions::default() };
                Ok((1, copy.save(&inputs[index], &scan.copy_path(folder, name), &outputs, progress)?))
            });
            (written, "file")
        }
        ExportAll::Portraits { settings, options } => {
            let finder = Finder::load(settings)?.with_filters(&settings.chain()?);
            let mut detector = Detector::with_options(settings.quick_starting_options())?;
            let cropper = Cropper { options: *options, folder, outputs: &outputs };
            let written = run.each(
                |_| None,
                |index, name, progress| {
                    let crops = cropper.save(&inputs[index], name, &finder, &mut detector, progress)?;
                    reporter.announce_fallbacks(&mut detector);
                    Ok((crops as usize, Vec::from_iter((crops == 0).then(|| "no face was found".to_owned()))))
                },
            );
            (written, "portrait")
        }
    };
    let verb = if reporter.is_cancelled() { "Cancelled after saving" } else { "Saved" };
    let summary = format!("{verb} {} in {}.", counted(written, noun), folder.display());
    Ok(Exported { summary, warnings: run.warnings })
}

struct Run<'a> {
    inputs: &'a [Input],
    names: Vec<Name>,
    reporter: &'a Reporter,
    warnings: Vec<String>,
}

/// Is called with the number of frames that are done. It fails once the export has been cancelled.
type FrameProgress<'a> = dyn FnMut(u64) -> Result<()> + 'a;

impl Run<'_> {
    /// Calls `save` for each input, which returns the number of files that it wrote and its warnings. Returns the total.
    fn each(
        &mut self,
        frame_count: impl Fn(usize) -> Option<u64>,
        mut save: impl FnMut(usize, &Name, &mut FrameProgress) -> Result<(usize, Vec<String>)>,
    ) -> usize {
        let mut total = 0;
        let count = self.inputs.len();
        for (index, input) in self.inputs.iter().enumerate() {
            let mut progress = |frames: u64| {
                let share_of_file = frame_count(index).map_or(0.0, |all| frames as f32 / all.max(1) as f32);
                let share = (index as f32 + share_of_file) / count as f32;
                self.reporter.report(ExportProgress::Files { number: index + 1, count, share })
            };
            let saved = progress(0).and_then(|()| {
                if input.is_live() {
                    bail!("a camera or a pipe has no end")
                } else {
                    save(index, &self.names[index], &mut progress)
                }
            });
            match saved {
                Ok((written, warnings)) => {
                    total += written;
                    self.warnings.extend(warnings.iter().map(|warning| format!("{}: {warning}.", input.name())));
                }
                Err(_) if self.reporter.is_cancelled() => break,
                Err(error) => self.warnings.push(format!("{} was left out: {error:#}.", input.name())),
            }
        }
        total
    }
}
