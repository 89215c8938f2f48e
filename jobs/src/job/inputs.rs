//! What a job reads, and how that is listed.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use haarscope_media::{
    output,
    paths::path_text,
    source::{Address, Input, RawFormat, Walk, camera, read_list},
};

use crate::{
    events::{Event, Report},
    invalid::InvalidOption,
    runner::Places,
};

/// What a job reads, in the order of these fields.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    /// Pictures, videos, folders and addresses. `-` is standard input.
    pub paths: Vec<PathBuf>,
    /// A file that lists more of those, one a line or each ended by a NUL. `-` is standard input.
    pub list: Option<PathBuf>,
    /// Inputs that the caller has listed already, such as pictures in memory.
    pub listed: Vec<Input>,
    /// A camera, which is read until the job is cancelled.
    pub camera: Option<camera::Request>,
    /// The format of the paths, if they hold headerless frames.
    pub raw: Option<RawFormat>,
    /// The number of frames after which each input stops.
    pub most_frames: Option<u64>,
    /// Other files that the caller needs. Like the inputs, they are never replaced.
    pub protected: Vec<PathBuf>,
}

/// The inputs, with their folders expanded.
pub struct Listing {
    pub inputs: Vec<Input>,
    /// The folder whose tree the outputs mirror.
    pub root: PathBuf,
    /// The other files that the job reads.
    pub also_read: Vec<PathBuf>,
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

impl Inputs {
    pub(super) fn has_stdin(&self) -> bool {
        self.paths.iter().any(|path| is_stdin(path))
    }

    pub(super) fn has_address(&self) -> bool {
        let is_address = |input: &Input| matches!(input, Input::Address(_));
        self.paths.iter().any(|path| Address::parse(path).is_some()) || self.listed.iter().any(is_address)
    }

    pub(super) fn has_feed(&self) -> bool {
        self.has_address() || self.camera.is_some() || self.listed.iter().any(Input::is_feed)
    }

    pub(super) fn validate(&self) -> Result<()> {
        let readers = self.paths.iter().chain(&self.list).filter(|path| is_stdin(path));
        ensure!(readers.count() <= 1, "standard input can be read only once");
        ensure!(self.most_frames != Some(0), "the number of frames must be at least 1");
        Ok(())
    }

    /// Returns each input, with the files under each folder in its place.
    pub fn expand(&self, report: &mut Report) -> Result<Vec<Input>> {
        self.validate()?;
        Ok(self.list(&Places::default(), report)?.inputs)
    }

    /// Lists the inputs of a job. Its output folders are passed over, so that earlier results are not read as inputs.
    pub(super) fn list(&self, places: &Places, report: &mut Report) -> Result<Listing> {
        let mut named = self.paths.clone();
        if let Some(list) = &self.list {
            named.extend(read_list(list)?);
        }
        let mut walk = Walk::new(self.raw.is_some(), &places.folders);
        let mut inputs = Vec::new();
        for (index, path) in named.iter().enumerate() {
            // An address in a list stays a file's name, and fails as one.
            match Address::parse(path).filter(|_| index < self.paths.len()) {
                Some(address) => inputs.push(Input::Address(address)),
                None => inputs.extend(walk.expand(path).into_iter().map(|path| Input::File(path, self.raw))),
            }
        }
        if let Some(message) = walk.skipped_message() {
            report(Event::Warning(message));
        }
        inputs.extend(self.listed.iter().cloned());
        inputs.extend(self.camera.clone().map(Input::Camera));

        if places.file.is_some() && inputs.len() > 1 {
            return Err(InvalidOption(anyhow!("several inputs need a folder for -o: end its name in /")).into());
        }
        if places.is_stream && inputs.len() > 1 {
            return Err(InvalidOption(anyhow!("a stream takes one input, and there are {}", inputs.len())).into());
        }
        // Stop before the results file is overwritten if no input exists, as after a typo or with an unmounted disk.
        let is_no_file = |input: &Input| input.path().is_some_and(|path| path.is_dir() || !path.exists());
        named.extend(self.listed.iter().filter_map(Input::path).map(Path::to_owned));
        if places.results.is_some() && inputs.iter().all(is_no_file) {
            match named.first() {
                Some(first) if first.is_dir() => bail!("{}: no picture or video can be read in it", first.display()),
                Some(first) => bail!("{}: there is no such file or folder", path_text(first)),
                None => bail!("{}: the list is empty", self.list.clone().unwrap_or_default().display()),
            }
        }
        named.retain(|path| Address::parse(path).is_none());
        let root = output::root(&named);

        let also_read = self.protected.iter().chain(&self.list).cloned().collect();
        Ok(Listing { inputs, root, also_read })
    }
}
