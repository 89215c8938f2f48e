//! Tests that a folder of hidden copies is safe to send, and that nothing quietly weakens the hiding.

use std::fs;

use haarscope_tests::networks::spots;

#[cfg(unix)]
use crate::finish;
use crate::{Desk, hide::HIDE, media::contains, models::desk_with_model};

fn desk_with_pupils() -> Desk {
    let desk = desk_with_model();
    desk.write("school/class-3b/alice.png", desk.read("spots.png"));
    spots(100, 100, &[]).save(desk.path("school/bob.JPG")).unwrap();
    desk
}

#[test]
fn no_other_command_writes_into_it() {
    let desk = desk_with_pupils();
    desk.write("info.dat", "spots.png 1 5 5 30 30");
    desk.succeed(&format!("{HIDE} school -o parent/out"));
    desk.write("in/out/new.png", desk.read("spots.png"));
    let before = desk.tree("parent/out");
    for line in [
        "detect school --annotate parent/out",
        "detect school --crops parent/out/crops",
        "detect school -o parent/out/faces.jsonl",
        "detect in --annotate parent",
        "crop school -o parent/out/class-3b",
        "filter gray school -o parent/out/",
        "filter gray spots.png -o parent/out/gray.png",
        "evaluate --truth info.dat --crops parent/out",
        "evaluate --truth info.dat --curve parent/out/curve.svg",
        "train --truth info.dat -o parent/out/cascade.xml",
    ] {
        desk.fail(&format!("{line} --backend cpu --overwrite"), 1, "it holds copies with hidden faces");
        assert!(desk.tree("parent/out") == before, "{line}");
    }

    // Once its copies are gone, it is an ordinary folder again.
    for name in desk.outputs("parent/out").keys() {
        fs::remove_file(desk.path("parent/out").join(name)).unwrap();
    }
    desk.detect("school --annotate parent/out");
}

#[test]
fn hide_does_not_write_among_outputs_that_show_faces() {
    for other in
        ["detect school --annotate out", "crop school -o out", "crop school -o out/heads", "detect school -o out/r.csv"]
    {
        let desk = desk_with_pupils();
        desk.succeed(&format!("{other} --backend cpu"));
        let before = desk.tree("out");
        desk.fail(&format!("{HIDE} school -o out --overwrite"), 1, "it holds crops, annotated pictures or results");
        assert!(desk.tree("out") == before, "{other}");
    }
}

#[test]
fn a_copy_among_the_users_files_does_not_claim_the_folders_below() {
    let desk = desk_with_pupils();
    let run = desk.succeed(&format!("{HIDE} school/bob.JPG -o ."));
    assert!(run.err.contains("that hide did not write") && run.err.contains("spots.png"), "{}", run.err);
    desk.detect("spots.png --annotate boxed");
}

