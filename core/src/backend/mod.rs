//! Backends run plans, and do nothing else: frames and a scale table in, hits out.

mod chain;
mod choice;
pub(crate) mod cpu;
mod device;
mod gpu;
mod known_answer;
#[cfg(feature = "opencl")]
mod opencl;
mod prepared;
pub(crate) mod reference;
#[cfg(feature = "wgpu")]
pub(crate) mod wgpu;

use std::{any::Any, sync::Arc, time::Duration};

pub(crate) use chain::Filtered;
pub(crate) use choice::{Choice, Ticket};
pub use device::{Backend, Device, DeviceKind, Options, devices};

use crate::{
    Cascade, Frame, Result,
    detect::{Detail, Hit, Integrals, Plan},
    filter::{Parameter, Pass, Pixels},
};

/// One scan: any number of frames, and of views of them, under one cascade.
pub(crate) struct Job<'a> {
    pub cascade: &'a Cascade,
    pub plan: &'a Arc<Plan>,
    pub frames: &'a [Frame<'a>],
    pub detail: Detail,
}

#[derive(Default)]
pub(crate) struct Scan {
    /// In any order. Their `level` counts the plan's rows.
    pub hits: Vec<Hit>,
    /// For [`Detail::Outcomes`], each of the plan's windows as stages passed, `FLAT` or `SKIPPED`.
    pub depths: Vec<u16>,
    pub timings: Vec<(&'static str, Duration)>,
}

impl Scan {
    pub fn add_time(&mut self, pass: &'static str, time: Duration) {
        match self.timings.iter_mut().find(|(name, _)| *name == pass) {
            Some((_, total)) => *total += time,
            None => self.timings.push((pass, time)),
        }
    }
}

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
    fn parameters(&mut self, _pass: &Pass) -> Result<Vec<Parameter>> {
        unreachable!("users' kernels are sent to an OpenCL engine")
    }

    fn buffers_made(&self) -> usize {
        0
    }
}
