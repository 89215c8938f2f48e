//! One training from files: it reads the samples, resumes if it can, and writes the cascade after every stage.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use haarscope_core::{
    Cascade, Options, Rect, Size, limits,
    train::{Ending, Samples, Score, StageSummary, Step, TrainParams, Trainer},
};
use serde::Deserialize;

use super::{inputs, vec_file};
use crate::{
    evaluate::truth,
    export::Outputs,
    source::{
        Input,
        files::{PICTURES, has_extension, real_path},
        path_text,
    },
    text,
    warnings::Warnings,
    wording::counted,
};

/// The fields are the options of `haarscope train`.
#[derive(Deserialize)]
pub struct Job {
    pub output: PathBuf,
    pub truth: Option<PathBuf>,
    pub positives: Vec<PathBuf>,
    pub backgrounds: Vec<PathBuf>,
    pub images: Option<PathBuf>,
    pub category: Option<String>,
    pub only_backgrounds: bool,
    pub window: Option<(u32, u32)>,
    pub features: Option<String>,
    pub stages: Option<usize>,
    pub num_positives: Option<usize>,
    pub num_negatives: Option<usize>,
    pub min_hit_rate: Option<f64>,
    pub max_false_alarm_rate: Option<f64>,
    pub mirror: Option<bool>,
    pub seed: u64,
}

/// What a running job has to tell.
pub enum News {
    Warning(String),
    /// A sentence on the samples, the recipe, or the file.
    Remark(String),
    Stage(StageSummary),
}

pub struct Outcome {
    pub stages: usize,
    pub window: Size,
    pub ending: Ending,
    pub score: Score,
}

impl Job {
    /// Returns the trainer's parameters, once they have been checked.
    pub fn params(&self) -> Result<TrainParams> {
        fn with<T>(params: TrainParams, value: Option<T>, set: impl Fn(TrainParams, T) -> TrainParams) -> TrainParams {
            value.into_iter().fold(params, set)
        }
        let params =
            with(TrainParams::new().seed(self.seed), self.window, |params, size| params.window(size.0, size.1));
        let params = with(params, self.features.as_deref().map(str::parse).transpose()?, TrainParams::features);
        let params = with(params, self.stages, TrainParams::stages);
        let params = with(params, self.num_positives, TrainParams::positives);
        let params = with(params, self.num_negatives, TrainParams::negatives);
        let params = with(params, self.min_hit_rate, TrainParams::min_hit_rate);
        let params = with(params, self.max_false_alarm_rate, TrainParams::max_false_alarm_rate);
        let params = with(params, self.mirror, TrainParams::mirror);
        params.validate()?;
        ensure!(
            self.truth.is_some() || !self.positives.is_empty(),
            "there is nothing to learn from: give labels or positives"
        );
        ensure!(
            !self.backgrounds.is_empty() || self.truth.is_some() && !self.only_backgrounds,
            "it also needs backgrounds, which are pictures that do not show the object"
        );
        ensure!(has_extension(&self.output, &["xml"]), "{}: end the cascade's name in .xml", path_text(&self.output));
        Ok(params)
    }

    /// Reads all samples. Also returns the size of a `.vec` file's samples, if there is such a file.
    fn samples(&self, warnings: &mut Warnings) -> Result<(Samples, Option<Size>)> {
        let mut samples = Samples::new();
        let mut vec_size = None;
        let images = self.images.as_deref();
        let mut backgrounds = Vec::new();
        let mut with_objects = HashSet::new();
        for path in &self.backgrounds {
            backgrounds.extend(inputs::pictures_of(path, images, warnings)?);
        }
        if let Some(path) = &self.truth {
            let labelled = truth::read(path, images, self.category.as_deref(), warnings)?;
            let paths: Vec<_> = labelled.iter().map(|picture| picture.path.as_path()).collect();
            let has_objects = labelled.iter().filter(|picture| !picture.labels.is_empty());
            with_objects.extend(has_objects.map(|picture| real_path(&picture.path)));
            inputs::each_picture(&paths, warnings, |index, picture, warnings| {
                let name = path_text(paths[index]);
                let labels = &labelled[index].labels;
                inputs::add_labelled(&mut samples, (&name, picture), labels, !self.only_backgrounds, warnings);
            });
        }
        for path in &self.positives {
            if has_extension(path, &["vec"]) {
                let window = self.window.map(|(width, height)| Size::new(width, height));
                let (size, warning) = vec_file::read(path, window, &mut samples).with_context(|| path_text(path))?;
                if let Some(warning) = warning {
                    warnings.add_message(format!("{}: {warning}", path_text(path)));
                }
                vec_size = Some(size);
                continue;
            }
            let hint = |error| {
                if path.is_file() { anyhow::anyhow!("{error:#}. If it holds boxes, give it as --truth") } else { error }
            };
            let paths = inputs::pictures_of(path, images, warnings).map_err(hint)?;
            with_objects.extend(paths.iter().map(|path| real_path(path)));
            inputs::each_picture(
                &Vec::from_iter(paths.iter().map(PathBuf::as_path)),
                warnings,
                |index, crop, warnings| {
                    if let Err(error) = samples.add_object(&crop, Rect::new(0, 0, crop.width(), crop.height())) {
                        warnings.add("skipped bad boxes", format!("{}: {error}", path_text(&paths[index])));
                    }
                },
            );
        }
        for path in backgrounds.extract_if(.., |path| with_objects.contains(&real_path(path))) {
            warnings.add("skipped backgrounds that show the object", path_text(&path));
        }
        let (pictures, videos): (Vec<_>, _) =
            backgrounds.iter().map(PathBuf::as_path).partition(|path| has_extension(path, PICTURES));
        inputs::each_picture(&pictures, warnings, |_, picture, _| samples.add_background(picture, &[]));
        for path in videos {
            inputs::add_background_video(path, &mut samples, warnings);
        }
        Ok((samples, vec_size))
    }

