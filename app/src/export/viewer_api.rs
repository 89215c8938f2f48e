//! The calls through which the viewer saves frames that it has already painted.

use std::path::PathBuf;

use anyhow::Result;
use image::DynamicImage;

use super::{CopyOptions, CopyWriter, Name, Outputs, Treatment, WholeFile, paint::painted};
use crate::{
    pipeline::Found,
    source::{Input, Picture, probe::VideoInfo},
};

impl Treatment {
    pub fn apply(self, picture: &Picture, found: &[Found], held_back: &[Found]) -> Result<DynamicImage> {
        Ok(painted(&picture.image, &self.marks(picture.size(), found, held_back)))
    }
}

impl Name {
    pub fn of_copy(&self, moving: bool) -> PathBuf {
        self.for_copy(&if moving { crate::source::Origin::Stream(None) } else { crate::source::Origin::Photo })
    }
}

pub struct Copy<'a>(CopyWriter<'a>, Option<std::sync::Arc<VideoInfo>>);

impl<'a> Copy<'a> {
    pub fn new(path: PathBuf, input: &'a Input, outputs: &'a Outputs) -> Self {
        let info = input.path().filter(|path| path.is_file()).and_then(|path| VideoInfo::read(path).ok());
        Self(CopyWriter::new(path, outputs, CopyOptions::default()), info.map(Into::into))
    }

    pub fn add(&mut self, image: DynamicImage, time: Option<f64>, rate: Option<f64>) -> Result<Option<WholeFile>> {
        let mut picture = Picture::new(DynamicImage::new_luma8(1, 1), 0, time);
        picture.origin = self.1.clone().map_or(picture.origin, crate::source::Origin::VideoFile);
        self.0.add_image(image, &picture, rate).map(|()| None)
    }

    pub fn warning(&self) -> Option<String> {
        None
    }

    pub fn finish(self) -> Result<Option<WholeFile>> {
        Ok(self.0.finish(&mut |_| Ok(()))?.map(|copy| copy.file))
    }
}
