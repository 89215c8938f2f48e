//! Formats detections as text: a table for people to read, and JSON lines or CSV for programs.

use std::io::{self, Write};

use haarscope_media::{source::Picture, text::printable};
use serde::Serialize;

use crate::{
    labels::{LABEL_WIDTH, text_cell},
    search::{Found, FrameFacts, Searches},
};

/// The names of a network's landmarks, in their order. Right and left are the person's own.
pub const LANDMARK_NAMES: [&str; 5] = ["right_eye", "left_eye", "nose", "right_mouth", "left_mouth"];

/// A way to write records.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    serde::Deserialize,
    strum::Display,
    strum::EnumMessage,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = haarscope_core::Error, parse_err_fn = haarscope_core::unknown_name::<Format>)]
pub enum Format {
    /// Aligned columns, for reading
    #[default]
    Table,
    /// One JSON object per frame
    Jsonl,
    /// One row per detection, and one for a frame with none
    Csv,
    /// One COCO file, as pycocotools loads it
    Coco,
    /// A folder with YOLO's text file for each picture
    Yolo,
    /// A folder with a Pascal VOC file for each picture
    Voc,
    /// A folder with an XMP file of face regions for each picture, as digiKam and Lightroom read them
    Xmp,
}

impl Format {
    /// Returns true if it has a file for each picture, and no text of its own.
    pub fn has_a_file_for_each_picture(self) -> bool {
        matches!(self, Self::Yolo | Self::Voc | Self::Xmp)
    }

    /// Returns the text that goes before the first record. CSV has columns for landmarks only if a network runs.
    pub fn header(self, has_landmarks: bool) -> String {
        match self {
            Self::Table => {
                "     x      y  width height neighbors   score  angle confidence  label                source\n".into()
            }
            Self::Csv => {
                let names = LANDMARK_NAMES.iter().filter(|_| has_landmarks);
                let landmarks: String = names.map(|name| format!(",{name}_x,{name}_y")).collect();
                format!(
                    "source,frame,time,x,y,width,height,neighbors,score,label,parent,id,angle,confidence{landmarks}\n"
                )
            }
            Self::Jsonl | Self::Coco | Self::Yolo | Self::Voc | Self::Xmp => String::new(),
        }
    }

    /// Formats one frame's record. For COCO this gives a JSON line, which the job converts at its end.
    pub fn lines(self, record: &Record) -> io::Result<Vec<u8>> {
        let mut text = Vec::new();
        match self {
            Self::Table => table(&mut text, record)?,
            Self::Yolo | Self::Voc | Self::Xmp => {}
            Self::Csv => csv(&mut text, record)?,
            Self::Jsonl | Self::Coco => {
                serde_json::to_writer(&mut text, record)?;
                text.push(b'\n');
            }
        }
        Ok(text)
    }
}

/// The detections in one frame. The names of the fields are those of the JSON output.
#[derive(Serialize)]
pub struct Record<'a> {
    source: &'a str,
    frame: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<f64>,
    #[serde(skip)]
    is_page: bool,
    /// True if a network runs, so that each row of CSV has cells for landmarks.
    #[serde(skip)]
    has_landmarks: bool,
    width: u32,
    height: u32,
    detections: Vec<Detection<'a>>,
}

#[derive(Serialize)]
struct Detection<'a> {
    x: i32,
    y: i32,
    width: u32,
    height: u32,
    neighbors: u32,
    score: f64,
    angle: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    confidence: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    landmarks: Option<[[f32; 2]; 5]>,
    label: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u32>,
}

impl<'a> Record<'a> {
    /// Describes what `searches` have found in a frame of the input that is called `source`.
    pub fn new(source: &'a str, picture: &Picture, searches: &'a Searches, found: &[Found]) -> Self {
        Self::of_frame(source, FrameFacts::of(picture), searches, found)
    }

    pub(crate) fn of_frame(source: &'a str, frame: FrameFacts, searches: &'a Searches, found: &[Found]) -> Self {
        let detection =
            |&Found { rect, neighbors, score, angle, confidence, landmarks, search, parent, id, .. }: &Found| {
                let label = &searches.all[search].label;
                Detection {
                    x: rect.x,
                    y: rect.y,
                    width: rect.width,
                    height: rect.height,
                    neighbors,
                    score,
                    angle,
                    confidence,
                    landmarks,
                    label,
                    parent,
                    id,
                }
            };
        let size = frame.size;
        let time = frame.time.map(|time| (time * 1e6).round() / 1e6);
        Self {
            source,
            frame: frame.index,
            time,
            is_page: frame.is_page,
            has_landmarks: searches.has_model(),
            width: size.width,
            height: size.height,
            detections: found.iter().map(detection).collect(),
        }
    }
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn csv(out: &mut Vec<u8>, record: &Record) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    let frame = [text_cell(record.source), record.frame.to_string(), or_blank(record.time)];
    let row = |d: &Detection| {
        let x = d.x.to_string();
        let y = d.y.to_string();
        let width = d.width.to_string();
        let height = d.height.to_string();
        [
            x,
            y,
            width,
            height,
            d.neighbors.to_string(),
            d.score.to_string(),
            text_cell(d.label),
            or_blank(d.parent),
            or_blank(d.id),
            d.angle.to_string(),
            or_blank(d.confidence),
        ]
    };
    let rows = record.detections.iter().map(|detection| (row(detection), detection.landmarks));
    for (row, landmarks) in rows.chain(record.detections.is_empty().then(Default::default)) {
        let points = landmarks.map(|points| points.map(|point| point.map(|coordinate| coordinate.to_string())));
        let points = points.unwrap_or_default();
        csv.write_record(
            frame.iter().chain(&row).chain(points.as_flattened().iter().filter(|_| record.has_landmarks)),
        )?;
    }
    csv.flush()
}

fn table(out: &mut Vec<u8>, record: &Record) -> io::Result<()> {
    let moment = match record.time {
        Some(time) => format!("  frame {} at {time:.3} s", record.frame),
        None if record.is_page => format!("  frame {}", record.frame),
        None => String::new(),
    };
    let source = printable(record.source) + &moment;
    for Detection { x, y, width, height, neighbors, score, angle, confidence, label, id, .. } in &record.detections {
        let label = printable(label) + &or_blank(id.map(|id| format!(" #{id}")));
        let confidence = confidence.map_or("-".to_owned(), |confidence| format!("{confidence:.3}"));
        write!(out, "{x:>6} {y:>6} {width:>6} {height:>6} {neighbors:>9} {score:>7.3} ")?;
        writeln!(out, "{angle:>6.1} {confidence:>10}  {label:<LABEL_WIDTH$} {source}")?;
    }
    if record.detections.is_empty() {
        writeln!(
            out,
            "{0:>6} {0:>6} {0:>6} {0:>6} {0:>9} {0:>7} {0:>6} {0:>10}  {1:<LABEL_WIDTH$} {source}",
            "-", "nothing found"
        )?;
    }
    Ok(())
}
