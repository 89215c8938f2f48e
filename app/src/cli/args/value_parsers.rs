//! Parsers for the values of options that several commands have.

use std::{path::PathBuf, str::FromStr};

use anyhow::{Context, Result, ensure};
use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use crate::{hide::MAX_MARGIN, source::files::is_media};

/// Parses a value of one of the library's enums by its name, and lists the possible names in the help.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Into<&'static str> + FromStr<Err = haarscope_core::Error> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&value| value.into())).try_map(|name| name.parse::<T>())
}

/// Parses the path of a folder for outputs, and refuses one that is named like a picture or a video.
pub fn output_folder() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| -> Result<_> {
        ensure!(path.is_dir() || !is_media(&path), "give a folder: each output is named after its input");
        Ok(path)
    })
}

pub fn positive_number(text: &str) -> Result<f64> {
    text.parse().ok().filter(|number| (1e-3..=1e6).contains(number)).context("give a number from 0.001 to 1000000")
}

/// Parses a margin, which is a share of a face's size, as `0.3` or `30%`.
pub fn margin(text: &str) -> Result<f64> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    let share = number.trim().parse().ok().map(|number: f64| number / whole);
    share
        .filter(|share| (0.0..=MAX_MARGIN).contains(share))
        .with_context(|| format!("give a share of the face's size from 0 to {MAX_MARGIN}, or a percentage such as 30%"))
}
