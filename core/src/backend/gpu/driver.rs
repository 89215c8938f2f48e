//! The little that the GPU design asks of a compute API.

use std::{any::Any, ops::Range, sync::Arc, time::Duration};

use super::{Dialect, Source};
use crate::{
    Frame, Result,
    filter::{KernelArg, Pass},
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub workgroup_bytes: u32,
    pub workgroup_threads: u32,
    /// The largest buffer that a kernel can be given.
    pub buffer_bytes: usize,
    /// Software devices take long to compile straight-line code, and gain little from it.
    pub software: bool,
    pub has_f64: bool,
}

/// A compiled kernel, or the reason to try a smaller one.
pub(crate) enum Kernel<P> {
    Built(P),
    TooLarge(String),
}

pub(crate) enum Command<'a, D: Driver + ?Sized> {
    /// Fills the start of a buffer with a table.
    Write { to: &'a D::Buffer, bytes: &'a [u8] },
    /// Fills the start of a buffer with frames, through memory that the device can read quickly. At most one a batch.
    Upload { to: &'a D::Buffer, frames: Upload<'a> },
    /// Zeroes the start of a buffer.
    Clear { buffer: &'a D::Buffer, bytes: usize },
    /// Runs `groups` workgroups, at most 65,535. The kernel takes `args`, then `buffers` in order.
    Dispatch { program: &'a D::Program, args: [u32; 8], buffers: &'a [&'a D::Buffer], groups: u32 },
    /// Runs the user's kernel of a pass from one buffer into another. It is timed like a dispatch.
    User { program: &'a D::UserProgram, pass: &'a Pass, args: [u32; 8], buffers: &'a [&'a D::Buffer] },
    /// Fetches the start of a buffer for [`Driver::wait`]. Exactly one ends each batch.
    Download { from: &'a D::Buffer, bytes: usize },
}

pub(crate) trait Driver: Send + 'static {
    type Buffer: Clone + Send + Sync + 'static;
    type Program: Send + Sync + 'static;
    type UserProgram: Send + Sync + 'static;
    /// The transfer memory and the state of one batch of commands. Batches on different queues may overlap.
    type Queue: Send + 'static;

    const DIALECT: Dialect;

    fn limits(&self) -> Limits;

    fn compile(&self, source: &Source) -> Result<Kernel<Self::Program>>;

    /// Builds the user's kernel of a pass, or finds it built. Only OpenCL is asked.
    fn build(&self, _pass: &Pass) -> Result<(Arc<Self::UserProgram>, Vec<KernelArg>)> {
        unreachable!("users' kernels are sent to an OpenCL engine")
    }

    /// A buffer whose contents are undefined. `bytes` is a multiple of 16.
    fn buffer(&self, bytes: usize) -> Result<Self::Buffer>;

    /// `handle` as one of this device's buffers, if it is one and holds `bytes`.
    fn adopt(&self, _handle: &dyn Any, _bytes: usize) -> Option<Self::Buffer> {
        None
    }

    fn queue(&self) -> Result<Self::Queue>;

    /// Starts a batch. The queue's last batch has been waited for. `timed` asks for the time of each dispatch.
    fn submit(&self, queue: &mut Self::Queue, commands: &[Command<Self>], timed: bool) -> Result<()>;

    /// Waits for the batch and shows `read` what it downloaded. Gives the timings, if they were asked for and exist.
    fn wait(&self, queue: &mut Self::Queue, read: &mut dyn FnMut(&[u32])) -> Result<Vec<(&'static str, Duration)>>;

    /// How many buffers it has made, transfer memory included.
    fn buffers_made(&self) -> usize;
}

/// The rows of some frames, and where they go in a buffer.
#[derive(Clone, Copy)]
pub(crate) struct Upload<'a> {
    frames: &'a [Frame<'a>],
    start: usize,
    pitch: Option<usize>,
}

impl<'a> Upload<'a> {
    /// End to end, without padding.
    pub fn packed(frames: &'a [Frame<'a>]) -> Self {
        Self { frames, start: 0, pitch: None }
    }

    /// From byte `start` on, `pitch` bytes apart. The bytes before and between the rows become undefined.
    pub fn pitched(frames: &'a [Frame<'a>], start: usize, pitch: usize) -> Self {
        Self { frames, start, pitch: Some(pitch) }
    }

    fn pitch(&self, frame: &Frame) -> usize {
        self.pitch.unwrap_or(frame.row_bytes())
    }

    pub fn len(&self) -> usize {
        self.start + self.frames.iter().map(|frame| self.pitch(frame) * frame.size().height as usize).sum::<usize>()
    }

    /// Gives `write` the bytes in `range`, in as few runs as possible, each with its offset from the range's start.
    pub fn copy(&self, range: Range<usize>, mut write: impl FnMut(usize, &[u8])) {
        let mut frame_start = self.start;
        for frame in self.frames {
            let (row, pitch) = (frame.row_bytes(), self.pitch(frame));
            let length = pitch * frame.size().height as usize;
            let (mut at, end) =
                (range.start.saturating_sub(frame_start), range.end.saturating_sub(frame_start).min(length));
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
