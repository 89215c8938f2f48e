//! Follows each face through a scene, with hindsight: from a chain of its sightings, it guesses where the face was in
//! between, before the first and after the last.

use std::ops::Range;

use haarscope_core::{Point, Sides, TurnedBox, Vec2};

use super::{
    linking::{Chain, Link, STEADYING_SIGHTINGS, link, velocity},
    sighting::{Belief, SeenFrame},
};

/// A certain face's mask is carried for this many seconds beyond its sightings.
const CERTAIN_CARRY: f64 = 0.5;
/// A likely face's mask is carried for this many.
const LIKELY_CARRY: f64 = 0.1;
/// A certain face that heads for the frame's edge is carried until it has left, for at most this many seconds.
const LONGEST_EXIT: f64 = 3.0;
/// A guessed box grows by this share for each frame from the nearest sighting.
const GUESS_GROWTH_PER_FRAME: f64 = 0.05;
const GREATEST_GUESS_SCALE: f64 = 1.4;
/// After a gap of more seconds than this, or a jump of more than its own size, a face may be someone else's. Its mask
/// goes on, but as a new track, so that sparing the one face cannot uncover the other.
const LONGEST_SURE_GAP: f64 = 0.25;
/// In a video with fewer frames a second, all times are stretched to span as many frames as at this rate.
const LEAST_RATE: f64 = 15.0;
const GREATEST_RATE: f64 = 240.0;

/// Where a face is in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub face: TurnedBox,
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

/// Frames that follow each other without a cut.
struct Scene {
    frames: Range<usize>,
    sides: Sides,
    /// Frames a second.
    rate: f64,
}

/// A face's motion across or down the frame.
struct Motion {
    centre: f64,
    half_size: f64,
    speed: f64,
    frame_side: f64,
}

impl Motion {
    /// Returns the number of frames until the face has left, if it does within `longest`.
    fn frames_to_leave(&self, longest: f64) -> Option<f64> {
        let to_start = self.centre;
        let to_end = self.frame_side - self.centre;
        let to_edge_ahead = if self.speed < 0.0 { to_start } else { to_end };
        let frames = (to_edge_ahead + self.half_size) / self.speed.abs();
        if frames <= longest {
            return Some(frames);
        }
        // A face that the edge already cuts may stay there unseen, however slowly it moves.
        let is_cut = to_start.min(to_end) < self.half_size;
        is_cut.then_some(longest)
    }

    /// Returns the centre some frames later. It stops on the frame's edge, in case the face stops there too.
    fn centre_after(&self, frames: usize) -> f64 {
        let moved = self.centre + self.speed * frames as f64;
        moved.clamp(self.centre.min(0.0), self.centre.max(self.frame_side))
    }
}

/// Makes a guessed place, which is the larger the more frames it lies from a sighting.
fn guess(face: TurnedBox, frames_away: usize) -> Place {
    let scale = (1.0 + GUESS_GROWTH_PER_FRAME * frames_away as f64).min(GREATEST_GUESS_SCALE);
    Place { face: face.rounded().scaled(scale).rounded(), is_guessed: true, confidence: None }
}

/// Returns a sighting's box, enlarged to the size of its neighbours and to the place midway between them. A partly
/// covered face gets a box that is too small, and that lies towards its visible part.
fn steadied(links: &[Link], index: usize) -> TurnedBox {
    let Link { frame, face, .. } = links[index];
    let near = &links[index.saturating_sub(STEADYING_SIGHTINGS)..links.len().min(index + STEADYING_SIGHTINGS + 1)];
    let largest = near.iter().map(|link| link.face.size).fold(Sides::ZERO, Sides::max);
    let expected = near[0].face.centre + velocity(near) * (frame - near[0].frame) as f64;
    let stray = expected - face.centre;
    let most = largest / 2.0;
    let stray = Vec2::new(stray.x.clamp(-most.width, most.width), stray.y.clamp(-most.height, most.height));
    let size = largest + Sides::new(stray.x.abs(), stray.y.abs());
    TurnedBox { centre: face.centre + stray / 2.0, size, angle: face.angle }.rounded()
}

