//! Proves that a batch's results are its own.
//!
//! Metal reports a command buffer that failed or was killed as completed, and the buffers then hold an earlier batch's
//! results. So the last kernel of every compute pass writes that pass's number, which is downloaded with the results.

use wgpu::{Buffer, BufferUsages};

use super::context::Wgpu;
use crate::{Error, Result};

/// The size of the counter's buffer, which keeps what follows it in a download aligned.
pub(super) const RECEIPT_BYTES: usize = 16;

pub(super) struct Receipts {
    pub counter: Buffer,
    /// The number of passes that have been encoded.
    pub expected: u32,
}

impl Receipts {
    pub fn new(gpu: &Wgpu) -> Self {
        Self { counter: gpu.make_buffer(RECEIPT_BYTES, BufferUsages::STORAGE | BufferUsages::COPY_SRC), expected: 0 }
    }

    /// Fails unless `downloaded` is the counter after all the passes.
    pub fn check(&self, downloaded: &[u8]) -> Result<()> {
        if downloaded.starts_with(&self.expected.to_ne_bytes()) {
            Ok(())
        } else {
            Err(Error::Device("it dropped a part of its work, as the system makes it do if that takes too long".into()))
        }
    }
}
