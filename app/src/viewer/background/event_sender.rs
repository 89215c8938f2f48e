//! Carries events from a background thread to the UI thread.

use std::{sync::mpsc, thread, time::Duration};

use eframe::egui;
use haarscope_core::Detector;
use haarscope_jobs::settings::Settings;
use haarscope_media::source::Input;

use crate::{
    viewer::model::{event::Event, notice::Topic},
    wording::capitalized,
};

/// A thread whose work a change of settings makes useless waits this long before it begins. While a slider is being
/// dragged, each such thread is then dropped before it has done anything.
pub const SETTLING_TIME: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub struct EventSender {
    channel: mpsc::Sender<Event>,
    pub ctx: egui::Context,
}

impl EventSender {
    pub fn channel(ctx: &egui::Context) -> (Self, mpsc::Receiver<Event>) {
        let (channel, events) = mpsc::channel();
        (Self { channel, ctx: ctx.clone() }, events)
    }

    /// Sends an event and wakes the window. It returns false if nobody is listening any more.
    pub fn send(&self, event: Event) -> bool {
        let is_heard = self.channel.send(event).is_ok();
        self.ctx.request_repaint();
        is_heard
    }

    pub fn warn(&self, topic: Topic, message: &str) {
        self.send(Event::Warning(topic, capitalized(message)));
    }

    /// Tells the user of any fallback that a detector has made.
    pub fn announce_fallbacks(&self, detector: &mut Detector) {
        for fallback in detector.take_notices() {
            self.warn(Topic::Device, &fallback);
        }
    }

    /// Runs a job on a new thread, which gets its own sender.
    pub fn spawn(&self, job: impl FnOnce(&Self) + Send + 'static) {
        let sender = self.clone();
        thread::spawn(move || job(&sender));
    }
}

/// Opens a detector for these inputs. The status line shows the device, so the lack of a GPU is not announced.
pub fn open_detector(settings: &Settings, inputs: &[Input]) -> anyhow::Result<Detector> {
    let mut settings = settings.clone();
    settings.compute.is_quiet_without_gpu = true;
    settings.open_detector(inputs)
}

/// Waits up to two seconds for a thread to end its work, so that closing the window can never hang.
pub fn wait_briefly(is_done: impl Fn() -> bool) {
    for _ in (0..200).take_while(|_| !is_done()) {
        thread::sleep(Duration::from_millis(10));
    }
}
