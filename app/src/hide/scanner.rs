//! Runs the detectors for hiding, and decides how far each detection is believed.

use anyhow::{Result, ensure};
use haarscope_core::{Detector, Size};

use super::{
    face_box::FaceBox,
    fingerprint::Fingerprint,
    scan::{Scan, ScanBuilder},
    sighting::{Belief, Sighting},
};
use crate::{
    pipeline::{Finder, Found, Method},
    settings::{DetectorName, LoadedDetector, Settings},
    source::{Input, Picture, Pull},
};

/// A network's boxes are kept as doubtful down to this confidence.
const LEAST_CONFIDENCE: f64 = 0.2;
/// The confidence that a small and a large box need to be hidden. A false box spoils more the larger it is, and the
/// network is surer of a large face.
const NEEDED_CONFIDENCE: [f64; 2] = [0.25, 0.65];
/// The sizes of those two boxes, as shares of the frame's mean side.
const SMALL_AND_LARGE: [f64; 2] = [1.0 / 24.0, 1.0 / 6.0];
/// A box with this confidence, or a cascade's box with this many hits, is seldom false.
const CERTAIN_CONFIDENCE: f64 = 0.7;
const CERTAIN_NEIGHBORS: u32 = 10;

/// Returns the settings that hiding uses unless the user changes them.
pub fn default_settings() -> Settings {
    Settings::with_default_model()
}

/// The loaded detectors.
#[derive(Clone, Debug)]
pub struct Scanner {
    finder: Finder,
    /// The confidence that the user asks of a network's boxes, whatever their size.
    min_confidence: Option<f64>,
}

/// Returns the confidence that a network's box needs by default.
fn needed_confidence(face: FaceBox, frame: Size) -> f64 {
    let [small, large] = SMALL_AND_LARGE;
    let [least, most] = NEEDED_CONFIDENCE;
    let share = face.longer_side() / (frame.area() as f64).sqrt();
    least + (most - least) * (share / small).log(large / small).clamp(0.0, 1.0)
}

impl Scanner {
    /// Validates the settings, and calls `load` once for each search, in order.
    pub fn new(settings: &Settings, load: impl FnMut(&DetectorName) -> Result<LoadedDetector>) -> Result<Self> {
        settings.validate()?;
        let mut lowered = settings.clone();
        if settings.has_model() {
            lowered.min_confidence = Some(settings.min_confidence.unwrap_or(1.0).min(LEAST_CONFIDENCE));
        }
        Ok(Self { finder: Finder::new(&lowered, load)?, min_confidence: settings.min_confidence })
    }

    fn belief(&self, found: &Found, frame: Size) -> Belief {
        let face = FaceBox { rect: found.rect, angle: found.angle };
        let needed = match self.finder.searches[found.search].method {
            Method::Model(..) => self.min_confidence.unwrap_or_else(|| needed_confidence(face, frame)),
            Method::Cascade(..) => 0.0,
        };
        match found.confidence {
            Some(confidence) if confidence < needed => Belief::Doubtful,
            Some(confidence) if confidence >= CERTAIN_CONFIDENCE => Belief::Certain,
            None if found.neighbors >= CERTAIN_NEIGHBORS => Belief::Certain,
            _ => Belief::Likely,
        }
    }

    pub fn reduce(&self, picture: &Picture) -> Picture {
        self.finder.reduce(picture)
    }

    /// Searches one frame.
    pub fn look(&self, detector: &mut Detector, picture: &Picture) -> Result<Vec<Sighting>> {
        let mut sightings = Vec::<Sighting>::new();
        for found in self.finder.find(detector, picture)? {
            let parents = found.parent.map_or(Belief::Certain, |parent| sightings[parent].belief);
            sightings.push(Sighting {
                face: FaceBox { rect: found.rect, angle: found.angle },
                belief: self.belief(&found, picture.size()).min(parents),
                confidence: found.confidence,
            });
        }
        Ok(sightings)
    }

    /// Searches every frame of a file. `progress` gets the number of frames so far, and cancels by returning an error.
    pub fn scan(
        &self,
        input: &Input,
        detector: &mut Detector,
        progress: &mut dyn FnMut(u64) -> Result<()>,
    ) -> Result<Scan> {
        ensure!(!input.is_live(), "a camera or a pipe cannot be reviewed: record it first, or use `haarscope hide`");
        let mut source = input.open()?;
        let mut builder = ScanBuilder::default();
        let contents = input.path().map(Fingerprint::of_file).transpose()?;
        while let Pull::Picture(picture) = source.pull()? {
            builder.add(&picture, source.rate(), self.look(detector, &picture)?);
            progress(picture.index + 1)?;
        }
        builder.finish(contents)
    }
}
