//! Decides where each pass of a filter chain runs: users' kernels on an OpenCL device, and the rest on the chosen
//! engine.

use super::{Backend, Device, Engine, Filtered, selector::Selector};
use crate::{
    Result,
    filter::{Image, Op, Pass, Pixels},
};

fn is_user_kernel(pass: &Pass) -> bool {
    matches!(pass.op, Op::User(_))
}

impl Selector {
    /// Does `work` on the chosen engine, so that the pixels of `passes` never leave that device. Returns `None` if a
    /// user's kernel among the passes has to run elsewhere.
    pub fn run_on_one_device<T>(
        &mut self,
        passes: &[Pass],
        mut work: impl FnMut(&mut dyn Engine) -> Result<T>,
    ) -> Option<Result<T>> {
        if !passes.iter().any(is_user_kernel) {
            return Some(self.run(passes[0].from.size.area(), work));
        }
        // An error is dropped here. The caller then runs the passes one by one, which meets the same error again and
        // either reports it or falls back.
        let is_first_choice = self.main_device().backend == Backend::OpenCl && self.main_device().is_gpu();
        is_first_choice.then(|| work(self.engine())).filter(Result::is_ok)
    }

    /// Runs one or more passes. Returns their result, and the device on which each pass ran.
    pub fn filter(&mut self, input: &Pixels, passes: &[Pass], timed_runs: u32) -> Result<(Filtered, Vec<Device>)> {
        if let Some(filtered) = self.run_on_one_device(passes, |engine| engine.filter(input, passes, timed_runs)) {
            return Ok((filtered?, vec![self.last_device().clone(); passes.len()]));
        }
        let mut last = None::<Image>;
        let mut times = Vec::new();
        let mut devices = Vec::new();
        for part in passes.chunk_by(|a, b| !(is_user_kernel(a) || is_user_kernel(b))) {
            let before = last.as_ref().map(Image::pixels);
            let work = |engine: &mut dyn Engine| engine.filter(before.as_ref().unwrap_or(input), part, timed_runs);
            let (filtered, device) = if is_user_kernel(&part[0]) {
                self.run_on_opencl(work)?
            } else {
                (self.run(part[0].from.size.area(), work)?, self.last_device().clone())
            };
            drop(before);
            times.extend(filtered.times);
            devices.resize(times.len(), device);
            last = Some(filtered.image);
        }
        Ok((Filtered { image: last.expect("a chain has a pass"), times, resident: None }, devices))
    }
}
