//! A detection, with what the pipeline adds to it: its search, its parent and its track.

use haarscope_core::{Detection, Rect};

/// One detection of any of the searches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found {
    /// The box. Tracking smooths it, and the angle, from frame to frame.
    pub rect: Rect,
    pub angle: f64,
    /// The box and the angle as detected in this frame. It is `None` for a box that tracking carries through a gap.
    pub seen: Option<(Rect, f64)>,
    pub confidence: Option<f64>,
    /// A network's five points on the face, as last detected. Tracking does not smooth them.
    pub landmarks: Option<[[f32; 2]; 5]>,
    pub neighbors: u32,
    pub score: f64,
    /// The index of the search that found it.
    pub search: usize,
    /// The index, in the same list, of the detection that it was found inside.
    pub parent: Option<usize>,
    /// The number of its track, if tracking is on.
    pub id: Option<u32>,
}

impl Found {
    pub fn new(detection: &Detection, search: usize, parent: Option<usize>) -> Self {
        let Detection { rect, angle, confidence, landmarks, neighbors, score, .. } = *detection;
        Self {
            rect,
            angle,
            seen: Some((rect, angle)),
            confidence,
            landmarks,
            neighbors,
            score,
            search,
            parent,
            id: None,
        }
    }
}
