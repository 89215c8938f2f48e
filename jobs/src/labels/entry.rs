//! What a file says about one picture or one frame, before that is compared with the picture. Every format is read into it.

use std::path::PathBuf;

use haarscope_core::{Point, Size, TurnedBox};
use haarscope_media::paths::path_from_text;
use serde::{Deserialize, Serialize};

use super::label::{Label, LabelKind};

/// The boxes of one picture or one frame.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// As the file has it. Only its reader needs it.
    #[serde(skip)]
    pub path: PathBuf,
    /// True if the picture is not known, and `path` is its name without an extension.
    #[serde(skip)]
    pub is_stem: bool,
    pub moment: Moment,
    pub units: Units,
    pub boxes: Vec<ListedBox>,
    /// Why the picture's boxes cannot be trusted, if they cannot.
    pub fault: Option<String>,
}

/// Which frame of a video an entry is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Moment {
    #[default]
    Unstated,
    /// Counted from 0.
    Frame(u64),
    Seconds(f64),
}

/// What an entry's numbers measure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Units {
    #[default]
    Pixels,
    /// The pixels of a picture that is said to have this width and height.
    PixelsOf([u32; 2]),
    /// Shares of the picture's width and height.
    Shares,
}

/// A box as a file has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedBox {
    /// Its x, y, width and height.
    pub numbers: [f64; 4],
    pub angle: f64,
    pub kind: LabelKind,
    pub class: Option<String>,
    /// In a report of `hide`, whether it was covered.
    pub was_hidden: Option<bool>,
}

impl Entry {
    /// Starts the entry of a path in which `\xE9` may stand for a byte that is not UTF-8.
    pub fn of(path: &str) -> Self {
        Self { path: path_from_text(path), ..Self::default() }
    }

    /// Makes the entry of boxes that a program gives.
    pub fn with_boxes(boxes: &[TurnedBox]) -> Self {
        let listed = |&TurnedBox { centre, size, angle }: &TurnedBox| {
            let corner = centre - size.to_vec2() / 2.0;
            ListedBox { angle, ..ListedBox::new([corner.x, corner.y, size.width, size.height], LabelKind::Required) }
        };
        Self { boxes: boxes.iter().map(listed).collect(), ..Self::default() }
    }
}

impl Moment {
    /// The frame is preferred, because it is exact. Data frames write whole numbers as floats.
    pub fn new(frame: Option<f64>, seconds: Option<f64>) -> anyhow::Result<Self> {
        match frame {
            Some(frame) if frame < 0.0 || frame.fract() != 0.0 => anyhow::bail!("{frame} is not the number of a frame"),
            Some(frame) => Ok(Self::Frame(frame as u64)),
            None => Ok(seconds.map_or(Self::Unstated, Self::Seconds)),
        }
    }
}

impl Units {
    /// Tools that do not know a picture's size leave it out, or write 0.
    pub fn stated(width: Option<f64>, height: Option<f64>) -> Self {
        let size = width.zip(height).map(|(width, height)| Size::new(width as u32, height as u32));
        size.filter(|size| size.area() > 0).map_or(Self::Pixels, |size| Self::PixelsOf([size.width, size.height]))
    }
}

impl ListedBox {
    pub fn new(numbers: [f64; 4], kind: LabelKind) -> Self {
        Self { numbers, angle: 0.0, kind, class: None, was_hidden: None }
    }

    /// Makes a box that stands for something unreadable.
    pub fn malformed() -> Self {
        Self::new([f64::NAN; 4], LabelKind::Malformed)
    }

    /// Makes the smallest box that holds some points.
    pub fn around(points: &[Point]) -> Self {
        let corners = points.iter().map(|&point| (point, point)).reduce(|(least, most), (point, _)| {
            (
                Point::new(least.x.min(point.x), least.y.min(point.y)),
                Point::new(most.x.max(point.x), most.y.max(point.y)),
            )
        });
        match corners.filter(|_| points.len() > 1 && points.iter().all(|point| point.is_finite())) {
            Some((least, most)) => {
                Self::new([least.x, least.y, most.x - least.x, most.y - least.y], LabelKind::Required)
            }
            None => Self::malformed(),
        }
    }

    /// Rounds it, for numbers that are pixels.
    pub fn to_label(&self) -> Label {
        Label::new(self.numbers, self.angle, self.kind)
    }

    pub fn of_class(self, class: &str) -> Self {
        Self { class: Some(class.trim().to_owned()), ..self }
    }
}

/// All that a file or a folder of labels says.
#[derive(Default)]
pub struct Listing {
    pub entries: Vec<Entry>,
    /// The classes that are declared, although perhaps no box has them.
    pub declared_classes: Vec<String>,
    /// True if the classes are only the names of the searches that found the boxes, so that none has to be chosen.
    pub has_search_labels: bool,
    /// True if the paths are those of files on this computer already.
    pub is_located: bool,
    /// True if `detect` wrote it, so that its paths are those that were typed on the command line.
    pub is_from_detect: bool,
}

impl From<Vec<Entry>> for Listing {
    fn from(entries: Vec<Entry>) -> Self {
        Self { entries, ..Self::default() }
    }
}
