//! Arranges a stage's Haar stumps in batches of 32, in which the look-ups of a team rarely share a memory bank.
//!
//! A team evaluates a batch on one window, with a stump for each thread. It takes nine rounds, and in each a thread looks
//! up one corner of its feature. Which look-ups share a bank then depends only on their offsets. So a search, made once,
//! chooses each stump's batch and each corner's round.
//!
//! A batch takes 64 entries of the node table. The first 32 hold each stump's first eight offsets, with 16 bits each.
//! The others hold (last three weights and ninth offset, first six weights, threshold, left leaf minus right leaf). A
//! weight takes 5 bits, from the top of its word down.

use std::array::from_fn;

use super::tile_shape::TileShape;
use crate::{
    backend::fast_paths::{FixedStage, merged_corners, normal_threshold},
    cascade::tables::{Child, Feature, Node, Tables},
};

const LANES: usize = 32;
const ROUNDS: usize = 9;
/// The changes that the search tries for each batch. Ten times as many would save a tenth of the look-ups' time, but
/// would delay a stock cascade's first scan by 0.2 s.
const TRIES: usize = 3000;
/// The offset of a look-up that a stump does not need.
const UNUSED: u16 = u16::MAX;

pub(super) struct StumpBatches {
    pub entries: Vec<[u32; 4]>,
    /// The stage's coarse sum if every stump goes right.
    pub right_leaves: i32,
}

#[derive(Clone, Copy)]
struct Stump {
    /// The offset and the weight for each round.
    corners: [(u16, i8); ROUNDS],
    threshold: f32,
    left_gain: i32,
}

impl Stump {
    /// Fills a batch, and adds nothing to the sum.
    const PADDING: Self = Self { corners: [(UNUSED, 0); ROUNDS], threshold: -1.0, left_gain: 0 };

    /// Returns a tree as a stump with its right leaf, or `None` if it does not fit the table's format.
    fn new(tree: &[Node], tables: &Tables, fixed: &FixedStage, shape: &TileShape) -> Option<(Self, i32)> {
        let &[Node { feature, threshold, left: Child::Leaf(left), right: Child::Leaf(right), .. }] = tree else {
            return None;
        };
        let Feature::Haar { rects, tilted } = &tables.features[feature] else { return None };
        let mut corners = Self::PADDING.corners;
        for (round, (corner, weight)) in merged_corners(rects, *tilted).into_iter().enumerate() {
            *corners.get_mut(round)? =
                (shape.offset(corner, *tilted) as u16, (-16..16).contains(&weight).then_some(weight as i8)?);
        }
        let left_gain = fixed.coarse(left) - fixed.coarse(right);
        Some((Self { corners, threshold: normal_threshold(threshold), left_gain }, fixed.coarse(right)))
    }
}

/// Stumps in their lanes, counted through all batches.
struct Arrangement {
    stumps: Vec<Stump>,
    /// The stumps' offsets again, by batch, round and lane.
    offsets: Vec<[[u16; LANES]; ROUNDS]>,
}

impl Arrangement {
    fn new(mut stumps: Vec<Stump>) -> Self {
        stumps.resize(stumps.len().next_multiple_of(LANES), Stump::PADDING);
        let offsets = |batch: &[Stump]| from_fn(|round| from_fn(|lane| batch[lane].corners[round].0));
        Self { offsets: stumps.chunks(LANES).map(offsets).collect(), stumps }
    }

    /// Returns the penalty for the look-ups that conflict with this one. Threads that read the same entry do not.
    fn penalty(&self, lane: usize, round: usize) -> i32 {
        let offset = self.stumps[lane].corners[round].0;
        let others = &self.offsets[lane / LANES][round];
        let conflicts = |&other: &u16| (other != UNUSED) & (other != offset) & (other ^ offset).is_multiple_of(32);
        let count: u16 = others.iter().map(|other| u16::from(conflicts(other))).sum();
        // A round is slow whether it has one conflict or many, so those that cannot be avoided go in the last two.
        i32::from(count) * i32::from(offset != UNUSED) * if round < ROUNDS - 2 { 6 } else { 2 }
    }

    /// Swaps the corners of two rounds of a stump. Returns the change in the penalty.
    fn swap_rounds(&mut self, lane: usize, rounds: [usize; 2]) -> i32 {
        let penalty = |this: &Self| rounds.iter().map(|&round| this.penalty(lane, round)).sum::<i32>();
        let before = penalty(self);
        self.stumps[lane].corners.swap(rounds[0], rounds[1]);
        for round in rounds {
            self.copy_offset(lane, round);
        }
        penalty(self) - before
    }

