//! Measures how well some settings find what is labelled, and which settings would do best.

mod chart;
mod matching;
mod overlaps;
mod processor;
mod ranking;
mod scoring;
mod tally;
mod threshold;

use std::{path::PathBuf, sync::Mutex};

use anyhow::{Result, ensure};
use haarscope_media::{
    output::{self, Outputs, Policy},
    paths::{has_extension, path_text},
    source::Input,
};

use self::processor::{Evaluating, MISTAKE_FOLDERS};
pub use self::{
    matching::{Matching, USUAL_OVERLAP},
    scoring::{Outcome, Scores, Trial},
    tally::{Tally, percent},
    threshold::Threshold,
};
use crate::{
    events::{Cancel, Event, Report, Summary},
    invalid::InvalidOption,
    labels::LabelSet,
    locked,
    runner::{Batch, Places},
    settings::Settings,
};

/// With fewer labels than this, a sweep warns that its choice may be overfitted.
const FEW_LABELS: usize = 30;
/// The least overlap that can be asked for.
const LEAST_OVERLAP: f64 = 0.01;

/// The options of `haarscope evaluate`.
#[derive(Clone, Debug)]
pub struct Evaluation {
    /// The labelled pictures.
    pub truth: LabelSet,
    /// What is scored. They must have one search.
    pub settings: Settings,
    /// The intersection over union at which a box has found a label.
    pub min_overlap: f64,
    /// True if a cascade's other scale factors are tried too.
    pub sweep: bool,
    /// The SVG file for a chart of recall against false positives.
    pub curve: Option<PathBuf>,
    /// The folder in whose `missed` and `false` each mistake is saved as a picture.
    pub crops: Option<PathBuf>,
    /// True if those may replace files that haarscope has not written.
    pub overwrite: bool,
}

impl Evaluation {
    /// Scores these settings on these labels, and writes nothing.
    pub fn new(truth: LabelSet, settings: Settings) -> Self {
        Self { truth, settings, min_overlap: USUAL_OVERLAP, sweep: false, curve: None, crops: None, overwrite: false }
    }

    /// Checks the options, as [`run`](Self::run) does first. Its error is an [`InvalidOption`].
    pub fn validate(&self) -> Result<()> {
        let Self { settings, min_overlap, .. } = self;
        InvalidOption::check(|| {
            settings.validate()?;
            ensure!(
                settings.searches.len() == 1,
                "labels are of one kind of object, so give one --cascade or --model, and no --inside"
            );
            let gives_raw_hits = settings.confidence().is_none() && settings.min_neighbors == 0;
            ensure!(
                !(self.sweep && gives_raw_hits),
                "--sweep tries the neighbours itself, so leave out --min-neighbors 0"
            );
            ensure!(
                (LEAST_OVERLAP..=1.0).contains(min_overlap),
                "the overlap is {min_overlap}: give a number from {LEAST_OVERLAP} to 1"
            );
            if let Some(curve) = &self.curve {
                ensure!(has_extension(curve, &["svg"]), "{}: end its name in .svg", path_text(curve));
            }
            Ok(())
        })
    }

    /// Scores every picture. One that cannot be read is reported, and left out of the scores.
    pub fn run(&self, cancel: &Cancel, report: &mut Report) -> Result<(Scores, Summary)> {
        self.validate()?;
        let folders = Vec::from_iter(self.crops.iter().flat_map(|crops| MISTAKE_FOLDERS.map(|kind| crops.join(kind))));
        let has_files = |folder: &&PathBuf| folder.read_dir().is_ok_and(|mut entries| entries.next().is_some());
        if let Some(folder) = folders.iter().find(has_files) {
            report(Event::Warning(format!(
                "{} holds crops already, and this run's are added to them",
                folder.display()
            )));
        }
        let labelled = self.truth.read(report)?;
        let paths: Vec<_> = labelled.iter().map(|picture| picture.path.clone()).collect();
        let batch = Batch {
            inputs: paths.iter().map(Input::file).collect(),
            also_read: vec![self.truth.path.clone()],
            root: output::root(&paths),
            places: Places { folders: self.crops.iter().cloned().collect(), ..Places::default() },
            record: None,
            resume: false,
            overwrite: self.overwrite,
            threads: self.settings.compute.thread_count(),
            may_decode_in_hardware: false,
            most_frames: Some(1),
        };

        let classifier = self.settings.searches[0].classifier.fetch_and_load(report)?;
        let (scores, searches) = Scores::new(&self.settings, &classifier, self.min_overlap, self.sweep)?;
        let processor = Evaluating { labelled, searches, crops: self.crops.clone(), scores: Mutex::new(scores) };
        let detector = self.settings.open_detector(&batch.inputs)?;
        let mut summary = batch.run(&processor, detector, None, cancel, report)?;
        let scores = locked(&processor.scores).clone();

        if summary.failed > 0 {
            report(Event::Warning(format!(
                "the figures leave out {} of the {} pictures",
                summary.failed, summary.inputs
            )));
        }
        if self.sweep && scores.total.labels() < FEW_LABELS {
            report(Event::Warning(format!(
                "with under {FEW_LABELS} labels, what does best here may well not do best on other pictures"
            )));
        }
        // The scores are worth having even if the chart cannot be saved.
        if let Err(error) = self.save_curve(&scores) {
            summary.failed += 1;
            report(Event::Failed { input: "the curve".to_owned(), error });
        }
        Ok((scores, summary))
    }

    fn curve_outputs(&self) -> Outputs {
        Outputs::new(Policy { overwrite: self.overwrite, ..Policy::default() }, [&Input::file(&self.truth.path)])
    }

    fn save_curve(&self, scores: &Scores) -> Result<()> {
        let Some(path) = &self.curve else { return Ok(()) };
        let settings = &self.settings;
        let preset = settings.confidence().map(|_| format!(" with the {} preset", settings.preset)).unwrap_or_default();
        let title = format!("{}{preset} on {} labels", settings.searches[0].classifier.label(), scores.total.labels());
        let svg = chart::svg(&title, scores, self.sweep)?;
        self.curve_outputs().save(path, svg.as_bytes())
    }
}
