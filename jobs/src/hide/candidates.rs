//! Weighs the boxes that a network's passes have proposed in one picture, with a second look at each doubtful one.

use std::collections::BTreeMap;

use anyhow::Result;
use haarscope_core::{CloseUps, Size, TurnedBox, wrap_degrees};
use haarscope_media::source::Picture;

use super::sighting::largeness;
use crate::search::{Find, Found, Network, SURE_CONFIDENCE};

/// A box needs this confidence, and this many pixels, to be worth a second look.
pub const LEAST_FOR_SECOND_LOOK: f64 = 0.12;
const LEAST_SIDE_FOR_SECOND_LOOK: f64 = 14.0;
/// The most boxes of one picture that get one. In a crowd, the rest are judged by their own confidence.
const MOST_SECOND_LOOKS: usize = 64;
/// A close-up's boxes count from this confidence up.
const LEAST_CLOSE_UP_CONFIDENCE: f64 = 0.05;
/// Turned passes are 45° apart, so a box's angle may be off. A turned box that its close-ups do not confirm is looked
/// at again, turned by these degrees.
const NUDGES: [f64; 2] = [-15.0, 15.0];
/// A box needs this confidence of its own to get those further looks.
const LEAST_FOR_NUDGES: f64 = 0.65;
/// Close-ups confirm a box from this confidence up. A nudged look counts only then, since several tries favour chance.
const CONFIRMING_CONFIDENCE: f64 = 0.8;
/// The weight of the second look, where the rest is that of the box's own confidence.
const SECOND_LOOK_WEIGHT: f64 = 0.65;
/// A box that is turned a quarter or more from the picture's way up loses this much support, and one that is turned less
/// loses far less. Such faces are rare, and false boxes are not.
const TURN_PENALTY: f64 = 0.15;
/// A box that is upright as the picture is stored loses only this share of that, in case the faces lie several ways.
const STORED_WAY_PENALTY_SHARE: f64 = 0.7;
/// Boxes whose intersection over union is above this are of one face.
pub const SAME_FACE_OVERLAP: f64 = 0.3;
/// Two boxes of one face add nothing to each other if their angles are this close, in degrees.
const SAME_POSE_DEGREES: f64 = 20.0;

/// A box that may be a face.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub face: TurnedBox,
    /// It is `None` for a face that is remembered from an earlier frame, and that no pass has proposed in this one.
    pub confidence: Option<f64>,
}

impl From<&Found> for Candidate {
    fn from(found: &Found) -> Self {
        Self { face: found.turned_box(), confidence: found.confidence }
    }
}

impl Candidate {
    pub fn is_sure(&self) -> bool {
        self.confidence >= Some(SURE_CONFIDENCE)
    }

    /// Returns the degrees between its angle and the nearest of the ways up.
    pub fn turn_from(&self, ways: &[f64]) -> f64 {
        ways.iter().map(|way| wrap_degrees(self.face.angle - way).abs()).fold(f64::INFINITY, f64::min)
    }

    fn is_worth_a_look(&self) -> bool {
        let is_likely_enough = self.confidence.is_none_or(|confidence| confidence >= LEAST_FOR_SECOND_LOOK);
        is_likely_enough && !self.is_sure() && self.face.size.max_side() >= LEAST_SIDE_FOR_SECOND_LOOK
    }
}

/// A candidate, and all that speaks for it.
pub struct Weighed {
    pub face: TurnedBox,
    pub confidence: f64,
    /// The confidence, after the second look and the box's angle have been taken into account.
    pub support: f64,
    /// True if only the second look has seen it.
    pub is_remembered: bool,
}

/// Drops each item whose box overlaps that of an earlier one by more than `overlap`, if `is_same` agrees.
pub fn without_repeats<T>(
    items: Vec<T>,
    face_of: impl Fn(&T) -> TurnedBox,
    overlap: f64,
    is_same: impl Fn(&T, &T) -> bool,
) -> Vec<T> {
    let mut kept = Vec::<T>::new();
    let mut from_left = BTreeMap::<(i32, usize), _>::new();
    for item in items {
        let rect = face_of(&item).levelled();
        // A box that starts farther to the left would be too large to overlap by so much.
        let leftmost = rect.x - (f64::from(rect.width) / overlap) as i32;
        let mut near = from_left.range((leftmost, 0)..(rect.right(), 0));
        if !near.any(|(&(_, index), &other)| rect.overlap(other) > overlap && is_same(&kept[index], &item)) {
            from_left.insert((rect.x, kept.len()), rect);
            kept.push(item);
        }
    }
    kept
}

/// Returns each face's box as its close-ups show it, and their confidence.
fn look_closely(
    network: &Network,
    find: &mut Find,
    picture: &Picture,
    faces: &[TurnedBox],
) -> Result<Vec<(TurnedBox, f64)>> {
    if faces.is_empty() {
        return Ok(Vec::new());
    }
    let (close_ups, mosaic) = CloseUps::new(picture, faces);
    let found = network.search_once(find, &Picture::new(mosaic, 0, None), LEAST_CLOSE_UP_CONFIDENCE)?;
    let verdicts = close_ups.verdicts(found.iter().map(|found| (found.rect, found.score)));
    Ok(verdicts.into_iter().zip(faces).map(|(verdict, &face)| verdict.unwrap_or((face, 0.0))).collect())
}

