//! Puts another tool's boxes on the frames of one input. Anything unclear is an error, because a face would stay visible.

use std::collections::VecDeque;

use anyhow::{Result, bail, ensure};
use haarscope_core::TurnedBox;
use haarscope_media::source::{Origin, Picture};
use serde_json::{Value, json};

use super::key_frame::KeyFrame;
use crate::labels::{Entry, LabelKind, Moment, Units};

/// A box covers nothing if its longer side is shorter than this.
const LEAST_SIDE: u32 = 2;

/// The boxes of one frame.
#[derive(Default)]
pub struct Placed {
    /// Those that are followed from frame to frame, as detections are.
    pub seen: Vec<TurnedBox>,
    /// Those from a report, which were masks already.
    pub exact: Vec<TurnedBox>,
}

/// One input's entries, which are taken as its frames come.
#[derive(Default)]
pub struct Placing<'a> {
    /// In order, with their frames and with their times.
    by_frame: VecDeque<(u64, &'a Entry)>,
    by_time: VecDeque<(f64, &'a Entry)>,
    unstated: Vec<&'a Entry>,
    last_time: Option<f64>,
    /// What was done to fit the boxes to the picture.
    pub change: Option<String>,
    useful_count: usize,
    tiny_count: usize,
}

impl<'a> Placing<'a> {
    pub fn new(entries: &'a [Entry]) -> Result<Self> {
        let mut placing = Self::default();
        for entry in entries {
            match (&entry.fault, entry.moment) {
                (Some(fault), _) => bail!("{fault}"),
                (None, Moment::Frame(frame)) => placing.by_frame.push_back((frame, entry)),
                (None, Moment::Seconds(time)) => placing.by_time.push_back((time, entry)),
                (None, Moment::Unstated) => placing.unstated.push(entry),
            }
        }
        placing.by_frame.make_contiguous().sort_by_key(|(frame, _)| *frame);
        placing.by_time.make_contiguous().sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(placing)
    }

    /// Takes the entries of the next frame. A photo gets all of them. `rate` is the frames a second.
    fn take_entries(&mut self, picture: &Picture, rate: Option<f64>) -> Result<Vec<&'a Entry>> {
        let is_photo = matches!(picture.origin, Origin::Photo);
        ensure!(
            is_photo || self.unstated.is_empty(),
            "it has several frames, and its boxes have neither a `frame` nor a `time`"
        );
        // Where frames come faster than the nominal rate, the last step is the better guess of the next.
        let last_step = picture.time.zip(self.last_time).map_or(f64::INFINITY, |(time, last)| time - last);
        let halfway_to_next = picture.time.zip(rate).map(|(time, rate)| time + 0.5 * last_step.min(rate.recip()));
        self.last_time = picture.time;
        let frame_count = self.by_frame.partition_point(|(frame, _)| is_photo || *frame <= picture.index);
        let time_count = self.by_time.partition_point(|(time, _)| halfway_to_next.is_none_or(|limit| *time < limit));
        let mut entries = std::mem::take(&mut self.unstated);
        entries.extend(self.by_frame.drain(..frame_count).map(|(_, entry)| entry));
        entries.extend(self.by_time.drain(..time_count).map(|(_, entry)| entry));
        Ok(entries)
    }

    /// Returns the boxes of the next frame.
    pub fn next(&mut self, picture: &Picture, rate: Option<f64>) -> Result<Placed> {
        let mut placed = Placed::default();
        let size = picture.size();
        for entry in self.take_entries(picture, rate)? {
            let (labels, change) = entry.fitted_to(picture.geometry())?;
            self.change = self.change.take().or(change);
            for (label, listed) in labels.into_iter().zip(&entry.boxes) {
                ensure!(label.kind != LabelKind::Malformed, "one of its boxes has no place and size");
                let face = TurnedBox::new(label.rect, label.angle);
                let is_inside = label.upright_rect().intersect(size.into()).is_some();
                if listed.was_hidden.is_some() {
                    placed.exact.push(face);
                } else if !is_inside {
                    ensure!(label.kind == LabelKind::Invalid, "one of its boxes lies outside its {size} pixels");
                } else if label.rect.width.max(label.rect.height) < LEAST_SIDE {
                    self.tiny_count += usize::from(label.kind != LabelKind::Invalid);
                } else {
                    placed.seen.push(face);
                }
            }
        }
        self.useful_count += placed.seen.len() + placed.exact.len();
        Ok(placed)
    }

    /// Checks that the boxes have fitted the input, of which `is_whole` says whether all has been read. Returns what
    /// the user should look at.
    pub fn finish(&self, is_whole: bool) -> Result<Option<String>> {
        ensure!(
            !is_whole || self.by_frame.is_empty() && self.by_time.is_empty(),
            "some of its boxes lie past its end: frames are counted from 0, and times are in seconds"
        );
        ensure!(
            self.useful_count > 0 || self.tiny_count == 0,
            "its boxes are all under {LEAST_SIDE} pixels: give them in pixels, and not in shares of its size"
        );
        Ok((self.tiny_count > 0)
            .then(|| format!("given boxes are under {LEAST_SIDE} pixels, and cover nothing ({})", self.tiny_count)))
    }
}

/// Returns an input's entries as a job's record has them: a plain box in pixels as a key frame, and any other entry whole.
pub fn for_record(entries: &[Entry]) -> Value {
    let mut plain = Vec::new();
    let mut others = Vec::new();
    for entry in entries {
        let is_plain = entry.units == Units::Pixels
            && entry.fault.is_none()
            && entry.boxes.iter().all(|own| own.was_hidden.is_none());
        let frame = match entry.moment {
            Moment::Unstated if is_plain => 0,
            Moment::Frame(frame) if is_plain => frame,
            _ => {
                others.push(json!(entry));
                continue;
            }
        };
        let labels = entry.boxes.iter().map(|own| own.to_label());
        plain.extend(labels.map(|label| KeyFrame { frame, face: TurnedBox::new(label.rect, label.angle) }));
    }
    plain.sort_by_key(|key| key.frame);
    plain.iter().map(|key| json!(key)).chain(others).collect()
}
