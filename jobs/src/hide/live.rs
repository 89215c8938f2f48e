//! Masks for a camera, an address or a pipe, which cannot be read twice. Its frames are held back for a moment to give
//! some hindsight, and a frame comes out only after it has been searched.

use std::collections::VecDeque;

use anyhow::Result;
use haarscope_core::Detector;
use haarscope_media::{
    output::{Cover, Mark, Paint, Shape},
    source::Picture,
};

use super::{
    concerns::{Concern, ConcernKind, Moment},
    edits::Edits,
    looking::Looking,
    lost_faces::LONGEST_BLUR,
    masks::{Mask, MaskOptions, MaskState, marks},
    schedule::{Effort, Schedule},
    sighting::Sighting,
    survey::{Survey, SurveyBuilder},
    surveyor::Surveyor,
};

/// The seconds for which frames are held back by default, if someone watches them as they come.
pub const STREAM_DELAY: f64 = 0.1;
/// Those for a recording, which nobody waits for.
pub const RECORDING_DELAY: f64 = 0.5;
/// The longest delay, in seconds.
pub const MAX_DELAY: f64 = 5.0;
/// The most frames that are held back, whatever their rate.
const MOST_WAITING: usize = 300;
/// Timestamps that are meant to be even can be this many seconds off.
const TIME_TOLERANCE: f64 = 0.002;
/// The rate of the searched frames is measured over this many. It counts once it is below this share of the source's.
const TIMED_FRAMES: usize = 30;
const LEAST_SEARCHED_SHARE: f64 = 0.9;
/// Earlier frames are remembered without their pixels, for so long that a lost face's sightings outlast its blur.
const HISTORY_SECONDS: f64 = LONGEST_BLUR + 2.0;
const FEWEST_REMEMBERED: usize = 120;
const MOST_REMEMBERED: usize = 1200;
/// No more concerns than this are kept, so that a stream without an end needs no more memory as it goes on.
const MOST_CONCERNS: usize = 1000;

/// A frame of a live source, and how it is to be covered.
#[derive(Clone, Debug)]
pub struct LiveFrame {
    /// The frame as it came, with its faces still visible.
    pub picture: Picture,
    /// Its faces.
    pub masks: Vec<Mask>,
    /// True if a sure face has been lost in mid-picture, so that the whole frame is blurred.
    pub has_lost_face: bool,
}

impl LiveFrame {
    /// Returns all that must be painted on it.
    pub fn marks(&self) -> Vec<Mark> {
        let paint = Paint::Cover(Cover::Blur, Shape::Box);
        let whole = Mark { rect: self.picture.size().into(), angle: 0.0, paint };
        self.has_lost_face.then_some(whole).into_iter().chain(marks(&self.masks)).collect()
    }
}

/// Hides the faces of a live source, with a detector of the caller's.
pub struct LiveHider {
    surveyor: Surveyor,
    looking: Looking,
    delayed: DelayedMasks,
}

impl LiveHider {
    /// It holds frames back for `delay` seconds.
    pub fn new(surveyor: Surveyor, options: MaskOptions, delay: f64) -> Self {
        Self { looking: Looking::new(&surveyor.lookout), surveyor, delayed: DelayedMasks::new(options, delay) }
    }

    /// Changes how the next frames' faces are covered.
    pub fn set_options(&mut self, options: MaskOptions) {
        self.delayed.options = options;
    }

    /// Changes the seconds for which frames are held back, up to [`MAX_DELAY`].
    pub fn set_delay(&mut self, delay: f64) {
        self.delayed.delay = delay.clamp(0.0, MAX_DELAY);
    }

    /// Searches the source's next frame, and returns those that have now waited long enough. `rate` is its frames a second.
    pub fn add(&mut self, detector: &mut Detector, picture: &Picture, rate: Option<f64>) -> Result<Vec<LiveFrame>> {
        let find = &mut self.surveyor.lookout.searches.finder(detector);
        self.delayed.push(picture.clone(), rate, |effort| self.looking.look(find, picture, effort))
    }

    /// Returns the frames that are still waiting, as at the source's end.
    pub fn flush(&mut self) -> Result<Vec<LiveFrame>> {
        self.delayed.flush()
    }
}

pub struct DelayedMasks {
    options: MaskOptions,
    delay: f64,
    schedule: Schedule,
    recent: SurveyBuilder,
    waiting: VecDeque<Picture>,
    /// The times of the latest frames.
    times: VecDeque<f64>,
    concerns: Vec<Concern>,
    /// How many frames have been returned, and how many of them were blurred whole.
    frame_count: u64,
    pub blurred_count: u64,
    has_hidden: bool,
}

impl DelayedMasks {
    pub fn new(options: MaskOptions, delay: f64) -> Self {
        Self {
            options,
            delay,
            schedule: Schedule::default(),
            recent: SurveyBuilder::default(),
            waiting: VecDeque::new(),
            times: VecDeque::new(),
            concerns: Vec::new(),
            frame_count: 0,
            blurred_count: 0,
            has_hidden: false,
        }
    }

