//! Follows each face through a scene, with hindsight: joins its sightings, and guesses where it was in between, before
//! the first and after the last.
//!
//! Distances are measured in the face's own size, so that one rule serves near and far faces.

use std::ops::Range;

use haarscope_core::Size;

use super::{
    face_box::FaceBox,
    sighting::{Belief, SeenFrame, Sighting},
};

/// A face that is likely in this many frames counts as certain.
const SIGHTINGS_FOR_CERTAINTY: usize = 8;
/// The longest gap in a certain face's track, and in any other, in seconds.
const LONGEST_GAP: [f64; 2] = [1.5, 0.25];
/// A face can move this far from one frame to the next, this much farther for each frame unseen, and this far at most.
const REACH: [f64; 3] = [1.0, 0.15, 3.0];
/// How far a doubtful box may lie from the face that it continues.
const DOUBTFUL_REACH: f64 = 0.5;
/// The greatest ratio between the sizes of one face in two sightings in a row.
const GREATEST_GROWTH: f64 = 2.0;
/// A speed is measured over this many sightings, and a box is as large as the largest within as many on either side.
const STEADYING_SIGHTINGS: usize = 3;
/// A certain face's mask is carried for this many seconds beyond its sightings, and any other for this many.
const CARRY: [f64; 2] = [0.5, 0.1];
/// A certain face that heads for the frame's edge is carried until it has left, for at most this many seconds.
const LONGEST_EXIT: f64 = 3.0;
/// A guessed box grows by this share for each frame from the nearest sighting, up to this factor.
const GUESS_GROWTH: [f64; 2] = [0.05, 1.4];
/// After a gap of more seconds than this, or a jump of more than its own size, a face may be someone else's. Its mask
/// goes on, but as a new track, so that sparing the one face cannot uncover the other.
const LONGEST_SURE_GAP: f64 = 0.25;
/// In a video with fewer frames a second, the times above are stretched to span as many frames as at this rate.
const LEAST_RATE: f64 = 15.0;
const GREATEST_RATE: f64 = 240.0;

/// Where a face is in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub face: FaceBox,
    pub is_guessed: bool,
    pub confidence: Option<f64>,
}

/// One face, with a place in every frame from `first` on.
#[derive(Clone, Debug)]
pub struct Track {
    pub first: usize,
    pub places: Vec<Place>,
    pub belief: Belief,
}

impl Track {
    pub fn frames(&self) -> Range<usize> {
        self.first..self.first + self.places.len()
    }

    pub fn place(&self, frame: u64) -> Option<Place> {
        self.places.get(usize::try_from(frame).ok()?.checked_sub(self.first)?).copied()
    }
}

/// The sightings of one face, each with its frame.
struct Chain {
    sightings: Vec<(usize, Sighting)>,
    belief: Belief,
    likely_count: usize,
}

/// Returns the pixels a frame by which a face moves from the first of these sightings to the last.
fn velocity(sightings: &[(usize, Sighting)]) -> [f64; 2] {
    let (start, from) = sightings[0];
    let (end, to) = sightings[sightings.len() - 1];
    [0, 1].map(|axis| (to.face.centre()[axis] - from.face.centre()[axis]) / (end - start).max(1) as f64)
}

impl Chain {
    fn push(&mut self, frame: usize, sighting: Sighting) {
        self.sightings.push((frame, sighting));
        self.likely_count += usize::from(sighting.belief >= Belief::Likely);
        let by_count = if self.likely_count >= SIGHTINGS_FOR_CERTAINTY { Belief::Certain } else { Belief::Doubtful };
        self.belief = self.belief.max(sighting.belief).max(by_count);
    }

    fn last(&self) -> (usize, Sighting) {
        self.sightings[self.sightings.len() - 1]
    }

    fn first_velocity(&self) -> [f64; 2] {
        velocity(&self.sightings[..self.sightings.len().min(STEADYING_SIGHTINGS + 1)])
    }

    fn last_velocity(&self) -> [f64; 2] {
        velocity(&self.sightings[self.sightings.len().saturating_sub(STEADYING_SIGHTINGS + 1)..])
    }

    /// Picks the first of two values for a certain face, and else the second.
    fn by_certainty(&self, [certain, other]: [f64; 2]) -> f64 {
        if self.belief == Belief::Certain { certain } else { other }
    }

