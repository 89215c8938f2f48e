//! A network on a GPU. A job is one batch of commands, and only its confident cells come back.
//!
//! `resample` makes the pyramid levels and the warped inputs, `stem` and `separable` run one fused layer each, and
//! `gather` lists the confident cells.

mod launches;
mod stacks;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use self::{
    launches::{FRAME, Kernel, LIST, LIST_HEADER, Launches, Picture, Split, THREADS, WEIGHTS},
    stacks::{Stack, stacks},
};
use super::{
    Command, Compilation, Driver, KernelSource, Limits, buffer::GrowingBuffer, frame_upload::FrameUpload,
    kernel::CompiledKernel, shader_files::text,
};
use crate::{
    Error, Frame, Model, Result,
    backend::{Cell, NetworkInput, NetworkJob, NetworkOutput, known_answer::NetworkAnswer, tuning::Tuning},
    lru_cache::LruCache,
    network::layers::{ALIGNMENT, Block, LANES, STEM_INPUTS, TAPS},
    plan::Tiling,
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

/// The queue and the buffers that one job uses. They are kept for later jobs, so a steady stream allocates nothing.
struct Slot<D: Driver> {
    queue: D::Queue,
    /// Indexed as `launches` describes.
    buffers: Vec<GrowingBuffer<D>>,
    /// A YUV frame on its way to those.
    planes: GrowingBuffer<D>,
    /// The model whose weights are in those buffers.
    model: Option<Model>,
}

/// A job between its start and its finish.
pub(super) struct RunningNetwork<D: Driver> {
    slot: Slot<D>,
    /// The size of the list if every cell is confident.
    list_bytes: usize,
    stacks: Vec<Stack>,
    timings: Timings,
}

/// How a job's frame reaches the device.
enum Arrival<D: Driver> {
    /// It is in this buffer already.
    Resident(D::Buffer),
    /// It is uploaded, and converted from YUV if there is a kernel for that.
    Uploaded(Option<Arc<CompiledKernel<D>>>),
}

/// The first bytes of one buffer, with which a batch ends.
struct Download {
    buffer: usize,
    bytes: usize,
}

/// The kernels and buffers that are kept from one job to the next.
pub(super) struct NetworkRunner<D: Driver> {
    /// The slots that no job is using. A running job owns its slot.
    idle_slots: Vec<Slot<D>>,
    kernels: Vec<(Kernel, D::Kernel)>,
    /// The recent models that have given the known answer.
    checked: LruCache<Model>,
    /// A slowly decaying peak of the number of cells in a job, which sizes the next download.
    recent_cells: usize,
    wanted_groups: u32,
    /// Whether to simulate a faulty driver.
    #[cfg(feature = "testing")]
    drops_a_cell: bool,
    limits: Limits,
}

fn kernel_source(kernel: Kernel) -> KernelSource {
    let source = |name, text, writes, constants: &[_]| {
        let mut source = KernelSource::new(name, THREADS, text, writes);
        source.constants.extend(constants);
        source
    };
    match kernel {
        Kernel::Resample => {
            source("resample", text!("picture", "resample"), &[false, true, true], &[("PATCH_SIDE", ALIGNMENT)])
        }
        Kernel::Stem => {
            let constants = [("WEIGHTS_PER_BLOCK", (2 + STEM_INPUTS + TAPS) as u32)];
            source("stem", text!("picture", "patches", "stem"), &[false, false, true, false], &constants)
        }
        Kernel::Separable { quads, merges } => {
            let constants = [("QUADS", quads), ("MERGES", merges.into())];
            source("separable", text!("patches", "separable"), &[false, false, false, true, true, false], &constants)
        }
        Kernel::Gather => source("gather", text!("patches", "gather"), &[false, false, false, true, false], &[]),
    }
}

fn bytes_of_list(cells: usize) -> usize {
    LIST_HEADER + cells * size_of::<Cell>()
}

impl<D: Driver> Slot<D> {
    /// Waits for the batch, and puts the cells that it downloaded in `output`. Returns how many the whole list has.
    fn read_list(&mut self, driver: &D, output: &mut NetworkOutput) -> Result<usize> {
        let mut count = 0;
        let timings = driver.wait(&mut self.queue, &mut |words| {
            let downloaded: &[Cell] = bytemuck::cast_slice(&words[1..]);
            count = words[0] as usize;
            output.cells = downloaded[..count.min(downloaded.len())].to_vec();
        })?;
        output.timings.extend(timings);
        Ok(count)
    }
}

impl<D: Driver> NetworkRunner<D> {
    pub fn new(limits: Limits, tuning: &Tuning) -> Result<Self> {
        if limits.workgroup_threads < THREADS || limits.workgroup_bytes < TILE_BYTES {
            return Err(Error::DeviceLimit(format!(
                "a network needs workgroups of {THREADS} threads with {TILE_BYTES} bytes of memory"
            )));
        }
        // A software device has few cores, and takes long to compile each form of a kernel, so it uses only one.
        let wanted_groups = tuning.layer_groups.unwrap_or(if limits.software { 0 } else { WANTED_GROUPS });
        Ok(Self {
            idle_slots: Vec::new(),
            kernels: Vec::new(),
            checked: LruCache::new(8),
            recent_cells: 0,
            wanted_groups,
            #[cfg(feature = "testing")]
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
            let picture = Picture::of_frame(&frame, frame.row_bytes());
            launches.add_job(picture, &[NetworkInput::WHOLE_FRAME], &[Stack::of_one(0, frame.size())], 0.0);
            self.compile_missing(driver, &launches)
        };
        Vec::from_iter(splits.iter().map(&mut compile)).into_iter().collect::<Result<()>>()?;
        let answer = NetworkAnswer::new(model)?;
        for &split in splits {
            answer.check(|job| {
                let running = self.start_split(driver, job, None, split)?;
                self.finish(driver, running)
            })?;
        }
        self.checked.get_or_insert(|_| false, || Ok(model.clone())).map(drop)
    }

    pub fn start(
        &mut self,
        driver: &D,
        job: &NetworkJob,
        converter: Option<Arc<CompiledKernel<D>>>,
    ) -> Result<RunningNetwork<D>> {
        self.start_split(driver, job, converter, Split::Groups(self.wanted_groups))
    }

    fn start_split(
        &mut self,
        driver: &D,
        job: &NetworkJob,
        converter: Option<Arc<CompiledKernel<D>>>,
        split: Split,
    ) -> Result<RunningNetwork<D>> {
        let start = Instant::now();
        let frame = job.frame;
        let resident = frame.resident.and_then(|handle| driver.adopt(handle, frame.pixels.len()));
        let stride = if resident.is_some() { frame.stride } else { frame.row_bytes() };
        let mut launches = Launches::new(job.model.network(), split);
        let stacks =
            stacks(frame.size(), job.inputs, Tiling::new(job.model.network(), self.limits.buffer_bytes).max_pixels);
        launches.add_job(Picture::of_frame(frame, stride), job.inputs, &stacks, job.keep_from());

        let list_bytes = launches.buffer_bytes[LIST];
        let expected_cells = MIN_CELLS_DOWNLOADED.max(self.recent_cells * 5 / 4);
        let download = Download { buffer: LIST, bytes: bytes_of_list(expected_cells).min(list_bytes) };
        let arrival = resident.map_or(Arrival::Uploaded(converter), Arrival::Resident);
        let slot = self.submit(driver, job, arrival, launches, download)?;
        let timings = if job.timed { vec![("upload", start.elapsed())] } else { Vec::new() };
        Ok(RunningNetwork { slot, list_bytes, stacks, timings })
    }

    /// Waits for a job. If it has more cells than were downloaded with it, the whole list is fetched.
    pub fn finish(&mut self, driver: &D, running: RunningNetwork<D>) -> Result<NetworkOutput> {
        let RunningNetwork { mut slot, list_bytes, stacks, timings } = running;
        let mut output = NetworkOutput { cells: Vec::new(), timings };
        let count = slot.read_list(driver, &mut output)?;
        if bytes_of_list(count) > list_bytes {
            return Err(Error::Device("it reported more cells than the network has".into()));
        }
        if count > output.cells.len() {
            let download = Command::Download { from: &slot.buffers[LIST].buffer, bytes: bytes_of_list(count) };
            driver.submit(&mut slot.queue, &[download], false)?;
            slot.read_list(driver, &mut output)?;
        }
        for cell in &mut output.cells {
            let stack = stacks.get(cell.input as usize);
            *cell = stack.ok_or_else(|| Error::Device("it reported a cell of no picture".into()))?.locate(*cell);
        }
        self.recent_cells = count.max(self.recent_cells / 4 * 3);
        self.idle_slots.push(slot);
        #[cfg(feature = "testing")]
        if self.drops_a_cell {
            output.cells.pop();
        }
        Ok(output)
    }

    pub fn layer_output(&mut self, driver: &D, model: &Model, frame: &Frame, index: usize) -> Result<Vec<f32>> {
        let layer = &model.network().layers[index];
        let mut launches = Launches::new(model.network(), Split::Groups(self.wanted_groups));
        let stored = launches.add_layers(Picture::of_frame(frame, frame.row_bytes()), index + 1);
        let cells = layer.output_size(frame.size()).area() as usize;
        let quads = layer.blocks() * LANES / 4;
        let map = stored[index].whole.expect("the last layer is stored whole");
        let job = NetworkJob { model, frame, inputs: &[], min_confidence: 0.0, timed: false };
        let mut slot = self.submit(
            driver,
            &job,
            Arrival::Uploaded(None),
            launches,
            Download { buffer: map, bytes: 16 * cells * quads },
        )?;
        let mut values = Vec::new();
        driver.wait(&mut slot.queue, &mut |words| {
            let planes: &[[f32; 4]] = bytemuck::cast_slice(words);
            values = (0..cells).flat_map(|cell| (0..quads).flat_map(move |quad| planes[quad * cells + cell])).collect();
        })?;
        self.idle_slots.push(slot);
        Ok(values)
    }

    fn compile_missing(&mut self, driver: &D, launches: &Launches) -> Result<()> {
        let mut outcome = Ok(());
        for launch in &launches.launches {
            if self.kernels.iter().all(|(kernel, _)| *kernel != launch.kernel) {
                match driver.compile(&kernel_source(launch.kernel)) {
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

    /// Starts a batch that runs `launches`, and returns its slot.
    fn submit(
        &mut self,
        driver: &D,
        job: &NetworkJob,
        arrival: Arrival<D>,
        mut launches: Launches,
        download: Download,
    ) -> Result<Slot<D>> {
        let NetworkJob { model, frame, timed, .. } = *job;
        self.compile_missing(driver, &launches)?;
        let mut slot = match self.idle_slots.pop() {
            Some(slot) => slot,
            None => {
                Slot { queue: driver.queue()?, buffers: Vec::new(), planes: GrowingBuffer::new(driver)?, model: None }
            }
        };
        let (resident, upload) = match arrival {
            Arrival::Resident(buffer) => (Some(buffer), None),
            Arrival::Uploaded(converter) => (None, Some(FrameUpload::new(std::slice::from_ref(frame), converter))),
        };
        slot.planes.reserve(driver, upload.as_ref().map_or(0, FrameUpload::plane_bytes), self.limits.buffer_bytes)?;
        let has_weights = slot.model.take().is_some_and(|known| known.is(model));
        launches.buffer_bytes[FRAME] = upload.as_ref().map_or(0, FrameUpload::frame_bytes);
        for (index, &bytes) in launches.buffer_bytes.iter().enumerate() {
            if index == slot.buffers.len() {
                slot.buffers.push(GrowingBuffer::new(driver)?);
            }
            slot.buffers[index].reserve(driver, bytes, self.limits.buffer_bytes)?;
        }

        let buffer = |index: usize| resident.as_ref().filter(|_| index == FRAME).unwrap_or(&slot.buffers[index].buffer);
        let layers = model.network().layers.iter().filter(|_| !has_weights);
        let weights: Vec<Block> = layers.flat_map(|layer| &layer.weights).copied().collect();
        let bound: Vec<Vec<_>> =
            launches.launches.iter().map(|launch| launch.buffers.iter().copied().map(buffer).collect()).collect();
        let upload_buffers = [&slot.planes.buffer, buffer(FRAME)];
        let mut commands = Vec::with_capacity(bound.len() + 4);
        if !has_weights {
            commands.push(Command::Write { to: buffer(WEIGHTS), bytes: bytemuck::cast_slice(&weights) });
        }
        commands.push(Command::Clear { buffer: buffer(LIST), bytes: LIST_HEADER });
        if let Some(upload) = &upload {
            upload.add_commands(&mut commands, &upload_buffers);
        }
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
        commands.push(Command::Download { from: buffer(download.buffer), bytes: download.bytes });
        driver.submit(&mut slot.queue, &commands, timed)?;
        slot.model = Some(model.clone());
        Ok(slot)
    }
}