    /// Adds the next frame, with what `look` sees in it. Returns the frames that would be late if they waited for another.
    pub fn push(
        &mut self,
        picture: Picture,
        rate: Option<f64>,
        look: impl FnOnce(Effort) -> Result<Vec<Sighting>>,
    ) -> Result<Vec<LiveFrame>> {
        let now = picture.time.unwrap_or_default();
        let mut ready = Vec::new();
        // A source that has been opened again starts its clock anew.
        if self.times.back().is_some_and(|&last| now < last) {
            ready = self.flush()?;
            self.times.clear();
            self.schedule = Schedule::default();
            self.recent = SurveyBuilder::default();
        }
        let interval = self.times.back().map_or(rate.map_or(0.0, f64::recip), |last| now - last);
        self.times.drain(..self.times.len().saturating_sub(TIMED_FRAMES));
        self.times.push_back(now);
        // Masks are carried for a number of frames, so frames that were dropped must not count in the rate.
        let searched_rate = (self.times.len() - 1) as f64 / (now - self.times[0]);
        let has_dropped = |rate: f64| searched_rate < LEAST_SEARCHED_SHARE * rate;
        let counted_rate = rate.map(|rate| if has_dropped(rate) { searched_rate } else { rate });
        let (step, effort) = self.schedule.next(&picture);
        self.recent.add(&picture, counted_rate, step, look(effort)?);
        self.waiting.push_back(picture);
        let remembered = (HISTORY_SECONDS * rate.unwrap_or_default()) as usize;
        self.recent.keep_last(remembered.clamp(FEWEST_REMEMBERED, MOST_REMEMBERED) + self.waiting.len());

        let oldest_kept = now + interval - self.delay - TIME_TOLERANCE;
        let due = self.waiting.iter().take_while(|waiting| waiting.time.is_none_or(|time| time < oldest_kept)).count();
        let excess = self.waiting.len().saturating_sub(MOST_WAITING);
        ready.extend(self.release(due.max(excess))?);
        Ok(ready)
    }

    /// Returns all the waiting frames at once, as at the source's end.
    pub fn flush(&mut self) -> Result<Vec<LiveFrame>> {
        let frames = self.release(self.waiting.len())?;
        if self.frame_count > 0 {
            self.collect_concerns(&self.recent.clone().finish(None)?);
        }
        Ok(frames)
    }

    fn release(&mut self, count: usize) -> Result<Vec<LiveFrame>> {
        if count == 0 {
            return Ok(Vec::new());
        }
        let survey = self.recent.clone().finish(None)?;
        let first = survey.frame_count() - self.waiting.len() as u64;
        let mut frames = Vec::new();
        for (frame, picture) in (first..).zip(Vec::from_iter(self.waiting.drain(..count))) {
            let masks = survey.masks(frame, &Edits::default(), &self.options);
            let has_lost_face = survey.has_lost_face(frame);
            self.has_hidden |= masks.iter().any(|mask| mask.state == MaskState::Hidden);
            self.blurred_count += u64::from(has_lost_face);
            self.frame_count += 1;
            if self.frame_count.is_multiple_of(FEWEST_REMEMBERED as u64) {
                self.collect_concerns(&survey);
            }
            frames.push(LiveFrame { picture, masks, has_lost_face });
        }
        Ok(frames)
    }

