//! Tests that `evaluate`, `train` and `hide --boxes` take labels as other tools write them, and all that `detect` writes.

use image::{GrayImage, ImageEncoder, codecs::jpeg::JpegEncoder, imageops};
use serde_json::{Value, json};

use crate::{Desk, finish, frame, records};

const HIDE: &str = "hide --backend cpu --style solid --shape box --margin 0 --only-boxes --overwrite";
/// The face in `frame(0)`, which is 240x180, as YOLO has it.
const YOLO_FACE: &str = "0 0.4771 0.5194 0.3958 0.5278";

fn grey(desk: &Desk, name: &str) -> GrayImage {
    image::open(desk.path(name)).unwrap().into_luma8()
}

fn is_black(desk: &Desk, name: &str, (x, y): (u32, u32)) -> bool {
    grey(desk, name)[(x, y)][0] < 4
}

/// Returns the number of pictures, of labels, of those found, and of false boxes.
fn score(desk: &Desk, options: &str) -> Value {
    let figures = &records(&desk.succeed(&format!("evaluate --backend cpu --format json --truth {options}")))[0];
    json!(["pictures", "labels", "found", "false_positives"].map(|key| &figures[key]))
}

impl Desk {
    fn save_face(&self, name: &str) {
        self.write(name, self.read("face.png"));
    }

    /// Writes `turned.jpg`, which is `frame(0)` stored a quarter turn anticlockwise, with the tag that undoes that.
    fn save_turned_face(&self) {
        let stored = imageops::rotate270(&frame(0).into_rgb8());
        let mut jpeg = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 95);
        encoder.set_exif_metadata(b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0".into()).unwrap();
        encoder.write_image(&stored, 180, 240, image::ExtendedColorType::Rgb8).unwrap();
        self.write("turned.jpg", jpeg);
    }
}

#[test]
fn every_format_that_detect_writes_reads_back_as_the_same_masks_and_a_perfect_score() {
    let desk = Desk::with_face();
    let names = ["+1.png", "'=a.png", "sub/ b, c.png", "sub/deep/d.png"];
    for name in names {
        desk.save_face(&format!("in/{name}"));
    }
    #[cfg(target_os = "linux")]
    let names = {
        let name: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(b"caf\xe9.png");
        std::fs::copy(desk.path("face.png"), desk.path("in").join(name)).unwrap();
        [&names[..], &["not UTF-8"]].concat()
    };
    let mut first = None;
    for format in ["jsonl", "csv", "coco", "table", "yolo", "voc"] {
        desk.succeed(&format!("detect --backend cpu in --format {format} -o {format}"));
        desk.succeed(&format!("{HIDE} in -o {format}-out --boxes {format}"));
        let copies = desk.outputs(&format!("{format}-out"));
        assert!(
            is_black(&desk, &format!("{format}-out/+1.png"), (110, 90))
                && copies.values().all(|copy| *copy == copies["+1.png"]),
            "{format}"
        );
        assert!(*first.get_or_insert(copies.clone()) == copies, "{format}");
        let images = if format == "yolo" { "--images in" } else { "" };
        assert_eq!(
            score(&desk, &format!("{format} {images}")),
            json!([names.len(), names.len(), names.len(), 0]),
            "{format}"
        );
    }
    assert_eq!(desk.read("yolo/classes.txt"), b"face\n");
    desk.fail("detect --backend cpu in -o x.xmp", 2, "--format xmp -o DIR");
    desk.fail("detect --backend cpu in --format voc", 2, "give -o a folder");
}

