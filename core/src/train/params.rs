//! The choices that override the trainer's own.

use crate::{Error, Result, Size, limits, plan::check_range};

/// What the trees of a cascade measure.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = crate::Error, parse_err_fn = crate::unknown_name::<FeatureKind>)]
#[non_exhaustive]
pub enum FeatureKind {
    /// Differences in brightness between rectangles. They need fewer samples, and are usually more accurate.
    Haar,
    /// Local binary patterns. They scan faster, and also find objects of very low contrast.
    Lbp,
}

/// Overrides of what the trainer would choose by itself. [`Trainer::recipe`](super::Trainer::recipe) tells its choices.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct TrainParams {
    pub(super) window: Option<Size>,
    pub(super) features: Option<FeatureKind>,
    pub(super) stages: Option<usize>,
    pub(super) positives: Option<usize>,
    pub(super) negatives: Option<usize>,
    pub(super) min_hit_rate: Option<f64>,
    pub(super) max_false_alarm_rate: Option<f64>,
    pub(super) mirror: Option<bool>,
    pub(super) seed: u64,
}

impl TrainParams {
    /// Leaves every choice to the trainer.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the cascade's window, which is the smallest object that it can find.
    pub fn window(self, width: u32, height: u32) -> Self {
        Self { window: Some(Size::new(width, height)), ..self }
    }

    /// Sets the kind of feature.
    pub fn features(self, features: FeatureKind) -> Self {
        Self { features: Some(features), ..self }
    }

    /// Trains this many stages, unless the negatives run out first.
    pub fn stages(self, stages: usize) -> Self {
        Self { stages: Some(stages), ..self }
    }

    /// Sets how many positive samples each stage learns from. They are varied copies of the objects, so any number works.
    pub fn positives(self, positives: usize) -> Self {
        Self { positives: Some(positives), ..self }
    }

    /// Sets how many negative samples are mined for each stage.
    pub fn negatives(self, negatives: usize) -> Self {
        Self { negatives: Some(negatives), ..self }
    }

    /// Sets the share of its positive samples that each stage must pass, from 0.5 to 1.
    pub fn min_hit_rate(self, rate: f64) -> Self {
        Self { min_hit_rate: Some(rate), ..self }
    }

    /// Sets the share of its negative samples that each stage may pass, from 0.01 to 0.9.
    pub fn max_false_alarm_rate(self, rate: f64) -> Self {
        Self { max_false_alarm_rate: Some(rate), ..self }
    }

    /// Says whether an object's mirror image counts as the object too.
    pub fn mirror(self, mirror: bool) -> Self {
        Self { mirror: Some(mirror), ..self }
    }

    /// Seeds the random choices. The same samples, parameters and seed give the same file on every backend.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Checks the values, as [`Trainer::new`](super::Trainer::new) does.
    pub fn validate(&self) -> Result<()> {
        let least = *limits::TRAINED_SIDES.start();
        let most = *limits::TRAINED_SIDES.end();
        let area = limits::TRAINED_AREA;
        let fits = |window: &Size| {
            [window.width, window.height].iter().all(|side| limits::TRAINED_SIDES.contains(side))
                && window.area() <= area
        };
        if let Some(window) = self.window.filter(|window| !fits(window)) {
            return Err(Error::Invalid(format!(
                "the window is {window}, but each side must be from {least} to {most}, and its area at most {area}"
            )));
        }
        let count = |count: Option<usize>| count.map(|count| count as f64);
        let samples = 10.0..=limits::STAGE_SAMPLES as f64;
        let values = [
            ("the number of stages", count(self.stages), 1.0..=limits::TRAINED_STAGES as f64),
            ("the number of positives", count(self.positives), samples.clone()),
            ("the number of negatives", count(self.negatives), samples),
            ("the minimum hit rate", self.min_hit_rate, 0.5..=1.0),
            ("the maximum false alarm rate", self.max_false_alarm_rate, 0.01..=0.9),
        ];
        for (name, value, range) in values {
            if let Some(value) = value {
                check_range(name, value, range)?;
            }
        }
        Ok(())
    }
}
