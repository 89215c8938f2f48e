//! Packs a cascade into the table that the `scan` kernel reads. It has several planes, each of which holds one
//! four-word entry for every node.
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
//! `left` is a leaf's coarse value, or a node's index if flag bit 0 is set. `right` and flag bit 1 work the same way.
//! Flag bit 2 means that there is a third rectangle, and bit 3 that the last two corners of the second one cancel.
//!
//! After the planes come two entries for each stage: (first tree, end of its trees, `reject_below`, `accept_from`) and
//! (threshold, entry of its first batch, number of batches, sum of its right leaves). The last three are 0 unless the
//! stage has [batches of stumps](super::stump_batches), which come at the end of the table.

use rayon::prelude::*;

use super::{stump_batches::StumpBatches, tile_shape::TileShape};
use crate::{
    backend::fast_paths::{FixedStage, has_exact_integer_sum, merged_corners, normal_threshold},
    cascade::tables::{Child, Feature, Node, Tables, corners},
};

pub(super) struct NodeTable {
    entries: Vec<[u32; 4]>,
    /// Whether the packed Haar layout is used. It needs small whole weights, and offsets that fit in 16 bits.
    pub packed: bool,
    pub plane_entries: usize,
    pub first_stage_entry: usize,
}

impl NodeTable {
    pub fn new(tables: &Tables, fixed: &[FixedStage], shape: &TileShape) -> Self {
        let integral = |feature: &Feature| matches!(feature, Feature::Haar { rects, tilted } if has_exact_integer_sum(rects, *tilted));
        let packed = shape.integral_cells() <= 1 << 16 && tables.features.iter().all(integral);
        let count = Self::plane_entries(tables);
        let planes = if packed { 4 } else { 6 };
        let mut entries = vec![[0; 4]; planes * count];
        let mut root = 0;
        let mut next_inner = tables.trees.len();
        for (stage, fixed) in fixed.iter().enumerate() {
            for tree in tables.trees_of(stage) {
                let place = |index: usize| if index == 0 { root } else { next_inner + index - 1 };
                for (index, node) in tree.iter().enumerate() {
                    let planes = node_planes(node, &tables.features[node.feature], fixed, shape, packed, place);
                    for (plane, entry) in entries.chunks_exact_mut(count).zip(planes) {
                        plane[place(index)] = entry;
                    }
                }
                root += 1;
                next_inner = next_inner + tree.len() - 1;
            }
        }
        let first_stage_entry = entries.len();
        for (stage, fixed) in tables.stages.iter().zip(fixed) {
            let trees = &stage.trees;
            entries.push([trees.start as u32, trees.end as u32, fixed.reject_below as u32, fixed.accept_from as u32]);
            entries.push([stage.threshold.to_bits(), 0, 0, 0]);
        }
        Self { entries, packed, plane_entries: count, first_stage_entry }
    }

    /// Returns the entries, with the batches of stumps added. Arranging those takes milliseconds, so it is left until the
    /// kernel has been compiled.
    pub fn with_batches(self, tables: &Tables, fixed: &[FixedStage], shape: &TileShape) -> Vec<[u32; 4]> {
        let mut entries = self.entries;
        let is_usable = self.packed && shape.in_workgroup && tables.has_only_stumps();
        // The last stage needs fine sums, which batches do not give.
        let stages = &fixed[..if is_usable { fixed.len() - 1 } else { 0 }];
        let arrange = |(stage, fixed)| StumpBatches::new(tables, stage, fixed, shape);
        for (stage, batches) in stages.par_iter().enumerate().map(arrange).collect::<Vec<_>>().into_iter().enumerate() {
            let Some(batches) = batches else { continue };
            let header = [entries.len() as u32, batches.count(), batches.right_leaves as u32];
            entries[self.first_stage_entry + 2 * stage + 1][1..].copy_from_slice(&header);
            entries.extend(batches.entries);
        }
        entries
    }

    /// Returns the entries, with the batches of the table of a cascade that differs only in its stages' thresholds.
    pub fn with_batches_of(self, other: &[[u32; 4]]) -> Vec<[u32; 4]> {
        let mut entries = other.to_vec();
        for at in (self.first_stage_entry..self.entries.len()).step_by(2) {
            entries[at] = self.entries[at];
            entries[at + 1][0] = self.entries[at + 1][0];
        }
        entries
    }

    /// Returns the length of a plane. A cascade in training gets room to grow, because the length is compiled in.
    pub fn plane_entries(tables: &Tables) -> usize {
        if tables.is_in_training { (tables.nodes.len() + 1).next_multiple_of(4096) } else { tables.nodes.len() }
    }
}

/// Returns a node's entry in each plane. `place` converts an index within the tree to an index in the table.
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
                planes[1][side] = leaf.to_bits();
                planes[1][2 + side] = fixed.fine(leaf);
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
            // A feature of two adjacent halves has only six distinct corners: four of weight ±1 and two of weight ±2.
            // Storing it that way saves two look-ups.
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
                    planes[2 + index] = [a, b, c, d];
                    planes[5][index] = weight.to_bits();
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
    /// Returns the offset of the first corner in each of the four rows of an LBP grid.
    pub fn lbp_rows(&self, cell: crate::Rect) -> [u32; 4] {
        [0, 1, 2, 3].map(|row| self.offset((cell.x as usize, cell.y as usize + row * cell.height as usize), false))
    }
}
