//! What a search with a network gives, and what is said about a bad model. `backends` compares the backends.

use haarscope_core::{
    Backend, Detection, Detector, Error, Model, ModelParams, Options, Preset, Rect, Size,
    analysis::{Detail, Fate},
    filter::Filter,
    limits,
};
use haarscope_tests::{
    networks::{self, Attribute, Graph, spots},
    pictures,
};
use image::{GrayImage, RgbImage, imageops};
use strum::VariantArray;

fn cpu() -> Detector {
    Detector::with_options(Options::new().backend(Backend::Cpu)).unwrap()
}

fn spot_finder() -> Model {
    Model::from_bytes(&networks::spot_finder()).unwrap()
}

fn find(picture: &RgbImage, params: &ModelParams) -> Vec<Detection> {
    cpu().detect_faces(&spot_finder(), picture, params).unwrap()
}

/// Whether there is exactly one box for each square, given by its centre and side, and in that order.
fn are_at(found: &[Detection], squares: &[(i32, i32, u32)]) -> bool {
    let square = |&(x, y, side): &(i32, i32, u32)| Rect::new(x - side as i32 / 2, y - side as i32 / 2, side, side);
    found.len() == squares.len() && found.iter().zip(squares).all(|(face, at)| face.rect.overlap(square(at)) > 0.55)
}

#[test]
fn each_spot_gives_one_box_with_landmarks_under_every_preset() {
    for (&preset, shift) in Preset::VARIANTS.iter().flat_map(|preset| (0..8).map(move |shift| (preset, shift))) {
        let picture = spots(200, 150, &[(50 + shift, 40), (140, 100 + shift)]);
        let found = find(&picture, &ModelParams::from_preset(preset));
        assert!(are_at(&found, &[(50 + shift as i32, 40, 32), (140, 100 + shift as i32, 32)]), "{preset}: {found:?}");
        for face in found {
            let [x, y] = face.landmarks.unwrap()[2].map(|place| place as i32);
            assert!(face.rect.intersect(Rect::new(x, y, 1, 1)).is_some() && face.neighbors >= 1, "{face:?}");
            assert_eq!((face.confidence, face.angle == 0.0 || preset == Preset::AnyAngle), (Some(face.score), true));
        }
    }
}

#[test]
fn a_large_face_is_found_in_a_halved_frame_and_a_small_one_in_an_enlarged_frame() {
    let resized = |side| imageops::resize(&spots(192, 192, &[(96, 64)]), side, side, imageops::Nearest);
    let large = find(&resized(768), &ModelParams::new().min_size(100, 100));
    assert!(are_at(&large, &[(384, 256, 128)]), "{large:?}");
    assert_eq!(find(&resized(96), &ModelParams::new()), []);
    assert!(are_at(&find(&resized(96), &ModelParams::new().min_size(8, 8)), &[(48, 32, 16)]));
}

#[test]
fn a_mirrored_pass_keeps_the_order_of_the_landmarks() {
    let picture = spots(100, 64, &[(30, 32)]);
    let params = ModelParams::new().mirror(true);
    let report = cpu().analyze_faces(&spot_finder(), &picture, &params, Detail::Hits).unwrap();
    assert!(are_at(report.detections(), &[(30, 32, 32)]));
    assert!(report.candidates().iter().any(|candidate| report.passes()[candidate.pass].mirrored));
    for [right_eye, left_eye, _, right, left] in report.candidates().iter().filter_map(|c| c.detection.landmarks) {
        assert!(right_eye[0] < left_eye[0] && right[0] < left[0]);
    }
}

#[test]
fn a_report_says_where_the_network_answered_and_what_became_of_each_candidate() {
    let picture = spots(160, 100, &[(100, 44)]);
    let mut detector = cpu();
    let mut analyze =
        |params: ModelParams| detector.analyze_faces(&spot_finder(), &picture, &params, Detail::Outcomes).unwrap();
    let report = analyze(ModelParams::new().max_angle(90.0).angle_step(90.0));
    for pass in report.passes() {
        let map = &pass.maps[0];
        let [x, y] = pass.from_frame([100.0, 44.0]);
        assert!(
            map.confidences[(y as u32 / 8 * map.columns + x as u32 / 8) as usize] > 0.9 && map.confidences[0] < 0.01
        );
        assert_eq!(pass.to_frame([x, y]), [100.0, 44.0]);
    }
    assert_eq!(report.passes().iter().map(|pass| pass.size.width).collect::<Vec<_>>(), [160, 100, 100]);
    assert_eq!(report.detections(), find(&picture, &ModelParams::new().max_angle(90.0).angle_step(90.0)));

    for (params, fates) in [
        (ModelParams::new(), [Fate::Kept, Fate::SuppressedBy(0)]),
        (ModelParams::new().min_confidence(1.0), [Fate::BelowThreshold, Fate::SuppressedBy(0)]),
        (ModelParams::new().min_size(40, 10), [Fate::TooSmall, Fate::SuppressedBy(0)]),
        (ModelParams::new().max_size_share(0.2), [Fate::TooLarge, Fate::SuppressedBy(0)]),
        (ModelParams::new().top_k(1), [Fate::Kept, Fate::BeyondTopK]),
    ] {
        let report = analyze(params);
        assert_eq!([0, 1].map(|index| report.candidates()[index].fate), fates);
        assert_eq!(report.detections().len(), usize::from(fates[0] == Fate::Kept));
    }
}

