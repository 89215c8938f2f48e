//! What a GPU can do, in the terms that decide the sizes of tiles and buffers.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// The most workgroup memory that a kernel should use.
    pub workgroup_bytes: u32,
    pub workgroup_threads: u32,
    /// The size of the largest buffer that a kernel can be given.
    pub buffer_bytes: usize,
    /// Whether the device runs on the CPU. Such devices compile unrolled code slowly, and gain little from it.
    pub software: bool,
    pub has_f64: bool,
}
