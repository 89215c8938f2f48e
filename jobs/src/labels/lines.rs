//! The formats with one line for each picture: JSON lines, and the lists that `opencv_createsamples` takes.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::label::{Label, LabelKind, Labelled};

/// The most pictures in a file.
const PICTURES: usize = 1_000_000;

/// Yields each line that is not blank or a comment, trimmed, with its number from 1.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// Parses every line with `parse`. An error names its line.
pub fn parse_each(text: &str, parse: impl Fn(&str) -> Result<Labelled>) -> Result<Vec<Labelled>> {
    ensure!(numbered(text).nth(PICTURES).is_none(), "it has too many lines: the limit is {PICTURES}");
    numbered(text).map(|(number, line)| parse(line).with_context(|| format!("line {number}"))).collect()
}

/// Parses one JSON line. The aliases let the records that `detect` prints serve as labels too.
pub fn json_line(line: &str) -> Result<Labelled> {
    #[derive(Deserialize)]
    struct Line {
        #[serde(alias = "source")]
        file: PathBuf,
        #[serde(alias = "detections")]
        faces: Vec<Face>,
        #[serde(default)]
        frame: u64,
    }
    #[derive(Deserialize)]
    struct Face {
        x: f64,
        y: f64,
        width: f64,
        height: f64,
        #[serde(default)]
        angle: f64,
        /// Either 1 or `true` marks the face as invalid.
        #[serde(default)]
        invalid: Value,
    }
    let line: Line = serde_json::from_str(line)
        .map_err(|error| anyhow::anyhow!("{}", error.to_string().replace(" at line 1", " at")))?;
    ensure!(line.frame == 0, "it is a frame of a video, and labels are of pictures");
    let labels = line.faces.iter().map(|face| {
        let kind = LabelKind::invalid_if(face.invalid == 1 || face.invalid == true);
        Label::new([face.x, face.y, face.width, face.height], face.angle, kind)
    });
    Ok(Labelled { path: line.file, labels: labels.collect() })
}

/// Parses a list for `opencv_createsamples`. It fails only if every line with boxes has the wrong count.
pub fn list(text: &str) -> Result<Vec<Labelled>> {
    let pictures = parse_each(text, |line| Ok(list_line(line).0))?;
    let is_sound = |picture: &Labelled| picture.labels.last().is_some_and(Label::is_required);
    if !pictures.iter().any(is_sound) {
        parse_each(text, |line| match list_line(line) {
            (picture, None) => Ok(picture),
            (_, Some(miscount)) => bail!(miscount),
        })?;
    }
    Ok(pictures)
}

/// Parses `NAME COUNT X Y WIDTH HEIGHT …`. The name may have spaces, and a name alone is a picture with nothing in it.
/// If the count is wrong, the labels end in a malformed one, and a sentence about it is returned too.
fn list_line(line: &str) -> (Labelled, Option<String>) {
    let mut name = line;
    let mut numbers = Vec::new();
    while let Some((rest, number)) =
        name.rsplit_once(char::is_whitespace).and_then(|(rest, last)| Some((rest, last.parse::<f64>().ok()?)))
    {
        name = rest.trim_end();
        numbers.push(number);
    }
    numbers.reverse();
    let (&count, boxes) = numbers.split_first().unwrap_or((&0.0, &[]));
    let miscount = (4.0 * count != boxes.len() as f64)
        .then(|| format!("it counts {count} boxes, which need {} numbers, but has {}", 4.0 * count, boxes.len()));
    let counted = boxes.as_chunks().0.iter().copied().take(count as usize);
    let all = counted.chain(miscount.as_ref().map(|_| [f64::NAN; 4]));
    let labels = all.map(|numbers| Label::new(numbers, 0.0, LabelKind::Required)).collect();
    (Labelled { path: name.trim_matches('"').into(), labels }, miscount)
}
