//! The messages between a batch's threads: an item goes to a worker, and its results come back in chunks.

use std::{ffi::OsString, io};

use anyhow::{Error, Result};
use haarscope_media::{
    output::{Name, WholeFile},
    ownership::Stamp,
    paths::path_text,
    source::Input,
};

use crate::events::ToCheck;

/// One input for a worker to process.
#[derive(Clone)]
pub struct Item {
    /// Its place among the inputs of this run.
    pub index: usize,
    pub input: Input,
    /// The input's path as the user gave it. On another MPI rank, `input` is a temporary copy of that file.
    pub source: OsString,
    /// The path of the input's outputs inside an output folder.
    pub name: Name,
    /// The file as it was before it was read.
    pub stamp: Option<Stamp>,
}

impl Item {
    pub fn new(input: Input, name: Name) -> Self {
        let source = input.path().map_or_else(|| input.name().into(), Into::into);
        Self { index: 0, source, stamp: input.path().and_then(Stamp::of), input, name }
    }

    /// Returns the input's name for records and messages.
    pub fn label(&self) -> String {
        path_text(self.source.as_ref())
    }
}

/// A part of an item's results: those of one frame, or those that are known only at the end of the input.
#[derive(Default)]
pub struct Chunk {
    /// Text to append to the results.
    pub text: Vec<u8>,
    /// Finished files, which the writer moves to their final names.
    pub files: Vec<WholeFile>,
    pub fallbacks: Vec<String>,
    pub warnings: Vec<String>,
    pub to_check: Vec<ToCheck>,
    pub detections: u64,
    pub failure: Option<Failure>,
    /// True for the chunk that ends the item.
    pub is_last: bool,
}

impl Chunk {
    /// Returns true if a frame has given nothing that the writer needs to hear of.
    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty()
            && self.files.is_empty()
            && self.fallbacks.is_empty()
            && self.warnings.is_empty()
            && self.to_check.is_empty()
            && self.detections == 0
    }
}

/// Sends a chunk to the writer. It returns an error once the run has stopped.
pub type SendChunk<'a> = dyn FnMut(Chunk) -> Result<()> + 'a;

/// Why an item failed.
pub struct Failure {
    pub error: Error,
    /// True if every other input would fail too, as on a full disk, so that the run should stop.
    pub is_fatal: bool,
    /// True if the input itself is damaged. Its results so far are then kept, because a retry would give no more.
    pub is_damage: bool,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        use haarscope_core::Error::{Device, NoDevice, UserKernel};
        use io::ErrorKind::{FileTooLarge, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        let is_fatal = error.chain().any(|cause| {
            let kind = cause.downcast_ref().map(io::Error::kind);
            matches!(kind, Some(StorageFull | QuotaExceeded | FileTooLarge | ReadOnlyFilesystem))
                || matches!(cause.downcast_ref(), Some(UserKernel(_) | NoDevice(_) | Device(_)))
        });
        Self { error, is_fatal, is_damage: false }
    }
}
