//! Runs a chain of filter passes on a GPU, with one upload, a few dispatches for each pass, and one download.
//!
//! The correlation kernels do not handle borders. The `pad` kernel first writes the border into the margins around
//! their input.

mod codegen;
mod plane;

use std::{sync::Arc, time::Duration};

use self::{
    codegen::{CorrelationSpec, KernelSpec, Kind, WorkSplit},
    plane::Plane,
};
use super::{
    Command, Compiler, Driver, Limits, Upload,
    buffer::GrowingBuffer,
    kernel::{CompiledKernel, compile_to_fit, dispatch_ranges},
};
use crate::{
    Error, Frame, Result,
    backend::Filtered,
    filter::{Correlation, Depth, Image, Op, Pass, Pixels, Sum},
    lru_cache::LruCache,
};

/// The size of the `equalize` kernel's table: a histogram of 256 counts, then the 256 entries of the look-up table.
const EQUALIZE_BYTES: usize = 2 * 256 * 4;
/// The number of quads (groups of four samples) that one thread adds to the histogram.
const COUNTED_QUADS: u32 = 16;
/// The most loop iterations that a thread may need on a software device. lavapipe silently ends an invocation's loops
/// once they have run 65,535 iterations in total.
const SOFTWARE_ITERATIONS: u64 = 60_000;

/// About how many of a correlation's products take as long as one node of a scan.
const PRODUCTS_PER_NODE: u64 = 16;

/// The queue, the buffers and the compiled kernels that filters reuse from one chain to the next.
pub(super) struct FilterRunner<D: Driver> {
    queue: D::Queue,
    /// The first buffer holds the input, which is kept for repeated timed runs. The passes write the other two in turn.
    planes: [GrowingBuffer<D>; 3],
    tables: Vec<GrowingBuffer<D>>,
    kernel_cache: LruCache<(KernelSpec, Arc<CompiledKernel<D>>, WorkSplit)>,
    limits: Limits,
    /// The tuning's override of the number of rows that one thread computes.
    rows: Option<u32>,
    /// A token that identifies the latest run. Each run replaces it, which invalidates earlier [`ResidentImage`]s.
    run: Arc<()>,
}

/// A result that is still in its device buffer. `frame` describes its layout, and has no pixels.
pub(super) struct ResidentImage<D: Driver> {
    pub buffer: D::Buffer,
    pub frame: Frame<'static>,
    run: Arc<()>,
}

/// One launch of a kernel. It becomes several dispatches if it has too many workgroups for one.
struct Task<D: Driver> {
    pass: usize,
    work: Work<D>,
    /// The buffers to bind. Indices 0 to 2 are the planes, and higher ones are the tables.
    buffers: Vec<usize>,
    args: [u32; 8],
    /// How many submissions share its workgroups.
    submissions: u64,
}

enum Work<D: Driver> {
    Kernel { kernel: Arc<CompiledKernel<D>>, groups: u32 },
    User(Arc<D::UserKernel>),
}

/// The tasks of a chain, and the initial contents of each of its tables.
struct Batch<D: Driver> {
    tasks: Vec<Task<D>>,
    tables: Vec<Vec<u8>>,
}

impl<D: Driver> Batch<D> {
    /// Adds a table, and returns its index for `Task::buffers`.
    fn table(&mut self, bytes: Vec<u8>) -> usize {
        self.tables.push(bytes);
        2 + self.tables.len()
    }

    fn add(&mut self, pass: usize, kernel: &Arc<CompiledKernel<D>>, threads: u64, buffers: &[usize], args: [u32; 8]) {
        let work = Work::Kernel { kernel: kernel.clone(), groups: threads.div_ceil(kernel.threads.into()) as u32 };
        self.tasks.push(Task { pass, work, buffers: buffers.to_vec(), args, submissions: 1 });
    }
}