/// Returns the verdict of each candidate's close-ups, or `None` for one that gets none.
fn second_looks(
    candidates: &[Candidate],
    ways: &[f64],
    mut look: impl FnMut(&[TurnedBox]) -> Result<Vec<(TurnedBox, f64)>>,
) -> Result<Vec<Option<(TurnedBox, f64)>>> {
    let looked_at: Vec<_> =
        (0..candidates.len()).filter(|&index| candidates[index].is_worth_a_look()).take(MOST_SECOND_LOOKS).collect();
    let mut second_looks = vec![None; candidates.len()];
    let faces: Vec<_> = looked_at.iter().map(|&index| candidates[index].face).collect();
    for (&index, verdict) in looked_at.iter().zip(look(&faces)?) {
        second_looks[index] = Some(verdict);
    }

    let may_lean_otherwise = |&index: &usize| {
        let candidate = candidates[index];
        candidate.turn_from(ways) > 0.0
            && candidate.confidence >= Some(LEAST_FOR_NUDGES)
            && second_looks[index].is_some_and(|(_, seen)| seen < CONFIRMING_CONFIDENCE)
    };
    let nudged = |index: usize| {
        let face = candidates[index].face;
        NUDGES.map(|nudge| (index, TurnedBox { angle: wrap_degrees(face.angle + nudge), ..face }))
    };
    let (indices, faces): (Vec<_>, Vec<_>) = looked_at.into_iter().filter(may_lean_otherwise).flat_map(nudged).unzip();
    for (index, (face, seen)) in indices.into_iter().zip(look(&faces)?) {
        if seen >= CONFIRMING_CONFIDENCE && second_looks[index].is_some_and(|(_, known)| known < seen) {
            second_looks[index] = Some((face, seen));
        }
    }
    Ok(second_looks)
}

/// Weighs the candidates in a picture whose frame has the size `frame`. `ways` are the angles that its faces should have.
pub fn weigh(
    network: &Network,
    find: &mut Find,
    picture: &Picture,
    frame: Size,
    ways: &[f64],
    mut candidates: Vec<Candidate>,
) -> Result<Vec<Weighed>> {
    let penalty = |candidate: &Candidate| {
        let share = if candidate.face.angle == 0.0 { STORED_WAY_PENALTY_SHARE } else { 1.0 };
        share * TURN_PENALTY * (candidate.turn_from(ways) / 90.0).min(1.0).powi(2)
    };
    let rank = |candidate: &Candidate| candidate.confidence.map_or(f64::MIN, |own| own - penalty(candidate));
    candidates.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    let adds_nothing = |better: &Candidate, worse: &Candidate| {
        better.is_sure() || worse.turn_from(&[better.face.angle]) <= SAME_POSE_DEGREES
    };
    let mut candidates = without_repeats(candidates, |candidate| candidate.face, SAME_FACE_OVERLAP, adds_nothing);
    // A remembered face has nothing but its second look, so it must not lose that to a crowd.
    candidates.sort_by_key(|candidate| candidate.confidence.is_some());

    let second_looks = second_looks(&candidates, ways, |faces| look_closely(network, find, picture, faces))?;

    let weighed = |(candidate, second_look): (Candidate, Option<(TurnedBox, f64)>)| {
        let (face, confidence) = candidate.confidence.map(|own| (candidate.face, own)).or(second_look)?;
        let blend = second_look.map_or(confidence, |(_, seen)| confidence + (seen - confidence) * SECOND_LOOK_WEIGHT);
        // A small face may be too blurred for a close-up, so the second look counts against a box only as it is large.
        let is_upright = candidate.turn_from(ways) == 0.0;
        let benefit_of_doubt =
            if is_upright { (confidence - blend).max(0.0) * (1.0 - largeness(face, frame)) } else { 0.0 };
        let support = blend + benefit_of_doubt - penalty(&candidate);
        Some(Weighed { face: face.rounded(), confidence, support, is_remembered: candidate.confidence.is_none() })
    };
    Ok(candidates.into_iter().zip(second_looks).filter_map(weighed).collect())
}

#[cfg(test)]
mod tests {
    use haarscope_core::Rect;

    use super::*;

    #[test]
    fn a_face_between_two_turned_passes_is_confirmed_at_its_own_angle() {
        let verdict = |angle: f64, confidence: f64, at_own_angle: f64| {
            let face = TurnedBox::new(Rect::new(60, 20, 50, 60), angle);
            let seen = |&own: &TurnedBox| (own, if own.angle == angle + 15.0 { at_own_angle } else { 0.5 });
            let candidates = [Candidate { face, confidence: Some(confidence) }];
            let looks = second_looks(&candidates, &[0.0], |faces| Ok(faces.iter().map(seen).collect())).unwrap();
            looks[0].map(|(face, seen)| (face.angle, seen)).unwrap()
        };
        assert_eq!(verdict(-45.0, 0.76, 0.84), (-30.0, 0.84));
        assert_eq!(verdict(-45.0, 0.76, 0.7), (-45.0, 0.5), "a slightly better look may be chance");
        assert_eq!(verdict(-45.0, 0.4, 0.84), (-45.0, 0.5), "a weak box gets one look");
        assert_eq!(verdict(0.0, 0.76, 0.84), (0.0, 0.5), "an upright box gets one look");
    }
}
