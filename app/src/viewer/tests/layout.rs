//! Tests of how the window is arranged, and of how long its messages stay.

use eframe::egui::{Key, Modifiers, Rect, accesskit, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::{Driver, astronaut};
use crate::viewer::model::{
    classifier_choice::ClassifierKind,
    view::{Task, View},
};

#[test]
fn each_task_shows_only_its_own_controls() {
    let mut driver = Driver::new();
    let shown = |driver: &Driver| {
        ["Strictness", "Scale factor", "Heat map", "Add a filter", "Open labels…"].map(|control| driver.shows(control))
    };
    for (key, expected) in [
        (Key::Num3, [false, false, true, false, false]),
        (Key::Num4, [false, false, false, true, false]),
        (Key::Num5, [false, false, false, false, true]),
        (Key::S, [true, false, false, false, true]),
        (Key::Num1, [true, false, false, false, false]),
    ] {
        driver.harness.key_press(key);
        driver.result();
        assert_eq!(shown(&driver), expected, "after {key:?}");
    }
    driver.click("Expert settings");
    assert!(driver.shows("Scale factor"));
}

#[test]
fn explain_steps_through_its_views_and_returns_to_the_last_one() {
    let mut driver = Driver::new();
    for view in [View::Inspector, View::HeatMap, View::Sweep] {
        driver.harness.key_press(Key::V);
        driver.until(|session| session.window.view == view);
    }
    driver.harness.key_press_modifiers(Modifiers::SHIFT, Key::V);
    driver.harness.run_steps(2);
    driver.click("Find");
    driver.click("Explain");
    assert_eq!(driver.session().window.view, View::HeatMap);
}

#[test]
fn the_toolbars_items_stay_apart_and_inside_the_window_at_any_width() {
    let mut driver = Driver::new();
    driver.show(View::Cascade);
    let menus = ["Open", "Camera", "View", "Export", "Keys"];
    let labels = menus
        .into_iter()
        .chain(Task::ALL.map(Task::label))
        .chain(Task::Explain.views(ClassifierKind::Cascade).map(View::label));
    let labels: Vec<_> = labels.collect();
    // These are the widths in points of a 1280-pixel window at a zoom of 100% to 300%.
    for width in [1280.0, 853.0, 640.0, 512.0, 427.0] {
        driver.harness.set_size(vec2(width, 480.0));
        driver.harness.run_steps(4);
        let rect = |label: &&str| driver.harness.get_all_by_label(label).next().unwrap().rect().shrink(0.5);
        let rects: Vec<Rect> = labels.iter().map(rect).collect();
        for (index, (rect, label)) in rects.iter().zip(&labels).enumerate() {
            assert!(rect.left() >= 0.0 && rect.right() <= width, "{label} is outside a window of {width}");
            assert!(!rects[..index].iter().any(|other| other.intersects(*rect)), "{label} overlaps at {width}");
        }
    }
}

#[test]
fn a_warning_stays_clear_of_the_picture_and_goes_with_its_cause() {
    let mut driver = Driver::new();
    let page = driver.path("page.xml");
    std::fs::write(&page, "<!DOCTYPE html><html></html>").unwrap();
    driver.drop_files(&[&page]);
    let warning = driver.notice("page.xml: this is an HTML page");
    let [canvas, warning] = ["Canvas", &warning].map(|label| driver.harness.get_by_label(label).rect());
    assert!(!canvas.intersects(warning));

    driver.harness.key_press(Key::J);
    driver.notice("Copied");
    driver.until(|session| session.notices.confirmation.as_ref().unwrap().1 < std::time::Instant::now());
    assert!(driver.shows("HTML page") && !driver.shows("Copied"));

    driver.open(&driver.save("photo.png", &astronaut()));
    assert!(!driver.shows("HTML page"));
}

#[test]
fn hidden_panels_say_how_to_come_back_and_escape_does_it() {
    let mut driver = Driver::new();
    driver.press(Modifiers::NONE, Key::H);
    assert!(driver.shows("Show the panels  (Esc)") && !driver.shows("Strictness"));
    driver.press(Modifiers::NONE, Key::Escape);
    assert!(driver.shows("Strictness"));
    driver.press(Modifiers::NONE, Key::A);
    driver.press(Modifiers::NONE, Key::Plus);
    assert!(driver.shows("Zoom: 141%"));
}

#[test]
fn every_control_has_a_name_and_nothing_moves_when_a_box_is_selected() {
    let folder = tempfile::tempdir().unwrap();
    let photo = folder.path().join("photo.png");
    haarscope_tests::networks::spots(200, 120, &[(40, 40)]).save(&photo).unwrap();
    let mut driver = super::hide::start_hiding(folder.path(), &[photo]);
    let places =
        |driver: &Driver| ["Canvas", "Blur", "Find more faces"].map(|label| driver.harness.get_by_label(label).rect());
    let before = places(&driver);
    driver.press(Modifiers::NONE, Key::Period);
    assert!(driver.shows("Leave visible") && places(&driver) == before);

    driver.click("Find");
    driver.click("Cascade detector");
    driver.click("Expert settings");
    driver.send(crate::viewer::model::action::Action::OpenExample(crate::viewer::model::action::Example::Filters));
    for view in View::ALL.into_iter().filter(|view| *view != View::Train) {
        driver.send(crate::viewer::model::command::Command::Show(view));
        driver.result();
        for node in driver.harness.query_all_by(|node| node.data().supports_action(accesskit::Action::Focus)) {
            let node = node.accesskit_node();
            assert!(
                node.label().is_some_and(|label| label.contains(char::is_alphanumeric)),
                "{view:?}: {:?}",
                node.data()
            );
        }
    }
}
