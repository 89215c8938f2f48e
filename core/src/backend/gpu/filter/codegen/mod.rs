//! Generates the source of the filter kernels.
//!
//! The kernels handle samples in quads, which are four consecutive samples whatever the number of channels. The same
//! channel of the next pixel is simply `channels` samples further on.
//!
//! A kernel's source is the definitions from `types`, followed by its files. A correlation with few taps gets its
//! unrolled sums from `direct`, and one with many gets them from `tiled`.

mod direct;
mod spec;
mod statements;
mod tiled;
mod types;

pub(super) use self::spec::{CorrelationSpec, KernelSpec, Kind, WorkSplit};
use crate::backend::gpu::{KernelSource, Limits, shader_files::text};

/// A workgroup is a whole number of warps of this many threads.
const WARP: u32 = 32;
const MOST_THREADS: u32 = 128;

/// Generates a kernel. `rows` overrides the number of rows that one thread computes.
pub(super) fn source(spec: &KernelSpec, limits: Limits, rows: Option<u32>) -> (KernelSource, WorkSplit) {
    let threads = limits.workgroup_threads.clamp(WARP, MOST_THREADS) / WARP * WARP;
    let mut split = WorkSplit::ONE_QUAD;
    let mut source = match &spec.kind {
        Kind::Pad => KernelSource::new("pad", threads, text!("quads", "pad"), &[false, true]),
        Kind::Copy => KernelSource::new("copy", threads, text!("quads", "copy"), &[false, true]),
        Kind::Equalize => KernelSource::new("equalize", threads, text!("quads", "equalize"), &[false, true, true]),
        Kind::Gray { channels } => {
            let mut source = KernelSource::new("to_gray", threads, text!("quads", "to_gray"), &[false, true]);
            let has_whole_samples = spec.from.range().is_some();
            source.constants.extend([("CHANNELS", *channels as u32), ("WHOLE", has_whole_samples.into())]);
            source
        }
        Kind::Correlate(correlation) => {
            let mut source;
            (source, split) = match &correlation.direct_taps {
                Some(taps) => direct::source(spec, correlation, taps, limits, threads, rows),
                None => tiled::source(spec, correlation, limits, rows),
            };
            source.constants.extend(correlation.constants());
            source
        }
    };
    source.text.insert_str(0, &types::definitions(spec));
    (source, split)
}
