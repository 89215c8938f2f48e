//! Tests of opening things, changing the search, and playing video.

use std::path::{Path, PathBuf};

use eframe::egui::{self, Key, accesskit::Role};
use egui_kittest::kittest::{NodeT, Queryable};
use haarscope_core::{Backend, Preset, Rect};
use haarscope_jobs::settings::Settings;
use haarscope_media::source::{Input, Picture};
use haarscope_tests::is_available;
use image::DynamicImage;

use super::driver::{Driver, FACE, astronaut, rects};
use crate::viewer::{
    analysis::{
        analyzer::Analyzer,
        request::{Request, ViewRequest},
        result::{FrameResult, ViewData},
    },
    model::{
        action::{Action, Example},
        command::Command,
        session::Session,
        stored::Stored,
    },
};

#[test]
fn it_starts_on_the_group_photo_with_its_faces_boxed_and_then_rests() {
    let mut driver = Driver::welcomed(Stored::default());
    // The photo has 29 faces, and the vote takes one collar for another.
    assert_eq!(driver.result().found.len(), 30);
    assert!(driver.shows("This is a sample") && driver.shows("30 faces") && driver.shows("cpu on "));
    assert_eq!(driver.harness.state().to_stored().settings.preset, Preset::OpenCv);
    // `run` fails unless the UI stops asking to be repainted.
    driver.harness.run_steps(30);
    assert_eq!(driver.harness.run(), 1);
}

#[test]
fn a_cascade_from_training_leaves_the_welcome_alone_and_is_back_for_the_users_own_pictures() {
    let mut stored = Stored::default();
    stored.settings.searches[0]
        .classifier
        .set_path(Path::new(env!("CARGO_MANIFEST_DIR")).join("../cascades/xml/haarcascade_eye.xml"));
    let searches = stored.settings.searches.clone();
    let mut driver = Driver::welcomed(stored);
    assert!(driver.shows("30 faces") && driver.harness.state().to_stored().settings.searches == searches);
    driver.open(&driver.save("own.png", &astronaut()));
    assert_eq!(driver.result().request.settings.searches, searches);
}

#[test]
fn without_a_gpu_a_photo_gets_a_quick_answer_before_the_accurate_one() {
    let mut settings = Settings::default();
    settings.choose(Preset::Accurate);
    settings.compute.backend = Backend::Cpu;
    let request = Request { settings, view: ViewRequest::Nothing };
    let picture = Picture::new(astronaut(), 0, None);
    let mut analyzer = Analyzer::new(&egui::Context::default(), None);
    let quick = analyzer.provisional(1, &picture, &request).unwrap();
    assert!(quick.is_provisional && !quick.request.settings.has_vote() && quick.found[0].rect.overlap(FACE) > 0.8);
    assert!(analyzer.provisional(1, &picture, &request).is_none());
}

#[test]
fn the_strip_follows_the_moving_sample_opens_its_views_and_costs_nothing_when_folded() {
    let mut driver = Driver::new();
    driver.send(Action::OpenExample(Example::Video));
    driver.until(|session| {
        !session.inputs.playback.times.is_empty() && session.inputs.frames_with_detections.contains(&Some(true))
    });
    let mut maps = Vec::new();
    for frame in [10, 100] {
        driver.send(Command::Seek(frame));
        driver.until(|session| session.result.as_ref().is_some_and(|result| result.picture.index == frame));
        let ViewData::Method(pictures) = &driver.result().view else { panic!("there is no strip") };
        maps.push(pictures.map.id());
    }
    assert_ne!(maps[0], maps[1]);
    driver.click("Step 3, Integral: and squares");
    assert!(matches!(driver.result().view, ViewData::Integrals(..)));
    driver.click("Find");
    driver.harness.key_press(Key::M);
    assert!(driver.result().request.view == ViewRequest::Nothing && !driver.shows("Step 3"));
}

