//! Tests of searching at several angles with the presets.

use image::GenericImageView;

use crate::{Desk, all_boxes, boxes, frame};

#[test]
fn a_turned_head_is_boxed_hidden_and_cropped_upright() {
    let desk = Desk::new();
    frame(0).save(desk.path("f.png")).unwrap();
    desk.ffmpeg("-i f.png -vf rotate=-3*PI/4 turned.png");
    assert_eq!(all_boxes(&desk.detect("turned.png")), [[[0; 4]; 0]]);
    let record = &desk.detect("--preset any-angle --annotate boxed --crops crops turned.png")[0];
    desk.hide_by_cascade("--preset any-angle turned.png -o hidden");
    let [[x, y, side, _]] = boxes(record).try_into().unwrap();
    let face = &record["detections"][0];
    assert!(
        (face["angle"].as_f64().unwrap() + 135.0).abs() < 12.0 && face["confidence"].as_f64().unwrap() > 0.9,
        "{face}"
    );

    // The box is rotated by about 45°, so it misses the unrotated box's corner and covers a point above that box's top.
    let original = image::open(desk.path("turned.png")).unwrap();
    let is_changed = |folder: &str, x: i64, y: i64| {
        image::open(desk.path(folder).join("turned.png")).unwrap().get_pixel(x as u32, y as u32)
            != original.get_pixel(x as u32, y as u32)
    };
    assert!(
        !is_changed("boxed", x, y)
            && !is_changed("hidden", x - 4, y - 4)
            && is_changed("hidden", x + side / 2, y - side / 5)
    );
    assert!((0..side).any(|step| is_changed("boxed", x + step, y - side / 10)));
    assert_eq!(all_boxes(&desk.detect("--preset any-angle hidden")), [[[0; 4]; 0]]);
    let crop = image::open(desk.path("crops/turned-frontalface_alt-1.png")).unwrap();
    let mut framed = image::RgbImage::from_pixel(160, 160, image::Rgb([128; 3]));
    image::imageops::overlay(&mut framed, &crop.into_rgb8(), 30, 30);
    framed.save(desk.path("framed.png")).unwrap();
    assert_eq!(boxes(&desk.detect("framed.png")[0]).len(), 1);

    for (options, cause) in [
        ("--max-angle 200", "from 0 to 180"),
        ("--angle-step 0", "from 1 to 180"),
        ("--min-confidence 0.5", "needs the accurate"),
    ] {
        desk.fail(&format!("detect {options} f.png"), 2, cause);
    }
}

#[test]
fn a_head_that_turns_through_a_right_angle_keeps_its_id() {
    let desk = Desk::new();
    frame(0).save(desk.path("f.png")).unwrap();
    desk.ffmpeg("-loop 1 -i f.png -vf rotate=n*PI/20,scale=160:120 -frames:v 11 -c:v ffv1 turning.mkv");
    for (index, record) in (0..).zip(desk.detect("--preset any-angle --track turning.mkv")) {
        let [face] = &record["detections"].as_array().unwrap()[..] else { panic!("{record}") };
        assert!(face["id"] == 1 && (face["angle"].as_f64().unwrap() - 9.0 * f64::from(index)).abs() < 15.0, "{record}");
    }
}
