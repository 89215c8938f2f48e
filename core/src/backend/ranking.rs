//! The input of the trainer's one device job, which scores thousands of candidate features on weighted samples.
//!
//! A feature puts each sample in one of 256 bins: by its LBP code, or by its Haar value within the range of all samples.
//! Its score is the weight that the best split of those bins classifies rightly, minus the weight that it gets wrong.
//! Everything is in integers, so every backend gives the same scores.

use bytemuck::{Pod, Zeroable};

/// The number of bins.
pub(crate) const BINS: usize = 256;

/// The integral images of many samples. It has a row for each entry of an integral image and a column for each sample,
/// so that one corner of a feature is a run of consecutive numbers.
pub(crate) struct SampleTable {
    pub is_lbp: bool,
    pub samples: usize,
    /// The distance between rows, which is at least `samples`.
    pub pitch: usize,
    pub entries: Vec<i32>,
    /// For each sample, a whole number that is inversely proportional to its contrast. It scales the Haar values.
    pub gains: Vec<i32>,
}

impl SampleTable {
    #[inline(always)]
    pub fn row(&self, index: u32) -> &[i32] {
        &self.entries[index as usize * self.pitch..][..self.samples]
    }
}

/// A rectangle as rows of a [`SampleTable`]: that of its top-left corner, and the distances to its right and bottom edges.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct TableRect {
    pub corner: u32,
    pub across: u32,
    pub down: u32,
}

/// A Haar feature whose value is `weight × small − large`, or an LBP feature whose top-left cell is `small`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct TableFeature {
    pub small: TableRect,
    pub large: TableRect,
    pub weight: i32,
}

pub(crate) struct RankJob<'a> {
    pub table: &'a SampleTable,
    /// Each sample's weight, which is negative for a negative sample. Their magnitudes sum to less than 2^29.
    pub weights: &'a [i32],
    /// At most 65,535 features, whose rectangles all lie inside the samples.
    pub features: &'a [TableFeature],
}

/// The Haar values that the bins stand for: bin `n` starts at `least + (n << shift)`.
#[derive(Clone, Copy, Default)]
pub(crate) struct BinRange {
    pub least: i32,
    pub shift: u32,
}

impl BinRange {
    #[inline(always)]
    pub fn spanning(least: i32, greatest: i32) -> Self {
        Self { least, shift: 24_u32.saturating_sub(greatest.abs_diff(least).leading_zeros()) }
    }

    #[inline(always)]
    pub fn bin(self, value: i32) -> u8 {
        (value.wrapping_sub(self.least) as u32 >> self.shift) as u8
    }
}

/// Returns a feature's score from the sum of the weights in each bin. LBP bins can be split in any way, and Haar bins
/// only at a threshold.
#[inline(always)]
pub(super) fn score(histogram: &[i32; BINS], is_lbp: bool) -> u32 {
    if is_lbp {
        return histogram.iter().map(|weight| weight.unsigned_abs()).sum();
    }
    let total = histogram.iter().sum::<i32>();
    let mut below = 0;
    histogram.iter().fold(0, |best, weight| {
        below += weight;
        best.max(below.abs_diff(total - below))
    })
}
