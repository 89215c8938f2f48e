//! Tests of the viewer with a network. They use a generated one, which boxes white squares.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    process::Command as Process,
};

use haarscope_core::{Preset, analysis::Fate};
use haarscope_tests::networks::{spot_finder, spots};
use image::{DynamicImage, imageops};

use super::driver::{Driver, astronaut};
use crate::viewer::{
    analysis::{
        confidence::confidence_at,
        result::{FirstScan, ViewData},
    },
    model::{classifier_choice::ClassifierKind, download::DownloadState, view::View},
};

/// Opens a picture, and then drops the generated network's file on the window.
fn with_network(picture: &DynamicImage) -> Driver {
    let mut driver = Driver::new();
    driver.open(&driver.save("picture.png", picture));
    std::fs::write(driver.path("spots.onnx"), spot_finder()).unwrap();
    driver.drop_files(&[&driver.path("spots.onnx")]);
    driver.until(|session| session.classifier_kind() == ClassifierKind::Network);
    driver
}

/// Waits for the inspector's verdict and its suggestion, and returns the fate of the candidate that it explains.
fn fate(driver: &mut Driver) -> Option<Fate> {
    driver.result();
    let ViewData::NetworkInspection(inspection, _) = &driver.result().view else { panic!("nothing is inspected") };
    inspection.fate()
}

#[test]
fn one_click_switches_between_the_last_cascade_and_the_last_network() {
    let mut driver = with_network(&spots(240, 200, &[(100, 132), (180, 60)]).into());
    let result = driver.result();
    assert!(result.found.len() == 2 && result.found.iter().all(|found| found.landmarks.is_some()));
    assert_eq!(result.request.settings.preset, Preset::Accurate);

    driver.click("Cascade detector");
    assert_eq!(
        crate::viewer::model::arguments::arguments(&driver.result().request.settings).unwrap(),
        ["--backend", "cpu"]
    );
    driver.show(View::Pyramid);
    driver.click("Search settings");
    driver.click("Neural network detector");
    assert_eq!((&driver.result().found, driver.session().window.view), (&result.found, View::Confidence));
    assert!(!driver.shows("Pyramid"));
}

#[test]
fn the_inspector_says_why_a_network_missed_a_face_and_its_fix_works() {
    let mut driver = with_network(&spots(240, 200, &[(100, 132)]).into());
    driver.click_frame(100.0, 132.0);
    assert!(fate(&mut driver) == Some(Fate::Kept) && driver.shows("a face of 32 px"));

    driver.click("Search settings");
    driver.set("Smallest face", 60.0);
    assert!(fate(&mut driver) == Some(Fate::TooSmall) && driver.shows("Too small"));
    driver.click("Remove the smallest size");
    assert_eq!(fate(&mut driver), Some(Fate::Kept));

    driver.set("Strictness", 1.0);
    assert!(fate(&mut driver) == Some(Fate::BelowThreshold) && driver.shows("and a face needs 1.00"));
    driver.click("Lower the strictness to 0.95");
    assert_eq!(fate(&mut driver), Some(Fate::Kept));

    driver.click_frame(200.0, 30.0);
    assert!(fate(&mut driver).is_none() && driver.shows("No face seen") && driver.shows("No other setting"));
}

#[test]
fn each_strides_confidence_map_lies_on_the_frame_in_every_pass() {
    let mut driver = with_network(&spots(240, 200, &[(100, 132)]).into());
    driver.change_settings(|settings| (settings.mirror, settings.max_angle) = (true, Some(30.0)));
    driver.show(View::Confidence);
    for (button, cells) in [("All", [30, 25]), ("16 px", [15, 13]), ("32 px", [8, 7])] {
        driver.result();
        driver.click(button);
        let ViewData::Confidence(picture) = &driver.result().view else { panic!("there is no map") };
        assert_eq!(picture.texture.resolution_vec2(), cells.map(|count| count as f32).into());
    }
    let FirstScan::Network(_, report) = &*driver.result().first_scan else { panic!("no network ran") };
    let full_size: Vec<_> = report.passes().iter().filter(|pass| pass.scale == 1.0).collect();
    assert_eq!(full_size.len(), 6);
    for pass in full_size {
        let at = |stride, x, y| confidence_at(pass, stride, [x, y].into());
        assert!(at(None, 100.0, 132.0) > 0.9 && at(Some(16), 100.0, 132.0) < 0.1 && at(None, 140.0, 132.0) < 0.1);
    }
}

