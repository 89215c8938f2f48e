//! Tests of runs with many inputs: lists of names, COCO output, and resuming after a stop.

use std::{
    fs,
    process::{Command, Stdio},
    time::{Duration, SystemTime},
};

use image::DynamicImage;
use serde_json::{Value, json};

use crate::{Desk, finish, frame};

const DETECT: &str = "detect --backend cpu in --crops NAME/crops -o NAME/results.csv";
const FILTER: &str = "filter sobel --backend cpu in -o NAME/";

/// Returns the name and the modification time of each output picture.
fn stamps(desk: &Desk, folder: &str) -> Vec<(String, SystemTime)> {
    let stamp = |name: &String| desk.path(folder).join(name).metadata().ok()?.modified().ok();
    let names = desk.tree(folder).into_keys().filter(|name| name.ends_with(".png") && !name.contains(".haarscope"));
    names.filter_map(|name| stamp(&name).map(|stamp| (name, stamp))).collect()
}

#[test]
fn runs_that_are_killed_and_resumed_end_like_one_clean_run() {
    let desk = Desk::new();
    let mut random = fastrand::Rng::with_seed(6);
    desk.archive(400);
    for (line, journal) in [(DETECT, ".results.csv.resume"), (FILTER, ".haarscope.resume")] {
        let line = line.replace("NAME", "out");
        let clean = (desk.run(&line), desk.tree("out"));
        assert_eq!((clean.0.status, clean.0.err.lines().count()), (1, 57));
        fs::remove_dir_all(desk.path("out")).unwrap();

        let finished =
            || fs::read(desk.path("out").join(journal)).unwrap_or_default().split(|&byte| byte == b'\n').count();
        for signal in ["-KILL", "-INT", "-KILL", "-TERM", "-KILL"] {
            let goal = finished() + random.usize(5..40);
            let mut child = desk.command(&format!("{line} --resume")).stderr(Stdio::null()).spawn().unwrap();
            while finished() < goal && child.try_wait().unwrap().is_none() {
                std::thread::sleep(Duration::from_micros(200));
            }
            if cfg!(unix) {
                Command::new("sh").args(["-c", &format!("kill {signal} {}", child.id())]).output().unwrap();
            } else {
                child.kill().unwrap();
            }
            child.wait().unwrap();
        }
        let recorded = fs::read_to_string(desk.path("out").join(journal)).unwrap();
        let mut before = stamps(&desk, "out");
        before.retain(|(name, _)| recorded.contains(&json!(name).to_string()));
        let last = desk.run(&format!("{line} --resume"));
        assert_eq!((last.status, &last.err), (1, &clean.0.err));
        assert!(desk.tree("out") == clean.1, "{line}");
        // Only inputs that were killed after their files were written, and before they were recorded, are redone.
        let after = stamps(&desk, "out");
        let redone: Vec<_> = before.iter().filter(|file| !after.contains(file)).collect();
        assert!(before.len() > 10 && redone.is_empty(), "{line}: of {} outputs, it redid {redone:?}", before.len());
        fs::remove_dir_all(desk.path("out")).unwrap();
    }
}

