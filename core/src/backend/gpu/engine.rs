//! The `Engine` of both GPU backends. It compiles and caches kernels, gives each job a slot of buffers, and reruns a
//! piece of a job if its hits overflow the output buffer.

use std::{sync::Arc, time::Instant};

use rayon::prelude::*;

use super::{
    Driver, KernelSource, Limits, Upload,
    cascade_kernels::CascadeKernels,
    filter::{FilterRunner, ResidentImage},
    frame_upload::{FrameUpload, converts_on_device},
    integrals,
    job_slot::{JobSlot, Run},
    kernel::{CompiledKernel, compile_to_fit},
    network::{NetworkRunner, RunningNetwork},
    node_table::NodeTable,
    ranking,
    schedule::{Placement, Schedule},
};
use crate::{
    Cascade, Error, Frame, Model, PixelFormat, Result,
    backend::{
        Detail, Engine, Filtered, Integrals, Job, NetworkJob, NetworkOutput, Pending, SKIPPED, Scan,
        known_answer::ScanAnswer, ranking::RankJob, tuning::Tuning,
    },
    cascade::tables::Tables,
    filter::{KernelArg, Pass, Pixels},
    lru_cache::LruCache,
    plan::Plan,
};

/// The output buffer normally has room for at least this many hits. Downloading them all costs a few microseconds.
const MIN_HIT_ROOM: u32 = 4096;

/// The work on a window apart from its nodes, counted in nodes. It allows for its integrals and for a hit.
const WINDOW_WORK: u64 = 64;

pub(crate) struct GpuEngine<D: Driver> {
    /// The slots that no job is using. A pending job owns its slot.
    idle_slots: Vec<JobSlot<D>>,
    /// The kernels that were compiled for each recent cascade.
    kernels: LruCache<(Cascade, Arc<CascadeKernels<D>>)>,
    /// The kernels that do not depend on the cascade, by name.
    common_kernels: LruCache<(&'static str, Arc<CompiledKernel<D>>)>,
    schedules: LruCache<Arc<Schedule>>,
    filters: Option<FilterRunner<D>>,
    network: Option<NetworkRunner<D>>,
    /// A slowly decaying peak of the number of hits in a piece, which sizes the next output buffer.
    recent_hits: usize,
    /// The number of finished scans, for the simulated device loss.
    #[cfg(feature = "testing")]
    scans: u32,
    limits: Limits,
    tuning: Tuning,
    driver: D,
}

/// The state of a job between `submit` and `collect`.
struct RunningJob<D: Driver> {
    slot: JobSlot<D>,
    run: Run<D>,
    scan: Scan,
}

impl<D: Driver> GpuEngine<D> {
    pub fn new(driver: D, tuning: &Tuning) -> Self {
        let mut limits = driver.limits();
        let kibibytes = |knob: Option<u32>| knob.map_or(u32::MAX, |kib| kib.saturating_mul(1024));
        limits.workgroup_bytes = limits.workgroup_bytes.min(kibibytes(tuning.workgroup_kb));
        // Kernels address bytes with 32-bit indices, so no buffer may exceed 2 GiB.
        limits.buffer_bytes = limits.buffer_bytes.min(kibibytes(tuning.buffer_kb) as usize).min(1 << 31) / 16 * 16;
        limits.submission_work =
            tuning.submission_work.map_or(limits.submission_work, |work| 1024 * u64::from(work.max(1)));
        let kernels = LruCache::new(16);
        let common_kernels = LruCache::new(16);
        let schedules = LruCache::new(16);
        let tuning = tuning.clone();
        Self {
            idle_slots: Vec::new(),
            kernels,
            common_kernels,
            schedules,
            filters: None,
            network: None,
            recent_hits: 0,
            #[cfg(feature = "testing")]
            scans: 0,
            limits,
            tuning,
            driver,
        }
    }

