//! Counts of found, missed and false boxes, and the rates that follow from them.

use std::{iter::Sum, ops::Add};

use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub found: usize,
    pub missed: usize,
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
    pub fn labels(&self) -> usize {
        self.found + self.missed
    }

    pub fn recall(&self) -> Option<f64> {
        share(self.found, self.missed)
    }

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
