//! Resamples a strip of one pyramid level. The scalar version is `reference/pyramid.rs`.

use std::ops::Range;

use fearless_simd::{prelude::*, u8x16, u8x64};

use super::lanes::each;
use crate::{backend::reference::sample, plan::Sampler};

/// The number of spare bytes after a strip, because vector loads may read past its last pixel.
const SLACK: usize = 256;

/// A borrowed grey frame.
#[derive(Clone, Copy)]
pub(super) struct Gray<'a> {
    pub pixels: &'a [u8],
    pub stride: usize,
}

/// The buffers that resampling reuses from one strip to the next.
#[derive(Default)]
pub(super) struct Resampler {
    strip: Vec<u8>,
    /// The current pair of source rows, interpolated vertically and multiplied by 256, less 32,768.
    blended: Vec<u16>,
    /// For each column of the level, the source column to its left.
    lefts: Vec<u32>,
    /// For each column of the level, the weights of the source columns to its left and right, in 256ths.
    weights: Vec<i16>,
    /// For each column of the level, the `blended` values of both those source columns, packed into one word.
    pairs: Vec<u32>,
    /// For each group of columns, the first `blended` entry that they need.
    firsts: Vec<u32>,
    /// For each byte of those groups' `pairs`, its distance in bytes from that entry.
    shuffles: Vec<u8>,
}

/// Returns how many columns one shuffle serves, and how many `blended` entries it can choose from. Only AVX-512 is quick
/// to shuffle more than 16 bytes.
const fn shuffle_size<S: Simd>() -> (usize, usize) {
    if S::u8s::LEN == 64 { (16, 64) } else { (4, 8) }
}

impl Resampler {
    /// Returns the level's pixel rows `rows`, end to end and followed by at least `SLACK` spare bytes.
    #[inline(always)]
    pub fn resample<S: Simd>(&mut self, simd: S, gray: Gray, sampler: Sampler, rows: Range<usize>) -> &[u8] {
        let width = sampler.columns.len();
        let region = sampler.region;
        if self.strip.len() < rows.len() * width + SLACK {
            self.strip.resize(rows.len() * width + SLACK, 0);
        }
        let row_taps = &sampler.rows[rows];
        if sampler.rotated {
            for (out, row) in self.strip.chunks_exact_mut(width).zip(row_taps) {
                for (out, column) in out.iter_mut().zip(&sampler.columns[..]) {
                    *out = sample(region, [column[0] + row[0], column[1] + row[1]], |x, y| {
                        gray.pixels[y * gray.stride + x]
                    });
                }
            }
            return &self.strip;
        }

        // The reference interpolates horizontally first. Nothing is rounded until the end, so starting with the
        // vertical direction gives the same pixels.
        let (group, reach) = shuffle_size::<S>();
        self.plan_columns(&sampler, group, reach);
        let source_row =
            |y: i32| &gray.pixels[(region.y + y) as usize * gray.stride + region.x as usize..][..region.width as usize];
        for (start, &[_, y]) in (0..).step_by(width).zip(row_taps) {
            let top = source_row(y >> 8);
            let bottom = source_row((y + 255) >> 8);
            let down = y as u16 & 255;
            for ((blended, &top), &bottom) in self.blended.iter_mut().zip(top).zip(bottom) {
                *blended = ((u16::from(top) * 256) ^ 0x8000)
                    .wrapping_add(u16::from(bottom).wrapping_sub(top.into()).wrapping_mul(down));
            }
            let bytes: &[u8] = bytemuck::cast_slice(&self.blended);
            let groups = bytemuck::cast_slice_mut(&mut self.pairs).chunks_exact_mut(4 * group);
            for ((pairs, shuffle), &first) in groups.zip(self.shuffles.chunks_exact(4 * group)).zip(&self.firsts) {
                let near = &bytes[2 * first as usize..][..2 * reach];
                if near.len() == 16 {
                    let shuffle = u8x16::from_slice(simd, shuffle);
                    u8x16::from_slice(simd, near).swizzle_dyn_within_blocks(shuffle).store_slice(pairs);
                } else {
                    let [low, high] = each!(2, |half| u8x64::from_slice(simd, &near[64 * half..][..64]));
                    low.concat_swizzle_dyn(high, u8x64::from_slice(simd, shuffle)).store_slice(pairs);
                }
            }
            let shuffled = group * self.firsts.len();
            for (pair, &left) in self.pairs[shuffled..].iter_mut().zip(&self.lefts[shuffled..]) {
                *pair = bytemuck::pod_read_unaligned(&bytes[2 * left as usize..2 * left as usize + 4]);
            }
            // The last vector runs on into the next row, or into the spare bytes.
            let (pairs, lanes): (&[i16], _) = (bytemuck::cast_slice(&self.pairs), S::i16s::LEN);
            let inputs = pairs.chunks_exact(4 * lanes).zip(self.weights.chunks_exact(4 * lanes));
            for (out, (pairs, weights)) in self.strip[start..].chunks_exact_mut(2 * lanes).zip(inputs) {
                let [a, b, c, d] = each!(4, |part| {
                    let [pairs, weights] =
                        each!(2, |index| S::i16s::from_slice(simd, &[pairs, weights][index][part * lanes..][..lanes]));
                    (pairs.pairwise_dot_product(weights) + 32768) >> 16
                });
                let signed = a.saturating_narrow(b).saturating_narrow(c.saturating_narrow(d));
                (signed.cast_unsigned() ^ 128).store_slice(out);
            }
        }
        &self.strip
    }

    fn plan_columns(&mut self, sampler: &Sampler, group: usize, reach: usize) {
        self.blended.resize(sampler.region.width as usize + reach, 0);
        self.pairs.resize(sampler.columns.len().next_multiple_of(64), 0);
        self.lefts.clear();
        self.lefts.extend(sampler.columns.iter().map(|&[x, _]| x as u32 >> 8));
        self.weights.clear();
        self.weights.extend(sampler.columns.iter().flat_map(|&[x, _]| [256 - (x & 255) as i16, (x & 255) as i16]));
        self.weights.resize(2 * self.pairs.len(), 0);
        // A shuffle works only if its columns lie within its reach, which holds up to a scale of about 2, or 4 with
        // AVX-512. The remaining columns are gathered one by one.
        self.firsts.clear();
        self.shuffles.clear();
        for lefts in self.lefts.chunks_exact(group) {
            if lefts[0].abs_diff(lefts[group - 1]) as usize + 2 > reach {
                break;
            }
            let first = lefts[0].min(lefts[group - 1]);
            self.firsts.push(first);
            self.shuffles
                .extend(lefts.iter().flat_map(|left| [0, 1, 2, 3].map(|byte| 2 * (left - first) as u8 + byte)));
        }
    }
}
