//! The rule that pairs one picture's boxes with its labels.

use haarscope_core::{Rect, TurnedBox};

use super::{overlaps::Overlaps, tally::Tally};
use crate::labels::Label;

/// The default intersection over union at which a box counts as having found a label.
pub const USUAL_OVERLAP: f64 = 0.3;

/// Which of one picture's labels were found, and which of its boxes are false.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Matching {
    /// For each label, whether it was found. Only a required label can be.
    pub found: Vec<bool>,
    /// For each box, whether it is a false positive.
    pub is_false: Vec<bool>,
}

impl Matching {
    /// Pairs boxes and labels one to one, starting with those that overlap most. A second box on one label is false.
    /// Each box comes with its angle in degrees.
    pub fn new(labels: &[Label], boxes: impl Iterator<Item = (Rect, f64)>, min_overlap: f64) -> Self {
        let boxes = boxes.map(|(rect, angle)| TurnedBox::new(rect, angle).levelled());
        Self::among(&Overlaps::new(labels, boxes, min_overlap), |_| true)
    }

    /// Matches only the boxes whose indices are accepted. The others are not false.
    pub(super) fn among(overlaps: &Overlaps, is_accepted: impl Fn(usize) -> bool) -> Self {
        let mut found = vec![false; overlaps.labels.len()];
        let mut is_false = Vec::from_iter((0..overlaps.is_excused.len()).map(is_accepted));
        // Invalid labels take part in the pairing, so that a box on one cannot count as finding its neighbour.
        for pair in &overlaps.pairs {
            if !found[pair.label] && is_false[pair.found] {
                found[pair.label] = true;
                is_false[pair.found] = false;
            }
        }
        for (found, label) in found.iter_mut().zip(overlaps.labels) {
            *found &= label.is_required();
        }
        for (is_false, is_excused) in is_false.iter_mut().zip(&overlaps.is_excused) {
            *is_false &= !is_excused;
        }
        Self { found, is_false }
    }

    /// Returns the required labels that no box matched.
    pub fn missed<'a>(&'a self, labels: &'a [Label]) -> impl Iterator<Item = &'a Label> {
        labels.iter().zip(&self.found).filter(|(label, found)| !**found && label.is_required()).map(|(label, _)| label)
    }

    /// Counts the labels found and missed, and the false boxes.
    pub fn tally(&self, labels: &[Label]) -> Tally {
        let count = |flags: &[bool]| flags.iter().filter(|&&flag| flag).count();
        Tally { found: count(&self.found), missed: self.missed(labels).count(), false_positives: count(&self.is_false) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labels::LabelKind::*;

    #[test]
    fn the_best_overlap_pairs_first_and_duplicates_are_false_but_not_in_a_crowd() {
        let at = |x| Rect::new(x, 0, 100, 100);
        let labels = [(0, Required), (60, Required), (500, Required), (900, Crowd)].map(|(x, kind)| Label {
            rect: at(x),
            angle: 0.0,
            kind,
        });
        // The first box overlaps the first label, but overlaps the second more. The third box just misses, at 0.299.
        let matching = Matching::new(&labels, [40, 90, 554, 930].into_iter().map(|x| (at(x), 0.0)), USUAL_OVERLAP);
        assert_eq!(
            matching,
            Matching { found: vec![false, true, false, false], is_false: vec![false, true, true, false] }
        );
        let tally = matching.tally(&labels);
        assert_eq!((tally.recall(), tally.precision()), (Some(1.0 / 3.0), Some(1.0 / 3.0)));
    }

    #[test]
    fn an_invalid_face_is_neither_found_nor_missed_and_boxes_on_it_are_not_false() {
        let at = |x| Rect::new(x, 0, 100, 100);
        let labels = [(0, Invalid), (50, Required), (500, Invalid), (900, Invalid)].map(|(x, kind)| Label {
            rect: at(x),
            angle: 0.0,
            kind,
        });
        // The first box also overlaps the required label by a third, but it belongs to the invalid one.
        let matching = Matching::new(&labels, [0, 500, 510].into_iter().map(|x| (at(x), 0.0)), USUAL_OVERLAP);
        assert_eq!(matching.tally(&labels), Tally { found: 0, missed: 1, false_positives: 0 });
    }

    #[test]
    fn a_long_box_on_its_side_matches_a_tall_label() {
        let label = Label { rect: Rect::new(40, 0, 20, 100), angle: 0.0, kind: Required };
        let found = |angle| Matching::new(&[label], [(Rect::new(0, 40, 100, 20), angle)].into_iter(), 1.0).found[0];
        assert_eq!([0.0, 80.0, -100.0, 170.0].map(found), [false, true, true, false]);
    }
}
