//! A thread that pulls frames from one input at the right pace, and hands each to the worker.

use std::{
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use eframe::egui;

use super::work::Feed;
use crate::source::{Input, Pull, Source};

/// A video that has fallen this far behind goes on from where it is, so delay never builds up.
const LATE: Duration = Duration::from_millis(250);

#[derive(Clone, Default)]
pub struct Playback {
    pub is_moving: bool,
    pub is_playing: bool,
    /// Each frame's time. Empty if the input cannot seek.
    pub times: Arc<[f64]>,
    /// The frame last asked for, until playing resumes.
    pub sought: Option<u64>,
    pub trouble: Option<String>,
}

#[derive(Default)]
struct Control {
    playback: Playback,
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
        self.control.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Dropping it closes the input.
pub struct Player(Arc<Shared>);

impl Player {
    pub fn start(ctx: &egui::Context, input: Input, feed: Feed) -> Self {
        let playback = Playback { is_playing: true, ..Playback::default() };
        let shared = Arc::new(Shared {
            control: Mutex::new(Control { playback, speed: 1.0, ..Control::default() }),
            ..Shared::default()
        });
        let mut reel = Reel {
            shared: shared.clone(),
            ctx: ctx.clone(),
            input,
            feed,
            source: None,
            anchor: None,
            has_timeline: false,
        };
        thread::spawn(move || while reel.turn() {});
        Self(shared)
    }

    pub fn playback(&self) -> Playback {
        self.0.lock().playback.clone()
    }

    fn change(&self, change: impl FnOnce(&mut Control)) {
        change(&mut self.0.lock());
        self.0.changed.notify_all();
    }

    pub fn play(&self, playing: bool) {
        self.change(|control| {
            (control.playback.is_playing, control.playback.sought) = (playing, None);
            if playing && control.ended && !control.playback.times.is_empty() {
                control.seek = Some(0);
            }
        });
    }

    /// Pauses at a frame.
    pub fn seek(&self, index: u64) {
        self.change(|control| {
            let index = control.playback.times.len().checked_sub(1).map(|last| index.min(last as u64));
            (control.seek, control.playback.sought, control.playback.is_playing) = (index, index, false);
        });
    }

    pub fn set_pace(&self, speed: f64, looping: bool) {
        let mut control = self.0.lock();
        (control.speed, control.looping) = (speed, looping);
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.change(|control| control.closed = true);
    }
}

struct Reel {
    shared: Arc<Shared>,
    ctx: egui::Context,
    input: Input,
    feed: Feed,
    source: Option<Box<dyn Source>>,
    /// When the last frame was due, and its time in the video.
    anchor: Option<(Instant, f64)>,
    has_timeline: bool,
}

impl Reel {
    /// Waits until a frame is wanted, and delivers it. False when there will be no more.
    fn turn(&mut self) -> bool {
        let is_camera = matches!(self.input, Input::Camera(_));
        let idle = |control: &mut Control| !control.playback.is_playing && control.seek.is_none() && !control.closed;
        let mut control = self.shared.lock();
        if idle(&mut control) && self.has_timeline {
            // A paused camera is closed, so that its light goes out and it costs nothing.
            self.source.take_if(|_| is_camera);
            self.anchor = None;
            control = self.shared.changed.wait_while(control, idle).unwrap_or_else(PoisonError::into_inner);
        }
        let (seek, closed) = (control.seek.take(), control.closed);
        drop(control);
        if closed {
            return false;
        }
        let pulled = self.pull(seek);
        let mut control = self.shared.lock();
        let before = (control.playback.trouble.clone(), control.playback.is_playing);
        match pulled {
            Ok(true) => control.ended = false,
            Ok(false) if control.looping && control.playback.times.len() > 1 => control.seek = control.seek.or(Some(0)),
            Ok(false) => (control.ended, control.playback.is_playing) = (true, false),
            Err(error) => {
                control.playback.trouble = Some(format!("{}: {error:#}", self.input.name()));
                (control.ended, control.playback.is_playing) = (true, is_camera && control.playback.is_playing);
                self.has_timeline = true;
            }
        }
        if before != (control.playback.trouble.clone(), control.playback.is_playing) {
            self.ctx.request_repaint();
        }
        true
    }

    /// False at the end.
    fn pull(&mut self, seek: Option<u64>) -> Result<bool> {
        let source = match &mut self.source {
            Some(source) => source,
            closed => closed.insert(self.input.open()?),
        };
        if let Some(index) = seek {
            self.anchor = None;
            source.seek(index)?;
        }
        let picture = match source.pull()? {
            Pull::Picture(picture) => picture,
            Pull::Waiting(notice) => {
                notice.into_iter().for_each(|notice| self.feed.notice(notice));
                return Ok(true);
            }
            Pull::End => return Ok(false),
        };
        let mut control = self.shared.lock();
        (control.playback.trouble, control.playback.is_moving) = (None, picture.time.is_some());
        if let Some(time) = picture.time.filter(|_| !self.input.is_live()) {
            let (now, speed) = (Instant::now(), control.speed);
            let due = self.anchor.map_or(now, |(last_due, last)| {
                last_due + Duration::from_secs_f64(((time - last) / speed).clamp(0.0, 10.0))
            });
            self.anchor = Some((if now > due + LATE { now } else { due }, time));
            let waiting =
                |control: &mut Control| control.playback.is_playing && control.seek.is_none() && !control.closed;
            let waited = self.shared.changed.wait_timeout_while(control, due.saturating_duration_since(now), waiting);
            control = waited.unwrap_or_else(PoisonError::into_inner).0;
        }
        drop(control);
        self.feed.put(picture);
        if !std::mem::replace(&mut self.has_timeline, true) {
            let times = source.timeline().unwrap_or_else(|error| {
                self.feed.notice(format!("this video cannot seek: {error:#}"));
                None
            });
            self.shared.lock().playback.times = times.unwrap_or_default().into();
            self.anchor = None;
            self.ctx.request_repaint();
        }
        Ok(true)
    }
}
