//! Tests that drive the real viewer, with all its threads, without a window.

mod benchmarks;
pub(super) mod driver;
mod explain;
mod exports;
mod filters;
mod find;
mod front_ends;
mod hide;
mod layout;
mod live;
#[cfg(unix)]
mod live_hiding;
mod network;
mod presets_and_labels;
mod review;
mod slides;
mod train;
