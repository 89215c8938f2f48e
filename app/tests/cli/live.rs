//! Tests of addresses as inputs, and of hidden video that goes out as a stream.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
};

use image::ImageFormat;
use serde_json::Value;

use crate::{
    Desk, HIDE_BY_CASCADE, all_boxes, boxes, finish, frame,
    media::{FACE, H264, contains},
    records,
    servers::{FRAME_TIME, PASSWORD, Server, has_password},
};

impl Desk {
    fn without_proxy(&self, line: &str) -> Command {
        let mut command = self.command(line);
        command.env("NO_PROXY", "127.0.0.1").env("no_proxy", "127.0.0.1");
        command
    }

    fn camera(&self, port: u16) -> Server {
        self.ffmpeg(&format!("{FACE} -frames:v 5 -pix_fmt yuv420p {H264} -threads 1 camera.h264"));
        Server::rtsp(port, self.read("camera.h264"))
    }

    /// Serves this folder's files to a client that gives the password.
    fn file_server(&self) -> Server {
        let folder = self.path("");
        Server::start(0, move |client| {
            let request = client.request()?;
            let name = request[0].split([' ', '?']).nth(1).unwrap().trim_start_matches('/');
            let (status, body) = match std::fs::read(folder.join(name)) {
                _ if !has_password(&request) => ("401 Unauthorized\r\nWWW-Authenticate: Basic realm=\"a\"", Vec::new()),
                Ok(bytes) => ("200 OK", bytes),
                Err(_) => ("302 Found\r\nLocation: http://127.0.0.1:1/elsewhere", Vec::new()),
            };
            write!(client.stream, "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len())?;
            client.stream.write_all(&body)
        })
    }
}

/// Sends a JPEG again and again, and pauses this many times after each.
fn jpeg_camera(jpeg: Vec<u8>, pauses: usize) -> Server {
    Server::start(0, move |client| {
        client.request()?;
        write!(client.stream, "HTTP/1.1 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=cut\r\n\r\n")?;
        loop {
            write!(client.stream, "--cut\r\nContent-Type: image/jpeg\r\nContent-Length: {}\r\n\r\n", jpeg.len())?;
            client.stream.write_all(&[&jpeg[..], b"\r\n"].concat())?;
            (0..pauses).try_for_each(|_| client.pause())?;
        }
    })
}

#[test]
fn an_rtsp_camera_is_waited_for_through_a_restart_and_its_password_is_never_shown() {
    let desk = Desk::with_face();
    let server = desk.camera(0);
    let port = server.port;
    let line = format!("detect --backend cpu --format jsonl rtsp://admin:{PASSWORD}@127.0.0.1:{port}/door");
    let mut child = desk.command(&line).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut messages = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut next = || serde_json::from_str::<Value>(&lines.next().unwrap()).unwrap();
    let first = next();
    assert_eq!((boxes(&first).len(), &first["source"]), (1, &Value::from(format!("rtsp://127.0.0.1:{port}/door"))));

    drop(server);
    let warnings = [(); 2].map(|()| messages.next().unwrap());
    assert!(warnings[0].contains("was lost") && warnings[1].contains("refused"), "{warnings:?}");
    // The camera comes back with no face in its picture.
    frame(0).crop_imm(0, 140, 64, 40).save(desk.path("face.png")).unwrap();
    let _server = desk.camera(port);
    let later = std::iter::repeat_with(next).find(|record| record["width"] == 64).unwrap();
    assert!(later["time"].as_f64() > first["time"].as_f64() && later["frame"].as_u64() > first["frame"].as_u64());
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(!warnings.into_iter().chain(messages).any(|message| message.contains(PASSWORD)));
}

#[test]
fn a_recording_of_a_camera_is_hidden_and_stores_no_password() {
    let desk = Desk::with_face();
    let server = desk.camera(0);
    let address = |password| format!("rtsp://admin:{password}@127.0.0.1:{}/door", server.port);
    let run = desk.hide_by_cascade(&format!("{} --frames 6 -o out --report masks.jsonl", address(PASSWORD)));
    assert_eq!(desk.face_counts("out/door.mp4"), [0; 6]);
    assert!(!run.err.contains(PASSWORD) && desk.tree(".").values().all(|file| !contains(file, PASSWORD.as_bytes())));
    let again = desk.hide_by_cascade(&format!("{} --frames 2 -o out", address(PASSWORD)));
    assert!(again.err.contains("out/door-2.mp4: the recording has this name"), "{}", again.err);
    assert_eq!(["out/door.mp4", "out/door-2.mp4"].map(|name| desk.face_counts(name).len()), [6, 2]);
    for command in ["evaluate", "inspect", "bench", "detect --files-from", "hide a.png -o out --report"] {
        let run = desk.run(&format!("{command} {}", address(PASSWORD)));
        assert!(run.status != 0 && !run.err.contains(PASSWORD), "{command}: {}", run.err);
    }
    let refused = desk.run(&format!("detect {}", address("guess123")));
    assert!(refused.status == 1 && refused.err.contains("401") && !refused.err.contains("guess123"), "{}", refused.err);
}

#[test]
fn a_file_at_an_address_is_read_whole_and_leads_nowhere_else() {
    let desk = Desk::new();
    desk.clip();
    desk.ffmpeg(&format!("-i clip.mkv -pix_fmt yuv420p {H264} clip.ts {H264} -pix_fmt yuv420p clip.mp4"));
    let server = desk.file_server();
    let address = |name| format!("http://admin:{PASSWORD}@127.0.0.1:{}/{name}?token=abcdef", server.port);
    let detect = |options: &str| {
        let run = finish(&mut desk.without_proxy(&format!("detect --backend cpu --format jsonl {options}")), &[]);
        assert!(
            [PASSWORD, "abcdef"].iter().all(|secret| !(run.out.clone() + &run.err).contains(secret)),
            "{}",
            run.err
        );
        run
    };
    for name in ["clip.mp4", "clip.ts", "a.png"] {
        let run = detect(&address(name));
        assert_eq!((run.status, all_boxes(&records(&run))), (0, all_boxes(&desk.detect(name))), "{}", run.err);
    }
    let hide = finish(&mut desk.without_proxy(&format!("{HIDE_BY_CASCADE} {} -o out", address("clip.mp4"))), &[]);
    assert!(desk.face_counts("out/clip.mp4") == [0; 12] && !hide.err.contains("held back"), "{}", hide.err);
    desk.write(
        "list.m3u8",
        format!("#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\n{}\n#EXT-X-ENDLIST\n", address("clip.ts")),
    );
    desk.write("list.txt", address("clip.mp4"));
    for (options, cause) in [
        (address("list.m3u8"), "playlist"),
        (address("moved.mp4"), "redirects to http://127.0.0.1:1/elsewhere"),
        ("--files-from list.txt".to_owned(), "only a file can be read here"),
    ] {
        let run = detect(&options);
        assert!(run.status == 1 && run.out.is_empty() && run.err.contains(cause), "{options}: {}", run.err);
    }
}

#[test]
fn a_camera_that_sends_one_jpeg_after_another_is_live() {
    let desk = Desk::with_face();
    desk.ffmpeg("-i face.png -q:v 2 face.jpg");
    let server = jpeg_camera(desk.read("face.jpg"), 1);
    let line = format!("detect --backend cpu --format jsonl --frames 3 http://127.0.0.1:{}/video", server.port);
    let run = finish(&mut desk.without_proxy(&line), &[]);
    assert_eq!(Vec::from_iter(all_boxes(&records(&run)).iter().map(Vec::len)), [1; 3], "{}", run.err);
}

#[test]
fn a_slow_camera_keeps_its_time_on_standard_output() {
    let desk = Desk::with_face();
    desk.ffmpeg("-i face.png -q:v 2 face.jpg");
    let server = jpeg_camera(desk.read("face.jpg"), 5);
    let line = format!("{HIDE_BY_CASCADE} --frames 5 http://127.0.0.1:{}/video -o -", server.port);
    desk.write("sent.y4m", desk.without_proxy(&line).output().unwrap().stdout);
    // The stream states 25 frames a second, and the camera's come at a fifth of that.
    let counts = desk.face_counts("sent.y4m");
    assert!(counts.len() > 10 && counts.iter().all(|&count| count == 0), "{counts:?}");
}

#[test]
fn a_file_that_comes_without_a_length_loses_no_frame_and_ends() {
    let desk = Desk::with_face();
    // The noise makes the files far larger than a pipe holds.
    let options = format!("-frames:v 40 -vf noise=alls=20:allf=t -pix_fmt yuv420p {H264} -b:v 8M");
    desk.ffmpeg(&format!("{FACE} {options} clip.ts {options} clip.mp4"));
    for (name, is_chunked) in [("clip.ts", true), ("clip.ts", false), ("clip.mp4", true)] {
        let clip = desk.read(name);
        let server = Server::start(0, move |client| {
            client.request()?;
            let chunked = format!("Transfer-Encoding: chunked\r\n\r\n{:x}", clip.len());
            let (start, end) = if is_chunked { (&chunked[..], "\r\n0\r\n\r\n") } else { ("", "") };
            write!(client.stream, "HTTP/1.1 200 OK\r\n{start}\r\n")?;
            for piece in clip.chunks(clip.len() / 10) {
                client.stream.write_all(piece)?;
                client.pause()?;
            }
            client.stream.write_all(end.as_bytes())
        });
        let line = format!("detect --backend cpu --format jsonl http://127.0.0.1:{}/clip", server.port);
        let run = finish(&mut desk.without_proxy(&line), &[]);
        assert_eq!((run.status, records(&run).len()), (0, 40), "{name}: {}", run.err);
        let line = format!("{HIDE_BY_CASCADE} --frames 2 http://127.0.0.1:{}/clip -o copy.mp4", server.port);
        let hide = finish(&mut desk.without_proxy(&line), &[]);
        assert!(hide.status == 0 && !hide.err.contains("held back"), "{name} is searched whole: {}", hide.err);
    }
}

#[test]
fn a_server_that_asks_for_a_digest_never_gets_the_password_and_cannot_redirect() {
    /// What RFC 2617 gives for `admin`, `hunter2`, the realm `a`, the nonce `b`, and `GET /door`.
    const DIGEST: &str = "8b7832807dc677010ad5055480ae3e66";
    let desk = Desk::with_face();
    let picture = desk.read("face.png");
    let server = Server::start(0, move |client| {
        let request = client.request()?;
        let (status, body) = match request.iter().find(|line| line.to_lowercase().starts_with("authorization")) {
            None => ("401 Unauthorized\r\nWWW-Authenticate: Digest realm=\"a\", nonce=\"b\"", &[][..]),
            Some(_) if has_password(&request) => ("403 Forbidden", &[][..]),
            Some(answer) if answer.contains(DIGEST) => ("200 OK", &picture[..]),
            Some(_) => ("302 Found\r\nLocation: http://127.0.0.1:1/elsewhere", &[][..]),
        };
        write!(client.stream, "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len())?;
        client.stream.write_all(body)
    });
    let detect = |name: &str| {
        let line =
            format!("detect --backend cpu --format jsonl http://admin:{PASSWORD}@127.0.0.1:{}/{name}", server.port);
        finish(&mut desk.without_proxy(&line), &[])
    };
    let run = detect("door");
    assert_eq!(Vec::from_iter(all_boxes(&records(&run)).iter().map(Vec::len)), [1], "{}", run.err);
    let moved = detect("moved");
    assert!(moved.status == 1 && moved.err.contains("only an address that you give"), "{}", moved.err);
}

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
fn a_slow_reader_of_standard_output_gets_new_frames_and_no_repeats() {
    let desk = Desk::new();
    let server = Server::start(0, |client| {
        client.request()?;
        write!(client.stream, "HTTP/1.1 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=cut\r\n\r\n")?;
        (0..=u8::MAX).cycle().try_for_each(|level| {
            let mut jpeg = std::io::Cursor::new(Vec::new());
            image::RgbImage::from_pixel(320, 240, [level; 3].into()).write_to(&mut jpeg, ImageFormat::Jpeg).unwrap();
            write!(client.stream, "--cut\r\nContent-Type: image/jpeg\r\n\r\n")?;
            client.stream.write_all(&[jpeg.get_ref(), &b"\r\n"[..]].concat())?;
            client.pause()
        })
    });
    let line = format!("{HIDE_BY_CASCADE} http://127.0.0.1:{}/video -o -", server.port);
    let mut child = desk.without_proxy(&line).spawn().unwrap();
    let mut frames = BufReader::new(child.stdout.take().unwrap());
    frames.read_line(&mut String::new()).unwrap();
    let mut levels = Vec::from_iter((0..20).map(|_| {
        let mut frame = vec![0; b"FRAME\n".len() + 320 * 240 * 3 / 2];
        frames.read_exact(&mut frame).unwrap();
        std::thread::sleep(4 * FRAME_TIME);
        frame[1000]
    }));
    drop(frames);
    child.wait().unwrap();
    levels.dedup();
    assert!(levels.len() >= 15, "{levels:?}");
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
