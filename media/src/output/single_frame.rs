//! Saves one frame of any source, or a part of it, as a picture with the source's depth and colour profile.

use std::path::Path;

use anyhow::Result;
use image::{DynamicImage, imageops::FilterType};

use super::{marks::Mark, outputs::Outputs, paint::painted, picture, scrub::metadata_for_copy, whole_file::WholeFile};
use crate::source::Picture;

/// Stretches a frame of anamorphic video to its right shape, because picture viewers assume square pixels.
pub fn with_square_pixels(image: DynamicImage, pixel_aspect: f64) -> DynamicImage {
    // A damaged file may state any aspect, so the stretch is limited.
    let stretch = |side: u32, factor: f64| (f64::from(side) * factor.clamp(1.0, 4.0)).round() as u32;
    let width = stretch(image.width(), pixel_aspect);
    let height = stretch(image.height(), 1.0 / pixel_aspect);
    if (width, height) == (image.width(), image.height()) {
        image
    } else {
        image.resize_exact(width, height, FilterType::CatmullRom)
    }
}

/// Writes `image`, which was made from `source`, in the format that `path` names.
///
/// It gets the source's colour profile and none of its other metadata. Without a `quality`, a JPEG gets the source's.
pub fn derived_picture_file(
    image: &DynamicImage,
    source: &Picture,
    quality: Option<u8>,
    path: &Path,
    outputs: &Outputs,
) -> Result<WholeFile> {
    picture::write(image, &metadata_for_copy(&source.metadata, false), quality, path, outputs)
}

/// Writes one frame as a picture, with `marks` painted on it.
pub fn frame_file(picture: &Picture, marks: &[Mark], path: &Path, outputs: &Outputs) -> Result<WholeFile> {
    let image = with_square_pixels(painted(picture.full_depth(), marks), picture.pixel_aspect);
    derived_picture_file(&image, picture, None, path, outputs)
}
