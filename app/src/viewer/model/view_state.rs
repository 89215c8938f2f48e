//! Holds what the user has chosen inside each view. None of it is stored between runs.

use eframe::egui::Vec2;
use haarscope_core::Rect;

use crate::viewer::analysis::{inspection::Probe, integrals::Table};

#[derive(Clone, Default)]
pub struct ViewStates {
    pub inspector: InspectorState,
    pub heat_map: HeatMapState,
    pub sweep: SweepState,
    /// The pyramid level that the user has chosen.
    pub pyramid_level: Option<usize>,
    pub integrals: IntegralsState,
    /// The stage whose features the cascade view shows.
    pub cascade_stage: usize,
    pub confidence: ConfidenceState,
    pub filters: FiltersState,
}

impl ViewStates {
    /// Forgets the choices that refer to places in a picture, for when another picture is opened.
    pub fn forget_places(&mut self) {
        (self.integrals.selection, self.inspector, self.sweep.position) = Default::default();
    }

    /// Returns the pyramid level to show. Until the user chooses, it is one whose pixels are visibly coarse.
    pub fn pyramid_level(&self) -> usize {
        self.pyramid_level.unwrap_or(8)
    }
}

/// How the canvas is zoomed and panned. All views share it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Zoom {
    /// The height of one frame pixel in points. With `None` the frame is fitted to the canvas.
    pub scale: Option<f32>,
    /// The offset from the frame's centre to the canvas's centre, in points at a scale of 1.
    pub pan: Vec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct InspectorState {
    pub probe: Option<Probe>,
    /// The stage whose feature is drawn. Until one is chosen, it is the stage that rejected the window.
    pub stage: Option<usize>,
    /// The tree of that stage whose feature is drawn.
    pub tree: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeatMapState {
    /// The one pyramid level to show, or `None` for all of them.
    pub level: Option<usize>,
    /// How much the map hides the photo, from 0 to 1.
    pub opacity: f32,
}

impl Default for HeatMapState {
    fn default() -> Self {
        Self { level: None, opacity: 0.55 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ConfidenceState {
    /// The index of the network's pass to show.
    pub pass: usize,
    /// The one stride to show, or `None` for the greatest confidence of all strides.
    pub stride: Option<u32>,
    /// How much the map hides the photo, from 0 to 1.
    pub opacity: f32,
}

impl Default for ConfidenceState {
    fn default() -> Self {
        Self { pass: 0, stride: None, opacity: 0.65 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SweepState {
    /// The number of windows done, counted from the first window of the largest size.
    pub position: f64,
    pub is_paused: bool,
    pub windows_per_second: f64,
    /// The seconds for which the sweep has played. They decide which of a stage's features is drawn.
    pub elapsed: f64,
}

impl Default for SweepState {
    fn default() -> Self {
        Self { position: 0.0, is_paused: false, windows_per_second: 400.0, elapsed: 0.0 }
    }
}

impl SweepState {
    /// Pauses, and moves by a number of windows.
    pub fn step(&mut self, windows: i64) {
        self.position = (self.position.floor() + windows as f64).max(0.0);
        self.is_paused = true;
    }

    /// Plays on for some seconds, and pauses on reaching the last of `windows`.
    pub fn advance(&mut self, seconds: f64, windows: usize) {
        self.position = (self.position + self.windows_per_second * seconds).min(windows as f64);
        self.is_paused |= self.position == windows as f64;
        self.elapsed += seconds;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct IntegralsState {
    pub table: Table,
    pub detrend: bool,
    /// The rectangle that the user dragged, in frame pixels.
    pub selection: Option<Rect>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FiltersState {
    /// The share of the picture's width, from the left, that is shown without the filters.
    pub wipe: f32,
    /// The one channel of the result to show, or `None` for all of them.
    pub channel: Option<usize>,
    /// The index of the filter step whose controls are open.
    pub open_step: Option<usize>,
}

impl Default for FiltersState {
    fn default() -> Self {
        Self { wipe: 0.33, channel: None, open_step: Some(0) }
    }
}
