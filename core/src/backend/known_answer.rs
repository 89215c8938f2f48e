//! Self-tests that compare a device with the reference on small problems, to catch drivers that are silently wrong,
//! and the trial that compares its speed with the CPU's.

use std::{
    fmt::Write,
    sync::Arc,
    time::{Duration, Instant},
};

use image::{GrayImage, Luma};

use super::{
    Cell, Engine, Job, NetworkInput, NetworkJob, NetworkOutput, Scan,
    reference::{self, Reference, Window},
};
use crate::{
    AsFrame, Cascade, Error, Frame, Model, Params, PixelFormat, Result, Size,
    backend::Detail,
    cascade::tables::Tables,
    plan::{Plan, View},
};

/// How long to wait before a kernel that is being compiled is tried again.
const COMPILER_POLL: Duration = Duration::from_millis(5);
/// The picture of a trial. It is large enough that a GPU's fixed costs do not decide.
const TRIAL_SIZE: Size = Size::new(1280, 720);
const TRIAL_RUNS: usize = 3;

/// Repeats `work` until it no longer finds its kernel still compiling.
fn once_compiled<T>(mut work: impl FnMut() -> Result<T>) -> Result<T> {
    loop {
        match work() {
            Err(Error::Compiling) => std::thread::sleep(COMPILER_POLL),
            outcome => return outcome,
        }
    }
}

/// Fails unless `engine` finds exactly the reference's hits with a toy cascade, whose kernel compiles quickly.
pub(super) fn check(engine: &mut dyn Engine) -> Result<()> {
    let answer = ScanAnswer::new(toy_cascade(6, 3)?, picture(Size::new(161, 119)), 1.5)?;
    once_compiled(|| answer.check(Detail::Hits, |job| engine.scan(job)))
}

/// Returns the engine's best time for a scan whose windows take about as much work as with a cascade for faces.
pub(super) fn time_trial(engine: &mut dyn Engine) -> Result<Duration> {
    let trial = ScanAnswer::new(toy_cascade(16, 13)?, picture(TRIAL_SIZE), 1.3)?;
    let job =
        Job { cascade: &trial.cascade, plan: &trial.plan, frames: &[trial.picture.as_frame()], detail: Detail::Hits };
    once_compiled(|| engine.scan(&job))?;
    let mut best = Duration::MAX;
    for _ in 0..TRIAL_RUNS {
        let start = Instant::now();
        engine.scan(&job)?;
        best = best.min(start.elapsed());
    }
    Ok(best)
}

/// A scan that reaches every part of the kernel: several tiles and levels, both steps, flat windows, skipped windows
/// and late stages.
pub(super) struct ScanAnswer {
    cascade: Cascade,
    picture: GrayImage,
    plan: Arc<Plan>,
}

impl ScanAnswer {
    fn new(cascade: Cascade, picture: GrayImage, scale_factor: f64) -> Result<Self> {
        let view = View::upright(0, picture.as_frame().size());
        let plan = Arc::new(Plan::new(&cascade, &[view], &Params::new().scale_factor(scale_factor))?);
        Ok(Self { cascade, picture, plan })
    }

    /// Returns a problem for the kernel of a real cascade, and how many nodes that cascade evaluates for an average
    /// window of it.
    ///
    /// Noise never passes a real cascade, so the problem has a copy with other stage thresholds. Those are data, so the
    /// copy runs on the same kernel. Each lies among the sums of the windows that reach it, so a wrong sum changes the
    /// hits.
    pub fn for_kernel_of(tables: &Tables) -> Result<(Self, u64)> {
        // The second level, whose step is 1, needs a picture that would have too many windows if they are large.
        let tenths = if tables.window.area() <= 64 * 64 { 21 } else { 10 };
        let size = Size::new(tables.window.width * tenths / 10 + 70, tables.window.height * tenths / 10 + 30);
        let picture = picture(size);
        let mut lenient = tables.clone();
        let integrals = reference::integrals(&picture);
        let rows = (0..size.height - tables.window.height).step_by(2).take(30);
        let places = rows.flat_map(|y| (0..size.width - tables.window.width).step_by(2).take(50).map(move |x| (x, y)));
        // Each window comes with whether the real cascade has passed it so far.
        let mut alive: Vec<_> =
            places.filter_map(|(x, y)| Some((Window::new(tables, &integrals, x, y)?, true))).collect();
        let mut nodes = 0.0;
        let mut real_share = 1.0;
        for (index, stage) in lenient.stages.iter_mut().enumerate() {
            nodes += real_share * tables.trees_of(index).map(<[_]>::len).sum::<usize>() as f64;
            let mut sums: Vec<_> =
                alive.drain(..).map(|(window, is_real)| (window.stage_sum(index), window, is_real)).collect();
            sums.sort_by(|a, b| a.0.total_cmp(&b.0));
            // Half of the windows fail while there are many, and then one at a time.
            let failing = if sums.len() > 64 { sums.len() / 2 } else { usize::from(sums.len() > 16) };
            let Some(&(least, ..)) = sums.get(failing) else { break };
            let real_threshold = f64::from(std::mem::replace(&mut stage.threshold, (least as f32).next_down()));
            let real_entered = sums.iter().filter(|entry| entry.2).count();
            for (sum, _, is_real) in &mut sums {
                *is_real &= *sum >= real_threshold;
            }
            real_share *= sums.iter().filter(|entry| entry.2).count() as f64 / real_entered.max(1) as f64;
            alive.extend(
                sums.into_iter().filter(|entry| entry.0 >= least).map(|(_, window, is_real)| (window, is_real)),
            );
        }
        drop(alive);
        Ok((Self::new(Cascade::from_tables(lenient), picture, 2.1)?, nodes as u64))
    }

