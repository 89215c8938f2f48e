//! Sharing a `wgpu` device with the rest of a program.
//!
//! This is the only module whose API names `wgpu` types. It follows the `wgpu` version re-exported here, so a program
//! that takes `wgpu` from here keeps in step.

pub use wgpu;

use crate::{Frame, Options, backend::options::LentDevice};

/// What to ask of `adapter` when creating a device that a detector will borrow.
///
/// Any device that can compute will do, but this one is allowed to use all that the hardware has.
pub fn device_descriptor(adapter: &wgpu::Adapter) -> wgpu::DeviceDescriptor<'static> {
    crate::backend::wgpu::device_descriptor(adapter)
}

/// Offers an existing device to the `wgpu` backend, which then uses it instead of opening that adapter again.
pub fn lend_device(options: Options, adapter: &wgpu::Adapter, device: &wgpu::Device, queue: &wgpu::Queue) -> Options {
    let lent_device = LentDevice { adapter: adapter.clone(), device: device.clone(), queue: queue.clone() };
    Options { lent_device: Some(lent_device), ..options }
}

/// Says that `buffer` already holds the bytes of `frame`, at the same stride, so that they need no upload.
///
/// The buffer must belong to the device given to [`lend_device`], and have the `STORAGE` usage. A detector that runs
/// on any other device reads the frame's own pixels.
pub fn resident<'a>(mut frame: Frame<'a>, buffer: &'a wgpu::Buffer) -> Frame<'a> {
    frame.resident = Some(buffer);
    frame
}
