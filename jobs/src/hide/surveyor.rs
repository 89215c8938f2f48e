//! Runs the searches for hiding, and decides how far each detection is believed.

use std::path::Path;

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
    saved_corrections::SavedCorrections,
    sighting::{Belief, Sighting},
    survey::{Survey, SurveyBuilder},
};
use crate::{
    invalid::InvalidOption,
    search::{Found, Searches},
    settings::{ClassifierName, LoadedClassifier, Settings},
};

/// The confidence that a large box needs to be hidden, unless the user asks for another.
pub const DEFAULT_CONFIDENCE: f64 = 0.65;
/// A small box needs this share of that. It spoils less if it is false, and the network is less sure of a small face.
const SMALL_BOX_SHARE: f64 = 0.25 / DEFAULT_CONFIDENCE;
/// A network's boxes are kept as doubtful down to this confidence.
const LEAST_CONFIDENCE: f64 = 0.2;
/// Two boxes that overlap by this much, in two views of one picture, are of one face.
const SAME_FACE_OVERLAP: f64 = 0.5;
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
    /// The confidence that a network's large box needs.
    min_confidence: f64,
}

/// A picture with its faces hidden.
#[derive(Clone, Debug)]
pub struct HiddenPicture {
    /// The pixels, at the depth of the original.
    pub image: DynamicImage,
    /// What a person should look at in it.
    pub to_check: Vec<String>,
}

/// Returns the share of the minimum confidence that a network's box of this size needs.
fn needed_share(face: TurnedBox, frame: Size) -> f64 {
    let share_of_frame = face.size.max_side() / (frame.area() as f64).sqrt();
    let largeness = (share_of_frame / SMALL_BOX).log(LARGE_BOX / SMALL_BOX).clamp(0.0, 1.0);
    SMALL_BOX_SHARE + (1.0 - SMALL_BOX_SHARE) * largeness
}

impl Surveyor {
    /// Validates the settings, and calls `load` once for each search, in order.
    pub fn new(settings: &Settings, load: impl FnMut(&ClassifierName) -> Result<LoadedClassifier>) -> Result<Self> {
        settings.validate()?;
        let min_confidence = settings.min_confidence.unwrap_or(DEFAULT_CONFIDENCE);
        let mut lowered = settings.clone();
        if settings.has_model() {
            lowered.min_confidence = Some(LEAST_CONFIDENCE.min(min_confidence * SMALL_BOX_SHARE));
        }
        Ok(Self { searches: Searches::new(&lowered, load)?, min_confidence })
    }

    pub(super) fn searches(&self) -> &Searches {
        &self.searches
    }

    fn belief(&self, found: &Found, frame: Size) -> Belief {
        let needed = match self.searches.all[found.search].search {
            Search::Model(..) => self.min_confidence * needed_share(found.turned_box(), frame),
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
    fn judge(&self, found: &[Found], frame: Size) -> Vec<Sighting> {
        let mut sightings = Vec::<Sighting>::new();
        for found in found {
            let parents = found.parent.map_or(Belief::Certain, |parent| sightings[parent].belief);
            let belief = self.belief(found, frame).min(parents);
            sightings.push(Sighting { face: found.turned_box(), belief, confidence: found.confidence });
        }
        sightings
    }

    /// Finds the faces in one frame, also as it looks on white and on black. `find` runs the searches on a picture.
    pub(super) fn look(
        &self,
        picture: &Picture,
        mut find: impl FnMut(&Picture) -> Result<Vec<Found>>,
    ) -> Result<Vec<Sighting>> {
        let mut sightings = self.judge(&find(picture)?, picture.size());
        for view in picture.on_backgrounds() {
            let known_count = sightings.len();
            for new in self.judge(&find(&view)?, picture.size()) {
                let is_same = |known: &&mut Sighting| known.face.rect().overlap(new.face.rect()) > SAME_FACE_OVERLAP;
                match sightings[..known_count].iter_mut().find(is_same) {
                    Some(known) if (new.belief, new.confidence) > (known.belief, known.confidence) => *known = new,
                    Some(_) => {}
                    None => sightings.push(new),
                }
            }
        }
        Ok(sightings)
    }

    /// Hides the faces in one picture. If it was read from a `file`, the corrections beside that apply as far as they hide.
    pub fn hide(
        &self,
        detector: &mut Detector,
        picture: &Picture,
        file: Option<&Path>,
        options: &MaskOptions,
    ) -> Result<HiddenPicture> {
        InvalidOption::check(|| options.validate())?;
        let mut edits = Edits::default();
        let mut saved = SavedCorrections::default();
        file.map(|file| saved.add_to(&mut edits, file)).transpose()?;
        let mut builder = SurveyBuilder::default();
        builder.add(picture, None, self.look(picture, |view| self.searches.find(detector, view))?);
        let survey = builder.finish(file.filter(|_| !edits.is_empty()).map(Fingerprint::of_file).transpose()?)?;
        let mut to_check = summary(&survey.concerns(&edits));
        to_check.extend(saved.events().filter_map(|event| event.message()));
        Ok(HiddenPicture { image: painted(picture.full_depth(), &marks(&survey.masks(0, &edits, options))), to_check })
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
            builder.add(&picture, source.rate(), self.look(&picture, |view| self.searches.find(detector, view))?);
            progress(picture.index + 1)?;
        }
        builder.finish(contents)
    }
}
