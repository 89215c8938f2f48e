//! Builds the kernel that is being typed, on a thread of its own, so that the last good one keeps running meanwhile.

use std::{sync::mpsc, thread, time::Duration};

use eframe::egui;
use haarscope_core::{Backend, Detector, Options, filter::KernelArg};

use crate::settings::Program;

/// A build starts once the typing has paused for this long.
const PAUSE: Duration = Duration::from_millis(250);

/// A program without its arguments' values, and the numbers that it takes or the reason why it does not build.
pub type Build = (Program, Result<Vec<KernelArg>, String>);

pub struct Builder {
    wishes: mpsc::Sender<Program>,
    builds: mpsc::Receiver<Build>,
    wanted: Option<Program>,
}

impl Builder {
    pub fn start(ctx: &egui::Context) -> Self {
        let ((wishes, wished), (sender, builds), ctx) = (mpsc::channel::<Program>(), mpsc::channel(), ctx.clone());
        thread::spawn(move || {
            // Whatever its backend, a detector sends a user's kernel to the best OpenCL device.
            let mut detector = Detector::with_options(Options::new().backend(Backend::Reference));
            while let Ok(first) = wished.recv() {
                let program = std::iter::from_fn(|| wished.recv_timeout(PAUSE).ok()).last().unwrap_or(first);
                let built = detector
                    .as_mut()
                    .map_err(|error| error.clone())
                    .and_then(|detector| detector.kernel_args(&program.kernel()));
                let _ = sender.send((program, built.map_err(|error| error.to_string())));
                ctx.request_repaint();
            }
        });
        Self { wishes, builds, wanted: None }
    }

    /// Asks for a program, unless it was the last one asked for. Gives its build once, when that is done.
    pub fn build(&mut self, program: &Program) -> Option<Build> {
        if self.wanted.as_ref() != Some(program) {
            let _ = self.wishes.send(self.wanted.insert(program.clone()).clone());
        }
        let build = self.builds.try_iter().filter(|(built, _)| built == program).last();
        self.wanted.take_if(|_| build.is_some());
        build
    }
}
