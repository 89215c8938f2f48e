//! The vector kernels of a network, each of which computes one row. Twin: `reference/network.rs`.
//!
//! A row of a feature map holds all the cells of its first block of channels, then all those of the next block.
//! The kernels are bound by their multiply-adds, and too few activations are zero for skipping those to pay.

use fearless_simd::{f32x16, prelude::*};

use crate::{
    Frame, PixelFormat,
    network::layers::{Block, LANES, STEM_INPUTS, TAPS},
};

/// The cells that the depthwise convolution takes at a time, so that they stay in the first-level cache while each
/// vector's worth of their channels has its turn.
const DEPTHWISE_RUN: usize = 120;

#[inline(always)]
fn load<S: Simd>(simd: S, block: &Block) -> f32x16<S> {
    f32x16::from_slice(simd, &block.0)
}

/// A convolution that sums across channels, for one block of output channels.
trait Dense {
    /// Adds the weighted inputs of the `CELLS` cells from `first` on to their sums.
    fn accumulate<S: Simd, const CELLS: usize>(&self, simd: S, first: usize, sums: &mut [f32x16<S>; CELLS]);
}

/// Fills `out` in runs of cells whose sums take twelve vector registers. That hides the latency of the multiply-adds,
/// and loads each weight once for the whole run.
#[inline(always)]
fn convolve<S: Simd>(simd: S, dense: &impl Dense, bias: &Block, least: Option<f32>, out: &mut [Block]) {
    match S::f32s::LEN {
        16 if out.len() >= 12 => convolve_runs::<S, 12>(simd, dense, bias, least, out),
        8 if out.len() >= 6 => convolve_runs::<S, 6>(simd, dense, bias, least, out),
        4 if out.len() >= 3 => convolve_runs::<S, 3>(simd, dense, bias, least, out),
        _ => convolve_runs::<S, 1>(simd, dense, bias, least, out),
    }
}

#[inline(always)]
fn convolve_runs<S: Simd, const CELLS: usize>(
    simd: S,
    dense: &impl Dense,
    bias: &Block,
    least: Option<f32>,
    out: &mut [Block],
) {
    for first in (0..out.len()).step_by(CELLS) {
        // The last run is moved back to end with the row, and computes a few cells again.
        let first = first.min(out.len() - CELLS);
        let mut sums = [load(simd, bias); CELLS];
        dense.accumulate(simd, first, &mut sums);
        let out = &mut out[first..][..CELLS];
        for cell in 0..CELLS {
            let sum = if let Some(least) = least { sums[cell].max(f32x16::splat(simd, least)) } else { sums[cell] };
            sum.store_slice(&mut out[cell].0);
        }
    }
}

struct Pointwise<'a> {
    input: &'a [Block],
    width: usize,
    weights: &'a [[Block; LANES]],
}

impl Dense for Pointwise<'_> {
    #[inline(always)]
    fn accumulate<S: Simd, const CELLS: usize>(&self, simd: S, first: usize, sums: &mut [f32x16<S>; CELLS]) {
        for (block, weights) in self.weights.iter().enumerate() {
            let cells = &self.input[block * self.width + first..][..CELLS];
            for (channel, weight) in weights.iter().enumerate() {
                let weight = load(simd, weight);
                for cell in 0..CELLS {
                    sums[cell] = f32x16::splat(simd, cells[cell].0[channel]).mul_add(weight, sums[cell]);
                }
            }
        }
    }
}

/// The 1×1 convolution of a row, for one block of output channels. The blocks of `input` lie `width` cells apart.
/// `weights` starts with the bias.
#[inline(always)]
pub(super) fn pointwise<S: Simd>(simd: S, input: &[Block], width: usize, weights: &[Block], out: &mut [Block]) {
    let dense = Pointwise { input, width, weights: weights[1..].as_chunks().0 };
    convolve(simd, &dense, &weights[0], None, out);
}

struct Stem<'a> {
    lines: [&'a [f32]; 3],
    /// The weights for each line. Their number is hidden from the compiler, which would otherwise unroll the loop over
    /// them, and spill the samples that neighbouring cells share.
    weights: [&'a [Block]; 3],
}

impl Dense for Stem<'_> {
    #[inline(always)]
    fn accumulate<S: Simd, const CELLS: usize>(&self, simd: S, first: usize, sums: &mut [f32x16<S>; CELLS]) {
        for (line, weights) in self.lines.iter().zip(self.weights) {
            // A cell reads three pixels, which are nine neighbouring samples, and the next cell starts two pixels on.
            for (samples, weight) in line[6 * first..].windows(6 * CELLS - 5).zip(weights) {
                let weight = load(simd, weight);
                for cell in 0..CELLS {
                    sums[cell] = f32x16::splat(simd, samples[6 * cell]).mul_add(weight, sums[cell]);
                }
            }
        }
    }
}

/// The stem's convolution of three lines from [`widen`], for one block of output channels.
#[inline(always)]
pub(super) fn stem<S: Simd>(simd: S, lines: [&[f32]; 3], weights: &[Block], least: f32, out: &mut [Block]) {
    let per_line = std::hint::black_box(STEM_INPUTS / 3);
    let dense = Stem { lines, weights: [0, 1, 2].map(|line| &weights[1 + line * per_line..][..per_line]) };
    convolve(simd, &dense, &weights[0], Some(least), out);
}

