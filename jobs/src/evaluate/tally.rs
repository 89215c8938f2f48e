//! Counts of found, missed and false boxes, and the rates that follow from them.

use std::{iter::Sum, ops::Add};

use serde::Serialize;

/// The counts from which recall and precision follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    /// The required labels that a box matched.
    pub found: usize,
    /// The required labels that no box matched.
    pub missed: usize,
    /// The boxes that match no label.
    pub false_positives: usize,
}

/// Returns `part` as a fraction of `part + rest`, or `None` if both are 0.
fn share(part: usize, rest: usize) -> Option<f64> {
    (part + rest > 0).then(|| part as f64 / (part + rest) as f64)
}

/// Formats a fraction as a percentage, or as a dash if it is undefined.
pub fn percent(share: Option<f64>) -> String {
    share.map_or("-".to_owned(), |share| format!("{:.1}%", 100.0 * share))
}

impl Tally {
    /// Returns the number of required labels.
    pub fn labels(&self) -> usize {
        self.found + self.missed
    }

    /// Returns the share of the labels that were found, or `None` if there are no labels.
    pub fn recall(&self) -> Option<f64> {
        share(self.found, self.missed)
    }

    /// Returns the share of the boxes that match a label, or `None` if there are no boxes.
    pub fn precision(&self) -> Option<f64> {
        share(self.found, self.false_positives)
    }

    /// Returns the harmonic mean of recall and precision.
    pub fn f1(&self) -> f64 {
        share(2 * self.found, self.missed + self.false_positives).unwrap_or(1.0)
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            found: self.found + other.found,
            missed: self.missed + other.missed,
            false_positives: self.false_positives + other.false_positives,
        }
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), Add::add)
    }
}
