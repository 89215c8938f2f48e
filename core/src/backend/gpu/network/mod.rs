//! A network on a GPU. A job is one batch of commands, and only its confident cells come back.
//!
//! `resample` makes the pyramid levels and the warped inputs, `stem` and `separable` run one fused layer each, and
//! `gather` lists the confident cells.

mod launches;

use std::time::{Duration, Instant};

use self::launches::{FRAME, Kernel, LIST, LIST_HEADER, Launches, Picture, Split, THREADS, WEIGHTS};
use super::{
    Command, Compilation, Driver, KernelSource, Limits, Upload,
    buffer::GrowingBuffer,
    dialect::{Dialect, text},
};
use crate::{
    Error, Frame, Model, Result,
    backend::{Cell, NetworkInput, NetworkJob, NetworkOutput, known_answer::NetworkAnswer, tuning::Tuning},
    lru_cache::LruCache,
    network::layers::{Block, LANES, STEM_INPUTS, TAPS},
};

/// At least this many cells are downloaded with every job, before their number is known. That costs a few microseconds.
const MIN_CELLS_DOWNLOADED: usize = 512;
/// Enough workgroups to give each compute unit of a large GPU several.
const WANTED_GROUPS: u32 = 512;
/// About how many nodes of a scan take as long as one workgroup of a layer.
const GROUP_WORK: u64 = 1 << 14;
/// The workgroup memory of the `separable` kernel.
const TILE_BYTES: u32 = 72 * THREADS;

