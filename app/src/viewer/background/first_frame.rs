//! Runs the first search on an input's first frame, for the filmstrip and for scoring labels.

use anyhow::Result;
use haarscope_core::{Detection, Detector};
use haarscope_jobs::{search::Searches, settings::Settings};
use haarscope_media::source::{Input, Picture};

use super::event_sender::{EventSender, open_detector};

pub struct FirstFrameSearch<'a> {
    settings: &'a Settings,
    sender: &'a EventSender,
    /// The searches and the device, which are made ready when the first input is scanned.
    loaded: Option<(Searches, Detector)>,
}

impl<'a> FirstFrameSearch<'a> {
    pub fn new(settings: &'a Settings, sender: &'a EventSender) -> Self {
        Self { settings, sender, loaded: None }
    }

    pub fn scan(&mut self, input: &Input) -> Result<(Picture, Vec<Detection>)> {
        let picture = input.first_picture()?;
        let (searches, detector) = match &mut self.loaded {
            Some(loaded) => loaded,
            none => none.insert((Searches::load(self.settings)?, open_detector(self.settings, &[])?)),
        };
        let detections = searches.first().detect(detector, &picture)?;
        self.sender.announce_fallbacks(detector);
        Ok((picture, detections))
    }
}
