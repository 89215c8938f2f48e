//! Decodes a network's raw cells into candidate faces, in the frame's coordinates.

use crate::{Detection, Rect, plan::Pass};

/// A bound on the coordinates and sides of a candidate, a little above the longest side of a frame.
const FARTHEST: f32 = 1_040_000.0;

/// What became of a [`Candidate`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// It is one of the detections.
    Kept,
    /// It is the best box at its place, but is below the minimum confidence.
    BelowThreshold,
    /// It overlaps a more confident box, which has this index among the candidates.
    SuppressedBy(usize),
    /// It is smaller than the minimum size.
    TooSmall,
    /// It is larger than the maximum size.
    TooLarge,
    /// Faces of its size are taken from a pass at another scale, which sees them better.
    LeftToAnotherPass,
    /// There were [`top_k`](crate::ModelParams::top_k) more confident candidates.
    BeyondTopK,
}

/// The face that one cell of the network proposes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// Its box, confidence and landmarks. A box that other candidates agreed with has been averaged with theirs.
    pub detection: Detection,
    /// The index of the pass that proposed it.
    pub pass: usize,
    /// The stride of its cell, in that pass's pixels: 8, 16 or 32.
    pub stride: u32,
    /// What became of it.
    pub fate: Fate,
    pub(super) exact: ExactBox,
}

impl Candidate {
    /// Returns the x, y, width and height of its box, before they are rounded.
    pub(crate) fn unrounded_box(&self) -> [f32; 4] {
        let ExactBox { centre: [x, y], size: [width, height] } = self.exact;
        [x - width / 2.0, y - height / 2.0, width, height]
    }
}

/// A box before it is rounded to whole pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ExactBox {
    pub centre: [f32; 2],
    pub size: [f32; 2],
}

impl ExactBox {
    fn to_rect(self, whole: impl Fn(f32) -> f32) -> Rect {
        let [x, y] = [0, 1].map(|axis| whole(self.centre[axis] - self.size[axis] / 2.0) as i32);
        let [width, height] = self.size.map(|side| whole(side).max(1.0) as u32);
        Rect::new(x, y, width, height)
    }

    pub fn rounded(self) -> Rect {
        self.to_rect(f32::round)
    }

    /// The box as OpenCV's suppression compares it.
    pub fn truncated(self) -> Rect {
        self.to_rect(f32::trunc)
    }
}

/// A cell of a pass, with the network's outputs there.
pub(crate) struct PassCell {
    pub pass: usize,
    pub stride: u32,
    pub column: u32,
    pub row: u32,
    pub confidence: f32,
    /// The box's offset and the logarithm of its size, then five landmark offsets, all in units of the stride.
    pub geometry: [[f32; 2]; 7],
}

impl Candidate {
    /// Returns `None` if the network's outputs are not numbers, or lie far beyond any frame.
    pub(super) fn decode(cell: &PassCell, pass: &Pass) -> Option<Self> {
        let stride = cell.stride as f32;
        let [offset, log_size, landmarks @ ..] = cell.geometry;
        let point =
            |[x, y]: [f32; 2]| pass.frame_point([(cell.column as f32 + x) * stride, (cell.row as f32 + y) * stride]);
        let size = log_size.map(|side| side.exp() * stride);
        let exact = ExactBox { centre: point(offset), size: size.map(|side| side / pass.scale as f32) };
        let mut landmarks = landmarks.map(point);
        if pass.mirror {
            // In a mirror, the right eye looks like a left one, and so do the corners of the mouth.
            landmarks.swap(0, 1);
            landmarks.swap(3, 4);
        }
        let mut values = landmarks.iter().chain([&exact.centre, &exact.size]).flatten();
        let is_sane = values.all(|value| value.abs() < FARTHEST);
        let confidence = f64::from(cell.confidence);
        let detection = Detection {
            angle: pass.degrees,
            confidence: Some(confidence),
            landmarks: Some(landmarks),
            ..Detection::upright(exact.rounded(), 1, confidence)
        };
        let fate =
            if pass.trusted_sizes.contains(&size[0].max(size[1])) { Fate::Kept } else { Fate::LeftToAnotherPass };
        is_sane.then_some(Self { detection, pass: cell.pass, stride: cell.stride, fate, exact })
    }
}
