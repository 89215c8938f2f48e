//! Computes a correlation, one strip of rows at a time. The scalar version is `reference/filter.rs`.
//!
//! Each input row is converted once to the type of the sums, with its border, and stored in a ring buffer of rows. An
//! output row is then a weighted sum of shifted ring rows, so channels need no special handling.

use std::ops::{Add, Mul, Range};

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::{f32x16, prelude::*};

use crate::{
    filter::{Correlation, Depth, Layout, Pixels},
    isa::{Isa, with_simd},
};

/// The number of samples whose sums stay in registers while all the taps are added.
const RUN: usize = 64;
/// The base width of a tile, in pixels. It keeps the ring buffer of a small kernel in the L1 cache.
const TILE: usize = 256;
/// A huge kernel is summed in groups of this many taps, which keeps the rounding error small.
const TAPS_AT_ONCE: usize = 256;

/// A type in which sums are accumulated.
pub(super) trait Number: 'static + Copy + Default + Add<Output = Self> + Mul<Output = Self> {
    fn from_f64(value: f64) -> Self;
    fn from_i32(value: i32) -> Self;
    fn from_f32(value: f32) -> Self;
    fn to_f64(self) -> f64;
    /// Clamps to the bounds, and rounds to the nearest whole number, ties to even.
    fn round_clamped(self, least: Self, most: Self) -> i32;
    fn hypot(self, other: Self) -> Self;
    fn half_up(self) -> Self;

    /// Sets `sums` to `start` plus the weighted samples of every tap.
    #[inline(always)]
    fn sum_run<'a, S: Simd>(
        _: S,
        sums: &mut [Self; RUN],
        taps: impl Iterator<Item = (&'a [Self; RUN], Self)>,
        start: Self,
    ) {
        sums.fill(start);
        for (samples, weight) in taps {
            for (sum, &sample) in sums.iter_mut().zip(samples) {
                *sum = *sum + weight * sample;
            }
        }
    }
}

macro_rules! number {
    ($type:ty, $round:expr, $hypot:expr, $half_up:expr $(, $more:item)?) => {
        #[allow(clippy::unnecessary_cast, reason = "one of the types is each cast's own")]
        impl Number for $type {
            #[inline(always)]
            fn from_f64(value: f64) -> Self {
                value as Self
            }
            #[inline(always)]
            fn from_i32(value: i32) -> Self {
                value as Self
            }
            #[inline(always)]
            fn from_f32(value: f32) -> Self {
                value as Self
            }
            #[inline(always)]
            fn to_f64(self) -> f64 {
                self as f64
            }
            #[inline(always)]
            fn round_clamped(self, least: Self, most: Self) -> i32 {
                let clamped = if self > least { self } else { least };
                $round(if clamped < most { clamped } else { most })
            }
            #[inline(always)]
            fn hypot(self, other: Self) -> Self {
                $hypot(self * self + other * other)
            }
            #[inline(always)]
            fn half_up(self) -> Self {
                $half_up(self)
            }
            $($more)?
        }
    };
}

// For both float types, adding 1.5 × 2^23 or 1.5 × 2^52 leaves the rounded number in the low bits.
number!(
    f32,
    |x: f32| (x + 12_582_912.0).to_bits() as i32 - 0x4b40_0000,
    f32::sqrt,
    |x: f32| (x + 0.5).floor(),
    /// Uses explicit vectors, because the auto-vectoriser would keep this many sums in memory.
    #[inline(always)]
    fn sum_run<'a, S: Simd>(
        simd: S,
        sums: &mut [f32; RUN],
        taps: impl Iterator<Item = (&'a [f32; RUN], f32)>,
        start: f32,
    ) {
        let mut run = [f32x16::splat(simd, start); 4];
        for (samples, weight) in taps {
            let weight = f32x16::splat(simd, weight);
            run = [
                run[0] + weight * f32x16::from_slice(simd, &samples[..16]),
                run[1] + weight * f32x16::from_slice(simd, &samples[16..32]),
                run[2] + weight * f32x16::from_slice(simd, &samples[32..48]),
                run[3] + weight * f32x16::from_slice(simd, &samples[48..]),
            ];
        }
        for (sums, part) in sums.chunks_exact_mut(16).zip(run) {
            part.store_slice(sums);
        }
    }
);
number!(f64, |x: f64| (x + 6_755_399_441_055_744.0).to_bits() as i32, f64::sqrt, |x: f64| (x + 0.5).floor());
number!(i32, |x| x, i32::isqrt, |x| x);

