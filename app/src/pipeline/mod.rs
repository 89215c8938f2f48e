//! Runs all the searches of the settings on a frame, nested ones included, and tracks the results through a video.

mod found;
mod track;
mod turned;

use anyhow::Result;
pub use found::Found;
use haarscope_core::{AsFrame, Cascade, Detection, Detector, Params, filter::Filter};
pub use track::Tracker;
pub use turned::Turned;

use crate::settings::{CascadeName, Search, Settings};

/// One search of the settings, with its cascade loaded.
#[derive(Clone, Debug)]
pub struct Layer {
    pub label: String,
    pub cascade: Cascade,
    pub inside: Option<usize>,
}

/// The searches of the settings, loaded and ready to run on frames.
#[derive(Clone, Debug)]
pub struct Finder {
    /// The first search always covers the whole frame.
    pub layers: Vec<Layer>,
    pub params: Params,
    later_params: Params,
    nested_params: Params,
}

impl Finder {
    pub fn new(settings: &Settings, mut load: impl FnMut(&CascadeName) -> Result<Cascade>) -> Result<Self> {
        settings.validate()?;
        let layer = |(search, label): (&Search, String)| {
            Ok(Layer { label, cascade: load(&search.cascade)?, inside: search.inside })
        };
        let layers = settings.searches.iter().zip(settings.labels()).map(layer).collect::<Result<_>>()?;
        let (params, later_params, nested_params) =
            (settings.params(), settings.later_params(), settings.nested_params());
        Ok(Self { layers, params, later_params, nested_params }.with_filters(&settings.chain()?))
    }

    /// Like [`new`](Self::new), but loads each cascade from its file or from the bundled ones.
    pub fn load(settings: &Settings) -> Result<Self> {
        Self::new(settings, CascadeName::load)
    }

    /// Returns a copy whose searches filter each frame with `chain` first.
    pub fn with_filters(&self, chain: &[Filter]) -> Self {
        let [params, later_params, nested_params] = [&self.params, &self.later_params, &self.nested_params]
            .map(|params| params.clone().filters(chain.to_vec()));
        Self { layers: self.layers.clone(), params, later_params, nested_params }
    }

    pub fn first(&self) -> &Cascade {
        &self.layers[0].cascade
    }

    /// Runs only the first search.
    pub fn run_first(&self, detector: &mut Detector, frame: impl AsFrame) -> Result<Vec<Detection>> {
        Ok(detector.detect(self.first(), frame, &self.params)?)
    }

    /// Runs every search. The results are in the order of the searches.
    pub fn find(&self, detector: &mut Detector, frame: impl AsFrame) -> Result<Vec<Found>> {
        let first = self.run_first(detector, &frame)?;
        self.complete(detector, frame, &first)
    }

    /// Runs the remaining searches, given the detections of the first. The viewer runs the first itself, to explain it.
    pub fn complete(&self, detector: &mut Detector, frame: impl AsFrame, first: &[Detection]) -> Result<Vec<Found>> {
        let mut found = Vec::new();
        let add = |found: &mut Vec<Found>, layer, parent, detections: &[Detection]| {
            let new = |&Detection { rect, neighbors, score, angle, confidence, .. }| Found {
                rect,
                angle,
                seen: Some((rect, angle)),
                confidence,
                neighbors,
                score,
                layer,
                parent,
                id: None,
            };
            found.extend(detections.iter().map(new));
        };
        add(&mut found, 0, None, first);
        for (index, layer) in self.layers.iter().enumerate().skip(1) {
            let Some(outer) = layer.inside else {
                add(&mut found, index, None, &detector.detect(&layer.cascade, &frame, &self.later_params)?);
                continue;
            };
            let (parents, regions): (Vec<_>, Vec<_>) = found
                .iter()
                .enumerate()
                .filter(|(_, found)| found.layer == outer)
                .map(|(place, found)| (place, (found.rect, found.angle)))
                .unzip();
            for (parent, inside) in parents.into_iter().zip(detector.detect_within_turned(
                &layer.cascade,
                &frame,
                &regions,
                &self.nested_params,
            )?) {
                add(&mut found, index, Some(parent), &inside);
            }
        }
        Ok(found)
    }
}
