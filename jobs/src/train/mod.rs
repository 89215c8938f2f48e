//! Trains a cascade from files. It reads the samples, resumes if it can, and saves the cascade after every stage.

mod cascade_file;
mod inputs;
mod options;
mod samples;
mod vec_file;

use anyhow::Result;
use haarscope_core::{
    Size, Workload,
    train::{Ending, Score, Step, Trainer},
};

use self::cascade_file::CascadeFile;
pub use self::options::Training;
use crate::{
    events::{Cancel, Event, Report, TrainingEvent},
    warnings::Warnings,
};

/// A finished cascade.
#[derive(Clone, Debug)]
pub struct Trained {
    /// The number of its stages.
    pub stages: usize,
    /// The smallest object that it can find.
    pub window: Size,
    /// Why the training has ended.
    pub ending: Ending,
    /// How it does on the objects and backgrounds that were kept aside.
    pub score: Score,
}

impl Training {
    /// Trains the cascade. Cancelling takes effect after the stage in hand, which is then not saved.
    pub fn run(&self, cancel: &Cancel, report: &mut Report) -> Result<Trained> {
        let mut params = self.params()?;
        let mut file = CascadeFile::open(self)?;
        let mut warnings = Warnings::default();
        let samples = self.read_samples(&mut warnings);
        warnings.report(report);
        let (samples, vec_size) = samples?;
        // A `.vec` file was made for one window, so that is kept if it is allowed.
        if let Some(size) = vec_size.filter(|_| self.window.is_none()) {
            let sized = params.clone().window(size.width, size.height);
            if sized.validate().is_ok() {
                params = sized;
            }
        }

        let objects = samples.objects();
        let backgrounds = samples.backgrounds();
        let mut trainer = Trainer::new(samples, &params, self.compute.options(Workload::default())?)?;
        let device = trainer.device().clone();
        report(Event::Training(TrainingEvent::Begun { objects, backgrounds, device, recipe: trainer.recipe() }));
        if let Some(stages) = file.resume(&mut trainer) {
            report(Event::Training(TrainingEvent::Resumed(stages)));
        }

        let ending = loop {
            cancel.check()?;
            let step = trainer.step();
            for notice in trainer.take_notices() {
                report(Event::Fallback(notice));
            }
            cancel.check()?;
            match step? {
                Step::Stage(stage) => {
                    file.save_stage(&trainer.xml())?;
                    report(Event::Training(TrainingEvent::Stage(stage, trainer.cascade()?)));
                }
                Step::Finished(ending) => break ending,
            }
        };
        file.save_finished(&trainer.xml(), report)?;
        let cascade = trainer.cascade()?;
        Ok(Trained { stages: cascade.stages().len(), window: cascade.window(), ending, score: trainer.score()? })
    }
}
