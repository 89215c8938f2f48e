//! Chooses which class of a labelled data set is meant.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

/// Returns the class that is named, or else the only one in `used`, or else `face`. `None` means that no class is used.
pub fn choose<'a>(used: &BTreeSet<&'a str>, named: Option<&str>) -> Result<Option<&'a str>> {
    if named.is_none() && used.len() <= 1 {
        return Ok(used.first().copied());
    }
    match used.iter().find(|class| class.eq_ignore_ascii_case(named.unwrap_or("face"))) {
        Some(class) => Ok(Some(class)),
        None => {
            bail!("pick one of its categories with --category: {}", Vec::from_iter(used.iter().copied()).join(", "))
        }
    }
}
