//! Compares each pass of a backend with the reference, on seeded random frames and cascades.

use fastrand::Rng;
use haarscope_core::{
    AsFrame, Cascade, Detector, Params, Rect,
    testing::{self, View},
};
use haarscope_tests::{
    cascades::{self, Kind},
    parity::compare,
    pictures::{self, Strided},
};
use image::{GrayImage, Luma};

use crate::{Target, reference};

fn seeds(default: u64) -> impl Iterator<Item = (u64, Rng)> {
    let count = std::env::var("HAARSCOPE_TEST_SEEDS").map_or(default, |count| count.parse().unwrap());
    (0..count.max(default)).map(|seed| (seed, Rng::with_seed(seed)))
}

/// Generates three frames and four views: the whole first frame, and regions of the others that may be mirrored or
/// rotated.
fn random_job(random: &mut Rng, side: u32) -> (Vec<Strided>, Vec<View>, Params) {
    let frame = |least: u32| {
        let width = random.u32(least..side * 3 / 2);
        let height = random.u32(least..side);
        Strided::random(random, width, height)
    };
    let frames = [side * 2 / 3, side / 3, 4].map(frame);
    let mut views = vec![View::upright(0, frames[0].as_frame().size())];
    for frame in [1, 2, 1] {
        let size = frames[frame].as_frame().size();
        let x = random.u32(..size.width / 3);
        let y = random.u32(..size.height / 3);
        let region =
            Rect::new(x as i32, y as i32, size.width - x - random.u32(..=x), size.height - y - random.u32(..=y));
        let degrees = random.choice([0.0, 0.0, 90.0, -33.3, 170.0]).unwrap();
        views.push(View { frame, region, mirror: random.bool(), degrees, shown: None });
    }
    (frames.into(), views, Params::new().scale_factor(random.choice([1.13, 1.26, 1.5, 2.0]).unwrap()))
}

pub fn pyramids_equal_the_reference(target: &Target) {
    let cascade = cascades::parse(&cascades::accept_all((5, 4)));
    let mut detectors = [target.open(), target.tuned("buffer_kb=400")];
    for (seed, mut random) in seeds(12) {
        let (frames, views, params) = random_job(&mut random, 300);
        let [found, expected] = [&mut detectors[seed as usize % 2], &mut reference()]
            .map(|detector| testing::pyramid(detector, &cascade, &frames, &views, &params).unwrap());
        assert!(expected.len() > 4 && found.len() == expected.len(), "seed {seed}");
        for (level, (found, expected)) in found.iter().zip(&expected).enumerate() {
            let difference = found.iter().zip(expected).enumerate().find(|(_, (a, b))| a != b);
            assert_eq!((found.len(), difference), (expected.len(), None), "seed {seed}, level {level} of {views:?}");
        }
    }
}

pub fn integrals_equal_the_reference(target: &Target) {
    let mut detectors = [target.open(), target.tuned("buffer_kb=64")];
    for (seed, mut random) in seeds(12) {
        let (width, height) =
            [(1, 1), (1, 40), (700, 1)].get(seed as usize).copied().unwrap_or((random.u32(2..600), random.u32(2..200)));
        let frame = Strided::random(&mut random, width, height);
        assert!(
            detectors[seed as usize % 2].integrals(&frame).unwrap() == reference().integrals(&frame).unwrap(),
            "seed {seed}"
        );
    }
    // This frame is large enough that all three tables exceed 32 bits.
    let white = pictures::synthetic("white", 6200, 4400);
    let integrals = detectors[0].integrals(&white).unwrap();
    assert_eq!(integrals.sums(Rect::new(0, 0, 6200, 4400)), (255 * 6200 * 4400, 255 * 255 * 6200 * 4400));
    assert_eq!(integrals.tilted()[4400 * 6201 + 3101], 255 * (3100 * 3100 + 1300 * 6200));
}

fn kinds() -> [Kind; 7] {
    let haar = Kind::default();
    [
        haar,
        Kind { tilted: true, extra_nodes: 2, ..haar },
        Kind { lbp: true, ..haar },
        Kind { fractional: true, tilted: true, ..haar },
        Kind { tiny_leaves: true, extra_nodes: 1, ..haar },
        Kind { lbp: true, extra_nodes: 3, ..haar },
        Kind { extra_nodes: 11, fractional: true, tiny_leaves: true, ..haar },
    ]
}

fn random_round(detector: &mut Detector, random: &mut Rng, kind: Kind, context: &str) -> usize {
    let window = (random.u32(6..44), random.u32(6..36));
    let stages = random.usize(5..12);
    let cascade = cascades::parse(&cascades::random(random, kind, window, stages));
    let (frames, views, params) = random_job(random, 200);
    compare(detector, &cascade, &frames, &views, &params, &format!("{context}, {kind:?}, window {window:?}"))
}

pub fn random_cascades_decide_every_window_like_the_reference(target: &Target) {
    let mut hits = 0;
    for (seed, mut random) in seeds(if target.is_gpu() { 7 } else { 42 }) {
        let tuning = ["unroll=24", "unroll=24", "unroll=12", "doubt_all=1", ""][seed as usize % 5];
        hits +=
            random_round(&mut target.tuned(tuning), &mut random, kinds()[seed as usize % 7], &format!("seed {seed}"));
    }
    assert!(hits > 1000, "only {hits} hits were compared");
}

