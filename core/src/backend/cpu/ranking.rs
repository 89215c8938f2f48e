//! Measures the trainer's features on all samples of a table at once. The scalar version is `reference/ranking.rs`.
//!
//! The loops are plain, and the compiler vectorises them for each instruction set.

use rayon::prelude::*;

use super::lanes::each;
use crate::{
    backend::ranking::{BINS, BinRange, RankJob, SampleTable, TableFeature, TableRect, score},
    isa::{Isa, with_simd},
};

/// Measures one feature after another, and keeps its buffers between them.
pub(crate) struct Measurer {
    isa: Isa,
    values: Vec<i32>,
    bins: Vec<u8>,
}

impl Measurer {
    /// Uses the best instruction set that the processor has.
    pub fn new() -> Self {
        Self::with(Isa::best())
    }

    fn with(isa: Isa) -> Self {
        Self { isa, values: Vec::new(), bins: Vec::new() }
    }

    /// Returns each sample's value of a Haar feature, before it is scaled for contrast.
    pub fn haar_values(&mut self, table: &SampleTable, feature: &TableFeature) -> &[i32] {
        self.values.resize(table.samples, 0);
        with_simd!(self.isa, _simd => haar_values(table, feature, &mut self.values));
        &self.values
    }

    /// Returns each sample's bin and, for a Haar feature, the values that the bins stand for.
    pub fn bins(&mut self, table: &SampleTable, feature: &TableFeature) -> (&[u8], BinRange) {
        self.bins.resize(table.samples, 0);
        if table.is_lbp {
            with_simd!(self.isa, _simd => lbp_codes(table, feature.small, &mut self.bins));
            return (&self.bins, BinRange::default());
        }
        self.haar_values(table, feature);
        let range = with_simd!(self.isa, _simd => quantize(&mut self.values, &table.gains, &mut self.bins));
        (&self.bins, range)
    }
}

/// Scores the features on the current rayon pool.
pub(super) fn rank(isa: Isa, job: &RankJob) -> Vec<u32> {
    let rank_one = |measurer: &mut Measurer, feature| {
        let mut histogram = [0; BINS];
        for (&bin, weight) in measurer.bins(job.table, feature).0.iter().zip(job.weights) {
            histogram[usize::from(bin)] += weight;
        }
        score(&histogram, job.table.is_lbp)
    };
    job.features.par_iter().with_min_len(16).map_init(|| Measurer::with(isa), rank_one).collect()
}

#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "one index reads eight rows")]
fn haar_values(table: &SampleTable, feature: &TableFeature, values: &mut [i32]) {
    let count = values.len();
    let [small, large] = each!(2, |rect| {
        let TableRect { corner, across, down } = [feature.small, feature.large][rect];
        each!(4, |index| &table.row(corner + [0, across, down, across + down][index])[..count])
    });
    for sample in 0..count {
        let sum = |[a, b, c, d]: [&[i32]; 4]| {
            a[sample].wrapping_sub(b[sample]).wrapping_sub(c[sample]).wrapping_add(d[sample])
        };
        values[sample] = sum(small).wrapping_mul(feature.weight).wrapping_sub(sum(large));
    }
}

#[inline(always)]
fn quantize(values: &mut [i32], gains: &[i32], bins: &mut [u8]) -> BinRange {
    let mut least = i32::MAX;
    let mut greatest = i32::MIN;
    for (value, &gain) in values.iter_mut().zip(gains) {
        *value = value.wrapping_mul(gain);
        least = least.min(*value);
        greatest = greatest.max(*value);
    }
    let range = BinRange::spanning(least, greatest);
    for (bin, &value) in bins.iter_mut().zip(&*values) {
        *bin = range.bin(value);
    }
    range
}

#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "one index reads sixteen rows")]
fn lbp_codes(table: &SampleTable, TableRect { corner, across, down }: TableRect, codes: &mut [u8]) {
    let count = codes.len();
    let grid = each!(4, |y| each!(4, |x| &table.row(corner + x as u32 * across + y as u32 * down)[..count]));
    for sample in 0..count {
        let spans = each!(4, |y| each!(3, |x| grid[y][x + 1][sample].wrapping_sub(grid[y][x][sample])));
        let cell = |x: usize, y: usize| spans[y + 1][x].wrapping_sub(spans[y][x]);
        let bit = |x, y, bit: u32| u32::from(cell(x, y) >= cell(1, 1)) << bit;
        let code = bit(0, 0, 7) | bit(1, 0, 6) | bit(2, 0, 5) | bit(2, 1, 4);
        codes[sample] = (code | bit(2, 2, 3) | bit(1, 2, 2) | bit(0, 2, 1) | bit(0, 1, 0)) as u8;
    }
}
