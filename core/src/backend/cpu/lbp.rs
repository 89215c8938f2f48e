//! Computes the LBP codes of a pack, and looks them up in sets of bytes.

use fearless_simd::{prelude::*, u8x16, u8x32};

use super::lanes::{Entry, each};

/// A set of the numbers below 256, with one bit for each.
pub(super) type ByteSet = [u8; 32];

/// The code whose eight bits are all set. The compiler cannot see its value, which makes AVX-512 code shorter. If it
/// could, it would clear each bit with two instructions instead of one masked subtraction.
#[derive(Clone, Copy)]
pub(super) struct FullCode(i16);

impl FullCode {
    #[inline(always)]
    pub fn new() -> Self {
        Self(std::hint::black_box(255))
    }
}

/// Returns the code of each window. `corners` are the entries of the feature's grid, row by row. `may_be_negative`
/// says whether a cell's sum can reach the sign bit of a narrow entry.
#[inline(always)]
pub(super) fn codes<S: Simd, E: Entry>(
    simd: S,
    corners: [[E::Vector<S>; 4]; 4],
    may_be_negative: bool,
    full: FullCode,
) -> E::Vector<S> {
    let spans = each!(4, |y| {
        // Each cell has one corner in an odd row and an odd column. Flipping that corner's top bit flips the top bit
        // of a narrow cell's sum, so a signed comparison orders the sums as unsigned numbers.
        spans::<S, E>(
            each!(4, |x| corners[y][x] ^ E::from(if may_be_negative && x & y & 1 == 1 { i16::MIN } else { 0 }))
        )
    });
    codes_of_cells::<S, E>(simd, each!(3, |y| each!(3, |x| spans[y + 1][x] - spans[y][x])), full)
}

/// Returns the differences along one row of a grid's corners. A cell's sum is the span below it minus the one above.
#[inline(always)]
pub(super) fn spans<S: Simd, E: Entry>(corners: [E::Vector<S>; 4]) -> [E::Vector<S>; 3] {
    each!(3, |x| corners[x + 1] - corners[x])
}

/// Returns the code of each window, from the sums of its cells, row by row.
#[inline(always)]
pub(super) fn codes_of_cells<S: Simd, E: Entry>(
    simd: S,
    cells: [[E::Vector<S>; 3]; 3],
    full: FullCode,
) -> E::Vector<S> {
    const RING: [(usize, usize); 8] = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)];
    let zero = E::Vector::<S>::splat(simd, E::from(0));
    let is_darker = each!(8, |index| cells[1][1].simd_gt(cells[RING[index].1][RING[index].0]));
    // Without AVX-512's mask registers, the quickest way to collect the bits is a mean that rounds up. In one instruction,
    // it shifts a lane right and puts a comparison's answer at the top.
    if E::IS_NARROW && S::u16s::LEN < 32 {
        let mut darker: S::u16s = zero.bitcast();
        for index in (0..8).rev() {
            let answer: S::u16s = is_darker[index].select(!zero, zero).bitcast();
            darker = (darker | answer) - ((darker ^ answer) >> 1);
        }
        return (!darker >> 8).bitcast();
    } else if E::IS_NARROW {
        let mut code = zero + E::from(full.0);
        for (index, is_darker) in is_darker.into_iter().enumerate() {
            code = is_darker.select(code - E::from(128 >> index), code);
        }
        return code;
    }
    let bits = each!(8, |index| is_darker[index].select(zero, zero + E::from(128 >> index)));
    bits[0] | bits[1] | bits[2] | bits[3] | bits[4] | bits[5] | bits[6] | bits[7]
}

/// Adds a stump's bit to each window's pattern. A lane holds a byte for each of two packs, whose codes these are.
#[inline(always)]
pub(super) fn extend_patterns<S: Simd>(simd: S, patterns: S::u8s, codes: [S::u16s; 2], subset: &ByteSet) -> S::u8s {
    patterns + patterns - are_in(simd, (codes[0] | codes[1] << 8).to_bytes(), subset).to_vector().cast_unsigned()
}

/// Returns a bit for each window of two packs whose pattern is one of `passing`.
#[inline(always)]
pub(super) fn passing_bits<S: Simd>(simd: S, patterns: S::u8s, passing: &ByteSet) -> u64 {
    let passed: S::i16s = are_in(simd, patterns, passing).to_vector().bitcast();
    (passed << 8).saturating_narrow(passed).simd_lt(0).to_bitmask()
}

/// Returns whether each byte is in `set`. Its five high bits select a byte of the set, and the others a bit of that.
#[inline(always)]
pub(super) fn are_in<S: Simd>(simd: S, bytes: S::u8s, set: &ByteSet) -> S::mask8s {
    const BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    let byte = if S::u8s::LEN == 64 {
        // AVX-512 shuffles bytes across a whole vector in one instruction.
        let set = u8x32::from_slice(simd, set);
        S::u8s::from_slice(simd, set.combine(set).as_slice()).swizzle_dyn(bytes >> 3)
    } else {
        let [low, high] = each!(2, |half| look_up(simd, &set[16 * half..][..16], bytes >> 3 & 15));
        bytes.cast_signed().simd_lt(0).select(high, low)
    };
    let bit = look_up(simd, &BITS, bytes & 7);
    (byte & bit).simd_eq(bit)
}

/// Looks up each of `indices`, which must be below 16, in `table`.
#[inline(always)]
fn look_up<S: Simd>(simd: S, table: &[u8], indices: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::from_slice(simd, table)).swizzle_dyn_within_blocks(indices)
}
