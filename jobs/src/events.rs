//! What passes between a running job and its caller: events one way, and a request to stop the other.

use std::{
    fmt,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use anyhow::{Error, Result};
use haarscope_core::{
    Cascade, Device,
    train::{Recipe, StageSummary},
};
use haarscope_media::{
    paths::path_text,
    text::{printable, quoted},
};

/// Receives a job's events. It is called only on the thread that runs the job.
pub type Report<'a> = dyn FnMut(Event) + 'a;

/// Something that a running job has to tell.
#[derive(Debug)]
pub enum Event {
    /// The work on the inputs begins.
    Started {
        /// How many inputs this run will process.
        inputs: usize,
        /// How many more an earlier run has finished.
        done_before: usize,
    },
    /// A device was given up, and the work goes on elsewhere.
    Fallback(String),
    /// Something was skipped, is lacking in an output, or will not do what the user probably expects.
    Warning(String),
    /// Something that is good to know, such as the device of an MPI rank.
    Remark(String),
    /// This file of the viewer's has corrections that uncover a face. Those apply only if the file is named.
    UnappliedCorrections(PathBuf),
    /// A network's weights are being fetched.
    Download(DownloadEvent),
    /// A video or an animation has got this far. Several can be under way at once.
    Progress {
        /// The input's place in this run, from 0.
        input: usize,
        /// What is being done to its frames.
        phase: Phase,
        /// How many frames that is done for.
        frames: u64,
        /// How many frames it has, if that is known.
        total: Option<u64>,
    },
    /// The next part of the results' text, unless those go to a file.
    Results(Vec<u8>),
    /// Something that a person should look at in an output.
    ToCheck(ToCheck),
    /// An input has failed. The other inputs go on.
    Failed {
        /// The input's name.
        input: String,
        /// The cause.
        error: Error,
    },
    /// An input is over, whether it has failed or not. Inputs end in their order.
    Finished {
        /// How many objects were found in it, if the job reports them.
        detections: u64,
        /// How many files it has given.
        files: usize,
    },
    /// A training has got further.
    Training(TrainingEvent),
}

/// What a job is doing to the frames of a video.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// They are decoded, and searched or filtered.
    Reading,
    /// Their copy is encoded.
    Writing,
}

/// A step of a download.
#[derive(Debug)]
pub enum DownloadEvent {
    /// It begins.
    Started {
        /// The network's name.
        name: &'static str,
        /// The size of its file.
        bytes: u64,
        /// Where that comes from.
        url: String,
    },
    /// The server is busy, and is asked again after this many seconds.
    Waiting(u64),
    /// This many bytes have arrived.
    Received(u64),
    /// The file has been checked, and saved here.
    Saved(PathBuf),
}

/// A step of a training.
#[derive(Debug)]
pub enum TrainingEvent {
    /// The samples have been read.
    Begun {
        /// The number of objects.
        objects: usize,
        /// The number of backgrounds.
        backgrounds: usize,
        /// Where the training runs.
        device: Device,
        /// What the trainer has chosen.
        recipe: Recipe,
    },
    /// It goes on after this many stages of an earlier run.
    Resumed(usize),
    /// A stage has been added, which gives this cascade.
    Stage(StageSummary, Cascade),
}

/// A reason to look at a file.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct ToCheck {
    /// The file's name.
    pub file: String,
    /// A phrase such as "nothing is hidden".
    pub reason: String,
}

impl Event {
    /// Returns what a person must be told of this event, in one line. Progress and results give `None`.
    pub fn message(&self) -> Option<String> {
        self.raw_message().map(|message| printable(&message))
    }

    fn raw_message(&self) -> Option<String> {
        match self {
            Self::Fallback(text) | Self::Warning(text) | Self::Remark(text) => Some(text.clone()),
            Self::UnappliedCorrections(path) => Some(format!(
                "the corrections that uncover a face are applied only by `haarscope hide` with --boxes {}",
                quoted(&path_text(path))
            )),
            Self::Download(DownloadEvent::Started { name, bytes, url }) => {
                Some(format!("downloading {name} ({} kB) from {url}", bytes.div_ceil(1000)))
            }
            Self::Download(DownloadEvent::Waiting(seconds)) => {
                Some(format!("the server is busy; trying again in {seconds} s"))
            }
            Self::Download(DownloadEvent::Saved(path)) => Some(format!("saved it as {}", path.display())),
            Self::ToCheck(ToCheck { file, reason }) => Some(format!("{file}: {reason}")),
            Self::Failed { input, error } => Some(format!("{input}: {error:#}")),
            Self::Started { .. }
            | Self::Download(DownloadEvent::Received(_))
            | Self::Progress { .. }
            | Self::Results(_)
            | Self::Finished { .. }
            | Self::Training(_) => None,
        }
    }
}

/// The totals of a job that has run to its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The number of inputs, with those that an earlier run has finished.
    pub inputs: usize,
    /// How many of them have failed.
    pub failed: usize,
    /// How many files this run has written, apart from its results.
    pub files: usize,
}

/// Stops a job from any thread. Its clones stop the same job.
///
/// The job removes its unfinished files, and fails with [`Cancelled`]. A camera's recording ends normally instead.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Makes one that has not been used.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks the job to stop, and returns at once.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Returns whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Fails with [`Cancelled`] once [`cancel`](Self::cancel) has been called.
    pub fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(Cancelled.into()) } else { Ok(()) }
    }
}

/// The error of a job that was cancelled.
#[derive(Clone, Copy, Debug)]
pub struct Cancelled;

impl fmt::Display for Cancelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Cancelled {}

/// The outermost context of an error after which the job can be resumed. `error.is::<Resumable>()` tests for it.
#[derive(Clone, Copy, Debug)]
pub struct Resumable;

impl fmt::Display for Resumable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the job stopped")
    }
}
