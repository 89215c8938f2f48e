//! Finds which of one picture's boxes lie on which of its labels, without trying every pair.

use haarscope_core::Rect;
use rstar::{
    RTree, RTreeObject,
    primitives::{GeomWithData, Rectangle},
};

use crate::labels::{Label, LabelKind};

/// A box and a label that overlap enough, by their indices.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub label: usize,
    pub found: usize,
    overlap: f64,
}

pub(super) struct Overlaps<'a> {
    pub labels: &'a [Label],
    /// Those that overlap most come first. Crowds have none.
    pub pairs: Vec<Pair>,
    /// For each box, whether it lies on an invalid label or in a crowd.
    pub is_excused: Vec<bool>,
}

fn corners(rect: Rect) -> Rectangle<[f64; 2]> {
    Rectangle::from_corners([rect.x, rect.y].map(f64::from), [rect.right(), rect.bottom()].map(f64::from))
}

impl<'a> Overlaps<'a> {
    /// The boxes are upright.
    pub fn new(labels: &'a [Label], boxes: impl Iterator<Item = Rect>, min_overlap: f64) -> Self {
        let area_of = |label: &Label| if label.kind == LabelKind::Crowd { label.rect } else { label.upright_rect() };
        let rects = Vec::from_iter(labels.iter().map(area_of));
        let tree =
            RTree::bulk_load((0..).zip(&rects).map(|(index, &rect)| GeomWithData::new(corners(rect), index)).collect());
        let mut pairs = Vec::new();
        let mut is_excused = vec![];
        for (found, rect) in boxes.enumerate() {
            is_excused.push(false);
            for near in tree.locate_in_envelope_intersecting(corners(rect).envelope()) {
                let label: usize = near.data;
                let overlap = rects[label].overlap(rect);
                is_excused[found] |= labels[label].excuses(rect, min_overlap);
                if overlap >= min_overlap && labels[label].kind != LabelKind::Crowd {
                    pairs.push(Pair { label, found, overlap });
                }
            }
        }
        pairs.sort_by(|a, b| b.overlap.total_cmp(&a.overlap).then((a.label, a.found).cmp(&(b.label, b.found))));
        Self { labels, pairs, is_excused }
    }
}
