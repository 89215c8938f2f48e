//! Tuning overrides, simulated faults and single passes, for this project's own tests and benchmarks.

use crate::{AsFrame, Cascade, Detector, Model, Options, Params, Result, backend::Detail, report::Report};
pub use crate::{backend::tuning::Tuning, isa::simd_levels, plan::View};

/// Returns `options` with `tuning` applied.
pub fn tuned(options: Options, tuning: Tuning) -> Options {
    Options { tuning, ..options }
}

/// Scans any views of any frames in one job. Returns one report per view, with the outcome of every window.
pub fn scan_views(
    detector: &mut Detector,
    cascade: &Cascade,
    frames: &[impl AsFrame],
    views: &[View],
    params: &Params,
) -> Result<Vec<Report>> {
    let frames: Vec<_> = frames.iter().map(AsFrame::as_frame).collect();
    Ok(detector
        .reports(cascade, &frames, views, params, Detail::Outcomes)?
        .into_iter()
        .map(Report::with_sorted_hits)
        .collect())
}

/// Returns the pixels of each pyramid level that windows cover, as the detector's backend resamples them. In a rotated
/// view, the pixels that lie under no scanned window are 0.
pub fn pyramid(
    detector: &mut Detector,
    cascade: &Cascade,
    frames: &[impl AsFrame],
    views: &[View],
    params: &Params,
) -> Result<Vec<Vec<u8>>> {
    let frames: Vec<_> = frames.iter().map(AsFrame::as_frame).collect();
    detector.pyramid(cascade, &frames, views, params)
}

/// Returns how many device buffers the detector has allocated so far.
pub fn buffers_made(detector: &mut Detector) -> usize {
    detector.buffers_made()
}

/// Returns the output of one of a network's layers: row by row, with each cell's channels together and padded to a
/// multiple of 16. The frame must not be empty, and must fit one tile.
pub fn layer_output(detector: &mut Detector, model: &Model, frame: impl AsFrame, layer: usize) -> Result<Vec<f32>> {
    detector.layer_output(model, &frame.as_frame(), layer)
}
