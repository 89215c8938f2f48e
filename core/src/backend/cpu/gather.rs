//! Copies the integral images of scattered windows side by side, so that they make one full pack.
//!
//! After a few stages, a pack of neighbouring windows has only one or two that have not failed. A gathered pack costs
//! about as much as a hundred features, but all of its lanes work, and its loads are aligned.

#![allow(unsafe_code, reason = "the look-ups are unchecked: see `tile_layout.rs`")]

use fearless_simd::{prelude::*, u8x16};

use super::{
    lanes::{Entry, each},
    tile_layout::{Offset, Position, TILE_COLUMNS, TileData, TileLayout},
};
use crate::cascade::tables::Tables;

/// The most windows in a pack.
const LANES: usize = 32;

/// The points of a window, in blocks of 16 bytes that are consecutive in a tile.
pub(super) struct Blocks {
    tile: TileLayout,
    pub gathered: TileLayout,
    /// Each block's first point, as an offset in `tile` and as an index among the gathered entries.
    places: Vec<(Offset, u32)>,
    /// How many loads of a feature take as long as gathering one pack.
    cost: usize,
}

impl Blocks {
    pub fn new(tables: &Tables, tile: TileLayout, gathered: TileLayout) -> Self {
        let width = tables.window.width as usize;
        let step = tile.step;
        let length = if tile.is_narrow { 8 } else { 4 };
        let mut places = Vec::new();
        for (table, y) in
            (0..=u8::from(tile.tilted)).flat_map(|table| (0..=tables.window.height).map(move |y| (table == 1, y)))
        {
            for parity in 0..step {
                let count = (width - parity) / step + 1;
                // The last block overlaps the one before it.
                for index in (0..count).step_by(length).map(|index| index.min(count.saturating_sub(length))) {
                    let point = (index * step + parity, y as usize);
                    places.push((tile.offset(point, table), gathered.offset(point, table).entries() as u32));
                }
            }
        }
        Self { tile, gathered, cost: 2 * length * places.len(), places }
    }

    /// Returns whether a stage of so many `loads` is quicker with `gathered_packs` than with `packs` in place. The
    /// cost counts in part, because the next stages gain too.
    pub fn pay_off(&self, loads: usize, packs: usize, gathered_packs: usize) -> bool {
        packs * loads > gathered_packs * (loads + self.cost * 4 / 5)
    }

    /// Returns how many loads' worth of stages a gathered pack goes through before its survivors are gathered anew.
    pub fn loads_per_round(&self) -> usize {
        self.cost * 9 / 10
    }

    /// Copies the integral images of `windows`, which are at least one and at most a pack. Returns their contrast
    /// factors, with room for a pack to start at any of them.
    #[inline(always)]
    pub fn gather<S: Simd, E: Entry>(
        &self,
        tile: TileData<S, E>,
        windows: &[Position],
        cells: &mut [E],
    ) -> [f32; 2 * LANES] {
        let simd = tile.simd;
        let lanes = E::Vector::<S>::LEN;
        let length = 16 / size_of::<E>();
        let mut factors = [0.0; _];
        let mut packs = [self.tile.pack(simd, tile.cells, windows[0].0, windows[0].1); LANES];
        for ((pack, factor), &(column, row)) in packs.iter_mut().zip(&mut factors).zip(windows) {
            *pack = self.tile.pack(simd, tile.cells, column, row);
            *factor = tile.factors[row * TILE_COLUMNS + column];
        }
        for &(from, to) in &self.places {
            // Each 16 bytes of these vectors take one block from each of `length` windows.
            let mut vectors = each!(8, |index| {
                let blocks = each!(4, |group| {
                    // SAFETY: `self.tile` made both the offset and the pack.
                    let entries = unsafe { packs[(length * group + index) % LANES].entries(from) };
                    S::u8s::block_splat(u8x16::from_slice(simd, bytemuck::cast_slice(&entries[..length]))).bitcast()
                });
                let mut all: S::i32s = blocks[0];
                for (group, &block) in blocks[..lanes / length].iter().enumerate().skip(1) {
                    all = S::mask32s::from_bitmask(simd, 15 << (4 * group)).select(block, all);
                }
                all.bitcast::<E::Vector<S>>()
            });
            // Each round interleaves the first half of the vectors with the second. Together they transpose the blocks.
            vectors = each!(8, |index| interleave::<S, E>(simd, &vectors, index));
            vectors = each!(8, |index| interleave::<S, E>(simd, &vectors, index));
            if E::IS_NARROW {
                vectors = each!(8, |index| interleave::<S, E>(simd, &vectors, index));
            }
            // With a constant step, one bounds check covers all the stores.
            match self.tile.step {
                1 => store_points::<S, E, 1>(&vectors[..length], &mut cells[to as usize..]),
                _ => store_points::<S, E, 2>(&vectors[..length], &mut cells[to as usize..]),
            }
        }
        factors
    }
}

#[inline(always)]
fn store_points<S: Simd, E: Entry, const STEP: usize>(points: &[E::Vector<S>], cells: &mut [E]) {
    let lanes = E::Vector::<S>::LEN;
    for (point, target) in points.iter().zip(cells[..points.len() * STEP * lanes].chunks_exact_mut(STEP * lanes)) {
        point.store_slice(&mut target[..lanes]);
    }
}

/// Returns vector `index` of one round of a transposition: the low or the high halves of the blocks of two vectors,
/// interleaved. The compiler turns it into one shuffle.
#[inline(always)]
fn interleave<S: Simd, E: Entry>(simd: S, vectors: &[E::Vector<S>; 8], index: usize) -> E::Vector<S> {
    let twice = if E::IS_NARROW {
        [0, 1, 0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7]
    } else {
        [0, 1, 2, 3, 0, 1, 2, 3, 4, 5, 6, 7, 4, 5, 6, 7]
    };
    let twice = S::u8s::block_splat(u8x16::from_slice(simd, &twice)) + 8 * (index as u8 % 2);
    let even = vectors[index / 2];
    let odd = vectors[index / 2 + 8 / size_of::<E>()];
    let is_odd = <E::Vector<S> as SimdBase<S>>::Mask::from_bitmask(simd, 0xaaaa_aaaa);
    is_odd.select(odd.swizzle_dyn_within_blocks(twice), even.swizzle_dyn_within_blocks(twice))
}
