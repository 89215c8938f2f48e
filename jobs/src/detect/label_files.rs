//! Writes one picture's detections as a file of its own: YOLO's text, Pascal VOC's XML, or XMP face regions.

use std::{fmt::Write, path::PathBuf};

use anyhow::{Result, ensure};
use haarscope_core::{Rect, Search, Size};
use haarscope_media::{
    output::Name,
    source::{Geometry, Origin, Picture},
    text::printable,
};
use quick_xml::escape::escape;

use super::records::Format;
use crate::search::{Found, LoadedSearch, Searches};

/// The file that names YOLO's classes.
pub const CLASS_LIST: &str = "classes.txt";
const FACE: &str = "face";

/// Returns `face` for a search for faces, and else the search's label.
fn class_of(search: &LoadedSearch) -> &str {
    let finds_faces =
        matches!(search.search, Search::Model(..)) || search.label.contains(FACE) && !search.label.contains("catface");
    if finds_faces { FACE } else { &search.label }
}

/// Returns each class once. Its place here is its number in YOLO.
pub fn classes(searches: &Searches) -> Vec<&str> {
    let mut classes = Vec::new();
    for class in searches.all.iter().map(class_of) {
        if !classes.contains(&class) {
            classes.push(class);
        }
    }
    classes
}

/// Returns the path of a picture's file inside the output folder, and its text. `source` is the picture's path.
pub fn label_file(
    format: Format,
    source: &str,
    name: &Name,
    picture: &Picture,
    searches: &Searches,
    found: &[Found],
) -> Result<(PathBuf, String)> {
    ensure!(
        matches!(picture.origin, Origin::Photo),
        "it has several frames, and {format} is for single pictures: use jsonl, csv or coco"
    );
    let size = picture.size();
    let clipped = |found: &Found| {
        Some((class_of(&searches.all[found.search]), found.turned_box().levelled().intersect(size.into())?))
    };
    let boxes: Vec<_> = found.iter().filter_map(clipped).collect();
    Ok(match format {
        Format::Yolo => {
            let path = name.ending_in(".txt");
            ensure!(!path.ends_with(CLASS_LIST), "its labels would take the name of {CLASS_LIST}: rename it");
            (path, yolo(&boxes, size, &classes(searches))?)
        }
        Format::Voc => (name.ending_in(".xml"), voc(&boxes, source, picture)?),
        _ => (name.path().with_added_extension("xmp"), xmp(&boxes, picture.geometry())?),
    })
}

/// Returns a box's x, y, width and height as shares of the picture's sides.
fn shares(rect: Rect, size: Size) -> [f64; 4] {
    let across = |pixels: f64| pixels / f64::from(size.width);
    let down = |pixels: f64| pixels / f64::from(size.height);
    [across(rect.x.into()), down(rect.y.into()), across(rect.width.into()), down(rect.height.into())]
}

fn centred([x, y, width, height]: [f64; 4]) -> [f64; 4] {
    [x + width / 2.0, y + height / 2.0, width, height]
}

fn yolo(boxes: &[(&str, Rect)], size: Size, classes: &[&str]) -> Result<String> {
    let mut text = String::new();
    for &(class, rect) in boxes {
        let number = classes.iter().position(|&known| known == class).unwrap_or_default();
        let [x, y, width, height] = centred(shares(rect, size));
        writeln!(text, "{number} {x:.7} {y:.7} {width:.7} {height:.7}")?;
    }
    Ok(text)
}

fn voc(boxes: &[(&str, Rect)], source: &str, picture: &Picture) -> Result<String> {
    // XML cannot hold control characters.
    let escaped = |text: &str| escape(printable(text)).into_owned();
    let Size { width, height } = picture.size();
    let depth = if picture.image.color().has_color() { 3 } else { 1 };
    let file_name = source.rsplit(std::path::is_separator).next().unwrap_or(source);
    let mut text = String::from("<annotation>\n");
    writeln!(text, "  <filename>{}</filename>\n  <path>{}</path>", escaped(file_name), escaped(source))?;
    writeln!(text, "  <size><width>{width}</width><height>{height}</height><depth>{depth}</depth></size>")?;
    for &(class, rect) in boxes {
        writeln!(text, "  <object>\n    <name>{}</name>\n    <difficult>0</difficult>", escaped(class))?;
        write!(text, "    <bndbox><xmin>{}</xmin><ymin>{}</ymin>", rect.x, rect.y)?;
        writeln!(text, "<xmax>{}</xmax><ymax>{}</ymax></bndbox>\n  </object>", rect.right(), rect.bottom())?;
    }
    Ok(text + "</annotation>\n")
}

/// The Metadata Working Group's regions refer to the picture as it is stored, before its orientation is applied.
fn xmp(boxes: &[(&str, Rect)], picture: Geometry) -> Result<String> {
    let mut regions = String::new();
    for &(_, rect) in boxes.iter().filter(|(class, _)| *class == FACE) {
        let [x, y, width, height] = centred(picture.stored_shares(shares(rect, picture.size)));
        write!(
            regions,
            r#"
      <rdf:li rdf:parseType="Resource">
       <mwg-rs:Type>Face</mwg-rs:Type>
       <mwg-rs:Area stArea:x="{x:.7}" stArea:y="{y:.7}" stArea:w="{width:.7}" stArea:h="{height:.7}" stArea:unit="normalized"/>
      </rdf:li>"#
        )?;
    }
    let Size { width, height } = picture.stored_size();
    Ok(format!(
        r#"<x:xmpmeta xmlns:x="adobe:ns:meta/">
 <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
  <rdf:Description rdf:about=""
    xmlns:mwg-rs="http://www.metadataworkinggroup.com/schemas/regions/"
    xmlns:stArea="http://ns.adobe.com/xmp/sType/Area#"
    xmlns:stDim="http://ns.adobe.com/xap/1.0/sType/Dimensions#">
   <mwg-rs:Regions rdf:parseType="Resource">
    <mwg-rs:AppliedToDimensions stDim:w="{width}" stDim:h="{height}" stDim:unit="pixel"/>
    <mwg-rs:RegionList>
     <rdf:Bag>{regions}
     </rdf:Bag>
    </mwg-rs:RegionList>
   </mwg-rs:Regions>
  </rdf:Description>
 </rdf:RDF>
</x:xmpmeta>
"#
    ))
}
