//! Times repeated runs, for `bench` and `devices --check`.

use std::time::{Duration, Instant};

use anyhow::Result;

/// Repeats `work` until `budget` has passed and it has run `min_runs` times. Returns the times, shortest first.
pub fn time_runs(budget: Duration, min_runs: usize, mut work: impl FnMut() -> Result<()>) -> Result<Vec<Duration>> {
    let start = Instant::now();
    let mut times = Vec::new();
    while times.len() < min_runs || start.elapsed() < budget {
        let before = Instant::now();
        work()?;
        times.push(before.elapsed());
    }
    times.sort();
    Ok(times)
}
