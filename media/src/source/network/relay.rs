//! Passes what a server sends to ffmpeg. It reads ahead, so that a file can be told from a live stream before its frames
//! are used.

use std::{
    io::{self, Cursor, PipeReader, PipeWriter, Read, Write},
    sync::{Arc, Condvar, Mutex, PoisonError, mpsc},
    thread,
    time::Duration,
};

use crate::locked;

const PIECE_BYTES: usize = 64 << 10;
/// Reading pauses while this many bytes wait for ffmpeg, or are being kept.
const MOST_WAITING_BYTES: usize = 64 << 20;

type Body = Box<dyn Read + Send>;

#[derive(Default)]
struct Progress {
    /// All that has been read, until nobody needs that any more.
    received: Option<Vec<u8>>,
    waiting_bytes: usize,
    /// True once the server has ended its answer without an error.
    has_read_all: bool,
    has_ffmpeg_stopped: bool,
    /// What is left of the answer, once reading has stopped.
    rest: Option<io::Result<Body>>,
}

impl Progress {
    fn is_full(&self) -> bool {
        self.waiting_bytes.max(self.received.as_ref().map_or(0, Vec::len)) >= MOST_WAITING_BYTES
    }

    fn has_paused(&self) -> bool {
        self.is_full() || self.rest.is_some()
    }
}

#[derive(Default)]
struct Shared {
    progress: Mutex<Progress>,
    changed: Condvar,
}

impl Shared {
    fn update(&self, change: impl FnOnce(&mut Progress)) {
        change(&mut locked(&self.progress));
        self.changed.notify_all();
    }

    /// Waits until there is room for another piece. Returns false if ffmpeg has stopped.
    fn wait_for_room(&self) -> bool {
        let must_wait = |progress: &mut Progress| progress.is_full() && !progress.has_ffmpeg_stopped;
        self.changed.wait_while(locked(&self.progress), must_wait).is_ok_and(|progress| !progress.has_ffmpeg_stopped)
    }

    /// Reads until the answer ends or ffmpeg stops, and returns what is left of the answer.
    fn receive(&self, mut body: Body, pieces: &mpsc::Sender<Vec<u8>>) -> io::Result<Body> {
        let mut buffer = vec![0; PIECE_BYTES];
        while self.wait_for_room() {
            let length = body.read(&mut buffer)?;
            if length == 0 {
                self.update(|progress| progress.has_read_all = true);
                return Ok(Box::new(io::empty()));
            }
            let piece = &buffer[..length];
            self.update(|progress| {
                progress.waiting_bytes += length;
                if let Some(received) = &mut progress.received {
                    received.extend(piece);
                }
            });
            let _ = pieces.send(piece.to_vec());
        }
        Ok(body)
    }

    fn pass_on(&self, pieces: &mpsc::Receiver<Vec<u8>>, mut ffmpeg: PipeWriter) {
        for piece in pieces {
            if ffmpeg.write_all(&piece).is_err() {
                break;
            }
            self.update(|progress| progress.waiting_bytes -= piece.len());
        }
        self.update(|progress| progress.has_ffmpeg_stopped = true);
    }
}

/// A handle to a relay. Its clones stand for the same one.
#[derive(Clone)]
pub(super) struct Relay {
    shared: Arc<Shared>,
}

impl Relay {
    /// Returns it with ffmpeg's input. When either side stops, that input ends, and so do the relay's threads.
    pub fn start(body: Body) -> io::Result<(Self, PipeReader)> {
        let (reader, writer) = io::pipe()?;
        let (sender, receiver) = mpsc::channel();
        let shared = Arc::new(Shared::default());
        shared.update(|progress| progress.received = Some(Vec::new()));
        let [for_receiving, for_passing_on] = [shared.clone(), shared.clone()];
        thread::spawn(move || {
            let rest = for_receiving.receive(body, &sender);
            for_receiving.update(|progress| progress.rest = Some(rest));
        });
        thread::spawn(move || for_passing_on.pass_on(&receiver, writer));
        Ok((Self { shared }, reader))
    }

    /// Waits until it [has paused](Self::has_paused), but at most for `patience`.
    pub fn wait(&self, patience: Duration) {
        let is_reading = |progress: &mut Progress| !progress.has_paused();
        drop(self.shared.changed.wait_timeout_while(locked(&self.shared.progress), patience, is_reading));
    }

    /// Returns true if the server has ended its answer without an error.
    pub fn has_read_all(&self) -> bool {
        locked(&self.shared.progress).has_read_all
    }

    /// Returns true if no more is coming for now, because the answer has ended or broken off, or no more can be held.
    pub fn has_paused(&self) -> bool {
        locked(&self.shared.progress).has_paused()
    }

    /// Returns all that the server has sent so far.
    pub fn received(&self) -> Vec<u8> {
        locked(&self.shared.progress).received.clone().unwrap_or_default()
    }

    /// Frees what [`received`](Self::received) returns, and keeps no more of it.
    pub fn stop_keeping(&self) {
        self.shared.update(|progress| progress.received = None);
    }

    /// Returns the whole answer, from its start. ffmpeg must have been stopped.
    pub fn take_body(&self) -> io::Result<impl Read + use<>> {
        let waited = self.shared.changed.wait_while(locked(&self.shared.progress), |progress| progress.rest.is_none());
        let mut progress = waited.unwrap_or_else(PoisonError::into_inner);
        let rest = progress.rest.take().unwrap_or_else(|| Ok(Box::new(io::empty())))?;
        Ok(Cursor::new(progress.received.take().unwrap_or_default()).chain(rest))
    }
}