    /// Yields the index of each sighting in `frame` that could continue this face, and the cost of that guess.
    /// `sightings` are sorted from left to right.
    fn continuations<'a>(&self, frame: usize, sightings: &'a [Sighting]) -> impl Iterator<Item = (usize, f64)> + 'a {
        let (last_frame, last) = self.last();
        let velocity = self.last_velocity();
        let gap = (frame - last_frame) as f64;
        let side = last.face.longer_side();
        let still = last.face.centre();
        let moved = [0, 1].map(|axis| still[axis] + velocity[axis] * gap);
        let reach = (REACH[0] + self.by_certainty([REACH[1], 0.0]) * (gap - 1.0)).min(REACH[2]);
        let left_of = |x: f64| sightings.partition_point(|sighting| sighting.face.centre()[0] < x);
        let near = left_of(still[0].min(moved[0]) - reach * side)..left_of(still[0].max(moved[0]) + reach * side);
        near.filter_map(move |index| {
            let Sighting { face, belief, .. } = sightings[index];
            let [from_still, from_moved] =
                [still, moved].map(|[x, y]| (face.centre()[0] - x).hypot(face.centre()[1] - y) / side);
            let growth = (face.longer_side() / side).ln().abs();
            let reach = if belief == Belief::Doubtful { DOUBTFUL_REACH } else { reach };
            // The place that the face was heading for is preferred, so that two faces which cross are not swapped.
            let cost = from_moved.min(from_still + DOUBTFUL_REACH) + growth + REACH[1] * (gap - 1.0).min(3.0);
            (from_still.min(from_moved) <= reach && growth <= GREATEST_GROWTH.ln()).then_some((index, cost))
        })
    }

    /// Returns a sighting's box, enlarged to the size of its neighbours and to the place midway between them. A partly
    /// covered face gets a box that is too small, and that lies towards its visible part.
    fn steadied(&self, index: usize) -> FaceBox {
        let end = self.sightings.len().min(index + STEADYING_SIGHTINGS + 1);
        let near = &self.sightings[index.saturating_sub(STEADYING_SIGHTINGS)..end];
        let size = near.iter().map(|(_, own)| own.face.size()).fold([0.0; 2], |a, b| [b[0].max(a[0]), b[1].max(a[1])]);
        let (frame, Sighting { face, .. }) = self.sightings[index];
        let (start, first) = near[0];
        let velocity = velocity(near);
        let stray = [0, 1].map(|axis| {
            let expected = first.face.centre()[axis] + velocity[axis] * (frame - start) as f64;
            (expected - face.centre()[axis]).clamp(-size[axis] / 2.0, size[axis] / 2.0)
        });
        let centre = [0, 1].map(|axis| face.centre()[axis] + stray[axis] / 2.0);
        FaceBox::around(centre, [0, 1].map(|axis| size[axis] + stray[axis].abs()), face.angle)
    }

    /// Guesses the places beyond one end of the chain, nearest first. `velocity` points away from the chain.
    fn carried(&self, end: FaceBox, velocity: [f64; 2], frame: Size, rate: f64) -> impl Iterator<Item = Place> + use<> {
        let centre = end.centre();
        let sides = [frame.width, frame.height].map(f64::from);
        let frames_to_leave = |axis: usize| {
            let half = end.size()[axis] / 2.0;
            let speed = velocity[axis].abs();
            let to_edge = if velocity[axis] < 0.0 { centre[axis] } else { sides[axis] - centre[axis] };
            let frames = (to_edge + half) / speed;
            let longest = LONGEST_EXIT * rate;
            // A face that the edge already cuts may stay there unseen, however slowly it moves.
            let is_cut = centre[axis].min(sides[axis] - centre[axis]) < half;
            if frames <= longest { Some(frames) } else { is_cut.then_some(longest) }
        };
        let exit = [0, 1].into_iter().filter_map(frames_to_leave).reduce(f64::min).unwrap_or(0.0);
        let count = match self.belief {
            Belief::Doubtful => 0.0,
            _ => self.by_certainty(CARRY) * rate + self.by_certainty([exit.max(0.0), 0.0]),
        };
        (1..=count.ceil() as usize).map(move |step| {
            // The mask stops with its centre on the edge, in case the face stops there too.
            let moved = [0, 1].map(|axis| {
                let least = centre[axis].min(0.0);
                let most = centre[axis].max(sides[axis]);
                (centre[axis] + velocity[axis] * step as f64).clamp(least, most)
            });
            guess(FaceBox::around(moved, end.size(), end.angle), step)
        })
    }

    fn into_tracks(self, scene: Range<usize>, frame: Size, rate: f64) -> Vec<Track> {
        let start = self.sightings[0].0;
        let end = self.last().0;
        let backwards = self.first_velocity().map(|speed| -speed);
        let mut places =
            Vec::from_iter(self.carried(self.steadied(0), backwards, frame, rate).take(start - scene.start));
        places.reverse();
        let first = start - places.len();
        for (index, &(at, sighting)) in self.sightings.iter().enumerate() {
            let face = self.steadied(index);
            let gap = at - (first + places.len());
            if let Some(&Place { face: before, .. }) = places.last() {
                let between = |step: usize| before.towards(face, step as f64 / (gap + 1) as f64);
                places.extend((1..=gap).map(|step| guess(between(step), step.min(gap + 1 - step))));
            }
            places.push(Place { face, is_guessed: false, confidence: sighting.confidence });
        }
        let last = places[places.len() - 1].face;
        places.extend(self.carried(last, self.last_velocity(), frame, rate).take(scene.end - end - 1));
        let mut tracks = Vec::new();
        for &[(before, from), (after, to)] in self.sightings.array_windows().rev() {
            let [across, down] = [0, 1].map(|axis| to.face.centre()[axis] - from.face.centre()[axis]);
            if (after - before - 1) as f64 > LONGEST_SURE_GAP * rate || across.hypot(down) > from.face.longer_side() {
                let middle = (before + after).div_ceil(2);
                tracks.push(Track { first: middle, places: places.split_off(middle - first), belief: self.belief });
            }
        }
        tracks.push(Track { first, places, belief: self.belief });
        tracks
    }
}

