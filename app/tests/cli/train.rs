//! Tests of `haarscope train`, and of the label formats that it shares with `evaluate`.

use std::io::{BufRead, BufReader};

use haarscope_core::Rect;
use haarscope_tests::shapes::scene;
use image::imageops;

use crate::{Desk, records};

pub const QUICK: &str = "--backend cpu --window 14x14 --num-positives 200 --num-negatives 200";

/// Writes `count` scenes with an object into `folder`, and two without into `neg`. Returns the objects' boxes.
pub fn write_scenes(desk: &Desk, folder: &str, count: u64) -> Vec<Rect> {
    let save = |folder: &str, seed: u64, has_object| {
        let (picture, objects) = scene(seed, has_object);
        std::fs::create_dir_all(desk.path(folder)).unwrap();
        picture.save(desk.path(&format!("{folder}/{}.png", seed % 100))).unwrap();
        objects
    };
    for seed in 100..102 {
        drop(save("neg", seed, false));
    }
    (0..count).flat_map(|seed| save(folder, seed, true)).collect()
}

pub fn info_dat(folder: &str, boxes: &[Rect]) -> String {
    let line = |(index, Rect { x, y, width, height }): (usize, &Rect)| {
        format!("{folder}{index}.png 1 {x} {y} {width} {height}\r\n")
    };
    boxes.iter().enumerate().map(line).collect()
}

fn read(desk: &Desk, name: &str) -> String {
    std::fs::read_to_string(desk.path(name)).unwrap()
}

#[test]
fn every_format_of_labels_trains_the_same_cascade_and_scores_the_same() {
    let desk = Desk::new();
    let boxes = write_scenes(&desk, "set/images/train", 5);
    write_scenes(&desk, "voc/JPEGImages", 5);
    desk.write("set/info.dat", info_dat(r"D:\my project\train\", &boxes));
    desk.write("bg.txt", "C:\\other\\neg\\0.png\r\nC:\\other\\neg\\1.png \r\n");
    desk.write("set/data.yaml", "names: ['cat', 'sign']");
    for (index, &Rect { x, y, width, height }) in boxes.iter().enumerate() {
        let [across, down] = [(x, width, 200.0), (y, height, 150.0)]
            .map(|(at, side, whole)| ((f64::from(at) + f64::from(side) / 2.0) / whole, f64::from(side) / whole));
        let yolo = format!("0 0.5 0.5 0.1 0.1\n1 {:.6} {:.6} {:.6} {:.6}\n", across.0, down.0, across.1, down.1);
        desk.write(&format!("set/labels/train/{index}.txt"), yolo);
        let right = x + width as i32;
        let bottom = y + height as i32;
        let edges = format!("<xmin>{x}</xmin><ymin>{y}.0</ymin><xmax>{right}</xmax><ymax> {bottom} </ymax>");
        let part =
            "<part><name>bar</name><bndbox><xmin>1</xmin><ymin>1</ymin><xmax>9</xmax><ymax>9</ymax></bndbox></part>";
        let object =
            format!("<object><name>sign</name>{part}<difficult>0</difficult><bndbox>{edges}</bndbox></object>");
        desk.write(
            &format!("voc/Annotations/{index}.xml"),
            format!("<annotation><filename>old.jpg</filename>{object}</annotation>"),
        );
    }
    let run = desk.succeed(&format!("train {QUICK} --stages 3 --truth set/info.dat --backgrounds neg -o first.xml"));
    assert!(
        run.err.contains("5 objects and 7 backgrounds") && run.out.contains("detect --cascade first.xml"),
        "{}",
        run.err
    );
    let score = |labels: &str| {
        desk.succeed(&format!("evaluate --backend cpu --cascade first.xml --format json --truth {labels}"))
    };
    assert_eq!(records(&score("set/info.dat"))[0]["labels"], 5);
    for labels in ["set/labels/train --class sign", "set/labels --category 1", "voc/Annotations", "voc"] {
        desk.succeed(&format!("train {QUICK} --stages 3 --truth {labels} --backgrounds bg.txt -o other.xml"));
        assert_eq!(read(&desk, "other.xml"), read(&desk, "first.xml"), "{labels}");
        assert_eq!(score(labels).out, score("set/info.dat").out, "{labels}");
        std::fs::remove_file(desk.path("other.xml")).unwrap();
    }
    desk.fail("evaluate --truth set/labels", 1, "--category: cat, sign");
    desk.write("lone.txt", "0 0.5 0.5 0.1 0.1");
    desk.fail("evaluate --truth lone.txt", 1, "there is no lone.jpg");
    assert_eq!(records(&score("lone.txt --images neg/0.png"))[0]["labels"], 1);
}

#[test]
fn a_vec_file_trains_like_its_crops() {
    let desk = Desk::new();
    let mut vec = [4_u32, 20 * 16, 0].map(u32::to_le_bytes).concat();
    std::fs::create_dir(desk.path("crops")).unwrap();
    for (seed, rect) in (0..).zip(write_scenes(&desk, "pos", 4)) {
        let part =
            imageops::crop_imm(&scene(seed, true).0, rect.x as u32, rect.y as u32, rect.width, rect.height).to_image();
        let crop = imageops::thumbnail(&part, 20, 16);
        crop.save(desk.path(&format!("crops/{seed}.png"))).unwrap();
        vec.extend([0].into_iter().chain(crop.iter().flat_map(|&pixel| [pixel, 0])));
    }
    desk.write("all.vec", &vec);
    desk.write("cut.vec", &vec[..vec.len() - 1]);
    let train = "train --backend cpu --stages 1 --num-positives 99 --num-negatives 99 --backgrounds neg --positives";
    desk.succeed(&format!("{train} crops -o crops.xml"));
    desk.succeed(&format!("{train} all.vec --window 20x16 -o vec.xml"));
    assert_eq!(read(&desk, "vec.xml"), read(&desk, "crops.xml"));
    desk.fail(&format!("{train} all.vec -o x.xml"), 1, "all.vec: its samples have 320 pixels");
    desk.fail(&format!("{train} cut.vec --window 20x16 -o x.xml"), 0, "cut short, after 3 of its 4");
}

#[test]
fn a_score_on_very_little_background_is_not_passed_off_as_a_success() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("neg")).unwrap();
    desk.write("info.dat", "a.png 1 177 66 95 95");
    for (side, is_too_little) in [(40, true), (400, false)] {
        for seed in 0..30 {
            let background = imageops::resize(&scene(seed, false).0, side, side, imageops::Nearest);
            background.save(desk.path(&format!("neg/{seed}.png"))).unwrap();
        }
        let run = desk.succeed(&format!("train {QUICK} --stages 1 --truth info.dat --backgrounds neg -o {side}.xml"));
        assert_eq!(run.out.contains("too little background"), is_too_little, "{}", run.out);
    }
}

