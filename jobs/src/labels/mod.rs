//! Reads labels in any of the supported formats, and finds their pictures.

mod classes;
mod coco;
mod label;
mod label_files;
mod lines;
mod voc;
mod wider;
mod yolo;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use haarscope_media::{paths::path_text, text};

pub use self::label::{Label, LabelKind, Labelled};
use crate::{events::Report, listed_paths, warnings::Warnings};

/// Returns the most bytes of a file that starts with `start`. Only labels in JSON are ever large, so another file that
/// is given by mistake is refused before it fills the memory.
fn size_limit(start: &str) -> usize {
    let keys = ["\"images\"", "\"annotations\"", "\"categories\"", "\"faces\"", "\"detections\""];
    if start.trim_start().starts_with('{') && keys.iter().any(|key| start.contains(key)) { 1 << 30 } else { 32 << 20 }
}

/// Returns a sentence for each malformed box.
fn malformed_boxes(pictures: &[Labelled]) -> impl Iterator<Item = String> {
    pictures.iter().flat_map(|Labelled { path, labels }| {
        let numbers = (1..).zip(labels).filter(|(_, label)| label.kind == LabelKind::Malformed);
        numbers.map(|(number, _)| format!("{}: number {number} is not a box with a place and a size", path_text(path)))
    })
}

/// Parses a list of pictures with their boxes, all of which must be sound.
pub(crate) fn parse(text: &str, category: Option<&str>) -> Result<Vec<Labelled>> {
    let pictures = parse_list(text, category)?;
    malformed_boxes(&pictures).try_for_each(|fault| Err(anyhow::Error::msg(fault)))?;
    Ok(pictures)
}

/// Tells the format of a list of pictures from its text, and parses it.
fn parse_list(text: &str, category: Option<&str>) -> Result<Vec<Labelled>> {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    ensure!(
        !text.trim_start().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{')),
        "it is a JSON list, with no `images`: COCO labels are needed, not results"
    );
    let first_keys = serde_json::from_str::<HashMap<String, serde::de::IgnoredAny>>(first_line);
    let is_json_lines = first_keys.is_ok_and(|keys| !keys.contains_key("images"));
    let is_coco = first_line.starts_with('{') && !is_json_lines;
    ensure!(is_coco || category.is_none(), "its format has no categories for --category");
    let pictures = if is_coco {
        coco::parse(text, category)?
    } else if is_json_lines {
        lines::parse_each(text, lines::json_line)?
    } else if wider::recognises(text) {
        wider::parse(text)?
    } else {
        lines::list(text)?
    };
    // Some tools write a line for each box, so entries for the same picture are merged.
    let mut places = HashMap::new();
    let mut joined = Vec::<Labelled>::new();
    for Labelled { path, labels } in pictures {
        let place = *places.entry(path.clone()).or_insert(joined.len());
        if place == joined.len() {
            joined.push(Labelled { path, labels: Vec::new() });
        }
        joined[place].labels.extend(labels);
    }
    ensure!(!joined.is_empty(), "it lists no pictures");
    Ok(joined)
}

/// A file or a folder of labels, and how to read it.
#[derive(Clone, Debug)]
pub struct LabelSet {
    /// The file or the folder.
    pub path: PathBuf,
    /// Where the pictures are, if they are not beside the labels.
    pub images: Option<PathBuf>,
    /// The class to take, if there are several and it is not `face`.
    pub category: Option<String>,
}

impl LabelSet {
    /// Takes the only class, or the faces, of the labels at `path`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), images: None, category: None }
    }

    /// Reads the labels and finds their pictures. What is wrong with some of them is reported as warnings.
    pub fn read(&self, report: &mut Report) -> Result<Vec<Labelled>> {
        let mut warnings = Warnings::default();
        let labelled = read(&self.path, self.images.as_deref(), self.category.as_deref(), &mut warnings)?;
        warnings.report(report);
        Ok(labelled)
    }
}

/// Reads a file or a folder of labels, and resolves the path of each picture.
pub(crate) fn read(
    path: &Path,
    images: Option<&Path>,
    category: Option<&str>,
    warnings: &mut Warnings,
) -> Result<Vec<Labelled>> {
    if let Some(missing) = images.filter(|images| !images.exists()) {
        bail!("{}: there is no such file or folder", path_text(missing));
    }
    let text = (!path.is_dir()).then(|| text::read_with_limit_by_start(path, size_limit)).transpose()?;
    let pictures = match text.filter(|text| !label_files::recognises(text)) {
        Some(text) => read_list(path, &text, images, category, warnings)?,
        None => label_files::read(path, images, category, warnings).with_context(|| path.display().to_string())?,
    };
    for fault in malformed_boxes(&pictures) {
        warnings.add("skipped bad boxes", fault);
    }
    Ok(pictures)
}

