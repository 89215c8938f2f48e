//! Follows each face through a scene, with hindsight: from a chain of its sightings, it guesses where the face was in
//! between, before the first and after the last.

use std::{
    collections::BTreeSet,
    ops::{Range, RangeInclusive},
};

use haarscope_core::{Point, Sides, Size, TurnedBox, Vec2};

use super::{
    evidence::beliefs_along,
    linking::{Chain, Link, STEADYING_SIGHTINGS, link, velocity},
    parts::changes_of_person,
    sighting::{Belief, SeenFrame, Sighting},
    thumbnail::Look,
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
/// In a dissolve or a fade, a part of a track lasts for at most this many seconds.
const LONGEST_BLENDED_PART: f64 = 0.4;

/// Where a face is in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub face: TurnedBox,
    pub is_guessed: bool,
    pub confidence: Option<f64>,
    /// That of the frame's sighting, or 0 for a guess.
    pub strength: f64,
    /// How far the face is believed here, by all the evidence around this frame.
    pub belief: Belief,
}

/// One face, with a place in every frame from `first` on.
#[derive(Clone, Debug)]
pub struct Track {
    pub first: usize,
    pub places: Vec<Place>,
    /// The first frame of each part but the first, in order. A part is wholly hidden or wholly doubtful, and is taken to
    /// show one person.
    pub part_starts: Vec<usize>,
    /// Those of them at which the look has only changed gradually, in order.
    pub gradual_starts: Vec<usize>,
    /// The surest sighting of each part of a video that has one, with its frame.
    pub looks: Vec<(usize, Look)>,
}

impl Track {
    pub fn frames(&self) -> Range<usize> {
        self.first..self.first + self.places.len()
    }

    /// Returns the frames of the part that holds `frame`, or of the nearest one.
    pub fn part_around(&self, frame: u64) -> RangeInclusive<u64> {
        let next = self.part_starts.partition_point(|&start| start as u64 <= frame);
        let start = next.checked_sub(1).map_or(self.first, |own| self.part_starts[own]);
        let end = self.part_starts.get(next).copied().unwrap_or(self.frames().end);
        start as u64..=end as u64 - 1
    }

    /// Yields each of these frames in which it has a place, with that place.
    pub fn places_in(&self, frames: RangeInclusive<u64>) -> impl Iterator<Item = (u64, Place)> {
        let own = self.frames();
        let shared = (*frames.start()).max(own.start as u64)..=(*frames.end()).min(own.end as u64);
        shared.filter_map(|frame| Some((frame, self.place(frame)?)))
    }

    pub fn place(&self, frame: u64) -> Option<Place> {
        self.places.get(usize::try_from(frame).ok()?.checked_sub(self.first)?).copied()
    }
}

/// Frames that follow each other without a cut.
struct Scene {
    frames: Range<usize>,
    size: Size,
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
fn guess(face: TurnedBox, frames_away: usize, belief: Belief) -> Place {
    let scale = (1.0 + GUESS_GROWTH_PER_FRAME * frames_away as f64).min(GREATEST_GUESS_SCALE);
    Place { face: face.rounded().scaled(scale).rounded(), is_guessed: true, confidence: None, strength: 0.0, belief }
}

/// Returns a sighting's box, enlarged to the size of its neighbours and to the place midway between them. A partly
/// covered face gets a box that is too small, and that lies towards its visible part.
fn steadied(links: &[Link], index: usize) -> TurnedBox {
    let frame = links[index].frame;
    let face = links[index].sighting.face;
    let near = &links[index.saturating_sub(STEADYING_SIGHTINGS)..links.len().min(index + STEADYING_SIGHTINGS + 1)];
    // A turned pass gives a box with its sides the other way round.
    let is_across = |other: TurnedBox| TurnedBox { angle: other.angle - face.angle, ..other }.lies_down();
    let sides =
        |other: TurnedBox| if is_across(other) { Sides::new(other.size.height, other.size.width) } else { other.size };
    let largest = near.iter().map(|link| sides(link.sighting.face)).fold(Sides::ZERO, Sides::max);
    let expected = near[0].sighting.face.centre + velocity(near) * (frame - near[0].frame) as f64;
    let stray = expected - face.centre;
    let most = largest / 2.0;
    let stray = Vec2::new(stray.x.clamp(-most.width, most.width), stray.y.clamp(-most.height, most.height));
    let along_sides = face.along_sides(stray);
    let size = largest + Sides::new(along_sides.x.abs(), along_sides.y.abs());
    TurnedBox { centre: face.centre + stray / 2.0, size, angle: face.angle }.rounded()
}

/// Guesses the places beyond one end of a chain, nearest first. `velocity` points away from the chain.
fn carried(end: TurnedBox, velocity: Vec2, belief: Belief, scene: &Scene) -> impl Iterator<Item = Place> + use<> {
    let half = end.size / 2.0;
    let across =
        Motion { centre: end.centre.x, half_size: half.width, speed: velocity.x, frame_side: scene.size.width.into() };
    let down = Motion {
        centre: end.centre.y,
        half_size: half.height,
        speed: velocity.y,
        frame_side: scene.size.height.into(),
    };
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
        guess(TurnedBox { centre, ..end }, frames, belief)
    })
}

