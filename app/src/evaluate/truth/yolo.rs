//! The labels of one picture in YOLO's text format, and the names of their classes.
//!
//! Each line is `CLASS CENTRE_X CENTRE_Y WIDTH HEIGHT`, in shares of the picture's size. A line may have a confidence
//! after that, or the points of an outline in place of the box.

use std::path::Path;

use anyhow::{Context, Result};

use super::lines;
use crate::text;

/// The files that name the classes, one on each line.
pub const NAME_LISTS: [&str; 3] = ["classes.txt", "obj.names", "classes.names"];
const NAME_FILE_BYTES: usize = 1 << 20;

/// Returns a line's class, and its box's x, y, width and height.
fn parse_line(line: &str) -> Option<(usize, [f64; 4])> {
    let mut words = line.split_whitespace();
    let class = words.next()?.trim_end_matches(".0").parse().ok()?;
    let numbers: Vec<f64> = words.map(|word| word.replace(',', ".").parse().ok()).collect::<Option<_>>()?;
    if let [x, y, width, height] | [x, y, width, height, _] = numbers[..] {
        return Some((class, [x - width / 2.0, y - height / 2.0, width, height]));
    }
    let along = |axis: usize| numbers.iter().copied().skip(axis).step_by(2);
    let [x, y] = [0, 1].map(|axis| along(axis).fold(f64::MAX, f64::min));
    let [right, bottom] = [0, 1].map(|axis| along(axis).fold(f64::MIN, f64::max));
    (numbers.len() >= 6).then_some((class, [x, y, right - x, bottom - y]))
}

pub fn recognises(text: &str) -> bool {
    let first = lines::numbered(text).next().and_then(|(_, line)| parse_line(line));
    first.is_some_and(|(_, shares)| shares.iter().all(|share| share.abs() <= 2.0))
}

pub fn parse(text: &str) -> Result<Vec<(usize, [f64; 4])>> {
    let cause = |number| format!("line {number} is not a class and a box's centre, width and height");
    lines::numbered(text).map(|(number, line)| parse_line(line).with_context(|| cause(number))).collect()
}

/// Returns the names of the classes, from the nearest file in or above `folder` that lists them.
pub fn class_names(folder: &Path) -> Vec<String> {
    let read = |folder: &Path, name: &&str| text::read(&folder.join(name), NAME_FILE_BYTES).ok();
    let names_in = |folder: &Path| {
        let list = NAME_LISTS.iter().find_map(|name| read(folder, name));
        let list = list.map(|text| lines::numbered(&text).map(|(_, name)| name.to_owned()).collect());
        list.or_else(|| ["data.yaml", "dataset.yaml"].iter().find_map(|name| yaml_names(&read(folder, name)?)))
    };
    crate::source::files::real_path(folder).ancestors().take(4).find_map(names_in).unwrap_or_default()
}

/// Reads the `names` of an Ultralytics data set: a list in brackets, or lines of `- name` or `0: name`.
fn yaml_names(text: &str) -> Option<Vec<String>> {
    let mut lines = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim_end());
    let first = lines.find_map(|line| line.strip_prefix("names:"))?;
    let more = lines.take_while(|line| line.is_empty() || line.starts_with([' ', '-', ']']));
    let items = [first].into_iter().chain(more).flat_map(|line| line.split(','));
    let name = |item: &str| {
        item.rsplit(": ").next().map(|name| name.trim_matches([' ', '-', '[', ']', '{', '}', '\'', '"']).to_owned())
    };
    Some(items.filter_map(name).filter(|name| !name.is_empty()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_from_each_form_of_yaml() {
        for names in [" ['cat', \"hot dog\"]", "\n  - cat\n  - hot dog # food", "\r\n  0: cat\r\n  1: hot dog\r"] {
            assert_eq!(yaml_names(&format!("nc: 2\nnames:{names}\ntrain: a")).unwrap(), ["cat", "hot dog"], "{names}");
        }
    }

    #[test]
    fn boxes_and_outlines_give_the_same_corner_and_size() {
        let lines = parse("1 0.5 0.5 0.5 0.25\n1 0,5 0,5 0,5 0,25 0.9\n1 0.25 0.375 0.75 0.375 0.5 0.625").unwrap();
        assert_eq!(lines, [(1, [0.25, 0.375, 0.5, 0.25]); 3]);
    }
}
