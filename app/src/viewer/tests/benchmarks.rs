//! Benchmarks of the viewer. They print figures and are not part of the test run:
//!
//! `HAARSCOPE_INPUT=FILE cargo test --release benchmarks::NAME -- --ignored --nocapture`

use std::{
    path::Path,
    time::{Duration, Instant},
};

use haarscope_jobs::settings::Settings;
use haarscope_media::source::Input;

use super::driver::Driver;
use crate::viewer::model::{
    action::Action,
    command::Command,
    export::Export,
    review::{FaceKey, ReviewLayout},
    stored::Stored,
    view::{Task, View},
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

impl Driver {
    /// Draws and paints frames until `is_done` holds.
    fn paint_until(&mut self, mut is_done: impl FnMut(&Self) -> bool) {
        while !is_done(self) {
            self.harness.step();
            self.harness.render().unwrap();
        }
    }

    /// Plays from the start, and prints how many frames a second were painted after the first second.
    fn print_frame_rate(&mut self, name: &str) {
        const WARM_UP: Duration = Duration::from_secs(1);
        const TIMED: Duration = Duration::from_secs(3);
        self.send(Command::Seek(0));
        self.until(|session| session.result.as_ref().is_some_and(|result| result.picture.index == 0));
        self.result();
        self.send(Action::PlayOrPause);
        let start = Instant::now();
        let mut painted = std::collections::BTreeMap::new();
        self.paint_until(|driver| {
            let result = driver.session().result.as_ref().filter(|_| start.elapsed() > WARM_UP);
            painted.extend(result.map(|result| (result.picture.index, result.statistics.latency)));
            start.elapsed() > WARM_UP + TIMED
        });
        let span = painted.keys().next_back().unwrap() - painted.keys().next().unwrap() + 1;
        let mut delays = Vec::from_iter(painted.values());
        delays.sort();
        println!(
            "{name}: {:.1} frames/s, {} not painted, median {:.1?} and longest {:.1?} from decoded to ready, on {}",
            (painted.len() - 1) as f64 / TIMED.as_secs_f64(),
            span - painted.len() as u64,
            delays[delays.len() / 2],
            delays[delays.len() - 1],
            self.session().result.as_ref().unwrap().device
        );
    }
}

/// Plays a video of 60 frames a second in each view, and paints it without a window. It lasts at least 5 seconds.
#[test]
#[ignore = "a benchmark"]
fn frame_rates() {
    /// The time that a GPU gets to compile its kernels.
    const SETTLING: Duration = Duration::from_secs(4);
    let input = Input::file(std::env::var("HAARSCOPE_INPUT").expect("HAARSCOPE_INPUT names the video"));
    let only_find = std::env::var_os("HAARSCOPE_ONLY_FIND").is_some();
    for settings in [Settings::default(), Settings::with_default_model()] {
        let mut stored = Stored::default();
        stored.settings = settings;
        let mut driver = Driver::painting(stored, input.clone());
        let kind = driver.session().classifier_kind();
        // The sweep animates a single frame.
        let explained = Task::Explain.views(kind).filter(|&view| view != View::Sweep);
        let others = explained.chain(driver.session().settings().has_model().then_some(View::Hide));
        let start = Instant::now();
        driver.paint_until(|_| start.elapsed() > SETTLING);
        for view in [View::Find].into_iter().chain(others.filter(|_| !only_find)) {
            driver.send(Command::Show(view));
            driver.until(|session| view != View::Hide || session.review.is_surveyed());
            driver.print_frame_rate(&format!("{kind:?}, {}", view.label()));
        }

        driver.send(Command::Show(View::Find));
        let last = driver.session().inputs.playback.times.len() as u64 - 1;
        let mut longest = [Duration::ZERO; 2];
        for target in [9, 1, 7, 3, 5].map(|tenths| last * tenths / 10) {
            let start = Instant::now();
            let shown = |driver: &Driver| driver.session().result.as_ref().unwrap().picture.index;
            driver.send(Command::Seek(target));
            driver.harness.step();
            driver
                .paint_until(|own| shown(own) == target || own.session().inputs.playback.glimpse(shown(own)).is_some());
            driver.harness.render().unwrap();
            longest[0] = longest[0].max(start.elapsed());
            driver.paint_until(|driver| shown(driver) == target);
            longest[1] = longest[1].max(start.elapsed());
        }
        println!("{kind:?}, seeking: a picture within {:.0?}, and the frame within {:.0?}", longest[0], longest[1]);
    }
}
