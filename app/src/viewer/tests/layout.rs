//! Tests of how the window is arranged, and of how long its messages stay.

use eframe::egui::{Key, Modifiers, Rect, vec2};
use egui_kittest::kittest::Queryable;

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
    let menus = ["Open…", "Camera", "Samples", "View", "Export", "Keys"];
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
