//! Implements `Driver` for a wgpu device, on top of `context` and `queue`.

use std::{any::Any, time::Duration};

use wgpu::BufferUsages;

use super::{
    context::{Wgpu, catch_errors, save_shader},
    pipeline::Pipeline,
    queue::Queue,
};
use crate::{
    Result,
    backend::gpu::{Command, Compilation, Driver, KernelSource, Limits},
};

impl Driver for Wgpu {
    type Buffer = wgpu::Buffer;
    type Kernel = Pipeline;
    type UserKernel = std::convert::Infallible;
    type Queue = Queue;

    fn limits(&self) -> Limits {
        self.limits
    }

    fn compile(&self, source: &KernelSource) -> Result<Compilation<Pipeline>> {
        save_shader(&self.tuning, source)?;
        let device = self.device.clone();
        self.background.compile(source, move |source| {
            catch_errors(&device, || Ok(Compilation::Built(Pipeline::new(&device, source))))
        })
    }

    fn buffer(&self, bytes: usize) -> Result<wgpu::Buffer> {
        catch_errors(&self.device, || {
            Ok(self.make_buffer(bytes, BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST))
        })
    }

    fn adopt(&self, handle: &dyn Any, bytes: usize) -> Option<wgpu::Buffer> {
        let fits = |buffer: &&wgpu::Buffer| {
            let sizes = bytes.next_multiple_of(4) as u64..=self.limits.buffer_bytes as u64;
            sizes.contains(&buffer.size())
                && buffer.size().is_multiple_of(4)
                && buffer.usage().contains(BufferUsages::STORAGE)
        };
        handle.downcast_ref::<wgpu::Buffer>().filter(|_| self.lent).filter(fits).cloned()
    }

    fn queue(&self) -> Result<Queue> {
        Ok(Queue::default())
    }

    fn submit(&self, queue: &mut Queue, commands: &[Command<Self>], timed: bool) -> Result<()> {
        catch_errors(&self.device, || queue.submit(self, commands, timed))
    }

    fn wait(&self, queue: &mut Queue, read: &mut dyn FnMut(&[u32])) -> Result<Vec<(&'static str, Duration)>> {
        catch_errors(&self.device, || queue.wait(self, read))
    }

    fn is_compiling(&self) -> bool {
        self.background.is_busy()
    }

    fn buffers_made(&self) -> usize {
        self.buffers_made.get()
    }
}
