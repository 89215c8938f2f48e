//! Computes one stage's sums for several packs of windows at once. The scalar version is `reference/classify.rs`.
//!
//! Running several packs through each feature spreads the cost of loading the feature, and gives the processor
//! independent instructions to overlap.

#![allow(unsafe_code, reason = "the look-ups are unchecked: see `tile_layout.rs`")]

use fearless_simd::prelude::*;

use super::{
    compiled::{Checker, Merged, Stage, Test, WeightedRects},
    tile_layout::{Offset, Pack, TILE},
};
use crate::cascade::tables::Child;

/// What the stages read of one tile.
#[derive(Clone, Copy)]
pub(super) struct TileData<'a, S> {
    pub simd: S,
    /// The integral images.
    pub cells: &'a [i32],
    /// The contrast factor of each window, in rows of `TILE`.
    pub factors: &'a [f32],
}

impl<'a, S: Simd> TileData<'a, S> {
    /// Returns the pack at (`column`, `row`). The stage's own layout makes it, so it suits all of that stage's offsets.
    #[inline(always)]
    fn windows(self, stage: &Stage, (column, row): (usize, usize)) -> Windows<'a, S> {
        let factors = S::f32s::from_slice(self.simd, &self.factors[row * TILE + column..][..S::f32s::LEN]);
        Windows { pack: stage.layout().pack(self.simd, self.cells, column, row), factors }
    }
}

/// A pack of windows, with the contrast factor of each.
#[derive(Clone, Copy)]
struct Windows<'a, S: Simd> {
    pack: Pack<'a, S>,
    factors: S::f32s,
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

/// # Safety
/// For each of these methods, the feature's offsets must come from the layout that made the pack.
#[allow(
    unsafe_op_in_unsafe_fn,
    reason = "each unsafe operation is a look-up that needs just the method's own guarantee"
)]
impl<S: Simd> Windows<'_, S> {
    /// Returns −1 in each lane whose feature value is below the threshold, and 0 in the others. The next two methods do
    /// the same for their forms of feature.
    #[inline(always)]
    unsafe fn merged_below<const PAIRS: usize>(self, feature: &Merged<PAIRS>) -> S::i32s {
        let pack = self.pack;
        let mut weighted = pack.at(feature.pairs[0][0]) - pack.at(feature.pairs[0][1]);
        for &[plus, minus] in &feature.pairs[1..] {
            weighted += pack.at(plus) - pack.at(minus);
        }
        let total = pack.rect(feature.unit) + if PAIRS == 1 { weighted + weighted } else { weighted * feature.weight };
        (total.to_float::<S::f32s>() * self.factors).simd_lt(feature.threshold).to_vector()
    }

    #[inline(always)]
    unsafe fn checker_below(self, feature: &Checker) -> S::i32s {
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
    unsafe fn rects_below(self, rects: &WeightedRects, threshold: f32) -> S::i32s {
        let [first, second, third] =
            each!(3, |index| self.pack.rect(rects[index].0).to_float::<S::f32s>() * rects[index].1);
        ((first + second + third) * self.factors).simd_lt(threshold).to_vector()
    }

    /// Returns −1 in each lane whose LBP code is in `subset`, and 0 in the others.
    #[inline(always)]
    unsafe fn in_subset(self, grid: &[[Offset; 4]; 4], subset: &[u32; 8]) -> S::i32s {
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
///
/// # Safety
/// The test's offsets must come from the layout that made the packs.
#[inline(always)]
unsafe fn goes_left<S: Simd, const N: usize>(windows: &[Windows<S>; N], test: &Test) -> [S::i32s; N] {
    // SAFETY: the caller's guarantee is the one that these methods need.
    unsafe {
        match test {
            Test::Edge(feature) => each!(N, |index| windows[index].merged_below(feature)),
            Test::Line(feature) => each!(N, |index| windows[index].merged_below(feature)),
            Test::Checker(feature) => each!(N, |index| windows[index].checker_below(feature)),
            Test::Rects(feature) => each!(N, |index| windows[index].rects_below(&feature.0, feature.1)),
            Test::Lbp(feature) => each!(N, |index| windows[index].in_subset(&feature.0, &feature.1)),
        }
    }
}

/// Returns a stage's sum, in the fixed point of `FixedStage`, for each window of the packs that start at these (column,
/// row) `positions`. `values` is scratch space for the nodes of one tree.
#[inline(always)]
pub(super) fn coarse_sums<S: Simd, const N: usize>(
    tile: TileData<S>,
    positions: [(usize, usize); N],
    stage: &Stage,
    values: &mut Vec<i32>,
) -> [S::i32s; N] {
    let (simd, lanes) = (tile.simd, S::i32s::LEN);
    let windows = each!(N, |index| tile.windows(stage, positions[index]));
    let mut sums = [S::i32s::splat(simd, stage.start); N];
    for (test, gain) in stage.stumps() {
        // SAFETY: the test belongs to `stage`, whose layout made the packs.
        let left = unsafe { goes_left(&windows, test) };
        sums = each!(N, |index| sums[index] + (left[index] & *gain));
    }
    // In a tree of several nodes the lanes take different branches. So every node is evaluated, from the last up to the
    // root, and each lane selects the value of the child that it takes.
    for tree in stage.deeper.iter().map(|&index| &stage.trees()[index]) {
        if values.len() < tree.len() * N * lanes {
            values.resize(tree.len() * N * lanes, 0);
        }
        for (place, node) in tree.iter().enumerate().rev() {
            // SAFETY: the test belongs to `stage`, whose layout made the packs.
            let left = unsafe { goes_left(&windows, &node.test) };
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

/// Returns a stage's sum minus its threshold for the window at (column, row), in f64 and in OpenCV's order.
#[inline(always)]
pub(super) fn exact_margin<S: Simd>(tile: TileData<S>, position: (usize, usize), stage: &Stage) -> f64 {
    let windows = tile.windows(stage, position);
    let mut sum = 0.0;
    for tree in stage.trees() {
        let mut child = Child::Node(0);
        sum += loop {
            match child {
                Child::Leaf(leaf) => break f64::from(leaf),
                Child::Node(index) => {
                    // SAFETY: the test belongs to `stage`, whose layout made the pack.
                    let [left] = unsafe { goes_left(&[windows], &tree[index].test) };
                    child = tree[index].children[usize::from(left[0] == 0)].0;
                }
            }
        };
    }
    sum - stage.threshold
}
