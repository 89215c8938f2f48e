//! Tests of hiding in a live source. The faces are white squares, which a generated network finds.

use std::{io::Write, process::Command as Program, time::Duration};

use eframe::egui::Key;
use haarscope_media::source::Input;
use haarscope_tests::networks::spots;
use image::DynamicImage;

use super::hide::start_hiding;
use crate::viewer::{
    analysis::{request::ViewRequest, result::ViewData},
    model::{command::Command, hide_choices::HideChoices, view::View},
};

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

    let shown = driver.session().result.as_ref().unwrap().picture.index;
    driver.send(Command::SetHideChoices(HideChoices { delay: Some(0.0), ..driver.session().stored.hide }));
    driver.until(|session| {
        let result = session.result.as_ref().unwrap();
        matches!(result.request.view, ViewRequest::LiveCopy { delay: 0.0, .. }) && result.picture.index > shown
    });
    assert!(driver.shows("Delay") && driver.shows("1 hidden"));

    driver.click("Picture alone");
    driver.harness.key_press(Key::Num1);
    driver.harness.run_steps(3);
    assert!(driver.session().window.view == View::Hide && !driver.shows("Canvas"));
    driver.harness.key_press(Key::Escape);
    driver.harness.run_steps(3);
    assert!(driver.shows("1 hidden"));
}
