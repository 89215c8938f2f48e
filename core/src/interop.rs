//! Lets a detector share a `wgpu` device with the rest of a program.
//!
//! This is the only module whose API names `wgpu` types. Use the `wgpu` that is re-exported here, so that your
//! version always matches the library's.

pub use wgpu;

use crate::{Frame, Options, YuvImage, backend::options::LentDevice};

/// Returns the descriptor with which to create a device that a detector will borrow.
///
/// Any device that supports compute shaders works, but this descriptor asks for the adapter's full limits.
pub fn device_descriptor(adapter: &wgpu::Adapter) -> wgpu::DeviceDescriptor<'static> {
    crate::backend::wgpu::device_descriptor(adapter)
}

/// Offers an existing device to the `wgpu` backend, which then uses it instead of opening that adapter again.
pub fn lend_device(options: Options, adapter: &wgpu::Adapter, device: &wgpu::Device, queue: &wgpu::Queue) -> Options {
    let lent_device = LentDevice { adapter: adapter.clone(), device: device.clone(), queue: queue.clone() };
    Options { lent_device: Some(lent_device), has_lent_device: true, ..options }
}

/// Declares that `buffer` already holds the bytes of `frame`, at the same stride, so that they are not uploaded again.
///
/// The buffer must belong to the device given to [`lend_device`], and have the `STORAGE` usage. A detector that runs
/// on any other device reads the frame's own pixels.
pub fn resident<'a>(mut frame: Frame<'a>, buffer: &'a wgpu::Buffer) -> Frame<'a> {
    frame.resident = Some(buffer);
    frame
}

/// WGSL with which your own shader reads a [`YuvImage`], exactly as a detector does.
///
/// It defines `frame_size()`, and `rgb_at(pixel)`, whose low bytes are red, green and blue. In group 0, binding 0 is a
/// uniform buffer that holds [`yuv_arguments`], and binding 1 is a storage buffer that holds the planes.
pub const YUV_WGSL: &str = include_str!("backend/gpu/shaders/yuv.wgsl");

/// Returns the uniform values that [`YUV_WGSL`] needs for this image. Its sides must be below 65,536.
pub fn yuv_arguments(image: &YuvImage) -> [u32; 8] {
    image.kernel_args(0, 0)
}
