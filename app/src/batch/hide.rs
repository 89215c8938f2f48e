//! Runs `hide` on one input, and produces its copy and the lines about what to look at in it.

use std::{
    cell::Cell,
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::{
    frames::{Frames, RunContext},
    job::Hiding,
    task::{Chunk, SendChunk, Task},
};
use crate::{
    export::{CopyWriter, FinishedCopy},
    hide::{Concern, DelayedMasks, Edits, FaceBox, Fingerprint, HiddenCopy, ScanBuilder, Scanner, Sighting, summary},
    source::{Origin, Picture, path_text},
};

/// The hiding of one input.
struct Hider<'a> {
    work: &'a Hiding,
    /// It is `None` if only the given boxes are hidden.
    scanner: Option<&'a Scanner>,
    context: &'a RunContext<'a>,
    task: &'a Task,
    /// The input's key in the job's edits and boxes.
    key: String,
    /// How many of the given boxes have covered something so far.
    boxes_used: Cell<usize>,
}

/// Processes all the frames of one input. Unlike `detect`, it writes nothing for a damaged input.
pub fn run(work: &Hiding, scanner: Option<&Scanner>, frames: Frames, send: &mut SendChunk) -> Result<()> {
    let context = frames.context;
    let task = frames.task;
    let hider = Hider { work, scanner, context, task, key: path_text(task.name.path()), boxes_used: Cell::new(0) };
    let (copy, concerns) =
        if task.input.is_live() { hider.with_delay(frames, send) } else { hider.with_hindsight(frames, send) }?;
    let name = path_text(&copy.file.target);
    let unused = work.boxes.get(&hider.key).map_or(0, Vec::len) - hider.boxes_used.get();
    let unused = (unused > 0).then(|| {
        format!("{unused} of the given boxes cover nothing: they are under 2 pixels, off the picture or past its end")
    });
    let review = summary(&concerns).into_iter().chain(unused).map(|line| format!("{name}: {line}")).collect();
    send(Chunk { files: vec![copy.file.with_derived_name(true)], notices: copy.warnings, review, ..Chunk::default() })
}

impl Hider<'_> {
    fn sightings(&self, picture: &Picture, chunk: &mut Chunk) -> Result<Vec<Sighting>> {
        let look = |scanner: &Scanner| {
            let reduced = scanner.reduce(picture);
            self.context.with_detector(chunk, |detector| scanner.look(detector, &reduced))
        };
        let mut sightings = self.scanner.map(look).transpose()?.unwrap_or_default();
        let boxes = self.work.boxes.get(&self.key).map_or(&[][..], Vec::as_slice);
        let from_here = boxes[boxes.partition_point(|key| key.frame < picture.index)..].iter();
        let given = from_here.take_while(|key| key.frame == picture.index).map(|key| key.face);
        let is_useful =
            |face: &FaceBox| face.longer_side() >= 2.0 && face.rect.intersect(picture.size().into()).is_some();
        for face in given.filter(is_useful) {
            sightings.push(Sighting::given(face));
            self.boxes_used.update(|count| count + 1);
        }
        if picture.time.is_some() {
            self.context.status.show(format!("searched {} frames", picture.index + 1));
        }
        Ok(sightings)
    }

    fn copy_path(&self, origin: &Origin) -> PathBuf {
        Path::new(&self.work.folder).join(self.task.name.for_hidden_copy(origin))
    }

    /// Scans the whole file, and then writes its copy.
    fn with_hindsight(&self, frames: Frames, send: &mut SendChunk) -> Result<(FinishedCopy, Vec<Concern>)> {
        let Self { work, context, task, .. } = self;
        let mut builder = ScanBuilder::default();
        let mut photo = None;
        frames.for_each(send, |picture, rate, chunk| {
            if picture.index == 0 {
                // An output that is not allowed should fail now, and not after a whole video has been scanned.
                context.outputs.check(&self.copy_path(&picture.origin))?;
            }
            builder.add(&picture, rate, self.sightings(&picture, chunk)?);
            photo = matches!(picture.origin, Origin::Photo).then_some(picture);
            Ok(ControlFlow::Continue(()))
        })??;
        let no_edits = Edits::default();
        let edits = work.edits.get(&self.key).unwrap_or(&no_edits);
        let contents = task.input.path().filter(|_| !edits.is_empty()).map(Fingerprint::of_file).transpose()?;
        let scan = builder.finish(contents)?;
        let mut progress = |count| {
            context.status.show(format!("wrote {count} of {} frames", scan.frame_count()));
            context.check_not_stopped()
        };
        let copy = HiddenCopy { scan: &scan, edits, masks: work.masks, encoding: work.copy_options };
        let path = scan.copy_path(work.folder.as_ref(), &task.name);
        Ok((copy.write(&task.input, photo, &path, context.outputs, &mut progress)?, scan.concerns(edits)))
    }

    /// Writes each frame of a camera or a pipe a moment after it has come.
    fn with_delay(&self, frames: Frames, send: &mut SendChunk) -> Result<(FinishedCopy, Vec<Concern>)> {
        let mut delayed = DelayedMasks::new(self.work.masks);
        let mut writer = None;
        let mut last_rate = None;
        let mut write = |(picture, marks): (Picture, _), rate| {
            let start =
                || CopyWriter::new(self.copy_path(&picture.origin), self.context.outputs, self.work.copy_options);
            writer.get_or_insert_with(start).add(&picture, marks, rate)
        };
        frames.for_each(send, |picture, rate, chunk| {
            let sightings = self.sightings(&picture, chunk)?;
            last_rate = rate;
            delayed.push(picture, rate, sightings)?.map(|ready| write(ready, rate)).transpose()?;
            Ok(ControlFlow::Continue(()))
        })??;
        while let Some(ready) = delayed.pop()? {
            write(ready, last_rate)?;
        }
        let copy = writer.map(|writer| writer.finish(&mut |_| Ok(()))).transpose()?.flatten();
        Ok((copy.context("it holds no frames")?, delayed.into_concerns()))
    }
}
