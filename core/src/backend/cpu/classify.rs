//! Computes one stage's sums for several packs of windows at once. The scalar version is `reference/classify.rs`.
//!
//! Running several packs through each feature spreads the cost of loading the feature, and gives the processor
//! independent instructions to overlap. The loads are unaligned, because the shuffles that aligned ones need cost more
//! than they save.

#![allow(unsafe_code, reason = "the look-ups are unchecked: see `tile_layout.rs`")]

use fearless_simd::prelude::*;

use super::{
    compiled::Stage,
    feature::{Checker, Lbp, Merged, Test, WeightedParts, WeightedRects},
    lanes::{Entry, Halves, each, raised_halves, set_bits, unsigned_halves},
    lbp::{self, ByteSet, FullCode},
    tile_layout::{Pack, Position, TILE_COLUMNS, TileData},
};
use crate::cascade::tables::Child;

/// A pack of windows, with the contrast factor of each.
#[derive(Clone, Copy)]
struct Windows<'a, S: Simd, E: Entry> {
    pack: Pack<'a, S, E>,
    /// For a narrow pack they are divided by 2^16, which is exact, to suit raised values.
    factors: Halves<S::f32s>,
}

/// # Safety
/// For each of the unsafe methods, the feature's offsets must come from the layout that made the pack.
#[allow(
    unsafe_op_in_unsafe_fn,
    reason = "each unsafe operation is a look-up that needs just the method's own guarantee"
)]
impl<S: Simd, E: Entry> Windows<'_, S, E> {
    /// Returns −1 for each window whose normalised value is below the threshold, and 0 for the others. The next
    /// methods do the same for their forms of feature.
    #[inline(always)]
    fn below(self, values: Halves<S::i32s>, scale: f32, threshold: f32) -> Halves<S::i32s> {
        each!(2, |half| (values[half].to_float::<S::f32s>() * (self.factors[half] * scale))
            .simd_lt(threshold)
            .to_vector())
    }

    #[inline(always)]
    unsafe fn merged_below<const PAIRS: usize>(self, feature: &Merged<PAIRS>) -> Halves<S::i32s> {
        let pack = self.pack;
        let mut weighted = pack.at(feature.pairs[0][0]) - pack.at(feature.pairs[0][1]);
        for &[plus, minus] in &feature.pairs[1..] {
            weighted += pack.at(plus) - pack.at(minus);
        }
        let weighted = if PAIRS == 1 { weighted + weighted } else { weighted * E::from(feature.weight) };
        self.below(raised_halves::<S, E>(pack.rect(feature.unit) + weighted), 1.0, feature.threshold)
    }

    #[inline(always)]
    unsafe fn checker_below(self, feature: &Checker) -> Halves<S::i32s> {
        let [corners, edges] = each!(2, |ring| {
            let [a, b, c, d] = if ring == 0 { feature.corners } else { feature.edges };
            self.pack.at(a) + self.pack.at(b) + self.pack.at(c) + self.pack.at(d)
        });
        let centre = self.pack.at(feature.centre);
        let half = centre + centre - edges;
        self.below(raised_halves::<S, E>((corners + half + half) * E::from(feature.sign)), 1.0, feature.threshold)
    }

    #[inline(always)]
    unsafe fn parts_below<const N: usize>(
        windows: &[Self; N],
        parts: &WeightedParts,
        threshold: f32,
    ) -> [Halves<S::i32s>; N] {
        let mut totals = [[S::i32s::splat(windows[0].pack.simd, 0); 2]; N];
        for &(corners, weight) in parts {
            let sums = each!(N, |index| unsigned_halves::<S, E>(windows[index].pack.rect(corners)));
            // Most parts belong to the outer rectangle, whose weight needs no multiplication.
            totals = match weight {
                -1 => each!(N, |index| each!(2, |half| totals[index][half] - sums[index][half])),
                _ => each!(N, |index| each!(2, |half| totals[index][half] + sums[index][half] * weight)),
            };
        }
        each!(N, |index| windows[index].below(totals[index], 65536.0, threshold))
    }

    #[inline(always)]
    unsafe fn in_subset(self, feature: &Lbp) -> Halves<S::i32s> {
        let codes = lbp::codes::<S, E>(self.pack.simd, self.pack.grid(&feature.grid), E::IS_NARROW, FullCode::new());
        let found = lbp::are_in(self.pack.simd, codes.to_bytes(), &feature.subset).to_vector();
        // Only the answer for a lane's low byte counts.
        let found = raised_halves::<S, E>(found.bitcast());
        each!(2, |half| found[half] << if E::IS_NARROW { 8 } else { 24 } >> 31)
    }

    #[inline(always)]
    unsafe fn rects_below(self, rects: &WeightedRects, threshold: f32) -> Halves<S::i32s> {
        let [first, second, third] =
            each!(3, |index| self.pack.rect(rects[index].0).bitcast::<S::i32s>().to_float::<S::f32s>()
                * rects[index].1);
        [((first + second + third) * self.factors[0]).simd_lt(threshold).to_vector(); 2]
    }
}

