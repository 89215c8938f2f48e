//! Holds the state of the dialog that asks before a network's weights are downloaded.

use haarscope_jobs::weights::Weights;

pub struct DownloadPrompt {
    pub weights: &'static Weights,
    /// The address to fetch, or `None` if the environment forbids downloads.
    pub url: Option<String>,
    pub state: DownloadState,
}

#[derive(Debug, PartialEq)]
pub enum DownloadState {
    Asking,
    /// The download is running, and has received this many bytes.
    Running(u64),
    Failed(String),
}
