//! Trains the Train task's cascade on a thread, and writes it.

use std::{
    path::{Path, PathBuf},
    sync::mpsc,
};

use anyhow::{Result, ensure};
use eframe::egui::{self, ColorImage, TextureOptions};
use haarscope_core::{
    Options,
    train::{Ending, Samples, Score, Step, TrainParams, Trainer},
};
use image::imageops;

use super::{event_sender::EventSender, save_queue::SaveQueue};
use crate::{
    evaluate::truth::{Label, LabelKind},
    export::Outputs,
    source::path_text,
    train::{add_labelled, each_picture},
    viewer::analysis::analyzer::worth_showing,
    viewer::model::{
        event::Event,
        notice::Topic,
        training::{LabelledPictures, TrainingNews},
    },
    warnings::Warnings,
};

/// The side of the picture of an object that the features are drawn on.
const EXAMPLE_SIDE: u32 = 96;

/// A running training. Dropping it ends the thread after the stage in hand, which is then not written.
pub struct TrainingThread(mpsc::Receiver<Event>);

impl TrainingThread {
    /// Starts once `queue` has saved the frames that the labels refer to.
    pub fn start(
        ctx: &egui::Context,
        queue: &SaveQueue,
        pictures: LabelledPictures,
        output: PathBuf,
        options: Options,
    ) -> Self {
        let (sender, events) = EventSender::channel(ctx);
        queue.push(move |_| {
            sender.spawn(move |sender| {
                let outcome = train(&pictures, &output, options, sender).map_err(|error| format!("{error:#}"));
                sender.send(Event::Training(TrainingNews::Ended(outcome)));
            });
        });
        Self(events)
    }

    pub fn take_events(&self) -> impl Iterator<Item = Event> {
        self.0.try_iter()
    }
}

fn train(
    pictures: &LabelledPictures,
    output: &Path,
    options: Options,
    sender: &EventSender,
) -> Result<(Ending, Score)> {
    let mut samples = Samples::new();
    let mut warnings = Warnings::default();
    let mut example = None;
    let (paths, boxes): (Vec<_>, Vec<_>) = pictures.iter().map(|(path, boxes)| (path.as_path(), boxes)).unzip();
    each_picture(&paths, &mut warnings, |index, picture, warnings| {
        let labels: Vec<_> =
            boxes[index].iter().map(|&rect| Label { rect, angle: 0.0, kind: LabelKind::Required }).collect();
        add_labelled(&mut samples, (&path_text(paths[index]), &picture), &labels, true, warnings);
        let whole = haarscope_core::Rect::new(0, 0, picture.width(), picture.height());
        if let Some(rect) = boxes[index].first().and_then(|rect| rect.intersect(whole)).filter(|_| example.is_none()) {
            let part = imageops::crop_imm(&picture, rect.x as u32, rect.y as u32, rect.width, rect.height);
            let small = imageops::resize(&*part, EXAMPLE_SIDE, EXAMPLE_SIDE, imageops::FilterType::Triangle);
            let pixels = ColorImage::from_gray([EXAMPLE_SIDE as usize; 2], &small);
            example = Some(sender.ctx.load_texture("training example", pixels, TextureOptions::LINEAR));
        }
    });
    for warning in &warnings.take() {
        sender.warn(Topic::Training, warning);
    }
    let mut trainer = Trainer::new(samples, &TrainParams::new(), options)?;
    sender.send(Event::Training(TrainingNews::Begun(trainer.recipe(), example)));
    // A first cascade is written after every stage. An earlier one stays until the new one is finished.
    let is_first = !output.exists();
    loop {
        let step = trainer.step()?;
        for notice in worth_showing(trainer.take_notices()) {
            sender.warn(Topic::Training, &notice);
        }
        let file = Outputs::default().write(output, &[trainer.xml().as_bytes()])?;
        let stage = match step {
            Step::Stage(stage) => stage,
            Step::Finished(ending) => return file.commit().and_then(|()| Ok((ending, trainer.score()?))),
        };
        ensure!(sender.send(Event::Training(TrainingNews::Stage(stage, trainer.cascade()?))), "it was stopped");
        if is_first {
            file.commit()?;
        }
    }
}
