//! Computes the data that one view needs besides the detections.

use std::sync::Arc;

use anyhow::Result;
use eframe::egui;
use haarscope_core::{
    AsFrame, Detector, Model,
    analysis::{FaceReport, Integrals},
};
use image::DynamicImage;

use super::{
    classifier_cache::ClassifierCache,
    confidence::ConfidencePicture,
    filtering,
    heat_map::HeatMap,
    inspection::CascadeScan,
    integrals,
    network_inspection::NetworkInspection,
    request::ViewRequest,
    result::{CascadeReport, FirstScan, FrameResult, ViewData},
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
    classifiers: &mut ClassifierCache,
) -> Result<ViewData> {
    let picture = &result.picture;
    let texture = |image: DynamicImage| TiledTexture::new(ctx, image);
    Ok(match result.request.view {
        ViewRequest::Nothing | ViewRequest::PictureOnly => ViewData::Nothing,
        ViewRequest::Integrals { .. } if picture.size().area() > integrals::MOST_PIXELS => {
            let megapixels = integrals::MOST_PIXELS / 1_000_000;
            ViewData::Unavailable(format!("Integral images are shown for pictures of up to {megapixels} megapixels."))
        }
        ViewRequest::Integrals { table, detrend, is_playing: true } => {
            let tables = detector.integrals(integrals::reduced(picture))?;
            ViewData::Integrals(None, texture(integrals::picture(&tables, table, detrend).into()))
        }
        ViewRequest::Integrals { table, detrend, .. } => {
            let tables = cache.integrals.take().map_or_else(|| detector.integrals(picture).map(Arc::new), Ok)?;
            let drawn = texture(integrals::picture(&tables, table, detrend).into());
            ViewData::Integrals(Some(cache.integrals.insert(tables).clone()), drawn)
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
        _ => match &*result.first_scan {
            FirstScan::Cascade(scan) => of_cascade(ctx, result, scan, detector, classifiers)?,
            FirstScan::Network(model, report) => of_network(ctx, result, model, report, detector)?,
            FirstScan::Skipped => ViewData::Nothing,
        },
    })
}

fn of_network(
    ctx: &egui::Context,
    result: &FrameResult,
    model: &Model,
    report: &FaceReport,
    detector: &mut Detector,
) -> Result<ViewData> {
    Ok(match result.request.view {
        ViewRequest::Confidence { pass, stride } => {
            ConfidencePicture::new(ctx, report.passes(), pass, stride).map_or(ViewData::Nothing, ViewData::Confidence)
        }
        ViewRequest::Inspection { probe, suggest: wants_suggestion } => {
            let inspection = NetworkInspection::new(report, probe.spot);
            let suggestion = if wants_suggestion {
                inspection.suggest(model, &result.picture, &result.request.settings, detector)?
            } else {
                Suggestion::NotTried
            };
            ViewData::NetworkInspection(Box::new(inspection), suggestion)
        }
        _ => ViewData::Nothing,
    })
}

fn of_cascade(
    ctx: &egui::Context,
    result: &FrameResult,
    CascadeReport { cascade, report }: &CascadeReport,
    detector: &mut Detector,
    classifiers: &mut ClassifierCache,
) -> Result<ViewData> {
    let picture = &result.picture;
    Ok(match result.request.view {
        _ if report.levels().is_empty() => {
            ViewData::Unavailable(format!("The picture is smaller than the cascade's {} window.", cascade.window()))
        }
        ViewRequest::PyramidLevel(index) => {
            let index = index.min(report.levels().len() - 1);
            let pixels = report.levels()[index].pixels(picture.as_frame().to_gray());
            ViewData::PyramidLevel(index, TiledTexture::new(ctx, DynamicImage::from(pixels)))
        }
        ViewRequest::HeatMap(level) => {
            ViewData::HeatMap(HeatMap::new(report, picture.size(), cascade.stages().len(), level))
        }
        ViewRequest::Inspection { probe, suggest: wants_suggestion } => {
            let scan = CascadeScan { picture, settings: &result.request.settings, cascade, report };
            let inspection = scan.inspect(ctx, probe)?;
            let suggestion = if wants_suggestion {
                suggest(&scan, &inspection, detector, classifiers)?
            } else {
                Suggestion::NotTried
            };
            ViewData::Inspection(Box::new(inspection), suggestion)
        }
        _ => ViewData::Nothing,
    })
}
