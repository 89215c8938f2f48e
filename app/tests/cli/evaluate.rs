//! Tests of `evaluate`.

use std::fs;

use image::GenericImageView;
use serde_json::{Value, json};

use crate::{Desk, all_boxes, frame, records};

/// Writes three copies of one face, labelled so that two are found, one label is missed and one box is false.
fn labelled_desk() -> Desk {
    let desk = Desk::new();
    fs::create_dir_all(desk.path("set/pos")).unwrap();
    for name in &["a", "b", "c"] {
        frame(0).save(desk.path(&format!("set/pos/{name}.png"))).unwrap();
    }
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
    assert_eq!(Vec::from_iter(desk.outputs("out").keys()), ["false/c-1.png", "missed/b-1.png"]);
    assert_eq!(image::open(desk.path("out/missed/b-1.png")).unwrap().dimensions(), (50, 40));
    let chart = fs::read_to_string(desk.path("curve.svg")).unwrap();
    assert!(["<polyline", "<circle", "--min-neighbors 3"].iter().all(|part| chart.contains(part)), "{chart}");

    let swept = desk.succeed("evaluate --backend cpu --truth set/info.dat --sweep --min-size 60");
    assert!(swept.out.ends_with("--scale-factor 1.1 --min-neighbors 3 (as you have it)\n"), "{}", swept.out);

    // The output of `detect` can serve as labels, as JSON lines or as COCO, and then scores perfectly.
    for format in ["jsonl", "coco"] {
        desk.succeed(&format!("detect --backend cpu --format {format} set/pos -o own.json"));
        let figures = &records(&desk.succeed("evaluate --backend cpu --truth own.json --overlap 1 --format json"))[0];
        assert_eq!(json!([figures["found"], figures["labels"], figures["false_positives"]]), json!([3, 3, 0]));
    }
    fs::remove_file(desk.path("set/pos/c.png")).unwrap();
    desk.fail("evaluate --backend cpu --truth set/info.dat", 1, "c.png: cannot open");
    desk.fail(
        "evaluate --backend cpu --truth set/info.dat --images nowhere",
        1,
        "nowhere: there is no such file or folder",
    );
    desk.write("lost.dat", "gone.png 0");
    desk.fail("evaluate --backend cpu --truth lost.dat", 1, "none of its pictures is there");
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

#[test]
fn wider_face_labels_are_read_and_invalid_faces_count_neither_way() {
    let desk = labelled_desk();
    let face = "67 46 95 95 0 0 0";
    let missed = "200 150 30 20 0 0 0";
    let labels = format!(
        "a.png\n2\n{face} 0 0 0\n{missed} 0 0 0\nb.png\n2\n{face} 1 0 0\n{missed} 1 0 0\nc.png\n0\n0 0 0 0 0 0 0 0 0 0\n"
    );
    desk.write("wider.txt", labels);
    let line = "evaluate --backend cpu --truth wider.txt --images set/pos";
    let figures = &records(&desk.succeed(&format!("{line} --format json")))[0];
    // The true box in a.png ties with the false one in c.png, so half of the labels are found at a precision of a half.
    assert_eq!(
        json!(["pictures", "labels", "found", "false_positives", "average_precision"].map(|key| &figures[key])),
        json!([3, 2, 1, 1, 0.25])
    );
    assert!(desk.succeed(line).out.contains("average precision 0.250"));
}
