//! Tests of where `hide` puts its masks: any way up, across a panorama's seam, along a drawn box's way, and as reported.

use haarscope_tests::networks::{dome, dome_finder, spots};
use image::{GrayImage, ImageEncoder, codecs::jpeg::JpegEncoder, imageops};
use serde_json::Value;

use crate::{Desk, frame, models::desk_with_model};

const HIDE: &str = "hide --backend cpu --style solid";

fn grey(desk: &Desk, name: &str) -> GrayImage {
    image::open(desk.path(name)).unwrap().into_luma8()
}

fn report(desk: &Desk, name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(desk.path(name)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Returns the x, y, width and height of each mask in each line.
fn places(lines: &[Value]) -> Vec<Vec<[f64; 4]>> {
    let place = |mask: &Value| ["x", "y", "width", "height"].map(|key| mask[key].as_f64().unwrap());
    lines.iter().map(|line| line["detections"].as_array().unwrap().iter().map(place).collect()).collect()
}

#[test]
fn a_picture_is_hidden_and_cropped_whichever_way_up_it_is_stored() {
    let desk = Desk::new();
    desk.write("models/yunet.onnx", dome_finder());
    let mut stored = dome();
    for angle in [0, 90, 180, -90] {
        stored.save(desk.path("dome.png")).unwrap();
        let brightest = |picture: &GrayImage| picture.iter().copied().max().unwrap();
        for options in ["", "--mirror", "--min-size 8", "--preset any-angle"] {
            desk.succeed(&format!("{HIDE} dome.png -o out --report masks.jsonl {options}"));
            let copy = grey(&desk, "out/dome.png");
            assert!(copy.dimensions() == stored.dimensions() && brightest(&copy) < 230, "{angle} {options}");
        }
        desk.succeed(&format!("{HIDE} dome.png -o out --preset opencv"));
        assert_eq!(brightest(&grey(&desk, "out/dome.png")) < 230, angle == 0);

        desk.succeed("crop --backend cpu --largest --size 40x40 dome.png -o heads");
        let portrait = grey(&desk, "heads/dome.png");
        assert!(portrait[(20, 8)][0] > 150 && portrait[(20, 34)][0] < 10, "{angle}");
        stored = imageops::rotate90(&stored);
    }
}

#[test]
fn each_scene_of_a_video_has_its_own_way_up() {
    let desk = Desk::new();
    desk.write("models/yunet.onnx", dome_finder());
    for index in 0..12 {
        let picture = if index < 6 { imageops::rotate180(&dome()) } else { dome() };
        picture.save(desk.path(&format!("{index}.png"))).unwrap();
    }
    desk.ffmpeg("-framerate 30 -i %d.png -c:v ffv1 clip.mkv");
    desk.succeed(&format!("{HIDE} clip.mkv -o out --report masks.jsonl"));
    let lines = report(&desk, "masks.jsonl");
    assert_eq!(lines.len(), 12);
    for (index, line) in lines.iter().enumerate() {
        let angle = if index < 6 { 180.0 } else { 0.0 };
        let is_seen = |mask: &Value| mask["angle"] == angle && mask["state"] == "hidden" && mask["confidence"].is_f64();
        assert!(line["detections"].as_array().unwrap().iter().any(is_seen), "{line}");
    }
}

#[test]
fn a_face_on_the_seam_of_a_panorama_is_hidden_on_both_sides() {
    let desk = desk_with_model();
    let picture = spots(400, 200, &[(0, 100), (400, 100)]);
    let tag = "<rdf:Description GPano:ProjectionType='equirectangular'";
    let cut_off = "GPano:FullPanoWidthPixels='800' GPano:CroppedAreaImageWidthPixels='400'";
    for (xmp, wraps) in [(format!("{tag}/>"), true), (format!("{tag} {cut_off}/>"), false), (String::new(), false)] {
        let mut jpeg = Vec::new();
        JpegEncoder::new(&mut jpeg).write_image(&picture, 400, 200, image::ExtendedColorType::Rgb8).unwrap();
        let segment = format!("http://ns.adobe.com/xap/1.0/\0{xmp}");
        let length = (segment.len() as u16 + 2).to_be_bytes();
        desk.write("round.jpg", [&jpeg[..2], &[0xff, 0xe1], &length, segment.as_bytes(), &jpeg[2..]].concat());
        desk.succeed(&format!("{HIDE} round.jpg -o out"));
        let copy = grey(&desk, "out/round.jpg");
        assert_eq!([8, 391].map(|x| copy[(x, 100)][0] < 30), [wraps; 2], "{xmp}");
    }
}

#[test]
fn a_report_reads_back_as_the_same_masks_and_never_goes_among_the_copies() {
    let desk = desk_with_model();
    for index in 0..20 {
        let centres = Vec::from_iter((index > 16).then_some((20 + 4 * index, 60)));
        spots(200, 160, &centres).save(desk.path(&format!("{index}.png"))).unwrap();
    }
    desk.ffmpeg("-framerate 10 -i %d.png -c:v ffv1 clip.mkv");
    desk.succeed(&format!("{HIDE} clip.mkv spots.png -o out --report masks.jsonl"));
    desk.succeed(&format!("{HIDE} clip.mkv spots.png -o again --only-boxes --boxes masks.jsonl --report again.jsonl"));
    assert_eq!(grey(&desk, "out/spots.png"), grey(&desk, "again/spots.png"));
    assert_eq!(places(&report(&desk, "masks.jsonl")), places(&report(&desk, "again.jsonl")));

    let whole = desk.read("masks.jsonl");
    desk.succeed(&format!("{HIDE} clip.mkv spots.png -o out --report masks.jsonl --resume"));
    assert_eq!(desk.read("masks.jsonl"), whole);
    assert!(!desk.succeed(&format!("{HIDE} spots.png -o out")).err.contains("other settings"));

    desk.write("edited.jsonl", String::from_utf8(whole).unwrap().replace("hidden", "doubtful"));
    desk.fail(&format!("{HIDE} spots.png -o bare --only-boxes --boxes edited.jsonl"), 0, "are not covered");
    assert_eq!(grey(&desk, "bare/spots.png"), grey(&desk, "spots.png"));
    desk.fail(&format!("{HIDE} spots.png -o new --report new/masks.jsonl"), 2, "cannot go among hidden copies");
    desk.fail(&format!("{HIDE} spots.png -o new --report out/masks.jsonl"), 2, "cannot go among hidden copies");
    desk.fail(&format!("{HIDE} spots.png -o new --report edited.jsonl"), 1, "not replacing edited.jsonl");
}

#[test]
fn a_drawn_box_follows_the_picture_both_ways_and_one_of_version_1_also_stays() {
    let desk = Desk::new();
    let swing = |index: u32| index.abs_diff(15) * 3;
    for index in 0..30 {
        frame(swing(index)).save(desk.path(&format!("{index}.png"))).unwrap();
    }
    desk.ffmpeg("-framerate 10 -i %d.png -c:v ffv1 clip.mkv");
    let drawn = r#"{"action": "hide", "boxes": [{"frame": 15, "x": 80, "y": 60, "width": 70, "height": 80}], "frames": [2, 27]}"#;
    for version in [1, 2] {
        desk.write(
            "c.json",
            format!(r#"{{"version": {version}, "corrections": {{"clip.mkv": {{"faces": [{drawn}]}}}}}}"#),
        );
        desk.succeed(&format!("{HIDE} clip.mkv -o out --only-boxes --boxes c.json --report masks.jsonl"));
        let lines = report(&desk, "masks.jsonl");
        assert_eq!(lines.len(), 26);
        for (index, boxes) in (2..).zip(places(&lines)) {
            let expected = 80.0 - 2.0 * f64::from(swing(index));
            assert!(boxes.iter().any(|[x, y, ..]| (x - expected).hypot(y - 60.0) < 4.0), "{index}: {boxes:?}");
            assert_eq!(boxes.iter().any(|[x, ..]| *x == 80.0), version == 1 || index == 15);
        }
    }
}
