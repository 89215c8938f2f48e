//! The messages between ranks. Each is some JSON, followed by any number of blobs.

use std::{ffi::OsString, thread, time::Duration};

use anyhow::Result;
use haarscope_media::output::Name;
use mpi::{topology::SimpleCommunicator, traits::*};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::events::ToCheck;

/// Blobs are sent in parts of this size, because MPI holds a message's length in an `int`.
const MESSAGE_BYTES: usize = 64 << 20;
pub const POLL_INTERVAL: Duration = Duration::from_micros(200);

/// Byte strings that are sent after a message's JSON.
pub type Blobs = Vec<Vec<u8>>;

/// Another rank's message to rank 0. If it has an outcome, that item's files and then its text follow as blobs. The files
/// are left out on a shared file system.
#[derive(Serialize, Deserialize)]
pub struct Request {
    pub wants_item: bool,
    pub outcome: Option<Outcome>,
}

/// The results of a whole item, apart from the contents of its files and its text.
#[derive(Default, Serialize, Deserialize)]
pub struct Outcome {
    pub index: usize,
    pub files: Vec<SentFile>,
    pub fallbacks: Vec<String>,
    pub warnings: Vec<String>,
    pub to_check: Vec<ToCheck>,
    pub detections: u64,
    pub failure: Option<SentFailure>,
}

#[derive(Serialize, Deserialize)]
pub struct SentFile {
    pub target: OsString,
    /// On a shared file system, the hidden path at which it has been written.
    pub written_at: Option<OsString>,
}

#[derive(Serialize, Deserialize)]
pub struct SentFailure {
    pub cause: String,
    pub is_fatal: bool,
    pub is_damage: bool,
}

/// An item for another rank. Its input file follows as a blob, unless the file system is shared.
#[derive(Serialize, Deserialize)]
pub struct SentItem {
    pub index: usize,
    pub source: OsString,
    pub name: Name,
}

/// Rank 0's reply to a [`Request`].
#[derive(Serialize, Deserialize)]
pub enum Answer {
    Item(SentItem),
    Nothing,
    Stop,
}

pub fn send(to: i32, head: &impl Serialize, blobs: &[Vec<u8>]) -> Result<()> {
    let world = SimpleCommunicator::world();
    let process = world.process_at_rank(to);
    let lengths: Vec<_> = blobs.iter().map(Vec::len).collect();
    process.send(&serde_json::to_vec(&(head, lengths))?[..]);
    for part in blobs.iter().flat_map(|blob| blob.chunks(MESSAGE_BYTES)) {
        process.send(part);
    }
    Ok(())
}

pub fn receive<T: DeserializeOwned>(from: i32) -> Result<(T, Blobs)> {
    let world = SimpleCommunicator::world();
    let process = world.process_at_rank(from);
    while process.immediate_probe().is_none() {
        thread::sleep(POLL_INTERVAL);
    }
    let (head, lengths): (T, Vec<usize>) = serde_json::from_slice(&process.receive_vec::<u8>().0)?;
    let mut blobs: Blobs = lengths.into_iter().map(|length| vec![0; length]).collect();
    for part in blobs.iter_mut().flat_map(|blob| blob.chunks_mut(MESSAGE_BYTES)) {
        process.receive_into(part);
    }
    Ok((head, blobs))
}
