//! A [`Job`] checks its options, lists its inputs, plans its work, and hands all that to the runner.

mod description;
mod destination;
mod inputs;
mod work;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use haarscope_core::{Backend, Detector, Workload};
use haarscope_media::{ownership::Holds, source::Address};

pub(crate) use self::{
    description::Description,
    destination::check_is_on_disk,
    inputs::Listing,
    work::{Loader, Plan, Planning},
};
pub use self::{destination::Destination, inputs::Inputs, work::Work};
use crate::{
    events::{Cancel, Report, Summary},
    invalid::InvalidOption,
    runner::{Batch, Processor},
    settings::{ClassifierName, LoadedClassifier, Settings},
};

/// Some work, with the inputs to do it on.
///
/// Inputs are processed in parallel, and their results come in their order. One that fails is reported, and the others go
/// on. Each file appears whole or not at all.
#[derive(Clone, Debug)]
pub struct Job<W> {
    /// What is done to each input, and where the outputs go.
    pub work: W,
    /// What to search for, and on which device.
    pub settings: Settings,
    /// What to read.
    pub inputs: Inputs,
    /// True to go on where an earlier run with the same outputs and settings has stopped.
    pub resume: bool,
    /// True if an output may replace a file that haarscope has not written, or that has been changed since.
    pub overwrite: bool,
    /// Cascades and networks that the caller has in memory. Any other that the settings name is read or downloaded.
    pub loaded: Vec<(ClassifierName, LoadedClassifier)>,
}

/// A job that is ready to run.
pub(crate) struct Prepared<P> {
    pub description: Description<P>,
    pub processor: Box<dyn Processor>,
    pub batch: Batch,
    pub workload: Workload,
}

impl<W: Work> Job<W> {
    /// Makes a job on files and folders, with the work's [default settings](Work::default_settings).
    pub fn new(work: W, paths: impl IntoIterator<Item: Into<PathBuf>>) -> Self {
        let inputs = Inputs { paths: paths.into_iter().map(Into::into).collect(), ..Inputs::default() };
        Self::with_inputs(work, W::default_settings(), inputs)
    }

    /// Makes a job with any settings and inputs.
    pub fn with_inputs(work: W, settings: Settings, inputs: Inputs) -> Self {
        Self { work, settings, inputs, resume: false, overwrite: false, loaded: Vec::new() }
    }

    /// Checks all the options, as [`run`](Self::run) does first. Its error is an [`InvalidOption`].
    pub fn validate(&self) -> Result<()> {
        InvalidOption::check(|| {
            self.work.validate()?;
            self.settings.validate()?;
            self.inputs.validate()?;
            // A results file may be standard output, but not an address.
            let places = self.work.places();
            let results = places.results.iter().filter(|path| Address::parse(path).is_some());
            places.folders.iter().chain(results).try_for_each(|path| check_is_on_disk(path))?;
            if self.resume {
                ensure!(self.work.places().record.is_some(), W::CANNOT_RESUME);
                ensure!(!self.inputs.has_stdin(), "--resume cannot tell what of standard input has been done");
                ensure!(!self.inputs.has_address(), "--resume cannot tell what of an address has been done");
            }
            Ok(())
        })
    }

    /// Returns whether the job saves pictures or videos.
    pub fn saves_files(&self) -> bool {
        self.work.places().saves_files()
    }

    /// Returns whether it saves one file that the caller has named.
    pub fn has_one_output(&self) -> bool {
        self.work.places().file.is_some()
    }

    /// Returns whether the job would leave unfinished files behind, or lose a recording, if its process were ended
    /// without [`Cancel`].
    pub fn needs_orderly_stop(&self) -> bool {
        self.work.places().writes() || self.inputs.has_feed()
    }

    /// Runs the job to its end. It fails only if the whole run has to stop, as on a full disk.
    pub fn run(&self, cancel: &Cancel, report: &mut Report) -> Result<Summary> {
        let Prepared { description, processor, batch, workload } = self.prepare(report)?;
        let detector = Detector::with_options(description.settings.compute.options(workload)?)?;
        batch.run(processor.as_ref(), detector, None, cancel, report)
    }

    pub(crate) fn prepare(&self, report: &mut Report) -> Result<Prepared<W::Plan>> {
        self.validate()?;
        let places = self.work.places();
        let mut listing = self.inputs.list(&places, report)?;
        let mut settings = self.settings.clone();
        settings.track &= W::TRACKS;
        let plan = self.work.plan(&mut settings, &mut listing, report)?;

        let loaded = |name: &ClassifierName| self.loaded.iter().find(|(known, _)| known == name);
        let processor = plan.load(&settings, &mut |name| match loaded(name) {
            Some((_, classifier)) => Ok(classifier.clone()),
            None => name.fetch_and_load(report),
        })?;

        let Listing { inputs, root, mut also_read, .. } = listing;
        also_read.extend(settings.searches.iter().filter_map(|search| search.classifier.file_on_disk()));
        let workload = plan.workload(settings.workload(&inputs));
        let description = Description { settings, raw: self.inputs.raw, most_frames: self.inputs.most_frames, plan };
        let batch = Batch {
            record: places.record.as_ref().map(|_| description.for_record(places.holds == Holds::HiddenCopies)),
            threads: description.settings.compute.thread_count(),
            may_decode_in_hardware: !matches!(description.settings.compute.backend, Backend::Cpu | Backend::Reference),
            most_frames: description.most_frames,
            resume: self.resume,
            overwrite: self.overwrite,
            inputs,
            also_read,
            root,
            places,
        };
        Ok(Prepared { description, processor, batch, workload })
    }
}