/// Returns −1 for each window that takes the node's left branch, and 0 for the others.
///
/// # Safety
/// The test's offsets must come from the layout that made the packs.
#[inline(always)]
unsafe fn goes_left<S: Simd, E: Entry, const N: usize>(
    windows: &[Windows<S, E>; N],
    test: &Test,
) -> [Halves<S::i32s>; N] {
    // SAFETY: the caller's guarantee is the one that these methods need.
    unsafe {
        match test {
            Test::Edge(feature) => each!(N, |index| windows[index].merged_below(feature)),
            Test::Line(feature) => each!(N, |index| windows[index].merged_below(feature)),
            Test::Checker(feature) => each!(N, |index| windows[index].checker_below(feature)),
            Test::Parts(parts, threshold) if E::IS_NARROW => Windows::parts_below(windows, parts, *threshold),
            Test::Rects(feature) if !E::IS_NARROW => {
                each!(N, |index| windows[index].rects_below(&feature.0, feature.1))
            }
            Test::Parts(..) | Test::Rects(_) => unreachable!("a cascade is compiled for its width"),
            Test::Lbp(feature) => each!(N, |index| windows[index].in_subset(feature)),
        }
    }
}

impl<'a, S: Simd, E: Entry> TileData<'a, S, E> {
    /// Returns the pack at (`column`, `row`). The stage's own layout makes it, so it suits all of that stage's offsets.
    #[inline(always)]
    fn windows(self, stage: &Stage, (column, row): Position) -> Windows<'a, S, E> {
        let factors = &self.factors[row * TILE_COLUMNS + column..][..E::Vector::<S>::LEN];
        let lanes = S::f32s::LEN;
        let first = S::f32s::from_slice(self.simd, &factors[..lanes]);
        let last = &factors[factors.len() - lanes..];
        let (even, odd) = first.deinterleave(S::f32s::from_slice(self.simd, last));
        let factors = if E::IS_NARROW { [even * (1.0 / 65536.0), odd * (1.0 / 65536.0)] } else { [first; 2] };
        Windows { pack: stage.layout().pack(self.simd, self.cells, column, row), factors }
    }

    /// Takes the start of each pack and a bit for each of its windows, and returns the bits of those that pass the stage.
    /// `values` is scratch space for the nodes of one tree.
    #[inline(always)]
    pub fn passing<const N: usize>(
        self,
        stage: &Stage,
        packs: [(Position, u64); N],
        values: &mut Vec<i32>,
    ) -> [u64; N] {
        if let Some(patterns) = stage.passing_patterns.as_ref().filter(|_| E::IS_NARROW) {
            let mut passed = [0; N];
            for (pair, passed) in packs.chunks(2).zip(passed.chunks_mut(2)) {
                let pair = [pair[0], pair[pair.len() - 1]];
                let both = self.passing_by_pattern(stage, [pair[0].0, pair[1].0], patterns);
                passed[passed.len() - 1] = both >> S::i16s::LEN & pair[1].1;
                passed[0] = both & pair[0].1;
            }
            return passed;
        }
        let sums = coarse_sums(&each!(N, |index| self.windows(stage, packs[index].0)), stage, values);
        each!(N, |index| {
            let ((column, row), lanes) = packs[index];
            let [even, odd] = sums[index];
            let (first, last) = if E::IS_NARROW { even.interleave(odd) } else { (even, even) };
            let [surely, maybe] = each!(2, |bound| {
                let least = [stage.fixed.accept_from, stage.fixed.reject_below][bound];
                let last = if E::IS_NARROW { last.simd_ge(least).to_bitmask() } else { 0 };
                (first.simd_ge(least).to_bitmask() | last << S::i32s::LEN) & lanes
            });
            // A fixed-point sum that is too close to the threshold is recomputed exactly.
            let mut passed = surely;
            for lane in set_bits(maybe & !surely) {
                passed |= u64::from(self.exact_margin(stage, (column + lane, row)) >= 0.0) << lane;
            }
            passed
        })
    }

    /// Runs two narrow packs through a short LBP stage, with one byte of each lane for each pack. Returns a bit for each that passes.
    #[inline(always)]
    fn passing_by_pattern(self, stage: &Stage, positions: [Position; 2], patterns: &ByteSet) -> u64 {
        let packs =
            each!(2, |index| stage.layout().pack(self.simd, self.cells, positions[index].0, positions[index].1));
        let mut pattern = S::u8s::splat(self.simd, 0);
        let full = FullCode::new();
        for (feature, _) in &stage.stumps().lbps {
            // SAFETY: the stump belongs to `stage`, whose layout made the packs.
            let corners = unsafe { each!(2, |index| packs[index].grid(&feature.grid)) };
            let grids =
                each!(2, |index| lbp::codes::<S, E>(self.simd, corners[index], false, full).bitcast::<S::u16s>());
            pattern = lbp::extend_patterns(self.simd, pattern, grids, &feature.subset);
        }
        lbp::passing_bits(self.simd, pattern, patterns)
    }

    /// Returns a stage's sum minus its threshold for one window, in f64 and in OpenCV's order. This is rare, so it is
    /// kept out of line to keep the hot loop small.
    #[inline(never)]
    pub fn exact_margin(self, stage: &Stage, position: Position) -> f64 {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let windows = self.windows(stage, position);
                let mut sum = 0.0;
                for tree in stage.trees() {
                    let mut child = Child::Node(0);
                    sum += loop {
                        match child {
                            Child::Leaf(leaf) => break f64::from(leaf),
                            Child::Node(index) => {
                                // SAFETY: the test belongs to `stage`, whose layout made the pack.
                                let [[left, _]] = unsafe { goes_left(&[windows], &tree[index].test) };
                                child = tree[index].children[usize::from(left[0] == 0)].0;
                            }
                        }
                    };
                }
                sum - stage.threshold
            },
        )
    }
}

