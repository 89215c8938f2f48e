//! `haarscope bench`: the time from a grey frame in host memory to grouped rectangles in host memory.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgMatches, Args};
use haarscope_core::{AsFrame, Detector, analysis::Detail};
use image::GrayImage;
use serde::Serialize;

use super::{
    args::{SearchArgs, value_parsers::positive_number},
    print::print_notices,
    timing::time_runs,
};
use crate::{
    pipeline::Finder,
    settings::Settings,
    source::{Input, Pull},
};

#[derive(Args)]
pub struct Bench {
    /// A picture, or a video whose first frame is used
    image: PathBuf,
    #[command(flatten)]
    search: SearchArgs,
    /// How to print the figures
    #[arg(long, default_value = "table", value_parser = ["table", "json"])]
    format: String,
    /// About how long to measure for
    #[arg(long, default_value_t = 2.0, value_parser = positive_number)]
    seconds: f64,
}

/// The measurements, under the names that `--format json` prints.
#[derive(Serialize)]
struct Figures {
    backend: &'static str,
    device: String,
    driver: String,
    width: u32,
    height: u32,
    windows: usize,
    hits: usize,
    runs: usize,
    median_ms: f64,
    p99_ms: f64,
    frames_per_second: f64,
    /// This rate and the times of the passes cover only the first search.
    pipelined_frames_per_second: f64,
    passes_ms: BTreeMap<&'static str, f64>,
    /// The time to load the cascades, open the device, compile its kernels and scan once.
    first_result_ms: f64,
    peak_memory_mb: Option<f64>,
    /// Each detection's x, y, width, height and number of neighbours.
    detections: Vec<[i64; 5]>,
}

fn milliseconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e7).round() / 1e4
}

/// Returns the most memory that this process has had resident. Only Linux reports it.
fn peak_memory_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some((kibibytes * 1.024e-2).round() / 10.0)
}

pub fn run(args: &Bench, matches: &ArgMatches) -> Result<()> {
    let input = Input::File(args.image.clone(), None);
    let Pull::Picture(picture) = input.open().and_then(|mut source| source.pull()).with_context(|| input.name())?
    else {
        bail!("{}: it holds no frames", input.name());
    };
    let gray = picture.as_frame().to_gray();
    drop(picture);
    let start = Instant::now();
    let settings = args.search.settings(Settings::default(), matches)?;
    let (finder, mut detector) = (Finder::load(&settings)?, args.search.device.open(settings.options())?);
    let figures = measure(&finder, &mut detector, &gray, start, Duration::from_secs_f64(args.seconds));
    print_notices(&mut detector);
    let (figures, mut out) = (figures?, io::stdout().lock());
    if args.format == "json" {
        return Ok(writeln!(out, "{}", serde_json::to_string(&figures)?)?);
    }
    let passes: Vec<_> = figures.passes_ms.iter().map(|(pass, time)| format!("{pass} {time:.3}")).collect();
    writeln!(out, "device        {} ({})", detector.device(), figures.driver)?;
    writeln!(
        out,
        "frame         {}x{}: {} windows, {} hits, {} detections",
        figures.width,
        figures.height,
        figures.windows,
        figures.hits,
        figures.detections.len()
    )?;
    writeln!(
        out,
        "median        {:.3} ms over {} runs ({:.1} frames/s)",
        figures.median_ms, figures.runs, figures.frames_per_second
    )?;
    writeln!(out, "p99           {:.3} ms", figures.p99_ms)?;
    writeln!(out, "pipelined     {:.1} frames/s", figures.pipelined_frames_per_second)?;
    writeln!(out, "passes, ms    {}", passes.join(", "))?;
    writeln!(out, "first result  {:.0} ms", figures.first_result_ms)?;
    Ok(figures.peak_memory_mb.iter().try_for_each(|megabytes| writeln!(out, "peak memory   {megabytes:.0} MB"))?)
}

/// Measures for about `budget`. The time to the first result is counted from `start`.
fn measure(
    finder: &Finder,
    detector: &mut Detector,
    gray: &GrayImage,
    start: Instant,
    budget: Duration,
) -> Result<Figures> {
    let expected = finder.find(detector, gray)?;
    let first_result = start.elapsed();
    const INCONSISTENT: &str = "the device gave different answers for the same frame";
    let mut once = || {
        ensure!(finder.find(detector, gray)? == expected, INCONSISTENT);
        Ok(())
    };
    time_runs(budget / 8, 1, &mut once)?;
    let times = time_runs(budget / 2, 5, &mut once)?;
    let median = times[times.len() / 2];

    let (mut passes, mut report) = (BTreeMap::<_, Vec<_>>::new(), None);
    time_runs(budget / 8, 1, || {
        let timed = report.insert(detector.analyze(finder.first(), gray, &finder.params, Detail::Timings)?);
        timed.timings().iter().for_each(|&(pass, time)| passes.entry(pass).or_default().push(time));
        Ok(())
    })?;
    let report = report.context("no run was made")?;

    // The first round is a warm-up that allocates the buffers for several frames in flight. The second is reported.
    let frames = (budget.div_duration_f64(median) / 4.0).max(2.0) as usize;
    let mut pipelined = 0.0;
    for frames in [frames / 3, frames] {
        let start = Instant::now();
        for (_, found) in detector.stream(finder.first(), std::iter::repeat_n(gray, frames), &finder.params) {
            ensure!(found? == report.detections(), INCONSISTENT);
        }
        pipelined = frames as f64 / start.elapsed().as_secs_f64();
    }

    let device = detector.device().clone();
    let median_ms = |times: &mut [Duration]| milliseconds(*times.select_nth_unstable(times.len() / 2).1);
    Ok(Figures {
        backend: device.backend.name(),
        device: device.name,
        driver: device.driver,
        width: gray.width(),
        height: gray.height(),
        windows: report.levels().iter().map(|level| level.windows()).sum(),
        hits: report.hits().len(),
        runs: times.len(),
        median_ms: milliseconds(median),
        p99_ms: milliseconds(times[(times.len() * 99).div_ceil(100) - 1]),
        frames_per_second: (100.0 / median.as_secs_f64()).round() / 100.0,
        pipelined_frames_per_second: (100.0 * pipelined).round() / 100.0,
        passes_ms: passes.into_iter().map(|(pass, mut times)| (pass, median_ms(&mut times))).collect(),
        first_result_ms: milliseconds(first_result),
        peak_memory_mb: peak_memory_mb(),
        detections: expected
            .iter()
            .map(|f| [f.rect.x.into(), f.rect.y.into(), f.rect.width.into(), f.rect.height.into(), f.neighbors.into()])
            .collect(),
    })
}
