//! Joins the sightings of one scene into chains, each of which is taken for one face.
//!
//! Distances are measured in the face's own size, so that one rule serves near and far faces.

use std::ops::Range;

use haarscope_core::Vec2;

use super::sighting::{Belief, SeenFrame, Sighting};

/// A face that is likely in this many frames counts as certain.
const SIGHTINGS_FOR_CERTAINTY: usize = 8;
/// The longest gap in a certain face's chain, in seconds.
const LONGEST_CERTAIN_GAP: f64 = 1.5;
/// The longest gap in any other chain, in seconds.
const LONGEST_UNCERTAIN_GAP: f64 = 0.25;
/// A face can move this far from one frame to the next.
const REACH_PER_FRAME: f64 = 1.0;
/// A certain face can move this much farther for each frame in which it was not seen.
const EXTRA_REACH_PER_UNSEEN_FRAME: f64 = 0.15;
const GREATEST_REACH: f64 = 3.0;
/// How far a doubtful box may lie from the face that it continues.
const DOUBTFUL_REACH: f64 = 0.5;
/// The greatest ratio between the sizes of one face in two sightings in a row.
const GREATEST_GROWTH: f64 = 2.0;
/// What it costs to suppose that a face has stopped where it was last seen, and has not gone on.
const COST_OF_STOPPING: f64 = 0.5;
/// What each frame of a gap costs, up to this many frames.
const COST_PER_UNSEEN_FRAME: f64 = 0.15;
const MOST_COSTLY_FRAMES: f64 = 3.0;
/// A speed is measured over this many steps between sightings.
pub const STEADYING_SIGHTINGS: usize = 3;

/// A sighting with the index of its frame.
#[derive(Clone, Copy)]
pub struct Link {
    pub frame: usize,
    /// Its place among that frame's sightings.
    pub index: usize,
    pub sighting: Sighting,
}

/// The sightings of one face, of which there is at least one.
pub struct Chain {
    pub links: Vec<Link>,
    /// How far it is believed so far, which decides how boldly it is continued.
    belief: Belief,
    likely_count: usize,
}

/// A guess that a sighting continues a chain.
struct Continuation {
    chain: usize,
    sighting: usize,
    is_sighting_doubtful: bool,
    is_chain_doubtful: bool,
    cost: f64,
}

/// Returns the pixels a frame by which a face moves from the first of these links to the last.
pub fn velocity(links: &[Link]) -> Vec2 {
    let from = links[0];
    let to = links[links.len() - 1];
    let frames = (to.frame - from.frame).max(1);
    (to.sighting.face.centre - from.sighting.face.centre) / frames as f64
}

impl Chain {
    fn new(link: Link) -> Self {
        let mut chain = Self { links: Vec::new(), belief: Belief::Doubtful, likely_count: 0 };
        chain.push(link);
        chain
    }

    fn push(&mut self, link: Link) {
        let belief = link.sighting.belief;
        self.links.push(link);
        self.belief = self.belief.max(belief);
        if belief >= Belief::Likely {
            self.likely_count += 1;
        }
        if self.likely_count >= SIGHTINGS_FOR_CERTAINTY {
            self.belief = Belief::Certain;
        }
    }

    pub fn last(&self) -> Link {
        self.links[self.links.len() - 1]
    }

    pub fn first_velocity(&self) -> Vec2 {
        velocity(&self.links[..self.links.len().min(STEADYING_SIGHTINGS + 1)])
    }

    pub fn last_velocity(&self) -> Vec2 {
        velocity(&self.links[self.links.len().saturating_sub(STEADYING_SIGHTINGS + 1)..])
    }

    /// Returns the number of frames between its last sighting and `frame`.
    fn unseen_before(&self, frame: usize) -> f64 {
        (frame - self.last().frame - 1) as f64
    }

