//! Makes the filmstrip's thumbnails and counts. Only those in view are made, so a folder of any size opens at once.

use std::{
    ops::Range,
    sync::{Arc, mpsc},
    thread,
};

use eframe::egui::{self, TextureOptions};
use haarscope_jobs::settings::Settings;
use haarscope_media::source::Input;

use super::{
    event_sender::{EventSender, SETTLING_TIME},
    first_frame::FirstFrameSearch,
};
use crate::viewer::{
    model::event::{Event, Thumbnail},
    texture,
};

pub struct ThumbnailMaker {
    ctx: egui::Context,
    job: Option<Job>,
}

/// A thread that works on one list of inputs with one set of settings. Dropping the job stops it and its events.
struct Job {
    inputs: Arc<[Input]>,
    /// Without settings, nothing is searched for or counted.
    settings: Option<Settings>,
    visible: Range<usize>,
    /// Each message replaces the thread's list of indices to do, which it works through from the end.
    to_do: mpsc::Sender<Vec<usize>>,
    events: mpsc::Receiver<Event>,
}

impl ThumbnailMaker {
    pub fn new(ctx: &egui::Context) -> Self {
        Self { ctx: ctx.clone(), job: None }
    }

    /// Stops if the inputs or the settings have changed. It then returns true, because the thumbnails are out of date.
    pub fn stop_if_outdated(&mut self, inputs: &Arc<[Input]>, settings: Option<&Settings>) -> bool {
        self.job.take_if(|job| !Arc::ptr_eq(&job.inputs, inputs) || job.settings.as_ref() != settings).is_some()
    }

    /// Asks for the thumbnails in `visible` that are not made yet.
    pub fn request(
        &mut self,
        inputs: &Arc<[Input]>,
        settings: Option<&Settings>,
        visible: Range<usize>,
        is_made: impl Fn(usize) -> bool,
    ) {
        if visible.is_empty() {
            return;
        }
        let job = self.job.get_or_insert_with(|| {
            let (to_do, lists) = mpsc::channel();
            let (sender, events) = EventSender::channel(&self.ctx);
            let threads_inputs = inputs.clone();
            let threads_settings = settings.cloned();
            sender.spawn(move |sender| make_each(&threads_inputs, threads_settings.as_ref(), &lists, sender));
            Job { inputs: inputs.clone(), settings: settings.cloned(), visible: 0..0, to_do, events }
        });
        if job.visible != visible {
            let _ = job.to_do.send(visible.clone().rev().filter(|&index| !is_made(index)).collect());
            job.visible = visible;
        }
    }

    pub fn take_events(&self) -> impl Iterator<Item = Event> {
        self.job.iter().flat_map(|job| job.events.try_iter())
    }
}

fn make_each(inputs: &[Input], settings: Option<&Settings>, lists: &mpsc::Receiver<Vec<usize>>, sender: &EventSender) {
    thread::sleep(SETTLING_TIME);
    let mut scanner = settings.map(|settings| FirstFrameSearch::new(settings, sender));
    let mut to_do = Vec::new();
    loop {
        match (lists.try_recv(), to_do.pop()) {
            (Ok(newer), _) => to_do = newer,
            (Err(mpsc::TryRecvError::Disconnected), _) => return,
            (Err(mpsc::TryRecvError::Empty), None) => to_do = lists.recv().unwrap_or_default(),
            (Err(mpsc::TryRecvError::Empty), Some(index)) => {
                let counted = match &mut scanner {
                    Some(scanner) => scanner.scan(&inputs[index]).map(|(picture, found)| (picture, Some(found.len()))),
                    None => inputs[index].first_picture().map(|picture| (picture, None)),
                };
                let thumbnail = counted.map(|(picture, detections)| Thumbnail {
                    texture: texture::upload(&sender.ctx, &picture.image.thumbnail(192, 128), TextureOptions::LINEAR),
                    detections,
                });
                sender.send(Event::Thumbnail(index, thumbnail.map_err(|error| format!("{error:#}"))));
            }
        }
    }
}