/// Converts row `y` of a picture to three floats a pixel, in the picture's own order of colours. `line` starts one pixel
/// left of the picture, and is black wherever it lies outside.
#[inline(always)]
pub(super) fn widen(picture: &Frame, y: isize, line: &mut [f32]) {
    if !(0..picture.size().height as isize).contains(&y) {
        return line.fill(0.0);
    }
    let row = picture.row(y as usize);
    let (margin, rest) = line.split_at_mut(3);
    let (samples, padding) = rest.split_at_mut(3 * picture.size().width as usize);
    margin.fill(0.0);
    padding.fill(0.0);
    if picture.format() == PixelFormat::Gray {
        for (pixel, &gray) in samples.as_chunks_mut().0.iter_mut().zip(row) {
            *pixel = [f32::from(gray); 3];
        }
    } else if picture.format().channels() == 3 {
        for (sample, &byte) in samples.iter_mut().zip(row) {
            *sample = f32::from(byte);
        }
    } else {
        for (pixel, &[a, b, c, _]) in samples.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
            *pixel = [f32::from(a), f32::from(b), f32::from(c)];
        }
    }
}

/// How a row of results is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Store {
    Whole,
    /// As the maximum of each pair of cells. This is the upper half of a 2×2 pool.
    UpperPairs,
    /// As the maximum of each pair and of what is there already, which completes the pool.
    LowerPairs,
}

impl Store {
    #[inline(always)]
    pub fn cells_per_result(self) -> usize {
        if self == Self::Whole { 1 } else { 2 }
    }
}

/// The depthwise 3×3 convolution of one block of channels. Each of `rows` has a zero cell at either end. `weights` starts
/// with the bias. Results below `least` are raised to it.
#[inline(always)]
pub(super) fn depthwise<S: Simd>(
    simd: S,
    rows: [&[Block]; 3],
    weights: &[Block],
    least: f32,
    (store, out): (Store, &mut [Block]),
) {
    let least = S::f32s::splat(simd, least);
    let cells_per_result = store.cells_per_result();
    for (first, out) in (0..).step_by(DEPTHWISE_RUN).zip(out.chunks_mut(DEPTHWISE_RUN / cells_per_result)) {
        let length = out.len() * cells_per_result + 2;
        let above = &rows[0][first..][..length];
        let level = &rows[1][first..][..length];
        let below = &rows[2][first..][..length];
        for part in 0..LANES / S::f32s::LEN {
            let lanes = part * S::f32s::LEN..(part + 1) * S::f32s::LEN;
            macro_rules! vector {
                ($block:expr) => {
                    S::f32s::from_slice(simd, &$block.0[lanes.clone()])
                };
            }
            let bias = vector!(weights[0]);
            let mut taps = [bias; TAPS];
            for tap in 0..TAPS {
                taps[tap] = vector!(weights[1 + tap]);
            }
            // Each column is loaded once. It finishes the sum on its left, continues its own, and starts the next.
            let mut started = bias;
            let mut continued = bias;
            macro_rules! column {
                ($above:expr, $level:expr, $below:expr) => {{
                    let a = vector!($above);
                    let b = vector!($level);
                    let c = vector!($below);
                    let finished = c.mul_add(taps[8], b.mul_add(taps[5], a.mul_add(taps[2], continued)));
                    continued = c.mul_add(taps[7], b.mul_add(taps[4], a.mul_add(taps[1], started)));
                    started = c.mul_add(taps[6], b.mul_add(taps[3], a.mul_add(taps[0], bias)));
                    finished
                }};
            }
            for x in 0..2 {
                column!(above[x], level[x], below[x]);
            }
            let above = &above[2..];
            let level = &level[2..];
            let below = &below[2..];
            if store == Store::Whole {
                for (out, ((a, b), c)) in out.iter_mut().zip(above.iter().zip(level).zip(below)) {
                    column!(a, b, c).max(least).store_slice(&mut out.0[lanes.clone()]);
                }
                continue;
            }
            let pairs = above.as_chunks::<2>().0.iter().zip(level.as_chunks::<2>().0).zip(below.as_chunks::<2>().0);
            for (out, ((a, b), c)) in out.iter_mut().zip(pairs) {
                let floor = if store == Store::LowerPairs { vector!(out) } else { least };
                let left = column!(a[0], b[0], c[0]).max(floor);
                column!(a[1], b[1], c[1]).max(left).store_slice(&mut out.0[lanes.clone()]);
            }
        }
    }
}

/// The maximum of each 2×2 block of two rows.
#[inline(always)]
pub(super) fn pool<S: Simd>(simd: S, upper: &[Block], lower: &[Block], out: &mut [Block]) {
    for ((out, [a, b]), [c, d]) in out.iter_mut().zip(upper.as_chunks().0).zip(lower.as_chunks().0) {
        load(simd, a).max(load(simd, b)).max(load(simd, c).max(load(simd, d))).store_slice(&mut out.0);
    }
}

/// Adds each cell of a coarse row to two cells of a fine row.
#[inline(always)]
pub(super) fn merge<S: Simd>(simd: S, fine: &[Block], coarse: &[Block], out: &mut [Block]) {
    for (index, (out, fine)) in out.iter_mut().zip(fine).enumerate() {
        (load(simd, fine) + load(simd, &coarse[index / 2])).store_slice(&mut out.0);
    }
}
