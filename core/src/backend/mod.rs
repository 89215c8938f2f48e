//! Backends run plans, and do nothing else: frames and a scale table in, hits out.

mod chain;
mod choice;
pub(crate) mod cpu;
mod device;
mod gpu;
mod integrals;
mod job;
mod known_answer;
#[cfg(feature = "opencl")]
mod opencl;
mod prepared;
pub(crate) mod reference;
#[cfg(feature = "wgpu")]
pub(crate) mod wgpu;

use std::any::Any;

pub(crate) use self::{
    chain::Filtered,
    choice::{Choice, Ticket},
    job::{FLAT, Job, SKIPPED, Scan},
};
pub use self::{
    device::{Backend, Device, DeviceKind, Options, devices},
    integrals::Integrals,
    job::{Detail, Hit, Outcome},
};
use crate::{
    Frame, Result,
    filter::{KernelArg, Pass, Pixels},
};

/// A submitted job. It no longer needs its frames.
pub(crate) enum Pending {
    Done(Scan),
    /// The state of the engine that issued it.
    Running(Box<dyn Any + Send>),
}

pub(crate) trait Engine: Send {
    /// Starts a job. Any number can be pending, and they can be collected in any order.
    fn submit(&mut self, job: &Job) -> Result<Pending>;

    /// Waits for a job that this engine started.
    fn collect(&mut self, pending: Pending) -> Result<Scan> {
        match pending {
            Pending::Done(scan) => Ok(scan),
            Pending::Running(_) => unreachable!("an engine that leaves jobs running collects them itself"),
        }
    }

    fn scan(&mut self, job: &Job) -> Result<Scan> {
        let pending = self.submit(job)?;
        self.collect(pending)
    }

    /// How many pending jobs it takes to keep the device busy.
    fn in_flight(&self) -> usize {
        1
    }

    /// The frame is not empty.
    fn integrals(&mut self, frame: &Frame) -> Result<Integrals>;

    /// The first pass alone: for each of the plan's rows, the pixel rows that its windows cover.
    fn pyramid(&mut self, job: &Job) -> Result<Vec<Vec<u8>>>;

    /// Runs some passes, at least one. If `timed_runs` is not 0, it runs them that often and times each.
    fn filter(&mut self, input: &Pixels, passes: &[Pass], timed_runs: u32) -> Result<Filtered>;

    /// Does a job on the result of some passes, in the place of its own frame.
    fn scan_filtered(&mut self, job: &Job, input: &Pixels, passes: &[Pass]) -> Result<Scan> {
        let image = self.filter(input, passes, 0)?.image;
        self.scan(&Job { frames: &[image.frame()], ..*job })
    }

    /// Builds the user's kernel that a pass runs. Only OpenCL engines are asked.
    fn parameters(&mut self, _pass: &Pass) -> Result<Vec<KernelArg>> {
        unreachable!("users' kernels are sent to an OpenCL engine")
    }

    fn buffers_made(&self) -> usize {
        0
    }
}
