//! Lets a running export report its progress, and learn that it has been cancelled.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use anyhow::{Result, ensure};
use haarscope_core::Detector;

use super::event_sender::EventSender;
use crate::viewer::model::{
    event::Event,
    export::{ExportId, ExportProgress},
};

pub struct Reporter {
    pub id: ExportId,
    pub sender: EventSender,
    pub cancel_flag: Arc<AtomicBool>,
}

impl Reporter {
    pub fn is_cancelled(&self) -> bool {
        self.cancel_flag.load(Ordering::Relaxed)
    }

    /// Shows the progress in the window, and fails if the export has been cancelled.
    pub fn report(&self, progress: ExportProgress) -> Result<()> {
        self.sender.send(Event::ExportProgress(self.id, progress));
        ensure!(!self.is_cancelled(), "the export was cancelled");
        Ok(())
    }

    pub fn announce_fallbacks(&self, detector: &mut Detector) {
        self.sender.announce_fallbacks(detector);
    }
}
