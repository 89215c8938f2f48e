//! The `FaceReport` of a search with a network, which turns the network's cells into detections.

mod candidate;
mod suppression;

use std::time::Duration;

pub use self::candidate::{Candidate, Fate};
pub(crate) use self::{candidate::PassCell, suppression::least_useful_confidence};
use super::detection::{Detection, sort_in_reading_order};
use crate::{
    ModelParams, Size,
    network::layers::{HEAD_STRIDES, cells},
    plan::Pass,
};

/// A report with confidence maps also lists the candidates down to this confidence.
const WEAKEST_LISTED: f64 = 0.05;

/// The network's confidence in each cell of one stride.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ConfidenceMap {
    /// The side of a cell, in its pass's pixels. The finest stride proposes the smallest faces.
    pub stride: u32,
    /// Cells across. The last ones may lie in the black padding beyond the pass.
    pub columns: u32,
    /// Cells down.
    pub rows: u32,
    /// From 0 to 1, row by row.
    pub confidences: Vec<f32>,
}

/// One picture that the network was shown: the frame, perhaps scaled, turned or mirrored.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ModelPass {
    /// Its pixels for each pixel of the frame, along a side.
    pub scale: f64,
    /// It shows upright what leans this many degrees clockwise in the frame.
    pub angle: f64,
    /// Whether left and right are swapped.
    pub mirrored: bool,
    /// Its size in pixels.
    pub size: Size,
    /// The maps at strides 8, 16 and 32, if [`Detail::Outcomes`](crate::analysis::Detail::Outcomes) was asked for.
    pub maps: Vec<ConfidenceMap>,
    plan: Pass,
}

impl ModelPass {
    fn new(plan: Pass, with_maps: bool) -> Self {
        let blank = |stride| {
            let size = cells(plan.warp.size, stride);
            ConfidenceMap {
                stride,
                columns: size.width,
                rows: size.height,
                confidences: vec![0.0; size.area() as usize],
            }
        };
        let maps = HEAD_STRIDES.into_iter().filter(|_| with_maps).map(blank).collect();
        Self { scale: plan.scale, angle: plan.degrees, mirrored: plan.mirror, size: plan.warp.size, maps, plan }
    }

    /// Maps a point of this pass into the frame.
    pub fn to_frame(&self, point: [f32; 2]) -> [f32; 2] {
        self.plan.frame_point(point)
    }

    /// Maps a point of the frame into this pass.
    pub fn from_frame(&self, point: [f32; 2]) -> [f32; 2] {
        self.plan.pass_point(point)
    }
}

/// The full result of running a [`Model`](crate::Model) on one frame.
#[derive(Clone, Debug)]
pub struct FaceReport {
    pub(crate) detections: Vec<Detection>,
    passes: Vec<ModelPass>,
    candidates: Vec<Candidate>,
    pub(crate) timings: Vec<(&'static str, Duration)>,
}

impl FaceReport {
    /// With `with_maps`, `cells` must hold every cell of every pass.
    pub(crate) fn new(
        frame: Size,
        passes: Vec<Pass>,
        mut cells: Vec<PassCell>,
        params: &ModelParams,
        with_maps: bool,
    ) -> Self {
        let mut passes: Vec<_> = passes.into_iter().map(|pass| ModelPass::new(pass, with_maps)).collect();
        for cell in &cells {
            if let Some(map) = passes[cell.pass].maps.iter_mut().find(|map| map.stride == cell.stride) {
                map.confidences[(cell.row * map.columns + cell.column) as usize] = cell.confidence;
            }
        }
        let least = least_useful_confidence(params).min(if with_maps { WEAKEST_LISTED } else { 1.0 });
        cells.retain(|cell| f64::from(cell.confidence) >= least);
        // Ties keep the order of the cells, as in OpenCV, whatever order the backend returned them in.
        let place = |cell: &PassCell| (cell.pass, cell.stride, cell.row, cell.column);
        cells.sort_unstable_by(|a, b| b.confidence.total_cmp(&a.confidence).then_with(|| place(a).cmp(&place(b))));

        let decode = |cell: &PassCell| Candidate::decode(cell, &passes[cell.pass].plan);
        let mut candidates: Vec<_> = cells.iter().filter_map(decode).collect();
        suppression::decide(&mut candidates, frame, params);
        let kept = candidates.iter().filter(|candidate| candidate.fate == Fate::Kept);
        let mut detections: Vec<_> = kept.map(|candidate| candidate.detection).collect();
        sort_in_reading_order(&mut detections);
        Self { detections, passes, candidates, timings: Vec::new() }
    }

    /// The faces found, from the top of the frame down, then from left to right.
    pub fn detections(&self) -> &[Detection] {
        &self.detections
    }

    /// The pictures that the network was shown, from the largest scale down. Unless views were chosen, the first is
    /// upright and not mirrored. An empty frame has none.
    pub fn passes(&self) -> &[ModelPass] {
        &self.passes
    }

    /// The candidates that could affect the result, the most confident first. With
    /// [`Detail::Outcomes`](crate::analysis::Detail::Outcomes), it lists all those of a confidence of 0.05 or more too.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// Each step with its time, by the device's own clock for a GPU's kernels. It is empty unless
    /// [`Detail::Timings`](crate::analysis::Detail::Timings) was asked for.
    pub fn timings(&self) -> &[(&'static str, Duration)] {
        &self.timings
    }
}
