//! Times a chain of filters on the device.

use std::time::Duration;

use anyhow::{Context, Result};
use haarscope_core::{
    Detector,
    filter::{Filter, Image, Timed},
};
use haarscope_media::text::printable;

/// Filters `input` `runs` times, and returns the result and a line of timings.
///
/// The bandwidth counts each byte of the input and of the result once.
pub fn timed(
    detector: &mut Detector,
    input: &Image,
    chain: &[Filter],
    runs: u32,
    as_json: bool,
    source: &str,
) -> Result<(Image, String)> {
    let milliseconds = |timed: &Timed| {
        let total = timed.times.iter().copied().sum::<Option<Duration>>().context("the device has no timers")?;
        anyhow::ensure!(!total.is_zero(), "the filter leaves this picture as it is, so there is nothing to time");
        Ok(total.as_nanos() as f64 / 1e6)
    };
    let timed = detector.filter_timed(input, chain, runs)?;
    let kernel_ms = milliseconds(&timed)?;
    let copy_ms = milliseconds(&detector.filter_timed(input, &[Filter::copy()], runs)?)?;
    // If only a region is filtered, only that part of the input counts as read.
    let size = timed.image.size();
    let share = timed.image.size().area() as f64 / input.size().area() as f64;
    let bytes = share * input.as_bytes().len() as f64 + timed.image.as_bytes().len() as f64;
    let copy_ms = share * copy_ms;
    let [gigabytes, megapixels] = [bytes / 1e6, size.area() as f64 / 1e3].map(|amount| amount / kernel_ms);
    let device = timed.devices.last().unwrap_or(detector.device());
    let line = if as_json {
        serde_json::json!({
            "source": source, "width": size.width, "height": size.height, "backend": <&str>::from(device.backend), "device": device.name,
            "iterations": runs, "kernel_ms": kernel_ms, "gb_per_second": gigabytes, "megapixels_per_second": megapixels, "copy_ms": copy_ms,
        }).to_string()
    } else {
        format!(
            "{}: kernel {kernel_ms:.4} ms, {gigabytes:.1} GB/s, {megapixels:.0} megapixels/s, {:.2} times a copy ({size}, median of {runs}, {device})",
            printable(source),
            kernel_ms / copy_ms
        )
    };
    Ok((timed.image, line + "\n"))
}
