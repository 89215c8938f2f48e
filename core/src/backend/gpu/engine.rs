//! Runs jobs on a [`Driver`]: compiles and caches kernels, lends out lanes, and reruns a piece whose hits overflow.

use std::{sync::Arc, time::Instant};

use super::{
    Driver, Kernel, Limits, Source, Upload,
    filter::{Filters, Resident},
    integrals,
    lane::{Kernels, Lane, Program, Run},
    schedule::{Placement, Schedule},
    shape::Shape,
    source::ScanSpec,
    table::Table,
};
use crate::{
    Cascade, Error, Frame, PixelFormat, Result,
    backend::{Detail, Engine, Filtered, Integrals, Job, Pending, SKIPPED, Scan, prepared::FixedStage},
    filter::{KernelArg, Pass, Pixels},
    plan::Plan,
    recent::Recent,
    unstable::Tuning,
};

/// Room for this many hits is read back with every scan, which costs a few microseconds.
const LEAST_HIT_ROOM: u32 = 4096;

pub(crate) struct GpuEngine<D: Driver> {
    /// Idle lanes. A pending job owns its lane.
    lanes: Vec<Lane<D>>,
    kernels: Recent<(Cascade, Shape, Arc<Kernels<D>>)>,
    /// The kernels that do not depend on the cascade, by name.
    programs: Recent<(&'static str, Arc<Program<D>>)>,
    schedules: Recent<Arc<Schedule>>,
    filters: Option<Filters<D>>,
    recent_hits: usize,
    scans: u32,
    limits: Limits,
    tuning: Tuning,
    driver: D,
}

struct Running<D: Driver> {
    lane: Lane<D>,
    run: Run<D>,
    scan: Scan,
}

/// Compiles with fewer and fewer threads, until the device takes the kernel.
pub(super) fn compile_fitting<D: Driver, T>(
    driver: &D,
    mut limits: Limits,
    mut source: impl FnMut(Limits) -> (Source, T),
) -> Result<(Program<D>, T)> {
    loop {
        let (source, extra) = source(limits);
        match driver.compile(&source)? {
            Kernel::Built(built) => return Ok((Program { built, threads: source.threads }, extra)),
            Kernel::TooLarge(cause) if source.threads <= 32 => {
                return Err(Error::Device(format!("it refuses the {} kernel at any size: {cause}", source.name)));
            }
            Kernel::TooLarge(_) => {
                limits.workgroup_threads = source.threads / 64 * 32;
                limits.workgroup_bytes -= limits.workgroup_bytes / 8;
            }
        }
    }
}

impl<D: Driver> GpuEngine<D> {
    pub fn new(driver: D, tuning: &Tuning) -> Self {
        let mut limits = driver.limits();
        let kibibytes = |knob: Option<u32>| knob.map_or(u32::MAX, |kib| kib.saturating_mul(1024));
        limits.workgroup_bytes = limits.workgroup_bytes.min(kibibytes(tuning.workgroup_kb));
        // Kernels index bytes with 32 bits.
        limits.buffer_bytes = limits.buffer_bytes.min(kibibytes(tuning.buffer_kb) as usize).min(1 << 31) / 16 * 16;
        let (kernels, programs, schedules) = (Recent::new(16), Recent::new(16), Recent::new(16));
        let tuning = tuning.clone();
        Self {
            lanes: Vec::new(),
            kernels,
            programs,
            schedules,
            filters: None,
            recent_hits: 0,
            scans: 0,
            limits,
            tuning,
            driver,
        }
    }

    fn program(&mut self, name: &'static str, source: fn(super::Dialect, u32) -> Source) -> Result<Arc<Program<D>>> {
        let source = |limits: Limits| (source(D::DIALECT, limits.workgroup_threads.clamp(32, 256) / 32 * 32), ());
        let make = || Ok((name, Arc::new(compile_fitting(&self.driver, self.limits, source)?.0)));
        Ok(self.programs.get_or_make(|known| known.0 == name, make)?.1.clone())
    }

