//! Writes the frames of a filter's result.

use std::path::{Path, PathBuf};

use anyhow::Result;
use haarscope_core::filter::{Depth, Image};
use haarscope_media::{
    output::{CopyOptions, CopyWriter, FinishedCopy, Outputs, WholeFile, filtered},
    paths::has_extension,
    source::{Origin, Picture, formats::VIDEOS},
};

/// Turns `a.png` into `a-SUFFIX.png`.
pub fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.extend([format!("-{suffix}.").as_ref(), path.extension().unwrap_or_default()]);
    path.with_file_name(name)
}

/// Writes the frames of the whole result, or of one of its channels, as a video or as a file for each frame.
pub struct Output<'a> {
    path: PathBuf,
    /// The writer of a file that holds all the frames, if the path names such a format.
    sequence: Option<CopyWriter<'a>>,
    /// The first frame's file and index. It is held back, because its name gets a number only if a second frame comes.
    first: Option<(WholeFile, u64)>,
    frames: u64,
}

impl<'a> Output<'a> {
    /// Starts the output for a result of this depth, whose source's first frame is `first`.
    pub fn new(path: PathBuf, depth: Depth, first: &Picture, outputs: &'a Outputs) -> Self {
        let is_animated = matches!(first.origin, Origin::Animation { .. }) && depth == Depth::U8;
        let is_sequence = has_extension(&path, VIDEOS)
            || is_animated && has_extension(&path, &["gif", "png"])
            || first.is_page() && has_extension(&path, &["tif", "tiff"]);
        let sequence = is_sequence.then(|| CopyWriter::new(path.clone(), outputs, CopyOptions::default()));
        Self { path, sequence, first: None, frames: 0 }
    }

    /// Returns the file that has been held back, if there is one.
    pub fn finish(self) -> Result<Option<FinishedCopy>> {
        match self.sequence {
            Some(sequence) => sequence.finish(&mut |_| Ok(())),
            None => Ok(self.first.map(|(file, _)| FinishedCopy { file, warnings: Vec::new() })),
        }
    }

    /// Adds the next frame, and returns the files that are finished by that.
    pub fn add(
        &mut self,
        image: Image,
        picture: &Picture,
        rate: Option<f64>,
        outputs: &Outputs,
    ) -> Result<Vec<WholeFile>> {
        if let Some(sequence) = &mut self.sequence {
            filtered::check(&self.path, image.depth())?;
            return sequence.add_image(image.try_into()?, picture, rate).map(|()| Vec::new());
        }
        let index = picture.index;
        let write = |path: &Path| filtered::file(image, picture, path, outputs);
        self.frames += 1;
        if self.frames == 1 {
            self.first = Some((write(&self.path)?, index));
            return Ok(Vec::new());
        }
        let numbered = |index: u64| suffixed(&self.path, &format!("{index:06}"));
        let mut files = Vec::new();
        if let Some((mut first, index)) = self.first.take() {
            first.target = numbered(index);
            outputs.check(&first.target)?;
            files.push(first);
        }
        files.push(write(&numbered(index))?);
        Ok(files)
    }
}
