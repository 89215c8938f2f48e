//! Finds the split of one feature's values that best predicts the samples' classes, by weighted least squares.

use super::{
    candidates::Candidate,
    patches::gain_unit,
    stage::{Batch, Split},
};
use crate::backend::{cpu::Measurer, ranking::BINS};

/// A feature with its best split.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub feature: Candidate,
    pub split: Split,
    /// How much the split lowers the weighted squared error.
    pub gain: f32,
}

/// The weight of the positive and of the negative samples in a bin, or on one side of a split.
type Classes = [f32; 2];

/// Fits a feature to a batch whose first `positives` samples are the positive ones.
pub(super) fn fit(
    batch: &Batch,
    weights: &[f32],
    positives: usize,
    feature: Candidate,
    measurer: &mut Measurer,
) -> Fit {
    let (bins, range) = measurer.bins(batch.table, &feature.in_table(batch.window));
    let mut histogram = [[0.0; 2]; BINS];
    for (class, part) in [0..positives, positives..bins.len()].into_iter().enumerate() {
        for (&bin, weight) in bins[part.clone()].iter().zip(&weights[part]) {
            histogram[usize::from(bin)][class] += weight;
        }
    }
    if batch.table.is_lbp {
        let histogram = smoothed_over_codes(&histogram);
        let share = |code: &usize| (histogram[*code][0] + 1e-9) / (histogram[*code][0] + histogram[*code][1] + 3e-9);
        let mut order: [usize; BINS] = std::array::from_fn(|code| code);
        order.sort_by(|a, b| share(a).total_cmp(&share(b)));
        let (count, gain) = best_cut(&order.map(|code| histogram[code]));
        let mut codes = [0; 8];
        for code in &order[..count as usize] {
            codes[code / 32] |= 1 << (code % 32);
        }
        return Fit { feature, split: Split::Codes(codes), gain };
    }
    let (count, gain) = best_cut(&histogram);
    let value = f64::from(range.least) + f64::from(count) * f64::from(1_u32 << range.shift);
    Fit { feature, split: Split::Below((value * gain_unit(batch.window)) as f32), gain }
}

/// Lends each LBP code some of the weight of the codes that differ from it in one bit. Most codes are rare, and would
/// otherwise be assigned by the chance of a few samples.
fn smoothed_over_codes(histogram: &[Classes; BINS]) -> [Classes; BINS] {
    const SHARE: f32 = 0.03;
    let around = |code: usize, class: usize| (0..8).map(|bit| histogram[code ^ 1 << bit][class]).sum::<f32>();
    std::array::from_fn(|code| [0, 1].map(|class| histogram[code][class] + SHARE * around(code, class)))
}

/// Returns how many of the first bins should go left, and the gain of that. Where empty bins make several cuts equally
/// good, it is the middle one, which leaves the most room for samples that were not seen.
fn best_cut(bins: &[Classes; BINS]) -> (f32, f32) {
    let gain_of = |[positive, negative]: Classes| (positive - negative).powi(2) / (positive + negative).max(1e-9);
    let add = |[a, b]: Classes, [c, d]: &Classes| [a + c, b + d];
    let total = bins.iter().fold([0.0; 2], add);
    let mut left = [0.0; 2];
    let mut first = 0;
    let mut last = 0;
    let mut best = 0.0;
    for (index, bin) in bins.iter().enumerate() {
        left = add(left, bin);
        let gain = gain_of(left) + gain_of([0, 1].map(|class| (total[class] - left[class]).max(0.0)));
        if gain > best {
            first = index;
            last = index;
            best = gain;
        } else if last + 1 == index && *bin == [0.0; 2] {
            last = index;
        }
    }
    ((first + last) as f32 / 2.0 + 1.0, best)
}
