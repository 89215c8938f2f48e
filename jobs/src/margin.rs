//! The margin around a face, which masks and crops both have.

use anyhow::{Result, ensure};

/// The largest margin, as a share of the face's size.
pub const MAX_MARGIN: f64 = 2.0;

pub(crate) fn validate_margin(margin: f64) -> Result<()> {
    ensure!(
        (0.0..=MAX_MARGIN).contains(&margin),
        "the margin is a share of the face's size from 0 to {MAX_MARGIN}, such as 0.3 or 30%, not {margin}"
    );
    Ok(())
}
