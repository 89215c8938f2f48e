//! Forms of a cascade's numbers that the fast backends share, each with the reason why it changes no answer.

use std::collections::BTreeMap;

use super::reference::contrast_factor;
use crate::{
    Rect,
    cascade::tables::{Child, Node, Tables, corners},
};

/// A stage's sum in 32-bit fixed point, where the order of additions cannot matter.
///
/// Each leaf is rounded down, so the true sum lies less than one unit per tree above the fixed one. Only a sum from
/// `reject_below` up to `accept_from` is in doubt, and must be redone in f64 in OpenCV's order.
pub(super) struct FixedStage {
    /// Units in 1.0: a power of two.
    units: f64,
    /// Sums of leaves' remainders fit in 32 bits at this many bits each.
    fine_bits: u32,
    pub reject_below: i32,
    pub accept_from: i32,
    /// Whether every leaf equals its coarse part plus its fine part. Then the f64 sum never rounds, and equals theirs.
    pub splits_exactly: bool,
}

fn leaves(tree: &[Node]) -> impl Iterator<Item = f32> {
    let leaf = |child| if let Child::Leaf(value) = child { Some(value) } else { None };
    tree.iter().flat_map(|node| [node.left, node.right]).filter_map(leaf)
}

impl FixedStage {
    pub fn new(tables: &Tables, stage: usize, doubt_all: bool) -> Self {
        let trees = tables.trees_of(stage);
        let count = trees.len() as u32;
        let largest: f64 =
            trees.clone().map(|tree| leaves(tree).fold(0.0, |max, leaf| f64::from(leaf.abs()).max(max))).sum();
        let units = 2.0_f64.powi(29 - largest.max(1e-60).log2().ceil() as i32);
        let fine_bits = count.leading_zeros().min(23);
        let all_whole =
            |units: f64| trees.clone().flat_map(leaves).all(|leaf| (f64::from(leaf) * units).fract() == 0.0);

        // One more unit on each side covers the rounding of the f64 sum itself.
        let threshold = f64::from(tables.stages[stage].threshold) * units;
        let (reject_below, accept_from) = match (doubt_all, all_whole(units)) {
            (true, _) => (f64::MIN, f64::MAX),
            (false, true) => (threshold.ceil(), threshold.ceil()),
            (false, false) => (threshold.floor() - f64::from(count), threshold.ceil() + 1.0),
        };
        let splits_exactly = !doubt_all && all_whole(units * f64::from(1 << fine_bits));
        Self { units, fine_bits, reject_below: reject_below as i32, accept_from: accept_from as i32, splits_exactly }
    }

    pub fn coarse(&self, leaf: f32) -> i32 {
        (f64::from(leaf) * self.units).floor() as i32
    }

    pub fn fine(&self, leaf: f32) -> u32 {
        ((f64::from(leaf) * self.units - f64::from(self.coarse(leaf))) * f64::from(1 << self.fine_bits)) as u32
    }

    /// The sum of leaves whose parts add up to these.
    pub fn join(&self, coarse: i32, fine: u32) -> f64 {
        (f64::from(coarse) + f64::from(fine) / f64::from(1 << self.fine_bits)) / self.units
    }
}

/// The least spread that passes the variance test, which is monotonic in it.
pub(super) fn least_spread(tables: &Tables) -> u64 {
    let area = tables.inset().size().area();
    let (mut fails, mut passes) = (0, 101 * area * area);
    while passes - fails > 1 {
        let middle = fails.midpoint(passes);
        *(if contrast_factor(tables, middle as i64).is_some() { &mut passes } else { &mut fails }) = middle;
    }
    passes
}

/// Whether a Haar feature's weighted sum is a whole number that f32 holds at every step, so that any order gives it.
pub(super) fn is_integral(rects: &[(Rect, f32)], tilted: bool) -> bool {
    let pixels = |rect: &Rect| (rect.size().area() << u32::from(tilted)) as f64;
    let largest: f64 = rects.iter().map(|(rect, weight)| 255.0 * pixels(rect) * f64::from(weight.abs())).sum();
    rects.iter().all(|(_, weight)| weight.fract() == 0.0 && weight.abs() < 128.0) && largest <= f64::from(1 << 24)
}

/// An integral feature as a weight for each distinct corner. Rectangles usually share some, which saves look-ups.
pub(super) fn merged_corners(rects: &[(Rect, f32)], tilted: bool) -> Vec<((usize, usize), i32)> {
    let mut weights = BTreeMap::new();
    for &(rect, weight) in rects {
        for (corner, sign) in corners(rect, tilted).into_iter().zip([1, -1, -1, 1]) {
            *weights.entry(corner).or_insert(0) += sign * weight as i32;
        }
    }
    weights.into_iter().filter(|&(_, weight)| weight != 0).collect()
}

/// A threshold that splits normal numbers as `threshold` does, but is not subnormal: GPUs read those as zero.
pub(super) fn normal_threshold(threshold: f32) -> f32 {
    match threshold.is_subnormal() {
        true if threshold > 0.0 => f32::MIN_POSITIVE,
        true => 0.0,
        false => threshold,
    }
}
