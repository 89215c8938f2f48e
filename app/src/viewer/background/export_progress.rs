//! Runs an export's job, and turns its events into progress in the window and warnings for the end.

use std::collections::BTreeMap;

use anyhow::Result;
use haarscope_jobs::{Cancel, Event as JobEvent, Job, Work};

use super::event_sender::EventSender;
use crate::viewer::model::{
    event::Event,
    export::{ExportId, ExportProgress},
    notice::Topic,
};

use crate::viewer::slides::Gpu;

pub struct Reporter {
    pub id: ExportId,
    pub sender: EventSender,
    pub cancel: Cancel,
    /// True if the user has agreed that their own files may be replaced.
    pub overwrite: bool,
    pub gpu: Option<Gpu>,
}

/// What a job has reported by the time that it has ended.
#[derive(Default)]
pub struct JobLog {
    pub files: usize,
    pub warnings: Vec<String>,
    pub to_check: Vec<String>,
    /// The name of each input that has failed, and the cause.
    pub failures: Vec<(String, anyhow::Error)>,
}

impl Reporter {
    /// Runs a job. The log is filled even if that fails or is cancelled.
    pub fn run<W: Work>(&self, mut job: Job<W>, log: &mut JobLog) -> Result<()> {
        job.settings.compute.is_quiet_without_gpu = true;
        job.overwrite = self.overwrite;
        let count = job.inputs.listed.len();
        let is_one_video = !job.saves_files() || job.has_one_output();
        let mut finished = 0;
        // The share that is done of each input under way.
        let mut shares = BTreeMap::new();
        let mut report = |event: JobEvent| {
            match event {
                JobEvent::Progress { frames, total, .. } if is_one_video => {
                    return self.show(ExportProgress::Frames { done: frames, total });
                }
                JobEvent::Progress { input, frames, total: Some(total), .. } if input >= finished => {
                    shares.insert(input, frames as f32 / total.max(1) as f32);
                }
                JobEvent::Finished { files, .. } => {
                    shares.remove(&finished);
                    finished += 1;
                    log.files += files;
                }
                JobEvent::Fallback(notice) => self.sender.warn(Topic::Device, &notice),
                JobEvent::Warning(warning) => log.warnings.push(warning),
                JobEvent::ToCheck(_) => log.to_check.extend(event.message()),
                JobEvent::Failed { input, error } => log.failures.push((input, error)),
                _ => {}
            }
            if !is_one_video {
                let share = (finished as f32 + shares.values().sum::<f32>()) / count as f32;
                self.show(ExportProgress::Files { number: count.min(finished + 1), count, share });
            }
        };
        job.run(&self.cancel, &mut report).map(drop)
    }

    pub fn show(&self, progress: ExportProgress) {
        self.sender.send(Event::ExportProgress(self.id, progress));
    }
}
