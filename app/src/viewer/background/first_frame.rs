//! Runs the first search on an input's first frame, for the filmstrip and for scoring labels.

use anyhow::Result;
use haarscope_core::{Detection, Detector};

use super::event_sender::EventSender;
use crate::{
    pipeline::Finder,
    settings::Settings,
    source::{Input, Picture},
};

pub struct FirstFrameScanner<'a> {
    settings: &'a Settings,
    sender: &'a EventSender,
    /// The searches and the device, which are made ready when the first input is scanned.
    loaded: Option<(Finder, Detector)>,
}

impl<'a> FirstFrameScanner<'a> {
    pub fn new(settings: &'a Settings, sender: &'a EventSender) -> Self {
        Self { settings, sender, loaded: None }
    }

    pub fn scan(&mut self, input: &Input) -> Result<(Picture, Vec<Detection>)> {
        let picture = input.first_picture()?;
        let (finder, detector) = match &mut self.loaded {
            Some(loaded) => loaded,
            none => none.insert((
                Finder::load(self.settings)?,
                Detector::with_options(self.settings.quick_starting_options())?,
            )),
        };
        let detections = finder.first().detect(detector, &picture)?;
        self.sender.announce_fallbacks(detector);
        Ok((picture, detections))
    }
}
