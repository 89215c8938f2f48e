//! Tests of `--model`. They use small generated networks, because real weights are not bundled.

use std::fs;

use haarscope_tests::networks::{random_network, spot_finder, spots};
use image::GenericImageView;
use serde_json::{Value, json};

use crate::{Desk, all_boxes, astronaut, boxes, records};

/// The centres of the white squares in `spots.png`.
const CENTRES: [(u32, u32); 2] = [(60, 60), (140, 100)];
/// Where the spot finder puts its landmarks, from the top left corner of its box.
const LANDMARK_OFFSETS: [[f64; 2]; 5] = [[10.0, 12.0], [22.0, 12.0], [16.0, 18.0], [12.0, 24.0], [20.0, 24.0]];

/// Installs a network that finds white squares as `yunet`, with a copy as `spot.onnx`, and draws `spots.png` for it.
pub fn desk_with_model() -> Desk {
    let desk = Desk::new();
    desk.write("models/yunet.onnx", spot_finder());
    desk.write("spot.onnx", spot_finder());
    spots(200, 160, &CENTRES).save(desk.path("spots.png")).unwrap();
    desk
}

fn detections(record: &Value) -> &[Value] {
    record["detections"].as_array().unwrap()
}

fn landmarks(found: &Value) -> [[f64; 2]; 5] {
    serde_json::from_value(found["landmarks"].clone()).unwrap()
}

#[test]
fn a_network_gives_confidence_and_landmarks_in_every_format() {
    let desk = desk_with_model();
    let record = &desk.detect("--model yunet --annotate boxed spots.png")[0];
    assert_eq!(boxes(record).len(), 2, "{record}");
    for ((found, [x, y, width, _]), centre) in detections(record).iter().zip(boxes(record)).zip(CENTRES) {
        assert!(width == 32 && (x + 16).abs_diff(centre.0.into()) <= 8 && (y + 16).abs_diff(centre.1.into()) <= 8);
        assert_eq!(landmarks(found), LANDMARK_OFFSETS.map(|[across, down]| [x as f64 + across, y as f64 + down]));
        assert!(found["confidence"].as_f64() > Some(0.7) && found["score"] == found["confidence"], "{found}");
        assert!(found["label"] == "yunet" && found["angle"] == 0.0 && found["neighbors"].as_u64() >= Some(1));
    }
    let first = &detections(record)[0];
    let points = landmarks(&detections(record)[0]);
    let printed =
        |format: &str| desk.succeed(&format!("detect --backend cpu --model yunet --format {format} spots.png")).out;

    let csv = printed("csv");
    let [header, row] = [0, 1].map(|line| csv.lines().nth(line).unwrap().split(',').collect::<Vec<_>>());
    assert_eq!((header.len(), &header[13..16]), (24, &["confidence", "right_eye_x", "right_eye_y"][..]));
    let numbers: Vec<f64> = row[13..].iter().map(|cell| cell.parse().unwrap()).collect();
    assert_eq!((Some(numbers[0]), &numbers[1..]), (first["confidence"].as_f64(), points.as_flattened()));

    let coco: Value = serde_json::from_str(&printed("coco")).unwrap();
    let keypoints: Vec<f64> = serde_json::from_value(coco["annotations"][0]["keypoints"].clone()).unwrap();
    assert_eq!(keypoints, points.map(|[x, y]| [x, y, 2.0]).as_flattened());
    assert_eq!(
        (&coco["annotations"][0]["score"], &coco["categories"][0]["keypoints"][2]),
        (&first["confidence"], &json!("nose"))
    );
    assert!(printed("table").contains(" yunet "));

    let boxed = image::open(desk.path("boxed/spots.png")).unwrap();
    for [x, y] in points {
        let [red, green, ..] = boxed.get_pixel(x as u32, y as u32).0;
        assert!(red < 100 && green > 200, "no landmark is drawn at {x}, {y}");
    }
}

#[test]
fn rows_without_landmarks_keep_the_csv_rectangular() {
    let desk = desk_with_model();
    spots(40, 40, &[]).save(desk.path("dark.png")).unwrap();
    let line =
        "detect --backend cpu --format csv --cascade frontalface_alt2 --model spot.onnx a.png dark.png spots.png";
    let csv = desk.succeed(line).out;
    assert!(csv.contains(",frontalface_alt2,") && csv.contains(",spot,") && csv.contains("dark.png"), "{csv}");
    assert!(csv.lines().all(|line| line.split(',').count() == 24), "{csv}");
}

