//! The devices that a detector has not tried yet, in the order in which it tries them.

use std::{collections::VecDeque, time::Duration};

use super::{
    Backend, Device, DeviceKind, Engine, Options,
    candidate::Candidate,
    cpu, known_answer,
    registry::candidates,
    rule::{Choice, wins_trial},
};
use crate::{Error, Result};

/// A device with its engine.
pub(super) struct Opened {
    pub device: Device,
    pub engine: Box<dyn Engine>,
    /// Its time for the trial scan, if it still has to beat the CPU's.
    trial_time: Option<Duration>,
}

impl Opened {
    pub fn cpu(options: &Options) -> Result<Self> {
        let candidate = cpu::candidate(options);
        Ok(Self { device: candidate.device.clone(), engine: candidate.open(options)?, trial_time: None })
    }
}

pub(super) struct Fallbacks {
    pub options: Options,
    pub choice: Choice,
    /// A sentence for each device that was given up.
    pub notices: Vec<String>,
    /// The backends whose devices have not been listed yet. Listing is deferred because it loads drivers, which is
    /// slow.
    unlisted: VecDeque<Backend>,
    listed: Vec<Candidate>,
}

impl Fallbacks {
    pub fn new(mut options: Options) -> Self {
        let choice = Choice::new(&options);
        let mut notices = Vec::new();
        if choice.has_lost_gpu {
            notices.push("a forked process cannot use the GPU, so it uses the CPU".to_owned());
            options.device = None;
        }
        Self { unlisted: choice.backends.clone().into(), options, choice, notices, listed: Vec::new() }
    }

    fn kind_of(&self, device: &Device) -> DeviceKind {
        self.options.tuning.apparent_kind(device.kind)
    }

    fn is_wanted(&self, device: &Device) -> bool {
        let is_selected = match self.options.device.as_deref() {
            Some(text) if !text.is_empty() => device.matches(text),
            _ => !self.choice.falls_back || self.kind_of(device) != DeviceKind::Software,
        };
        // A named backend keeps a device that cannot be used, so that the error can say why.
        is_selected && (device.problem.is_none() || !self.choice.falls_back)
    }

    /// Removes and returns the most capable device not yet tried. Among equals the preferred backend wins, and
    /// `Options::rank` chooses among that backend's devices.
    fn next_candidate(&mut self) -> Option<Candidate> {
        // Nothing beats a discrete GPU, so no further backend is listed once one has been found.
        while !self.listed.iter().any(|listed| self.kind_of(&listed.device) == DeviceKind::DiscreteGpu) {
            let Some(backend) = self.unlisted.pop_front() else { break };
            let mut found = candidates(backend, &self.options);
            found.retain(|found| self.is_wanted(&found.device));
            self.listed.extend(found);
        }
        let rank = |device: &Device| (device.problem.is_some(), self.kind_of(device));
        let best = self.listed.iter().map(|listed| &listed.device).min_by_key(|device| rank(device))?;
        let is_as_good = |device: &Device| rank(device) == rank(best) && device.backend == best.backend;
        let equals: Vec<_> = (0..self.listed.len()).filter(|&index| is_as_good(&self.listed[index].device)).collect();
        Some(self.listed.remove(equals[self.options.rank % equals.len()]))
    }

    fn open_and_check(&self, candidate: Candidate) -> Result<Opened> {
        let device = candidate.device.clone();
        let mut engine = candidate.open(&self.options)?;
        if self.choice.falls_back && device.backend != Backend::Cpu {
            known_answer::check(engine.as_mut())?;
        }
        let needs_trial = self.choice.needs_trial(self.kind_of(&device));
        let trial_time = needs_trial.then(|| known_answer::time_trial(engine.as_mut())).transpose()?;
        Ok(Opened { device, engine, trial_time })
    }

    /// Opens the next device. Under `auto`, one that cannot be opened or fails the self-test is skipped with a notice.
    ///
    /// Pass the result to [`keep_faster`](Self::keep_faster).
    pub fn open_next(&mut self) -> Result<Opened> {
        let mut last_failure = None;
        while let Some(candidate) = self.next_candidate() {
            let device = candidate.device.clone();
            match self.open_and_check(candidate) {
                Ok(opened) => return Ok(opened),
                Err(error) if !self.choice.falls_back => {
                    return Err(Error::NoDevice(format!("the {} backend cannot be used: {error}", device.backend)));
                }
                Err(error) => {
                    let failure = format!("not using {device}: {error}");
                    self.notices.push(failure.clone());
                    last_failure = Some(failure);
                }
            }
        }
        let text = self.options.device.as_deref().unwrap_or_default();
        Err(Error::NoDevice(last_failure.unwrap_or_else(|| match self.options.backend {
            Backend::Auto => format!("no device matches `{text}`"),
            backend => format!("no {backend} device matches `{text}`"),
        })))
    }

    /// Returns the CPU in the place of a GPU that loses its trial.
    ///
    /// The detector's own thread calls this, between two jobs, so that no job competes with the CPU's trial.
    pub fn keep_faster(&mut self, gpu: Opened) -> Result<Opened> {
        let Some(gpu_time) = gpu.trial_time else { return Ok(gpu) };
        let mut cpu = Opened::cpu(&self.options)?;
        let cpu_time = known_answer::time_trial(cpu.engine.as_mut())?;
        if wins_trial(gpu_time, cpu_time) {
            return Ok(gpu);
        }
        self.notices.push(format!(
            "not using {}: a trial scan took {gpu_time:.1?} there, and {cpu_time:.1?} on the CPU",
            gpu.device
        ));
        Ok(cpu)
    }

    /// Announces that `auto` has ended up on the CPU, if it has.
    pub fn announce_lack_of_gpu(&mut self, first: &Device) {
        let sought_gpu = self.choice.falls_back && self.options.device.is_none();
        if sought_gpu && first.backend == Backend::Cpu && !self.options.is_quiet_without_gpu {
            self.notices.push(format!("no usable hardware GPU; using the cpu backend ({})", first.driver));
        }
    }
}
