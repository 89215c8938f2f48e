//! The detector's filter methods, which run a filter chain on its own or before a scan.

use std::time::Duration;

use super::Detector;
use crate::{
    Frame, Result, Size,
    backend::{Engine, Filtered, Job, Scan},
    filter::{Depth, Filter, Image, KernelArg, Layout, Pixels, Timed, UserKernel, plan},
};

impl Detector {
    /// Runs a chain of filters. Pixels stay on the device from one step to the next.
    pub fn filter(&mut self, image: &Image, filters: &[Filter]) -> Result<Image> {
        Ok(self.filter_timed(image, filters, 0)?.image)
    }

    /// Like [`filter`](Self::filter), but uploads the picture once, runs the chain `runs` times, and times each step.
    pub fn filter_timed(&mut self, image: &Image, filters: &[Filter], runs: u32) -> Result<Timed> {
        let passes = plan(filters, image.layout(), None)?;
        let mut times = vec![Some(Duration::ZERO); filters.len()];
        let mut devices = vec![self.device().clone(); filters.len()];
        if passes.is_empty() {
            return Ok(Timed { image: image.clone(), times, devices });
        }
        let (filtered, places) = self.selector.filter(&image.pixels(), &passes, runs)?;
        for ((pass, mut runs), device) in passes.iter().zip(filtered.times).zip(places) {
            runs.sort_unstable();
            times[pass.step] = times[pass.step].zip(runs.get(runs.len() / 2)).map(|(total, median)| total + *median);
            if devices[pass.step] == *self.device() {
                devices[pass.step] = device;
            }
        }
        Ok(Timed { image: filtered.image, times, devices })
    }

    /// Builds a user's kernel without running it, and lists its numeric arguments.
    pub fn kernel_args(&mut self, kernel: &UserKernel) -> Result<Vec<KernelArg>> {
        let any = Layout { size: Size::new(1, 1), channels: 4, depth: Depth::U8 };
        let passes = plan(&[Filter::opencl(kernel.clone())], any, None)?;
        let build = |engine: &mut dyn Engine| engine.kernel_args(&passes[0]);
        self.selector.run_on_one_device(&passes, build).unwrap_or_else(|| Ok(self.selector.run_on_opencl(build)?.0))
    }

    /// Runs `before`, a conversion to 8-bit grey, and `after`, to make a picture that several scans will read. A GPU
    /// keeps the result, so that none of those scans uploads it again.
    pub(super) fn filter_for_reuse(&mut self, frame: &Frame, before: &[Filter], after: &[Filter]) -> Result<Filtered> {
        let input = Pixels::of(frame);
        let mut passes = plan(&[before, &[Filter::gray().depth(Depth::U8)], after].concat(), input.layout, None)?;
        if passes.is_empty() {
            passes = plan(&[Filter::copy()], input.layout, None)?;
        }
        Ok(self.selector.filter(&input, &passes, 0)?.0)
    }

    /// Runs a job, after applying `filters` to its frame. If there are any filters, the job must have only one frame.
    pub(super) fn scan(&mut self, job: &Job, filters: &[Filter]) -> Result<Scan> {
        let frame = job.frames.first().filter(|_| !filters.is_empty() && !job.plan.rows.is_empty());
        let Some(input) = frame.map(Pixels::of) else {
            return self.selector.run(job.pixels(), |engine| engine.scan(job));
        };
        let passes = plan(filters, input.layout, Some(Depth::U8))?;
        if passes.is_empty() {
            self.selector.run(job.pixels(), |engine| engine.scan(job))
        } else if let Some(scan) =
            self.selector.run_on_one_device(&passes, |engine| engine.scan_filtered(job, &input, &passes))
        {
            scan
        } else {
            let filtered = self.selector.filter(&input, &passes, 0)?.0;
            self.selector.run(job.pixels(), |engine| engine.scan(&Job { frames: &[filtered.frame()], ..*job }))
        }
    }
}
