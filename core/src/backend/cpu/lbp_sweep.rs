//! Runs a short LBP stage on every window of a tile, which is quicker than picking packs while most of them are alive.
//!
//! Two windows that lie one cell's height apart share two of their three rows of cells. So each stump sweeps down the
//! tile in steps of that height, and loads one row of corners for each pack instead of four.

#![allow(unsafe_code, reason = "the look-ups are unchecked: see `tile_layout.rs`")]

use fearless_simd::prelude::*;

use super::{
    compiled::Stage,
    feature::Lbp,
    lanes::{Entry, each},
    lbp::{self, ByteSet, FullCode},
    tile_layout::TileData,
};

/// Clears the bit of each window of `alive` that fails a stage with these `passing` patterns. The entries must be narrow.
/// `scratch` has room for two vectors for each row.
#[inline(always)]
pub(super) fn run<S: Simd, E: Entry>(
    tile: TileData<S, E>,
    stage: &Stage,
    passing: &ByteSet,
    alive: &mut [u64],
    scratch: &mut [i16],
) {
    let simd = tile.simd;
    let lanes = S::u16s::LEN;
    let rows = alive.len();
    let used_columns = (u64::BITS - alive.iter().fold(0, |all, row| all | row).leading_zeros()) as usize;
    let (codes, patterns) =
        bytemuck::cast_slice_mut::<_, u16>(&mut scratch[..2 * rows * lanes]).split_at_mut(rows * lanes);
    for column in (0..used_columns).step_by(2 * lanes) {
        patterns.fill(0);
        for (feature, _) in &stage.stumps().lbps {
            sweep(
                tile,
                (stage, feature),
                (column, rows),
                #[inline(always)]
                |row, first| first.store_slice(&mut codes[row * lanes..][..lanes]),
            );
            sweep(
                tile,
                (stage, feature),
                (column + lanes, rows),
                #[inline(always)]
                |row, second| {
                    let first = &codes[row * lanes..][..lanes];
                    let entry = &mut patterns[row * lanes..][..lanes];
                    let pair = [S::u16s::from_slice(simd, first), second];
                    let before = S::u16s::from_slice(simd, entry);
                    lbp::extend_patterns(simd, before.to_bytes(), pair, &feature.subset)
                        .bitcast::<S::u16s>()
                        .store_slice(entry);
                },
            );
        }
        for (alive, patterns) in alive.iter_mut().zip(patterns.chunks_exact(lanes)) {
            let passed = lbp::passing_bits(simd, S::u16s::from_slice(simd, patterns).to_bytes(), passing);
            *alive &= !((!passed & u64::MAX >> (64 - 2 * lanes)) << column);
        }
    }
}

/// Passes each row, with the codes of its pack at `column`, to `visit`. The feature must be one of the stage's.
#[inline(always)]
fn sweep<S: Simd, E: Entry>(
    tile: TileData<S, E>,
    (stage, Lbp { grid, .. }): (&Stage, &Lbp),
    (column, rows): (usize, usize),
    mut visit: impl FnMut(usize, S::u16s),
) {
    let layout = stage.layout();
    let full = FullCode::new();
    // At a step of 2, no window lies an odd height below another, so the sweep goes two cells at a time.
    let is_double = grid.cell_height % layout.step != 0;
    let stride = if is_double { grid.cell_height } else { grid.cell_height / layout.step };
    macro_rules! spans {
        ($pack:expr, $y:expr) => {
            // SAFETY: the feature belongs to `stage`, whose layout made the pack.
            lbp::spans::<S, E>(unsafe { $pack.grid_row(grid, $y) })
        };
    }
    for first in 0..stride.min(rows) {
        let pack = layout.pack(tile.simd, tile.cells, column, first);
        let top = spans!(pack, 0);
        let mut above = spans!(pack, 1);
        let mut cells = [each!(3, |x| above[x] - top[x]); 3];
        macro_rules! add_cells {
            ($pack:expr, $y:expr) => {
                let below = spans!($pack, $y);
                cells = [cells[1], cells[2], each!(3, |x| below[x] - above[x])];
                above = below;
            };
        }
        let mut row = first;
        if is_double {
            while row < rows {
                let pack = layout.pack(tile.simd, tile.cells, column, row);
                add_cells!(pack, 2);
                add_cells!(pack, 3);
                visit(row, lbp::codes_of_cells::<S, E>(tile.simd, cells, full).bitcast());
                row += stride;
            }
        } else {
            add_cells!(pack, 2);
            while row < rows {
                add_cells!(layout.pack(tile.simd, tile.cells, column, row), 3);
                visit(row, lbp::codes_of_cells::<S, E>(tile.simd, cells, full).bitcast());
                row += stride;
            }
        }
    }
}
