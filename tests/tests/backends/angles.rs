//! Tests of rotation searches, mirror searches and votes.

use haarscope_core::{Cascade, Detection, Params, Preset, Rect, analysis::Detail};
use haarscope_tests::{cascades, pictures};
use image::{GrayImage, Luma, imageops};

use crate::{Target, reference};

/// Returns the astronaut's face, about 40 pixels wide and centred at (50, 44), rotated clockwise by `degrees`.
fn head(degrees: f64) -> GrayImage {
    let photo = imageops::blur(&pictures::sample("astronaut.png").crop_imm(0, 0, 450, 340).to_luma8(), 1.0);
    let (sin, cos) = degrees.to_radians().sin_cos();
    GrayImage::from_fn(112, 90, |x, y| {
        let x = (f64::from(x) - 49.5) * 2.4;
        let y = (f64::from(y) - 43.5) * 2.4;
        let (x, y) = (224.0 + x * cos + y * sin, 114.0 + y * cos - x * sin);
        imageops::interpolate_bilinear(&photo, x as f32, y as f32).unwrap_or(Luma([128]))
    })
}

/// Asserts that the only detection is the face of `head(degrees)`, and returns it.
#[track_caller]
fn assert_one_face(found: &[Detection], degrees: f64) -> Detection {
    let [face] = found else { panic!("{found:?}") };
    let turn = (face.angle - degrees + 540.0).rem_euclid(360.0) - 180.0;
    assert!(face.rect.overlap(Rect::new(30, 24, 40, 40)) > 0.6 && turn.abs() < 13.0, "{face:?} at {degrees}");
    *face
}

pub fn a_rotation_search_finds_a_leaning_face_once_with_its_angle(target: &Target) {
    let mut detector = target.open();
    let cascade = Cascade::bundled("frontalface_alt2").unwrap();
    let params = Params::new().min_size(30, 30).max_size(52, 52);
    for (degrees, most, step) in [(-50.0, 60.0, 15.0), (175.0, 180.0, 20.0)] {
        let head = head(degrees);
        let rotated = params.clone().max_angle(most).angle_step(step);
        assert_eq!(detector.detect(&cascade, &head, &params).unwrap(), []);
        let found = detector.detect(&cascade, &head, &rotated).unwrap();
        assert_eq!(
            (assert_one_face(&found, degrees).confidence, &found),
            (None, &reference().detect(&cascade, &head, &rotated).unwrap())
        );
    }
}

pub fn a_mirror_search_finds_what_the_flipped_frame_shows(target: &Target) {
    let mut detector = target.open();
    let cascade = Cascade::bundled("lbp_profileface").unwrap();
    let photo = pictures::sample("camera.png").crop_imm(170, 70, 140, 140);
    let raw = Params::new().min_neighbors(0);
    let mut rects = |photo: &image::DynamicImage, params: &Params| {
        let mut rects: Vec<_> =
            detector.detect(&cascade, photo, params).unwrap().iter().map(|found| found.rect).collect();
        rects.sort();
        rects
    };
    let back = |rect: Rect| Rect { x: 140 - rect.right(), ..rect };
    let mut expected = [rects(&photo, &raw), rects(&photo.fliph(), &raw).into_iter().map(back).collect()].concat();
    expected.sort();
    assert!(expected.len() > rects(&photo, &raw).len());
    assert_eq!(rects(&photo, &raw.clone().mirror(true)), expected);
}

pub fn no_window_is_centred_outside_the_frame(target: &Target) {
    let cascade = cascades::parse(&cascades::accept_all((8, 8)));
    let noise = pictures::synthetic("noise", 400, 30);
    let params = Params::new().min_neighbors(0).max_angle(45.0).angle_step(45.0).max_size(8, 8);
    let found = target.tuned("buffer_kb=64").detect(&cascade, &noise, &params).unwrap();
    let leaning: Vec<_> = found.iter().filter(|found| found.angle == 45.0).collect();
    assert!(leaning.iter().all(|found| (-4..=396).contains(&found.rect.x) && (-4..=26).contains(&found.rect.y)));
    // Windows are two pixels apart in both directions, so there is about one for every four of the frame's pixels.
    assert!((2700..3050).contains(&leaning.len()), "{}", leaning.len());
    assert!(found == reference().detect(&cascade, &noise, &params).unwrap());
}

pub fn a_vote_gives_the_references_ballots(target: &Target) {
    let mut detector = target.open();
    let cascade = Cascade::bundled(Preset::Accurate.cascade()).unwrap();
    // The contrast is so low that a search with OpenCV's contrast threshold finds nothing.
    let dark = GrayImage::from_fn(112, 90, {
        let head = head(25.0);
        move |x, y| Luma([head[(x, y)].0[0] / 7])
    });
    let params = Params::from_preset(Preset::Accurate).min_size(30, 30).max_size(52, 52);
    assert_eq!(detector.detect(&cascade, &dark, &Params::new().max_angle(40.0).min_size(30, 30)).unwrap(), []);
    let [found, expected] = [&mut detector, &mut reference()]
        .map(|detector| detector.analyze(&cascade, &dark, &params, Detail::Hits).unwrap());
    assert_eq!((found.ballots(), found.detections()), (expected.ballots(), expected.detections()));
    let face = assert_one_face(found.detections(), 25.0);
    assert!(
        face.confidence > Some(0.9) && found.ballots()[0].votes.iter().all(|&(_, votes)| votes > 10),
        "{:?}",
        found.ballots()
    );
    assert_eq!(detector.detect(&cascade, &dark, &params.clone().min_confidence(1.0)).unwrap(), []);
    assert_eq!(detector.detect(&cascade, GrayImage::new(0, 0), &params).unwrap(), []);
}

pub fn a_turned_box_is_searched_like_its_upright_crop(target: &Target) {
    let mut detector = target.open();
    let eye = Cascade::bundled("eye").unwrap();
    let face = pictures::sample("astronaut.png").crop_imm(167, 56, 115, 115);
    let inner = Rect::new(10, 10, 95, 95);
    let upright = detector.detect_within(&eye, &face, &[inner], &Params::new()).unwrap().remove(0);
    let turned =
        detector.detect_within_turned(&eye, face.rotate90(), &[(inner, 90.0)], &Params::new()).unwrap().remove(0);
    assert_eq!((upright.len(), turned.len()), (2, 2));
    for Detection { rect, .. } in upright {
        let expected = Rect::new(115 - rect.bottom(), rect.x, rect.height, rect.width);
        assert!(turned.iter().any(|eye| eye.angle == 90.0 && eye.rect.overlap(expected) > 0.7), "{turned:?}");
    }
}

pub fn a_wide_window_fits_a_narrow_frame_when_rotated(target: &Target) {
    let cascade = cascades::parse(&cascades::accept_all((30, 6)));
    let noise = pictures::synthetic("noise", 20, 70);
    let params = Params::new().min_neighbors(0).max_angle(90.0).angle_step(90.0);
    let found = target.open().detect(&cascade, &noise, &params).unwrap();
    assert!(found.iter().all(|found| found.angle.abs() == 90.0) && found.iter().any(|found| found.rect.width > 60));
}
