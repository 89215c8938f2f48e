//! Works out when each frame of a video file is due, for something that shows frames as soon as it gets them.

use std::time::{Duration, Instant};

/// No frame is waited for or repeated for longer than this many seconds, whatever its timestamp says.
pub(crate) const LONGEST_PAUSE: f64 = 10.0;
/// A video that has fallen this far behind its clock restarts the clock, so that it never races to catch up.
const LATE: Duration = Duration::from_millis(250);

/// The clock of one video that is being played. The default one starts with the next frame.
#[derive(Debug, Default)]
pub struct Pace {
    /// When the last frame was due, and its time in the video.
    last: Option<(Instant, f64)>,
}

impl Pace {
    /// Returns how long to wait from `now` before showing the next frame, whose `time` is in seconds. A `speed` of 1 is
    /// the video's own.
    pub fn wait_for(&mut self, time: f64, speed: f64, now: Instant) -> Duration {
        let due = self.last.map_or(now, |(last_due, last_time)| {
            last_due + Duration::from_secs_f64(((time - last_time) / speed).clamp(0.0, LONGEST_PAUSE))
        });
        self.last = Some((if now > due + LATE { now } else { due }, time));
        due.saturating_duration_since(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slightly_late_video_catches_up_and_a_very_late_one_does_not() {
        let start = Instant::now();
        let mut pace = Pace::default();
        let mut wait = |time: f64, now: u64| pace.wait_for(time, 2.0, start + Duration::from_millis(now)).as_millis();
        let frames = [(7.0, 0), (8.0, 100), (9.0, 1100), (10.0, 1100), (11.0, 5000), (12.0, 5000), (999.0, 5500)];
        assert_eq!(frames.map(|(time, now)| wait(time, now)), [0, 400, 0, 400, 0, 500, 10_000]);
    }
}