pub fn stock_cascades_decide_every_window_like_the_reference(target: &Target) {
    let photo = [pictures::sample("astronaut.png").crop_imm(120, 20, 231, 197)];
    for name in ["frontalface_default", "eye_tree_eyeglasses", "lbp_frontalface"] {
        let cascade = Cascade::bundled(name).unwrap();
        let view = View::upright(0, photo[0].as_frame().size());
        assert!(compare(&mut target.open(), &cascade, &photo, &[view], &Params::new(), name) > 0, "{name}");
    }
}

/// Late stages with more than 16 stumps run in batches on a GPU, and tiles with few rows run their first stage in strips.
pub fn long_cascades_of_stumps_equal_the_reference_in_tiles_of_any_height(target: &Target) {
    let tunings = ["share_at=200", "tile_rows=11,threads=96,unroll=24", "tile_rows=3,tile_halves=1"];
    let mut hits = 0;
    for (seed, mut random) in seeds(3) {
        let tuning = tunings[seed as usize % 3];
        let window = (random.u32(8..26), random.u32(8..26));
        let kind = Kind { tilted: seed % 2 == 1, nine_corners: true, ..Kind::default() };
        let cascade = cascades::parse(&cascades::random(&mut random, kind, window, 28));
        let frame = [pictures::sample("astronaut.png").crop_imm(120, 20, 231, 197)];
        let params = Params::new();
        let view = View::upright(0, frame[0].as_frame().size());
        hits +=
            compare(&mut target.tuned(tuning), &cascade, &frame, &[view], &params, &format!("seed {seed}, {tuning}"));
    }
    assert!(hits > 0, "no window reached the last stage");
}

pub fn devices_with_small_limits_equal_the_reference(target: &Target) {
    let tunings = [
        "default_limits=1,workgroup_kb=16,unroll=10",
        "workgroup_kb=4,threads=32,share_at=5,sharers=3",
        "buffer_kb=200,threads=96,share_at=96,tile_halves=1,hit_room=1",
    ];
    let mut hits = 0;
    for (seed, mut random) in seeds(3) {
        let tuning = tunings[seed as usize % 3];
        hits += random_round(
            &mut target.tuned(tuning),
            &mut random,
            kinds()[seed as usize % 7],
            &format!("seed {seed}, {tuning}"),
        );
    }
    assert!(hits > 100, "only {hits} hits were compared");
}

pub fn windows_larger_than_any_tile_equal_the_reference(target: &Target) {
    let mut random = Rng::with_seed(1);
    // On the bright picture, the larger window's sum of squares overflows 32 bits, as it does in OpenCV.
    let frames = [pictures::synthetic("blocks", 431, 397), pictures::synthetic("specks", 340, 310)];
    let views = [0, 1].map(|index| View::upright(index, frames[index].as_frame().size()));
    for (kind, window) in [(kinds()[1], (301, 280)), (kinds()[2], (150, 170))] {
        let cascade = cascades::parse(&cascades::random(&mut random, kind, window, 4));
        let hits = compare(
            &mut target.open(),
            &cascade,
            &frames,
            &views,
            &Params::new().scale_factor(1.2),
            &format!("{window:?}"),
        );
        assert!(hits > 0, "{window:?}");
    }
}

/// A sum that wrapped around would send a window the wrong way, on a picture of large black and white blocks.
pub fn features_at_the_limits_of_16_bits_equal_the_reference(target: &Target) {
    let frames = [GrayImage::from_fn(150, 130, |x, y| Luma([255 * ((x / 23 + y / 37 + x * y / 5000) % 2) as u8]))];
    let view = View::upright(0, frames[0].as_frame().size());
    let haar = [(8, 16), (3, 43), (16, 16), (20, 13)].map(|(width, height)| {
        let rects = format!("<_>2 2 {} {height} -1</_><_>2 2 {width} {height} 2</_>", 2 * width);
        (format!("<rects>{rects}</rects>"), "1e-3")
    });
    let codes = "-1718253927 1771460966 1771460966 -1718253927 1771460966 -1718253927 -1718253927 1771460966";
    let lbp = ["8 16", "10 13", "16 16", "13 20"].map(|cell| (format!("<rect>0 0 {cell}</rect>"), codes));
    let empty = ["2 0", "0 2"].map(|cell| (format!("<rect>0 0 {cell}</rect>"), "-1 -1 -1 -1 -1 -1 -1 -1"));
    // Without its last feature, an LBP cascade suits 16 bits.
    for (kind, features) in [
        ("HAAR", &haar[..]),
        ("LBP", &lbp[..1]),
        ("LBP", &lbp[..2]),
        ("LBP", &lbp[..3]),
        ("LBP", &lbp),
        ("LBP", &empty),
    ] {
        let tree = |(index, (_, split)): (usize, &(String, &str))| {
            format!(
                "<_><internalNodes>0 -1 {index} {split}</internalNodes><leafValues>{} 0</leafValues></_>",
                1 << index
            )
        };
        let trees: String = features.iter().enumerate().map(tree).collect();
        let features: String = features.iter().map(|(feature, _)| format!("<_>{feature}</_>")).collect();
        let stages = format!(
            "<stages><_><stageThreshold>1</stageThreshold><weakClassifiers>{trees}</weakClassifiers></_></stages>"
        );
        let head = format!("<featureType>{kind}</featureType><width>50</width><height>60</height>");
        let cascade = cascades::parse(&format!(
            "<opencv_storage><cascade>{head}{stages}<features>{features}</features></cascade></opencv_storage>"
        ));
        assert!(
            compare(&mut target.open(), &cascade, &frames, &[view], &Params::new().scale_factor(2.05), &features) > 0
        );
    }
}