    pub fn cascade(&self) -> &Cascade {
        &self.cascade
    }

    /// Fails unless `scan` finds exactly the reference's hits.
    pub fn check(&self, detail: Detail, scan: impl FnOnce(&Job) -> Result<Scan>) -> Result<()> {
        let job = Job { cascade: &self.cascade, plan: &self.plan, frames: &[self.picture.as_frame()], detail };
        let sorted = |mut scan: Scan| {
            scan.hits.sort_unstable_by_key(|hit| (hit.level, hit.row, hit.column));
            scan.hits
        };
        let found = sorted(scan(&job)?);
        let expected = sorted(Reference.scan(&job)?);
        if found != expected {
            let right = found.iter().filter(|hit| expected.contains(hit)).count();
            let wrong = found.len() - right;
            let expected = expected.len();
            return Err(Error::Device(format!(
                "it failed a known answer, with {right} of {expected} hits and {wrong} wrong ones"
            )));
        }
        Ok(())
    }
}

/// The reference's outputs for every cell of a small picture.
pub(super) struct NetworkAnswer<'a> {
    model: &'a Model,
    expected: Vec<Cell>,
}

impl<'a> NetworkAnswer<'a> {
    pub fn new(model: &'a Model) -> Result<Self> {
        Ok(Self {
            model,
            expected: Self::cells(model, |job| Reference.collect_network(Reference.submit_network(job)?))?,
        })
    }

    pub fn frame() -> Frame<'static> {
        Frame::packed(picture(Size::new(127, 31)).into_raw(), (127, 31), PixelFormat::Gray)
    }

    fn cells(model: &Model, run: impl FnOnce(&NetworkJob) -> Result<NetworkOutput>) -> Result<Vec<Cell>> {
        let frame = &Self::frame();
        let inputs = &[NetworkInput::WHOLE_FRAME];
        let mut cells = run(&NetworkJob { model, frame, inputs, min_confidence: 0.0, timed: false })?.cells;
        cells.sort_unstable_by_key(|cell| cell.index);
        Ok(cells)
    }

    /// Fails unless `run` gives those outputs, within rounding.
    pub fn check(&self, run: impl FnOnce(&NetworkJob) -> Result<NetworkOutput>) -> Result<()> {
        let found = Self::cells(self.model, run)?;
        let expected = &self.expected;
        let is_close = |(found, expected): (&f32, f32)| (found - expected).abs() <= 0.01 * (1.0 + expected.abs());
        let pairs = found.iter().zip(expected);
        let right = pairs.filter(|(found, expected)| found.outputs.iter().zip(expected.outputs).all(is_close)).count();
        if right < expected.len() {
            let cells = expected.len();
            return Err(Error::Device(format!(
                "it failed a known answer, with {right} of a network's {cells} cells right"
            )));
        }
        Ok(())
    }
}

/// Generates pseudo-random blocks and noise, with a flat strip along the left edge.
fn picture(size: Size) -> GrayImage {
    let hash = |x: u32, y: u32| (x * 7919 + y * 104_729 + x * y).wrapping_pow(2).wrapping_mul(2_654_435_761) >> 25;
    GrayImage::from_fn(size.width, size.height, |x, y| {
        Luma([if x < 30 { 90 } else { (hash(x / 5, y / 4) + hash(x, y)) as u8 }])
    })
}

/// Generates stages of an odd number of stumps (one-node trees). Each stage passes about half of the windows that reach it.
fn toy_cascade(stage_count: u32, stumps: u32) -> Result<Cascade> {
    let mut stages = String::new();
    let mut features = String::new();
    for stage in 0..stage_count {
        stages += "<_><stageThreshold>0</stageThreshold><weakClassifiers>";
        for index in stage * stumps..(stage + 1) * stumps {
            let x = index * 5 % 11;
            let y = index * 7 % 13;
            let leaf = 0.61 + f64::from(index) * 0.013;
            let half = if index % 2 == 0 { "4 6" } else { "8 3" };
            let _ = write!(features, "<_><rects><_>{x} {y} 8 6 -1</_><_>{x} {y} {half} 2</_></rects></_>");
            let _ = write!(stages, "<_><internalNodes>0 -1 {index} 1e-3</internalNodes>");
            let _ = write!(stages, "<leafValues>{leaf} -{leaf}</leafValues></_>");
        }
        stages += "</weakClassifiers></_>";
    }
    let head = "<opencv_storage><cascade><featureType>HAAR</featureType><width>20</width><height>20</height>";
    let xml = format!("{head}<stages>{stages}</stages><features>{features}</features></cascade></opencv_storage>");
    Cascade::from_bytes(xml.as_bytes())
}
