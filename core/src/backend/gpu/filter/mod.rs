//! The filters' passes on a GPU: one upload, a dispatch or a few for each pass, and one download.
//!
//! No correlation kernel knows about borders. The `pad` kernel writes them into the margins of the input's plane first.

mod codegen;
mod plane;

use std::{sync::Arc, time::Duration};

use self::{
    codegen::{CorrelationSpec, KernelSpec, Kind, WorkSplit},
    plane::Plane,
};
use super::{
    Command, Dialect, Driver, Limits, Upload,
    buffer::GrowingBuffer,
    kernel::{CompiledKernel, compile_to_fit, dispatch_ranges},
};
use crate::{
    Error, Frame, Result,
    backend::Filtered,
    filter::{Correlation, Depth, Image, Op, Pass, Pixels, Sum},
    lru_cache::LruCache,
};

/// What the `equalize` kernel keeps between its steps: 256 counts, then what each value becomes.
const EQUALIZE_BYTES: usize = 2 * 256 * 4;
/// Quads that a thread of its first step counts.
const COUNTED_QUADS: u32 = 16;
/// lavapipe ends an invocation's loops, unannounced, after 65,535 rounds in all.
const SOFTWARE_ROUNDS: u64 = 60_000;

pub(super) struct FilterRunner<D: Driver> {
    queue: D::Queue,
    /// The input, which is kept for timed runs, and two that the passes take turns to write.
    planes: [GrowingBuffer<D>; 3],
    tables: Vec<GrowingBuffer<D>>,
    kernel_cache: LruCache<(KernelSpec, Arc<CompiledKernel<D>>, WorkSplit)>,
    limits: Limits,
    rows: Option<u32>,
    /// Replaced by every run, which ends the validity of the last one's [`ResidentImage`].
    run: Arc<()>,
}

/// A result in the buffer that it was made in, with a frame without pixels that describes it.
pub(super) struct ResidentImage<D: Driver> {
    pub buffer: D::Buffer,
    pub frame: Frame<'static>,
    run: Arc<()>,
}

/// One dispatch, or the few that it takes when there are too many workgroups for one.
struct Task<D: Driver> {
    pass: usize,
    work: Work<D>,
    /// Planes 0 to 2, then tables.
    buffers: Vec<usize>,
    args: [u32; 8],
}

enum Work<D: Driver> {
    Kernel { kernel: Arc<CompiledKernel<D>>, groups: u32 },
    User(Arc<D::UserKernel>),
}

/// The tasks of a chain, and the bytes that each table starts with.
struct Batch<D: Driver> {
    tasks: Vec<Task<D>>,
    tables: Vec<Vec<u8>>,
}

impl<D: Driver> Batch<D> {
    fn table(&mut self, bytes: Vec<u8>) -> usize {
        self.tables.push(bytes);
        2 + self.tables.len()
    }

    fn add(&mut self, pass: usize, kernel: &Arc<CompiledKernel<D>>, threads: u64, buffers: &[usize], args: [u32; 8]) {
        let work = Work::Kernel { kernel: kernel.clone(), groups: threads.div_ceil(kernel.threads.into()) as u32 };
        self.tasks.push(Task { pass, work, buffers: buffers.to_vec(), args });
    }
}

