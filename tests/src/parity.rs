//! Compares a backend with the reference, window by window. The backend tests and the `parity` fuzz target share this.

use fastrand::Rng;
use haarscope_core::{
    AsFrame, Backend, Cascade, Detector, Options, Params,
    testing::{self, View},
};

use crate::{
    cascades::{self, Kind},
    pictures::Strided,
};

/// Opens a detector on the `reference` backend.
pub fn reference() -> Detector {
    Detector::with_options(Options::new().backend(Backend::Reference)).unwrap()
}

/// Panics unless `detector` agrees with the reference on every window's outcome, every hit with its score, and every
/// detection. Returns the number of hits. `context` goes into the message of a failure.
pub fn compare(
    detector: &mut Detector,
    cascade: &Cascade,
    frames: &[impl AsFrame],
    views: &[View],
    params: &Params,
    context: &str,
) -> usize {
    let expected = testing::scan_views(&mut reference(), cascade, frames, views, params).unwrap();
    let found = testing::scan_views(detector, cascade, frames, views, params).unwrap();
    for (view, (found, expected)) in found.iter().zip(&expected).enumerate() {
        for (index, level) in expected.levels().iter().enumerate() {
            assert_eq!(found.outcomes(index).len(), level.windows(), "{context}");
            let difference = found.outcomes(index).zip(expected.outcomes(index)).enumerate().find(|(_, (a, b))| a != b);
            assert_eq!(difference, None, "{context}: view {view}, {level:?}");
        }
        assert_eq!(found.hits().len(), expected.hits().len(), "{context}: view {view}");
        assert_eq!(found.hits().iter().zip(expected.hits()).find(|(a, b)| a != b), None, "{context}: view {view}");
        assert!(found.detections() == expected.detections(), "{context}: view {view}");
    }
    expected.iter().map(|report| report.hits().len()).sum()
}

/// Generates a cascade, a frame and a search from any bytes, and panics unless the `cpu` backend agrees with the
/// reference on them. Returns the number of hits.
///
/// Each of the first 16 bytes decides one property of the case, so that a fuzzer can change one at a time. Missing ones
/// count as 0. Any further bytes replace the first bytes of the frame.
pub fn cpu_equals_reference(bytes: &[u8]) -> usize {
    let mut header = [0; 16];
    let (given, pixels) = bytes.split_at(bytes.len().min(header.len()));
    header[..given.len()].copy_from_slice(given);
    let [flags, nodes, stages, window_width, window_height, width, height, scale, angle, simd, seed @ ..] = header;
    let flag = |bit: u8| flags >> bit & 1 == 1;
    let mut random = Rng::with_seed(seed.into_iter().fold(0, |seed, byte| seed << 8 | u64::from(byte)));

    let extra_nodes = usize::from(nodes % 6);
    let kind = Kind {
        lbp: flag(0),
        tilted: flag(1),
        fractional: flag(2),
        tiny_leaves: flag(3),
        extra_nodes,
        nine_corners: false,
    };
    let window = (3 + u32::from(window_width % 48), 3 + u32::from(window_height % 48));
    let cascade = cascades::parse(&cascades::random(&mut random, kind, window, 1 + usize::from(stages % 7)));

    // The frame ranges from smaller than the window to more than two of the backend's 128-pixel tiles across.
    let mut frame = Strided::random(&mut random, 1 + u32::from(width) * 5 / 4, 1 + u32::from(height) * 3 / 4);
    frame.overwrite(pixels);
    let degrees = if flag(4) { f64::from(angle) * 360.0 / 256.0 - 180.0 } else { 0.0 };
    let view = View { mirror: flag(5), degrees, ..View::upright(0, frame.as_frame().size()) };
    let params = Params::new().scale_factor(1.2 + f64::from(scale) / 128.0);

    let levels = testing::simd_levels();
    let tuning = format!("simd={},doubt_all={}", levels[usize::from(simd) % levels.len()], u8::from(flag(6)));
    let options = Options::new().backend(Backend::Cpu).threads(1 + usize::from(flag(7)));
    let mut cpu = Detector::with_options(testing::tuned(options, tuning.parse().unwrap())).unwrap();
    compare(&mut cpu, &cascade, &[frame], &[view], &params, &format!("{header:?}: {kind:?}, {window:?}, {tuning}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `HAARSCOPE_TEST_SEEDS` asks for more cases.
    #[test]
    fn the_cpu_backend_equals_the_reference_on_seeded_bytes() {
        let seeds = std::env::var("HAARSCOPE_TEST_SEEDS").map_or(0, |count| count.parse().unwrap()).max(200);
        let case = |seed| {
            let mut random = Rng::with_seed(seed);
            let bytes: Vec<_> = (0..random.usize(..400)).map(|_| random.u8(..)).collect();
            cpu_equals_reference(&bytes)
        };
        let cases_with_hits = (0..seeds).map(case).filter(|&hits| hits > 0).count() as u64;
        assert!(cases_with_hits > seeds / 2, "only {cases_with_hits} of {seeds} cases had any hit to compare");
    }
}
