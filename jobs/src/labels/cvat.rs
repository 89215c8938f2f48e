//! Labels in CVAT's XML, for images or for a video.

use anyhow::{Context, Result};
use haarscope_core::Point;
use serde::Deserialize;

use super::{
    entry::{Entry, ListedBox, Listing, Moment, Units},
    label::LabelKind,
};

#[derive(Deserialize)]
struct Annotations {
    #[serde(default)]
    meta: Meta,
    #[serde(default)]
    image: Vec<Group>,
    #[serde(default)]
    track: Vec<Group>,
}

/// Versions differ in whether a video's facts are inside `task`.
#[derive(Default, Deserialize)]
struct Meta {
    task: Option<Box<Meta>>,
    source: Option<String>,
    original_size: Option<OriginalSize>,
}

#[derive(Deserialize)]
struct OriginalSize {
    width: f64,
    height: f64,
}

/// The shapes of an image, or of a track. Points, skeletons and tags have no area, and are not read.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Group {
    #[serde(rename = "@name")]
    name: String,
    #[serde(rename = "@label")]
    label: String,
    #[serde(rename = "@width")]
    width: Option<f64>,
    #[serde(rename = "@height")]
    height: Option<f64>,
    #[serde(rename = "box")]
    boxes: Vec<Shape>,
    polygon: Vec<Shape>,
    polyline: Vec<Shape>,
    ellipse: Vec<Shape>,
    mask: Vec<Shape>,
    cuboid: Vec<Shape>,
}

/// The attributes of a shape, whose names start with `@`.
#[derive(Deserialize)]
struct Shape(std::collections::HashMap<String, serde_json::Value>);

impl Shape {
    fn text(&self, name: &str) -> Option<&str> {
        self.0.get(&format!("@{name}"))?.as_str()
    }

    fn number(&self, name: &str) -> Option<f64> {
        self.text(name)?.trim().parse().ok()
    }

    fn to_box(&self) -> ListedBox {
        let four = |[a, b, c, d]: [&str; 4]| Some([self.number(a)?, self.number(b)?, self.number(c)?, self.number(d)?]);
        let corners = || four(["xtl", "ytl", "xbr", "ybr"]).map(|[x, y, right, bottom]| [x, y, right - x, bottom - y]);
        let ellipse = || {
            four(["cx", "cy", "rx", "ry"]).map(|[x, y, across, down]| [x - across, y - down, 2.0 * across, 2.0 * down])
        };
        let point =
            |pair: &str| pair.split_once(',').and_then(|(x, y)| Some(Point::new(x.parse().ok()?, y.parse().ok()?)));
        let outline = || self.text("points")?.split(';').map(point).collect::<Option<Vec<_>>>();
        let listed = match corners().or_else(ellipse).or_else(|| four(["left", "top", "width", "height"])) {
            Some(numbers) => ListedBox::new(numbers, LabelKind::Required),
            None => ListedBox::around(&outline().unwrap_or_default()),
        };
        ListedBox { angle: self.number("rotation").unwrap_or_default(), ..listed }
    }
}

impl Group {
    /// Yields each shape that is in view, with its box.
    fn shapes(&self) -> impl Iterator<Item = (&Shape, ListedBox)> {
        let all =
            [&self.boxes, &self.polygon, &self.polyline, &self.ellipse, &self.mask, &self.cuboid].into_iter().flatten();
        let in_view = all.filter(|shape| shape.text("outside") != Some("1"));
        in_view.map(|shape| (shape, shape.to_box().of_class(shape.text("label").unwrap_or(&self.label))))
    }
}

pub fn recognises(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<annotations")
}

pub fn parse(text: &str) -> Result<Listing> {
    let file: Annotations = quick_xml::de::from_str(text).context("it is not CVAT's XML")?;
    let of_image = |image: &Group| Entry {
        units: Units::stated(image.width, image.height),
        boxes: image.shapes().map(|(_, listed)| listed).collect(),
        ..Entry::of(&image.name)
    };
    let mut entries: Vec<_> = file.image.iter().map(of_image).collect();
    let metas = || [Some(&file.meta), file.meta.task.as_deref()].into_iter().flatten();
    let size = metas().find_map(|meta| meta.original_size.as_ref());
    let units = Units::stated(size.map(|size| size.width), size.map(|size| size.height));
    for (shape, listed) in file.track.iter().flat_map(Group::shapes) {
        let video =
            metas().find_map(|meta| meta.source.as_ref()).context("it has tracks, but does not name their video")?;
        let moment = Moment::new(shape.number("frame"), None)?;
        entries.push(Entry { moment, units, boxes: vec![listed], ..Entry::of(video) });
    }
    Ok(entries.into())
}
