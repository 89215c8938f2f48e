//! The `Driver` trait: the few operations that the shared GPU code needs from a compute API.

use std::{any::Any, ops::Range, sync::Arc, time::Duration};

use super::{KernelSource, Limits};
use crate::{
    Frame, Result,
    filter::{KernelArg, Pass},
};

/// The result of compiling a kernel: either the kernel, or the driver's reason why a smaller one is needed.
#[derive(Clone)]
pub(crate) enum Compilation<P> {
    Built(P),
    TooLarge(String),
}

/// One step of a batch that is submitted to the device.
pub(crate) enum Command<'a, D: Driver + ?Sized> {
    /// Copies a small table to the start of a buffer.
    Write { to: &'a D::Buffer, bytes: &'a [u8] },
    /// Copies frames to the start of a buffer, through staging memory that the device can read quickly. A batch has at
    /// most one upload.
    Upload { to: &'a D::Buffer, frames: Upload<'a> },
    /// Zeroes the start of a buffer.
    Clear { buffer: &'a D::Buffer, bytes: usize },
    /// Runs `groups` workgroups, at most 65,535. The kernel takes `args`, then `buffers` in order.
    Dispatch { kernel: &'a D::Kernel, args: [u32; 8], buffers: &'a [&'a D::Buffer], groups: u32 },
    /// Runs the user's kernel of a pass, from one buffer into another. It is timed like a dispatch.
    User { kernel: &'a D::UserKernel, pass: &'a Pass, args: [u32; 8], buffers: &'a [&'a D::Buffer] },
    /// Sends the commands so far to the device as a submission of their own. Desktops reset a GPU if one takes seconds.
    Flush,
    /// Copies the start of a buffer to the host, where [`Driver::wait`] reads it. Every batch ends with exactly one.
    Download { from: &'a D::Buffer, bytes: usize },
}

/// An open device of one compute API.
pub(crate) trait Driver: Send + 'static {
    type Buffer: Clone + Send + Sync + 'static;
    type Kernel: Send + Sync + 'static;
    type UserKernel: Send + Sync + 'static;
    /// The staging memory and the state of one batch of commands. Batches on different queues may overlap.
    type Queue: Send + 'static;

    fn limits(&self) -> Limits;

    fn compile(&self, source: &KernelSource) -> Result<Compilation<Self::Kernel>>;

    /// Returns whether another thread is still compiling a kernel.
    fn is_compiling(&self) -> bool;

    /// Builds the user's kernel of a pass, or finds it in a cache. Also returns its numeric arguments. Only the OpenCL
    /// driver receives this call.
    fn build_user_kernel(&self, _pass: &Pass) -> Result<(Arc<Self::UserKernel>, Vec<KernelArg>)> {
        unreachable!("users' kernels are sent to an OpenCL engine")
    }

    /// Allocates a buffer whose contents are undefined. `bytes` is a multiple of 16.
    fn buffer(&self, bytes: usize) -> Result<Self::Buffer>;

    /// Returns `handle` as a buffer of this device, if it is one and holds at least `bytes`.
    fn adopt(&self, _handle: &dyn Any, _bytes: usize) -> Option<Self::Buffer> {
        None
    }

    fn queue(&self) -> Result<Self::Queue>;

    /// Starts a batch. The caller must have waited for the queue's previous batch. If `timed` is set, each dispatch is
    /// timed.
    fn submit(&self, queue: &mut Self::Queue, commands: &[Command<Self>], timed: bool) -> Result<()>;

    /// Waits for the batch, and passes the downloaded words to `read`. Returns the time of each dispatch, if timing was
    /// asked for and the device has a clock.
    fn wait(&self, queue: &mut Self::Queue, read: &mut dyn FnMut(&[u32])) -> Result<Vec<(&'static str, Duration)>>;

    /// Returns how many buffers the driver has allocated so far, staging memory included.
    fn buffers_made(&self) -> usize;
}

/// The pixel rows of some frames, and the layout that they are to have in a device buffer.
#[derive(Clone, Copy)]
pub(crate) struct Upload<'a> {
    frames: &'a [Frame<'a>],
    start: usize,
    pitch: Option<usize>,
}

impl<'a> Upload<'a> {
    /// Lays all rows end to end, without padding.
    pub fn packed(frames: &'a [Frame<'a>]) -> Self {
        Self { frames, start: 0, pitch: None }
    }

    /// Starts the rows at byte `start`, and `pitch` bytes apart. The bytes before and between them become undefined.
    pub fn pitched(frames: &'a [Frame<'a>], start: usize, pitch: usize) -> Self {
        Self { frames, start, pitch: Some(pitch) }
    }

    fn pitch(&self, frame: &Frame) -> usize {
        self.pitch.unwrap_or(frame.row_bytes())
    }

    /// Returns the number of bytes of the buffer that the upload spans.
    pub fn len(&self) -> usize {
        self.start + self.frames.iter().map(|frame| self.pitch(frame) * frame.size().height as usize).sum::<usize>()
    }

    /// Passes the bytes that belong in `range` of the buffer to `write`, in as few slices as possible. Each slice comes
    /// with its offset from the start of the range.
    pub fn copy(&self, range: Range<usize>, mut write: impl FnMut(usize, &[u8])) {
        let mut frame_start = self.start;
        for frame in self.frames {
            let row = frame.row_bytes();
            let pitch = self.pitch(frame);
            let length = pitch * frame.size().height as usize;
            let mut at = range.start.saturating_sub(frame_start);
            let end = range.end.saturating_sub(frame_start).min(length);
            while at < end {
                let is_solid = frame.stride == row && pitch == row;
                let run = if is_solid { end - at } else { row.saturating_sub(at % pitch).min(end - at) };
                if run > 0 {
                    write(
                        frame_start + at - range.start,
                        &frame.pixels[at / pitch * frame.stride + at % pitch..][..run],
                    );
                }
                at += if is_solid { run } else { pitch - at % pitch };
            }
            frame_start += length;
        }
    }
}
