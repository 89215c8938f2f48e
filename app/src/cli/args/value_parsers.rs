//! Parsers for the values of options that several commands have.

use std::str::FromStr;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::{EnumMessage, VariantArray};

/// One of the libraries' enums whose values users type by name.
pub trait Named: VariantArray + Into<&'static str> + FromStr<Err = haarscope_core::Error> + Copy + Send + Sync {}

impl<T: VariantArray + Into<&'static str> + FromStr<Err = haarscope_core::Error> + Copy + Send + Sync> Named for T {}

/// Parses a value by its name, and lists the possible names in the help.
pub fn one_of<T: Named>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&value| value.into())).try_map(|name| name.parse::<T>())
}

/// Like [`one_of`], for values that have a description for the help, and may have other names too.
pub fn described<T: Named + EnumMessage>() -> impl TypedValueParser<Value = T> {
    let possible = |&value: &T| {
        let name: &str = value.into();
        let other_names = value.get_serializations().iter().copied().filter(|&other| other != name);
        PossibleValue::new(name).aliases(other_names).help(value.get_documentation().unwrap_or_default())
    };
    PossibleValuesParser::new(T::VARIANTS.iter().map(possible)).try_map(|name| name.parse::<T>())
}

pub fn positive_number(text: &str) -> Result<f64> {
    text.parse().ok().filter(|number| (1e-3..=1e6).contains(number)).context("give a number from 0.001 to 1000000")
}

/// Parses a share that is written as `0.3` or as `30%`.
pub fn share(text: &str) -> Result<f64> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    let number: f64 = number.trim().parse().ok().context("give a share such as 0.3, or a percentage such as 30%")?;
    Ok(number / whole)
}
