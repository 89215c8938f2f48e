//! Runs each export on a thread of its own, with progress and cancelling.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, Ordering},
    },
};

use haarscope_core::Detector;

use super::{
    event_sender::{EventSender, wait_briefly},
    export,
};
use crate::{
    source::Input,
    viewer::model::{
        event::Event,
        export::{ExportContent, ExportId},
        notice::Topic,
    },
};

pub struct ExportThreads {
    sender: EventSender,
    started: u64,
    /// The flag that cancels each export. Its thread owns the flag, so a dead reference means that the thread has ended.
    cancel_flags: BTreeMap<ExportId, Weak<AtomicBool>>,
}

impl ExportThreads {
    pub fn new(sender: EventSender) -> Self {
        Self { sender, started: 0, cancel_flags: BTreeMap::new() }
    }

    /// Starts to write `content` to `path`. It refuses to replace any of `open_inputs`.
    pub fn start(&mut self, content: ExportContent, path: PathBuf, open_inputs: Arc<[Input]>) {
        self.started += 1;
        let (id, is_cancelled) = (ExportId(self.started), Arc::new(AtomicBool::new(false)));
        self.cancel_flags.retain(|_, flag| flag.strong_count() > 0);
        self.cancel_flags.insert(id, Arc::downgrade(&is_cancelled));
        self.sender.spawn(move |sender| {
            let progress = |frame: u64, detector: &mut Detector| {
                sender.announce_fallbacks(detector);
                sender.send(Event::ExportProgress(id, frame));
                !is_cancelled.load(Ordering::Relaxed)
            };
            let outcome = export::save(&content, &path, &open_inputs, &progress).map(|warnings| {
                warnings.into_iter().for_each(|warning| _ = sender.send(Event::Warning(Topic::Export, warning)));
            });
            sender.send(Event::ExportEnded { id, content, path, outcome });
        });
    }

    pub fn cancel(&self, id: ExportId) {
        if let Some(flag) = self.cancel_flags.get(&id).and_then(Weak::upgrade) {
            flag.store(true, Ordering::Relaxed);
        }
    }
}

impl Drop for ExportThreads {
    /// Cancels the running exports, and gives them a moment to remove their unfinished files.
    fn drop(&mut self) {
        self.cancel_flags.keys().for_each(|&id| self.cancel(id));
        wait_briefly(|| self.cancel_flags.values().all(|flag| flag.strong_count() == 0));
    }
}
