//! Turns Rust's errors into Python's exceptions.

use std::{io, str::FromStr};

use haarscope_core::Error;
use haarscope_media::output::WouldReplace;
use pyo3::{
    PyErr, PyResult, Python,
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
    let message = with_python_names(&format!("{error:#}"));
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

/// Returns a message with each option of the command line that Python has too under the name of its argument.
pub fn with_python_names(message: &str) -> String {
    const OPTIONS: &str = "backend backgrounds cascade category device features images margin max-angle \
        max-false-alarm-rate max-size min-confidence min-hit-rate min-neighbors min-size mirror model num-negatives \
        num-positives only-backgrounds only-boxes overwrite positives preset scale-factor size stages threads truth window";
    OPTIONS.split_whitespace().fold(format!(" {message}"), |message, option| {
        message.replace(&format!(" --{option}"), &format!(" `{}`", option.replace('-', "_")))
    })[1..]
        .to_owned()
}

/// Puts the name of the argument that is at fault before an error's message.
pub fn naming<T>(argument: &str, result: PyResult<T>) -> PyResult<T> {
    result.map_err(|error| Python::attach(|py| PyValueError::new_err(format!("{argument}: {}", error.value(py)))))
}
