//! The jobs of haarscope, on files and folders: finding, hiding and cropping faces, filtering, scoring and training.
//!
//! ```no_run
//! use haarscope_jobs::{Cancel, Job, hide::Hide};
//!
//! let job = Job::new(Hide::new("hidden/"), ["holiday/", "interview.mp4"]);
//! let summary = job.run(&Cancel::new(), &mut |event| {
//!     if let Some(message) = event.message() {
//!         eprintln!("{message}");
//!     }
//! })?;
//! assert_eq!(summary.failed, 0);
//! # Ok::<(), haarscope_jobs::Error>(())
//! ```
//!
//! - A [`Job`] is some [`Work`] with its [`Inputs`] and [`Settings`](settings::Settings). The work is [`detect::Detect`],
//!   [`hide::Hide`], [`crop::Crop`] or [`filter::Filter`].
//! - [`evaluate::Evaluation`] and [`train::Training`] take their inputs from [`labels`], and run in the same way.
//! - Each reports [`Event`]s, and stops when it is [`Cancel`]led. Options are checked first, and a fault in them is an
//!   [`InvalidOption`].
//!
//! The library never prints or exits. Every error's text is a full explanation if it is formatted with `{:#}`.

#[cfg(feature = "mpi")]
pub mod cluster;
pub mod crop;
pub mod detect;
pub mod evaluate;
mod events;
pub mod filter;
pub mod hide;
mod invalid;
mod job;
pub mod labels;
mod listed_paths;
mod margin;
mod runner;
pub mod search;
pub mod settings;
pub mod train;
mod warnings;
pub mod weights;

pub use anyhow::{Error, Result};
pub use haarscope_core as core;
pub use haarscope_media as media;

pub use self::{
    events::{Cancel, Cancelled, DownloadEvent, Event, Phase, Report, Resumable, Summary, ToCheck, TrainingEvent},
    invalid::InvalidOption,
    job::{Destination, Inputs, Job, Work},
    margin::MAX_MARGIN,
};

/// Locks a mutex even if a thread panicked while holding it. That is safe, because no code in this crate can panic
/// halfway through changing a locked value.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
