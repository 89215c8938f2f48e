//! Gives each job of a detector to an engine. Under `auto`, the CPU stands in for a GPU that is not ready or not fit for
//! a job, and the next device replaces one that fails.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use super::{
    Device, Engine, Options,
    fallbacks::{Fallbacks, Opened},
    kernel_hosts::KernelHosts,
    known_answer,
    process::in_background,
};
use crate::{Error, Result};

/// How long a detector that starts on the CPU must have been working before a GPU is opened for it.
const HEAD_START: Duration = Duration::from_millis(50);
/// How long the CPU takes all jobs after one has found its kernel still compiling.
const COMPILER_POLL: Duration = Duration::from_millis(40);

/// The best device, and those that are left to try after it.
type Best = (Fallbacks, Result<Opened>);

/// How far a detector that starts on the CPU has come with opening a GPU.
enum Opening {
    NotBegun { first_job: Option<Instant> },
    Running(Receiver<thread::Result<Best>>),
    Done,
}

/// Why the spare CPU did the last job.
#[derive(Clone, Copy, PartialEq)]
enum StandIn {
    /// A job found its kernel still compiling at this time.
    Compiling(Instant),
    TooSmall,
    TooLarge,
}

/// The engine in use, and the devices that are left to try if it fails.
pub(crate) struct Selector {
    current: Opened,
    /// Counts how often the engine was replaced, so that an old engine's job is never collected from a new engine.
    generation: u32,
    /// The `cpu` engine that takes the jobs that the current one cannot do, or cannot do yet. It is opened on first use.
    spare_cpu: Option<Opened>,
    stand_in: Option<StandIn>,
    opening: Opening,
    kernel_hosts: Option<KernelHosts>,
    fallbacks: Fallbacks,
}

/// A submitted job, with the generation of the engine that runs it.
pub(crate) struct Ticket<T> {
    generation: u32,
    pending: T,
}

impl Selector {
    pub fn open(options: Options) -> Result<Self> {
        let mut fallbacks = Fallbacks::new(options);
        let mut opening = Opening::NotBegun { first_job: None };
        let current = if fallbacks.choice.starts_on_cpu {
            Opened::cpu(&fallbacks.options)?
        } else {
            opening = Opening::Done;
            let best = fallbacks.open_next()?;
            fallbacks.announce_lack_of_gpu(&best.device);
            fallbacks.keep_faster(best)?
        };
        let mut selector =
            Self { current, generation: 0, spare_cpu: None, stand_in: None, opening, kernel_hosts: None, fallbacks };
        // A lent device is open already, and its owner is going to run for long.
        if selector.fallbacks.options.has_lent_device {
            selector.begin_opening();
        }
        Ok(selector)
    }

    fn begin_opening(&mut self) {
        let Opening::NotBegun { .. } = self.opening else { return };
        let mut fallbacks = Fallbacks::new(self.fallbacks.options.clone());
        let open_best = move || {
            let best = fallbacks.open_next();
            (fallbacks, best)
        };
        let (sender, receiver) = mpsc::channel();
        in_background(open_best, move |best| _ = sender.send(best));
        self.opening = Opening::Running(receiver);
    }

    /// Starts to open a GPU when that is due, and moves to it once it is open.
    fn advance_opening(&mut self) {
        match &mut self.opening {
            Opening::NotBegun { first_job: Some(first_job) } if first_job.elapsed() >= HEAD_START => {
                self.begin_opening();
            }
            Opening::NotBegun { first_job } => _ = first_job.get_or_insert_with(Instant::now),
            Opening::Running(receiver) => {
                if let Ok(best) = receiver.try_recv() {
                    self.move_to(best);
                }
            }
            Opening::Done => {}
        }
    }

    /// Opens the best device now, and waits until that is done.
    pub fn finish_opening(&mut self) {
        self.begin_opening();
        if let Opening::Running(receiver) = &self.opening
            && let Ok(best) = receiver.recv()
        {
            self.move_to(best);
        }
    }

    fn move_to(&mut self, best: thread::Result<Best>) {
        self.opening = Opening::Done;
        // The panic's own message has been printed, and the CPU has been doing the work anyway.
        let Ok((mut fallbacks, best)) = best else {
            return self
                .fallbacks
                .notices
                .push("not using a GPU: opening it met a bug in haarscope or its driver".to_owned());
        };
        fallbacks.notices.splice(..0, self.take_notices());
        self.fallbacks = fallbacks;
        let best = best.inspect(|best| self.fallbacks.announce_lack_of_gpu(&best.device));
        match best.and_then(|best| self.fallbacks.keep_faster(best)) {
            Ok(best) if best.device == self.current.device => {}
            Ok(gpu) => {
                self.spare_cpu = Some(std::mem::replace(&mut self.current, gpu));
                self.generation += 1;
            }
            Err(error) => self.fallbacks.notices.push(format!("not using a GPU: {error}")),
        }
    }

    /// Returns whether the CPU is still standing in for a GPU that may become ready.
    pub fn is_starting(&self) -> bool {
        match self.stand_in {
            Some(StandIn::Compiling(_)) => true,
            Some(StandIn::TooSmall) => false,
            _ => !matches!(self.opening, Opening::Done) || self.current.engine.is_compiling(),
        }
    }

