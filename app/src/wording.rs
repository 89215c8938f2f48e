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
///
/// A message that starts with the name of a file or with an address is left as it is.
#[cfg(feature = "viewer")]
pub fn capitalized(text: &str) -> String {
    const MARKS_OF_A_NAME: [char; 5] = ['.', '/', '\\', ':', '_'];
    if text.split(' ').next().is_some_and(|first_word| first_word.contains(MARKS_OF_A_NAME)) {
        return text.to_owned();
    }
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

#[cfg(all(test, feature = "viewer"))]
mod tests {
    use super::*;

    #[test]
    fn a_name_or_an_address_gets_no_capital_letter() {
        assert_eq!(capitalized("cannot read a.png: it is empty"), "Cannot read a.png: it is empty");
        for message in ["http://host/clip: it is a file", "a.png is empty", "holiday: it has no pictures", ""] {
            assert_eq!(capitalized(message), message);
        }
    }
}
