//! Scores the settings against the open labels on a thread of its own, one picture at a time.

use std::{
    sync::{Arc, Weak, mpsc},
    thread,
};

use anyhow::Result;
use eframe::egui;
use haarscope_jobs::{
    evaluate::{Matching, USUAL_OVERLAP},
    labels::Labelled,
    settings::Settings,
};
use haarscope_media::source::Input;

use super::{
    event_sender::{EventSender, SETTLING_TIME},
    first_frame::FirstFrameSearch,
};
use crate::viewer::model::{
    event::Event,
    labels::{Mistake, PictureScore},
};

pub struct LabelScoring {
    ctx: egui::Context,
    job: Option<Job>,
}

/// A thread that scores one set of settings. Dropping the job stops it after the picture in hand.
struct Job {
    pictures: Arc<[Labelled]>,
    /// The thread holds only a weak reference, by which it sees whether the job still exists.
    settings: Arc<Settings>,
    events: mpsc::Receiver<Event>,
}

impl LabelScoring {
    pub fn new(ctx: &egui::Context) -> Self {
        Self { ctx: ctx.clone(), job: None }
    }

    /// Starts to score, unless these labels and settings are being scored already. It returns true if it has started.
    pub fn request(&mut self, pictures: &Arc<[Labelled]>, settings: &Settings) -> bool {
        if self.job.as_ref().is_some_and(|job| Arc::ptr_eq(&job.pictures, pictures) && *job.settings == *settings) {
            return false;
        }
        let (sender, events) = EventSender::channel(&self.ctx);
        let settings = Arc::new(settings.clone());
        let threads_pictures = pictures.clone();
        let threads_settings = Arc::downgrade(&settings);
        sender.spawn(move |sender| score_each(&threads_pictures, &threads_settings, sender));
        self.job = Some(Job { pictures: pictures.clone(), settings, events });
        true
    }

    pub fn stop(&mut self) {
        self.job = None;
    }

    pub fn take_events(&self) -> impl Iterator<Item = Event> {
        self.job.iter().flat_map(|job| job.events.try_iter())
    }
}

fn score_each(pictures: &[Labelled], settings: &Weak<Settings>, sender: &EventSender) {
    thread::sleep(SETTLING_TIME);
    let Some(settings) = settings.upgrade() else { return };
    let mut scanner = FirstFrameSearch::new(&settings, sender);
    for (index, picture) in pictures.iter().enumerate() {
        let scored =
            score(&mut scanner, index, picture).map_err(|error| format!("{}: {error:#}", picture.path.display()));
        if !sender.send(Event::PictureScored(scored)) {
            return;
        }
    }
}

fn score(scanner: &mut FirstFrameSearch, picture: usize, Labelled { path, labels }: &Labelled) -> Result<PictureScore> {
    let (_, boxes) = scanner.scan(&Input::file(path.clone()))?;
    let matching = Matching::new(labels, boxes.iter().map(|found| (found.rect, found.angle)), USUAL_OVERLAP);
    let missed = matching.missed(labels).map(|label| Mistake { picture, rect: label.rect, is_miss: true });
    let false_boxes = boxes.iter().zip(&matching.is_false).filter(|(_, is_false)| **is_false);
    let mistakes = missed.chain(false_boxes.map(|(found, _)| Mistake { picture, rect: found.rect, is_miss: false }));
    Ok(PictureScore { tally: matching.tally(labels), mistakes: mistakes.collect() })
}
