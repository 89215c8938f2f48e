//! Works out each file's findings on a thread of its own, whenever its survey or its corrections change.

use std::{
    collections::BTreeMap,
    sync::{Arc, mpsc},
};

use eframe::egui;
use haarscope_jobs::hide::{Edits, Survey};

use super::event_sender::EventSender;
use crate::viewer::model::{event::Event, findings::Findings, review::ReviewedFile};

struct Job {
    survey: Arc<Survey>,
    edits: Edits,
    revision: u64,
}

/// A thread that works for one list of inputs. Dropping this stops it and its events.
pub struct SummingUp {
    jobs: mpsc::Sender<(usize, Job)>,
    events: mpsc::Receiver<Event>,
}

impl SummingUp {
    pub fn start(ctx: &egui::Context) -> Self {
        let (jobs, received) = mpsc::channel();
        let (sender, events) = EventSender::channel(ctx);
        sender.spawn(move |sender| sum_up_each(&received, sender));
        Self { jobs, events }
    }

    /// Asks for the findings of the input with this index, if it has been surveyed.
    pub fn request(&self, index: usize, file: &ReviewedFile) {
        if let Some((survey, edits)) = file.ready() {
            let _ =
                self.jobs.send((index, Job { survey: survey.clone(), edits: edits.clone(), revision: file.revision }));
        }
    }

    pub fn take_events(&self) -> impl Iterator<Item = Event> {
        self.events.try_iter()
    }
}

fn sum_up_each(jobs: &mpsc::Receiver<(usize, Job)>, sender: &EventSender) {
    for first in jobs {
        // Of the jobs that wait for one file, only the last is kept.
        let newest: BTreeMap<_, _> = [first].into_iter().chain(jobs.try_iter()).collect();
        for (file, Job { survey, edits, revision }) in newest {
            if !sender.send(Event::Findings(file, Arc::new(Findings::new(&survey, &edits, revision)))) {
                return;
            }
        }
    }
}
