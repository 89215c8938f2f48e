//! `haarscope crop`: turns its options into a job that cuts a portrait around each face.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{ArgMatches, Args};
use haarscope_jobs::{
    Job, Work,
    crop::{self, CropFormat, CropOptions},
};
use haarscope_media::text::parse_size;

use super::{
    args::{
        BatchArgs, SearchArgs, network_by_default,
        value_parsers::{described, share},
    },
    launch::JobCommand,
};

#[derive(Args)]
#[command(mut_args = network_by_default)]
pub struct Crop {
    /// The folder for the crops
    #[arg(short, long, value_name = "DIR", help_heading = "Output")]
    output: PathBuf,
    /// The size of every crop, such as 400x500, or 256 for a square [default: a square, not resized]
    #[arg(long, value_name = "WxH", value_parser = crop_size, help_heading = "Output")]
    size: Option<(u32, u32)>,
    /// How much of the face's height is added above it and again below it, as 0.5 or 50%
    #[arg(long, value_name = "SHARE", default_value_t = CropOptions::default().margin, value_parser = share, allow_negative_numbers = true, help_heading = "Output")]
    margin: f64,
    /// Crop only the largest face of each picture
    #[arg(long, help_heading = "Output")]
    largest: bool,
    /// Turn each crop so that the eyes are level
    #[arg(long, help_heading = "Output")]
    align: bool,
    /// The crops' file format [default: jpg for a JPEG, else png]
    #[arg(long, value_parser = described::<CropFormat>(), ignore_case = true, help_heading = "Output")]
    format: Option<CropFormat>,
    /// The quality of JPEG crops, from 1 to 100 [default: 92]
    #[arg(long, value_name = "N", help_heading = "Output")]
    quality: Option<u8>,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

fn crop_size(text: &str) -> Result<(u32, u32)> {
    parse_size(text).context("write a size as 400x500")
}

impl JobCommand for Crop {
    type Work = crop::Crop;

    fn batch(&self) -> &BatchArgs {
        &self.batch
    }

    fn job(&self, matches: &ArgMatches) -> Result<Job<Self::Work>> {
        let Self { size, margin, largest, align, format, quality, .. } = *self;
        let options = CropOptions { size, margin, largest, align, format, quality };
        let settings = self.search.settings(Self::Work::default_settings(), matches)?;
        Ok(self.batch.job(crop::Crop { folder: self.output.clone(), options }, settings, &self.search.settings))
    }
}
