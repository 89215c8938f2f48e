//! Writes the viewer's exports, and suggests names for them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use haarscope_jobs::{
    Destination, Inputs, Job,
    detect::{Detect, Format, Listed, Record, crop_files, outlines},
};
use haarscope_media::{
    output::{
        self, CopyFormats, CopyOptions, CopyWriter, Name, Outputs, Policy, WholeFile, derived_picture_file, frame_file,
    },
    paths::{folder_of, path_text},
    source::{Input, Picture},
};
use serde_json::json;

use super::{
    export_all,
    export_progress::{JobLog, Reporter},
    training_labels,
};
use crate::viewer::{
    analysis::result::FrameResult,
    model::{
        export::{DetectionExport, ExportContent, ExportProgress, Exported},
        labels::Labels,
        slide::{Scene, SlideOptions},
    },
    slides,
};

/// Returns a path beside the input, whose name is the input's with another ending.
pub fn suggested_path(input: &Input, content: &ExportContent) -> PathBuf {
    use DetectionExport::{Crops, Filtered, Picture, Records, Video};
    let name = Name::of(input).for_copy(match content {
        ExportContent::Detections { export: Video, result, .. } => CopyFormats::of(&result.original),
        _ => CopyFormats::PHOTO,
    });
    let folder = input.path().map_or_else(|| std::env::home_dir().unwrap_or_default(), |path| path.with_file_name(""));
    let extension = name.extension().unwrap_or_default().to_string_lossy();
    let ending = match content {
        ExportContent::Detections { export, .. } => match export {
            Picture | Video => format!("-boxes.{extension}"),
            Filtered => "-filtered.png".to_owned(),
            Crops => "-crops".to_owned(),
            Records(Format::Csv) => ".csv".to_owned(),
            Records(_) => ".jsonl".to_owned(),
        },
        ExportContent::AllFiles(inputs, _) => return export_all::suggested_folder(inputs, "portraits"),
        ExportContent::Slide(_, options) if options.is_animation => "-sweep.gif".to_owned(),
        ExportContent::Slide(scene, _) => format!("-{}.png", scene.view.label().to_lowercase().replace(' ', "-")),
        ExportContent::Score(_) => return folder.join("score.json"),
        ExportContent::Cascade(_, name) => return folder.join(format!("{}.xml", name.replace(['/', '\\', ':'], "-"))),
        ExportContent::TrainingLabels(_) => return folder.join("labels.jsonl"),
        ExportContent::Settings(_) => "-settings.toml".to_owned(),
        ExportContent::KernelSource(_) => "-kernel.cl".to_owned(),
    };
    folder.join(format!("{}{ending}", name.file_stem().unwrap_or_default().to_string_lossy()))
}

/// Writes an export whole or not at all.
pub fn save(content: &ExportContent, path: &Path, open_inputs: &[Input], reporter: &Reporter) -> Result<Exported> {
    let own_input = if let ExportContent::Detections { input, .. } = content { Some(input) } else { None };
    let folders = Vec::from_iter(content.is_folder().then(|| path.to_owned()));
    let policy = Policy { overwrite: reporter.overwrite, folders, ..Policy::default() };
    let outputs = Outputs::new(policy, open_inputs.iter().chain(own_input));
    let mut warnings = Vec::new();
    let files = match content {
        ExportContent::Detections { export, result, input } => {
            DetectionWriter { result, input, open_inputs, outputs: &outputs, reporter }.write(
                *export,
                path,
                &mut warnings,
            )?
        }
        ExportContent::AllFiles(inputs, job) => return export_all::save(inputs, job, path, reporter),
        ExportContent::Slide(scene, options) => Vec::from_iter(slide_file(scene, *options, path, &outputs, reporter)?),
        ExportContent::Score(labels) => vec![outputs.write(path, &[score_text(labels)?.as_bytes()])?],
        ExportContent::Cascade(file, _) => {
            let cascade = std::fs::read(file).with_context(|| format!("{}: cannot read it", file.display()))?;
            vec![outputs.write(path, &[&cascade])?]
        }
        ExportContent::TrainingLabels(pictures) => {
            let text = training_labels::to_text(pictures, &std::path::absolute(folder_of(path))?)?;
            vec![outputs.write(path, &[text.as_bytes()])?]
        }
        ExportContent::Settings(settings) => vec![outputs.write(path, &[settings.to_file(path)?.as_bytes()])?],
        ExportContent::KernelSource(source) => vec![outputs.write(path, &[source.as_bytes()])?],
    };
    for file in files {
        outputs.commit(file)?;
    }
    Ok(Exported { summary: format!("Saved {}.", path.display()), is_complete: true, warnings, spared: Vec::new() })
}

