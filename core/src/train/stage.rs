//! A trained stage, which is a list of stumps (trees of one node) and a threshold, and how it judges samples.

use super::{candidates::Candidate, patches::Patch};
use crate::{
    Size,
    backend::{cpu::Measurer, ranking::SampleTable},
};

/// Leaves and thresholds are whole multiples of 1 / `UNITS`. Their sums are then exact, in any order and precision.
pub(super) const UNITS: f32 = 4096.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct TrainedStage {
    pub stumps: Vec<Stump>,
    /// The least sum that passes.
    pub threshold: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stump {
    pub feature: Candidate,
    pub split: Split,
    /// What it adds to the sum if a window goes left, and if it goes right.
    pub leaves: [i32; 2],
}

/// Which windows go left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Split {
    /// Those whose normalised Haar value is below this.
    Below(f32),
    /// Those whose LBP code has its bit set here.
    Codes([u32; 8]),
}

/// Some patches, with their table of integral images.
pub(super) struct Batch<'a> {
    pub window: Size,
    pub patches: &'a [&'a Patch],
    pub table: &'a SampleTable,
}

impl Batch<'_> {
    /// Returns for each sample whether it goes right. The arithmetic is the scanner's, so the two always agree.
    pub fn goes_right(&self, feature: Candidate, split: Split, measurer: &mut Measurer) -> Vec<bool> {
        let feature = feature.in_table(self.window);
        match split {
            Split::Below(threshold) => {
                let is_above =
                    |(&value, patch): (&i32, &&Patch)| value as f32 * patch.contrast_factor.unwrap_or(0.0) >= threshold;
                measurer.haar_values(self.table, &feature).iter().zip(self.patches).map(is_above).collect()
            }
            Split::Codes(codes) => {
                let is_left_out = |&code: &u8| codes[usize::from(code / 32)] >> (code % 32) & 1 == 0;
                measurer.bins(self.table, &feature).0.iter().map(is_left_out).collect()
            }
        }
    }

    /// Returns for each sample whether it passes a stage.
    pub fn passes(&self, stage: &TrainedStage) -> Vec<bool> {
        let mut sums = vec![0; self.patches.len()];
        let mut measurer = Measurer::new();
        for stump in &stage.stumps {
            for (sum, is_right) in sums.iter_mut().zip(self.goes_right(stump.feature, stump.split, &mut measurer)) {
                *sum += stump.leaves[usize::from(is_right)];
            }
        }
        sums.into_iter().map(|sum| sum >= stage.threshold).collect()
    }
}
