//! What the detectors saw in one frame, before faces are followed from frame to frame.

use haarscope_core::{Size, TurnedBox};

use super::thumbnail::Look;

/// The sizes of a small and of a large box, as shares of the frame's mean side.
const SMALL_BOX: f64 = 1.0 / 24.0;
const LARGE_BOX: f64 = 1.0 / 6.0;

/// Returns 0 for a small box, 1 for a large one, and a share for one between. The network is less sure of a small face,
/// and a small mask spoils less if it is false.
pub fn largeness(face: TurnedBox, frame: Size) -> f64 {
    let share_of_frame = face.size.max_side() / (frame.area() as f64).sqrt();
    (share_of_frame / SMALL_BOX).log(LARGE_BOX / SMALL_BOX).clamp(0.0, 1.0)
}

/// How much a detection is believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Belief {
    /// It is hidden only if it continues a face that was seen better, or if the user accepts it.
    Doubtful,
    /// It is hidden in a photo, although many such boxes are false. In a video, a large one needs others to bear it out.
    Likely,
    Certain,
}

/// One detection in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub face: TurnedBox,
    pub belief: Belief,
    /// It is `None` unless a network has found it.
    pub confidence: Option<f64>,
    /// The evidence for it, as a share of what a box of its size needs. Below 1, it is doubtful.
    pub strength: f64,
    /// True if it comes from the user's own searches or boxes, and not from the passes that always run.
    pub is_extra: bool,
}

impl Sighting {
    /// Makes a sighting of a box that another tool found.
    pub fn given(face: TurnedBox) -> Self {
        Self { face, belief: Belief::Certain, confidence: None, strength: f64::INFINITY, is_extra: true }
    }
}

#[derive(Clone, Debug)]
pub struct SeenFrame {
    pub size: Size,
    /// True if nothing can be followed from the frame before into this one.
    pub starts_scene: bool,
    /// True if it lies in a dissolve or a fade.
    pub is_blended: bool,
    /// From left to right.
    pub sightings: Vec<Sighting>,
    /// What each of those looks like. A photo needs none.
    pub looks: Vec<Look>,
    /// Boxes that are covered in this frame alone, exactly as they are.
    pub exact_boxes: Vec<TurnedBox>,
}
