//! Describes what the window wants to know about the current frame.

use super::{inspection::Probe, integrals::Table};
use crate::settings::Settings;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub settings: Settings,
    pub view: ViewRequest,
}

/// The data that the current view needs besides the detections. It concerns the first search only.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewRequest {
    Nothing,
    Integrals {
        table: Table,
        detrend: bool,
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
    /// The filters' result, or one of its channels, beside the original.
    BeforeAndAfter {
        channel: Option<usize>,
    },
}

impl ViewRequest {
    /// Whether the scan must record every window's outcome, which is slower than recording only the hits.
    pub fn needs_outcomes(self) -> bool {
        matches!(self, Self::HeatMap(_) | Self::Inspection { .. } | Self::Outcomes)
    }
}
