//! Reads the file that `hide --boxes` names: the viewer's corrections, or the boxes that another tool found.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use haarscope_core::TurnedBox;
use haarscope_media::{paths::real_path, text};
use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{
    corrections::{Corrections, MAX_BYTES},
    key_frame::{KeyFrame, StoredBox},
    masks::MaskState,
};
use crate::labels;

/// A box that `--boxes` gives.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GivenBox {
    #[serde(flatten)]
    pub key: KeyFrame,
    /// Only a box from a report has one. It was a mask already, so it is not steadied or carried to other frames again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<MaskState>,
}

impl From<KeyFrame> for GivenBox {
    fn from(key: KeyFrame) -> Self {
        Self { key, state: None }
    }
}

pub enum BoxesFile {
    Corrections(Corrections),
    Boxes(GivenBoxes),
}

/// A path as a file lists it, and boxes in that picture or video.
type Entry = (PathBuf, Vec<GivenBox>);

impl BoxesFile {
    /// Reads the file, and tells its format from its text.
    pub fn read(path: &Path) -> Result<Self> {
        let text = text::read(path, MAX_BYTES)?;
        Self::parse(path, &text).with_context(|| path.display().to_string())
    }

    pub fn parse(path: &Path, text: &str) -> Result<Self> {
        // A spreadsheet may name its delimiter in a first line such as `sep=;`.
        let start = text.trim_start();
        let start = start.strip_prefix("sep=").and_then(|rest| rest.get(1..)).map_or(start, str::trim_start);
        let first_line = start.lines().next().unwrap_or_default();
        let keys = |text| serde_json::from_str::<HashMap<String, IgnoredAny>>(text).unwrap_or_default();
        let opens_with = |key| start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(key));
        let is_cut_short = opens_with("\"version\"") && keys(text).is_empty();
        if is_cut_short || keys(text).contains_key("corrections") {
            return Corrections::parse(path, text).map(Self::Corrections);
        }
        let entries = if ["source", "file"].iter().any(|&key| keys(first_line).contains_key(key)) {
            json_lines(text)?
        } else if let Some(delimiter) = csv_delimiter(first_line) {
            csv_rows(start, delimiter)?
        } else {
            let key =
                |label: &labels::Label| KeyFrame { frame: 0, face: TurnedBox::new(label.rect, label.angle) }.into();
            let pictures = labels::parse(text, None)?;
            // Nearly any text passes for a list of pictures without labels.
            ensure!(
                pictures.iter().any(|picture| !picture.labels.is_empty()),
                "no box can be read from it: give JSON lines, CSV that starts with its header, COCO or WIDER's format"
            );
            let pictures = pictures.into_iter();
            pictures.map(|picture| (picture.path, picture.labels.iter().map(key).collect())).collect()
        };
        Ok(Self::Boxes(GivenBoxes::new(entries, &path.with_file_name(""))))
    }
}

/// Parses the JSON lines that `detect` prints, or those that `evaluate` takes as labels.
fn json_lines(text: &str) -> Result<Vec<Entry>> {
    #[derive(Deserialize)]
    struct Line {
        #[serde(alias = "file")]
        source: PathBuf,
        /// Data frames write whole numbers as floats. Without it, each box may have its own.
        frame: Option<f64>,
        #[serde(alias = "faces")]
        detections: Vec<GivenBox>,
    }
    let entry = |(number, line): (usize, &str)| {
        let Line { source, frame, detections } = serde_json::from_str(line)
            .map_err(|error| anyhow!("line {number}: {}", error.to_string().replace(" at line 1", " at")))?;
        Ok((
            source,
            detections
                .into_iter()
                .map(|given| GivenBox {
                    key: KeyFrame { frame: frame.map_or(given.key.frame, |frame| frame as u64), ..given.key },
                    ..given
                })
                .collect(),
        ))
    };
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).map(entry).collect()
}

/// Returns the delimiter if `line` is the header of a table with a `width` column.
fn csv_delimiter(line: &str) -> Option<u8> {
    let is_width = |cell: &str| cell.trim().trim_matches('"').eq_ignore_ascii_case("width");
    b",;\t".iter().copied().find(|&delimiter| line.split(char::from(delimiter)).any(is_width))
}

/// Parses a cell that has a decimal point or a decimal comma.
fn parse_number(text: &str) -> Result<f64> {
    let is_ambiguous =
        text.split_once(',').is_some_and(|(whole, rest)| whole.len() == 1 && whole != "0" && rest.len() == 3);
    ensure!(!is_ambiguous, "`{text}` may have a decimal comma or a thousands separator: write it without a comma");
    text.replace(',', ".").parse().with_context(|| format!("`{text}` is not a number"))
}

