//! Boxes in CSV with a row for each, as `detect` writes it and as a spreadsheet saves that again.

use anyhow::{Context, Result, ensure};
use csv::StringRecord;

use super::{
    entry::{Entry, ListedBox, Listing, Moment, Units},
    label::LabelKind,
};

/// The header may come after this many lines of titles.
const MOST_TITLE_LINES: usize = 10;
/// A spreadsheet runs a cell that starts with one of these, so an apostrophe is written before it.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// Puts an apostrophe before text that starts like a formula, so that a spreadsheet shows it and does not run it.
pub fn text_cell(text: &str) -> String {
    let is_like_formula = text.trim_start_matches('\'').starts_with(FORMULA_STARTS);
    if is_like_formula { format!("'{text}") } else { text.to_owned() }
}

/// Undoes [`text_cell`].
fn cell_text(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| text_cell(text) == cell).unwrap_or(cell)
}

/// Where a table starts in its text.
pub struct Header {
    offset: usize,
    lines_before: usize,
    delimiter: u8,
}

impl Header {
    /// Looks for a line that names a column of a box.
    pub fn find(text: &str) -> Option<Self> {
        let names_a_side = |cell: &str| {
            ["width", "bbox_width", "xmax"].contains(&cell.trim().trim_matches('"').to_lowercase().as_str())
        };
        let mut offset = 0;
        for (lines_before, line) in text.split_inclusive('\n').enumerate().take(MOST_TITLE_LINES + 1) {
            let first_row = line.split('\r').next().unwrap_or(line);
            let is_delimiter = |&delimiter: &u8| first_row.split(char::from(delimiter)).any(names_a_side);
            if let Some(delimiter) = b",;\t|".iter().copied().find(is_delimiter) {
                return Some(Self { offset, lines_before, delimiter });
            }
            offset += line.len();
        }
        None
    }
}

/// Parses a cell that has a decimal point or a decimal comma.
fn parse_number(text: &str) -> Result<f64> {
    let is_ambiguous =
        text.split_once(',').is_some_and(|(whole, rest)| whole.len() == 1 && whole != "0" && rest.len() == 3);
    ensure!(!is_ambiguous, "`{text}` may have a decimal comma or a thousands separator: write it without a comma");
    text.replace(',', ".")
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
        .with_context(|| format!("`{text}` is not a number"))
}

/// The index of each column that is read.
struct Columns {
    count: usize,
    source: usize,
    /// The x, y, width and height, or with `has_corners` the two corners.
    sides: [usize; 4],
    has_corners: bool,
    /// They are `image_width` and `image_height`, or with corners also `width` and `height`.
    picture_size: [Option<usize>; 2],
    frame: Option<usize>,
    time: Option<usize>,
    angle: Option<usize>,
    class: Option<usize>,
}

impl Columns {
    fn new(header: &StringRecord) -> Result<Self> {
        let column = |name: &str| header.iter().position(|own| own.trim().eq_ignore_ascii_case(name));
        let needed = |name| {
            column(name).or(column(&format!("bbox_{name}"))).with_context(|| format!("it has no column called {name}"))
        };
        let has_corners = column("xmax").is_some();
        let [a, b, c, d] =
            if has_corners { ["xmin", "ymin", "xmax", "ymax"] } else { ["x", "y", "width", "height"] }.map(needed);
        Ok(Self {
            count: header.len(),
            source: column("file")
                .or(column("filename"))
                .or(column("image_name"))
                .map_or_else(|| needed("source"), Ok)?,
            sides: [a?, b?, c?, d?],
            has_corners,
            picture_size: ["width", "height"]
                .map(|name| column(&format!("image_{name}")).or(column(name).filter(|_| has_corners))),
            frame: column("frame"),
            time: column("time"),
            angle: column("angle"),
            class: column("class").or(column("label")).or(column("label_name")),
        })
    }

    fn entry(&self, row: &StringRecord, delimiter: u8) -> Result<Entry> {
        let holds_rows = |cell: &str| cell.contains(['\n', '\r']) && cell.contains(char::from(delimiter));
        ensure!(!row.iter().any(holds_rows), "a quote is opened, and not closed on that line");
        ensure!(row.iter().skip(self.count).all(|cell| cell.trim().is_empty()), "it has more cells than the header");
        let cell = |column: Option<usize>| row.get(column?).map(str::trim).filter(|text| !text.is_empty());
        let number = |column| cell(column).map(parse_number).transpose();

        let spaced = row.get(self.source).unwrap_or_default();
        let source = if std::path::Path::new(spaced).is_file() { spaced } else { spaced.trim() };
        let frame = number(self.frame)?;
        let moment = Moment::new(frame, number(self.time.filter(|_| frame.is_none()))?)?;
        let units = Units::stated(number(self.picture_size[0])?, number(self.picture_size[1])?);
        let mut entry = Entry { moment, units, ..Entry::of(cell_text(source)) };
        if self.sides.iter().all(|&column| cell(Some(column)).is_none()) {
            return Ok(entry);
        }
        ensure!(!source.is_empty(), "it has a box, but names no file");
        let [x, y, c, d] = self.sides.map(|column| number(Some(column))?.context("a number of its box is missing"));
        let [x, y, c, d] = [x?, y?, c?, d?];
        entry.boxes.push(ListedBox {
            angle: number(self.angle)?.unwrap_or_default(),
            class: cell(self.class).map(|class| cell_text(class).to_owned()),
            ..ListedBox::new(if self.has_corners { [x, y, c - x, d - y] } else { [x, y, c, d] }, LabelKind::Required)
        });
        Ok(entry)
    }
}

pub fn parse(text: &str, Header { offset, lines_before, delimiter }: Header) -> Result<Listing> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).flexible(true).from_reader(&text.as_bytes()[offset..]);
    let header = reader.headers()?.clone();
    let columns = Columns::new(&header)?;
    let mut entries = Vec::new();
    for row in reader.records() {
        let row = row?;
        let line = row.position().map_or(0, |position| position.line() as usize) + lines_before;
        // Files that were joined end to end repeat the header.
        if row != header {
            entries.push(columns.entry(&row, delimiter).with_context(|| format!("line {line}"))?);
        }
    }
    entries.retain(|entry| !entry.path.as_os_str().is_empty());
    let is_from_detect = header.iter().any(|name| name == "neighbors");
    Ok(Listing { has_search_labels: is_from_detect, is_from_detect, ..entries.into() })
}
