//! Converts records in JSON lines to one COCO file. The lines are read twice, so that they need not be held in memory.

use std::io::{BufRead, BufReader, Read, Seek, Write};

use anyhow::Result;
use haarscope_core::{Rect, Search, TurnedBox};
use serde_json::{Value, json};

use super::records::LANDMARK_NAMES;
use crate::search::{LoadedSearch, Searches};

/// COCO's flag for a keypoint that is labelled and visible.
const VISIBLE: u8 = 2;

/// One kind of detection in a COCO file.
pub struct Category {
    label: String,
    has_landmarks: bool,
}

/// Returns a category for each distinct label of the searches.
pub fn categories(searches: &Searches) -> Vec<Category> {
    let mut categories = Vec::<Category>::new();
    for LoadedSearch { label, search, .. } in &searches.all {
        if categories.iter().all(|known| known.label != *label) {
            categories.push(Category { label: label.clone(), has_landmarks: matches!(search, Search::Model(..)) });
        }
    }
    categories
}

fn write_list(out: &mut impl Write, name: &str, items: impl Iterator<Item = Result<Value>>) -> Result<()> {
    write!(out, ",\n\"{name}\": [")?;
    for (index, item) in items.enumerate() {
        write!(out, "{}\n{}", if index == 0 { "" } else { "," }, item?)?;
    }
    Ok(write!(out, "\n]")?)
}

/// Writes a COCO file with an image for each frame. All ids start at 1.
pub fn write(lines: &mut (impl Read + Seek), categories: &[Category], mut out: impl Write) -> Result<()> {
    fn records(lines: &mut (impl Read + Seek)) -> Result<impl Iterator<Item = (usize, Result<Value>)>> {
        lines.rewind()?;
        Ok((1..).zip(BufReader::new(lines).lines().map(|line| Ok(serde_json::from_str(&line?)?))))
    }
    write!(out, "{{\"info\": {{\"description\": \"Detections by haarscope\"}}, \"licenses\": []")?;
    let category = |(id, category): (usize, &Category)| {
        Ok(if category.has_landmarks {
            json!({"id": id, "name": category.label, "keypoints": LANDMARK_NAMES, "skeleton": []})
        } else {
            json!({"id": id, "name": category.label})
        })
    };
    write_list(&mut out, "categories", (1..).zip(categories).map(category))?;

    let image = |(id, record): (usize, Result<Value>)| {
        let record = record?;
        let mut image =
            json!({"id": id, "file_name": record["source"], "width": record["width"], "height": record["height"]});
        if !record["time"].is_null() || record["frame"] != 0 {
            image["frame"] = record["frame"].clone();
        }
        if !record["time"].is_null() {
            image["time"] = record["time"].clone();
        }
        Ok(image)
    };
    write_list(&mut out, "images", records(lines)?.map(image))?;

    let detections = records(lines)?.flat_map(|(image, record)| match record {
        Ok(record) => {
            record["detections"].as_array().into_iter().flatten().map(|found| Ok((image, found.clone()))).collect()
        }
        Err(error) => vec![Err(error)],
    });
    let annotation = |(id, detection): (usize, Result<(usize, Value)>)| {
        let (image, found) = detection?;
        let [x, y, width, height, angle] =
            ["x", "y", "width", "height", "angle"].map(|key| found[key].as_f64().unwrap_or(0.0));
        let rect = TurnedBox::new(Rect::new(x as i32, y as i32, width as u32, height as u32), angle).levelled();
        let bbox: [i64; 4] = [rect.x.into(), rect.y.into(), rect.width.into(), rect.height.into()];
        let category = categories.iter().position(|category| found["label"] == category.label).map(|place| place + 1);
        let mut annotation = json!({"id": id, "image_id": image, "category_id": category, "bbox": bbox, "area": bbox[2] * bbox[3], "iscrowd": 0});
        for key in
            ["score", "neighbors", "angle", "confidence", "landmarks"].into_iter().filter(|key| !found[key].is_null())
        {
            annotation[key] = found[key].clone();
        }
        if let Some(points) = found["landmarks"].as_array() {
            let keypoint = |point: &Value| [point[0].clone(), point[1].clone(), VISIBLE.into()];
            annotation["keypoints"] = points.iter().flat_map(keypoint).collect();
            annotation["num_keypoints"] = points.len().into();
        }
        // pycocotools ranks detections by `score`, and the confidence is the better measure to rank by.
        if !found["confidence"].is_null() {
            annotation["score"] = found["confidence"].clone();
        }
        Ok(annotation)
    };
    write_list(&mut out, "annotations", (1..).zip(detections).map(annotation))?;
    writeln!(out, "}}")?;
    Ok(out.flush()?)
}
