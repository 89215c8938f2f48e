//! A labelled box and a labelled picture, which every file format is read into.

use std::path::PathBuf;

use haarscope_core::{Rect, TurnedBox, limits};

/// One picture, with all of its labels.
#[derive(Clone, Debug, PartialEq)]
pub struct Labelled {
    /// The picture's file.
    pub path: PathBuf,
    /// The objects in it. A picture with none is a negative.
    pub labels: Vec<Label>,
}

/// The true place of one object.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    /// The box, before it is turned.
    pub rect: Rect,
    /// The box's rotation about its centre, in degrees clockwise.
    pub angle: f64,
    /// How it counts in the score.
    pub kind: LabelKind,
}

/// How a label counts in the score.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum LabelKind {
    /// It should be found.
    Required,
    /// The labellers marked it as too unclear to judge. It need not be found, and a box that matches it is not false.
    Invalid,
    /// It is a COCO crowd. It need not be found, and a box that lies mostly inside it is not false.
    Crowd,
    /// Its size is negative, or a number is missing or absurd. It is reported, and then counts as an invalid one.
    Malformed,
}

impl LabelKind {
    pub(super) fn invalid_if(is_invalid: bool) -> Self {
        if is_invalid { Self::Invalid } else { Self::Required }
    }
}

impl Label {
    /// Rounds a box from a file to whole pixels. If its numbers make no box, it is [`LabelKind::Malformed`].
    pub(crate) fn new([x, y, width, height]: [f64; 4], angle: f64, kind: LabelKind) -> Self {
        let most = f64::from(2 * limits::FRAME_SIDE);
        let fits = [x, y, width, height].iter().all(|number| number.abs() <= most) && angle.is_finite();
        let has_size = (width >= 0.0 && height >= 0.0) || kind == LabelKind::Invalid;
        let (kind, angle) = if fits && has_size { (kind, angle) } else { (LabelKind::Malformed, 0.0) };
        let [x, y] = [x + width.min(0.0), y + height.min(0.0)].map(|edge| edge.clamp(-most, most).round() as i32);
        // Public data sets have a few boxes of zero size. They are counted, as pycocotools counts them.
        let [width, height] = [width, height].map(|side| side.abs().round().max(1.0).min(most) as u32);
        Self { rect: Rect::new(x, y, width, height), angle, kind }
    }

    /// Returns true if failing to find it counts as a miss.
    pub fn is_required(&self) -> bool {
        self.kind == LabelKind::Required
    }

    /// Returns the unrotated box that overlaps are measured with.
    pub fn upright_rect(&self) -> Rect {
        TurnedBox::new(self.rect, self.angle).levelled()
    }

    /// True if this label keeps an upright box that found nothing from counting as a false positive.
    pub fn excuses(&self, rect: Rect, min_overlap: f64) -> bool {
        match self.kind {
            LabelKind::Required => false,
            LabelKind::Invalid | LabelKind::Malformed => self.upright_rect().overlap(rect) >= min_overlap,
            LabelKind::Crowd => {
                self.rect.intersect(rect).is_some_and(|part| 2 * part.size().area() >= rect.size().area())
            }
        }
    }
}
