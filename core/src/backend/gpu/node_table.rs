//! A cascade as the `scan` kernel reads it: planes of four-word entries, one entry per node.
//!
//! Tree t's root is node t, and all other nodes follow the roots, so that threads which take consecutive trees read
//! consecutive entries.
//!
//! | Plane | Packed Haar | Wide Haar | LBP |
//! | --- | --- | --- | --- |
//! | 0 | threshold, left, right, flags and 3 weight bytes | threshold, left, right, flags | cell width, left, right, flags |
//! | 1 | the bits of the left and right leaves, then their fine parts | the same | the same |
//! | 2 | the corners of rectangles 0 and 1, 16 bits each | the corners of rectangle 0 | the start of each grid row |
//! | 3 | the corners of rectangle 2 | the corners of rectangle 1 | subset words 0 to 3 |
//! | 4 | | the corners of rectangle 2 | subset words 4 to 7 |
//! | 5 | | the weights | |
//!
//! `left` and `right` are a coarse leaf, or a node if flag bit 0 or 1 says so. Flag bit 2 marks a third rectangle,
//! and bit 3 a second rectangle whose last two corners cancel.
//! After the planes come two entries per stage: (first tree, end, reject below, accept from) and (threshold, 0, 0, 0).

use super::tile_shape::TileShape;
use crate::{
    backend::fast_paths::{FixedStage, has_exact_integer_sum, merged_corners, normal_threshold},
    cascade::tables::{Child, Feature, Node, Tables, corners},
};

pub(super) struct NodeTable {
    pub entries: Vec<[u32; 4]>,
    /// Whether all weights are small whole numbers and all offsets fit in 16 bits.
    pub packed: bool,
    pub first_stage_entry: usize,
}

impl NodeTable {
    pub fn new(tables: &Tables, fixed: &[FixedStage], shape: &TileShape) -> Self {
        let integral = |feature: &Feature| matches!(feature, Feature::Haar { rects, tilted } if has_exact_integer_sum(rects, *tilted));
        let packed = shape.cells() <= 1 << 16 && tables.features.iter().all(integral);
        let (count, planes) = (tables.nodes.len(), if packed { 4 } else { 6 });
        let mut entries = vec![[0; 4]; planes * count];
        let (mut root, mut next_inner) = (0, tables.trees.len());
        for (stage, fixed) in fixed.iter().enumerate() {
            for tree in tables.trees_of(stage) {
                let place = |index: usize| if index == 0 { root } else { next_inner + index - 1 };
                for (index, node) in tree.iter().enumerate() {
                    let planes = node_planes(node, &tables.features[node.feature], fixed, shape, packed, place);
                    for (plane, entry) in entries.chunks_exact_mut(count).zip(planes) {
                        plane[place(index)] = entry;
                    }
                }
                (root, next_inner) = (root + 1, next_inner + tree.len() - 1);
            }
        }
        let first_stage_entry = entries.len();
        for (stage, fixed) in tables.stages.iter().zip(fixed) {
            let trees = &stage.trees;
            entries.push([trees.start as u32, trees.end as u32, fixed.reject_below as u32, fixed.accept_from as u32]);
            entries.push([stage.threshold.to_bits(), 0, 0, 0]);
        }
        Self { entries, packed, first_stage_entry }
    }
}

fn node_planes(
    node: &Node,
    feature: &Feature,
    fixed: &FixedStage,
    shape: &TileShape,
    packed: bool,
    place: impl Fn(usize) -> usize,
) -> [[u32; 4]; 6] {
    let mut planes = [[0; 4]; 6];
    for (side, child) in [node.left, node.right].into_iter().enumerate() {
        match child {
            Child::Leaf(leaf) => {
                planes[0][1 + side] = fixed.coarse(leaf) as u32;
                (planes[1][side], planes[1][2 + side]) = (leaf.to_bits(), fixed.fine(leaf));
            }
            Child::Node(index) => {
                planes[0][1 + side] = place(index) as u32;
                planes[0][3] |= 1 << side;
            }
        }
    }
    match feature {
        Feature::Haar { rects, tilted } => {
            planes[0][0] = normal_threshold(node.threshold).to_bits();
            let offset = |corner| shape.offset(corner, *tilted);
            let mut terms: Vec<_> =
                rects.iter().map(|&(rect, weight)| (corners(rect, *tilted).map(offset), weight)).collect();
            // Two halves have only six corners: four of weight ±1 and two of weight ±2.
            let mut merged = if packed { merged_corners(rects, *tilted) } else { Vec::new() };
            merged.sort_by_key(|&(_, weight)| weight);
            if let [(f, -2), (b, -1), (c, -1), (a, 1), (d, 1), (e, 2)] = merged[..] {
                terms = vec![([a, b, c, d].map(offset), 1.0), ([e, f, e, e].map(offset), 2.0)];
                planes[0][3] |= 1 << 3;
            }
            planes[0][3] |= u32::from(terms.len() == 3) << 2;
            for (index, ([a, b, c, d], weight)) in terms.into_iter().enumerate() {
                if packed {
                    planes[0][3] |= u32::from(weight as i8 as u8) << (8 + 8 * index);
                    planes[2 + index / 2][index % 2 * 2..][..2].copy_from_slice(&[a | b << 16, c | d << 16]);
                } else {
                    (planes[2 + index], planes[5][index]) = ([a, b, c, d], weight.to_bits());
                }
            }
        }
        Feature::Lbp { cell } => {
            planes[0][0] = cell.width;
            planes[2] = shape.lbp_rows(*cell);
            planes[3..5].as_flattened_mut().copy_from_slice(&node.subset);
        }
    }
    planes
}

impl TileShape {
    /// The offset of the first corner in each of the four rows of an LBP grid.
    pub fn lbp_rows(&self, cell: crate::Rect) -> [u32; 4] {
        [0, 1, 2, 3].map(|row| self.offset((cell.x as usize, cell.y as usize + row * cell.height as usize), false))
    }
}
