//! The filter lab.

use eframe::egui::{self, Key};
use egui_kittest::kittest::Queryable;
use haarscope_core::{
    Backend, Detector, Options,
    filter::{Direction, Filter, Image},
};

use super::{Session, astronaut, available};
use crate::{
    settings::{Operation, Settings, Step},
    source::Input,
    viewer::work::Insight,
};

fn expected(chain: &[Filter]) -> Image {
    let mut detector = Detector::with_options(Options::new().backend(Backend::Cpu)).unwrap();
    detector.filter(&Image::from_frame(astronaut()), chain).unwrap()
}

impl Session {
    fn add_filter(&mut self, name: &str) {
        self.click("Filters");
        self.shot();
        self.click("Add a filter");
        self.harness.get_all_by_label(name).last().unwrap().click();
        self.harness.run_steps(3);
    }

    fn result(&mut self) -> Image {
        self.shot().filtered.as_ref().expect("a filter is running").result.clone()
    }
}

#[test]
fn steps_are_added_reordered_and_toggled_and_the_detector_sees_their_result() {
    let mut session = Session::new();
    let (blur, sobel, plain) =
        (Filter::blur(2.0), Filter::sobel(Direction::Magnitude, 1.0), session.shot().found.clone());
    session.add_filter("Gaussian blur");
    session.add_filter("Sobel");
    assert_eq!(session.result(), expected(&[blur.clone(), sobel.clone()]));
    assert_eq!(session.harness.query_all_by_label_contains(" ms").count(), 3, "each step and the detection");
    session.click("Move step 2 up");
    assert_eq!(session.result(), expected(&[sobel, blur.clone()]));
    session.click("Use step 1");
    let shot = session.shot();
    assert_eq!(Image::from_frame(&shot.picture), expected(&[blur]));
    assert!(shot.found != plain && *shot.original.image == astronaut());

    session.click("Green");
    let Insight::Filtered { before, after, .. } = &session.shot().insight else { panic!("no wipe") };
    assert_eq!(
        (before.image(), Image::from(after.image().clone())),
        (&astronaut(), Image::from_frame(&shot.picture).channel(1).unwrap())
    );
    let grip = session.harness.get_by_label("Wipe").rect().center();
    session.drag(grip, grip + egui::vec2(200.0, 0.0));
    assert!(session.state().views.filters.wipe > 0.55);

    session.click("Picture");
    session.harness.key_down(Key::O);
    assert_eq!(session.shot().found, plain);
}

#[test]
fn the_grid_edits_the_kernel_and_the_saved_file_holds_it_all() {
    let mut session = Session::new();
    session.add_filter("Convolve");
    session.click("Presets");
    session.click("Emboss");
    session.harness.get_by_label("Tap 2,0").set_value_accesskit(0.5);
    assert_eq!(session.result(), expected(&[Filter::convolve("-2 -1 0.5; -1 1 1; 0 1 2".parse().unwrap(), 0.0)]));

    session.set("Minimum neighbours", 7.0);
    session.shot();
    let path = session.path("lab.toml");
    assert!(session.export("Save settings…", &path).starts_with("Saved"));
    let on_screen = Settings { compute: Default::default(), ..session.state().stored.settings.clone() };
    assert_eq!((Settings::open(&path).unwrap(), on_screen.min_neighbors), (on_screen.clone(), 7));
    session.harness.key_press(Key::L);
    session.until(|state| {
        state
            .notices
            .iter()
            .any(|notice| notice.text.contains("detect --settings ") && notice.text.contains("lab.toml"))
    });
}

#[test]
fn a_step_that_cannot_run_is_explained_and_the_original_is_scanned() {
    let mut session = Session::new();
    let deep = Step { depth: Some("i16".parse().unwrap()), ..Step::new(Operation::Gray {}) };
    session.state().stored.settings.filters = vec![deep, Step::new(Operation::Equalize {})];
    session.click("Filters");
    assert!(session.shot().found.len() == 1 && session.shows("Equalising needs u8"));
}

#[test]
fn the_editor_keeps_the_last_good_kernel_running() {
    if !available(Backend::OpenCl) {
        return;
    }
    let mut session = Session::new();
    session.add_filter("OpenCL");
    session.until(|state| !state.views.filters.editor.is_building());
    session.set("amount", 0.0);
    assert_eq!(session.result(), expected(&[]));
    session.set("amount", 4.0);
    let sharpened = session.result();
    assert_ne!(sharpened, expected(&[]));

    let retype = |session: &mut Session, old: &str, new: &str| {
        let source = &mut session.state().views.filters.editor.draft.source;
        *source = source.replace(old, new);
        session.until(|state| !state.views.filters.editor.is_building());
    };
    retype(&mut session, "at, pixel)", "at, pixle)");
    assert!(session.shows("sharpen.cl:15:") && session.shows("the last good kernel is running"));
    assert_eq!(session.result(), sharpened);
    session.click("Save…");
    session.answer(&session.path("mine.cl"));
    session.until(|state| state.notices.iter().any(|notice| notice.text.starts_with("Saved")));
    assert!(std::fs::read_to_string(session.path("mine.cl")).unwrap().contains("at, pixle)"));

    let mut session = Session::start(session.harness.state().to_store(), Vec::new());
    session.click("Run it");
    session.click("Filters");
    session.until(|state| state.views.filters.editor.failure.is_some());
    assert_eq!(session.result(), sharpened);
    retype(&mut session, "at, pixle)", "at, (float4)(1))");
    assert!(session.result().as_bytes().iter().all(|&byte| byte == 255) && !session.shows("sharpen.cl:15:"));
}

#[test]
fn a_kernel_from_a_file_runs_only_after_consent() {
    let mut session = Session::new();
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/settings-1.toml");
    let runs = |settings: &Settings| settings.filters.iter().any(|step| step.is_program() && step.enabled);
    for (answer, consents) in [("Leave it switched off", false), ("Run it", true)] {
        session.drop_files(&[&path]);
        session.until(|state| !state.held_back.is_empty());
        assert!(session.shows("read_imagef(input, at) * by") && !runs(&session.shot().request.settings));
        session.click(answer);
        assert_eq!(runs(&session.shot().request.settings), consents);
    }
    assert_eq!(session.shot().filtered.is_some(), available(Backend::OpenCl));
}

#[test]
fn a_kernel_among_the_arguments_becomes_a_step_that_waits_for_consent() {
    let kernel = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets/kernels/swirl.cl");
    let mut session = Session::with_arguments(vec![Input::File(kernel, None)]);
    session.until(|state| !state.held_back.is_empty());
    assert!(*session.state().inputs == [Input::sample(0)] && !session.state().stored.settings.filters[0].enabled);
}
