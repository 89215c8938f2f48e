//! Surveys every open file for the Hide task on a thread of its own, the file on screen first.

use std::{
    collections::BTreeSet,
    sync::{
        Arc, Weak,
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::{Result, ensure};
use eframe::egui;
use haarscope_jobs::{
    hide::Surveyor,
    settings::{ClassifierName, Settings},
};
use haarscope_media::source::Input;

use super::{
    corrections::CorrectionsReader,
    event_sender::{EventSender, SETTLING_TIME, open_detector, wait_briefly},
};
use crate::viewer::model::{event::Event, notice::Topic, review::SurveyState};

pub struct HideSurveys {
    ctx: egui::Context,
    job: Option<Job>,
    /// Each thread holds a clone until it ends, also after its job has been dropped.
    running: Arc<()>,
}

/// A thread that surveys one list of inputs with one set of settings. Dropping the job stops it within a frame.
struct Job {
    inputs: Arc<[Input]>,
    settings: Settings,
    /// The index of the input on screen. The thread's reference is weak, and tells it whether the job still exists.
    selected: Arc<AtomicUsize>,
    events: mpsc::Receiver<Event>,
}

impl HideSurveys {
    pub fn new(ctx: &egui::Context) -> Self {
        Self { ctx: ctx.clone(), job: None, running: Arc::default() }
    }

    /// Starts to survey, unless that is being done with these settings already. It returns true if it has started.
    pub fn request(&mut self, inputs: &Arc<[Input]>, settings: Settings, selected: usize) -> bool {
        if let Some(job) = self.job.as_ref().filter(|job| Arc::ptr_eq(&job.inputs, inputs) && job.settings == settings)
        {
            job.selected.store(selected, Ordering::Relaxed);
            return false;
        }
        let (sender, events) = EventSender::channel(&self.ctx);
        let job = Job { inputs: inputs.clone(), settings, selected: Arc::new(selected.into()), events };
        let inputs = job.inputs.clone();
        let settings = job.settings.clone();
        let selected = Arc::downgrade(&job.selected);
        let running = self.running.clone();
        sender.spawn(move |sender| {
            survey_each(&inputs, &settings, &selected, sender);
            drop(running);
        });
        self.job = Some(job);
        true
    }

    pub fn stop(&mut self) {
        self.job = None;
    }

    pub fn take_events(&self) -> impl Iterator<Item = Event> {
        self.job.iter().flat_map(|job| job.events.try_iter())
    }
}

impl Drop for HideSurveys {
    /// Drivers can crash if the process exits in the middle of a call, so the frame in hand is waited for.
    fn drop(&mut self) {
        self.stop();
        wait_briefly(|| Arc::strong_count(&self.running) == 1);
    }
}

fn survey_each(inputs: &[Input], settings: &Settings, selected: &Weak<AtomicUsize>, sender: &EventSender) {
    thread::sleep(SETTLING_TIME);
    let load = || anyhow::Ok((Surveyor::new(settings, ClassifierName::load)?, open_detector(settings, inputs)?));
    let mut loaded = None;
    let mut reader = CorrectionsReader::new(inputs);
    let mut to_do: BTreeSet<_> = (0..inputs.len()).collect();
    while let Some(selected) = selected.upgrade().map(|selected| selected.load(Ordering::Relaxed))
        && let Some(index) = to_do.take(&selected).or_else(|| to_do.pop_first())
    {
        let corrections = reader.read(&inputs[index], |error| sender.warn(Topic::Corrections, &error));
        sender.send(Event::CorrectionsRead(index, corrections));
        let mut progress = |frames| -> Result<()> {
            ensure!(sender.send(Event::HideSurvey(index, SurveyState::Running(frames))), "the scan was stopped");
            Ok(())
        };
        let surveyed = match loaded.get_or_insert_with(load) {
            Ok((surveyor, detector)) => {
                let survey = surveyor.survey(&inputs[index], detector, &mut progress);
                sender.announce_fallbacks(detector);
                survey.map_err(|error| format!("{error:#}"))
            }
            Err(error) => Err(format!("{error:#}")),
        };
        sender.send(Event::HideSurvey(
            index,
            surveyed.map_or_else(SurveyState::Failed, |survey| SurveyState::Done(Arc::new(survey))),
        ));
    }
}
