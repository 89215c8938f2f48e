//! What a GPU can do, in the terms that decide the sizes of tiles and buffers.

use crate::DeviceKind;

/// What turns the kernels into a device's own code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Compiler {
    #[cfg_attr(not(feature = "opencl"), allow(dead_code))]
    OpenCl,
    #[cfg_attr(not(feature = "wgpu"), allow(dead_code))]
    VulkanOrMetal,
    /// It may be FXC, which takes minutes over an unrolled scan at every start.
    #[cfg_attr(not(feature = "wgpu"), allow(dead_code))]
    Direct3d,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// The most workgroup memory that a kernel should use.
    pub workgroup_bytes: u32,
    pub workgroup_threads: u32,
    /// The size of the largest buffer that a kernel can be given.
    pub buffer_bytes: usize,
    /// Whether the device runs on the CPU. Such devices compile unrolled code slowly, and gain little from it.
    pub software: bool,
    pub compiler: Compiler,
    pub has_f64: bool,
    /// How many tree nodes one submission may evaluate, or work that takes as long.
    pub submission_work: u64,
}

impl Limits {
    /// Windows and macOS reset a GPU whose work takes about two seconds. This allows one second to a discrete
    /// GPU with a seventieth of an H100's speed, and to any other with a quarter of that.
    pub fn usual_submission_work(kind: DeviceKind) -> u64 {
        if kind == DeviceKind::DiscreteGpu { 1 << 32 } else { 1 << 30 }
    }
}
