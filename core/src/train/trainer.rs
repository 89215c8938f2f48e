//! The `Trainer`, which adds one stage at a time and decides when to stop.

use std::fmt;

use fastrand::Rng;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{
    boosting::boost,
    candidates::Candidate,
    file,
    mining::Miner,
    params::TrainParams,
    positives,
    recipe::Recipe,
    samples::{Background, Object, Samples},
    score::Score,
    stage::TrainedStage,
};
use crate::{Cascade, Detector, Device, Error, Options, Result, cascade::tables::Tables, limits};

/// One in this many objects and backgrounds is kept aside for the score.
const KEPT_ASIDE: usize = 15;
/// With fewer negatives than this, and than half of those that it looked for, a stage would only learn them by heart.
const FEWEST_NEGATIVES: usize = 300;
/// A stage that passes more than this share of its negatives is not worth adding.
const USELESS_FALSE_ALARM_RATE: f64 = 0.95;

/// What one call of [`Trainer::step`] did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// It added a stage.
    Stage(StageSummary),
    /// The cascade is finished.
    Finished(Ending),
}

/// How a stage did on the samples that it was trained on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct StageSummary {
    /// Its number, counted from 1.
    pub number: usize,
    /// The number of its trees.
    pub trees: usize,
    /// The number of positive samples.
    pub positives: usize,
    /// The number of negative samples.
    pub negatives: usize,
    /// The share of the positives that it passes.
    pub hit_rate: f64,
    /// The share of the negatives that it passes.
    pub false_alarm_rate: f64,
    /// The share of all background windows that the stages before it accepted.
    pub false_hit_rate: f64,
}

/// Why training ended. It prints as a sentence for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The cascade has as many stages as were asked for, or as it may have.
    AllStages,
    /// The backgrounds have too few windows left that the cascade accepts.
    NegativesRanOut,
    /// No stage could tell the remaining negatives from the objects.
    Inseparable,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::AllStages => "All stages are trained.",
            Self::NegativesRanOut => "The negatives ran out: the cascade rejects nearly all of the backgrounds.",
            Self::Inseparable => {
                "No further stage can tell the objects from the backgrounds. Do the backgrounds show the object?"
            }
        })
    }
}

/// A cascade in training, with its samples and its device.
pub struct Trainer {
    recipe: Recipe,
    stage_count: usize,
    seed: u64,
    fingerprint: u32,
    /// Those to train on, then those that are kept aside.
    objects: [Vec<Object>; 2],
    backgrounds: [Vec<Background>; 2],
    stages: Vec<TrainedStage>,
    detector: Detector,
    pool: ThreadPool,
    notices: Vec<String>,
}

/// Shuffles some samples, and splits off those to keep aside.
fn set_some_aside<T>(mut all: Vec<T>, random: &mut Rng) -> [Vec<T>; 2] {
    random.shuffle(&mut all);
    let aside = all.split_off(all.len() - all.len() / KEPT_ASIDE);
    [all, aside]
}

impl Trainer {
    /// Chooses a recipe and opens the device. One in 15 of the objects and of the backgrounds is kept aside.
    pub fn new(samples: Samples, params: &TrainParams, options: Options) -> Result<Self> {
        params.validate()?;
        if samples.objects() == 0 {
            return Err(Error::Invalid("there are no objects to train on".into()));
        }
        let recipe = Recipe::choose(&samples.objects, params);
        let table_bytes = 4 * (recipe.positives + recipe.negatives) as u64 * recipe.window.area();
        if table_bytes > limits::STAGE_BYTES {
            return Err(Error::Invalid(format!(
                "{} positives and {} negatives of {} take {} GiB, and the limit is {}: use fewer, or a smaller window",
                recipe.positives,
                recipe.negatives,
                recipe.window,
                table_bytes.div_ceil(1 << 30),
                limits::STAGE_BYTES >> 30
            )));
        }
        let Recipe { window, mirror, positives, negatives, min_hit_rate, max_false_alarm_rate, .. } = recipe;
        let form = [window.width, window.height, recipe.is_lbp().into(), mirror.into()].map(f64::from);
        let amounts = [positives as f64, negatives as f64, min_hit_rate, max_false_alarm_rate, params.seed as f64];
        let fingerprint = samples.fingerprint(&[&form[..], &amounts].concat());

        let mut notices = Vec::new();
        if samples.were_shrunk() {
            let limit = limits::BACKGROUND_PIXELS / 1_000_000;
            notices.push(format!("the backgrounds have over {limit} megapixels, so the largest were shrunk"));
        }
        let is_small = |object: &&Object| object.region.side() < (window.area() as f64).sqrt();
        if let small @ 1.. = samples.objects.iter().filter(is_small).count() {
            let all = samples.objects();
            notices.push(format!(
                "{small} of the {all} objects are smaller than the {window} window, and cannot be found at that size"
            ));
        }
        let Samples { objects, mut backgrounds, .. } = samples;
        let given = backgrounds.len();
        backgrounds
            .retain(|Background { picture, .. }| picture.width() >= window.width && picture.height() >= window.height);
        if backgrounds.is_empty() {
            return Err(Error::Invalid(format!("there is no background at least as large as the {window} window")));
        } else if let unused @ 1.. = given - backgrounds.len() {
            notices.push(format!(
                "{unused} of the {given} backgrounds are smaller than the {window} window, and are not used"
            ));
        }

        let pool = ThreadPoolBuilder::new().num_threads(options.threads.map_or(0, usize::from)).build();
        let mut random = Rng::with_seed(params.seed);
        Ok(Self {
            recipe,
            stage_count: params.stages.unwrap_or(limits::TRAINED_STAGES),
            seed: random.u64(..),
            fingerprint,
            objects: set_some_aside(objects, &mut random),
            backgrounds: set_some_aside(backgrounds, &mut random),
            stages: Vec::new(),
            pool: pool
                .map_err(|error| Error::Device(format!("the trainer's threads could not be started: {error}")))?,
            detector: Detector::with_options(options)?,
            notices,
        })
    }

