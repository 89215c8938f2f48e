//! Reads labels: JSON lines, COCO, and the lists that `opencv_createsamples` takes.

use std::{
    collections::{BTreeSet, HashMap},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use haarscope_core::{Rect, limits};
use serde::Deserialize;
use serde_json::Value;

use crate::text;

const MOST_BYTES: usize = 1 << 30;

/// One picture and all that should be found in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Labelled {
    pub path: PathBuf,
    pub labels: Vec<Label>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    pub rect: Rect,
    pub angle: f64,
    /// COCO's crowds need not be found, and a box inside one is not false.
    pub is_crowd: bool,
}

fn label([x, y, width, height]: [f64; 4], angle: f64, is_crowd: bool) -> Result<Label> {
    let fits = [x, y, width, height].iter().all(|number| number.abs() <= f64::from(2 * limits::FRAME_SIDE));
    ensure!(
        fits && width >= 0.0 && height >= 0.0 && angle.is_finite(),
        "{x} {y} {width} {height} is not a box's x, y, width and height"
    );
    // Public sets have a few boxes of no size. Like pycocotools, this counts them.
    let [width, height] = [width, height].map(|side| side.round().max(1.0) as u32);
    Ok(Label { rect: Rect::new(x.round() as i32, y.round() as i32, width, height), angle, is_crowd })
}

/// Each line that is not blank or a comment, through `parse`.
fn by_line(text: &str, parse: impl Fn(&str) -> Result<Labelled>) -> Result<Vec<Labelled>> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    lines.map(|(number, line)| parse(line).with_context(|| format!("line {number}"))).collect()
}

/// `detect`'s own records can serve as labels too.
fn json_line(line: &str) -> Result<Labelled> {
    #[derive(Deserialize)]
    struct Line {
        #[serde(alias = "source")]
        file: PathBuf,
        #[serde(alias = "detections")]
        faces: Vec<Face>,
        #[serde(default)]
        frame: u64,
    }
    #[derive(Deserialize)]
    struct Face {
        x: f64,
        y: f64,
        width: f64,
        height: f64,
        #[serde(default)]
        angle: f64,
    }
    let line: Line = serde_json::from_str(line)
        .map_err(|error| anyhow::anyhow!("{}", error.to_string().replace(" at line 1", " at")))?;
    ensure!(line.frame == 0, "it is a frame of a video, and labels are of pictures");
    let labels = line.faces.iter().map(|face| label([face.x, face.y, face.width, face.height], face.angle, false));
    Ok(Labelled { path: line.file, labels: labels.collect::<Result<_>>()? })
}

/// `NAME COUNT X Y WIDTH HEIGHT …`. The name may have spaces, and a name alone is a picture with nothing in it.
fn list_line(line: &str) -> Result<Labelled> {
    let (mut name, mut numbers) = (line, Vec::new());
    while let Some((rest, number)) =
        name.rsplit_once(char::is_whitespace).and_then(|(rest, last)| Some((rest, last.parse::<f64>().ok()?)))
    {
        name = rest.trim_end();
        numbers.push(number);
    }
    numbers.reverse();
    let (&count, boxes) = numbers.split_first().unwrap_or((&0.0, &[]));
    ensure!(
        4.0 * count == boxes.len() as f64,
        "it counts {count} boxes, which need {} numbers, but has {}",
        4.0 * count,
        boxes.len()
    );
    let labels = boxes.as_chunks().0.iter().map(|&numbers| label(numbers, 0.0, false)).collect::<Result<_>>()?;
    Ok(Labelled { path: name.trim_matches('"').into(), labels })
}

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

fn coco(file: Coco, category: Option<&str>) -> Result<Vec<Labelled>> {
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
        let place = places
            .get(&id.to_string())
            .with_context(|| format!("an annotation is of image {id}, which is not listed"))?;
        pictures[*place].labels.push(label(annotation.bbox, 0.0, is_crowd).with_context(|| format!("image {id}"))?);
    }
    Ok(pictures)
}

