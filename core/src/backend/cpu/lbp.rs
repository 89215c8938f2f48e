//! Computes the LBP codes of a pack, and looks them up in sets of bytes.

use fearless_simd::{prelude::*, u8x16};

use super::lanes::{Entry, each};

/// A set of the numbers below 256, with one bit for each.
pub(super) type ByteSet = [u8; 32];

/// Returns the code of each window. `corners` are the entries of the feature's grid, row by row. `may_be_negative`
/// says whether a cell's sum can reach the sign bit of a narrow entry.
#[inline(always)]
pub(super) fn codes<S: Simd, E: Entry>(
    simd: S,
    corners: [[E::Vector<S>; 4]; 4],
    may_be_negative: bool,
) -> E::Vector<S> {
    const RING: [(usize, usize); 8] = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)];
    let spans = each!(4, |y| {
        // Each cell has one corner in an odd row and an odd column. Flipping that corner's top bit flips the top bit
        // of a narrow cell's sum, so a signed comparison orders the sums as unsigned numbers.
        let row = each!(4, |x| corners[y][x] ^ E::from(if may_be_negative && x & y & 1 == 1 { i16::MIN } else { 0 }));
        each!(3, |x| row[x + 1] - row[x])
    });
    let (centre, zero) = (spans[2][1] - spans[1][1], E::Vector::<S>::splat(simd, E::from(0)));
    let bits = each!(8, |index| {
        let (x, y) = RING[index];
        centre.simd_gt(spans[y + 1][x] - spans[y][x]).select(zero, zero + E::from(128 >> index))
    });
    bits[0] | bits[1] | bits[2] | bits[3] | bits[4] | bits[5] | bits[6] | bits[7]
}

/// Returns whether each byte is in `set`. Its five high bits select a byte of the set, and the others a bit of that.
#[inline(always)]
pub(super) fn are_in<S: Simd>(simd: S, bytes: S::u8s, set: &ByteSet) -> S::mask8s {
    const BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    let [low, high] = each!(2, |half| look_up(simd, &set[16 * half..][..16], bytes >> 3 & 15));
    let bit = look_up(simd, &BITS, bytes & 7);
    (bytes.cast_signed().simd_lt(0).select(high, low) & bit).simd_eq(bit)
}

/// Looks up each of `indices`, which must be below 16, in `table`.
#[inline(always)]
fn look_up<S: Simd>(simd: S, table: &[u8], indices: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::from_slice(simd, table)).swizzle_dyn_within_blocks(indices)
}