    /// Swaps the stumps of two lanes. Returns the change in the penalty.
    fn swap_lanes(&mut self, lanes: [usize; 2]) -> i32 {
        let places = || lanes.into_iter().flat_map(|lane| (0..ROUNDS).map(move |round| (lane, round)));
        let penalty = |this: &Self| places().map(|(lane, round)| this.penalty(lane, round)).sum::<i32>();
        let before = penalty(self);
        self.stumps.swap(lanes[0], lanes[1]);
        for (lane, round) in places() {
            self.copy_offset(lane, round);
        }
        penalty(self) - before
    }

    fn copy_offset(&mut self, lane: usize, round: usize) {
        self.offsets[lane / LANES][round][lane % LANES] = self.stumps[lane].corners[round].0;
    }

    /// Makes random swaps, and takes back each that adds to the penalty. The same stumps always give the same result.
    fn improve(&mut self) {
        let mut random = fastrand::Rng::with_seed(0);
        let lanes = self.stumps.len();
        let tries = TRIES * self.offsets.len();
        for done in 0..tries {
            let lane = random.usize(..lanes);
            let rounds = [random.usize(..ROUNDS), random.usize(..ROUNDS)];
            if done % 16 == 0 && done < tries / 2 {
                let pair = [lane, random.usize(..lanes)];
                if self.swap_lanes(pair) > 0 {
                    self.swap_lanes(pair);
                }
            } else if self.swap_rounds(lane, rounds) > 0 {
                self.swap_rounds(lane, rounds);
            }
        }
    }

    fn entries(&self) -> Vec<[u32; 4]> {
        let mut entries = Vec::new();
        for (stumps, rounds) in self.stumps.chunks(LANES).zip(&self.offsets) {
            // A stump that needs no look-up in a round reads the same entry as another, which costs nothing.
            let shared = rounds.map(|offsets| offsets.into_iter().find(|&offset| offset != UNUSED).unwrap_or(0));
            let offset = |stump: &Stump, round: usize| match stump.corners[round].0 {
                UNUSED => u32::from(shared[round]),
                offset => u32::from(offset),
            };
            let weights = |corners: &[(u16, i8)]| {
                corners
                    .iter()
                    .zip(0..)
                    .fold(0, |word, (&(_, weight), index)| word | (weight as u32) << 27 >> (5 * index))
            };
            let pairs = |stump| from_fn(|pair| offset(stump, 2 * pair) | offset(stump, 2 * pair + 1) << 16);
            entries.extend(stumps.iter().map(pairs));
            entries.extend(stumps.iter().map(|stump| {
                let (first, last) = stump.corners.split_at(6);
                [weights(last) | offset(stump, 8), weights(first), stump.threshold.to_bits(), stump.left_gain as u32]
            }));
        }
        entries
    }
}

impl StumpBatches {
    /// Returns `None` if the stage has at most 16 trees, or any that has several nodes, over nine corners, or a weight
    /// beyond 5 bits. The tile must lie in workgroup memory, and every feature must have an exact integer sum.
    pub fn new(tables: &Tables, stage: usize, fixed: &FixedStage, shape: &TileShape) -> Option<Self> {
        let trees = Some(tables.trees_of(stage)).filter(|trees| trees.len() > LANES / 2)?;
        let stumps = trees.map(|tree| Stump::new(tree, tables, fixed, shape));
        let (stumps, right_leaves): (Vec<_>, Vec<_>) = stumps.collect::<Option<_>>()?;
        let mut arrangement = Arrangement::new(stumps);
        arrangement.improve();
        Some(Self { entries: arrangement.entries(), right_leaves: right_leaves.iter().sum() })
    }

    pub fn count(&self) -> u32 {
        (self.entries.len() / (2 * LANES)) as u32
    }
}

#[cfg(all(test, feature = "bundled-cascades"))]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Cascade;

    #[test]
    fn a_stock_cascade_has_few_bank_conflicts() {
        let cascade = Cascade::bundled("frontalface_default").unwrap();
        let tables = cascade.tables();
        let window = cascade.tables().window;
        let shape = TileShape {
            window,
            halves: 2,
            rows: 32,
            threads: 256,
            share_at: 64,
            tilted: false,
            lbp: false,
            in_workgroup: true,
        };
        let mut turns = 0;
        let mut batches = 0;
        for stage in 4..tables.stages.len() {
            let entries =
                StumpBatches::new(tables, stage, &FixedStage::new(tables, stage, false), &shape).unwrap().entries;
            for batch in entries.chunks(2 * LANES) {
                batches += 1;
                for round in 0..ROUNDS {
                    let word = |lane: usize| batch[round / 8 * LANES + lane][round / 2 % 4];
                    let offsets = BTreeSet::from_iter((0..LANES).map(|lane| word(lane) >> (round % 2 * 16) & 0xffff));
                    let in_bank = |bank| offsets.iter().filter(|&offset| offset % 32 == bank).count();
                    turns += (0..32).map(in_bank).max().unwrap();
                }
            }
        }
        // The banks serve a batch in 9 turns at best, and in about 24 without the search.
        assert!(turns < 12 * batches, "{turns} turns for {batches} batches");
    }
}
