//! Follows the boxes that the user has drawn through their video, on a thread of its own.

use std::sync::{Arc, mpsc};

use anyhow::ensure;
use eframe::egui;
use haarscope_jobs::hide::{Edits, Survey};
use haarscope_media::source::Input;

use super::event_sender::EventSender;
use crate::viewer::model::{event::Event, notice::Topic};

pub struct BoxFollowing {
    ctx: egui::Context,
    job: Option<Job>,
}

/// Dropping the job stops its thread within a frame.
struct Job {
    input: Input,
    /// The thread's reference is weak, and tells it whether the job still exists.
    edits: Arc<Edits>,
    events: mpsc::Receiver<Event>,
}

impl BoxFollowing {
    pub fn new(ctx: &egui::Context) -> Self {
        Self { ctx: ctx.clone(), job: None }
    }

    /// Starts to follow the boxes of the input with this index, unless that is being done already.
    pub fn request(&mut self, file: usize, input: &Input, survey: &Arc<Survey>, edits: &Edits) {
        if self.job.as_ref().is_some_and(|job| job.input == *input && *job.edits == *edits) {
            return;
        }
        let (sender, events) = EventSender::channel(&self.ctx);
        let job = Job { input: input.clone(), edits: Arc::new(edits.clone()), events };
        let wanted = Arc::downgrade(&job.edits);
        let input = input.clone();
        let survey = survey.clone();
        let before = edits.clone();
        sender.spawn(move |sender| {
            let mut go_on = || {
                ensure!(wanted.strong_count() > 0, "it was stopped");
                Ok(())
            };
            match before.followed(&survey, &input, &mut go_on) {
                Ok(followed) => _ = sender.send(Event::BoxesFollowed { file, before, followed }),
                Err(error) => sender.warn(Topic::Corrections, &format!("your box cannot be followed: {error:#}")),
            }
        });
        self.job = Some(job);
    }

    pub fn stop(&mut self) {
        self.job = None;
    }

    pub fn take_events(&self) -> impl Iterator<Item = Event> {
        self.job.iter().flat_map(|job| job.events.try_iter())
    }
}
