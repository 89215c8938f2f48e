//! The views into the algorithm show what the reference computes.

use eframe::egui::{Key, pos2};
use haarscope_core::{
    AsFrame, Cascade, Detector, Options, Params,
    analysis::{Detail, Outcome},
};

use super::*;
use crate::viewer::{
    canvas::to_egui,
    views::View,
    work::{
        Insight,
        heat::Heat,
        inspect::{Probe, Scene, Verdict},
    },
};

fn verdict(session: &mut Session) -> Verdict {
    session.shot();
    let Insight::Inspection(inspection) = &session.shot().insight else { panic!("nothing is inspected") };
    inspection.verdict
}

/// A face, with a flat strip beside it.
fn test_frame() -> DynamicImage {
    let mut frame = DynamicImage::new_rgb8(110, 64);
    image::imageops::replace(&mut frame, &astronaut().crop_imm(145, 35, 160, 160).thumbnail(64, 64), 0, 0);
    frame
}

#[test]
fn the_inspector_and_every_backends_heat_map_equal_the_reference_on_every_window() {
    let mut session = Session::new();
    session.open(&session.save("frame.png", &test_frame()));
    let (cascade, frame) = (Cascade::bundled("frontalface_default").unwrap(), test_frame());
    let mut reference = Detector::with_options(Options::new().backend(Backend::Reference)).unwrap();
    let expected = reference.analyze(&cascade, &frame, &Params::new(), Detail::Outcomes).unwrap();
    let expected_heat = Heat::new(&expected, frame.as_frame().size(), 25, None);
    let windows: usize = expected.levels().iter().map(|level| level.windows()).sum();
    assert_eq!(expected_heat.funnel[0] + expected_heat.flat + expected_heat.skipped, windows as u64);
    assert!(
        expected_heat.flat > 0
            && expected_heat.skipped > 0
            && expected_heat.funnel[25] == expected.hits().len() as u64
            && !expected.hits().is_empty()
    );

    session.click("Heat map");
    for backend in [Backend::Wgpu, Backend::OpenCl, Backend::Cpu].into_iter().filter(|&backend| available(backend)) {
        session.state().stored.settings.compute.backend = backend;
        let shot = session.shot();
        let Insight::Heat(heat) = &shot.insight else { panic!("there is no heat map") };
        assert_eq!(
            (shot.device.backend, &heat.depths, &heat.funnel),
            (backend, &expected_heat.depths, &expected_heat.funnel)
        );
        assert!(
            (0..expected.levels().len()).all(|level| shot.report.outcomes(level).eq(expected.outcomes(level))),
            "{backend}"
        );
    }

    let shot = session.shot();
    let scene =
        Scene { picture: &shot.picture, settings: &shot.request.settings, cascade: &cascade, report: &shot.report };
    for (index, level) in expected.levels().iter().enumerate() {
        for (window, outcome) in (0..).zip(expected.outcomes(index)) {
            let rect = level.frame_rect(window % level.columns, window / level.columns);
            let stride = level.scale * level.step as f32;
            let centre = pos2((window % level.columns) as f32 * stride, (window / level.columns) as f32 * stride)
                + to_egui(rect).size() / 2.0;
            let inspection = scene.inspect(&session.harness.ctx, Probe { centre, width: Some(rect.width) }).unwrap();
            assert_eq!((inspection.rect, inspection.trace.outcome), (rect, outcome));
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
    let mut session = Session::new();
    session.click_frame(224.0, 113.0);
    assert_eq!((verdict(&mut session), session.state().view), (Verdict::Found(40), View::Inspect));
    session.set("Window size", 95.0);

    session.set("Minimum size", 200.0);
    assert!(verdict(&mut session) == Verdict::OutsideSizeLimits && session.shows("Too small"));
    session.harness.get_by_label_contains("Lower the minimum size").click();
    assert!(matches!(verdict(&mut session), Verdict::Found(_)));

    session.set("Scale factor", 1.5);
    session.set("Minimum neighbours", 30.0);
    assert!(matches!(verdict(&mut session), Verdict::TooFewNeighbors(_)) && session.shows("Too few neighbours"));
    session.harness.get_by_label_contains("Ask for ").click();
    assert!(matches!(verdict(&mut session), Verdict::Found(_)));

    session.click("Reset Minimum size");
    session.click("Best nearby");
    session.click_frame(150.0, 420.0);
    assert!(
        matches!(verdict(&mut session), Verdict::Window(Outcome::Rejected(_))) && session.shows("Rejected at stage")
    );
    session.set("Window size", 15.0);
    assert!(verdict(&mut session) == Verdict::SmallerThanWindow && session.shows("Too small"));

    session.open(&session.save("flat.png", &DynamicImage::new_rgb8(99, 99)));
    assert!(verdict(&mut session) == Verdict::Window(Outcome::Flat) && session.shows("Low variance"));
}

#[test]
fn a_dragged_rectangle_shows_its_sum_mean_and_variance() {
    let mut session = Session::new();
    session.click("Integrals");
    let (from, to) = (session.on_screen(100.0, 200.0), session.on_screen(160.0, 240.0));
    session.drag(from, to);
    assert_eq!(session.state().views.integrals.selection, Some(Rect::new(100, 200, 60, 40)));
    let pixels = astronaut().crop_imm(100, 200, 60, 40).as_frame().to_gray();
    let mean = pixels.iter().map(|&pixel| f64::from(pixel)).sum::<f64>() / 2400.0;
    let variance = pixels.iter().map(|&pixel| (f64::from(pixel) - mean).powi(2)).sum::<f64>() / 2400.0;
    assert!(session.shows(&format!("mean      {mean:>9.2}\nvariance  {variance:>9.2}")));
    session.click("Detrend");
    for table in ["Squared", "Tilted"] {
        session.click(table);
        assert!(matches!(session.shot().insight, Insight::Integrals(..)));
    }
}

#[test]
fn the_sweep_steps_and_visits_every_hit() {
    let mut session = Session::new();
    session.open(&session.save("frame.png", &test_frame()));
    session.click("Sweep");
    let hits = session.shot().report.hits().len();
    session.click("Play or pause");
    session.state().views.sweep.position = 0.0;
    session.harness.key_press(Key::ArrowRight);
    session.harness.run_steps(3);
    assert_eq!(session.state().views.sweep.position, 1.0);
    for count in 1..=hits {
        session.click("Next hit");
        assert!(session.shows(&format!("hits so far   {count:>12}")), "hit {count}");
    }
    session.click("Next hit");
    assert!(session.shows("Done."));
}

#[test]
fn every_view_draws_for_every_kind_of_cascade_and_for_a_tiny_picture() {
    let mut session = Session::new();
    for picture in [test_frame(), DynamicImage::new_luma8(1, 1)] {
        session.open(&session.save(&format!("{}.png", picture.width()), &picture));
        for cascade in ["lbp_frontalface", "eye_tree_eyeglasses", "smile"] {
            session.state().stored.settings.searches[0].cascade.0 = cascade.into();
            for (view, key) in
                View::ALL.into_iter().zip([Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7])
            {
                session.harness.key_press(key);
                session.shot();
                assert!(session.shows(view.purpose()) && session.state().trouble.is_none(), "{view:?} with {cascade}");
            }
        }
    }
    session.harness.key_press(Key::Questionmark);
    session.harness.run_steps(3);
    assert!(session.shows("Hide or show the panels"));
}
