//! Helpers that the tests share: generated pictures and cascades, the comparison with the reference, and the rule for
//! missing devices.

pub mod cascades;
pub mod manual;
pub mod networks;
mod onnx;
pub mod parity;
pub mod parsers;
pub mod pictures;
pub mod shapes;

use std::{env, io::Write};

use haarscope_core::{Backend, Detector, Options};

/// Returns whether a backend's tests may be skipped when it has no device. In CI they may only if
/// `HAARSCOPE_TEST_WITHOUT` names the backend.
pub fn may_be_missing(backend: Backend) -> bool {
    env::var_os("CI").is_none()
        || env::var("HAARSCOPE_TEST_WITHOUT").is_ok_and(|names| names.contains(<&str>::from(backend)))
}

/// Returns whether a backend has a device. If it has none, this prints a notice, or panics unless the backend
/// [`may_be_missing`].
pub fn is_available(backend: Backend) -> bool {
    let Err(error) = Detector::with_options(Options::new().backend(backend)) else { return true };
    assert!(may_be_missing(backend), "{error}");
    // Unlike `eprintln!`, a direct write is not captured by the test runner, so the notice is always shown.
    std::io::stderr().write_all(format!("skipped {backend}: {error}\n").as_bytes()).unwrap();
    false
}

#[cfg(doctest)]
#[doc = include_str!(concat!(env!("OUT_DIR"), "/manual.md"))]
struct Manual;
