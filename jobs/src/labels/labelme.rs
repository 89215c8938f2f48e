//! The labels of one picture in LabelMe's JSON.

use anyhow::{Context, Result};
use haarscope_core::{Point, Vec2};
use serde::Deserialize;

use super::entry::{Entry, ListedBox, Units};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    shapes: Vec<Shape>,
    image_path: Option<String>,
    image_width: Option<f64>,
    image_height: Option<f64>,
}

#[derive(Deserialize)]
struct Shape {
    label: String,
    points: Vec<[f64; 2]>,
    shape_type: Option<String>,
}

impl Shape {
    /// Returns `None` for a point or a line, which has no area.
    fn to_box(&self) -> Option<ListedBox> {
        let points: Vec<_> = self.points.iter().map(|&[x, y]| Point::new(x, y)).collect();
        let listed = match (self.shape_type.as_deref(), &points[..]) {
            (Some("point" | "points" | "line"), _) => return None,
            (Some("circle"), &[centre, on_edge]) => {
                let reach = Vec2::splat(centre.distance(on_edge));
                ListedBox::around(&[centre - reach, centre + reach])
            }
            _ => ListedBox::around(&points),
        };
        Some(listed.of_class(&self.label))
    }
}

pub fn recognises(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"shapes\"") && text.contains("\"imagePath\"")
}

pub fn parse(text: &str) -> Result<Entry> {
    let file: File = serde_json::from_str(text).context("it is not LabelMe's JSON")?;
    let mut boxes: Vec<_> = file.shapes.iter().filter_map(Shape::to_box).collect();
    // Points beside boxes are landmarks. With no box at all, they stand for objects whose size is unknown.
    if boxes.is_empty() {
        boxes.extend(file.shapes.iter().map(|shape| ListedBox::malformed().of_class(&shape.label)));
    }
    Ok(Entry {
        units: Units::stated(file.image_width, file.image_height),
        boxes,
        ..Entry::of(&file.image_path.unwrap_or_default())
    })
}
