//! The error for a name that none of an enum's values has. Users type those names in options and settings files.

use std::fmt::Display;

use strum::VariantArray;

use crate::Error;

/// Returns an error that lists the names that would do.
pub fn unknown_name<T: VariantArray + Display>(name: &str) -> Error {
    let known: Vec<_> = T::VARIANTS.iter().map(T::to_string).collect();
    Error::Invalid(format!("`{name}` is not one of {}", known.join(", ")))
}
