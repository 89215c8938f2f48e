//! Turns the arguments of Python's `Detector` into the library's settings.

use std::path::PathBuf;

use haarscope_jobs::{
    Work,
    crop::Crop,
    detect::Detect,
    hide::Hide,
    settings::{self, CascadeName, ClassifierName, ModelName, NamedSearch, SearchOptions, SizeLimit},
};
use pyo3::{exceptions::PyValueError, prelude::*};

use crate::{
    errors::{parsed, to_exception},
    events::{run_job, warn},
};

/// A dictionary with the search options of `haarscope detect`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Arguments {
    cascade: Option<PathBuf>,
    model: Option<PathBuf>,
    preset: Option<String>,
    scale_factor: Option<f64>,
    min_neighbors: Option<i64>,
    min_size: Option<SizeArgument>,
    max_size: Option<SizeArgument>,
    max_angle: Option<f64>,
    mirror: bool,
    min_confidence: Option<f64>,
}

#[derive(FromPyObject)]
enum SizeArgument {
    Text(String),
    Pixels(i64, i64),
}

/// Converts a count, for which a negative number is a wrong value and not an overflow.
pub fn count<T: TryFrom<i64>>(name: &str, value: i64) -> PyResult<T> {
    value.try_into().map_err(|_| PyValueError::new_err(format!("{name} cannot be {value}")))
}

impl SizeArgument {
    fn limit(self) -> PyResult<SizeLimit> {
        match self {
            Self::Text(text) => text.parse().map_err(to_exception),
            Self::Pixels(width, height) => Ok(SizeLimit::Pixels(count("a size", width)?, count("a size", height)?)),
        }
    }
}

impl Arguments {
    fn into_options(self) -> PyResult<SearchOptions> {
        let classifier: Option<ClassifierName> = match (self.cascade, self.model) {
            (Some(_), Some(_)) => return Err(PyValueError::new_err("a Detector has a cascade or a model, not both")),
            (Some(cascade), None) => Some(CascadeName(cascade).into()),
            (None, model) => model.map(|model| ModelName(model).into()),
        };
        Ok(SearchOptions {
            searches: Vec::from_iter(classifier.map(|classifier| NamedSearch { classifier, inside: None })),
            preset: parsed(self.preset)?,
            scale_factor: self.scale_factor,
            min_neighbors: self.min_neighbors.map(|value| count("min_neighbors", value)).transpose()?,
            min_size: self.min_size.map(SizeArgument::limit).transpose()?,
            max_size: self.max_size.map(SizeArgument::limit).transpose()?,
            max_angle: self.max_angle,
            mirror: self.mirror,
            min_confidence: self.min_confidence,
            ..SearchOptions::default()
        })
    }
}

/// Settings with one search.
#[pyclass(frozen, module = "haarscope._native")]
pub struct Settings(pub settings::Settings);

#[pymethods]
impl Settings {
    /// Applies the arguments to the defaults of a job, which is `detect`, `hide` or `crop`.
    #[new]
    fn new(py: Python, job: &str, arguments: Arguments) -> PyResult<Self> {
        let defaults = match job {
            "hide" => Hide::default_settings(),
            "crop" => Crop::default_settings(),
            _ => Detect::default_settings(),
        };
        let options = arguments.into_options()?;
        let settings = options.apply(defaults).map_err(to_exception)?;
        for surprise in options.surprises(&settings) {
            warn(py, &surprise)?;
        }
        Ok(Self(settings))
    }

    #[getter]
    fn label(&self) -> String {
        self.classifier().label()
    }

    #[getter]
    fn is_model(&self) -> bool {
        self.classifier().is_model()
    }

    /// Returns the file of the cascade or the network, or `None` for a bundled cascade. Missing weights are downloaded.
    fn fetch(&self, py: Python) -> PyResult<Option<PathBuf>> {
        run_job(py, |_, report| self.classifier().fetch(report), |_, event| Ok(Some(event)))
    }
}

impl Settings {
    pub fn classifier(&self) -> &ClassifierName {
        &self.0.searches[0].classifier
    }
}
