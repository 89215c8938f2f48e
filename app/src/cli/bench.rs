//! `haarscope bench`: measures the time from a frame in host memory to detections in host memory.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Args};
use haarscope_core::{AsFrame, Detector, Search, analysis::Detail};
use haarscope_jobs::{search::Searches, settings::Settings};
use haarscope_media::source::{Input, Picture};
use serde::Serialize;

use super::{
    args::{SearchArgs, value_parsers::positive_number},
    printer::printing,
    timing::time_runs,
};
use crate::cli::messages::print_notices;

const INCONSISTENT: &str = "the device gave different answers for the same frame";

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
    /// The windows that a cascade tries, or the cells that a network scores.
    windows: usize,
    /// The windows or cells that pass, before they are merged.
    hits: usize,
    runs: usize,
    median_ms: f64,
    p99_ms: f64,
    frames_per_second: f64,
    /// This rate and the times of the passes cover only the first search.
    pipelined_frames_per_second: f64,
    passes_ms: BTreeMap<&'static str, f64>,
    /// The time to load the detectors, open the device, compile its kernels and scan once. Under `auto`, that scan may
    /// be the CPU's.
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
    let input = Input::file(args.image.clone());
    let mut picture = input.first_picture().with_context(|| input.name())?;
    let settings = args.search.settings(Settings::default(), matches)?;
    for search in &settings.searches {
        printing(|report| search.classifier.fetch(report))?;
    }
    // Cascades are timed from a grey frame, as OpenCV's are. A network needs the colours.
    if !settings.has_model() {
        picture = Picture::new(picture.as_frame().to_gray(), 0, None);
    }
    let start = Instant::now();
    let searches = Searches::load(&settings)?;
    let mut detector = settings.open_detector(&[])?;
    print_notices(&mut detector);
    let figures = measure(&searches, &mut detector, &picture, start, Duration::from_secs_f64(args.seconds));
    print_notices(&mut detector);
    let figures = figures?;
    let mut out = io::stdout().lock();
    if args.format == "json" {
        return Ok(writeln!(out, "{}", serde_json::to_string(&figures)?)?);
    }
    let passes: Vec<_> = figures.passes_ms.iter().map(|(pass, time)| format!("{pass} {time:.3}")).collect();
    writeln!(out, "device        {} ({})", detector.device(), figures.driver)?;
    let (windows, hits) =
        if settings.searches[0].classifier.is_model() { ("cells", "candidates") } else { ("windows", "hits") };
    writeln!(
        out,
        "frame         {}x{}: {} {windows}, {} {hits}, {} detections",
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

/// Runs one search, and returns the time of each of its passes.
fn time_passes(search: &Search, detector: &mut Detector, picture: &Picture) -> Result<Vec<(&'static str, Duration)>> {
    Ok(match search {
        Search::Cascade(cascade, params) => {
            detector.analyze(cascade, picture, params, Detail::Timings)?.timings().to_vec()
        }
        Search::Model(model, params) => {
            detector.analyze_faces(model, picture, params, Detail::Timings)?.timings().to_vec()
        }
    })
}

/// Returns how many places one search examines, and how many of them pass.
fn count_work(search: &Search, detector: &mut Detector, picture: &Picture) -> Result<(usize, usize)> {
    Ok(match search {
        Search::Cascade(cascade, params) => {
            let report = detector.analyze(cascade, picture, params, Detail::Hits)?;
            (report.levels().iter().map(|level| level.windows()).sum(), report.hits().len())
        }
        Search::Model(model, params) => {
            let candidates = detector.analyze_faces(model, picture, params, Detail::Hits)?.candidates().len();
            let report = detector.analyze_faces(model, picture, params, Detail::Outcomes)?;
            (report.passes().iter().flat_map(|pass| &pass.maps).map(|map| map.confidences.len()).sum(), candidates)
        }
    })
}

/// Returns the frames a second that a search reaches when several frames are in flight.
fn pipelined_rate(search: &Search, detector: &mut Detector, picture: &Picture, frames: usize) -> Result<f64> {
    let expected = search.detect(detector, picture)?;
    let mut run = |frames: usize| {
        let start = Instant::now();
        for (_, found) in search.stream(detector, std::iter::repeat_n(picture, frames)) {
            ensure!(found? == expected, INCONSISTENT);
        }
        Ok(frames as f64 / start.elapsed().as_secs_f64())
    };
    // The first round is a warm-up, which allocates the buffers for several frames.
    run(frames / 3)?;
    run(frames)
}

/// Measures for about `budget`. The time to the first result is counted from `start`.
fn measure(
    searches: &Searches,
    detector: &mut Detector,
    picture: &Picture,
    start: Instant,
    budget: Duration,
) -> Result<Figures> {
    let expected = searches.find(detector, picture)?;
    let first_result = start.elapsed();
    while detector.is_starting() {
        ensure!(searches.find(detector, picture)? == expected, INCONSISTENT);
    }
    let mut once = || {
        ensure!(searches.find(detector, picture)? == expected, INCONSISTENT);
        Ok(())
    };
    time_runs(budget / 8, 1, &mut once)?;
    let times = time_runs(budget / 2, 5, &mut once)?;
    let median = times[times.len() / 2];

    let mut passes = BTreeMap::<_, Vec<_>>::new();
    time_runs(budget / 8, 1, || {
        let timed = time_passes(searches.first(), detector, picture)?;
        for (pass, time) in timed {
            passes.entry(pass).or_default().push(time);
        }
        Ok(())
    })?;
    let (windows, hits) = count_work(searches.first(), detector, picture)?;
    let frames = (budget.div_duration_f64(median) / 4.0).max(2.0) as usize;
    let pipelined = pipelined_rate(searches.first(), detector, picture, frames)?;

    let device = detector.device().clone();
    let median_ms = |times: &mut [Duration]| milliseconds(*times.select_nth_unstable(times.len() / 2).1);
    Ok(Figures {
        backend: <&str>::from(device.backend),
        device: device.name,
        driver: device.driver,
        width: picture.size().width,
        height: picture.size().height,
        windows,
        hits,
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