#[test]
fn pictures_open_by_dialog_drop_and_paste() {
    let mut driver = Driver::new();
    let moved = |by: u32| astronaut().crop_imm(by, 0, 300, 250);
    let near = |result: &FrameResult, by: i32| {
        result.found.len() == 1 && result.found[0].rect.overlap(Rect { x: FACE.x - by, ..FACE }) > 0.8
    };

    let path = driver.save("by dialog.png", &moved(50));
    driver.click("Open");
    driver.click("Open files…");
    driver.answer(&path);
    driver.until(|session| session.input().and_then(Input::path) == Some(&path));
    assert!(near(&driver.result(), 50));

    driver.open(&driver.save("dropped.jpg", &moved(100)));
    assert!(near(&driver.result(), 100));

    let spaced = driver.save("50% café.png", &moved(80));
    driver.harness.event(egui::Event::Paste(format!("{}\r\n", url::Url::from_file_path(&spaced).unwrap())));
    driver.until(|session| session.input().and_then(Input::path) == Some(&spaced));
    assert!(near(&driver.result(), 80));

    let pasted = egui::ColorImage::from_rgb([300, 250], moved(120).as_bytes());
    driver.harness.event(egui::Event::PasteImage(pasted.into()));
    driver.until(|session| matches!(session.input(), Some(Input::Pasted(_))));
    assert!(near(&driver.result(), 120));

    driver.click("Open");
    driver.click("dropped.jpg");
    driver.until(|session| session.input().and_then(Input::path).is_some());
    assert!(near(&driver.result(), 100) && driver.session().stored.recent.len() == 3);
}

#[test]
fn a_folder_gives_a_filmstrip_with_counts() {
    let mut driver = Driver::new();
    driver.save("a.png", &astronaut().crop_imm(100, 0, 250, 250));
    driver.save("b.png", &DynamicImage::new_rgb8(90, 60));
    std::fs::write(driver.path("c.png"), b"\x89PNG\r\n\x1a\n...").unwrap();
    let folder = driver.path("");
    driver.drop_files(&[&folder]);
    driver.until(|session| session.inputs.thumbnails.len() == 3);
    assert!(driver.shows("a.png: 1 found") && driver.shows("c.png: the picture cannot be decoded"));
    driver.click("b.png: 0 found");
    assert_eq!(driver.result().picture.size().width, 90);
    driver.harness.key_press(Key::PageUp);
    driver.until(|session| session.inputs.selected == 0);
    assert_eq!(driver.result().found.len(), 1);
}

#[test]
fn parameters_act_at_once_and_reset() {
    let mut driver = Driver::new();
    driver.set("Strictness", 0.0);
    let result = driver.result();
    assert!(result.found.len() > 40 && result.found.len() == result.cascade_scan().unwrap().report.hits().len());
    driver.click("Reset Strictness");
    driver.set("Smallest face", 200.0);
    assert_eq!(rects(&driver.result()), []);
    driver.click("Reset Smallest face");
    driver.click("What to look for");
    driver.click("Faces and their eyes");
    let result = driver.result();
    assert_eq!(
        result.found.iter().map(|found| (found.search, found.parent)).collect::<Vec<_>>(),
        [(0, None), (1, Some(0)), (1, Some(0))]
    );
}

#[test]
fn switching_backend_shows_both_times_and_that_the_boxes_agree() {
    let mut stored = Stored::default();
    stored.settings.compute.backend = Backend::Cpu;
    let small = Input::Pasted(astronaut().crop_imm(150, 40, 150, 150).into());
    let mut driver = Driver::start(stored, vec![small], haarscope_core::devices());
    let expected = rects(&driver.result());
    driver.click("Expert settings");
    driver.harness.run_steps(20);
    driver.click("Device");
    driver.harness.run_steps(20);
    for backend in
        [Backend::Reference, Backend::Wgpu, Backend::OpenCl].into_iter().filter(|&backend| is_available(backend))
    {
        driver
            .harness
            .get_all_by_role(Role::RadioButton)
            .find(|radio| radio.accesskit_node().label().unwrap().starts_with(<&str>::from(backend)))
            .unwrap()
            .click_accesskit();
        let result = driver.result();
        assert_eq!((result.device.backend, rects(&result)), (backend, expected.clone()));
        assert!(driver.shows("The same boxes") && driver.shows(&format!("ms on {backend}")));
    }
}

/// Saves a clip of twenty frames. A face moves across the first fifteen, and the last five have none.
fn clip(driver: &Driver) -> PathBuf {
    let frame = |index: u32| astronaut().crop_imm(120 + 2 * index, if index < 15 { 30 } else { 340 }, 200, 170);
    driver.save_clip("clip.y4m", &(0..20).map(frame).collect::<Vec<_>>())
}

