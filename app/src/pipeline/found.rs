//! A detection, with what the pipeline adds to it: its search, its parent and its track.

use haarscope_core::Rect;

/// One detection of any of the searches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found {
    /// The box. Tracking smooths it, and the angle, from frame to frame.
    pub rect: Rect,
    pub angle: f64,
    /// The box and the angle as detected in this frame. It is `None` for a box that tracking carries through a gap.
    pub seen: Option<(Rect, f64)>,
    pub confidence: Option<f64>,
    pub neighbors: u32,
    pub score: f64,
    /// The index of the search that found it.
    pub layer: usize,
    /// The index, in the same list, of the detection that it was found inside.
    pub parent: Option<usize>,
    /// The number of its track, if tracking is on.
    pub id: Option<u32>,
}
