//! Describes a filter kernel that is to be generated, and how it divides its work.

use crate::{
    Size,
    filter::{Correlation, Depth, Layout, Sum},
};

/// The number of samples in a quad.
pub const QUAD: usize = 4;

/// Everything that a filter kernel is specialised for. The taps' values are not included, so they can change without a
/// new compilation.
#[derive(Clone, Debug, PartialEq)]
pub struct KernelSpec {
    pub from: Depth,
    pub to: Depth,
    pub sum: Sum,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Pad,
    Copy,
    Equalize,
    Gray { channels: usize },
    Correlate(CorrelationSpec),
}

#[derive(Clone, Debug, PartialEq)]
pub struct CorrelationSpec {
    pub size: Size,
    pub channels: usize,
    /// For the `direct` kernel, which taps of each set are not zero. `None` selects the `tiled` kernel.
    pub direct_taps: Option<Vec<Vec<bool>>>,
    /// The offset, in samples, of the first tap within the aligned unit that the `direct` kernel loads.
    pub shift: usize,
    has_alpha: bool,
    is_scaled: bool,
    rounds_half_up: bool,
}

impl CorrelationSpec {
    /// `first_sample` is the index of the input sample under the first tap of the first output sample.
    pub fn new(correlation: &Correlation, from: Layout, first_sample: usize) -> Self {
        let mut direct_taps = None;
        let mut shift = 0;
        if correlation.is_direct() {
            let mark_nonzero = |set: &Vec<f64>| set.iter().map(|&tap| tap != 0.0).collect();
            direct_taps = Some(correlation.taps.iter().map(mark_nonzero).collect());
            shift = first_sample % (QUAD * quads_per_unit(from.depth));
        }
        Self {
            size: correlation.size,
            channels: from.channels,
            direct_taps,
            shift,
            has_alpha: correlation.alpha.is_some(),
            is_scaled: correlation.scale != 1.0,
            rounds_half_up: correlation.half_up,
        }
    }

    /// Returns the constants that both correlation kernels have.
    pub fn constants(&self) -> [(&'static str, u32); 5] {
        // Two sets of taps are the two derivatives of a gradient, whose magnitude is the result.
        let is_magnitude = self.direct_taps.as_ref().is_some_and(|sets| sets.len() == 2);
        [
            ("CHANNELS", self.channels as u32),
            ("ALPHA", self.has_alpha.into()),
            ("SCALED", self.is_scaled.into()),
            ("HALF_UP", self.rounds_half_up.into()),
            ("MAGNITUDE", is_magnitude.into()),
        ]
    }
}

/// How a kernel divides the output among its threads.
#[derive(Clone, Copy, Debug, Default)]
pub struct WorkSplit {
    /// The width, in quads, that one thread computes. For the `tiled` kernel it is that of a whole workgroup.
    pub quads: u32,
    /// The number of rows that the same thread or workgroup computes.
    pub rows: u32,
    /// For the `tiled` kernel, the size of the block of taps that is applied to one loaded tile.
    pub block: Option<Size>,
}

impl WorkSplit {
    pub const ONE_QUAD: Self = Self { quads: 1, rows: 1, block: None };
}

/// Returns the number of quads in a unit, which is one load or store of the `direct` kernel. Bytes are moved sixteen at
/// a time.
pub fn quads_per_unit(depth: Depth) -> usize {
    if depth == Depth::U8 { 4 } else { 1 }
}