/// Builds a correlation's table: delta, the scale, then the taps. They go row by row, but for the tiled kernel they go
/// column by column, and each column is padded to whole blocks.
fn tap_bytes(correlation: &Correlation, split: WorkSplit) -> Vec<u8> {
    let size = correlation.size;
    let mut values = vec![correlation.delta, correlation.scale];
    match split.block {
        None => values.extend(correlation.taps.iter().flatten()),
        Some(block) => {
            let rows = size.height.next_multiple_of(block.height);
            let tap = |at: u32| correlation.taps[0].get((at % rows * size.width + at / rows) as usize).unwrap_or(&0.0);
            values.extend((0..rows * size.width).map(tap));
        }
    }
    match correlation.sum {
        Sum::F32 => values.iter().flat_map(|&value| (value as f32).to_ne_bytes()).collect(),
        Sum::F64 => values.iter().flat_map(|&value| value.to_ne_bytes()).collect(),
        Sum::I32 => values.iter().flat_map(|&value| (value as i32).to_ne_bytes()).collect(),
    }
}

impl<D: Driver> FilterRunner<D> {
    pub fn new(driver: &D, limits: Limits, rows: Option<u32>) -> Result<Self> {
        let planes = [GrowingBuffer::new(driver)?, GrowingBuffer::new(driver)?, GrowingBuffer::new(driver)?];
        Ok(Self {
            queue: driver.queue()?,
            planes,
            tables: Vec::new(),
            kernel_cache: LruCache::new(64),
            limits,
            rows,
            run: Arc::default(),
        })
    }

    fn kernel(&mut self, driver: &D, spec: KernelSpec) -> Result<(Arc<CompiledKernel<D>>, WorkSplit)> {
        if spec.sum == Sum::F64 && !self.limits.has_f64 {
            return Err(Error::DeviceLimit("it has no f64 arithmetic".into()));
        }
        let limits = self.limits;
        let rows = self.rows;
        let make = || {
            let (kernel, split) = compile_to_fit(driver, limits, |limits| codegen::source(&spec, limits, rows))?;
            Ok((spec.clone(), Arc::new(kernel), split))
        };
        let (_, kernel, split) = self.kernel_cache.get_or_insert(|known| known.0 == spec, make)?;
        Ok((kernel.clone(), *split))
    }