/// Gives a face a place in every frame from before its first sighting until after its last.
fn fill_in(chain: &Chain, scene: &Scene) -> Track {
    let beliefs = beliefs_along(&chain.links, scene.size, scene.frames.clone(), scene.rate);
    let first_seen = chain.links[0].frame;
    let before = carried(steadied(&chain.links, 0), -chain.first_velocity(), beliefs[0], scene);
    let mut places: Vec<_> = before.take(first_seen - scene.frames.start).collect();
    places.reverse();
    let first = first_seen - places.len();

    for (index, (link, belief)) in chain.links.iter().zip(beliefs).enumerate() {
        let face = steadied(&chain.links, index);
        if let Some(&previous) = places.last() {
            let steps = link.frame + 1 - (first + places.len());
            for step in 1..steps {
                let between = previous.face.towards(face, step as f64 / steps as f64);
                places.push(guess(between, step.min(steps - step), belief.max(previous.belief)));
            }
        }
        let Sighting { confidence, strength, .. } = link.sighting;
        places.push(Place { face, is_guessed: false, confidence, strength, belief });
    }

    let last = places[places.len() - 1];
    let after = carried(last.face, chain.last_velocity(), last.belief, scene);
    places.extend(after.take(scene.frames.end - chain.last().frame - 1));
    Track { first, places, part_starts: Vec::new(), gradual_starts: Vec::new(), looks: Vec::new() }
}

/// Ranks a sighting by its confidence. One that has none was given, or comes from a cascade.
pub fn sureness(confidence: Option<f64>) -> f64 {
    confidence.unwrap_or(1.0)
}

/// Makes a chain's track, and divides it into parts.
fn track_of(chain: &Chain, frames: &[SeenFrame], scene: &Scene) -> Track {
    let mut track = fill_in(chain, scene);
    let state = |frame: usize| (frames[frame].is_blended, track.places[frame - track.first].belief == Belief::Doubtful);
    let mut starts: Vec<_> = track.frames().skip(1).filter(|&frame| state(frame) != state(frame - 1)).collect();
    // One person turns into another during a dissolve, so no part may last through it.
    let blend_step = (LONGEST_BLENDED_PART * scene.rate) as usize;
    starts.extend(track.frames().skip(1).filter(|&frame| frames[frame].is_blended && frame.is_multiple_of(blend_step)));
    let changes = changes_of_person(&chain.links, frames, scene.rate);
    let abrupt = BTreeSet::from_iter(starts.into_iter().chain(changes.abrupt));
    let gradual = BTreeSet::from_iter(changes.gradual);
    track.part_starts = abrupt.union(&gradual).copied().collect();
    track.gradual_starts = gradual.difference(&abrupt).copied().filter(|&frame| !frames[frame].is_blended).collect();

    let part_of = |link: &Link| track.part_around(link.frame as u64);
    let surest = |part: &[Link]| {
        let link =
            part.iter().max_by(|a, b| sureness(a.sighting.confidence).total_cmp(&sureness(b.sighting.confidence)))?;
        Some((link.frame, *frames[link.frame].looks.get(link.index)?))
    };
    track.looks = chain.links.chunk_by(|a, b| part_of(a) == part_of(b)).filter_map(surest).collect();
    track
}

/// Makes the track of a box that is covered in one frame alone.
fn single(frame: usize, face: TurnedBox) -> Track {
    let Sighting { belief, confidence, strength, .. } = Sighting::given(face);
    Track {
        first: frame,
        places: vec![Place { face, is_guessed: false, confidence, strength, belief }],
        part_starts: Vec::new(),
        gradual_starts: Vec::new(),
        looks: Vec::new(),
    }
}

/// Returns a track for each face in each scene. `rate` is the frames a second.
pub fn follow(frames: &[SeenFrame], rate: f64) -> Vec<Track> {
    let mut tracks = Vec::new();
    let mut start = 0;
    for seen in frames.chunk_by(|_, next| !next.starts_scene) {
        let scene = Scene { frames: start..start + seen.len(), size: seen[0].size, rate };
        // The extra sightings are followed apart, so that they cannot change what the others hide.
        for chain in [false, true].into_iter().flat_map(|are_extra| link(frames, scene.frames.clone(), rate, are_extra))
        {
            tracks.push(track_of(&chain, frames, &scene));
        }
        start = scene.frames.end;
    }
    for (frame, seen) in frames.iter().enumerate() {
        tracks.extend(seen.exact_boxes.iter().map(|&face| single(frame, face)));
    }
    tracks
}
