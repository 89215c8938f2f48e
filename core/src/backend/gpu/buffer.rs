//! A device buffer that is reused from frame to frame.

use super::Driver;
use crate::{Error, Result};

/// A buffer that is reallocated only when it is too small.
pub(super) struct GrowingBuffer<D: Driver> {
    pub buffer: D::Buffer,
    bytes: usize,
}

impl<D: Driver> GrowingBuffer<D> {
    pub fn new(driver: &D) -> Result<Self> {
        Ok(Self { buffer: driver.buffer(64)?, bytes: 64 })
    }

    /// Makes sure that the buffer holds `bytes`, or fails if that exceeds `most`. Its contents are lost if it grows.
    pub fn reserve(&mut self, driver: &D, bytes: usize, most: usize) -> Result<()> {
        if bytes > most {
            let [bytes, most] = [bytes, most].map(|bytes| bytes.div_ceil(1 << 20));
            return Err(Error::DeviceLimit(format!(
                "the job needs a buffer of {bytes} MiB, and the limit is {most} MiB"
            )));
        }
        if bytes > self.bytes {
            // The headroom avoids a new allocation for each picture when their sizes differ slightly.
            let bytes = (bytes + bytes / 8).next_multiple_of(16).min(most);
            *self = Self { buffer: driver.buffer(bytes)?, bytes };
        }
        Ok(())
    }
}
