//! Follows detections from frame to frame, to give them stable ids, smooth their boxes and bridge short gaps.

use haarscope_core::Rect;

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

#[derive(Clone, Default)]
pub struct Tracker {
    tracks: Vec<Track>,
    ids_given: u32,
    is_past_first_frame: bool,
}

#[derive(Clone)]
struct Track {
    last: Found,
    /// The smoothed x, y, width and height, before rounding.
    smooth: [f64; 4],
    times_seen: u32,
    /// The number of frames since it was last detected.
    missed: u32,
}

fn coordinates(rect: Rect) -> [f64; 4] {
    [rect.x.into(), rect.y.into(), rect.width.into(), rect.height.into()]
}

impl Track {
    /// Updates the track from a new detection, and gives that the track's id and smoothed box. Small moves are damped
    /// as jitter, and moves that are large for the box's size are followed at once.
    fn follow(&mut self, found: &mut Found) {
        let seen = coordinates(found.rect);
        let moved = [0, 1].map(|axis| seen[axis] - self.smooth[axis] + (seen[axis + 2] - self.smooth[axis + 2]) / 2.0);
        let share = (0.25 + 4.0 * moved[0].hypot(moved[1]) / seen[2].max(1.0)).min(1.0);
        self.smooth = [0, 1, 2, 3].map(|part| self.smooth[part] + share * (seen[part] - self.smooth[part]));
        let [x, y, width, height] = self.smooth;
        let [left, top, right, bottom] = [x, y, x + width, y + height].map(|edge| edge.round() as i32);
        found.rect = Rect::new(left, top, right.abs_diff(left), bottom.abs_diff(top));
        found.id = self.last.id;
        let turn = (found.angle - self.last.angle + 540.0).rem_euclid(360.0) - 180.0;
        let angle = self.last.angle + turn * (0.4 + turn.abs() / 30.0).min(1.0);
        found.angle = (1800.0 - (1800.0 - angle * 10.0).round().rem_euclid(3600.0)) / 10.0;
        self.last = *found;
        self.times_seen = self.times_seen.saturating_add(1);
        self.missed = 0;
    }
}

impl Tracker {
    /// Gives each detection its id and smoothed box, in place, and appends the boxes that bridge a gap.
    /// Removes and returns the new boxes that are held back, along with the detections nested in them.
    pub fn update(&mut self, found: &mut Vec<Found>) -> Vec<Found> {
        // Sorting by the left edge puts the tracks that can overlap a box next to each other, for a binary search.
        self.tracks.sort_by_key(|track| track.last.rect.x);
        let widest = self.tracks.iter().map(|track| track.last.rect.width).max().unwrap_or(0) as i32;
        let mut pairs = Vec::new();
        for (place, found) in found.iter().enumerate() {
            let first = self.tracks.partition_point(|track| track.last.rect.x < found.rect.x - widest);
            let near =
                (first..).zip(&self.tracks[first..]).take_while(|(_, track)| track.last.rect.x < found.rect.right());
            let overlaps = near
                .filter(|(_, track)| track.last.search == found.search)
                .map(|(index, track)| (track.last.rect.overlap(found.rect), index, place));
            pairs.extend(overlaps.filter(|pair| pair.0 >= MIN_OVERLAP));
        }
        pairs.sort_by(|a, b| b.0.total_cmp(&a.0));

        for track in &mut self.tracks {
            track.missed += 1;
        }
        let mut tracks = vec![None; found.len()];
        for (_, index, place) in pairs {
            if self.tracks[index].missed > 0 && tracks[place].is_none() {
                self.tracks[index].follow(&mut found[place]);
                tracks[place] = Some(index);
            }
        }
        let mut places = Vec::<Option<usize>>::new();
        let mut held_back = Vec::new();
        for (mut one, track) in std::mem::take(found).into_iter().zip(tracks) {
            let is_sure =
                one.confidence.map_or(one.neighbors >= SURE_NEIGHBORS, |confidence| confidence >= SURE_CONFIDENCE);
            let parent = one.parent.map(|parent| places[parent]);
            let is_shown = (track.is_some() || is_sure || !self.is_past_first_frame) && parent != Some(None);
            if is_shown && one.id.is_none() {
                self.ids_given += 1;
                one.id = Some(self.ids_given);
            }
            match track {
                Some(index) => self.tracks[index].last.id = one.id,
                None => self.tracks.push(Track { last: one, smooth: coordinates(one.rect), times_seen: 1, missed: 0 }),
            }
            places.push(is_shown.then_some(found.len()));
            if is_shown { &mut *found } else { &mut held_back }.push(Found { parent: parent.flatten(), ..one });
        }
        self.is_past_first_frame = true;
        self.tracks.retain(|track| track.missed <= if track.last.id.is_some() { 2 * MAX_GAP_FRAMES } else { 0 });
        let bridging = self.tracks.iter().filter(|track| {
            (1..=MAX_GAP_FRAMES).contains(&track.missed) && track.times_seen >= MIN_SIGHTINGS_TO_BRIDGE
        });
        found.extend(bridging.map(|track| Found { seen: None, neighbors: 0, parent: None, ..track.last }));
        held_back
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
            seen: Some((rect, 0.0)),
            confidence: None,
            landmarks: None,
            neighbors: neighbors(rect),
            score: 1.0,
            search: 0,
            parent: None,
            id: None,
        };
        let mut found = xs.iter().map(at).map(found).collect();
        tracker.update(&mut found);
        found.iter().map(|found| (found.id.unwrap(), found.rect.x, found.seen.is_some())).collect()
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
