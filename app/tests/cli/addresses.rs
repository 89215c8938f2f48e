//! Tests of addresses as inputs.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::Command,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

use image::ImageFormat;
use serde_json::Value;

use crate::{
    Desk, HIDE_BY_CASCADE, all_boxes, boxes, finish, frame,
    media::{FACE, H264, contains},
    records,
    servers::{Client, FRAME_TIME, PASSWORD, Server, has_password, negotiate, send_rtp},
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
#[cfg(target_os = "linux")]
fn no_other_program_is_given_a_cameras_address() {
    let desk = Desk::with_face();
    let server = desk.camera(0);
    let line = format!("detect --backend cpu --format jsonl rtsp://admin:{PASSWORD}@127.0.0.1:{}/door", server.port);
    let mut child = desk.command(&line).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let read = |path: String| std::fs::read_to_string(path).unwrap_or_default();
    let is_started_by_it =
        |id: &String| read(format!("/proc/{id}/status")).contains(&format!("PPid:\t{}\n", child.id()));
    let ids = std::fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.file_name().display().to_string());
    let commands = String::from_iter(ids.filter(is_started_by_it).map(|id| read(format!("/proc/{id}/cmdline"))));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(commands.contains("rtsp://") && !commands.contains(PASSWORD) && !commands.contains("door"), "{commands}");
}

#[test]
fn an_rtsp_server_that_asks_for_a_digest_never_gets_the_password_and_cannot_redirect() {
    let desk = Desk::new();
    let visits = Arc::new(AtomicUsize::new(0));
    let counter = visits.clone();
    let elsewhere = Server::start(0, move |_| {
        counter.fetch_add(1, Ordering::Relaxed);
        Ok(())
    });
    let target = format!("rtsp://127.0.0.1:{}/other", elsewhere.port);
    let redirect = format!("302 Moved\r\nLocation: {target}");
    let server = Server::start(0, move |client| {
        loop {
            let request = client.request()?;
            let status = match request.iter().find(|line| line.starts_with("Authorization")) {
                None => {
                    "401 No\r\nWWW-Authenticate: Basic realm=\"a\"\r\nWWW-Authenticate: Digest realm=\"a\", nonce=\"b\""
                }
                Some(answer) if !answer.contains("Digest") => "403 Forbidden",
                Some(_) if request[0].contains("/gone ") => "404 Not Found",
                Some(_) if request[0].starts_with("OPTIONS") => "200 OK",
                Some(_) => &redirect,
            };
            write!(client.stream, "RTSP/1.0 {status}\r\n\r\n")?;
        }
    });
    let detect = |name: &str| format!("detect rtsp://admin:{PASSWORD}@127.0.0.1:{}/{name}", server.port);
    desk.fail(&detect("door"), 1, &format!("it redirects to {target}, and only an address that you give"));
    desk.fail(&detect("gone"), 1, "/gone: the server answers 404 Not Found");
    assert_eq!(visits.load(Ordering::Relaxed), 0);
}