    fn kernels(&mut self, cascade: &Cascade, depths: bool) -> Result<(Shape, Arc<Kernels<D>>)> {
        let (pyramid, finish) = (self.program("pyramid", Source::pyramid)?, self.program("finish", Source::finish)?);
        let (tables, tuning) = (cascade.tables(), &self.tuning);
        let make = || {
            let stage = |index| FixedStage::new(tables, index, tuning.doubt_all == Some(1));
            let fixed: Vec<_> = (0..tables.stages.len()).map(stage).collect();

            let (scan, (shape, table)) = compile_fitting(&self.driver, self.limits, |limits| {
                let shape = Shape::fit(tables, limits, tuning);
                let table = Table::new(tables, &fixed, &shape);
                // Threads start sharing windows sooner in a large tile, and code past that point would never run.
                let usual = if limits.software {
                    0
                } else if shape.share_at > 64 {
                    140
                } else {
                    200
                };
                let unroll_nodes = tuning.unroll.unwrap_or(usual) as usize;
                let spec =
                    ScanSpec { tables, fixed: &fixed, shape: &shape, table: &table, unroll_nodes, depths, tuning };
                (Source::scan(D::DIALECT, &spec), (shape, table.entries))
            })?;
            let last = tables.stages.len() - 1;
            let (last_stage, last_threshold) = (stage(last), tables.stages[last].threshold.into());
            let kernels = Kernels { pyramid, scan: scan.built, finish, table, last_stage, last_threshold, depths };
            Ok((cascade.clone(), shape, Arc::new(kernels)))
        };
        let (_, shape, kernels) =
            self.kernels.get_or_make(|known| known.0.is(cascade) && known.2.depths == depths, make)?;
        Ok((*shape, kernels.clone()))
    }

    fn lane(&mut self) -> Result<Lane<D>> {
        self.lanes.pop().map_or_else(|| Lane::new(&self.driver), Ok)
    }

    fn hit_room(&self, schedule: &Schedule, piece: usize) -> usize {
        // A vote has thousands of tiny bands, most of them on faces.
        let usual = LEAST_HIT_ROOM.max(4 * schedule.pieces[piece].bands.len() as u32);
        let least = self.tuning.hit_room.unwrap_or(usual).max(1) as usize;
        (self.recent_hits * 5 / 4).next_power_of_two().max(least).min(schedule.pieces[piece].windows)
    }

    /// Does `work` with the filters' buffers. After a failure their queue is in an unknown state, so they are dropped.
    fn with_filters<T>(&mut self, work: impl FnOnce(&mut Filters<D>, &D) -> Result<T>) -> Result<T> {
        let new = || Filters::new(&self.driver, self.limits, self.tuning.filter_rows);
        let mut filters = self.filters.take().map_or_else(new, Ok)?;
        let result = work(&mut filters, &self.driver);
        self.filters = (!matches!(result, Err(Error::Device(_)))).then_some(filters);
        result
    }

    /// Starts a job's first piece. Its frames are uploaded, unless its one frame is `resident`.
    fn start(&mut self, job: &Job, resident: Option<D::Buffer>, pyramid_only: bool) -> Result<Running<D>> {
        let (shape, kernels) = self.kernels(job.cascade, job.detail == Detail::Outcomes)?;
        let mut lane = self.lane()?;
        lane.resident = resident.or_else(|| match job.frames {
            [frame] if frame.pixels.len() <= self.limits.buffer_bytes => {
                frame.resident.and_then(|handle| self.driver.adopt(handle, frame.pixels.len()))
            }
            _ => None,
        });
        // Grey is a third the size, which may be what lets a very large photo fit.
        let to_gray = |frame: &Frame| {
            Frame::packed(frame.to_gray().into_raw(), (frame.size().width, frame.size().height), PixelFormat::Gray)
        };
        let too_large = lane.resident.is_none() && Upload::packed(job.frames).len() > self.limits.buffer_bytes;
        let gray: Vec<_> = job.frames.iter().filter(|_| too_large).map(to_gray).collect();
        let frames = if too_large { &gray } else { job.frames };

        let placements = || Placement::all(frames, lane.resident.is_some());
        let same = |known: &Arc<Schedule>| {
            Arc::ptr_eq(&known.plan, job.plan)
                && known.shape == shape
                && known.placements.iter().copied().eq(placements())
        };
        let make =
            || Schedule::new(job.plan.clone(), shape, placements().collect(), self.limits.buffer_bytes).map(Arc::new);
        let schedule = self.schedules.get_or_make(same, make)?.clone();
        let run = Run {
            kernels,
            hit_room: self.hit_room(&schedule, 0),
            schedule,
            piece: 0,
            timed: job.detail == Detail::Timings,
        };

        let (upload, mut scan, start) =
            (lane.resident.is_none().then_some(Upload::packed(frames)), Scan::default(), Instant::now());
        lane.launch(&self.driver, self.limits.buffer_bytes, &run, upload, pyramid_only)?;
        if run.timed {
            scan.add_time("upload", start.elapsed());
        }
        Ok(Running { lane, run, scan })
    }

