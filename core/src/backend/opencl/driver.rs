//! Implements `Driver` for an OpenCL device: buffers, kernels and batches of commands.

#![allow(unsafe_code, reason = "OpenCL calls")]

use std::{
    cell::{Cell, RefCell},
    ptr,
    sync::{Arc, Mutex},
    time::Duration,
};

use opencl3::{
    command_queue::{CL_QUEUE_PROFILING_ENABLE, CommandQueue},
    context::Context,
    device::Device,
    event::Event,
    kernel::Kernel as ClKernel,
    memory::{Buffer, CL_MEM_READ_WRITE, ClMem},
    program::Program as ClProgram,
    types::{CL_BLOCKING, CL_NON_BLOCKING},
};

use super::{
    failure,
    pinned::Pinned,
    translate::translate,
    user_kernel::{BuiltUserKernel, Images},
};
use crate::{
    DeviceKind, Error, Options, Result,
    backend::gpu::{
        BackgroundCompiler, Command, Compilation, Compiler, Driver, KernelSource, Limits, Upload, UploadThreads,
        copy_to_staging,
    },
    filter::{Depth, KernelArg, Op, Pass, UserKernel},
    locked,
    lru_cache::LruCache,
};

pub(super) struct OpenCl {
    device: Device,
    context: Arc<Context>,
    background: BackgroundCompiler<OpenClKernel>,
    limits: Limits,
    upload_threads: UploadThreads,
    buffers_made: Cell<usize>,
    user_kernels: RefCell<LruCache<UserKernelBuild>>,
}

/// The cached result of building a user's kernel. A failure is cached too, so that a stream does not retry the build
/// for every frame.
struct UserKernelBuild {
    kernel: UserKernel,
    depths: [Depth; 2],
    program: Result<Arc<BuiltUserKernel>>,
}

#[derive(Clone)]
pub(super) struct OpenClKernel {
    name: &'static str,
    threads: usize,
    /// The lock is needed because setting a kernel's arguments is the one OpenCL call that is not thread-safe.
    kernel: Arc<Mutex<ClKernel>>,
}

pub(super) struct Queue {
    queue: Arc<CommandQueue>,
    /// Whether `queue` was created with profiling on.
    profiles: bool,
    upload: Option<Pinned>,
    download: Option<Pinned>,
    download_words: usize,
    timed: Vec<(&'static str, Event)>,
    images: LruCache<Images>,
}

/// A shared handle to a buffer. The lock exists only because the `opencl3` calls that write to a buffer take `&mut`,
/// although they never change the handle.
#[derive(Clone)]
pub(super) struct DeviceBuffer(Arc<Mutex<Buffer<u8>>>);

impl DeviceBuffer {
    fn lock(&self) -> std::sync::MutexGuard<'_, Buffer<u8>> {
        locked(&self.0)
    }
}

impl OpenCl {
    pub fn open(device: Device, kind: DeviceKind, options: &Options) -> Result<Self> {
        let limits = Limits {
            // A CPU device may report any amount of local memory, but a tile should still fit in its cache.
            workgroup_bytes: device.local_mem_size().map_err(failure)?.min(64 << 10) as u32,
            workgroup_threads: device.max_work_group_size().map_err(failure)?.min(1024) as u32,
            buffer_bytes: device.max_mem_alloc_size().map_err(failure)?.try_into().unwrap_or(usize::MAX),
            software: kind == DeviceKind::Software,
            compiler: Compiler::OpenCl,
            submission_work: Limits::usual_submission_work(kind),
            has_f64: device.extensions().is_ok_and(|names| names.contains("cl_khr_fp64")),
        };
        let context = Arc::new(Context::from_device(&device).map_err(failure)?);
        let background = BackgroundCompiler::new(options);
        let upload_threads = UploadThreads::new(limits, options);
        let user_kernels = RefCell::new(LruCache::new(8));
        Ok(Self { device, context, background, limits, upload_threads, buffers_made: Cell::new(0), user_kernels })
    }

    fn command_queue(&self, profiles: bool) -> Result<Arc<CommandQueue>> {
        let properties = if profiles { CL_QUEUE_PROFILING_ENABLE } else { 0 };
        // SAFETY: the context was made from this device.
        unsafe { CommandQueue::create(&self.context, self.device.id(), properties) }.map(Arc::new).map_err(failure)
    }

