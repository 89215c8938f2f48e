//! Pictures and videos that the library has read, which Python holds without copying their pixels.

use std::{
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use anyhow::{Context, ensure};
use haarscope_core::{TurnedBox, image::DynamicImage};
use haarscope_jobs::{detect::outlines, search::Found};
use haarscope_media::{
    output::painted,
    source::{self, Input, Patient, Pull, Source},
};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;

use crate::{
    arrays::{Samples, to_array, to_image},
    errors::to_exception,
    events::warn,
};

/// A row of x, y, width, height and angle for each box.
pub type Boxes<'py> = PyReadonlyArray2<'py, f64>;

pub fn turned_boxes(boxes: &Boxes) -> PyResult<Vec<TurnedBox>> {
    let turned = |&[x, y, width, height, angle]: &[f64; 5]| TurnedBox {
        centre: (x + width / 2.0, y + height / 2.0).into(),
        size: (width, height).into(),
        angle,
    };
    Ok(boxes.as_slice()?.as_chunks().0.iter().map(turned).collect())
}

/// An upright picture at its own depth.
#[pyclass(frozen, module = "haarscope._native")]
pub struct Picture(pub source::Picture);

impl Picture {
    fn read(py: Python, input: &Input) -> PyResult<Self> {
        let read = || {
            let picture = input.first_picture()?;
            ensure!(picture.time.is_none(), "it has several frames: use `detect_video` or `hide_file`");
            Ok(picture)
        };
        let picture = py.detach(read).with_context(|| input.name()).map_err(to_exception)?;
        if let Some(warning) = picture.warning {
            warn(py, &format!("{}: {warning}", input.name()))?;
        }
        Ok(Self(picture))
    }
}

#[pymethods]
impl Picture {
    #[new]
    fn new(samples: Samples, is_bgr: bool) -> PyResult<Self> {
        Ok(Self(source::Picture::photo(to_image(&samples, is_bgr)?)))
    }

    #[staticmethod]
    fn open(py: Python, path: PathBuf) -> PyResult<Self> {
        Self::read(py, &Input::file(path))
    }

    /// Reads the contents of a picture's file.
    #[staticmethod]
    fn decode(py: Python, contents: &[u8]) -> PyResult<Self> {
        Self::read(py, &Input::Memory("the picture's bytes".to_owned(), contents.into()))
    }

    #[getter]
    fn index(&self) -> u64 {
        self.0.index
    }

    #[getter]
    fn time(&self) -> Option<f64> {
        self.0.time
    }

    #[getter]
    fn size(&self) -> (u32, u32) {
        (self.0.size().width, self.0.size().height)
    }

    #[getter]
    fn profile(&self) -> Option<&[u8]> {
        self.0.color_profile()
    }

    fn pixels<'py>(&self, py: Python<'py>, is_bgr: bool) -> PyResult<Bound<'py, PyAny>> {
        to_array(py, DynamicImage::clone(self.0.full_depth()), is_bgr)
    }

    /// Returns its pixels with the outline of each box, as `detect --annotate` draws it.
    fn outlined<'py>(&self, py: Python<'py>, boxes: Boxes, is_bgr: bool) -> PyResult<Bound<'py, PyAny>> {
        let found: Vec<_> = turned_boxes(&boxes)?.into_iter().map(Found::at).collect();
        to_array(py, painted(self.0.full_depth(), &outlines(self.0.size(), &found)), is_bgr)
    }
}

/// The frames of a file or an address, in order.
#[pyclass(frozen, module = "haarscope._native")]
pub struct Video {
    source: Mutex<Patient>,
    input: Input,
}

#[pymethods]
impl Video {
    #[new]
    fn new(py: Python, path: PathBuf) -> PyResult<Self> {
        let input = Input::named(path);
        let source = py.detach(|| input.open()).with_context(|| input.name()).map_err(to_exception)?;
        Ok(Self { source: Patient::new(source, input.name()).into(), input })
    }

    /// Returns the next frame, or `None` at the end.
    fn next_frame(&self, py: Python) -> PyResult<Option<Picture>> {
        loop {
            let pulled = py.detach(|| self.source.lock().unwrap_or_else(PoisonError::into_inner).pull());
            match pulled.with_context(|| self.input.name()).map_err(to_exception)? {
                Pull::Picture(picture) => return Ok(Some(Picture(picture))),
                Pull::End => return Ok(None),
                Pull::Waiting(notice) => notice.iter().try_for_each(|notice| warn(py, notice))?,
            }
            py.check_signals()?;
        }
    }
}

/// Returns an ICC profile with only what decides its colours, or `None` if it is damaged.
#[pyfunction]
pub fn anonymous_profile(profile: &[u8]) -> Option<Vec<u8>> {
    haarscope_media::output::anonymous_profile(profile)
}
