//! Trains a cascade from files.

use haarscope::embedding;
use pyo3::prelude::*;

use crate::{device::options, errors::to_exception};

/// Calls `warn` with each warning and `progress` after each stage. Ctrl+C stops it there.
#[pyfunction]
pub fn train(
    py: Python,
    job: &str,
    device: (String, String, usize),
    warn: Py<PyAny>,
    progress: Py<PyAny>,
) -> PyResult<String> {
    let options = options(&device.0, &device.1, device.2)?;
    let call = |function: &Py<PyAny>, text: String| {
        Ok(Python::attach(|py| py.check_signals().and_then(|()| function.call1(py, (text,)).map(drop)))?)
    };
    py.detach(|| embedding::train(job, options, [&|text| call(&warn, text), &|text| call(&progress, text)]))
        .map_err(to_exception)
}
