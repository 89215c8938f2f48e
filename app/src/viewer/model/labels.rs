//! Holds an open file of labels, and how the current settings score against it.

use std::sync::Arc;

use haarscope_core::Rect;
use haarscope_jobs::{evaluate::Tally, labels::Labelled};

#[derive(Clone)]
pub struct Labels {
    /// The labels of each open input, in the same order.
    pub pictures: Arc<[Labelled]>,
    pub score: Score,
    /// The mistake that is highlighted.
    pub current_mistake: Option<Mistake>,
}

/// The totals over the pictures that have been scored so far.
#[derive(Clone, Default)]
pub struct Score {
    pub pictures_done: usize,
    pub total: Tally,
    pub mistakes: Vec<Mistake>,
    /// The reason for each picture that could not be scored.
    pub errors: Vec<String>,
}

/// One picture's share of the score.
pub struct PictureScore {
    pub tally: Tally,
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// The index of the picture that it is in.
    pub picture: usize,
    pub rect: Rect,
    /// True for a label that was not found, and false for a box with no label.
    pub is_miss: bool,
}

impl Score {
    pub fn add(&mut self, scored: Result<PictureScore, String>) {
        self.pictures_done += 1;
        match scored {
            Ok(PictureScore { tally, mistakes }) => {
                self.total = self.total + tally;
                self.mistakes.extend(mistakes);
            }
            Err(error) => self.errors.push(error),
        }
    }
}

impl Labels {
    pub fn new(pictures: Arc<[Labelled]>) -> Self {
        Self { pictures, score: Score::default(), current_mistake: None }
    }

    /// Returns the highlighted mistake's index in the list.
    pub fn current_index(&self) -> Option<usize> {
        self.score.mistakes.iter().position(|mistake| Some(*mistake) == self.current_mistake)
    }

    /// Returns the mistake that is `by` places after the highlighted one. The list wraps round at both ends.
    pub fn mistake_after(&self, by: isize) -> Option<Mistake> {
        let index = self.current_index().map_or(by.min(0), |current| current as isize + by);
        Some(self.score.mistakes[index.checked_rem_euclid(self.score.mistakes.len() as isize)? as usize])
    }
}
