//! The labels of one picture in Pascal VOC's XML format.

use anyhow::{Context, Result};
use serde::Deserialize;

use super::{
    entry::{Entry, ListedBox, Units},
    label::LabelKind,
};

#[derive(Deserialize)]
struct Annotation {
    filename: Option<String>,
    path: Option<String>,
    size: Option<PictureSize>,
    #[serde(default)]
    object: Vec<Object>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PictureSize {
    width: String,
    height: String,
}

#[derive(Deserialize)]
struct Object {
    name: String,
    #[serde(default)]
    difficult: String,
    bndbox: Edges,
    #[serde(default)]
    attributes: Attributes,
    /// Its parts that have boxes of their own, such as a person's head.
    #[serde(default)]
    part: Vec<Object>,
}

/// CVAT keeps a box's angle here.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Attributes {
    attribute: Vec<Attribute>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Attribute {
    name: String,
    value: String,
}

#[derive(Deserialize)]
struct Edges {
    xmin: String,
    ymin: String,
    xmax: String,
    ymax: String,
}

pub fn recognises(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<annotation") && !text.contains("<annotations")
}

/// The parts of an object are left out, unless they are of the `category` that the user has asked for.
pub fn parse(text: &str, category: Option<&str>) -> Result<Entry> {
    anyhow::ensure!(recognises(text), "it is not Pascal VOC XML");
    let file: Annotation = quick_xml::de::from_str(text).context("it is not Pascal VOC XML")?;
    let number = |text: &str| text.trim().parse::<f64>().ok();
    let listed = |Object { name, difficult, bndbox: Edges { xmin, ymin, xmax, ymax }, attributes, .. }: &Object| {
        let [left, top, right, bottom] = [xmin, ymin, xmax, ymax].map(|edge| number(edge).unwrap_or(f64::NAN));
        let kind = LabelKind::invalid_if(["1", "true"].contains(&difficult.trim()));
        let rotation = attributes.attribute.iter().find(|attribute| attribute.name == "rotation");
        let angle = rotation.and_then(|rotation| number(&rotation.value)).unwrap_or_default();
        ListedBox { angle, ..ListedBox::new([left, top, right - left, bottom - top], kind).of_class(name) }
    };
    let is_wanted = |part: &&Object| category.is_some_and(|wanted| wanted.eq_ignore_ascii_case(part.name.trim()));
    let parts = file.object.iter().flat_map(|object| &object.part).filter(is_wanted);
    let size = file.size.unwrap_or_default();
    let path = file.path.filter(|path| Entry::of(path).path.is_file()).or(file.filename).unwrap_or_default();
    Ok(Entry {
        units: Units::stated(number(&size.width), number(&size.height)),
        boxes: file.object.iter().chain(parts).map(listed).collect(),
        ..Entry::of(path.trim())
    })
}
