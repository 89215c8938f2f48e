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

pub(super) struct Contrast {
    layout: TileLayout,
    /// The corners of the area whose contrast is measured.
    inset: [Offset; 4],
    /// The same area, in parts whose sums fit the layout's entries.
    parts: Vec<[Offset; 4]>,
    area: f64,
    /// A window whose factor exceeds this is too flat.
    largest_factor: f32,
}

impl Contrast {
    pub fn new(tables: &Tables, layout: TileLayout) -> Option<Self> {
        let largest_factor = contrast_factor(tables, min_spread(tables) as i64).filter(|_| !tables.is_lbp())?;
        let (inset, corners) = (tables.inset(), |rect| layout.rect_offsets(rect, false));
        let parts =
            if layout.is_narrow { narrow_parts(inset, false).map(corners).collect() } else { vec![corners(inset)] };
        Some(Self { layout, inset: corners(inset), parts, area: inset.size().area() as f64, largest_factor })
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
        let (lanes, pack_lanes) = (S::i32s::LEN, E::Vector::<S>::LEN);
        let (factors, mut sums, mut square_sums) =
            (&mut factors[..columns.next_multiple_of(pack_lanes)], [0; TILE_COLUMNS], [0; TILE_COLUMNS]);
        for (index, sums) in sums[..factors.len()].chunks_exact_mut(pack_lanes).enumerate() {
            let (pack, zero) = (self.layout.pack(simd, cells, index * pack_lanes, row), S::i32s::splat(simd, 0));
            let (mut first, mut last) = (zero, zero);
            for &part in &self.parts {
                // SAFETY: `self.layout` made both the offsets and the pack.
                let part = unsafe { pack.rect(part) };
                let (low, high) =
                    if E::IS_NARROW { part.bitcast::<S::u16s>().widen() } else { (part.bitcast(), part.bitcast()) };
                (first, last) = (first + low.cast_signed(), last + high.cast_signed());
            }
            first.store_slice(&mut sums[..lanes]);
            last.store_slice(&mut sums[pack_lanes - lanes..]);
        }
        for (index, sums) in square_sums[..factors.len()].chunks_exact_mut(lanes).enumerate() {
            // SAFETY: `self.layout` made both the offsets and the pack.
            unsafe { self.layout.pack(simd, squares, index * lanes, row).rect(self.inset) }.store_slice(sums);
        }
        for (factor, (&sum, &squares)) in factors.iter_mut().zip(sums.iter().zip(&square_sums)) {
            *factor = (1.0 / (self.area * f64::from(squares as u32) - f64::from(sum) * f64::from(sum)).sqrt()) as f32;
        }
        let mut passed = 0;
        for factors in factors.chunks_exact(lanes).rev() {
            passed = passed << lanes | S::f32s::from_slice(simd, factors).simd_le(self.largest_factor).to_bitmask();
        }
        passed
    }
}
