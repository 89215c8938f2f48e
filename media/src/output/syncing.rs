//! Forces finished files to disk on a thread of its own, so that no worker waits for the disk.
//!
//! Syncing costs far more than writing a small file. So once a job has written many, they are synced in groups.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use crate::ownership::{Digest, Written};

/// A job's first files are synced one at a time, and at once.
const SINGLY_SYNCED: usize = 64;
/// A later file waits this long for others to join its group, and a group has at most this many.
const PATIENCE: Duration = Duration::from_millis(20);
const LARGEST_GROUP: usize = 32;
/// Syncing a whole file system pays from this many files up, unless other programs' data makes it take this long.
const SMALLEST_GROUP: usize = 8;
const TOO_SLOW: Duration = Duration::from_millis(250);

/// Forces a file to disk, and returns its line for a record.
pub fn sync(path: &Path, settings: Option<Digest>) -> io::Result<Written> {
    let file = File::options().read(true).write(true).open(path)?;
    file.sync_data()?;
    Written::read_from(&file, settings)
}

/// Syncs the one file system that holds all these files. Returns false if that cannot be relied on.
#[cfg(target_os = "linux")]
fn sync_together(paths: &[&Path]) -> bool {
    use std::os::unix::fs::MetadataExt;
    /// The magic numbers of ext4, XFS and Btrfs. A network's or a user-space file system may ignore the request.
    const LOCAL_FILE_SYSTEMS: [u32; 3] = [0xef53, 0x5846_5342, 0x9123_683e];
    let Ok(first) = File::open(paths[0]) else { return false };
    let device = first.metadata().map(|metadata| metadata.dev()).ok();
    paths.iter().all(|path| path.metadata().is_ok_and(|metadata| Some(metadata.dev()) == device))
        && rustix::fs::fstatfs(&first).is_ok_and(|system| LOCAL_FILE_SYSTEMS.contains(&(system.f_type as u32)))
        && rustix::fs::syncfs(&first).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn sync_together(_: &[&Path]) -> bool {
    false
}

struct Request {
    path: PathBuf,
    reply: Sender<io::Result<Written>>,
}

fn serve(waiting: &Receiver<Request>, settings: Option<Digest>) {
    let mut count = 0;
    let mut syncs_together = true;
    for first in waiting {
        let mut group = vec![first];
        let deadline = Instant::now() + if count < SINGLY_SYNCED { Duration::ZERO } else { PATIENCE };
        while group.len() < LARGEST_GROUP
            && let Ok(next) = waiting.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            group.push(next);
        }
        let is_large = count >= SINGLY_SYNCED && group.len() >= SMALLEST_GROUP;
        count += group.len();

        let start = Instant::now();
        if syncs_together
            && is_large
            && sync_together(&Vec::from_iter(group.iter().map(|request| request.path.as_path())))
        {
            syncs_together = start.elapsed() < TOO_SLOW;
            for Request { path, reply } in group {
                let _ = reply.send(Written::of_file(&path, settings));
            }
            continue;
        }
        // A disk serves many requests in the time of one, so they are all made at once.
        thread::scope(|scope| {
            for Request { path, reply } in group {
                scope.spawn(move || _ = reply.send(sync(&path, settings)));
            }
        });
    }
}

/// The thread ends when this is dropped.
pub struct Syncer(Sender<Request>);

impl Syncer {
    pub fn start(settings: Option<Digest>) -> Self {
        let (requests, waiting) = mpsc::channel();
        thread::spawn(move || serve(&waiting, settings));
        Self(requests)
    }

    /// Starts to [`sync`] a file, and returns the way to its outcome.
    pub fn request(&self, path: &Path) -> Receiver<io::Result<Written>> {
        let (reply, outcome) = mpsc::channel();
        let _ = self.0.send(Request { path: path.to_owned(), reply });
        outcome
    }
}
