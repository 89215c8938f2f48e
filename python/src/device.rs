//! An open device that Python's threads can share, and that a forked child can safely forget.

use std::{
    cell::RefCell,
    sync::{Mutex, PoisonError},
};

use haarscope_core::{BackgroundPause, Detector};
use haarscope_jobs::settings::Compute;
use pyo3::prelude::*;

use crate::{errors::to_exception, events::warn};

/// The backend's name, a text that selects a device or is empty, and the number of threads.
pub type Choice = (String, String, usize);

/// A script can ask for its device, so the lack of a GPU is not announced.
pub fn compute((backend, device, threads): Choice) -> PyResult<Compute> {
    let backend = backend.parse().map_err(to_exception)?;
    let device = Some(device).filter(|text| !text.is_empty());
    #[allow(clippy::needless_update, reason = "a build with the `tuning` feature has one more field")]
    Ok(Compute { backend, device, threads, is_quiet_without_gpu: true, ..Compute::default() })
}

#[pyclass(frozen, module = "haarscope._native")]
pub struct Device {
    /// It is `None` only while it is being dropped.
    detector: Option<Mutex<Detector>>,
    /// The process that opened it. Its threads and its GPU handles do not exist in a forked child.
    process: u32,
}

#[pymethods]
impl Device {
    #[new]
    fn new(py: Python, choice: Choice) -> PyResult<Self> {
        let options = compute(choice)?.interactive_options().map_err(to_exception)?;
        let detector = py.detach(|| Detector::with_options(options)).map_err(to_exception)?;
        Ok(Self { detector: Some(detector.into()), process: std::process::id() })
    }

    /// Waits until the device for large pictures is open, and returns its name.
    fn final_name(&self, py: Python) -> PyResult<String> {
        self.run(py, |detector| anyhow::Ok(detector.wait_for_device().to_string()))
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
            warn(py, &notice)?;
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

thread_local! {
    /// The pause that this thread holds from before a fork until after it.
    static PAUSE: RefCell<Option<BackgroundPause>> = const { RefCell::new(None) };
}

/// Waits until no thread is opening a GPU or compiling for it, and keeps new ones from starting.
///
/// Those threads never need the interpreter. This is not Python code, so Ctrl-C cannot cut the wait short.
#[pyfunction]
pub fn pause_background_work() {
    PAUSE.with_borrow_mut(|pause| _ = pause.get_or_insert_with(BackgroundPause::begin));
}

#[pyfunction]
pub fn resume_background_work() {
    PAUSE.take();
}
