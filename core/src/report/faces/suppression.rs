//! Decides the fate of each candidate: greedy non-maximum suppression, box voting, and the user's limits.

use std::ops::RangeInclusive;

use super::candidate::{Candidate, ExactBox, Fate};
use crate::{ModelParams, Rect, Size, round_to_tenth, wrap_degrees};

/// A suppressed box votes on the position of the box that suppressed it if it has this share of that box's confidence,
const VOTER_CONFIDENCE: f64 = 0.5;
/// and overlaps it by more than this,
const VOTER_OVERLAP: f64 = 0.5;
/// and is turned no more than this many degrees from it.
const VOTER_DEGREES: f64 = 45.0;
/// The side, in pixels, of the squares by which the surviving boxes are indexed.
const SQUARE: i32 = 64;

/// The confidence below which a candidate cannot affect any detection.
pub(crate) fn least_useful_confidence(params: &ModelParams) -> f64 {
    params.needed_confidence() * if params.kind.has_pyramid { VOTER_CONFIDENCE } else { 1.0 }
}

/// The boxes that have survived so far, listed in each square of the frame that they touch. A candidate is then compared
/// with its neighbours only, so a crowd costs no more for each face than a portrait.
struct Survivors {
    /// Row by row. Each entry is a candidate's index and its box, in the order of the candidates.
    squares: Vec<Vec<(usize, Rect)>>,
    columns: i32,
    rows: i32,
}

impl Survivors {
    fn new(frame: Size) -> Self {
        let [columns, rows] = [frame.width, frame.height].map(|side| side as i32 / SQUARE + 1);
        Self { squares: vec![Vec::new(); (columns * rows) as usize], columns, rows }
    }

    /// The indices of the squares that a box touches. The squares at the frame's edges stand for all that lies beyond.
    fn touched(&self, rect: Rect) -> impl Iterator<Item = usize> + use<> {
        let span = |start: i32, end: i32, count: i32| -> RangeInclusive<i32> {
            (start / SQUARE).clamp(0, count - 1)..=(end / SQUARE).clamp(0, count - 1)
        };
        let across = span(rect.x, rect.right(), self.columns);
        let columns = self.columns;
        span(rect.y, rect.bottom(), self.rows)
            .flat_map(move |row| across.clone().map(move |column| (row * columns + column) as usize))
    }

    /// The most confident survivor that overlaps `rect` by more than `max_overlap`.
    fn suppressor(&self, rect: Rect, max_overlap: f32) -> Option<usize> {
        let overlaps = |(_, other): &&(usize, Rect)| other.overlap(rect) as f32 > max_overlap;
        self.touched(rect).filter_map(|square| self.squares[square].iter().find(overlaps)).map(|found| found.0).min()
    }

    fn insert(&mut self, index: usize, rect: Rect) {
        for square in self.touched(rect) {
            self.squares[square].push((index, rect));
        }
    }
}

/// Sets the fates of `candidates`, which are sorted from the most confident down. Those that still have a chance arrive
/// as `Fate::Kept`.
pub(super) fn decide(candidates: &mut [Candidate], frame: Size, params: &ModelParams) {
    let mut survivors = Survivors::new(frame);
    let contenders = candidates.iter_mut().enumerate().filter(|(_, candidate)| candidate.fate == Fate::Kept);
    for (rank, (index, candidate)) in contenders.enumerate() {
        let rect = candidate.exact.truncated();
        if rank >= params.kind.top_k {
            let is_weak = candidate.detection.score < params.needed_confidence();
            candidate.fate = if is_weak { Fate::BelowThreshold } else { Fate::BeyondTopK };
        } else if let Some(winner) = survivors.suppressor(rect, params.kind.max_overlap as f32) {
            candidate.fate = Fate::SuppressedBy(winner);
        } else {
            survivors.insert(index, rect);
        }
    }
    if params.kind.has_pyramid {
        vote(candidates);
    }
    let (least, most) = params.size_range(frame);
    for candidate in candidates.iter_mut().filter(|candidate| candidate.fate == Fate::Kept) {
        let Rect { width, height, .. } = candidate.detection.rect;
        candidate.fate = match () {
            () if candidate.detection.score < params.needed_confidence() => Fate::BelowThreshold,
            () if width < least.width || height < least.height => Fate::TooSmall,
            () if width > most.width || height > most.height => Fate::TooLarge,
            () => Fate::Kept,
        };
    }
}

/// Moves each surviving box to the mean of itself and its voters, weighted by confidence, and counts them as its
/// neighbours. The mean fits a face better than any one box, and is steadier from frame to frame.
fn vote(candidates: &mut [Candidate]) {
    // For each survivor, its voters' total weight, and their weighted differences from it: centre, size and angle.
    let mut tallies = vec![(0.0, [0.0; 5]); candidates.len()];
    for index in 0..candidates.len() {
        let Fate::SuppressedBy(winner) = candidates[index].fate else { continue };
        let own = &candidates[winner];
        let other = &candidates[index];
        let weight = other.detection.score;
        let turn = wrap_degrees(other.detection.angle - own.detection.angle);
        if weight >= VOTER_CONFIDENCE * own.detection.score
            && other.detection.rect.overlap(own.detection.rect) > VOTER_OVERLAP
            && turn.abs() <= VOTER_DEGREES
        {
            let parts = |exact: ExactBox| [exact.centre[0], exact.centre[1], exact.size[0], exact.size[1]];
            let differences = parts(other.exact).into_iter().zip(parts(own.exact)).map(|(a, b)| f64::from(a - b));
            let (total, sums) = &mut tallies[winner];
            for (sum, difference) in sums.iter_mut().zip(differences.chain([turn])) {
                *sum += weight * difference;
            }
            *total += weight;
            candidates[winner].detection.neighbors += 1;
        }
    }
    for (Candidate { detection, exact, .. }, (total, sums)) in candidates.iter_mut().zip(tallies) {
        if total > 0.0 {
            let shifts = sums.map(|sum| sum / (total + detection.score));
            for (part, shift) in exact.centre.iter_mut().chain(&mut exact.size).zip(shifts) {
                *part += shift as f32;
            }
            detection.rect = exact.rounded();
            detection.angle = wrap_degrees(round_to_tenth(detection.angle + shifts[4]));
        }
    }
}
