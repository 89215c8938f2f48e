//! What the tests share: seeded pictures and cascades, the bundled photos, and the rule for missing devices.

pub mod cascades;
pub mod pictures;

use std::{env, io::Write};

use haarscope_core::{Backend, Detector, Options};

/// Whether a backend's tests may be skipped if it has no device. In CI, only if `HAARSCOPE_TEST_WITHOUT` names it.
pub fn may_be_missing(backend: Backend) -> bool {
    env::var_os("CI").is_none() || env::var("HAARSCOPE_TEST_WITHOUT").is_ok_and(|names| names.contains(backend.name()))
}

/// False, after saying so, where a backend has no device and [`may_be_missing`].
pub fn is_available(backend: Backend) -> bool {
    let Err(error) = Detector::with_options(Options::new().backend(backend)) else { return true };
    assert!(may_be_missing(backend), "{error}");
    // Written past the test runner's capture, so that it shows.
    std::io::stderr().write_all(format!("skipped {backend}: {error}\n").as_bytes()).unwrap();
    false
}

#[cfg(doctest)]
#[doc = include_str!(concat!(env!("OUT_DIR"), "/manual.md"))]
struct Manual;
