//! Passes what a server sends to ffmpeg. It reads ahead, so that the end of a file is known before its first frame is.

use std::{
    io::{self, PipeReader, Read, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, SyncSender},
    },
    thread,
};

/// At most 64 MiB wait for ffmpeg, in pieces.
const PIECE_BYTES: usize = 64 << 10;
const MOST_PIECES: usize = 1024;

/// Tells how far a relay has come.
#[derive(Default)]
pub(super) struct Relay {
    has_read_all: Arc<AtomicBool>,
}

impl Relay {
    /// Returns it with ffmpeg's input. When either side stops, that input ends, and so do the relay's threads.
    pub fn start(body: impl Read + Send + 'static) -> io::Result<(Self, PipeReader)> {
        let (reader, mut writer) = io::pipe()?;
        let (sender, pieces) = mpsc::sync_channel(MOST_PIECES);
        let relay = Self::default();
        let has_read_all = relay.has_read_all.clone();
        thread::spawn(move || has_read_all.store(send_pieces(body, &sender).is_ok(), Ordering::Release));
        thread::spawn(move || pieces.iter().try_for_each(|piece| writer.write_all(&piece)));
        Ok((relay, reader))
    }

    /// Returns true once the server has ended its answer without an error.
    pub fn has_read_all(&self) -> bool {
        self.has_read_all.load(Ordering::Acquire)
    }
}

fn send_pieces(mut body: impl Read, sender: &SyncSender<Vec<u8>>) -> anyhow::Result<()> {
    let mut buffer = vec![0; PIECE_BYTES];
    while let length @ 1.. = body.read(&mut buffer)? {
        sender.send(buffer[..length].to_vec())?;
    }
    Ok(())
}
