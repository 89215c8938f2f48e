//! The searches of the package's own API: finding, hiding and cropping.

use std::path::PathBuf;

use haarscope_core::{AsFrame, Detection, Rect};
use haarscope_jobs::{
    Destination, Event, Inputs, Job, Work,
    crop::{CropOptions, Cropper},
    hide::{HiddenPicture, Hide, MaskOptions, Surveyor},
    search::Searches,
    settings::{self, ClassifierName, LoadedClassifier},
};
use haarscope_media::{output::CopyOptions, source::Input};
use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

use crate::{
    arrays::{Pixels, frame, to_array},
    classifiers::{Cascade, Model},
    device::{Choice, Device, compute},
    errors::{naming, parsed, to_exception},
    events::run_job,
    pictures::{Boxes, Picture, turned_boxes},
    settings::{Settings, count},
};

type Array<'py> = Bound<'py, PyAny>;
type Table<'py> = Bound<'py, PyArray2<f64>>;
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
        let options = MaskOptions {
            style: naming("style", parsed(style))?.unwrap_or(default.style),
            shape: naming("shape", parsed(shape))?.unwrap_or(default.shape),
            margin: margin.unwrap_or(default.margin),
        };
        naming("margin", options.validate().map_err(to_exception)).map(|()| options)
    }
}

/// What `hide` is to cover besides the faces that it finds, and how.
#[derive(FromPyObject)]
pub struct HideArguments<'py> {
    #[pyo3(item(0))]
    file: Option<PathBuf>,
    #[pyo3(item(1))]
    boxes: Boxes<'py>,
    #[pyo3(item(2))]
    masks: MaskArguments,
    #[pyo3(item(3))]
    is_bgr: bool,
}

/// The arguments of `hide_file` that are not about the search or the masks.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct FileArguments {
    source: PathBuf,
    target: PathBuf,
    masks: MaskArguments,
    boxes: Vec<PathBuf>,
    no_sound: bool,
    overwrite: bool,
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
    fn table<'py>(&self, py: Python<'py>, device: &Device, frame: impl AsFrame + Sync) -> PyResult<Table<'py>> {
        let found = device.run(py, |detector| self.searches.first().detect(detector, &frame))?;
        PyArray1::from_iter(py, found.iter().flat_map(row)).reshape([found.len(), ROW_LENGTH])
    }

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

    fn detect<'py>(&self, device: &Device, pixels: Pixels<'py>, is_bgr: bool) -> PyResult<Table<'py>> {
        self.table(pixels.py(), device, frame(&pixels, is_bgr)?)
    }

    fn detect_in<'py>(&self, py: Python<'py>, device: &Device, picture: &Picture) -> PyResult<Table<'py>> {
        self.table(py, device, &picture.0)
    }

    /// Returns the hidden picture, and what to look at in it.
    fn hide<'py>(
        &self,
        py: Python<'py>,
        device: &Device,
        picture: &Picture,
        arguments: HideArguments,
    ) -> PyResult<(Array<'py>, Vec<String>)> {
        let HideArguments { file, boxes, masks, is_bgr } = arguments;
        let boxes = turned_boxes(&boxes)?;
        let masks = masks.into_options()?;
        let surveyor = Surveyor::new(&self.settings, |name| self.load(name)).map_err(to_exception)?;
        let HiddenPicture { image, to_check } = device
            .run(py, |detector| surveyor.hide_with_boxes(detector, &picture.0, file.as_deref(), &boxes, &masks))?;
        Ok((to_array(py, image, is_bgr)?, to_check))
    }

    /// `framing` has the size, the margin, `largest` and `align`.
    fn crop<'py>(
        &self,
        py: Python<'py>,
        device: &Device,
        picture: &Picture,
        framing: (Option<[i64; 2]>, Option<f64>, bool, bool),
        is_bgr: bool,
    ) -> PyResult<Vec<Array<'py>>> {
        let (size, margin, largest, align) = framing;
        let size = match size {
            Some([width, height]) => Some((count("size", width)?, count("size", height)?)),
            None => None,
        };
        let default = CropOptions::default();
        naming("size", CropOptions { size, ..default }.validate().map_err(to_exception))?;
        let options = CropOptions { size, margin: margin.unwrap_or(default.margin), largest, align, ..default };
        naming("margin", options.validate().map_err(to_exception))?;
        let cropper = Cropper::new(&self.settings, options, |name| self.load(name)).map_err(to_exception)?;
        let portraits = device.run(py, |detector| cropper.crop(detector, &picture.0))?;
        portraits.into_iter().map(|portrait| to_array(py, portrait, is_bgr)).collect()
    }
}

/// Covers some boxes, and searches for nothing. Returns the picture, and what to look at in it.
#[pyfunction]
pub fn hide_only_boxes<'py>(
    py: Python<'py>,
    picture: &Picture,
    arguments: HideArguments,
) -> PyResult<(Array<'py>, Vec<String>)> {
    let HideArguments { file, boxes, masks, is_bgr } = arguments;
    let hidden = HiddenPicture::with_only(&picture.0, file.as_deref(), &turned_boxes(&boxes)?, &masks.into_options()?);
    let HiddenPicture { image, to_check } = hidden.map_err(to_exception)?;
    Ok((to_array(py, image, is_bgr)?, to_check))
}

/// Writes a hidden copy, and returns what to look at in it. Without a `search`, only the given boxes are hidden.
#[pyfunction]
pub fn hide_file(
    py: Python,
    search: Option<&Search>,
    device: Choice,
    arguments: FileArguments,
) -> PyResult<Vec<String>> {
    let FileArguments { source, target, masks, boxes, no_sound, overwrite } = arguments;
    let work = Hide {
        masks: masks.into_options()?,
        copy_options: CopyOptions { no_sound, ..CopyOptions::default() },
        boxes,
        only_boxes: search.is_none(),
        ..Hide::to(Destination::File(target))
    };
    let settings = search.map_or_else(Hide::default_settings, |search| search.settings.clone());
    let settings = settings::Settings { compute: compute(device)?, ..settings };
    let inputs = Inputs { listed: vec![Input::named(source)], ..Inputs::default() };
    let loaded = Vec::from_iter(search.map(|search| (search.name.clone(), search.classifier.clone())));
    let job = Job { loaded, overwrite, ..Job::with_inputs(work, settings, inputs) };
    let mut to_check = Vec::new();
    let take = |_: Python, event| match event {
        Event::Failed { input, error } => Err(to_exception(error.context(input))),
        Event::ToCheck(concern) => {
            to_check.push(concern.reason);
            Ok(None)
        }
        // A caller who ignores the list must still hear of a damaged input or a lost track.
        Event::Warning(warning) => {
            to_check.push(warning.clone());
            Ok(Some(Event::Warning(warning)))
        }
        other => Ok(Some(other)),
    };
    run_job(py, |cancel, report| job.run(cancel, report), take)?;
    Ok(to_check)
}
