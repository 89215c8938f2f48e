//! Tests of the Hide task's gallery, lanes and list of what to check. The faces are white squares.

use eframe::egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use haarscope_jobs::hide::MaskState;
use haarscope_media::source::{Input, Pull};
use haarscope_tests::networks::spots;
use image::{DynamicImage, GenericImageView, Rgb};

use super::{driver::Driver, hide::start_hiding};
use crate::viewer::model::{command::Command, findings::Face, preview::Subject};

/// The centres of the faces in each of six shots. The first face of the shots in `GUESTS_SHOTS` is the same person's.
const SHOTS: [&[(u32, u32)]; 6] =
    [&[(50, 40), (150, 80)], &[(100, 60)], &[(40, 80)], &[(60, 70), (160, 40)], &[(150, 50)], &[(110, 80)]];
const GUESTS_SHOTS: [usize; 3] = [0, 2, 5];
const SHOT_FRAMES: usize = 150;

/// Returns 30 seconds of frames. Each shot has a dark pattern of its own, by which the cuts are found.
fn interview() -> Vec<DynamicImage> {
    let shot = |(number, faces): (usize, &&[(u32, u32)])| {
        let mut frame = spots(200, 120, faces);
        for (x, y, pixel) in frame.enumerate_pixels_mut().filter(|(.., pixel)| pixel[0] < 128) {
            let is_lit = [y < 60, y >= 60, x < 100, x >= 100, y < 60, y >= 60][number];
            *pixel = Rgb([if is_lit { 60 } else { 0 }; 3]);
        }
        vec![frame.into(); SHOT_FRAMES]
    };
    SHOTS.iter().enumerate().flat_map(shot).collect()
}

#[test]
fn one_person_is_spared_across_six_shots_in_a_few_actions_and_the_copy_shows_only_them() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = start_hiding(folder.path(), &[]);
    driver.click("Find");
    let clip = driver.save_clip("interview.y4m", &interview());

    driver.open(&clip);
    driver.click("Hide");
    driver.until(|session| session.review.is_surveyed());
    assert_eq!((driver.session().reviewed().faces().len(), driver.session().review.checks.len()), (8, 0));
    for shot in GUESTS_SHOTS {
        let is_guest = |face: &Face| {
            face.first_frame as usize / SHOT_FRAMES == shot
                && (face.place.centre.x - f64::from(SHOTS[shot][0].0)).abs() < 16.0
        };
        let index = driver.session().reviewed().faces().iter().position(is_guest).unwrap();
        driver.click(&format!("Face {}: hidden", index + 1));
        driver.result();
    }
    driver.click("Export the copies…");
    assert!(
        driver.shows("3 faces left visible by you")
            && driver.shows("Neutral names, such as 0001")
            && driver.shows("No sound")
    );
    driver.click("Export");
    driver.notice("Saved 1 file");

    let copy = std::fs::read_dir(driver.path("hidden"))
        .unwrap()
        .flatten()
        .find(|file| file.file_name().to_string_lossy().starts_with("interview"));
    let mut source = Input::file(copy.unwrap().path()).open().unwrap();
    for index in 0..SHOTS.len() * SHOT_FRAMES {
        let Pull::Picture(picture) = source.pull().unwrap() else { panic!("the copy ends at frame {index}") };
        let shot = index / SHOT_FRAMES;
        for (number, &(x, y)) in SHOTS[shot].iter().enumerate() {
            let is_guest = number == 0 && GUESTS_SHOTS.contains(&shot);
            assert_eq!(picture.image.get_pixel(x, y)[0] > 128, is_guest, "face {number} of frame {index}");
        }
    }
}

