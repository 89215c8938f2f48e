//! Surveys a file, or hides the faces in one picture, with a detector of the caller's.

use std::{path::Path, sync::Arc};

use anyhow::{Result, ensure};
use haarscope_core::{Detector, TurnedBox};
use haarscope_media::{
    output::painted,
    source::{Input, Picture, Pull},
};
use image::DynamicImage;

use super::{
    concerns::summary,
    edits::Edits,
    evidence::{DEFAULT_CONFIDENCE, LEAST_CONFIDENCE, Standard},
    fingerprint::Fingerprint,
    looking::Looking,
    masks::{MaskOptions, marks},
    passes::Lookout,
    placing::Placing,
    saved_corrections::SavedCorrections,
    schedule::{Effort, Schedule},
    sighting::Sighting,
    survey::{Survey, SurveyBuilder},
};
use crate::{
    invalid::InvalidOption,
    labels::Entry,
    search::{Network, Searches},
    settings::{ClassifierName, LoadedClassifier, Settings},
};

/// Finds the faces to hide.
#[derive(Clone, Debug)]
pub struct Surveyor {
    pub(super) lookout: Arc<Lookout>,
}

/// A picture with its faces hidden.
#[derive(Clone, Debug)]
pub struct HiddenPicture {
    /// The pixels, at the depth of the original.
    pub image: DynamicImage,
    /// What a person should look at in it.
    pub to_check: Vec<String>,
}

impl Surveyor {
    /// Validates the settings, and calls `load` once for each search, in order.
    pub fn new(settings: &Settings, load: impl FnMut(&ClassifierName) -> Result<LoadedClassifier>) -> Result<Self> {
        settings.validate()?;
        let standard = Standard { min_confidence: settings.min_confidence.unwrap_or(DEFAULT_CONFIDENCE) };
        let mut lowered = settings.clone();
        if settings.has_model() {
            lowered.min_confidence = Some(LEAST_CONFIDENCE.min(standard.least_believed()));
        }
        let searches = Searches::new(&lowered, load)?;
        let network = Network::of(settings, &searches)?;
        let has_extra_passes = settings.model_params() != settings.without_extra_passes().model_params();
        let runs_searches = network.is_none() || has_extra_passes || searches.all.len() > 1;
        Ok(Self { lookout: Arc::new(Lookout { searches, standard, network, runs_searches }) })
    }

    /// Hides the faces in one picture. If it was read from a `file`, the corrections beside that apply as far as they hide.
    pub fn hide(
        &self,
        detector: &mut Detector,
        picture: &Picture,
        file: Option<&Path>,
        options: &MaskOptions,
    ) -> Result<HiddenPicture> {
        self.hide_with_boxes(detector, picture, file, &[], options)
    }

    /// Like [`hide`](Self::hide), and covers `boxes` too.
    pub fn hide_with_boxes(
        &self,
        detector: &mut Detector,
        picture: &Picture,
        file: Option<&Path>,
        boxes: &[TurnedBox],
        options: &MaskOptions,
    ) -> Result<HiddenPicture> {
        let find = &mut self.lookout.searches.finder(detector);
        HiddenPicture::new(picture, file, boxes, options, |effort| {
            Looking::new(&self.lookout).look(find, picture, effort)
        })
    }

    /// Searches every frame of a file. `progress` gets the number of frames so far, and cancels by returning an error.
    pub fn survey(
        &self,
        input: &Input,
        detector: &mut Detector,
        progress: &mut dyn FnMut(u64) -> Result<()>,
    ) -> Result<Survey> {
        ensure!(
            !input.is_live(),
            "a camera, an address or a pipe cannot be reviewed: record it first, or use `haarscope hide`"
        );
        let mut source = input.open()?;
        let mut builder = SurveyBuilder::default();
        let contents = input.path().map(Fingerprint::of_file).transpose()?;
        let find = &mut self.lookout.searches.finder(detector);
        let mut looking = Looking::new(&self.lookout);
        let mut schedule = Schedule::default();
        while let Pull::Picture(picture) = source.pull()? {
            let (step, effort) = schedule.next(&picture);
            builder.add(&picture, source.rate(), step, looking.look(find, &picture, effort)?);
            progress(picture.index + 1)?;
        }
        builder.finish(contents)
    }
}

impl HiddenPicture {
    /// Covers only `boxes`, and searches for nothing. The corrections beside its `file` apply as far as they hide.
    pub fn with_only(
        picture: &Picture,
        file: Option<&Path>,
        boxes: &[TurnedBox],
        options: &MaskOptions,
    ) -> Result<Self> {
        Self::new(picture, file, boxes, options, |_| Ok(Vec::new()))
    }

    fn new(
        picture: &Picture,
        file: Option<&Path>,
        boxes: &[TurnedBox],
        options: &MaskOptions,
        look: impl FnOnce(Effort) -> Result<Vec<Sighting>>,
    ) -> Result<Self> {
        InvalidOption::check(|| options.validate())?;
        let entries = [Entry::with_boxes(boxes)];
        let mut given = Placing::new(&entries)?;
        let placed = given.next(picture, None)?;
        let mut to_check = Vec::from_iter(given.finish(true)?);
        let mut edits = Edits::default();
        let mut saved = SavedCorrections::default();
        file.map(|file| saved.add_to(&mut edits, file)).transpose()?;
        let mut builder = SurveyBuilder::default();
        let (step, effort) = Schedule::default().next(picture);
        builder.add(picture, None, step, look(effort)?);
        for face in placed.seen {
            builder.add_exact_box(face);
        }
        let survey = builder.finish(file.filter(|_| !edits.is_empty()).map(Fingerprint::of_file).transpose()?)?;
        to_check.extend(summary(&survey.concerns(&edits)));
        to_check.extend(saved.events().filter_map(|event| event.message()));
        Ok(Self { image: painted(picture.full_depth(), &marks(&survey.masks(0, &edits, options))), to_check })
    }
}