#[inline(always)]
fn map<From: Copy, To>(to: &mut [To], from: &[From], convert: impl Fn(From) -> To) {
    for (to, &from) in to.iter_mut().zip(from) {
        *to = convert(from);
    }
}

/// Converts stored samples to the type of the sums.
#[inline(always)]
fn widen<T: Number>(to: &mut [T], from: &[u8], depth: Depth) {
    match depth {
        Depth::U8 => map(to, from, |sample| T::from_i32(sample.into())),
        Depth::U16 => map(to, cast_slice(from), |sample: u16| T::from_i32(sample.into())),
        Depth::I16 => map(to, cast_slice(from), |sample: i16| T::from_i32(sample.into())),
        Depth::F32 => map(to, cast_slice(from), T::from_f32),
        Depth::F64 => map(to, cast_slice(from), T::from_f64),
    }
}

/// Converts sums to stored samples.
#[inline(always)]
fn narrow<T: Number>(to: &mut [u8], from: &[T], depth: Depth) {
    let (least, most) = depth.range().map(|(least, most)| (T::from_f64(least), T::from_f64(most))).unwrap_or_default();
    match depth {
        Depth::U8 => map(to, from, |sum| sum.round_clamped(least, most) as u8),
        Depth::U16 => map(cast_slice_mut(to), from, |sum| sum.round_clamped(least, most) as u16),
        Depth::I16 => map(cast_slice_mut(to), from, |sum| sum.round_clamped(least, most) as i16),
        Depth::F32 => map(cast_slice_mut(to), from, |sum| sum.to_f64() as f32),
        Depth::F64 => map(cast_slice_mut(to), from, T::to_f64),
    }
}

/// Widens the pixels `columns` of row `y`, and applies the border rule. Both coordinates are relative to the
/// correlation's bounds.
fn load<T: Number>(isa: Isa, to: &mut [T], correlation: &Correlation, input: &Pixels, columns: Range<i32>, y: i32) {
    let &Correlation { bounds, border, .. } = correlation;
    let Layout { channels, depth, .. } = input.layout;
    let Some(y) = border.inside(y, bounds.height) else { return to.fill(T::default()) };
    let row = input.row(bounds.y as usize + y as usize);
    let bytes = channels * depth.bytes();
    let mut x = columns.start;
    while x < columns.end {
        let is_real = (0..bounds.width as i32).contains(&x);
        let count = if is_real { columns.end.min(bounds.width as i32) - x } else { 1 };
        let to = &mut to[(x - columns.start) as usize * channels..][..count as usize * channels];
        match border.inside(x, bounds.width) {
            Some(x) => with_simd!(isa, _simd => widen(to, &row[(bounds.x as usize + x as usize) * bytes..], depth)),
            None => to.fill(T::default()),
        }
        x += count;
    }
}

/// Computes one row of sums. Each tap is given as its offset in the ring buffer and its weight.
#[inline(always)]
fn sum_taps<S: Simd, T: Number>(simd: S, sums: &mut [T], ring: &[T], taps: &[(usize, T)], start: T) {
    for (at, sums) in (0..).step_by(RUN).zip(sums.as_chunks_mut::<RUN>().0) {
        let under =
            |&(place, weight): &(usize, T)| (ring[at + place..].first_chunk().expect("the ring has slack"), weight);
        T::sum_run(simd, sums, taps.iter().map(under), start);
    }
}

