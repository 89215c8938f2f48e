//! The crate's error types.

use std::{fmt, io};

/// The result of a fallible call in this crate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed. The message explains the failure in full, and can be shown to a user.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A cascade could not be read.
    #[error(transparent)]
    Cascade(#[from] CascadeError),
    /// A frame or a parameter is invalid, or exceeds one of the [`limits`](crate::limits).
    #[error("{0}")]
    Invalid(String),
    /// A user's OpenCL kernel does not build, or its signature or arguments are wrong. Line numbers in the message
    /// refer to the user's source.
    #[error("{0}")]
    UserKernel(String),
    /// No usable device matches the request.
    #[error("{0}")]
    NoDevice(String),
    /// The device failed, was lost, or ran out of memory.
    #[error("{0}")]
    Device(String),
    /// The device works, but this job exceeds one of its limits.
    #[error("{0}")]
    DeviceLimit(String),
    /// A network could not be read, or uses something that is not supported.
    #[error("{0}")]
    Model(String),
    /// A kernel is being compiled on another thread. The detector then uses the CPU, so no caller gets this.
    #[doc(hidden)]
    #[error("a kernel is still being compiled")]
    Compiling,
}

/// What is wrong with a cascade file, and where.
#[derive(Clone, thiserror::Error)]
pub struct CascadeError {
    file: Option<String>,
    line: Option<usize>,
    cause: String,
    io_kind: Option<io::ErrorKind>,
}

impl CascadeError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { file: None, line: None, cause: cause.into(), io_kind: None }
    }

    pub(crate) fn unreadable(failure: &str, error: &io::Error) -> Self {
        Self { io_kind: Some(error.kind()), ..Self::new(format!("{failure}: {error}")) }
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn in_file(self, file: impl fmt::Display) -> Self {
        Self { file: Some(file.to_string()), ..self }
    }

    /// The line that has the fault, counted from 1, if the fault belongs to one line.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Why the file could not be opened or read, such as [`io::ErrorKind::NotFound`]. `None` for a fault in its contents.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.io_kind
    }
}

/// Prints the message, because `Debug` is what `unwrap` and a failing `main` show to the user.
impl fmt::Debug for CascadeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.to_string(), f)
    }
}

impl fmt::Display for CascadeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{file}: ")?;
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}
