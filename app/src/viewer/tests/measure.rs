//! Benchmarks of the viewer. They print figures and are not part of the test run:
//!
//! `HAARSCOPE_INPUT=FILE cargo test --release measure::NAME -- --ignored --nocapture`

use super::*;

fn open_input() -> Session {
    let mut session = Session::new();
    session.state().longest_frame = Duration::ZERO;
    session.open(Path::new(&std::env::var("HAARSCOPE_INPUT").expect("HAARSCOPE_INPUT names the file")));
    session
}

#[test]
#[ignore = "a benchmark"]
fn longest_frame() {
    let mut session = open_input();
    let shot = session.shot();
    println!(
        "{}: {} found; longest UI frame while loading and scanning {:?}",
        shot.picture.size(),
        shot.found.len(),
        session.state().longest_frame
    );
    for label in ["Actual size", "Fit", "Heat map", "Pyramid", "Inspector", "Integrals"] {
        session.state().longest_frame = Duration::ZERO;
        session.click(label);
        session.shot();
        println!("{label}: {:?}", session.state().longest_frame);
    }
}

/// Loops a video for `HAARSCOPE_MINUTES`. Delay runs from a frame falling due to its boxes being ready.
#[test]
#[ignore = "a benchmark"]
fn stream() {
    let minutes: u64 = std::env::var("HAARSCOPE_MINUTES").map_or(10, |minutes| minutes.parse().unwrap());
    let mut session = open_input();
    session.until(|state| state.shot.is_some());
    for half_minute in 1..=2 * minutes {
        let (start, mut delays, mut shown) = (Instant::now(), Vec::new(), 0);
        while start.elapsed() < Duration::from_secs(30) {
            std::thread::sleep(Duration::from_millis(8));
            session.harness.step();
            let pace = session.state().shot.as_ref().unwrap().pace;
            delays.extend((std::mem::replace(&mut shown, pace.shown) != pace.shown).then_some(pace.delay));
        }
        delays.sort();
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let memory = status.lines().find(|line| line.starts_with("VmRSS")).unwrap_or_default();
        let (pace, delay) = (session.state().shot.as_ref().unwrap().pace, delays[delays.len() / 2]);
        println!(
            "{:>4} s: {} shown, {} dropped, detection {:.1} ms, median delay {delay:.1?}, {memory}",
            30 * half_minute,
            pace.shown,
            pace.dropped,
            pace.detection_ms
        );
    }
}
