//! Trains a cascade from files.

use std::path::PathBuf;

use haarscope_core::train::Score;
use haarscope_jobs::{
    Event, TrainingEvent,
    train::{Trained, Training},
};
use pyo3::prelude::*;

use crate::{
    device::{Choice, compute},
    errors::parsed,
    events::run_job,
    settings::count,
};

/// A dictionary with the options of `haarscope train`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Arguments {
    output: PathBuf,
    overwrite: bool,
    truth: Option<PathBuf>,
    positives: Vec<PathBuf>,
    backgrounds: Vec<PathBuf>,
    images: Option<PathBuf>,
    category: Option<String>,
    only_backgrounds: bool,
    window: Option<[i64; 2]>,
    features: Option<String>,
    stages: Option<i64>,
    num_positives: Option<i64>,
    num_negatives: Option<i64>,
    min_hit_rate: Option<f64>,
    max_false_alarm_rate: Option<f64>,
    mirror: Option<bool>,
    seed: Option<i64>,
}

/// The fields of Python's `Training`, in their order, without its path.
type Fields = (usize, (u32, u32), String, usize, usize, usize, usize);

fn optional_count<T: TryFrom<i64>>(name: &str, value: Option<i64>) -> PyResult<Option<T>> {
    value.map(|value| count(name, value)).transpose()
}

/// Calls `progress` with the fields of Python's `Stage` after each stage. Ctrl-C stops it there.
#[pyfunction]
pub fn train(py: Python, arguments: Arguments, device: Choice, progress: Py<PyAny>) -> PyResult<Fields> {
    let window = match arguments.window {
        Some([width, height]) => Some((count("the window's width", width)?, count("the window's height", height)?)),
        None => None,
    };
    let training = Training {
        output: arguments.output,
        overwrite: arguments.overwrite,
        truth: arguments.truth,
        positives: arguments.positives,
        backgrounds: arguments.backgrounds,
        images: arguments.images,
        category: arguments.category,
        only_backgrounds: arguments.only_backgrounds,
        window,
        features: parsed(arguments.features)?,
        stages: optional_count("stages", arguments.stages)?,
        num_positives: optional_count("num_positives", arguments.num_positives)?,
        num_negatives: optional_count("num_negatives", arguments.num_negatives)?,
        min_hit_rate: arguments.min_hit_rate,
        max_false_alarm_rate: arguments.max_false_alarm_rate,
        mirror: arguments.mirror,
        seed: optional_count("seed", arguments.seed)?.unwrap_or_default(),
        compute: compute(device)?,
        ..Training::default()
    };
    let take = |py: Python, event| {
        if let Event::Training(TrainingEvent::Stage(stage, _)) = &event {
            progress.call1(py, (stage.number, stage.trees, stage.hit_rate, stage.false_alarm_rate))?;
        }
        Ok(Some(event))
    };
    let Trained { stages, window, ending, score } = run_job(py, |cancel, report| training.run(cancel, report), take)?;
    let Score { objects, found, backgrounds, false_positives, .. } = score;
    Ok((stages, (window.width, window.height), ending.to_string(), objects, found, backgrounds, false_positives))
}
