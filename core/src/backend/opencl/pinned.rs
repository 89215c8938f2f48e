//! Pinned host memory, which the device can access directly. Transfers from it are faster, and run in the background.

#![allow(unsafe_code, reason = "OpenCL calls")]

use std::{ptr, sync::Arc};

use opencl3::{
    command_queue::CommandQueue,
    context::Context,
    memory::{Buffer, CL_MAP_READ, CL_MAP_WRITE, CL_MEM_ALLOC_HOST_PTR, CL_MEM_READ_WRITE, ClMem},
    types::{CL_BLOCKING, cl_mem},
};

use super::failure;
use crate::Result;

/// A buffer that stays mapped for as long as it lives.
pub(super) struct Pinned {
    buffer: Buffer<u32>,
    mapped: cl_mem,
    words: usize,
    queue: Arc<CommandQueue>,
}

// SAFETY: the mapping belongs to this value alone, and OpenCL objects may move between threads.
unsafe impl Send for Pinned {}

impl Pinned {
    pub fn new(context: &Context, queue: &Arc<CommandQueue>, bytes: usize) -> Result<Self> {
        let words = bytes.div_ceil(4).max(1);
        let mut mapped = ptr::null_mut();
        // SAFETY: no host pointer is given, and the whole of the new buffer is mapped before it is zeroed.
        unsafe {
            let flags = CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR;
            let buffer = Buffer::create(context, flags, words, ptr::null_mut()).map_err(failure)?;
            let access = CL_MAP_READ | CL_MAP_WRITE;
            queue.enqueue_map_buffer(&buffer, CL_BLOCKING, access, 0, 4 * words, &mut mapped, &[]).map_err(failure)?;
            mapped.cast::<u32>().write_bytes(0, words);
            Ok(Self { buffer, mapped, words, queue: queue.clone() })
        }
    }

    pub fn bytes(&self) -> usize {
        4 * self.words
    }

    /// Returns the memory as words.
    ///
    /// # Safety
    /// No transfer on the queue may be using the memory.
    pub unsafe fn words(&mut self) -> &mut [u32] {
        // SAFETY: `new` mapped and initialised this many words, and OpenCL aligns mappings for any built-in type.
        unsafe { std::slice::from_raw_parts_mut(self.mapped.cast(), self.words) }
    }
}

impl Drop for Pinned {
    fn drop(&mut self) {
        // SAFETY: the queue runs commands in order, so the unmapping follows every transfer that uses the memory.
        let _ = unsafe { self.queue.enqueue_unmap_mem_object(self.buffer.get(), self.mapped, &[]) };
        let _ = self.queue.finish();
    }
}
