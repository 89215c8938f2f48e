//! Labels in COCO's JSON format.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result};
use haarscope_core::TurnedBox;
use serde::Deserialize;
use serde_json::Value;

use super::{
    entry::{Entry, ListedBox, Listing, Moment, Units},
    label::{Label, LabelKind},
    lines::{is_set, number},
};

#[derive(Deserialize)]
struct Coco {
    images: Vec<Image>,
    annotations: Vec<Annotation>,
    #[serde(default)]
    categories: Vec<Category>,
}

#[derive(Deserialize)]
struct Image {
    id: Value,
    file_name: String,
    #[serde(default)]
    width: Value,
    #[serde(default)]
    height: Value,
    /// `detect` writes these two for a frame of a video.
    frame: Option<f64>,
    time: Option<f64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Annotation {
    image_id: Value,
    category_id: Value,
    bbox: Value,
    iscrowd: Value,
    ignore: Value,
    /// `detect` writes it beside the upright box that is most like the turned one.
    angle: f64,
    /// CVAT writes a `rotation` here, beside the box before it is turned.
    attributes: Value,
}

#[derive(Deserialize)]
struct Category {
    id: Value,
    name: String,
}

/// Returns an id as text, so that `7` and `"7"` are the same.
fn id_text(id: &Value) -> String {
    id.as_str().map_or_else(|| id.to_string(), str::to_owned)
}

impl Annotation {
    fn to_box(&self) -> ListedBox {
        let numbers = self.bbox.as_array().and_then(|list| list.iter().map(number).collect::<Option<Vec<_>>>());
        let Some(mut numbers) = numbers.and_then(|numbers| <[f64; 4]>::try_from(numbers).ok()) else {
            return ListedBox::malformed();
        };
        let kind = if is_set(&self.iscrowd) { LabelKind::Crowd } else { LabelKind::invalid_if(is_set(&self.ignore)) };
        let upright = Label::new(numbers, self.angle, kind);
        let turned = TurnedBox::new(upright.rect, upright.angle);
        if turned.lies_down() {
            let rect = turned.levelled();
            numbers = [rect.x.into(), rect.y.into(), rect.width.into(), rect.height.into()];
        }
        ListedBox { angle: number(&self.attributes["rotation"]).unwrap_or(self.angle), ..ListedBox::new(numbers, kind) }
    }
}

pub fn parse(text: &str) -> Result<Listing> {
    let file: Coco = serde_json::from_str(text).context("it is neither JSON lines nor a COCO or LabelMe file")?;
    let names: HashMap<_, _> = file.categories.iter().map(|category| (id_text(&category.id), &category.name)).collect();
    let places: HashMap<_, _> =
        file.images.iter().enumerate().map(|(place, image)| (id_text(&image.id), place)).collect();
    anyhow::ensure!(places.len() == file.images.len(), "two of its images have the same id");
    // A document's first page has no number, although its other pages have.
    let numbered: HashSet<_> =
        file.images.iter().filter(|image| image.frame.is_some()).map(|image| &image.file_name).collect();
    let entry = |image: &Image| {
        let frame = image.frame.or((image.time.is_none() && numbered.contains(&image.file_name)).then_some(0.0));
        let units = Units::stated(number(&image.width), number(&image.height));
        Ok(Entry { moment: Moment::new(frame, image.time)?, units, ..Entry::of(&image.file_name) })
    };
    let mut entries: Vec<_> = file.images.iter().map(entry).collect::<Result<_>>()?;
    for annotation in &file.annotations {
        let id = id_text(&annotation.image_id);
        let place = places.get(&id).with_context(|| format!("an annotation is of image {id}, which is not listed"))?;
        let category = id_text(&annotation.category_id);
        entries[*place].boxes.push(annotation.to_box().of_class(names.get(&category).map_or(&category, |name| name)));
    }
    let declared_classes = file.categories.into_iter().map(|category| category.name).collect();
    let is_from_detect = text.lines().next().is_some_and(|line| line.contains("by haarscope"));
    Ok(Listing { declared_classes, is_from_detect, ..entries.into() })
}
