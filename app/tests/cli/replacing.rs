//! Tests that every command replaces only what haarscope has written, and never reads that back by accident.

use std::{
    fs,
    io::{BufRead, BufReader},
    time::{Duration, SystemTime},
};

use crate::{
    Desk, HIDE_BY_CASCADE, frame,
    media::FACE,
    train::{QUICK, info_dat, write_scenes},
};

/// Returns a desk with a photo, an animation and a video in `in`, and labels for the photo.
fn desk_with_inputs() -> Desk {
    let desk = Desk::with_face();
    desk.write("in/p.png", desk.read("face.png"));
    desk.ffmpeg(&format!("{FACE} -frames:v 2 in/g.gif"));
    desk.ffmpeg(&format!("{FACE} -frames:v 2 -c:v ffv1 in/v.mkv"));
    desk.write("info.dat", "in/p.png 1 5 5 30 30");
    desk
}

#[test]
fn each_output_replaces_only_an_empty_file_or_an_unchanged_one_of_its_own() {
    let hide = format!("{HIDE_BY_CASCADE} in -o out");
    let crop = "crop --cascade frontalface_default in -o out";
    for (line, output) in [
        (hide.as_str(), "out/p.png"),
        (&hide, "out/g.gif"),
        (&hide, "out/v.mkv"),
        (crop, "out/p-1.png"),
        ("detect in --annotate out", "out/v.mkv"),
        ("detect in --crops out", "out/g-000001-frontalface_default-1.png"),
        ("detect in -o mine.xml", "mine.xml"),
        ("detect in -o r.csv", "r.csv"),
        ("detect in -o r.json --format coco", "r.json"),
        ("filter sobel in -o out/", "out/p.png"),
        ("filter sobel in/p.png -o edges.png", "edges.png"),
        ("filter sobel in/v.mkv -o edges.mkv", "edges.mkv"),
        ("evaluate --truth info.dat --curve c.svg", "c.svg"),
        ("evaluate --truth info.dat --crops out", "out/missed/p-1.png"),
    ] {
        let desk = desk_with_inputs();
        let line = if line.contains("--backend") { line.to_owned() } else { format!("{line} --backend cpu") };
        let is_refused_and_kept = |contents: &[u8]| {
            desk.write(output, contents);
            let run = desk.run(&line);
            let is_explained = run.err.replace('\\', "/").contains(&format!("not replacing {output}"));
            assert!(run.status == 1 && is_explained && run.err.contains("--overwrite"), "{line}: {}", run.err);
            assert!(desk.read(output) == contents, "{line}");
        };
        is_refused_and_kept(b"the user's own");
        desk.succeed(&format!("{line} --overwrite"));
        desk.succeed(&line);

        let written = desk.read(output);
        let mut edited = written.clone();
        edited[written.len() / 2] ^= 1;
        is_refused_and_kept(&edited);
        is_refused_and_kept(&[&written[..], b"one more line\n"].concat());
        desk.write(output, "");
        desk.succeed(&line);
        assert!(desk.read(output) == written, "{line}");
    }
}

#[test]
fn a_refused_run_leaves_the_users_folder_as_it_was_and_an_input_is_never_replaced() {
    let desk = desk_with_inputs();
    desk.hide_by_cascade("in -o hidden");
    let before = desk.tree("in");
    desk.fail(&format!("{HIDE_BY_CASCADE} hidden -o in"), 1, "not replacing");
    desk.fail(&format!("{HIDE_BY_CASCADE} in -o in --overwrite"), 1, "it is an input");
    desk.fail("filter gray --backend cpu in/p.png -o in/p.png --overwrite", 1, "it is an input");
    assert!(desk.tree("in") == before);
}

#[test]
fn outputs_stay_its_own_through_other_jobs_and_a_move_of_their_folder() {
    let desk = desk_with_inputs();
    desk.hide_by_cascade("in/p.png -o out");
    desk.hide_by_cascade("in/g.gif -o out --style solid");
    fs::rename(desk.path("out"), desk.path("moved")).unwrap();
    desk.hide_by_cascade("in -o moved --style pixelate");

    // A single output gets no file beside it, and the list that knows it holds no path.
    desk.succeed("filter gray --backend cpu in/p.png -o single/gray.png");
    desk.succeed("filter sobel --backend cpu in/p.png -o single/gray.png");
    assert_eq!(Vec::from_iter(desk.tree("single").into_keys()), ["gray.png"]);
    if cfg!(target_os = "linux") {
        let list = fs::read_to_string(desk.1.path().join("haarscope/written-1")).unwrap();
        assert!(list.lines().count() == 2 && list.chars().all(|c| c.is_ascii_hexdigit() || c == '\n'), "{list}");
    }
}