    /// What it works with.
    pub fn recipe(&self) -> Recipe {
        self.recipe
    }

    /// The device in use.
    pub fn device(&self) -> &Device {
        self.detector.device()
    }

    /// Returns one sentence for each fallback and each doubt about the samples since the last call. Show them to the user.
    pub fn take_notices(&mut self) -> Vec<String> {
        [std::mem::take(&mut self.notices), self.detector.take_notices()].concat()
    }

    /// Takes over the stages of a file that [`xml`](Self::xml) gave for the same samples and parameters, and returns
    /// their number. Training then goes on as if it had never stopped. Only [`TrainParams::stages`] may differ.
    ///
    /// For any other file it changes nothing, and returns `None`.
    pub fn resume(&mut self, xml: &str) -> Option<usize> {
        let cascade =
            xml.contains(&file::record(self.fingerprint)).then(|| Cascade::from_bytes(xml.as_bytes()))?.ok()?;
        self.stages = file::read(&cascade, self.form())?;
        self.stages.truncate(self.stage_count);
        Some(self.stages.len())
    }

    /// Trains the next stage, or says why there is none. It fails if not even the first stage can be trained.
    pub fn step(&mut self) -> Result<Step> {
        let step = self.try_stage()?;
        let cause = match step {
            Step::Finished(Ending::NegativesRanOut) if self.stages.is_empty() => {
                "the backgrounds have too few windows with any contrast, apart from the objects: add more backgrounds"
            }
            Step::Finished(_) if self.stages.is_empty() => "no feature tells the objects from the backgrounds",
            _ => return Ok(step),
        };
        Err(Error::Invalid(cause.into()))
    }

    fn form(&self) -> file::Form {
        file::Form { window: self.recipe.window, is_lbp: self.recipe.is_lbp() }
    }

    fn try_stage(&mut self) -> Result<Step> {
        if self.stages.len() >= self.stage_count {
            return Ok(Step::Finished(Ending::AllStages));
        }
        let recipe = self.recipe;
        let number = self.stages.len() + 1;
        let mut random = Rng::with_seed(Rng::with_seed(self.seed ^ number as u64).u64(..));
        let mut objects: Vec<_> = self.objects[0].iter().collect();
        random.shuffle(&mut objects);
        let positives =
            self.pool.install(|| positives::draw(&objects, &self.backgrounds[0], &recipe, &self.stages, &mut random));
        if positives.is_empty() && self.stages.is_empty() {
            return Err(Error::Invalid("the objects have too little contrast for Haar features: use LBP".into()));
        } else if positives.is_empty() {
            return Ok(Step::Finished(Ending::Inseparable));
        }

        let cascade = self.cascade_for_mining()?;
        let mined = Miner::new(&self.backgrounds[0]).mine(
            &cascade,
            recipe.negatives,
            (&mut self.detector, &self.pool),
            &mut random,
        )?;
        if mined.patches.len() < (recipe.negatives / 2).min(FEWEST_NEGATIVES) {
            return Ok(Step::Finished(Ending::NegativesRanOut));
        }
        let boosted = boost(&recipe, [&positives, &mined.patches], (&mut self.detector, &self.pool), &mut random)?;
        if boosted.false_alarm_rate > USELESS_FALSE_ALARM_RATE {
            return Ok(Step::Finished(Ending::Inseparable));
        }
        let summary = StageSummary {
            number,
            trees: boosted.stage.stumps.len(),
            positives: positives.len(),
            negatives: mined.patches.len(),
            hit_rate: boosted.hit_rate,
            false_alarm_rate: boosted.false_alarm_rate,
            false_hit_rate: mined.false_hit_rate,
        };
        self.stages.push(boosted.stage);
        Ok(Step::Stage(summary))
    }

    /// Returns the cascade so far, in the form whose GPU kernel serves every stage. At first it accepts every window.
    fn cascade_for_mining(&self) -> Result<Cascade> {
        if !self.stages.is_empty() {
            return Ok(Cascade::in_training(self.cascade()?.tables().clone()));
        }
        // A cascade's kind is that of its features, so it needs one although no tree uses it.
        let window = self.recipe.window;
        let is_lbp = self.recipe.is_lbp();
        let features = vec![Candidate::random(window, is_lbp, &mut Rng::with_seed(0)).feature(is_lbp)];
        Ok(Cascade::in_training(Tables { window, features, ..Tables::default() }))
    }

    /// Returns the cascade so far as an OpenCV file. It is usable from the first stage on.
    pub fn xml(&self) -> String {
        file::write(self.form(), &self.stages, self.fingerprint)
    }

    /// Returns the cascade so far. It fails before the first stage.
    pub fn cascade(&self) -> Result<Cascade> {
        Cascade::from_bytes(self.xml().as_bytes())
    }

    /// Tries the cascade so far on the samples that were kept aside.
    pub fn score(&mut self) -> Result<Score> {
        let cascade = Cascade::in_training(self.cascade()?.tables().clone());
        Score::measure(&mut self.detector, &cascade, &self.objects[1], &self.backgrounds[1])
    }
}

impl fmt::Debug for Trainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Trainer({}, {} stages)", self.recipe.window, self.stages.len())
    }
}