/// Delta, the scale, then the taps: row by row, or for the tiled path column by column, padded to whole blocks.
fn tap_bytes(correlation: &Correlation, split: WorkSplit) -> Vec<u8> {
    let (size, mut values) = (correlation.size, vec![correlation.delta, correlation.scale]);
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
        let (limits, rows) = (self.limits, self.rows);
        let make = || {
            let (kernel, split) = compile_to_fit(driver, limits, |limits| spec.source(D::DIALECT, limits, rows))?;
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
        let (quads, height) = (pass.to.row_samples().div_ceil(4) as u32, pass.to.size.height);
        // As `Args` in quads.wgsl has them.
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
                let (columns, table) = (quads.div_ceil(split.quads), batch.table(tap_bytes(correlation, split)));
                let mut threads = u64::from(columns) * u64::from(height.div_ceil(split.rows));
                if let Some(block) = split.block {
                    threads *= u64::from(kernel.threads);
                    let rounds = correlation.size.area() / block.area()
                        * u64::from(block.width + 2 * (split.rows + block.height));
                    if self.limits.software && D::DIALECT == Dialect::Wgsl && rounds > SOFTWARE_ROUNDS {
                        return Err(Error::DeviceLimit("its driver would cut so large a kernel's loops short".into()));
                    }
                }
                let alpha =
                    correlation.alpha.map_or(0, |(x, y)| y as usize * from.pitch + x as usize * pass.from.channels);
                batch.add(index, &kernel, threads, &[source, target, table], args(first, columns, alpha));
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
                let (units, mut args) = (pass.to.row_bytes().div_ceil(16) as u32, args(from.at(0, 0), 0, 0));
                args[1..5].iter_mut().for_each(|samples| *samples = *samples / 4 * pass.to.depth.bytes() as u32);
                args[5] = units;
                batch.add(index, &kernel, u64::from(units) * u64::from(height), &[source, target], args);
            }
            Op::User(_) => {
                let args = args(from.at(0, 0), pass.to.size.width, pass.to.channels);
                let work = Work::User(driver.build_user_kernel(pass)?.0);
                batch.tasks.push(Task { pass: index, work, buffers: vec![source, target], args });
            }
        }
        Ok(())
    }

    /// Runs the passes. Their result is downloaded only if there is an image to put it in.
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
        let (first, last) = (planes[0], planes[passes.len()]);
        let rows = [input.as_byte_frame()];
        let frames = Upload::pitched(&rows, first.at(0, 0) * input.layout.depth.bytes(), first.pitch_bytes());
        let mut times = vec![Vec::new(); passes.len()];
        for run in 0..timed_runs.max(1) {
            let (mut commands, mut owners) = (Vec::new(), Vec::new());
            if run == 0 {
                commands
                    .extend(all[3..].iter().zip(&batch.tables).map(|(to, bytes)| Command::Write { to: *to, bytes }));
                commands.push(Command::Upload { to: all[0], frames });
            }
            for (Task { pass, work, args, .. }, buffers) in batch.tasks.iter().zip(&bound) {
                let before = commands.len();
                match work {
                    Work::Kernel { kernel, groups } => {
                        commands.extend(dispatch_ranges(0..*groups, u32::MAX).map(|(first, groups)| {
                            let args = std::array::from_fn(|index| if index == 0 { first } else { args[index] });
                            Command::Dispatch { kernel: &kernel.built, args, buffers, groups }
                        }))
                    }
                    Work::User(kernel) => {
                        commands.push(Command::User { kernel: &**kernel, pass: &passes[*pass], args: *args, buffers })
                    }
                }
                owners.resize(owners.len() + commands.len() - before, *pass);
            }
            let mut result = result.as_mut().filter(|_| run + 1 >= timed_runs);
            let bytes = if result.is_some() { last.pitch_bytes() * last.layout.size.height as usize } else { 16 };
            commands.push(Command::Download { from: all[plane_index(passes.len())], bytes });
            driver.submit(&mut self.queue, &commands, timed_runs > 0)?;
            let mut show = |words: &[u32]| {
                result.iter_mut().for_each(|image| image.copy_rows(bytemuck::cast_slice(words), last.pitch_bytes()))
            };
            let timings = driver.wait(&mut self.queue, &mut show)?;
            if timings.len() == owners.len() {
                times.iter_mut().for_each(|times| times.push(Duration::ZERO));
                for (owner, (_, time)) in owners.into_iter().zip(timings) {
                    times[owner].last_mut().into_iter().for_each(|total| *total += time);
                }
            }
        }
        Ok((last, times))
    }

    fn resident(&self, last: Plane, passes: usize) -> ResidentImage<D> {
        let (buffer, frame) =
            (self.planes[plane_index(passes)].buffer.clone(), last.layout.frame_on_device(last.pitch_bytes()));
        ResidentImage { buffer, frame, run: self.run.clone() }
    }

    /// The result that `frame` is a copy of, if that is still in its buffer.
    pub fn resident_copy_of<'a>(&self, frame: &Frame<'a>) -> Option<&'a ResidentImage<D>> {
        frame.resident?.downcast_ref::<ResidentImage<D>>().filter(|resident| Arc::ptr_eq(&resident.run, &self.run))
    }

    pub fn run(&mut self, driver: &D, input: &Pixels, passes: &[Pass], timed_runs: u32) -> Result<Filtered> {
        let mut image = Image::zeroed(passes[passes.len() - 1].to);
        let (last, times) = self.launch(driver, input, passes, timed_runs, Some(&mut image))?;
        let resident = last.layout.format().map(|_| Box::new(self.resident(last, passes.len())) as _);
        Ok(Filtered { image, times, resident })
    }

    /// Leaves the result on the device alone.
    pub fn run_resident(&mut self, driver: &D, input: &Pixels, passes: &[Pass]) -> Result<ResidentImage<D>> {
        let (last, _) = self.launch(driver, input, passes, 0, None)?;
        Ok(self.resident(last, passes.len()))
    }
}

/// Which buffer holds the input of the pass with this index.
fn plane_index(index: usize) -> usize {
    if index == 0 { 0 } else { 1 + index % 2 }
}
