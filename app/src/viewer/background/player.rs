//! Pulls frames from one input at the right pace on a thread of its own, and hands each to the analysis thread.

use std::{
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak},
    thread,
    time::Instant,
};

use anyhow::Result;
use eframe::egui::{self, TextureOptions};
use haarscope_media::{
    pace::Pace,
    source::{Glimpses, Input, Picture, Pull, Source},
};

use super::{analysis_thread::FrameSink, event_sender::EventSender};
use crate::viewer::{
    model::{
        event::Event,
        notice::Topic,
        playback::{Glimpse, Playback},
    },
    texture,
};

/// A video gets at most this many glimpses, whose longer side has this many pixels.
const MOST_GLIMPSES: f64 = 200.0;
const GLIMPSE_SIDE: u32 = 320;

/// The state that the UI thread and the player's thread share.
#[derive(Default)]
struct Control {
    playback: Playback,
    /// The frame to jump to, until the thread has taken the request.
    seek: Option<u64>,
    speed: f64,
    looping: bool,
    ended: bool,
    closed: bool,
}

#[derive(Default)]
struct Shared {
    control: Mutex<Control>,
    changed: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Control> {
        crate::viewer::locking::locked(&self.control)
    }
}

/// Controls the player's thread. Dropping it closes the input.
pub struct Player(Arc<Shared>);

impl Player {
    pub fn start(sender: EventSender, input: Input, sink: FrameSink) -> Self {
        let playback = Playback { is_playing: true, ..Playback::default() };
        let shared = Arc::new(Shared {
            control: Mutex::new(Control { playback, speed: 1.0, ..Control::default() }),
            ..Shared::default()
        });
        let mut puller = FramePuller {
            shared: shared.clone(),
            sender,
            input,
            sink,
            source: None,
            pace: Pace::default(),
            has_started: false,
            has_timeline: false,
        };
        thread::spawn(move || while puller.deliver_next_frame() {});
        Self(shared)
    }

    pub fn playback(&self) -> Playback {
        self.0.lock().playback.clone()
    }

    fn change(&self, change: impl FnOnce(&mut Control)) {
        change(&mut self.0.lock());
        self.0.changed.notify_all();
    }

    /// Plays or pauses. Playing a video that has ended starts it again.
    pub fn play(&self, playing: bool) {
        self.change(|control| {
            control.playback.is_playing = playing;
            control.playback.seek_target = None;
            if playing && control.ended && !control.playback.times.is_empty() {
                control.seek = Some(0);
            }
        });
    }

    /// Pauses at the frame with this index, or at the last frame if the video is shorter.
    pub fn seek(&self, index: u64) {
        self.change(|control| {
            let index = control.playback.times.len().checked_sub(1).map(|last| index.min(last as u64));
            control.seek = index;
            control.playback.seek_target = index;
            control.playback.is_playing = false;
        });
    }

    pub fn set_speed_and_looping(&self, speed: f64, looping: bool) {
        let mut control = self.0.lock();
        control.speed = speed;
        control.looping = looping;
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.change(|control| control.closed = true);
    }
}

struct FramePuller {
    shared: Arc<Shared>,
    sender: EventSender,
    input: Input,
    sink: FrameSink,
    source: Option<Box<dyn Source>>,
    pace: Pace,
    /// Whether the input has given its first frame or an error. Until then it is read even while paused.
    has_started: bool,
    has_timeline: bool,
}

