//! Opening things, changing settings, playing and exporting.

use eframe::egui::{self, Key};
use haarscope_core::{Backend, Rect};
use image::{DynamicImage, GenericImageView};

use super::*;
use crate::viewer::actions::command_line;

fn rects(shot: &Shot) -> Vec<Rect> {
    shot.found.iter().map(|found| found.rect).collect()
}

#[test]
fn it_starts_on_the_sample_with_its_face_boxed_and_then_rests() {
    let mut session = Session::new();
    assert_eq!(rects(&session.shot()), [FACE]);
    assert!(session.shows("This is a sample") && session.shows("Use the camera") && session.shows("cpu on "));
    // `run` fails unless the UI stops asking to be repainted.
    session.harness.run_steps(30);
    assert_eq!(session.harness.run(), 1);
}

#[test]
fn pictures_open_by_dialog_drop_and_paste() {
    let mut session = Session::new();
    let moved = |by: u32| astronaut().crop_imm(by, 0, 300, 250);
    let near = |shot: &Shot, by: i32| {
        shot.found.len() == 1 && shot.found[0].rect.overlap(Rect { x: FACE.x - by, ..FACE }) > 0.8
    };

    let path = session.save("by dialog.png", &moved(50));
    session.click("Open…");
    session.answer(&path);
    session.until(|state| !state.welcome);
    assert!(near(&session.shot(), 50));

    session.open(&session.save("dropped.jpg", &moved(100)));
    assert!(near(&session.shot(), 100));

    let pasted = egui::ColorImage::from_rgb([300, 250], moved(120).as_bytes());
    session.harness.event(egui::Event::PasteImage(pasted.into()));
    session.until(|state| matches!(state.input(), Some(Input::Pasted(_))));
    assert!(near(&session.shot(), 120));
}

#[test]
fn a_folder_gives_a_filmstrip_with_counts() {
    let mut session = Session::new();
    session.save("a.png", &astronaut().crop_imm(100, 0, 250, 250));
    session.save("b.png", &DynamicImage::new_rgb8(90, 60));
    std::fs::write(session.path("c.png"), b"\x89PNG\r\n\x1a\n...").unwrap();
    let folder = session.path("");
    session.drop_files(&[&folder]);
    session.until(|state| state.films.len() == 3);
    assert!(session.shows("a.png: 1 found") && session.shows("c.png: the picture cannot be decoded"));
    session.click("b.png: 0 found");
    assert_eq!(session.shot().picture.size().width, 90);
    session.harness.key_press(Key::PageUp);
    session.until(|state| state.selected == 0);
    assert_eq!(session.shot().found.len(), 1);
}

#[test]
fn parameters_act_at_once_reset_and_give_the_matching_command() {
    let mut session = Session::new();
    session.set("Minimum neighbours", 0.0);
    let shot = session.shot();
    assert!(shot.found.len() > 40 && shot.found.len() == shot.report.hits().len());
    session.click("Reset Minimum neighbours");
    session.set("Minimum size", 200.0);
    assert_eq!(rects(&session.shot()), []);
    session.click("Reset Minimum size");
    session.click("Add a cascade");
    let shot = session.shot();
    assert_eq!(
        shot.found.iter().map(|found| (found.layer, found.parent)).collect::<Vec<_>>(),
        [(0, None), (1, Some(0)), (1, Some(0))]
    );

    let input = Input::File("-it's.png".into(), None);
    let line = command_line(session.state().stored.settings.arguments().unwrap(), Some(&input));
    let expected = r"haarscope detect --cascade frontalface_default --cascade eye --inside frontalface_default --backend cpu -- '-it'\''s.png'";
    assert!(cfg!(windows) || line == expected, "{line}");
}

#[test]
fn switching_backend_shows_both_times_and_that_the_boxes_agree() {
    let mut session = Session::new();
    session.open(&session.save("small.png", &astronaut().crop_imm(150, 40, 150, 150)));
    session.state().devices = haarscope_core::devices();
    let expected = rects(&session.shot());
    session.click("Device");
    session.harness.run_steps(20);
    for backend in
        [Backend::Reference, Backend::Wgpu, Backend::OpenCl].into_iter().filter(|&backend| available(backend))
    {
        session
            .harness
            .get_all_by_role(Role::RadioButton)
            .find(|radio| radio.accesskit_node().label().unwrap().starts_with(backend.name()))
            .unwrap()
            .click_accesskit();
        let shot = session.shot();
        assert_eq!((shot.device.backend, rects(&shot)), (backend, expected.clone()));
        assert!(session.shows("The same boxes") && session.shows(&format!("ms on {backend}")));
    }
}

/// Twenty frames of a moving face, which the last five lack.
fn clip(session: &Session) -> PathBuf {
    let frame = |index: u32| astronaut().crop_imm(120 + 2 * index, if index < 15 { 30 } else { 340 }, 200, 170);
    session.save_clip("clip.y4m", &(0..20).map(frame).collect::<Vec<_>>())
}

