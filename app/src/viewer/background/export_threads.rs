//! Runs each export on a thread of its own, with progress and cancelling.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc, thread::JoinHandle};

use haarscope_jobs::Cancel;
use haarscope_media::source::Input;

use super::{
    event_sender::{EventSender, wait_briefly},
    export,
    export_progress::Reporter,
};
use crate::viewer::model::{
    event::Event,
    export::{ExportContent, ExportId},
};

use crate::viewer::slides::Gpu;

pub struct ExportThreads {
    sender: EventSender,
    gpu: Option<Gpu>,
    started: u64,
    running: BTreeMap<ExportId, (Cancel, JoinHandle<()>)>,
}

impl ExportThreads {
    /// Slides are drawn on `gpu`.
    pub fn new(sender: EventSender, gpu: Option<Gpu>) -> Self {
        Self { sender, gpu, started: 0, running: BTreeMap::new() }
    }

    /// Starts to write `content` to `path`. It never replaces any of `open_inputs`, and another file of the user's only
    /// with `overwrite`.
    pub fn start(&mut self, content: ExportContent, path: PathBuf, open_inputs: Arc<[Input]>, overwrite: bool) {
        self.started += 1;
        let id = ExportId(self.started);
        let reporter =
            Reporter { id, sender: self.sender.clone(), cancel: Cancel::new(), overwrite, gpu: self.gpu.clone() };
        let cancel = reporter.cancel.clone();
        let thread = std::thread::spawn(move || {
            let outcome = export::save(&content, &path, &open_inputs, &reporter);
            reporter.sender.send(Event::ExportEnded { id, content, path, outcome });
        });
        self.running.retain(|_, (_, thread)| !thread.is_finished());
        self.running.insert(id, (cancel, thread));
    }

    pub fn cancel(&self, id: ExportId) {
        if let Some((cancel, _)) = self.running.get(&id) {
            cancel.cancel();
        }
    }
}

impl Drop for ExportThreads {
    /// Cancels the running exports, and gives them a moment to remove their unfinished files.
    fn drop(&mut self) {
        for (cancel, _) in self.running.values() {
            cancel.cancel();
        }
        wait_briefly(|| self.running.values().all(|(_, thread)| thread.is_finished()));
    }
}