    /// Trains the cascade. `tell` cancels the job by returning an error.
    pub fn run(&self, options: Options, tell: &mut dyn FnMut(News) -> Result<()>) -> Result<Outcome> {
        let mut params = self.params()?;
        let name = path_text(&self.output);
        let outputs = Outputs::sparing(&Vec::from_iter(self.truth.iter().map(|path| Input::File(path.clone(), None))));
        // A folder that cannot be written to should fail now, and not after the first stage.
        drop(outputs.create(&self.output)?);
        let mut warnings = Warnings::default();
        let samples = self.samples(&mut warnings);
        warnings.take().into_iter().try_for_each(|warning| tell(News::Warning(warning)))?;
        let (samples, vec_size) = samples?;
        // A `.vec` file was made for one window, so that is kept if it is allowed.
        if let Some(size) = vec_size.filter(|_| self.window.is_none()) {
            params = Some(params.clone().window(size.width, size.height))
                .filter(|sized| sized.validate().is_ok())
                .unwrap_or(params);
        }
        let counts =
            format!("{} and {}", counted(samples.objects(), "object"), counted(samples.backgrounds(), "background"));
        let mut trainer = Trainer::new(samples, &params, options)?;
        tell(News::Remark(format!("Training from {counts}, with {}.", trainer.device())))?;
        tell(News::Remark(trainer.recipe().to_string()))?;

        let earlier = text::read(&self.output, limits::CASCADE_BYTES).unwrap_or_default();
        let resumed = trainer.resume(&earlier);
        if let Some(stages) = resumed {
            tell(News::Remark(format!("Resuming after stage {stages} of {name}.")))?;
        }
        let earlier_stages = Cascade::from_bytes(earlier.as_bytes()).map_or(0, |cascade| cascade.stages().len());
        let mut reason_to_keep = match resumed {
            Some(stages) => (stages < earlier_stages).then_some("has more stages"),
            None => self.output.is_file().then_some("was not made by this training"),
        };
        let ending = loop {
            let step = trainer.step();
            trainer.take_notices().into_iter().try_for_each(|notice| tell(News::Warning(notice)))?;
            let step = step?;
            let file = outputs.write(&self.output, &[trainer.xml().as_bytes()])?;
            if let Some(reason) = reason_to_keep.take() {
                let kept = path_text(&move_aside(&self.output)?);
                tell(News::Warning(format!("{name} {reason}, so it is kept as {kept}")))?;
            }
            file.commit()?;
            match step {
                Step::Stage(stage) => tell(News::Stage(stage))?,
                Step::Finished(ending) => break ending,
            }
        };
        let cascade = trainer.cascade()?;
        let score = trainer.score()?;
        Ok(Outcome { stages: cascade.stages().len(), window: cascade.window(), ending, score })
    }
}

/// Renames `mine.xml` to the first of `mine.old-1.xml`, `mine.old-2.xml` and so on that is free.
fn move_aside(path: &Path) -> Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("old-{number}.xml")));
    let free = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    std::fs::rename(path, &free).with_context(|| format!("cannot rename {}", path_text(path)))?;
    Ok(free)
}