    /// Returns the cascade-independent kernel with this name, and compiles it on first use.
    fn kernel(&mut self, name: &'static str, source: fn(u32) -> KernelSource) -> Result<Arc<CompiledKernel<D>>> {
        let source = |limits: Limits| (source(limits.workgroup_threads.clamp(32, 256) / 32 * 32), ());
        let make = || Ok((name, Arc::new(compile_to_fit(&self.driver, self.limits, source)?.0)));
        Ok(self.common_kernels.get_or_insert(|known| known.0 == name, make)?.1.clone())
    }

    /// Returns the kernel that converts these frames, if they need one.
    fn converter(&mut self, frames: &[Frame]) -> Result<Option<Arc<CompiledKernel<D>>>> {
        converts_on_device(frames).then(|| self.kernel("from_yuv", KernelSource::from_yuv)).transpose()
    }

    /// Returns the kernels for a cascade. On first use they are compiled, and must give a known answer. With `depths`,
    /// the scan also records how far each window got.
    fn kernels(&mut self, cascade: &Cascade, depths: bool) -> Result<Arc<CascadeKernels<D>>> {
        let is_wanted = |known: &(Cascade, Arc<CascadeKernels<D>>)| known.0.is(cascade) && known.1.depths == depths;
        let made =
            self.kernels.find(|known| is_wanted(known)).is_none().then(|| self.make_kernels(cascade.tables(), depths));
        let made = || Ok((cascade.clone(), Arc::new(made.expect("they were made if they are not cached")?)));
        Ok(self.kernels.get_or_insert(is_wanted, made)?.1.clone())
    }

    fn make_kernels(&mut self, tables: &Tables, depths: bool) -> Result<CascadeKernels<D>> {
        // A cascade in training shares one scan kernel with its earlier forms, and only its table changes.
        let form =
            |tables: &Tables| (tables.is_in_training, tables.window, tables.is_lbp(), NodeTable::plane_entries(tables));
        let is_earlier_form = |known: &&(Cascade, _)| tables.is_in_training && form(known.0.tables()) == form(tables);
        if let Some((_, earlier)) = self.kernels.find(is_earlier_form) {
            return Ok(earlier.with_tables(tables, &self.tuning));
        }
        let common = [self.kernel("pyramid", KernelSource::pyramid)?, self.kernel("finish", KernelSource::finish)?];
        let mut kernels = CascadeKernels::compile(&self.driver, self.limits, &self.tuning, common, tables, depths)?;
        let (answer, nodes) = ScanAnswer::for_kernel_of(tables)?;
        let lenient = Arc::new(kernels.with_thresholds(answer.cascade().tables(), &self.tuning));
        let scan = |job: &Job| {
            self.start_with(lenient, job, None, false).and_then(|running| self.finish(running, false, Run::read))
        };
        match answer.check(Detail::Hits, scan) {
            // The user's jobs meet the same limit, or else are smaller than this one.
            Ok(()) | Err(Error::DeviceLimit(_)) => kernels.nodes_per_window = nodes,
            Err(error) => return Err(error),
        }
        Ok(kernels)
    }

    fn slot(&mut self) -> Result<JobSlot<D>> {
        self.idle_slots.pop().map_or_else(|| JobSlot::new(&self.driver), Ok)
    }

    /// Returns how many hits the output buffer should hold for one piece.
    fn hit_room(&self, schedule: &Schedule, piece: usize) -> usize {
        // A vote scans thousands of tiny bands, and most of them lie on faces and have hits.
        let usual = MIN_HIT_ROOM.max(4 * schedule.pieces[piece].bands.len() as u32);
        let least = self.tuning.hit_room.unwrap_or(usual).max(1) as usize;
        (self.recent_hits * 5 / 4).next_power_of_two().max(least).min(schedule.pieces[piece].windows)
    }