    /// Waits for each piece in turn. `read` gives the number of hits that the piece had.
    fn finish(
        &mut self,
        Running { mut lane, mut run, mut scan }: Running<D>,
        pyramid_only: bool,
        mut read: impl FnMut(&Run<D>, &[u32], &mut Scan) -> Result<usize>,
    ) -> Result<Scan> {
        loop {
            let mut hits = Ok(0);
            let timings = self.driver.wait(&mut lane.queue, &mut |words| hits = read(&run, words, &mut scan))?;
            timings.into_iter().for_each(|(pass, time)| scan.add_time(pass, time));
            // A slow decay keeps the room that a busy frame needed through a few quiet ones.
            let hits = hits?;
            self.recent_hits = hits.max(self.recent_hits / 4 * 3);
            run.piece += usize::from(hits <= run.hit_room);
            if run.piece == run.schedule.pieces.len() {
                lane.resident = None;
                self.lanes.push(lane);
                return Ok(scan);
            }
            run.hit_room = self.hit_room(&run.schedule, run.piece);
            lane.launch(&self.driver, self.limits.buffer_bytes, &run, None, pyramid_only)?;
        }
    }
}

/// The kernel classifies some windows that OpenCV jumps over, because the cause lies in another tile.
fn mark_skips(plan: &Plan, depths: &mut [u16]) {
    for row in plan.rows.iter().filter(|row| row.grid.is_none()) {
        for depths in depths[row.first_window..][..row.level.windows()].chunks_exact_mut(row.level.columns as usize) {
            let mut skip = false;
            for depth in depths {
                *depth = if skip { SKIPPED } else { *depth };
                skip = *depth == 0;
            }
        }
    }
}

impl<D: Driver> Engine for GpuEngine<D> {
    fn submit(&mut self, job: &Job) -> Result<Pending> {
        if job.plan.rows.is_empty() {
            return Ok(Pending::Done(Scan::default()));
        }
        let running =
            match self.filters.as_ref().zip(job.frames.first()).and_then(|(filters, frame)| filters.original_of(frame))
            {
                Some(Resident { buffer, frame, .. }) if job.frames.len() == 1 => {
                    self.start(&Job { frames: std::slice::from_ref(frame), ..*job }, Some(buffer.clone()), false)
                }
                _ => self.start(job, None, false),
            };
        Ok(Pending::Running(Box::new(running?)))
    }

    fn collect(&mut self, pending: Pending) -> Result<Scan> {
        let running = match pending {
            Pending::Done(scan) => return Ok(scan),
            Pending::Running(running) => *running.downcast::<Running<D>>().expect("this engine issued the job"),
        };
        let (plan, depths) = (running.run.schedule.plan.clone(), running.run.kernels.depths);
        let mut scan = self.finish(running, false, Run::read)?;
        if depths {
            mark_skips(&plan, &mut scan.depths);
        }
        self.scans = self.scans.saturating_add(1);
        if self.tuning.lose_after.is_some_and(|scans| self.scans > scans) {
            return Err(Error::Device("the device was lost (simulated)".into()));
        }
        if self.tuning.miscount == Some(1) {
            scan.hits.pop();
        }
        Ok(scan)
    }

    fn in_flight(&self) -> usize {
        self.tuning.in_flight.unwrap_or(3).max(1) as usize
    }

    fn integrals(&mut self, frame: &Frame) -> Result<Integrals> {
        let (program, mut lane) = (self.program("integrals", Source::integrals)?, self.lane()?);
        let integrals = integrals::compute(&self.driver, &program, &mut lane, self.limits.buffer_bytes, frame)?;
        self.lanes.push(lane);
        Ok(integrals)
    }

    fn pyramid(&mut self, job: &Job) -> Result<Vec<Vec<u8>>> {
        let mut levels = vec![Vec::new(); job.plan.rows.len()];
        if !levels.is_empty() {
            let running = self.start(job, None, true)?;
            self.finish(running, true, |run, words, _| {
                for (band, &(level, first_row)) in run.piece().bands.iter().zip(&run.piece().origins) {
                    let (row, pixels, width) = (&job.plan.rows[level], &mut levels[level], band.width as usize);
                    let lines =
                        words[band.first_word as usize..].chunks(band.pitch as usize).take(band.height as usize);
                    for (y, line) in (first_row * row.level.step..).zip(lines) {
                        let line: &[u8] = &bytemuck::cast_slice(line)[..width];
                        // Bands overlap by a window's height, and each makes only what its own windows cover.
                        let covered = job.plan.covered(row, first_row, y);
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
        let Resident { buffer, frame, .. } =
            self.with_filters(|filters, driver| filters.run_resident(driver, input, passes))?;
        let running = self.start(&Job { frames: &[frame], ..*job }, Some(buffer), false)?;
        self.collect(Pending::Running(Box::new(running)))
    }

    fn parameters(&mut self, pass: &Pass) -> Result<Vec<KernelArg>> {
        Ok(self.driver.build(pass)?.1)
    }

    fn buffers_made(&self) -> usize {
        self.driver.buffers_made()
    }
}
