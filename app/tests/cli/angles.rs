//! Sweeps, presets and `evaluate`.

use std::fs;

use image::GenericImageView;
use serde_json::{Value, json};

use crate::{Desk, all_boxes, boxes, frame, records};

#[test]
fn a_turned_head_is_boxed_hidden_and_cropped_upright() {
    let desk = Desk::new();
    frame(0).save(desk.path("f.png")).unwrap();
    desk.ffmpeg("-i f.png -vf rotate=-3*PI/4 turned.png");
    assert_eq!(all_boxes(&desk.detect("turned.png")), [[[0; 4]; 0]]);
    let record = &desk.detect("--preset any-angle --annotate boxed --blur hidden --crops crops turned.png")[0];
    let ([[x, y, side, _]], face) = (boxes(record).try_into().unwrap(), &record["detections"][0]);
    assert!(
        (face["angle"].as_f64().unwrap() + 135.0).abs() < 12.0 && face["confidence"].as_f64().unwrap() > 0.9,
        "{face}"
    );

    // The box stands on a corner, so the corner of the upright one is untouched, and the point above its middle is not.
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

fn labelled_desk() -> Desk {
    let desk = Desk::new();
    fs::create_dir_all(desk.path("set/pos")).unwrap();
    ["a", "b", "c"].iter().for_each(|name| frame(0).save(desk.path(&format!("set/pos/{name}.png"))).unwrap());
    desk.write("set/info.dat", "pos\\a.png 1 67 46 95 95\r\npos/b.png 2 67 46 95 95 200 150 50 40\r\npos/c.png 0\r\n");
    desk
}

#[test]
fn evaluate_counts_draws_and_saves_the_mistakes() {
    let desk = labelled_desk();
    let table = desk.succeed("evaluate --backend cpu --truth set/info.dat --curve curve.svg --crops out").out;
    assert!(
        ["2 of 3", "recall           66.7%", "precision        66.7%", "false positives  1"]
            .iter()
            .all(|fact| table.contains(fact)),
        "{table}"
    );
    assert_eq!(Vec::from_iter(desk.tree("out").keys()), ["false/c-1.png", "missed/b-1.png"]);
    assert_eq!(image::open(desk.path("out/missed/b-1.png")).unwrap().dimensions(), (50, 40));
    assert!(fs::read_to_string(desk.path("curve.svg")).unwrap().contains("<circle cx='115.6' cy='244.0'"));

    let swept = desk.succeed("evaluate --backend cpu --truth set/info.dat --sweep --min-size 60");
    assert!(swept.out.ends_with("--scale-factor 1.1 --min-neighbors 3 (as you have it)\n"), "{}", swept.out);

    // Its own detections, as JSON lines or as COCO, are found to the last one.
    for format in ["jsonl", "coco"] {
        desk.succeed(&format!("detect --backend cpu --format {format} set/pos -o own.json"));
        let figures = &records(&desk.succeed("evaluate --backend cpu --truth own.json --overlap 1 --format json"))[0];
        assert_eq!(json!([figures["found"], figures["labels"], figures["false_positives"]]), json!([3, 3, 0]));
    }
    fs::remove_file(desk.path("set/pos/c.png")).unwrap();
    desk.fail("evaluate --backend cpu --truth set/info.dat", 1, "c.png: cannot open");
    desk.fail("evaluate --backend cpu --truth set/info.dat --images nowhere", 1, "none of its pictures is there");
}

#[test]
fn every_point_of_a_sweep_is_what_those_settings_give() {
    let desk = labelled_desk();
    desk.write("set/info.dat", "pos/a.png 1 92 108 46 23\npos/b.png 0\npos/c.png 0\n");
    let line = "evaluate --backend cpu --truth set/info.dat --format json --cascade smile";
    let swept = &records(&desk.succeed(&format!("{line} --sweep")))[0];
    let points = swept["curve"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|point| [1, 2, 5].contains(&point["min_neighbors"].as_i64().unwrap()));
    let mut distinct = std::collections::BTreeSet::new();
    for point in points.chain([&swept["best"]]) {
        let options = format!("--scale-factor {} --min-neighbors {}", point["scale_factor"], point["min_neighbors"]);
        let boxes: usize =
            all_boxes(&desk.detect(&format!("--cascade smile {options} set/pos"))).iter().map(Vec::len).sum();
        let count = |key: &str| Value::as_u64(&point[key]).unwrap() as usize;
        assert_eq!(count("found") + count("false_positives"), boxes, "{options}");
        distinct.insert(boxes);
    }
    assert!(distinct.len() > 2);
}
