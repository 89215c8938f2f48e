//! Fetches the file at an address into the temporary folder.

use std::{
    io::{self, Read, Write},
    path::Path,
    sync::{Arc, OnceLock, Weak},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use tempfile::TempPath;

use crate::{
    address::Address,
    source::{Input, feed::Opened},
};

/// A download checks after this many bytes whether anyone still wants it.
const PIECE_BYTES: u64 = 64 << 10;
/// A download that takes longer than this is announced.
const LONGEST_QUIET: Duration = Duration::from_secs(3);

/// The place for an address's file. It does not keep that alive, so the file goes when the address does.
pub(super) struct Download(Weak<OnceLock<TempPath>>);

impl Download {
    pub fn for_address(address: &Address) -> Self {
        Self(Arc::downgrade(&address.download))
    }

    fn place(&self) -> Result<Arc<OnceLock<TempPath>>> {
        self.0.upgrade().context("it was closed")
    }

    /// Saves `body` under a temporary name that keeps the address's extension, and opens it.
    pub fn fetch(&self, mut body: impl Read, address: &Address, announce: &dyn Fn(String)) -> Result<Opened> {
        let extension = Path::new(address.file_name()).extension().unwrap_or_default().to_string_lossy();
        let suffix = format!(".{}", extension.replace(|c: char| !c.is_ascii_alphanumeric(), ""));
        // Until it is whole, the file has no name, so that it cannot be left behind.
        let mut partial = tempfile::tempfile().context("cannot make a temporary file")?;
        let mut quiet_since = Some(Instant::now());
        while io::copy(&mut body.by_ref().take(PIECE_BYTES), &mut partial).context("cannot fetch it")? > 0 {
            self.place()?;
            if quiet_since.take_if(|since| since.elapsed() > LONGEST_QUIET).is_some() {
                announce(format!("{address}: it is a file, and is being fetched whole"));
            }
        }
        let mut whole = tempfile::Builder::new().suffix(&suffix).tempfile().context("cannot make a temporary file")?;
        io::Seek::rewind(&mut partial)?;
        io::copy(&mut partial, whole.as_file_mut()).and_then(|_| whole.flush()).context("cannot keep it")?;
        // What cannot be opened is not kept, so that the next try asks the server again.
        drop(open_file(whole.path())?);
        open_file(self.place()?.get_or_init(|| whole.into_temp_path()))
    }
}

fn open_file(path: &Path) -> Result<Opened> {
    Input::file(path).open().map(Opened::Finite)
}