    /// Does `work` with the filter runner. A device failure leaves the runner's queue in an unknown state, so the
    /// runner is then dropped.
    fn with_filters<T>(&mut self, work: impl FnOnce(&mut FilterRunner<D>, &D) -> Result<T>) -> Result<T> {
        let new = || FilterRunner::new(&self.driver, self.limits, self.tuning.filter_rows);
        let mut filters = self.filters.take().map_or_else(new, Ok)?;
        let result = work(&mut filters, &self.driver);
        self.filters = (!matches!(result, Err(Error::Device(_)))).then_some(filters);
        result
    }

    /// Does `work` with the network's runner.
    fn with_network<T>(&mut self, work: impl FnOnce(&mut NetworkRunner<D>, &D) -> Result<T>) -> Result<T> {
        let runner = match &mut self.network {
            Some(runner) => runner,
            None => self.network.insert(NetworkRunner::new(self.limits, &self.tuning)?),
        };
        work(runner, &self.driver)
    }

    /// Counts a finished job, and then is slow or fails if the tuning asks for that.
    #[cfg(feature = "testing")]
    fn simulate_faults(&mut self) -> Result<()> {
        if let Some(delay) = self.tuning.slow_ms {
            std::thread::sleep(std::time::Duration::from_millis(delay.into()));
        }
        self.scans = self.scans.saturating_add(1);
        if self.tuning.lose_after.is_some_and(|scans| self.scans > scans) {
            return Err(Error::Device("the device was lost (simulated)".into()));
        }
        Ok(())
    }

    /// Starts a job's first piece. The frames are uploaded, unless the job has one frame that is already on the device,
    /// in `resident` or in a buffer that the frame names.
    fn start(&mut self, job: &Job, resident: Option<D::Buffer>, pyramid_only: bool) -> Result<RunningJob<D>> {
        let kernels = self.kernels(job.cascade, job.detail == Detail::Outcomes)?;
        self.start_with(kernels, job, resident, pyramid_only)
    }

    fn start_with(
        &mut self,
        kernels: Arc<CascadeKernels<D>>,
        job: &Job,
        resident: Option<D::Buffer>,
        pyramid_only: bool,
    ) -> Result<RunningJob<D>> {
        let shape = kernels.shape;
        let converter = self.converter(job.frames)?;
        let mut slot = self.slot()?;
        let piece_windows = (self.limits.submission_work / (WINDOW_WORK + kernels.nodes_per_window)) as usize;
        slot.resident = resident.or_else(|| match job.frames {
            [frame] if frame.resident.is_some() && frame.pixels.len() <= self.limits.buffer_bytes => {
                frame.resident.and_then(|handle| self.driver.adopt(handle, frame.pixels.len()))
            }
            _ => None,
        });
        // Frames that are too large for a buffer are converted to grey on the host, which may make them fit.
        let to_gray = |frame: &Frame| {
            Frame::packed(frame.to_gray().into_raw(), (frame.size().width, frame.size().height), PixelFormat::Gray)
        };
        let too_large = slot.resident.is_none() && Upload::packed(job.frames).len() > self.limits.buffer_bytes;
        let gray: Vec<_> = job.frames.iter().filter(|_| too_large).map(to_gray).collect();
        let frames = if too_large { &gray } else { job.frames };

        let placements = || Placement::all(frames, slot.resident.is_some());
        let same = |known: &Arc<Schedule>| {
            Arc::ptr_eq(&known.plan, job.plan)
                && (known.shape, known.piece_windows) == (shape, piece_windows)
                && known.placements.iter().copied().eq(placements())
        };
        let make = || {
            Schedule::new(job.plan.clone(), shape, placements().collect(), self.limits.buffer_bytes, piece_windows)
                .map(Arc::new)
        };
        let schedule = self.schedules.get_or_insert(same, make)?.clone();
        let run = Run {
            kernels,
            hit_room: self.hit_room(&schedule, 0),
            schedule,
            piece: 0,
            timed: job.detail == Detail::Timings,
        };

        let upload = slot.resident.is_none().then(|| FrameUpload::new(frames, converter.filter(|_| !too_large)));
        let mut scan = Scan::default();
        let start = Instant::now();
        slot.launch(&self.driver, self.limits.buffer_bytes, &run, upload.as_ref(), pyramid_only)?;
        if run.timed {
            scan.add_time("upload", start.elapsed());
        }
        Ok(RunningJob { slot, run, scan })
    }