#[test]
fn a_video_plays_scrubs_and_steps() {
    let mut driver = Driver::new();
    driver.open(&clip(&driver));
    driver.until(|session| {
        session.inputs.playback.times.len() == 20
            && session.inputs.frames_with_detections.contains(&Some(true))
            && session.inputs.frames_with_detections.contains(&Some(false))
    });
    let at = |index: u64| {
        move |session: &Session| {
            !session.is_playing() && session.result.as_ref().is_some_and(|result| result.picture.index == index)
        }
    };

    let bar = driver.harness.get_by_label("Timeline").rect();
    driver.drag(bar.left_center() + egui::vec2(10.0, 0.0), bar.lerp_inside([0.525, 0.5]));
    driver.until(at(10));
    let result = driver.result();
    assert!(
        result.picture.time == Some(10.0 / 30.0)
            && result.found[0].rect.overlap(Rect::new(FACE.x - 140, FACE.y - 30, 95, 95)) > 0.8
    );
    driver.click("Step back");
    driver.until(at(9));
    driver.harness.key_press(Key::ArrowRight);
    driver.harness.key_press(Key::ArrowRight);
    driver.until(at(11));
    driver.click("Loop");
    driver.click("Play or pause");
    driver.until(at(19));

    let path = driver.path("all.csv");
    driver.export("Save detections as CSV…", &path);
    let frames: std::collections::BTreeSet<_> = std::fs::read_to_string(path)
        .unwrap()
        .lines()
        .skip(1)
        .map(|line| line.split(',').nth(1).unwrap().to_owned())
        .collect();
    assert_eq!(frames.len(), 20);
}

#[test]
fn bad_files_are_explained_and_the_viewer_goes_on() {
    let mut driver = Driver::new();
    let picture = driver.path("notes.jpg");
    let cascade = driver.path("page.xml");
    std::fs::write(&picture, "shopping list").unwrap();
    std::fs::write(&cascade, "<!DOCTYPE html><html></html>").unwrap();
    driver.drop_files(&[&cascade]);
    driver.notice("page.xml: this is an HTML page");
    assert_eq!(rects(&driver.result()), [FACE]);

    driver.open(&picture);
    driver.until(|session| session.inputs.playback.error.is_some());
    assert!(driver.shows("notes.jpg: it holds text") && driver.shows("Open files…"));
    driver.click("Pick a sample");
    driver.click("Eileen Collins");
    assert_eq!(rects(&driver.result()), [FACE]);
}

#[test]
fn a_dropped_cascade_is_reloaded_when_it_changes_and_survives_a_bad_save() {
    let mut driver = Driver::new();
    let stock =
        |name: &str| std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../cascades/xml").join(name)).unwrap();
    let path = driver.path("mine.xml");
    let stages = |count: usize| {
        move |session: &Session| {
            session.result.as_ref().is_some_and(|result| result.cascade_scan().unwrap().cascade.stages().len() == count)
        }
    };
    std::fs::write(&path, stock("lbpcascade_frontalface.xml")).unwrap();
    driver.drop_files(&[&path]);
    driver.until(stages(20));
    assert_eq!(driver.result().searches.all[0].label, "mine");

    std::fs::write(&path, &stock("haarcascade_frontalface_alt.xml")[..9000]).unwrap();
    driver.until(|session| {
        session.analysis.reload_errors.iter().any(|error| error.contains("last good") && error.contains("cut short"))
    });
    assert!(driver.shows("last good"));
    driver.until(stages(20));
    std::fs::write(&path, stock("haarcascade_frontalface_alt.xml")).unwrap();
    driver.until(stages(22));
    assert!(!driver.shows("last good"));
}

#[test]
fn a_picture_wider_than_any_texture_shows_zooms_and_is_scanned_whole() {
    let mut driver = Driver::new();
    let mut wide = DynamicImage::new_rgb8(20_000, 200);
    image::imageops::replace(&mut wide, &astronaut(), 19_000, 0);
    driver.open(&driver.save("wide.png", &wide));
    assert!(driver.result().found.iter().any(|found| found.rect.overlap(Rect { x: FACE.x + 19_000, ..FACE }) > 0.8));
    let textures = |driver: &Driver| driver.harness.ctx.tex_manager().read().num_allocated();
    let before = textures(&driver);
    driver.harness.key_press(Key::A);
    driver.harness.run_steps(3);
    assert!(textures(&driver) > before, "sharp tiles were not made");
}

#[test]
fn an_anamorphic_video_is_shown_with_its_pixel_shape() {
    let mut driver = Driver::new();
    let header = b"YUV4MPEG2 W100 H200 F30:1 A2:1 Cmono\nFRAME\n";
    std::fs::write(driver.path("wide.y4m"), [&header[..], &[90; 100 * 200]].concat()).unwrap();
    driver.open(&driver.path("wide.y4m"));
    driver.result();
    // The frame is square on the screen, so equal steps right and down cover half as many columns as rows.
    let canvas = driver.harness.get_by_label("Canvas").rect();
    driver.harness.hover_at(canvas.center() + eframe::egui::Vec2::splat((canvas.height() - 24.0) / 4.0));
    driver.harness.run_steps(3);
    assert_eq!(driver.session().window.pointer.unwrap().round(), [75.0, 150.0].into());
}
