//! Runs `crop` on one input, and saves its portraits.

use std::{ffi::OsString, ops::ControlFlow, path::PathBuf};

use anyhow::Result;
use haarscope_media::{
    output::{Name, derived_picture_file},
    source::Picture,
};
use serde::{Deserialize, Serialize};

use super::{
    cropper::{Cropper, WayUp},
    options::{CropFormat, CropOptions},
};
use crate::{
    events::ToCheck,
    job::{Loader, Plan},
    runner::{Chunk, Frames, Processor, Reading, SendChunk},
    search::Searches,
    settings::Settings,
};

/// The quality of a JPEG crop. The source's own could be far too low for a face that has been resampled.
const JPEG_QUALITY: u8 = 92;

#[derive(Serialize, Deserialize)]
pub struct CropPlan {
    pub folder: OsString,
    pub options: CropOptions,
}

impl Plan for CropPlan {
    const NAME: &str = "crop";

    fn load(&self, settings: &Settings, load: &mut Loader) -> Result<Box<dyn Processor>> {
        Ok(Box::new(Cropping {
            folder: self.folder.clone().into(),
            cropper: Cropper::new(settings, self.options, load)?,
        }))
    }
}

struct Cropping {
    folder: PathBuf,
    cropper: Cropper,
}

impl Cropping {
    /// Returns `FOLDER/NAME[-FRAME][-NUMBER].EXTENSION`.
    fn path_for(&self, name: &Name, picture: &Picture, number: usize) -> PathBuf {
        let options = self.cropper.options;
        let own_format = if picture.is_jpeg() { CropFormat::Jpg } else { CropFormat::Png };
        let extension = options.format.unwrap_or(own_format);
        let frame = picture.time.map(|_| format!("-{:06}", picture.index)).unwrap_or_default();
        let number = if options.largest { String::new() } else { format!("-{number}") };
        self.folder.join(name.ending_in(&format!("{frame}{number}.{extension}")))
    }
}

impl Processor for Cropping {
    fn searches(&self) -> Option<&Searches> {
        Some(&self.cropper.searches)
    }

    fn process(&self, frames: Frames, send: &mut SendChunk) -> Result<Reading> {
        let Frames { context, item, .. } = frames;
        let quality = self.cropper.options.quality.or(Some(JPEG_QUALITY));
        let mut has_face = false;
        let mut way = WayUp::default();
        let reading = frames.for_each(send, |picture, _, chunk| {
            let (picture, found) = self.cropper.search(&mut context.finder(chunk), &picture, &mut way)?;
            for (number, portrait) in (1..).zip(self.cropper.portraits(&picture, &found)) {
                let path = self.path_for(&item.name, &picture, number);
                let file = derived_picture_file(&portrait, &picture, quality, &path, context.outputs)?;
                chunk.files.push(file);
                has_face = true;
            }
            Ok(ControlFlow::Continue(()))
        })?;
        if !has_face && reading.is_whole() {
            let to_check = vec![ToCheck { file: item.label(), reason: "no face was found".to_owned() }];
            send(Chunk { to_check, ..Chunk::default() })?;
        }
        Ok(reading)
    }
}