#[test]
fn raising_the_threshold_only_takes_faces_away() {
    let model = Model::from_bytes(&networks::random_network(1, false)).unwrap();
    let photo = pictures::sample("astronaut.png");
    let search = |least| cpu().detect_faces(&model, &photo, &ModelParams::new().min_confidence(least)).unwrap();
    let mut all = search(0.01);
    let count = all.len();
    let middle = all.iter().map(|face| face.score).sum::<f64>() / all.len() as f64;
    all.retain(|face| face.score >= middle);
    assert!(all.len() < count && all.iter().any(|face| face.neighbors > 1));
    assert_eq!(search(middle), all);
}

#[test]
fn filters_run_first() {
    let mut dim = spots(96, 64, &[(48, 32)]);
    for value in dim.iter_mut() {
        *value /= 4;
    }
    assert_eq!(find(&dim, &ModelParams::new()), []);
    assert!(are_at(&find(&dim, &ModelParams::new().filters([Filter::gray(), Filter::equalize()])), &[(48, 32, 32)]));
}

#[test]
fn empty_tiny_and_very_long_frames_work() {
    let params = ModelParams::from_preset(Preset::AnyAngle).min_size(1, 1).mirror(true);
    for (width, height) in [(0, 0), (0, 9), (1, 1), (2, 33)] {
        assert_eq!(cpu().detect_faces(&spot_finder(), GrayImage::new(width, height), &params).unwrap(), []);
    }
    // A tile's side is limited, and this frame is cut at the first square.
    let found = find(&spots(20_000, 48, &[(10_016, 24), (19_950, 24)]), &ModelParams::new());
    assert!(are_at(&found, &[(10_016, 24, 32), (19_950, 24, 32)]), "{found:?}");
}

#[test]
fn bad_settings_are_refused() {
    let new = ModelParams::new;
    for params in [
        new().min_confidence(f64::NAN),
        new().max_overlap(2.0),
        new().top_k(0),
        new().angle_step(0.0),
        new().min_size_share(-1.0),
    ] {
        assert!(matches!(cpu().detect_faces(&spot_finder(), GrayImage::new(9, 9), &params), Err(Error::Invalid(_))));
    }
    let error = cpu().detect_faces(&spot_finder(), GrayImage::new(900_000, 1), &new().max_angle(45.0)).unwrap_err();
    assert!(error.to_string().starts_with("once it is enlarged or turned"), "{error}");
}

#[test]
fn a_model_describes_itself() {
    let model = spot_finder();
    assert_eq!(model.layers().map(|layer| layer.stride).collect::<Vec<_>>(), [2, 2, 4, 8, 16, 32, 8, 16, 32]);
    assert_eq!(model.parameters(), 28 + 5 * 12 + 3 * 16 * 12);
    assert_eq!(model.multiply_adds(Size::new(63, 64)), 4 * model.multiply_adds(Size::new(1, 1)));
}

#[test]
fn a_model_that_computes_the_shapes_of_its_outputs_gives_the_same_faces() {
    let model = Model::from_bytes(&networks::with_computed_shapes(&networks::spot_finder())).unwrap();
    let found = cpu().detect_faces(&model, spots(96, 64, &[(48, 32)]), &ModelParams::new()).unwrap();
    assert!(are_at(&found, &[(48, 32, 32)]), "{found:?}");
}

/// The error for a graph that `build` continues from the output of a stem with one channel.
fn refusal_of(build: impl FnOnce(&mut Graph, String) -> String) -> String {
    let mut graph = Graph::default();
    let stem = graph.convolve(Graph::INPUT, [1, 3, 3], &[0.0; 27], &[0.0]);
    build(&mut graph, stem);
    Model::from_bytes(&graph.finish()).unwrap_err().to_string()
}

