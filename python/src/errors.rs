//! Turns Rust's errors into Python's exceptions.

use std::{io, str::FromStr};

use haarscope_core::Error;
use haarscope_media::output::WouldReplace;
use pyo3::{
    PyErr, PyResult,
    exceptions::{PyFileExistsError, PyRuntimeError, PyValueError},
};

/// A file that cannot be read or written gives an `OSError`, a failed device a `RuntimeError`, and bad input a
/// `ValueError`.
pub fn to_exception(error: impl Into<anyhow::Error>) -> PyErr {
    let error = error.into();
    if let Some(refusal) = error.downcast_ref::<WouldReplace>() {
        return PyFileExistsError::new_err(format!("{}. Choose another name, or pass overwrite=True", refusal.cause()));
    }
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

/// Parses the name of one of an enum's values, if one is given.
pub fn parsed<T: FromStr<Err = Error>>(name: Option<String>) -> PyResult<Option<T>> {
    name.map(|name| name.parse().map_err(to_exception)).transpose()
}
