//! From a frame to what was found in it: several cascades, one inside another, and tracking.

mod track;
mod turned;

use anyhow::Result;
use haarscope_core::{AsFrame, Cascade, Detection, Detector, Params, Rect, filter::Filter};
pub use track::Tracker;
pub use turned::Turned;

use crate::settings::{CascadeName, Search, Settings};

/// One detection of any of the searches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found {
    /// Tracking steadies this and the angle.
    pub rect: Rect,
    pub angle: f64,
    /// The box and the angle that the cascade saw in this frame. `None` while tracking bridges a gap.
    pub seen: Option<(Rect, f64)>,
    pub confidence: Option<f64>,
    pub neighbors: u32,
    pub score: f64,
    /// Which search found it.
    pub layer: usize,
    /// The detection that it was found inside, as a place in the same list.
    pub parent: Option<usize>,
    pub id: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Layer {
    pub label: String,
    pub cascade: Cascade,
    pub inside: Option<usize>,
}

/// Settings with their cascades loaded.
#[derive(Clone, Debug)]
pub struct Finder {
    /// The first is never inside another.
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

    /// The same searches, each after these filters.
    pub fn with_filters(&self, chain: &[Filter]) -> Self {
        let [params, later_params, nested_params] = [&self.params, &self.later_params, &self.nested_params]
            .map(|params| params.clone().filters(chain.to_vec()));
        Self { layers: self.layers.clone(), params, later_params, nested_params }
    }

    pub fn first(&self) -> &Cascade {
        &self.layers[0].cascade
    }

    pub fn find(&self, detector: &mut Detector, frame: impl AsFrame) -> Result<Vec<Found>> {
        let first = detector.detect(self.first(), &frame, &self.params)?;
        self.complete(detector, frame, &first)
    }

    /// Runs the other searches, given the result of the first, which callers get in their own ways.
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
