//! Choosing a device, and under `auto` replacing it when it fails.

use super::{
    Backend, Device, DeviceKind, Engine, Job, Options, Pending, Scan,
    chain::KernelHosts,
    device::{Candidate, candidates},
    known_answer,
};
use crate::{Error, Result};

/// The engine in use, and what is left to try after it.
pub(crate) struct Choice {
    device: Device,
    engine: Box<dyn Engine>,
    /// Counts replacements, so that a job of the old engine is never collected from the new.
    generation: u32,
    /// Takes the frames that are too large for `engine`.
    stand_in: Option<(Device, Box<dyn Engine>)>,
    /// Whether it took the last one.
    stood_in: bool,
    kernel_hosts: Option<KernelHosts>,
    reserves: Reserves,
}

pub(crate) struct Ticket {
    generation: u32,
    pending: Pending,
}

struct Reserves {
    options: Options,
    /// Backends not yet asked for their devices. Asking loads their drivers, which takes time.
    unasked: Vec<Backend>,
    found: Vec<Candidate>,
    notices: Vec<String>,
}

impl Reserves {
    fn is_auto(&self) -> bool {
        self.options.backend == Backend::Auto
    }

    /// The most capable device not yet tried. Among equals, the earlier backend wins.
    fn next(&mut self) -> Option<Candidate> {
        let trusted = self.options.tuning.trust_software == Some(1);
        let rank = |device: &Device| match device.kind {
            DeviceKind::Software if trusted => DeviceKind::DiscreteGpu,
            kind => kind,
        };
        while !self.found.iter().any(|found| rank(&found.device) == DeviceKind::DiscreteGpu) {
            let Some(backend) = self.unasked.pop() else { break };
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

    fn open_next(&mut self) -> Result<(Device, Box<dyn Engine>)> {
        let mut last_failure = None;
        while let Some(candidate) = self.next() {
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
        let (backend, text) = (self.options.backend, self.options.device.as_deref().unwrap_or_default());
        let backend = if self.is_auto() { String::new() } else { format!("{backend} ") };
        Err(Error::NoDevice(last_failure.unwrap_or_else(|| format!("no {backend}device matches `{text}`"))))
    }
}

impl Choice {
    pub fn open(options: Options) -> Result<Self> {
        let unasked = match options.backend {
            Backend::Auto if options.opencl_first => vec![Backend::Cpu, Backend::Wgpu, Backend::OpenCl],
            Backend::Auto => vec![Backend::Cpu, Backend::OpenCl, Backend::Wgpu],
            named => vec![named],
        };
        let mut reserves = Reserves { options, unasked, found: Vec::new(), notices: Vec::new() };
        let (device, engine) = reserves.open_next()?;
        if reserves.is_auto() && reserves.options.device.is_none() && device.backend == Backend::Cpu {
            reserves.notices.push(format!("no usable hardware GPU; using the cpu backend ({})", device.driver));
        }
        Ok(Self { device, engine, generation: 0, stand_in: None, stood_in: false, kernel_hosts: None, reserves })
    }

    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Where the last call to [`run`](Self::run) did its work.
    pub fn last_device(&self) -> &Device {
        self.stand_in.as_ref().filter(|_| self.stood_in).map_or(&self.device, |(device, _)| device)
    }

    pub fn engine(&mut self) -> &mut dyn Engine {
        self.stood_in = false;
        self.engine.as_mut()
    }

    /// Does `work` on the best OpenCL device that can.
    pub fn run_on_opencl<T>(&mut self, work: impl FnMut(&mut dyn Engine) -> Result<T>) -> Result<(T, Device)> {
        let Reserves { options, notices, .. } = &mut self.reserves;
        self.kernel_hosts.get_or_insert_with(|| KernelHosts::find(options)).run(options, notices, work)
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.reserves.notices)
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

    /// Does `work`, under `auto` on as many engines as it takes.
    pub fn run<T>(&mut self, mut work: impl FnMut(&mut dyn Engine) -> Result<T>) -> Result<T> {
        self.stood_in = false;
        loop {
            match work(self.engine.as_mut()) {
                Err(Error::DeviceLimit(cause)) if self.reserves.is_auto() => {
                    self.reserves
                        .notices
                        .push(format!("{}: {cause}; doing this frame on the cpu backend", self.device));
                    return work(self.stand_in()?);
                }
                Err(error) => self.replace_after(error)?,
                done => return done,
            }
        }
    }

    /// Starts a job. `None` means that it should be done again through [`run`](Self::run).
    pub fn submit(&mut self, job: &Job) -> Option<Ticket> {
        let pending = self.engine.submit(job).map_err(|error| self.replace_after(error)).ok()?;
        Some(Ticket { generation: self.generation, pending })
    }

    /// Waits for a job. `None` means that it should be done again through [`run`](Self::run).
    pub fn collect(&mut self, ticket: Ticket) -> Option<Scan> {
        if ticket.generation != self.generation {
            return None;
        }
        self.engine.collect(ticket.pending).map_err(|error| self.replace_after(error)).ok()
    }

    /// Moves to the next device if `error` calls for it and `auto` allows it. Otherwise gives the error back.
    fn replace_after(&mut self, error: Error) -> Result<()> {
        let Error::Device(cause) = &error else { return Err(error) };
        let failure = format!("{} failed: {cause}", self.device);
        let next = self.reserves.is_auto().then(|| self.reserves.open_next().ok()).flatten();
        let Some((device, engine)) = next else { return Err(Error::Device(failure)) };
        self.reserves.notices.push(format!("{failure}; going on with {device}"));
        (self.device, self.engine) = (device, engine);
        self.generation += 1;
        Ok(())
    }

    fn stand_in(&mut self) -> Result<&mut dyn Engine> {
        let options = &self.reserves.options;
        let open = || {
            let cpu = super::cpu::candidate(options);
            Ok((cpu.device.clone(), cpu.open(options)?))
        };
        let stand_in = self.stand_in.take().map_or_else(open, Ok::<_, Error>)?;
        self.stood_in = true;
        Ok(self.stand_in.insert(stand_in).1.as_mut())
    }
}