/// Parses the CSV that `detect` prints, also after a spreadsheet has saved it. A row with no box is skipped.
fn csv_rows(text: &str, delimiter: u8) -> Result<Vec<Entry>> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).trim(csv::Trim::All).flexible(true).from_reader(text.as_bytes());
    let header = reader.headers()?.clone();
    let column = |name: &str| header.iter().position(|own| own.eq_ignore_ascii_case(name));
    let needed = |name| column(name).with_context(|| format!("it has no column called {name}"));
    let source = column("file").map_or_else(|| needed("source"), Ok)?;
    let sides = [needed("x")?, needed("y")?, needed("width")?, needed("height")?];
    let others = ["frame", "angle"].map(column);
    let entry = |row: &csv::StringRecord| -> Result<Option<Entry>> {
        let cell = |column: usize| row.get(column).unwrap_or_default();
        if sides.iter().all(|&column| cell(column).is_empty()) {
            return Ok(None);
        }
        let [x, y, width, height] = sides.map(|column| parse_number(cell(column)));
        let [frame, angle] =
            others.map(|column| column.map(cell).filter(|text| !text.is_empty()).map_or(Ok(0.0), parse_number));
        let stored = StoredBox { frame: frame? as u64, x: x?, y: y?, width: width?, height: height?, angle: angle? };
        Ok(Some((cell(source).into(), vec![KeyFrame::try_from(stored)?.into()])))
    };
    let numbered = |(number, row): (usize, csv::Result<_>)| entry(&row?).with_context(|| format!("row {number}"));
    (2..).zip(reader.records()).map(numbered).filter_map(Result::transpose).collect()
}

/// Another tool's boxes, which can be looked up by an input's path although the tool ran in another folder.
pub struct GivenBoxes {
    /// The boxes of each listed path, in the order of their frames.
    boxes: Vec<Vec<GivenBox>>,
    by_listed_path: HashMap<PathBuf, usize>,
    /// By what a listed path names, from the current folder or from that of the file.
    by_real_path: HashMap<PathBuf, Vec<usize>>,
    /// By every ending of a listed path.
    by_ending: HashMap<PathBuf, Vec<usize>>,
}

/// Yields a path, then the path without its first part, and so on down to its file name.
fn endings(path: &Path) -> impl Iterator<Item = PathBuf> {
    (0..path.iter().count()).map(|skipped| path.iter().skip(skipped).collect())
}

impl GivenBoxes {
    fn new(entries: Vec<Entry>, folder: &Path) -> Self {
        let (by_listed_path, by_real_path, by_ending) = Default::default();
        let mut given = Self { boxes: Vec::new(), by_listed_path, by_real_path, by_ending };
        for (listed, boxes) in entries.into_iter().filter(|(_, boxes)| !boxes.is_empty()) {
            let path = PathBuf::from(listed.to_string_lossy().replace('\\', "/"));
            let path = path.strip_prefix(".").unwrap_or(&path);
            let index = *given.by_listed_path.entry(path.to_owned()).or_insert(given.boxes.len());
            if index == given.boxes.len() {
                given.boxes.push(Vec::new());
                let place = [listed, folder.join(path)].into_iter().find(|place| place.is_file());
                if let Some(place) = place {
                    given.by_real_path.entry(real_path(&place)).or_default().push(index);
                }
                for ending in endings(path) {
                    given.by_ending.entry(ending).or_default().push(index);
                }
            }
            given.boxes[index].extend(boxes);
        }
        given
    }

    /// Returns the number of listed paths that have boxes.
    pub fn count(&self) -> usize {
        self.boxes.len()
    }

    /// Returns an input's boxes in the order of their frames. `name` is its path from the folder of all the inputs.
    pub fn get(&self, input: &Path, name: &Path) -> Vec<GivenBox> {
        let real = real_path(input);
        let listed = self.by_real_path.get(&real).or_else(|| self.by_ending.get(name)).cloned();
        let listed =
            listed.or_else(|| endings(&real).find_map(|ending| Some(vec![*self.by_listed_path.get(&ending)?])));
        let mut boxes: Vec<_> = listed.into_iter().flatten().flat_map(|index| self.boxes[index].clone()).collect();
        boxes.sort_by_key(|given| given.key.frame);
        boxes
    }
}
