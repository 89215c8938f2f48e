//! The largest inputs that are accepted. Anything larger is refused before memory is set aside for it.
//!
//! A later version may raise a limit, but will not lower it.

/// Pixels in one frame.
pub const FRAME_PIXELS: u64 = 500_000_000;
/// Pixels along either side of a frame.
pub const FRAME_SIDE: u32 = 1_000_000;
/// Pyramid levels in one search. A scale factor of 1.01 needs about 520 on a 24-megapixel photo.
pub const LEVELS: usize = 4096;
/// Bytes of cascade XML, after any decompression. The largest stock file has 2.7 million.
pub const CASCADE_BYTES: usize = 64 << 20;
/// Depth of XML elements in a cascade. Real files reach 10.
pub const CASCADE_NESTING: usize = 32;
/// Pixels along either side of a cascade's window.
pub const WINDOW_SIDE: u32 = 1024;
/// Stages in a cascade.
pub const STAGES: usize = 4096;
/// Nodes in one tree of a cascade.
pub const TREE_NODES: usize = 4096;
/// Taps along either side of a filter's kernel.
pub const KERNEL_SIDE: u32 = 1023;
/// Bytes of text that a kernel is read from.
pub const KERNEL_BYTES: usize = 32 << 20;
/// Bytes of a user's OpenCL source.
pub const SOURCE_BYTES: usize = 4 << 20;

pub use crate::frame::check_size;
