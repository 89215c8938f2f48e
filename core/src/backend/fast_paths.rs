//! Faster forms of a cascade's arithmetic, shared by the CPU and GPU backends. Each says why it changes no answer.

use std::collections::BTreeMap;

use super::reference::contrast_factor;
use crate::{
    Rect,
    cascade::tables::{Child, Node, Tables, corners},
};

/// One stage in 32-bit fixed point, in which the order of the additions cannot change the sum.
///
/// A leaf is split into a coarse part, which is its value rounded down to whole units, and a fine part, which is the
/// remainder. The true sum therefore lies less than one unit per tree above the coarse sum. Only a coarse sum from
/// `reject_below` up to `accept_from` is in doubt, and must be recomputed in f64 in OpenCV's order.
pub(super) struct FixedStage {
    /// The number of fixed-point units in 1.0. It is a power of two, so scaling by it is exact.
    units: f64,
    /// The number of bits in a fine part, chosen so that the sum of one from each tree fits in 32 bits.
    fine_bits: u32,
    pub reject_below: i32,
    pub accept_from: i32,
    /// Whether every leaf equals its coarse part plus its fine part. If so, OpenCV's f64 sum never rounds, and
    /// [`join`](Self::join) gives the same value.
    pub parts_are_exact: bool,
}

fn leaves(tree: &[Node]) -> impl Iterator<Item = f32> {
    let leaf = |child| if let Child::Leaf(value) = child { Some(value) } else { None };
    tree.iter().flat_map(|node| [node.left, node.right]).filter_map(leaf)
}

impl FixedStage {
    /// Chooses the units so that the largest possible sum is at most 2^29. With `doubt_all`, every sum is in doubt.
    pub fn new(tables: &Tables, stage: usize, doubt_all: bool) -> Self {
        let trees = tables.trees_of(stage);
        let count = trees.len() as u32;
        let largest: f64 =
            trees.clone().map(|tree| leaves(tree).fold(0.0, |max, leaf| f64::from(leaf.abs()).max(max))).sum();
        let units = 2.0_f64.powi(29 - largest.max(1e-60).log2().ceil() as i32);
        let fine_bits = count.leading_zeros().min(23);
        let all_whole =
            |units: f64| trees.clone().flat_map(leaves).all(|leaf| (f64::from(leaf) * units).fract() == 0.0);

        // One extra unit on each side covers the rounding error of OpenCV's f64 sum itself. If all leaves are whole
        // units, the coarse sum is exact and no sum is in doubt.
        let threshold = f64::from(tables.stages[stage].threshold) * units;
        let (reject_below, accept_from) = match (doubt_all, all_whole(units)) {
            (true, _) => (f64::MIN, f64::MAX),
            (false, true) => (threshold.ceil(), threshold.ceil()),
            (false, false) => (threshold.floor() - f64::from(count), threshold.ceil() + 1.0),
        };
        let parts_are_exact = !doubt_all && all_whole(units * f64::from(1 << fine_bits));
        Self { units, fine_bits, reject_below: reject_below as i32, accept_from: accept_from as i32, parts_are_exact }
    }

    pub fn coarse(&self, leaf: f32) -> i32 {
        (f64::from(leaf) * self.units).floor() as i32
    }

    pub fn fine(&self, leaf: f32) -> u32 {
        ((f64::from(leaf) * self.units - f64::from(self.coarse(leaf))) * f64::from(1 << self.fine_bits)) as u32
    }

    /// Converts a sum of coarse parts and a sum of fine parts back into the sum of the leaves.
    pub fn join(&self, coarse: i32, fine: u32) -> f64 {
        (f64::from(coarse) + f64::from(fine) / f64::from(1 << self.fine_bits)) / self.units
    }
}

/// Returns the smallest spread (see `contrast_factor`) at which a window is not too flat. The test is monotonic in the
/// spread, so a binary search finds it, and one comparison can then replace the test.
pub(super) fn min_spread(tables: &Tables) -> u64 {
    let area = tables.inset().size().area();
    let mut fails = 0;
    let mut passes = 101 * area * area;
    while passes - fails > 1 {
        let middle = fails.midpoint(passes);
        *(if contrast_factor(tables, middle as i64).is_some() { &mut passes } else { &mut fails }) = middle;
    }
    passes
}

/// Returns whether a Haar feature has small whole weights and partial sums within 2^24. Then OpenCV's f32 arithmetic
/// never rounds, so integer arithmetic in any order gives the same value.
pub(super) fn has_exact_integer_sum(rects: &[(Rect, f32)], tilted: bool) -> bool {
    let pixels = |rect: &Rect| (rect.size().area() << u32::from(tilted)) as f64;
    let largest: f64 = rects.iter().map(|(rect, weight)| 255.0 * pixels(rect) * f64::from(weight.abs())).sum();
    rects.iter().all(|(_, weight)| weight.fract() == 0.0 && weight.abs() < 128.0) && largest <= f64::from(1 << 24)
}

/// Rewrites a feature with whole weights as one weight for each distinct corner. Its rectangles usually share corners,
/// so this saves look-ups.
pub(super) fn merged_corners(rects: &[(Rect, f32)], tilted: bool) -> Vec<((usize, usize), i32)> {
    let mut weights = BTreeMap::new();
    for &(rect, weight) in rects {
        for (corner, sign) in corners(rect, tilted).into_iter().zip([1, -1, -1, 1]) {
            *weights.entry(corner).or_insert(0) += sign * weight as i32;
        }
    }
    weights.into_iter().filter(|&(_, weight)| weight != 0).collect()
}

/// Replaces a subnormal threshold, which a GPU would read as zero. Feature values are never subnormal, so each compares
/// with the replacement as it does with the original.
pub(super) fn normal_threshold(threshold: f32) -> f32 {
    match threshold.is_subnormal() {
        true if threshold > 0.0 => f32::MIN_POSITIVE,
        true => 0.0,
        false => threshold,
    }
}
