//! Chooses which class of a labelled data set is meant.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

/// True if `class` is the `chosen` one. Names that differ only in case are one class, because labellers type them.
pub fn is_chosen(class: &str, chosen: Option<&str>) -> bool {
    chosen.is_some_and(|chosen| chosen.to_lowercase() == class.to_lowercase())
}

/// Returns the class that is named, or else the only one in `used`, or else `face`. `None` means that no class is used.
pub fn choose<'a>(used: &BTreeSet<&'a str>, named: Option<&str>) -> Result<Option<&'a str>> {
    if named.is_none() && used.iter().all(|class| is_chosen(class, used.first().copied())) {
        return Ok(used.first().copied());
    }
    match used.iter().find(|class| is_chosen(class, named.or(Some("face")))) {
        Some(class) => Ok(Some(class)),
        None => {
            bail!("pick one of its categories with --category: {}", Vec::from_iter(used.iter().copied()).join(", "))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_differ_only_in_case_are_one_class() {
        let chosen = choose(&["Öl", "öl"].into(), None).unwrap();
        assert!(is_chosen("Öl", chosen) && is_chosen("öl", chosen) && !is_chosen("ol", chosen));
    }
}