    /// Returns whether a sighting in `frame` can still continue it. `rate` is the frames a second.
    fn is_open_at(&self, frame: usize, rate: f64) -> bool {
        let longest_gap = if self.belief == Belief::Certain { LONGEST_CERTAIN_GAP } else { LONGEST_UNCERTAIN_GAP };
        self.unseen_before(frame) <= longest_gap * rate
    }

    /// Returns each way in which a sighting in `frame` could continue this chain, whose index is `chain`. The `sightings`
    /// are sorted from left to right.
    fn continuations(&self, chain: usize, frame: usize, sightings: &[Sighting]) -> Vec<Continuation> {
        let last = self.last().sighting.face;
        let side = last.size.max_side();
        let unseen = self.unseen_before(frame);
        let if_stopped = last.centre;
        let if_going_on = last.centre + self.last_velocity() * (unseen + 1.0);
        let extra_reach = if self.belief == Belief::Certain { EXTRA_REACH_PER_UNSEEN_FRAME * unseen } else { 0.0 };
        let reach = (REACH_PER_FRAME + extra_reach).min(GREATEST_REACH);

        let left_of = |x: f64| sightings.partition_point(|sighting| sighting.face.centre.x < x);
        let first_near = left_of(if_stopped.x.min(if_going_on.x) - reach * side);
        let past_near = left_of(if_stopped.x.max(if_going_on.x) + reach * side);
        let continuation = |sighting: usize| {
            let Sighting { face, belief, .. } = sightings[sighting];
            let is_sighting_doubtful = belief == Belief::Doubtful;
            let from_stopped = face.centre.distance(if_stopped) / side;
            let from_going_on = face.centre.distance(if_going_on) / side;
            let growth = (face.size.max_side() / side).ln().abs();
            let reach = if is_sighting_doubtful { DOUBTFUL_REACH } else { reach };
            if from_stopped.min(from_going_on) > reach || growth > GREATEST_GROWTH.ln() {
                return None;
            }
            // The place that the face was heading for is preferred, so that two faces which cross are not swapped.
            let distance = from_going_on.min(from_stopped + COST_OF_STOPPING);
            let cost = distance + growth + COST_PER_UNSEEN_FRAME * unseen.min(MOST_COSTLY_FRAMES);
            let is_chain_doubtful = self.belief == Belief::Doubtful;
            Some(Continuation { chain, sighting, is_sighting_doubtful, is_chain_doubtful, cost })
        };
        (first_near..past_near).filter_map(continuation).collect()
    }
}

/// Joins the extra sightings of one scene, or the others, into chains. In each frame the best believed pairs are joined first, and among
/// those the cheapest.
pub fn link(frames: &[SeenFrame], scene: Range<usize>, rate: f64, are_extra: bool) -> Vec<Chain> {
    let mut chains = Vec::<Chain>::new();
    let mut open = Vec::<usize>::new();
    for frame in scene {
        open.retain(|&chain| chains[chain].is_open_at(frame, rate));
        let sightings = &frames[frame].sightings;

        let mut guesses: Vec<_> =
            open.iter().flat_map(|&chain| chains[chain].continuations(chain, frame, sightings)).collect();
        let doubts = |guess: &Continuation| (guess.is_sighting_doubtful, guess.is_chain_doubtful);
        guesses.sort_by(|a, b| doubts(a).cmp(&doubts(b)).then(a.cost.total_cmp(&b.cost)));

        let mut unused: Vec<_> = (0..)
            .zip(sightings)
            .map(|(index, &sighting)| (sighting.is_extra == are_extra).then_some(Link { frame, index, sighting }))
            .collect();
        for Continuation { chain, sighting, .. } in guesses {
            let is_chain_free = chains[chain].last().frame < frame;
            if is_chain_free && let Some(link) = unused[sighting].take() {
                chains[chain].push(link);
            }
        }
        for link in unused.into_iter().flatten() {
            open.push(chains.len());
            chains.push(Chain::new(link));
        }
    }
    chains
}
