//! The labels of one picture in YOLO's text format, and the names of their classes.
//!
//! Each line is `CLASS CENTRE_X CENTRE_Y WIDTH HEIGHT`, in shares of the picture's size. A line may have a confidence or
//! keypoints after that, or the points of an outline in place of the box.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result};
use haarscope_media::text;
use serde_yaml_ng::Value;

use super::lines;

/// The files that name the classes, one on each line.
pub const NAME_LISTS: [&str; 3] = ["classes.txt", "obj.names", "classes.names"];
const NAME_FILE_BYTES: usize = 1 << 20;

/// Returns a line's class, and its box's x, y, width and height.
fn parse_line(line: &str, has_keypoints: bool) -> Option<(usize, [f64; 4])> {
    let mut words = line.split_whitespace();
    let class = words.next()?.trim_end_matches(".0").parse().ok()?;
    let numbers: Vec<f64> = words.map(|word| word.replace(',', ".").parse().ok()).collect::<Option<_>>()?;
    let (&[x, y, width, height], rest) = numbers.split_first_chunk()?;
    // An outline has an even count of numbers, none above 1. A keypoint's third number is 2 if it is visible.
    if has_keypoints || rest.is_empty() || rest.len() % 2 == 1 || rest.contains(&2.0) {
        return Some((class, [x - width / 2.0, y - height / 2.0, width, height]));
    }
    let along = |axis: usize| numbers.iter().copied().skip(axis).step_by(2);
    let [x, y] = [0, 1].map(|axis| along(axis).fold(f64::MAX, f64::min));
    let [right, bottom] = [0, 1].map(|axis| along(axis).fold(f64::MIN, f64::max));
    Some((class, [x, y, right - x, bottom - y]))
}

pub fn recognises(text: &str) -> bool {
    let first = lines::numbered(text).next().and_then(|(_, line)| parse_line(line, false));
    first.is_some_and(|(_, shares)| shares.iter().all(|share| share.abs() <= 2.0))
}

pub fn parse(text: &str, has_keypoints: bool) -> Result<Vec<(usize, [f64; 4])>> {
    let cause = |number| format!("line {number} is not a class and a box's centre, width and height");
    lines::numbered(text).map(|(number, line)| parse_line(line, has_keypoints).with_context(|| cause(number))).collect()
}

/// What a data set says about all of its labels.
#[derive(Default)]
pub struct DataSet {
    /// The name of each class, by its number.
    pub names: BTreeMap<usize, String>,
    pub has_keypoints: bool,
}

impl DataSet {
    /// Reads the nearest file in or above `folder` that names the classes.
    pub fn near(folder: &Path) -> Self {
        let read = |folder: &Path, name: &&str| text::read(&folder.join(name), NAME_FILE_BYTES).ok();
        let described_in = |folder: &Path| {
            let from_list = |text: String| Self {
                names: lines::numbered(&text).map(|(_, name)| name.to_owned()).enumerate().collect(),
                has_keypoints: false,
            };
            let yaml = ["data.yaml", "dataset.yaml"].iter().find_map(|name| Self::from_yaml(&read(folder, name)?));
            yaml.or_else(|| NAME_LISTS.iter().find_map(|name| read(folder, name)).map(from_list))
        };
        haarscope_media::paths::real_path(folder).ancestors().take(4).find_map(described_in).unwrap_or_default()
    }

    /// Reads Ultralytics' description of a data set, whose `names` are a list, or a map from the classes' numbers.
    fn from_yaml(text: &str) -> Option<Self> {
        let yaml: Value = serde_yaml_ng::from_str(text).ok()?;
        let numbered: Vec<_> = match &yaml["names"] {
            Value::Sequence(names) => names.iter().enumerate().collect(),
            names => {
                names.as_mapping()?.iter().filter_map(|(key, name)| Some((key.as_u64()? as usize, name))).collect()
            }
        };
        let names = numbered.into_iter().filter_map(|(number, name)| Some((number, name.as_str()?.to_owned())));
        Some(Self { names: names.collect(), has_keypoints: !yaml["kpt_shape"].is_null() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_from_each_form_of_yaml() {
        for names in [" ['cat', \"dog, hot\"]", "\n  - cat\n  - dog, hot # food", "\r\n  1: dog, hot\r\n  0: cat\r"] {
            let read = DataSet::from_yaml(&format!("nc: 2\nnames:{names}\ntrain: a")).unwrap();
            assert_eq!(Vec::from_iter(read.names), [(0, "cat".into()), (1, "dog, hot".into())], "{names}");
        }
    }

    #[test]
    fn every_kind_of_line_end_separates_boxes() {
        for end in ["\n", "\r\n", "\r"] {
            let labels = parse(&format!("0 0.5 0.5 1 1{end}1 0.5 0.5 0.5 0.5{end}"), false).unwrap();
            assert_eq!(labels, [(0, [0.0, 0.0, 1.0, 1.0]), (1, [0.25, 0.25, 0.5, 0.5])], "{end:?}");
        }
    }

    #[test]
    fn boxes_outlines_and_poses_give_the_same_corner_and_size() {
        let boxes = "1 0.5 0.5 0.5 0.25\n1 0,5 0,5 0,5 0,25 0.9\n1 0.25 0.375 0.75 0.375 0.5 0.625";
        let poses = "1 0.5 0.5 0.5 0.25 0.4 0.4 1\n1 0.5 0.5 0.5 0.25 0.4 0.4 2 0 0 0";
        assert_eq!(parse(&format!("{boxes}\n{poses}"), false).unwrap(), [(1, [0.25, 0.375, 0.5, 0.25]); 5]);
        let has_keypoints = DataSet::from_yaml("kpt_shape: [1, 2]\nnames: [cat]").unwrap().has_keypoints;
        assert_eq!(parse("1 0.5 0.5 0.5 0.25 0.4 0.4", has_keypoints).unwrap(), [(1, [0.25, 0.375, 0.5, 0.25])]);
    }
}
