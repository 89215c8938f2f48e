//! Saves the user's work on a thread, in the order in which it was done.

use std::{
    sync::mpsc,
    thread::{self, JoinHandle},
};

use super::event_sender::EventSender;

type Job = Box<dyn FnOnce(&EventSender) + Send>;

/// Runs one job after another. Dropping it waits until all have run.
pub struct SaveQueue(Option<(mpsc::Sender<Job>, JoinHandle<()>)>);

impl SaveQueue {
    pub fn start(sender: EventSender) -> Self {
        let (jobs, received) = mpsc::channel::<Job>();
        Self(Some((jobs, thread::spawn(move || received.into_iter().for_each(|job| job(&sender))))))
    }

    pub fn push(&self, job: impl FnOnce(&EventSender) + Send + 'static) {
        if let Some((jobs, _)) = &self.0 {
            let _ = jobs.send(Box::new(job));
        }
    }
}

impl Drop for SaveQueue {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.0.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}
