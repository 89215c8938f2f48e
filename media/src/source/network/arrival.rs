//! Tells a file from a live stream by the pace at which it arrives, if the server does not say which it is.
//!
//! A live stream keeps time with the clock, though it may start with a backlog and come in bursts. A file comes as fast or
//! as slowly as the network carries it, and ends.

use std::{
    io::Write,
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

use super::relay::Relay;
use crate::source::ffmpeg::{pipe_input, program, spawn};

/// The time between two looks at what has arrived.
const PERIOD: Duration = Duration::from_secs(2);
/// It keeps time if its lead over the clock stays within this many seconds of the leads that it has had before.
const STEADY_SECONDS: f64 = 0.5;
/// What has not settled in this many seconds is judged by its mean speed.
const LONGEST_WATCH: f64 = 10.0;
/// No live stream brings more seconds of video in a second than this for long.
const FASTEST_LIVE: f64 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Arrival {
    /// All of it has come.
    Complete,
    /// It comes faster than it plays, and has not ended.
    Fast,
    Live,
}

/// How many seconds of video had come, at some seconds after the answer started.
#[derive(Clone, Copy)]
struct Look {
    video: f64,
    clock: f64,
}

impl Look {
    fn lead(self) -> f64 {
        self.video - self.clock
    }
}

/// Watches an answer that `started` to come, until its kind is clear.
pub(super) fn watch(relay: &Relay, started: Instant) -> Arrival {
    let look = || {
        let clock = started.elapsed().as_secs_f64();
        video_seconds(&relay.received()).map(|video| Look { video, clock })
    };
    let mut earlier = Vec::from_iter(look());
    loop {
        relay.wait(PERIOD);
        if relay.has_read_all() {
            return Arrival::Complete;
        }
        let Some(latest) = look() else { return Arrival::Live };
        if let Some(arrival) = verdict(&earlier, latest, relay.is_full()) {
            return arrival;
        }
        earlier.push(latest);
    }
}

/// Returns `None` if another look is needed. `is_full` is true if no more can arrive for now.
fn verdict(earlier: &[Look], latest: Look, is_full: bool) -> Option<Arrival> {
    let is_no_higher = earlier.iter().any(|look| latest.lead() < look.lead() + STEADY_SECONDS);
    let is_no_lower = earlier.iter().any(|look| latest.lead() > look.lead() - STEADY_SECONDS);
    if is_no_higher && is_no_lower && !is_full {
        Some(Arrival::Live)
    } else if is_full || latest.clock >= LONGEST_WATCH {
        Some(if latest.video > FASTEST_LIVE * latest.clock { Arrival::Fast } else { Arrival::Live })
    } else {
        None
    }
}

/// Returns the seconds that the start of a video holds, or `None` if its frames have no timestamps.
fn video_seconds(start: &[u8]) -> Option<f64> {
    let mut command = program("ffprobe");
    command.args(["-v", "quiet", "-select_streams", "V:0", "-show_entries", "packet=pts_time"]);
    command.args(["-of", "default=noprint_wrappers=1:nokey=1"]).args(pipe_input());
    let mut ffprobe = spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped())).ok()?;
    let mut input = ffprobe.stdin.take()?;
    let output = thread::scope(|scope| {
        scope.spawn(move || input.write_all(start));
        ffprobe.wait_with_output()
    });
    let report = String::from_utf8(output.ok()?.stdout).ok()?;
    let times = || report.lines().filter_map(|line| line.trim().parse::<f64>().ok());
    Some(times().reduce(f64::max)? - times().reduce(f64::min)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the verdict on an answer that has brought `video(clock)` seconds, and the clock at that verdict.
    fn judged(video: impl Fn(f64) -> f64) -> (Arrival, f64) {
        let clocks = (0..10).map(|index| 1.0 + f64::from(index) * PERIOD.as_secs_f64());
        let looks = Vec::from_iter(clocks.map(|clock| Look { video: video(clock), clock }));
        let at = |index: usize| Some((verdict(&looks[..index], looks[index], false)?, looks[index].clock));
        (1..looks.len()).find_map(at).unwrap()
    }

    #[test]
    fn a_stream_that_keeps_time_is_live_despite_a_backlog_or_bursts() {
        assert_eq!(judged(|clock| clock), (Arrival::Live, 3.0));
        assert_eq!(judged(|clock| clock + 15.0), (Arrival::Live, 3.0));
        assert_eq!(judged(|clock| 3.0 * (clock / 3.0).ceil()), (Arrival::Live, 5.0));
    }

    #[test]
    fn anything_else_gets_time_to_end_and_is_then_judged_by_its_speed() {
        assert_eq!(judged(|clock| 2.0 * clock), (Arrival::Fast, 11.0));
        assert_eq!(judged(|clock| 0.5 * clock), (Arrival::Live, 11.0));
        let at_once = |video| verdict(&[Look { video, clock: 1.0 }], Look { video, clock: 1.1 }, true);
        assert_eq!([60.0, 1.0].map(at_once), [Some(Arrival::Fast), Some(Arrival::Live)]);
    }
}
