//! Presets, the inspector's account of a vote, and labels.

use eframe::egui::Key;
use haarscope_core::{Preset, Rect};

use super::{Session, astronaut};
use crate::viewer::views::View;

#[test]
fn the_inspector_offers_the_preset_that_finds_a_turned_head_and_explains_its_vote() {
    let mut session = Session::new();
    session.open(&session.save("sideways.png", &astronaut().crop_imm(135, 25, 180, 180).rotate90()));
    assert_eq!(session.shot().found, []);
    session.click("Accurate");
    assert!(session.shot().request.settings.preset == Preset::Accurate && session.shot().found.is_empty());
    session.click("Any angle");
    let face = session.shot().found[0];
    assert!((80.0..105.0).contains(&face.angle) && face.confidence > Some(0.9), "{face:?}");

    session.click_frame(90.0, 90.0);
    session.shot();
    assert!(session.shows("Its confidence is") && session.shows("Hits in 270 windows") && session.shows("alt2"));
    session.set("Minimum confidence", 1.0);
    session.shot();
    assert!(session.shows("Voted down") && session.shows("Lower the minimum confidence to 0.9"));
    session.click("OpenCV");
    session.shot();
    session.click(&format!("Use the Any angle preset: it leans {:.0}°", face.angle));
    assert_eq!(session.shot().found, [face]);
}

#[test]
fn labels_open_and_their_mistakes_are_stepped_through() {
    let mut session = Session::new();
    let face = astronaut().crop_imm(135, 25, 180, 180);
    ["a.png", "b.png", "c.png"].iter().for_each(|name| drop(session.save(name, &face)));
    std::fs::write(session.path("info.dat"), "a.png 1 42 41 95 95\nb.png 2 42 41 95 95 0 0 30 30\nc.png 0\n").unwrap();
    session.drop_files(&[&session.path("info.dat")]);
    session.until(|state| state.views.labels.scoring.as_ref().is_some_and(|scoring| scoring.pictures_done() == 3));
    assert!(
        session.state().view == View::Labels && session.shows("recall     66.7%") && session.shows("precision  66.7%")
    );
    for (key, picture, is_miss) in
        [(Key::N, 1, true), (Key::N, 2, false), (Key::N, 1, true), (Key::P, 2, false), (Key::P, 1, true)]
    {
        session.harness.key_press(key);
        session.until(|state| state.selected == picture && state.shot.is_some());
        assert_eq!(session.state().views.labels.current.unwrap().is_miss, is_miss);
    }
    assert_eq!(session.state().views.labels.current.unwrap().rect, Rect::new(0, 0, 30, 30));
    session.set("Minimum size", 150.0);
    session.until(|state| state.views.labels.scoring.as_ref().is_some_and(|scoring| scoring.total.missed == 3));
}

#[test]
fn a_preset_says_when_its_vote_would_turn_the_cascade_down() {
    let mut session = Session::new();
    session.state().stored.settings.searches[0].cascade.0 = "profileface".into();
    session.click("Accurate");
    session.click("Use frontalface_alt");
    assert!(session.shot().found.len() == 1 && !session.shows("keeps only faces"));
}