/// Makes a guessed place, which is the larger the more frames it lies from a sighting.
fn guess(face: FaceBox, frames_away: usize) -> Place {
    let factor = (1.0 + GUESS_GROWTH[0] * frames_away as f64).min(GUESS_GROWTH[1]);
    Place { face: face.scaled(factor), is_guessed: true, confidence: None }
}

/// Joins the sightings of one scene into chains. In each frame the best believed pairs are joined first, and among
/// those the cheapest.
fn link(frames: &[SeenFrame], scene: Range<usize>, rate: f64) -> Vec<Chain> {
    let mut chains = Vec::<Chain>::new();
    let mut open = Vec::<usize>::new();
    for frame in scene {
        open.retain(|&index| {
            let chain = &chains[index];
            (frame - chain.last().0 - 1) as f64 <= chain.by_certainty(LONGEST_GAP) * rate
        });
        let mut sightings = frames[frame].sightings.clone();
        sightings.sort_by(|a, b| a.face.centre()[0].total_cmp(&b.face.centre()[0]));
        let mut pairs = Vec::new();
        for &chain in &open {
            pairs.extend(chains[chain].continuations(frame, &sightings).map(|(sighting, cost)| {
                let doubts = [sightings[sighting].belief, chains[chain].belief].map(|own| own == Belief::Doubtful);
                (doubts, cost, chain, sighting)
            }));
        }
        pairs.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let mut unused: Vec<_> = sightings.into_iter().map(Some).collect();
        for (_, _, chain, sighting) in pairs {
            if let Some(sighting) = unused[sighting].take_if(|_| chains[chain].last().0 < frame) {
                chains[chain].push(frame, sighting);
            }
        }
        for sighting in unused.into_iter().flatten() {
            let mut chain = Chain { sightings: Vec::new(), belief: Belief::Doubtful, likely_count: 0 };
            chain.push(frame, sighting);
            open.push(chains.len());
            chains.push(chain);
        }
    }
    chains
}

/// Returns a track for each face in each scene. `rate` is the frames a second.
pub fn follow(frames: &[SeenFrame], rate: Option<f64>) -> Vec<Track> {
    let rate = rate.filter(|rate| rate.is_finite()).unwrap_or(0.0).clamp(LEAST_RATE, GREATEST_RATE);
    let mut tracks = Vec::new();
    let mut start = 0;
    for scene in frames.chunk_by(|_, next| !next.starts_scene) {
        let range = start..start + scene.len();
        start = range.end;
        let chains = link(frames, range.clone(), rate).into_iter();
        tracks.extend(chains.flat_map(|chain| chain.into_tracks(range.clone(), scene[0].size, rate)));
    }
    tracks
}
