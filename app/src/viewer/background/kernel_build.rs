//! Builds the kernel that is being typed, on a thread of its own, so that the last good one keeps running meanwhile.

use std::{sync::mpsc, time::Duration};

use haarscope_core::{Backend, Detector, Options};
use haarscope_jobs::settings::UserKernelSource;

use super::event_sender::EventSender;
use crate::viewer::model::event::Event;

/// A build starts once the typing has paused for this long.
const TYPING_PAUSE: Duration = Duration::from_millis(250);

pub struct KernelBuilder {
    sender: EventSender,
    /// The channel to the thread, which starts with the first build.
    drafts: Option<mpsc::Sender<UserKernelSource>>,
    /// The draft whose build is being waited for.
    awaited: Option<UserKernelSource>,
}

impl KernelBuilder {
    pub fn new(sender: EventSender) -> Self {
        Self { sender, drafts: None, awaited: None }
    }

    /// Sets the draft that needs a build, if any does. Asking again for the same draft does nothing.
    pub fn request(&mut self, draft: Option<&UserKernelSource>) {
        if self.awaited.as_ref() == draft {
            return;
        }
        self.awaited = draft.cloned();
        let Some(draft) = draft else { return };
        let drafts = self.drafts.get_or_insert_with(|| {
            let (drafts, received) = mpsc::channel();
            self.sender.spawn(move |sender| build_each(&received, sender));
            drafts
        });
        let _ = drafts.send(draft.clone());
    }
}

fn build_each(drafts: &mpsc::Receiver<UserKernelSource>, sender: &EventSender) {
    // Whatever its backend, a detector sends a user's kernel to the best OpenCL device.
    let mut detector = Detector::with_options(Options::new().backend(Backend::Reference));
    while let Ok(first) = drafts.recv() {
        let draft = std::iter::from_fn(|| drafts.recv_timeout(TYPING_PAUSE).ok()).last().unwrap_or(first);
        let parameters = match &mut detector {
            Ok(detector) => detector.kernel_args(&draft.kernel()).map_err(|error| error.to_string()),
            Err(error) => Err(error.to_string()),
        };
        sender.send(Event::KernelBuilt(draft, parameters));
    }
}
