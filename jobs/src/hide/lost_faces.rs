//! Tells when a live picture has lost a sure face, so that the whole of it must be blurred.

use haarscope_core::{Rect, Size, TurnedBox};

use super::{candidates::SAME_FACE_OVERLAP, sighting::Belief, survey::Survey, tracks::Track};

/// The picture stays blurred for at most this many seconds after a lost face's mask has ended.
pub const LONGEST_BLUR: f64 = 3.0;

/// Returns the frames in which a track's face was seen for certain.
fn sure_sightings(track: &Track) -> impl Iterator<Item = usize> {
    let places = track.frames().zip(&track.places);
    places.filter(|(_, place)| !place.is_guessed && place.belief == Belief::Certain).map(|(frame, _)| frame)
}

fn is_in_mid_picture(face: Rect, frame: Size) -> bool {
    face.intersect(frame.into()) == Some(face)
}

impl Survey {
    /// Returns true if a sure face has vanished in mid-picture, its mask has ended by this frame, and no face has been
    /// found since that could be it.
    pub(super) fn has_lost_face(&self, frame: u64) -> bool {
        let scene_start = *self.scene_around(frame).start() as usize;
        let in_scene = || self.tracks.iter().filter(|track| track.first >= scene_start && track.first as u64 <= frame);
        let mut arrivals = Vec::from_iter(in_scene().filter_map(|track| sure_sightings(track).next()));
        let mut losses = Vec::from_iter(in_scene().filter_map(|track| self.lost_at(track, frame)));
        // Each face that has arrived since accounts for one that was lost, the latest first.
        arrivals.sort_unstable();
        losses.sort_unstable();
        losses.into_iter().rev().any(|last_seen| arrivals.pop_if(|arrival| *arrival > last_seen).is_none())
    }

    /// Returns the frame of a track's last sighting, if its face counts as lost in `frame`.
    fn lost_at(&self, track: &Track, frame: u64) -> Option<usize> {
        let end = track.frames().end as u64;
        let unmasked_for = self.time(frame)? - self.time(end)?;
        let last = track.places.last().filter(|last| last.belief == Belief::Certain && end <= frame)?;
        let seen = track.places.iter().rposition(|place| !place.is_guessed)?;
        // A carried box grows, so it is its centre that says whether the face has reached the edge.
        let reached = TurnedBox { centre: last.face.centre, ..track.places[seen].face };
        // The user's own searches can follow the same face in a second track.
        let is_still_masked =
            self.tracks_in(frame).iter().filter_map(|&other| self.tracks[other].place(frame)).any(|other| {
                other.belief > Belief::Doubtful && other.face.levelled().overlap(reached.levelled()) > SAME_FACE_OVERLAP
            });
        let size = self.frames[frame as usize].size;
        let is_lost = unmasked_for < LONGEST_BLUR && is_in_mid_picture(reached.levelled(), size) && !is_still_masked;
        is_lost.then_some(track.first + seen)
    }
}