#[test]
fn a_video_plays_scrubs_and_steps() {
    let mut session = Session::new();
    session.open(&clip(&session));
    session.until(|state| {
        state.playback.times.len() == 20 && state.marks.contains(&Some(true)) && state.marks.contains(&Some(false))
    });
    let at = |index: u64| {
        move |state: &State| !state.is_playing() && state.shot.as_ref().is_some_and(|shot| shot.picture.index == index)
    };

    let bar = session.harness.get_by_label("Timeline").rect();
    session.drag(bar.left_center() + egui::vec2(10.0, 0.0), bar.lerp_inside([0.525, 0.5]));
    session.until(at(10));
    let shot = session.shot();
    assert!(
        shot.picture.time == Some(10.0 / 30.0)
            && shot.found[0].rect.overlap(Rect::new(FACE.x - 140, FACE.y - 30, 95, 95)) > 0.8
    );
    session.click("Step back");
    session.until(at(9));
    session.harness.key_press(Key::ArrowRight);
    session.harness.key_press(Key::ArrowRight);
    session.until(at(11));
    session.click("Loop");
    session.click("Play or pause");
    session.until(at(19));

    let path = session.path("all.csv");
    session.export("Save detections as CSV…", &path);
    let frames: std::collections::BTreeSet<_> = std::fs::read_to_string(path)
        .unwrap()
        .lines()
        .skip(1)
        .map(|line| line.split(',').nth(1).unwrap().to_owned())
        .collect();
    assert_eq!(frames.len(), 20);
}

#[test]
fn exports_are_saved_and_never_replace_the_input() {
    let mut session = Session::new();
    let input = session.save("photo.png", &astronaut());
    session.open(&input);
    session.shot();

    let (boxed, blurred, json, crops) =
        (session.path("boxed.png"), session.path("blurred.png"), session.path("found.jsonl"), session.path("crops"));
    session.export("Save the picture with boxes…", &boxed);
    assert_eq!(image::open(&boxed).unwrap().get_pixel(FACE.x as u32, 100).0, [61, 220, 151, 255]);
    assert!(session.export("Save the picture with faces blurred…", &blurred).contains("stays visible"));
    session.export("Save detections as JSON…", &json);
    assert!(
        std::fs::read_to_string(json)
            .unwrap()
            .contains(r#""detections":[{"x":177,"y":66,"width":95,"height":95,"neighbors":40,"#)
    );
    session.export("Save crops of the faces…", &crops);
    assert_eq!(
        image::open(crops.join("photo-frontalface_default-1.png")).unwrap(),
        astronaut().crop_imm(177, 66, 95, 95)
    );
    assert!(session.export("Save the picture with boxes…", &input).contains("it is an input"));
    assert_eq!(image::open(&input).unwrap(), astronaut());

    session.open(&blurred);
    assert_eq!(rects(&session.shot()), []);
}

#[test]
fn bad_files_are_explained_and_the_viewer_goes_on() {
    let mut session = Session::new();
    let (picture, cascade) = (session.path("notes.jpg"), session.path("page.xml"));
    std::fs::write(&picture, "shopping list").unwrap();
    std::fs::write(&cascade, "<!DOCTYPE html><html></html>").unwrap();
    session.drop_files(&[&cascade]);
    session.until(|state| !state.notices.is_empty());
    assert!(session.shows("page.xml: this is an HTML page"));
    assert_eq!(rects(&session.shot()), [FACE]);

    session.open(&picture);
    session.until(|state| state.playback.trouble.is_some());
    assert!(session.shows("notes.jpg: it holds text") && session.shows("Open a file…"));
    session.click("Pick a sample");
    session.click("Eileen Collins");
    assert_eq!(rects(&session.shot()), [FACE]);
}

#[test]
fn a_dropped_cascade_is_reloaded_when_it_changes_and_survives_a_bad_save() {
    let mut session = Session::new();
    let stock =
        |name: &str| std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../cascades/xml").join(name)).unwrap();
    let path = session.path("mine.xml");
    let stages = |count: usize| {
        move |state: &State| state.shot.as_ref().is_some_and(|shot| shot.finder.first().stages().len() == count)
    };
    std::fs::write(&path, stock("lbpcascade_frontalface.xml")).unwrap();
    session.drop_files(&[&path]);
    session.until(stages(20));
    assert_eq!(session.shot().finder.layers[0].label, "mine");

    std::fs::write(&path, &stock("haarcascade_frontalface_alt.xml")[..9000]).unwrap();
    session.until(|state| {
        state.notices.iter().any(|notice| notice.text.contains("last good") && notice.text.contains("cut short"))
    });
    session.until(stages(20));
    std::fs::write(&path, stock("haarcascade_frontalface_alt.xml")).unwrap();
    session.until(stages(22));
}

#[test]
fn a_picture_wider_than_any_texture_shows_zooms_and_is_scanned_whole() {
    let mut session = Session::new();
    let mut wide = DynamicImage::new_rgb8(20_000, 200);
    image::imageops::replace(&mut wide, &astronaut(), 19_000, 0);
    session.open(&session.save("wide.png", &wide));
    assert!(session.shot().found.iter().any(|found| found.rect.overlap(Rect { x: FACE.x + 19_000, ..FACE }) > 0.8));
    let textures = |session: &Session| session.harness.ctx.tex_manager().read().num_allocated();
    let before = textures(&session);
    session.click("Actual size");
    assert!(textures(&session) > before, "sharp tiles were not made");
}

#[test]
fn a_confirmation_goes_away_and_trouble_stays() {
    let mut session = Session::new();
    session.state().notify("Trouble".to_owned());
    session.click("Copy JSON");
    session.until(|state| state.notices.len() == 1);
    assert!(session.shows("Trouble") && !session.shows("Copied"));
}
