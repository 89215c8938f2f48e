//! What the detectors saw in one frame, before faces are followed from frame to frame.

use haarscope_core::{Size, TurnedBox};

/// How much a detection is believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Belief {
    /// It is hidden only if it continues a face that was seen better, or if the user accepts it.
    Doubtful,
    /// It is hidden, although many such boxes are false.
    Likely,
    Certain,
}

/// One detection in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub face: TurnedBox,
    pub belief: Belief,
    pub confidence: Option<f64>,
}

impl Sighting {
    /// Makes a sighting of a box that another tool found.
    pub fn given(face: TurnedBox) -> Self {
        Self { face, belief: Belief::Certain, confidence: None }
    }
}

#[derive(Clone, Debug)]
pub struct SeenFrame {
    pub size: Size,
    /// True if nothing can be followed from the frame before into this one.
    pub starts_scene: bool,
    pub sightings: Vec<Sighting>,
}
