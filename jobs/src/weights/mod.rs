//! Finds the weights of a network that is named without a path, such as `yunet`, and downloads them on request.
//!
//! Weights are never part of the program. A front end that asks before it downloads them can look for them first.

mod cache;
mod download;
mod known;

use std::{env, path::PathBuf};

use anyhow::{Result, anyhow};

pub use self::known::{DEFAULT_MODEL, Weights};
use self::{cache::Cache, download::Hub};
use crate::events::{DownloadEvent, Event, Report};

/// The environment variable that lists the user's own folders of weights, separated as in `PATH`.
const MODELS_VARIABLE: &str = "HAARSCOPE_MODELS";

impl Weights {
    /// Looks on disk: first in the folders of `$HAARSCOPE_MODELS`, then in the Hugging Face cache.
    ///
    /// A file in the user's own folder is taken as it is, so that it can be another version. One in the cache must have
    /// the published checksum.
    pub fn find(&self) -> Option<PathBuf> {
        let folders = env::var_os(MODELS_VARIABLE).filter(|folders| !folders.is_empty());
        let names = [self.file_name.to_owned(), format!("{}.onnx", self.name)];
        let mut own = folders
            .iter()
            .flat_map(env::split_paths)
            .map(cache::with_home)
            .flat_map(|folder| names.clone().map(|name| folder.join(name)));
        own.find(|path| path.is_file()).or_else(|| Cache::from_env().ok()?.find(self))
    }

    /// Returns the path of the weights, after downloading them if they are not on disk.
    pub fn find_or_download(&self, report: &mut Report) -> Result<PathBuf> {
        if let Some(path) = self.find() {
            return Ok(path);
        }
        for path in self.damaged_copies() {
            report(Event::Warning(format!("{} has the wrong checksum, so it is not used", path.display())));
        }
        if let Some(url) = self.download_url() {
            report(Event::Download(DownloadEvent::Started { name: self.name, bytes: self.bytes, url }));
        }
        let path = self.download(|step| report(Event::Download(step)))?;
        report(Event::Download(DownloadEvent::Saved(path.clone())));
        Ok(path)
    }

    /// Returns the copies in the cache that [`find`](Self::find) skips because their checksum is wrong.
    fn damaged_copies(&self) -> Vec<PathBuf> {
        Cache::from_env().map(|cache| cache.damaged_copies(self)).unwrap_or_default()
    }

    /// Returns the address that [`download`](Self::download) would fetch, or `None` if `HF_HUB_OFFLINE` forbids it.
    pub fn download_url(&self) -> Option<String> {
        Some(Hub::from_env()).filter(|hub| !hub.is_offline).map(|hub| hub.shown_url(self, self.revision))
    }

    /// Downloads the file into the Hugging Face cache, verifies its checksum, and returns its path.
    ///
    /// `progress` is told of the bytes so far, out of [`bytes`](Self::bytes), and of any wait. An error says how to get the
    /// file by hand.
    pub fn download(&self, progress: impl FnMut(DownloadEvent)) -> Result<PathBuf> {
        let stored =
            Hub::from_env().fetch(self, progress).and_then(|contents| Cache::from_env()?.store(self, &contents));
        stored.map_err(|error| {
            anyhow!("{} could not be downloaded: {error:#}. {}", self.name, self.manual_instructions())
        })
    }

    /// Returns a sentence that says where to get the file and where to put it.
    pub fn manual_instructions(&self) -> String {
        let Self { file_name, repository, .. } = self;
        format!(
            "Get {file_name} from https://huggingface.co/{repository}, and put it in a folder that {MODELS_VARIABLE} \
             names, or give its path as the model"
        )
    }
}
