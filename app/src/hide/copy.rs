//! Writes the copy of a scanned file, with its masks painted.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::{
    edits::Edits,
    fingerprint::Fingerprint,
    masks::{Corrected, MaskOptions, marks},
    scan::Scan,
};
use crate::{
    export::{CopyOptions, CopyWriter, FinishedCopy, Outputs},
    source::{Input, Picture, Pull},
};

const CHANGED: &str = "it has changed since it was scanned";

/// All that decides what a copy looks like.
pub struct HiddenCopy<'a> {
    pub scan: &'a Scan,
    pub edits: &'a Edits,
    pub masks: MaskOptions,
    pub encoding: CopyOptions,
}

impl HiddenCopy<'_> {
    /// Writes the copy to `path`, and returns warnings about what it lacks. A failure leaves no file.
    ///
    /// `progress` gets the number of frames written so far, and cancels by returning an error.
    pub fn save(
        &self,
        input: &Input,
        path: &Path,
        outputs: &Outputs,
        progress: &mut dyn FnMut(u64) -> Result<()>,
    ) -> Result<Vec<String>> {
        if let Some((path, scanned)) = input.path().zip(self.scan.contents.as_ref()) {
            ensure!(Fingerprint::of_file(path)? == *scanned, CHANGED);
        }
        let FinishedCopy { file, warnings } = self.write(input, None, path, outputs, progress)?;
        let file = file.with_derived_name(true);
        outputs.check_derived_name(&file)?;
        file.commit().map(|()| warnings)
    }

    /// Like [`save`](Self::save), but the caller commits the file. The input is read again, unless it is a `photo` that
    /// the caller still has.
    pub fn write(
        &self,
        input: &Input,
        photo: Option<Picture>,
        path: &Path,
        outputs: &Outputs,
        progress: &mut dyn FnMut(u64) -> Result<()>,
    ) -> Result<FinishedCopy> {
        let corrected = Corrected::new(self.scan, self.edits);
        let marks_of = |frame| marks(&corrected.masks(frame, &self.masks));
        let mut writer = CopyWriter::new(path.to_owned(), outputs, self.encoding);
        let mut source = None;
        for (index, frame) in (0..).zip(&self.scan.frames) {
            if let Some(photo) = &photo {
                writer.add(photo, marks_of(index), None)?;
            } else if let Some(deferred) = &frame.deferred {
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
}
