//! Compares what a cascade and a network find in the same frame.

use haarscope_core::Detection;

use super::inspection::SAME_PLACE;

/// The boxes of one detector, split by whether the other detector has a box in the same place.
pub struct Side {
    pub label: String,
    /// The time for the frame, as a moving average while a video plays.
    pub milliseconds: f64,
    pub shared: Vec<Detection>,
    pub own: Vec<Detection>,
}

pub struct Comparison {
    pub cascade: Side,
    pub network: Side,
}

impl Side {
    pub fn new(label: &str, milliseconds: f64, found: &[Detection], found_by_other: &[Detection]) -> Self {
        let is_shared = |one: &Detection| found_by_other.iter().any(|other| other.rect.overlap(one.rect) >= SAME_PLACE);
        let (shared, own) = found.iter().copied().partition(is_shared);
        Self { label: label.to_owned(), milliseconds, shared, own }
    }
}
