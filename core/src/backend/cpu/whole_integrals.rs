//! Builds the three 64-bit integral images of a whole frame, each on its own thread. The scalar version is
//! `reference/integral.rs`.

use super::pyramid::Gray;
use crate::{
    Size,
    backend::Integrals,
    isa::{Isa, with_simd},
};

pub(super) fn compute(isa: Isa, gray: Gray, size: Size) -> Integrals {
    let mut integrals = Integrals::zeroed(size);
    let Integrals { plain, squared, tilted: tilted_table, .. } = &mut integrals;
    let width = size.width as usize;
    let rows = || gray.pixels.chunks(gray.stride).take(size.height as usize).map(move |row| &row[..width]);
    rayon::scope(|scope| {
        scope.spawn(|_| with_simd!(isa, _simd => upright(rows(), plain, width, u64::from)));
        scope.spawn(|_| with_simd!(isa, _simd => upright(rows(), squared, width, |pixel| u64::from(pixel).pow(2))));
        with_simd!(isa, _simd => tilted(rows(), tilted_table, width));
    });
    integrals
}

#[inline(always)]
fn upright<'a>(rows: impl Iterator<Item = &'a [u8]>, table: &mut [u64], width: usize, term: impl Fn(u8) -> u64) {
    for (y, pixels) in rows.enumerate() {
        let (above, row) = table[y * (width + 1)..].split_at_mut(width + 1);
        let mut prefix = 0;
        for ((entry, above), &pixel) in row[1..].iter_mut().zip(&above[1..]).zip(pixels) {
            prefix += term(pixel);
            *entry = above + prefix;
        }
    }
}

/// Fills the tilted table. A triangle's sum is that of the triangle straight above it, plus its tip and the two
/// diagonals that run up from the tip.
#[inline(always)]
fn tilted<'a>(rows: impl Iterator<Item = &'a [u8]>, table: &mut [u64], width: usize) {
    let height = table.len() / (width + 1) - 1;
    let mut rising = vec![0_u32; width + height + 1];
    let mut falling = vec![0_u32; width + height + 1];
    for (y, pixels) in rows.enumerate() {
        let (above, row) = table[y * (width + 1)..].split_at_mut(width + 1);
        let rising = &mut rising[y..][..=width];
        let falling = &mut falling[height - y..][..=width];
        for (sum, &pixel) in rising[1..].iter_mut().zip(pixels) {
            *sum += u32::from(pixel);
        }
        for ((entry, above), (rising, falling)) in row.iter_mut().zip(&*above).zip(rising.iter().zip(&*falling)) {
            *entry = above + u64::from(rising + falling);
        }
        for (sum, &pixel) in falling[1..].iter_mut().zip(pixels) {
            *sum += u32::from(pixel);
        }
    }
}
