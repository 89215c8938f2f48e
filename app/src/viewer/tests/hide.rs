//! Tests of the Hide task and of portraits. The faces are white squares, which a generated network finds.

use std::path::{Path, PathBuf};

use eframe::egui::{Key, Modifiers, vec2};
use haarscope_core::{Backend, Rect};
use haarscope_jobs::{
    hide::{Edit, MaskId, MaskState},
    settings::{ModelName, SearchEntry},
};
use haarscope_media::{output::Cover, source::Input};
use haarscope_tests::networks::{spot_finder, spots};
use image::{RgbImage, imageops};

use super::driver::Driver;
use crate::viewer::model::{command::Command, stored::Stored};

const FACES: [(u32, u32); 2] = [(60, 60), (140, 100)];
/// The centre of a face that is too small for the network.
const MISSED: (u32, u32) = (190, 30);

fn photo() -> RgbImage {
    let mut photo = spots(240, 160, &FACES);
    imageops::replace(&mut photo, &spots(8, 8, &[(4, 4)]), i64::from(MISSED.0) - 4, i64::from(MISSED.1) - 4);
    photo
}

/// Starts the viewer with the generated network and solid masks, and waits until Hide has searched all of `files`.
pub fn start_hiding(folder: &Path, files: &[PathBuf]) -> Driver {
    std::fs::write(folder.join("spots.onnx"), spot_finder()).unwrap();
    let mut stored = Stored::default();
    stored.settings.set_searches(vec![SearchEntry::whole_frame(ModelName(folder.join("spots.onnx")))]);
    stored.settings.compute.backend = Backend::Cpu;
    stored.hide.masks.style = Cover::Solid;
    let mut driver = Driver::start(stored, files.iter().map(|path| Input::file(path.clone())).collect(), Vec::new());
    driver.click("Hide");
    driver.until(|session| session.review.is_surveyed());
    driver.result();
    driver
}

impl Driver {
    fn draw_box(&mut self, (x, y): (u32, u32)) {
        let [from, to] = [-10.0, 10.0].map(|offset| self.on_screen(x as f32 + offset, y as f32 + offset));
        self.drag(from, to);
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.result();
    }

    pub fn hidden_count(&self) -> usize {
        self.session().masks_on_screen().iter().filter(|mask| mask.state == MaskState::Hidden).count()
    }
}

#[test]
fn corrections_to_twelve_photos_outlast_a_restart_and_the_copies_show_exactly_those() {
    let folder = tempfile::tempdir().unwrap();
    let files = Vec::from_iter((0..12).map(|index| folder.path().join(format!("{index}.png"))));
    for (index, path) in files.iter().enumerate() {
        let mut photo = photo();
        photo[(index as u32, 0)].0 = [40; 3];
        photo.save(path).unwrap();
    }
    let mut driver = start_hiding(folder.path(), &files);
    driver.draw_box(MISSED);
    assert_eq!(driver.hidden_count(), 3);

    driver.send(Command::Select(4));
    let face = driver.on_screen(60.0, 60.0);
    driver.harness.hover_at(face + vec2(2.0, 0.0));
    driver.harness.hover_at(face);
    driver.harness.run_steps(2);
    driver.press(Modifiers::NONE, Key::Delete);
    assert_eq!(driver.session().masks_on_screen().len(), 1);

    driver.send(Command::Select(11));
    driver.click_frame(140.0, 100.0);
    driver.draw_box(MISSED);
    for (modifiers, count) in
        [(Modifiers::COMMAND, 1), (Modifiers::COMMAND, 2), (Modifiers::COMMAND | Modifiers::SHIFT, 1)]
    {
        driver.press(modifiers, Key::Z);
        assert_eq!(driver.hidden_count(), count);
    }
    drop(driver);

    let mut driver = start_hiding(folder.path(), &files);
    driver.export_copies(&driver.path("copies"));
    driver.notice("Saved 12 files");
    assert!(
        driver.shows("check the result")
            && driver.shows("Show the folder")
            && driver.session().notices.warnings.is_empty()
    );
    for index in 0..12 {
        let copy = image::open(driver.path(&format!("copies/{index}.png"))).unwrap().into_luma8();
        let are_visible = [FACES[0], FACES[1], MISSED].map(|centre| copy[centre][0] == 255);
        assert_eq!(are_visible, [index == 4, index == 11, index != 0], "photo {index}");
    }
}

