//! Scores detections against labels.

pub mod chart;
mod matching;
mod ranking;
mod tally;
mod threshold;
pub mod truth;

pub use self::{
    matching::{Matching, USUAL_OVERLAP},
    ranking::Ranking,
    tally::{Tally, percent},
    threshold::Threshold,
};
