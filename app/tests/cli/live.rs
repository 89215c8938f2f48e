//! Tests of recordings, and of hidden video that goes out as a stream.

use std::{
    io::{Read, Write},
    process::{Child, Command, Stdio},
};

use crate::{
    Desk, HIDE_BY_CASCADE, finish,
    media::{FACE, H264, contains},
    servers::{FRAME_TIME, PASSWORD},
};

#[test]
fn a_pipe_keeps_its_earlier_recording_and_reports_each_frame_that_is_all_blurred() {
    let desk = Desk::with_face();
    // The face vanishes after half a second, and the rest of the scene stays.
    let vanishing = "drawbox=x=ih/4:w=ih*0.8:h=ih*0.8:t=fill:c=gray:enable='gte(n,5)'";
    desk.ffmpeg(&format!("{FACE} -frames:v 20 -vf {vanishing} -pix_fmt yuv420p clip.y4m"));
    let hide = |options: &str| {
        finish(&mut desk.command(&format!("{HIDE_BY_CASCADE} - -o door.mp4 {options}")), &desk.read("clip.y4m"))
    };
    let first = hide("--report masks.jsonl");
    let report = String::from_utf8(desk.read("masks.jsonl")).unwrap();
    let blurred = report.lines().filter(|line| line.contains(r#""all_blurred":true"#)).count();
    assert!(first.err.contains(&format!(" {blurred} frames were blurred whole")), "{}", first.err);
    desk.ffmpeg(&format!("-y {FACE} -frames:v 3 -pix_fmt yuv420p clip.y4m"));
    hide("");
    assert_eq!(["door.mp4", "door-2.mp4"].map(|name| desk.face_counts(name).len()), [20, 3]);
}

/// Returns one more frame for the pipe of [`record_pipe`].
fn grey_frame() -> Vec<u8> {
    [&b"FRAME\n"[..], &[128; 240 * 180 * 3 / 2]].concat()
}

/// Starts to hide a pipe into `name`, and returns once the program has taken in 30 frames.
fn record_pipe(desk: &Desk, name: &str) -> Child {
    desk.ffmpeg(&format!("-y {FACE} -frames:v 30 -pix_fmt yuv420p clip.y4m"));
    let mut child = desk.command(&format!("{HIDE_BY_CASCADE} - -o {name}")).stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(&desk.read("clip.y4m")).unwrap();
    child
}

#[test]
fn a_pipes_recording_survives_ctrl_c_a_broken_frame_and_another_of_its_name() {
    let desk = Desk::with_face();
    let [mut interrupted, mut broken] = [(); 2].map(|()| record_pipe(&desk, "door.mp4"));
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", interrupted.id())]).status().unwrap().success());
    // It notices the signal after its next frame.
    let frame = grey_frame();
    while interrupted.stdin.as_mut().unwrap().write_all(&frame).is_ok() {}
    interrupted.wait().unwrap();
    broken.stdin.take().unwrap().write_all(&frame[..1000]).unwrap();
    let broken = broken.wait_with_output().unwrap();
    assert!(!broken.status.success() && contains(&broken.stderr, b"cut short"));
    assert!(desk.face_counts("door.mp4").len() > 20 && desk.face_counts("door-2.mp4") == [0; 30]);
}

#[test]
fn what_a_killed_job_has_recorded_can_be_played_and_outlasts_the_next_job() {
    let desk = Desk::with_face();
    let mut killed = record_pipe(&desk, "out");
    // The pipe holds less than one frame, so most of these have reached ffmpeg when they have been written.
    killed.stdin.as_mut().unwrap().write_all(&grey_frame().repeat(30)).unwrap();
    killed.kill().unwrap();
    killed.wait().unwrap();
    let mut names = std::fs::read_dir(desk.path("out")).unwrap().map(|entry| entry.unwrap().file_name());
    let name = names.find(|name| name.to_string_lossy().starts_with("unfinished-")).unwrap();
    let recording = format!("out/{}", name.display());
    // ffmpeg completes the file by itself, once its input has ended.
    let is_complete = || {
        std::thread::sleep(FRAME_TIME);
        contains(&desk.read(&recording), b"moov")
    };
    assert!((0..1000).any(|_| is_complete()));
    desk.hide_by_cascade("clip.y4m -o out");
    let counts = desk.face_counts(&recording);
    assert!(counts.len() >= 30 && counts.iter().all(|&count| count == 0), "{counts:?}");
    desk.fail("detect clip.y4m --annotate out/boxes", 1, "must stay safe to send");
}

#[test]
fn a_recording_outlasts_a_failure_of_the_jobs_other_output() {
    let desk = Desk::with_face();
    desk.ffmpeg(&format!("{FACE} -frames:v 1 -pix_fmt yuv420p -f rawvideo face.yuv"));
    let mut job =
        desk.command("detect --backend cpu - --annotate out --crops crops").stdin(Stdio::piped()).spawn().unwrap();
    let mut frames = job.stdin.take().unwrap();
    frames.write_all(&[&b"YUV4MPEG2 W240 H180 F10:1\n"[..], &grey_frame().repeat(40)].concat()).unwrap();
    // A file takes the place of the folder for the first crop.
    let _ = std::fs::remove_dir_all(desk.path("crops"));
    desk.write("crops", "");
    frames.write_all(&[&b"FRAME\n"[..], &desk.read("face.yuv")].concat()).unwrap();
    drop(frames);
    let ended = job.wait_with_output().unwrap();
    let names = Vec::from_iter(desk.outputs("out").into_keys());
    assert!(names.len() == 1 && names[0].starts_with("unfinished-"), "{names:?}");
    assert!(!ended.status.success() && contains(&ended.stderr, names[0].as_bytes()));
    assert_eq!(desk.face_counts(&format!("out/{}", names[0])).len(), 41);
}

#[test]
fn a_gif_that_a_killed_job_was_recording_outlasts_the_next_job() {
    let desk = Desk::with_face();
    let mut killed = record_pipe(&desk, "out/door.gif");
    killed.kill().unwrap();
    killed.wait().unwrap();
    desk.hide_by_cascade("clip.y4m -o out");
    let name =
        desk.outputs("out").into_keys().find(|name| name.starts_with("unfinished-hidden-recording-door-")).unwrap();
    desk.ffmpeg(&format!("-i out/{name} -c:v ffv1 played.mkv"));
    assert!(desk.face_counts("played.mkv").len() >= 10);
}

#[test]
fn recordings_that_end_together_each_get_a_name() {
    let desk = Desk::with_face();
    let mut jobs = [(); 4].map(|()| record_pipe(&desk, "out/door.mp4"));
    drop(jobs.each_mut().map(|job| job.stdin.take()));
    assert!(jobs.iter_mut().all(|job| job.wait().unwrap().success()));
    let recordings = desk.outputs("out");
    assert!(recordings.len() == 4 && recordings.values().all(|bytes| contains(bytes, b"moov")));
}

#[test]
fn a_folder_that_holds_only_a_hidden_recording_stays_safe_to_send() {
    let desk = Desk::with_face();
    assert!(record_pipe(&desk, "out").wait_with_output().unwrap().status.success());
    desk.fail("detect clip.y4m --annotate out/boxes", 1, "must stay safe to send");
}

#[test]
fn an_unfinished_recording_that_shows_faces_keeps_hidden_copies_out_of_its_folder() {
    let desk = Desk::with_face();
    desk.ffmpeg(&format!("{FACE} -frames:v 2 -pix_fmt yuv420p clip.y4m"));
    desk.write("out/unfinished-recording-a1b2c3.mp4", "faces");
    desk.fail(&format!("{HIDE_BY_CASCADE} clip.y4m -o out"), 1, "move out/unfinished-recording");
}

#[test]
fn a_dash_sends_every_hidden_frame_to_standard_output() {
    let desk = Desk::with_face();
    desk.ffmpeg(&format!("{FACE} -frames:v 12 -c:v ffv1 clip.mkv"));
    desk.ffmpeg(&format!("-i clip.mkv -pix_fmt yuv420p clip.y4m {H264} -pix_fmt yuv420p clip.mp4"));
    for input in ["clip.mkv", "clip.mp4", "-"] {
        let mut command = desk.command(&format!("{HIDE_BY_CASCADE} {input} -o -"));
        let output = command.stdin(std::fs::File::open(desk.path("clip.y4m")).unwrap()).output().unwrap();
        assert!(output.status.success() && output.stdout.starts_with(b"YUV4MPEG2 W240 H180 F10:1 "), "{input}");
        desk.write("sent.y4m", output.stdout);
        assert_eq!(desk.face_counts("sent.y4m"), [0; 12], "{input}");
        let psnr = desk.psnr_beside_face(["clip.y4m", "sent.y4m"], "yuv420p");
        assert!(psnr > 40.0, "{input}: {psnr} dB");
    }
    let mut child = desk.command(&format!("{HIDE_BY_CASCADE} clip.mp4 -o -")).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 9]).unwrap();
    assert!(child.wait().unwrap().success(), "a reader may stop early");
    assert!(!desk.path("-").exists());
}

