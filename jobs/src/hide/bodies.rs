//! Where a person's body is. The network takes its hands and feet for faces again and again.

use std::ops::RangeInclusive;

use haarscope_core::{Size, TurnedBox, wrap_degrees};

use super::sighting::{Belief, Sighting, largeness};
use crate::search::SURE_CONFIDENCE;

/// A body reaches this many of its face's widths to each side, and lies this many of its heights below the face's centre.
const BODY_REACH: f64 = 2.0;
const BODY_DEPTH: RangeInclusive<f64> = 1.0..=6.0;
/// Only a face of this largeness counts as having a body. In a crowd, nearly every face is in front of someone's.
const LEAST_LARGENESS: f64 = 0.5;
/// A box that is turned this many degrees from a face is upside down beside it.
const UPSIDE_DOWN: f64 = 135.0;

/// The body under a face.
#[derive(Clone, Copy)]
pub struct Body(TurnedBox);

impl Body {
    /// Returns the body of a face that is sure and large.
    pub fn under(face: TurnedBox, confidence: Option<f64>, frame: Size) -> Option<Self> {
        (confidence >= Some(SURE_CONFIDENCE) && largeness(face, frame) >= LEAST_LARGENESS).then_some(Self(face))
    }

    pub fn head_touches(self, other: TurnedBox) -> bool {
        let Self(face) = self;
        face.levelled().intersect(other.levelled()).is_some()
    }

    pub fn is_behind(self, other: TurnedBox) -> bool {
        let Self(face) = self;
        let offset = face.offset_of(other.centre);
        offset.x.abs() <= BODY_REACH * face.size.width && BODY_DEPTH.contains(&(offset.y / face.size.height))
    }
}

/// Makes each box doubtful that is upside down in front of a body, unless it is certain. Clasped hands look like that.
pub fn doubt_clasped_hands<'a>(sightings: impl Iterator<Item = &'a mut Sighting>, frame: Size) {
    let sightings = Vec::from_iter(sightings);
    let bodies = Vec::from_iter(sightings.iter().filter_map(|seen| Body::under(seen.face, seen.confidence, frame)));
    for sighting in sightings.into_iter().filter(|sighting| sighting.belief == Belief::Likely) {
        let is_upside_down = |Body(face): &&Body| wrap_degrees(sighting.face.angle - face.angle).abs() >= UPSIDE_DOWN;
        if bodies.iter().filter(is_upside_down).any(|body| body.is_behind(sighting.face)) {
            sighting.belief = Belief::Doubtful;
        }
    }
}

#[cfg(test)]
mod tests {
    use haarscope_core::Rect;

    use super::*;

    #[test]
    fn only_an_uncertain_box_that_is_upside_down_on_a_body_is_doubted() {
        let seen = |x, y, angle, belief, confidence| Sighting {
            belief,
            confidence: Some(confidence),
            ..Sighting::given(TurnedBox::new(Rect::new(x, y, 90, 120), angle))
        };
        let mut sightings = [
            seen(300, 100, 0.0, Belief::Certain, 0.95),
            seen(300, 450, 180.0, Belief::Likely, 0.8),
            seen(300, 450, 180.0, Belief::Certain, 0.87),
            seen(300, 450, 90.0, Belief::Likely, 0.8),
            seen(900, 450, 180.0, Belief::Likely, 0.8),
        ];
        doubt_clasped_hands(sightings.iter_mut(), Size::new(1280, 720));
        let expected = [Belief::Certain, Belief::Doubtful, Belief::Certain, Belief::Likely, Belief::Likely];
        assert_eq!(sightings.map(|sighting| sighting.belief), expected);
    }
}
