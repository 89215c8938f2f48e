//! Writes the lines of `hide --report`, which `hide --boxes` reads back.

use anyhow::Result;
use haarscope_core::Size;
use serde::Serialize;

use super::{
    edits::MaskId,
    key_frame::KeyFrame,
    live::LiveFrame,
    masks::{Mask, MaskState},
};
use crate::settings::is_default;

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
    #[serde(skip_serializing_if = "is_default")]
    all_blurred: bool,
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
    pub fn add(&mut self, frame: u64, time: Option<f64>, size: Size, masks: &[Mask]) -> Result<()> {
        self.add_line(frame, time, size, masks, false)
    }

    /// Like [`add`](Self::add), for a frame that may be blurred whole.
    pub fn add_live(&mut self, LiveFrame { picture, masks, has_lost_face }: &LiveFrame) -> Result<()> {
        self.add_line(picture.index, picture.time, picture.size(), masks, *has_lost_face)
    }

    fn add_line(&mut self, frame: u64, time: Option<f64>, size: Size, masks: &[Mask], all_blurred: bool) -> Result<()> {
        if masks.is_empty() && time.is_some() && !all_blurred {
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
        let Size { width, height } = size;
        let detections = masks.iter().map(entry).collect();
        let line = Line { source: &self.source, frame, time, width, height, all_blurred, detections };
        serde_json::to_writer(&mut self.text, &line)?;
        self.text.push(b'\n');
        Ok(())
    }
}
