//! Prints a job's events: results on stdout, and messages and progress on stderr.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use anyhow::{Context, Result};
use haarscope_jobs::{Cancel, DownloadEvent, Event, Phase};
use haarscope_media::{
    paths::path_text,
    text::{printable_lines, quoted},
};
use indicatif::{ProgressBar, ProgressStyle};

use super::{messages::say, progress::Progress};

#[derive(Default)]
pub struct Printer {
    /// Stops the job if its results cannot be printed.
    pub cancel: Cancel,
    /// True if the job also saves files, and so must go on when the reader of stdout has gone.
    pub ignores_closed_pipe: bool,
    /// True to show the bar even for one input, because that prints nothing else for a long time.
    pub shows_bar_for_one_input: bool,
    progress: Option<Progress>,
    download: Option<ProgressBar>,
    /// What to look at. It is printed when the job has ended.
    to_check: Vec<String>,
    stdout_error: Option<io::Error>,
}

impl Printer {
    pub fn print(&mut self, event: Event) {
        match &event {
            &Event::Started { inputs, done_before } => {
                let is_long = inputs + done_before > 1 || self.shows_bar_for_one_input;
                if is_long && io::stderr().is_terminal() {
                    self.progress = Some(Progress::new(inputs, done_before));
                }
            }
            Event::Results(text) => self.print_results(text),
            Event::ToCheck(_) => return self.to_check.extend(event.message()),
            Event::Download(download) => self.show_download(download),
            Event::UnappliedCorrections(path) => {
                let command = command_with_boxes(path);
                return say(format_args!(
                    "some corrections uncover a face, and are not applied. To apply them, run: {command}"
                ));
            }
            _ => self.show_progress(&event),
        }
        if let Some(message) = event.message() {
            self.aside(|| say(message));
        }
    }

    /// Hides the bars while `print` writes to the terminal.
    fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.download.as_ref().or(self.progress.as_ref().map(|progress| &progress.bar)) {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    fn print_results(&mut self, text: &[u8]) {
        let escaped = io::stdout().is_terminal().then(|| printable_lines(&String::from_utf8_lossy(text)));
        let text = escaped.as_ref().map_or(text, String::as_bytes);
        let write = || io::stdout().write_all(text).and_then(|()| io::stdout().flush());
        let written = if self.progress.is_some() && io::stdout().is_terminal() { self.aside(write) } else { write() };
        match written {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && self.ignores_closed_pipe => {}
            Err(error) => {
                self.stdout_error.get_or_insert(error);
                self.cancel.cancel();
            }
        }
    }

    fn show_download(&mut self, event: &DownloadEvent) {
        match *event {
            DownloadEvent::Started { bytes, .. } => {
                let style = ProgressStyle::with_template("{wide_bar} {percent}%").expect("a valid template");
                self.download = Some(ProgressBar::new(bytes).with_style(style));
            }
            DownloadEvent::Received(bytes) => {
                if let Some(bar) = &self.download {
                    bar.set_position(bytes);
                }
            }
            DownloadEvent::Waiting(_) => {}
            // Dropping a bar clears it.
            DownloadEvent::Saved(_) => self.download = None,
        }
    }

    fn show_progress(&mut self, event: &Event) {
        let Some(progress) = &mut self.progress else { return };
        match *event {
            Event::Progress { phase, frames, total, .. } => {
                let verb = if phase == Phase::Reading { "read" } else { "wrote" };
                let of_total = total.map(|total| format!(" of {total}")).unwrap_or_default();
                progress.bar.set_message(format!("{verb} {frames}{of_total} frames"));
            }
            Event::Failed { .. } => progress.failed += 1,
            Event::Finished { detections, .. } => {
                progress.detections += detections;
                progress.bar.inc(1);
            }
            _ => {}
        }
    }

    /// Ends the progress bar, and returns what to look at.
    pub fn take_to_check(&mut self) -> Vec<String> {
        self.progress = None;
        std::mem::take(&mut self.to_check)
    }

    /// Returns the job's outcome, unless its results could not be printed.
    pub fn finish<T>(mut self, outcome: Result<T>) -> Result<T> {
        match self.stdout_error.take() {
            Some(error) => Err(error).context("cannot write the results"),
            None => outcome,
        }
    }
}

/// Returns this very command with one more `--boxes`, in a form that can be pasted into a shell.
fn command_with_boxes(path: &Path) -> String {
    let mut words: Vec<_> = std::env::args_os().collect();
    // It goes straight after the program and the command, since a later `--` would make it an input.
    words.splice(2..2, ["--boxes".into(), path.into()]);
    Vec::from_iter(words.iter().map(|word| quoted(&path_text(word.as_ref())).into_owned())).join(" ")
}

/// Calls `work` with a function that prints its events.
pub fn printing<T>(work: impl FnOnce(&mut dyn FnMut(Event)) -> Result<T>) -> Result<T> {
    let mut printer = Printer::default();
    let outcome = work(&mut |event| printer.print(event));
    printer.finish(outcome)
}
