//! Decides how far a face is believed: in one frame by its box, and in a video by all its sightings together.

use std::ops::Range;

use haarscope_core::{Search, Size, TurnedBox};

use super::{
    linking::Link,
    sighting::{Belief, Sighting, largeness},
};
use crate::search::{Found, SURE_CONFIDENCE, Searches};

/// The confidence that a large box needs to be hidden, unless the user asks for another.
pub const DEFAULT_CONFIDENCE: f64 = 0.65;
/// A small box needs this share of that.
const SMALL_BOX_SHARE: f64 = 0.25 / DEFAULT_CONFIDENCE;
/// A network's boxes are kept as doubtful down to this confidence.
pub const LEAST_CONFIDENCE: f64 = 0.2;
/// A network's box with this support is seldom false, and so is a cascade's with this vote or this many hits.
const CERTAIN_SUPPORT: f64 = 0.85;
const CERTAIN_VOTE: f64 = 0.7;
const CERTAIN_NEIGHBORS: u32 = 10;

/// A sighting is judged by its chain's within this many seconds, and weaker boxes keep a certain face hidden for as long.
const NEARBY: f64 = 3.0;
/// They keep a face that is only likely hidden for this many seconds.
const LONGEST_LIKELY_ON_WEAK_BOXES: f64 = 0.5;
/// A box that is not certain must have this strength in this share of its chain's nearby frames. Hands, knees and ripples
/// flicker below that, while a weak face is seen steadily.
const SUPPORTING_STRENGTH: f64 = 0.88;
const STEADY_SHARE: f64 = 0.8;
/// A chain is taken to last for at least this many seconds, so that a flicker does not count as steady.
const SHORTEST_CHAIN: f64 = 1.0;
/// The share applies in full from this largeness, and to scenes of this many seconds. A small box, or one in a very
/// short scene, is believed as in a photo.
const STRICT_LARGENESS: f64 = 0.3;
const LENIENT_SCENE: f64 = 0.5;
const STRICT_SCENE: f64 = 2.5;
/// A face counts as certain once it is borne out in this many frames, or has a certain sighting.
const SIGHTINGS_FOR_CERTAINTY: usize = 8;

/// What a box needs to be believed.
#[derive(Clone, Copy, Debug)]
pub struct Standard {
    /// The support that a network's large box needs.
    pub min_confidence: f64,
}

impl Standard {
    /// Returns the support that the smallest box needs.
    pub fn least_believed(self) -> f64 {
        self.min_confidence * SMALL_BOX_SHARE
    }

    /// Judges a network's box by its `support`, which is its confidence unless more is known.
    pub fn judge(self, face: TurnedBox, confidence: f64, support: f64, frame: Size) -> Sighting {
        let least = self.least_believed();
        let needed = least + (self.min_confidence - least) * largeness(face, frame);
        let strength = support / needed.max(f64::EPSILON);
        let belief = match support {
            _ if strength < 1.0 => Belief::Doubtful,
            _ if support >= CERTAIN_SUPPORT || confidence >= SURE_CONFIDENCE => Belief::Certain,
            _ => Belief::Likely,
        };
        Sighting { face, belief, confidence: Some(confidence), strength, is_extra: false }
    }

    /// Judges what the user's own searches have found. Nothing is believed more than the box that it is inside.
    pub fn judge_all(self, searches: &Searches, found: &[Found], frame: Size) -> Vec<Sighting> {
        let mut sightings = Vec::<Sighting>::new();
        for found in found {
            let face = found.turned_box();
            let mut sighting = match searches.all[found.search].search {
                Search::Model(..) => Sighting { is_extra: true, ..self.judge(face, found.score, found.score, frame) },
                Search::Cascade(..) => {
                    let is_certain =
                        found.confidence.map_or(found.neighbors >= CERTAIN_NEIGHBORS, |vote| vote >= CERTAIN_VOTE);
                    let belief = if is_certain { Belief::Certain } else { Belief::Likely };
                    Sighting { belief, confidence: found.confidence, ..Sighting::given(face) }
                }
            };
            if let Some(parent) = found.parent {
                sighting.belief = sighting.belief.min(sightings[parent].belief);
                sighting.strength = sighting.strength.min(sightings[parent].strength);
            }
            sightings.push(sighting);
        }
        sightings
    }
}

/// Returns the links of a chain that the others bear out. The frames of its `scene` have this size.
fn borne_out(links: &[Link], size: Size, scene: Range<usize>, rate: f64) -> Vec<&Link> {
    let reach = (NEARBY * rate) as usize;
    let first = links[0].frame;
    let last = links[links.len() - 1].frame;
    let shortest = (SHORTEST_CHAIN * rate).min((scene.end - first) as f64);
    let strictness = ((scene.len() as f64 / rate - LENIENT_SCENE) / (STRICT_SCENE - LENIENT_SCENE)).clamp(0.0, 1.0);
    let supporting: Vec<_> = links.iter().filter(|link| link.sighting.strength >= SUPPORTING_STRENGTH).collect();
    let is_steady = |Link { frame, sighting, .. }: &Link| {
        let start = frame.saturating_sub(reach).max(first);
        let end = (frame + reach).min(last) + 1;
        let before = |frame| supporting.partition_point(|link| link.frame < frame);
        let share = (before(end) - before(start)) as f64 / ((end - start) as f64).max(shortest);
        share >= STEADY_SHARE * strictness * (largeness(sighting.face, size) / STRICT_LARGENESS).min(1.0)
    };
    let needs_no_others = |sighting: Sighting| sighting.belief == Belief::Certain || sighting.strength.is_infinite();
    let believed = links.iter().filter(|link| link.sighting.belief > Belief::Doubtful);
    believed.filter(|link| needs_no_others(link.sighting) || is_steady(link)).collect()
}

/// Returns how far the face is believed at each link of its chain.
pub fn beliefs_along(links: &[Link], size: Size, scene: Range<usize>, rate: f64) -> Vec<Belief> {
    let anchors = borne_out(links, size, scene, rate);
    let is_certain =
        anchors.len() >= SIGHTINGS_FOR_CERTAINTY || anchors.iter().any(|link| link.sighting.belief == Belief::Certain);
    let (belief, seconds) =
        if is_certain { (Belief::Certain, NEARBY) } else { (Belief::Likely, LONGEST_LIKELY_ON_WEAK_BOXES) };
    let reach = (seconds * rate) as usize;
    let belief_at = |link: &Link| {
        let next = anchors.get(anchors.partition_point(|anchor| anchor.frame + reach < link.frame));
        if next.is_some_and(|anchor| anchor.frame <= link.frame + reach) { belief } else { Belief::Doubtful }
    };
    links.iter().map(belief_at).collect()
}
