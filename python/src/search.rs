//! The searches of the package's own API: finding, hiding and cropping.

use std::{path::PathBuf, sync::Arc};

use anyhow::{Context, ensure};
use haarscope_core::{Detection, Rect};
use haarscope_jobs::{
    Destination, Event, Inputs, Job,
    crop::{CropOptions, Cropper},
    hide::{HiddenPicture, Hide, MaskOptions, Surveyor},
    search::Searches,
    settings::{self, ClassifierName, LoadedClassifier},
};
use haarscope_media::{
    output::CopyOptions,
    paths::path_text,
    source::{Input, Picture},
};
use numpy::{PyArray1, PyArray2, PyArray3, PyArrayMethods};
use pyo3::prelude::*;

use crate::{
    arrays::{Pixels, frame, to_array, to_image},
    classifiers::{Cascade, Model},
    device::{Choice, Device, compute},
    errors::{parsed, to_exception},
    events::{run_job, warn},
    settings::{Settings, count},
};

type Array<'py> = Bound<'py, PyArray3<u8>>;
/// A detection's row has its box, neighbours, score, angle and confidence, and then the ten numbers of its landmarks.
const ROW_LENGTH: usize = 18;

/// Returns a row of the table in Python's `Detections`. What a detection lacks is NaN.
fn row(found: &Detection) -> impl Iterator<Item = f64> {
    let Rect { x, y, width, height } = found.rect;
    let confidence = found.confidence.unwrap_or(f64::NAN);
    let start =
        [x.into(), y.into(), width.into(), height.into(), found.neighbors.into(), found.score, found.angle, confidence];
    let landmarks = found.landmarks.unwrap_or([[f32::NAN; 2]; 5]);
    start.into_iter().chain(landmarks.into_iter().flatten().map(f64::from))
}

/// A style, a shape and a margin. Each that is `None` has the library's default.
#[derive(FromPyObject)]
struct MaskArguments(Option<String>, Option<String>, Option<f64>);

impl MaskArguments {
    fn into_options(self) -> PyResult<MaskOptions> {
        let Self(style, shape, margin) = self;
        let default = MaskOptions::default();
        Ok(MaskOptions {
            style: parsed(style)?.unwrap_or(default.style),
            shape: parsed(shape)?.unwrap_or(default.shape),
            margin: margin.unwrap_or(default.margin),
        })
    }
}

/// Settings whose cascade or network is in memory.
#[pyclass(frozen, module = "haarscope._native")]
pub struct Search {
    settings: settings::Settings,
    name: ClassifierName,
    classifier: LoadedClassifier,
    searches: Searches,
}

impl Search {
    /// Gives the classifier in memory for its own name, and reads any other that a job adds.
    fn load(&self, name: &ClassifierName) -> anyhow::Result<LoadedClassifier> {
        if *name == self.name { Ok(self.classifier.clone()) } else { name.load() }
    }
}

#[pymethods]
impl Search {
    #[new]
    fn new(settings: &Settings, classifier: &Bound<PyAny>) -> PyResult<Self> {
        let classifier = match classifier.cast::<Cascade>() {
            Ok(cascade) => LoadedClassifier::Cascade(cascade.get().0.clone()),
            Err(_) => LoadedClassifier::Model(classifier.cast::<Model>()?.get().0.clone()),
        };
        let searches = Searches::new(&settings.0, |_| Ok(classifier.clone())).map_err(to_exception)?;
        Ok(Self { settings: settings.0.clone(), name: settings.classifier().clone(), classifier, searches })
    }

