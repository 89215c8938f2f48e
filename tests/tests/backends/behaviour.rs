//! Tests of what the detector's methods promise, on every backend: streams, regions, empty frames and buffers.

use haarscope_core::{
    AsFrame, Cascade, Detection, Model, ModelParams, Params, Rect,
    analysis::Detail,
    filter::{Filter, Image},
    testing,
};
use haarscope_tests::{cascades, networks, pictures};
use image::{DynamicImage, GrayImage, RgbImage, imageops::FilterType};

use crate::{Target, reference};

pub fn face_cascade() -> Cascade {
    Cascade::bundled("frontalface_default").unwrap()
}

/// Returns a picture of the astronaut's face, about 60 pixels wide. Its position and the frame's size vary with
/// `index`.
pub fn portrait(index: u32) -> DynamicImage {
    pictures::sample("astronaut.png").crop_imm(150 - index % 40, 30, 150 + index % 7 * 9, 160).thumbnail(120, 100)
}

pub fn empty_and_tiny_frames_give_nothing(target: &Target) {
    let mut detector = target.open();
    let cascade = face_cascade();
    for (width, height) in [(0, 0), (0, 50), (50, 0), (1, 1), (23, 300), (300, 23)] {
        assert_eq!(detector.detect(&cascade, RgbImage::new(width, height), &Params::new()).unwrap(), []);
        let integrals = detector.integrals(GrayImage::new(width, height)).unwrap();
        assert_eq!(integrals.plain(), vec![0; (width as usize + 1) * (height as usize + 1)]);
    }
}

pub fn a_stream_gives_each_frame_its_own_result_in_order(target: &Target) {
    let mut detector = target.open();
    let cascade = face_cascade();
    let params = Params::new().min_size(40, 40);
    // Each of the large flat frames fills a batch, and frame 13 exceeds the size limit.
    let frame = |index: u32| match index {
        5 | 6 | 11 => pictures::synthetic("flat", 60_000, 35).into(),
        13 => GrayImage::new(1_000_001, 1).into(),
        _ => portrait(index),
    };
    let frames: Vec<_> = (0..18).map(frame).collect();
    let results: Vec<_> = detector.stream(&cascade, &frames, &params).collect();
    assert_eq!(results.len(), frames.len());
    for (index, ((frame, result), expected)) in results.into_iter().zip(&frames).enumerate() {
        assert!(std::ptr::eq(frame, expected));
        match index {
            13 => assert!(result.unwrap_err().to_string().contains("too large")),
            5 | 6 | 11 => assert_eq!(result.unwrap(), []),
            _ => {
                assert_eq!(result.unwrap(), [reference().detect(&cascade, frame, &params).unwrap()[0]], "frame {index}")
            }
        }
    }
    // Dropping a stream with work in flight leaves the detector usable.
    assert!(detector.stream(&cascade, &frames, &params).next().is_some());
    assert_eq!(detector.detect(&cascade, &frames[0], &params).unwrap().len(), 1);
}

pub fn regions_are_searched_like_crops(target: &Target) {
    let photo = pictures::sample("astronaut.png");
    let cascade = face_cascade();
    let params = Params::new();
    let regions =
        [Rect::new(151, 43, 150, 141), Rect::new(600, 0, 50, 50), Rect::new(-20, -30, 331, 220), Rect::new(9, 9, 5, 5)];
    let found = target.open().detect_within(&cascade, &photo, &regions, &params).unwrap();
    assert_eq!(found.iter().map(Vec::len).collect::<Vec<_>>(), [1, 0, 1, 0]);
    for index in [0, 2] {
        let Rect { x, y, width, height } = regions[index].intersect(photo.as_frame().size().into()).unwrap();
        let mut expected =
            reference().detect(&cascade, photo.crop_imm(x as u32, y as u32, width, height), &params).unwrap();
        for Detection { rect, .. } in &mut expected {
            (rect.x, rect.y) = (rect.x + x, rect.y + y);
        }
        assert_eq!(found[index], expected);
    }
}

pub fn overflowing_hits_are_all_found(target: &Target) {
    let cascade = cascades::parse(&cascades::accept_all((20, 14)));
    let noise = pictures::synthetic("noise", 400, 300);
    let params = Params::new().min_neighbors(0);
    let expected = reference().detect(&cascade, &noise, &params).unwrap();
    assert!(expected.len() > 100_000);
    for tuning in ["", "hit_room=1,buffer_kb=256"] {
        assert!(target.tuned(tuning).detect(&cascade, &noise, &params).unwrap() == expected, "{tuning}");
    }
}

pub fn a_repeated_detection_allocates_no_buffers(target: &Target) {
    let mut detector = target.open();
    let cascade = face_cascade();
    let frame = portrait(0);
    let mut made_after_detecting = || {
        detector.detect(&cascade, &frame, &Params::new()).unwrap();
        testing::buffers_made(&mut detector)
    };
    let warm = made_after_detecting();
    assert!(warm > 0);
    assert_eq!([(); 3].map(|()| made_after_detecting()), [warm; 3]);
}

pub fn short_submissions_give_the_same_results(target: &Target) {
    let mut detector = target.tuned("submission_work=64");
    let frame = portrait(0);
    let blur = [Filter::blur(3.0)];
    let params = Params::new().filters(blur.clone());
    let [found, expected] = [&mut detector, &mut crate::reference()].map(|detector| {
        let report = detector.analyze(&face_cascade(), &frame, &params, Detail::Timings).unwrap();
        (report.hits().to_vec(), detector.filter(&Image::from(frame.clone()), &blur).unwrap())
    });
    assert!(!found.0.is_empty() && found == expected);
}

pub fn a_yuv_frame_gives_what_its_rgb_gives(target: &Target) {
    let mut detector = target.open();
    let cascade = face_cascade();
    let model = Model::from_bytes(&networks::random_network(1, false)).unwrap();
    let params = Params::new().min_size(40, 40).min_neighbors(0);
    let model_params = ModelParams::new().min_confidence(0.01).mirror(true);
    // A GPU converts a batch only if each frame has a multiple of four pixels, so the last size is left to the host.
    for (width, height) in [(120, 100), (117, 100), (117, 99)] {
        let picture = portrait(0).resize_exact(width, height, FilterType::Triangle);
        let make = || pictures::YUV_FORMATS.map(|format| pictures::as_yuv(&picture, format));
        let frames = make();
        let streamed = Vec::from_iter(detector.stream(&cascade, &frames, &params).map(|(_, found)| found.unwrap()));
        for ((frame, converted), found) in frames.iter().zip(make()).zip(streamed) {
            let rgb = converted.as_rgb();
            assert!(!found.is_empty() && found == detector.detect(&cascade, rgb, &params).unwrap(), "{frame:?}");
            let faces = detector.detect_faces(&model, frame, &model_params).unwrap();
            assert!(
                !faces.is_empty() && faces == detector.detect_faces(&model, rgb, &model_params).unwrap(),
                "{frame:?}"
            );
        }
    }
}
