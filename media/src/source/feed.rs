//! Reads a camera or an address on a thread of its own, which keeps only the newest frame and reconnects after a failure.

use std::{
    fmt,
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};

use super::{Origin, Picture, Pull, Source, bursts::Bursts, latest::Latest};
use crate::address::LoginRefused;

/// How long to wait before opening a failed feed again.
const RETRY: Duration = Duration::from_millis(400);
/// A camera may lock an account whose password it has refused a few times in quick succession.
const RETRY_LOGIN: Duration = Duration::from_secs(60);
/// The longest that one pull waits, so that its caller can stop in time.
const LONGEST_PULL: Duration = Duration::from_millis(100);
/// A feed that sends no frame for this long has stalled.
pub(super) const STALL: Duration = Duration::from_secs(5);
/// The first frame may take much longer, because the system may be asking the user for permission.
const FIRST_FRAME: Duration = Duration::from_secs(60);
/// Cameras send an unreadable frame now and then, mostly while starting. More than this many in a row is an error.
pub(super) const BAD_FRAMES: u32 = 30;
/// The frame rate is measured over this many frames, and once there are at least this many intervals.
const TIMED_FRAMES: usize = 30;
const FEWEST_INTERVALS: usize = 8;
/// Frames that are closer than this many seconds were queued somewhere, and say nothing of the rate.
const BURST_INTERVAL: f64 = 0.002;
const USUAL_CAMERA_RATE: f64 = 30.0;
/// A stream's own timestamps are kept while they stay within this many seconds of the clock.
const GREATEST_DRIFT: f64 = 5.0;
/// A backlog is worked off at least this many times as fast as it plays, so that no delay builds up.
const CATCH_UP_SPEED: f64 = 2.0;

/// An open camera or live stream. It is not `Send`, so it is created, used and dropped on the feed's thread.
pub(super) trait Capture {
    /// Reads the next frame, with its own timestamp as its time if it has one.
    ///
    /// The outer error means that the feed is gone, and the inner one that this frame is bad.
    fn read(&mut self) -> Result<Result<Picture>>;

    /// Returns the frames a second that it states.
    fn rate(&self) -> Option<f64>;

    /// Returns a message for the user if it was opened through a fallback.
    fn notice(&self) -> Option<String> {
        None
    }

    /// Returns true if its frames may come a second or more at a time, and must not then replace each other at once.
    fn comes_in_bursts(&self) -> bool {
        false
    }
}

/// The error with which a capture says that its sender has ended it for good.
#[derive(Debug)]
pub(super) struct Ended;

impl fmt::Display for Ended {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the stream has ended")
    }
}

impl std::error::Error for Ended {}

pub(super) enum Opened {
    Live(Box<dyn Capture>),
    /// The address holds a file or a recording, of which no frame may be dropped.
    Finite(Box<dyn Source>),
}

enum News {
    /// A frame, and the feed's frame rate.
    Frame(Picture, Option<f64>),
    Finite(Box<dyn Source>),
}

#[derive(Default)]
struct Shared {
    newest: Latest<Result<News>>,
    notice: Latest<String>,
    has_ended: AtomicBool,
}

pub(super) struct Feed {
    shared: Arc<Shared>,
    /// The error for a stall, if the thread cannot notice one itself because its reads have no timeout.
    stall_message: Option<&'static str>,
    stalled_at: Instant,
    rate: Option<f64>,
    next_index: u64,
    /// How many frames were replaced by newer ones before they were pulled, unless that has been announced.
    dropped: u64,
    /// It answers every call once it is known.
    finite: Option<Box<dyn Source>>,
}