    /// Returns `bytes` of the staging memory in `slot`, after replacing that memory if it is missing or too small.
    fn pinned<'a>(
        &self,
        slot: &'a mut Option<Pinned>,
        queue: &Arc<CommandQueue>,
        bytes: usize,
    ) -> Result<&'a mut [u8]> {
        let pinned = match slot.take().filter(|pinned| pinned.bytes() >= bytes) {
            Some(pinned) => pinned,
            None => {
                self.buffers_made.update(|count| count + 1);
                Pinned::new(&self.context, queue, (bytes + bytes / 8).min(self.limits.buffer_bytes))?
            }
        };
        // SAFETY: no transfer is using the memory. The queue's previous batch has been waited for, and the current
        // batch asks only once for each of its two slots, before it starts that slot's transfer.
        Ok(&mut bytemuck::cast_slice_mut(unsafe { slot.insert(pinned).words() })[..bytes])
    }

    fn upload(&self, queue: &mut Queue, to: &DeviceBuffer, frames: Upload) -> Result<()> {
        let staging = self.pinned(&mut queue.upload, &queue.queue, frames.len())?;
        let part_bytes = self.upload_threads.part_bytes;
        for (start, part) in (0..).step_by(part_bytes).zip(staging.chunks_mut(part_bytes)) {
            self.upload_threads.each(part.chunks_mut(UploadThreads::SHARE).enumerate(), |(index, share)| {
                let start = start + index * UploadThreads::SHARE;
                frames.copy(start..start + share.len(), |at, run| {
                    // SAFETY: the pointer comes from an exclusive borrow.
                    unsafe { copy_to_staging(&mut share[at..][..run.len()], run) }
                });
            });
            // SAFETY: the staging memory outlives the transfer, and is left alone until the batch has been waited for.
            unsafe { queue.queue.enqueue_write_buffer(&mut to.lock(), CL_NON_BLOCKING, start, part, &[]) }
                .map_err(failure)?;
        }
        Ok(())
    }

    fn run_user(
        &self,
        queue: &mut Queue,
        program: &BuiltUserKernel,
        pass: &Pass,
        args: &[u32; 8],
        buffers: &[&DeviceBuffer],
    ) -> Result<Event> {
        let kernel = user_kernel(pass);
        let same = |images: &Images| images.layouts == [pass.from, pass.to];
        let values = program.values(kernel, pass.from.size)?;
        let images = queue.images.get_or_insert(same, || Images::new(&self.context, &self.device, pass))?;
        let event =
            program.enqueue(&queue.queue, images, &values, args, [0, 1].map(|index| buffers[index].lock().get()));
        event.map_err(|error| kernel.error(format_args!("it could not be started: OpenCL reported {error}")))
    }

    fn dispatch(
        queue: &CommandQueue,
        program: &OpenClKernel,
        args: &[u32; 8],
        buffers: &[&DeviceBuffer],
        groups: u32,
    ) -> opencl3::Result<Event> {
        let kernel = locked(&program.kernel);
        // SAFETY: every kernel takes a `uint8` and then its buffers, and its indices stay within the schedule or plane
        // for which the buffers were sized.
        unsafe {
            kernel.set_arg(0, args)?;
            for (index, buffer) in (1..).zip(buffers) {
                kernel.set_arg(index, &buffer.lock().get())?;
            }
            let items = groups as usize * program.threads;
            queue.enqueue_nd_range_kernel(kernel.get(), 1, ptr::null(), &items, &program.threads, &[])
        }
    }
}

fn compile(device: Device, context: &Context, source: &KernelSource) -> Result<Compilation<OpenClKernel>> {
    let failed = |log| Error::Device(format!("the {} kernel did not build: {log}", source.name));
    let text = translate(source).map_err(failed)?;
    let program = match ClProgram::create_and_build_from_source(context, &text, "-cl-std=CL1.2 -w") {
        Ok(program) => program,
        Err(log) if super::build_log::lacks_workgroup_memory(&log) => {
            return Ok(Compilation::TooLarge(log));
        }
        Err(log) => return Err(failed(log)),
    };
    let kernel = ClKernel::create(&program, source.name).map_err(failure)?;
    let id = device.id();
    let threads = source.threads as usize;
    let most_threads = kernel.get_work_group_size(id).map_err(failure)?;
    let bytes = kernel.get_local_mem_size(id).map_err(failure)?;
    if threads > most_threads || bytes > device.local_mem_size().map_err(failure)? {
        return Ok(Compilation::TooLarge(format!("it allows {most_threads} work-items and uses {bytes} local bytes")));
    }
    Ok(Compilation::Built(OpenClKernel { name: source.name, threads, kernel: Arc::new(Mutex::new(kernel)) }))
}

fn user_kernel(pass: &Pass) -> &UserKernel {
    let Op::User(kernel) = &pass.op else { unreachable!("only a user's kernel is built from a pass") };
    kernel
}

impl Driver for OpenCl {
    type Buffer = DeviceBuffer;
    type Kernel = OpenClKernel;
    type UserKernel = BuiltUserKernel;
    type Queue = Queue;

    fn limits(&self) -> Limits {
        self.limits
    }

    fn compile(&self, source: &KernelSource) -> Result<Compilation<OpenClKernel>> {
        let device = self.device;
        let context = self.context.clone();
        self.background.compile(source, move |source| compile(device, &context, source))
    }

