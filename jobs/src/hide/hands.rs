//! Picks out the doubtful tracks of a video that are most likely hands, so that they do not swamp the list of concerns.
//!
//! People who talk move their hands in front of their bodies, and the network takes those for faces again and again. A
//! child on a lap would be there too, so the strongest such track of each scene is still listed, if a photo would
//! have it hidden.

use std::collections::HashMap;

use haarscope_core::TurnedBox;

use super::{sighting::Belief, survey::Survey, tracks::Track};

/// A track's strength is that which it has for this many seconds.
const HELD_TIME: f64 = 0.2;
/// With this strength, a box would be hidden in a photo.
const LEAST_LISTED_STRENGTH: f64 = 1.0;

impl Survey {
    /// Returns the indices of the tracks whose doubtful parts are not worth a look.
    pub(super) fn likely_hands(&self) -> Vec<usize> {
        if self.is_document || self.frame_count() == 1 {
            return Vec::new();
        }
        let mut by_scene = HashMap::<u64, Vec<(usize, f64)>>::new();
        for (index, track) in self.tracks.iter().enumerate() {
            if let Some(strength) = self.strength_on_a_body(track) {
                by_scene.entry(*self.scene_around(track.first as u64).start()).or_default().push((index, strength));
            }
        }
        let mut hands = Vec::new();
        for mut tracks in by_scene.into_values() {
            tracks.sort_by(|(_, a), (_, b)| a.total_cmp(b));
            tracks.pop_if(|(_, strength)| *strength >= LEAST_LISTED_STRENGTH);
            hands.extend(tracks.into_iter().map(|(index, _)| index));
        }
        hands.sort_unstable();
        hands
    }

    /// Returns the strength of a track's doubtful sightings, if most of them are in front of someone's body.
    fn strength_on_a_body(&self, track: &Track) -> Option<f64> {
        let mut doubts: Vec<_> = (track.first as u64..).zip(&track.places).collect();
        doubts.retain(|(_, place)| place.belief == Belief::Doubtful && !place.is_guessed);
        let on_a_body = doubts.iter().filter(|(frame, doubt)| self.is_on_a_body(doubt.face, *frame)).count();
        doubts.sort_by(|(_, a), (_, b)| b.strength.total_cmp(&a.strength));
        let held = doubts.get(((HELD_TIME * self.rate) as usize).saturating_sub(1));
        (2 * on_a_body > doubts.len()).then(|| held.map_or(0.0, |(_, place)| place.strength))
    }

    fn is_on_a_body(&self, doubt: TurnedBox, frame: u64) -> bool {
        self.bodies_at(frame).any(|body| body.is_behind(doubt))
    }
}