#[test]
fn a_cascade_beside_a_network_finds_what_it_finds_alone() {
    let desk = desk_with_model();
    let alone = &desk.detect("a.png")[0]["detections"][0];
    for line in
        ["--cascade frontalface_default --model yunet a.png", "--model yunet --cascade frontalface_default a.png"]
    {
        let record = &desk.detect(line)[0];
        let of_cascade: Vec<_> = detections(record).iter().filter(|found| found["label"] != "yunet").collect();
        assert_eq!(of_cascade, [alone], "{line}");
    }
}

#[test]
fn a_network_inside_a_cascades_box_equals_a_search_of_the_crop() {
    let desk = Desk::new();
    desk.write("net.onnx", random_network(1, false));
    astronaut().crop_imm(177, 66, 95, 95).save(desk.path("face.png")).unwrap();
    let in_crop = &desk.detect("--model net.onnx --min-confidence 0.3 face.png")[0];
    let nested = &desk.detect("--model net.onnx --inside frontalface_default --min-confidence 0.3 a.png")[0];
    let moved: Vec<_> = boxes(in_crop).iter().map(|[x, y, width, height]| [x + 177, y + 66, *width, *height]).collect();
    assert!(!moved.is_empty());
    assert_eq!(boxes(nested), [&[[177, 66, 95, 95]], &moved[..]].concat());
    let found = &detections(nested)[1];
    let [x, y] = landmarks(&detections(in_crop)[0])[4];
    assert!(
        found["parent"] == 0 && (landmarks(found)[4][0] - x - 177.0).hypot(landmarks(found)[4][1] - y - 66.0) < 1e-3
    );
}

#[test]
fn a_cascade_inside_a_networks_box_equals_a_search_of_the_crop() {
    let desk = desk_with_model();
    desk.write("all.xml", include_bytes!("../../../tests/golden/cascades/accept_all_20x14.xml"));
    // Dark dots give the windows some contrast, and the network's pooling still sees a white square.
    let mut picture = spots(120, 120, &CENTRES[..1]);
    for index in (0..120 * 120).step_by(23) {
        picture.put_pixel(index % 120, index / 120, image::Rgb([20; 3]));
    }
    picture.save(desk.path("dotted.png")).unwrap();
    let [outer @ [x, y, width, height]] = boxes(&desk.detect("--model yunet dotted.png")[0]).try_into().unwrap();
    picture.view(x as u32, y as u32, width as u32, height as u32).to_image().save(desk.path("crop.png")).unwrap();
    let in_crop = boxes(&desk.detect("--cascade all.xml --min-neighbors 0 crop.png")[0]);
    let moved: Vec<_> = in_crop.iter().map(|[left, top, width, height]| [left + x, top + y, *width, *height]).collect();
    assert!(!moved.is_empty());
    for detectors in [
        "--model yunet --cascade all.xml --inside yunet",
        "--cascade all.xml --inside yunet",
        "--cascade all.xml --inside spot.onnx",
        "--cascade all.xml --inside spot --model spot.onnx",
    ] {
        let record = &desk.detect(&format!("{detectors} --min-neighbors 0 dotted.png"))[0];
        assert_eq!(boxes(record), [&[outer], &moved[..]].concat(), "{detectors}");
        assert!(detections(record)[1]["parent"] == 0 && detections(record)[1].get("landmarks").is_none());
    }
}

#[test]
fn a_networks_boxes_are_tracked_through_a_gap() {
    let desk = desk_with_model();
    for index in 0..6 {
        let centres = [(40 + 8 * index, 60)];
        spots(160, 120, if index == 4 { &[] } else { &centres }).save(desk.path(&format!("{index}.png"))).unwrap();
    }
    desk.ffmpeg("-framerate 10 -i %d.png -c:v ffv1 moving.mkv");
    let tracked = desk.detect("--model yunet --track moving.mkv");
    let only = |record: &Value| <&[Value; 1]>::try_from(detections(record)).unwrap()[0].clone();
    assert!(tracked.iter().map(only).all(|found| found["id"] == 1 && found["landmarks"].is_array()));
    let carried: Vec<_> = tracked.iter().map(|record| only(record)["neighbors"] == 0).collect();
    assert_eq!(carried, [false, false, false, false, true, false]);
}