impl Feed {
    /// Starts the thread. If `open` fails, the first pull returns the error. It is given a way to send the user a notice.
    ///
    /// The thread is never joined, because a read can block for ever. It ends once it sees that the feed was dropped.
    pub fn start(
        stall_message: Option<&'static str>,
        mut open: impl FnMut(&dyn Fn(String)) -> Result<Opened> + Send + 'static,
    ) -> Self {
        let shared = Arc::new(Shared::default());
        let mut publisher = Publisher { shared: Arc::downgrade(&shared), clock: None, count: 0, last_time: None };
        thread::spawn(move || {
            while let Err(error) =
                open(&|notice| publisher.announce(notice)).and_then(|opened| publisher.publish_all(opened))
            {
                if error.is::<Ended>() {
                    if let Some(shared) = publisher.shared.upgrade() {
                        shared.has_ended.store(true, Ordering::Release);
                    }
                    break;
                }
                let pause = if error.is::<LoginRefused>() { RETRY_LOGIN } else { RETRY };
                publisher.publish(Err(error));
                thread::sleep(pause);
                if publisher.shared.strong_count() == 0 {
                    break;
                }
            }
        });
        let stalled_at = Instant::now() + FIRST_FRAME;
        Self { shared, stall_message, stalled_at, rate: None, next_index: 0, dropped: 0, finite: None }
    }

    /// What has an end may have been a file after all, so the user is first told of any frames that are missing.
    fn end(&mut self) -> Pull {
        match std::mem::take(&mut self.dropped) {
            0 => Pull::End,
            dropped => Pull::Waiting(Some(format!(
                "a stream of no stated length has ended, and {dropped} of its frames were dropped to keep up. \
                 If it is a file, download it first"
            ))),
        }
    }
}

/// The state of a feed's thread, which lasts from one connection to the next.
struct Publisher {
    shared: Weak<Shared>,
    /// When the first frame came.
    clock: Option<Instant>,
    count: u64,
    last_time: Option<f64>,
}

impl Publisher {
    fn publish(&self, news: Result<News>) {
        if let Some(shared) = self.shared.upgrade() {
            shared.newest.put(news);
        }
    }

    fn announce(&self, notice: String) {
        if let Some(shared) = self.shared.upgrade() {
            shared.notice.put(notice);
        }
    }

    /// Publishes frames until the capture fails, or until the feed is dropped.
    fn publish_all(&mut self, opened: Opened) -> Result<()> {
        let mut capture = match opened {
            Opened::Live(capture) => capture,
            Opened::Finite(source) => {
                self.publish(Ok(News::Finite(source)));
                return Ok(());
            }
        };
        let mut bad_frames = 0;
        let mut notice = capture.notice();
        let mut latest_times = Vec::new();
        let mut offset = None;
        let mut bursts = Bursts::default();
        loop {
            let asked = Instant::now();
            let read = capture.read()?;
            let Some(shared) = self.shared.upgrade() else { return Ok(()) };
            match read {
                Ok(picture) => {
                    if let Some(notice) = notice.take() {
                        shared.notice.put(notice);
                    }
                    let time = self.time_of(picture.time, &mut offset);
                    latest_times.drain(..latest_times.len().saturating_sub(TIMED_FRAMES));
                    latest_times.push(time);
                    let origin = if let Origin::Photo = picture.origin { Origin::Stream(None) } else { picture.origin };
                    let arrived = Some(Instant::now());
                    let picture =
                        Picture { index: self.count, time: Some(time), origin, arrived, is_live: true, ..picture };
                    let rate = frame_rate(capture.rate(), &latest_times);
                    if capture.comes_in_bursts() {
                        thread::sleep(bursts.wait_for(time, asked, Instant::now()));
                        let interval = rate.unwrap_or(USUAL_CAMERA_RATE).recip();
                        shared.newest.wait_until_taken(Duration::from_secs_f64(interval / CATCH_UP_SPEED));
                    }
                    self.publish(Ok(News::Frame(picture, rate)));
                    self.count += 1;
                    bad_frames = 0;
                }
                Err(error) if bad_frames == BAD_FRAMES => {
                    bail!("the camera sends frames that cannot be read ({error:#}): try another mode")
                }
                Err(_) => bad_frames += 1,
            }
        }
    }

