//! Compares the built-in filters with the reference, and with what `scripts/record_filters.py` recorded from OpenCV.
//!
//! Set `HAARSCOPE_GOLDEN_FILTERS` to use another recording.

use std::{env, fs::File, io::Read, path::PathBuf};

use haarscope_core::{
    Cascade, Error, Params, Rect,
    filter::{Border, Depth, Direction, Filter, Image, Kernel, LogForm, Samples},
};
use haarscope_tests::pictures::{self, Strided, noise, values};
use serde_json::Value;

use crate::{Target, reference};

/// Asserts that an image has the expected samples. Integer results must be equal if the sums were `whole`, and may
/// otherwise differ by 1. Floats may differ by 1e-5 of the expected values' range, extended to include zero.
#[track_caller]
fn compare(found: &Image, expected: &[f64], whole: bool, case: impl std::fmt::Display) {
    let span = expected.iter().fold((0.0_f64, 0.0_f64), |(least, most), &value| (least.min(value), most.max(value)));
    let tolerance = match found.depth() {
        Depth::F32 | Depth::F64 => 1e-5 * (span.1 - span.0).max(1.0),
        _ => f64::from(!whole),
    };
    let found = values(found);
    assert_eq!(found.len(), expected.len(), "{case}");
    let wrong = (0..found.len()).find(|&at| !(0.0..=tolerance).contains(&(found[at] - expected[at]).abs()));
    assert_eq!(wrong.map(|at| (at, found[at], expected[at])), None, "(sample, found, expected) in {case}");
}

fn numbers(value: &Value) -> Vec<f64> {
    value.as_array().map_or_else(|| vec![value.as_f64().unwrap()], |items| items.iter().flat_map(numbers).collect())
}

fn filter_of(case: &Value) -> Filter {
    let text = |key: &str| case[key].as_str().unwrap();
    let number = |key: &str| case[key].as_f64().unwrap();
    let filter = match text("filter") {
        "convolve" => {
            let rows = case["kernel"].as_array().unwrap();
            let anchor = numbers(&case["anchor"]);
            let kernel = Kernel::new(numbers(&rows[0]).len() as u32, rows.len() as u32, numbers(&case["kernel"]));
            Filter::convolve(kernel.unwrap().with_anchor(anchor[0] as u32, anchor[1] as u32).unwrap(), number("delta"))
        }
        "sobel" => Filter::sobel(text("direction").parse().unwrap(), number("scale")),
        "log" => {
            let (size, sigma, form): (u32, f64, String) = serde_json::from_value(case["log"].clone()).unwrap();
            Filter::log(size, sigma, form.parse().unwrap())
        }
        "blur" => Filter::blur(number("sigma")),
        "gray" => Filter::gray(),
        _ => Filter::equalize(),
    };
    let filter = filter.border(text("border").parse().unwrap()).depth(text("to").parse().unwrap());
    match serde_json::from_value(case["region"].clone()).map(|(x, y, width, height)| Rect::new(x, y, width, height)) {
        Ok(region) if case["isolated"] == true => filter.isolated_region(region),
        Ok(region) => filter.region(region),
        Err(_) => filter,
    }
}

pub fn results_equal_opencv(target: &Target) {
    let default = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("golden/filters.jsonl.gz");
    let path = env::var_os("HAARSCOPE_GOLDEN_FILTERS").map_or_else(default, PathBuf::from);
    let mut text = String::new();
    flate2::read::GzDecoder::new(File::open(path).unwrap()).read_to_string(&mut text).unwrap();
    let mut detector = target.open();
    let mut compared = 0;
    for line in text.lines() {
        let mut case: Value = serde_json::from_str(line).unwrap();
        let expected = numbers(&case["expected"].take());
        let depth = case["from"].as_str().unwrap().parse().unwrap();
        let [channels, seed] = ["channels", "seed"].map(|key| case[key].as_u64().unwrap());
        let input = noise(serde_json::from_value(case["size"].clone()).unwrap(), channels as usize, depth, seed as u32);
        match detector.filter(&input, &[filter_of(&case)]) {
            Err(Error::DeviceLimit(cause)) if cause.contains("no f64") => continue,
            found => compare(&found.unwrap(), &expected, case["whole"] == true && depth.bytes() < 4, &case),
        }
        compared += 1;
    }
    assert!(compared > 50, "only {compared} cases were run");
    eprintln!("{}: {compared} of {} filter cases equal OpenCV's", detector.device(), text.lines().count());
}

/// Returns a seeded kernel of whole numbers whose sum is 1.
fn whole_kernel(width: u32, height: u32, largest: i32) -> Kernel {
    let mut random = fastrand::Rng::with_seed(u64::from(width * 100 + height));
    let mut taps: Vec<_> = (0..width * height).map(|_| f64::from(random.i32(-largest..=largest))).collect();
    taps[0] += 1.0 - taps.iter().sum::<f64>();
    Kernel::new(width, height, taps).unwrap()
}

