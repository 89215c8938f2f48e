//! Holds everything that the analysis found out about one frame.

use std::{sync::Arc, time::Duration};

use eframe::egui::TextureHandle;
use haarscope_core::{
    Cascade, Detection, Device, Model,
    analysis::{FaceReport, Integrals, Report},
};
use haarscope_jobs::search::{Found, Searches};
use haarscope_media::source::Picture;

use super::{
    comparison::Comparison, confidence::ConfidencePicture, filtering::Filtered, heat_map::HeatMap,
    inspection::Inspection, live_copy::LiveFaces, network_inspection::NetworkInspection, request::Request,
    suggestions::Suggestion,
};
use crate::viewer::texture::TiledTexture;

/// One frame together with what was found in it, so that boxes are always drawn on the frame that they came from.
pub struct FrameResult {
    /// The request that this result answers.
    pub request: Request,
    /// The frame as the source gave it.
    pub original: Picture,
    /// The filters' result, if any filter ran.
    pub filtered: Option<Arc<Filtered>>,
    /// Why the filters could not run. The original was scanned instead.
    pub filter_error: Option<String>,
    /// The picture that the detector saw.
    pub picture: Picture,
    /// The same picture, ready to draw.
    pub texture: Arc<TiledTexture>,
    pub searches: Searches,
    pub found: Vec<Found>,
    pub first_scan: Arc<FirstScan>,
    pub view: ViewData,
    /// True for the upright scan's answer, which is shown until a slow device has the one that was asked for.
    pub is_provisional: bool,
    pub device: Device,
    pub statistics: FrameStatistics,
    /// How this device compared with the one before it, on the frame at which the user switched.
    pub device_comparison: Option<DeviceComparison>,
}

impl FrameResult {
    pub fn was_searched(&self) -> bool {
        !matches!(*self.first_scan, FirstScan::Skipped)
    }

    /// Returns the details of the first search, if that is a cascade.
    pub fn cascade_scan(&self) -> Option<&CascadeReport> {
        if let FirstScan::Cascade(scan) = &*self.first_scan { Some(scan) } else { None }
    }
}

/// The details of the first search, which the views of Explain show.
pub enum FirstScan {
    Cascade(CascadeReport),
    Network(Model, FaceReport),
    /// No search ran, because the Hide task scans whole files by itself. The empty detections mean nothing.
    Skipped,
}

/// A cascade, and the report of its scan.
pub struct CascadeReport {
    pub cascade: Cascade,
    pub report: Report,
}

impl FirstScan {
    pub fn detections(&self) -> &[Detection] {
        match self {
            Self::Cascade(scan) => scan.report.detections(),
            Self::Network(_, report) => report.detections(),
            Self::Skipped => &[],
        }
    }
}

/// The answer to a [`ViewRequest`](super::request::ViewRequest).
pub enum ViewData {
    Nothing,
    /// The frame as its copy will show it.
    HiddenCopy(TiledTexture),
    /// The result's own picture has its masks painted.
    LiveCopy(LiveFaces),
    /// The integral images unless a video is playing, and a picture of the chosen one.
    Integrals(Option<Arc<Integrals>>, TiledTexture),
    /// The index of a pyramid level, and its pixels.
    PyramidLevel(usize, TiledTexture),
    Method(MethodPictures),
    HeatMap(HeatMap),
    Inspection(Box<Inspection>, Suggestion),
    NetworkInspection(Box<NetworkInspection>, Suggestion),
    Confidence(ConfidencePicture),
    Comparison(Comparison),
    BeforeAndAfter {
        before: Arc<TiledTexture>,
        after: Arc<TiledTexture>,
        /// The values at the two ends of the colour scale of `after`, unless those are 0 and 255.
        range: Option<[f32; 2]>,
    },
    /// The view has nothing to show, for this reason.
    Unavailable(String),
}

/// Timings and counts for the input that is open.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameStatistics {
    /// The detection time, as a moving average while a video plays.
    pub detection_ms: f64,
    /// The detection time of this frame alone.
    pub last_detection_ms: f64,
    pub frames_per_second: f64,
    /// The time from the frame's arrival until its result was ready.
    pub latency: Duration,
    pub frames_shown: u64,
    /// The frames that were passed over because a newer one had arrived.
    pub frames_dropped: u64,
}

#[derive(Clone, Debug)]
pub struct DeviceComparison {
    pub previous_device: Device,
    pub previous_ms: f64,
    pub current_ms: f64,
    pub boxes_agree: bool,
}

/// The small pictures of the steps by which the first search works.
pub struct MethodPictures {
    /// What the detector reads: the grey for a cascade, and the colours for a network.
    pub input: TextureHandle,
    /// A network has no integral image.
    pub integral: Option<TextureHandle>,
    /// The stages that a cascade's windows passed, or a network's confidence.
    pub map: TextureHandle,
}
