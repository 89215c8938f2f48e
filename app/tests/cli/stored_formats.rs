//! Tests that what a release stored is still read. Each sample was written by a release, and must never be edited.

use crate::Desk;

#[cfg(unix)]
#[test]
fn jobs_recorded_in_version_1_can_be_resumed() {
    let desk = Desk::new();
    let results = include_str!("../../../tests/data/resume-1-results.jsonl");
    desk.write("r.jsonl", results);
    desk.write(".r.jsonl.resume", include_str!("../../../tests/data/resume-1-detect.jsonl"));
    desk.write("e/.haarscope.resume", include_str!("../../../tests/data/resume-1-filter.jsonl"));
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

#[cfg(unix)]
#[test]
fn hiding_cropping_and_annotating_recorded_in_version_1_can_be_resumed() {
    let desk = Desk::new();
    desk.write("h/.haarscope.resume", include_str!("../../../tests/data/resume-1-hide.jsonl"));
    desk.write("c/.haarscope.resume", include_str!("../../../tests/data/resume-1-crop.jsonl"));
    desk.write(".r.jsonl.resume", include_str!("../../../tests/data/resume-1-annotate.jsonl"));
    desk.write("r.jsonl", include_str!("../../../tests/data/resume-1-results.jsonl"));
    desk.write("boxes.jsonl", r#"{"source":"in/boxed.png","detections":[{"x":11,"y":12,"width":23,"height":24}]}"#);
    let finished_outputs = ["h/a.png", "h/blank.png", "h/boxed.png", "c/a-1.png", "boxed/a.png"];
    for name in ["in/a.png", "in/blank.png", "in/boxed.png"].iter().chain(&finished_outputs) {
        desk.write(name, "done");
    }
    std::fs::rename(desk.path("a.png"), desk.path("in/new.png")).unwrap();

    let options = "--backend cpu --cascade frontalface_alt2 --resume";
    let run = desk.succeed(&format!("hide {options} in -o h --boxes boxes.jsonl"));
    assert!(run.err.contains("blank.png: nothing is hidden"), "{}", run.err);
    let run = desk.succeed(&format!("crop {options} in -o c --size 40x50"));
    assert!(run.err.contains("blank.png: no face"), "{}", run.err);
    desk.succeed(&format!("detect {options} in/a.png in/new.png -o r.jsonl --annotate boxed"));
    assert!(finished_outputs.iter().all(|name| desk.read(name) == b"done"));
    let rewritten = String::from_utf8(desk.read("h/.haarscope.resume")).unwrap();
    assert!(["../in", "blank", "boxed", "width"].iter().all(|secret| !rewritten.contains(secret)), "{rewritten}");
    assert!(["h/new.png", "c/new-1.png", "boxed/new.png"].iter().all(|name| desk.path(name).exists()));
}

#[cfg(unix)]
#[test]
fn outputs_that_a_journal_of_version_1_names_may_be_replaced() {
    let desk = Desk::new();
    desk.write("h/.haarscope.resume", include_str!("../../../tests/data/resume-1-hide.jsonl"));
    desk.write(".r.jsonl.resume", include_str!("../../../tests/data/resume-1-annotate.jsonl"));
    desk.write("r.jsonl", include_str!("../../../tests/data/resume-1-results.jsonl"));
    for name in ["h/a.png", "h/blank.png", "boxed/a.png"] {
        desk.write(name, name);
    }
    desk.fail("detect --backend cpu a.png --annotate h", 1, "it holds copies with hidden faces");
    desk.succeed("detect --backend cpu a.png -o r.jsonl --annotate boxed");
    // The first run replaces the journal, and the second still knows the other copy.
    desk.hide_by_cascade("a.png -o h");
    std::fs::rename(desk.path("a.png"), desk.path("blank.png")).unwrap();
    desk.hide_by_cascade("blank.png -o h");
    assert!(["h/a.png", "h/blank.png", "boxed/a.png"].iter().all(|name| image::open(desk.path(name)).is_ok()));
}

#[test]
fn a_training_recorded_in_version_1_can_be_resumed() {
    let desk = Desk::new();
    let first_stage = include_str!("../../../tests/data/trained-1.xml");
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

#[cfg(unix)]
#[test]
fn jobs_recorded_in_version_2_can_be_resumed() {
    let desk = Desk::new();
    let results = include_str!("../../../tests/data/resume-1-results.jsonl");
    desk.write("r.jsonl", results);
    desk.write(".r.jsonl.resume", include_str!("../../../tests/data/resume-2-detect.jsonl"));
    desk.write("h/.haarscope.resume", include_str!("../../../tests/data/resume-2-hide.jsonl"));
    desk.write("h/0001.png", "done");
    // The input has its recorded length and time, but is no picture, so the test fails if it is read.
    desk.write("in/a.png", vec![0; desk.read("a.png").len()]);
    let recorded_time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_700_000_000);
    std::fs::File::options().write(true).open(desk.path("in/a.png")).unwrap().set_modified(recorded_time).unwrap();

    let options = "--backend cpu --cascade frontalface_alt2 --resume";
    desk.succeed(&format!("hide {options} in -o h --rename"));
    desk.succeed(&format!("detect {options} in -o r.jsonl"));
    assert!(desk.read("h/0001.png") == b"done" && desk.read("r.jsonl") == results.as_bytes());
}

#[test]
fn a_folder_record_of_version_1_says_what_the_folder_is_for_and_which_files_are_its_own() {
    let desk = Desk::new();
    desk.write("out/.haarscope-output", include_str!("../../../tests/data/output-1.jsonl"));
    desk.write("out/a.png", include_bytes!("../../../tests/data/output-1.png"));
    desk.fail("detect --backend cpu a.png --crops out", 1, "it holds copies with hidden faces");
    desk.hide_by_cascade("a.png -o out");
    assert_eq!(image::image_dimensions(desk.path("out/a.png")).unwrap(), (512, 512));
}
