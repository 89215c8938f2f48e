//! Runs each export on a thread of its own, with progress and cancelling.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, Ordering},
    },
};

use super::{
    event_sender::{EventSender, wait_briefly},
    export,
    export_progress::Reporter,
};
use crate::{
    source::Input,
    viewer::model::{
        event::Event,
        export::{ExportContent, ExportId},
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
        let id = ExportId(self.started);
        let cancel_flag = Arc::new(AtomicBool::new(false));
        self.cancel_flags.retain(|_, flag| flag.strong_count() > 0);
        self.cancel_flags.insert(id, Arc::downgrade(&cancel_flag));
        self.sender.spawn(move |sender| {
            let outcome =
                export::save(&content, &path, &open_inputs, &Reporter { id, sender: sender.clone(), cancel_flag });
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
        for &id in self.cancel_flags.keys() {
            self.cancel(id);
        }
        wait_briefly(|| self.cancel_flags.values().all(|flag| flag.strong_count() == 0));
    }
}
