//! Computes the contrast factor of each window, and finds those that are too flat. The scalar version is
//! `contrast_factor` in `reference/classify.rs`.

#![allow(unsafe_code, reason = "the look-ups are unchecked: see `tile_layout.rs`")]

use fearless_simd::prelude::*;

use super::{
    feature::narrow_parts,
    lanes::Entry,
    tile_layout::{Offset, TILE_COLUMNS, TileLayout},
};
use crate::{
    backend::{fast_paths::min_spread, reference::contrast_factor},
    cascade::tables::Tables,
};

/// The most by which [`reciprocal_root`] differs from the f64 root and division, as a fraction of the result. Its f32
/// estimate is off by ε ≤ 2.5 × 2^−24, and Newton's method leaves 1.5 ε², which is a sixth of this bound.
const ROOT_ERROR: f64 = 1.0 / (1_u64 << 42) as f64;

/// Estimates 1 / √`spread` with one step of Newton's method, which is quicker than a root and a division in f64. It
/// returns NaN unless `spread` is positive.
#[inline(always)]
fn reciprocal_root(spread: f64) -> f64 {
    let rough = f64::from(1.0 / (spread as f32).sqrt());
    rough * (1.5 - 0.5 * spread * rough * rough)
}

pub(super) struct Contrast {
    layout: TileLayout,
    /// The corners of the area whose contrast is measured.
    inset: [Offset; 4],
    /// The same area, in parts whose sums fit the layout's entries.
    parts: Vec<[Offset; 4]>,
    area: f64,
    /// A window whose factor exceeds this is too flat.
    largest_factor: f32,
    /// If a change by this fraction could make an estimated factor round differently, its row is computed exactly.
    error: f64,
}

impl Contrast {
    pub fn new(tables: &Tables, layout: TileLayout, doubt_all: bool) -> Option<Self> {
        let largest_factor = contrast_factor(tables, min_spread(tables) as i64).filter(|_| !tables.is_lbp())?;
        let inset = tables.inset();
        let corners = |rect| layout.rect_offsets(rect, false);
        let parts =
            if layout.is_narrow { narrow_parts(inset, false).map(corners).collect() } else { vec![corners(inset)] };
        let area = inset.size().area() as f64;
        let error = if doubt_all { 0.5 } else { ROOT_ERROR };
        Some(Self { layout, inset: corners(inset), parts, area, largest_factor, error })
    }

    /// Fills in the factors of a row's first `columns` windows. Returns a bit for each that is not too flat.
    #[inline(always)]
    pub fn row<S: Simd, E: Entry>(
        &self,
        simd: S,
        (cells, squares): (&[E], &[i32]),
        (columns, row): (usize, usize),
        factors: &mut [f32],
    ) -> u64 {
        let lanes = S::i32s::LEN;
        let pack_lanes = E::Vector::<S>::LEN;
        let factors = &mut factors[..columns.next_multiple_of(pack_lanes)];
        let mut sums = [0; TILE_COLUMNS];
        let mut square_sums = [0; TILE_COLUMNS];
        for (index, sums) in sums[..factors.len()].chunks_exact_mut(pack_lanes).enumerate() {
            let pack = self.layout.pack(simd, cells, index * pack_lanes, row);
            let zero = S::i32s::splat(simd, 0);
            let mut first = zero;
            let mut last = zero;
            for &part in &self.parts {
                // SAFETY: `self.layout` made both the offsets and the pack.
                let part = unsafe { pack.rect(part) };
                let (low, high) =
                    if E::IS_NARROW { part.bitcast::<S::u16s>().widen() } else { (part.bitcast(), part.bitcast()) };
                first += low.cast_signed();
                last += high.cast_signed();
            }
            first.store_slice(&mut sums[..lanes]);
            last.store_slice(&mut sums[pack_lanes - lanes..]);
        }
        for (index, sums) in square_sums[..factors.len()].chunks_exact_mut(lanes).enumerate() {
            // SAFETY: `self.layout` made both the offsets and the pack.
            unsafe { self.layout.pack(simd, squares, index * lanes, row).rect(self.inset) }.store_slice(sums);
        }
        let spread = |sum: i32, squares: i32| self.area * f64::from(squares as u32) - f64::from(sum) * f64::from(sum);
        let mut is_in_doubt = false;
        for (factor, (&sum, &squares)) in factors.iter_mut().zip(sums.iter().zip(&square_sums)) {
            let estimate = reciprocal_root(spread(sum, squares));
            *factor = (estimate * (1.0 - self.error)) as f32;
            is_in_doubt |= *factor < (estimate * (1.0 + self.error)) as f32;
        }
        if is_in_doubt {
            for (factor, (&sum, &squares)) in factors.iter_mut().zip(sums.iter().zip(&square_sums)) {
                *factor = (1.0 / spread(sum, squares).sqrt()) as f32;
            }
        }
        let mut passed = 0;
        for factors in factors.chunks_exact(lanes).rev() {
            passed = passed << lanes | S::f32s::from_slice(simd, factors).simd_le(self.largest_factor).to_bitmask();
        }
        passed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_estimated_root_is_well_within_its_bound_at_every_magnitude() {
        let mut random = fastrand::Rng::with_seed(1);
        for bits in 1..=52 {
            for spread in (0..20_000).map(|_| random.u64(1..1 << bits) as f64) {
                let error = (reciprocal_root(spread) / (1.0 / spread.sqrt()) - 1.0).abs();
                assert!(error < ROOT_ERROR / 4.0, "the error for {spread} is {error}");
            }
        }
    }
}
