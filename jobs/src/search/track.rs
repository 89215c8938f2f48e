//! Follows detections from frame to frame, to give them stable ids, smooth their boxes and bridge short gaps.

use haarscope_core::{Rect, TurnedBox, round_to_tenth, wrap_degrees};

use super::found::Found;

/// A box continues a track if their intersection over union is at least this.
const MIN_OVERLAP: f64 = 0.2;
/// A track is shown through this many frames without a detection, and can be picked up again for as many more.
const MAX_GAP_FRAMES: u32 = 10;
/// A gap is bridged only for a track that was seen this often, so that a passing false box does not linger.
const MIN_SIGHTINGS_TO_BRIDGE: u32 = 3;
/// After a video's first frame, a new box with fewer hits or less confidence than these is held back until the next
/// frame has it too.
const SURE_NEIGHBORS: u32 = 10;
const SURE_CONFIDENCE: f64 = 0.9;

/// A smoothed box follows this share of a tiny move, which is taken for jitter.
const LEAST_SHARE_OF_MOVE: f64 = 0.25;
/// It follows this much more for each of its own widths that it has moved.
const EXTRA_SHARE_PER_WIDTH: f64 = 4.0;
/// A smoothed angle follows this share of a tiny turn.
const LEAST_SHARE_OF_TURN: f64 = 0.4;
/// A turn of this many degrees would add a whole share to that.
const DEGREES_PER_SHARE: f64 = 30.0;

/// Follows the detections of one video. Give it every frame, in order.
#[derive(Clone, Default)]
pub struct Tracker {
    tracks: Vec<Track>,
    ids_given: u32,
    is_past_first_frame: bool,
}

#[derive(Clone)]
struct Track {
    /// Its last detection, with the smoothed box. It has no id while it is held back.
    last: Found,
    /// The smoothed box before it is rounded and turned.
    smooth: TurnedBox,
    times_seen: u32,
    /// The number of frames since it was last detected.
    missed: u32,
}

/// A track and a detection that may show the same object.
struct Pair {
    overlap: f64,
    track: usize,
    detection: usize,
}

/// Rounds each edge of an upright box, so that an edge which stands still does not jitter with the opposite one.
fn with_rounded_edges(smooth: TurnedBox) -> Rect {
    let [top_left, _, bottom_right, _] = smooth.corners().map(|corner| corner.round());
    let size = bottom_right - top_left;
    Rect::new(top_left.x as i32, top_left.y as i32, size.x as u32, size.y as u32)
}

fn is_sure(found: &Found) -> bool {
    match found.confidence {
        Some(confidence) => confidence >= SURE_CONFIDENCE,
        None => found.neighbors >= SURE_NEIGHBORS,
    }
}

impl Track {
    fn new(first: Found) -> Self {
        Self { last: first, smooth: first.rect.into(), times_seen: 1, missed: 0 }
    }

    /// Updates the track from a new detection, and gives that the track's id and smoothed box. Small moves are damped
    /// as jitter, and moves that are large for the box's size are followed at once.
    fn follow(&mut self, found: &mut Found) {
        let seen = TurnedBox::from(found.rect);
        let widths_moved = seen.centre.distance(self.smooth.centre) / seen.size.width.max(1.0);
        let share_of_move = (LEAST_SHARE_OF_MOVE + EXTRA_SHARE_PER_WIDTH * widths_moved).min(1.0);
        self.smooth = self.smooth.towards(seen, share_of_move);

        let turn = wrap_degrees(found.angle - self.last.angle);
        let share_of_turn = (LEAST_SHARE_OF_TURN + turn.abs() / DEGREES_PER_SHARE).min(1.0);
        found.angle = round_to_tenth(wrap_degrees(self.last.angle + turn * share_of_turn));
        found.rect = with_rounded_edges(self.smooth);
        found.id = self.last.id;

        self.last = *found;
        self.times_seen = self.times_seen.saturating_add(1);
        self.missed = 0;
    }

    fn is_lost(&self) -> bool {
        let was_shown = self.last.id.is_some();
        self.missed > if was_shown { 2 * MAX_GAP_FRAMES } else { 0 }
    }

    /// Returns the box that stands in for it, if it is in a gap that is bridged.
    fn carried_box(&self) -> Option<Found> {
        let is_bridged = (1..=MAX_GAP_FRAMES).contains(&self.missed) && self.times_seen >= MIN_SIGHTINGS_TO_BRIDGE;
        is_bridged.then_some(Found { is_carried: true, neighbors: 0, parent: None, ..self.last })
    }
}

