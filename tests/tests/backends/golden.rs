//! Compares detections with those that `scripts/record_opencv.py` recorded from OpenCV.
//!
//! Set `HAARSCOPE_GOLDEN` to use another recording, such as one of other cascades and photos.

use std::{env, fs, path::PathBuf};

use haarscope_core::{Detection, Params};
use haarscope_tests::{cascades, pictures};
use image::DynamicImage;
use serde::Deserialize;

use crate::Target;

#[derive(Debug, Deserialize)]
struct Case {
    cascade: String,
    stages: Option<usize>,
    /// The path of a file, or the name of a synthetic picture.
    image: String,
    crop: Option<[u32; 4]>,
    scale_factor: f64,
    min_size: [u32; 2],
    max_size: [u32; 2],
    /// For each `min_neighbors`: the number of detections and their checksum.
    results: Vec<(u32, usize, u32)>,
}

/// Hashes the rectangles, the neighbour counts and every bit of the scores. It must match `checksum` in the script.
fn checksum(mut found: Vec<Detection>) -> u32 {
    found.sort_by(|a, b| (a.rect, a.neighbors).cmp(&(b.rect, b.neighbors)).then(a.score.total_cmp(&b.score)));
    let mut crc = flate2::Crc::new();
    for Detection { rect, neighbors, score, .. } in found {
        crc.update(
            [rect.x as u32, rect.y as u32, rect.width, rect.height, neighbors].map(u32::to_le_bytes).as_flattened(),
        );
        crc.update(&score.to_le_bytes());
    }
    crc.sum()
}

pub fn results_equal_opencv(target: &Target) {
    let default = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("golden/opencv.jsonl");
    let path = env::var_os("HAARSCOPE_GOLDEN").map_or_else(default, PathBuf::from);
    let folder = path.parent().unwrap();
    let cases: Vec<Case> =
        fs::read_to_string(&path).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect();

    let mut detector = target.open();
    let mut compared = 0;
    for cases in cases.chunk_by(|a, b| (&a.cascade, a.stages) == (&b.cascade, b.stages)) {
        let xml = String::from_utf8_lossy(&fs::read(folder.join(&cases[0].cascade)).unwrap()).into_owned();
        let cascade = cascades::parse(&cases[0].stages.map_or(xml.clone(), |stages| cascades::cut(&xml, stages)));
        for case in cases {
            let file = || image::open(folder.join(&case.image)).unwrap();
            let image = match (case.image.contains('.'), case.crop) {
                (true, None) => file(),
                (true, Some([x, y, width, height])) => file().crop_imm(x, y, width, height),
                (false, crop) => {
                    DynamicImage::from(pictures::synthetic(&case.image, crop.unwrap()[2], crop.unwrap()[3]))
                }
            };
            let [min_w, min_h] = case.min_size;
            let [max_w, max_h] = case.max_size;
            let params = Params::new().scale_factor(case.scale_factor).min_size(min_w, min_h).max_size(max_w, max_h);
            for &(min_neighbors, count, sum) in &case.results {
                let mut found =
                    detector.detect(&cascade, &image, &params.clone().min_neighbors(min_neighbors)).unwrap();
                // OpenCV cannot report the scores of a one-stage cascade, so the recording has 0 for them.
                for found in found.iter_mut().filter(|_| cascade.stages().len() == 1) {
                    found.score = 0.0;
                }
                assert_eq!((found.len(), checksum(found)), (count, sum), "{min_neighbors} neighbours in {case:?}");
                compared += count;
            }
        }
    }
    assert!(compared > 100_000, "the recording holds only {compared} rectangles");
    eprintln!("{}: {compared} rectangles in {} cases equal OpenCV's", detector.device(), cases.len());
}
