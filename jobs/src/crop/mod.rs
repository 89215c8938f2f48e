//! Cuts a portrait around each face. [`Crop`] does that for files, and [`Cropper`] for a picture in memory.

mod cropper;
mod framing;
mod options;
mod processor;
mod resample;

use std::path::PathBuf;

use anyhow::Result;

use self::processor::CropPlan;
pub use self::{
    cropper::Cropper,
    options::{CropFormat, CropOptions, MAX_SIDE},
};
use crate::{
    events::Report,
    job::{Destination, Listing, Planning, Work},
    runner::Places,
    settings::Settings,
};

/// The options of `haarscope crop`.
#[derive(Clone, Debug)]
pub struct Crop {
    /// The folder for the portraits.
    pub folder: PathBuf,
    /// What they look like.
    pub options: CropOptions,
}

impl Crop {
    /// Saves portraits with the default options in `folder`.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), options: CropOptions::default() }
    }
}

impl Work for Crop {
    fn default_settings() -> Settings {
        Settings::with_default_model()
    }

    fn validate(&self) -> Result<()> {
        Destination::Folder(self.folder.clone()).validate()?;
        self.options.validate()
    }
}

impl Planning for Crop {
    type Plan = CropPlan;

    fn places(&self) -> Places {
        Places::in_folder(&self.folder)
    }

    fn plan(&self, settings: &mut Settings, _: &mut Listing, _: &mut Report) -> Result<CropPlan> {
        self.options.complete(settings);
        Ok(CropPlan { folder: self.folder.clone().into(), options: self.options })
    }
}
