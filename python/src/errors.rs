//! Turns Rust's errors into Python's exceptions.

use std::io;

use haarscope_core::Error;
use pyo3::{
    PyErr,
    exceptions::{PyRuntimeError, PyValueError},
};

/// A file that cannot be read or written gives an `OSError`, a failed device a `RuntimeError`, and bad input a
/// `ValueError`. An exception that Python raised on the way, such as `KeyboardInterrupt`, is passed on.
pub fn to_exception(error: impl Into<anyhow::Error>) -> PyErr {
    let error = match error.into().downcast::<PyErr>() {
        Ok(exception) => return exception,
        Err(error) => error,
    };
    let io_kind = error.chain().find_map(|cause| match cause.downcast_ref() {
        Some(Error::Cascade(error)) => error.io_kind(),
        _ => cause.downcast_ref().map(io::Error::kind),
    });
    let message = format!("{error:#}");
    match (io_kind, error.downcast_ref()) {
        (Some(kind), _) => io::Error::new(kind, message).into(),
        (_, Some(Error::Device(_) | Error::NoDevice(_) | Error::DeviceLimit(_))) => PyRuntimeError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}
