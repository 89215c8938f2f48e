//! Spreads out the frames of a live stream that comes a second or more at a time, so that it plays evenly.

use std::time::{Duration, Instant};

use crate::pace::Pace;

/// A frame that takes longer than this to come follows a gap.
const SHORTEST_GAP: Duration = Duration::from_millis(400);
/// Two gaps that end within this time show that a stream comes in bursts. One alone may be a fault of the network.
const LONGEST_CYCLE: Duration = Duration::from_secs(6);
/// Bursts are played slightly faster than they were filmed, so that no delay builds up.
const SPEED: f64 = 1.02;

/// What is known of the gaps in one connection.
#[derive(Default)]
pub(super) struct Bursts {
    last_gap: Option<Instant>,
    /// It is `None` until the stream has proved to come in bursts.
    pace: Option<Pace>,
}

impl Bursts {
    /// Returns how long to hold back a frame that was `asked` for, and has come `now`. Its `time` is in seconds.
    pub fn wait_for(&mut self, time: f64, asked: Instant, now: Instant) -> Duration {
        if now - asked > SHORTEST_GAP && self.last_gap.replace(now).is_some_and(|last| now - last < LONGEST_CYCLE) {
            self.pace.get_or_insert_default();
        }
        self.pace.as_mut().map_or(Duration::ZERO, |pace| pace.wait_for(time, SPEED, now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const INTERVAL: f64 = 0.1;
    const FRAMES_IN_AN_HOUR: u32 = 36_000;

    /// Returns each frame's delay in seconds, if the frame of some time arrives at `arrival(time)`.
    fn delays(arrival: impl Fn(f64) -> f64) -> Vec<f64> {
        let start = Instant::now();
        let mut bursts = Bursts::default();
        let mut asked = start;
        let delay_of = |frame: u32| {
            let time = f64::from(frame) * INTERVAL;
            let now = asked.max(start + Duration::from_secs_f64(arrival(time)));
            asked = now + bursts.wait_for(time, asked, now);
            (asked - start).as_secs_f64() - time
        };
        (0..FRAMES_IN_AN_HOUR).map(delay_of).collect()
    }

    #[test]
    fn bursts_are_played_evenly_and_their_delay_does_not_grow() {
        let delays = delays(|time| 2.0 * (time / 2.0 + 0.01).ceil());
        let after_first_burst = &delays[20..];
        assert!(after_first_burst.iter().all(|delay| (1.7..2.01).contains(delay)));
    }

    #[test]
    fn a_steady_stream_is_not_held_back_after_a_rare_gap() {
        let arrival = |time: f64| if time % 60.0 > 57.0 { 60.0 * (time / 60.0).ceil() } else { time };
        let mut after_each_gap = delays(arrival).into_iter().skip(601).step_by(600);
        assert!(after_each_gap.all(|delay| delay < 0.001));
    }
}
