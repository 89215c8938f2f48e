//! Runs the library's jobs without the interpreter's lock, and turns their events into Python's warnings.

use haarscope_jobs::{Cancel, Event, Report};
use pyo3::prelude::*;

use crate::errors::{to_exception, with_python_names};

/// Warns at the line of the user's own code.
pub fn warn(py: Python, message: &str) -> PyResult<()> {
    py.import("haarscope._warnings")?.call_method1("warn", (with_python_names(message),)).map(drop)
}

/// Runs a job. `take` sees each event first, and returns those that are left to be warned of.
///
/// Ctrl-C cancels the job, and so does any other exception, which is raised once the job has stopped.
pub fn run_job<T: Send>(
    py: Python,
    job: impl FnOnce(&Cancel, &mut Report) -> anyhow::Result<T> + Send,
    mut take: impl FnMut(Python, Event) -> PyResult<Option<Event>> + Send,
) -> PyResult<T> {
    let cancel = Cancel::new();
    let mut exception = None;
    let mut pass_on = |py: Python, event| {
        py.check_signals()?;
        match take(py, event)?.and_then(|event| event.message()) {
            Some(message) => warn(py, &message),
            None => Ok(()),
        }
    };
    let outcome = py.detach(|| {
        job(&cancel, &mut |event| {
            if exception.is_none()
                && let Err(error) = Python::attach(|py| pass_on(py, event))
            {
                exception = Some(error);
                cancel.cancel();
            }
        })
    });
    match exception {
        Some(exception) => Err(exception),
        None => outcome.map_err(to_exception),
    }
}
