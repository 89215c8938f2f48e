//! The desktop viewer.
//!
//! Data moves one way. `ui` reads the [`Session`](model::session::Session) and pushes commands, the threads of
//! `background` send events, and `app` applies both in the one function that changes the session.
//!
//! Each module imports only those that are listed below it:
//!
//! | Module | Job |
//! | --- | --- |
//! | `window`, `desktop`, `lost_gpu` | Open the native window, and explain why it cannot open or go on. |
//! | `app` | Runs each frame, and applies commands and events to the session. |
//! | `background` | Runs everything slow on other threads. |
//! | `slides` | Draws a view away from the window, for saving it. |
//! | `ui` | Draws the panels and the views. |
//! | `model` | Defines the session, the commands and the events, as plain data. |
//! | `analysis` | Turns a frame and a request into a result. It knows nothing of widgets. |
//! | `texture`, `colormap`, `geometry`, `locking` | Hold the small tools that the others share. |

mod analysis;
mod app;
mod background;
mod colormap;
mod desktop;
mod geometry;
mod locking;
mod lost_gpu;
mod model;
mod samples;
mod slides;
#[cfg(test)]
mod tests;
mod texture;
mod ui;
mod window;

pub use app::Start;
pub use window::run;
