//! Writes the lines of `hide --report`, which `hide --boxes` reads back.

use anyhow::Result;
use haarscope_core::Size;
use serde::Serialize;

use super::{
    edits::MaskId,
    key_frame::KeyFrame,
    masks::{Mask, MaskState},
};

/// Confidences are rounded to this many parts of 1.
const CONFIDENCE_STEPS: f64 = 1000.0;

#[derive(Serialize)]
struct Line<'a> {
    source: &'a str,
    frame: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<f64>,
    width: u32,
    height: u32,
    detections: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    state: MaskState,
    #[serde(flatten)]
    place: KeyFrame,
    #[serde(skip_serializing_if = "Option::is_none")]
    confidence: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    track: Option<usize>,
}

/// The report's text for one input.
pub struct ReportText {
    pub source: String,
    /// False for a live source, whose tracks are numbered anew in each frame.
    pub numbers_tracks: bool,
    pub text: Vec<u8>,
}

impl ReportText {
    /// Adds a frame's line. A frame of a video that has no mask and no doubt gets none.
    pub fn add(&mut self, frame: u64, time: Option<f64>, Size { width, height }: Size, masks: &[Mask]) -> Result<()> {
        if masks.is_empty() && time.is_some() {
            return Ok(());
        }
        let entry = |mask: &Mask| Entry {
            state: mask.state,
            place: KeyFrame { frame, face: mask.face },
            confidence: mask.confidence.map(|own| (own * CONFIDENCE_STEPS).round() / CONFIDENCE_STEPS),
            track: match mask.id {
                MaskId::Found(track) if self.numbers_tracks => Some(track),
                _ => None,
            },
        };
        let line =
            Line { source: &self.source, frame, time, width, height, detections: masks.iter().map(entry).collect() };
        serde_json::to_writer(&mut self.text, &line)?;
        self.text.push(b'\n');
        Ok(())
    }
}
