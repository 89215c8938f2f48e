//! Tests of `crop`.

use haarscope_tests::networks::spots;
use image::GenericImageView;

use crate::{Desk, boxes, models::desk_with_model};

fn visible_files(desk: &Desk, folder: &str) -> Vec<String> {
    desk.tree(folder).into_keys().filter(|name| !name.starts_with('.')).collect()
}

#[test]
fn each_face_gets_a_crop_and_files_without_one_are_listed() {
    let desk = desk_with_model();
    desk.write("in/class/spots.png", desk.read("spots.png"));
    spots(100, 100, &[]).save(desk.path("in/empty.png")).unwrap();
    let run = desk.succeed("crop --backend cpu in -o all");
    assert!(run.out.is_empty() && run.err.contains("empty.png: no face was found"), "{}", run.err);
    assert_eq!(visible_files(&desk, "all"), ["class/spots-1.png", "class/spots-2.png"]);
    assert_eq!(image::open(desk.path("all/class/spots-1.png")).unwrap().dimensions(), (64, 64));

    desk.succeed("crop --backend cpu in -o one --largest --size 40x50 --format jpg");
    assert_eq!(visible_files(&desk, "one"), ["class/spots.jpg"]);
    assert_eq!(image::open(desk.path("one/class/spots.jpg")).unwrap().dimensions(), (40, 50));
    desk.fail("crop in -o one --size 0x5", 2, "from 1 to 8192, not 0x5");
}

#[test]
fn what_was_transparent_is_white_in_a_jpeg_crop() {
    let desk = desk_with_model();
    let mut picture = image::DynamicImage::from(spots(200, 160, &[(60, 60)])).into_rgba8();
    for (.., pixel) in picture.enumerate_pixels_mut().filter(|(x, ..)| *x >= 80) {
        pixel[3] = 0;
    }
    picture.save(desk.path("half.png")).unwrap();
    desk.succeed("crop --backend cpu half.png -o out --largest --format jpg");
    let crop = image::open(desk.path("out/half.jpg")).unwrap().into_luma8();
    assert!(crop[(2, 2)][0] < 30 && crop[(61, 2)][0] > 245);
}

#[test]
fn at_the_edge_a_crop_shifts_and_is_not_stretched() {
    let desk = desk_with_model();
    spots(200, 160, &[(20, 20)]).save(desk.path("corner.png")).unwrap();
    desk.succeed("crop --backend cpu corner.png -o out --largest --size 256x320");
    let crop = image::open(desk.path("out/corner.png")).unwrap().into_luma8();
    let lit_across = Vec::from_iter((0..256).filter(|&x| crop[(x, 100)][0] > 137));
    let lit_down = Vec::from_iter((0..320).filter(|&y| crop[(100, y)][0] > 137));
    // The square of 32 pixels starts 4 pixels from the corner, and is enlarged five times.
    assert_eq!([&lit_across, &lit_down].map(|lit| (lit[0], lit.len())), [(20, 160); 2]);
}

#[test]
fn with_a_cascade_the_face_is_half_the_height_and_align_levels_its_eyes() {
    let desk = Desk::new();
    desk.ffmpeg("-i a.png -vf scale=1024:1024,rotate=8*PI/180 leaning.png");
    let eye_slope = |options: &str| {
        desk.succeed(&format!("crop --backend cpu --cascade frontalface_alt2 leaning.png -o out --largest {options}"));
        let record = &desk.detect("--cascade eye --inside frontalface_alt2 --min-size 8% out/leaning.png")[0];
        let face = boxes(record)[0];
        let mut eyes = Vec::from_iter(record["detections"].as_array().unwrap().iter().zip(boxes(record)).skip(1));
        eyes.sort_by_key(|(eye, _)| eye["neighbors"].as_u64());
        let [.., (_, a), (_, b)] = eyes[..] else { panic!("{record}") };
        assert!((220..280).contains(&face[3]) && (face[0] + face[2] / 2 - 200).abs() < 12, "{face:?}");
        let [across, down] = [0, 1].map(|axis| (2 * (a[axis] - b[axis]) + a[axis + 2] - b[axis + 2]) as f64);
        (down / across).atan().to_degrees()
    };
    let [plain, aligned] = ["--size 400x500", "--size 400x500 --align"].map(eye_slope);
    assert!(plain > 7.0 && aligned.abs() < 3.0, "{plain} {aligned}");
}
