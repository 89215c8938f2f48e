//! Tells when a live picture has lost a sure face, so that the whole of it must be blurred.

use haarscope_core::{Rect, Size, TurnedBox};

use super::{
    candidates::SAME_FACE_OVERLAP,
    sighting::Belief,
    survey::Survey,
    tracks::{Track, sureness},
};
use crate::search::SURE_CONFIDENCE;

/// The picture stays blurred for at most this many seconds after a lost face's mask has ended.
pub const LONGEST_BLUR: f64 = 3.0;
/// A face that a cut has taken away is waited for this many seconds, since a knock to the camera looks like a cut.
const BLUR_AFTER_CUT: f64 = 0.5;
/// A face that is this many times as large or as small as a lost one is someone else.
const GREATEST_SIZE_CHANGE: f64 = 2.0;

/// The first or the last sighting of a face that has appeared or vanished in mid-picture.
#[derive(Clone, Copy)]
struct TrackEnd {
    frame: usize,
    face: TurnedBox,
}

impl TrackEnd {
    /// Returns true if the face that appears here may be the one that was `lost`.
    fn may_follow(self, lost: Self) -> bool {
        let size_change = (self.face.size.area() / lost.face.size.area()).sqrt();
        self.frame > lost.frame && size_change.max(size_change.recip()) < GREATEST_SIZE_CHANGE
    }
}

fn is_in_mid_picture(face: Rect, frame: Size) -> bool {
    face.intersect(frame.into()) == Some(face)
}

/// Returns where a face's mask is carried to, at the size of its sighting. A carried box grows, so it is its centre that
/// says whether the face has reached the edge.
fn carried_to(seen: TurnedBox, carried: TurnedBox) -> Rect {
    TurnedBox { centre: carried.centre, ..seen }.levelled()
}

impl Survey {
    /// Returns true if a face may be in this frame without a mask.
    pub(super) fn has_lost_face(&self, frame: u64) -> bool {
        self.has_lost_face_in_scene(frame) || self.has_lost_face_at_cut(frame)
    }

    /// Returns true if there were more sure faces before a recent cut than this frame has masks.
    fn has_lost_face_at_cut(&self, frame: u64) -> bool {
        let is_recent = |&&cut: &&u64| cut <= frame && (frame - cut) as f64 / self.rate < BLUR_AFTER_CUT;
        let masked = self.count_faces(frame, Belief::Likely);
        self.cuts().iter().filter(is_recent).any(|cut| self.count_faces(cut - 1, Belief::Certain) > masked)
    }

    /// Counts the faces in a frame that are believed at least so much.
    fn count_faces(&self, frame: u64, least: Belief) -> usize {
        self.places_at(frame).filter(|place| place.belief >= least).count()
    }

    /// Returns true if a sure face has vanished in mid-picture, its mask has ended by this frame, and no face has been
    /// found since that could be it.
    fn has_lost_face_in_scene(&self, frame: u64) -> bool {
        let scene_start = *self.scene_around(frame).start() as usize;
        let in_scene = || self.tracks.iter().filter(|track| track.first >= scene_start && track.first as u64 <= frame);
        let mut arrivals = Vec::from_iter(in_scene().filter_map(|track| self.appeared_at(track)));
        let mut losses = Vec::from_iter(in_scene().filter_map(|track| self.lost_at(track, frame)));
        // Each face that has appeared since accounts for one that was lost, the latest first.
        arrivals.sort_unstable_by_key(|arrival| arrival.frame);
        losses.sort_unstable_by_key(|loss| loss.frame);
        losses.into_iter().rev().any(|loss| {
            let found = arrivals.iter().rposition(|arrival| arrival.may_follow(loss));
            found.map(|index| arrivals.remove(index)).is_none()
        })
    }

    /// Returns a sure face's first sighting, unless it has come in by an edge and so is a newcomer.
    fn appeared_at(&self, track: &Track) -> Option<TrackEnd> {
        let is_sure = track.places.iter().any(|place| !place.is_guessed && place.belief == Belief::Certain);
        let seen = track.places.iter().position(|place| !place.is_guessed)?;
        let first = TrackEnd { frame: track.first + seen, face: track.places[seen].face };
        let origin = carried_to(first.face, track.places[0].face);
        (is_sure && is_in_mid_picture(origin, self.frames[first.frame].size)).then_some(first)
    }

    /// Returns a track's last sighting, if its face counts as lost in `frame`.
    fn lost_at(&self, track: &Track, frame: u64) -> Option<TrackEnd> {
        let end = track.frames().end as u64;
        let unmasked_for = self.time(frame)? - self.time(end)?;
        let carried = track.places.last().filter(|last| last.belief == Belief::Certain && end <= frame)?;
        let seen = track.places.iter().rposition(|place| !place.is_guessed)?;
        let last = TrackEnd { frame: track.first + seen, face: track.places[seen].face };
        let reached = carried_to(last.face, carried.face);
        // The user's own searches can follow the same face in a second track.
        let is_still_masked = self
            .places_at(frame)
            .any(|other| other.belief > Belief::Doubtful && other.face.levelled().overlap(reached) > SAME_FACE_OVERLAP);
        let size = self.frames[frame as usize].size;
        let is_lost = unmasked_for < LONGEST_BLUR && is_in_mid_picture(reached, size) && !is_still_masked;
        (is_lost && !self.is_part_of_someone(track, last.frame as u64)).then_some(last)
    }

    /// Returns true if the network was never sure of a track, and it lies on a sure face's body or head in this frame. A
    /// hand or an ear can pass for a face for half a second.
    fn is_part_of_someone(&self, track: &Track, frame: u64) -> bool {
        let mut sightings = track.places.iter().filter(|place| !place.is_guessed);
        let was_ever_sure = sightings.any(|place| sureness(place.confidence) >= SURE_CONFIDENCE);
        let Some(own) = track.place(frame) else { return false };
        let is_on_someone = self.bodies_at(frame).any(|body| body.is_behind(own.face) || body.head_touches(own.face));
        is_on_someone && !was_ever_sure
    }
}
