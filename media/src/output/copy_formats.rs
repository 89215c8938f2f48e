//! Chooses the file formats that can hold all that a source has.

use crate::source::{Origin, Picture};

/// The extensions that a copy may have. It gets the first, unless its input has another of them.
#[derive(Clone, Copy, Debug)]
pub struct CopyFormats(pub(super) &'static [&'static str]);

impl CopyFormats {
    /// Those of a single picture.
    pub const PHOTO: Self = Self(&["png", "jpg", "jpeg"]);
    /// Those of a video without alpha.
    pub const VIDEO: Self = Self(&["mp4", "mkv", "mov"]);

    /// Returns those for any frames from `origin`.
    pub fn of_origin(origin: &Origin) -> Self {
        match origin {
            Origin::Photo => Self::PHOTO,
            Origin::Page => Self(&["tif", "tiff"]),
            Origin::Animation { is_gif: true, .. } => Self(&["gif"]),
            Origin::Animation { .. } => Self(&["png"]),
            Origin::VideoFile(info) if info.format.pixels.has_alpha => Self(&["mov", "mkv"]),
            Origin::VideoFile(_) | Origin::Stream(_) => Self::VIDEO,
        }
    }

    /// Returns those for a copy of the source of this frame.
    pub fn of(picture: &Picture) -> Self {
        if fits_jpeg(picture) { Self(&["jpg", "jpeg"]) } else { Self::of_origin(&picture.origin) }
    }

    /// Like [`of`](Self::of), for `hide`, which keeps more extensions.
    pub fn for_hiding(picture: &Picture) -> Self {
        match picture.origin {
            Origin::Photo if !fits_jpeg(picture) => Self(&["png", "jpg", "jpeg", "webp", "tif", "tiff"]),
            _ => Self::of(picture),
        }
    }
}

/// Returns true for a HEIC photo of 8 bits without alpha. As a PNG it would be ten times the size.
fn fits_jpeg(picture: &Picture) -> bool {
    picture.metadata.is_heic && picture.full_depth().color() == image::ColorType::Rgb8
}