/// Covers what the recording does not. Its pictures fit in one tile, and a software device computes only one or two
/// rows per thread unless it is tuned to compute more.
pub fn large_pictures_and_chains_equal_the_reference(target: &Target) {
    let convolve = |width, height, largest| Filter::convolve(whole_kernel(width, height, largest), 3.0);
    let region = Rect::new(37, 5, 201, 70);
    let cases = [
        (4, Depth::U8, vec![convolve(3, 3, 2), convolve(5, 5, 1).border(Border::Wrap).depth(Depth::I16)]),
        (3, Depth::U8, vec![convolve(11, 11, 2).region(region), Filter::sobel(Direction::Magnitude, 0.5)]),
        (4, Depth::U8, vec![Filter::blur(2.5).isolated_region(region), Filter::equalize(), Filter::copy()]),
        (2, Depth::U16, vec![convolve(18, 19, 9).border(Border::Reflect), Filter::gray()]),
        (2, Depth::I16, vec![Filter::sobel(Direction::Y, 1.0).depth(Depth::U8), convolve(2, 8, 1)]),
    ];
    for tuning in ["filter_rows=4", "filter_rows=8,workgroup_kb=16"].iter().take(1 + usize::from(target.is_gpu())) {
        let mut detector = target.tuned(tuning);
        for (channels, depth, chain) in &cases {
            let input = noise([301, 83], *channels, *depth, 1);
            let timed = detector.filter_timed(&input, chain, 2).unwrap();
            let expected = values(&reference().filter(&input, chain).unwrap());
            compare(&timed.image, &expected, true, format_args!("{chain:?} with {tuning}"));
            assert_eq!((timed.times.len(), timed.devices.len()), (chain.len(), chain.len()));
        }
    }
}

/// The kernel's partial sums exceed 2^24 although its result is small, so summing in f32 would round.
pub fn large_whole_sums_are_exact(target: &Target) {
    let mut taps = vec![101.0; 81];
    taps[80] = -101.0 * 80.0 + 1.0;
    let flat = Image::new(9, 9, 1, Samples::U16(vec![65_001; 81])).unwrap();
    let result = target.open().filter(&flat, &[Filter::convolve(Kernel::new(9, 9, taps).unwrap(), 0.0)]).unwrap();
    assert_eq!(result, flat);
}

pub fn detecting_with_filters_equals_filtering_first(target: &Target) {
    let mut detector = target.open();
    let cascade = Cascade::bundled("frontalface_default").unwrap();
    let photo = pictures::sample("astronaut.png").crop_imm(150, 40, 150, 150);
    let params = Params::new().min_neighbors(0);
    let sharpen = Filter::convolve("0 -1 0; -1 5 -1; 0 -1 0".parse().unwrap(), 0.0).depth(Depth::F32);
    for chain in [vec![Filter::equalize()], vec![Filter::blur(1.5), sharpen]] {
        let saturate = Filter::convolve("1".parse().unwrap(), 0.0).depth(Depth::U8);
        let filtered = reference().filter(&Image::from_frame(&photo), &[&chain[..], &[saturate]].concat()).unwrap();
        let expected = reference().detect(&cascade, image::DynamicImage::try_from(filtered).unwrap(), &params).unwrap();
        assert_ne!(expected, reference().detect(&cascade, &photo, &params).unwrap());
        let params = params.clone().filters(chain);
        assert_eq!(detector.detect(&cascade, &photo, &params).unwrap(), expected);
        let streamed: Vec<_> =
            detector.stream(&cascade, [&photo; 2], &params).map(|(_, found)| found.unwrap()).collect();
        assert_eq!(streamed, [expected.clone(), expected]);
    }
    // A filter that converts the frame to grey changes no result, whatever the frame's channel order and stride.
    let mut random = fastrand::Rng::with_seed(3);
    let lenient = haarscope_tests::cascades::parse(&first_two_default_stages());
    for frame in (0..6).map(|_| Strided::random(&mut random, 61, 47)) {
        let plain = detector.detect(&lenient, &frame, &params).unwrap();
        assert_eq!(detector.detect(&lenient, &frame, &params.clone().filters([Filter::gray()])).unwrap(), plain);
    }
}

fn first_two_default_stages() -> String {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../cascades/xml/haarcascade_frontalface_default.xml");
    haarscope_tests::cascades::cut(&std::fs::read_to_string(path).unwrap(), 2)
}

pub fn invalid_filters_are_explained(target: &Target) {
    let mut detector = target.open();
    let input = noise([8, 8], 3, Depth::I16, 0);
    for (filter, cause) in [
        (Filter::blur(0.0), "sigma is 0"),
        (Filter::blur(1e6), "sigma is 1000000"),
        (Filter::log(0, 1.0, LogForm::Full), "not 0"),
        (Filter::log(u32::MAX, 1.0, LogForm::Cross), "1023 taps"),
        (Filter::sobel(Direction::X, f64::NAN), "the scale is NaN"),
        (Filter::equalize(), "needs u8"),
        (Filter::gray().region(Rect::new(4, 4, 5, 1)), "not a part of the 8x8 picture"),
        (Filter::gray().region(Rect::new(4, 4, 0, 1)), "not a part"),
    ] {
        let error = detector.filter(&input, &[filter]).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
