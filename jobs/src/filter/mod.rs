//! Runs the filters of the settings on each input, and saves or times the result.

mod output;
mod processor;
mod timing;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use haarscope_core::{Rect, filter::Depth};
use haarscope_media::{
    output::{filtered, picture_format},
    paths::has_extension,
    source::formats::VIDEOS,
};

use self::processor::{FilterPlan, Target};
use crate::{
    events::Report,
    job::{Destination, Listing, Planning, Work},
    runner::Places,
    settings::{Operation, Settings},
};

/// The most runs that are timed.
const MAX_RUNS: u32 = 1_000_000;

/// The options of `haarscope filter`. The filters themselves are in the job's [`Settings::filters`].
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Where the results go. There need be nowhere if they are only timed.
    pub destination: Option<Destination>,
    /// The extension of every file in a folder. By default it is the input's, if that suits the result.
    pub extension: Option<String>,
    /// The type of the result's samples. By default it is the last filter's.
    pub depth: Option<Depth>,
    /// True if pictures are read with 8 bits, so that the result is what a search with these settings sees.
    pub as_for_a_search: bool,
    /// The only part of each picture that is filtered and saved.
    pub region: Option<Rect>,
    /// True if nothing outside that region is read.
    pub isolated: bool,
    /// True if each channel is also saved as a picture of its own.
    pub split_channels: bool,
    /// Whether the filters are timed. The figures are the job's results.
    pub timing: Option<Timing>,
}

/// How filters are timed.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// How often they run on each frame.
    pub runs: u32,
    /// True for a line of JSON, and false for a sentence.
    pub as_json: bool,
}

fn can_write(path: &Path) -> bool {
    picture_format(path).is_some() || has_extension(path, VIDEOS) || has_extension(path, &["npy"])
}

impl Filter {
    fn extension(&self) -> Option<&str> {
        self.extension.as_deref().map(|text| text.trim_start_matches('.'))
    }

    /// Returns a name with the extension of every output, if the options fix that.
    fn example_output(&self) -> Option<PathBuf> {
        match self.destination.as_ref()? {
            Destination::File(path) => Some(path.clone()),
            Destination::Folder(_) => self.extension().map(|extension| format!("NAME.{extension}").into()),
            Destination::Stream(_) => None,
        }
    }
}

impl Work for Filter {
    fn validate(&self) -> Result<()> {
        ensure!(self.destination.is_some() || self.timing.is_some(), "the result is neither saved nor timed");
        if let Some(Timing { runs, .. }) = self.timing {
            ensure!((1..=MAX_RUNS).contains(&runs), "the number of runs is {runs}, but must be from 1 to {MAX_RUNS}");
        }
        if let Some(extension) = self.extension() {
            ensure!(extension.chars().all(char::is_alphanumeric), "--extension takes one word, such as png");
        }
        match (&self.destination, self.extension()) {
            (Some(Destination::Folder(path)), _) => {
                ensure!(path != Path::new("-"), "the result cannot go to standard output: name a file or a folder");
            }
            (Some(Destination::File(path)), Some(extension)) => ensure!(
                has_extension(path, &[extension]),
                "{} is not a .{extension} file: --extension is for a folder, whose name ends in /",
                path.display()
            ),
            _ => {}
        }
        let Some(example) = self.example_output() else { return Ok(()) };
        let kinds = "png, jpg, tif, webp, bmp, pgm, ppm, npy or a video's extension";
        ensure!(
            can_write(&example),
            "cannot write {}: end a file's name in {kinds}, or a folder's in /",
            example.display()
        );
        self.depth.map_or(Ok(()), |depth| filtered::check(&example, depth))
    }
}

impl Planning for Filter {
    type Plan = FilterPlan;

    fn places(&self) -> Places {
        self.destination.as_ref().map(Destination::places).unwrap_or_default()
    }

    fn plan(&self, settings: &mut Settings, _: &mut Listing, _: &mut Report) -> Result<FilterPlan> {
        // Nothing is searched, so no other setting may keep the job from being resumed.
        let filters = settings.filters.iter().filter(|step| step.enabled).cloned().collect();
        *settings = Settings { filters, compute: settings.compute.clone(), ..Settings::default() };
        let last = settings.filters.last_mut().context("the settings have no filter that is switched on")?;
        last.depth = self.depth.or(last.depth);

        let equalizes = settings.filters.iter().any(|step| step.operation == Operation::Equalize {});
        let is_too_shallow = self.example_output().is_some_and(|path| !filtered::holds(&path, Depth::U16));
        Ok(FilterPlan {
            target: match self.destination.clone() {
                Some(Destination::File(path)) => Target::File(path.into()),
                Some(Destination::Folder(path)) => Target::Folder(path.into(), self.extension().map(Into::into)),
                Some(Destination::Stream(_)) | None => Target::Nowhere,
            },
            eight_bit: self.as_for_a_search || equalizes || self.depth.is_none() && is_too_shallow,
            region: self.region.map(|Rect { x, y, width, height }| (x, y, width, height)),
            isolated: self.isolated,
            split_channels: self.split_channels,
            timing: self.timing.map(|Timing { runs, as_json }| (runs, as_json)),
        })
    }
}