/// Parses a list of pictures, and finds them.
///
/// They are looked for first in the folder `images`, if that is given. Then they are looked for beside the file, then
/// in a folder called `images` beside it, and then in the current folder. For a file that `detect` wrote, the current
/// folder comes first, because its paths are those that were typed on the command line. Last, they are looked for by the
/// endings of their paths.
fn read_list(
    path: &Path,
    text: &str,
    images: Option<&Path>,
    category: Option<&str>,
    warnings: &mut Warnings,
) -> Result<Vec<Labelled>> {
    let mut pictures = parse_list(text, category).with_context(|| path.display().to_string())?;
    let beside = path.with_file_name("");
    let mut folders = vec![beside.clone(), beside.join("images"), PathBuf::new()];
    let is_from_detect =
        text.starts_with("{\"source\"") || text.lines().next().is_some_and(|line| line.contains("by haarscope"));
    folders.rotate_right(is_from_detect.into());
    let roots = vec![beside.clone(), beside.join("../images"), beside.join("../JPEGImages")];
    let [folders, roots] =
        [folders, roots].map(|usual| images.map(Path::to_owned).into_iter().chain(usual).collect::<Vec<_>>());
    listed_paths::locate(
        &mut Vec::from_iter(pictures.iter_mut().map(|picture| &mut picture.path)),
        &folders,
        &roots,
        warnings,
    );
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
    use haarscope_core::Rect;

    use super::*;

    #[test]
    fn all_formats_give_the_same_labels() {
        let face = |x| Label { rect: Rect::new(x, 20, 30, 40), angle: 0.0, kind: LabelKind::Required };
        let expected = [
            Labelled { path: "my 1.png".into(), labels: vec![face(-1), face(5)] },
            Labelled { path: "b.png".into(), labels: vec![] },
        ];
        for text in [
            "my 1.png  2  -1 20 30 40\t5 20 30 40\r\n\r\nb.png 0\r\n",
            "# positives\n\"my 1.png\" 1 -1 20 30 40\nb.png\nmy 1.png 1 5 20 30 40",
            "my 1.png\r\n2\r\n-1 20 30 40 2 0 1 0 0 0 \r\n5 20 30 40 0 0 0 0 1 1 \r\nb.png\r\n0\r\n0 0 0 0 0 0 0 0 0 0 \r\n",
            "my 1.png\n1\n-1 20 30 40\n\nb.png\n0\nmy 1.png\n1\n5\t20\t30\t40",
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
    fn invalid_faces_are_marked() {
        let face = r#""x": 1, "y": 2, "width": 3, "height": 4, "invalid""#;
        for text in [
            "a.png\n2\n1 2 -3 4 0 0 0 1 0 0\n1 2 3 4 1 1 1 0 1 1",
            &format!(r#"{{"file": "a.png", "faces": [{{{face}: 1}}, {{{face}: false}}]}}"#),
        ] {
            let kinds: Vec<_> = parse(text, None).unwrap()[0].labels.iter().map(|label| label.kind).collect();
            assert_eq!(kinds, [LabelKind::Invalid, LabelKind::Required], "{text}");
        }
    }

    #[test]
    fn a_box_of_no_size_is_a_label() {
        assert_eq!(parse("a.png 1 5 6 0 0", None).unwrap()[0].labels[0].rect, Rect::new(5, 6, 1, 1));
    }

    #[test]
    fn faults_are_named() {
        for (text, cause) in [
            ("a.png 0\nb.png 2 1 2 3 4", "line 2: it counts 2 boxes"),
            ("a.png 1 1 2 3 4\nb.png 2 1 2 3 4", "b.png: number 2 is not a box"),
            ("a.png 1 1 2 -3 4", "not a box"),
            ("{\"file\": \"a\", \"faces\": []}\n{\"file\": \"b\"}", "line 2: missing field `faces`"),
            (
                r#"{"images": [], "annotations": [{"image_id": 3, "bbox": [0, 0, 1, 1]}]}"#,
                "image 3, which is not listed",
            ),
            ("a.png\n2\n1 2 3 4\nb.png\n0", "line 1: a.png counts 2 faces, but has 1: line 4 is not"),
            ("a.png\n99999999999\n1 2 3 4", "counts 99999999999 faces, but has 1"),
            ("a.png\n1\n1 2 3 4\n5 6 7 8\nb.png\n0", "line 4: `5 6 7 8` should be a picture's name"),
            ("\n", "no pictures"),
        ] {
            let error = format!("{:#}", parse(text, None).unwrap_err());
            assert!(error.contains(cause), "{error}");
        }
        assert!(parse("a.png 0", Some("face")).unwrap_err().to_string().contains("no categories"));
    }
}
