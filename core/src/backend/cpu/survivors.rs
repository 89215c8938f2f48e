//! Takes the windows of a tile through the stages, and keeps track of those that have not failed yet.
//!
//! Each row has a mask with one bit for each such window. For every stage, the set bits are covered with new packs,
//! each of which starts at such a window. So few lanes are wasted on failed windows.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::{
    compiled::Stage,
    gather::Blocks,
    lanes::{Entry, each, set_bits},
    tile_layout::{Position, TILE_COLUMNS, TILE_HEIGHT, TileData},
};

/// The number of packs that go through a stage together.
const GROUP: usize = 4;

/// The position of a pack in its tile, and a bit for each of its windows that has not failed yet.
#[derive(Clone, Copy, Default)]
struct LivePack {
    row: u8,
    column: u8,
    lanes: u32,
}

/// The windows of a tile that have not failed yet.
#[derive(Default)]
pub(super) struct Survivors {
    /// For each row, a bit for each window.
    pub alive: Vec<u64>,
    /// The first `pack_count` of these cover the windows.
    packs: Vec<LivePack>,
    pack_count: usize,
    positions: Vec<Position>,
    tree_values: Vec<i32>,
}

impl Survivors {
    /// Covers the windows with packs of `lanes` neighbours. Returns the numbers of packs and of windows.
    #[inline(always)]
    pub fn cover(&mut self, lanes: usize) -> (usize, usize) {
        self.packs.resize(TILE_HEIGHT * TILE_COLUMNS / lanes + 1, LivePack::default());
        let mut count = 0;
        let mut windows = 0;
        for (row, &alive) in self.alive.iter().enumerate().filter(|(_, alive)| **alive != 0) {
            windows += alive.count_ones() as usize;
            // This always writes the most packs that a row can need, so that no branch depends on its bits.
            let mut rest = alive;
            for _ in 0..TILE_COLUMNS / lanes {
                let column = rest.trailing_zeros() % 64;
                let taken = rest >> column & ((1 << lanes) - 1);
                self.packs[count] = LivePack { row: row as u8, column: column as u8, lanes: taken as u32 };
                count += usize::from(rest != 0);
                rest ^= taken << column;
            }
        }
        self.pack_count = count;
        (count, windows)
    }

    /// Runs the packs of the last [`cover`](Self::cover) through one stage.
    #[inline(always)]
    pub fn run_in_place<S: Simd, E: Entry>(&mut self, tile: TileData<S, E>, stage: &Stage) {
        self.alive.fill(0);
        let (groups, singles) = self.packs[..self.pack_count].as_chunks::<GROUP>();
        for group in groups {
            run_group(tile, stage, group, &mut self.alive, &mut self.tree_values);
        }
        for single in singles {
            run_group(tile, stage, &[*single], &mut self.alive, &mut self.tree_values);
        }
    }

    /// Gathers the windows into `cells`, a pack at a time, and runs each pack through `stages[range]`. `reached` is told
    /// of the windows that enter each stage.
    #[inline(always)]
    pub fn run_gathered<S: Simd, E: Entry>(
        &mut self,
        tile: TileData<S, E>,
        (blocks, cells): (&Blocks, &mut [E]),
        (stages, range): (&[Stage], Range<usize>),
        mut reached: impl FnMut(&[Position], u64, usize),
    ) {
        self.positions.clear();
        for (row, alive) in self.alive.iter_mut().enumerate() {
            self.positions.extend(set_bits(std::mem::take(alive)).map(|column| (column, row)));
        }
        for windows in self.positions.chunks(E::Vector::<S>::LEN) {
            let factors = blocks.gather(tile, windows, cells);
            let mut lanes = (1 << windows.len()) - 1;
            let pack = TileData { simd: tile.simd, cells, factors: &factors };
            for index in range.clone() {
                reached(windows, lanes, index);
                [lanes] = pack.passing(&stages[index], [((0, 0), lanes)], &mut self.tree_values);
                if lanes == 0 {
                    break;
                }
            }
            for (column, row) in set_bits(lanes).map(|lane| windows[lane]) {
                self.alive[row] |= 1 << column;
            }
        }
    }
}

/// Runs `N` packs through a stage, and sets the bits of the windows that pass.
#[inline(always)]
fn run_group<S: Simd, E: Entry, const N: usize>(
    tile: TileData<S, E>,
    stage: &Stage,
    packs: &[LivePack; N],
    alive: &mut [u64],
    values: &mut Vec<i32>,
) {
    let packs = each!(N, |index| ((packs[index].column.into(), packs[index].row.into()), packs[index].lanes.into()));
    for (((column, row), _), passed) in packs.into_iter().zip(tile.passing(stage, packs, values)) {
        alive[row] |= passed << column;
    }
}
