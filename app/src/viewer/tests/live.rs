//! Tests of live sources and of video at full speed. The faces are white squares, which a generated network finds.

use std::{io::Write, process::Command as Program, time::Duration};

use eframe::egui::Key;
use haarscope_media::source::Input;
use haarscope_tests::networks::spots;
use image::DynamicImage;

use super::{driver::Driver, hide::start_hiding};
use crate::viewer::{
    analysis::result::ViewData,
    model::{action::Action, command::Command, session::Session, view::View},
};

#[cfg(unix)]
#[test]
fn hide_shows_a_live_source_only_with_its_masks_and_can_show_it_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = start_hiding(folder.path(), &[]);
    let pipe = driver.path("pipe");
    assert!(Program::new("mkfifo").arg(&pipe).status().unwrap().success());
    driver.send(Command::Open(vec![Input::file(&pipe)]));
    std::thread::spawn(move || -> std::io::Result<()> {
        let frame = DynamicImage::from(spots(240, 160, &[(60, 60)])).into_luma8();
        let mut pipe = std::fs::File::create(pipe)?;
        pipe.write_all(b"YUV4MPEG2 W240 H160 F30:1 Cmono\n")?;
        loop {
            pipe.write_all(&[b"FRAME\n", &frame.as_raw()[..]].concat())?;
            std::thread::sleep(Duration::from_millis(33));
        }
    });
    driver.until(|session| {
        let Some(result) = &session.result else { return false };
        assert!(matches!(result.view, ViewData::LiveCopy(faces) if faces.hidden_count == 1));
        assert_eq!([&result.original.image, result.texture.image()].map(|shown| shown.rgb_at(60, 60)), [[0; 3]; 2]);
        result.picture.index > 8
    });
    assert!(driver.shows("1 hidden") && !driver.shows("stands out"));

    driver.click("Picture alone");
    driver.harness.key_press(Key::Num1);
    driver.harness.run_steps(3);
    assert!(driver.session().window.view == View::Hide && !driver.shows("Canvas"));
    driver.harness.key_press(Key::Escape);
    driver.harness.run_steps(3);
    assert!(driver.shows("1 hidden"));
}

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
fn a_file_loses_no_frame_and_a_far_seek_has_a_glimpse_at_once() {
    let mut driver = Driver::new();
    let clip = driver.path("clip.mp4");
    let options =
        "-v error -f lavfi -i testsrc=size=320x240:rate=1000 -frames:v 300 -g 50 -sc_threshold 0 -pix_fmt yuv420p";
    assert!(Program::new("ffmpeg").args(options.split(' ')).arg(&clip).status().unwrap().success());
    driver.send(Command::SetLooping(false));
    driver.open(&clip);
    let shown = |session: &Session| session.result.as_ref().map(|result| result.picture.index);
    driver.until(|session| shown(session) == Some(299) && session.inputs.playback.glimpses.len() >= 5);
    assert_eq!(driver.result().statistics.frames_shown, 300);

    driver.send(Command::Seek(110));
    driver.until(|session| shown(session) == Some(110));
    let playback = &driver.session().inputs.playback;
    assert_eq!([299, 110].map(|shown| playback.glimpse(shown).map(|glimpse| glimpse.frame)), [Some(100), None]);
}
