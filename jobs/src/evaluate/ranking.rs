//! Average precision: how well a detector ranks true boxes above false ones, over a whole set of pictures.

use haarscope_core::Rect;

use super::overlaps::Overlaps;
use crate::labels::Label;

/// The boxes of all pictures so far, each judged true or false by the rule of PASCAL VOC and WIDER FACE.
#[derive(Clone, Debug, Default)]
pub struct Ranking {
    /// Each box's score, and whether it is a true positive.
    judged: Vec<(f64, bool)>,
    required_labels: usize,
}

impl Ranking {
    /// Adds one picture's upright boxes, each with a score that is higher for a surer box.
    ///
    /// From the surest box down, each is assigned to the label that it overlaps most. It is true if it is the first on
    /// that label. A box on an invalid label or in a crowd is left out.
    pub fn add(&mut self, labels: &[Label], mut boxes: Vec<(Rect, f64)>, min_overlap: f64) {
        self.required_labels += labels.iter().filter(|label| label.is_required()).count();
        boxes.sort_by(|a, b| b.1.total_cmp(&a.1));
        let overlaps = Overlaps::new(labels, boxes.iter().map(|(rect, _)| *rect), min_overlap);
        let mut nearest = vec![None; boxes.len()];
        for pair in &overlaps.pairs {
            nearest[pair.found].get_or_insert(pair.label);
        }
        let mut is_taken = vec![false; labels.len()];
        for (index, (_, score)) in boxes.into_iter().enumerate() {
            let is_true = nearest[index]
                .is_some_and(|label| labels[label].is_required() && !std::mem::replace(&mut is_taken[label], true));
            if is_true || !overlaps.is_excused[index] {
                self.judged.push((score, is_true));
            }
        }
    }

    /// Returns the area under the interpolated precision-recall curve, or `None` if there are no labels to find.
    pub fn average_precision(&self) -> Option<f64> {
        let mut judged = self.judged.clone();
        judged.sort_by(|a, b| b.0.total_cmp(&a.0));
        // No threshold can separate boxes with equal scores, so they make one point of the curve together.
        let mut true_boxes = 0;
        let mut all_boxes = 0;
        let mut points = Vec::new();
        for tied in judged.chunk_by(|a, b| a.0 == b.0) {
            let newly_found = tied.iter().filter(|(_, is_true)| *is_true).count();
            true_boxes += newly_found;
            all_boxes += tied.len();
            points.push((newly_found as f64, true_boxes as f64 / all_boxes as f64));
        }
        // Interpolation gives each point the best precision that is reached at its recall or a higher one.
        let mut best_precision = 0.0;
        let mut area = 0.0;
        for &(newly_found, precision) in points.iter().rev() {
            best_precision = precision.max(best_precision);
            area += newly_found * best_precision;
        }
        (self.required_labels > 0).then(|| area / self.required_labels as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labels::LabelKind::{self, *};

    fn average_precision(labels: &[(i32, LabelKind)], boxes: &[(i32, f64)]) -> Option<f64> {
        let at = |x| Rect::new(x, 0, 10, 10);
        let mut ranking = Ranking::default();
        let labels: Vec<_> = labels.iter().map(|&(x, kind)| Label { rect: at(x), angle: 0.0, kind }).collect();
        ranking.add(&labels, boxes.iter().map(|&(x, score)| (at(x), score)).collect(), 0.5);
        ranking.average_precision()
    }

    #[test]
    fn precision_is_interpolated_and_invalid_faces_count_neither_way() {
        let labels = [(0, Required), (20, Required), (40, Required), (60, Required), (80, Invalid)];
        // In order of score: left out, true, a false duplicate, true and true. The precisions are 1, 2/3 and 3/4.
        let boxes = [(40, 0.5), (0, 0.8), (80, 0.9), (1, 0.7), (20, 0.6)];
        assert_eq!(average_precision(&labels, &boxes), Some((1.0 + 0.75 + 0.75) / 4.0));
        assert_eq!(average_precision(&labels, &[]), Some(0.0));
        assert_eq!(average_precision(&labels[4..], &boxes), None);
    }

    #[test]
    fn the_order_of_tied_boxes_makes_no_difference() {
        for boxes in [[(0, 3.0), (50, 3.0)], [(50, 3.0), (0, 3.0)]] {
            assert_eq!(average_precision(&[(0, Required)], &boxes), Some(0.5));
        }
    }
}
