//! The messages between a batch's threads: a task goes to a worker, and its results come back in chunks.

use std::{ffi::OsString, io};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::{
    export::{Name, WholeFile},
    source::{Input, path_text},
};

/// One input for a worker to process.
pub struct Task {
    pub input: Input,
    /// The input's path as the user gave it. On another MPI rank, `input` is a temporary copy of that file.
    pub source: OsString,
    /// The path of the input's outputs inside an output folder.
    pub name: Name,
}

impl Task {
    pub fn new(input: Input, name: Name) -> Self {
        Self { source: input.path().map_or_else(|| input.name().into(), Into::into), input, name }
    }

    /// Returns the input's name for records and messages.
    pub fn label(&self) -> String {
        path_text(self.source.as_ref())
    }
}

/// A part of a task's results: those of one frame, or those that are known only at the end of the input.
#[derive(Default)]
pub struct Chunk {
    /// Text to append to the results.
    pub text: Vec<u8>,
    /// Finished files, which the writer moves to their final names.
    pub files: Vec<WholeFile>,
    /// Warnings to print on stderr.
    pub notices: Vec<String>,
    /// Things that the user should look at. They are printed together when the run ends.
    pub review: Vec<String>,
    pub detections: u64,
    pub failure: Option<Failure>,
    /// True for the chunk that ends the task.
    pub is_last: bool,
}

/// Sends a chunk to the writer. It returns an error once the run has stopped.
pub type SendChunk<'a> = dyn FnMut(Chunk) -> Result<()> + 'a;

/// Why a task failed, in a form that can be sent between MPI ranks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub cause: String,
    /// True if every other input would fail too, as on a full disk, so that the run should stop.
    pub is_fatal: bool,
    /// True if the input itself is damaged. Its results so far are then kept, because a retry would give no more.
    pub is_damage: bool,
}

impl From<&anyhow::Error> for Failure {
    fn from(error: &anyhow::Error) -> Self {
        use haarscope_core::Error::{Device, NoDevice, UserKernel};
        use io::ErrorKind::{FileTooLarge, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        let cause = format!("{error:#}");
        let is_fatal = error.chain().any(|error| {
            let kind = error.downcast_ref().map(io::Error::kind);
            matches!(kind, Some(StorageFull | QuotaExceeded | FileTooLarge | ReadOnlyFilesystem))
                || matches!(error.downcast_ref(), Some(UserKernel(_) | NoDevice(_) | Device(_)))
        });
        Self { is_fatal, cause, is_damage: false }
    }
}
