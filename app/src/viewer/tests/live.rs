//! Tests of addresses and of video at full speed.

use std::{
    io::{BufRead, BufReader, Write},
    process::Command as Program,
    sync::mpsc,
    thread,
    time::Duration,
};

use super::driver::{Driver, astronaut};
use crate::viewer::model::{action::Action, command::Command, session::Session};

#[test]
fn an_address_can_be_typed_and_its_password_is_neither_shown_nor_kept() {
    let mut driver = Driver::new();
    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    driver.send(Action::AskForAddress);
    driver.answer(format!("rtsp://admin:hunter2@127.0.0.1:{port}/door").as_ref());
    driver.until(|session| session.inputs.playback.error.is_some());
    assert!(driver.shows(&format!("rtsp://127.0.0.1:{port}/door")) && !driver.shows("hunter2"));
    assert!(driver.harness.state().to_stored().recent.is_empty());
}

#[test]
fn a_long_download_is_announced_until_it_is_over() {
    let mut driver = Driver::new();
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/photo.bmp", listener.local_addr().unwrap());
    let photo = std::fs::read(driver.save("photo.bmp", &astronaut())).unwrap();
    let (finish, may_finish) = mpsc::channel();
    thread::spawn(move || {
        let mut client = listener.accept().unwrap().0;
        BufReader::new(&client).lines().find(|line| line.as_ref().unwrap().is_empty());
        write!(client, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", photo.len()).unwrap();
        let mut pieces = photo.chunks(photo.len() / 4);
        for piece in pieces.by_ref().take(3) {
            thread::sleep(Duration::from_secs(2));
            client.write_all(piece).unwrap();
        }
        may_finish.recv().unwrap();
        pieces.for_each(|piece| client.write_all(piece).unwrap());
    });
    driver.send(Action::AskForAddress);
    driver.answer(address.as_ref());
    driver.until(|session| !session.notices.warnings.is_empty());
    assert!(driver.shows(&format!("{address}: it is a file")));
    finish.send(()).unwrap();
    driver.until(|session| session.notices.warnings.is_empty() && session.result.is_some());
}

#[test]
fn a_file_loses_no_frame_and_a_far_seek_has_a_glimpse_at_once() {
    let mut driver = Driver::new();
    let clip = driver.path("clip.mp4");
    let options =
        "-v error -f lavfi -i testsrc=size=320x240:rate=1000 -frames:v 300 -g 50 -sc_threshold 0 -pix_fmt yuv420p";
    assert!(Program::new("ffmpeg").args(options.split(' ')).arg(&clip).status().unwrap().success());
    driver.send(Command::SetLooping(false));
    driver.open(&clip);
    // A window that is not painted for a while misses results.
    thread::sleep(Duration::from_secs(1));
    let shown = |session: &Session| session.result.as_ref().map(|result| result.picture.index);
    driver.until(|session| shown(session) == Some(299) && session.inputs.playback.glimpses.len() >= 5);
    assert_eq!(driver.result().statistics.frames_shown, 300);
    assert_eq!(driver.session().inputs.frames_with_detections.iter().flatten().count(), 300);

    driver.send(Command::Seek(110));
    driver.until(|session| shown(session) == Some(110));
    let playback = &driver.session().inputs.playback;
    assert_eq!([299, 110].map(|shown| playback.glimpse(shown).map(|glimpse| glimpse.frame)), [Some(100), None]);
}