#[test]
fn faces_of_several_photos_are_selected_spared_and_restored_together() {
    let folder = tempfile::tempdir().unwrap();
    let files = [0, 1, 2].map(|index| folder.path().join(format!("{index}.png")));
    for (index, path) in (0..).zip(&files) {
        spots(200, 120, &[(40 + index, 40), (140, 70)]).save(path).unwrap();
    }
    let mut driver = start_hiding(folder.path(), &files);
    driver.click("All faces");
    driver.until(|session| session.previews.in_view.len() == 6 && session.previews.missing().is_empty());
    for (face, modifiers) in [(1, Modifiers::COMMAND), (4, Modifiers::COMMAND), (6, Modifiers::SHIFT)] {
        driver.harness.get_by_label(&format!("Face {face}: hidden")).click_modifiers(modifiers);
        driver.harness.run_steps(3);
    }
    driver.click("Leave visible");
    let spared = |driver: &mut Driver| {
        driver.result();
        Vec::from_iter(driver.session().review.files.iter().map(|file| file.findings.as_ref().unwrap().spared_count))
    };
    assert_eq!(spared(&mut driver), [1, 1, 2]);
    driver.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(spared(&mut driver), [0; 3]);

    driver.click("All copies");
    driver.until(|session| {
        session
            .previews
            .in_view
            .iter()
            .all(|key| matches!(key.subject, Subject::Copy { .. }) && session.previews.get(key).is_some())
    });
    assert!(driver.shows("Copy of 0.png: 2 hidden, looked at") && driver.shows("looked at 1 of 3"));
    driver.click("Copy of 2.png: 2 hidden");
    driver.result();
    driver.click("Export the copies…");
    assert!(driver.shows("1 copy not looked at"));
}

#[test]
fn doubts_are_answered_one_by_one_and_all_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let files = [0, 1, 2].map(|index| folder.path().join(format!("{index}.png")));
    for (index, path) in (0..).zip(&files) {
        spots(160, 120, &[(60 + 8 * index, 60)]).save(path).unwrap();
    }
    let mut driver = start_hiding(folder.path(), &files);
    // No face is as sure as this, so each becomes a doubt.
    let mut choices = driver.session().stored.hide;
    choices.min_confidence = Some(1.0);
    driver.send(Command::SetHideChoices(choices));
    driver.until(|session| session.review.is_surveyed());
    for name in ["0.png", "1.png", "2.png"] {
        driver.click(&format!("OK: {name}"));
    }
    assert!(driver.shows("To check: 3"));
    driver.click("No: 1.png");
    driver.result();
    driver.click("Hide all");
    driver.result();
    let hidden = Vec::from_iter(driver.session().review.files.iter().map(|file| file.faces().len()));
    assert!(hidden == [1, 0, 1] && driver.session().review.checks.is_empty(), "{hidden:?}");
}

#[test]
fn a_lane_is_zoomed_and_trimmed_and_a_box_is_drawn_and_moved_by_keys() {
    let folder = tempfile::tempdir().unwrap();
    let maker = Driver::new();
    let clip = maker.save_clip("clip.y4m", &vec![spots(200, 120, &[(40, 40)]).into(); 60]);
    let mut driver = start_hiding(folder.path(), &[clip]);
    driver.until(|session| !session.inputs.playback.times.is_empty());
    driver.click("Lane from 0:00.00 to 0:01.97");
    let ruler = driver.harness.get_by_label("Timeline").rect();
    let grip = driver.harness.get_by_label("Trim the end").rect().center();
    driver.drag(grip, grip - vec2(ruler.width() * 0.49, 0.0));
    driver.result();
    assert_eq!(driver.session().reviewed().findings.as_ref().unwrap().lanes[0].frames(), 0..=30);
    driver.click("Zoom the lanes in");
    assert_eq!(driver.session().review.lane_span.as_ref().map(|span| span.end - span.start), Some(30.0));

    driver.press(Modifiers::NONE, Key::B);
    let before = driver.session().selected_mask().unwrap();
    driver.press(Modifiers::COMMAND, Key::ArrowRight);
    driver.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::ArrowDown);
    let after = driver.session().selected_mask().unwrap();
    assert!(after.face.rect().x > before.face.rect().x && after.face.size.height > before.face.size.height);
    driver.press(Modifiers::NONE, Key::Period);
    driver.press(Modifiers::NONE, Key::Enter);
    let spared = driver.session().selected_mask().unwrap();
    assert!(spared.id != after.id && spared.state == MaskState::Spared);
}

#[test]
fn a_second_batch_with_neutral_names_leaves_the_first_alone() {
    let folder = tempfile::tempdir().unwrap();
    for (name, width) in [("a.png", 200), ("b.png", 240)] {
        let file = folder.path().join(name);
        spots(width, 120, &[(40, 40)]).save(&file).unwrap();
        let mut driver = start_hiding(folder.path(), &[file]);
        for label in ["Export the copies…", "Neutral names, such as 0001", "Export"] {
            driver.click(label);
        }
        driver.notice("Saved 1 file");
    }
    let width = |copy| image::image_dimensions(folder.path().join(copy)).unwrap().0;
    assert_eq!(["hidden/0001.png", "hidden-2/0001.png"].map(width), [200, 240]);
}
