//! Buffers, programs and batches of commands on an OpenCL device.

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
    user::{Images, UserProgram},
};
use crate::{
    Error, Result,
    backend::gpu::{Command, Copiers, Dialect, Driver, Kernel, Limits, Source, Upload},
    filter::{Depth, KernelArg, Op, Pass, UserKernel},
    locked,
    recent::Recent,
    unstable::Tuning,
};

/// A frame goes up in parts of this size, each crossing the bus while the next is copied. Smaller parts lose more to
/// the cost of a transfer than they gain.
const UPLOAD_PART: usize = 2 << 20;

pub(super) struct OpenCl {
    device: Device,
    context: Context,
    limits: Limits,
    copiers: Copiers,
    buffers_made: Cell<usize>,
    user_programs: RefCell<Recent<Built>>,
}

/// A failure is kept too, so that a stream does not try the build again for every frame.
struct Built {
    kernel: UserKernel,
    depths: [Depth; 2],
    program: Result<Arc<UserProgram>>,
}

pub(super) struct Program {
    name: &'static str,
    threads: usize,
    /// Setting a kernel's arguments is the one OpenCL call that is not thread-safe.
    kernel: Mutex<ClKernel>,
}

pub(super) struct Queue {
    queue: Arc<CommandQueue>,
    profiles: bool,
    upload: Option<Pinned>,
    download: Option<Pinned>,
    download_words: usize,
    timed: Vec<(&'static str, Event)>,
    images: Recent<Images>,
}

/// The `opencl3` calls that write to a buffer want `&mut`, though the handle itself never changes.
#[derive(Clone)]
pub(super) struct DeviceBuffer(Arc<Mutex<Buffer<u8>>>);

impl DeviceBuffer {
    fn lock(&self) -> std::sync::MutexGuard<'_, Buffer<u8>> {
        locked(&self.0)
    }
}

impl OpenCl {
    pub fn open(device: Device, software: bool, tuning: &Tuning) -> Result<Self> {
        let limits = Limits {
            // A CPU's "local memory" is as large as it likes, but tiles should still fit its cache.
            workgroup_bytes: device.local_mem_size().map_err(failure)?.min(64 << 10) as u32,
            workgroup_threads: device.max_work_group_size().map_err(failure)?.min(1024) as u32,
            buffer_bytes: device.max_mem_alloc_size().map_err(failure)?.try_into().unwrap_or(usize::MAX),
            software,
            has_f64: device.extensions().is_ok_and(|names| names.contains("cl_khr_fp64")),
        };
        let context = Context::from_device(&device).map_err(failure)?;
        let (copiers, user_programs) = (Copiers::new(limits, tuning), RefCell::new(Recent::new(8)));
        Ok(Self { device, context, limits, copiers, buffers_made: Cell::new(0), user_programs })
    }

