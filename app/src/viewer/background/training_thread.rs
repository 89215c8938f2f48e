//! Trains the Train task's cascade on a thread.

use std::{path::PathBuf, sync::mpsc};

use eframe::egui::{self, ColorImage, TextureHandle, TextureOptions};
use haarscope_jobs::{
    Cancel, Event as JobEvent, TrainingEvent,
    labels::{Label, LabelKind, Labelled},
    settings::Compute,
    train::Training,
};
use haarscope_media::source::Input;
use image::imageops::FilterType;

use super::{event_sender::EventSender, save_queue::SaveQueue};
use crate::viewer::model::{
    event::Event,
    notice::Topic,
    training::{LabelledPictures, TrainingNews},
};

/// The side of the picture of an object that the features are drawn on.
const EXAMPLE_SIDE: u32 = 96;

/// A running training. Dropping it ends the thread after the stage in hand, which is then not written.
pub struct TrainingThread {
    events: mpsc::Receiver<Event>,
    cancel: Cancel,
}

impl TrainingThread {
    /// Starts once `queue` has saved the frames that the labels refer to.
    pub fn start(
        ctx: &egui::Context,
        queue: &SaveQueue,
        pictures: LabelledPictures,
        output: PathBuf,
        compute: Compute,
    ) -> Self {
        let required = |rect| Label { rect, angle: 0.0, kind: LabelKind::Required };
        let labelled =
            |(path, boxes): (_, Vec<_>)| Labelled { path, labels: boxes.into_iter().map(required).collect() };
        let training = Training {
            output,
            starts_over: true,
            labelled: pictures.into_iter().map(labelled).collect(),
            compute: Compute { is_quiet_without_gpu: true, ..compute },
            ..Training::default()
        };
        let (sender, events) = EventSender::channel(ctx);
        let cancel = Cancel::new();
        let threads_cancel = cancel.clone();
        queue.push(move |_| sender.spawn(move |sender| train(&training, &threads_cancel, sender)));
        Self { events, cancel }
    }

    pub fn take_events(&self) -> impl Iterator<Item = Event> {
        self.events.try_iter()
    }
}

impl Drop for TrainingThread {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

fn train(training: &Training, cancel: &Cancel, sender: &EventSender) {
    let send = |news| _ = sender.send(Event::Training(news));
    let outcome = training.run(cancel, &mut |event| match event {
        JobEvent::Training(TrainingEvent::Begun { recipe, .. }) => {
            send(TrainingNews::Begun(recipe, example_object(&sender.ctx, &training.labelled)));
        }
        JobEvent::Training(TrainingEvent::Stage(stage, cascade)) => send(TrainingNews::Stage(stage, cascade)),
        other => {
            if let Some(message) = other.message() {
                sender.warn(Topic::Training, &message);
            }
        }
    });
    let outcome = outcome.map(|trained| (trained.ending, trained.score));
    send(TrainingNews::Ended(outcome.map_err(|error| format!("{error:#}"))));
}

/// Returns a small grey picture of the first object that can be read.
fn example_object(ctx: &egui::Context, labelled: &[Labelled]) -> Option<TextureHandle> {
    let object = labelled.iter().find_map(|Labelled { path, labels }| {
        let rect = labels.first()?.rect;
        let picture = Input::file(path).first_picture().ok()?;
        rect.intersect(picture.size().into())?.crop(&picture.image, 0.0).ok()
    })?;
    let small = object.resize_exact(EXAMPLE_SIDE, EXAMPLE_SIDE, FilterType::Triangle).into_luma8();
    let pixels = ColorImage::from_gray([EXAMPLE_SIDE as usize; 2], &small);
    Some(ctx.load_texture("training example", pixels, TextureOptions::LINEAR))
}