impl FramePuller {
    /// Waits until a frame is wanted, and delivers it. It returns false once the player has been dropped.
    fn deliver_next_frame(&mut self) -> bool {
        let idle = |control: &mut Control| !control.playback.is_playing && control.seek.is_none() && !control.closed;
        let mut control = self.shared.lock();
        if idle(&mut control) && self.has_started {
            // A paused camera or stream is closed, so that its light goes out and it costs nothing.
            if self.source.as_ref().is_some_and(|source| source.is_real_time()) {
                self.source = None;
            }
            self.pace = Pace::default();
            control = self.shared.changed.wait_while(control, idle).unwrap_or_else(PoisonError::into_inner);
        }
        let seek = control.seek.take();
        let closed = control.closed;
        drop(control);
        if closed {
            return false;
        }
        let pulled = self.pull(seek);
        let mut control = self.shared.lock();
        let before = (control.playback.error.clone(), control.playback.is_playing);
        match pulled {
            Ok(true) => control.ended = false,
            Ok(false) if control.looping && control.playback.times.len() > 1 => control.seek = control.seek.or(Some(0)),
            Ok(false) => (control.ended, control.playback.is_playing) = (true, false),
            Err(error) => {
                control.playback.error = Some(format!("{}: {error:#}", self.input.name()));
                control.ended = true;
                // Asking again with a wrong password would make a network camera lock the account.
                if matches!(self.input, Input::Address(_)) && !self.has_timeline {
                    self.source = None;
                }
                control.playback.is_playing &= self.source.as_ref().is_some_and(|source| source.is_real_time());
                self.has_started = true;
            }
        }
        if before != (control.playback.error.clone(), control.playback.is_playing) {
            self.sender.ctx.request_repaint();
        }
        true
    }

    /// Reads one frame, waits until it is due and hands it on. It returns false at the end of the input.
    fn pull(&mut self, seek: Option<u64>) -> Result<bool> {
        let source = match &mut self.source {
            Some(source) => source,
            closed => closed.insert(self.input.open()?),
        };
        if let Some(index) = seek {
            self.pace = Pace::default();
            source.seek(index)?;
        }
        let picture = match source.pull()? {
            Pull::Picture(picture) => picture,
            Pull::Waiting(notice) => {
                if let Some(notice) = notice {
                    self.sender.warn(Topic::Input, &notice);
                }
                return Ok(true);
            }
            Pull::End => return Ok(false),
        };
        let mut control = self.shared.lock();
        control.playback.error = None;
        control.playback.is_moving = picture.time.is_some();
        control.playback.is_real_time = source.is_real_time();
        if let Some(time) = picture.time.filter(|_| !source.is_real_time()) {
            let wait = self.pace.wait_for(time, control.speed, Instant::now());
            let waiting =
                |control: &mut Control| control.playback.is_playing && control.seek.is_none() && !control.closed;
            let waited = self.shared.changed.wait_timeout_while(control, wait, waiting);
            control = waited.unwrap_or_else(PoisonError::into_inner).0;
        }
        drop(control);
        if seek.is_none() && !source.is_real_time() {
            self.sink.wait_for_room();
        }
        self.sink.put(picture.clone());
        self.has_started = true;
        if !std::mem::replace(&mut self.has_timeline, true) {
            // A file at an address may have announced its download, which is now over.
            if matches!(self.input, Input::Address(_)) && !source.is_real_time() {
                self.sender.send(Event::WarningsOutdated(Topic::Input));
            }
            let times = source.timeline().unwrap_or_else(|error| {
                self.sender.warn(Topic::Input, &format!("this video cannot seek: {error:#}"));
                None
            });
            let times = Arc::<[f64]>::from(times.unwrap_or_default());
            self.shared.lock().playback.times = times.clone();
            let shared = Arc::downgrade(&self.shared);
            let ctx = self.sender.ctx.clone();
            thread::spawn(move || collect_glimpses(&ctx, picture, &times, &shared));
            self.pace = Pace::default();
            self.sender.ctx.request_repaint();
        }
        Ok(true)
    }
}

/// Adds each glimpse of a video file to its playback, until the player is dropped. Without them, a seek only shows its
/// picture later, so a failure is of no concern.
fn collect_glimpses(ctx: &egui::Context, first: Picture, times: &[f64], shared: &Weak<Shared>) {
    let Some(length) = times.last() else { return };
    let glimpses = Glimpses::of(&first, GLIMPSE_SIDE, length / MOST_GLIMPSES);
    drop(first);
    for picture in glimpses.into_iter().flatten().flatten() {
        let Some(shared) = shared.upgrade() else { return };
        let frame = times.partition_point(|&time| Some(time) < picture.time) as u64;
        let glimpse = Glimpse { frame, texture: texture::upload(ctx, &picture.image, TextureOptions::LINEAR) };
        Arc::make_mut(&mut shared.lock().playback.glimpses).push(glimpse);
    }
}
