//! Tests of the Train task, on generated shapes.

use std::path::Path;

use eframe::egui::{Key, Modifiers};
use haarscope_core::{Backend, Rect};
use haarscope_jobs::labels::{Label, LabelSet};
use haarscope_tests::shapes::scene;
use image::DynamicImage;

use super::driver::{Driver, rects};
use crate::viewer::model::{
    action::{Action, Example},
    command::Command,
    hide_choices::HideChoices,
    stored::Stored,
    training::{LabelledPictures, cascade_path, labels_path},
    view::View,
};

fn start(project: &Path) -> Driver {
    let mut stored = Stored::default();
    stored.settings.compute.backend = Backend::Cpu;
    stored.training_folder = Some(project.to_owned());
    let mut driver = Driver::start(stored, vec![crate::viewer::samples::sample(0)], Vec::new());
    driver.click("Train");
    driver.until(|session| session.training.pictures().is_some());
    driver
}

impl Driver {
    fn label(&mut self, rect: Rect) {
        let from = self.on_screen(rect.x as f32, rect.y as f32);
        let to = self.on_screen(rect.right() as f32, rect.bottom() as f32);
        self.drag(from, to);
    }

    fn go_to_frame(&mut self, index: u64) {
        self.until(|session| !session.inputs.playback.times.is_empty());
        self.send(Command::Seek(index));
        self.until(|session| session.result.as_ref().is_some_and(|result| result.picture.index == index));
    }

    fn labelled(&self) -> LabelledPictures {
        self.session().training.pictures().unwrap().clone()
    }
}

#[test]
fn an_object_is_labelled_in_a_video_trained_found_and_corrected() {
    let project = tempfile::tempdir().unwrap();
    let mut driver = start(project.path());
    let scenes: Vec<_> = (0..12).map(|seed| scene(seed, seed != 10)).collect();
    let frames: Vec<DynamicImage> = scenes.iter().map(|(picture, _)| picture.clone().into()).collect();
    driver.open(&driver.save_clip("clip.y4m", &frames));
    for (index, (_, objects)) in (0..10).zip(&scenes) {
        driver.go_to_frame(index);
        driver.label(objects[0]);
        assert_eq!(driver.session().labels_on_screen(), Some(objects));
    }
    driver.go_to_frame(10);
    driver.click("Nothing here");
    assert!(driver.shows("In 10 pictures, with 1 background"));

    driver.click("Start training");
    driver.until(|session| !session.training.is_running());
    assert!(driver.shows("Done, with") && driver.shows("Training curves") && driver.shows("looks at"));
    driver.go_to_frame(11);
    let found = rects(&driver.result()).into_iter().find(|rect| rect.overlap(scenes[11].1[0]) >= 0.5).unwrap();
    let centre = driver.on_screen((found.x + found.right()) as f32 / 2.0, (found.y + found.bottom()) as f32 / 2.0);
    driver.harness.hover_at(centre);
    driver.harness.drag_at(centre);
    driver.harness.drop_at(centre);
    driver.harness.run_steps(3);
    assert_eq!(driver.session().labels_on_screen(), Some(&vec![found]));
    let cascade = std::fs::read(cascade_path(project.path())).unwrap();
    driver.click("Train again");
    driver.until(|session| session.training.run.as_ref().is_some_and(|run| run.stages.len() >= 2));
    assert!(!driver.session().training.is_running() || std::fs::read(cascade_path(project.path())).unwrap() == cascade);
    driver.click("Stop");
    assert!(driver.shows("The earlier cascade is kept"));
    driver.click("Use it in Find");
    assert!(driver.session().window.view == View::Find && rects(&driver.result()).contains(&found));
    assert!(driver.shows("Smallest object"));

    // The labels come back in the next run, and `evaluate` reads them.
    let labelled = driver.labelled();
    drop(driver);
    assert_eq!(start(project.path()).labelled(), labelled);
    let read = LabelSet::new(labels_path(project.path())).read(&mut |_| {}).unwrap();
    assert_eq!((read.len(), read[0].labels[0].rect), (12, scenes[0].1[0]));
    assert_eq!(image::open(&read[0].path).unwrap().to_luma8(), scenes[0].0);
}

#[test]
fn the_example_trains_a_cascade_that_is_named_exported_and_hides_its_objects() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = super::hide::start_hiding(folder.path(), &[]);
    driver.send(Action::OpenExample(Example::Training));
    driver.until(|session| session.training.pictures().is_some());
    driver.click("Train");
    driver.click("Start training");
    driver.until(|session| !session.training.is_running());
    driver.send(Command::NameTrainedCascade("Warning signs".to_owned()));
    driver.export("Save the cascade…", &driver.path("signs.xml"));
    assert!(haarscope_jobs::settings::CascadeName(driver.path("signs.xml")).load().is_ok());
    driver.export("Save the labels…", &driver.path("signs.jsonl"));
    let read = LabelSet::new(driver.path("signs.jsonl")).read(&mut |_| {}).unwrap();
    assert!(read.len() == 12 && read.iter().all(|picture| picture.path.is_file()));
    assert_eq!(driver.session().stored.training_folder, None);

    // The generated network finds the signs' white too, so a strictness that it never reaches leaves only the cascade.
    driver.send(Command::SetHideChoices(HideChoices { min_confidence: Some(1.0), ..driver.session().stored.hide }));
    driver.click("Use it in Hide");
    driver.until(|session| session.review.files[0].findings.is_some());
    assert!(driver.shows("Warning signs"));
    let masks = driver.session().masking(0).unwrap().masks(0);
    let is_by_cascade = |label: &Label| {
        masks.iter().any(|mask| mask.confidence.is_none() && mask.face.rect().overlap(label.rect) > 0.5)
    };
    assert!(read[0].labels.iter().all(is_by_cascade), "{masks:?}");
}

#[test]
fn labels_can_be_undone_and_a_damaged_file_of_them_is_not_replaced() {
    let project = tempfile::tempdir().unwrap();
    let mut driver = start(project.path());
    driver.label(Rect::new(100, 100, 60, 80));
    assert_eq!(driver.labelled().len(), 1);
    driver.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    driver.until(|session| session.labels_on_screen().is_none());

    // Deleting the only label does not make a background of the picture.
    driver.label(Rect::new(100, 100, 60, 80));
    for x in [120.0, 130.0] {
        let inside = driver.on_screen(x, 140.0);
        driver.harness.hover_at(inside);
    }
    driver.harness.run_steps(2);
    driver.harness.key_press(Key::Delete);
    driver.until(|session| session.labels_on_screen().is_none());

    let other = tempfile::tempdir().unwrap();
    std::fs::write(labels_path(other.path()), "{").unwrap();
    driver.click("Another folder…");
    driver.until(|session| !session.path_prompts.is_empty());
    driver.send(Command::EditPathPrompt(other.path().display().to_string()));
    driver.send(Command::ClosePathPrompt { accepted: true });
    driver.until(|session| session.notices.warnings.iter().any(|warning| warning.text.contains("Mend the file")));
    driver.label(Rect::new(100, 100, 60, 80));
    drop(driver);
    assert_eq!(std::fs::read_to_string(labels_path(other.path())).unwrap(), "{");
}

#[test]
fn two_windows_keep_each_others_labels() {
    let project = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| start(project.path()));
    first.label(Rect::new(100, 100, 60, 80));
    drop(first);
    second.open(&second.save_clip("clip.y4m", &[scene(0, false).0.into()]));
    second.go_to_frame(0);
    second.click("Nothing here");
    drop(second);
    assert_eq!(start(project.path()).labelled().len(), 2);
}
