//! Benchmarks of the viewer. They print figures and are not part of the test run:
//!
//! `HAARSCOPE_INPUT=FILE cargo test --release benchmarks::NAME -- --ignored --nocapture`

use std::{
    path::Path,
    time::{Duration, Instant},
};

use super::driver::Driver;
use crate::viewer::model::{
    action::Action,
    command::Command,
    export::Export,
    review::{FaceKey, ReviewLayout},
    view::View,
};

fn open_input() -> Driver {
    let mut driver = Driver::new();
    driver.longest_frame = Duration::ZERO;
    driver.open(Path::new(&std::env::var("HAARSCOPE_INPUT").expect("HAARSCOPE_INPUT names the file")));
    driver
}

#[test]
#[ignore = "a benchmark"]
fn longest_frame() {
    let mut driver = open_input();
    let result = driver.result();
    println!(
        "{}: {} found; longest UI frame while loading and scanning {:?}",
        result.picture.size(),
        result.found.len(),
        driver.longest_frame
    );
    let zooms = [Action::ActualSize, Action::Fit].map(|action| (action.label(), Command::Action(action)));
    let views = [View::HeatMap, View::Pyramid, View::Inspector, View::Integrals];
    for (label, command) in zooms.into_iter().chain(views.map(|view| (view.label(), Command::Show(view)))) {
        driver.longest_frame = Duration::ZERO;
        driver.send(command);
        driver.result();
        println!("{label}: {:?}", driver.longest_frame);
    }
}

/// Times the first result and the export of hidden copies, with the default searches, for scripts/benchmark.py.
#[test]
#[ignore = "a benchmark"]
fn find_and_hide() {
    let mut driver = Driver::welcomed(Default::default());
    let start = Instant::now();
    driver.drop_files(&[Path::new(&std::env::var("HAARSCOPE_INPUT").expect("HAARSCOPE_INPUT names the input"))]);
    driver.until(|session| session.input().is_some_and(|input| input.path().is_some()));
    let found = driver.result().found.len();
    println!("found={found} find_ms={}", start.elapsed().as_secs_f64() * 1e3);

    let start = Instant::now();
    driver.click("Hide");
    driver.until(|session| session.review.is_surveyed());
    driver.export_copies(&driver.path("copies"));
    driver.notice("Saved");
    let is_copy = |file: &std::fs::DirEntry| !file.file_name().to_string_lossy().starts_with('.');
    let copies = std::fs::read_dir(driver.path("copies")).unwrap().flatten().filter(is_copy).count();
    println!("copies={copies} hide_ms={}", start.elapsed().as_secs_f64() * 1e3);
}

/// Reviews a folder or a long video with the generated network, whose faces are white squares.
#[test]
#[ignore = "a benchmark"]
fn review() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = super::hide::start_hiding(folder.path(), &[]);
    let mut timed = |name: &str, work: &dyn Fn(&mut Driver)| {
        driver.longest_frame = Duration::ZERO;
        work(&mut driver);
        driver.until(|session| session.review.is_summed_up() && session.previews.missing().is_empty());
        let lanes = driver.session().review.total(|findings| findings.lanes.len());
        println!(
            "{name}: {:.1?}, with {} files and {lanes} lanes",
            driver.longest_frame,
            driver.session().inputs.all.len()
        );
    };
    let send = |driver: &mut Driver, command: Command| {
        let start = Instant::now();
        driver.send(command);
        driver.harness.step();
        driver.longest_frame = driver.longest_frame.max(start.elapsed());
    };
    timed("Searching", &|driver| {
        driver.drop_files(&[Path::new(&std::env::var("HAARSCOPE_INPUT").expect("HAARSCOPE_INPUT names the input"))]);
        driver.until(|session| session.input().is_some_and(|input| input.path().is_some()));
        let mut settled = false;
        while !std::mem::replace(&mut settled, driver.session().review.is_surveyed()) {
            std::thread::sleep(Duration::from_millis(50));
            driver.until(|_| true);
        }
    });
    for count in [1, 500] {
        timed(&format!("Sparing {count}"), &|driver| {
            let files = driver.session().review.files.iter().enumerate();
            let faces = files.flat_map(|(index, file)| file.faces().iter().map(move |face| FaceKey::new(index, face)));
            let faces = faces.take(count).collect();
            send(driver, Command::HideOrSpare { faces, hides: false });
        });
    }
    for layout in [ReviewLayout::Faces, ReviewLayout::Copies, ReviewLayout::Picture] {
        timed(&format!("{layout:?}"), &|driver| send(driver, Command::SetReviewLayout(layout)));
    }
    timed("Stepping", &|driver| (0..30).for_each(|_| send(driver, Action::StepForward.into())));
    timed("Before the export", &|driver| send(driver, Action::AskToExport(Export::HiddenCopies).into()));
}

/// Loops a video for `HAARSCOPE_MINUTES`. The delay is the time from a frame falling due until its boxes are ready.
#[test]
#[ignore = "a benchmark"]
fn stream() {
    let minutes: u64 = std::env::var("HAARSCOPE_MINUTES").map_or(10, |minutes| minutes.parse().unwrap());
    let mut driver = open_input();
    driver.until(|session| session.result.is_some());
    for half_minute in 1..=2 * minutes {
        let start = Instant::now();
        let mut delays = Vec::new();
        let mut shown = 0;
        while start.elapsed() < Duration::from_secs(30) {
            std::thread::sleep(Duration::from_millis(8));
            driver.harness.step();
            let statistics = driver.session().result.as_ref().unwrap().statistics;
            if std::mem::replace(&mut shown, statistics.frames_shown) != statistics.frames_shown {
                delays.push(statistics.latency);
            }
        }
        delays.sort();
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let memory = status.lines().find(|line| line.starts_with("VmRSS")).unwrap_or_default();
        let statistics = driver.session().result.as_ref().unwrap().statistics;
        let delay = delays[delays.len() / 2];
        println!(
            "{:>4} s: {} shown, {} dropped, detection {:.1} ms, median delay {delay:.1?}, {memory}",
            30 * half_minute,
            statistics.frames_shown,
            statistics.frames_dropped,
            statistics.detection_ms
        );
    }
}
