//! Messages on stderr, and the progress bar and final summary that are shown when stderr is a terminal.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    time::Duration,
};

use haarscope_core::Detector;
use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressState, ProgressStyle};

use crate::export::records::printable;

/// Prints one message on stderr, with its control characters escaped.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "haarscope: {}", printable(&message.to_string()));
}

/// Prints the messages about fallbacks that the detector has collected since the last call.
pub fn print_notices(detector: &mut Detector) {
    detector.take_notices().into_iter().for_each(say);
}

/// A line of text beside the progress bar, which any thread can set.
#[derive(Default)]
pub struct StatusLine(Option<ProgressBar>);

impl StatusLine {
    pub fn show(&self, text: String) {
        if let Some(bar) = &self.0 {
            bar.set_message(text);
        }
    }
}

pub struct Progress {
    bar: Option<ProgressBar>,
    /// The number of inputs that an earlier run finished.
    earlier: u64,
    pub failed: u64,
    /// The number of detections so far, or `None` if the job does not detect.
    pub detections: Option<u64>,
}

impl Progress {
    /// `has_status` is true for a job that sets the [`StatusLine`], whose bar is therefore shown even for one input.
    pub fn new(inputs: usize, earlier: usize, detects: bool, has_status: bool) -> Self {
        let pace = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            if state.pos() > 0 {
                let _ = write!(out, "{:.1}/s  {:#} left", state.per_sec(), HumanDuration(state.eta()));
            }
        };
        let bar = || {
            let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}  {pace}  {msg}");
            let bar =
                ProgressBar::new(inputs as u64).with_style(style.expect("a valid template").with_key("pace", pace));
            bar.enable_steady_tick(Duration::from_millis(500));
            bar
        };
        let bar = ((inputs + earlier > 1 || has_status) && io::stderr().is_terminal()).then(bar);
        Self { bar, earlier: earlier as u64, failed: 0, detections: detects.then_some(0) }
    }

    pub fn status_line(&self) -> StatusLine {
        StatusLine(self.bar.clone())
    }

    /// Hides the bar while `print` writes to the terminal.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    /// Prints why an input failed, and counts it.
    pub fn fail(&mut self, input: &str, cause: &str) {
        self.failed += 1;
        self.aside(|| say(format_args!("{input}: {cause}")));
    }

    pub fn advance(&self) {
        if let Some(bar) = &self.bar {
            bar.inc(1);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        let Some(bar) = &self.bar else { return };
        let done = bar.position();
        let seconds = bar.elapsed().as_secs_f64();
        bar.finish_and_clear();
        let count =
            |count: Option<u64>, what| count.map(|count| format!(", {} {what}", HumanCount(count))).unwrap_or_default();
        say(format_args!(
            "{} of {} inputs in {seconds:.1} s ({:.1}/s){}{}{}",
            HumanCount(done),
            HumanCount(bar.length().unwrap_or(done)),
            done as f64 / seconds,
            count(self.detections, "detections"),
            count((self.failed > 0).then_some(self.failed), "failed"),
            count((self.earlier > 0).then_some(self.earlier), "done before"),
        ));
    }
}
