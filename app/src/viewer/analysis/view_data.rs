//! Computes the data that one view needs besides the detections.

use std::sync::Arc;

use anyhow::Result;
use eframe::egui;
use haarscope_core::{AsFrame, Detector, analysis::Integrals};
use image::DynamicImage;

use super::{
    cascade_cache::CascadeCache,
    filtering,
    heat_map::HeatMap,
    inspection::CascadeScan,
    integrals,
    request::ViewRequest,
    result::{FrameResult, ViewData},
    suggestions::{Suggestion, suggest},
};
use crate::viewer::texture::TiledTexture;

/// Data that is slow to compute and depends only on the picture, so it is kept while the view's options change.
#[derive(Default)]
pub struct ViewCache {
    integrals: Option<Arc<Integrals>>,
    /// The picture before the filters, ready to draw.
    original: Option<Arc<TiledTexture>>,
}

/// Answers the view's part of the request of a result that is complete in all else.
pub fn compute(
    ctx: &egui::Context,
    result: &FrameResult,
    cache: &mut ViewCache,
    detector: &mut Detector,
    cascades: &mut CascadeCache,
) -> Result<ViewData> {
    let (picture, report, cascade) = (&result.picture, &*result.report, &result.cascade);
    let texture = |image: DynamicImage| TiledTexture::new(ctx, Arc::new(image));
    Ok(match result.request.view {
        ViewRequest::Nothing => ViewData::Nothing,
        ViewRequest::Integrals { .. } if picture.size().area() > integrals::MOST_PIXELS => {
            let megapixels = integrals::MOST_PIXELS / 1_000_000;
            ViewData::Unavailable(format!("Integral images are shown for pictures of up to {megapixels} megapixels."))
        }
        ViewRequest::Integrals { table, detrend } => {
            let tables = cache.integrals.take().map_or_else(|| detector.integrals(picture).map(Arc::new), Ok)?;
            let drawn = texture(integrals::picture(&tables, table, detrend).into());
            ViewData::Integrals(cache.integrals.insert(tables).clone(), drawn)
        }
        ViewRequest::BeforeAndAfter { channel } => {
            let Some(filtered) = &result.filtered else { return Ok(ViewData::Nothing) };
            let (after, range) = match channel.filter(|&channel| channel < filtered.result.channels()) {
                None if filtered.result.depth().bytes() == 1 => (result.texture.clone(), None),
                channel => {
                    let (image, range) = filtering::for_display(&filtered.result, channel)?;
                    (Arc::new(texture(image)), range)
                }
            };
            let upload_original = || Arc::new(TiledTexture::new(ctx, result.original.image.clone()));
            ViewData::BeforeAndAfter {
                before: cache.original.get_or_insert_with(upload_original).clone(),
                after,
                range,
            }
        }
        _ if report.levels().is_empty() => {
            ViewData::Unavailable(format!("The picture is smaller than the cascade's {} window.", cascade.window()))
        }
        ViewRequest::Outcomes => ViewData::Nothing,
        ViewRequest::PyramidLevel(index) => {
            let index = index.min(report.levels().len() - 1);
            ViewData::PyramidLevel(index, texture(report.levels()[index].pixels(picture.as_frame().to_gray()).into()))
        }
        ViewRequest::HeatMap(level) => {
            ViewData::HeatMap(HeatMap::new(report, picture.size(), cascade.stages().len(), level))
        }
        ViewRequest::Inspection { probe, suggest: wants_suggestion } => {
            let scan = CascadeScan { picture, settings: &result.request.settings, cascade, report };
            let inspection = scan.inspect(ctx, probe)?;
            let suggestion =
                if wants_suggestion { suggest(&scan, &inspection, detector, cascades)? } else { Suggestion::NotTried };
            ViewData::Inspection(Box::new(inspection), suggestion)
        }
    })
}
