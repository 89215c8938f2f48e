//! Builds a tile's integral images, in the layout of `tile_layout.rs`. The scalar version is `reference/integral.rs`.
//!
//! The sums start at the tile's own corner, and may wrap around in 32 bits. Neither changes the sum of a rectangle,
//! which is a difference of entries.

use fearless_simd::prelude::*;

use super::{classify::each, tile_layout::TileLayout};

/// A tile's pixels. Vector loads may read past `columns`, but that affects only entries that no window uses.
#[derive(Clone, Copy)]
pub(super) struct Patch<'a> {
    pub pixels: &'a [u8],
    pub stride: usize,
    pub columns: usize,
    pub rows: usize,
}

/// Returns the prefix sums of a vector: each lane plus all the lanes before it.
#[inline(always)]
fn running_sum<S: Simd>(mut lanes: S::i32s) -> S::i32s {
    lanes += lanes.shift_elements_right::<1>(0);
    lanes += lanes.shift_elements_right::<2>(0);
    lanes += lanes.shift_elements_right::<4>(0);
    lanes + lanes.shift_elements_right::<8>(0)
}

/// Fills the upright table at the start of `cells` with the sums of the pixels, or of their squares.
///
/// Pixels are summed in pairs, so one running sum gives two vectors of entries: the even columns and the odd ones.
#[inline(always)]
pub(super) fn upright<S: Simd, const SQUARED: bool>(simd: S, layout: &TileLayout, patch: Patch, cells: &mut [i32]) {
    let (lanes, pitch) = (S::i32s::LEN, layout.pitch);
    let width = (patch.columns + 1).next_multiple_of(4 * lanes);
    // `second` is the offset of each pair's second vector from its first, and `advance` is the offset of the next pair.
    let (second, advance) = if layout.step == 2 { (pitch / 2, lanes) } else { (lanes, 2 * lanes) };
    cells[..pitch].fill(0);
    for y in 0..patch.rows {
        let (above, row) = cells[y * pitch..][..2 * pitch].split_at_mut(pitch);
        let (mut carry, mut at) = (S::i32s::splat(simd, 0), 0);
        for pixels in patch.pixels[y * patch.stride..][..width].chunks_exact(4 * lanes) {
            let pairs: S::u16s = S::u8s::from_slice(simd, pixels).bitcast();
            let (low, high) = (pairs & 255, pairs >> 8);
            let (even, odd) = if cfg!(target_endian = "little") { (low, high) } else { (high, low) };
            let (even, odd) =
                if SQUARED { ((even * even).widen(), (odd * odd).widen()) } else { (even.widen(), odd.widen()) };
            for (even, odd) in [(even.0, odd.0), (even.1, odd.1)] {
                let (even, odd) = (even.cast_signed(), odd.cast_signed());
                let within = running_sum::<S>(even + odd);
                let at_odd = within + carry - odd;
                carry += S::i32s::splat(simd, within[lanes - 1]);
                let (first, last) =
                    if layout.step == 2 { (at_odd - even, at_odd) } else { (at_odd - even).interleave(at_odd) };
                let sums = each!(2, |half| S::i32s::from_slice(simd, &above[at + half * second..][..lanes]));
                (sums[0] + first).store_slice(&mut row[at..][..lanes]);
                (sums[1] + last).store_slice(&mut row[at + second..][..lanes]);
                at += advance;
            }
        }
    }
}

/// Fills the tilted table from the upright one.
///
/// A triangle's sum is the sum of the row prefixes along its right edge, minus those along its left edge. Each diagonal
/// keeps its running sum in `diagonals`. The point where a diagonal starts adds only a constant to it, which cancels
/// out among the four corners of a rectangle.
#[inline(always)]
pub(super) fn tilted(layout: &TileLayout, rows: usize, cells: &mut [i32], diagonals: &mut Vec<i32>) {
    let (pitch, half) = (layout.pitch, layout.pitch / 2);
    let (upright, tilted) = cells.split_at_mut(layout.table_cells());
    diagonals.clear();
    diagonals.resize(3 * (pitch + rows + 1), 0);
    let (prefixes, diagonals) = diagonals.split_at_mut(pitch + rows + 1);
    let (rising, falling) = diagonals.split_at_mut(pitch + rows + 1);
    tilted[..pitch].fill(0);
    for y in 1..=rows {
        let (above, row) = upright[(y - 1) * pitch..][..2 * pitch].split_at(pitch);
        let (prefixes, out) = (&mut prefixes[..=pitch], &mut tilted[y * pitch..][..pitch]);
        let (rising, falling) = (&mut rising[y..][..pitch], &mut falling[rows - y..][..pitch]);
        if layout.step == 2 {
            let (even, odd) = (row[..half].iter().zip(&above[..half]), row[half..].iter().zip(&above[half..]));
            for (pair, (even, odd)) in prefixes[1..].as_chunks_mut().0.iter_mut().zip(even.zip(odd)) {
                *pair = [even.0.wrapping_sub(*even.1), odd.0.wrapping_sub(*odd.1)];
            }
        } else {
            for (prefix, (here, above)) in prefixes[1..].iter_mut().zip(row.iter().zip(above)) {
                *prefix = here.wrapping_sub(*above);
            }
        }
        for (sum, prefix) in rising.iter_mut().zip(&prefixes[1..]) {
            *sum = sum.wrapping_add(*prefix);
        }
        for (sum, prefix) in falling.iter_mut().zip(&*prefixes) {
            *sum = sum.wrapping_add(*prefix);
        }
        if layout.step == 2 {
            let (even, odd) = out.split_at_mut(half);
            let sums = rising.as_chunks::<2>().0.iter().zip(falling.as_chunks::<2>().0);
            for ((even, odd), (rising, falling)) in even.iter_mut().zip(odd).zip(sums) {
                (*even, *odd) = (rising[0].wrapping_sub(falling[0]), rising[1].wrapping_sub(falling[1]));
            }
        } else {
            for (out, (rising, falling)) in out.iter_mut().zip(rising.iter().zip(&*falling)) {
                *out = rising.wrapping_sub(*falling);
            }
        }
    }
}
