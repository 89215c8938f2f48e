//! An open device that Python's threads can share, and that a forked child can safely forget.

use std::sync::{Mutex, PoisonError};

use haarscope_core::{Backend, Detector, Options};
use pyo3::prelude::*;

use crate::errors::to_exception;

/// An empty `device` means any.
pub fn options(backend: &str, device: &str, threads: usize) -> PyResult<Options> {
    let options = Options::new().backend(backend.parse().map_err(to_exception)?).threads(threads);
    Ok(if device.is_empty() { options } else { options.device(device) })
}

#[pyclass(frozen, module = "haarscope._native")]
pub struct Device {
    /// It is `None` only while it is being dropped.
    detector: Option<Mutex<Detector>>,
    /// The process that opened it. Its threads and its GPU handles do not exist in a forked child.
    process: u32,
    #[pyo3(get)]
    name: String,
    #[pyo3(get)]
    is_gpu: bool,
}

#[pymethods]
impl Device {
    #[new]
    fn new(py: Python, backend: &str, device: &str, threads: usize) -> PyResult<Self> {
        let options = options(backend, device, threads)?;
        let detector = py.detach(|| Detector::with_options(options)).map_err(to_exception)?;
        let name = detector.device().to_string();
        let backend = detector.device().backend;
        let is_gpu = matches!(backend, Backend::Wgpu | Backend::OpenCl);
        Ok(Self { detector: Some(detector.into()), process: std::process::id(), name, is_gpu })
    }
}

impl Device {
    /// Runs `work` with the device locked and the interpreter released. Each fallback becomes a Python warning.
    pub fn run<T: Send, E: Into<anyhow::Error>>(
        &self,
        py: Python,
        work: impl FnOnce(&mut Detector) -> Result<T, E> + Send,
    ) -> PyResult<T> {
        let (result, notices) = py.detach(|| {
            let detector = self.detector.as_ref().expect("the device is open");
            let mut detector = detector.lock().unwrap_or_else(PoisonError::into_inner);
            (work(&mut detector).map_err(Into::into), detector.take_notices())
        });
        for notice in notices {
            py.import("warnings")?.call_method1("warn", (format!("haarscope: {notice}"),))?;
        }
        result.map_err(to_exception)
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        if self.process != std::process::id() {
            std::mem::forget(self.detector.take());
        }
    }
}
