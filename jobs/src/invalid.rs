//! The error for options that are out of range or do not go together.

use std::fmt;

use anyhow::{Error, Result};

/// A fault in the options, which is found before anything is written. Test for it with [`Error::is`].
#[derive(Debug)]
pub struct InvalidOption(pub Error);

impl InvalidOption {
    /// Runs some checks, and marks their failure as a fault in the options.
    pub(crate) fn check<T>(checks: impl FnOnce() -> Result<T>) -> Result<T> {
        checks().map_err(|error| Self(error).into())
    }
}

impl fmt::Display for InvalidOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.0)
    }
}

impl std::error::Error for InvalidOption {}
