//! Describes what the window wants to know about the current frame.

use haarscope_core::Preset;
use haarscope_jobs::{hide::MaskOptions, settings::Settings};

use super::{inspection::Probe, integrals::Table, masking::Masking};

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub settings: Settings,
    pub view: ViewRequest,
}

/// Returns the settings of only the upright scan that a search begins with.
pub fn upright_scan(settings: &Settings) -> Settings {
    let preset = if settings.has_vote() { Preset::OpenCv } else { settings.preset };
    Settings { preset, max_angle: Some(0.0), angle_step: None, min_confidence: None, mirror: false, ..settings.clone() }
}

impl Request {
    /// Yields the settings of every search that the answer needs.
    pub fn all_settings(&self) -> impl Iterator<Item = &Settings> {
        let rival = if let ViewRequest::Comparison(rival) = &self.view { Some(&**rival) } else { None };
        [&self.settings].into_iter().chain(rival)
    }
}

/// The data that the current view needs besides the detections. It concerns the first search only.
#[derive(Clone, Debug, PartialEq)]
pub enum ViewRequest {
    Nothing,
    /// Not even the detections: no search runs for this request.
    PictureOnly,
    /// The frame with its masks painted, if its file has been scanned. No search runs for this request.
    HiddenCopy(Option<Masking>),
    /// A live source's frame from a moment ago, with its masks painted. Nothing else of the source is in the answer.
    LiveCopy {
        options: MaskOptions,
        /// The seconds for which frames are held back.
        delay: f64,
        is_playing: bool,
    },
    /// The small pictures of the method's steps. While a video plays, the costly one is made less often.
    Method {
        is_playing: bool,
    },
    Integrals {
        table: Table,
        detrend: bool,
        /// While a video plays, the sums are those of a reduced picture, and their numbers are not shown.
        is_playing: bool,
    },
    /// The pixels of the pyramid level with this index.
    PyramidLevel(usize),
    /// The heat map of one pyramid level, or of all levels together.
    HeatMap(Option<usize>),
    /// The explanation of one spot. Suggesting a setting that finds a missed face takes several more scans.
    Inspection {
        probe: Probe,
        suggest: bool,
    },
    /// The outcome of every window, which the report then holds.
    Outcomes,
    /// A network's confidence map of one pass, at one stride or at all of them together.
    Confidence {
        pass: usize,
        stride: Option<u32>,
    },
    /// What these settings, whose first search is the other kind of detector, find in the same frame.
    Comparison(Box<Settings>),
    /// The filters' result, or one of its channels, beside the original.
    BeforeAndAfter {
        channel: Option<usize>,
    },
}

impl ViewRequest {
    /// Whether the scan must record every window's outcome, which is slower than recording only the hits.
    pub fn needs_outcomes(&self) -> bool {
        matches!(self, Self::HeatMap(_) | Self::Inspection { .. } | Self::Outcomes | Self::Confidence { .. })
    }
}
