//! Tests with inputs that are built so that an error in the last bit changes the answer. Photos almost never do that.

use fastrand::Rng;
use haarscope_core::{
    AsFrame, Cascade, Detector, Params, Size,
    analysis::{Level, Trace},
    testing::View,
};
use haarscope_tests::{cascades, parity::compare, pictures};
use image::GrayImage;

use crate::Target;

/// Compares frames that are each exactly one window with the reference. Returns the number of hits.
fn compare_windows(detector: &mut Detector, cascade: &Cascade, frames: &[GrayImage]) -> usize {
    let views: Vec<_> = (0..frames.len()).map(|index| View::upright(index, cascade.window())).collect();
    compare(detector, cascade, frames, &views, &Params::new(), "single windows")
}

/// Asserts that the backend's value of the feature `rects` on each frame equals the reference's to the last bit.
///
/// For each frame, one stump has the reference's value as its threshold, and another has the next float up. Each stump
/// adds a different amount to the same sum, so the score changes if any of them takes the wrong branch.
fn assert_exact_feature_values(target: &Target, tuning: &str, rects: &str, frames: &[GrayImage]) {
    let window = frames[0].dimensions();
    let single = cascades::parse(&cascades::one_stump(window, rects, 0.0));
    let level = Level::all(&single, Size::new(window.0, window.1), &Params::new()).unwrap()[0];
    let value = |frame| Trace::new(&single, frame, &level, 0, 0).unwrap().stages[0].trees[0].value;
    let thresholds = frames.iter().map(value).flat_map(|value| [value, value.next_up()]);
    let stump = |(index, threshold)| (format!("0 -1 0 {:e}", f64::from(threshold)), format!("{} 0", index + 1));
    let trees = thresholds.enumerate().map(stump).collect();
    let cascade =
        cascades::parse(&cascades::xml(false, window, &[(-1.0, trees)], &[format!("<rects>{rects}</rects>")]));
    assert_eq!(compare_windows(&mut target.tuned(tuning), &cascade, frames), frames.len());
}

pub fn feature_values_are_right_to_the_last_bit(target: &Target) {
    let mut random = Rng::with_seed(7);
    let mut noise = |count: usize, side: u32| -> Vec<_> {
        let frame = |_| {
            let range = random.u8(50..);
            GrayImage::from_fn(side, side, |_, _| [random.u8(..=range)].into())
        };
        (0..count).map(frame).collect()
    };
    let whole = "<_>2 3 12 8 -1</_><_>6 3 4 8 3</_>";
    let fractional = "<_>1 1 17 13 -0.731</_><_>4 2 9 7 1.913</_><_>3 9 5 6 0.377</_>";
    assert_exact_feature_values(target, "", whole, &noise(300, 24));
    assert_exact_feature_values(target, "", fractional, &noise(300, 61));
    assert_exact_feature_values(target, "doubt_all=1", fractional, &noise(60, 30));
}

/// Tries to build a window whose spread (area × sum of squares − sum², without the border) is exactly `spread`.
fn with_spread((width, height): (u32, u32), spread: u64) -> Option<GrayImage> {
    let area = u64::from((width - 2) * (height - 2));
    let sum = (120 * area..121 * area).find(|sum| (spread + sum * sum).is_multiple_of(area))?;
    let mut pixels: Vec<u64> = (0..area).map(|index| 120 + u64::from(index < sum - 120 * area)).collect();
    // Raising one of two equal pixels by d and lowering the other by d keeps the sum, and adds 2d² to the squares.
    let mut missing = (spread + sum * sum) / area - pixels.iter().map(|pixel| pixel * pixel).sum::<u64>();
    for pair in pixels.chunks_exact_mut(2).filter(|pair| pair[0] == pair[1]) {
        let apart = (missing / 2).isqrt().min(120);
        (pair[0], pair[1], missing) = (pair[0] + apart, pair[1] - apart, missing - 2 * apart * apart);
    }
    let inset = |x: u32, y: u32| {
        pixels.get((y.checked_sub(1)? * (width - 2) + x.checked_sub(1)?) as usize).filter(|_| x < width - 1)
    };
    (missing == 0)
        .then(|| GrayImage::from_fn(width, height, |x, y| [inset(x, y).map_or(1, |&pixel| pixel as u8)].into()))
}

/// Finds a window size at which all these spreads can be built, and returns a window for each.
fn windows_with_spreads(spreads: &[u64]) -> Vec<GrayImage> {
    let mut windows = (24..60).flat_map(|width| (24..60).map(move |height| (width, height)));
    windows.find_map(|window| spreads.iter().map(|&spread| with_spread(window, spread)).collect()).unwrap()
}

pub fn double_rounding_of_the_contrast_factor_is_kept(target: &Target) {
    // For these spreads, rounding the contrast factor to f64 and then to f32 differs from rounding it once. The feature
    // is the corner pixel, whose value is 1, so the feature's value is the contrast factor itself.
    let spreads = [274_349_613, 1_097_398_452, 1_433_373_338, 1_715_443_077, 3_288_334_385];
    for spreads in [&spreads[..2], &spreads[2..3], &spreads[3..4], &spreads[4..]] {
        assert_exact_feature_values(target, "", "<_>0 0 1 1 1</_>", &windows_with_spreads(spreads));
    }
}

pub fn the_contrast_threshold_equals_the_references(target: &Target) {
    let window = (25, 25);
    let area = 23 * 23;
    let frames: Vec<_> =
        (100 * area * area - 30..100 * area * area + 30).filter_map(|spread| with_spread(window, spread)).collect();
    let hits = compare_windows(&mut target.open(), &cascades::parse(&cascades::accept_all(window)), &frames);
    assert!(hits > 0 && hits < frames.len(), "{hits} of {} windows passed", frames.len());
}

pub fn stage_sums_round_like_f64(target: &Target) {
    // The second stage's threshold is exactly 0 once 1e-5 is subtracted. Its large leaves absorb some of the small ones
    // and then cancel, so both the verdict and the score depend on the order and the rounding of each addition.
    let mut random = Rng::with_seed(3);
    let mut tiny = || {
        format!(
            "{:e} {:e}",
            random.f32() * 0.5_f32.powi(random.i32(28..60)),
            -random.f32() * 0.5_f32.powi(random.i32(28..60))
        )
    };
    let leaves = [
        tiny(),
        "0.75 0.75".into(),
        tiny(),
        tiny(),
        "4096 4096".into(),
        tiny(),
        "-4096.75 -4096.75".into(),
        tiny(),
        "1e-42 -1e-44".into(),
    ];
    let trees = leaves.into_iter().enumerate().map(|(index, leaves)| (format!("0 -1 {index} 1e-40"), leaves)).collect();
    let features: Vec<_> =
        (0..9).map(|x| format!("<rects><_>{x} {x} 2 3 -1</_><_>{x} {x} 1 3 2</_></rects>")).collect();
    let stages = [(-9.0, vec![("0 -1 0 0".to_owned(), "1 1".to_owned())]), (f64::from(1e-5_f32), trees)];
    let cascade = cascades::parse(&cascades::xml(false, (12, 12), &stages, &features));
    let frame = [pictures::synthetic("noise", 90, 70)];
    let view = View::upright(0, frame[0].as_frame().size());
    let params = Params::new().scale_factor(1.5);
    let windows: usize = Level::all(&cascade, view.size(), &params).unwrap().iter().map(Level::windows).sum();
    let hits = compare(&mut target.open(), &cascade, &frame, &[view], &params, "cancelling leaves");
    assert!(hits > windows / 10 && hits < windows * 9 / 10, "{hits} of {windows} windows passed");
}