#[test]
fn a_settings_file_names_a_network_and_resuming_checks_its_contents() {
    let desk = desk_with_model();
    desk.write("mine/net.onnx", spot_finder());
    desk.write("mine/s.toml", "version = 2\n[[searches]]\nmodel = 'net.onnx'\n");
    let expected = desk.detect("--model mine/net.onnx spots.png");
    assert_eq!(desk.detect("--settings mine/s.toml spots.png"), expected);
    assert_eq!(desk.detect("--settings mine/s.toml --cascade frontalface_default a.png"), desk.detect("a.png"));

    let line = "detect --backend cpu --model yunet -o r.csv --resume spots.png";
    desk.succeed(line);
    fs::copy(desk.path("spots.png"), desk.path("more.png")).unwrap();
    desk.succeed(&format!("{line} more.png"));
    let clean = desk.succeed("detect --backend cpu --model yunet --format csv spots.png more.png").out;
    assert_eq!(fs::read_to_string(desk.path("r.csv")).unwrap(), clean);
    desk.write("models/yunet.onnx", random_network(1, false));
    desk.fail(line, 1, "other settings");
}

#[test]
fn evaluate_bench_and_inspect_take_a_network() {
    let desk = desk_with_model();
    desk.write("labels.txt", "spots.png\n3\n44 44 32 32\n124 84 32 32\n0 120 32 32\n");
    let line = "evaluate --backend cpu --model yunet --truth labels.txt --sweep";
    let figures = &records(&desk.succeed(&format!("{line} --format json --curve curve.svg")))[0];
    assert_eq!(json!(["found", "false_positives", "min_confidence"].map(|key| &figures[key])), json!([2, 0, 0.7]));
    assert_eq!(figures["average_precision"], 2.0 / 3.0);
    assert!(desk.succeed(line).out.contains("best by F1: --min-confidence 0.7 (as you have it)"));

    let figures =
        &records(&desk.succeed("bench --backend cpu --seconds 0.01 --format json --model yunet spots.png"))[0];
    let timed: Vec<[i64; 5]> = serde_json::from_value(figures["detections"].clone()).unwrap();
    let timed: Vec<_> = timed.iter().map(|&[x, y, width, height, _]| [x, y, width, height]).collect();
    assert_eq!([timed], all_boxes(&desk.detect("--model yunet spots.png"))[..]);
    assert!(figures["windows"].as_u64() > figures["hits"].as_u64() && figures["median_ms"].as_f64() > Some(0.0));

    for line in ["inspect yunet", "inspect --model yunet", "inspect models/yunet.onnx"] {
        let about = desk.succeed(line).out;
        assert!(about.contains("yunet.onnx") && about.contains("parameters"), "{about}");
    }
}

#[test]
fn mistakes_with_a_network_are_named_and_nothing_falls_back_to_a_cascade() {
    let desk = Desk::new();
    desk.write("spot.onnx", spot_finder());
    desk.write("cut.onnx", &spot_finder()[..900]);
    desk.write("labels.txt", "a.png 0");
    let before = desk.tree(".");
    for (line, status, cause) in [
        ("detect --model spot.onnx --scale-factor 1.2 a.png", 2, "--scale-factor is for cascades"),
        ("detect --model spot.onnx --min-neighbors 3 a.png", 2, "a network has --min-confidence"),
        ("bench --model spot.onnx --min-neighbors 3 a.png", 2, "is for cascades"),
        ("--model spot.onnx --min-neighbors 3 a.png", 2, "is for cascades"),
        ("detect --model spot.onnx --min-confidence 2 a.png", 2, "from 0 to 1"),
        ("detect --model yunet --inside yunet a.png", 2, "inside itself"),
        ("detect --inside yunet a.png", 2, "--model"),
        ("evaluate --truth labels.txt --model spot.onnx --cascade eye", 2, "one kind of object"),
        ("detect --model yunet -o r.jsonl --annotate out a.png", 1, "HAARSCOPE_MODELS"),
        ("evaluate --truth labels.txt --model yunet", 1, "HAARSCOPE_MODELS"),
        ("detect --model unet a.png", 1, "`haarscope models` lists"),
        ("detect --model gone.onnx a.png", 1, "gone.onnx: "),
        ("detect --model cut.onnx a.png", 1, "cut.onnx: "),
        ("detect --cascade yunet a.png", 1, "use --model yunet"),
        ("detect --model spot.onnx -o spot.onnx a.png", 2, "-o names the file for the results"),
    ] {
        let run = desk.run(&format!("{line} --backend cpu"));
        assert!(
            run.status == status && run.err.contains(cause) && run.out.is_empty(),
            "{line}: {} {}",
            run.status,
            run.err
        );
    }
    assert!(desk.tree(".") == before);
}