#[test]
fn a_file_with_nothing_hidden_comes_first_and_one_that_cannot_be_read_is_left_out() {
    let folder = tempfile::tempdir().unwrap();
    let files = ["a.png", "b.png", "cut.png", "d.png"].map(|name| folder.path().join(name));
    photo().save(&files[0]).unwrap();
    for index in [1, 3] {
        spots(100, 100, &[]).save(&files[index]).unwrap();
    }
    std::fs::write(&files[2], &std::fs::read(&files[0]).unwrap()[..100]).unwrap();
    let mut driver = start_hiding(folder.path(), &files);
    driver.press(Modifiers::NONE, Key::N);
    assert!(driver.session().inputs.selected == 1 && driver.shows("Nothing is hidden: b.png"));
    driver.press(Modifiers::NONE, Key::N);
    assert_eq!(driver.session().inputs.selected, 3);

    driver.export_copies(&driver.path("copies"));
    driver.notice("Saved 3 files");
    assert!(driver.notice("cut.png").contains("left out") && !driver.path("copies/cut.png").exists());
}

#[test]
fn in_a_video_a_spare_lasts_until_a_split_and_a_drawn_box_follows_the_picture() {
    let folder = tempfile::tempdir().unwrap();
    let frame = |index: u32| spots(360, 160, &[(60 + index * 8, 60)]);
    let maker = Driver::new();
    let clip = maker.save_clip("clip.y4m", &Vec::from_iter((0..30).map(|index| frame(index).into())));
    let mut driver = start_hiding(folder.path(), &[clip]);
    let masks = |driver: &Driver, frame| driver.session().masking(0).unwrap().masks(frame);
    let show = |driver: &mut Driver, frame| {
        driver.send(Command::Seek(frame));
        driver.until(|session| session.result.as_ref().is_some_and(|result| result.picture.index == frame));
    };
    show(&mut driver, 10);
    let face = masks(&driver, 10)[0];
    driver.send(Command::EditMask(Edit::Spare(face.id)));
    assert!((0..30).all(|frame| masks(&driver, frame)[0].state == MaskState::Spared));
    driver.result();
    driver.click("Split the lane here");
    driver.press(Modifiers::NONE, Key::Enter);
    assert!((0..30).all(|frame| (masks(&driver, frame)[0].state == MaskState::Spared) == (frame < 10)));

    driver.send(Command::EditMask(Edit::Add(Rect::new(116, 36, 48, 48).into())));
    driver.until(|session| session.masking(0).is_some_and(|own| !own.edits.need_following(&own.survey)));
    for frame in 0..30 {
        let drawn = masks(&driver, frame).into_iter().find(|mask| matches!(mask.id, MaskId::Drawn(_))).unwrap();
        assert!((drawn.face.centre.x - (60 + frame * 8) as f64).abs() <= 2.0, "{frame}: {drawn:?}");
    }
}

#[test]
fn portraits_of_all_files_are_exported() {
    let folder = tempfile::tempdir().unwrap();
    let files = ["a.png", "b.png"].map(|name| folder.path().join(name));
    for path in &files {
        photo().save(path).unwrap();
    }
    let mut driver = start_hiding(folder.path(), &files);
    driver.click("Find");
    driver.result();
    let notice = driver.export("Save portraits of all files…", &driver.path("heads"));
    assert!(notice.starts_with("Saved 4 portraits"), "{notice}");
    assert_eq!(image::image_dimensions(driver.path("heads/b-2.png")).unwrap(), (64, 64));
}