    /// Adds the tasks of one pass, which reads one plane and writes another.
    fn add(
        &mut self,
        driver: &D,
        batch: &mut Batch<D>,
        index: usize,
        pass: &Pass,
        [from, to]: [Plane; 2],
    ) -> Result<()> {
        let [source, target] = [index, index + 1].map(plane_index);
        let plain = |kind| {
            let sum = if pass.from.depth == Depth::F64 { Sum::F64 } else { Sum::F32 };
            KernelSpec { from: pass.from.depth, to: pass.from.depth, sum, kind }
        };
        let quads = pass.to.row_samples().div_ceil(4) as u32;
        let height = pass.to.size.height;
        // The layout is `Args` in quads.wgsl.
        let args = |first: usize, columns: u32, extra: usize| {
            [0, first, from.pitch, to.at(0, 0), to.pitch, columns as usize, height as usize, extra]
                .map(|value| value as u32)
        };
        let all_quads = u64::from(quads) * u64::from(height);
        match &pass.op {
            Op::Correlate(correlation) => {
                if let Some((table, threads)) = from.border(correlation, correlation.reach(pass.to.size)) {
                    let table = batch.table(bytemuck::cast_slice(&table).to_vec());
                    let pad = self.kernel(driver, plain(Kind::Pad))?.0;
                    batch.add(index, &pad, threads.into(), &[table, source], [0, 0, 0, 0, 0, threads, 0, 0]);
                }
                let first = from.at(correlation.origin.0, correlation.origin.1);
                let kind = Kind::Correlate(CorrelationSpec::new(correlation, pass.from, first));
                let (kernel, split) =
                    self.kernel(driver, KernelSpec { to: pass.to.depth, sum: correlation.sum, ..plain(kind) })?;
                let columns = quads.div_ceil(split.quads);
                let table = batch.table(tap_bytes(correlation, split));
                let mut threads = u64::from(columns) * u64::from(height.div_ceil(split.rows));
                if let Some(block) = split.block {
                    threads *= u64::from(kernel.threads);
                    let iterations = correlation.size.area() / block.area()
                        * u64::from(block.width + 2 * (split.rows + block.height));
                    if self.limits.software
                        && self.limits.compiler != Compiler::OpenCl
                        && iterations > SOFTWARE_ITERATIONS
                    {
                        return Err(Error::DeviceLimit("its driver would cut so large a kernel's loops short".into()));
                    }
                }
                let alpha =
                    correlation.alpha.map_or(0, |(x, y)| y as usize * from.pitch + x as usize * pass.from.channels);
                batch.add(index, &kernel, threads, &[source, target, table], args(first, columns, alpha));
                let products = 4 * all_quads * correlation.size.area();
                let submissions = products.div_ceil(PRODUCTS_PER_NODE * self.limits.submission_work);
                if let Some(task) = batch.tasks.last_mut() {
                    task.submissions = submissions;
                }
            }
            Op::Gray => {
                let kernel = self.kernel(driver, plain(Kind::Gray { channels: pass.from.channels }))?.0;
                batch.add(index, &kernel, all_quads, &[source, target], args(from.at(0, 0), quads, 0));
            }
            Op::Equalize => {
                let kernel = self.kernel(driver, plain(Kind::Equalize))?.0;
                let table = batch.table(vec![0; EQUALIZE_BYTES]);
                for (step, threads) in [all_quads.div_ceil(COUNTED_QUADS.into()), 1, all_quads].into_iter().enumerate()
                {
                    let extra = 4 * pass.to.size.width as usize + step;
                    batch.add(index, &kernel, threads, &[source, target, table], args(from.at(0, 0), quads, extra));
                }
            }
            Op::Copy => {
                let kernel = self
                    .kernel(driver, KernelSpec { from: Depth::F32, to: Depth::F32, sum: Sum::F32, kind: Kind::Copy })?
                    .0;
                let units = pass.to.row_bytes().div_ceil(16) as u32;
                let mut args = args(from.at(0, 0), 0, 0);
                for samples in &mut args[1..5] {
                    *samples = *samples / 4 * pass.to.depth.bytes() as u32;
                }
                args[5] = units;
                batch.add(index, &kernel, u64::from(units) * u64::from(height), &[source, target], args);
            }
            Op::User(_) => {
                let args = args(from.at(0, 0), pass.to.size.width, pass.to.channels);
                let work = Work::User(driver.build_user_kernel(pass)?.0);
                batch.tasks.push(Task { pass: index, work, buffers: vec![source, target], args, submissions: 1 });
            }
        }
        Ok(())
    }

