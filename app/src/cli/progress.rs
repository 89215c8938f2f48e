//! The progress bar and the final summary, which are shown when stderr is a terminal.

use std::time::Duration;

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressState, ProgressStyle};

use super::messages::say;

const TICK: Duration = Duration::from_millis(500);

pub struct Progress {
    pub bar: ProgressBar,
    /// The number of inputs that an earlier run finished.
    done_before: u64,
    pub failed: u64,
    pub detections: u64,
}

impl Progress {
    pub fn new(inputs: usize, done_before: usize) -> Self {
        let pace = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            if state.pos() > 0 {
                let _ = write!(out, "{:.1}/s  {:#} left", state.per_sec(), HumanDuration(state.eta()));
            }
        };
        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}  {pace}  {msg}");
        let bar = ProgressBar::new(inputs as u64).with_style(style.expect("a valid template").with_key("pace", pace));
        bar.enable_steady_tick(TICK);
        Self { bar, done_before: done_before as u64, failed: 0, detections: 0 }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        let done = self.bar.position();
        let seconds = self.bar.elapsed().as_secs_f64();
        self.bar.finish_and_clear();
        let all = HumanCount(self.bar.length().unwrap_or(done));
        let mut summary =
            format!("{} of {all} inputs in {seconds:.1} s ({:.1}/s)", HumanCount(done), done as f64 / seconds);
        for (count, what) in
            [(self.detections, "detections"), (self.failed, "failed"), (self.done_before, "done before")]
        {
            if count > 0 {
                summary += &format!(", {} {what}", HumanCount(count));
            }
        }
        say(summary);
    }
}
