//! What a portrait looks like.

use anyhow::{Result, ensure};
use haarscope_media::output::CopyOptions;
use serde::{Deserialize, Serialize};

use crate::{
    margin::validate_margin,
    settings::{CascadeName, SearchEntry, Settings},
};

/// The longest side of a crop.
pub const MAX_SIDE: u32 = 8192;
/// The cascade that finds the eyes in a face that has no landmarks.
const EYE_CASCADE: &str = "eye";

/// The file format of crops. Its `Display` gives the extension.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumMessage,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = haarscope_core::Error, parse_err_fn = haarscope_core::unknown_name::<CropFormat>)]
pub enum CropFormat {
    /// JPEG
    #[strum(to_string = "jpg", serialize = "jpeg")]
    Jpg,
    /// PNG
    Png,
    /// WebP, without loss
    Webp,
    /// TIFF
    #[strum(to_string = "tiff", serialize = "tif")]
    Tiff,
}

/// What a portrait looks like.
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

impl CropOptions {
    /// Fails if a value is out of its range.
    pub fn validate(&self) -> Result<()> {
        if let Some((width, height)) = self.size {
            let fits = [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side));
            ensure!(fits, "a crop's sides must be from 1 to {MAX_SIDE}, not {width}x{height}");
        }
        validate_margin(self.margin)?;
        CopyOptions { quality: self.quality, ..CopyOptions::default() }.validate()
    }

    /// Adds what these crops need to the settings. A cascade gives no landmarks, so to level the eyes a second one looks
    /// for them.
    pub(super) fn complete(&self, settings: &mut Settings) {
        if self.align && !settings.has_model() && settings.searches.len() == 1 {
            settings.searches.push(SearchEntry { classifier: CascadeName(EYE_CASCADE.into()).into(), inside: Some(0) });
        }
    }
}
