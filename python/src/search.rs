//! The searches of the package's own API: finding, hiding and cropping.

use std::path::PathBuf;

use haarscope::embedding::{self, LoadedDetector};
use haarscope_core::{Detection, Rect};
use numpy::PyArray3;
use pyo3::prelude::*;

use crate::{
    arrays::{Pixels, frame, to_array, to_image},
    detectors::{Cascade, Model},
    device::Device,
    errors::to_exception,
};

type Array<'py> = Bound<'py, PyArray3<u8>>;
/// The fields of Python's `Detection`, in their order, without its label.
type Fields = (i32, i32, u32, u32, u32, f64, f64, Option<f64>, Option<[[f32; 2]; 5]>);

#[pyclass(frozen, module = "haarscope._native")]
pub struct Search(embedding::Search);

#[pymethods]
impl Search {
    #[new]
    fn new(settings: &str, detector: &Bound<PyAny>) -> PyResult<Self> {
        let loaded = match detector.cast::<Cascade>() {
            Ok(cascade) => LoadedDetector::Cascade(cascade.get().0.clone()),
            Err(_) => LoadedDetector::Model(detector.cast::<Model>()?.get().0.clone()),
        };
        embedding::Search::new(settings, &loaded).map(Self).map_err(to_exception)
    }

    fn detect(&self, device: &Device, pixels: Pixels, is_bgr: bool) -> PyResult<Vec<Fields>> {
        let frame = frame(&pixels, is_bgr)?;
        let fields = |found: Detection| {
            let Rect { x, y, width, height } = found.rect;
            (x, y, width, height, found.neighbors, found.score, found.angle, found.confidence, found.landmarks)
        };
        Ok(device.run(pixels.py(), |detector| self.0.detect(detector, &frame))?.into_iter().map(fields).collect())
    }

    fn hide<'py>(&self, device: &Device, pixels: Pixels<'py>, masks: &str) -> PyResult<(Array<'py>, Vec<String>)> {
        let py = pixels.py();
        let image = to_image(&pixels)?;
        let (copy, concerns) = device.run(py, |detector| self.0.hide(detector, image, masks))?;
        Ok((to_array(py, copy)?, concerns))
    }

    fn hide_file(
        &self,
        py: Python,
        device: &Device,
        source: PathBuf,
        target: PathBuf,
        masks: &str,
    ) -> PyResult<Vec<String>> {
        let mut stop_on_ctrl_c = |_| Ok(Python::attach(|py| py.check_signals())?);
        device.run(py, |detector| self.0.hide_file(detector, [&source, &target], masks, &mut stop_on_ctrl_c))
    }

    fn crop<'py>(&self, device: &Device, pixels: Pixels<'py>, options: &str) -> PyResult<Vec<Array<'py>>> {
        let py = pixels.py();
        let image = to_image(&pixels)?;
        let crops = device.run(py, |detector| self.0.crop(detector, image, options))?;
        crops.into_iter().map(|crop| to_array(py, crop)).collect()
    }
}

#[pyfunction]
pub fn read_picture(py: Python<'_>, path: PathBuf) -> PyResult<(Array<'_>, Option<String>)> {
    let (image, warning) = py.detach(|| embedding::read_picture(&path)).map_err(to_exception)?;
    Ok((to_array(py, image)?, warning))
}
