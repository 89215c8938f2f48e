//! `haarscope crop`: turns its options into a batch that cuts a portrait around each face.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{ArgMatches, Args};

use super::{
    args::{
        BatchArgs, SearchArgs, network_by_default,
        value_parsers::{margin, output_folder},
    },
    models::download_missing,
};
use crate::{
    batch::{Batch, Cropping, Work},
    crop::{self, CropFormat, CropOptions},
    settings::{CascadeName, Search},
    text::parse_size,
};

/// The longest side of a crop.
const MAX_SIDE: u32 = 8192;

#[derive(Args)]
#[command(mut_args = network_by_default)]
pub struct Crop {
    /// The folder for the crops
    #[arg(short, long, value_name = "DIR", value_parser = output_folder(), help_heading = "Output")]
    output: PathBuf,
    /// The size of every crop, such as 400x500, or 256 for a square [default: a square, not resized]
    #[arg(long, value_name = "WxH", value_parser = crop_size, help_heading = "Output")]
    size: Option<(u32, u32)>,
    /// How much of the face's height is added above it and again below it, as 0.5 or 50%
    #[arg(long, value_name = "SHARE", default_value_t = CropOptions::default().margin, value_parser = margin, allow_negative_numbers = true, help_heading = "Output")]
    margin: f64,
    /// Crop only the largest face of each picture
    #[arg(long, help_heading = "Output")]
    largest: bool,
    /// Turn each crop so that the eyes are level
    #[arg(long, help_heading = "Output")]
    align: bool,
    /// The crops' file format [default: jpg for a JPEG, else png]
    #[arg(long, value_enum, ignore_case = true, help_heading = "Output")]
    format: Option<CropFormat>,
    /// The quality of JPEG crops, from 1 to 100 [default: 92]
    #[arg(long, value_name = "N", help_heading = "Output", value_parser = clap::value_parser!(u8).range(1..=100))]
    quality: Option<u8>,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub batch: BatchArgs,
}

fn crop_size(text: &str) -> Result<(u32, u32)> {
    let fits = |&(width, height): &(u32, u32)| [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side));
    parse_size(text).filter(fits).with_context(|| format!("write a size as 400x500, with sides of 1 to {MAX_SIDE}"))
}

impl Crop {
    /// Checks the options, and builds the batch.
    pub fn plan(&self, matches: &ArgMatches) -> Result<Batch> {
        let mut settings = self.search.settings(crop::default_settings(), matches)?;
        if self.align && !settings.has_model() && settings.searches.len() == 1 {
            // A cascade gives no landmarks, so a second one looks for the eyes.
            settings.searches.push(Search { detector: CascadeName("eye".into()).into(), inside: Some(0) });
        }
        download_missing(&settings)?;
        let Self { size, margin, largest, align, format, quality, .. } = *self;
        let options = CropOptions { size, margin, largest, align, format, quality };
        let work = Work::Crop(Cropping { folder: self.output.clone().into(), options });
        let mut batch = self.batch.plan(settings, work, None)?;
        batch.also_read.extend(self.search.settings.clone());
        Ok(batch)
    }
}
