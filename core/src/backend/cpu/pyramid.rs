//! Resamples a strip of one level. Twin: `reference/pyramid.rs`.

use std::ops::Range;

use fearless_simd::{prelude::*, u8x16};

use crate::{backend::reference::sample, plan::Sampler};

/// Vector loads may run this far past the last pixel of a strip.
const SLACK: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Gray<'a> {
    pub pixels: &'a [u8],
    pub stride: usize,
}

#[derive(Default)]
pub(super) struct Resampler {
    strip: Vec<u8>,
    /// Two source rows blended, in 256ths.
    blended: Vec<u16>,
    /// For each level column: its left source column, the right one's weight, and both their `blended` values.
    lefts: Vec<u32>,
    weights: Vec<u32>,
    pairs: Vec<u32>,
    /// For each four columns: the first `blended` entry that they need, and which bytes from there on are their pairs.
    shuffles: Vec<(u32, [u8; 16])>,
}

impl Resampler {
    /// The level's pixel rows `rows`, end to end, and some slack.
    #[inline(always)]
    pub fn resample<S: Simd>(&mut self, simd: S, gray: Gray, sampler: Sampler, rows: Range<usize>) -> &[u8] {
        let (width, region) = (sampler.columns.len(), sampler.region);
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

        // Nothing is rounded until the end, so blending rows before columns gives the same pixels.
        self.plan_columns(&sampler);
        let source_row =
            |y: i32| &gray.pixels[(region.y + y) as usize * gray.stride + region.x as usize..][..region.width as usize];
        for (out, &[_, y]) in self.strip.chunks_exact_mut(width).zip(row_taps) {
            let (top, bottom, down) = (source_row(y >> 8), source_row((y + 255) >> 8), y as u16 & 255);
            for ((blended, &top), &bottom) in self.blended.iter_mut().zip(top).zip(bottom) {
                *blended =
                    (u16::from(top) * 256).wrapping_add(u16::from(bottom).wrapping_sub(top.into()).wrapping_mul(down));
            }
            let bytes: &[u8] = bytemuck::cast_slice(&self.blended);
            for (pairs, (first, shuffle)) in
                bytemuck::cast_slice_mut::<u32, [u8; 16]>(&mut self.pairs).iter_mut().zip(&self.shuffles)
            {
                let near = u8x16::from_slice(simd, &bytes[2 * *first as usize..][..16]);
                near.swizzle_dyn_within_blocks(u8x16::from_slice(simd, shuffle)).store_slice(pairs);
            }
            for (pair, &left) in self.pairs.iter_mut().zip(&self.lefts).skip(4 * self.shuffles.len()) {
                *pair = bytemuck::pod_read_unaligned(&bytes[2 * left as usize..2 * left as usize + 4]);
            }
            for ((out, &pair), &weight) in out.iter_mut().zip(&self.pairs).zip(&self.weights) {
                let (left, right) = if cfg!(target_endian = "little") {
                    (pair & 0xffff, pair >> 16)
                } else {
                    (pair >> 16, pair & 0xffff)
                };
                *out = ((left * 256 + 32768).wrapping_add(right.wrapping_sub(left).wrapping_mul(weight)) >> 16) as u8;
            }
        }
        &self.strip
    }

    fn plan_columns(&mut self, sampler: &Sampler) {
        self.blended.resize(sampler.region.width as usize + 8, 0);
        self.pairs.resize(sampler.columns.len().next_multiple_of(4), 0);
        self.lefts.clear();
        self.lefts.extend(sampler.columns.iter().map(|&[x, _]| x as u32 >> 8));
        self.weights.clear();
        self.weights.extend(sampler.columns.iter().map(|&[x, _]| x as u32 & 255));
        // One shuffle serves four columns as long as they lie within eight source columns: up to a scale of 2.
        let shuffle = |lefts: &[u32; 4]| {
            let first = lefts[0].min(lefts[3]);
            let byte = |index: usize| (2 * (lefts[index / 4] - first) + index as u32 % 4) as u8;
            (lefts[0].abs_diff(lefts[3]) < 7).then(|| (first, std::array::from_fn(byte)))
        };
        self.shuffles.clear();
        self.shuffles.extend(self.lefts.as_chunks().0.iter().map_while(shuffle));
    }
}