    fn command_queue(&self, profiles: bool) -> Result<Arc<CommandQueue>> {
        let properties = if profiles { CL_QUEUE_PROFILING_ENABLE } else { 0 };
        // SAFETY: the context was made from this device.
        unsafe { CommandQueue::create(&self.context, self.device.id(), properties) }.map(Arc::new).map_err(failure)
    }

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
        // SAFETY: a batch asks once for each of its two slots, and the queue's last batch has been waited for.
        Ok(&mut bytemuck::cast_slice_mut(unsafe { slot.insert(pinned).words() })[..bytes])
    }

    fn upload(&self, queue: &mut Queue, to: &DeviceBuffer, frames: Upload) -> Result<()> {
        let staging = self.pinned(&mut queue.upload, &queue.queue, frames.len())?;
        for (start, part) in (0..).step_by(UPLOAD_PART).zip(staging.chunks_mut(UPLOAD_PART)) {
            self.copiers.each(part.chunks_mut(Copiers::SHARE).enumerate(), |(index, share)| {
                let start = start + index * Copiers::SHARE;
                frames.copy(start..start + share.len(), |at, bytes| share[at..][..bytes.len()].copy_from_slice(bytes));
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
        program: &UserProgram,
        pass: &Pass,
        args: &[u32; 8],
        buffers: &[&DeviceBuffer],
    ) -> Result<Event> {
        let (kernel, same) = (user_kernel(pass), |images: &Images| images.layouts == [pass.from, pass.to]);
        let values = program.values(kernel, pass.from.size)?;
        let images = queue.images.get_or_make(same, || Images::new(&self.context, &self.device, pass))?;
        let event =
            program.enqueue(&queue.queue, images, &values, args, [0, 1].map(|index| buffers[index].lock().get()));
        event.map_err(|error| kernel.error(format_args!("it could not be started: OpenCL reported {error}")))
    }

    fn dispatch(
        queue: &CommandQueue,
        program: &Program,
        args: &[u32; 8],
        buffers: &[&DeviceBuffer],
        groups: u32,
    ) -> opencl3::Result<Event> {
        let kernel = locked(&program.kernel);
        // SAFETY: every kernel takes a `uint8` and then its buffers, and stays within the sizes that the schedule gives.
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

fn user_kernel(pass: &Pass) -> &UserKernel {
    let Op::User(kernel) = &pass.op else { unreachable!("only a user's kernel is built from a pass") };
    kernel
}

impl Driver for OpenCl {
    type Buffer = DeviceBuffer;
    type Program = Program;
    type UserProgram = UserProgram;
    type Queue = Queue;

    const DIALECT: Dialect = Dialect::OpenCl;

    fn limits(&self) -> Limits {
        self.limits
    }

    fn compile(&self, source: &Source) -> Result<Kernel<Program>> {
        let defines = source.constants.iter().map(|(name, value)| format!(" -D {name}={value}u"));
        let options: String = ["-cl-std=CL1.2 -w".to_owned()].into_iter().chain(defines).collect();
        let program = match ClProgram::create_and_build_from_source(&self.context, &source.text, &options) {
            Ok(program) => program,
            Err(log) if ["too much shared", "too much local", "exceeds"].iter().any(|sign| log.contains(sign)) => {
                return Ok(Kernel::TooLarge(log));
            }
            Err(log) => return Err(Error::Device(format!("the {} kernel did not build: {log}", source.name))),
        };
        let (kernel, id) = (ClKernel::create(&program, source.name).map_err(failure)?, self.device.id());
        let (threads, most_threads) = (source.threads as usize, kernel.get_work_group_size(id).map_err(failure)?);
        let bytes = kernel.get_local_mem_size(id).map_err(failure)?;
        if threads > most_threads || bytes > self.device.local_mem_size().map_err(failure)? {
            return Ok(Kernel::TooLarge(format!("it allows {most_threads} work-items and uses {bytes} local bytes")));
        }
        Ok(Kernel::Built(Program { name: source.name, threads, kernel: Mutex::new(kernel) }))
    }

    fn build(&self, pass: &Pass) -> Result<(Arc<UserProgram>, Vec<KernelArg>)> {
        let (kernel, depths) = (user_kernel(pass), [pass.from.depth, pass.to.depth]);
        let build = || {
            let program = UserProgram::build(&self.context, &self.device, kernel, depths).map(Arc::new);
            Ok(Built { kernel: kernel.clone(), depths, program })
        };
        let same = |built: &Built| built.depths == depths && built.kernel.builds_like(kernel);
        let program = self.user_programs.borrow_mut().get_or_make(same, build)?.program.clone()?;
        Ok((program.clone(), program.parameters()))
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
            images: Recent::new(2),
        })
    }

    fn submit(&self, queue: &mut Queue, commands: &[Command<Self>], timed: bool) -> Result<()> {
        // PoCL can abort when two queues run one kernel at once, and a CPU device gains nothing from overlap anyway.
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
                Command::Dispatch { program, args, buffers, groups } => {
                    let event = Self::dispatch(&queue.queue, program, &args, buffers, groups).map_err(failure)?;
                    queue.timed.extend(timed.then_some((program.name, event)));
                }
                Command::User { program, pass, args, buffers } => {
                    let event =
                        self.run_user(queue, program, pass, &args, buffers).inspect_err(|_| _ = queue.queue.finish());
                    queue.timed.extend(event.map(|event| timed.then_some(("kernel", event)))?);
                }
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
            // SAFETY: the queue has just finished.
            read(&unsafe { download.words() }[..queue.download_words]);
        }
        let duration =
            |event: Event| Ok(event.profiling_command_end()?.saturating_sub(event.profiling_command_start()?));
        let timing = |(name, event)| Ok((name, Duration::from_nanos(duration(event).map_err(failure)?)));
        queue.timed.drain(..).map(timing).collect()
    }

    fn buffers_made(&self) -> usize {
        self.buffers_made.get()
    }
}
