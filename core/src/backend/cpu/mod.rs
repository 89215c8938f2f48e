//! The `cpu` backend. Neighbouring windows share a SIMD vector, and a pool of threads takes strips of each level.
//!
//! A strip is resampled (`pyramid`), and then scanned from left to right in tiles that fit the cache. For each tile the
//! integral images are built (`integral`), and the windows go through the stages in packs of one vector each (`scan`,
//! `survivors`, `classify`, and `lbp_sweep` for LBP's first stages). The last few are copied side by side (`gather`). The
//! whole pyramid is never stored.

mod classify;
mod compiled;
mod contrast;
mod convolve;
mod feature;
mod filter;
mod gather;
mod integral;
mod lanes;
mod lbp;
mod lbp_sweep;
mod network;
mod pyramid;
mod ranking;
mod scan;
mod survivors;
mod tile_layout;
mod whole_integrals;

use std::sync::{Arc, Mutex};

pub(crate) use ranking::Measurer;
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

use self::{
    compiled::CompiledCascade,
    network::NetworkRunner,
    pyramid::{Gray, Resampler},
    scan::{Strip, Workspace},
};
use super::{Backend, Device, DeviceKind, Engine, Filtered, Job, Options, Pending, Scan, candidate::Candidate};
use crate::{
    Cascade, Error, Frame, Model, PixelFormat, Result,
    backend::{Detail, Integrals, NetworkJob, NetworkOutput, ranking::RankJob},
    filter::{Pass, Pixels},
    isa::{Isa, with_simd},
    locked,
    lru_cache::LruCache,
};

/// A scan with fewer windows and pixels than these runs on the caller's thread, because waking the pool takes longer.
const TINY_JOB_WINDOWS: usize = 1000;
const TINY_JOB_PIXELS: u64 = 128 * 128;

struct Cpu {
    isa: Isa,
    pool: ThreadPool,
    compiled: LruCache<(Cascade, Arc<CompiledCascade>)>,
    /// One workspace for each thread.
    workspaces: Vec<Mutex<Workspace>>,
    /// The grey versions of a job's colour frames.
    grays: Vec<Vec<u8>>,
    network: NetworkRunner,
    doubt_all: bool,
}

/// Returns the processor's model on Linux, and elsewhere the name of its architecture.
pub(super) fn processor_name() -> String {
    use std::io::{BufRead, BufReader};
    let lines = std::fs::File::open("/proc/cpuinfo")
        .into_iter()
        .flat_map(|file| BufReader::new(file).lines().map_while(Result::ok));
    let model = |line: String| Some(line.strip_prefix("model name")?.split_once(':')?.1.trim().to_owned());
    lines.take(20).find_map(model).unwrap_or_else(|| format!("{} processor", std::env::consts::ARCH))
}

/// Describes the CPU as a device, with the best instruction set that it has or the one that the tuning names.
pub(super) fn candidate(options: &Options) -> Candidate {
    let wanted = options.tuning.simd.as_deref();
    let Some((name, isa)) = Isa::available().into_iter().find(|(name, _)| wanted.is_none_or(|wanted| wanted == *name))
    else {
        return Candidate::missing(Backend::Cpu, format!("this processor has no `{}`", wanted.unwrap_or_default()));
    };
    let threads = options.threads.or(std::thread::available_parallelism().ok()).map_or(1, usize::from);
    let driver = format!("{name}, {threads} thread{}", if threads == 1 { "" } else { "s" });
    let device = Device {
        backend: Backend::Cpu,
        index: 0,
        name: processor_name(),
        kind: DeviceKind::Cpu,
        driver,
        problem: None,
    };
    Candidate::new(device, move |options| {
        let pool =
            ThreadPoolBuilder::new().num_threads(threads).thread_name(|index| format!("haarscope-{index}")).build();
        Ok(Box::new(Cpu {
            isa,
            pool: pool.map_err(|error| Error::Device(format!("its threads could not be started: {error}")))?,
            compiled: LruCache::new(16),
            workspaces: (0..threads).map(|_| Mutex::default()).collect(),
            grays: Vec::new(),
            network: NetworkRunner::default(),
            doubt_all: options.tuning.doubt_all == Some(1),
        }))
    })
}

/// Returns grey views of the frames. Grey frames are borrowed, and colour frames are converted into `buffers`, on the
/// current rayon pool if `is_parallel`.
fn to_gray<'a>(isa: Isa, frames: &'a [Frame], buffers: &'a mut Vec<Vec<u8>>, is_parallel: bool) -> Vec<Gray<'a>> {
    buffers.resize_with(frames.len(), Vec::new);
    let convert = |(frame, buffer): (&'a Frame, &'a mut Vec<u8>)| {
        if frame.format() == PixelFormat::Gray {
            return Gray { pixels: &frame.pixels, stride: frame.stride };
        }
        let width = frame.size().width.max(1) as usize;
        buffer.resize(frame.size().area() as usize, 0);
        let convert_row = |(y, row): (usize, &mut [u8])| with_simd!(isa, _simd => frame.gray_row(y, row));
        if is_parallel {
            buffer.par_chunks_mut(width).enumerate().with_min_len(64).for_each(convert_row)
        } else {
            buffer.chunks_mut(width).enumerate().for_each(convert_row)
        }
        Gray { pixels: buffer, stride: width }
    };
    if is_parallel {
        frames.par_iter().zip(buffers).map(convert).collect()
    } else {
        frames.iter().zip(buffers).map(convert).collect()
    }
}

