//! Finds the cuts, dissolves and fades in a video, from a thumbnail of each frame.
//!
//! A false cut can uncover a face, while a missed one only leaves a mask standing for a moment. So every test here must
//! agree before a cut is reported.

use std::collections::VecDeque;

use haarscope_core::Size;
use haarscope_media::source::{Picture, Pixels};

use super::thumbnail::Overview;

/// A cell has changed if a channel moves by this many levels. A cut changes at least `CHANGED_SHARE` of the cells.
const CHANGED_LEVELS: u8 = 10;
const CHANGED_SHARE: f64 = 0.6;
/// Frames that correlate better than this show the same scene, perhaps in another light.
const SAME_LAYOUT: f64 = 0.75;
/// A cut changes the picture this many times more than the step before it, which tells it from fast motion.
const SUDDENNESS: f64 = 2.5;
/// If the scene comes back within this many frames, it was only a flash, or something passed the lens.
const LONGEST_INTERRUPTION: usize = 12;
/// The lengths, in frames, of the stretches that are tested for a dissolve. Each has whole quarters.
const BLEND_LENGTHS: [usize; 10] = [4, 8, 12, 16, 24, 32, 48, 64, 96, 128];
/// In a dissolve, the frames differ from a blend of its two ends by at most this share of what those ends differ by.
const GREATEST_BLEND_ERROR: f64 = 0.15;

fn shows_another_scene(a: &Overview, b: &Overview) -> bool {
    a.changed_share(b, CHANGED_LEVELS) >= CHANGED_SHARE && a.correlation(b) < SAME_LAYOUT
}

/// How a frame follows the one before it.
pub enum Transition {
    Continues,
    Cut,
    /// The scene has come back, so the cut that was reported this many frames ago was not one.
    Resumes(usize),
    /// This frame ends a dissolve or a fade that began this many frames ago.
    Blends(usize),
}

/// How a frame of any source follows the one before it.
pub struct Step {
    pub transition: Transition,
    /// True if nothing can be followed into it, because of a cut or a change of size.
    pub starts_scene: bool,
}

impl Step {
    /// Returns true if what the search has learnt from the last frames does not hold for this one.
    pub fn needs_new_search(&self) -> bool {
        self.starts_scene || matches!(self.transition, Transition::Resumes(_))
    }
}

/// Takes the frames of one source in order. Each photo or page is a scene of its own.
#[derive(Default)]
pub struct SceneWatch {
    cuts: SceneCuts,
    last_size: Option<Size>,
}

impl SceneWatch {
    pub fn next(&mut self, picture: &Picture) -> Step {
        let is_moving = picture.time.is_some() && !picture.is_page();
        let transition = if is_moving { self.cuts.next(&picture.image) } else { Transition::Cut };
        let is_resized = self.last_size.replace(picture.size()) != Some(picture.size());
        Step { starts_scene: is_resized || matches!(transition, Transition::Cut), transition }
    }
}

#[derive(Default)]
pub struct SceneCuts {
    /// The latest frames, the newest first.
    recent: VecDeque<Overview>,
    /// How much the newest differed from the one before.
    last_change: f64,
    /// The frame before a recent cut, and the number of frames since that cut.
    interrupted: Option<(Overview, usize)>,
}

impl SceneCuts {
    pub fn next(&mut self, image: &Pixels) -> Transition {
        let now = Overview::of_frame(image);
        self.recent.truncate(BLEND_LENGTHS[BLEND_LENGTHS.len() - 1]);
        self.recent.push_front(now);
        let Some(&last) = self.recent.get(1) else { return Transition::Cut };
        let change = last.distance(&now);
        let last_change = std::mem::replace(&mut self.last_change, change);
        self.interrupted.take_if(|(_, age)| {
            *age += 1;
            *age > LONGEST_INTERRUPTION
        });
        if shows_another_scene(&last, &now) {
            if let Some((_, age)) = self.interrupted.take_if(|(before, _)| !shows_another_scene(before, &now)) {
                return Transition::Resumes(age);
            }
            if change >= SUDDENNESS * last_change {
                self.interrupted = Some((last, 0));
                return Transition::Cut;
            }
        }
        let longest_blend = BLEND_LENGTHS.into_iter().rev().find(|&length| self.ends_blend(length));
        longest_blend.map_or(Transition::Continues, Transition::Blends)
    }

    /// Returns true if the last `length` frames go evenly from one scene to another. Motion does not.
    fn ends_blend(&self, length: usize) -> bool {
        let now = &self.recent[0];
        let Some(then) = self.recent.get(length).filter(|then| shows_another_scene(then, now)) else { return false };
        let error_at =
            |quarter: usize| self.recent[quarter * length / 4].distance_from_blend(now, then, quarter as f64 / 4.0);
        (1..4).all(|quarter| error_at(quarter) <= GREATEST_BLEND_ERROR * now.distance(then))
    }
}
