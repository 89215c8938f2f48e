//! A network's results against those that `scripts/record_faces.py` recorded from OpenCV, and against the reference.
//!
//! `HAARSCOPE_GOLDEN_FACES` names another recording to use, such as one of the real weights.

use std::{env, fs, path::PathBuf};

use fastrand::Rng;
use haarscope_core::{
    Backend, Detection, Detector, Error, Model, ModelParams, Preset, Rect,
    analysis::{Detail, FaceReport},
    testing,
};
use haarscope_tests::{
    networks,
    pictures::{self, Strided},
};
use serde::Deserialize;

use crate::{Target, reference};

pub fn generated(name: &str) -> Model {
    Model::from_bytes(&networks::named(name).unwrap()).unwrap()
}

#[derive(Deserialize)]
struct Case {
    /// A file, or the name of a generated network.
    model: String,
    image: String,
    crop: [u32; 4],
    min_confidence: f64,
    max_overlap: f64,
    top_k: usize,
    /// Each is a box, five landmarks and a confidence.
    faces: Vec<[f64; 15]>,
}

/// The box is equal after rounding, the landmarks within 0.1 pixel, and the confidence within 0.001.
fn is_same_face(found: &Detection, expected: &[f64; 15]) -> bool {
    let rect = [found.rect.x.into(), found.rect.y.into(), found.rect.width.into(), found.rect.height.into()];
    let within =
        |values: &[f64], expected: &[f64], most| values.iter().zip(expected).all(|(a, b)| (a - b).abs() <= most);
    let landmarks: Vec<f64> = found.landmarks.unwrap().into_iter().flatten().map(f64::from).collect();
    within(&rect, expected, 0.51)
        && within(&landmarks, &expected[4..], 0.1)
        && within(&[found.confidence.unwrap()], &expected[14..], 0.001)
}

pub fn faces_equal_opencv(target: &Target) {
    let default = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("golden/faces.jsonl");
    let path = env::var_os("HAARSCOPE_GOLDEN_FACES").map_or_else(default, PathBuf::from);
    let folder = path.parent().unwrap();
    let mut detector = target.open();
    let mut compared = 0;
    for line in fs::read_to_string(&path).unwrap().lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let bytes = networks::named(&case.model).unwrap_or_else(|| fs::read(folder.join(&case.model)).unwrap());
        let [x, y, width, height] = case.crop;
        let image = image::open(folder.join(&case.image)).unwrap().crop_imm(x, y, width, height);
        let params = ModelParams::from_preset(Preset::OpenCv).min_confidence(case.min_confidence);
        let params = params.max_overlap(case.max_overlap).top_k(case.top_k);
        let found = detector.detect_faces(&Model::from_bytes(&bytes).unwrap(), &image, &params).unwrap();

        let context = format!("{} on {} at {:?}", case.model, case.image, case.crop);
        for expected in &case.faces {
            assert!(found.iter().any(|face| is_same_face(face, expected)), "{context} lacks {expected:?}");
        }
        assert_eq!(found.len(), case.faces.len(), "{context}");
        compared += found.len();
    }
    assert!(compared > 100, "the recording holds only {compared} faces");
    eprintln!("{}: {compared} faces equal OpenCV's", detector.device());
}

/// Backends add in different orders, and with or without fused multiply-adds. That moves a sum of up to 64 terms by a
/// few parts in 10^6 of its largest term, and each layer passes that on.
fn assert_close(found: &[f32], expected: &[f32], context: &str) {
    let tolerance = 1e-4 * expected.iter().fold(0.0_f32, |most, value| most.max(value.abs()));
    assert_eq!(found.len(), expected.len(), "{context}");
    let wrong = found.iter().zip(expected).position(|(a, b)| a.is_nan() || (a - b).abs() > tolerance);
    assert!(wrong.is_none(), "{context}: {:?}", wrong.map(|at| (at, found[at], expected[at])));
}

pub fn every_layer_equals_the_reference(target: &Target) {
    // On a GPU these give each thread 16, a mixture, and 4 of the output channels.
    let tunings: &[_] =
        if target.is_gpu() { &["layer_groups=0", "layer_groups=12", "layer_groups=9999"] } else { &[""] };
    let mut random = Rng::with_seed(1);
    let mut reference = reference();
    for tuning in tunings {
        let mut detector = Detector::with_options(target.options(tuning).threads(3)).unwrap();
        for (name, width, height) in
            [("regular", 131, 70), ("irregular", 250, 129), ("regular", 1, 1), ("irregular", 9, 95)]
        {
            let model = generated(name);
            let picture = Strided::random(&mut random, width, height);
            for layer in 0..model.layers().len() {
                let [found, expected] = [&mut detector, &mut reference]
                    .map(|detector| testing::layer_output(detector, &model, &picture, layer).unwrap());
                assert_close(&found, &expected, &format!("layer {layer} of {name} at {width}x{height}, {tuning}"));
            }
        }
    }
}

fn assert_same_maps(found: &FaceReport, expected: &FaceReport) {
    assert_eq!(found.passes().len(), expected.passes().len());
    for (index, (found, expected)) in found.passes().iter().zip(expected.passes()).enumerate() {
        assert_eq!(found.maps.len(), 3);
        for (found, expected) in found.maps.iter().zip(&expected.maps) {
            assert_close(&found.confidences, &expected.confidences, &format!("pass {index}, stride {}", found.stride));
        }
    }
}

