//! Measures how long detection takes, for the figures on screen.

use std::time::Instant;

use anyhow::Result;
use haarscope_core::{Detector, DeviceKind};
use haarscope_media::source::Picture;

/// Runs `work`, and returns its result with the milliseconds that it took.
pub fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, f64)> {
    let start = Instant::now();
    Ok((work()?, start.elapsed().as_secs_f64() * 1e3))
}

/// Times a scan of `picture`. A GPU's first scan of a photo may be mostly compiling, so a slow one is timed again.
pub fn timed_scan<T>(
    detector: &mut Detector,
    picture: &Picture,
    scan: impl Fn(&mut Detector) -> Result<T>,
) -> Result<(T, f64)> {
    let first = timed(|| scan(detector))?;
    let is_hardware_gpu = detector.device().kind < DeviceKind::Cpu;
    if is_hardware_gpu && picture.time.is_none() && first.1 > 20.0 { timed(|| scan(detector)) } else { Ok(first) }
}

/// Updates an exponential moving average, in which 0 stands for no value yet.
pub fn smoothed(average: f64, new: f64) -> f64 {
    if average == 0.0 { new } else { average + (new - average) * 0.1 }
}
