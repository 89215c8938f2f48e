//! The labels of one picture in Pascal VOC's XML format.

use anyhow::{Context, Result};
use serde::Deserialize;

use super::label::{Label, LabelKind};

#[derive(Deserialize)]
struct Annotation {
    filename: Option<String>,
    #[serde(default)]
    object: Vec<Object>,
}

#[derive(Deserialize)]
struct Object {
    name: String,
    #[serde(default)]
    difficult: String,
    bndbox: Edges,
}

#[derive(Deserialize)]
struct Edges {
    xmin: String,
    ymin: String,
    xmax: String,
    ymax: String,
}

/// A box with the name of its class.
pub type ClassedLabel = (String, Label);

pub fn recognises(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<annotation")
}

/// Returns the picture's name, if the file gives one, and each box with its class.
pub fn parse(text: &str) -> Result<(Option<String>, Vec<ClassedLabel>)> {
    let file: Annotation = quick_xml::de::from_str(text).context("it is not Pascal VOC XML")?;
    let label = |Object { name, difficult, bndbox: Edges { xmin, ymin, xmax, ymax } }| {
        let [left, top, right, bottom] = [xmin, ymin, xmax, ymax].map(|edge| edge.trim().parse().unwrap_or(f64::NAN));
        let kind = LabelKind::invalid_if(["1", "true"].contains(&difficult.trim()));
        (name.trim().to_owned(), Label::new([left, top, right - left, bottom - top], 0.0, kind))
    };
    Ok((file.filename, file.object.into_iter().map(label).collect()))
}