    /// Returns a new frame's seconds from the first. `offset` leads there from this connection's own timestamps, which
    /// are steadier than the times at which frames arrive.
    fn time_of(&mut self, timestamp: Option<f64>, offset: &mut Option<f64>) -> f64 {
        let now = self.clock.get_or_insert_with(Instant::now).elapsed().as_secs_f64();
        let is_believable = |time: &f64| Some(*time) > self.last_time && (time - now).abs() < GREATEST_DRIFT;
        let own = timestamp.zip(*offset).map(|(timestamp, offset)| timestamp + offset).filter(is_believable);
        let time = own.unwrap_or_else(|| self.last_time.map_or(0.0, |last| now.max(last + BURST_INTERVAL / 2.0)));
        *offset = timestamp.map(|timestamp| time - timestamp);
        self.last_time = Some(time);
        time
    }
}

/// Returns a feed's frames a second, from the times of its latest frames once there are enough.
///
/// Until then it trusts the `stated` rate, unless that is 1: on Windows, nokhwa gives the denominator of the rate.
fn frame_rate(stated: Option<f64>, latest_times: &[f64]) -> Option<f64> {
    let mut intervals: Vec<_> = latest_times.windows(2).map(|pair| pair[1] - pair[0]).collect();
    intervals.sort_by(f64::total_cmp);
    // The median is not moved by a pause.
    let median = intervals.get(intervals.len() / 2).filter(|_| intervals.len() >= FEWEST_INTERVALS);
    let measured = median.filter(|&&median| median > BURST_INTERVAL).map(|median| median.recip().round().max(1.0));
    measured.or(stated.filter(|rate| (2.0..1000.0).contains(rate)))
}

impl Source for Feed {
    fn pull(&mut self) -> Result<Pull> {
        if let Some(source) = &mut self.finite {
            return source.pull();
        }
        let has_ended = self.shared.has_ended.load(Ordering::Acquire);
        let news = self.shared.newest.wait(LONGEST_PULL);
        if has_ended && news.is_none() {
            return Ok(self.end());
        }
        // A notice is returned in the place of the frame that came with it, so that even a run of one frame shows it.
        if matches!(news, None | Some(Ok(News::Frame(..))))
            && let Some(notice) = self.shared.notice.take()
        {
            return Ok(Pull::Waiting(Some(notice)));
        }
        if news.is_none() && (self.stall_message.is_none() || Instant::now() < self.stalled_at) {
            return Ok(Pull::Waiting(None));
        }
        self.stalled_at = Instant::now() + STALL;
        match news.context(self.stall_message.unwrap_or_default())?? {
            News::Frame(picture, rate) => {
                self.rate = rate;
                self.dropped += picture.index - self.next_index;
                self.next_index = picture.index + 1;
                Ok(Pull::Picture(picture))
            }
            News::Finite(source) => self.finite.insert(source).pull(),
        }
    }

    fn rate(&self) -> Option<f64> {
        self.finite.as_ref().map_or(Some(self.rate.unwrap_or(USUAL_CAMERA_RATE)), |source| source.rate())
    }

    fn is_real_time(&self) -> bool {
        self.finite.is_none()
    }

    fn timeline(&mut self) -> Result<Option<Vec<f64>>> {
        self.finite.as_mut().map_or(Ok(None), |source| source.timeline())
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.finite.as_mut().context("a live source cannot seek")?.seek(index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rate_comes_from_the_frames_times_and_never_from_a_denominator() {
        let times: Vec<_> = (0..12).map(|frame| f64::from(frame) / 14.9 + if frame > 4 { 3.0 } else { 0.0 }).collect();
        assert_eq!([1.0, 30.0].map(|stated| frame_rate(Some(stated), &times)), [Some(15.0); 2]);
        assert_eq!([1.0, 1001.0, 25.0].map(|stated| frame_rate(Some(stated), &times[..3])), [None, None, Some(25.0)]);
    }

    #[test]
    fn timestamps_are_kept_but_time_never_runs_back_or_leaps() {
        let mut publisher = Publisher { shared: Weak::new(), clock: None, count: 0, last_time: None };
        let mut offset = None;
        let times = [700.0, 700.5, 3.0, 3.25, 9000.0].map(|own| publisher.time_of(Some(own), &mut offset));
        assert_eq!(times[..2], [0.0, 0.5]);
        assert!(times.is_sorted_by(|a, b| a < b) && (times[3] - times[2] - 0.25).abs() < 1e-9 && times[4] < 60.0);
    }
}
