//! Computes one stage's sums for several packs of windows at once. The scalar version is `reference/classify.rs`.
//!
//! Running several packs through each feature spreads the cost of loading the feature, and gives the processor
//! independent instructions to overlap.

use fearless_simd::prelude::*;

use super::{
    compiled::{Checker, Merged, Stage, Test, WeightedRects},
    tile_layout::{Offset, Pack},
};
use crate::cascade::tables::Child;

/// A pack of windows, with the contrast factor of each.
#[derive(Clone, Copy)]
pub(super) struct Windows<'a, S: Simd> {
    pub pack: Pack<'a, S>,
    pub factors: S::f32s,
}

/// Builds the array `[f(0), f(1), …]`. `std::array::from_fn` is not reliably inlined, and code that is not inlined is
/// compiled without the caller's SIMD instructions.
macro_rules! each {
    ($count:expr, |$index:ident| $value:expr) => {{
        let $index = 0;
        let mut values = [$value; $count];
        #[allow(clippy::needless_range_loop, reason = "the caller indexes other arrays with it")]
        for $index in 1..$count {
            values[$index] = $value;
        }
        values
    }};
}
pub(super) use each;

impl<S: Simd> Windows<'_, S> {
    /// Returns −1 in each lane whose feature value is below the threshold, and 0 in the others. The next two methods do
    /// the same for their forms of feature.
    #[inline(always)]
    fn merged_below<const PAIRS: usize>(self, feature: &Merged<PAIRS>) -> S::i32s {
        let pack = self.pack;
        let mut weighted = pack.at(feature.pairs[0][0]) - pack.at(feature.pairs[0][1]);
        for &[plus, minus] in &feature.pairs[1..] {
            weighted += pack.at(plus) - pack.at(minus);
        }
        let total = pack.rect(feature.unit) + if PAIRS == 1 { weighted + weighted } else { weighted * feature.weight };
        (total.to_float::<S::f32s>() * self.factors).simd_lt(feature.threshold).to_vector()
    }

    #[inline(always)]
    fn checker_below(self, feature: &Checker) -> S::i32s {
        let [corners, edges] = each!(2, |ring| {
            let [a, b, c, d] = if ring == 0 { feature.corners } else { feature.edges };
            self.pack.at(a) + self.pack.at(b) + self.pack.at(c) + self.pack.at(d)
        });
        let centre = self.pack.at(feature.centre);
        let half = centre + centre - edges;
        ((corners + half + half).to_float::<S::f32s>() * (self.factors * feature.sign))
            .simd_lt(feature.threshold)
            .to_vector()
    }

    #[inline(always)]
    fn rects_below(self, rects: &WeightedRects, threshold: f32) -> S::i32s {
        let [first, second, third] =
            each!(3, |index| self.pack.rect(rects[index].0).to_float::<S::f32s>() * rects[index].1);
        ((first + second + third) * self.factors).simd_lt(threshold).to_vector()
    }

    /// Returns −1 in each lane whose LBP code is in `subset`, and 0 in the others.
    #[inline(always)]
    fn in_subset(self, grid: &[[Offset; 4]; 4], subset: &[u32; 8]) -> S::i32s {
        let simd = self.pack.simd;
        let spans = each!(4, |y| {
            let corners = each!(4, |x| self.pack.at(grid[y][x]));
            each!(3, |x| corners[x + 1] - corners[x])
        });
        let centre = spans[2][1] - spans[1][1];
        let [[top_left, top, top_right], [left, _, right], [bottom_left, bottom, bottom_right]] =
            each!(3, |y| each!(3, |x| centre.simd_gt(spans[y + 1][x] - spans[y][x])));

        // These masks are the inverted bits of the LBP code. The three of the top row select one of the subset's eight
        // words. The other five give the distance of the code's bit from the word's high end, and since a set mask is
        // −1, `shift` becomes minus that distance.
        let words = each!(8, |index| S::i32s::splat(simd, subset[index] as i32));
        let words = each!(4, |index| top_right.select(words[2 * index], words[2 * index + 1]));
        let word = top_left.select(top.select(words[0], words[1]), top.select(words[2], words[3]));
        let mut shift = right.to_vector();
        for darker in [bottom_right, bottom, bottom_left, left] {
            shift = shift + shift + darker.to_vector();
        }
        (word << -shift) >> 31
    }
}

/// Returns −1 in each lane whose window takes the node's left branch, and 0 in the others.
#[inline(always)]
fn goes_left<S: Simd, const N: usize>(windows: &[Windows<S>; N], test: &Test) -> [S::i32s; N] {
    match test {
        Test::Edge(feature) => each!(N, |index| windows[index].merged_below(feature)),
        Test::Line(feature) => each!(N, |index| windows[index].merged_below(feature)),
        Test::Checker(feature) => each!(N, |index| windows[index].checker_below(feature)),
        Test::Rects(feature) => each!(N, |index| windows[index].rects_below(&feature.0, feature.1)),
        Test::Lbp(feature) => each!(N, |index| windows[index].in_subset(&feature.0, &feature.1)),
    }
}

/// Returns each window's sum for a stage, in the fixed point of `FixedStage`. `values` is scratch space for the nodes
/// of one tree.
#[inline(always)]
pub(super) fn coarse_sums<S: Simd, const N: usize>(
    windows: &[Windows<S>; N],
    stage: &Stage,
    values: &mut Vec<i32>,
) -> [S::i32s; N] {
    let (simd, lanes) = (windows[0].pack.simd, S::i32s::LEN);
    let mut sums = [S::i32s::splat(simd, stage.start); N];
    for (test, gain) in &stage.stumps {
        let left = goes_left(windows, test);
        sums = each!(N, |index| sums[index] + (left[index] & *gain));
    }
    // In a tree of several nodes the lanes take different branches. So every node is evaluated, from the last up to the
    // root, and each lane selects the value of the child that it takes.
    for tree in stage.deeper.iter().map(|&index| &stage.trees[index]) {
        if values.len() < tree.len() * N * lanes {
            values.resize(tree.len() * N * lanes, 0);
        }
        for (place, node) in tree.iter().enumerate().rev() {
            let left = goes_left(windows, &node.test);
            let [if_left, if_right] = each!(2, |side| match node.children[side] {
                (Child::Leaf(_), coarse) => [S::i32s::splat(simd, coarse); N],
                (Child::Node(child), _) => {
                    let values = &values[child * N * lanes..][..N * lanes];
                    each!(N, |index| S::i32s::from_slice(simd, &values[index * lanes..][..lanes]))
                }
            });
            let value = each!(N, |index| S::mask32s::from_vector(left[index]).select(if_left[index], if_right[index]));
            if place == 0 {
                sums = each!(N, |index| sums[index] + value[index]);
            } else {
                let values = &mut values[place * N * lanes..][..N * lanes];
                for (value, slot) in value.iter().zip(values.chunks_exact_mut(lanes)) {
                    value.store_slice(slot);
                }
            }
        }
    }
    sums
}

/// Returns the stage's sum minus its threshold for the pack's first window, in f64 and in OpenCV's order.
#[inline(always)]
pub(super) fn exact_margin<S: Simd>(windows: Windows<S>, stage: &Stage) -> f64 {
    let mut sum = 0.0;
    for tree in &stage.trees {
        let mut child = Child::Node(0);
        sum += loop {
            match child {
                Child::Leaf(leaf) => break f64::from(leaf),
                Child::Node(index) => {
                    let [left] = goes_left(&[windows], &tree[index].test);
                    child = tree[index].children[usize::from(left[0] == 0)].0;
                }
            }
        };
    }
    sum - stage.threshold
}
