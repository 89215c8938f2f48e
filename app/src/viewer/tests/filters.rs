//! Tests of the Filters task.

use eframe::egui::{self, Key};
use egui_kittest::kittest::Queryable;
use haarscope_core::{
    Backend, Detector, Options,
    filter::{Direction, Filter, Image},
};
use haarscope_jobs::settings::{Operation, Settings, Step};
use haarscope_media::source::Input;
use haarscope_tests::is_available;

use super::driver::{Driver, astronaut};
use crate::viewer::{analysis::result::ViewData, model::command::Command};

fn expected(chain: &[Filter]) -> Image {
    let mut detector = Detector::with_options(Options::new().backend(Backend::Cpu)).unwrap();
    detector.filter(&Image::from_frame(astronaut()), chain).unwrap()
}

impl Driver {
    fn add_filter(&mut self, name: &str) {
        self.click("Filters");
        self.result();
        self.click("Add a filter");
        self.harness.get_all_by_label(name).last().unwrap().click();
        self.harness.run_steps(3);
    }

    fn filtered(&mut self) -> Image {
        self.result().filtered.as_ref().expect("a filter is running").result.clone()
    }
}

#[test]
fn steps_are_added_reordered_and_toggled_and_the_detector_sees_their_result() {
    let mut driver = Driver::new();
    let blur = Filter::blur(2.0);
    let sobel = Filter::sobel(Direction::Magnitude, 1.0);
    let plain = driver.result().found.clone();
    driver.add_filter("Gaussian blur");
    driver.add_filter("Sobel");
    assert_eq!(driver.filtered(), expected(&[blur.clone(), sobel.clone()]));
    assert_eq!(driver.harness.query_all_by_label_contains(" ms").count(), 3, "each step and the detection");
    driver.click("Move step 2 up");
    assert_eq!(driver.filtered(), expected(&[sobel, blur.clone()]));
    driver.click("Use step 1");
    let result = driver.result();
    assert_eq!(Image::from_frame(&result.picture), expected(&[blur]));
    assert!(result.found != plain && *result.original.image == astronaut());

    driver.click("Green");
    let ViewData::BeforeAndAfter { before, after, .. } = &driver.result().view else { panic!("no wipe") };
    assert_eq!(
        (&**before.image(), Image::from(after.image().clone().into_image())),
        (&astronaut(), Image::from_frame(&result.picture).channel(1).unwrap())
    );
    let grip = driver.harness.get_by_label("Wipe").rect().center();
    driver.drag(grip, grip + egui::vec2(200.0, 0.0));
    assert!(driver.session().views.filters.wipe > 0.55);

    driver.click("Find");
    driver.harness.key_down(Key::O);
    assert_eq!(driver.result().found, plain);
}

#[test]
fn the_grid_edits_the_kernel_and_the_saved_file_holds_it_all() {
    let mut driver = Driver::new();
    driver.add_filter("Convolve");
    driver.click("Presets");
    driver.click("Emboss");
    driver.harness.get_by_label("Tap 2,0").set_value_accesskit(0.5);
    assert_eq!(driver.filtered(), expected(&[Filter::convolve("-2 -1 0.5; -1 1 1; 0 1 2".parse().unwrap(), 0.0)]));

    driver.click("Search settings");
    driver.set("Strictness", 7.0);
    driver.result();
    let path = driver.path("lab.toml");
    assert!(driver.export("Save settings…", &path).starts_with("Saved"));
    let on_screen = Settings { compute: Default::default(), ..driver.session().settings().clone() };
    assert_eq!((Settings::open(&path).unwrap(), on_screen.min_neighbors), (on_screen.clone(), 7));
    driver.harness.key_press(Key::L);
    assert!(driver.notice("detect --settings ").contains("lab.toml"));
}

#[test]
fn a_step_that_cannot_run_is_explained_and_the_original_is_scanned() {
    let mut driver = Driver::new();
    let deep = Step { depth: Some("i16".parse().unwrap()), ..Step::new(Operation::Gray {}) };
    driver.change_settings(|settings| settings.filters = vec![deep, Step::new(Operation::Equalize {})]);
    driver.click("Filters");
    assert!(driver.result().found.len() == 1 && driver.shows("Equalising needs u8"));
}

#[test]
fn the_editor_keeps_the_last_good_kernel_running() {
    if !is_available(Backend::OpenCl) {
        return;
    }
    let mut driver = Driver::new();
    driver.add_filter("OpenCL");
    driver.until(|session| !session.kernel_editor.needs_build());
    driver.set("amount", 0.0);
    assert_eq!(driver.filtered(), expected(&[]));
    driver.set("amount", 4.0);
    let sharpened = driver.filtered();
    assert_ne!(sharpened, expected(&[]));

    let retype = |driver: &mut Driver, old: &str, new: &str| {
        let mut draft = driver.session().kernel_editor.draft.clone();
        draft.source = draft.source.replace(old, new);
        driver.send(Command::EditKernel { draft, macros_text: String::new() });
        driver.until(|session| !session.kernel_editor.needs_build());
    };
    retype(&mut driver, "at, pixel)", "at, pixle)");
    assert!(driver.shows("sharpen.cl:15:") && driver.shows("the last good kernel is running"));
    assert_eq!(driver.filtered(), sharpened);
    driver.click("Save…");
    driver.answer(&driver.path("mine.cl"));
    driver.notice("Saved");
    assert!(std::fs::read_to_string(driver.path("mine.cl")).unwrap().contains("at, pixle)"));

    let mut driver =
        Driver::start(driver.harness.state().to_stored(), vec![crate::viewer::samples::sample(0)], Vec::new());
    driver.click("Run it");
    driver.click("Filters");
    driver.until(|session| session.kernel_editor.failure.is_some());
    assert_eq!(driver.filtered(), sharpened);
    retype(&mut driver, "at, pixle)", "at, (float4)(1))");
    assert!(driver.filtered().as_bytes().iter().all(|&byte| byte == 255) && !driver.shows("sharpen.cl:15:"));
}

#[test]
fn a_kernel_from_a_file_runs_only_after_consent() {
    let mut driver = Driver::new();
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/data/settings-1.toml");
    let runs = |settings: &Settings| settings.filters.iter().any(|step| step.is_user_kernel() && step.enabled);
    for (answer, consents) in [("Leave it switched off", false), ("Run it", true)] {
        driver.drop_files(&[&path]);
        driver.until(|session| !session.kernels_awaiting_consent.is_empty());
        assert!(driver.shows("read_imagef(input, at) * by") && !runs(&driver.result().request.settings));
        driver.click(answer);
        assert_eq!(runs(&driver.result().request.settings), consents);
    }
    assert_eq!(driver.result().filtered.is_some(), is_available(Backend::OpenCl));
}

#[test]
fn a_kernel_among_the_arguments_becomes_a_step_that_waits_for_consent() {
    let kernel = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets/kernels/swirl.cl");
    let mut driver = Driver::with_arguments(vec![Input::file(kernel)]);
    driver.until(|session| !session.kernels_awaiting_consent.is_empty());
    assert!(*driver.session().inputs.all == [crate::viewer::samples::sample(haarscope_assets::GROUP_PHOTO)]);
    assert!(!driver.session().settings().filters[0].enabled);
}
