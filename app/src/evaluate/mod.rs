//! Scores detections against labels.

pub mod chart;
pub mod truth;

use std::{iter::Sum, ops::Add};

use haarscope_core::Rect;
use serde::Serialize;

use self::truth::Label;
use crate::pipeline::Turned;

/// The intersection over union at which a box counts as having found a label.
pub const USUAL_OVERLAP: f64 = 0.3;

/// Which of one picture's labels were found, and which of its boxes are false.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Matching {
    pub found: Vec<bool>,
    pub is_false: Vec<bool>,
}

impl Matching {
    /// Pairs boxes and labels one to one, those that overlap most first. A second box on one label is false.
    /// Each box comes with its angle.
    pub fn new(labels: &[Label], boxes: impl Iterator<Item = (Rect, f64)>, least_overlap: f64) -> Self {
        let boxes = &boxes.map(|(rect, angle)| Turned::levelled(rect, angle)).collect::<Vec<_>>();
        let pairs = labels.iter().enumerate().filter(|(_, label)| !label.is_crowd).flat_map(
            |(label, &Label { rect, angle, .. })| {
                let rect = Turned::levelled(rect, angle);
                boxes.iter().enumerate().map(move |(index, found)| (rect.overlap(*found), label, index))
            },
        );
        let mut pairs: Vec<_> = pairs.filter(|pair| pair.0 >= least_overlap).collect();
        pairs.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (mut found, mut is_false) = (vec![false; labels.len()], vec![true; boxes.len()]);
        for (_, label, index) in pairs {
            if !found[label] && is_false[index] {
                (found[label], is_false[index]) = (true, false);
            }
        }
        for crowd in labels.iter().filter(|label| label.is_crowd) {
            let is_inside = |rect: &Rect| {
                crowd.rect.intersect(*rect).is_some_and(|part| 2 * part.size().area() >= rect.size().area())
            };
            is_false.iter_mut().zip(boxes).for_each(|(is_false, rect)| *is_false &= !is_inside(rect));
        }
        Self { found, is_false }
    }

    pub fn missed<'a>(&'a self, labels: &'a [Label]) -> impl Iterator<Item = &'a Label> {
        labels.iter().zip(&self.found).filter(|(label, found)| !**found && !label.is_crowd).map(|(label, _)| label)
    }

    pub fn tally(&self, labels: &[Label]) -> Tally {
        let count = |flags: &[bool]| flags.iter().filter(|&&flag| flag).count();
        Tally { found: count(&self.found), missed: self.missed(labels).count(), false_positives: count(&self.is_false) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub found: usize,
    pub missed: usize,
    pub false_positives: usize,
}

/// `None` for a share of nothing.
fn share(part: usize, rest: usize) -> Option<f64> {
    (part + rest > 0).then(|| part as f64 / (part + rest) as f64)
}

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

    /// The harmonic mean of recall and precision.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_overlap_pairs_first_and_duplicates_are_false_but_not_in_a_crowd() {
        let at = |x| Rect::new(x, 0, 100, 100);
        let labels = [(0, false), (60, false), (500, false), (900, true)].map(|(x, is_crowd)| Label {
            rect: at(x),
            angle: 0.0,
            is_crowd,
        });
        // The first box fits the first label, but the second label better. The third is at 0.299.
        let matching = Matching::new(&labels, [40, 90, 554, 930].into_iter().map(|x| (at(x), 0.0)), USUAL_OVERLAP);
        assert_eq!(
            matching,
            Matching { found: vec![false, true, false, false], is_false: vec![false, true, true, false] }
        );
        let tally = matching.tally(&labels);
        assert_eq!((tally.recall(), tally.precision()), (Some(1.0 / 3.0), Some(1.0 / 3.0)));
    }

    #[test]
    fn a_long_box_on_its_side_matches_a_tall_label() {
        let label = Label { rect: Rect::new(40, 0, 20, 100), angle: 0.0, is_crowd: false };
        let found = |angle| Matching::new(&[label], [(Rect::new(0, 40, 100, 20), angle)].into_iter(), 1.0).found[0];
        assert_eq!([0.0, 80.0, -100.0, 170.0].map(found), [false, true, true, false]);
    }
}
