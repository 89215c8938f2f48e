//! The result of searching a whole file: its frames without their pixels, and the faces that were followed through them.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use haarscope_core::{Size, TurnedBox};
use haarscope_media::{
    output::{CopyFormats, CopyWriter, DeferredFrame},
    source::Picture,
};

use super::{
    bodies::Body,
    fingerprint::Fingerprint,
    key_frame::KeyFrame,
    scene_cuts::{Step, Transition},
    sighting::{SeenFrame, Sighting},
    thumbnail::Look,
    tracks::{Place, Track, follow},
};
use crate::search::Seam;

/// A box from an earlier survey is the same face as one of this survey if their intersection over union is at least this.
const SAME_FACE_OVERLAP: f64 = 0.4;
/// In a video with fewer frames a second, all times are stretched to span as many frames as at this rate.
const LEAST_RATE: f64 = 15.0;
const GREATEST_RATE: f64 = 240.0;

#[derive(Clone, Debug)]
pub(super) struct SurveyedFrame {
    pub size: Size,
    /// It is set if the frame is a 360° panorama.
    pub seam: Option<Seam>,
    /// Seconds from the start, or `None` for a photo or a page.
    pub time: Option<f64>,
    /// What the copy of a video file needs to know of the frame.
    pub deferred: Option<DeferredFrame>,
    /// The indices of the tracks that have a place in this frame.
    pub tracks: Vec<usize>,
}

/// Where the faces are in every frame of one file. It is made before any frame is painted.
#[derive(Debug)]
pub struct Survey {
    pub(super) frames: Vec<SurveyedFrame>,
    pub(super) tracks: Vec<Track>,
    /// The first frame of each scene, in order.
    scene_starts: Vec<u64>,
    pub(super) is_document: bool,
    pub(super) formats: CopyFormats,
    /// The frames a second that times are counted in.
    pub(super) rate: f64,
    /// The file as it was when it was surveyed, if that is known.
    pub(super) contents: Option<Fingerprint>,
}

impl Survey {
    /// Returns the number of frames that were surveyed.
    pub fn frame_count(&self) -> u64 {
        self.frames.len() as u64
    }

    /// Returns a frame's seconds from the start, or `None` for a photo or a page.
    pub fn time(&self, frame: u64) -> Option<f64> {
        self.frames.get(frame as usize)?.time
    }

    /// Returns the first frame of each scene but the first, in order.
    pub fn cuts(&self) -> &[u64] {
        &self.scene_starts[1..]
    }

    pub(super) fn tracks_in(&self, frame: u64) -> &[usize] {
        self.frames.get(frame as usize).map_or(&[], |frame| &frame.tracks)
    }

    /// Yields the place of each face in a frame.
    pub(super) fn places_at(&self, frame: u64) -> impl Iterator<Item = Place> {
        self.tracks_in(frame).iter().filter_map(move |&track| self.tracks[track].place(frame))
    }

    /// Yields the body under each sure and large face in a frame.
    pub(super) fn bodies_at(&self, frame: u64) -> impl Iterator<Item = Body> {
        let size = self.frames[frame as usize].size;
        self.places_at(frame).filter_map(move |place| Body::under(place.face, place.confidence, size))
    }

    /// Returns the track of the face that has about this box in this frame.
    pub(super) fn track_at(&self, key: KeyFrame) -> Option<usize> {
        let overlap = |&track: &usize| {
            Some((track, self.tracks[track].place(key.frame)?.face.levelled().overlap(key.face.levelled())))
        };
        let best = self.tracks_in(key.frame).iter().filter_map(overlap).max_by(|a, b| a.1.total_cmp(&b.1));
        best.filter(|(_, overlap)| *overlap >= SAME_FACE_OVERLAP).map(|(track, _)| track)
    }

    pub(super) fn scene_around(&self, frame: u64) -> RangeInclusive<u64> {
        let next = self.scene_starts.partition_point(|&start| start <= frame);
        let end = self.scene_starts.get(next).copied().unwrap_or(self.frame_count());
        self.scene_starts[next - 1]..=end - 1
    }
}

/// Collects what was seen in each frame of a source, in order.
#[derive(Clone, Default)]
pub struct SurveyBuilder {
    seen: Vec<SeenFrame>,
    frames: Vec<SurveyedFrame>,
    /// The formats of the source's copy, and whether its frames are pages.
    kind: Option<(CopyFormats, bool)>,
    rate: Option<f64>,
}

impl SurveyBuilder {
    /// Adds the next frame, with what was seen in it. `rate` is the source's frames a second.
    pub fn add(&mut self, picture: &Picture, rate: Option<f64>, step: Step, mut sightings: Vec<Sighting>) {
        let Step { transition, starts_scene } = step;
        let size = picture.size();
        let time = picture.time.filter(|_| !picture.is_page());
        sightings.sort_by(|a, b| a.face.centre.x.total_cmp(&b.face.centre.x));
        let moving = sightings.iter().filter(|_| time.is_some());
        let looks = moving.map(|sighting| Look::of_face(&picture.image, sighting.face)).collect();
        self.seen.push(SeenFrame { size, starts_scene, is_blended: false, sightings, looks, exact_boxes: Vec::new() });
        self.revise(transition);
        let deferred = CopyWriter::defer(picture);
        self.frames.push(SurveyedFrame { size, seam: Seam::of(picture), time, deferred, tracks: Vec::new() });
        self.kind.get_or_insert_with(|| (CopyFormats::for_hiding(picture), picture.is_page()));
        self.rate = rate;
    }

    /// Covers a box in the last frame alone, exactly as it is.
    pub fn add_exact_box(&mut self, face: TurnedBox) {
        if let Some(last) = self.seen.last_mut() {
            last.exact_boxes.push(face);
        }
    }

    /// Corrects earlier frames by what the last one has shown.
    fn revise(&mut self, transition: Transition) {
        match transition {
            Transition::Resumes(age) => {
                if let Some([before, cut, ..]) =
                    self.seen.len().checked_sub(age + 2).map(|start| &mut self.seen[start..])
                {
                    cut.starts_scene = cut.size != before.size;
                }
            }
            Transition::Blends(age) => {
                for frame in self.seen.iter_mut().rev().take(age + 1) {
                    frame.is_blended = true;
                }
            }
            Transition::Continues | Transition::Cut => {}
        }
    }

    /// Forgets all but the last `count` frames.
    pub(super) fn keep_last(&mut self, count: usize) {
        let excess = self.seen.len().saturating_sub(count);
        self.seen.drain(..excess);
        self.frames.drain(..excess);
    }

    /// Follows the faces. `contents` is needed if edits will be applied to the survey.
    pub fn finish(self, contents: Option<Fingerprint>) -> Result<Survey> {
        let Self { seen, mut frames, kind, rate, .. } = self;
        let (formats, is_document) = kind.context("it holds no frames")?;
        let rate = rate.filter(|rate| rate.is_finite()).unwrap_or(0.0).clamp(LEAST_RATE, GREATEST_RATE);
        let tracks = follow(&seen, rate);
        for (index, track) in tracks.iter().enumerate() {
            for frame in &mut frames[track.frames()] {
                frame.tracks.push(index);
            }
        }
        let starts = (0..).zip(&seen).filter(|(index, frame)| *index == 0 || frame.starts_scene);
        let scene_starts = starts.map(|(index, _)| index).collect();
        Ok(Survey { frames, tracks, scene_starts, rate, is_document, formats, contents })
    }
}
