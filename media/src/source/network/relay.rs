//! Passes what a server sends to ffmpeg. It reads ahead, so that the end of a file is known before its frames are used.

use std::{
    io::{self, PipeReader, Read, Write},
    sync::{
        Arc, Condvar, Mutex,
        mpsc::{self, SyncSender},
    },
    thread,
    time::Duration,
};

use crate::locked;

/// At most 64 MiB wait for ffmpeg, in pieces.
const PIECE_BYTES: usize = 64 << 10;
const MOST_PIECES: usize = 1024;

/// Tells how far a relay has come.
#[derive(Default)]
pub(super) struct Relay {
    /// It is set once the server has ended its answer without an error.
    has_read_all: Mutex<bool>,
    changed: Condvar,
}

impl Relay {
    /// Returns it with ffmpeg's input. When either side stops, that input ends, and so do the relay's threads.
    pub fn start(body: impl Read + Send + 'static) -> io::Result<(Arc<Self>, PipeReader)> {
        let (reader, mut writer) = io::pipe()?;
        let (sender, pieces) = mpsc::sync_channel(MOST_PIECES);
        let relay = Arc::new(Self::default());
        let threads_relay = relay.clone();
        thread::spawn(move || {
            let outcome = send_pieces(body, &sender);
            *locked(&threads_relay.has_read_all) = outcome.is_ok();
            threads_relay.changed.notify_all();
        });
        thread::spawn(move || pieces.iter().try_for_each(|piece| writer.write_all(&piece)));
        Ok((relay, reader))
    }

    /// Returns true if the server has sent its whole answer, or does so within `patience`.
    pub fn has_read_all(&self, patience: Duration) -> bool {
        let waited = self.changed.wait_timeout_while(locked(&self.has_read_all), patience, |is_done| !*is_done);
        waited.is_ok_and(|(is_done, _)| *is_done)
    }
}

fn send_pieces(mut body: impl Read, sender: &SyncSender<Vec<u8>>) -> anyhow::Result<()> {
    let mut buffer = vec![0; PIECE_BYTES];
    while let length @ 1.. = body.read(&mut buffer)? {
        sender.send(buffer[..length].to_vec())?;
    }
    Ok(())
}
