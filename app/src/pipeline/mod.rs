//! From a frame to what was found in it: several cascades, one inside another, and tracking.

mod track;

use anyhow::Result;
use haarscope_core::{AsFrame, Cascade, Detection, Detector, Params, Rect, filter::Filter};
pub use track::Tracker;

use crate::settings::{CascadeName, Settings};

/// One detection of any of the searches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found {
    /// Tracking steadies this.
    pub rect: Rect,
    /// Where the cascade saw it in this frame. `None` while tracking bridges a gap.
    pub seen: Option<Rect>,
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
    nested_params: Params,
}

impl Finder {
    pub fn new(settings: &Settings, mut load: impl FnMut(&CascadeName) -> Result<Cascade>) -> Result<Self> {
        settings.validate()?;
        let layer = |search: &crate::settings::Search| {
            Ok(Layer { label: search.cascade.label(), cascade: load(&search.cascade)?, inside: search.inside })
        };
        let layers = settings.searches.iter().map(layer).collect::<Result<_>>()?;
        Ok(Self { layers, params: settings.params(), nested_params: settings.nested_params() }
            .with_filters(settings.chain()?))
    }

    /// The same searches, each after these filters.
    pub fn with_filters(&self, chain: Vec<Filter>) -> Self {
        let (params, nested_params) =
            (self.params.clone().filters(chain.clone()), self.nested_params.clone().filters(chain));
        Self { layers: self.layers.clone(), params, nested_params }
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
            let new = |&Detection { rect, neighbors, score, .. }| Found {
                rect,
                seen: Some(rect),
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
                add(&mut found, index, None, &detector.detect(&layer.cascade, &frame, &self.params)?);
                continue;
            };
            let (parents, regions): (Vec<_>, Vec<_>) = found
                .iter()
                .enumerate()
                .filter(|(_, found)| found.layer == outer)
                .map(|(place, found)| (place, found.rect))
                .unzip();
            for (parent, inside) in parents.into_iter().zip(detector.detect_within(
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