#[test]
fn resuming_mends_cut_results_takes_new_inputs_and_refuses_other_settings() {
    let desk = Desk::new();
    desk.archive(3);
    let line = "detect --backend cpu in -o r.jsonl";
    desk.succeed(line);
    let whole = fs::read(desk.path("r.jsonl")).unwrap();
    desk.write("r.jsonl", &whole[..whole.len() / 2]);
    // The backend may differ from the first run.
    desk.succeed("detect --backend reference in -o r.jsonl --resume");
    assert_eq!(fs::read(desk.path("r.jsonl")).unwrap(), whole);

    desk.fail(&format!("{line} --resume --min-neighbors 5"), 1, "other settings (`min_neighbors` differs)");
    desk.fail(&format!("{line} --resume --cascade eye"), 1, "other settings");
    desk.fail(&format!("{line} --cascade gone.xml"), 1, "gone.xml");
    assert_eq!(fs::read(desk.path("r.jsonl")).unwrap(), whole);
    desk.succeed(&format!("{line} a.png --resume"));
    assert_eq!(fs::read_to_string(desk.path("r.jsonl")).unwrap().lines().count(), 4);
    desk.write("theirs.jsonl", "{}\n");
    desk.fail("detect --backend cpu a.png -o theirs.jsonl --resume", 1, "settings of the results are not known");

    desk.succeed("filter blur --backend cpu a.png -o out/");
    desk.fail("filter blur --sigma 2 --backend cpu a.png -o out/ --resume", 1, "other settings");
    fs::remove_file(desk.path("out/a.png")).unwrap();
    desk.succeed("filter blur --backend cpu a.png -o ./out --resume");
    assert!(desk.path("out/a.png").exists());
}

#[test]
fn resuming_never_doubles_spoils_or_skips() {
    let desk = Desk::new();
    desk.archive(2);
    let line = "detect --backend cpu -o r.jsonl --annotate boxed --resume";
    let lines = || fs::read_to_string(desk.path("r.jsonl")).unwrap();
    // An input whose copy could not be saved is not finished.
    desk.write("boxed/1", "a file in a folder's place");
    desk.fail(&format!("{line} in"), 1, "cannot write in boxed");
    assert_eq!(lines().lines().count(), 1);
    fs::remove_file(desk.path("boxed/1")).unwrap();
    // A finished input stays finished when its path is spelled differently, or a file with the same stem appears.
    frame(0).save(desk.path("in/0/0.jpg")).unwrap();
    desk.succeed(&format!("{line} ./in/../in/"));
    assert!(lines().lines().count() == 3 && desk.path("boxed/1/0.png").exists());

    let whole = lines();
    desk.fail(&format!("{line} in a.png"), 1, "`input folder` differs");
    desk.fail("detect --backend cpu -o r.jsonl inn", 1, "inn: there is no such file");
    assert_eq!(lines(), whole);
    desk.write("r.jsonl", whole.replacen("{", "{\"mine\":1,", 1));
    desk.fail(&format!("{line} in"), 1, "the results have been changed");
    desk.succeed("detect --backend cpu -o s.jsonl in");
    desk.fail("detect --backend cpu -o s.jsonl --resume a.png", 1, "none of the inputs");

    // The red channel of a.png must not overwrite the result for a-red.png, in the first run or in a resumed one.
    desk.write("two/a.png", haarscope_assets::SAMPLES[0].bytes);
    frame(0).save(desk.path("two/a-red.png")).unwrap();
    for _ in 0..2 {
        desk.fail(
            "filter sobel --backend cpu --split-channels two -o split --resume",
            1,
            "another output has that name",
        )
    }
    assert_eq!(image::open(desk.path("split/a-red.png")).unwrap().width(), 240);
}

#[test]
fn a_slip_on_the_command_line_destroys_and_exposes_nothing() {
    let desk = Desk::new();
    desk.write("1.heic", include_bytes!("../../../tests/data/turned.heic"));
    desk.write("photo", haarscope_assets::SAMPLES[1].bytes);
    desk.write("mine.xml", include_bytes!("../../../tests/data/cascade-haar.xml"));
    for (name, text) in [("list", "a.png"), ("none", ""), ("s.toml", "version = 1"), ("r.jsonl", "{}"), ("bare/.x", "")]
    {
        desk.write(name, text);
    }
    let before = desk.tree(".");
    for (line, status, cause) in [
        ("detect -o 1.heic a.png", 2, "-o names the file for the results"),
        ("detect -o photo a.png", 2, "-o names the file for the results"),
        ("detect -o mine.xml --cascade mine.xml a.png", 1, "it is an input"),
        ("detect -o list --files-from list", 1, "it is an input"),
        ("detect -o s.toml --settings s.toml a.png", 1, "it is an input"),
        ("detect -o r.jsonl bare", 1, "bare: no picture or video"),
        ("detect -o r.jsonl --files-from none", 1, "none: the list is empty"),
        ("evaluate --truth list --curve a.png", 2, "end its name in .svg"),
        ("filter gray a.png -o b.png --extension jpg", 2, "--extension is for a folder"),
        ("filter gray a.png -o out/ --extension x/../../b.png", 2, "one word"),
    ] {
        desk.fail(&format!("{line} --backend cpu"), status, cause);
        assert!(desk.tree(".") == before, "{line}");
    }
}