impl Engine for Cpu {
    fn submit(&mut self, job: &Job) -> Result<Pending> {
        if job.plan.rows.is_empty() {
            return Ok(Pending::Done(Scan::default()));
        }
        let isa = self.isa;
        let cascade = job.cascade;
        let compile =
            || Ok((cascade.clone(), Arc::new(CompiledCascade::new(cascade.tables(), isa.lanes(), self.doubt_all))));
        let compiled = &*self.compiled.get_or_insert(|known| known.0.is(cascade), compile)?.1;
        let mut scan = Scan::default();
        if job.detail == Detail::Outcomes {
            scan.depths.resize(job.plan.windows, 0);
        }

        let workspaces = &self.workspaces;
        let buffers = &mut self.grays;
        let depths = &mut scan.depths;
        let is_tiny = job.plan.windows < TINY_JOB_WINDOWS
            && job.frames.iter().map(|frame| frame.size().area()).sum::<u64>() < TINY_JOB_PIXELS;
        let mut run = move || {
            let grays = to_gray(isa, job.frames, buffers, !is_tiny);
            // Each thread takes the next strip when it is free. A view's largest levels come first, so the threads
            // finish at about the same time.
            let strips = Mutex::new(Strip::all(job.plan, workspaces.len(), depths));
            let next = || locked(&strips).next();
            let work = |workspace: &Mutex<Workspace>| {
                let mut workspace = locked(workspace);
                let mut part = Scan::default();
                while let Some(strip) = next() {
                    if compiled.is_narrow {
                        with_simd!(isa, simd => workspace.scan::<_, i16>(simd, job, compiled, &grays, strip, &mut part))
                    } else {
                        with_simd!(isa, simd => workspace.scan::<_, i32>(simd, job, compiled, &grays, strip, &mut part))
                    }
                }
                part
            };
            if is_tiny { vec![work(&workspaces[0])] } else { workspaces.par_iter().with_max_len(1).map(work).collect() }
        };
        let parts: Vec<Scan> = if is_tiny { run() } else { self.pool.install(run) };
        for part in parts {
            scan.hits.extend(part.hits);
            part.timings.into_iter().for_each(|(pass, time)| scan.add_time(pass, time));
        }
        Ok(Pending::Done(scan))
    }

    fn integrals(&mut self, frame: &Frame) -> Result<Integrals> {
        let isa = self.isa;
        let buffers = &mut self.grays;
        let compute =
            || whole_integrals::compute(isa, to_gray(isa, std::slice::from_ref(frame), buffers, true)[0], frame.size());
        Ok(self.pool.install(compute))
    }

    fn filter(&mut self, input: &Pixels, passes: &[Pass], timed_runs: u32) -> Result<Filtered> {
        let isa = self.isa;
        let run = |pass: &Pass, input: &Pixels, output: &mut _| filter::run(isa, pass, input, output);
        Ok(self.pool.install(|| Filtered::on_host(input, passes, timed_runs, run)))
    }

    fn submit_network(&mut self, job: &NetworkJob) -> Result<Pending<NetworkOutput>> {
        Ok(Pending::Done(self.pool.install(|| self.network.run(self.isa, job))))
    }

    fn layer_output(&mut self, model: &Model, frame: &Frame, layer: usize) -> Result<Vec<f32>> {
        Ok(self.pool.install(|| self.network.layer_output(self.isa, model.network(), frame, layer)))
    }

    fn rank_features(&mut self, job: &RankJob) -> Result<Vec<u32>> {
        Ok(self.pool.install(|| ranking::rank(self.isa, job)))
    }

    fn pyramid(&mut self, job: &Job) -> Result<Vec<Vec<u8>>> {
        let isa = self.isa;
        let buffers = &mut self.grays;
        let mut resampler = Resampler::default();
        let grays = self.pool.install(|| to_gray(isa, job.frames, buffers, true));
        let level = |row: &crate::plan::ScaleRow| {
            let view = &job.plan.views[row.view];
            let rows = 0..row.level.pixel_rows(row.level.rows, job.plan.window) as usize;
            let length = rows.len() * row.level.size.width as usize;
            with_simd!(isa, simd => resampler.resample(simd, grays[view.frame], job.plan.sampler(row), rows)[..length].to_vec())
        };
        Ok(job.plan.rows.iter().map(level).collect())
    }
}