#[test]
fn resuming_redoes_an_input_that_has_changed_or_whose_output_is_missing_or_empty() {
    let hide = format!("{HIDE_BY_CASCADE} in -o out");
    for line in [&hide, "detect --backend cpu in --annotate out -o out.csv", "filter gray --backend cpu in -o out/"] {
        let desk = Desk::new();
        fs::create_dir(desk.path("in")).unwrap();
        for index in 0..4 {
            frame(index).save(desk.path(&format!("in/{index}.png"))).unwrap();
        }
        desk.succeed(line);
        frame(9).save(desk.path("in/0.png")).unwrap();
        fs::remove_file(desk.path("out/1.png")).unwrap();
        desk.write("out/2.png", "");
        let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1);
        fs::File::options().write(true).open(desk.path("out/3.png")).unwrap().set_modified(long_ago).unwrap();
        for _ in 0..2 {
            desk.succeed(&format!("{line} --resume"));
        }
        assert_eq!(desk.path("out/3.png").metadata().unwrap().modified().unwrap(), long_ago, "{line}");

        desk.succeed(&line.replace("out", "fresh"));
        assert!(desk.outputs("out") == desk.outputs("fresh"), "{line}");
        if line.contains("csv") {
            let [resumed, fresh] = ["out.csv", "fresh.csv"].map(|name| fs::read_to_string(desk.path(name)).unwrap());
            let fresh: Vec<_> = fresh.lines().collect();
            assert_eq!(Vec::from_iter(resumed.lines()), [0, 4, 1, 2, 3].map(|index| fresh[index]));
        }
    }
}

#[test]
fn an_earlier_runs_outputs_are_read_only_if_their_folder_is_named() {
    let desk = Desk::with_face();
    for name in ["in/p.png", "in/mixed/own.png"] {
        desk.write(name, desk.read("face.png"));
    }
    desk.hide_by_cascade("in/p.png -o in/hidden");
    desk.detect("in/p.png --annotate in/deep/boxed --crops in/mixed");
    let sources = |line: &str| {
        Vec::from_iter(desk.detect(line).iter().map(|record| record["source"].as_str().unwrap().replace('\\', "/")))
    };
    assert_eq!(sources("in"), ["in/mixed/own.png", "in/p.png"]);
    assert_eq!(sources("in/hidden"), ["in/hidden/p.png"]);
    desk.fail("detect --backend cpu in", 0, "2 with an earlier run's outputs");
    for _ in 0..2 {
        assert_eq!(sources("in/mixed --crops in/mixed"), ["in/mixed/own.png"]);
    }
}

#[test]
fn a_finished_cascade_stays_until_the_next_training_has_finished() {
    let desk = Desk::new();
    desk.write("info.dat", info_dat("set/", &write_scenes(&desk, "set", 5)));
    let train = format!("train {QUICK} --truth info.dat --backgrounds neg -o sign.xml");
    desk.write("sign.xml", "<mine/>");
    desk.fail(&format!("{train} --stages 1"), 1, "not replacing sign.xml");
    desk.succeed(&format!("{train} --stages 1 --overwrite"));
    let finished = desk.read("sign.xml");

    let slow = train.replace("200", "3000");
    let mut running = desk.command(&format!("{slow} --stages 40")).spawn().unwrap();
    let mut lines = BufReader::new(running.stderr.take().unwrap()).lines().map(Result::unwrap);
    lines.find(|line| line.trim_start().starts_with("1 ")).unwrap();
    desk.fail(&format!("{train} --stages 1"), 1, "another training is writing sign.xml");
    running.kill().and_then(|()| running.wait()).unwrap();
    assert!(desk.read("sign.xml") == finished);

    desk.fail(&format!("{slow} --stages 2"), 0, "Resuming after stage");
    assert!(desk.read("sign.old-1.xml") == finished && desk.read("sign.xml") != finished);
    assert!(desk.tree(".").keys().all(|name| !name.starts_with('.')));
    desk.fail("detect --backend cpu a.png -o sign.xml", 1, "not replacing sign.xml");
    desk.write("sign.xml", [&finished[..], b"<!-- tuned by hand -->"].concat());
    desk.fail(&format!("{train} --stages 1"), 1, "not replacing sign.xml");
}

#[test]
fn edited_results_are_kept_also_after_a_kill() {
    let desk = Desk::with_face();
    desk.ffmpeg(&format!("{FACE} -frames:v 3000 -c:v mjpeg long.mkv"));
    let line = "detect --backend cpu a.png long.mkv -o r.csv";
    let mut running = desk.command(line).spawn().unwrap();
    while !fs::read_to_string(desk.path("r.csv")).is_ok_and(|text| text.lines().count() > 3) {
        std::thread::sleep(Duration::from_millis(5));
    }
    running.kill().and_then(|()| running.wait()).unwrap();
    let killed = desk.read("r.csv");
    for edited in [&[&killed[..], b"mine\n"].concat()[..], b"my notes"] {
        desk.write("r.csv", edited);
        desk.fail(line, 1, "not replacing r.csv");
        desk.fail(&format!("{line} --resume"), 1, "have been changed");
        assert_eq!(desk.read("r.csv"), edited);
    }
    desk.write("r.csv", killed);
    desk.succeed("detect --backend cpu a.png -o r.csv");
}
