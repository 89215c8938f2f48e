//! Gives results in the order and at the precision in which OpenCV returns them, for programs that stand in for
//! its own calls.

use crate::{
    Cascade, Detection, Detector, Frame, Model, ModelParams, Params, Result,
    backend::{Detail, Hit},
    plan::View,
    report::{faces::Fate, group::group},
};

/// Detects as single-threaded `detectMultiScale` does, which lists each group where its first hit comes.
///
/// With `with_weights`, each `score` is `detectMultiScale3`'s weight. Otherwise it has no meaning.
pub fn detect_in_opencv_order(
    detector: &mut Detector,
    cascade: &Cascade,
    frame: &Frame,
    params: &Params,
    with_weights: bool,
) -> Result<Vec<Detection>> {
    let frames = std::slice::from_ref(frame);
    let views = [View::upright(0, frame.size())];
    let report = detector.ungrouped_reports(cascade, frames, &views, params, Detail::Hits)?.swap_remove(0);
    let grouped = |hits: Vec<_>| match params.kind.min_neighbors {
        0 => hits.into_iter().map(|(rect, score)| Detection::upright(rect, 1, score)).collect(),
        min_neighbors => group(&hits, min_neighbors),
    };
    // A group keeps the highest score of its hits. So hits are scored by how early they come, to find its first.
    let size = frame.size();
    let [columns, rows] = [size.width, size.height].map(u64::from);
    let earliness =
        |hit: &Hit| -(((hit.level as u64 * rows + u64::from(hit.row)) * columns + u64::from(hit.column)) as f64);
    let mut found = grouped(report.hits().iter().map(|hit| (report.hit_rect(hit), earliness(hit))).collect());
    let mut order = Vec::from_iter(0..found.len());
    order.sort_by(|&a, &b| found[b].score.total_cmp(&found[a].score));
    if with_weights {
        // The order of the groups does not depend on the scores, so this list matches the first.
        found = grouped(report.scored_rects());
        let threshold = cascade.stages().last().map_or(0.0, |stage| f64::from(stage.threshold()));
        for found in &mut found {
            found.score += threshold;
        }
    }
    let clipped = |index: usize| Some(Detection { rect: found[index].rect.intersect(size.into())?, ..found[index] });
    Ok(order.into_iter().filter_map(clipped).collect())
}

/// Returns the rows of `FaceDetectorYN`, the most confident first: x, y, width, height, the landmarks and the confidence.
pub fn faces_as_opencv_rows(
    detector: &mut Detector,
    model: &Model,
    frame: &Frame,
    params: &ModelParams,
) -> Result<Vec<[f32; 15]>> {
    let report = detector.analyze_faces(model, frame, params, Detail::Hits)?;
    let kept = report.candidates().iter().filter(|candidate| candidate.fate == Fate::Kept);
    let rows = kept.map(|candidate| {
        let mut row = [candidate.detection.score as f32; 15];
        row[..4].copy_from_slice(&candidate.unrounded_box());
        row[4..14].copy_from_slice(candidate.detection.landmarks.unwrap_or_default().as_flattened());
        row
    });
    Ok(rows.collect())
}
