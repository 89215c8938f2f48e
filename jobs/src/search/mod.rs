//! Runs all the searches of some settings on a frame, nested ones included, and tracks the results through a video.

mod found;
mod panorama;
mod track;
mod way_up;

use anyhow::Result;
use haarscope_core::{AsFrame, Detection, Detector, Search, filter::Filter};
use haarscope_media::source::{Picture, Pixels};

pub use self::{found::Found, track::Tracker};
pub(crate) use self::{
    found::FrameFacts,
    panorama::Seam,
    way_up::{
        CLOSE_PIXELS, Network, PROBE_INTERVAL, PROBE_PIXELS, Probe, SURE_CONFIDENCE, halvings_to_fit, probe_halvings,
    },
};
use crate::settings::{ClassifierName, LoadedClassifier, Settings};

/// What a picture is searched with.
#[derive(Clone, Copy)]
pub(crate) enum Query<'a> {
    /// All the searches of the settings.
    Settings,
    /// Only this search.
    Only(&'a Search),
}

/// Searches a picture, with a detector of the caller's or with the one that a batch shares.
pub(crate) type Find<'a> = dyn FnMut(&Picture, Query) -> Result<Vec<Found>> + 'a;

/// One search of the settings, ready to run.
#[derive(Clone, Debug)]
pub struct LoadedSearch {
    /// The label of its detections.
    pub label: String,
    /// Its classifier and its parameters.
    pub search: Search,
    /// The index of the search whose boxes this one looks in.
    pub inside: Option<usize>,
}

/// The searches of the settings, loaded and ready to run on frames.
#[derive(Clone, Debug)]
pub struct Searches {
    /// Each search, in the order of the settings. The first always covers the whole frame.
    pub all: Vec<LoadedSearch>,
    has_filters: bool,
}

impl Searches {
    /// Validates the settings, and calls `load` once for each search, in order.
    pub fn new(settings: &Settings, mut load: impl FnMut(&ClassifierName) -> Result<LoadedClassifier>) -> Result<Self> {
        use LoadedClassifier::{Cascade, Model};
        settings.validate()?;
        let mut all = Vec::new();
        for (entry, label) in settings.searches.iter().zip(settings.labels()) {
            let search = match (load(&entry.classifier)?, entry.inside) {
                (Cascade(cascade), Some(_)) => Search::Cascade(cascade, settings.nested_params()),
                (Cascade(cascade), None) if all.is_empty() => Search::Cascade(cascade, settings.params()),
                (Cascade(cascade), None) => Search::Cascade(cascade, settings.later_params()),
                (Model(model), Some(_)) => Search::Model(model, settings.nested_model_params()),
                (Model(model), None) => Search::Model(model, settings.model_params()),
            };
            all.push(LoadedSearch { label, search, inside: entry.inside });
        }
        Ok(Self { all, has_filters: false }.with_filters(&settings.chain()?))
    }

    /// Like [`new`](Self::new), but reads each classifier from disk or from the bundled cascades.
    pub fn load(settings: &Settings) -> Result<Self> {
        Self::new(settings, ClassifierName::load)
    }

    /// Returns a copy whose searches filter each frame with `chain` first.
    pub fn with_filters(&self, chain: &[Filter]) -> Self {
        let filtering =
            |own: &LoadedSearch| LoadedSearch { search: own.search.clone().filters(chain.to_vec()), ..own.clone() };
        Self { all: self.all.iter().map(filtering).collect(), has_filters: !chain.is_empty() }
    }

    /// Returns the first search.
    pub fn first(&self) -> &Search {
        &self.all[0].search
    }

    /// True if any search runs a neural network, so that results can have landmarks.
    pub fn has_model(&self) -> bool {
        self.all.iter().any(|own| matches!(own.search, Search::Model(..)))
    }

    /// Returns the part of a picture that the searches need. That is only its grey for cascades without filters, which is
    /// a third as much to send to a GPU. A batch calls this on many threads, before it waits for the detector.
    pub(crate) fn reduce(&self, picture: &Picture) -> Picture {
        let needs_color = self.has_model() || self.has_filters;
        let is_small_already = matches!(picture.image, Pixels::Yuv(_)) || !picture.image.color().has_color();
        if needs_color || is_small_already {
            return picture.clone();
        }
        Picture::new(picture.as_frame().to_gray(), picture.index, picture.time)
    }

    /// Runs every search. The results are in the order of the searches.
    pub fn find(&self, detector: &mut Detector, frame: impl AsFrame) -> Result<Vec<Found>> {
        let first = self.first().detect(detector, &frame)?;
        self.complete(detector, frame, &first)
    }

    /// Returns a way to search pictures with a detector of the caller's.
    pub(crate) fn finder(&self, detector: &mut Detector) -> impl FnMut(&Picture, Query) -> Result<Vec<Found>> {
        |picture, query| match query {
            Query::Settings => self.find(detector, picture),
            Query::Only(search) => Ok(Found::all(&search.detect(detector, picture)?)),
        }
    }

    /// Runs the remaining searches, for a caller that has the detections of the first already.
    pub fn complete(&self, detector: &mut Detector, frame: impl AsFrame, first: &[Detection]) -> Result<Vec<Found>> {
        let mut found = Found::all(first);
        for (index, LoadedSearch { search, inside, .. }) in self.all.iter().enumerate().skip(1) {
            let Some(outer) = *inside else {
                let detections = search.detect(detector, &frame)?;
                found.extend(detections.iter().map(|detection| Found::new(detection, index, None)));
                continue;
            };
            let parents: Vec<_> = (0..found.len()).filter(|&parent| found[parent].search == outer).collect();
            let boxes: Vec<_> = parents.iter().map(|&parent| (found[parent].rect, found[parent].angle)).collect();
            for (parent, nested) in parents.into_iter().zip(search.detect_within(detector, &frame, &boxes)?) {
                found.extend(nested.iter().map(|detection| Found::new(detection, index, Some(parent))));
            }
        }
        Ok(found)
    }
}
