//! The formats with one line for each picture: JSON lines, and the lists that `opencv_createsamples` takes.

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::{
    entry::{Entry, ListedBox, Moment, Units},
    label::LabelKind,
};

/// The most lines in a file.
const LINES: usize = 1_000_000;

/// Yields each line that is not blank or a comment, trimmed, with its number from 1.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// Parses every line with `parse`. An error names its line.
pub fn parse_each<T>(text: &str, parse: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    ensure!(numbered(text).nth(LINES).is_none(), "it has too many lines: the limit is {LINES}");
    numbered(text).map(|(number, line)| parse(line).with_context(|| format!("line {number}"))).collect()
}

/// Returns true for the ways in which tools write a flag that is on.
pub fn is_set(flag: &Value) -> bool {
    *flag == true || flag == "true" || number(flag).is_some_and(|number| number != 0.0)
}

/// Returns a JSON number, also if it is written as text.
pub fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())
}

/// Parses one JSON line, of labels or as `detect` and `hide --report` write it. Its boxes may each have their own frame.
pub fn json_line(line: &str) -> Result<Vec<Entry>> {
    #[derive(Deserialize)]
    struct Line {
        #[serde(alias = "source")]
        file: String,
        #[serde(alias = "detections")]
        faces: Vec<Face>,
        frame: Option<f64>,
        time: Option<f64>,
        width: Option<f64>,
        height: Option<f64>,
    }
    #[derive(Deserialize)]
    struct Face {
        x: f64,
        y: f64,
        width: f64,
        height: f64,
        angle: Option<f64>,
        #[serde(default)]
        invalid: Value,
        frame: Option<f64>,
        #[serde(default)]
        label: Value,
        state: Option<State>,
    }
    #[derive(Deserialize, PartialEq)]
    #[serde(rename_all = "lowercase")]
    enum State {
        Hidden,
        Doubtful,
        Spared,
    }
    let line: Line = serde_json::from_str(line)
        .map_err(|error| anyhow::anyhow!("{}", error.to_string().replace(" at line 1", " at")))?;
    let units = Units::stated(line.width, line.height);
    let whole = Entry { moment: Moment::new(line.frame, line.time)?, units, ..Entry::of(&line.file) };
    let mut entries = vec![whole.clone()];
    for face in line.faces {
        let kind = LabelKind::invalid_if(is_set(&face.invalid) || face.state == Some(State::Doubtful));
        let listed = ListedBox {
            angle: face.angle.unwrap_or_default(),
            class: face.label.as_str().map(str::to_owned),
            was_hidden: face.state.map(|state| state == State::Hidden),
            ..ListedBox::new([face.x, face.y, face.width, face.height], kind)
        };
        match face.frame.filter(|_| line.frame.is_none()) {
            Some(frame) => {
                entries.push(Entry { moment: Moment::new(Some(frame), None)?, boxes: vec![listed], ..whole.clone() })
            }
            None => entries[0].boxes.push(listed),
        }
    }
    Ok(entries)
}

/// Parses a list for `opencv_createsamples`. It fails only if every line with boxes has the wrong count.
pub fn list(text: &str) -> Result<Vec<Entry>> {
    let pictures = parse_each(text, |line| Ok(list_line(line).0))?;
    let is_sound = |picture: &Entry| picture.boxes.last().is_some_and(|last| last.kind == LabelKind::Required);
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
fn list_line(line: &str) -> (Entry, Option<String>) {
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
    let listed = counted.map(|numbers| ListedBox::new(numbers, LabelKind::Required));
    let boxes = listed.chain(miscount.as_ref().map(|_| ListedBox::malformed())).collect();
    (Entry { boxes, ..Entry::of(name.trim_matches('"')) }, miscount)
}
