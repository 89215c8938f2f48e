//! Ends the viewer with an explanation if the window's GPU is lost, as it is when a driver restarts.
//!
//! eframe panics at its next frame. The viewer is dropped while that unwinds, which waits for all that is being saved.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, OnceLock},
};

use anyhow::{Result, bail};

/// Holds the driver's message, once the GPU has been lost.
#[derive(Clone, Default)]
pub struct LossWatch(Arc<OnceLock<String>>);

impl LossWatch {
    pub fn watch(&self, device: &wgpu::Device) {
        let message = self.0.clone();
        device.set_device_lost_callback(move |_, text| _ = message.set(text));
    }

    /// Keeps the panics that follow a loss from being printed as bugs.
    pub fn silence_its_panics(&self) {
        let message = self.0.clone();
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if message.get().is_none() {
                usual(panic);
            }
        }));
    }

    /// Runs the window. A panic becomes an error if the GPU has been lost, and stays a panic otherwise.
    pub fn run<T>(&self, window: impl FnOnce() -> T) -> Result<T> {
        let panic = match panic::catch_unwind(AssertUnwindSafe(window)) {
            Ok(outcome) => return Ok(outcome),
            Err(panic) => panic,
        };
        let Some(cause) = self.0.get() else { panic::resume_unwind(panic) };
        let cause = if cause.is_empty() { String::new() } else { format!(" ({cause})") };
        bail!(
            "the window has lost its GPU{cause}, as happens when a driver restarts. Your settings, corrections and labels are \
             saved: start haarscope again to go on"
        )
    }
}