#[test]
fn boxes_land_on_their_own_frames_of_a_video_or_are_refused() {
    let desk = Desk::new();
    desk.clip();
    let masks = |boxes: &str| {
        desk.succeed(&format!("{HIDE} clip.mkv -o out --boxes {boxes} --report masks.jsonl"));
        desk.read("masks.jsonl")
    };
    for format in ["jsonl", "csv", "coco", "table"] {
        desk.succeed(&format!("detect --backend cpu clip.mkv --max-angle 15 --format {format} -o {format}"));
        assert_eq!(masks(format), masks("jsonl"), "{format}");
    }
    let csv = String::from_utf8(desk.read("csv")).unwrap();
    desk.write("timed.csv", csv.replacen("frame", "frame_id", 1));
    assert_eq!(masks("timed.csv"), masks("jsonl"));
    for (text, cause) in [
        ("source,x,y,width,height\nclip.mkv,1,2,30,40", "neither a `frame` nor a `time`"),
        ("source,time,x,y,width,height\nclip.mkv,500,1,2,30,40", "past its end"),
    ] {
        desk.write("bad.csv", text);
        desk.fail(&format!("{HIDE} clip.mkv -o refused --boxes bad.csv"), 1, cause);
        assert!(desk.outputs("refused").is_empty());
    }
    desk.fail("detect --backend cpu clip.mkv --format yolo -o labels", 1, "is for single pictures");
}