    /// Returns the device that is doing the work. A single job that was too large for a GPU does not change it.
    pub fn device(&self) -> &Device {
        if self.stand_in == Some(StandIn::TooLarge) { &self.current.device } else { self.last_device() }
    }

    /// Returns the device that takes every job that it is ready and fit for.
    pub fn main_device(&self) -> &Device {
        &self.current.device
    }

    /// Returns the device on which the last call to [`run`](Self::run) did its work.
    pub fn last_device(&self) -> &Device {
        match &self.spare_cpu {
            Some(cpu) if self.stand_in.is_some() => &cpu.device,
            _ => &self.current.device,
        }
    }

    /// Returns the current engine, for work that must not fall back.
    pub fn engine(&mut self) -> &mut dyn Engine {
        self.stand_in = None;
        self.current.engine.as_mut()
    }

    /// Does `work` on the best OpenCL device on which it succeeds.
    pub fn run_on_opencl<T>(&mut self, work: impl FnMut(&mut dyn Engine) -> Result<T>) -> Result<(T, Device)> {
        let Fallbacks { options, notices, .. } = &mut self.fallbacks;
        self.kernel_hosts.get_or_insert_with(|| KernelHosts::find(options)).run(options, notices, work)
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.fallbacks.notices)
    }

    pub fn in_flight(&self) -> usize {
        self.current.engine.in_flight()
    }

    pub fn check(&mut self) -> Result<()> {
        known_answer::check(self.current.engine.as_mut())
    }

    /// Does `work`, which reads this many pixels, on the current engine. Under `auto`, work that exceeds a device limit
    /// is redone on the CPU, and after a device failure it is redone on the next device.
    pub fn run<T>(&mut self, pixels: u64, mut work: impl FnMut(&mut dyn Engine) -> Result<T>) -> Result<T> {
        if self.fallbacks.choice.keeps_on_cpu(pixels) {
            return work(self.cpu(StandIn::TooSmall)?);
        }
        self.advance_opening();
        if let Some(StandIn::Compiling(time)) = self.stand_in
            && time.elapsed() < COMPILER_POLL
        {
            return work(self.cpu(StandIn::Compiling(time))?);
        }
        loop {
            match work(self.engine()) {
                Err(Error::Compiling) => return work(self.cpu(StandIn::Compiling(Instant::now()))?),
                Err(Error::DeviceLimit(cause)) if self.fallbacks.choice.falls_back => {
                    let device = &self.current.device;
                    self.fallbacks.notices.push(format!("{device}: {cause}; doing this frame on the cpu backend"));
                    return work(self.cpu(StandIn::TooLarge)?);
                }
                Err(error) => self.replace_after(error)?,
                done => return done,
            }
        }
    }

    /// Starts a job that reads this many pixels. `None` means that it was not started, and the caller should do it
    /// through [`run`](Self::run), which falls back or reports the error.
    pub fn submit<T>(&mut self, pixels: u64, start: impl FnOnce(&mut dyn Engine) -> Result<T>) -> Option<Ticket<T>> {
        if self.fallbacks.choice.keeps_on_cpu(pixels) {
            return None;
        }
        self.advance_opening();
        if let Some(StandIn::Compiling(_)) = self.stand_in {
            return None;
        }
        let pending = start(self.engine()).map_err(|error| self.replace_after(error)).ok()?;
        Some(Ticket { generation: self.generation, pending })
    }

    /// Waits for a job. `None` means that its result is lost, and the caller should redo it through [`run`](Self::run).
    pub fn collect<T, Output>(
        &mut self,
        ticket: Ticket<T>,
        finish: impl FnOnce(&mut dyn Engine, T) -> Result<Output>,
    ) -> Option<Output> {
        if ticket.generation != self.generation {
            return None;
        }
        finish(self.current.engine.as_mut(), ticket.pending).map_err(|error| self.replace_after(error)).ok()
    }

    /// Under `auto`, moves to the next device if `error` is a device failure. In every other case it returns the error.
    fn replace_after(&mut self, error: Error) -> Result<()> {
        let Error::Device(cause) = &error else { return Err(error) };
        let failure = format!("{} failed: {cause}", self.current.device);
        if !self.fallbacks.choice.falls_back {
            return Err(Error::Device(failure));
        }
        let Ok(next) = self.fallbacks.open_next().and_then(|next| self.fallbacks.keep_faster(next)) else {
            return Err(Error::Device(failure));
        };
        self.fallbacks.notices.push(format!("{failure}; going on with {}", next.device));
        self.current = next;
        self.generation += 1;
        Ok(())
    }

    /// Returns an engine of the `cpu` backend, which is the current one if that is such an engine.
    fn cpu(&mut self, reason: StandIn) -> Result<&mut dyn Engine> {
        self.stand_in = Some(reason);
        if self.current.device.backend == super::Backend::Cpu {
            return Ok(self.current.engine.as_mut());
        }
        let spare_cpu = match self.spare_cpu.take() {
            Some(cpu) => cpu,
            None => Opened::cpu(&self.fallbacks.options)?,
        };
        Ok(self.spare_cpu.insert(spare_cpu).engine.as_mut())
    }
}
