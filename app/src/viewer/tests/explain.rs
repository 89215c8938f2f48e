//! Tests that the views of the Explain task show what the reference backend computes.

use eframe::egui::{Key, pos2};
use egui_kittest::kittest::Queryable;
use haarscope_core::{
    AsFrame, Backend, Cascade, Detector, Options, Params, Rect,
    analysis::{Detail, Outcome},
};
use haarscope_tests::is_available;
use image::DynamicImage;

use super::driver::{Driver, astronaut};
use crate::viewer::{
    analysis::{
        heat_map::HeatMap,
        inspection::{CascadeScan, Probe, Verdict},
        result::{CascadeReport, ViewData},
    },
    geometry::to_egui,
    model::{
        classifier_choice::ClassifierKind,
        command::Command,
        view::{Task, View},
        view_state::SweepState,
    },
};

/// Waits for the inspector's verdict and its suggestion, and returns the verdict.
fn verdict(driver: &mut Driver) -> Verdict {
    driver.result();
    let ViewData::Inspection(inspection, _) = &driver.result().view else { panic!("nothing is inspected") };
    inspection.verdict
}

/// Returns a small picture of a face with a flat strip beside it.
fn test_frame() -> DynamicImage {
    let mut frame = DynamicImage::new_rgb8(110, 64);
    image::imageops::replace(&mut frame, &astronaut().crop_imm(145, 35, 160, 160).thumbnail(64, 64), 0, 0);
    frame
}

#[test]
fn the_inspector_and_every_backends_heat_map_equal_the_reference_on_every_window() {
    let mut driver = Driver::new();
    driver.open(&driver.save("frame.png", &test_frame()));
    let cascade = Cascade::bundled("frontalface_default").unwrap();
    let frame = test_frame();
    let mut reference = Detector::with_options(Options::new().backend(Backend::Reference)).unwrap();
    let expected = reference.analyze(&cascade, &frame, &Params::new(), Detail::Outcomes).unwrap();
    let expected_heat = HeatMap::new(&expected, frame.as_frame().size(), 25, None);
    let windows: usize = expected.levels().iter().map(|level| level.windows()).sum();
    assert_eq!(expected_heat.funnel[0] + expected_heat.flat + expected_heat.skipped, windows as u64);
    assert!(
        expected_heat.flat > 0
            && expected_heat.skipped > 0
            && expected_heat.funnel[25] == expected.hits().len() as u64
            && !expected.hits().is_empty()
    );

    driver.show(View::HeatMap);
    for backend in [Backend::Wgpu, Backend::OpenCl, Backend::Cpu].into_iter().filter(|&backend| is_available(backend)) {
        driver.change_settings(|settings| settings.compute.backend = backend);
        let result = driver.result();
        let ViewData::HeatMap(heat) = &result.view else { panic!("there is no heat map") };
        assert_eq!(
            (result.device.backend, &heat.depths, &heat.funnel),
            (backend, &expected_heat.depths, &expected_heat.funnel)
        );
        assert!(
            (0..expected.levels().len()).all(|level| result
                .cascade_scan()
                .unwrap()
                .report
                .outcomes(level)
                .eq(expected.outcomes(level))),
            "{backend}"
        );
    }

    let result = driver.result();
    let scan = CascadeScan {
        picture: &result.picture,
        settings: &result.request.settings,
        cascade: &cascade,
        report: &result.cascade_scan().unwrap().report,
    };
    for (index, level) in expected.levels().iter().enumerate() {
        for (window, outcome) in (0..).zip(expected.outcomes(index)) {
            let rect = level.frame_rect(window % level.columns, window / level.columns);
            let stride = level.scale * level.step as f32;
            let centre = pos2((window % level.columns) as f32 * stride, (window / level.columns) as f32 * stride)
                + to_egui(rect).size() / 2.0;
            let inspection =
                scan.inspect(&driver.harness.ctx, Probe { spot: centre, width: Some(rect.width) }).unwrap();
            assert_eq!((inspection.window, inspection.trace.outcome), (rect, outcome));
            let failed = inspection.trace.stages.iter().position(|stage| !stage.passed());
            match outcome {
                Outcome::Rejected(stage) => assert_eq!(failed, Some(stage)),
                Outcome::Hit => assert_eq!((failed, inspection.trace.stages.len()), (None, 25)),
                Outcome::Flat => assert!(inspection.trace.deviation <= 10.001),
                _ => {}
            }
        }
    }
}