pub fn scaled_turned_and_mirrored_passes_equal_the_reference(target: &Target) {
    let model = generated("regular");
    let mut random = Rng::with_seed(2);
    let mut detector = target.open();
    let searches = [
        ((45, 37), ModelParams::from_preset(Preset::AnyAngle).angle_step(50.0).min_size(4, 4).mirror(true)),
        ((61, 40), ModelParams::new().max_angle(20.0)),
        // Most patches of these turned passes are dead.
        ((230, 41), ModelParams::new().max_angle(70.0).angle_step(35.0)),
        ((1403, 1301), ModelParams::new().min_size(260, 260)),
        ((333, 321), ModelParams::new()),
    ];
    for ((width, height), params) in searches {
        let picture = Strided::random(&mut random, width, height);
        let [found, expected] = [&mut detector, &mut reference()]
            .map(|detector| detector.analyze_faces(&model, &picture, &params, Detail::Outcomes).unwrap());
        assert_same_maps(&found, &expected);
    }
}

pub fn tiles_give_the_whole_pictures_answer(target: &Target) {
    // The buffers hold 150,000 pixels. The first level does not fit and is cropped on the host, and the second fits.
    let model = generated("regular");
    let picture = Strided::random(&mut Rng::with_seed(3), 701, 450);
    for params in
        [ModelParams::new().mirror(true), ModelParams::new().angle_step(90.0).max_angle(90.0).max_size(99, 99)]
    {
        let [found, expected] = [target.tuned("buffer_kb=2400,upload_kb=100,submission_work=999"), target.open()]
            .map(|mut detector| detector.analyze_faces(&model, &picture, &params, Detail::Outcomes).unwrap());
        assert_same_maps(&found, &expected);
    }
}

pub fn a_warm_detector_makes_no_buffers(target: &Target) {
    let model = generated("spot_finder");
    let photo = pictures::sample("astronaut.png");
    let mut detector = target.open();
    let mut search = || {
        detector.detect_faces(&model, &photo, &ModelParams::new()).unwrap();
        testing::buffers_made(&mut detector)
    };
    let _ = search();
    let warm = search();
    assert_eq!(search(), warm);
}

pub fn a_faulty_device_is_replaced_only_under_auto(target: &Target) {
    let model = generated("spot_finder");
    let picture = networks::spots(96, 64, &[(48, 32)]);
    for (tuning, cause) in [("miscount=1", "known answer"), ("lose_after=0", "lost")] {
        let error = target.tuned(tuning).detect_faces(&model, &picture, &ModelParams::new()).unwrap_err();
        assert!(matches!(&error, Error::Device(message) if message.contains(cause)), "{error}");
    }
    // Each GPU passes its first check, and is lost in the search.
    let options = target.options("trust_software=1,lose_after=1").backend(Backend::Auto).device("");
    let mut detector = Detector::with_options(options).unwrap();
    assert_eq!(detector.detect_faces(&model, &picture, &ModelParams::new()).unwrap().len(), 1);
    let notices = detector.take_notices();
    assert!(notices.iter().any(|notice| notice.contains("lost (simulated); going on with")), "{notices:?}");
}

pub fn a_stream_gives_what_each_frame_gives_alone(target: &Target) {
    let model = generated("spot_finder");
    let mut frames: Vec<_> =
        (0..7).map(|index| networks::spots(96 + 32 * (index % 3), 64, &[(24 + 8 * index, 32)])).collect();
    // Every cell of a white frame is confident, and so many are turned into detections on another thread.
    frames.splice(2..2, [320, 352].map(|width| image::RgbImage::from_pixel(width, 256, [255; 3].into())));
    for params in [ModelParams::new(), ModelParams::new().mirror(true).max_angle(30.0)] {
        let mut detector = target.open();
        let alone: Vec<_> = frames.iter().map(|frame| detector.detect_faces(&model, frame, &params).unwrap()).collect();
        let streamed: Vec<_> = detector.stream(&model, &frames, &params).map(|(_, found)| found.unwrap()).collect();
        assert!(alone.iter().all(|faces| !faces.is_empty()));
        assert_eq!(streamed, alone);
    }
}

pub fn what_is_found_in_a_box_comes_back_in_the_frames_coordinates(target: &Target) {
    let model = std::sync::Arc::new(generated("spot_finder"));
    let picture = networks::spots(240, 200, &[(100, 132)]);
    let boxes =
        [(Rect::new(40, 36, 160, 128), 90.0), (Rect::new(300, 0, 50, 50), 0.0), (Rect::new(64, 96, 999, 999), 0.0)];
    let found = target.open().detect_within_turned(&model, &picture, &boxes, &ModelParams::new()).unwrap();
    let ([turned], [], [upright]) = (&found[0][..], &found[1][..], &found[2][..]) else { panic!("{found:?}") };
    assert!([turned, upright].iter().all(|face| face.rect.overlap(Rect::new(84, 116, 32, 32)) > 0.5), "{found:?}");
    assert_eq!([turned.angle, upright.angle], [90.0, 0.0]);
    // The nose is 2 pixels below the centre of an upright box, and so to the left of it after a quarter turn.
    let [x, y] = turned.landmarks.unwrap()[2];
    assert!(x == turned.rect.x as f32 + 14.0 && (y - turned.rect.y as f32 - 16.0).abs() <= 1.0, "{turned:?}");
}
