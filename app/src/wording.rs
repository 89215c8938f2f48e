//! Formats numbers and messages for people to read.

/// Writes `1234567` as `1,234,567`.
pub fn with_commas(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// Writes a count with its noun in the singular or the plural: `1 hit`, `2 hits`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", with_commas(count as u64), if count == 1 { "" } else { "s" })
}

/// Gives a message a capital letter. The library's and the command line's messages start in lower case.
#[cfg(feature = "viewer")]
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}
