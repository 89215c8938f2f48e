//! Cuts the portraits out of one picture in memory.

use std::cmp::Reverse;

use anyhow::Result;
use haarscope_core::{Detector, Sides};
use haarscope_media::{output::clear_invisible, source::Picture};
use image::DynamicImage;

use super::{
    framing::{Face, frame_face, in_whole_pixels},
    options::CropOptions,
    resample,
};
use crate::{
    invalid::InvalidOption,
    search::{Found, Searches},
    settings::{ClassifierName, LoadedClassifier, Settings},
};

/// Finds the faces in pictures, and cuts a portrait around each.
#[derive(Clone, Debug)]
pub struct Cropper {
    pub(super) searches: Searches,
    pub(super) options: CropOptions,
}

impl Cropper {
    /// Validates the settings and the options, and calls `load` for each classifier that they need.
    pub fn new(
        settings: &Settings,
        options: CropOptions,
        load: impl FnMut(&ClassifierName) -> Result<LoadedClassifier>,
    ) -> Result<Self> {
        InvalidOption::check(|| options.validate())?;
        let mut settings = settings.clone();
        options.complete(&mut settings);
        Ok(Self { searches: Searches::new(&settings, load)?, options })
    }

    /// Returns a portrait of each face, from the largest down.
    pub fn crop(&self, detector: &mut Detector, picture: &Picture) -> Result<Vec<DynamicImage>> {
        let found = self.searches.find(detector, picture)?;
        Ok(self.portraits(picture, &found).collect())
    }

    /// Yields a portrait of each face, from the largest down. A detection inside another, such as an eye, gets none.
    pub(super) fn portraits(&self, picture: &Picture, found: &[Found]) -> impl Iterator<Item = DynamicImage> {
        let CropOptions { size, margin, align, largest, .. } = self.options;
        let mut faces: Vec<_> = (0..found.len()).filter(|&index| found[index].parent.is_none()).collect();
        faces.sort_by_key(|&index| Reverse(found[index].rect.size().area()));
        if largest {
            faces.truncate(1);
        }
        let shape = size.map_or(1.0, |(width, height)| f64::from(width) / f64::from(height));
        let mut sides = Sides::from(picture.size());
        sides.width *= picture.pixel_aspect;
        faces.into_iter().map(move |index| {
            let mut framing = frame_face(&Face::new(found, index, picture.pixel_aspect), sides, shape, margin, align);
            let size = size.unwrap_or_else(|| {
                framing = in_whole_pixels(framing);
                (framing.size.width as u32, framing.size.height as u32)
            });
            let mut portrait = resample::cut_out(picture.full_depth(), picture.pixel_aspect, framing, size);
            clear_invisible(&mut portrait);
            portrait
        })
    }
}