#[test]
fn resuming_knows_a_folder_by_its_place() {
    let desk = Desk::new();
    desk.archive(2);
    desk.succeed("detect --backend cpu in -o r.jsonl --crops c --annotate b");
    desk.succeed("detect --backend cpu in -o r.jsonl --crops c/ --annotate ./in/../b --resume");
    let mut elsewhere = desk.command("detect --backend cpu . -o ../r.jsonl --crops c --annotate ../b --resume");
    assert!(finish(elsewhere.current_dir(desk.path("in")), &[]).err.contains("`crops` differs"));
    desk.write(".r.jsonl.resume", "{\"version\":99}\n");
    desk.fail("detect --backend cpu in -o r.jsonl --resume", 1, "is of version 99");
}

#[cfg(unix)]
#[test]
fn a_new_link_to_a_finished_file_is_an_input_of_its_own() {
    let desk = Desk::new();
    desk.write("in/b.png", haarscope_assets::SAMPLES[0].bytes);
    desk.succeed("detect --backend cpu in -o names --files-with-faces");
    std::os::unix::fs::symlink("b.png", desk.path("in/a.png")).unwrap();
    desk.succeed("detect --backend cpu in -o names --files-with-faces --resume");
    assert_eq!(fs::read_to_string(desk.path("names")).unwrap(), "in/b.png\nin/a.png\n");
}

#[cfg(unix)]
#[test]
fn a_video_whose_decoder_is_killed_is_not_finished() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::new();
    desk.clip();
    // This stand-in for ffmpeg writes two and a half frames, and is then killed.
    let script = r#"#!/bin/sh
PATH=${PATH#*:}
case "$*" in *image2pipe*) ffmpeg "$@" | head -c 330000; kill -KILL $$ ;; *) exec ffmpeg "$@" ;; esac"#;
    desk.write("bin/script", script);
    // `cp` makes the executable, because a file written here could be inherited, still open, by a process that another
    // test forks. Running it would then fail with "Text file busy".
    assert!(Command::new("cp").args(["script", "ffmpeg"]).current_dir(desk.path("bin")).status().unwrap().success());
    fs::set_permissions(desk.path("bin/ffmpeg"), fs::Permissions::from_mode(0o755)).unwrap();
    let line = "detect --backend cpu clip.mkv -o r.jsonl --annotate out --resume";
    let path = format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap());
    let run = finish(desk.command(line).env("PATH", path), &[]);
    assert!(run.status == 1 && run.err.contains("clip.mkv: ffmpeg was killed"), "{}", run.err);
    assert!(desk.tree("out").is_empty());
    desk.succeed(line);
    assert_eq!(fs::read_to_string(desk.path("r.jsonl")).unwrap().lines().count(), 12);
}

/// A limit on the size of files, set with `ulimit`, simulates a full disk.
#[cfg(unix)]
#[test]
fn a_full_disk_stops_the_run_and_it_can_be_resumed() {
    let desk = Desk::new();
    desk.archive(100);
    let line = "detect --backend cpu in -o r.jsonl";
    let script = format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" {line}");
    let mut limited = Command::new("sh");
    let output =
        limited.args(["-c", &script, env!("CARGO_BIN_EXE_haarscope")]).current_dir(desk.path("")).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains("cannot write r.jsonl: File too large") && message.contains("Add --resume"), "{message}");
    assert!(fs::read(desk.path("r.jsonl")).unwrap().ends_with(b"}\n"));
    desk.run(&format!("{line} --resume"));
    assert_eq!(
        fs::read_to_string(desk.path("r.jsonl")).unwrap(),
        desk.run("detect --backend cpu --format jsonl in").out
    );
}