    fn build_user_kernel(&self, pass: &Pass) -> Result<(Arc<BuiltUserKernel>, Vec<KernelArg>)> {
        let kernel = user_kernel(pass);
        let depths = [pass.from.depth, pass.to.depth];
        let build = || {
            let program = BuiltUserKernel::build(&self.context, &self.device, kernel, depths).map(Arc::new);
            Ok(UserKernelBuild { kernel: kernel.clone(), depths, program })
        };
        let same = |built: &UserKernelBuild| built.depths == depths && built.kernel.has_same_build(kernel);
        let program = self.user_kernels.borrow_mut().get_or_insert(same, build)?.program.clone()?;
        Ok((program.clone(), program.kernel_args()))
    }

    fn buffer(&self, bytes: usize) -> Result<DeviceBuffer> {
        self.buffers_made.update(|count| count + 1);
        // SAFETY: no host pointer is given.
        let buffer = unsafe { Buffer::create(&self.context, CL_MEM_READ_WRITE, bytes, ptr::null_mut()) };
        Ok(DeviceBuffer(Arc::new(Mutex::new(buffer.map_err(failure)?))))
    }

    fn queue(&self) -> Result<Queue> {
        Ok(Queue {
            queue: self.command_queue(false)?,
            profiles: false,
            upload: None,
            download: None,
            download_words: 0,
            timed: Vec::new(),
            images: LruCache::new(2),
        })
    }

    fn submit(&self, queue: &mut Queue, commands: &[Command<Self>], timed: bool) -> Result<()> {
        // On a CPU device, batches run one at a time. PoCL can abort when two queues run one kernel at once, and a CPU
        // gains nothing from the overlap anyway.
        static SOFTWARE: Mutex<()> = Mutex::new(());
        let alone = self.limits.software.then(|| SOFTWARE.lock());
        // Profiling slows every command, so it is on only when asked for.
        if queue.profiles != timed {
            *queue = Queue { queue: self.command_queue(timed)?, profiles: timed, ..self.queue()? };
        }
        queue.timed.clear();
        for command in commands {
            match *command {
                Command::Write { to, bytes } => {
                    // SAFETY: the write blocks until it no longer needs `bytes`.
                    unsafe { queue.queue.enqueue_write_buffer(&mut to.lock(), CL_BLOCKING, 0, bytes, &[]) }
                        .map_err(failure)?;
                }
                Command::Upload { to, frames } => self.upload(queue, to, frames)?,
                Command::Clear { buffer, bytes } => {
                    // SAFETY: OpenCL copies the pattern, and checks the range.
                    unsafe { queue.queue.enqueue_fill_buffer(&mut buffer.lock(), &[0; 4], 0, bytes, &[]) }
                        .map_err(failure)?;
                }
                Command::Dispatch { kernel: program, args, buffers, groups } => {
                    let event = Self::dispatch(&queue.queue, program, &args, buffers, groups).map_err(failure)?;
                    if timed {
                        queue.timed.push((program.name, event));
                    }
                }
                Command::User { kernel: program, pass, args, buffers } => {
                    let event =
                        self.run_user(queue, program, pass, &args, buffers).inspect_err(|_| _ = queue.queue.finish());
                    queue.timed.extend(event.map(|event| timed.then_some(("kernel", event)))?);
                }
                Command::Flush => queue.queue.flush().map_err(failure)?,
                Command::Download { from, bytes } => {
                    let staging = self.pinned(&mut queue.download, &queue.queue, bytes)?;
                    // SAFETY: the staging memory outlives the transfer, and is left alone until `wait`.
                    unsafe { queue.queue.enqueue_read_buffer(&from.lock(), CL_NON_BLOCKING, 0, staging, &[]) }
                        .map_err(failure)?;
                    queue.download_words = bytes / 4;
                }
            }
        }
        if alone.is_some() { queue.queue.finish() } else { queue.queue.flush() }.map_err(failure)
    }

    fn wait(&self, queue: &mut Queue, read: &mut dyn FnMut(&[u32])) -> Result<Vec<(&'static str, Duration)>> {
        queue.queue.finish().map_err(failure)?;
        if let Some(download) = &mut queue.download {
            // SAFETY: the queue has just finished, so no transfer is using the memory.
            read(&unsafe { download.words() }[..queue.download_words]);
        }
        let duration =
            |event: Event| Ok(event.profiling_command_end()?.saturating_sub(event.profiling_command_start()?));
        let timing = |(name, event)| Ok((name, Duration::from_nanos(duration(event).map_err(failure)?)));
        queue.timed.drain(..).map(timing).collect()
    }

    fn is_compiling(&self) -> bool {
        self.background.is_busy()
    }

    fn buffers_made(&self) -> usize {
        self.buffers_made.get()
    }
}
