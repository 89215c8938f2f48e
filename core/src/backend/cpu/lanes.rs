//! The two widths of a tile's integral images: 32 bits, or only their low 16.
//!
//! A load or an addition of narrow entries serves twice as many windows. The low 16 bits give a sum exactly
//! if it is known to fit in them. `compiled.rs` decides which width suits a cascade.

use std::{
    num::Wrapping,
    ops::{Add, Sub},
};

use fearless_simd::{SimdIntElement, prelude::*};

/// The most pixels whose sum always fits in 16 unsigned bits.
pub(super) const NARROW_PIXELS: u64 = 257;

/// An entry of an integral image.
pub(super) trait Entry: SimdIntElement + bytemuck::Pod + From<i16> {
    type Vector<S: Simd>: SimdInt<S, Element = Self, ByteVector = S::u8s>;
    type Wrapped: bytemuck::Pod + Add<Output = Self::Wrapped> + Sub<Output = Self::Wrapped>;
    const IS_NARROW: bool = size_of::<Self>() == 2;
}

impl Entry for i16 {
    type Vector<S: Simd> = S::i16s;
    type Wrapped = Wrapping<i16>;
}

impl Entry for i32 {
    type Vector<S: Simd> = S::i32s;
    type Wrapped = Wrapping<i32>;
}

/// A 32-bit value for each window of a pack. A narrow pack has those of its even windows and then those of its odd
/// ones. A wide pack uses only the first, and the compiler drops the work on the second.
pub(super) type Halves<V> = [V; 2];

/// Builds the array `[f(0), f(1), …]`. `std::array::from_fn` is not reliably inlined, and code that is not inlined is
/// compiled without the caller's SIMD instructions.
macro_rules! each {
    ($count:expr, |$index:ident| $value:expr) => {{
        let $index = 0;
        let mut values = [$value; $count];
        #[allow(clippy::needless_range_loop, reason = "the caller indexes other arrays with it")]
        for $index in 1..$count {
            values[$index] = $value;
        }
        values
    }};
}
pub(super) use each;

/// Splits a vector into halves. A narrow lane moves to the top of a 32-bit one, which multiplies it by 2^16.
#[inline(always)]
pub(super) fn raised_halves<S: Simd, E: Entry>(lanes: E::Vector<S>) -> Halves<S::i32s> {
    let pairs: S::i32s = lanes.bitcast();
    match (E::IS_NARROW, cfg!(target_endian = "little")) {
        (false, _) => [pairs; 2],
        (true, true) => [pairs << 16, pairs & -65536],
        (true, false) => [pairs & -65536, pairs << 16],
    }
}

/// Splits a vector of sums of pixels into halves. A narrow lane is unsigned.
#[inline(always)]
pub(super) fn unsigned_halves<S: Simd, E: Entry>(lanes: E::Vector<S>) -> Halves<S::i32s> {
    let raised = raised_halves::<S, E>(lanes);
    each!(2, |half| (raised[half].cast_unsigned() >> if E::IS_NARROW { 16 } else { 0 }).cast_signed())
}

/// Yields the index of each set bit, from the lowest up.
pub(super) fn set_bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}