    /// Waits for each piece of a job and launches the next. `read` takes a piece's output and returns its number of
    /// hits. If they did not fit, the piece runs again with more room.
    fn finish(
        &mut self,
        RunningJob { mut slot, mut run, mut scan }: RunningJob<D>,
        pyramid_only: bool,
        mut read: impl FnMut(&Run<D>, &[u32], &mut Scan) -> Result<usize>,
    ) -> Result<Scan> {
        loop {
            let mut hits = Ok(0);
            let timings = self.driver.wait(&mut slot.queue, &mut |words| hits = read(&run, words, &mut scan))?;
            for (pass, time) in timings {
                scan.add_time(pass, time);
            }
            let hits = hits?;
            // The peak decays slowly, so that a few quiet frames do not give up the room that a busy one needed.
            self.recent_hits = hits.max(self.recent_hits / 4 * 3);
            run.piece += usize::from(hits <= run.hit_room);
            if run.piece == run.schedule.pieces.len() {
                slot.resident = None;
                self.idle_slots.push(slot);
                return Ok(scan);
            }
            run.hit_room = self.hit_room(&run.schedule, run.piece);
            slot.launch(&self.driver, self.limits.buffer_bytes, &run, None, pyramid_only)?;
        }
    }
}

/// Marks as skipped each window that follows an evaluated first-stage failure, as OpenCV would skip it. The `scan`
/// kernel cannot do this, because the failure may lie in another tile.
fn mark_skips(plan: &Plan, depths: &mut [u16]) {
    const ROWS_PER_TASK: usize = 32;
    for row in plan.rows.iter().filter(|row| row.grid.is_none()) {
        let rows = depths[row.first_window..][..row.level.windows()].par_chunks_exact_mut(row.level.columns as usize);
        rows.with_min_len(ROWS_PER_TASK).for_each(|depths| {
            let mut skip = false;
            for depth in depths {
                *depth = if skip { SKIPPED } else { *depth };
                skip = *depth == 0;
            }
        });
    }
}

impl<D: Driver> Engine for GpuEngine<D> {
    fn submit(&mut self, job: &Job) -> Result<Pending> {
        if job.plan.rows.is_empty() {
            return Ok(Pending::Done(Scan::default()));
        }
        let running = match self
            .filters
            .as_ref()
            .zip(job.frames.first())
            .and_then(|(filters, frame)| filters.resident_copy_of(frame))
        {
            Some(ResidentImage { buffer, frame, .. }) if job.frames.len() == 1 => {
                self.start(&Job { frames: std::slice::from_ref(frame), ..*job }, Some(buffer.clone()), false)
            }
            _ => self.start(job, None, false),
        };
        Ok(Pending::Running(Box::new(running?)))
    }

    fn collect(&mut self, pending: Pending) -> Result<Scan> {
        let running = match pending {
            Pending::Done(scan) => return Ok(scan),
            Pending::Running(running) => *running.downcast::<RunningJob<D>>().expect("this engine issued the job"),
        };
        let plan = running.run.schedule.plan.clone();
        let depths = running.run.kernels.depths;
        let mut scan = self.finish(running, false, Run::read)?;
        if depths {
            mark_skips(&plan, &mut scan.depths);
        }
        #[cfg(feature = "testing")]
        self.simulate_faults()?;
        #[cfg(feature = "testing")]
        if self.tuning.miscount == Some(1) {
            scan.hits.pop();
        }
        Ok(scan)
    }

    fn in_flight(&self) -> usize {
        self.tuning.in_flight.unwrap_or(4).max(1) as usize
    }

    fn integrals(&mut self, frame: &Frame) -> Result<Integrals> {
        let kernel = self.kernel("integrals", KernelSource::integrals)?;
        let mut slot = self.slot()?;
        let integrals = integrals::compute(&self.driver, &kernel, &mut slot, self.limits.buffer_bytes, frame)?;
        self.idle_slots.push(slot);
        Ok(integrals)
    }

