//! The detector's searches with a network.

use std::time::Instant;

use super::{Detector, network_jobs::NetworkSearch};
use crate::{
    AsFrame, Detection, Frame, Model, ModelParams, Result,
    backend::Detail,
    filter::{Depth, Pixels, plan},
    plan::passes,
    report::faces::{FaceReport, least_useful_confidence},
};

impl Detector {
    /// Finds faces with a network. They come sorted from the top down, then from left to right.
    ///
    /// Each has a [`confidence`](Detection::confidence) and [`landmarks`](Detection::landmarks). As in OpenCV, a box is
    /// not clipped to the frame. Backends round differently, so confidences can differ between them by up to 0.001.
    pub fn detect_faces(&mut self, model: &Model, frame: impl AsFrame, params: &ModelParams) -> Result<Vec<Detection>> {
        Ok(self.analyze_faces(model, frame, params, Detail::Hits)?.detections)
    }

    /// Like [`detect_faces`](Self::detect_faces), but also reports the passes, the candidates with their fates, and what
    /// `detail` asks for. [`Detail::Outcomes`] adds the confidence maps.
    pub fn analyze_faces(
        &mut self,
        model: &Model,
        frame: impl AsFrame,
        params: &ModelParams,
        detail: Detail,
    ) -> Result<FaceReport> {
        self.run_model(model, &frame.as_frame(), params, detail)
    }

    fn run_model(&mut self, model: &Model, frame: &Frame, params: &ModelParams, detail: Detail) -> Result<FaceReport> {
        let passes = passes(frame.size(), params)?;
        let start = Instant::now();
        let mut filtered = None;
        if !params.filters.is_empty() && !passes.is_empty() {
            let input = Pixels::of(frame);
            let chain = plan(&params.filters, input.layout, Some(Depth::U8))?;
            filtered = (!chain.is_empty()).then(|| self.selector.filter(&input, &chain, 0)).transpose()?;
        }
        let filtering = filtered.as_ref().map(|_| ("filter", start.elapsed()));
        let seen = filtered.as_ref().map_or_else(|| frame.as_frame(), |(filtered, _)| filtered.image.frame());

        let with_maps = detail == Detail::Outcomes;
        let timed = detail == Detail::Timings;
        let min_confidence = if with_maps { 0.0 } else { least_useful_confidence(params) as f32 };
        let search = NetworkSearch { model, passes: &passes, min_confidence, timed };
        let found = self.selector.run(|engine| search.run(engine, &seen))?;

        let start = Instant::now();
        let mut report = FaceReport::new(frame.size(), passes, found.cells, params, with_maps);
        if timed {
            report.timings =
                filtering.into_iter().chain(found.timings).chain([("suppress", start.elapsed())]).collect();
        }
        Ok(report)
    }

    pub(crate) fn layer_output(&mut self, model: &Model, frame: &Frame, layer: usize) -> Result<Vec<f32>> {
        self.selector.run(|engine| engine.layer_output(model, frame, layer))
    }
}