fn parse(text: &str, category: Option<&str>) -> Result<Vec<Labelled>> {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    ensure!(
        !text.trim_start().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{')),
        "it is a JSON list, with no `images`: COCO labels are needed, not results"
    );
    let lines = |parse: fn(&str) -> Result<Labelled>| {
        ensure!(category.is_none(), "it is not a COCO file, so it has no categories for --category");
        by_line(text, parse)
    };
    let pictures = match serde_json::from_str::<HashMap<String, serde::de::IgnoredAny>>(first_line) {
        _ if !first_line.starts_with('{') => lines(list_line)?,
        Ok(keys) if !keys.contains_key("images") => lines(json_line)?,
        _ => coco(serde_json::from_str(text).context("it is neither JSON lines nor a COCO file")?, category)?,
    };
    // Some tools write a line for each box.
    let (mut places, mut joined) = (HashMap::new(), Vec::<Labelled>::new());
    for Labelled { path, labels } in pictures {
        let place = *places.entry(path.clone()).or_insert(joined.len());
        joined.extend((place == joined.len()).then(|| Labelled { path, labels: Vec::new() }));
        joined[place].labels.extend(labels);
    }
    ensure!(!joined.is_empty(), "it lists no pictures");
    Ok(joined)
}

/// Pictures are looked for in `images` if that is given. Otherwise beside the file, in `images` there, and from here.
/// What `detect` has written names them from here.
pub fn read(path: &Path, images: Option<&Path>, category: Option<&str>) -> Result<Vec<Labelled>> {
    let text = text::read(path, MOST_BYTES)?;
    let mut pictures = parse(&text, category).with_context(|| path.display().to_string())?;
    let beside = path.with_file_name("");
    let mut folders = vec![beside.clone(), beside.join("images"), PathBuf::new()];
    let is_own =
        text.starts_with("{\"source\"") || text.lines().next().is_some_and(|line| line.contains("by haarscope"));
    folders.rotate_right(is_own.into());
    let folders = images.map_or(folders, |folder| vec![folder.to_owned()]);
    for Labelled { path, .. } in &mut pictures {
        let names = [path.clone(), path.to_string_lossy().replace('\\', "/").into()];
        let mut places = folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(name)));
        *path = places.find(|place| place.is_file()).unwrap_or_else(|| folders[0].join(&*path));
    }
    let first = pictures[0].path.display();
    ensure!(
        pictures.iter().any(|picture| picture.path.is_file()),
        "{}: none of its pictures is there, such as {first}; --images names their folder",
        path.display()
    );
    Ok(pictures)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_formats_give_the_same_labels() {
        let face = |x| Label { rect: Rect::new(x, 20, 30, 40), angle: 0.0, is_crowd: false };
        let expected = [
            Labelled { path: "my 1.png".into(), labels: vec![face(-1), face(5)] },
            Labelled { path: "b.png".into(), labels: vec![] },
        ];
        for text in [
            "my 1.png  2  -1 20 30 40\t5 20 30 40\r\n\r\nb.png 0\r\n",
            "# positives\n\"my 1.png\" 1 -1 20 30 40\nb.png\nmy 1.png 1 5 20 30 40",
            r#"{"file": "my 1.png", "faces": [{"x": -1, "y": 20, "width": 30, "height": 40, "landmarks": []}, {"x": 4.6, "y": 20, "width": 30, "height": 40}]}
               {"source": "b.png", "detections": []}"#,
            r#"{
              "images": [{"id": 7, "file_name": "my 1.png"}, {"id": "b", "file_name": "b.png"}],
              "categories": [{"id": 1, "name": "person"}, {"id": 2, "name": "Face"}],
              "annotations": [{"image_id": 7, "category_id": 2, "bbox": [-1, 20, 30, 40], "iscrowd": 0},
                {"image_id": "b", "category_id": 1, "bbox": [0, 0, 9, 9]}, {"image_id": 7, "category_id": 2, "bbox": [5, 20, 30.2, 40]}]}"#,
        ] {
            assert_eq!(parse(text, None).unwrap(), expected, "{text}");
        }
    }

    #[test]
    fn a_box_of_no_size_is_a_label() {
        assert_eq!(parse("a.png 1 5 6 0 0", None).unwrap()[0].labels[0].rect, Rect::new(5, 6, 1, 1));
    }

    #[test]
    fn faults_are_named() {
        for (text, cause) in [
            ("a.png 1 1 2 3 4\nb.png 2 1 2 3 4", "line 2: it counts 2 boxes"),
            ("a.png 1 1 2 -3 4", "not a box"),
            ("{\"file\": \"a\", \"faces\": []}\n{\"file\": \"b\"}", "line 2: missing field `faces`"),
            (
                r#"{"images": [], "annotations": [{"image_id": 3, "bbox": [0, 0, 1, 1]}]}"#,
                "image 3, which is not listed",
            ),
            ("\n", "no pictures"),
        ] {
            let error = format!("{:#}", parse(text, None).unwrap_err());
            assert!(error.contains(cause), "{error}");
        }
        assert!(parse("a.png 0", Some("face")).unwrap_err().to_string().contains("no categories"));
    }
}
