//! What a training learns from, and what it may not choose itself.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use haarscope_core::train::{FeatureKind, TrainParams};
use haarscope_media::paths::{has_extension, path_text};

use crate::{invalid::InvalidOption, labels::Labelled, settings::Compute};

/// The options of `haarscope train`. The trainer chooses each override that is `None`.
#[derive(Clone, Debug, Default)]
pub struct Training {
    /// The cascade's file.
    pub output: PathBuf,
    /// True to start anew and to replace an earlier cascade in the end. Otherwise that is resumed, or kept aside.
    pub starts_over: bool,
    /// True if the cascade may replace a file that haarscope has not written, or that has been changed since.
    pub overwrite: bool,
    /// A file or a folder of labels.
    pub truth: Option<PathBuf>,
    /// More labelled pictures, which the caller has listed.
    pub labelled: Vec<Labelled>,
    /// Folders or lists of pictures that are each cropped to one object, or files from `opencv_createsamples`.
    pub positives: Vec<PathBuf>,
    /// Pictures or videos that do not show the object, or folders or lists of them.
    pub backgrounds: Vec<PathBuf>,
    /// Where the pictures of the labels and lists are, if they are not beside them.
    pub images: Option<PathBuf>,
    /// The class of the labels to learn, if there are several and it is not `face`.
    pub category: Option<String>,
    /// True if the rest of the labelled pictures is not used as background, because some objects there have no label.
    pub only_backgrounds: bool,
    /// Overrides the width and height of the smallest object that the cascade can find.
    pub window: Option<(u32, u32)>,
    /// Overrides the kind of features.
    pub features: Option<FeatureKind>,
    /// Overrides the number of stages.
    pub stages: Option<usize>,
    /// Overrides the number of positive samples for each stage.
    pub num_positives: Option<usize>,
    /// Overrides the number of negative samples for each stage.
    pub num_negatives: Option<usize>,
    /// Overrides the share of its positives that each stage must pass.
    pub min_hit_rate: Option<f64>,
    /// Overrides the share of its negatives that each stage may pass.
    pub max_false_alarm_rate: Option<f64>,
    /// Overrides whether mirror images count as the object.
    pub mirror: Option<bool>,
    /// With one seed, every backend writes the same file.
    pub seed: u64,
    /// Where the training runs.
    pub compute: Compute,
}

/// Calls a setter of the parameters if there is a value for it.
fn overridden<T>(params: TrainParams, value: Option<T>, set: impl Fn(TrainParams, T) -> TrainParams) -> TrainParams {
    match value {
        Some(value) => set(params, value),
        None => params,
    }
}

impl Training {
    /// Checks the options, and returns the trainer's parameters. Its error is an [`InvalidOption`].
    pub(super) fn params(&self) -> Result<TrainParams> {
        let params = TrainParams::new().seed(self.seed);
        let params = overridden(params, self.window, |params, (width, height)| params.window(width, height));
        let params = overridden(params, self.features, TrainParams::features);
        let params = overridden(params, self.stages, TrainParams::stages);
        let params = overridden(params, self.num_positives, TrainParams::positives);
        let params = overridden(params, self.num_negatives, TrainParams::negatives);
        let params = overridden(params, self.min_hit_rate, TrainParams::min_hit_rate);
        let params = overridden(params, self.max_false_alarm_rate, TrainParams::max_false_alarm_rate);
        let params = overridden(params, self.mirror, TrainParams::mirror);
        InvalidOption::check(|| {
            params.validate()?;
            self.compute.validate()?;
            let has_labels = self.truth.is_some() || !self.labelled.is_empty();
            ensure!(
                has_labels || !self.positives.is_empty(),
                "there is nothing to learn from: give labels or positives"
            );
            ensure!(
                !self.backgrounds.is_empty() || has_labels && !self.only_backgrounds,
                "it also needs backgrounds, which are pictures that do not show the object"
            );
            ensure!(
                has_extension(&self.output, &["xml"]),
                "{}: end the cascade's name in .xml",
                path_text(&self.output)
            );
            Ok(params)
        })
    }
}
