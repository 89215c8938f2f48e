//! The code of the `haarscope` program. It is a library only so that the Python package and the fuzz targets can call
//! it. Other programs should use `haarscope-core`.
//!
//! Frames flow from `source` through `pipeline` to `export`. `batch` runs that flow on many inputs for `cli`, and
//! `viewer` runs it on one input at a time.

#![cfg_attr(not(feature = "viewer"), allow(dead_code, reason = "some shared code is used only by the viewer"))]

mod batch;
mod cli;
mod crop;
#[doc(hidden)]
pub mod embedding;
mod evaluate;
mod exit;
mod export;
#[doc(hidden)]
pub mod fuzz;
mod hide;
mod pipeline;
mod settings;
mod source;
mod text;
mod train;
#[cfg(feature = "viewer")]
mod viewer;
mod warnings;
mod weights;
mod wording;

#[doc(hidden)]
pub use {cli::main, exit::flush_and_exit};

/// Locks a mutex even if a thread panicked while holding it. That is safe, because no code in this crate can panic
/// halfway through changing a locked value.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