#[test]
fn a_bad_model_is_refused_with_the_cause() {
    let refusal = |bytes: &[u8]| Model::from_bytes(bytes).unwrap_err().to_string();
    let repeated = |count, step: fn(&mut Graph, &str) -> String| {
        refusal_of(|graph, map| (0..count).fold(map, |map, _| step(graph, &map)))
    };
    let odd_pool = || vec![Attribute::integers("kernel_shape", &[3, 3])];
    for (message, cause) in [
        (refusal(b""), "it is empty"),
        (refusal(b"version https://git-lfs.github.com/spec/v1\noid sha256:8f23\nsize 232589\n"), "Git LFS pointer"),
        (refusal(b"<!DOCTYPE html>"), "not an ONNX file"),
        (refusal(&vec![0; limits::MODEL_BYTES + 1]), "larger than 4 MiB"),
        (refusal_of(|graph, map| graph.node("Softmax", &[&map], Vec::new())), "unsupported operator `Softmax`"),
        (refusal_of(|graph, map| graph.node("Concat", &[&map, &map], Vec::new())), "unsupported operator `Concat`"),
        (refusal_of(|graph, map| graph.node("MaxPool", &[&map], odd_pool())), "MaxPool node `t1`: only a 2×2 pool"),
        (refusal_of(|graph, map| graph.convolve(&map, [1, 1, 5], &[0.0; 25], &[0.0])), "only 1×1 and padded depthwise"),
        (refusal_of(|graph, map| graph.convolve(&map, [1, 2, 1], &[0.0; 2], &[0.0])), "takes 2 channels"),
        (refusal_of(|graph, map| graph.convolve(&map, [1, 1, 1], &[f32::NAN], &[0.0])), "not a finite number"),
        (refusal_of(|graph, map| graph.convolve(&map, [1, 1, 1], &[], &[0.0])), "does not fit its shape"),
        (refusal_of(|graph, map| graph.convolve(&map, [999, 1, 1], &[0.0; 999], &[0.0; 999])), "from 1 to 256"),
        (refusal_of(|graph, map| graph.merge(&map, &map)), "differ in shape"),
        (refusal_of(|graph, _| graph.relu("nothing")), "no earlier node computes its input `nothing`"),
        (refusal_of(|_, map| map), "not a YuNet face detector"),
        (repeated(5, Graph::pool), "strides above 32"),
        (repeated(1024, Graph::relu), "1025 nodes, and the limit is 1024"),
        (repeated(70, |graph, map| graph.convolve(map, [1, 1, 1], &[1.0], &[0.0])), "more than 64 layers"),
        (Model::open("no such.onnx").unwrap_err().to_string(), "no such.onnx: cannot read the file"),
    ] {
        assert!(message.contains(cause), "`{message}` does not say `{cause}`");
    }
}

#[test]
fn a_damaged_model_is_refused_or_runs() {
    let mut random = fastrand::Rng::with_seed(1);
    for (name, rounds) in [("spot_finder", 2000), ("irregular", 500)] {
        let sound = networks::named(name).unwrap();
        let mut ran = 0;
        for _ in 0..rounds {
            let mut bytes = sound.clone();
            let length = random.usize(1..40);
            let [at, from] = [(); 2].map(|()| random.usize(..sound.len() - length));
            match random.u8(..4) {
                0 => bytes[at] = random.u8(..),
                // Tensors are named by numbers, so a changed digit often rewires the graph.
                1 => bytes[at..].iter_mut().filter(|byte| byte.is_ascii_digit()).take(1).for_each(|digit| {
                    *digit = random.u8(b'0'..=b'9');
                }),
                2 => bytes.copy_within(from..from + length, at),
                _ => drop(bytes.drain(at..at + length)),
            }
            ran += usize::from(networks::loads_and_runs(&bytes));
        }
        assert!((rounds / 50..rounds * 9 / 10).contains(&ran), "{ran} of the damaged copies of {name} ran");
    }
}

#[test]
fn a_model_that_is_cut_anywhere_in_its_graph_says_so() {
    let sound = networks::spot_finder();
    // The last four bytes follow the graph, and name the version of the operators.
    for length in 1..sound.len() - 4 {
        let error = Model::from_bytes(&sound[..length]).unwrap_err().to_string();
        assert!(error.contains("cut short"), "at {length} bytes: {error}");
    }
}
