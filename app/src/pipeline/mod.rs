//! Runs all the searches of the settings on a frame, nested ones included, and tracks the results through a video.

mod found;
mod method;
mod track;
mod turned;

use anyhow::Result;
use haarscope_core::{AsFrame, Detection, Detector, filter::Filter};

pub use self::{found::Found, method::Method, track::Tracker, turned::Turned};
use crate::{
    settings::{DetectorName, LoadedDetector, Settings},
    source::Picture,
};

/// One search of the settings, ready to run.
#[derive(Clone, Debug)]
pub struct LoadedSearch {
    pub label: String,
    pub method: Method,
    /// The index of the search whose boxes this one looks in.
    pub inside: Option<usize>,
}

/// The searches of the settings, loaded and ready to run on frames.
#[derive(Clone, Debug)]
pub struct Finder {
    /// The first search always covers the whole frame.
    pub searches: Vec<LoadedSearch>,
    has_filters: bool,
}

impl Finder {
    /// Validates the settings, and calls `load` once for each search, in order.
    pub fn new(settings: &Settings, mut load: impl FnMut(&DetectorName) -> Result<LoadedDetector>) -> Result<Self> {
        settings.validate()?;
        let mut searches = Vec::new();
        for (search, label) in settings.searches.iter().zip(settings.labels()) {
            let method = match (load(&search.detector)?, search.inside) {
                (LoadedDetector::Cascade(cascade), Some(_)) => Method::Cascade(cascade, settings.nested_params()),
                (LoadedDetector::Cascade(cascade), None) if searches.is_empty() => {
                    Method::Cascade(cascade, settings.params())
                }
                (LoadedDetector::Cascade(cascade), None) => Method::Cascade(cascade, settings.later_params()),
                (LoadedDetector::Model(model), Some(_)) => Method::Model(model, settings.nested_model_params()),
                (LoadedDetector::Model(model), None) => Method::Model(model, settings.model_params()),
            };
            searches.push(LoadedSearch { label, method, inside: search.inside });
        }
        Ok(Self { searches, has_filters: false }.with_filters(&settings.chain()?))
    }

    /// Like [`new`](Self::new), but reads each detector from disk or from the bundled cascades.
    pub fn load(settings: &Settings) -> Result<Self> {
        Self::new(settings, DetectorName::load)
    }

    /// Returns a copy whose searches filter each frame with `chain` first.
    pub fn with_filters(&self, chain: &[Filter]) -> Self {
        let mut finder = Self { has_filters: !chain.is_empty(), ..self.clone() };
        for search in &mut finder.searches {
            search.method.set_filters(chain);
        }
        finder
    }

    pub fn first(&self) -> &Method {
        &self.searches[0].method
    }

    /// True if any search runs a neural network, so that results can have landmarks.
    pub fn has_model(&self) -> bool {
        self.searches.iter().any(|search| matches!(search.method, Method::Model(..)))
    }

    /// Returns the part of a picture that the searches need. That is only its grey for cascades without filters, which is
    /// a third as much to send to a GPU. A batch calls this on many threads, before it waits for the detector.
    pub fn reduce(&self, picture: &Picture) -> Picture {
        let needs_color = self.has_model() || self.has_filters;
        if needs_color || !picture.image.color().has_color() {
            return picture.clone();
        }
        Picture::new(picture.as_frame().to_gray(), picture.index, picture.time)
    }

    /// Runs every search. The results are in the order of the searches.
    pub fn find(&self, detector: &mut Detector, picture: &Picture) -> Result<Vec<Found>> {
        let first = self.first().detect(detector, picture)?;
        self.complete(detector, picture, picture, &first)
    }

    /// Runs the remaining searches, given the detections of the first. The viewer runs the first itself, to explain it.
    /// `frame` has the same pixels as `picture`, but may be on the device already.
    pub fn complete(
        &self,
        detector: &mut Detector,
        picture: &Picture,
        frame: impl AsFrame,
        first: &[Detection],
    ) -> Result<Vec<Found>> {
        let mut found: Vec<_> = first.iter().map(|detection| Found::new(detection, 0, None)).collect();
        for (index, LoadedSearch { method, inside, .. }) in self.searches.iter().enumerate().skip(1) {
            let Some(outer) = *inside else {
                found.extend(
                    method.detect(detector, &frame)?.iter().map(|detection| Found::new(detection, index, None)),
                );
                continue;
            };
            let parents: Vec<_> = (0..found.len()).filter(|&parent| found[parent].search == outer).collect();
            let boxes: Vec<_> = parents.iter().map(|&parent| (found[parent].rect, found[parent].angle)).collect();
            for (parent, nested) in parents.into_iter().zip(method.detect_inside(detector, picture, &frame, &boxes)?) {
                found.extend(nested.iter().map(|detection| Found::new(detection, index, Some(parent))));
            }
        }
        Ok(found)
    }
}
