//! Writes the viewer's exports, and suggests names for them.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use haarscope_core::Detector;
use image::RgbImage;

use super::{export_all, export_progress::Reporter};
use crate::{
    export::{
        self, CopyOptions, CopyWriter, Name, Outputs, Treatment, WholeFile,
        records::{Format, Record},
        single_frame::{crop_files, derived_picture_file, frame_file},
    },
    pipeline::{Found, Tracker},
    source::{Input, Origin, Picture, Pull},
    viewer::{
        analysis::result::FrameResult,
        model::{
            export::{DetectionExport, ExportContent, ExportProgress, Exported},
            view::View,
        },
    },
};

/// Returns a path beside the input, whose name is the input's with another ending.
pub fn suggested_path(input: &Input, content: &ExportContent, view: View) -> PathBuf {
    use DetectionExport::{Crops, Filtered, Picture, Records, Video};
    let name = Name::of(input).for_copy(match content {
        ExportContent::Detections { export: Video(_), result, .. } => &result.original.origin,
        _ => &Origin::Photo,
    });
    let extension = name.extension().unwrap_or_default().to_string_lossy();
    let ending = match content {
        ExportContent::Detections { export, .. } => match export {
            Picture(Treatment::Annotate) | Video(Treatment::Annotate) => format!("-boxes.{extension}"),
            Picture(_) | Video(_) => format!("-hidden.{extension}"),
            Filtered => "-filtered.png".to_owned(),
            Crops => "-crops".to_owned(),
            Records(Format::Csv) => ".csv".to_owned(),
            Records(_) => ".jsonl".to_owned(),
        },
        ExportContent::AllFiles(inputs, job) => return export_all::suggested_folder(inputs, job),
        ExportContent::ViewPicture(_) => format!("-{}.png", view.label().to_lowercase().replace(' ', "-")),
        ExportContent::Settings(_) => "-settings.toml".to_owned(),
        ExportContent::KernelSource(_) => "-kernel.cl".to_owned(),
    };
    let folder = input.path().and_then(Path::parent).unwrap_or(Path::new(""));
    folder.join(format!("{}{ending}", name.file_stem().unwrap_or_default().to_string_lossy()))
}

/// Writes an export whole or not at all.
pub fn save(content: &ExportContent, path: &Path, open_inputs: &[Input], reporter: &Reporter) -> Result<Exported> {
    let own_input = if let ExportContent::Detections { input, .. } = content { Some(input) } else { None };
    let outputs = Outputs::sparing(open_inputs.iter().chain(own_input));
    let mut warnings = Vec::new();
    let files = match content {
        ExportContent::Detections { export, result, input } => {
            DetectionWriter { result, input, outputs: &outputs, reporter }.write(*export, path, &mut warnings)?
        }
        ExportContent::AllFiles(inputs, job) => return export_all::save(inputs, job, path, reporter),
        ExportContent::ViewPicture(picture) => {
            vec![export::picture_file(&RgbImage::clone(picture).into(), path, &outputs)?]
        }
        ExportContent::Settings(settings) => vec![outputs.write(path, &[settings.to_file(path)?.as_bytes()])?],
        ExportContent::KernelSource(source) => vec![outputs.write(path, &[source.as_bytes()])?],
    };
    files.into_iter().try_for_each(WholeFile::commit)?;
    Ok(Exported { summary: format!("Saved {}.", path.display()), warnings })
}

struct DetectionWriter<'a> {
    result: &'a FrameResult,
    input: &'a Input,
    outputs: &'a Outputs,
    reporter: &'a Reporter,
}

/// Is called with a frame, the frame rate of its video, its detections, and those that tracking has not confirmed.
type FrameVisitor<'a> = dyn FnMut(&Picture, Option<f64>, &[Found], &[Found]) -> Result<()> + 'a;

impl DetectionWriter<'_> {
    fn write(&self, export: DetectionExport, path: &Path, warnings: &mut Vec<String>) -> Result<Vec<WholeFile>> {
        let Self { result, input, outputs, .. } = *self;
        Ok(match export {
            DetectionExport::Picture(treatment) => {
                let marks = treatment.marks(result.original.size(), &result.found, &result.unconfirmed);
                vec![frame_file(&result.original, &marks, path, outputs)?]
            }
            DetectionExport::Crops => {
                ensure!(!result.found.is_empty(), "nothing was found in this frame");
                crop_files(path, &Name::of(input), &result.finder, &result.original, &result.found, outputs)?
            }
            DetectionExport::Video(treatment) => {
                let mut copy = CopyWriter::new(path.to_owned(), outputs, CopyOptions::default());
                self.for_each_frame(&mut |picture, rate, found, unconfirmed| {
                    copy.add(picture, treatment.marks(picture.size(), found, unconfirmed), rate)
                })?;
                let copy = copy
                    .finish(&mut |written| self.reporter.report(ExportProgress::Frame(written - 1)))?
                    .context("it holds no frames")?;
                warnings.extend(copy.warnings);
                vec![copy.file]
            }
            DetectionExport::Records(format) => {
                let file = outputs.write(path, &[format.header(result.finder.has_model()).as_bytes()])?;
                let mut out =
                    std::fs::File::options().append(true).open(file.path()).with_context(|| file.failure())?;
                self.for_each_frame(&mut |picture, _, found, _| {
                    let lines = format.lines(&Record::new(&input.name(), picture, &result.finder, found))?;
                    out.write_all(&lines).with_context(|| file.failure())
                })?;
                vec![file]
            }
            DetectionExport::Filtered => {
                let filtered = result.filtered.as_ref().context("no filter is running")?;
                // A format that cannot hold the result's own values gets the 8-bit picture that the detector sees.
                if export::filtered::holds(path, filtered.result.depth()) {
                    vec![export::filtered::file(filtered.result.clone(), &result.original, path, outputs)?]
                } else {
                    vec![derived_picture_file(&filtered.seen.image, &result.original, None, path, outputs)?]
                }
            }
        })
    }

    /// Scans a video again from its start, and visits every frame. Of any other input it visits the frame on screen.
    fn for_each_frame(&self, visit: &mut FrameVisitor) -> Result<()> {
        let result = self.result;
        if result.picture.time.is_none() || self.input.is_live() {
            return visit(&result.original, None, &result.found, &result.unconfirmed);
        }
        let settings = &result.request.settings;
        let mut source = self.input.open()?;
        let mut tracker = Tracker::default();
        let mut detector = Detector::with_options(settings.quick_starting_options())?;
        let finder = result.finder.with_filters(&settings.chain()?);
        while let Pull::Picture(picture) = source.pull()? {
            let mut found = finder.find(&mut detector, &picture)?;
            self.reporter.announce_fallbacks(&mut detector);
            self.reporter.report(ExportProgress::Frame(picture.index))?;
            let unconfirmed = if settings.track { tracker.update(&mut found) } else { Vec::new() };
            visit(&picture, source.rate(), &found, &unconfirmed)?;
        }
        Ok(())
    }
}
