//! Chooses a device for a detector. Under `auto`, it also moves to the next device when the current one fails.

use std::{
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{
    Backend, Device, DeviceKind, Engine, Job, Options, Pending, Scan,
    candidate::Candidate,
    kernel_hosts::KernelHosts,
    known_answer,
    registry::{auto_backends, candidates},
};
use crate::{Error, Result};

/// How long a detector that starts on the CPU must have been working before a GPU is opened for it.
const HEAD_START: Duration = Duration::from_millis(50);
/// How long the CPU takes all jobs after one has found its kernel still compiling.
const COMPILER_POLL: Duration = Duration::from_millis(40);

/// How far a detector that starts on the CPU has come with opening a GPU.
enum Opening {
    /// It holds the options for the GPU, and the time of the first job.
    NotBegun(Box<Options>, Option<Instant>),
    Running(JoinHandle<Result<Selector>>),
}

/// The engine in use, and the devices that are left to try if it fails.
pub(crate) struct Selector {
    device: Device,
    engine: Box<dyn Engine>,
    /// Counts how often the engine was replaced, so that an old engine's job is never collected from a new engine.
    generation: u32,
    /// The `cpu` engine that takes the jobs that `engine` cannot do, or cannot do yet. It is opened on first use.
    spare_cpu: Option<(Device, Box<dyn Engine>)>,
    /// Whether the last job ran on `spare_cpu`.
    used_spare_cpu: bool,
    opening: Option<Opening>,
    /// When a job last found its kernel still compiling, unless `engine` has done a job since.
    found_compiling: Option<Instant>,
    kernel_hosts: Option<KernelHosts>,
    fallbacks: Fallbacks,
}

/// A submitted job, with the generation of the engine that runs it.
pub(crate) struct Ticket {
    generation: u32,
    pending: Pending,
}

/// The devices that have not been tried yet, and the notices about those that were given up.
struct Fallbacks {
    options: Options,
    /// The backends whose devices have not been listed yet. Listing is deferred because it loads drivers, which is
    /// slow.
    unlisted: Vec<Backend>,
    found: Vec<Candidate>,
    notices: Vec<String>,
}

impl Fallbacks {
    fn is_auto(&self) -> bool {
        self.options.backend == Backend::Auto
    }

    /// Removes and returns the most capable device not yet tried. Among equals the preferred backend wins, and
    /// `Options::rank` chooses among that backend's devices.
    fn next_candidate(&mut self) -> Option<Candidate> {
        let trusted = self.options.tuning.trust_software == Some(1);
        let rank = |device: &Device| match device.kind {
            DeviceKind::Software if trusted => DeviceKind::DiscreteGpu,
            kind => kind,
        };
        // Nothing beats a discrete GPU, so no further backend is listed once one has been found.
        while !self.found.iter().any(|found| rank(&found.device) == DeviceKind::DiscreteGpu) {
            let Some(backend) = self.unlisted.pop() else { break };
            let wanted = |device: &Device| match &self.options.device {
                Some(text) if !text.is_empty() => device.matches(text),
                _ => !self.is_auto() || rank(device) != DeviceKind::Software,
            };
            let mut found = candidates(backend, &self.options);
            found.retain(|found| wanted(&found.device) && (found.device.problem.is_none() || !self.is_auto()));
            self.found.extend(found);
        }
        let order = |&index: &usize| (self.found[index].device.problem.is_some(), rank(&self.found[index].device));
        let best = (0..self.found.len()).min_by_key(order)?;
        let is_equal = |index: &usize| {
            order(index) == order(&best) && self.found[*index].device.backend == self.found[best].device.backend
        };
        let equals: Vec<_> = (0..self.found.len()).filter(is_equal).collect();
        Some(self.found.remove(equals[self.options.rank % equals.len()]))
    }

    /// Opens the next device. Under `auto`, a device that cannot be opened or fails the self-test is skipped with a
    /// notice.
    fn open_next(&mut self) -> Result<(Device, Box<dyn Engine>)> {
        let mut last_failure = None;
        while let Some(candidate) = self.next_candidate() {
            let device = candidate.device.clone();
            let opened = candidate.open(&self.options).and_then(|mut engine| {
                if self.is_auto() && device.backend != Backend::Cpu {
                    known_answer::check(engine.as_mut())?;
                }
                Ok(engine)
            });
            match opened {
                Ok(engine) => return Ok((device, engine)),
                Err(error) if !self.is_auto() => {
                    return Err(Error::NoDevice(format!("the {} backend cannot be used: {error}", device.backend)));
                }
                Err(error) => {
                    let failure = format!("not using {device}: {error}");
                    self.notices.push(failure.clone());
                    last_failure = Some(failure);
                }
            }
        }
        let backend = self.options.backend;
        let text = self.options.device.as_deref().unwrap_or_default();
        let backend = if self.is_auto() { String::new() } else { format!("{backend} ") };
        Err(Error::NoDevice(last_failure.unwrap_or_else(|| format!("no {backend}device matches `{text}`"))))
    }
}

impl Selector {
    pub fn open(options: Options) -> Result<Self> {
        if !options.starts_on_cpu() {
            return Self::open_now(options);
        }
        let mut selector = Self::open_now(options.clone().backend(Backend::Cpu))?;
        // A lent device is open already, and its owner is going to run for long.
        selector.opening = Some(if options.has_lent_device() {
            Opening::Running(thread::spawn(|| Self::open_now(options)))
        } else {
            Opening::NotBegun(options.into(), None)
        });
        Ok(selector)
    }

    fn open_now(options: Options) -> Result<Self> {
        let unlisted = match options.backend {
            Backend::Auto => auto_backends(&options),
            named => vec![named],
        };
        let mut fallbacks = Fallbacks { options, unlisted, found: Vec::new(), notices: Vec::new() };
        let (device, engine) = fallbacks.open_next()?;
        if fallbacks.is_auto() && fallbacks.options.device.is_none() && device.backend == Backend::Cpu {
            fallbacks.notices.push(format!("no usable hardware GPU; using the cpu backend ({})", device.driver));
        }
        Ok(Self {
            device,
            engine,
            generation: 0,
            spare_cpu: None,
            used_spare_cpu: false,
            opening: None,
            found_compiling: None,
            kernel_hosts: None,
            fallbacks,
        })
    }

    /// Starts to open a GPU when that is due, and moves to it once it is open.
    fn advance_opening(&mut self) {
        self.opening = match self.opening.take() {
            Some(Opening::NotBegun(options, Some(first_job))) if first_job.elapsed() >= HEAD_START => {
                Some(Opening::Running(thread::spawn(|| Self::open_now(*options))))
            }
            Some(Opening::NotBegun(options, None)) => Some(Opening::NotBegun(options, Some(Instant::now()))),
            Some(Opening::Running(thread)) if thread.is_finished() => {
                match thread.join().unwrap_or_else(|_| Err(Error::Device("its driver panicked".into()))) {
                    Ok(opened) => self.move_to(opened),
                    Err(error) => self.fallbacks.notices.push(format!("not using a GPU: {error}")),
                }
                None
            }
            unchanged => unchanged,
        };
    }

    fn move_to(&mut self, mut opened: Self) {
        self.fallbacks.notices.append(&mut opened.fallbacks.notices);
        if opened.device.backend != Backend::Cpu {
            let cpu = std::mem::replace(self, opened);
            self.fallbacks.notices = cpu.fallbacks.notices;
            self.kernel_hosts = cpu.kernel_hosts;
            self.spare_cpu = Some((cpu.device, cpu.engine));
            self.generation = cpu.generation + 1;
        }
    }

    /// Returns whether the CPU is still standing in for a GPU that may become ready.
    pub fn is_starting(&self) -> bool {
        self.opening.is_some() || self.found_compiling.is_some() || self.engine.is_compiling()
    }

    pub fn device(&self) -> &Device {
        if self.found_compiling.is_some() { self.last_device() } else { &self.device }
    }

    /// Returns the device on which the last call to [`run`](Self::run) did its work.
    pub fn last_device(&self) -> &Device {
        self.spare_cpu.as_ref().filter(|_| self.used_spare_cpu).map_or(&self.device, |(device, _)| device)
    }

    /// Returns the current engine, for work that must not fall back.
    pub fn engine(&mut self) -> &mut dyn Engine {
        self.used_spare_cpu = false;
        self.engine.as_mut()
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
        self.engine.in_flight()
    }

    pub fn buffers_made(&self) -> usize {
        self.engine.buffers_made()
    }

    pub fn check(&mut self) -> Result<()> {
        known_answer::check(self.engine.as_mut())
    }

    /// Does `work` on the current engine. Under `auto`, work that exceeds a device limit is redone on the CPU, and
    /// after a device failure it is redone on the next device.
    pub fn run<T>(&mut self, mut work: impl FnMut(&mut dyn Engine) -> Result<T>) -> Result<T> {
        self.advance_opening();
        if self.found_compiling.is_some_and(|time| time.elapsed() < COMPILER_POLL) {
            return work(self.spare_cpu()?);
        }
        self.used_spare_cpu = false;
        self.found_compiling = None;
        loop {
            match work(self.engine.as_mut()) {
                Err(Error::Compiling) => {
                    self.found_compiling = Some(Instant::now());
                    return work(self.spare_cpu()?);
                }
                Err(Error::DeviceLimit(cause)) if self.fallbacks.is_auto() => {
                    self.fallbacks
                        .notices
                        .push(format!("{}: {cause}; doing this frame on the cpu backend", self.device));
                    return work(self.spare_cpu()?);
                }
                Err(error) => self.replace_after(error)?,
                done => return done,
            }
        }
    }

    /// Starts a job. `None` means that it failed, and the caller should redo it through [`run`](Self::run), which falls
    /// back or reports the error.
    pub fn submit(&mut self, job: &Job) -> Option<Ticket> {
        self.advance_opening();
        self.found_compiling.is_none().then_some(())?;
        let pending = self.engine.submit(job).map_err(|error| self.replace_after(error)).ok()?;
        Some(Ticket { generation: self.generation, pending })
    }

    /// Waits for a job. `None` means that its result is lost, and the caller should redo it through [`run`](Self::run).
    pub fn collect(&mut self, ticket: Ticket) -> Option<Scan> {
        if ticket.generation != self.generation {
            return None;
        }
        self.engine.collect(ticket.pending).map_err(|error| self.replace_after(error)).ok()
    }

    /// Under `auto`, moves to the next device if `error` is a device failure. In every other case it returns the error.
    fn replace_after(&mut self, error: Error) -> Result<()> {
        let Error::Device(cause) = &error else { return Err(error) };
        let failure = format!("{} failed: {cause}", self.device);
        let next_candidate = self.fallbacks.is_auto().then(|| self.fallbacks.open_next().ok()).flatten();
        let Some((device, engine)) = next_candidate else { return Err(Error::Device(failure)) };
        self.fallbacks.notices.push(format!("{failure}; going on with {device}"));
        self.device = device;
        self.engine = engine;
        self.generation += 1;
        Ok(())
    }

    fn spare_cpu(&mut self) -> Result<&mut dyn Engine> {
        let options = &self.fallbacks.options;
        let open = || {
            let cpu = super::cpu::candidate(options);
            Ok((cpu.device.clone(), cpu.open(options)?))
        };
        let spare_cpu = self.spare_cpu.take().map_or_else(open, Ok::<_, Error>)?;
        self.used_spare_cpu = true;
        Ok(self.spare_cpu.insert(spare_cpu).1.as_mut())
    }
}