impl Tracker {
    /// Returns a frame's detections with their ids and smoothed boxes, followed by the boxes that bridge a gap. New
    /// boxes that are held back are left out, along with the detections nested in them.
    pub fn follow(&mut self, mut found: Vec<Found>) -> Vec<Found> {
        let tracks = self.continue_tracks(&mut found);
        let mut shown = Vec::new();
        // For each detection so far, its index in `shown`.
        let mut shown_at = Vec::<Option<usize>>::new();
        for (mut detection, track) in found.into_iter().zip(tracks) {
            let is_believed = track.is_some() || is_sure(&detection) || !self.is_past_first_frame;
            let is_shown = is_believed && detection.parent.is_none_or(|parent| shown_at[parent].is_some());
            if is_shown && detection.id.is_none() {
                self.ids_given += 1;
                detection.id = Some(self.ids_given);
            }
            match track {
                Some(index) => self.tracks[index].last.id = detection.id,
                None => self.tracks.push(Track::new(detection)),
            }
            shown_at.push(is_shown.then_some(shown.len()));
            if is_shown {
                shown.push(Found { parent: detection.parent.and_then(|parent| shown_at[parent]), ..detection });
            }
        }
        self.is_past_first_frame = true;
        self.tracks.retain(|track| !track.is_lost());
        shown.extend(self.tracks.iter().filter_map(Track::carried_box));
        shown
    }

    /// Lets each track follow the free detection that overlaps it most. Returns the track of each detection.
    fn continue_tracks(&mut self, found: &mut [Found]) -> Vec<Option<usize>> {
        let mut pairs = self.overlapping_pairs(found);
        pairs.sort_by(|a, b| b.overlap.total_cmp(&a.overlap));
        for track in &mut self.tracks {
            track.missed += 1;
        }
        let mut tracks = vec![None; found.len()];
        for Pair { track, detection, .. } in pairs {
            if self.tracks[track].missed > 0 && tracks[detection].is_none() {
                self.tracks[track].follow(&mut found[detection]);
                tracks[detection] = Some(track);
            }
        }
        tracks
    }

    fn overlapping_pairs(&mut self, found: &[Found]) -> Vec<Pair> {
        // Sorting by the left edge puts the tracks that can overlap a box next to each other, for a binary search.
        self.tracks.sort_by_key(|track| track.last.rect.x);
        let widest = self.tracks.iter().map(|track| track.last.rect.width).max().unwrap_or(0) as i32;
        let starting_before = |x: i32| self.tracks.partition_point(|track| track.last.rect.x < x);
        let mut pairs = Vec::new();
        for (detection, found) in found.iter().enumerate() {
            for track in starting_before(found.rect.x - widest)..starting_before(found.rect.right()) {
                let last = &self.tracks[track].last;
                let overlap = last.rect.overlap(found.rect);
                if last.search == found.search && overlap >= MIN_OVERLAP {
                    pairs.push(Pair { overlap, track, detection });
                }
            }
        }
        pairs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Feeds one frame with a box at each of `xs`, and returns each result's id, its x, and whether it was detected.
    /// A box at an x of 1000 or more has few hits, so it is doubtful.
    fn step(tracker: &mut Tracker, xs: &[i32]) -> Vec<(u32, i32, bool)> {
        let at = |&x| Rect::new(x, 50, 100, 100);
        let neighbors = |rect: Rect| if rect.x < 1000 { 20 } else { 4 };
        let found = |rect| Found {
            rect,
            angle: 0.0,
            is_carried: false,
            confidence: None,
            landmarks: None,
            neighbors: neighbors(rect),
            score: 1.0,
            search: 0,
            parent: None,
            id: None,
        };
        let found = tracker.follow(xs.iter().map(at).map(found).collect());
        found.iter().map(|found| (found.id.unwrap(), found.rect.x, !found.is_carried)).collect()
    }

    #[test]
    fn ids_follow_their_faces_jitter_is_damped_and_moves_are_not() {
        let mut tracker = Tracker::default();
        assert_eq!(step(&mut tracker, &[100, 400]), [(1, 100, true), (2, 400, true)]);
        assert_eq!(step(&mut tracker, &[430, 102]), [(2, 430, true), (1, 101, true)]);
    }

    #[test]
    fn a_doubtful_newcomer_waits_a_frame_and_uses_up_no_id() {
        let mut tracker = Tracker::default();
        assert_eq!(step(&mut tracker, &[1000]), [(1, 1000, true)]);
        assert_eq!(step(&mut tracker, &[2000, 3000]), []);
        assert_eq!(step(&mut tracker, &[3000]), [(2, 3000, true)]);
        assert_eq!(step(&mut tracker, &[2000, 100]), [(3, 100, true)]);
    }

    #[test]
    fn a_short_gap_is_bridged_but_not_a_long_one_nor_a_passing_box() {
        let mut tracker = Tracker::default();
        for xs in [&[100][..], &[100], &[100, 700]] {
            step(&mut tracker, xs);
        }
        for _ in 0..MAX_GAP_FRAMES {
            assert_eq!(step(&mut tracker, &[]), [(1, 100, false)]);
        }
        assert_eq!(step(&mut tracker, &[]), []);
        assert_eq!(step(&mut tracker, &[100]), [(1, 100, true)]);
        for _ in 0..=2 * MAX_GAP_FRAMES {
            drop(step(&mut tracker, &[]));
        }
        assert_eq!(step(&mut tracker, &[100]), [(3, 100, true)]);
    }
}