    /// Notes the concerns about the frames that are still remembered. One that goes on from earlier frames is extended.
    fn collect_concerns(&mut self, survey: &Survey) {
        for new in survey.concerns(&Edits::default()).into_iter().filter(|new| new.mask.is_some()) {
            let has_room = self.concerns.len() < MOST_CONCERNS;
            let alike = self.concerns.iter_mut().rfind(|old| (old.kind, old.place) == (new.kind, new.place));
            match (alike.map(|old| &mut old.moment), new.moment) {
                (Some(Moment::Times([_, end])), Moment::Times([start, new_end])) if start <= *end => {
                    *end = end.max(new_end)
                }
                _ if has_room => self.concerns.push(new),
                _ => {}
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

#[cfg(test)]
mod tests {
    use haarscope_core::Rect;

    use super::*;
    use crate::hide::{
        sighting::Belief,
        tests::{frame, seen},
    };

    /// Returns the frames of a source of 30 a second, in which a sure face is seen wherever `place` has one.
    fn hidden(
        count: u64,
        delay: f64,
        scene: impl Fn(u64) -> u64,
        place: impl Fn(i32) -> Option<i32>,
    ) -> Vec<LiveFrame> {
        let mut delayed = DelayedMasks::new(MaskOptions::default(), delay);
        let mut frames = Vec::new();
        for index in 0..count {
            let sightings = Vec::from_iter(place(index as i32).map(|x| seen(x, Belief::Certain)));
            frames.extend(delayed.push(frame(index, scene(index)), Some(30.0), |_| Ok(sightings)).unwrap());
            assert_eq!(frames.len() as u64, (index + 1).saturating_sub((delay * 30.0).round() as u64));
        }
        frames.extend(delayed.flush().unwrap());
        frames
    }

    #[test]
    fn a_face_is_masked_as_long_before_its_first_sighting_as_the_delay_allows() {
        for (delay, first) in [(0.0, 30), (STREAM_DELAY, 27), (RECORDING_DELAY, 15)] {
            let frames = hidden(40, delay, |_| 0, |index| (index >= 30).then_some(100));
            let counts = Vec::from_iter(frames.iter().map(|frame| frame.marks().len()));
            assert_eq!(counts, [vec![0; first], vec![1; 40 - first]].concat());
        }
    }

    #[test]
    fn frames_keep_coming_when_the_clock_starts_anew() {
        let mut delayed = DelayedMasks::new(MaskOptions::default(), STREAM_DELAY);
        let mut push = |index| delayed.push(frame(index, 0), Some(30.0), |_| Ok(Vec::new())).unwrap().len();
        assert_eq!([90, 91, 92, 93, 0, 1, 2, 3, 4].map(&mut push), [0, 0, 0, 1, 3, 0, 0, 1, 1]);
    }

    #[test]
    fn a_hand_or_an_ear_that_has_passed_for_a_face_blurs_nothing_and_a_child_on_a_lap_does() {
        let blurred_count = |(x, y, confidence): (i32, i32, f64)| {
            let at = |x, y, confidence| Sighting {
                face: Rect::new(x, y, 40, 40).into(),
                confidence: Some(confidence),
                ..seen(x, Belief::Certain)
            };
            let mut delayed = DelayedMasks::new(MaskOptions::default(), 0.0);
            for index in 0..50 {
                let passing = (index < 30).then(|| at(x, y, confidence));
                let sightings = Vec::from_iter(passing.into_iter().chain([at(100, 20, 0.93)]));
                delayed.push(frame(index, 0), Some(30.0), |_| Ok(sightings)).unwrap();
            }
            delayed.blurred_count
        };
        let [hand, ear, child, passer_by] = [(110, 120, 0.8), (135, 25, 0.5), (110, 120, 0.9), (300, 120, 0.8)];
        assert_eq!([hand, ear, child, passer_by].map(blurred_count), [0, 0, 5, 5]);
    }

    #[test]
    fn someone_else_does_not_end_the_blur_for_a_lost_face() {
        let blurred_count = |other: &dyn Fn(i32) -> Option<Sighting>| {
            let mut delayed = DelayedMasks::new(MaskOptions::default(), 0.0);
            for index in 0..90 {
                let lost = (index < 30).then(|| seen(300, Belief::Certain));
                let sightings = Vec::from_iter(lost.into_iter().chain(other(index)));
                delayed.push(frame(index as u64, 0), Some(30.0), |_| Ok(sightings)).unwrap();
            }
            delayed.blurred_count
        };
        let of_side = |side| Sighting { face: Rect::new(20, 50, side, side).into(), ..seen(0, Belief::Certain) };
        let same_size = blurred_count(&|index| (index >= 35).then(|| of_side(40)));
        let much_larger = blurred_count(&|index| (index >= 35).then(|| of_side(100)));
        let walks_in = blurred_count(&|index| (index >= 35).then(|| seen(2 * (index - 35), Belief::Certain)));
        let was_there =
            blurred_count(&|index| Some(seen(20, if index < 60 { Belief::Likely } else { Belief::Certain })));
        assert_eq!([same_size, much_larger, walks_in, was_there], [0, 45, 45, 45]);
    }

    #[test]
    fn the_whole_picture_is_blurred_while_a_sure_face_is_lost_in_its_middle() {
        let blurred = |cut: u64, place: &dyn Fn(i32) -> Option<i32>| {
            let frames = hidden(200, STREAM_DELAY, |index| (index >= cut).into(), place);
            let is_whole =
                |frame: &&LiveFrame| frame.marks().iter().any(|mark| mark.rect == frame.picture.size().into());
            Vec::from_iter(frames.iter().filter(is_whole).map(|frame| frame.picture.index))
        };
        let vanishes = |index| (index < 30).then_some(180);
        assert_eq!(blurred(999, &vanishes), Vec::from_iter(45..135));
        assert_eq!(blurred(60, &vanishes), Vec::from_iter(45..60), "a cut ends it");
        assert_eq!(blurred(30, &vanishes), Vec::from_iter(30..45), "what looks like a cut may be a knock");
        assert_eq!(blurred(30, &|index| vanishes(index).or(Some(20))), [0; 0], "it was found after the cut");
        for x in [180, 20] {
            assert_eq!(blurred(999, &|index| vanishes(index).or((index >= 90).then_some(x))), Vec::from_iter(45..87));
        }
        assert_eq!(blurred(999, &|index| vanishes(index).or(Some(20))), [0; 0], "it was found elsewhere at once");
        assert_eq!(blurred(999, &|index| (index < 30).then_some(180 - 6 * index)), [0; 0], "it walked out");
    }
}