/// Returns a stage's sum for each window, in the fixed point of `FixedStage`. The stage's layout must have made the packs.
#[inline(always)]
fn coarse_sums<S: Simd, E: Entry, const N: usize>(
    windows: &[Windows<S, E>; N],
    stage: &Stage,
    values: &mut Vec<i32>,
) -> [Halves<S::i32s>; N] {
    let simd = windows[0].pack.simd;
    let lanes = S::i32s::LEN;
    let stumps = stage.stumps();
    let mut sums = [[S::i32s::splat(simd, stage.start); 2]; N];
    macro_rules! add_gain {
        ($gain:expr, |$index:ident| $left:expr) => {
            sums = each!(N, |$index| {
                let left = $left;
                each!(2, |half| sums[$index][half] + (left[half] & *$gain))
            })
        };
    }
    // SAFETY: the stumps belong to `stage`, whose layout made the packs.
    unsafe {
        for (feature, gain) in &stumps.edges {
            add_gain!(gain, |index| windows[index].merged_below(feature));
        }
        for (feature, gain) in &stumps.lines {
            add_gain!(gain, |index| windows[index].merged_below(feature));
        }
        for (feature, gain) in &stumps.checkers {
            add_gain!(gain, |index| windows[index].checker_below(feature));
        }
        // An LBP feature needs all the registers, so its packs go one at a time.
        for (windows, sums) in windows.iter().zip(&mut sums).filter(|_| !stumps.lbps.is_empty()) {
            for (feature, gain) in &stumps.lbps {
                let left = windows.in_subset(feature);
                *sums = each!(2, |half| sums[half] + (left[half] & *gain));
            }
        }
        for (test, gain) in &stumps.others {
            let left = goes_left(windows, test);
            add_gain!(gain, |index| left[index]);
        }
    }
    // In a tree of several nodes the lanes take different branches. So every node is evaluated, from the last up to the
    // root, and each lane selects the value of the child that it takes.
    let at = |node: usize, index: usize, half: usize| ((node * N + index) * 2 + half) * lanes;
    for tree in stage.deeper.iter().map(|&index| &stage.trees()[index]) {
        if values.len() < at(tree.len(), 0, 0) {
            values.resize(at(tree.len(), 0, 0), 0);
        }
        for (place, node) in tree.iter().enumerate().rev() {
            // SAFETY: the test belongs to `stage`, whose layout made the packs.
            let left = unsafe { goes_left(windows, &node.test) };
            let [if_left, if_right] = each!(2, |side| match node.children[side] {
                (Child::Leaf(_), coarse) => [[S::i32s::splat(simd, coarse); 2]; N],
                (Child::Node(child), _) => {
                    let values = &values[at(child, 0, 0)..][..at(1, 0, 0)];
                    each!(N, |index| each!(2, |half| S::i32s::from_slice(simd, &values[at(0, index, half)..][..lanes])))
                }
            });
            let value = each!(N, |index| each!(2, |half| {
                S::mask32s::from_vector(left[index][half]).select(if_left[index][half], if_right[index][half])
            }));
            if place == 0 {
                sums = each!(N, |index| each!(2, |half| sums[index][half] + value[index][half]));
                continue;
            }
            let values = &mut values[at(place, 0, 0)..][..at(1, 0, 0)];
            for (index, halves) in value.iter().enumerate() {
                for (half, value) in halves[..1 + usize::from(E::IS_NARROW)].iter().enumerate() {
                    value.store_slice(&mut values[at(0, index, half)..][..lanes]);
                }
            }
        }
    }
    sums
}