#[test]
fn the_inspector_names_the_cause_of_a_miss_and_its_fix_works() {
    let mut driver = Driver::new();
    driver.click_frame(224.0, 113.0);
    assert_eq!((verdict(&mut driver), driver.session().window.view), (Verdict::Found(40), View::Inspector));
    driver.set("Window size", 95.0);
    driver.click("Search settings");
    driver.click("Expert settings");
    driver.harness.run_steps(20);

    driver.set("Smallest face", 200.0);
    assert!(verdict(&mut driver) == Verdict::OutsideSizeLimits && driver.shows("Too small"));
    driver.harness.get_by_label_contains("Lower the minimum size").click_accesskit();
    assert!(matches!(verdict(&mut driver), Verdict::Found(_)));

    driver.set("Scale factor", 1.5);
    driver.set("Minimum neighbours", 30.0);
    assert!(matches!(verdict(&mut driver), Verdict::TooFewNeighbors(_)) && driver.shows("Too few neighbours"));
    driver.harness.get_by_label_contains("Ask for ").click_accesskit();
    assert!(matches!(verdict(&mut driver), Verdict::Found(_)));

    driver.click("Reset Smallest face");
    driver.click("Automatic");
    driver.click_frame(150.0, 420.0);
    assert!(matches!(verdict(&mut driver), Verdict::Window(Outcome::Rejected(_))) && driver.shows("Rejected at stage"));
    driver.set("Window size", 15.0);
    assert!(verdict(&mut driver) == Verdict::SmallerThanWindow && driver.shows("Too small"));

    driver.open(&driver.save("flat.png", &DynamicImage::new_rgb8(99, 99)));
    assert!(verdict(&mut driver) == Verdict::Window(Outcome::Flat) && driver.shows("Low variance"));
}

#[test]
fn the_inspector_explains_the_box_that_its_own_suggestion_brought() {
    let mut driver = Driver::with_arguments(Vec::new());
    driver.click_frame(1190.0, 115.0);
    assert!(!verdict(&mut driver).is_found());
    driver.click("Lower the scale factor to 1.05");
    assert!(matches!(verdict(&mut driver), Verdict::Found(_)));

    // Wherever a box is clicked, the window that is explained is one of that box's hits.
    let result = driver.result();
    let settings = &result.request.settings;
    let CascadeReport { cascade, report } = result.cascade_scan().unwrap();
    let scan = CascadeScan { picture: &result.picture, settings, cascade, report };
    for (found, offset) in result.found.iter().zip([[0.1, 0.1], [0.9, 0.5], [0.5, 0.9], [0.5, 0.5]].into_iter().cycle())
    {
        let spot = to_egui(found.rect).lerp_inside(offset);
        let inspection = scan.inspect(&driver.harness.ctx, Probe { spot, width: None }).unwrap();
        let boxes_here = result.found.iter().filter(|found| to_egui(found.rect).contains(spot));
        assert!(boxes_here.map(|found| found.rect.overlap(inspection.window)).any(|overlap| overlap > 0.7), "{spot:?}");
        assert!(inspection.verdict.is_found() && inspection.trace.outcome == Outcome::Hit, "{spot:?}");
    }
}

#[test]
fn a_dragged_rectangle_shows_its_sum_mean_and_variance() {
    let mut driver = Driver::new();
    driver.show(View::Integrals);
    let from = driver.on_screen(100.0, 200.0);
    let to = driver.on_screen(160.0, 240.0);
    driver.drag(from, to);
    assert_eq!(driver.session().views.integrals.selection, Some(Rect::new(100, 200, 60, 40)));
    let pixels = astronaut().crop_imm(100, 200, 60, 40).as_frame().to_gray();
    let mean = pixels.iter().map(|&pixel| f64::from(pixel)).sum::<f64>() / 2400.0;
    let variance = pixels.iter().map(|&pixel| (f64::from(pixel) - mean).powi(2)).sum::<f64>() / 2400.0;
    assert!(driver.shows(&format!("Mean: {mean:.2}")) && driver.shows(&format!("Variance: {variance:.2}")));
    driver.click("Detrend");
    for table in ["Squared", "Tilted"] {
        driver.click(table);
        assert!(matches!(driver.result().view, ViewData::Integrals(..)));
    }
}

#[test]
fn the_sweep_steps_and_visits_every_hit() {
    let mut driver = Driver::new();
    driver.open(&driver.save("frame.png", &test_frame()));
    driver.show(View::Sweep);
    let hits = driver.result().cascade_scan().unwrap().report.hits().len();
    driver.click("Play or pause");
    driver.send(Command::SetSweep(SweepState { position: 0.0, ..driver.session().views.sweep }));
    driver.harness.key_press(Key::ArrowRight);
    driver.harness.run_steps(3);
    assert_eq!(driver.session().views.sweep.position, 1.0);
    for count in 1..=hits {
        driver.click("Next hit");
        assert!(driver.shows(&format!("Hits: {count}")), "hit {count}");
    }
    driver.click("Next hit");
    assert!(driver.shows("Done."));
}

#[test]
fn every_view_draws_for_every_kind_of_cascade_and_for_a_tiny_picture() {
    let mut driver = Driver::new();
    for picture in [test_frame(), DynamicImage::new_luma8(1, 1)] {
        driver.open(&driver.save(&format!("{}.png", picture.width()), &picture));
        for cascade in ["lbp_frontalface", "eye_tree_eyeglasses", "smile"] {
            driver.change_settings(|settings| settings.searches[0].classifier.set_path(cascade.into()));
            for view in [View::Find]
                .into_iter()
                .chain(Task::Explain.views(ClassifierKind::Cascade).filter(|&view| view != View::Compare))
            {
                driver.show(view);
                driver.result();
                assert!(
                    driver.shows(view.purpose()) && driver.session().analysis.error.is_none(),
                    "{view:?} with {cascade}"
                );
            }
        }
    }
    driver.harness.key_press(Key::Questionmark);
    driver.harness.run_steps(3);
    assert!(driver.shows("Hide or show the panels"));
}
