//! Cuts a portrait around each face, for `haarscope crop` and the viewer.

mod framing;
mod resample;

use std::{cmp::Reverse, path::Path};

use anyhow::Result;
use haarscope_core::Detector;
use image::DynamicImage;
use serde::{Deserialize, Serialize};

use self::framing::{Face, Framing};
use crate::{
    export::{Name, Outputs, WholeFile, single_frame::derived_picture_file},
    pipeline::{Finder, Found},
    settings::Settings,
    source::{Input, Picture, Pull},
};

/// The quality of a JPEG crop. The source's own could be far too low for a face that has been resampled.
const JPEG_QUALITY: u8 = 92;

/// Returns the settings that cropping uses unless the user changes them.
pub fn default_settings() -> Settings {
    Settings::with_default_model()
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum, Serialize, Deserialize)]
pub enum CropFormat {
    #[value(alias = "jpeg")]
    Jpg,
    Png,
    Webp,
    #[value(alias = "tif")]
    Tiff,
}

impl CropFormat {
    fn extension(self) -> &'static str {
        match self {
            Self::Jpg => "jpg",
            Self::Png => "png",
            Self::Webp => "webp",
            Self::Tiff => "tiff",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CropOptions {
    /// The width and height of every crop. `None` gives squares with the picture's own pixels.
    pub size: Option<(u32, u32)>,
    /// The share of the face's height that is added above it, and again below it.
    pub margin: f64,
    /// True if only the largest face of each frame is cropped.
    pub largest: bool,
    /// True if each crop is turned so that the eyes are level.
    pub align: bool,
    /// `None` gives JPEG for a JPEG, and PNG for anything else.
    pub format: Option<CropFormat>,
    /// The quality of JPEG crops, from 1 to 100.
    pub quality: Option<u8>,
}

impl Default for CropOptions {
    fn default() -> Self {
        Self { size: None, margin: 0.5, largest: false, align: false, format: None, quality: None }
    }
}

/// Yields a portrait of each face, from the largest down. A detection inside another, such as an eye, gets none.
pub fn portraits(picture: &Picture, found: &[Found], options: CropOptions) -> impl Iterator<Item = DynamicImage> {
    let CropOptions { size, margin, align, largest, .. } = options;
    let mut faces: Vec<_> = (0..found.len()).filter(|&index| found[index].parent.is_none()).collect();
    faces.sort_by_key(|&index| Reverse(found[index].rect.size().area()));
    faces.truncate(if largest { 1 } else { usize::MAX });
    let shape = size.map_or(1.0, |(width, height)| f64::from(width) / f64::from(height));
    let sides = [f64::from(picture.size().width) * picture.pixel_aspect, picture.size().height.into()];
    faces.into_iter().map(move |index| {
        let framing = Framing::around(&Face::new(found, index, picture.pixel_aspect), sides, shape, margin, align);
        let (framing, size) = size.map_or_else(|| framing.in_whole_pixels(), |size| (framing, size));
        resample::cut_out(picture.full_depth(), picture.pixel_aspect, &framing, size)
    })
}

/// Writes the crops of inputs into one folder.
pub struct Cropper<'a> {
    pub options: CropOptions,
    pub folder: &'a Path,
    pub outputs: &'a Outputs,
}

impl Cropper<'_> {
    /// Writes the crops of one frame to `FOLDER/NAME[-FRAME][-N].EXTENSION`, for the caller to commit.
    pub fn files(&self, picture: &Picture, found: &[Found], name: &Name) -> Result<Vec<WholeFile>> {
        let own_format = if picture.metadata.jpeg.is_some() { CropFormat::Jpg } else { CropFormat::Png };
        let extension = self.options.format.unwrap_or(own_format).extension();
        let frame = picture.time.map(|_| format!("-{:06}", picture.index)).unwrap_or_default();
        let file = |(number, crop): (usize, DynamicImage)| {
            let number = if self.options.largest { String::new() } else { format!("-{number}") };
            let path = self.folder.join(name.ending_in(&format!("{frame}{number}.{extension}")));
            let quality = self.options.quality.or(Some(JPEG_QUALITY));
            Ok(derived_picture_file(&crop, picture, quality, &path, self.outputs)?.with_derived_name(true))
        };
        (1..).zip(portraits(picture, found, self.options)).map(file).collect()
    }

    /// Searches every frame of an input, saves its crops, and returns their number.
    ///
    /// `progress` gets the number of frames so far, and cancels by returning an error.
    pub fn save(
        &self,
        input: &Input,
        name: &Name,
        finder: &Finder,
        detector: &mut Detector,
        progress: &mut dyn FnMut(u64) -> Result<()>,
    ) -> Result<u64> {
        let mut source = input.open()?;
        let mut count = 0;
        while let Pull::Picture(picture) = source.pull()? {
            for file in self.files(&picture, &finder.find(detector, &picture)?, name)? {
                self.outputs.check_derived_name(&file).and_then(|()| file.commit())?;
                count += 1;
            }
            progress(picture.index + 1)?;
        }
        Ok(count)
    }
}
