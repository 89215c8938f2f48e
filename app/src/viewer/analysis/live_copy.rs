//! Hides the faces of a live source for the Hide task, with the same code as `haarscope hide`.

use anyhow::Result;
use haarscope_core::Detector;
use haarscope_jobs::{
    hide::{LiveFrame, LiveHider, MaskOptions, MaskState, STREAM_DELAY, Surveyor},
    settings::{ClassifierName, Settings},
};
use haarscope_media::{
    output::painted_pixels,
    source::{Origin, Picture, Pixels},
};

/// What the window may know of a live frame's faces.
#[derive(Clone, Copy)]
pub struct LiveFaces {
    pub hidden_count: usize,
    /// True if the whole picture is blurred, because a face has been lost.
    pub is_lost: bool,
}

/// The hiding of one input with one set of settings.
pub struct LiveCopy {
    input_id: u64,
    settings: Settings,
    hider: LiveHider,
    /// The pixels of the last frame that was searched.
    searched: Option<Pixels>,
    /// The newest frame that has waited long enough.
    shown: Option<LiveFrame>,
}

impl LiveCopy {
    pub fn new(input_id: u64, settings: &Settings) -> Result<Self> {
        let hider =
            LiveHider::new(Surveyor::new(settings, ClassifierName::load)?, MaskOptions::default(), STREAM_DELAY);
        Ok(Self { input_id, settings: settings.clone(), hider, searched: None, shown: None })
    }

    pub fn is_for(&self, input_id: u64, settings: &Settings) -> bool {
        self.input_id == input_id && self.settings == *settings
    }

    /// Sets how the next frames are masked, and for how many seconds they are held back.
    pub fn adjust(&mut self, options: MaskOptions, delay: f64) {
        self.hider.set_options(options);
        self.hider.set_delay(delay);
    }

    /// Searches the newest frame unless that has been done. Returns the picture to show, which has its masks painted, or
    /// `None` while the first frames are held back.
    pub fn update(
        &mut self,
        detector: &mut Detector,
        newest: &Picture,
        rate: Option<f64>,
        is_playing: bool,
    ) -> Result<Option<(Picture, LiveFaces)>> {
        let mut ready = Vec::new();
        let is_searched = self.searched.as_ref().is_some_and(|searched| searched.is(&newest.image));
        if !is_searched {
            self.searched = Some(newest.image.clone());
            ready = self.hider.add(detector, newest, rate)?;
        }
        if !is_playing {
            ready.extend(self.hider.flush()?);
        }
        self.shown = ready.pop().or(self.shown.take());
        Ok(self.shown.as_ref().map(|frame| {
            let hidden_count = frame.masks.iter().filter(|mask| mask.state == MaskState::Hidden).count();
            let image = painted_pixels(&frame.picture.image, &frame.marks());
            // The origin and the unreduced pixels would still hold the faces.
            let picture = Picture { image, origin: Origin::Stream(None), unreduced: None, ..frame.picture.clone() };
            (picture, LiveFaces { hidden_count, is_lost: frame.has_lost_face })
        }))
    }
}
