//! Runs `detect` on one input, and produces its records, copies and crops.

use std::{ops::ControlFlow, path::Path};

use anyhow::Result;

use super::{
    frames::Frames,
    job::{Detecting, Report},
    task::{Chunk, SendChunk},
};
use crate::{
    export::{CopyWriter, Treatment, records::Record, single_frame::crop_files},
    pipeline::{Finder, Tracker},
    source::{Picture, path_text},
};

/// Counts the frames without a detection, so that the user can be warned that `--blur` hid nothing in them.
#[derive(Default)]
struct EmptyFrames {
    frames: u64,
    empty: u64,
    first: Option<u64>,
    has_pages: bool,
}

impl EmptyFrames {
    fn add(&mut self, picture: &Picture, is_empty: bool) {
        self.frames += 1;
        self.empty += u64::from(is_empty);
        self.has_pages = picture.is_page();
        self.first = self.first.or(is_empty.then_some(picture.index));
    }

    /// Returns the warning, if one is needed. `could_track` is true if `--track` was not given.
    fn describe(&self, could_track: bool) -> Option<String> {
        let Self { frames, empty, .. } = self;
        let first = self.first?;
        let hint = if could_track && !self.has_pages { "; --track bridges short gaps" } else { "" };
        Some(if frames == empty {
            "nothing was found, so nothing is hidden".to_owned()
        } else {
            format!("nothing is hidden in {empty} of {frames} frames, the first being frame {first}{hint}")
        })
    }
}

/// Processes all the frames of one input. [`Frames::for_each`] explains the two levels of errors.
pub fn run(work: &Detecting, finder: &Finder, frames: Frames, send: &mut SendChunk) -> Result<Result<()>> {
    let context = frames.context;
    let task = frames.task;
    let label = frames.task.label();
    let mut tracker = context.job.settings.track.then(Tracker::default);
    let mut copies = Vec::new();
    let mut any_found = false;
    let mut empty_frames = EmptyFrames::default();
    let read = frames.for_each(send, |picture, rate, chunk| {
        let mut found = context.find(finder, &picture, chunk)?;
        // The pages of a document have nothing to do with each other, so nothing is tracked across them.
        tracker.take_if(|_| picture.is_page());
        let held_back = tracker.as_mut().map(|tracker| tracker.update(&mut found)).unwrap_or_default();
        chunk.detections = found.len() as u64;
        any_found = any_found || !found.is_empty();
        empty_frames.add(&picture, found.is_empty() && held_back.is_empty());
        if let Report::Records(format) = work.report {
            chunk.text = format.lines(&Record::new(&label, &picture, finder, &found))?;
        }
        for (index, (treatment, folder)) in work.copies.iter().enumerate() {
            if index == copies.len() {
                let path = Path::new(folder).join(task.name.for_copy(&picture.origin));
                copies.push(CopyWriter::new(path, context.outputs, work.copy_options));
            }
            copies[index].add(&picture, treatment.marks(picture.size(), &found, &held_back), rate)?;
        }
        if let Some(folder) = &work.crops {
            chunk.files.extend(crop_files(folder.as_ref(), &task.name, finder, &picture, &found, context.outputs)?);
        }
        let is_settled = any_found && matches!(work.report, Report::Names { .. }) && !context.job.saves_files();
        Ok(if is_settled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;

    let mut chunk = Chunk::default();
    let hidden = work.copies.iter().zip(&copies).find(|((treatment, _), _)| matches!(treatment, Treatment::Hide(_)));
    if let Some(((_, copy), warning)) = hidden.zip(empty_frames.describe(tracker.is_none())) {
        chunk.notices.push(format!("{}: {warning}", path_text(copy.path())));
    }
    for copy in copies {
        if let Some(copy) = copy.finish(&mut |_| context.check_not_stopped())? {
            chunk.notices.extend(copy.warnings);
            chunk.files.push(copy.file.with_derived_name(true));
        }
    }
    // A damaged video is never listed as having no face, because its unreadable part may have one.
    if let Report::Names { with_faces, end } = work.report
        && with_faces == any_found
        && (any_found || read.is_ok())
    {
        chunk.text = [task.source.as_encoded_bytes(), &[end]].concat();
    }
    send(chunk).map(|()| read)
}
