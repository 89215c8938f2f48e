//! Tells the format of a file or a folder of labels from its contents, and reads it.

use std::{collections::HashMap, path::Path};

use anyhow::{Context, Result, bail, ensure};
use haarscope_media::{paths::has_extension, text};

use super::{
    coco, cvat,
    entry::Listing,
    label_files::{self, LabelFiles},
    lines, spreadsheet, table,
    ultralytics::Split,
    wider,
};
use crate::warnings::Warnings;

/// Returns the most bytes of a file that starts with `start`. Only JSON, CVAT's XML and CSV are ever large, so another
/// file that is given by mistake is refused before it fills the memory.
fn size_limit(start: &str) -> usize {
    let keys = ["images", "annotations", "categories", "faces", "detections", "shapes", "corrections"];
    let is_json = start.trim_start().starts_with('{') && keys.iter().any(|key| start.contains(&format!("\"{key}\"")));
    if is_json || cvat::recognises(start) || spreadsheet::Header::find(start).is_some() { 1 << 30 } else { 32 << 20 }
}

/// Returns the text of a file of labels, or `None` for a folder or a data set's YAML.
pub fn text_of(path: &Path) -> Result<Option<String>> {
    let is_text = !path.is_dir() && !has_extension(path, &["yaml", "yml"]);
    is_text.then(|| text::read_with_limit_by_start(path, size_limit)).transpose()
}

/// How to read some labels.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    /// Where the pictures are, if the user says so.
    pub images: Option<&'a Path>,
    pub category: Option<&'a str>,
    pub split: Split,
}

impl Reader<'_> {
    /// Reads the labels at `path`, whose `text` is what [`text_of`] gives. Errors name the path.
    pub fn read(self, path: &Path, text: Option<&str>, warnings: &mut Warnings) -> Result<Listing> {
        let mut files = LabelFiles::new(self.category);
        let listing = match text {
            None if !path.is_dir() => files.of_yaml(path, self.split),
            Some(text) if !label_files::recognises(text) => parse_list(text),
            _ => files.under(path, self.images, warnings),
        };
        listing.with_context(|| path.display().to_string())
    }
}

/// Parses a file that lists many pictures.
pub(super) fn parse_list(text: &str) -> Result<Listing> {
    let start = text.trim_start();
    let first_line = start.split(['\n', '\r']).next().unwrap_or_default();
    ensure!(
        !start.starts_with("```") && !start.starts_with("// "),
        "its first line is a Markdown fence or a comment: remove it"
    );
    let first_keys = || serde_json::from_str::<HashMap<String, serde::de::IgnoredAny>>(first_line);
    let listing = if start.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{')) {
        bail!("it is a JSON list, with no `images`: COCO labels are needed, not results")
    } else if first_keys().is_ok_and(|keys| !keys.contains_key("images")) {
        let entries: Vec<_> = lines::parse_each(text, lines::json_line)?.into_iter().flatten().collect();
        Listing { has_search_labels: true, is_from_detect: start.starts_with("{\"source\""), ..entries.into() }
    } else if start.starts_with('{') {
        coco::parse(text)?
    } else if cvat::recognises(text) {
        cvat::parse(text)?
    } else if start.starts_with('<') {
        bail!("it is XML, but neither Pascal VOC's nor CVAT's")
    } else if table::recognises(text) {
        table::parse(text)?
    } else if let Some(header) = spreadsheet::Header::find(text) {
        spreadsheet::parse(text, header)?
    } else if wider::recognises(text) {
        wider::parse(text)?.into()
    } else {
        lines::list(text)?.into()
    };
    ensure!(!listing.entries.is_empty(), "it lists no pictures");
    Ok(listing)
}
