//! Two ways to tell that a file has changed: by its contents, or cheaply by its length and its time.

use std::{
    fmt,
    fs::File,
    io,
    num::ParseIntError,
    path::Path,
    str::FromStr,
    time::{Duration, UNIX_EPOCH},
};

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// Some file systems keep times only to this precision.
const COARSEST_CLOCK: Duration = Duration::from_secs(2);

/// The first 128 bits of a BLAKE3 hash. It is stored in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Digest(u128);

impl Digest {
    /// Hashes some bytes.
    pub fn of(bytes: &[u8]) -> Self {
        Self::finish(blake3::Hasher::new().update(bytes))
    }

    /// Hashes the contents of a file.
    pub fn of_file(path: &Path) -> io::Result<Self> {
        Ok(Self::finish(blake3::Hasher::new().update_reader(File::open(path)?)?))
    }

    pub(super) fn finish(hasher: &blake3::Hasher) -> Self {
        let mut start = [0; size_of::<u128>()];
        hasher.finalize_xof().fill(&mut start);
        Self(u128::from_be_bytes(start))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for Digest {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u128::from_str_radix(text, 16).map(Self)
    }
}

/// A file's length and the time of its last change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    /// The length.
    pub bytes: u64,
    /// Nanoseconds since 1970.
    modified: u64,
}

impl Stamp {
    /// Returns `None` unless there is a regular file at `path`.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok().filter(|metadata| metadata.is_file())?;
        let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some(Self { bytes: metadata.len(), modified: modified.unwrap_or_default().as_nanos() as u64 })
    }

    /// Like [`of`](Self::of), but where the system records it, moving a file to its place counts as a change.
    pub(super) fn of_last_touch(path: &Path) -> Option<Self> {
        let stamp = Self::of(path)?;
        #[cfg(unix)]
        let stamp = {
            let seconds = std::os::unix::fs::MetadataExt::ctime(&path.metadata().ok()?);
            Self {
                modified: stamp.modified.max(Duration::from_secs(seconds.try_into().ok()?).as_nanos() as u64),
                ..stamp
            }
        };
        Some(stamp)
    }

    /// Returns true if this file was certainly changed after the other.
    pub fn is_later_than(self, other: Self) -> bool {
        Duration::from_nanos(self.modified.saturating_sub(other.modified)) > COARSEST_CLOCK
    }
}
