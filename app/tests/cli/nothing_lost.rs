//! Tests that no failure, name or second job costs the user a file, and that no text input can fill the memory.

use std::{fs, io::Write};

use crate::{Desk, media::FACE};

/// A limit on the size of files, set with `ulimit`, simulates a full disk. The limits are in blocks of 512 bytes.
#[cfg(unix)]
#[test]
fn a_copy_that_does_not_fit_on_the_disk_fails_and_leaves_no_file() {
    use crate::{HIDE_BY_CASCADE, finish, media::H264};

    let desk = Desk::with_face();
    desk.ffmpeg(&format!("{FACE} -frames:v 3 -pix_fmt yuv420p {H264} silent.mp4"));
    desk.ffmpeg("-i silent.mp4 -f lavfi -i anoisesrc=d=3 -c:v copy -c:a pcm_s16le loud.mov");
    desk.ffmpeg("-i silent.mp4 moving.gif");
    for (name, limit) in [("silent.mp4", 8), ("loud.mov", 200), ("moving.gif", 8), ("face.png", 8)] {
        let script = format!("trap '' XFSZ; ulimit -f {limit}; exec \"$0\" {HIDE_BY_CASCADE} {name} -o out");
        let run = finish(desk.program("sh").args(["-c", &script, env!("CARGO_BIN_EXE_haarscope")]), &[]);
        assert!(run.status == 1 && run.err.contains(&format!("cannot write out/{name}")), "{}", run.err);
        assert!(desk.outputs("out").is_empty(), "{name}");
    }
}

#[test]
fn old_results_stay_until_an_input_has_been_read() {
    let desk = Desk::new();
    desk.write("bad.png", "not a picture");
    for options in ["-o old.jsonl", "-o old.csv", "-o old.json --format coco", "-o old.txt --files-with-faces"] {
        desk.succeed(&format!("detect --backend cpu a.png {options}"));
        let before = desk.tree(".");
        desk.fail(&format!("detect --backend cpu bad.png {options}"), 1, "bad.png");
        assert!(desk.tree(".") == before, "{options}");
    }
}

#[test]
fn a_job_removes_the_unfinished_files_of_killed_jobs_but_not_of_running_ones() {
    let desk = Desk::with_face();
    desk.ffmpeg(&format!("{FACE} -frames:v 2 -pix_fmt yuv420p two.y4m"));
    let start = |name: &str| {
        let mut job =
            desk.command(&format!("detect --backend cpu --format jsonl - --annotate out/{name}")).spawn().unwrap();
        job.stdin.as_mut().unwrap().write_all(&desk.read("two.y4m")).unwrap();
        // A frame's record is printed after the frame has gone to the copy.
        std::io::Read::read_exact(job.stdout.as_mut().unwrap(), &mut [0]).unwrap();
        job
    };
    let running = start("running");
    let mut killed = start("killed");
    killed.kill().and_then(|()| killed.wait()).unwrap();
    assert!(!desk.tree("out/killed").is_empty());
    for _ in 0..2 {
        desk.succeed("detect --backend cpu a.png -o r.jsonl --annotate out --resume");
    }
    assert!(desk.tree("out/killed").keys().all(|name| name.ends_with(".mp4")) && desk.tree("out/running").len() == 2);
    assert!(running.wait_with_output().unwrap().status.success());
    assert_eq!(desk.frame_times("out/running/stdin.mp4").len(), 2);
}

#[test]
fn each_text_input_has_a_limit_and_states_it() {
    let desk = Desk::new();
    // The file is sparse, so it takes no room. Reading it whole would take minutes.
    desk.write("huge", "some text\n".repeat(2000));
    fs::File::options().write(true).open(desk.path("huge")).unwrap().set_len(1 << 36).unwrap();
    for (line, limit) in [
        ("detect a.png --cascade ./huge", "64 MiB"),
        ("detect a.png --settings huge", "16 MiB"),
        ("detect --files-from huge", "256 MiB"),
        ("filter convolve a.png -o b.png --kernel huge", "32 MiB"),
        ("filter opencl a.png -o b.png --source huge", "4 MiB"),
        ("evaluate --truth huge", "32 MiB"),
    ] {
        let run = desk.run(line);
        assert!(run.status == 1 && run.err.contains("huge: ") && run.err.contains(limit), "{line}: {}", run.err);
    }
    desk.write("log", "started\n".repeat(20_000));
    desk.fail("detect --backend cpu --files-from log", 1, "log: it is not a list of files");
}
