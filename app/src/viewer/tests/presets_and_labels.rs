//! Tests of the presets, the inspector's account of a vote, and the Score task.

use eframe::egui::Key;
use haarscope_core::{Preset, Rect};

use super::driver::{Driver, astronaut};
use crate::viewer::model::view::View;

#[test]
fn the_inspector_offers_the_preset_that_finds_a_turned_head_and_explains_its_vote() {
    let mut driver = Driver::new();
    driver.open(&driver.save("sideways.png", &astronaut().crop_imm(135, 25, 180, 180).rotate90()));
    assert_eq!(driver.result().found, []);
    driver.click("Accurate");
    assert!(driver.result().request.settings.preset == Preset::Accurate && driver.result().found.is_empty());
    driver.click("Any angle");
    let face = driver.result().found[0];
    assert!((80.0..105.0).contains(&face.angle) && face.confidence > Some(0.9), "{face:?}");

    driver.click_frame(90.0, 90.0);
    driver.result();
    assert!(driver.shows("Its confidence is") && driver.shows("Hits in 270 windows") && driver.shows("alt2"));
    driver.click("Search settings");
    driver.set("Strictness", 1.0);
    driver.result();
    assert!(driver.shows("Voted down") && driver.shows("Lower the minimum confidence to 0.9"));
    driver.click("Fast");
    driver.result();
    driver.click(&format!("Use the Any angle preset: it leans {:.0}°", face.angle));
    assert_eq!(driver.result().found, [face]);
}

#[test]
fn labels_open_and_their_mistakes_are_stepped_through() {
    let mut driver = Driver::new();
    let face = astronaut().crop_imm(135, 25, 180, 180);
    for name in &["a.png", "b.png", "c.png"] {
        drop(driver.save(name, &face));
    }
    std::fs::write(driver.path("info.dat"), "a.png 1 42 41 95 95\nb.png 2 42 41 95 95 0 0 30 30\nc.png 0\n").unwrap();
    driver.drop_files(&[&driver.path("info.dat")]);
    driver.until(|session| session.labels.as_ref().is_some_and(|labels| labels.score.pictures_done == 3));
    assert!(
        driver.session().window.view == View::Score
            && driver.shows("Recall = found / labels: 66.7%")
            && driver.shows("Precision = found / boxes: 66.7%")
    );
    for (key, picture, is_miss) in
        [(Key::N, 1, true), (Key::N, 2, false), (Key::N, 1, true), (Key::P, 2, false), (Key::P, 1, true)]
    {
        driver.harness.key_press(key);
        driver.until(|session| session.inputs.selected == picture && session.result.is_some());
        assert_eq!(driver.session().labels.as_ref().unwrap().current_mistake.unwrap().is_miss, is_miss);
    }
    assert_eq!(driver.session().labels.as_ref().unwrap().current_mistake.unwrap().rect, Rect::new(0, 0, 30, 30));
    driver.click("Search settings");
    driver.set("Smallest face", 150.0);
    driver.until(|session| session.labels.as_ref().is_some_and(|labels| labels.score.total.missed == 3));
}

#[test]
fn the_example_is_scored_and_its_score_is_exported() {
    let mut driver = Driver::new();
    driver.click("Score");
    driver.click("Try an example: four labelled photos");
    driver.until(|session| session.labels.as_ref().is_some_and(|labels| labels.score.pictures_done == 4));
    driver.export("Save the score and its mistakes…", &driver.path("score.json"));
    let score: serde_json::Value = serde_json::from_slice(&std::fs::read(driver.path("score.json")).unwrap()).unwrap();
    let total = |name: &str| score["totals"][name].as_u64().unwrap() as usize;
    assert!(total("found") >= 25 && total("found") + total("missed") == 32, "{score}");
    assert_eq!(score["mistakes"].as_array().unwrap().len(), total("missed") + total("false_positives"));
}

#[test]
fn a_preset_says_when_its_vote_would_turn_the_cascade_down() {
    let mut driver = Driver::new();
    driver.change_settings(|settings| settings.searches[0].classifier.set_path("profileface".into()));
    driver.click("Accurate");
    driver.click("Look for faces");
    assert!(driver.result().found.len() == 1 && !driver.shows("keeps only faces"));
}
