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
/// Leads over the clock count as the same if they differ by less than this many seconds.
const STEADY_SECONDS: f64 = 0.5;
/// A live stream may come in bursts of up to this many seconds.
const LONGEST_BURST: f64 = 5.0;
/// What has not settled in this many seconds is judged by its mean speed.
const LONGEST_WATCH: f64 = 10.0;
/// No live stream brings more seconds of video in a second than this for long.
const FASTEST_LIVE: f64 = 1.25;
/// Nor does one bring more frames in a second than this. It judges video that has no timestamps.
const HIGHEST_LIVE_RATE: f64 = 100.0;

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
    let mut earlier = Vec::new();
    while !relay.has_read_all() {
        let has_paused = relay.has_paused();
        let clock = started.elapsed().as_secs_f64();
        let times = frame_times(&relay.received());
        let look = span(&times).map(|video| Look { video, clock });
        let arrival = match look {
            Some(look) => verdict(&earlier, look, has_paused),
            None if clock < PERIOD.as_secs_f64() && !has_paused => None,
            None if times.len() as f64 > HIGHEST_LIVE_RATE * clock => Some(Arrival::Fast),
            None => Some(Arrival::Live),
        };
        if let Some(arrival) = arrival.filter(|_| !relay.has_read_all()) {
            return arrival;
        }
        earlier.extend(look);
        relay.wait(PERIOD);
    }
    Arrival::Complete
}

/// Returns `None` if another look is needed. `has_paused` is true if no more can arrive for now.
fn verdict(earlier: &[Look], latest: Look, has_paused: bool) -> Option<Arrival> {
    if !has_paused && keeps_time(earlier, latest) {
        Some(Arrival::Live)
    } else if has_paused || latest.clock >= LONGEST_WATCH {
        Some(if latest.video > FASTEST_LIVE * latest.clock { Arrival::Fast } else { Arrival::Live })
    } else {
        None
    }
}

/// Returns true if the lead has stayed the same, or swings within the bounds of a burst.
fn keeps_time(earlier: &[Look], latest: Look) -> bool {
    let Some(previous) = earlier.last() else { return false };
    let lowest = earlier.iter().map(|look| look.lead()).fold(f64::INFINITY, f64::min);
    let highest = earlier.iter().map(|look| look.lead()).fold(f64::NEG_INFINITY, f64::max);
    let is_within_swing = (lowest - STEADY_SECONDS..highest + STEADY_SECONDS).contains(&latest.lead());
    (latest.lead() - previous.lead()).abs() < STEADY_SECONDS || is_within_swing && highest - lowest < LONGEST_BURST
}

/// Returns the timestamp of each frame in the start of a video. It is `None` for a frame that has none.
fn frame_times(start: &[u8]) -> Vec<Option<f64>> {
    let mut command = program("ffprobe");
    command.args(["-v", "quiet", "-select_streams", "V:0", "-show_entries", "packet=pts_time"]);
    command.args(["-of", "default=noprint_wrappers=1:nokey=1"]).args(pipe_input());
    let Ok(mut ffprobe) = spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped())) else { return Vec::new() };
    let input = ffprobe.stdin.take();
    let output = thread::scope(|scope| {
        scope.spawn(move || input.map(|mut input| input.write_all(start)));
        ffprobe.wait_with_output()
    });
    let report = output.map(|output| output.stdout).unwrap_or_default();
    String::from_utf8_lossy(&report).lines().map(|line| line.trim().parse().ok()).collect()
}

/// Returns the seconds from the earliest timestamp to the latest.
fn span(times: &[Option<f64>]) -> Option<f64> {
    let known = || times.iter().flatten().copied();
    Some(known().reduce(f64::max)? - known().reduce(f64::min)?)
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
        assert_eq!(
            judged(|clock| 12.0 * (clock.min(3.0) + (clock - 6.5).max(0.0))),
            (Arrival::Fast, 11.0),
            "it pauses"
        );
        assert_eq!(judged(|clock| 0.5 * clock), (Arrival::Live, 11.0));
        let at_once = |video| verdict(&[Look { video, clock: 1.0 }], Look { video, clock: 1.1 }, true);
        assert_eq!([60.0, 1.0].map(at_once), [Some(Arrival::Fast), Some(Arrival::Live)]);
    }
}
