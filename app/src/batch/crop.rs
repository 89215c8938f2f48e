//! Runs `crop` on one input.

use std::ops::ControlFlow;

use anyhow::Result;

use super::{
    frames::Frames,
    job::Cropping,
    task::{Chunk, SendChunk},
};
use crate::{crop::Cropper, pipeline::Finder};

/// Processes all the frames of one input. [`Frames::for_each`] explains the two levels of errors.
pub fn run(work: &Cropping, finder: &Finder, frames: Frames, send: &mut SendChunk) -> Result<Result<()>> {
    let context = frames.context;
    let task = frames.task;
    let mut has_face = false;
    let cropper = Cropper { options: work.options, folder: work.folder.as_ref(), outputs: context.outputs };
    let read = frames.for_each(send, |picture, _, chunk| {
        let found = context.find(finder, &picture, chunk)?;
        chunk.files = cropper.files(&picture, &found, &task.name)?;
        has_face |= !chunk.files.is_empty();
        Ok(ControlFlow::Continue(()))
    })?;
    if !has_face && read.is_ok() {
        send(Chunk { review: vec![format!("{}: no face was found", task.label())], ..Chunk::default() })?;
    }
    Ok(read)
}
