//! Puts a job's frames into a device buffer, end to end. YUV frames are sent as they are, and converted on the device.

use std::sync::Arc;

use super::{
    Command, Driver, Upload,
    kernel::{CompiledKernel, MAX_GROUPS},
};
use crate::{Frame, PixelFormat, Size, YuvImage};

/// One invocation of `from_yuv` makes this many pixels, so that it writes whole words.
const PIXELS_PER_THREAD: u64 = 4;
/// Those pixels fill this many 32-bit words of RGB.
const WORDS_PER_THREAD: u32 = 3;
/// The fewest threads that a workgroup of it has on any device.
const FEWEST_THREADS: u64 = 32;
/// A dispatch can cover at least this many pixels on any device, which is enough for 4K.
const MOST_PIXELS: u64 = MAX_GROUPS as u64 * FEWEST_THREADS * PIXELS_PER_THREAD;

pub(super) struct FrameUpload<'a, D: Driver> {
    frames: &'a [Frame<'a>],
    /// Each frame's planes as a single row, if the device converts them.
    planes: Vec<Frame<'a>>,
    from_yuv: Option<Arc<CompiledKernel<D>>>,
}

/// Returns true if `from_yuv` can convert all these frames. Otherwise the host does.
pub(super) fn converts_on_device(frames: &[Frame]) -> bool {
    let fits = |size: Size| {
        let has_short_sides = size.width.max(size.height) <= u16::MAX.into();
        has_short_sides && (1..=MOST_PIXELS).contains(&size.area()) && size.area().is_multiple_of(PIXELS_PER_THREAD)
    };
    !frames.is_empty() && frames.iter().all(|frame| frame.yuv().is_some() && fits(frame.size()))
}

impl<'a, D: Driver> FrameUpload<'a, D> {
    /// `from_yuv` may be given only if [`converts_on_device`] is true.
    pub fn new(frames: &'a [Frame<'a>], from_yuv: Option<Arc<CompiledKernel<D>>>) -> Self {
        let as_row =
            |image: &'a YuvImage| Frame::packed(image.planes(), (image.planes().len() as u32, 1), PixelFormat::Gray);
        let converted = if from_yuv.is_some() { frames } else { &[] };
        let planes = converted.iter().filter_map(Frame::yuv).map(as_row).collect();
        Self { frames, planes, from_yuv }
    }

    /// The size of the buffer that gets the frames.
    pub fn frame_bytes(&self) -> usize {
        Upload::packed(self.frames).len()
    }

    /// The size of the buffer that holds the planes on their way.
    pub fn plane_bytes(&self) -> usize {
        Upload::packed(&self.planes).len()
    }

    /// `buffers` are the one for the planes, and the one for the frames.
    pub fn add_commands<'c>(&'c self, commands: &mut Vec<Command<'c, D>>, buffers: &'c [&'c D::Buffer; 2]) {
        let [plane_buffer, frame_buffer] = *buffers;
        let Some(kernel) = &self.from_yuv else {
            return commands.push(Command::Upload { to: frame_buffer, frames: Upload::packed(self.frames) });
        };
        commands.push(Command::Upload { to: plane_buffer, frames: Upload::packed(&self.planes) });
        let mut first_byte = 0;
        let mut first_result = 0;
        for image in self.frames.iter().filter_map(Frame::yuv) {
            let threads = (image.size().area() / PIXELS_PER_THREAD) as u32;
            let args = image.kernel_args(first_byte, first_result);
            let groups = threads.div_ceil(kernel.threads);
            commands.push(Command::Dispatch { kernel: &kernel.built, args, buffers, groups });
            first_byte += image.planes().len() as u32;
            first_result += WORDS_PER_THREAD * threads;
        }
    }
}