#[test]
fn compare_shows_what_only_one_detector_found_and_both_times() {
    // The face is darkened, so that only the cascade finds it. Only the network finds the white square.
    let mut picture = spots(320, 180, &[(260, 92)]);
    let mut face = astronaut().crop_imm(135, 25, 180, 180).to_rgb8();
    for sample in face.iter_mut() {
        *sample /= 2;
    }
    imageops::replace(&mut picture, &face, 0, 0);
    let mut driver = with_network(&picture.into());
    for first in ["Neural network detector", "Cascade detector"] {
        driver.click("Find");
        driver.click(first);
        driver.click("Compare");
        let ViewData::Comparison(both) = &driver.result().view else { panic!("nothing is compared") };
        assert!(both.cascade.own[0].rect.x < 180 && both.network.own[0].rect.x > 180);
        let texts =
            ["0 found by both", "1 only by the network", "1 only by the cascade", "spots: ", "frontalface_default: "];
        assert!(texts.iter().all(|text| driver.shows(text)));
    }
    driver.click_frame(90.0, 90.0);
    assert!(fate(&mut driver).is_none() && driver.session().window.view == View::Inspector);
}

/// Runs [`download_dialog`] in a process of its own, whose hub is a mock on the loopback and whose cache is empty.
#[test]
fn the_viewer_asks_before_it_downloads_and_explains_a_failure() {
    let folder = tempfile::tempdir().unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut child = Process::new(std::env::current_exe().unwrap());
    child.args(["--exact", "viewer::tests::network::download_dialog", "--ignored"]).current_dir(folder.path());
    child.env("HF_ENDPOINT", format!("http://{}", listener.local_addr().unwrap())).env("NO_PROXY", "127.0.0.1");
    child.env("HF_HUB_OFFLINE", "0").env("HF_HUB_CACHE", folder.path()).env("HAARSCOPE_MODELS", folder.path());
    let consent = folder.path().join("consented");
    let server = std::thread::spawn(move || {
        // It is asked for the fixed commit, and then for `main`.
        [(); 2].map(|()| {
            let stream = listener.accept().unwrap().0;
            let had_consent = consent.exists();
            BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).for_each(drop);
            (&stream).write_all(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n").unwrap();
            had_consent
        })
    });
    let output = String::from_utf8(child.output().unwrap().stdout).unwrap();
    assert!(output.contains("1 passed"), "{output}");
    assert_eq!(server.join().unwrap(), [true; 2]);
}

#[test]
#[ignore = "it needs the environment that the test above gives it"]
fn download_dialog() {
    // Without this guard, a run of all ignored tests would contact the real hub.
    assert!(std::env::var("HF_ENDPOINT").is_ok_and(|endpoint| endpoint.starts_with("http://127.0.0.1:")));
    let mut driver = Driver::new();
    for entry in ["Neural network detector", "Compare"] {
        driver.click(entry);
        assert!(driver.shows("Download the neural network?") && driver.shows("http://127.0.0.1:"));
        driver.click("Use the cascade");
        assert!(driver.result().cascade_scan().is_some() && driver.session().window.view == View::Find);
    }
    driver.click("Neural network detector");
    std::fs::write("consented", "").unwrap();
    driver.click("Download");
    driver.until(|session| matches!(session.download.as_ref().unwrap().state, DownloadState::Failed(_)));
    assert!(driver.shows("403") && driver.shows("HAARSCOPE_MODELS"));

    std::fs::write("yunet.onnx", spot_finder()).unwrap();
    driver.click("Try again");
    assert!(matches!(*driver.result().first_scan, FirstScan::Network(..)) && !driver.shows("Download"));
}