    /// Runs the passes, and downloads their output into `result` if that is given. Returns the output's plane, and for
    /// each pass the time of each timed run.
    fn launch(
        &mut self,
        driver: &D,
        input: &Pixels,
        passes: &[Pass],
        timed_runs: u32,
        mut result: Option<&mut Image>,
    ) -> Result<(Plane, Vec<Vec<Duration>>)> {
        self.run = Arc::default();
        let layouts = [input.layout].into_iter().chain(passes.iter().map(|pass| pass.to));
        let planes: Vec<_> = layouts.enumerate().map(|(index, layout)| Plane::new(layout, passes.get(index))).collect();
        for (index, plane) in planes.iter().enumerate() {
            self.planes[plane_index(index)].reserve(driver, plane.bytes(), self.limits.buffer_bytes)?;
        }
        let mut batch = Batch { tasks: Vec::new(), tables: Vec::new() };
        for (index, pass) in passes.iter().enumerate() {
            self.add(driver, &mut batch, index, pass, [planes[index], planes[index + 1]])?;
        }
        for (index, bytes) in batch.tables.iter().enumerate() {
            if index == self.tables.len() {
                self.tables.push(GrowingBuffer::new(driver)?);
            }
            self.tables[index].reserve(driver, bytes.len(), self.limits.buffer_bytes)?;
        }

        let all: Vec<_> = self.planes.iter().chain(&self.tables).map(|growing| &growing.buffer).collect();
        let bound: Vec<Vec<_>> =
            batch.tasks.iter().map(|task| task.buffers.iter().map(|&at| all[at]).collect()).collect();
        let first = planes[0];
        let last = planes[passes.len()];
        let rows = [input.as_byte_frame()];
        let frames = Upload::pitched(&rows, first.at(0, 0) * input.layout.depth.bytes(), first.pitch_bytes());
        let mut times = vec![Vec::new(); passes.len()];
        for run in 0..timed_runs.max(1) {
            let mut commands = Vec::new();
            let mut dispatch_passes = Vec::new();
            if run == 0 {
                commands
                    .extend(all[3..].iter().zip(&batch.tables).map(|(to, bytes)| Command::Write { to: *to, bytes }));
                commands.push(Command::Upload { to: all[0], frames });
            }
            for (Task { pass, work, args, submissions, .. }, buffers) in batch.tasks.iter().zip(&bound) {
                match work {
                    Work::Kernel { kernel, groups } => {
                        for (first, groups) in
                            dispatch_ranges(0..*groups, u64::from(*groups).div_ceil(*submissions).max(1) as u32)
                        {
                            let args = std::array::from_fn(|index| if index == 0 { first } else { args[index] });
                            commands.push(Command::Dispatch { kernel: &kernel.built, args, buffers, groups });
                            if *submissions > 1 {
                                commands.push(Command::Flush);
                            }
                            dispatch_passes.push(*pass);
                        }
                    }
                    Work::User(kernel) => {
                        commands.push(Command::User { kernel: &**kernel, pass: &passes[*pass], args: *args, buffers });
                        dispatch_passes.push(*pass);
                    }
                }
            }
            let mut result = result.as_mut().filter(|_| run + 1 >= timed_runs);
            let bytes = if result.is_some() { last.pitch_bytes() * last.layout.size.height as usize } else { 16 };
            commands.push(Command::Download { from: all[plane_index(passes.len())], bytes });
            driver.submit(&mut self.queue, &commands, timed_runs > 0)?;
            let mut copy_result = |words: &[u32]| {
                result.iter_mut().for_each(|image| image.copy_rows(bytemuck::cast_slice(words), last.pitch_bytes()))
            };
            let timings = driver.wait(&mut self.queue, &mut copy_result)?;
            if timings.len() == dispatch_passes.len() {
                for times in &mut times {
                    times.push(Duration::ZERO);
                }
                for (pass_index, (_, time)) in dispatch_passes.into_iter().zip(timings) {
                    if let Some(total) = times[pass_index].last_mut() {
                        *total += time;
                    }
                }
            }
        }
        Ok((last, times))
    }

    fn resident(&self, last: Plane, passes: usize) -> ResidentImage<D> {
        let buffer = self.planes[plane_index(passes)].buffer.clone();
        let frame = last.layout.frame_on_device(last.pitch_bytes());
        ResidentImage { buffer, frame, run: self.run.clone() }
    }

    /// Returns the device's copy of `frame`, if this runner made the frame and has not run again since.
    pub fn resident_copy_of<'a>(&self, frame: &Frame<'a>) -> Option<&'a ResidentImage<D>> {
        frame.resident?.downcast_ref::<ResidentImage<D>>().filter(|resident| Arc::ptr_eq(&resident.run, &self.run))
    }

    /// Runs the passes and downloads their result. An 8-bit result also stays on the device for later scans.
    pub fn run(&mut self, driver: &D, input: &Pixels, passes: &[Pass], timed_runs: u32) -> Result<Filtered> {
        let mut image = Image::zeroed(passes[passes.len() - 1].to);
        let (last, times) = self.launch(driver, input, passes, timed_runs, Some(&mut image))?;
        let resident = last.layout.format().map(|_| Box::new(self.resident(last, passes.len())) as _);
        Ok(Filtered { image, times, resident })
    }

    /// Runs the passes, and leaves their result on the device without downloading it.
    pub fn run_resident(&mut self, driver: &D, input: &Pixels, passes: &[Pass]) -> Result<ResidentImage<D>> {
        let (last, _) = self.launch(driver, input, passes, 0, None)?;
        Ok(self.resident(last, passes.len()))
    }
}

/// Returns which of the three buffers holds the input of the pass with this index.
fn plane_index(index: usize) -> usize {
    if index == 0 { 0 } else { 1 + index % 2 }
}
