//! Masks for a camera or a pipe, which cannot be read twice. Its frames are held back for a moment to give some hindsight.

use std::collections::VecDeque;

use anyhow::Result;
use haarscope_media::source::Picture;

use super::{
    concerns::{Concern, ConcernKind, Moment},
    edits::Edits,
    masks::{Mask, MaskOptions, MaskState},
    sighting::Sighting,
    survey::{Survey, SurveyBuilder},
};

/// How many later frames are seen before a frame's masks are decided.
pub const DELAY_FRAMES: usize = 15;
/// How many earlier frames are remembered, without their pixels.
const HISTORY_FRAMES: usize = 120;

pub struct DelayedMasks {
    options: MaskOptions,
    recent: SurveyBuilder,
    waiting: VecDeque<Picture>,
    concerns: Vec<Concern>,
    /// How many frames have been returned.
    frame_count: u64,
    has_hidden: bool,
}

impl DelayedMasks {
    pub fn new(options: MaskOptions) -> Self {
        let (recent, waiting, concerns) = Default::default();
        Self { options, recent, waiting, concerns, frame_count: 0, has_hidden: false }
    }

    /// Adds the next frame, as [`SurveyBuilder::add`] does. Returns the frame that has now waited long enough.
    pub fn push(
        &mut self,
        picture: Picture,
        rate: Option<f64>,
        look: impl FnOnce(bool) -> Result<Vec<Sighting>>,
    ) -> Result<Option<(Picture, Vec<Mask>)>> {
        self.recent.add(&picture, rate, look)?;
        self.recent.keep_last(HISTORY_FRAMES + DELAY_FRAMES);
        self.waiting.push_back(picture);
        if self.waiting.len() > DELAY_FRAMES { self.pop() } else { Ok(None) }
    }

    /// Returns the oldest waiting frame at once. At the source's end, call it until it returns `None`.
    pub fn pop(&mut self) -> Result<Option<(Picture, Vec<Mask>)>> {
        let Some(picture) = self.waiting.pop_front() else { return Ok(None) };
        let survey = self.recent.clone().finish(None)?;
        let frame = survey.frame_count() - 1 - self.waiting.len() as u64;
        let masks = survey.masks(frame, &Edits::default(), &self.options);
        self.has_hidden |= masks.iter().any(|mask| mask.state == MaskState::Hidden);
        self.frame_count += 1;
        if self.waiting.is_empty() || self.frame_count.is_multiple_of(HISTORY_FRAMES as u64) {
            self.collect_concerns(&survey);
        }
        Ok(Some((picture, masks)))
    }

    /// Notes the concerns about the frames that are still remembered. One that goes on from earlier frames is extended.
    fn collect_concerns(&mut self, survey: &Survey) {
        for new in survey.concerns(&Edits::default()).into_iter().filter(|new| new.mask.is_some()) {
            let alike = self.concerns.iter_mut().rfind(|old| (old.kind, old.place) == (new.kind, new.place));
            match (alike.map(|old| &mut old.moment), new.moment) {
                (Some(Moment::Times([_, end])), Moment::Times([start, new_end])) if start <= *end => {
                    *end = end.max(new_end)
                }
                _ => self.concerns.push(new),
            }
        }
    }

    pub fn into_concerns(mut self) -> Vec<Concern> {
        if !self.has_hidden {
            self.concerns.push(Concern::of_whole_file(ConcernKind::NothingHidden, self.frame_count));
        }
        self.concerns
    }
}