#[test]
fn a_login_that_expires_while_the_stream_plays_is_renewed() {
    let desk = Desk::with_face();
    drop(desk.camera(0));
    let h264 = desk.read("camera.h264");
    let (sender, requests) = mpsc::channel();
    let server = Server::start(0, move |client| {
        negotiate(client)?;
        let mut for_video = client.share();
        let h264 = h264.clone();
        thread::spawn(move || send_rtp(&mut for_video, &h264));
        client.request()?;
        client.stream.write_all(b"RTSP/1.0 401 No\r\nWWW-Authenticate: Digest realm=\"a\", nonce=\"new\"\r\n\r\n")?;
        let _ = sender.send(client.request()?.join("\n"));
        Ok(())
    });
    let line = format!("detect --backend cpu rtsp://admin:{PASSWORD}@127.0.0.1:{}/", server.port);
    let mut child = desk.command(&line).spawn().unwrap();
    let repeated = requests.recv_timeout(Duration::from_secs(60));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(repeated.unwrap().contains(r#"nonce="new""#));
}

#[test]
fn an_encrypted_camera_is_opened_only_if_its_certificate_is_trusted() {
    let desk = Desk::with_face();
    let camera = desk.camera(0);
    let [own, other] = [(); 2].map(|()| rcgen::generate_simple_self_signed(["camera.local".to_owned()]).unwrap());
    desk.write("own.pem", own.cert.pem());
    desk.write("other.pem", other.cert.pem());
    let server = Server::tls_in_front_of(camera.port, own);
    let line =
        format!("detect --backend cpu --format jsonl --frames 2 rtsps://admin:{PASSWORD}@127.0.0.1:{}", server.port);
    let trusting = |file: &str| finish(desk.command(&line).env("SSL_CERT_FILE", file), &[]);
    let refused = trusting("other.pem");
    assert!(refused.status == 1 && refused.err.contains("certificate is not trusted"), "{}", refused.err);
    let run = trusting("own.pem");
    assert_eq!(Vec::from_iter(all_boxes(&records(&run)).iter().map(Vec::len)), [1; 2], "{}", run.err);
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

/// Answers each request with `clip`, in this many pieces with a frame's time after each. It states no length.
fn send_unmeasured(client: &mut Client, clip: &[u8], is_chunked: bool, pieces: usize) -> io::Result<()> {
    client.request()?;
    let chunked = format!("Transfer-Encoding: chunked\r\n\r\n{:x}", clip.len());
    let (start, end) = if is_chunked { (&chunked[..], "\r\n0\r\n\r\n") } else { ("", "") };
    write!(client.stream, "HTTP/1.1 200 OK\r\n{start}\r\n")?;
    for piece in clip.chunks(clip.len() / pieces) {
        client.stream.write_all(piece)?;
        client.pause()?;
    }
    client.stream.write_all(end.as_bytes())
}

#[test]
fn a_file_that_comes_without_a_length_is_asked_for_once_and_loses_no_frame() {
    let desk = Desk::with_face();
    // The noise makes the files far larger than a pipe holds.
    let options = format!("-frames:v 40 -vf noise=alls=20:allf=t -pix_fmt yuv420p {H264} -b:v 8M");
    desk.ffmpeg(&format!("{FACE} {options} clip.ts {options} clip.mp4"));
    for (name, is_chunked) in [("clip.ts", true), ("clip.ts", false), ("clip.mp4", true)] {
        let clip = desk.read(name);
        let requests = Arc::new(AtomicUsize::new(0));
        let counter = requests.clone();
        let server = Server::start(0, move |client| {
            counter.fetch_add(1, Ordering::Relaxed);
            send_unmeasured(client, &clip, is_chunked, 10)
        });
        let line = format!("detect --backend cpu --format jsonl http://127.0.0.1:{}/clip", server.port);
        let run = finish(&mut desk.without_proxy(&line), &[]);
        assert_eq!((run.status, records(&run).len(), requests.load(Ordering::Relaxed)), (0, 40, 1), "{}", run.err);
        let line = format!("{HIDE_BY_CASCADE} --frames 2 http://127.0.0.1:{}/clip -o copy.mp4", server.port);
        let hide = finish(&mut desk.without_proxy(&line), &[]);
        assert!(hide.status == 0 && !hide.err.contains("held back"), "{name} is searched whole: {}", hide.err);
    }
}

#[test]
fn a_file_that_takes_long_to_come_without_a_length_ends_and_is_read_once() {
    let desk = Desk::with_face();
    let options = format!("-vf scale=64:48,noise=alls=20:allf=t -pix_fmt yuv420p {H264} -g 1");
    desk.ffmpeg(&format!("{FACE} -frames:v 300 {options} long.ts -frames:v 60 {options} short.ts"));
    // The first comes faster than it plays. The second comes as it plays, and so is taken for a live stream.
    for (name, expected) in [("long.ts", 300..=300), ("short.ts", 1..=60)] {
        let clip = desk.read(name);
        let server = Server::start(0, move |client| send_unmeasured(client, &clip, false, 150));
        let line = format!("detect --backend cpu --format jsonl --frames 400 http://127.0.0.1:{}/clip", server.port);
        let run = finish(&mut desk.without_proxy(&line), &[]);
        assert!(run.status == 0 && expected.contains(&records(&run).len()), "{name}: {}", run.err);
    }
}

#[test]
fn a_fast_file_that_is_cut_off_gives_every_frame_that_has_come_and_then_an_error() {
    let desk = Desk::with_face();
    desk.ffmpeg(&format!("{FACE} -frames:v 600 -vf scale=64:48 -pix_fmt yuv420p {H264} clip.ts"));
    let clip = desk.read("clip.ts");
    let server = Server::start(0, move |client| {
        client.request()?;
        write!(client.stream, "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n{:x}\r\n", clip.len())?;
        client.stream.write_all(&clip)
    });
    let line = format!("detect --backend cpu --format jsonl --frames 700 http://127.0.0.1:{}/clip", server.port);
    let run = finish(&mut desk.without_proxy(&line), &[]);
    assert!(run.status == 1 && run.err.contains("lost before its end"), "{}", run.err);
    assert_eq!(records(&run).len(), 600);
}

#[test]
fn a_stream_of_mp4_fragments_is_live_and_its_bursts_are_played() {
    let desk = Desk::with_face();
    // Each fragment holds one second, in five frames.
    let options = "-r 5 -frames:v 300 -g 5 -vf scale=64:48 -movflags frag_keyframe+empty_moov";
    desk.ffmpeg(&format!("{FACE} {options} -pix_fmt yuv420p {H264} clip.mp4"));
    let clip = desk.read("clip.mp4");
    let server = Server::start(0, move |client| {
        client.request()?;
        write!(client.stream, "HTTP/1.1 200 OK\r\n\r\n")?;
        let mut sent = 0;
        for end in (0..clip.len()).filter(|&at| clip[at..].starts_with(b"moof")).skip(1) {
            client.stream.write_all(&clip[sent..end])?;
            sent = end;
            (0..25).try_for_each(|_| client.pause())?;
        }
        Ok(())
    });
    let line =
        format!("{HIDE_BY_CASCADE} --frames 10 http://127.0.0.1:{}/live -o copy.mp4 --report masks.jsonl", server.port);
    let run = finish(&mut desk.without_proxy(&line), &[]);
    assert!(run.status == 0 && run.err.contains("held back"), "{}", run.err);
    // A reader that got only the newest frame of each burst would have reached frame 50.
    let report = String::from_utf8(desk.read("masks.jsonl")).unwrap();
    let last: Value = serde_json::from_str(report.lines().last().unwrap()).unwrap();
    assert!(last["frame"].as_u64().unwrap() < 30, "{last}");
}

#[test]
fn a_live_stream_that_states_a_huge_length_is_played() {
    let desk = Desk::with_face();
    desk.ffmpeg(&format!("{FACE} -r 25 -frames:v 25 -pix_fmt yuv420p {H264} camera.h264"));
    let second = desk.read("camera.h264");
    let server = Server::start(0, move |client| {
        client.request()?;
        write!(client.stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", i32::MAX)?;
        for _ in 0..60 {
            client.stream.write_all(&second)?;
            (0..25).try_for_each(|_| client.pause())?;
        }
        Ok(())
    });
    let line = format!("detect --backend cpu --format jsonl --frames 3 http://127.0.0.1:{}/video", server.port);
    let run = finish(&mut desk.without_proxy(&line), &[]);
    assert_eq!((run.status, records(&run).len()), (0, 3), "{}", run.err);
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