#[test]
fn its_records_hold_no_name_box_or_correction_and_still_resume() {
    let desk = desk_with_pupils();
    desk.write("boxes.csv", "source,x,y,width,height\nclass-3b/alice.png,123.125,10,20,20\n");
    let drawn = r#"{"action": "hide", "boxes": [{"x": 77.375, "y": 20, "width": 20, "height": 20}]}"#;
    let corrections = format!(r#"{{"version": 1, "corrections": {{"class-3b/alice.png": {{"faces": [{drawn}]}}}}}}"#);
    desk.write("school/.haarscope-corrections.json", corrections);
    let line = format!("{HIDE} school -o out --boxes boxes.csv --rename --resume");
    desk.succeed(&line);
    assert_eq!(Vec::from_iter(desk.outputs("out").into_keys()), ["0001.jpg", "0002.png"]);

    // A new input sorts first, and takes the next number.
    desk.write("out/0002.png", "not written again");
    desk.write("school/aaron.png", desk.read("spots.png"));
    desk.fail(&line, 0, "0001.jpg: nothing is hidden");
    assert_eq!(Vec::from_iter(desk.outputs("out").into_keys()), ["0001.jpg", "0002.png", "0003.png"]);
    assert_eq!(desk.read("out/0002.png"), b"not written again");
    for (name, bytes) in desk.tree("out") {
        for secret in ["school", "class-3b", "alice", "bob", "aaron", "123.125", "77.375", "width"] {
            assert!(!contains(&bytes, secret.as_bytes()), "{name} holds {secret}");
        }
    }
}

#[test]
fn copies_from_other_settings_are_named_at_the_end() {
    let desk = desk_with_pupils();
    desk.succeed(&format!("{HIDE} spots.png -o out --margin 0"));
    assert!(!desk.succeed(&format!("{HIDE} school/bob.JPG -o out --margin 0")).err.contains("also holds"));
    let run = desk.succeed(&format!("{HIDE} school -o out"));
    assert!(run.err.replace('\\', "/").contains("by an earlier version: out/spots.png\n"), "{}", run.err);
}

#[cfg(unix)]
#[test]
fn saved_corrections_apply_as_far_as_they_hide_and_the_rest_need_a_command_that_is_printed() {
    let desk = desk_with_model();
    let mut picture = spots(300, 160, &[(60, 60), (140, 100)]);
    image::imageops::replace(&mut picture, &spots(8, 8, &[(4, 4)]), 250, 20);
    fs::create_dir(desk.path("it's mine")).unwrap();
    picture.save(desk.path("it's mine/a.png")).unwrap();
    let faces = r#"[
        {"action": "spare", "found": {"x": 44, "y": 44, "width": 32, "height": 32}},
        {"action": "hide", "found": {"x": 124, "y": 84, "width": 32, "height": 32},
         "boxes": [{"x": 200, "y": 100, "width": 32, "height": 32}]},
        {"action": "hide", "boxes": [{"x": 246, "y": 16, "width": 16, "height": 16}]}]"#;
    let corrections = "it's mine/.haarscope-corrections.json";
    desk.write(corrections, format!(r#"{{"version": 1, "corrections": {{"a.png": {{"faces": {faces}}}}}}}"#));
    let hide = || finish(desk.command(&format!("{HIDE} -o out --style solid --resume --")).arg("it's mine"), &[]);

    let printed = hide().err;
    assert_eq!(desk.lit_pixels("out/a.png"), 0);
    let command = printed.lines().find_map(|line| line.split_once("run: ")).unwrap().1;
    assert_eq!(finish(desk.program("sh").args(["-c", command]), &[]).status, 0);
    assert_eq!(desk.lit_pixels("out/a.png"), 2 * 32 * 32);
    hide();
    assert_eq!(desk.lit_pixels("out/a.png"), 0);

    desk.write(corrections, "{");
    let run = hide();
    assert!(run.status == 1 && run.err.contains("not a whole corrections file"), "{}", run.err);
}

#[test]
fn a_settings_file_that_names_no_search_leaves_the_network_in_place() {
    let desk = desk_with_model();
    desk.write("s.toml", "version = 1\nmirror = true\n");
    desk.succeed(&format!("{HIDE} spots.png -o out --style solid --settings s.toml"));
    assert_eq!(desk.lit_pixels("out/spots.png"), 0);
    desk.succeed("crop --backend cpu spots.png -o heads --settings s.toml");
    assert_eq!(desk.outputs("heads").len(), 2);
}

#[test]
fn a_lower_confidence_never_hides_less() {
    let desk = desk_with_model();
    // The generated network is less sure of a dimmer square. In so large a picture, each is a small face.
    let mut picture = image::GrayImage::from_pixel(1000, 800, [20].into());
    for index in 0..20 {
        let square = image::GrayImage::from_pixel(32, 32, [201 + 2 * index].into());
        image::imageops::replace(
            &mut picture,
            &square,
            44 + 96 * i64::from(index % 10),
            44 + 96 * i64::from(index / 10),
        );
    }
    picture.save(desk.path("dim.png")).unwrap();
    let visible = [
        "--min-confidence 1",
        "--min-confidence 0.7",
        "",
        "--min-confidence 0.65",
        "--min-confidence 0.6",
        "--min-confidence 0.1",
    ]
    .map(|option| {
        desk.succeed(&format!("{HIDE} dim.png -o out --style solid {option}"));
        desk.lit_pixels("out/dim.png")
    });
    assert!(visible.is_sorted_by(|a, b| a >= b) && visible[2] == visible[3] && visible[0] > visible[5], "{visible:?}");
}

#[test]
fn it_stays_one_with_a_note_in_it_or_edited_copies_and_every_stranger_is_named() {
    let desk = desk_with_pupils();
    desk.write("out/README.txt", "for the newsletter");
    desk.succeed(&format!("{HIDE} school -o out"));
    desk.write("out/bob.JPG_original", "a backup");
    desk.write("out/class-3b/alice.png", desk.read("spots.png"));
    let run = desk.succeed(&format!("{HIDE} school -o out --resume"));
    assert!(["bob.JPG_original", "alice.png"].iter().all(|name| run.err.contains(name)), "{}", run.err);
    desk.fail(&format!("{HIDE} school/bob.JPG -o out --rename"), 0, "bob.JPG\n");

    for name in desk.outputs("out").keys() {
        desk.write(&format!("out/{name}"), "resized");
    }
    desk.fail("crop --backend cpu school -o out/heads", 1, "it holds copies with hidden faces");
}

#[cfg(unix)]
#[test]
fn corrections_apply_through_a_link() {
    let desk = desk_with_pupils();
    let drawn = r#"{"action": "hide", "boxes": [{"x": 40, "y": 40, "width": 20, "height": 20}]}"#;
    let corrections = format!(r#"{{"version": 1, "corrections": {{"bob.JPG": {{"faces": [{drawn}]}}}}}}"#);
    desk.write("school/.haarscope-corrections.json", corrections);
    std::os::unix::fs::symlink("school/bob.JPG", desk.path("picked.jpg")).unwrap();
    desk.succeed(&format!("{HIDE} picked.jpg -o out --style solid"));
    assert!(image::open(desk.path("out/picked.jpg")).unwrap().into_luma8()[(50, 50)][0] < 5);
}
