//! Finds the OpenCL device on which a user's kernel runs, whichever backend the detector itself uses.

use super::{Backend, Device, Engine, Options, candidate::Candidate, registry::candidates};
use crate::{Error, Result};

/// One OpenCL device. It has a `candidate` until it is opened, and an `engine` if that succeeded.
struct Host {
    device: Device,
    candidate: Option<Candidate>,
    engine: Option<Box<dyn Engine>>,
}

/// The OpenCL devices that can run a user's kernel, the best first. Each is opened when it is first needed.
pub(super) struct KernelHosts {
    hosts: Vec<Host>,
    /// Why OpenCL cannot be used, for the error when there is no host.
    problem: String,
    /// The fallback that was announced last, so that a stream does not repeat it for every frame.
    announced: Option<String>,
}

impl KernelHosts {
    pub fn find(options: &Options) -> Self {
        let mut found = candidates(Backend::OpenCl, options);
        let problem = found.iter().find_map(|found| found.device.problem.clone()).unwrap_or_default();
        found.retain(|found| found.device.problem.is_none());
        // The user's choice of device may be meant for another backend. So an index counts only if that backend is
        // OpenCL, and a name only if an OpenCL device has it.
        let selection =
            options.device.as_deref().filter(|text| !text.starts_with('#') || options.backend == Backend::OpenCl);
        if let Some(text) = selection.filter(|text| found.iter().any(|found| found.device.matches(text))) {
            found.retain(|found| found.device.matches(text));
        }
        found.sort_by_key(|found| found.device.kind);
        let hosts = found
            .into_iter()
            .map(|found| Host { device: found.device.clone(), candidate: Some(found), engine: None })
            .collect();
        Self { hosts, problem, announced: None }
    }

    /// Does `work` on the first device on which it succeeds. If it fails on all, returns the best device's error.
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
