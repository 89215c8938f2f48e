//! Boxes in the table that `detect` prints for people to read.

use anyhow::{Context, Result};

use super::{
    entry::{Entry, ListedBox, Listing, Moment},
    label::LabelKind,
    lines,
};

/// The columns before the label, which hold numbers.
const NUMBER_COLUMNS: [&str; 8] = ["x", "y", "width", "height", "neighbors", "score", "angle", "confidence"];
const ANGLE_COLUMN: usize = 6;
/// A label is padded to this many characters.
pub const LABEL_WIDTH: usize = 20;

pub fn recognises(text: &str) -> bool {
    text.split_whitespace().take(NUMBER_COLUMNS.len()).eq(NUMBER_COLUMNS)
}

fn parse_row(mut rest: &str) -> Option<Entry> {
    let mut cells = Vec::new();
    for _ in NUMBER_COLUMNS {
        let (cell, after) = rest.split_once(' ')?;
        cells.push(cell);
        rest = after.trim_start();
    }
    let (label_end, _) = rest.char_indices().skip(LABEL_WIDTH).find(|&(_, character)| character == ' ')?;
    let label = rest[..label_end].split(" #").next()?;
    let source = &rest[label_end + 1..];
    let numbered =
        source.rsplit_once("  frame ").and_then(|(name, frame)| Some((name, frame.split(' ').next()?.parse().ok()?)));
    // A photo has no number, and a video's frames all have.
    let (source, frame) = numbered.unwrap_or((source, 0));
    let mut entry = Entry { moment: Moment::Frame(frame), ..Entry::of(source) };
    if cells[0] != "-" {
        let [x, y, width, height, angle] = [0, 1, 2, 3, ANGLE_COLUMN].map(|column| cells[column].parse().ok());
        let upright = ListedBox::new([x?, y?, width?, height?], LabelKind::Required);
        entry.boxes.push(ListedBox { angle: angle?, ..upright }.of_class(label));
    }
    Some(entry)
}

pub fn parse(text: &str) -> Result<Listing> {
    let parse =
        |line: &str| (!recognises(line)).then(|| parse_row(line).context("it is not a row of the table")).transpose();
    let entries: Vec<_> = lines::parse_each(text, parse)?.into_iter().flatten().collect();
    Ok(Listing { has_search_labels: true, is_from_detect: true, ..entries.into() })
}
