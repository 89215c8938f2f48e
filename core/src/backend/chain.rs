//! Runs a chain of passes: on the chosen engine where it can, and a user's kernel on whichever OpenCL device takes it.

use std::{
    any::Any,
    time::{Duration, Instant},
};

use super::{
    Backend, Choice, Device, Engine, Options,
    device::{Candidate, candidates},
};
use crate::{
    Error, Frame, Result,
    filter::{Image, Op, Pass, Pixels},
};

/// The result of some passes, and for each of them the times of its timed runs.
pub(crate) struct Filtered {
    pub image: Image,
    pub times: Vec<Vec<Duration>>,
    /// The image as it still lies on the device, until that filters again.
    pub resident: Option<Box<dyn Any + Send + Sync>>,
}

impl Filtered {
    /// For the result of a chain that was planned for the detector.
    pub fn frame(&self) -> Frame<'_> {
        let mut frame = self.image.frame();
        frame.resident = self.resident.as_deref();
        frame
    }

    /// For engines that work in host memory. `run` fills the output of one pass.
    pub fn on_host(input: &Pixels, passes: &[Pass], timed_runs: u32, run: impl Fn(&Pass, &Pixels, &mut Image)) -> Self {
        let (mut last, mut times) = (None::<Image>, Vec::new());
        for pass in passes {
            let (mut output, before) = (Image::zeroed(pass.to), last.as_ref().map(Image::pixels));
            let once = |_| {
                let start = Instant::now();
                run(pass, before.as_ref().unwrap_or(input), &mut output);
                start.elapsed()
            };
            times.push((0..timed_runs.max(1)).map(once).collect());
            drop(before);
            last = Some(output);
        }
        Self { image: last.expect("a chain has a pass"), times, resident: None }
    }
}

fn is_users(pass: &Pass) -> bool {
    matches!(pass.op, Op::User(_))
}

struct Host {
    device: Device,
    candidate: Option<Candidate>,
    engine: Option<Box<dyn Engine>>,
}

/// The OpenCL devices that can take a user's kernel, the best first. Each is opened when it is first needed.
pub(super) struct KernelHosts {
    hosts: Vec<Host>,
    problem: String,
    /// The fallback that was announced last, so that a stream does not repeat it for every frame.
    announced: Option<String>,
}

impl KernelHosts {
    pub fn find(options: &Options) -> Self {
        let mut found = candidates(Backend::OpenCl, options);
        let problem = found.iter().find_map(|found| found.device.problem.clone()).unwrap_or_default();
        found.retain(|found| found.device.problem.is_none());
        // Another backend's names and numbers may mean nothing here.
        let named =
            options.device.as_deref().filter(|text| !text.starts_with('#') || options.backend == Backend::OpenCl);
        if let Some(text) = named.filter(|text| found.iter().any(|found| found.device.matches(text))) {
            found.retain(|found| found.device.matches(text));
        }
        found.sort_by_key(|found| found.device.kind);
        let hosts = found
            .into_iter()
            .map(|found| Host { device: found.device.clone(), candidate: Some(found), engine: None })
            .collect();
        Self { hosts, problem, announced: None }
    }

    /// Does `work` on the first device where it succeeds. If none does, the error is the best device's.
    pub fn run<T>(
        &mut self,
        options: &Options,
        notices: &mut Vec<String>,
        mut work: impl FnMut(&mut dyn Engine) -> Result<T>,
    ) -> Result<(T, Device)> {
        let mut first_failure = None::<(Device, Error)>;
        for Host { device, candidate, engine } in &mut self.hosts {
            let opened = candidate.take().map_or(Ok(()), |found| found.open(options).map(|open| *engine = Some(open)));
            let gone = || Error::Device(format!("{device} could not be opened"));
            match opened.and_then(|()| work(engine.as_deref_mut().ok_or_else(gone)?)) {
                Ok(done) => {
                    let asked_for = options.device.as_deref().is_some_and(|text| device.matches(text));
                    let cause = match first_failure {
                        Some((best, error)) => Some(format!("on {}, {error}", best.name)),
                        None => (!device.is_gpu() && !asked_for).then(|| "there is no OpenCL GPU".to_owned()),
                    };
                    let kind = if device.is_gpu() { "GPU" } else { "CPU device" };
                    let notice =
                        cause.map(|cause| format!("the kernel falls back to the {kind} {}: {cause}", device.name));
                    if std::mem::replace(&mut self.announced, notice.clone()) != notice {
                        notices.extend(notice);
                    }
                    return Ok((done, device.clone()));
                }
                Err(error) => _ = first_failure.get_or_insert((device.clone(), error)),
            }
        }
        let none =
            || Error::NoDevice(format!("an OpenCL kernel cannot run: {}. PoCL runs one on any CPU", self.problem));
        Err(first_failure.map_or_else(none, |(_, error)| error))
    }
}

impl Choice {
    /// Does `work` on some passes without their pixels leaving the chosen device. `None` if a user's kernel among them
    /// has to run elsewhere.
    pub fn run_whole<T>(
        &mut self,
        passes: &[Pass],
        mut work: impl FnMut(&mut dyn Engine) -> Result<T>,
    ) -> Option<Result<T>> {
        if !passes.iter().any(is_users) {
            return Some(self.run(work));
        }
        // Whatever goes wrong here is met again, and explained or got round, when the passes run one by one.
        let is_first_choice = self.device().backend == Backend::OpenCl && self.device().is_gpu();
        is_first_choice.then(|| work(self.engine())).filter(Result::is_ok)
    }

    /// `passes` is not empty. Also gives the device of each.
    pub fn filter(&mut self, input: &Pixels, passes: &[Pass], timed_runs: u32) -> Result<(Filtered, Vec<Device>)> {
        if let Some(filtered) = self.run_whole(passes, |engine| engine.filter(input, passes, timed_runs)) {
            return Ok((filtered?, vec![self.last_device().clone(); passes.len()]));
        }
        let (mut last, mut times, mut devices) = (None::<Image>, Vec::new(), Vec::new());
        for part in passes.chunk_by(|a, b| !(is_users(a) || is_users(b))) {
            let before = last.as_ref().map(Image::pixels);
            let work = |engine: &mut dyn Engine| engine.filter(before.as_ref().unwrap_or(input), part, timed_runs);
            let (filtered, device) = match is_users(&part[0]) {
                true => self.run_on_opencl(work)?,
                false => (self.run(work)?, self.last_device().clone()),
            };
            drop(before);
            times.extend(filtered.times);
            devices.resize(times.len(), device);
            last = Some(filtered.image);
        }
        Ok((Filtered { image: last.expect("a chain has a pass"), times, resident: None }, devices))
    }
}
