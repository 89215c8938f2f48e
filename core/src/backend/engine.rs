//! The `Engine` trait, which every backend implements, and the values that its methods return.

use std::{
    any::Any,
    time::{Duration, Instant},
};

use super::{
    integrals::Integrals,
    job::{Job, Scan},
    network_job::{NetworkJob, NetworkOutput},
    ranking::RankJob,
};
use crate::{
    Frame, Model, Result,
    filter::{Image, KernelArg, Pass, Pixels},
};

/// A job that has been submitted. The engine has read its frames, so the caller may drop them.
pub(crate) enum Pending<Output = Scan> {
    /// The engine did the whole job during `submit`.
    Done(Output),
    /// The job is still on the device. Only the engine that started it knows the boxed type.
    Running(Box<dyn Any + Send>),
}

impl<Output> Pending<Output> {
    fn into_done(self) -> Output {
        match self {
            Self::Done(output) => output,
            Self::Running(_) => unreachable!("an engine that leaves jobs running collects them itself"),
        }
    }
}

/// One backend's open device, with the kernels and buffers that it keeps between calls.
pub(crate) trait Engine: Send {
    /// Starts a job. Any number can be pending, and they can be collected in any order.
    fn submit(&mut self, job: &Job) -> Result<Pending>;

    /// Waits for a job that this engine started, and returns its result.
    fn collect(&mut self, pending: Pending) -> Result<Scan> {
        Ok(pending.into_done())
    }

    /// Runs a job from start to finish.
    fn scan(&mut self, job: &Job) -> Result<Scan> {
        let pending = self.submit(job)?;
        self.collect(pending)
    }

    /// Returns how many jobs should be pending at once to keep the device busy.
    fn in_flight(&self) -> usize {
        1
    }

    /// Computes the integral images of a frame, which must not be empty.
    fn integrals(&mut self, frame: &Frame) -> Result<Integrals>;

    /// Runs only the resampling pass. Returns, for each row of the plan, the pixel rows that its windows cover.
    fn pyramid(&mut self, job: &Job) -> Result<Vec<Vec<u8>>>;

    /// Runs one or more filter passes. If `timed_runs` is not 0, it runs them that many times and times each run.
    fn filter(&mut self, input: &Pixels, passes: &[Pass], timed_runs: u32) -> Result<Filtered>;

    /// Filters `input`, then runs the job on the result instead of on the job's own frame.
    fn scan_filtered(&mut self, job: &Job, input: &Pixels, passes: &[Pass]) -> Result<Scan> {
        let image = self.filter(input, passes, 0)?.image;
        self.scan(&Job { frames: &[image.frame()], ..*job })
    }

    /// Builds the user's kernel of a pass, and lists its numeric arguments. Only OpenCL engines receive this call.
    fn kernel_args(&mut self, _pass: &Pass) -> Result<Vec<KernelArg>> {
        unreachable!("users' kernels are sent to an OpenCL engine")
    }

    /// Starts to run a network on each input of a job. Like scans, any number of these can be pending.
    fn submit_network(&mut self, job: &NetworkJob) -> Result<Pending<NetworkOutput>>;

    /// Waits for a network's job that this engine started, and returns its confident cells.
    fn collect_network(&mut self, pending: Pending<NetworkOutput>) -> Result<NetworkOutput> {
        Ok(pending.into_done())
    }

    /// Runs a network on a frame up to one layer, and returns that layer's output: row by row, with each cell's padded
    /// channels together. The frame must not be empty, and must fit one tile.
    fn layer_output(&mut self, model: &Model, frame: &Frame, layer: usize) -> Result<Vec<f32>>;

    /// Returns the score of each of the trainer's candidate features.
    fn rank_features(&mut self, job: &RankJob) -> Result<Vec<u32>>;

    /// Returns the size of the largest buffer that a network's feature map can have.
    fn max_buffer_bytes(&self) -> usize {
        usize::MAX
    }

    /// Returns whether another thread is still compiling a kernel for it.
    fn is_compiling(&self) -> bool {
        false
    }

    /// Returns how many device buffers the engine has allocated so far.
    fn buffers_made(&self) -> usize {
        0
    }
}

/// The result of a chain of filter passes.
pub(crate) struct Filtered {
    pub image: Image,
    /// For each pass, the time of each timed run.
    pub times: Vec<Vec<Duration>>,
    /// A handle to the copy of `image` that is still on the device. It is valid until the device filters again.
    pub resident: Option<Box<dyn Any + Send + Sync>>,
}

impl Filtered {
    /// Views the image as a frame that the same device can scan without an upload. The image must be 8-bit.
    pub fn frame(&self) -> Frame<'_> {
        let mut frame = self.image.frame();
        frame.resident = self.resident.as_deref();
        frame
    }

    /// Runs and times the passes for an engine that works in host memory. `run` fills the output of one pass.
    pub fn on_host(input: &Pixels, passes: &[Pass], timed_runs: u32, run: impl Fn(&Pass, &Pixels, &mut Image)) -> Self {
        let mut last = None::<Image>;
        let mut times = Vec::new();
        for pass in passes {
            let mut output = Image::zeroed(pass.to);
            let before = last.as_ref().map(Image::pixels);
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
