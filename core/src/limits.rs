//! The largest inputs that are accepted. Anything larger is refused before memory is allocated for it.
//!
//! A later version may raise a limit, but will not lower it.

use crate::{Error, Result, Size};

/// The most pixels in one frame.
pub const FRAME_PIXELS: u64 = 500_000_000;
/// The most pixels along either side of a frame.
pub const FRAME_SIDE: u32 = 1_000_000;
/// The most pyramid levels in one search. A scale factor of 1.01 needs about 520 on a 24-megapixel photo.
pub const LEVELS: usize = 4096;
/// The most bytes of cascade XML, after any decompression. OpenCV's largest cascade has 2.7 million.
pub const CASCADE_BYTES: usize = 64 << 20;
/// The deepest nesting of XML elements in a cascade. Real files reach 10.
pub const CASCADE_NESTING: usize = 32;
/// The most pixels along either side of a cascade's window.
pub const WINDOW_SIDE: u32 = 1024;
/// The most stages in a cascade.
pub const STAGES: usize = 4096;
/// The most nodes in one tree of a cascade.
pub const TREE_NODES: usize = 4096;
/// The most bytes in a network's ONNX file. YuNet has 0.2 million.
pub const MODEL_BYTES: usize = 4 << 20;
/// The most nodes in a network's graph. YuNet has about 110.
pub const MODEL_NODES: usize = 1024;
/// The most layers in a network, once its nodes are fused. YuNet has 18.
pub const MODEL_LAYERS: usize = 64;
/// The most channels in one layer of a network. YuNet has 64.
pub const MODEL_CHANNELS: usize = 256;
/// The farthest, in pixels, that a network's output may look beyond its own cell. YuNet looks 224 pixels away.
pub const MODEL_REACH: u32 = 512;
/// The most taps (weights) along either side of a convolution kernel.
pub const KERNEL_SIDE: u32 = 1023;
/// The most bytes of text that a convolution kernel is parsed from.
pub const KERNEL_BYTES: usize = 32 << 20;
/// The most bytes of a user's OpenCL source.
pub const SOURCE_BYTES: usize = 4 << 20;
/// The least and the most pixels along either side of the window of a cascade that is trained.
pub const TRAINED_SIDES: std::ops::RangeInclusive<u32> = 6..=128;
/// The most pixels in the window of a cascade that is trained.
pub const TRAINED_AREA: u64 = 8192;
/// The most stages that are trained.
pub const TRAINED_STAGES: usize = 60;
/// The most objects to train from.
pub const TRAINING_OBJECTS: usize = 1_000_000;
/// The most pixels in all backgrounds of a training together. Beyond it, the largest are shrunk.
pub const BACKGROUND_PIXELS: usize = 1_000_000_000;
/// The most positive samples of a stage, and the most negative ones.
pub const STAGE_SAMPLES: usize = 1_000_000;
/// The most memory for the samples of a stage. Each takes four bytes for each pixel of the window.
pub const STAGE_BYTES: u64 = 8 << 30;

/// Fails if a frame of this size would exceed [`FRAME_PIXELS`] or [`FRAME_SIDE`]. A decoder can call it before it
/// allocates the frame.
pub fn check_size(size: Size) -> Result<()> {
    if size.area() > FRAME_PIXELS || size.width.max(size.height) > FRAME_SIDE {
        return Err(Error::Invalid(format!(
            "a frame of {size} pixels is too large: the limit is {} megapixels, and {} pixels a side",
            FRAME_PIXELS / 1_000_000,
            FRAME_SIDE
        )));
    }
    Ok(())
}