/// Fills `out`, which holds whole rows of the output, starting at `first_row`.
pub(super) fn strip<T: Number>(
    isa: Isa,
    correlation: &Correlation,
    input: &Pixels,
    to: Layout,
    first_row: usize,
    out: &mut [u8],
) {
    let channels = to.channels;
    let width = correlation.size.width as usize;
    let height = correlation.size.height as usize;
    let tile = TILE * (4 / channels) * if height <= 3 { 2 } else { 1 };
    let most = (tile.min(to.size.width as usize) * channels).next_multiple_of(RUN);
    let pitch = (most + (width - 1) * channels).next_multiple_of(16);
    let mut ring = vec![T::default(); height * pitch];
    let mut lines = [(); 3].map(|()| vec![T::default(); most]);
    // Lists the taps of a set that are not zero, each as (row, offset along the row in samples, weight).
    let nonzero_taps = |taps: &Vec<f64>| {
        let taps = taps.iter().enumerate().filter(|(_, tap)| **tap != 0.0);
        taps.map(|(index, &tap)| (index / width, index % width * channels, T::from_f64(tap))).collect::<Vec<_>>()
    };
    let sets = correlation.taps.iter().map(nonzero_taps).collect::<Vec<_>>();
    let mut placed = Vec::new();
    let left = correlation.origin.0 - correlation.bounds.x;
    let top = correlation.origin.1 - correlation.bounds.y + first_row as i32;

    for x in (0..to.size.width as usize).step_by(tile) {
        let count = tile.min(to.size.width as usize - x);
        let samples = count * channels;
        let columns = left + x as i32..left + (x + count + width - 1) as i32;
        let fill = |ring: &mut [T], row: usize| {
            load(
                isa,
                &mut ring[row % height * pitch..][..pitch],
                correlation,
                input,
                columns.clone(),
                top + row as i32,
            );
        };
        for row in 0..height - 1 {
            fill(&mut ring, row);
        }
        for (y, out) in out.chunks_exact_mut(to.row_bytes()).enumerate() {
            fill(&mut ring, y + height - 1);
            let first = y % height;
            let place = |row: usize| (if first + row < height { first + row } else { first + row - height }) * pitch;
            let [sums, second, part] = lines.each_mut().map(|line| &mut line[..samples.next_multiple_of(RUN)]);
            for (set, sums) in sets.iter().zip([&mut *sums, &mut *second]) {
                placed.clear();
                placed.extend(set.iter().map(|&(row, along, weight)| (place(row) + along, weight)));
                let (head, rest) = placed.split_at(placed.len().min(TAPS_AT_ONCE));
                with_simd!(isa, simd => sum_taps(simd, sums, &ring, head, T::from_f64(correlation.delta)));
                for taps in rest.chunks(TAPS_AT_ONCE) {
                    with_simd!(isa, simd => sum_taps(simd, part, &ring, taps, T::default()));
                    for (sum, &part) in sums.iter_mut().zip(&*part) {
                        *sum = *sum + part;
                    }
                }
            }
            let centres =
                correlation.alpha.map(|(column, row)| &ring[place(row as usize) + column as usize * channels..]);
            let out = &mut out[x * channels * to.depth.bytes()..][..samples * to.depth.bytes()];
            with_simd!(isa, _simd => finish(correlation, sums, second, centres, to, out));
        }
    }
}

/// Turns a row of sums into output samples: it takes the magnitude, scales, restores alpha and rounds, as the
/// correlation asks.
#[inline(always)]
fn finish<T: Number>(
    correlation: &Correlation,
    sums: &mut [T],
    second: &[T],
    centres: Option<&[T]>,
    to: Layout,
    out: &mut [u8],
) {
    if correlation.taps.len() == 2 {
        for (x, &y) in sums.iter_mut().zip(second) {
            *x = x.hypot(y);
        }
    }
    if correlation.scale != 1.0 {
        let scale = T::from_f64(correlation.scale);
        for sum in sums.iter_mut() {
            *sum = *sum * scale;
        }
    }
    if correlation.half_up {
        for sum in sums.iter_mut() {
            *sum = sum.half_up();
        }
    }
    if let Some(centres) = centres {
        for (sums, centres) in sums.as_chunks_mut::<4>().0.iter_mut().zip(centres.as_chunks::<4>().0) {
            *sums = [sums[0], if to.channels == 2 { centres[1] } else { sums[1] }, sums[2], centres[3]];
        }
    }
    narrow(out, sums, to.depth);
}