#[test]
fn a_killed_training_leaves_a_cascade_and_resumes_to_the_same_file() {
    let desk = Desk::new();
    desk.write("info.dat", info_dat("pos/", &write_scenes(&desk, "pos", 8)));
    let train = format!("train {QUICK} --truth info.dat -o");
    let whole = desk.succeed(&format!("{train} whole.xml"));
    assert!(whole.out.contains("The negatives ran out"), "{}", whole.out);
    let mut child = desk.command(&format!("{train} killed.xml")).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("    1 ")));
    child.kill().and_then(|()| child.wait()).unwrap();
    desk.succeed("inspect killed.xml");
    assert!(desk.succeed(&format!("{train} killed.xml")).err.contains("Resuming after stage"));
    assert_eq!(read(&desk, "killed.xml"), read(&desk, "whole.xml"));

    desk.fail(&format!("{train} whole.xml --seed 1 --stages 1"), 0, "kept as whole.old-1.xml");
    assert_eq!(read(&desk, "whole.old-1.xml"), read(&desk, "killed.xml"));
    desk.fail(&format!("{train} killed.xml --stages 1"), 0, "has more stages, so it is kept as killed.old-1.xml");
    assert_eq!(read(&desk, "killed.old-1.xml"), read(&desk, "whole.old-1.xml"));
}

#[test]
fn faults_in_the_inputs_are_counted_and_named() {
    let desk = Desk::new();
    let faults = "pos/0.png 1 900 900 30 30\npos/1.png 1 50 50 -20 20\npos/gone.png 1 0 0 30 30\npos/broken.png 1 0 0 30 30\npos/2.png 1 5 5 30";
    desk.write("info.dat", info_dat("pos/", &write_scenes(&desk, "pos", 4)) + faults);
    desk.write("pos/broken.png", "text");
    desk.write("empty.txt", "");
    let run = desk.succeed(&format!("train {QUICK} --stages 1 --truth info.dat --backgrounds pos/3.png -o x.xml"));
    for warning in [
        "skipped bad boxes (3): ",
        "backgrounds that show the object (1): pos/3.png",
        "4 objects and 1 background,",
        "900 900 30 30 lies outside",
        "missing (1): pos/gone.png",
        "read (1): pos/broken.png",
    ] {
        assert!(run.err.contains(warning), "{warning}: {}", run.err);
    }
    for (options, status, cause) in [
        ("--positives pos -o x.xml", 2, "needs backgrounds"),
        ("--truth info.dat -o x.png", 2, "end the cascade's name in .xml"),
        ("--truth info.dat -o x.xml --window 2x2", 2, "from 6 to 128"),
        ("--truth info.dat -o x.xml --backgrounds nowhere", 1, "nowhere: there is no such"),
        ("--truth info.dat -o x.xml --backgrounds empty.txt", 1, "empty.txt: it lists no pictures"),
        ("--positives info.dat --backgrounds neg -o x.xml", 1, "give it as --truth"),
    ] {
        desk.fail(&format!("train --backend cpu {options}"), status, cause);
    }
}
