//! Runs `detect` on one input, and produces its records, its copy and its crops.

use std::{ffi::OsString, ops::ControlFlow, path::PathBuf};

use anyhow::Result;
use haarscope_media::output::{CopyFormats, CopyOptions, CopyWriter};
use serde::{Deserialize, Serialize};

use super::{
    coco,
    crops::crop_files,
    label_files::{CLASS_LIST, classes, label_file},
    outlines::outlines,
    records::{Format, Record},
};
use crate::{
    events::Phase,
    job::{Destination, Loader, Plan},
    runner::{Chunk, Frames, Processor, Reading, ResultsForm, Searched, SendChunk},
    search::{FrameFacts, Searches, Tracker},
    settings::Settings,
};

/// What the results of `detect` list.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Listed {
    /// The detections of each frame.
    Records(Format),
    /// Only the names of some inputs.
    Names {
        /// True for the inputs with detections, and false for those without.
        with_faces: bool,
        /// The byte that follows each name.
        end: u8,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct DetectPlan {
    pub report: Listed,
    pub annotate: Option<Destination>,
    #[serde(default, skip_serializing_if = "CopyOptions::is_default")]
    pub copy_options: CopyOptions,
    /// The folder for the crops.
    pub crops: Option<OsString>,
    /// The folder for a format that has a file for each picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub labels: Option<Destination>,
}

impl Plan for DetectPlan {
    const NAME: &str = "detect";

    fn load(&self, settings: &Settings, load: &mut Loader) -> Result<Box<dyn Processor>> {
        Ok(Box::new(Detecting { plan: self.clone(), searches: Searches::new(settings, load)?, tracks: settings.track }))
    }
}

struct Detecting {
    plan: DetectPlan,
    searches: Searches,
    tracks: bool,
}

impl Processor for Detecting {
    fn searches(&self) -> Option<&Searches> {
        Some(&self.searches)
    }

    fn shared_file(&self) -> Option<(PathBuf, String)> {
        let folder = self.plan.labels.as_ref().filter(|_| self.plan.report == Listed::Records(Format::Yolo))?;
        Some((folder.path_for(CLASS_LIST.as_ref()), classes(&self.searches).join("\n") + "\n"))
    }

    fn results_form(&self) -> ResultsForm {
        match self.plan.report {
            Listed::Records(Format::Coco) => {
                let categories = coco::categories(&self.searches);
                let conversion =
                    move |lines: &mut _, out: &mut dyn std::io::Write| coco::write(lines, &categories, out);
                ResultsForm { conversion: Some(Box::new(conversion)), ..ResultsForm::default() }
            }
            Listed::Records(format) => {
                ResultsForm { header: format.header(self.searches.has_model()), conversion: None }
            }
            Listed::Names { .. } => ResultsForm::default(),
        }
    }

    fn process(&self, frames: Frames, send: &mut SendChunk) -> Result<Reading> {
        let Self { plan, searches, .. } = self;
        let Frames { context, item, .. } = frames;
        let label = item.label();
        let needs_only_one_find =
            matches!(plan.report, Listed::Names { .. }) && plan.annotate.is_none() && plan.crops.is_none();
        let mut tracker = Tracker::default();
        let mut copy = None;
        let mut frame_count = 0;
        let mut any_found = false;
        // It returns the detections with their tracks' numbers.
        let mut list = |Searched { frame, mut found }: Searched, chunk: &mut Chunk| -> Result<_> {
            // The pages of a document have nothing to do with each other, so nothing is tracked across them.
            if self.tracks && !frame.is_page {
                found = tracker.follow(found);
            }
            frame_count += 1;
            any_found |= !found.is_empty();
            chunk.detections = found.len() as u64;
            if let Listed::Records(format) = plan.report {
                chunk.text = format.lines(&Record::of_frame(&label, frame, searches, &found))?;
            }
            Ok(found)
        };
        let uses_pixels = plan.annotate.is_some() || plan.crops.is_some() || plan.labels.is_some();
        let reading = if !uses_pixels && !needs_only_one_find {
            frames.for_each_searched(send, |searched, chunk| list(searched, chunk).map(drop))?
        } else {
            frames.for_each(send, |picture, rate, chunk| {
                let found =
                    list(Searched { frame: FrameFacts::of(&picture), found: context.find(&picture, chunk)? }, chunk)?;
                if let Some(destination) = &plan.annotate {
                    let path = destination.path_for(&item.name.for_copy(CopyFormats::of(&picture)));
                    let copy = copy.get_or_insert_with(|| CopyWriter::new(path, context.outputs, plan.copy_options));
                    copy.add(&picture, outlines(picture.size(), &found), rate)?;
                }
                if let Some(folder) = &plan.crops {
                    chunk.files = crop_files(folder.as_ref(), &item.name, searches, &picture, &found, context.outputs)?;
                }
                if let (Some(folder), Listed::Records(format)) = (&plan.labels, plan.report) {
                    let (name, text) = label_file(format, &label, &item.name, &picture, searches, &found)?;
                    chunk.files.push(context.outputs.write(&folder.path_for(&name), &[text.as_bytes()])?);
                }
                Ok(if needs_only_one_find && !found.is_empty() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                })
            })?
        };

        let mut chunk = Chunk::default();
        let mut progress = |written| context.report_progress(item, Phase::Writing, written, Some(frame_count));
        if let Some(copy) = copy
            && let Some(copy) = copy.finish(&mut progress)?
        {
            chunk.warnings = copy.warnings;
            chunk.files.push(copy.file);
        }
        // A damaged video is never listed as having no face, because its unreadable part may have one.
        if let Listed::Names { with_faces, end } = plan.report
            && with_faces == any_found
            && (any_found || reading.is_whole())
        {
            chunk.text = [item.source.as_encoded_bytes(), &[end]].concat();
        }
        send(chunk)?;
        Ok(reading)
    }
}
