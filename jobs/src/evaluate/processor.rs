//! Scores one labelled picture, and saves its mistakes.

use std::{ops::ControlFlow, path::PathBuf, sync::Mutex};

use anyhow::{Result, ensure};
use haarscope_core::{Detection, Search, TurnedBox};
use haarscope_media::output::{clear_invisible, derived_picture_file};

use super::{matching::Matching, scoring::Scores};
use crate::{
    labels::{Label, Labelled},
    locked,
    runner::{Frames, Processor, Reading, SendChunk},
};

/// The folders for the labels that were missed, and for the false boxes.
pub const MISTAKE_FOLDERS: [&str; 2] = ["missed", "false"];
/// A false box that overlaps a label by this much is a duplicate or a near miss, and is not saved as a false crop.
const NEAR_MISS_OVERLAP: f64 = 0.1;

pub struct Evaluating {
    /// The labels of each input, in their order.
    pub labelled: Vec<Labelled>,
    /// The search of each trial.
    pub searches: Vec<Search>,
    pub crops: Option<PathBuf>,
    pub scores: Mutex<Scores>,
}

/// Returns the boxes for each of the [`MISTAKE_FOLDERS`].
fn mistakes(labels: &[Label], boxes: &[Detection], matching: &Matching) -> [Vec<TurnedBox>; 2] {
    let missed = matching.missed(labels).map(|label| TurnedBox::new(label.rect, label.angle));
    let is_clear = |found: &Detection| labels.iter().all(|label| label.rect.overlap(found.rect) < NEAR_MISS_OVERLAP);
    let wrong = boxes.iter().zip(&matching.is_false).filter(|(found, is_false)| **is_false && is_clear(found));
    [missed.collect(), wrong.map(|(found, _)| found.turned_box()).collect()]
}

impl Processor for Evaluating {
    /// If a picture cannot be read or searched, no total changes.
    fn process(&self, frames: Frames, send: &mut SendChunk) -> Result<Reading> {
        let Frames { context, item, .. } = frames;
        let labels = &self.labelled[item.index].labels;
        frames.for_each(send, |picture, _, chunk| {
            ensure!(picture.time.is_none(), "it is a video, and labels are of pictures");
            let is_outside =
                |label: &Label| label.is_required() && label.rect.intersect(picture.size().into()).is_none();
            ensure!(!labels.iter().any(is_outside), "one of its labels lies outside its {} pixels", picture.size());
            let found: Vec<_> = context.with_detector(chunk, |detector| {
                self.searches.iter().map(|search| Ok(search.detect(detector, &picture)?)).collect()
            })?;
            let (boxes, matching) = locked(&self.scores).add(labels, &found);

            let Some(crops) = &self.crops else { return Ok(ControlFlow::Break(())) };
            for (folder, mistakes) in MISTAKE_FOLDERS.iter().zip(mistakes(labels, &boxes, &matching)) {
                for (number, mistake) in (1..).zip(mistakes) {
                    let path = crops.join(folder).join(item.name.ending_in(&format!("-{number}.png")));
                    let mut crop = mistake.rect().crop(picture.full_depth(), mistake.angle)?;
                    clear_invisible(&mut crop);
                    chunk.files.push(derived_picture_file(&crop, &picture, None, &path, context.outputs)?);
                }
            }
            Ok(ControlFlow::Break(()))
        })
    }
}
