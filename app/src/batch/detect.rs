//! `detect`'s work on one input: its records, and its copies and crops.

use std::{ops::ControlFlow, path::Path};

use anyhow::Result;

use super::{
    job::{Detecting, Report},
    worker::{Frames, Piece, Sink},
};
use crate::{
    export::{self, Copy, Treatment, records::Record},
    pipeline::{Finder, Tracker},
    source::{Picture, path_text},
};

/// The frames in which nothing is found, and which `--blur` therefore leaves as they are.
#[derive(Default)]
struct Gaps {
    frames: u64,
    empty: u64,
    first: Option<u64>,
}

impl Gaps {
    fn add(&mut self, picture: &Picture, is_empty: bool) {
        (self.frames, self.empty) = (self.frames + 1, self.empty + u64::from(is_empty));
        self.first = self.first.or(is_empty.then_some(picture.index));
    }

    fn describe(&self, is_tracked: bool) -> Option<String> {
        let (Self { frames, empty, .. }, first) = (self, self.first?);
        let hint = if is_tracked { "" } else { "; --track bridges short gaps" };
        Some(match frames == empty {
            true => "nothing was found, so nothing is hidden".to_owned(),
            false => format!("nothing is hidden in {empty} of {frames} frames, the first being frame {first}{hint}"),
        })
    }
}

/// The errors are those of [`Frames::each`].
pub fn run(work: &Detecting, finder: &Finder, frames: Frames, sink: &mut Sink) -> Result<Result<()>> {
    let (worker, task, label) = (frames.worker, frames.task, frames.task.label());
    let (mut tracker, mut copies, mut any_found) =
        (worker.job.settings.track.then(Tracker::default), Vec::new(), false);
    let mut gaps = Gaps::default();
    let read = frames.each(sink, |picture, rate, piece| {
        let mut found = worker.with_detector(piece, |detector| finder.find(detector, &picture))?;
        let held_back = tracker.as_mut().map(|tracker| tracker.update(&mut found)).unwrap_or_default();
        (piece.detections, any_found) = (found.len() as u64, any_found || !found.is_empty());
        gaps.add(&picture, found.is_empty() && held_back.is_empty());
        if let Report::Records(format) = work.report {
            piece.text = format.lines(&Record::new(&label, &picture, finder, &found))?;
        }
        for (index, (treatment, folder)) in work.copies.iter().enumerate() {
            if index == copies.len() {
                copies.push(Copy::new(
                    Path::new(folder).join(task.name.of_copy(rate.is_some())),
                    &task.input,
                    worker.outputs,
                ));
            }
            piece.files.extend(copies[index].add(
                treatment.apply(&picture, &found, &held_back)?,
                picture.time,
                rate,
            )?);
        }
        if let Some(folder) = &work.crops {
            piece.files.extend(export::crop_files(
                folder.as_ref(),
                &task.name,
                finder,
                &picture,
                &found,
                worker.outputs,
            )?);
        }
        let is_settled = any_found && matches!(work.report, Report::Names { .. }) && !worker.job.saves_files();
        Ok(if is_settled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;

    let mut piece = Piece::default();
    let hidden = work.copies.iter().zip(&copies).find(|((treatment, _), _)| matches!(treatment, Treatment::Hide(_)));
    if let Some(((_, copy), gaps)) = hidden.zip(gaps.describe(tracker.is_some())) {
        piece.notices.push(format!("{}: {gaps}", path_text(copy.path())));
    }
    for copy in copies {
        piece.notices.extend(copy.warning());
        piece.files.extend(copy.finish()?);
    }
    // A damaged video may have had a face in the part that is lost.
    if let Report::Names { with_faces, end } = work.report
        && with_faces == any_found
        && (any_found || read.is_ok())
    {
        piece.text = [task.source.as_encoded_bytes(), &[end]].concat();
    }
    sink(piece).map(|()| read)
}