#[test]
fn an_output_is_a_file_a_stream_or_a_folder_as_its_name_says() {
    let desk = Desk::new();
    desk.clip();
    desk.hide_by_cascade("a.png -o one.jpg");
    desk.hide_by_cascade("clip.mkv -o one.mp4");
    desk.hide_by_cascade("clip.mkv -o one.gif");
    desk.hide_by_cascade("a.png -o v1.2");
    assert_eq!(["one.jpg", "v1.2/a.png"].map(|name| desk.face_counts(name)), [[0]; 2]);
    assert_eq!(["one.mp4", "one.gif"].map(|name| desk.face_counts(name)), [[0; 12]; 2]);
    let before = desk.tree(".");
    for (line, cause) in [
        (format!("{HIDE_BY_CASCADE} a.png 0.png -o two.png"), "several inputs need a folder"),
        (format!("{HIDE_BY_CASCADE} a.png 0.png -o -"), "a stream takes one input"),
        (format!("{HIDE_BY_CASCADE} a.png -o rtsp://me:{PASSWORD}@host/out"), "rtsp://host/out: nothing is sent"),
        (format!("{HIDE_BY_CASCADE} a.png -o /dev/video63"), "v4l2loopback"),
        (format!("{HIDE_BY_CASCADE} clip.mkv -o - --delay 9"), "from 0 to 5"),
        ("detect a.png --annotate -".to_owned(), "only `hide`"),
        ("crop a.png -o -".to_owned(), "only `hide`"),
    ] {
        desk.fail(&line, 2, cause);
    }
    desk.fail(&format!("{HIDE_BY_CASCADE} a.png -o a.png"), 1, "a.png");
    assert!(desk.tree(".") == before);
}
