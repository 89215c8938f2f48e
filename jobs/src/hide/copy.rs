//! Writes the copy of a surveyed file, with its masks painted.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use haarscope_media::{
    output::{CopyOptions, CopyWriter, FinishedCopy, Outputs, StreamWriter, picture_format},
    source::{Input, Picture, Pull},
};

use super::{
    edits::Edits,
    fingerprint::Fingerprint,
    masks::{Corrected, MaskOptions, marks},
    survey::Survey,
};

const CHANGED: &str = "it has changed since it was searched";

impl Survey {
    /// Fails if the file is no longer what was surveyed.
    pub(super) fn check_unchanged(&self, input: &Input) -> Result<()> {
        if let Some((path, surveyed)) = input.path().zip(self.contents.as_ref()) {
            ensure!(Fingerprint::of_file(path)? == *surveyed, CHANGED);
        }
        Ok(())
    }
}

/// All that decides what a copy looks like.
pub struct HiddenCopy<'a> {
    pub survey: &'a Survey,
    pub edits: &'a Edits,
    pub masks: MaskOptions,
    pub encoding: CopyOptions,
}

impl HiddenCopy<'_> {
    /// Writes the copy for `path`. The input is read again, unless it is a `photo` that the caller still has.
    ///
    /// `progress` gets the number of frames written so far, and cancels by returning an error.
    pub fn write(
        &self,
        input: &Input,
        photo: Option<Picture>,
        path: &Path,
        outputs: &Outputs,
        progress: &mut dyn FnMut(u64) -> Result<()>,
    ) -> Result<FinishedCopy> {
        let corrected = Corrected::new(self.survey, self.edits);
        let marks_of = |frame| marks(&corrected.masks(frame, &self.masks));
        let mut writer = CopyWriter::new(path.to_owned(), outputs, self.encoding);
        let mut source = None;
        for (index, frame) in (0..).zip(&self.survey.frames) {
            if let Some(photo) = &photo {
                writer.add(photo, marks_of(index), None)?;
            } else if let Some(deferred) = frame.deferred.as_ref().filter(|_| picture_format(path).is_none()) {
                writer.add_deferred(deferred.clone(), marks_of(index))?;
            } else {
                let source = match &mut source {
                    Some(source) => source,
                    None => source.insert(input.open()?),
                };
                let Pull::Picture(picture) = source.pull()? else { bail!(CHANGED) };
                ensure!(picture.size() == frame.size, CHANGED);
                writer.add(&picture, marks_of(index), source.rate())?;
                progress(index + 1)?;
            }
        }
        writer.finish(progress)?.context("it holds no frames")
    }

    /// Like [`write`](Self::write), for a stream.
    pub fn send(
        &self,
        input: &Input,
        mut writer: StreamWriter,
        progress: &mut dyn FnMut(u64) -> Result<()>,
    ) -> Result<()> {
        let corrected = Corrected::new(self.survey, self.edits);
        let mut source = input.open()?;
        for (index, frame) in (0..).zip(&self.survey.frames) {
            let Pull::Picture(picture) = source.pull()? else { bail!(CHANGED) };
            ensure!(picture.size() == frame.size && frame.time.is_none_or(|time| picture.time == Some(time)), CHANGED);
            if writer.add(&picture, &marks(&corrected.masks(index, &self.masks)), source.rate())?.is_break() {
                break;
            }
            progress(index + 1)?;
        }
        writer.finish()
    }
}
