//! Builds a tile's integral images, in the layout of `tile_layout.rs`. The scalar version is `reference/integral.rs`.
//!
//! The sums start at the tile's own corner, and may wrap around. Neither changes the sum of a rectangle,
//! which is a difference of entries.

use fearless_simd::prelude::*;

use super::{lanes::Entry, tile_layout::TileLayout};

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
fn running_sum<S: Simd, V: SimdInt<S>>(mut lanes: V) -> V {
    lanes += lanes.shift_elements_right::<1>(Default::default());
    lanes += lanes.shift_elements_right::<2>(Default::default());
    lanes += lanes.shift_elements_right::<4>(Default::default());
    lanes += lanes.shift_elements_right::<8>(Default::default());
    lanes + lanes.shift_elements_right::<16>(Default::default())
}

/// One row of a table, which is filled from left to right.
struct Row<'a, S: Simd, V: SimdInt<S>> {
    above: &'a [V::Element],
    entries: &'a mut [V::Element],
    is_split: bool,
    /// The sum of the row's values so far, in every lane.
    carry: V,
    at: usize,
}

impl<'a, S: Simd, V: SimdInt<S>> Row<'a, S, V> {
    /// Starts the row that lies below the pixels of row `y`.
    #[inline(always)]
    fn new(simd: S, layout: &TileLayout, cells: &'a mut [V::Element], y: usize) -> Self {
        let (above, entries) = cells[y * layout.pitch..][..2 * layout.pitch].split_at_mut(layout.pitch);
        Self { above, entries, is_split: layout.step == 2, carry: V::splat(simd, Default::default()), at: 0 }
    }

    /// Takes the next values, as those of the even columns and those of the odd ones. They are summed in pairs, so one
    /// running sum gives two vectors of entries.
    #[inline(always)]
    fn push(&mut self, simd: S, even: V, odd: V) {
        let within = running_sum(even + odd);
        let at_odd = within + self.carry - odd;
        self.carry += V::splat(simd, within[V::LEN - 1]);
        let (first, last) = if self.is_split { (at_odd - even, at_odd) } else { (at_odd - even).interleave(at_odd) };
        let (second, advance) = if self.is_split { (self.above.len() / 2, V::LEN) } else { (V::LEN, 2 * V::LEN) };
        for (sums, at) in [(first, self.at), (last, self.at + second)] {
            (sums + V::from_slice(simd, &self.above[at..][..V::LEN])).store_slice(&mut self.entries[at..][..V::LEN]);
        }
        self.at += advance;
    }
}

impl<'a> Patch<'a> {
    /// Yields a row's pixels, a vector at a time.
    #[inline(always)]
    fn row<S: Simd>(self, y: usize) -> std::slice::ChunksExact<'a, u8> {
        self.pixels[y * self.stride..][..(self.columns + 1).next_multiple_of(S::u8s::LEN)].chunks_exact(S::u8s::LEN)
    }
}

/// Splits a vector of pixels into those of the even columns and those of the odd ones.
#[inline(always)]
fn even_and_odd<S: Simd>(simd: S, pixels: &[u8]) -> (S::u16s, S::u16s) {
    let pairs: S::u16s = S::u8s::from_slice(simd, pixels).bitcast();
    let low = pairs & 255;
    let high = pairs >> 8;
    if cfg!(target_endian = "little") { (low, high) } else { (high, low) }
}

/// Fills the upright table at the start of `cells` with the sums of the pixels, or of their squares.
#[inline(always)]
pub(super) fn upright<S: Simd, E: Entry, const SQUARED: bool>(
    simd: S,
    layout: &TileLayout,
    patch: Patch,
    cells: &mut [E],
) {
    cells[..layout.pitch].fill(E::from(0));
    for y in 0..patch.rows {
        let mut row = Row::<S, E::Vector<S>>::new(simd, layout, cells, y);
        for pixels in patch.row::<S>(y) {
            let (even, odd) = even_and_odd(simd, pixels);
            let (even, odd) = if SQUARED { (even * even, odd * odd) } else { (even, odd) };
            if E::IS_NARROW {
                row.push(simd, even.bitcast(), odd.bitcast());
            } else {
                let even = even.widen();
                let odd = odd.widen();
                row.push(simd, even.0.bitcast(), odd.0.bitcast());
                row.push(simd, even.1.bitcast(), odd.1.bitcast());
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
pub(super) fn tilted<E: Entry>(layout: &TileLayout, rows: usize, cells: &mut [E], diagonals: &mut Vec<i32>) {
    let pitch = layout.pitch;
    let half = layout.pitch / 2;
    let (upright, tilted) = bytemuck::cast_slice_mut::<E, E::Wrapped>(cells).split_at_mut(layout.table_cells);
    diagonals.clear();
    diagonals.resize(3 * (pitch + rows + 1), 0);
    let (prefixes, diagonals) = bytemuck::cast_slice_mut::<i32, E::Wrapped>(diagonals).split_at_mut(pitch + rows + 1);
    let (rising, falling) = diagonals.split_at_mut(pitch + rows + 1);
    tilted[..pitch].fill(bytemuck::Zeroable::zeroed());
    for y in 1..=rows {
        let (above, row) = upright[(y - 1) * pitch..][..2 * pitch].split_at(pitch);
        let prefixes = &mut prefixes[..=pitch];
        let out = &mut tilted[y * pitch..][..pitch];
        let rising = &mut rising[y..][..pitch];
        let falling = &mut falling[rows - y..][..pitch];
        if layout.step == 2 {
            let even = row[..half].iter().zip(&above[..half]);
            let odd = row[half..].iter().zip(&above[half..]);
            for (pair, (even, odd)) in prefixes[1..].as_chunks_mut().0.iter_mut().zip(even.zip(odd)) {
                *pair = [*even.0 - *even.1, *odd.0 - *odd.1];
            }
        } else {
            for (prefix, (here, above)) in prefixes[1..].iter_mut().zip(row.iter().zip(above)) {
                *prefix = *here - *above;
            }
        }
        for (sum, prefix) in rising.iter_mut().zip(&prefixes[1..]) {
            *sum = *sum + *prefix;
        }
        for (sum, prefix) in falling.iter_mut().zip(&*prefixes) {
            *sum = *sum + *prefix;
        }
        if layout.step == 2 {
            let (even, odd) = out.split_at_mut(half);
            let sums = rising.as_chunks::<2>().0.iter().zip(falling.as_chunks::<2>().0);
            for ((even, odd), (rising, falling)) in even.iter_mut().zip(odd).zip(sums) {
                *even = rising[0] - falling[0];
                *odd = rising[1] - falling[1];
            }
        } else {
            for (out, (rising, falling)) in out.iter_mut().zip(rising.iter().zip(&*falling)) {
                *out = *rising - *falling;
            }
        }
    }
}
