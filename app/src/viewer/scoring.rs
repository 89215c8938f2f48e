//! Scores the open labels on a thread of its own, a picture at a time, for one set of settings.

use std::{
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use anyhow::{Result, bail};
use eframe::egui;
use haarscope_core::{Detector, Rect};

use crate::{
    evaluate::{Matching, Tally, USUAL_OVERLAP, truth::Labelled},
    pipeline::Finder,
    settings::{CascadeName, Settings},
    source::{Input, Pull},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    pub picture: usize,
    pub rect: Rect,
    /// If not, it is a false positive.
    pub is_miss: bool,
}

pub struct Scoring {
    pub labelled: Arc<[Labelled]>,
    pub settings: Settings,
    news: mpsc::Receiver<Result<(Tally, Vec<Mistake>)>>,
    pub done: usize,
    pub total: Tally,
    pub mistakes: Vec<Mistake>,
    /// Why each picture that could not be scored could not.
    pub troubles: Vec<String>,
}

fn score(
    finder: &Finder,
    detector: &mut Detector,
    picture: usize,
    Labelled { path, labels }: &Labelled,
) -> Result<(Tally, Vec<Mistake>)> {
    let Pull::Picture(frame) = Input::File(path.clone(), None).open()?.pull()? else { bail!("it holds no frames") };
    let boxes = detector.detect(finder.first(), &frame, &finder.params)?;
    let matching = Matching::new(labels, boxes.iter().map(|found| (found.rect, found.angle)), USUAL_OVERLAP);
    let missed = matching.missed(labels).map(|label| (label.rect, true));
    let wrong =
        boxes.iter().zip(&matching.is_false).filter(|(_, is_false)| **is_false).map(|(found, _)| (found.rect, false));
    Ok((
        matching.tally(labels),
        missed.chain(wrong).map(|(rect, is_miss)| Mistake { picture, rect, is_miss }).collect(),
    ))
}

impl Scoring {
    /// Dropping it stops the thread after the picture in hand.
    pub fn start(ctx: &egui::Context, labelled: Arc<[Labelled]>, settings: Settings) -> Self {
        let ((sender, news), job) = (mpsc::channel(), (ctx.clone(), labelled.clone(), settings.clone()));
        thread::spawn(move || {
            let (ctx, labelled, settings) = job;
            // While a slider is being dragged, each of these threads is dropped before it has begun.
            thread::sleep(Duration::from_millis(250));
            sender.send(Ok(Default::default())).ok()?;
            let mut tools = Finder::new(&settings, CascadeName::load)
                .and_then(|finder| Ok((finder, Detector::with_options(settings.options())?)));
            labelled.iter().enumerate().try_for_each(|(index, picture)| {
                let scored = match &mut tools {
                    Ok((finder, detector)) => score(finder, detector, index, picture)
                        .map_err(|error| error.context(picture.path.display().to_string())),
                    Err(error) => Err(anyhow::anyhow!("{error:#}")),
                };
                sender.send(scored).ok().map(|()| ctx.request_repaint())
            })
        });
        Self { labelled, settings, news, done: 0, total: Tally::default(), mistakes: Vec::new(), troubles: Vec::new() }
    }

    pub fn catch_up(&mut self) {
        for scored in self.news.try_iter() {
            self.done += 1;
            match scored {
                Ok((tally, mistakes)) => {
                    self.total = self.total + tally;
                    self.mistakes.extend(mistakes);
                }
                Err(error) => self.troubles.push(format!("{error:#}")),
            }
        }
    }

    /// The thread's first word is only to ask whether it is still wanted.
    pub fn pictures_done(&self) -> usize {
        self.done.saturating_sub(1)
    }
}
