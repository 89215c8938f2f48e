//! Labels in the format of the WIDER FACE data set.
//!
//! Each picture has a line with its name, a line with its number of faces, and a row for each face:
//! `X Y WIDTH HEIGHT BLUR EXPRESSION ILLUMINATION INVALID OCCLUSION POSE`.

use anyhow::{Context, Result};

use super::{
    entry::{Entry, ListedBox},
    label::LabelKind,
    lines,
};

/// The index of the number in a row that marks a face as invalid.
const INVALID_COLUMN: usize = 7;

/// True if the second line is a count on its own, which no other format has.
pub fn recognises(text: &str) -> bool {
    lines::numbered(text).nth(1).is_some_and(|(_, line)| line.parse::<usize>().is_ok())
}

/// Returns the numbers of a face's row, or `None` if the line is not one. The attributes after the box are optional.
fn parse_row(line: &str) -> Option<([f64; 4], Vec<f64>)> {
    let numbers: Vec<f64> = line.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    Some((*numbers.first_chunk()?, numbers))
}

pub fn parse(text: &str) -> Result<Vec<Entry>> {
    let mut lines = lines::numbered(text).peekable();
    let mut pictures = Vec::new();
    while let Some((name_line, name)) = lines.next() {
        let count: usize = lines.next().and_then(|(_, line)| line.parse().ok()).with_context(|| {
            format!("line {name_line}: `{name}` should be a picture's name, with its number of faces on the next line")
        })?;
        let mut labels = Vec::new();
        while labels.len() < count {
            let too_few = || format!("line {name_line}: {name} counts {count} faces, but has {}", labels.len());
            let (number, line) = lines.next().with_context(too_few)?;
            let (rect, numbers) = parse_row(line)
                .with_context(|| format!("{}: line {number} is not a face's x, y, width and height", too_few()))?;
            let kind = LabelKind::invalid_if(numbers.get(INVALID_COLUMN) == Some(&1.0));
            labels.push(ListedBox::new(rect, kind));
        }
        // The data set follows a count of 0 with one row of zeros, which some converters leave out.
        lines.next_if(|(_, line)| count == 0 && parse_row(line).is_some_and(|(rect, _)| rect == [0.0; 4]));
        pictures.push(Entry { boxes: labels, ..Entry::of(name) });
    }
    Ok(pictures)
}