type Timings = Vec<(&'static str, Duration)>;

/// The kernels and buffers that are kept from one job to the next.
pub(super) struct NetworkRunner<D: Driver> {
    queue: D::Queue,
    kernels: Vec<(Kernel, D::Kernel)>,
    /// Indexed as `launches` describes.
    buffers: Vec<GrowingBuffer<D>>,
    /// The model whose weights are on the device.
    model: Option<Model>,
    /// The recent models that have given the known answer.
    checked: LruCache<Model>,
    /// A slowly decaying peak of the number of cells in a job, which sizes the next download.
    recent_cells: usize,
    wanted_groups: u32,
    /// Whether to simulate a faulty driver.
    drops_a_cell: bool,
    limits: Limits,
}

fn kernel_source(kernel: Kernel, dialect: Dialect) -> KernelSource {
    let source = |name, text, writes, constants: &[_]| {
        let mut source = KernelSource::new(name, THREADS, text, writes);
        source.constants.extend(constants);
        source
    };
    match kernel {
        Kernel::Resample => source("resample", text!(dialect, "picture", "resample"), &[false, true], &[]),
        Kernel::Stem => {
            let constants = [("WEIGHTS_PER_BLOCK", (2 + STEM_INPUTS + TAPS) as u32)];
            source("stem", text!(dialect, "picture", "stem"), &[false, false, true], &constants)
        }
        Kernel::Separable { quads, merges } => {
            let constants = [("QUADS", quads), ("MERGES", merges.into())];
            source("separable", text!(dialect, "separable"), &[false, false, false, true, true], &constants)
        }
        Kernel::Gather => source("gather", text!(dialect, "gather"), &[false, false, false, true], &[]),
    }
}

impl<D: Driver> NetworkRunner<D> {
    pub fn new(driver: &D, limits: Limits, tuning: &Tuning) -> Result<Self> {
        if limits.workgroup_threads < THREADS || limits.workgroup_bytes < TILE_BYTES {
            return Err(Error::DeviceLimit(format!(
                "a network needs workgroups of {THREADS} threads with {TILE_BYTES} bytes of memory"
            )));
        }
        // A software device has few cores, and takes long to compile each form of a kernel, so it uses only one.
        let wanted_groups = tuning.layer_groups.unwrap_or(if limits.software { 0 } else { WANTED_GROUPS });
        let queue = driver.queue()?;
        let kernels = Vec::new();
        let buffers = Vec::new();
        Ok(Self {
            queue,
            kernels,
            buffers,
            model: None,
            checked: LruCache::new(8),
            recent_cells: 0,
            wanted_groups,
            drops_a_cell: tuning.miscount == Some(1),
            limits,
        })
    }

    /// Fails unless every form of the kernels that a job may use gives the reference's answer with this model.
    pub fn check_once(&mut self, driver: &D, model: &Model) -> Result<()> {
        if self.checked.find(|known| known.is(model)).is_some() {
            return Ok(());
        }
        let splits = [4, 2, 1].map(Split::Quads);
        let splits = &splits[..if self.wanted_groups == 0 { 1 } else { 3 }];
        let frame = NetworkAnswer::frame();
        let mut compile = |&split: &Split| {
            let mut launches = Launches::new(model.network(), split);
            launches.add_job(Picture::of_frame(&frame, frame.row_bytes()), &[NetworkInput::WHOLE_FRAME], 0.0);
            self.compile_missing(driver, &launches)
        };
        Vec::from_iter(splits.iter().map(&mut compile)).into_iter().collect::<Result<()>>()?;
        let answer = NetworkAnswer::new(model)?;
        splits.iter().try_for_each(|&split| answer.check(|job| self.run_split(driver, job, split)))?;
        self.checked.get_or_insert(|_| false, || Ok(model.clone())).map(drop)
    }

    pub fn run(&mut self, driver: &D, job: &NetworkJob) -> Result<NetworkOutput> {
        self.run_split(driver, job, Split::Groups(self.wanted_groups))
    }

    fn run_split(&mut self, driver: &D, job: &NetworkJob, split: Split) -> Result<NetworkOutput> {
        let start = Instant::now();
        let frame = job.frame;
        let resident = frame.resident.and_then(|handle| driver.adopt(handle, frame.pixels.len()));
        let stride = if resident.is_some() { frame.stride } else { frame.row_bytes() };
        let mut launches = Launches::new(job.model.network(), split);
        launches.add_job(Picture::of_frame(frame, stride), job.inputs, job.keep_from());

        let list_bytes = launches.buffer_bytes[LIST];
        let bytes_of = |cells| LIST_HEADER + cells * size_of::<Cell>();
        let expected_bytes = bytes_of(MIN_CELLS_DOWNLOADED.max(self.recent_cells * 5 / 4)).min(list_bytes);
        self.submit(driver, (job.model, frame, resident), launches, (LIST, expected_bytes), job.timed)?;
        let upload = job.timed.then(|| ("upload", start.elapsed()));

        let mut output = NetworkOutput::default();
        let (count, timings) = self.read_list(driver, &mut output.cells)?;
        if bytes_of(count) > list_bytes {
            return Err(Error::Device("it reported more cells than the network has".into()));
        }
        if count > output.cells.len() {
            let download = Command::Download { from: &self.buffers[LIST].buffer, bytes: bytes_of(count) };
            driver.submit(&mut self.queue, &[download], false)?;
            self.read_list(driver, &mut output.cells)?;
        }
        self.recent_cells = count.max(self.recent_cells / 4 * 3);
        if self.drops_a_cell {
            output.cells.pop();
        }
        output.timings = upload.into_iter().chain(timings).collect();
        Ok(output)
    }

    /// Waits for the batch, and puts the cells that it downloaded in `cells`. Returns how many the whole list has.
    fn read_list(&mut self, driver: &D, cells: &mut Vec<Cell>) -> Result<(usize, Timings)> {
        let mut count = 0;
        let timings = driver.wait(&mut self.queue, &mut |words| {
            let downloaded: &[Cell] = bytemuck::cast_slice(&words[1..]);
            count = words[0] as usize;
            *cells = downloaded[..count.min(downloaded.len())].to_vec();
        })?;
        Ok((count, timings))
    }

    pub fn layer_output(&mut self, driver: &D, model: &Model, frame: &Frame, index: usize) -> Result<Vec<f32>> {
        let layer = &model.network().layers[index];
        let mut launches = Launches::new(model.network(), Split::Groups(self.wanted_groups));
        let stored = launches.add_layers(Picture::of_frame(frame, frame.row_bytes()), index + 1);
        let cells = layer.output_size(frame.size()).area() as usize;
        let quads = layer.blocks() * LANES / 4;
        let map = stored[index].whole.expect("the last layer is stored whole");
        self.submit(driver, (model, frame, None), launches, (map, 16 * cells * quads), false)?;
        let mut values = Vec::new();
        driver.wait(&mut self.queue, &mut |words| {
            let planes: &[[f32; 4]] = bytemuck::cast_slice(words);
            values = (0..cells).flat_map(|cell| (0..quads).flat_map(move |quad| planes[quad * cells + cell])).collect();
        })?;
        Ok(values)
    }

    fn compile_missing(&mut self, driver: &D, launches: &Launches) -> Result<()> {
        let mut outcome = Ok(());
        for launch in &launches.launches {
            if self.kernels.iter().all(|(kernel, _)| *kernel != launch.kernel) {
                match driver.compile(&kernel_source(launch.kernel, D::DIALECT)) {
                    Ok(Compilation::Built(built)) => self.kernels.push((launch.kernel, built)),
                    Ok(Compilation::TooLarge(cause)) => {
                        return Err(Error::DeviceLimit(format!("it refuses a network's kernel: {cause}")));
                    }
                    // The other kernels start to compile too.
                    Err(Error::Compiling) => outcome = Err(Error::Compiling),
                    Err(error) => return Err(error),
                }
            }
        }
        outcome
    }

    /// Starts a batch that runs `launches`, and downloads the first bytes of one buffer. The frame is uploaded, unless it
    /// is already in a buffer of the device.
    fn submit(
        &mut self,
        driver: &D,
        (model, frame, resident): (&Model, &Frame, Option<D::Buffer>),
        mut launches: Launches,
        (download, download_bytes): (usize, usize),
        timed: bool,
    ) -> Result<()> {
        self.compile_missing(driver, &launches)?;
        let upload = resident.is_none().then(|| Upload::packed(std::slice::from_ref(frame)));
        let has_weights = self.model.take().is_some_and(|known| known.is(model));
        launches.buffer_bytes[FRAME] = upload.map_or(0, |upload| upload.len());
        for (index, &bytes) in launches.buffer_bytes.iter().enumerate() {
            if index == self.buffers.len() {
                self.buffers.push(GrowingBuffer::new(driver)?);
            }
            self.buffers[index].reserve(driver, bytes, self.limits.buffer_bytes)?;
        }

        let buffer = |index: usize| resident.as_ref().filter(|_| index == FRAME).unwrap_or(&self.buffers[index].buffer);
        let layers = model.network().layers.iter().filter(|_| !has_weights);
        let weights: Vec<Block> = layers.flat_map(|layer| &layer.weights).copied().collect();
        let bound: Vec<Vec<_>> =
            launches.launches.iter().map(|launch| launch.buffers.iter().copied().map(buffer).collect()).collect();
        let mut commands = Vec::with_capacity(bound.len() + 4);
        if !has_weights {
            commands.push(Command::Write { to: buffer(WEIGHTS), bytes: bytemuck::cast_slice(&weights) });
        }
        commands.push(Command::Clear { buffer: buffer(LIST), bytes: LIST_HEADER });
        commands.extend(upload.map(|frames| Command::Upload { to: buffer(FRAME), frames }));
        let mut work = 0;
        for (launch, buffers) in launches.launches.iter().zip(&bound) {
            work += u64::from(launch.groups) * GROUP_WORK;
            if work > self.limits.submission_work {
                commands.push(Command::Flush);
                work = u64::from(launch.groups) * GROUP_WORK;
            }
            let kernels = self.kernels.iter().filter(|(kernel, _)| *kernel == launch.kernel);
            let args = launch.args;
            let groups = launch.groups;
            commands.extend(kernels.map(|(_, kernel)| Command::Dispatch { kernel, args, buffers, groups }));
        }
        commands.push(Command::Download { from: buffer(download), bytes: download_bytes });
        driver.submit(&mut self.queue, &commands, timed)?;
        self.model = Some(model.clone());
        Ok(())
    }
}