    fn detect<'py>(&self, device: &Device, pixels: Pixels<'py>, is_bgr: bool) -> PyResult<Bound<'py, PyArray2<f64>>> {
        let frame = frame(&pixels, is_bgr)?;
        let found = device.run(pixels.py(), |detector| self.searches.first().detect(detector, &frame))?;
        PyArray1::from_iter(pixels.py(), found.iter().flat_map(row)).reshape([found.len(), ROW_LENGTH])
    }

    /// Returns the hidden picture, and what to look at in it.
    fn hide<'py>(
        &self,
        device: &Device,
        pixels: Pixels<'py>,
        file: Option<PathBuf>,
        masks: MaskArguments,
    ) -> PyResult<(Array<'py>, Vec<String>)> {
        let py = pixels.py();
        let picture = Picture::new(to_image(&pixels)?, 0, None);
        let masks = masks.into_options()?;
        let surveyor = Surveyor::new(&self.settings, |name| self.load(name)).map_err(to_exception)?;
        let HiddenPicture { image, to_check } =
            device.run(py, |detector| surveyor.hide(detector, &picture, file.as_deref(), &masks))?;
        Ok((to_array(py, image)?, to_check))
    }

    /// Returns what to look at in the copy.
    fn hide_file(
        &self,
        py: Python,
        device: Choice,
        source: PathBuf,
        target: PathBuf,
        masks: MaskArguments,
        flags: (bool, bool),
    ) -> PyResult<Vec<String>> {
        let (no_sound, overwrite) = flags;
        let copy_options = CopyOptions { no_sound, ..CopyOptions::default() };
        let work = Hide { masks: masks.into_options()?, copy_options, ..Hide::to(Destination::File(target)) };
        let settings = settings::Settings { compute: compute(device)?, ..self.settings.clone() };
        let inputs = Inputs { listed: vec![Input::file(source)], ..Inputs::default() };
        let loaded = vec![(self.name.clone(), self.classifier.clone())];
        let job = Job { loaded, overwrite, ..Job::with_inputs(work, settings, inputs) };
        let mut to_check = Vec::new();
        let take = |_: Python, event| match event {
            Event::Failed { input, error } => Err(to_exception(error.context(input))),
            Event::ToCheck(concern) => {
                to_check.push(concern.reason);
                Ok(None)
            }
            Event::Warning(warning) => {
                to_check.push(warning);
                Ok(None)
            }
            other => Ok(Some(other)),
        };
        run_job(py, |cancel, report| job.run(cancel, report), take)?;
        Ok(to_check)
    }

    fn crop<'py>(
        &self,
        device: &Device,
        pixels: Pixels<'py>,
        size: Option<(i64, i64)>,
        margin: Option<f64>,
        largest: bool,
        align: bool,
    ) -> PyResult<Vec<Array<'py>>> {
        let py = pixels.py();
        let picture = Picture::new(to_image(&pixels)?, 0, None);
        let size = match size {
            Some((width, height)) => Some((count("a crop's side", width)?, count("a crop's side", height)?)),
            None => None,
        };
        let default = CropOptions::default();
        let options = CropOptions { size, margin: margin.unwrap_or(default.margin), largest, align, ..default };
        let cropper = Cropper::new(&self.settings, options, |name| self.load(name)).map_err(to_exception)?;
        let portraits = device.run(py, |detector| cropper.crop(detector, &picture))?;
        portraits.into_iter().map(|portrait| to_array(py, portrait)).collect()
    }
}

/// Reads a file that holds one picture, as upright 8-bit grey, RGB or RGBA.
#[pyfunction]
pub fn read_picture(py: Python<'_>, path: PathBuf) -> PyResult<Array<'_>> {
    let read = || {
        let picture = Input::file(&path).first_picture()?;
        ensure!(picture.time.is_none(), "it has several frames: pass them one by one, or use `hide_file`");
        Ok(picture)
    };
    let picture = py.detach(read).with_context(|| path_text(&path)).map_err(to_exception)?;
    if let Some(warning) = picture.warning {
        warn(py, &format!("{}: {warning}", path_text(&path)))?;
    }
    to_array(py, Arc::unwrap_or_clone(picture.image))
}

/// Returns an ICC profile with only what decides its colours, or `None` if it is damaged.
#[pyfunction]
pub fn anonymous_profile(profile: &[u8]) -> Option<Vec<u8>> {
    haarscope_media::output::anonymous_profile(profile)
}