#[test]
fn names_alone_are_printed_for_xargs_and_can_be_read_back() {
    let desk = Desk::new();
    DynamicImage::new_rgb8(30, 30).save(desk.path("no one.png")).unwrap();
    desk.clip();
    desk.write("list.txt", "\u{feff}a.png\r\n\r\n\"no one.png\"\r\nclip.mkv\r\n");
    assert_eq!(desk.succeed("detect --backend cpu --files-from list.txt --files-with-faces").out, "a.png\nclip.mkv\n");
    let without = desk.succeed("detect --backend cpu --files-from list.txt --files-without-faces -0").out;
    assert_eq!(without, "no one.png\0");
    let again = finish(&mut desk.command("detect --backend cpu --files-from - --format csv"), without.as_bytes());
    assert!(again.out.lines().nth(1).unwrap().starts_with("no one.png,0,"), "{}", again.err);
}

#[test]
fn coco_has_an_image_for_each_frame_and_an_annotation_for_each_box() {
    let desk = Desk::new();
    DynamicImage::new_rgb8(30, 20).save(desk.path("empty.png")).unwrap();
    let line = "detect --backend cpu --format coco --cascade eye --inside frontalface_default empty.png a.png";
    let printed = desk.succeed(line).out;
    let coco: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(coco["images"][0], json!({"id": 1, "file_name": "empty.png", "width": 30, "height": 20}));
    assert_eq!(coco["categories"], json!([{"id": 1, "name": "frontalface_default"}, {"id": 2, "name": "eye"}]));
    let fields = |index: usize| json!(["id", "image_id", "category_id"].map(|key| &coco["annotations"][index][key]));
    assert_eq!([fields(0), fields(2)], [json!([1, 2, 1]), json!([3, 2, 2])]);
    assert_eq!(
        (&coco["annotations"][0]["bbox"], &coco["annotations"][0]["area"]),
        (&json!([177, 66, 95, 95]), &json!(9025))
    );
    desk.succeed(&format!("{line} -o coco.json"));
    assert_eq!(fs::read_to_string(desk.path("coco.json")).unwrap(), printed);
}

#[test]
fn outputs_inside_the_input_folder_are_not_taken_for_inputs() {
    let desk = Desk::new();
    desk.archive(2);
    frame(0).save(desk.path("in/0/0.bmp")).unwrap();
    desk.write("other/.x", "");
    for _ in 0..2 {
        assert_eq!(desk.detect("in --annotate other/../in/boxed").len(), 3);
    }
    assert_eq!(
        Vec::from_iter(desk.tree("in/boxed").keys()),
        [".haarscope-output", "0/0.bmp.png", "0/0.png", "1/0.png"]
    );

    // An output folder that already holds the user's own pictures is still read as input, and is not overwritten.
    desk.write("in/1.png", haarscope_assets::SAMPLES[0].bytes);
    desk.write("in/1/1.png", haarscope_assets::SAMPLES[2].bytes);
    desk.fail("filter sobel --backend cpu in -o in/1", 1, "it is an input");
    assert!(desk.tree("in/1")["1.png"] == haarscope_assets::SAMPLES[2].bytes);
}

#[test]
fn several_ranks_without_mpi_refuse_to_run() {
    let desk = Desk::new();
    let run = finish(desk.command("detect a.png -o r.jsonl").env("OMPI_COMM_WORLD_SIZE", "3"), &[]);
    assert!(run.status == 2 && run.err.contains("one of 3 ranks") && !desk.path("r.jsonl").exists(), "{}", run.err);
}
