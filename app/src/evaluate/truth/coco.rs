//! Labels in COCO's JSON format.

use std::{
    collections::{BTreeSet, HashMap},
    path::PathBuf,
};

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use serde_json::Value;

use super::label::{Label, LabelKind, Labelled};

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
    let used: BTreeSet<_> = file.annotations.iter().map(|annotation| annotation.category_id.to_string()).collect();
    let named = |name: &str| file.categories.iter().find(|category| category.name.eq_ignore_ascii_case(name));
    let wanted =
        named(category.unwrap_or("face")).map(|category| &category.id).filter(|_| category.is_some() || used.len() > 1);
    if wanted.is_none() && (category.is_some() || used.len() > 1) {
        let names: Vec<_> = file.categories.iter().map(|category| category.name.as_str()).collect();
        bail!("pick one of its categories with --category: {}", names.join(", "));
    }
    let places: HashMap<_, _> =
        file.images.iter().enumerate().map(|(place, image)| (image.id.to_string(), place)).collect();
    let mut pictures: Vec<_> =
        file.images.iter().map(|image| Labelled { path: image.file_name.clone(), labels: Vec::new() }).collect();
    for annotation in file.annotations.iter().filter(|annotation| wanted.is_none_or(|id| *id == annotation.category_id))
    {
        let (id, is_crowd) = (&annotation.image_id, annotation.iscrowd == 1 || annotation.iscrowd == true);
        let kind = if is_crowd { LabelKind::Crowd } else { LabelKind::Required };
        let place = places
            .get(&id.to_string())
            .with_context(|| format!("an annotation is of image {id}, which is not listed"))?;
        pictures[*place].labels.push(Label::new(annotation.bbox, 0.0, kind).with_context(|| format!("image {id}"))?);
    }
    Ok(pictures)
}
