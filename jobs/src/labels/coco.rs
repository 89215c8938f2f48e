//! Labels in COCO's JSON format.

use std::{
    collections::{BTreeSet, HashMap},
    path::PathBuf,
};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;

use super::{
    classes,
    label::{Label, LabelKind, Labelled},
};

#[derive(Deserialize)]
struct Coco {
    images: Vec<CocoImage>,
    annotations: Vec<Annotation>,
    #[serde(default)]
    categories: Vec<Category>,
}

#[derive(Deserialize)]
struct CocoImage {
    id: Value,
    file_name: PathBuf,
}

#[derive(Deserialize)]
struct Annotation {
    image_id: Value,
    #[serde(default)]
    category_id: Value,
    bbox: [f64; 4],
    #[serde(default)]
    iscrowd: Value,
}

#[derive(Deserialize)]
struct Category {
    id: Value,
    name: String,
}

/// Reads the annotations of one category: the one that is named, or else the only one in use, or else `face`.
pub fn parse(text: &str, category: Option<&str>) -> Result<Vec<Labelled>> {
    let file: Coco = serde_json::from_str(text).context("it is neither JSON lines nor a COCO file")?;
    let names: HashMap<_, _> =
        file.categories.iter().map(|category| (category.id.to_string(), &category.name)).collect();
    let class_of = |annotation: &Annotation| {
        let id = annotation.category_id.to_string();
        names.get(&id).map_or(id, |&name| name.clone())
    };
    let class_names: Vec<_> = file.annotations.iter().map(class_of).collect();
    let mut classes: BTreeSet<_> = class_names.iter().map(String::as_str).collect();
    // A category that no annotation uses is no reason to ask, but it can be chosen.
    if category.is_some() || classes.len() > 1 {
        classes.extend(names.values().map(|name| name.as_str()));
    }
    let wanted = classes::choose(&classes, category)?;
    let places: HashMap<_, _> =
        file.images.iter().enumerate().map(|(place, image)| (image.id.to_string(), place)).collect();
    let mut pictures: Vec<_> =
        file.images.iter().map(|image| Labelled { path: image.file_name.clone(), labels: Vec::new() }).collect();
    let classed = file.annotations.iter().zip(&class_names);
    for (annotation, _) in classed.filter(|(_, class)| classes::is_chosen(class, wanted)) {
        let id = &annotation.image_id;
        let is_crowd = annotation.iscrowd == 1 || annotation.iscrowd == true;
        let kind = if is_crowd { LabelKind::Crowd } else { LabelKind::Required };
        let place = places
            .get(&id.to_string())
            .with_context(|| format!("an annotation is of image {id}, which is not listed"))?;
        pictures[*place].labels.push(Label::new(annotation.bbox, 0.0, kind));
    }
    Ok(pictures)
}
