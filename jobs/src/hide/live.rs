//! Masks for a camera or a pipe, which cannot be read twice. Its frames are held back for a moment to give some hindsight.

use std::collections::VecDeque;

use anyhow::Result;
use haarscope_media::{output::Mark, source::Picture};

use super::{
    concerns::{Concern, ConcernLog},
    edits::Edits,
    masks::{MaskOptions, marks},
    sighting::Sighting,
    survey::SurveyBuilder,
};

/// How many later frames are seen before a frame's masks are decided.
pub const DELAY_FRAMES: usize = 15;
/// How many earlier frames are remembered, without their pixels.
const HISTORY_FRAMES: usize = 120;

pub struct DelayedMasks {
    options: MaskOptions,
    recent: SurveyBuilder,
    waiting: VecDeque<Picture>,
    log: ConcernLog,
}

impl DelayedMasks {
    pub fn new(options: MaskOptions) -> Self {
        Self { options, recent: SurveyBuilder::default(), waiting: VecDeque::new(), log: ConcernLog::default() }
    }

    /// Adds the next frame, and returns the frame that has now waited long enough, with what to paint on it.
    pub fn push(
        &mut self,
        picture: Picture,
        rate: Option<f64>,
        sightings: Vec<Sighting>,
    ) -> Result<Option<(Picture, Vec<Mark>)>> {
        self.recent.add(&picture, rate, sightings);
        self.recent.keep_last(HISTORY_FRAMES + DELAY_FRAMES);
        self.waiting.push_back(picture);
        if self.waiting.len() > DELAY_FRAMES { self.pop() } else { Ok(None) }
    }

    /// Returns the oldest waiting frame at once. At the source's end, call it until it returns `None`.
    pub fn pop(&mut self) -> Result<Option<(Picture, Vec<Mark>)>> {
        let Some(picture) = self.waiting.pop_front() else { return Ok(None) };
        let survey = self.recent.clone().finish(None)?;
        let frame = survey.frame_count() - 1 - self.waiting.len() as u64;
        let masks = survey.masks(frame, &Edits::default(), &self.options);
        self.log.add(survey.time(frame), picture.is_page(), &masks, 0, 0);
        Ok(Some((picture, marks(&masks))))
    }

    pub fn into_concerns(self) -> Vec<Concern> {
        self.log.finish()
    }
}