fn slide_file(
    scene: &Scene,
    options: SlideOptions,
    path: &Path,
    outputs: &Outputs,
    reporter: &Reporter,
) -> Result<Option<WholeFile>> {
    let gpu = reporter.gpu.clone().context("the window has no graphics device to draw a slide with")?;
    let mut slide = slides::Slide::new(scene, options, gpu)?;
    if !options.is_animation {
        return Ok(Some(output::picture_file(&slide.still()?.into(), path, outputs)?));
    }
    let mut writer = CopyWriter::new(path.to_owned(), outputs, CopyOptions::default());
    for index in 0..slides::SWEEP_FRAMES {
        ensure!(!reporter.cancel.is_cancelled(), haarscope_jobs::Cancelled);
        reporter.show(ExportProgress::Frames { done: index, total: Some(slides::SWEEP_FRAMES) });
        let picture = Picture::new(slide.sweep_frame(index)?, index, Some(index as f64 / slides::SWEEP_RATE));
        writer.add(&picture, Vec::new(), Some(slides::SWEEP_RATE))?;
    }
    Ok(writer.finish(&mut |_| Ok(()))?.map(|copy| copy.file))
}

fn score_text(Labels { pictures, score, .. }: &Labels) -> Result<String> {
    let mistakes = score.mistakes.iter().map(|mistake| {
        let haarscope_core::Rect { x, y, width, height } = mistake.rect;
        let kind = if mistake.is_miss { "missed" } else { "false" };
        json!({"file": path_text(&pictures[mistake.picture].path), "kind": kind, "x": x, "y": y, "width": width, "height": height})
    });
    let report = json!({
        "pictures": score.pictures_done - score.errors.len(),
        "totals": score.total,
        "recall": score.total.recall(),
        "precision": score.total.precision(),
        "mistakes": Vec::from_iter(mistakes),
        "left_out": score.errors,
    });
    Ok(serde_json::to_string_pretty(&report)? + "\n")
}

struct DetectionWriter<'a> {
    result: &'a FrameResult,
    input: &'a Input,
    open_inputs: &'a [Input],
    outputs: &'a Outputs,
    reporter: &'a Reporter,
}

impl DetectionWriter<'_> {
    fn write(&self, export: DetectionExport, path: &Path, warnings: &mut Vec<String>) -> Result<Vec<WholeFile>> {
        let Self { result, input, outputs, .. } = *self;
        Ok(match export {
            DetectionExport::Picture => {
                let marks = outlines(result.original.size(), &result.found);
                vec![frame_file(&result.original, &marks, path, outputs)?]
            }
            DetectionExport::Crops => {
                ensure!(!result.found.is_empty(), "nothing was found in this frame");
                crop_files(path, &Name::of(input), &result.searches, &result.original, &result.found, outputs)?
            }
            DetectionExport::Video => {
                let annotate = Some(Destination::File(path.to_owned()));
                self.run_on_whole_video(Detect { annotate, ..Detect::default() }, warnings)?;
                Vec::new()
            }
            DetectionExport::Records(format) if result.picture.time.is_some() && !input.is_live() => {
                let listed = Some(Listed::Records(format));
                let work =
                    Detect { listed, results: Some(path.to_owned()), is_whole_or_nothing: true, ..Detect::default() };
                self.run_on_whole_video(work, warnings)?;
                Vec::new()
            }
            DetectionExport::Records(format) => {
                let header = format.header(result.searches.has_model());
                let lines =
                    format.lines(&Record::new(&input.name(), &result.original, &result.searches, &result.found))?;
                vec![outputs.write(path, &[header.as_bytes(), &lines])?]
            }
            DetectionExport::Filtered => {
                let filtered = result.filtered.as_ref().context("no filter is running")?;
                // A format that cannot hold the result's own values gets the 8-bit picture that the detector sees.
                if output::filtered::holds(path, filtered.result.depth()) {
                    vec![output::filtered::file(filtered.result.clone(), &result.original, path, outputs)?]
                } else {
                    vec![derived_picture_file(&filtered.seen.image, &result.original, None, path, outputs)?]
                }
            }
        })
    }

    /// Searches the video again from its start, with the settings and the classifiers of the frame on screen.
    fn run_on_whole_video(&self, work: Detect, warnings: &mut Vec<String>) -> Result<()> {
        let settings = self.result.request.settings.clone();
        let names = settings.searches.iter().map(|entry| entry.classifier.clone());
        let loaded = names.zip(self.result.searches.all.iter().map(|loaded| (&loaded.search).into())).collect();
        let protected = self.open_inputs.iter().filter_map(Input::path).map(Path::to_owned).collect();
        let inputs = Inputs { listed: vec![self.input.clone()], protected, ..Inputs::default() };
        let mut log = JobLog::default();
        self.reporter.run(Job { loaded, ..Job::with_inputs(work, settings, inputs) }, &mut log)?;
        warnings.extend(log.warnings);
        match log.failures.pop() {
            Some((_, error)) if log.files == 0 => return Err(error),
            Some((input, error)) => warnings.push(format!("The copy ends early. {input}: {error:#}.")),
            None => {}
        }
        Ok(())
    }
}
