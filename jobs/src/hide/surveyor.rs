//! Runs the searches for hiding, and decides how far each detection is believed.

use anyhow::{Result, ensure};
use haarscope_core::{Detector, Search, Size, TurnedBox};
use haarscope_media::{
    output::painted,
    source::{Input, Picture, Pull},
};
use image::DynamicImage;

use super::{
    concerns::summary,
    edits::Edits,
    fingerprint::Fingerprint,
    masks::{MaskOptions, marks},
    sighting::{Belief, Sighting},
    survey::{Survey, SurveyBuilder},
};
use crate::{
    invalid::InvalidOption,
    search::{Found, Searches},
    settings::{ClassifierName, LoadedClassifier, Settings},
};

/// A network's boxes are kept as doubtful down to this confidence.
const LEAST_CONFIDENCE: f64 = 0.2;
/// The confidence that a small box needs to be hidden.
const SMALL_BOX_CONFIDENCE: f64 = 0.25;
/// A large box needs more. It spoils more if it is false, and the network is surer of a large face.
const LARGE_BOX_CONFIDENCE: f64 = 0.65;
/// The sizes of those two boxes, as shares of the frame's mean side.
const SMALL_BOX: f64 = 1.0 / 24.0;
const LARGE_BOX: f64 = 1.0 / 6.0;
/// A box with this confidence, or a cascade's box with this many hits, is seldom false.
const CERTAIN_CONFIDENCE: f64 = 0.7;
const CERTAIN_NEIGHBORS: u32 = 10;

/// Finds the faces to hide.
#[derive(Clone, Debug)]
pub struct Surveyor {
    searches: Searches,
    /// The confidence that the user asks of a network's boxes, whatever their size.
    min_confidence: Option<f64>,
}

/// A picture with its faces hidden.
#[derive(Clone, Debug)]
pub struct HiddenPicture {
    /// The pixels, at the depth of the original.
    pub image: DynamicImage,
    /// What a person should look at in it.
    pub to_check: Vec<String>,
}

/// Returns the confidence that a network's box needs by default.
fn needed_confidence(face: TurnedBox, frame: Size) -> f64 {
    let share_of_frame = face.size.max_side() / (frame.area() as f64).sqrt();
    let largeness = (share_of_frame / SMALL_BOX).log(LARGE_BOX / SMALL_BOX).clamp(0.0, 1.0);
    SMALL_BOX_CONFIDENCE + (LARGE_BOX_CONFIDENCE - SMALL_BOX_CONFIDENCE) * largeness
}

impl Surveyor {
    /// Validates the settings, and calls `load` once for each search, in order.
    pub fn new(settings: &Settings, load: impl FnMut(&ClassifierName) -> Result<LoadedClassifier>) -> Result<Self> {
        settings.validate()?;
        let mut lowered = settings.clone();
        if settings.has_model() {
            lowered.min_confidence = Some(settings.min_confidence.unwrap_or(1.0).min(LEAST_CONFIDENCE));
        }
        Ok(Self { searches: Searches::new(&lowered, load)?, min_confidence: settings.min_confidence })
    }

    pub(super) fn searches(&self) -> &Searches {
        &self.searches
    }

    fn belief(&self, found: &Found, frame: Size) -> Belief {
        let needed = match self.searches.all[found.search].search {
            Search::Model(..) => self.min_confidence.unwrap_or_else(|| needed_confidence(found.turned_box(), frame)),
            Search::Cascade(..) => 0.0,
        };
        match found.confidence {
            Some(confidence) if confidence < needed => Belief::Doubtful,
            Some(confidence) if confidence >= CERTAIN_CONFIDENCE => Belief::Certain,
            None if found.neighbors >= CERTAIN_NEIGHBORS => Belief::Certain,
            _ => Belief::Likely,
        }
    }

    /// Decides how far each detection of one frame is believed. None is believed more than the one that it is inside.
    pub(super) fn judge(&self, found: &[Found], frame: Size) -> Vec<Sighting> {
        let mut sightings = Vec::<Sighting>::new();
        for found in found {
            let parents = found.parent.map_or(Belief::Certain, |parent| sightings[parent].belief);
            let belief = self.belief(found, frame).min(parents);
            sightings.push(Sighting { face: found.turned_box(), belief, confidence: found.confidence });
        }
        sightings
    }

    fn look(&self, detector: &mut Detector, picture: &Picture) -> Result<Vec<Sighting>> {
        Ok(self.judge(&self.searches.find(detector, picture)?, picture.size()))
    }

    /// Hides the faces in one picture.
    pub fn hide(&self, detector: &mut Detector, picture: &Picture, options: &MaskOptions) -> Result<HiddenPicture> {
        InvalidOption::check(|| options.validate())?;
        let mut builder = SurveyBuilder::default();
        builder.add(picture, None, self.look(detector, picture)?);
        let survey = builder.finish(None)?;
        let no_edits = Edits::default();
        Ok(HiddenPicture {
            image: painted(picture.full_depth(), &marks(&survey.masks(0, &no_edits, options))),
            to_check: summary(&survey.concerns(&no_edits)),
        })
    }

    /// Searches every frame of a file. `progress` gets the number of frames so far, and cancels by returning an error.
    pub fn survey(
        &self,
        input: &Input,
        detector: &mut Detector,
        progress: &mut dyn FnMut(u64) -> Result<()>,
    ) -> Result<Survey> {
        ensure!(!input.is_live(), "a camera or a pipe cannot be reviewed: record it first, or use `haarscope hide`");
        let mut source = input.open()?;
        let mut builder = SurveyBuilder::default();
        let contents = input.path().map(Fingerprint::of_file).transpose()?;
        while let Pull::Picture(picture) = source.pull()? {
            builder.add(&picture, source.rate(), self.look(detector, &picture)?);
            progress(picture.index + 1)?;
        }
        builder.finish(contents)
    }
}
