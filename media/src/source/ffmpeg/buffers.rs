//! Reuses the memory of frames. Fresh memory of that size costs the system more than copying a frame into it.

use std::sync::{Arc, Mutex};

use crate::locked;

/// More spare buffers than this are freed, since so many frames are in use only for a moment.
const MOST_SPARES: usize = 16;

/// The buffers of frames that have been dropped.
#[derive(Clone, Default)]
pub struct Spares(Arc<Mutex<Vec<Vec<u8>>>>);

impl Spares {
    /// Returns a buffer of this length, whose contents are left over from an earlier frame.
    pub fn take(&self, length: usize) -> Vec<u8> {
        locked(&self.0).pop().filter(|spare| spare.len() == length).unwrap_or_else(|| vec![0; length])
    }

    pub fn give(&self, bytes: Vec<u8>) {
        let mut spares = locked(&self.0);
        if spares.len() < MOST_SPARES {
            spares.push(bytes);
        }
    }

    /// Wraps a buffer so that it comes back when it is dropped.
    pub fn lend(&self, bytes: Vec<u8>) -> Lent {
        Lent { bytes, spares: self.clone() }
    }
}

pub struct Lent {
    bytes: Vec<u8>,
    spares: Spares,
}

impl AsRef<[u8]> for Lent {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Drop for Lent {
    fn drop(&mut self) {
        self.spares.give(std::mem::take(&mut self.bytes));
    }
}
