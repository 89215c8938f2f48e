//! The detector's searches with a network.

use std::time::Instant;

use image::{DynamicImage, Rgb, RgbImage};

use super::{Detector, network_jobs::NetworkPasses};
use crate::{
    AsFrame, Detection, Frame, Model, ModelParams, Point, Rect, Result, Sides, TurnedBox,
    backend::Detail,
    filter::{Depth, Pixels, plan},
    plan::passes,
    report::faces::{FaceReport, least_useful_confidence},
};

impl Detector {
    /// Finds faces with a network, which is what [`detect`](Self::detect) does with one. They come
    /// sorted from the top down, then from left to right.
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
        let to_run = NetworkPasses { model, passes: &passes, min_confidence, timed };
        let found = self.selector.run(seen.size().area(), |engine| to_run.start(engine, &seen)?.finish(engine))?;

        let start = Instant::now();
        let mut report = FaceReport::new(frame.size(), passes, found.cells, params, with_maps);
        if timed {
            report.timings =
                filtering.into_iter().chain(found.timings).chain([("suppress", start.elapsed())]).collect();
        }
        Ok(report)
    }

    /// Searches one box as if it had been cropped out upright. The results are in the frame's coordinates.
    pub(super) fn detect_faces_within(
        &mut self,
        model: &Model,
        frame: &Frame,
        (rect, angle): (Rect, f64),
        params: &ModelParams,
    ) -> Result<Vec<Detection>> {
        let Some(clipped) = rect.intersect(frame.size().into()) else { return Ok(Vec::new()) };
        let (crop, mut found) = if angle == 0.0 {
            (clipped, self.detect_faces(model, frame.crop(clipped), params)?)
        } else {
            (rect, self.detect_faces(model, turned_crop(frame, rect, angle)?, params)?)
        };
        for face in &mut found {
            move_out_of_crop(face, TurnedBox::new(crop, angle));
        }
        Ok(found)
    }

    #[cfg(feature = "testing")]
    pub(crate) fn layer_output(&mut self, model: &Model, frame: &Frame, layer: usize) -> Result<Vec<f32>> {
        self.selector.run(frame.size().area(), |engine| engine.layer_output(model, frame, layer))
    }
}

/// Cuts a turned box out of a frame. Only the pixels around the box are copied for that.
fn turned_crop(frame: &Frame, rect: Rect, angle: f64) -> Result<DynamicImage> {
    /// Rounding and interpolation each reach a pixel beyond the box, on both sides.
    const MARGIN: Sides = Sides::new(4.0, 4.0);
    let turned = TurnedBox::new(rect, angle);
    let around = TurnedBox { size: turned.extent() + MARGIN, angle: 0.0, ..turned }.rect();
    let whole = Rect::from(frame.size());
    let around = around.intersect(whole).unwrap_or(whole);
    let part = frame.crop(around);
    let pixels = RgbImage::from_fn(around.width, around.height, |x, y| {
        let [blue, green, red] = part.bgr_at(x as usize, y as usize);
        Rgb([red, green, blue])
    });
    Rect { x: rect.x - around.x, y: rect.y - around.y, ..rect }.crop(&pixels.into(), angle)
}

/// Converts a detection from the coordinates of a crop to those of the frame that it was cut from.
fn move_out_of_crop(found: &mut Detection, crop: TurnedBox) {
    let in_frame = |point: Point| crop.point_at(point.to_vec2() - crop.size.to_vec2() / 2.0);
    let in_crop = found.turned_box();
    found.rect = TurnedBox { centre: in_frame(in_crop.centre), ..in_crop }.rect();
    found.angle = crate::wrap_degrees(found.angle + crop.angle);
    for [x, y] in found.landmarks.iter_mut().flatten() {
        let moved = in_frame(Point::new((*x).into(), (*y).into()));
        *x = moved.x as f32;
        *y = moved.y as f32;
    }
}