    fn pyramid(&mut self, job: &Job) -> Result<Vec<Vec<u8>>> {
        let mut levels = vec![Vec::new(); job.plan.rows.len()];
        if !levels.is_empty() {
            let running = self.start(job, None, true)?;
            self.finish(running, true, |run, words, _| {
                for (band, &(level, first_row)) in run.piece().bands.iter().zip(&run.piece().origins) {
                    let row = &job.plan.rows[level];
                    let pixels = &mut levels[level];
                    let width = band.width as usize;
                    let lines =
                        words[band.first_word as usize..].chunks(band.pitch as usize).take(band.height as usize);
                    for (y, line) in (first_row * row.level.step..).zip(lines) {
                        let line: &[u8] = &bytemuck::cast_slice(line)[..width];
                        // Successive bands overlap by a window's height, and each computes only the pixels under its
                        // own live windows. So a row that two bands share is merged.
                        let covered = job.plan.covered_pixels(row, first_row, y);
                        match pixels.chunks_exact_mut(width).nth(y as usize) {
                            Some(earlier) => earlier[covered.clone()].copy_from_slice(&line[covered]),
                            None => pixels.extend(line),
                        }
                    }
                }
                Ok(0)
            })?;
        }
        Ok(levels)
    }

    fn filter(&mut self, input: &Pixels, passes: &[Pass], timed_runs: u32) -> Result<Filtered> {
        self.with_filters(|filters, driver| filters.run(driver, input, passes, timed_runs))
    }

    fn scan_filtered(&mut self, job: &Job, input: &Pixels, passes: &[Pass]) -> Result<Scan> {
        let ResidentImage { buffer, frame, .. } =
            self.with_filters(|filters, driver| filters.run_resident(driver, input, passes))?;
        let running = self.start(&Job { frames: &[frame], ..*job }, Some(buffer), false)?;
        self.collect(Pending::Running(Box::new(running)))
    }

    fn kernel_args(&mut self, pass: &Pass) -> Result<Vec<KernelArg>> {
        Ok(self.driver.build_user_kernel(pass)?.1)
    }

    fn submit_network(&mut self, job: &NetworkJob) -> Result<Pending<NetworkOutput>> {
        let converter = self.converter(std::slice::from_ref(job.frame));
        let running = self.with_network(|runner, driver| {
            runner.check_once(driver, job.model)?;
            runner.start(driver, job, converter?)
        })?;
        Ok(Pending::Running(Box::new(running)))
    }

    fn collect_network(&mut self, pending: Pending<NetworkOutput>) -> Result<NetworkOutput> {
        let running = match pending {
            Pending::Done(output) => return Ok(output),
            Pending::Running(running) => *running.downcast::<RunningNetwork<D>>().expect("this engine issued the job"),
        };
        let output = self.with_network(|runner, driver| runner.finish(driver, running));
        #[cfg(feature = "testing")]
        self.simulate_faults()?;
        output
    }

    fn layer_output(&mut self, model: &Model, frame: &Frame, layer: usize) -> Result<Vec<f32>> {
        self.with_network(|runner, driver| runner.layer_output(driver, model, frame, layer))
    }

    fn rank_features(&mut self, job: &RankJob) -> Result<Vec<u32>> {
        let kernel = self.kernel("rank", KernelSource::rank)?;
        let mut slot = self.slot()?;
        let scores = ranking::rank(&self.driver, &kernel, &mut slot, self.limits.buffer_bytes, job)?;
        self.idle_slots.push(slot);
        Ok(scores)
    }

    fn max_buffer_bytes(&self) -> usize {
        self.limits.buffer_bytes
    }

    fn is_compiling(&self) -> bool {
        self.driver.is_compiling()
    }

    fn buffers_made(&self) -> usize {
        self.driver.buffers_made()
    }
}
