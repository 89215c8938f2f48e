//! A device that a backend has listed, together with the function that opens it.

use super::{
    device::{Backend, Device},
    engine::Engine,
    options::Options,
};
use crate::{Error, Result};

type Opener = Box<dyn FnOnce(&Options) -> Result<Box<dyn Engine>> + Send>;

/// A device that has been found but not opened. Opening is deferred because it can take a long time.
pub(super) struct Candidate {
    pub device: Device,
    opener: Opener,
}

impl Candidate {
    pub fn new(device: Device, open: impl FnOnce(&Options) -> Result<Box<dyn Engine>> + Send + 'static) -> Self {
        Self { device, opener: Box::new(open) }
    }

    /// The entry of a backend that found no device. Opening it fails with `problem`.
    pub fn missing(backend: Backend, problem: String) -> Self {
        Self::new(Device::missing(backend, problem.clone()), |_| Err(Error::NoDevice(problem)))
    }

    pub fn open(self, options: &Options) -> Result<Box<dyn Engine>> {
        match self.device.problem {
            Some(problem) => Err(Error::NoDevice(problem)),
            None => (self.opener)(options),
        }
    }
}