#[test]
fn hide_covers_every_class_and_ignored_boxes_and_refuses_a_picture_with_a_bad_one() {
    let desk = Desk::with_face();
    let coco = |more: &str| {
        format!(
            r#"{{"images": [{{"id": 1, "file_name": "face.png"}}, {{"id": 2, "file_name": "a.png"}}],
            "categories": [{{"id": 1, "name": "face"}}, {{"id": 2, "name": "child"}}], "annotations": [{more}
            {{"image_id": 1, "category_id": 1, "bbox": [67, 46, 95, 95], "ignore": 1}}, {{"image_id": 1, "category_id": 2, "bbox": [0, 0, 20, 20]}}]}}"#
        )
    };
    desk.write("c.json", coco(""));
    for (option, expected) in [("", [true, true]), ("--category Child", [false, true])] {
        desk.succeed(&format!("{HIDE} face.png -o out --boxes c.json {option}"));
        assert_eq!([(110, 90), (10, 10)].map(|place| is_black(&desk, "out/face.png", place)), expected);
    }
    desk.write("c.json", coco(r#"{"image_id": 2, "category_id": 1, "bbox": []},"#));
    desk.fail(&format!("{HIDE} face.png a.png -o some --boxes c.json"), 1, "a.png: c.json: its box number 1");
    assert_eq!(Vec::from_iter(desk.outputs("some").into_keys()), ["face.png"]);
    desk.fail("evaluate --backend cpu --truth c.json", 0, "skipped bad boxes (1)");
}

#[test]
fn boxes_for_another_size_are_scaled_or_turned_if_that_is_certain() {
    let desk = Desk::with_face();
    desk.save_turned_face();
    let write = |name: &str, [width, height]: [u32; 2], class: &str, bbox: [f64; 4]| {
        let images = json!([{"id": 1, "file_name": name, "width": width, "height": height}]);
        let annotations = json!([{"image_id": 1, "category_id": 1, "bbox": bbox}]);
        desk.write(
            "c.json",
            json!({"images": images, "categories": [{"id": 1, "name": class}], "annotations": annotations}).to_string(),
        );
    };
    for (name, size, bbox, done) in [
        ("face.png", [120, 90], [37.0, 23.0, 40.0, 48.0], "scaled from 120x90 to 240x180"),
        ("turned.jpg", [180, 240], [46.0, 86.0, 95.0, 80.0], "turned from 180x240"),
        ("turned.jpg", [180, 240], [55.5, 61.3, 60.0, 126.7], "scaled from 180x240"),
    ] {
        write(name, size, "face", bbox);
        desk.fail(&format!("{HIDE} {name} -o out --boxes c.json"), 0, done);
        let covered = [(78, 50), (150, 137), (60, 50)].map(|place| is_black(&desk, &format!("out/{name}"), place));
        assert_eq!((covered, score(&desk, "c.json")), ([true, true, false], json!([1, 1, 1, 0])), "{done}");
    }
    for (name, size, class) in [("face.png", [200, 200], "face"), ("turned.jpg", [180, 240], "sign")] {
        write(name, size, class, [46.0, 86.0, 95.0, 80.0]);
        let cause = format!("a picture of {}x{}, but it is 240x180", size[0], size[1]);
        desk.fail(&format!("{HIDE} {name} -o out --boxes c.json"), 1, &cause);
        desk.fail("evaluate --backend cpu --truth c.json", 1, &cause);
    }
}

#[test]
fn a_path_that_names_another_file_does_not_match() {
    let desk = Desk::with_face();
    desk.save_face("day1/a.png");
    desk.save_face("day2/a.png");
    desk.succeed("detect --backend cpu day1 -o day1.csv");
    desk.fail(&format!("{HIDE} day2 -o out --boxes day1.csv"), 1, "no box for any of the inputs");
    std::fs::remove_dir_all(desk.path("day1")).unwrap();
    desk.succeed(&format!("{HIDE} day2 -o out --boxes day1.csv"));
}

#[test]
fn cvat_labelme_and_landmarks_are_read_by_evaluate_and_hide() {
    let desk = Desk::with_face();
    let shape = r#"{"label": "face", "shape_type": "rectangle", "points": [[162, 141], [67, 46]]}"#;
    let cvat = r#"<annotations><image name="face.png" width="240" height="180"><box label="face" xtl="67" ytl="46" xbr="162" ybr="141"/></image></annotations>"#;
    for (folder, file, text, truth) in [
        ("cvat", "all.xml", cvat.to_owned(), "cvat/all.xml"),
        (
            "me",
            "face.json",
            format!(
                r#"{{"version": "5", "shapes": [{shape}], "imagePath": "..\\face.png", "imageWidth": 240, "imageHeight": 180}}"#
            ),
            "me",
        ),
        ("points", "face.txt", format!("{YOLO_FACE} 0.4 0.45 0.55 0.45 0.48 0.55 0.42 0.65 0.53 0.65"), "points"),
    ] {
        desk.save_face(&format!("{folder}/face.png"));
        desk.write(&format!("{folder}/{file}"), text);
        assert_eq!(score(&desk, truth), json!([1, 1, 1, 0]), "{truth}");
        desk.succeed(&format!("{HIDE} {folder}/face.png -o out --boxes {truth}"));
        assert_eq!([(70, 50), (60, 50)].map(|place| is_black(&desk, "out/face.png", place)), [true, false], "{truth}");
    }
}

#[test]
fn an_ultralytics_set_is_paired_at_any_depth_and_its_bare_pictures_are_backgrounds() {
    let desk = Desk::with_face();
    for name in ["train/a", "val/1/2/3/4/5/b", "val/bare/c"] {
        desk.save_face(&format!("set/images/{name}.png"));
        if !name.contains("bare") {
            desk.write(&format!("set/labels/{name}.txt"), YOLO_FACE);
        }
    }
    desk.write("set/faces.yaml", "path: /home/ann/set\ntrain: images/train\nval: [../images/val]\nnames: {0: face}\n");
    for (truth, expected) in [("set/faces.yaml", [2, 1, 1, 1]), ("set/labels/val", [2, 1, 1, 1]), ("set", [3, 2, 2, 1])]
    {
        assert_eq!(score(&desk, truth), json!(expected), "{truth}");
    }
    desk.write("set/data.yaml", "names: [face");
    desk.fail("evaluate --backend cpu --truth set/labels", 1, "data.yaml: it is not YAML");
}

#[test]
fn xmp_regions_refer_to_the_stored_picture_as_exiftool_reads_them() {
    let desk = Desk::with_face();
    desk.save_turned_face();
    desk.succeed("detect --backend cpu turned.jpg --format xmp -o .");
    let run = finish(desk.program("exiftool").args(["-j", "-struct", "turned.jpg.xmp"]), &[]);
    let regions = &serde_json::from_str::<Value>(&run.out).unwrap()[0]["RegionInfo"];
    assert_eq!(
        [&regions["AppliedToDimensions"]["W"], &regions["RegionList"][0]["Type"]],
        [&json!(180), &json!("Face")]
    );
    let centre = ["X", "Y"].map(|axis| regions["RegionList"][0]["Area"][axis].as_f64().unwrap());
    assert!((centre[0] - 93.5 / 180.0).abs() < 0.015 && (centre[1] - 125.5 / 240.0).abs() < 0.015, "{centre:?}");

    finish(
        desk.program("exiftool").args([
            "-overwrite_original",
            "-tagsFromFile",
            "turned.jpg.xmp",
            "-xmp:all",
            "turned.jpg",
        ]),
        &[],
    );
    let run = desk.hide_by_cascade("turned.jpg -o out --keep-metadata");
    assert!(
        run.err.contains("named regions cannot be kept")
            && !crate::media::contains(&desk.read("out/turned.jpg"), b"RegionList")
    );
}

#[test]
fn labels_go_on_their_own_picture_and_not_on_a_namesake() {
    let desk = Desk::with_face();
    let hidden = |line: &str, copies: [&str; 2]| {
        desk.succeed(&format!("{HIDE} {line}"));
        copies.map(|copy| is_black(&desk, copy, (110, 90)))
    };
    for name in ["day1/a.png", "day1/sub/a.png", "images/a.png", "both/a.png", "both/a.tif"] {
        desk.save_face(name);
    }
    desk.succeed("detect --backend cpu day1/a.png --format voc -o voc");
    assert_eq!(hidden("day1 images -o 1 --boxes voc", ["1/day1/a.png", "1/images/a.png"]), [true, false]);
    desk.write("far/away/yolo/a.txt", YOLO_FACE);
    assert_eq!(hidden("day1 -o 2 --boxes far/away/yolo", ["2/a.png", "2/sub/a.png"]), [true, false]);
    desk.write("both/a.txt", YOLO_FACE);
    assert_eq!(hidden("both -o 3 --boxes both", ["3/a.png", "3/a.tif"]), [true, true]);

    desk.write("day1/boxes.csv", "label_name,bbox_x,bbox_y,bbox_width,bbox_height,image_name,image_width,image_height\nface,50,40,10,10,a.png,120,90");
    frame(1).save(desk.path("a.png")).unwrap();
    desk.fail(&format!("{HIDE} a.png -o 4 --boxes day1/boxes.csv"), 1, "may be the one beside it");
    std::fs::remove_file(desk.path("a.png")).unwrap();
    assert_eq!(hidden("day1 -o 4 --boxes day1/boxes.csv", ["4/a.png", "4/sub/a.png"]), [true, false]);
}

#[test]
fn voc_parts_and_angles_are_covered_and_a_lone_point_is_refused() {
    let desk = Desk::with_face();
    let edges = "<bndbox><xmin>60</xmin><ymin>80</ymin><xmax>160</xmax><ymax>100</ymax></bndbox>";
    let turned = "<attributes><attribute><name>rotation</name><value>90.0</value></attribute></attributes>";
    let part = format!("<part><name>face</name>{edges}{turned}</part>");
    desk.write("face.xml", format!("<annotation><object><name>person</name>{edges}{part}</object></annotation>"));
    desk.succeed(&format!("{HIDE} face.png -o out --boxes face.xml --category face"));
    assert_eq!([(110, 50), (150, 90)].map(|at| is_black(&desk, "out/face.png", at)), [true, false]);
    let point =
        json!({"imagePath": "face.png", "shapes": [{"label": "face", "shape_type": "point", "points": [[110, 90]]}]});
    desk.write("face.json", point.to_string());
    desk.fail(&format!("{HIDE} face.png -o other --boxes face.json"), 1, "no place and size");
}
