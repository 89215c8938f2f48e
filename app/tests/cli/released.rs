//! Pins the options, output fields and stored files that users rely on. These lists and samples may grow, but nothing in
//! them may change.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::{Desk, records};

/// Returns every option in the help of a command and of its subcommands, paired with the command that has it.
pub fn options(desk: &Desk, command: &str) -> BTreeSet<(String, String)> {
    let help = desk.succeed(&format!("{command} -h")).out;
    let mut all = BTreeSet::new();
    let commands =
        help.lines().skip_while(|line| !["Commands:", "Filters:"].contains(line)).take_while(|line| !line.is_empty());
    for name in commands.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()) {
        if !["", "help"].contains(&name) {
            all.extend(options(desk, format!("{command} {name}").trim()));
        }
    }
    for line in help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --")) {
        let names = line.split_whitespace().take_while(|word| word.starts_with('-'));
        all.extend(names.map(|name| (command.to_owned(), name.trim_end_matches(',').to_owned())));
    }
    all.retain(|(_, option)| !["-h", "--help", "-V", "--version"].contains(&option.as_str()));
    all
}

#[test]
fn every_released_option_is_still_there() {
    let now = options(&Desk::new(), "");
    for (command, names) in
        include_str!("../data/released-options.txt").lines().map(|line| line.split_once(':').unwrap())
    {
        for name in names.split_whitespace() {
            assert!(now.contains(&(command.to_owned(), name.to_owned())), "{command} {name}");
        }
    }
}

#[track_caller]
fn assert_has(value: &Value, keys: &str) {
    assert!(keys.split(' ').all(|key| value.get(key).is_some()), "{value} lacks one of: {keys}");
}

#[test]
fn every_released_field_is_still_there() {
    let desk = Desk::new();
    desk.clip();
    let record =
        &desk.detect("--preset accurate --cascade eye --inside frontalface_alt --track --frames 3 clip.mkv")[2];
    assert_has(record, "source frame time width height detections");
    assert_has(&record["detections"][0], "x y width height neighbors score angle confidence label id");
    assert_has(&record["detections"][1], "parent");
    let csv = desk.succeed("detect --backend cpu --format csv 0.png").out;
    assert!(csv.starts_with("source,frame,time,x,y,width,height,neighbors,score,label,parent,id,angle,confidence"));

    desk.write("info.dat", "0.png 1 67 46 95 95");
    for (line, keys) in [
        ("bench --seconds 0.01 --format json 0.png", "backend device median_ms p99_ms passes_ms first_result_ms"),
        (
            "evaluate --truth info.dat --sweep --format json",
            "pictures labels found false_positives recall precision curve best average_precision",
        ),
        ("filter sobel --iterations 1 --format jsonl 0.png", "kernel_ms gb_per_second megapixels_per_second copy_ms"),
    ] {
        assert_has(&records(&desk.succeed(&format!("{line} --backend cpu")))[0], keys);
    }
}

#[test]
fn every_released_field_of_a_network_is_still_there() {
    let desk = crate::models::desk_with_model();
    let record = &desk.detect("--model yunet spots.png")[0];
    assert_has(&record["detections"][0], "x y width height neighbors score angle confidence landmarks label");
    let printed = |format| desk.succeed(&format!("detect --backend cpu --model yunet --format {format} spots.png")).out;
    assert!(printed("csv").starts_with(
        "source,frame,time,x,y,width,height,neighbors,score,label,parent,id,angle,confidence,right_eye_x,right_eye_y,\
         left_eye_x,left_eye_y,nose_x,nose_y,right_mouth_x,right_mouth_y,left_mouth_x,left_mouth_y"
    ));
    let coco: Value = serde_json::from_str(&printed("coco")).unwrap();
    assert_has(&coco["annotations"][0], "score confidence landmarks keypoints num_keypoints");
    assert_has(&coco["categories"][0], "keypoints");
}

#[cfg(unix)]
#[test]
fn jobs_recorded_in_version_1_can_be_resumed() {
    let desk = Desk::new();
    let results = include_str!("../data/resume-1-results.jsonl");
    desk.write("r.jsonl", results);
    desk.write(".r.jsonl.resume", include_str!("../data/resume-1-detect.jsonl"));
    desk.write("e/.haarscope.resume", include_str!("../data/resume-1-filter.jsonl"));
    // The finished input and its outputs are not pictures, so the test fails if they are read or written again.
    for name in ["in/a.png", "e/a.png", "c/a-frontalface_alt2-1.png"] {
        desk.write(name, "done");
    }
    std::fs::rename(desk.path("a.png"), desk.path("in/b.png")).unwrap();

    desk.succeed("detect --backend cpu in -o r.jsonl --crops c --cascade frontalface_alt2 --resume");
    assert_eq!(
        std::fs::read_to_string(desk.path("r.jsonl")).unwrap(),
        results.to_owned() + &results.replace("a.png", "b.png")
    );
    desk.succeed("filter sobel --backend cpu in -o e/ --resume");
    assert!(desk.tree("e")["a.png"] == b"done" && desk.path("e/b.png").exists());
}

#[test]
fn a_training_recorded_in_version_1_can_be_resumed() {
    let desk = Desk::new();
    let first_stage = include_str!("../data/trained-1.xml");
    desk.write("face.xml", first_stage);
    desk.write("info.dat", "a.png 1 177 66 95 95");
    let options = "--backend cpu --window 14x14 --num-positives 200 --num-negatives 200 --stages 2";
    let run = desk.succeed(&format!("train {options} --truth info.dat -o face.xml"));
    assert!(run.err.contains("Resuming after stage 1 of face.xml"), "{}", run.err);
    let resumed = std::fs::read_to_string(desk.path("face.xml")).unwrap();
    let thresholds =
        |xml: &str| xml.lines().filter(|line| line.contains("<stageThreshold>")).map(str::to_owned).collect();
    let (before, after): (Vec<_>, Vec<_>) = (thresholds(first_stage), thresholds(&resumed));
    assert_eq!((&after[..1], after.len()), (&before[..], 2));
}
