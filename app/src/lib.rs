//! The inside of the `haarscope` program, as a library only for its binary and its fuzz targets. The library for other
//! programs is `haarscope-core`.
//!
//! Frames flow from `source` through `pipeline` to `export`. `batch` does that for many inputs on behalf of `cli`, and
//! `viewer` for one at a time.

#![cfg_attr(not(feature = "viewer"), allow(dead_code, reason = "some of what the front ends share serves only it"))]

mod batch;
mod cli;
mod evaluate;
mod export;
#[doc(hidden)]
pub mod fuzz;
mod pipeline;
mod settings;
mod source;
mod text;
#[cfg(feature = "viewer")]
mod viewer;

#[doc(hidden)]
pub use cli::main;

/// A panic in another thread leaves none of this crate's locked values half changed.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