/// Guesses the places beyond one end of a chain, nearest first. `velocity` points away from the chain.
fn carried(end: TurnedBox, velocity: Vec2, belief: Belief, scene: &Scene) -> impl Iterator<Item = Place> + use<> {
    let half = end.size / 2.0;
    let across =
        Motion { centre: end.centre.x, half_size: half.width, speed: velocity.x, frame_side: scene.sides.width };
    let down =
        Motion { centre: end.centre.y, half_size: half.height, speed: velocity.y, frame_side: scene.sides.height };
    let count = match belief {
        Belief::Doubtful => 0.0,
        Belief::Likely => LIKELY_CARRY * scene.rate,
        Belief::Certain => {
            let exits =
                [&across, &down].into_iter().filter_map(|motion| motion.frames_to_leave(LONGEST_EXIT * scene.rate));
            CERTAIN_CARRY * scene.rate + exits.reduce(f64::min).unwrap_or(0.0).max(0.0)
        }
    };
    (1..=count.ceil() as usize).map(move |frames| {
        let centre = Point::new(across.centre_after(frames), down.centre_after(frames));
        guess(TurnedBox { centre, ..end }, frames)
    })
}

/// Gives a face a place in every frame from before its first sighting until after its last.
fn fill_in(chain: &Chain, scene: &Scene) -> Track {
    let first_seen = chain.links[0].frame;
    let before = carried(steadied(&chain.links, 0), -chain.first_velocity(), chain.belief, scene);
    let mut places: Vec<_> = before.take(first_seen - scene.frames.start).collect();
    places.reverse();
    let first = first_seen - places.len();

    for (index, link) in chain.links.iter().enumerate() {
        let face = steadied(&chain.links, index);
        if let Some(&Place { face: previous, .. }) = places.last() {
            let steps = link.frame + 1 - (first + places.len());
            for step in 1..steps {
                places.push(guess(previous.towards(face, step as f64 / steps as f64), step.min(steps - step)));
            }
        }
        places.push(Place { face, is_guessed: false, confidence: link.confidence });
    }

    let after = carried(places[places.len() - 1].face, chain.last_velocity(), chain.belief, scene);
    places.extend(after.take(scene.frames.end - chain.last().frame - 1));
    Track { first, places, belief: chain.belief }
}

/// Returns the tracks of one chain, the last first. A new one starts in the middle of each gap after which the face may
/// be someone else's.
fn tracks_of(chain: &Chain, scene: &Scene) -> Vec<Track> {
    let mut rest = fill_in(chain, scene);
    let mut tracks = Vec::new();
    for [before, after] in chain.links.array_windows().rev() {
        let is_long_gap = (after.frame - before.frame - 1) as f64 > LONGEST_SURE_GAP * scene.rate;
        let is_jump = after.face.centre.distance(before.face.centre) > before.face.size.max_side();
        if is_long_gap || is_jump {
            let middle = (before.frame + after.frame).div_ceil(2);
            tracks.push(Track {
                first: middle,
                places: rest.places.split_off(middle - rest.first),
                belief: chain.belief,
            });
        }
    }
    tracks.push(rest);
    tracks
}

/// Returns a track for each face in each scene. `rate` is the frames a second.
pub fn follow(frames: &[SeenFrame], rate: Option<f64>) -> Vec<Track> {
    let rate = rate.filter(|rate| rate.is_finite()).unwrap_or(0.0).clamp(LEAST_RATE, GREATEST_RATE);
    let mut tracks = Vec::new();
    let mut start = 0;
    for seen in frames.chunk_by(|_, next| !next.starts_scene) {
        let scene = Scene { frames: start..start + seen.len(), sides: seen[0].size.into(), rate };
        for chain in link(frames, scene.frames.clone(), rate) {
            tracks.extend(tracks_of(&chain, &scene));
        }
        start = scene.frames.end;
    }
    tracks
}
