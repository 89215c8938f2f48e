//! Loaded cascades and networks, and the searches of OpenCV's classes.

use std::path::PathBuf;

use haarscope_core::{ModelParams, Params, Preset, analysis::Feature, opencv};
use haarscope_jobs::settings::CascadeName;
use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

use crate::{
    arrays::{Pixels, frame},
    device::Device,
    errors::to_exception,
};

#[pyclass(frozen, module = "haarscope._native")]
pub struct Cascade(pub haarscope_core::Cascade);

/// The boxes, their numbers of neighbours, and their weights.
type Groups<'py> = (Bound<'py, PyArray2<i32>>, Bound<'py, PyArray1<i32>>, Bound<'py, PyArray1<f64>>);

#[pymethods]
impl Cascade {
    #[staticmethod]
    fn open(py: Python, path: PathBuf) -> PyResult<Self> {
        py.detach(|| haarscope_core::Cascade::open(path)).map(Self).map_err(to_exception)
    }

    #[staticmethod]
    fn from_bytes(py: Python, contents: &[u8]) -> PyResult<Self> {
        py.detach(|| haarscope_core::Cascade::from_bytes(contents)).map(Self).map_err(to_exception)
    }

    #[staticmethod]
    fn bundled(py: Python, name: &str) -> PyResult<Self> {
        py.detach(|| CascadeName(name.into()).load()).map(Self).map_err(to_exception)
    }

    #[getter]
    fn window(&self) -> (u32, u32) {
        (self.0.window().width, self.0.window().height)
    }

    #[getter]
    fn stage_count(&self) -> usize {
        self.0.stages().len()
    }

    #[getter]
    fn is_lbp(&self) -> bool {
        matches!(self.0.stages().flat_map(|stage| stage.trees().flatten()).next(), Some(Feature::Lbp { .. }))
    }

    /// `sizes` holds the least width and height, and then the greatest.
    fn detect_multi_scale<'py>(
        &self,
        device: &Device,
        pixels: Pixels<'py>,
        scale_factor: f64,
        min_neighbors: u32,
        sizes: (u32, u32, u32, u32),
        with_weights: bool,
    ) -> PyResult<Groups<'py>> {
        let py = pixels.py();
        let frame = frame(&pixels, true)?;
        let params = Params::new().scale_factor(scale_factor).min_neighbors(min_neighbors);
        let params = params.min_size(sizes.0, sizes.1).max_size(sizes.2, sizes.3);
        let found = device
            .run(py, |detector| opencv::detect_in_opencv_order(detector, &self.0, &frame, &params, with_weights))?;
        let sides =
            found.iter().flat_map(|one| [one.rect.x, one.rect.y, one.rect.width as i32, one.rect.height as i32]);
        Ok((
            PyArray1::from_iter(py, sides).reshape([found.len(), 4])?,
            PyArray1::from_iter(py, found.iter().map(|one| one.neighbors as i32)),
            PyArray1::from_iter(py, found.iter().map(|one| one.score)),
        ))
    }
}

#[pyclass(frozen, module = "haarscope._native")]
pub struct Model(pub haarscope_core::Model);

#[pymethods]
impl Model {
    #[staticmethod]
    fn open(py: Python, path: PathBuf) -> PyResult<Self> {
        py.detach(|| haarscope_core::Model::open(path)).map(Self).map_err(to_exception)
    }

    #[staticmethod]
    fn from_bytes(py: Python, contents: &[u8]) -> PyResult<Self> {
        py.detach(|| haarscope_core::Model::from_bytes(contents)).map(Self).map_err(to_exception)
    }

    /// Runs one pass, and returns `FaceDetectorYN`'s rows.
    fn detect<'py>(
        &self,
        device: &Device,
        pixels: Pixels<'py>,
        min_confidence: f64,
        max_overlap: f64,
        top_k: usize,
    ) -> PyResult<Bound<'py, PyArray2<f32>>> {
        let py = pixels.py();
        let frame = frame(&pixels, true)?;
        let params = ModelParams::from_preset(Preset::OpenCv)
            .min_confidence(min_confidence)
            .max_overlap(max_overlap)
            .top_k(top_k);
        let rows = device.run(py, |detector| opencv::faces_as_opencv_rows(detector, &self.0, &frame, &params))?;
        PyArray1::from_slice(py, rows.as_flattened()).reshape([rows.len(), 15])
    }
}
